"""Each kind of form in which people copy boards gives the same board, or an error with its line."""

import pytest

from levels import Level, LevelError
from levels.api.reading import read_bytes, read_grid, read_text
from levels.api.writing import board_text, grid_text
from levels.formats.table import JUDGE_TEXT
from solvers import Board
from solvers.kinds import KINDS

MARBLE = ("######", "#.R#.#", "#B..O#", "######")
OTHER = ("#####", "#O.R#", "#.#B#", "#...#", "#####")
SHARK = ("021", "900", "103")
WIDE = ("0120", "9001")


def lines(rows, form="{}", between=""):
    return "".join(form.format(between.join(row)) + "\n" for row in rows)


M, O, S = lines(MARBLE), lines(OTHER), lines(SHARK, between=" ")  # noqa: E741
SIZED_M, SIZED_O, SIZED_S = "4 6\n" + M, "5 5\n" + O, "3\n" + S


def each_line(text, form):
    return "".join(form.format(line) + "\n" for line in text.splitlines())


def boards(text):
    reading = read_text(text)
    assert reading.errors == ()
    assert not reading.is_pack
    return [level.board.rows for level in reading.pack.levels]


def refusal(text):
    with pytest.raises(LevelError) as caught:
        read_text(text)
    return caught.value


@pytest.mark.parametrize(
    "form",
    [
        *("// {}", "//{}", "/// {}", " * {}", "# {}", "#{}", "> {}", "> > {}", "-- {}", "; {}"),
        *("% {}", "REM {}", "' {}", "- {}", "    {}", "\t{}", "{}  ", "{}\t", "{}\n", "{}\n\n"),
        *("\xa0\xa0{}\xa0", "\u3000{}", "\u200b{}", '"{}"', "'{}',", "`{}`", "“{}”", "{};"),
        *('"{}\\n" +', "{} \\", "{}<br>", "<p>{}</p>", "/* {} */", "<!-- {} -->", "{} // a row"),
        *("{}  # a row", "{} <- here", "{}\r", "7: {}", "{},,,", ",,{}"),
    ],
)
@pytest.mark.parametrize(
    ("text", "rows", "limit"),
    [(SIZED_M, MARBLE, 10), (SIZED_S, SHARK, None)],
    ids=["marble", "shark"],
)
def test_what_surrounds_every_line_is_passed_over(form, text, rows, limit):
    reading = read_text(each_line(text, form))
    assert [(level.board.rows, level.move_limit) for level in reading.pack.levels] == [
        (rows, limit)
    ]
    assert reading.errors == ()


@pytest.mark.parametrize("between", ["", " ", "   ", "\t", ",", ", ", ";", " | ", "\xa0", "\u3000"])
@pytest.mark.parametrize(("size", "rows"), [("4 6", MARBLE), ("3", SHARK), ("2 4", WIDE)])
def test_cells_may_be_packed_or_apart(between, size, rows):
    assert boards(lines(rows, between=between)) == [rows]
    assert boards(f"{size}\n" + lines(rows, between=between)) == [rows]


@pytest.mark.parametrize(
    "size",
    [
        "4  6",
        "4\t6",
        "4,6",
        "4;6;;;;",
        "4x6",
        "4 × 6",
        "Input: 4 6",
        "N=4, M=6",
        "rows: 4, cols: 6",
        "height=4 width=6",
        "4 6\nmap:",
        "[입력] 4 6",
        "(1) 4 6",
        "(4, 6)",
        "(1, 2)\n4 6",
    ],
)
def test_a_size_line_gives_the_judges_limit(size):
    assert read_text(f"{size}\n{M}").pack.levels == (
        Level("Level 1", "marble", Board(MARBLE), move_limit=10),
    )


