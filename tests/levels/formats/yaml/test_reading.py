"""Packs as people type them, and the mistakes that YAML would let pass."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import levels
from levels import Level, LevelError, Pack
from levels.api.reading import read_bytes, read_text
from solvers import Board
from solvers.base.messages import Message
from solvers.kinds import KINDS

FIXTURE = Path(__file__).parents[3] / "fixtures" / "format-1.yaml"
MARBLE, SHARK = Board(["#R.", "#.O"]), Board(["019", "002"])


def only_level(text):
    reading = read_text(text)
    assert reading.is_pack
    (level,) = reading.pack.levels
    return level


def test_format_1_opens_with_every_field():
    corner = Board(["######", "#R##B#", "#..O##", "######"])
    assert levels.load(FIXTURE) == Pack(
        (
            Level(
                "Corner",
                "marble",
                corner,
                move_limit=4,
                expect=2,
                intended="DR",
                notes="Down first.",
            ),
            Level("007", "marble", Board(["R#O"]), expect="unsolvable"),
            Level(
                "Too far",
                "marble",
                Board(["R.", ".O"]),
                move_limit=1,
                expect="over_limit",
                notes="Two lines\nof notes.\n",
            ),
            Level("간식", "shark", Board(["031", "900"]), expect=3, intended="RRU"),
        ),
        title="Every field",
        author="The Tiltfin project",
    )


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("grid: |\n  #R.\n  #.O", MARBLE),
        ("- grid: |-\n    #r.  \n    #.o\n", MARBLE),
        ("---\nlevels:\n- Kind: MARBLE\n  Grid: |\n    # R .\n\n    # . O\n...\n", MARBLE),
        ("    - grid: |\n        #R.\n         #.O\n", MARBLE),
        ("grid:\n  - '#R.'  # top\n  - '#.O'\n", MARBLE),
        ('grid: "#R.\\n#.O\\n"', MARBLE),
        ("grid: '#R.\n\n  #.O\n\n  '\n", MARBLE),
        ('{"levels": [{"grid": ["#R.", "#.O"]}]}', MARBLE),
        ('{\n\t"grid": [\n\t\t"#R.",\n\t\t"#.O"\n\t]\n}', MARBLE),
        ("```yaml\nkind: marble\ngrid: |\n  #R.\n  #.O\n```\n", MARBLE),
        ("grid: |\n  #R.\n  #.O\n# the end\n---\n", MARBLE),
        ("grid: |\n  #R.\n  #.O\n\n###\n", MARBLE),
        ("- grid: |\n    #R.\n    #.O\n# Part two\n###\n", MARBLE),
        ("grid: |\n  019\n  002\n", SHARK),
        ("grid: |\n  0\t1\t9\n  0,\xa00,\xa02\n", SHARK),
        ("grid: [019, 002]", SHARK),
        ("grid:\n- 0 1 9\n- [0, 0, 2]\n", SHARK),
        ("shared: &g [019, 002]\nlevels:\n- grid: *g\n", SHARK),
    ],
)
def test_forms_of_a_level(text, board):
    assert only_level(text) == Level("Level 1", "marble" if board is MARBLE else "shark", board)


@pytest.mark.parametrize("name", ["no", "12:45", "0010", "2031-02-30", "null", "~", "1e3", "<b>"])
def test_names_stay_text(name):
    assert only_level(f"name: {name}\ngrid: R.O").name == name


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("move_limit: 010", "move_limit", 10),
        ("Move-Limit: '7'", "move_limit", 7),
        ("moveLimit: 7.0", "move_limit", 7),
        ("move_limit: none", "move_limit", None),
        ("move_limit:", "move_limit", None),
        ("<<: {move_limit: 3}", "move_limit", 3),
        ("move_limit: \uff17", "move_limit", 7),
        ("expect: 0", "expect", 0),
        ("expect: Over limit", "expect", "over_limit"),
        ("intended: r, d l", "intended", "RDL"),
        ("intended: [R, D]", "intended", "RD"),
        ("name:", "name", "Level 1"),
        ("name: ''", "name", ""),
    ],
)
def test_forms_of_a_field(line, field, value):
    assert getattr(only_level(f"{line}\ngrid: R.O"), field) == value


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("grid:\n  #R.\n  #.O\n", 1, "grid: |"),
        ("grid:\n  ###\n  R.O\n  ###\n", 1, "grid: |"),
        ("grid:\n  0 1\n  9 0\n", 1, "grid: |"),
        ("grid: >\n  0 1\n  9 0\n", 1, "grid: |"),
        ("grid: '0 1\n  9 0'\n", 1, "grid: |"),
        ("grid: |\n#R.\n#.O\n", 1, "the grid is empty"),
        ("grid: |\n   #R.\n   #.O\n  ###\n", 4, "for a comment"),
        ("grid: |\r\n  #R.\r\n#.O\r\n", 3, "for a comment"),
        ("grid: |\n  #R.\n# later\n  #.O\n  ###\n", 4, "ends the grid"),
        ("grid: |\n  #R.\n\n# one\n# two\n\n  #.O\n", 7, "ends the grid"),
        ("- grid: |\n    0 1\n  # later\n    9 0\n", 4, "ends the grid"),
        ("grid: |\n  #R.\n# later\n  ..O\n", 4, "ends the grid"),
        ('{"name": "\\ud83e", "grid": "R.O"}', 1, "half of a character"),
        ("grid: | ###\n  #R.\n  #.O\n", 1, "for a comment"),
        ("grid:\n  - R.O\n  ###\n  - ...\n", 3, "for a comment"),
        ("grid:\n  - R.O\n  - ###\n", 3, "put it in quotes"),
        ("grid:\n  - R O # .\n  - . . # .\n", 2, "put it in quotes"),
        ("grid: |\n  #R.\n\n  #.0\n", 4, "the letter O"),
        ("grid: |\n  #R.\n  #O\n  ###\n", 3, "2 cells, not 3"),
        ("grid:\n- [0, 9]\n- [0, 12]\n", 3, "'12'"),
        ("kind: shark\ngrid: R.O\n", 2, "not a Baby Shark symbol"),
        ("kind: chess\ngrid: R.O\n", 1, "the kinds are marble, shark"),
        ("grid: R.O\nname: a\nGRID: O.R\n", 3, "twice, first on line 1"),
        ("grid: R.O\nmove_limit: 0\n", 2, "1 or more"),
        ("grid: R.O\nmove_limit: ten\n", 2, "whole number"),
        ("grid: 0 9\nmove_limit: 3\n", 2, "no move limit"),
        ("grid: R.O\nexpect: -1\n", 2, "'unsolvable'"),
        ("grid: R.O\nintended: NESW\n", 2, "U, D, L and R"),
        ("grid: R.O\nname: [draft]\n", 2, "put it in quotes"),
        ("grid: R.O\nname: Part 1: the start\n", 2, "in quotes"),
        ("grid: R.O\nname: *star*\n", 2, "YAML"),
        ("grid: R.O\nname: *star\n", 2, "in quotes"),
        ("name: 'open\ngrid: R.O\n", 1, "never closed"),
        ("name: a\x01\ngrid: R.O\nnotes: " + "long enough to be text " * 5, 1, "U+0001"),
        ("levels:\n  - name: a\n\tgrid: R.O\n", 3, "tab"),
        ("levels:\n\xa0\xa0- name: a\n\xa0\xa0\xa0\xa0grid: R.O\n", 2, "no-break"),
        ("levels:\n  - name: a\n   grid: R.O\n", 3, "indentation"),
        ("levels:\n- grid: R.O\n<<<<<<< ours\n- grid: O.R\n", 3, "merge conflict"),
        ("levels:\n- grid: R.O\n- name: b\n", 3, "no 'grid:'"),
        ("levels:\n- grid: R.O\n-\n", 3, "needs keys"),
        ("levels:\n- grid: R.O\ngrid: O.R\n", 3, "outside the list"),
        ("levels:\n  name: a\n  grid: R.O\n", 1, "a dash before each"),
        ("grid: R.O\n---\ngrid: O.R\n", 3, "second YAML document"),
        ("format: 2\nlevels: []\n", 1, "format 2, from a newer"),
        ("levels:\n- cells: hexagons\nformat: 2\n", 3, "format 2, from a newer"),
        ("format: 2\nworlds: []\n", 1, "format 2, from a newer"),
        ("format: one\nlevels: []\n", 1, "'format' must be 1"),
        ("format: 1\ntitle:\xa0T\nlevels:\xa0[]\nx: 1\n", 2, "no-break"),
        ("```yaml\ngrid: R.O\n```\n", 1, "Markdown fence"),
        ("title: Only a title\n", 1, "no level"),
    ],
)
def test_a_mistake_is_refused_with_its_line(text, line, cause):
    with pytest.raises(LevelError) as caught:
        read_bytes(text.encode(), "pack.yaml")
    assert (caught.value.line, cause in str(caught.value.message)) == (line, True), caught.value


def test_a_broken_pack_is_never_read_as_text():
    with pytest.raises(LevelError, match="tab"):
        read_text("levels:\n  - name: a\n\tgrid: |\n      #R.\n      #.O\n")


def test_the_name_of_a_file_is_only_a_hint():
    assert read_bytes(b"grid: R.O", "board.txt").is_pack
    assert not read_bytes(b"1 3\nR.O", "pack.yaml").is_pack


@pytest.mark.parametrize(
    ("codec", "name"), [("cp949", "구슬 탈출"), ("cp1252", "Zoë’s café"), ("utf-16", "🦈")]
)
def test_names_in_other_encodings(codec, name):
    assert read_bytes(f"name: {name}\ngrid: R.O".encode(codec)).pack.levels[0].name == name


def test_load_refuses_a_text_with_a_broken_board(tmp_path):
    path = tmp_path / "boards.txt"
    path.write_text("1 3\nR.O\n\n1 3\nR?O\n")
    with pytest.raises(LevelError, match="line 5"):
        levels.load(path)


def test_a_comment_below_a_classic_grid_stays_one_when_its_symbols_become_tiles(monkeypatch):
    marble = KINDS["marble"]
    star = replace(marble.tiles[0], symbol="*", name=Message("*"))
    with_star = type("WithStar", (type(marble),), {"tiles": (*marble.tiles, star)})
    monkeypatch.setitem(KINDS, "marble", with_star())
    assert only_level("kind: marble\ngrid: |\n  #R.\n  #.O\n#**\n").board == MARBLE
    with pytest.raises(LevelError, match="for a comment"):
        read_text("kind: marble\ngrid: |\n  #R*\n  #.O\n#**\n")


AS_JSON = json.dumps(
    [{"name": "a", "expect": 1, "grid": ["#R.", "#.O"]}, {"grid": "R.O"}], indent=1
)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("},", "}", 10, "a comma"),
        ('"#R.",', '"#R."', 7, "a comma"),
        ('"expect": 1', '"expect": "soon"', 4, "'expect'"),
        ('"expect"', 'expect"', 4, "check the quotes"),
        ('"expect"', "“expect”", 4, "check the quotes"),
        ('"expect"', '/* sure */ "expect"', 4, "/* comment"),
        ('"a",', '"a", // the first', 4, "no // or /* comments"),
        ("[\n {", "// mine\n[{", 2, "no // or /* comments"),
        ('"grid"', '"gird"', 2, "no 'grid:'"),
        ("}\n]", "}", 12, "ends before"),
        ("}\n]", "}\n]]", 13, "bracket"),
    ],
)
def test_a_broken_json_pack_is_never_read_as_text(old, new, line, cause):
    with pytest.raises(LevelError) as caught:
        read_bytes(AS_JSON.replace(old, new).encode(), "boards.txt")
    assert line - (caught.value.line or 0) in (0, 1)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        '{"cases": [{"name": "a", "grid": ["#R.", "#.O"], "expected": 2}]}',
        '{name: "a", grid: []string{"#R.", "#.O"}, want: 2},',
        '[{"input": "2 3\\n#R.\\n#.O", "output": "2"}]',
    ],
)
def test_cases_for_a_test_are_no_broken_pack(text):
    reading = read_text(text)
    assert (reading.is_pack, [level.board for level in reading.pack.levels]) == (False, [MARBLE])


def test_json_may_escape_an_emoji():
    level = only_level(json.dumps({"name": "Fin 🦈", "notes": "\\ud83e 🐟", "grid": "R.O"}))
    assert (level.name, level.notes) == ("Fin 🦈", "\\ud83e 🐟")
    assert only_level("name: \\ud83e\\udd88\ngrid: R.O").name == "\\ud83e\\udd88"


def test_null_in_json_is_no_text():
    pack = read_text(
        '{"title": null, "levels": [{"name": null, "notes": null, "grid": "R.O"}]}'
    ).pack
    assert (pack.title, pack.levels[0].name, pack.levels[0].notes) == ("", "Level 1", "")
