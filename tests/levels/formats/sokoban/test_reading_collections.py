"""Collections as people and other programs write them."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import levels
from levels import LevelError
from levels.api.reading import read_bytes, read_text
from levels.api.writing import encode
from levels.formats.sokoban.lines import may_hold_keeper
from solvers import Cancelled, Control

MICROBAN = Path(__file__).parents[5] / "shared" / "cases" / "microban.xsb"

BEND = "  ####\n###  #\n#@$ .#\n# *###\n####\n"
BEND_ROWS = ("--####", "###--#", "#@$-.#", "#-*###", "####--")
LANE = "######\n#@ $.#\n######\n"
LANE_ROWS = ("######", "#@-$.#", "######")
MARBLE = "#####\n#RBO#\n#####\n"


def read(text):
    reading = read_text(text)
    assert (reading.errors, reading.warnings) == ((), ())
    return reading.pack


def boards(pack):
    assert {level.kind for level in pack.levels} == {"sokoban"}
    return [level.board.rows for level in pack.levels]


def each_row(text, form):
    return "".join(form.format(row) for row in text.splitlines())


SPELLINGS = {
    "plain": BEND,
    "hyphens": BEND.replace(" ", "-"),
    "underscores": BEND.replace(" ", "_"),
    "letters": BEND.translate(str.maketrans("@$*", "pbB")),
    "padded": each_row(BEND, "{:12}\n"),
    "indented": each_row(BEND, "    {}\n"),
    "indented by a tab": each_row(BEND, "\t{}\t\n"),
    "spreadsheet": "".join("\t".join(row).replace(" ", "") + "\n" for row in BEND.splitlines()),
    "no-break spaces": BEND.replace(" ", "\xa0"),
    "double spaced": BEND.replace("\n", "\n\n"),
    "a stray blank line": BEND.replace(".#\n", ".#\n\n"),
    "old mac": BEND.replace("\n", "\r"),
    "converted twice": BEND.replace("\n", "\r\r\n"),
    "dos": BEND.rstrip() + "\x1a",
    "fenced": f"```text\n{BEND}```\n",
    "strings": each_row(BEND, '    "{}",\n'),
    "between rules": f"----------\n{BEND}**********\n",
    "below a banner": f"##########\n# Cellar #\n##########\n\n{BEND}",
    "run lengths": "2-4#\n3#2-#\n#@$-.#\n#-*3#\n4#\n",
    "on one line": "2-4#|3#2-#|#@$-.#|#-*3#|2(2#)|\n",
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_a_board_is_the_same_however_it_is_spelt(text):
    assert boards(read(text)) == [BEND_ROWS]
    among_others = read(f"; 1\n{LANE}\n; 2\n\n{text}\n\n; 3\n{LANE}")
    assert boards(among_others) == [LANE_ROWS, BEND_ROWS, LANE_ROWS]


def test_walls_outside_the_room_and_an_empty_row_inside_stay():
    pack = read("#####  #\n#P$ #\n#####\n-\n * ##\n")
    assert boards(pack) == [("#####--#", "#+$-#---", "#####---", "--------", "-*-##---")]


def test_levels_with_no_blank_line_between_them():
    assert boards(read(f"{BEND}---------\n{LANE}")) == [BEND_ROWS, LANE_ROWS]
    assert boards(read(LANE + BEND + LANE)) == [LANE_ROWS, BEND_ROWS, LANE_ROWS]
    assert boards(read("6#|#@-$.#|6#\n" * 3)) == [LANE_ROWS] * 3


@pytest.mark.parametrize(
    ("codec", "name"),
    [("utf-8-sig", "창고"), ("utf-16", "창고"), ("cp949", "작은 창고"), ("latin-1", "Entrepôt")],
)
def test_any_usual_encoding(codec, name):
    data = f"; {name}\n\n{BEND}".replace("\n", "\r\n").encode(codec)
    (level,) = read_bytes(data, "A.XSB").pack.levels
    assert (level.name, level.board.rows) == (name, BEND_ROWS)


TITLES = {
    "comments above": "; One\n\n{0}\n; Two\n\n{1}",
    "comments touching": ";One\n{0};Two\n{1}",
    "comments below": "{0}; One\n\n{1}; Two\n",
    "quoted": "'One'\n{0}\n'Two'\n{1}",
    "bare": "One\n\n{0}\nTwo\n\n{1}",
    "bare and touching": "One\n{0}Two\n{1}",
    "headings": "## One\n{0}\n## Two\n{1}",
    "keys below": "{0}Title: One\n\n{1}title:Two\n",
    "keys below and touching": "{0}Title: One\n{1}Title: Two\n",
    "keys below and apart": "{0}\nTitle: One\n\n{1}\nTitle: Two\n",
    "keys above": "Title: One\n{0}\nTitle: Two\n{1}",
    "keys above and apart": "Title: One\n\n{0}\nTitle: Two\n\n{1}",
    "numbers and keys": "1\n{0}Title: One\n\n2\n{1}Title: Two\n",
    "twice": "One\n\n{0}\nTitle: One\n\nTwo\n\n{1}\nTitle: Two\n",
}


@pytest.mark.parametrize("heading", ["", "Cellars\n\n", "Title: Cellars\nLevels: 2\n\n"])
@pytest.mark.parametrize("form", TITLES.values(), ids=TITLES)
def test_titles_go_to_their_own_boards(form, heading):
    pack = read(heading + form.format(BEND, LANE))
    assert boards(pack) == [BEND_ROWS, LANE_ROWS]
    assert [(level.name, level.notes) for level in pack.levels] == [("One", ""), ("Two", "")]
    assert pack.title == ("Cellars" if heading else "")


@pytest.mark.parametrize(
    "name", ["2009", "Dull", "Level 3: The Trap", "Bob", "Rob", "#7", "창고 9"]
)
def test_a_title_may_look_like_something_else(name):
    pack = read(f"{name}\n{BEND}\n{name}\n{LANE}")
    assert [level.name for level in pack.levels] == [name.lstrip("#")] * 2


@pytest.mark.parametrize("form", ["{n}\n{0}", "{n}\n\n{0}\n", "; {n}\n\n{0}\n", "{0}; {n}\n\n"])
def test_the_numbers_of_a_long_collection_are_no_seas(form):
    pack = read("".join(form.format(LANE, n=n) for n in range(1, 1100)))
    assert [level.name for level in pack.levels] == [str(n) for n in range(1, 1100)]


def test_a_number_and_a_title_make_one_name():
    pack = read(f"; 1\n\n{BEND}\n; 2\n'Oh!'\n; An easy one.\n\n{LANE}\n{LANE}")
    assert [level.name for level in pack.levels] == ["1", "2 Oh!", "Level 3"]
    assert pack.levels[1].notes == "An easy one."


def test_a_sok_file_keeps_all_that_it_says():
    pack = read(
        ":: Made with some editor\n\nCollection: Cellars\nAuthor: Ann\nFree to share.\n\n"
        f"First\n\n{BEND}\nAuthor: Ann\n:: too easy?\n"
        f"Comment:\nOnce it was\n\n{LANE}Comment-End:\n\n"
        "Solution/Moves\nR\nR\n\nSnapshot 1\nd\n\n"
        f"Second\n\n{LANE}Author: Bo\nComment: Short.\nSolution: rlrR\n\nBest Solution 2/1\nrR\n"
    )
    first, second = pack.levels
    assert (pack.title, pack.author) == ("Cellars", "Ann")
    assert encode(pack).startswith(b"# Made with some editor\n# Free to share.\n")
    assert (first.name, first.notes) == ("First", f"Once it was\n\n{LANE.strip()}")
    assert (first.intended, first.private) == ("RR", "too easy?\nSnapshot 1\nd")
    assert (second.name, second.notes) == ("Second", "Author: Bo\nShort.")
    assert (second.intended, second.private) == ("RR", "Solution: rlrR")
    assert read_bytes(encode(pack)).pack == pack


def test_the_author_of_every_level_is_the_packs():
    pack = read(f"{BEND}Author: Ann\n\n{LANE}Author: Ann\n")
    assert (pack.author, [level.notes for level in pack.levels]) == ("Ann", ["", ""])


def test_moves_with_no_label_are_the_solution_only_if_they_win():
    pack = read(f"{BEND}\n2R\n\n{LANE}\nrlrlrlrlrlrl\n\n{LANE}")
    assert [level.intended for level in pack.levels] == ["RR", None, None]
    assert pack.levels[1].private == "rlrlrlrlrlrl"


@pytest.mark.parametrize(("row", "odd"), [("#@x$.#", "x"), ("#@ $.H", "H"), ("#o $.#", "o")])
def test_a_broken_level_is_reported_and_the_others_are_read(row, odd, tmp_path):
    text = f"{BEND}\n######\n{row}\n######\n\n{LANE}"
    reading = read_text(text)
    assert [level.name for level in reading.pack.levels] == ["Level 1", "Level 3"]
    (error,) = reading.errors
    assert str(error).startswith(f"line 8: {odd!r} in column {row.index(odd) + 1} is not a Sokoban")
    (tmp_path / "a.xsb").write_text(text)
    with pytest.raises(LevelError, match="line 8"):
        levels.load(tmp_path / "a.xsb")


def test_a_draft_among_levels_is_a_level():
    pack = read(f"{BEND}\n{LANE.replace('@', ' ')}\n####\n#  #\n####\n")
    assert [bool(each.puzzle.problems(each.board)) for each in pack.levels] == [False, True, True]


def test_an_open_wall_and_a_tab_of_unknown_width_are_doubted():
    (gap,) = read_text(LANE.removeprefix("######\n")).warnings
    assert (gap.line, "wall is open" in str(gap)) == (1, True)
    reading = read_text("#########\n#@$.\t#\n#########\n")
    assert reading.pack.levels[0].board.rows[1] == "#@$.----#"
    assert [(doubt.line, "tab" in str(doubt)) for doubt in reading.warnings] == [(2, True)]


@pytest.mark.parametrize(
    ("judges", "kind"),
    [(MARBLE, "marble"), ("2\n0 9\n1 0\n", "shark"), ("####\n#..#\n####\n", "marble")],
)
def test_a_text_with_a_judges_board_is_judge_text(judges, kind):
    for text in (f"{LANE}\n{judges}", f"{judges}\n{LANE}"):
        reading = read_text(text)
        assert [level.kind for level in reading.pack.levels] == [kind]
        assert len(reading.errors) == 1


@pytest.mark.parametrize("lacking", "@$")
def test_text_with_no_keeper_or_no_box_is_no_sokoban(lacking):
    text = LANE.replace(lacking, " ")
    with pytest.raises(LevelError) as refusal:
        read_text(text)
    assert "sokoban" not in str(refusal.value).lower()
    with pytest.raises(LevelError, match=r"no Sokoban level with a keeper \(@\) and a box"):
        read_bytes(text.encode(), "a.sok")


@pytest.mark.parametrize("line", ["@*", "*+", "@@*#@$"])
def test_a_stray_line_of_symbols_is_no_collection(line):
    with pytest.raises(LevelError, match="there is no board"):
        read_text(f"Some words\n\n{line}\n\nand more\n")


def test_a_broken_pack_is_not_searched_for_sokoban():
    with pytest.raises(LevelError):
        read_text("levels:\n  - nmae: [\n    gird: |\n" + each_row(LANE, "      {}\n"))


@pytest.mark.parametrize("row", ["129#", "9999(9999(9999#))", "#|" * 130])
def test_a_board_past_the_limit_is_refused(row):
    with pytest.raises(LevelError, match=r"line 5: .*128×128"):
        read_text(f"{LANE}\n{row}\n#@$.#\n5#\n")


def test_reading_can_be_cancelled():
    control = Control(on_progress=lambda progress: progress.done and control.cancel())
    with pytest.raises(Cancelled):
        read_text(f"{LANE}\n" * 2000, control=control)


PIECES = [BEND, LANE, "\n", "; 1\n", "Title: a\n", "Comment:\n", "Comment-End:\n", "Solution\n"]


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text("#@$.*- \t\n|3(;:'rRx\x00é", max_size=6)))
def test_any_text_gives_a_pack_that_saves_or_a_clear_error(pieces):
    try:
        pack = read_text("".join(pieces)).pack
    except LevelError as error:
        assert len(str(error.message).split()) > 3
    else:
        assert read_bytes(encode(pack), "a.yaml").pack == pack


@pytest.mark.skipif(not MICROBAN.exists(), reason="../shared is absent")
def test_microban_opens_whole():
    pack = read(MICROBAN.read_text())
    assert [level.name.split()[0] for level in pack.levels] == [str(n) for n in range(1, 156)]
    assert not any(level.puzzle.problems(level.board) for level in pack.levels)
    rows = [row.replace("-", " ").strip() for board in boards(pack) for row in board]
    assert rows == [row.strip() for row in MICROBAN.read_text().splitlines() if "#" in row]


@pytest.mark.parametrize("line", ["+", "p", "+----+----+", "++++"])
def test_the_ornaments_of_a_log_are_no_keepers_row(line):
    assert not may_hold_keeper(f"started\n{line}\ndone\n")
