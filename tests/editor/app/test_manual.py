"""The headings and the menu items that the manual names exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
PAGES = [*sorted(ROOT.glob("docs/*.md")), ROOT / "README.md"]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def items(menu):
    """Each item's plain label, with its submenu or None."""
    for action in menu.actions():
        if label := re.sub(r" ?\(.*\)|[&…]", "", action.text()):
            yield label, action.menu()


def is_in(menu, text):
    """Whether `text` begins with the label of an item, or with a path to one."""
    return any(
        is_in(submenu, rest.removeprefix(" ▸ ")) if rest.startswith(" ▸ ") and submenu else True
        for label, submenu in items(menu)
        if (rest := text.removeprefix(label)) != text
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings(page):
    links = re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", page.read_text(encoding="utf-8"))
    targets = [(page.parent / file if file else page, anchor) for file, anchor in links]
    assert [(file.name, anchor) for file, anchor in targets if anchor not in anchors(file)] == []


@pytest.mark.parametrize("language", ["en", "ko"])
def test_menu_paths_are_in_the_menus(open_pack, speak, language):
    speak(language)
    bar = open_pack().window.menuBar()
    text = " ".join(" ".join(page.read_text(encoding="utf-8").split()) for page in PAGES)
    menus = "|".join(label for label, _ in items(bar))
    paths = re.findall(rf"\b(?=((?:{menus}) ▸ .{{60}}))", text)
    assert len(paths) > 5
    assert [path for path in paths if not is_in(bar, path)] == []