def test_without_a_size_line_there_is_no_limit():
    assert read_text(M).pack.levels[0].move_limit is None


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Sample Input 2\n", "Sample Output 2\n3\n"),
        ("입력\n", "출력\n-1\n"),
        ("[반례]\n", "정답 : 3\n오답 : 12\n"),
        ("expected: 3\n", ""),
        ("3\n\n", ""),
        ("", "3\nRDL\n"),
        ("", "1\nR\n"),
        ("", "=> 3\n"),
        ("", "#1 3\n"),
        ("1)\n", "= 14\n"),
        ("1.\n", ": 14\n"),
        ("### Case 1\n~~~text\n", "~~~\n#### 출력\n"),
        ("######## TEST 1 ########\n", "\n##########\n"),
        ("=======\n", "...\n"),
        ("Grid:\n", ""),
        ("Posted 2024.01.05 12:30\n13460\n\n", "Time limit: 2 s\n1. Try it\n"),
        ("int dx[] = {0, 1, 0, -1};\nint d[2][2] = {{0, 1}, {-1, 0}};\n/*\n", "*/\nr.o++;\n}\n"),
        ('text = """', '"""\n'),
        ("https://example.org/a?b=1\nBob\nor\n", "\x1a"),
    ],
)
@pytest.mark.parametrize(
    ("text", "rows"), [(SIZED_M, MARBLE), (M, MARBLE), (SIZED_S, SHARK), (S, SHARK)], ids=range(4)
)
def test_labels_answers_and_code_around_a_board_are_passed_over(before, after, text, rows):
    assert boards(before + text + after) == [rows]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("sea = [[0, 2, 1], [9, 0, 0], [1, 0, 3]]", SHARK),
        ("int a[3][3] = {\n  {0,2,1},\n  {9,0,0},\n  {1,0,3}\n};", SHARK),
        ("[[0 2 1]\n [9 0 0]\n [1 0 3]]", SHARK),
        ("[[0. 2. 1.]\n [9. 0. 0.]\n [1. 0. 3.]]", SHARK),
        ("array([[0, 2, 1],\n       [9, 0, 0],\n       [1, 0, 3]])", SHARK),
        ("| 0 | 2 | 1 |\n|---|---|---|\n| 9 | 0 | 0 |\n| 1 | 0 | 3 |", SHARK),
        ('"0","2","1"\n"9","0","0"\n"1","0","3"', SHARK),
        ("A,B,C\n0,2,1\n9,0,0\n1,0,3\n,,\n", SHARK),
        (lines(SHARK, "{}.00e+00", ".00e+00 "), SHARK),
        ("3 0 2 1 9 0 0 1 0 3", SHARK),
        ("０ ２ １\n９ ０ ０\n１ ０ ３", SHARK),  # noqa: RUF001
        ("0&nbsp;2&nbsp;1<br>9&nbsp;0&nbsp;0<br/>1&nbsp;0&nbsp;3", SHARK),
        ("\n".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in SHARK), SHARK),
        (repr(list(MARBLE)), MARBLE),
        ("[0, 2, 1]\n[**9**, 0, 0]\n[1, 0, **3**]", SHARK),
        (M.replace("R", "**R**"), MARBLE),
        (S.replace("9", '<span style="color: red">9</span>'), SHARK),
        (repr([list(row) for row in MARBLE]), MARBLE),
        ("\n".join(repr(list(row)) for row in MARBLE), MARBLE),
        (f"run({SIZED_M!r})", MARBLE),
        (SIZED_M.replace("\n", " "), MARBLE),
        ("/*\n * " + SIZED_M.replace("\n", " ") + "\n */", MARBLE),
        ("import sys\n# 3 0 2 1 9 0 0 1 0 3\n", SHARK),
        (each_line(SIZED_S, "# # {}"), SHARK),
        (each_line(SIZED_M, "# # {}"), MARBLE),
        (each_line(SIZED_S, "**{}**"), SHARK),
        ("#### Output\n" + lines(WIDE, between=" "), WIDE),
        (lines(MARBLE, "[{}]"), MARBLE),
        (M.rstrip() + " 7", MARBLE),
        (M.rstrip() + " 바닥", MARBLE),
        ("3 <- it's N\n" + S, SHARK),
        (f"<pre><code>{SIZED_M}</code></pre>", MARBLE),
        (SIZED_M.lower(), MARBLE),
        (O.replace("...", "…"), OTHER),
        (each_line(M, "# {}"), MARBLE),
        (each_line("4 6\n" + lines(MARBLE, between=" "), "# {}"), MARBLE),
        (each_line(M, "{}\n"), MARBLE),
        (each_line(S, "{}\n"), SHARK),
        (M.replace("#B", "\n#B"), MARBLE),
        (S.replace("9", "\n9"), SHARK),
        (M.replace("\n", "\r"), MARBLE),
        ("R.#O", ("R.#O",)),
        ("1\n9\n", ("9",)),
        ("3 1\n1\n0\n9\n2\n", ("1", "0", "9")),
        ("3 1\nR\n#\nO\n", ("R", "#", "O")),
        ("1 2\n0 9\n", ("09",)),
        ("2 2\n0 9\n", ("22", "09")),
        ("2\n2 2\n0 9\n", ("22", "09")),
        ("2\n10\n09\n", ("10", "09")),
        ("123\n456\n119\n", ("123", "456", "119")),
    ],
)
def test_other_forms_of_one_board(text, rows):
    assert boards(text) == [rows]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SIZED_M + SIZED_O + SIZED_S, [MARBLE, OTHER, SHARK]),
        ("3\n" + SIZED_S + SIZED_M + SIZED_S, [SHARK, MARBLE, SHARK]),
        (SIZED_S + "3\n" + SIZED_S + "1\n" + SIZED_S + "0\n", [SHARK] * 3),
        (SIZED_S + "2\n2 2\n0 9\n1 0\n", [SHARK, ("09", "10")]),
        (M + "\n" + M + "\n" + O, [MARBLE, MARBLE, OTHER]),
        (M + "------\n" + M, [MARBLE, MARBLE]),
        (M + "5\n" + O + "-1\n", [MARBLE, OTHER]),
        (f"#1\n{S}\n#2\n{S}", [SHARK, SHARK]),
        (f"{SIZED_M}\n{SIZED_O}\n3 2\n", [MARBLE, OTHER]),
        (SIZED_S * 3 + "\n3 9 1\n", [SHARK] * 3),
        (M + O, [MARBLE, OTHER]),
        (f"#3\n{SIZED_S}#1 14\n\n### Case 2\n{SIZED_M}(120)\n", [SHARK, MARBLE]),
        (each_line(f"Input: {M}Input: {M}", "{}\n"), [MARBLE, MARBLE]),
        (each_line(f"\n{M}\n{O}", "# {}"), [MARBLE, OTHER]),
        (f"{S}#1 -1\n{S}#2 3\n\n{M}", [SHARK, SHARK, MARBLE]),
        (f"2\n0 9\n1 0\n-> 1\n#2\n{M}", [("09", "10"), MARBLE]),
        ("2\n93\n40\n14\n\n00\n92\n10\n", [("93", "40"), ("00", "92")]),
        (M + S + M, [MARBLE, SHARK, MARBLE]),
        (S + "12\n" + S + "7\n", [SHARK, SHARK]),
        (S + SIZED_S, [SHARK, SHARK]),
        (lines(SHARK) + "12\n\n" + lines(SHARK) + "7\n", [SHARK, SHARK]),
        (SIZED_S + SIZED_S + "Output\n2\n14\n60\n", [SHARK, SHARK]),
        (SIZED_M + SIZED_M + "1\n0\n", [MARBLE, MARBLE]),
        (SIZED_M + "1\n9\n" + "0 " * 8 + "9\n" + ("0 " * 9 + "\n") * 8, None),
    ],
)
def test_several_boards(text, expected):
    assert boards(text) == (expected or [MARBLE, ("000000009", *["0" * 9] * 8)])


