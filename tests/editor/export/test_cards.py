import io

import pytest

from editor.export import cards
from editor.export.pdf_pages import PdfPages
from levels import Level, Pack
from solvers import Board, Control, Status
from tests.support.designs import SPRING, example
from tests.support.packs import CORNER, SEA, entry, pack


@pytest.fixture
def written(qapp, monkeypatch):
    """The texts that are drawn, in order."""
    texts = []

    def recording(draw):
        return lambda self, box, text, *a, **k: texts.append(text) or draw(self, box, text, *a, **k)

    for name in ("draw_line", "draw_paragraph"):
        monkeypatch.setattr(PdfPages, name, recording(getattr(PdfPages, name)))
    return texts


def write(*levels):
    return cards.write_pdf(Pack(levels), "T", io.BytesIO(), Control())


def marble(name, *rows):
    return Level(name, "marble", Board(rows))


def test_each_rule_is_printed_once_and_only_if_the_pack_needs_it(written):
    write(marble("A", "R*O"), Level("B", "shark", Board(SEA)), marble("C", "R*~O"))
    text = "\n".join(written)
    rules = "A move tilts", "collects it", "Sand stops", "The shark starts", "A block slides"
    assert [text.count(words) for words in rules] == [1, 1, 1, 1, 0]


def test_a_designers_pieces_are_named_even_if_they_appear_only_later(written, register):
    register(example("merge"))
    write(Level("One", "merge", SPRING))
    assert {"Spring", "Two", "Four", "Eight"} <= set(written)


def test_only_a_level_with_a_blue_warns_of_it(written):
    write(marble("A", "R.O"), marble("B", *CORNER), marble("C", "R*O"))
    assert [text for text in written if "Drop every" in text] == [
        "Drop every red marble into a hole.",
        "Drop every red marble into a hole, and no blue one.",
        "Collect every gem. Drop every red marble into a hole.",
    ]


def test_every_page_of_solutions_starts_with_a_name(written):
    write(Level("Lane", "shark", Board(["9" + "1" * 44, "1" * 45])), marble("Short", "R.O"))
    firsts = [written[n + 1] for n, text in enumerate(written) if text == "Solutions · T"]
    assert firsts[0].startswith("1. Lane ") and firsts[1:] == ["1. Lane (continued)"]


def test_a_draft_is_returned_and_its_card_says_so(written):
    ((level, result),) = write(marble("A", "R.O"), marble("Draft", "R.."))
    assert (level.name, result.status) == ("Draft", Status.INVALID)
    assert written.count("Not playable yet") == 1


def test_the_window_names_the_drafts_that_it_has_exported(open_pack, choose_file, tmp_path):
    editor = open_pack(pack(entry("Good", CORNER), entry("Sketch", ["R.."])))
    choose_file(tmp_path / "cards.pdf")
    editor.menu("cards")
    assert editor.notice.endswith("no proved solution:\nSketch")


def test_the_next_export_starts_in_the_same_folder(open_pack, tmp_path, monkeypatch):
    editor, suggested = open_pack(pack(entry("Good", CORNER))), []
    (folder := tmp_path / "exports").mkdir()

    def answer(_parent, _title, suggestion, *_):
        suggested.append(suggestion.parent)
        return folder / suggestion.name, ""

    monkeypatch.setattr("editor.widgets.prompts.run_file_dialog", answer)
    editor.menu("cards")
    editor.menu("cards")
    assert suggested == [editor.document.path.parent, folder]


def test_cards_name_their_chapter_and_leave_spares_out(written):
    spare = Level("Old", "marble", Board(["R~"]), chapter="Gems", spare=True)
    assert write(spare, marble("A", "R*O"), marble("B", "R.*O")) == []
    assert written.count("Gems") == 3  # on each card, and above the solutions
    assert {"1. A", "2. B"} <= set(written)
    assert not any("Old" in text or "Sand" in text for text in written)
