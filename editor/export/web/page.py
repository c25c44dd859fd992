"""Builds the web page of a pack, from those of its levels that a page can hold."""

import html
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from string import Template
from typing import NamedTuple
from urllib.parse import quote
from xml.etree import ElementTree

import resources
from editor.base.i18n import LANGUAGES, catalogue, in_every_language
from editor.drawing.colours import DARK, LIGHT, Colours
from editor.export.answers import quick_answer
from editor.export.svg import inline_picture
from editor.export.web.bundler import bundle, player_modules, rules_element, templates_in
from editor.export.web.contents import PageContents
from editor.model.results_line import pack_key
from levels import Level, Pack
from levels.model import chapters
from levels.model.checking import winning_intended
from solvers import api
from solvers.base.control import Control, Progress, SubControl
from solvers.base.messages import Message
from solvers.base.results import Result
from solvers.teaching.medals import Medal
from solvers.teaching.web_level import WebLevel

_ICON = re.compile(r'href="#icons-([\w-]+)"')
_STYLE_SHEETS = ("base", "game", "controls", "wide", "art", "sheets")
_NO_SCRIPT = Message("This game needs JavaScript. Open the file in a web browser.")


class WebPage(NamedTuple):
    """A page's HTML, and the levels left out with the reasons. `text` is None if all were."""

    text: bytes | None
    left_out: list[tuple[Level, Message]]


def make_page(
    pack: Pack, title: str, control: Control, solved: Mapping[int, Result] = {}
) -> WebPage:
    """Build the page. `solved` has finished searches by level id, which are not repeated."""
    contents, left_out, unproved = PageContents(), [], 0
    sub_control = SubControl(control, control.max_positions)
    titles = chapters.titles(pack.levels)
    for number, level in enumerate(pack.levels, 1):
        if level.spare:
            continue
        control.report(Progress(number - 1, len(pack.levels)))
        web_level = (
            api.web_level(
                level.kind,
                level.board,
                level.move_limit,
                sub_control,
                winning_intended(level, sub_control),
                quick_answer(level, solved, unproved, sub_control),
            )
            if level.has_rules
            else level.puzzle.problems(level.board)[0].message
        )
        if not isinstance(web_level, WebLevel):
            left_out.append((level, web_level))
        elif web_level.answer.length == 0:
            left_out.append((level, Message("The game is over before the first move.")))
        elif fault := api.script_fault(
            level.kind, level.board, web_level.answer.moves or "", sub_control
        ):
            left_out.append((level, fault))
        else:
            contents.add(level, number, titles[number - 1], web_level)
            unproved += web_level.answer.is_unproved
    return WebPage(_build_html(contents, title, pack) if contents.levels else None, left_out)


def _build_html(contents: PageContents, title: str, pack: Pack) -> bytes:
    heading, author = contents.text(title, *pack.levels), pack.author
    modules = player_modules()
    templates = sorted(
        contents.templates.union(*map(templates_in, [*modules.values(), *contents.scripts]))
    )
    data = {
        "title": heading,
        "author": author,
        "key": list(pack_key(title)),
        "languages": {
            code: {"name": name, "words": catalogue(code, templates)}
            for code, name in LANGUAGES.items()
        },
        "kinds": contents.kinds,
        "levels": contents.levels,
    }
    skeleton = _read_resource("player", "page.html")
    pack_json = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    page = Template(skeleton).substitute(
        title=_escape(title),
        author=_escape(author),
        icon=quote(_read_resource("icons", "tiltfin.svg")),
        no_script="<br>".join(map(_escape, in_every_language(_NO_SCRIPT))),
        light=_css_variables(LIGHT),
        dark=_css_variables(DARK),
        style="\n".join(_read_resource("player", f"{name}.css") for name in _STYLE_SHEETS),
        pictures="".join(_svg_definitions(contents, _ICON.findall(skeleton))),
        pack=pack_json.replace("<", "\\u003c"),
        rules="\n".join(rules_element(name, source) for source, name in contents.scripts.items()),
        script=bundle(modules),
    )
    return page.encode(errors="backslashreplace")  # a lone surrogate becomes a JSON escape


def _read_resource(*parts: str) -> str:
    return resources.path(*parts).read_text(encoding="utf-8")


def _escape(text: str) -> str:
    return html.escape("".join(char if char.isprintable() else " " for char in text))


def _css_variables(colours: Colours) -> str:
    return " ".join(
        f"--{key.replace('_', '-')}: {value};" for key, value in asdict(colours).items()
    )


def _svg_definitions(contents: PageContents, icons: Sequence[str]) -> Iterator[str]:
    pictures = [("sprites", name, f"s{number}") for name, number in contents.sprites.items()]
    pictures += [("medals", medal, f"medals-{medal}") for medal in Medal]
    pictures += [("icons", name, f"icons-{name}") for name in dict.fromkeys(icons)]
    for folder, name, key in pictures:
        yield ElementTree.tostring(inline_picture(folder, name, key), encoding="unicode")