def test_a_posted_answer_is_no_size_line_for_a_square_marble_board():
    assert [level.move_limit for level in read_text(M + "5\n" + O).pack.levels] == [None, None]


def test_a_draft_is_a_board_like_any_other():
    assert boards("3 3\n###\n#.#\n###\n\n0 0\n0 1\n") == [("###", "#.#", "###"), ("00", "01")]


BROKEN = [
    (SIZED_M.replace("O", "0"), 4, "the letter O"),
    (SIZED_S.replace("9 0", "9 O"), 3, "the digit 0"),
    (SIZED_M.replace("R", "x"), 3, "'x' in column 3"),
    (M.replace("R", "x"), 2, "'x' in column 3"),
    (M.replace("#.R#.#", "#help#"), 2, "between the rows"),
    (SIZED_M.replace("#.R#.#", "wrong!"), 3, "'w'"),
    (M.replace("######", "#-=-=#", 1), 2, "lacks its top or bottom row"),
    (M.replace("..", "  "), 3, "blank"),
    (SIZED_S.replace("3\n0 2", "3\n0 8"), 2, "'8'"),
    (S.replace("0 3", "0 13"), 3, "'13'"),
    ("first 0 2 1\n9 0 0\n1 0 3\n", 1, "'first'"),
    (S + "0 0 0 is the very last row\n", 4, "may or may not be a row"),
    (SIZED_S.replace("0 2 1", "0*2 1"), 2, "'*'"),
    ("2\n0 9\n10\n", 3, "either an answer or a row"),
    ("3\n90\n466\n150\n", 2, "2 cells, not 3"),
    (M + "#####\n", 5, "5 cells, not 6"),
    ("# # # # #\n# # Bx# #\n# R . O #\n# # # # #\n", 2, "'Bx#'"),
    ("2\n? 6\n9 0\n", 2, "'?'"),
    ("2\n9\n0 0\n", 2, "1 cell, not 2"),
    ("39051\n36026\n2*030\n40014\n00024\n", 3, "'*'"),
    (S.replace("9 0", "9 -1"), 2, "'-1'"),
    ("0\t2\t1\n9\t\t0\n1\t0\t3\n", 2, "column 2 is blank"),
    (SIZED_M.replace("#B..O#", "#B.O#"), 4, "5 cells, not 6"),
    (M.replace("######", "#####", 1), 1, "5 cells, not 6"),
    (S.replace("9 0 0", "9 0"), 2, "2 cells, not 3"),
    (S.replace("9 0 0", "9"), 2, "1 cell, not 3"),
    ("0210\n900\n1030\n0000\n", 2, "3 cells, not 4"),
    ("210\n9000\n1030\n0000\n", 1, "3 cells, not 4"),
    ("5 6\n" + M, 1, "promises 5 rows, but there are 4"),
    ("3 6\n" + M, 1, "promises 3 rows, but there are 4"),
    ("6 4\n" + M, 1, "6 rows of 4 cells, but there are 4 of 6"),
    ("3\n0 2 1\n9 0 0\n", 1, "promises 3 rows, but there are 2"),
    (SIZED_S + "0 0 0\n", 1, "promises 3 rows, but there are 4"),
    ("3\n2\n9 0 0\n1 0 3\n", 2, "1 cell, not 3"),
    ("3\n2 3\n9 0 0\n1 0 3\n", 2, "2 cells, not 3"),
    (S.replace("9", "// the shark\n9"), 2, "between the rows"),
    (M.replace("#B", "blue is here\n#B"), 3, "between the rows"),
    ("result: " + S, 1, "'result:'"),
    (M.replace("#.R", "#(R"), 2, "'('"),
    ("4 6\n", 1, "but there are 0"),
    ("4 2\n0 9\n1 0\n", 1, "promises 4 rows, but there are 2"),
    ("R...\n.#..\n\n..#O\n", 4, "a blank line"),
    (",2,1\n9,0,0\n1,0,3\n", 1, "2 cells, not 3"),
    (lines(MARBLE[:-1]), 1, "lacks its top or bottom row"),
    (each_line(M.replace("#B..O#", "#B.O#"), "{}\n"), 5, "5 cells, not 6"),
    ("5 0 2\n1 3\n5 0 9\n", 2, "2 cells, not 3"),
    ("first 1 9 0\n0 0 0\n0 0 0\n", 1, "'first'"),
    (M + M, 5, "a second board"),
    (S + S, 4, "a second board"),
    ("0 2 1 -> 0 2 0\n9 0 0 -> 0 9 0\n", 1, "'->'"),
    ("0 0 1\n0 9 0\n2\n", 3, "either an answer or a row cut short"),
    ("3\n021\n103\n", 1, "promises 3 rows, but there are 2"),
]


