"""`must_use` and `spare` in `tiltfin check`, `report` and `generate`."""

from pathlib import Path

import pytest

import levels
from solvers import solve
from tests.support.packs import ENDLESS, entry, pack

NEEDS_SAND, SHORTER_WITHOUT = ["R.~..", "..O..", "....."], ["R.~.O"]
DUNGEON = Path(__file__).parents[2] / "fixtures" / "kinds" / "dungeon.py"
SMALL = ("--size", "7x7", "--moves", "6-10", "--seed", 1, "-o", "new.yaml")


def test_check_names_each_broken_promise_whatever_the_move_limit(tiltfin):
    text = pack(
        entry("Good", NEEDS_SAND, must_use="[Sand]"),
        entry("Round", ["R.~..", "#.O.#", "#...#"], must_use="[sand]", move_limit=2),
        entry("Bare", SHORTER_WITHOUT, must_use="[sand, blue, lava]"),
    )
    outcome = tiltfin("check", "-", stdin=text)
    assert outcome.status == 1
    assert "Bare: must use sand, but it can be won without the sand, in 1 move: R" in outcome.out
    assert "must use blue, but the level has no blue marble" in outcome.out
    assert "must use lava, but there is no tile “lava”" in outcome.out
    assert [each["ok"] for each in tiltfin("check", "-", "--json", stdin=text).json][::2] == [1, 0]
    assert "Sand not needed; Blue marble not needed" in tiltfin("report", "-", stdin=text).out


def test_check_does_not_pass_what_it_could_not_prove(tiltfin):
    text = pack(entry("Vast", ENDLESS, must_use="[blue]"))
    assert "gave up; raise" in tiltfin("check", "-", "--max-positions", 20, stdin=text).out


def test_check_never_fails_a_spare_level(tiltfin):
    text = pack(
        entry("Wrong", SHORTER_WITHOUT, spare="true", must_use="[lava]", expect=9, intended="L"),
        entry("Good", NEEDS_SAND),
        entry("Draft", ["R.."], spare="true"),
    )
    outcome = tiltfin("check", "-", "--json", stdin=text)
    assert outcome.status == 0
    assert [(each["length"], each["ok"]) for each in outcome.json] == [(2, 1), (2, 1), (None, 1)]


@pytest.mark.parametrize(
    ("typed", "symbols"),
    [("blue", "B"), ("sand", "~"), ("Block", "X"), ("One way", "^v<>"), ("blue, sand", "B ~")],
)
def test_generated_levels_need_their_tiles_and_say_so(tiltfin, typed, symbols):
    assert tiltfin("generate", "marble", *SMALL, "--count", 3, "--must-use", typed).status == 0
    for level in levels.load("new.yaml").levels:
        assert level.must_use == tuple(typed.lower().replace("e w", "e-w").split(", "))
        for each in symbols.split():
            (cell,) = level.board.find(each)
            assert solve("marble", level.board.with_cell(cell, ".")).status == "unsolvable"


def test_a_designers_kind_takes_it_too(tiltfin, register):
    kind = ("--kind-file", DUNGEON)
    words = ("generate", "dungeon", *SMALL, *kind, "--key-count", 0, "--must-use", "key")
    assert tiltfin(*words).status == 0
    assert "must_use" in Path("new.yaml").read_text(encoding="utf-8")
    board = levels.load("new.yaml").levels[0].board
    roles = tiltfin("report", "new.yaml", "--json", *kind).json[0]["roles"]
    assert sorted(tuple(each["cell"]) for each in roles) == sorted(board.find("kD"))
    assert {"cell": list(*board.find("k")), "role": "required"} in roles


@pytest.mark.parametrize(
    ("kind", "name", "cause"),
    [
        ("marble", "lava", "there is no tile “lava”"),
        ("marble", "gem", "no level can need the gem"),
        ("marble", "floor", "no level can need the floor"),
        ("shark", "fish-of-size-1", "no level can need the fish"),
        ("marble", ",", "not a list of tiles"),
    ],
)
def test_an_impossible_request_is_refused(tiltfin, kind, name, cause):
    outcome = tiltfin("generate", kind, *SMALL, "--must-use", name)
    assert (outcome.status, cause in outcome.err, Path("new.yaml").exists()) == (2, True, False)
