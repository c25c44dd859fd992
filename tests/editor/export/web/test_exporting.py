"""What goes on a page and what is left out. These need no browser."""

import json
import re

import pytest

from editor.cli import main
from editor.export.web.page import make_page
from levels import Level, Pack
from solvers import Board, Control
from solvers.teaching import web_level
from tests.support.kinds import Walker
from tests.support.packs import CORNER, ENDLESS, SEA, entry, pack

GOOD = entry("Corner", CORNER, private="my secret", intended="DURD", mood="my mood")
SHUT = entry("Shut", ["R#O"], kind="marble")
LATE = entry("Late", CORNER, move_limit=1)
DRAFT = entry("Draft", ["R.."], kind="marble")


def contents(text):
    return json.loads(re.search(r'id="pack">(.*?)</script>', text.decode())[1])


def names(text):
    return [level["name"] for level in contents(text)["levels"]]


@pytest.fixture
def render(kernels, qapp, pack_file, tmp_path, capsys):
    def render(text):
        pack_file.write_text(text, encoding="utf-8")
        page = tmp_path / "game.html"
        status = main(["render", str(pack_file), "-o", str(page)])
        return status, capsys.readouterr().err, page.exists() and page.read_bytes()

    return render


def test_nothing_of_the_designers_own_reaches_the_page(render):
    status, error, page = render("# my comment\n" + pack(GOOD, entry("Sea", SEA)))
    assert (status, error, names(page)) == (0, "", ["Corner", "Sea"])
    assert not re.search(rb"my (secret|comment|mood)|DURD", page)


def test_the_command_names_what_it_leaves_out_and_exits_1(render):
    status, error, page = render(pack(SHUT, GOOD, LATE, DRAFT))
    assert (status, names(page)) == (1, ["Corner"])
    assert [line.split(": ", 1)[1] for line in error.splitlines()] == [
        "Shut is left out. This level cannot be won.",
        "Late is left out. The shortest known win takes 2 moves, and the limit is 1.",
        "Draft is left out. There is no hole.",
    ]


def test_no_page_is_written_with_no_level(render):
    status, error, page = render(pack(SHUT))
    assert (status, page) == (1, False)
    assert "no page to write" in error


def test_only_a_kind_with_no_script_has_a_limit_on_positions(kernels, register, monkeypatch):
    register(Walker())
    monkeypatch.setattr(web_level, "MAX_POSITIONS", 4)
    levels = [
        Level("Fits", "walker", Board(["@___*"])),
        Level("Too big", "walker", Board(["@____*"])),
        Level("Marbles", "marble", Board(CORNER)),
        Level("Endless", "marble", Board(ENDLESS)),
    ]
    page = make_page(Pack(levels), "Trial", Control(max_positions=1000))
    assert names(page.text) == ["Fits", "Marbles"]
    assert [str(reason) for _, reason in page.left_out] == [
        "It has more than 4 positions, the limit for a page of its puzzle type.",
        "The search gave up before it found a win.",
    ]


def test_the_window_asks_before_it_leaves_levels_out(open_pack, choose_file, tmp_path):
    editor, file = open_pack(pack(GOOD, SHUT)), choose_file(tmp_path / "game.html")
    with editor.answering("Cancel") as said:
        editor.menu("web_page")
    assert "Shut: This level cannot be won." in said[0]
    assert not file.exists()
    with editor.answering("Export Without Them"):
        editor.menu("web_page")
    assert names(file.read_bytes()) == ["Corner"]
    assert "game.html" in editor.notice


def test_the_window_asks_nothing_of_a_sound_pack(editor, choose_file, tmp_path):
    file = choose_file(tmp_path / "game.html")
    editor.menu("web_page")
    page = contents(file.read_bytes())
    assert (page["title"], len(page["levels"])) == ("Trial", 2)
    assert page["languages"]["en"]["words"] == {}
    assert page["languages"]["ko"]["words"]["You win!"] == "클리어!"


def test_a_level_with_nothing_to_play_is_left_out(kernels):
    bare = Level("Bare", "hunt", Board(["09"]))
    page = make_page(Pack((bare, Level("Bite", "hunt", Board(["19"])))), "Trial", Control())
    assert [(level, str(why)) for level, why in page.left_out] == [
        (bare, "The game is over before the first move.")
    ]


def test_a_level_that_was_never_named_is_numbered_by_the_page_in_any_language(kernels):
    names = ("Level 1", "레벨 2", "레벨 7")
    levels = tuple(Level(name, "marble", Board(["R.O"])) for name in names)
    text = make_page(Pack(levels), "Trial", Control()).text.decode()
    assert re.findall(r'"kind":"marble","name":"(.*?)"', text) == ["", "", "레벨 7"]