@pytest.mark.parametrize(("text", "line", "cause"), BROKEN)
def test_a_broken_board_is_refused_with_its_line(text, line, cause):
    error = refusal(text)
    assert (error.line, cause in str(error.message)) == (line, True), str(error)


@pytest.mark.parametrize(("text", "line", "cause"), BROKEN)
def test_a_broken_board_among_good_ones_is_reported(text, line, cause):
    reading = read_text(f"{SIZED_O}\n{text}\n{SIZED_O}")
    assert [(level.name, level.board.rows) for level in reading.pack.levels] == [
        ("Level 1", OTHER),
        ("Level 3", OTHER),
    ]
    assert [error.line for error in reading.errors] == [line + 7]
    assert cause in str(reading.errors[0])


@pytest.mark.parametrize("numbers", ["66\n29\n", "2\n91\n0\n", "2\n1\n24\n", "2\n91\n"])
def test_numbers_that_may_be_answers_or_a_packed_sea_get_a_warning(numbers):
    reading = read_text(f"{SIZED_S}\n{numbers}{SIZED_M}")
    assert [level.board.rows for level in reading.pack.levels] == [SHARK, MARBLE]
    assert [(doubt.line, "taken for answers" in str(doubt)) for doubt in reading.warnings] == [
        (6, True)
    ]


@pytest.mark.parametrize("rest", ["", "\n" + S])
def test_a_wrong_number_above_the_first_board_is_not_ignored(rest):
    text = f"2\n{S}{rest}\n{SIZED_M}"
    assert "line 1: the size line promises 2 rows" in str(read_text(text).errors[0])


