"""Titles, authors, notes and solutions land on their own level, however a file lays them out."""

import json

import pytest

from levels.api.reading import read_bytes, read_text

BOARDS = {
    "A": "######\n#@ $.#\n######",
    "B": "#######\n#.$ @ #\n#######",
    "C": "###\n#@#\n# #\n#$#\n#.#\n###",
}
LEVELS = [
    {"board": "A", "n": 1, "title": "Lane", "by": "Ann", "moves": "rR", "note": "Go to the right."},
    {"board": "B", "n": 2, "title": "Back", "by": "Bo", "moves": "lL", "note": "Go to the left."},
    {"board": "C", "n": 3, "title": "Well", "by": "Cy", "moves": "dD", "note": "Go down a bit."},
]


def reading_of(sketch):
    """Read a sketch of a file, in which `|` ends a line, and A, B and C stand for boards."""
    return read_text("\n".join(BOARDS.get(line, line) for line in sketch.split("|")))


def read(sketch, warnings=0):
    reading = reading_of(sketch)
    assert (reading.errors, len(reading.warnings)) == ((), warnings)
    return reading.pack


def fields(pack, name):
    return [getattr(level, name) for level in pack.levels]


LAYOUTS = [
    "{board}|Title: {title}|Author: {by}|Comment: {note}|Solution: {moves}",
    "{board}||Title: {title}|Author: {by}||{note}||Solution|{moves}",
    "{board}|Author: {by}|Title: {title}|Comment:|{note}|Comment-End:",
    "{board}|; {title}|; Solution: {moves}",
    "{board}|{title}",
    "Title: {title}|Author: {by}|Solution: {moves}|{note}|{board}",
    "Title: {title}|Author: {by}||Solution|{moves}||{board}",
    "Author: {by}|Solution: {moves}|Title: {title}|{board}",
    "Solution: {moves}|{board}|Title: {title}",
    "Solution: {moves}||{title}|{board}",
    "Title: {title}|{board}|Author: {by}|Solution: {moves}",
    "Title: {title}||{board}||Author: {by}||{note}",
    "{title}||{board}||Author: {by}|{note}||Solution/Moves|{moves}",
    "{title}|{moves}|{board}",
    "{title}|{board}|{note}",
    "{title}||{note}||{board}",
    "{title}||Author: {by}|{board}",
    "; {title}|; Author: {by}|; {note}||{board}",
    "; {n}|{board}|Title: {title}|Author: {by}",
    "Level {n}||{board}||Title: {title}||{moves}",
]


@pytest.mark.parametrize("heading", ["", "Title: Sheds|Author: Club||"])
@pytest.mark.parametrize("between", ["|", "||", "||=====||"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_remark_goes_to_its_own_level(layout, between, heading):
    between = "||" if between == "|" and "||" in layout else between
    pack = read(heading + between.join(layout.format(**level) for level in LEVELS))
    assert pack.title == ("Sheds" if heading else "")
    for level, given in zip(pack.levels, LEVELS, strict=True):
        notes = ["Author: {by}"] * ("{by}" in layout) + ["{note}"] * ("{note}" in layout)
        assert level.name == given["title"]
        assert level.notes.split() == " ".join(notes).format(**given).split()
        assert level.intended == (given["moves"].upper() if "{moves}" in layout else None)


@pytest.mark.parametrize("heading", ["", "Title: Sheds||", "Sheds||"])
@pytest.mark.parametrize("end", ["|", "||"])
@pytest.mark.parametrize("form", ["Title: {}", "; {}", "Name: {}"])
@pytest.mark.parametrize("untitled", [1, 2])
def test_titles_below_stay_below_when_a_level_has_none(untitled, form, end, heading):
    names = ["Lane", "Back", "Well"]
    parts = [f"{board}|{form.format(name)}" for board, name in zip("ABC", names, strict=True)]
    parts[untitled], names[untitled] = "ABC"[untitled], f"Level {untitled + 1}"
    pack = read(heading + end.join(parts), warnings=(untitled, end, form) == (2, "|", "; {}"))
    assert (pack.title, fields(pack, "name")) == ("Sheds" if heading else "", names)


@pytest.mark.parametrize(
    "note",
    [
        "Go round the box\nand then push.",
        "Go round.\nThen push.",
        "First go round it\nThen push",
        "Push it just once.",
        "상자까지 걸어가서\n한 번 미세요.",
        "Go on, it is easy.\n\nAuthor's pick, so try it.",
    ],
)
@pytest.mark.parametrize("space", ["|", "||"])
def test_a_note_does_not_name_the_next_level(note, space):
    pack = read(f"Collection: Sheds||Lane||A{space}{note}||B")
    assert (fields(pack, "name"), fields(pack, "notes")) == (["Lane", "Level 2"], [note, ""])


def test_a_short_note_is_no_title_where_titles_are_written_otherwise():
    for sketch in ("Lane|A|Easy||B", "A|Title: Lane||Easy||B|Title: Level 2"):
        pack = read(sketch)
        assert (fields(pack, "name"), fields(pack, "notes")) == (["Lane", "Level 2"], ["Easy", ""])


@pytest.mark.parametrize(
    ("sketch", "names"),
    [
        ("A|; 2|B|; 3|C", ["Level 1", "2", "3"]),
        ("; 1||A|; 2||'Back'||B", ["1", "2 Back"]),
        ("1||Author: Ann||A||2||Author: Bo||B", ["1", "2"]),
        ("A||; Lane||B||; Back", ["Lane", "Back"]),
        ("Lane|by Ann|A||Back|by Bo|B", ["Lane", "Back"]),
        ("Go right first.||A||Go left first.||B", ["Go right first.", "Go left first."]),
        ("Title: Sheds||A||Title: Back|B", ["Level 1", "Back"]),
    ],
)
def test_titles_in_rarer_layouts(sketch, names):
    assert fields(read(sketch), "name") == names


def test_a_sentence_is_a_title_among_titles():
    names = ["One", "Two", "Go the long way.", "Four", "Five"]
    assert fields(read("||".join(f"; {name}||A" for name in names), 1), "name") == names


def test_notes_stand_above_if_every_board_has_them_there():
    pack = read("Go right, and|then push.||A||Go left, and|then push.||B")
    assert fields(pack, "notes") == ["Go right, and\nthen push.", "Go left, and\nthen push."]


@pytest.mark.parametrize("key", ["Set", "Collection"])
@pytest.mark.parametrize(
    "form",
    ["{0}|{1}|{2}", "{0}|{2}|{1}", "{1}|{2}|Title: {0}", "{2}|{0}|{1}", "{2}|{1}|Title: {0}"],
)
def test_a_levels_set_is_a_note(form, key):
    pack = read(f"{form.format('Lane', 'A', f'{key}: X')}||{form.format('Back', 'B', f'{key}: Y')}")
    assert (pack.title, fields(pack, "name")) == ("", ["Lane", "Back"])
    assert fields(pack, "notes") == [f"{key}: X", f"{key}: Y"]


@pytest.mark.parametrize(
    "sketch",
    [
        "Set: Sheds||; 1|A||; 2|B",
        "Set: Lofts|Title: Sheds||; 1|A||; 2|B",
        "Collection: Sheds|Title: 1|A||Title: 2|B",
        "; Sheds||; Free to share|;|; 1||A||; 2||B",
    ],
)
def test_the_heading_is_the_files(sketch):
    pack = read(sketch)
    assert (pack.title, fields(pack, "name")) == ("Sheds", ["1", "2"])
    assert fields(pack, "notes") == ["", ""]


@pytest.mark.parametrize("space", ["|", "||"])
def test_a_lone_solution_between_boards_goes_to_the_one_that_it_solves(space):
    assert fields(read(f"A{space}Solution: lL{space}B"), "intended") == [None, "LL"]
    assert fields(read(f"A{space}Solution: rR{space}B"), "intended") == ["RR", None]
    titled = read(f"Title: Lane|A{space}Solution: lL{space}Title: Back|B")
    assert fields(titled, "intended") == [None, "LL"]


@pytest.mark.parametrize(
    ("games", "intended", "private"),
    [
        ("Solution: l|Solution: rR", "RR", "Solution: l"),
        ("Solution: rlrR|Solution: r|Solution: rR", "RR", "Solution: rlrR\nSolution: r"),
        ("Solution: l||rlrR", "RLRR", "Solution: l"),
        ("Solution: rl|Solution: l", "L", "Solution: rl"),
        ("Solution: rR (2 moves)", "RR", ""),
        ("Solution (2 moves): rR", "RR", ""),
        ("Solution rR", "RR", ""),
        ("Moves: rR", "RR", ""),
    ],
)
def test_the_solution_is_the_shortest_that_wins(games, intended, private):
    (level,) = read(f"A|{games}").levels
    assert (level.intended, level.private, level.notes) == (intended, private, "")


@pytest.mark.parametrize("title", ["#2 (b)", "#2.", "#2 *", "# 2 (p)", "## 2 ##", "-- #2 --", "3*"])
@pytest.mark.parametrize("form", ["#1|A||{}|B", "#1||A||{}||B", "#1|A|{}|B", "A|#1||B|{}"])
def test_a_title_that_looks_like_a_row_is_a_title(form, title):
    pack = read(form.format(title))
    assert fields(pack, "board") == fields(read("A||B"), "board")
    assert fields(pack, "name") == ["1", title.strip("# ")]


def test_a_row_that_looks_like_a_title_stays_in_its_board():
    pack = read("A|6#|# 2. #|#@2$ #|#4 #|6#")
    assert pack.levels[1].board.rows == ("######", "#-..-#", "#@$$-#", "#----#", "######")


@pytest.mark.parametrize("row", ["  *", "***", " * *", "******", "     *", "  * ; star"])
def test_boxes_on_goals_outside_the_wall_are_a_row(row):
    cells = row.partition(" ;")[0].ljust(6).replace(" ", "-")
    above, below = read(f"{row}|A||A|{row}").levels
    assert (above.board.rows[0], below.board.rows[-1]) == (cells, cells)


@pytest.mark.parametrize("text", ["2-*|6#|#@-$.#|6#", "  B|######|#p b.#|######"])
def test_such_a_row_may_be_spelt_like_the_rest_of_its_board(text):
    assert read(text).levels[0].board.rows == ("--*---", "######", "#@-$.#", "######")


@pytest.mark.parametrize("separator", ["---", "*" * 20, "...", "+++"])
def test_a_separator_is_no_row(separator):
    assert read(f"{separator}|A|{separator}") == read("A")


def test_the_shared_collections(shared):
    folder = shared / "collections"
    for name, expected in json.loads((folder / "expected.json").read_text("utf-8")).items():
        if "encoding" in expected or name.endswith(".slc"):
            continue
        reading = read_bytes((folder / name).read_bytes(), name)
        assert not reading.warnings, name
        pack = reading.pack
        found = {
            "levels": len(pack.levels),
            "title": pack.title,
            "names": fields(pack, "name"),
            "notes": fields(pack, "notes"),
            "intended": fields(pack, "intended"),
            "rows": [list(board.rows) for board in fields(pack, "board")],
            "sizes": [[board.height, board.width] for board in fields(pack, "board")],
        }
        assert {key: found[key] for key in expected} == expected, name


@pytest.mark.parametrize(
    ("sketch", "title"),
    [
        ("A||Title: Back|Solution: lL||B||Title: Well|Solution: dD||C", ""),
        ("; Sheds|; by Ann||A||; Back|B||; Well|C", "Sheds"),
        ("Sheds||A||Back|B||Well|C", "Sheds"),
    ],
)
def test_titles_stay_above_their_boards_if_the_first_has_none(sketch, title):
    pack = read(sketch)
    assert (pack.title, fields(pack, "name")) == (title, ["Level 1", "Back", "Well"])


@pytest.mark.parametrize(
    "sketch",
    [
        "; Sheds||A|; Lane|Author: Ann||B|; Back|Author: Bo||C|Author: Cy",
        "Sheds||A||Lane|Solution: rR||B||Back|Solution: lL||C||Solution: dD",
        "Title: Sheds|Author: Club||A|Title: Lane|Author: Ann||B|Title: Back|Author: Bo||C",
    ],
)
def test_titles_stay_below_their_boards_if_the_last_has_none(sketch):
    pack = read(sketch)
    assert (pack.title, fields(pack, "name")) == ("Sheds", ["Lane", "Back", "Level 3"])


@pytest.mark.parametrize(
    ("sketch", "names", "line"),
    [
        ("A||Title: Back||B||Title: Well||C", ["Level 1", "Back", "Well"], 5),
        ("A||; Back||B||; Well||C", ["Level 1", "Back", "Well"], 5),
        ("; Lane||A|; Back||B|; Well||C", ["Lane", "Back", "Well"], 1),
        ("Lane||A||Back||B||Well||C||The end", ["Lane", "Back", "Well"], 1),
        ("Title: Sheds|Author: Club||A||Title: Back||B", ["Sheds", "Back"], 1),
        ("A|Solution: rR|Title: Back|B|Solution: lL", ["Back", "Level 2"], 5),
    ],
)
def test_titles_that_fit_either_side_get_a_warning(sketch, names, line):
    reading = reading_of(sketch)
    assert fields(reading.pack, "name") == names
    [warning] = reading.warnings
    assert warning.line == line
    assert "was taken as the title of level" in str(warning)


def test_a_line_that_could_be_a_title_gets_a_warning():
    reading = reading_of("; Lane||A||Easy||B||; Well||C||; Yard||A")
    assert fields(reading.pack, "notes") == ["Easy", "", "", ""]
    [warning] = reading.warnings
    assert (warning.line, "whether it is a title" in str(warning)) == (7, True)


def test_a_note_that_many_levels_share_is_no_title():
    pack = read("A|Lane|Easy||B|Back|Easy||C|Easy")
    assert fields(pack, "name") == ["Lane", "Back", "Level 3"]


def test_a_title_may_be_far_above_its_board():
    notes = "|".join(["; Go round it."] * 30)
    assert fields(read(f"; Lane|{notes}|A|; Back|{notes}|B"), "name") == ["Lane", "Back"]


def test_numbers_that_touch_the_board_before_name_their_own():
    pack = read("; 1||A|; 2||B|C|; 4||A|; 5||B")
    assert fields(pack, "name") == ["1", "2", "Level 3", "4", "5"]


def test_titles_after_solutions_stay_titles_if_a_level_has_none():
    reading = reading_of("Solution: rR|Lane|A||Solution: lL|B||Solution: dD|Well|C")
    assert fields(reading.pack, "name") == ["Lane", "Level 2", "Well"]


def test_two_collections_in_one_file_keep_their_own_layouts():
    pack = read("; One|A||; Two|B||; Three|C||A|Title: Four||B|Title: Five||C|Title: Six")
    assert fields(pack, "name") == ["One", "Two", "Three", "Four", "Five", "Six"]


@pytest.mark.parametrize(("first", "last"), [("; Lane", "; Well"), ("Level 1", "Level 3")])
def test_a_phrase_that_is_not_written_as_the_titles_are_is_a_note(first, last):
    pack = read(f"{first}||A||Push it right||B||{last}||C", warnings=1)
    assert fields(pack, "name")[1] == "Level 2"
    assert fields(pack, "notes") == ["Push it right", "", ""]