@pytest.mark.parametrize("text", ["", " \n\t\n", "Nothing to see.\n", "12\n7\n"])
def test_a_text_without_a_board_says_so(text):
    assert "no board" in str(refusal(text))


@pytest.mark.parametrize(
    "codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949"]
)
def test_encodings(codec):
    data = f"예제 입력\r\n{SIZED_M}답 3".encode(codec)
    assert read_bytes(data).pack.levels[0].board.rows == MARBLE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14" + bytes(25) + b"xl/workbook.xml", "save it as plain text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a text file"),
    ],
)
def test_what_is_no_text_is_refused(data, cause):
    with pytest.raises(LevelError, match=cause):
        read_bytes(data)


@pytest.mark.parametrize(
    ("text", "kind", "rows"),
    [
        ("#", "marble", ("#",)),
        (" r . \r\n\r\n o # \r\n", "marble", ("R.", "O#")),
        ("1 2\n0 9", "shark", ("12", "09")),
        ("1\n9", "shark", ("1", "9")),
        ("3\t0\n", "shark", ("30",)),
    ],
)
def test_a_fragment_is_nothing_but_rows(text, kind, rows):
    assert read_grid(text, KINDS[kind]).rows == rows
    assert read_grid(grid_text(Board(rows), KINDS[kind]), KINDS[kind]).rows == rows


@pytest.mark.parametrize(
    ("text", "cause"), [("\n", "empty"), ("0 1", "Marble Escape"), ("#.\n#", "line 2")]
)
def test_a_bad_fragment_is_refused(text, cause):
    with pytest.raises(LevelError, match=cause):
        read_grid(text, KINDS["marble"])


def test_judge_text_is_as_the_judge_writes_it():
    assert board_text(Level("", "marble", Board(MARBLE)), JUDGE_TEXT) == SIZED_M
    assert board_text(Level("", "shark", Board(SHARK)), JUDGE_TEXT) == SIZED_S
    assert board_text(Level("", "shark", Board(WIDE)), JUDGE_TEXT) == "2 4\n0 1 2 0\n9 0 0 1\n"


@pytest.mark.parametrize("remains", ["3\n190\n110\n", "3\n119\n"])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_damaged_packed_sea_is_not_passed_over_as_answers(remains, gap):
    reading = read_text(SIZED_S + gap + remains + gap + SIZED_M)
    assert len(reading.pack.levels) == 2
    assert [error.line for error in reading.errors] == [5 + len(gap)]


@pytest.mark.parametrize(
    "remark",
    [
        *("  답: 7", " 정답은 7", " answer 7", "\tans=7", " # 7", "// 7", " (7)", " [7]", "->7"),
        *(" = 7", " : -1", " <- it's here", ' // "ok" (really)', "   the last row", " Output: 7"),
        *("→7", " ← 7", " -- 7", " /* 7 */", " moves: 7", " 결과 7", " expected 7"),
    ],
)
@pytest.mark.parametrize("mark", ["", "// ", "# "])
def test_a_row_with_a_remark_is_still_a_row(remark, mark):
    for text, rows in ((M, MARBLE), (SIZED_M, MARBLE), (S, SHARK), (SIZED_S, SHARK)):
        for place in (-len(rows), -2, -1):
            written = text.splitlines()
            written[place] += remark
            assert boards(each_line("\n".join(written), mark + "{}")) == [rows], written


@pytest.mark.parametrize("length", [3, 2000])
def test_boards_and_faults_keep_their_lines_amid_a_log_of_any_length(length):
    log = "2031-03-09 10:15:00 [INFO] all is well\n" * length
    broken, draft = SIZED_S.replace("9 0", "9 7"), "rows = ['R..', 'B#O']\n"
    reading = read_text(log + SIZED_M + log + broken + O + draft + log)
    assert [level.board.rows for level in reading.pack.levels] == [MARBLE, OTHER, ("R..", "B#O")]
    assert [error.line for error in reading.errors] == [2 * length + 8]


@pytest.mark.parametrize(
    "markup",
    [
        '<Collection Copyright="us" MaxWidth="19" MaxHeight="12">',
        '<Level\n  Width="19"\n  Height="12"\n/>',
        "<Width>19</Width>\n<Height>12</Height>",
        '<path\n  from="0 9 1"\n  by="1 0 2"\n  to="2 0 0"/>',
    ],
)
def test_markup_is_no_board(markup):
    assert boards(f"{SIZED_M}\n{markup}\n") == [MARBLE]
    with pytest.raises(LevelError):
        read_text(markup)
