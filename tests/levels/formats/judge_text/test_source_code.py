"""Boards kept in source code come out as they went in, or with an error, and never as others."""

import json
import random

import pytest

from levels import LevelError
from levels.api.reading import read_text

MARBLE = ("######", "#.R#.#", "#B..O#", "######")
SHARK = ("021", "900", "103")


class Case:
    """A board's pieces of code, for the forms below to put together."""

    def __init__(self, rows, answer=3):
        self.board, self.answer = rows, answer
        self.is_sea = rows[0][0].isdigit()
        self.rows = [" ".join(row) if self.is_sea else row for row in rows]
        self.size = str(len(rows)) if self.is_sea else f"{len(rows)} {len(rows[0])}"
        self.sizes = self.size.replace(" ", ", ")
        self.lines = [self.size, *self.rows]

    def each(self, form, between="\n", sized=False):
        texts = self.lines if sized else self.rows
        return between.join(form.replace("@", t).replace("?", str(n)) for n, t in enumerate(texts))

    def cells(self, form, between=",\n    ", quote="'", comma=", "):
        mark = "" if self.is_sea else quote
        rows = (comma.join(mark + cell + mark for cell in row) for row in self.board)
        return between.join(form.replace("@", r).replace("?", str(n)) for n, r in enumerate(rows))


# fmt: off
FORMS = {
    "Python call": lambda c: f"answer = play({c.sizes}, [" + c.cells("[@]") + "])",
    "Python line": lambda c: f"assert play([{c.cells('[@]', ', ')}]) == {c.answer}  # {c.answer}",
    "Python tuples": lambda c: f"({c.sizes}, (" + c.cells("(@)") + f"), {c.answer}),",
    "Python lists": lambda c: "field = [\n" + c.each("    list('@'),  # row ?") + "\n]",
    "Python adjacent": lambda c: "text = (" + c.each('"@\\n"', "\n    ", True) + ")",
    "Python docstring": lambda c: '"""\n' + c.each("@", sized=True) + f'\n\n{c.answer}\n"""',
    "Python tight": lambda c: "got = play('''" + c.each("@", sized=True) + f"''', {c.answer})",
    "Python backslash": lambda c: 'text = """\\\n' + c.each("@") + '""".splitlines()',
    "Python dict": lambda c: 'case = {"start": (1, 9), "grid": [' + c.each('"@"', ", ")
        + '], "end": (0, 2), "kind": "small"}',
    "Python appends": lambda c: "field = []\n" + c.each("field.append('@'.split())"),
    "Python sums": lambda c: 's = ""\n' + c.each('s += "@\\n"', sized=True),
    "NumPy": lambda c: "field = np.array([" + c.cells("[@]") + "], dtype=object)",
    "doctest": lambda c: ">>> play([" + c.cells("[@]", ",\n...   ") + f"])\n{c.answer}",
    "C++ braces": lambda c: "int field[20][20] = {\n    " + c.cells("{@}") + "\n};",
    "C flat": lambda c: "char field[9][9] = {\n    " + c.cells("@", comma=",") + "};",
    "C++ raw": lambda c: 'auto text = R"(' + c.each("@", sized=True) + ')";',
    "C++ tagged": lambda c: 'check(R"in(\n' + c.each("@", sized=True) + f'\n)in", "{c.answer}");',
    "C++ stream": lambda c: "in << " + c.each('"@" << endl', "\n   << ", True) + ";",
    "C++ pushes": lambda c: c.each('field.push_back("@");'),
    "C copies": lambda c: c.each('strcpy(field[?], "@");'),
    "C continued": lambda c: 'const char *s = "' + c.each("@", "\\n\\\n", True) + '";',
    "C comment": lambda c: "/*\n" + c.each("@", "\n", True) + " */",
    "Java sum": lambda c: "check(" + c.each('"@\\r\\n"', "\n    + ", True) + f', "{c.answer}");',
    "Java breaks": lambda c: "String s = " + c.each('"@"', ' + "\\n" +\n  ', True) + ";",
    "Java separator": lambda c: "s = " + c.each('"@"', " + System.lineSeparator()\n + ") + ";",
    "Java named break": lambda c: 'String lb = "\\n";\n' + c.each('in.add("@" + lb);', sized=True),
    "Java named separator": lambda c: "NL = System.lineSeparator();\n"
        + c.each('out.write("@" + NL);', sized=True),
    "Java lists": lambda c: "List.of(" + c.cells("List.of(@) /* row ? */") + ");",
    "Kotlin lists": lambda c: "listOf(" + c.cells("listOf(@)") + ")",
    "Python remark": lambda c: "text = '''" + c.each("@", sized=True) + f"'''  # {c.answer}",
    "JS flag": lambda c: "cases.push([" + c.each('"@"', ", ") + ", true]);",
    "C++ raw rows": lambda c: "f = {" + c.each('R"(@)"', ",\n") + "};",
    "Java block": lambda c: 'of("""\n' + c.each("    @", sized=True) + f'""", """\n{c.answer}"""),',
    "Java objects": lambda c: "{new String[]{\n" + c.each('"@"', ",\n", True)
        + f'\n}}, "{c.answer}"}},',
    "Java chars": lambda c: "char[][] f = {" + c.each('"@".toCharArray()', ",\n") + "};",
    "Java rows": lambda c: c.cells("field[?] = new int[]{@};", "\n")
        if len(c.rows) > 2 else c.cells("{@}"),  # two numbers in a statement are a position
    "Java builder": lambda c: "text" + c.each('.append("@").append("\\n")', "\n  ", True) + ";",
    "Java join": lambda c: 'String.join("\\n", ' + c.each('"@"', ", ", True) + ");",
    "Java printed": lambda c: "[" + c.cells("[@]", ", ", quote="") + "]",
    "JS template": lambda c: "const lines = `" + c.each("@", sized=True) + "`.split('\\n');",
    "JS lines": lambda c: "const input = [" + c.each("'@'", ",", True) + "];",
    "JS object": lambda c: "cases = [{ name: 'it\\'s small',\n  grid: [" + c.cells("[@]")
        + f"], expect: {c.answer} }}];",
    "JS splits": lambda c: "let f = [" + c.each("'@'.split('')", ",\n") + "].map((r) => r);",
    "Kotlin arrays": lambda c: "val f = arrayOf(\n" + c.cells("intArrayOf(@)") + "\n)",
    "Kotlin margin": lambda c: 'val s = """\n' + c.each("  |@", sized=True) + '""".trimMargin()',
    "Kotlin pair": lambda c: '"' + c.each("@", "\\n", True) + f'" to {c.answer},',
    "Go table": lambda c: '{name: "one", in: `' + c.each("@", sized=True)
        + f"`, want: {c.answer}}},",
    "Go bytes": lambda c: "f := [][]byte{\n" + c.each('\t[]byte("@"),') + "\n}",
    "Rust vectors": lambda c: "let f: Vec<Vec<u8>> = vec![" + c.cells("vec![@]") + "];",
    "Rust raw": lambda c: "let s: &'static str = r#\"" + c.each("@", sized=True) + '"#;',
    "Rust continued": lambda c: 'let s = "\\\n' + c.each("    @", "\\n\\\n", True) + '";',
    "Rust plain": lambda c: 'assert_eq!(play("' + c.each("@", sized=True) + f'"), {c.answer});',
    "Swift": lambda c: f"XCTAssertEqual(play(n: {len(c.rows)}, map: ["
        + c.cells("[@]", quote='"') + f"]), {c.answer})",
    "Swift arrays": lambda c: "let f = [" + c.each('Array("@")', ",\n") + "]",
    "C# yields": lambda c: c.each('yield return "@";', sized=True),
    "C# method": lambda c: "void Fill()\n{\n    Clear();\n" + c.each('    Add("@");', sized=True)
        + "\n    Run();\n}",
    "C# verbatim": lambda c: '[TestCase(@"' + c.each("@", sized=True) + f'", {c.answer})]',
    "C# inline": lambda c: f"[InlineData({c.answer}, " + c.each('"@"', ", ") + ")]",
    "JSON pairs": lambda c: json.dumps({"input": "\n".join(c.lines), "output": str(c.answer)}),
    "JSON tall": lambda c: json.dumps(json.loads("[" + c.cells("[@]", quote='"') + "]"), indent=1),
    "JSON in a string": lambda c: "parse(" + json.dumps(json.dumps(c.rows)) + ");",
}
# fmt: on

SOLUTIONS = [
    "int dy[] = {0, 0, 1, -1};\nint dx[] = {1, -1, 0, 0};",
    "int step[4][2] = {{0, 1}, {1, 0}, {0, 0}, {1, 1}};",
    "if (cell[y][x] == 'R') {\n    cell[y][x] = '.';\n} else if (c == 'B') c = '#';",
    "for y in range(n):\n    if sea[y][x] == 9:\n        sea[y][x] = 0\n        size, eaten = 2, 0",
    "seen = [[0, 0, 0],\n        [0, 0, 0],\n        [0, 0, 0]]",
    "keypad = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]",
    "// 0 1 2 3\n// up, down, left, right\n// 3 4",
    "# 1 2\n# 0 3\nry, rx = 0, 0\nby, bx = 0, 0",
    "##########\n# solve it\n##########",
    'WALL, HOLE = "#", "O"\nsymbols = "#.ORB"\nnames = {"R": 1, "B": 2}',
    "case 'R':\ncase 'B':\ncase 'O':\ncase '.':",
    "queue.push({0, 9});\nqueue.push({1, 1});\nmove(1, 2, 9);\nmove(0, 0, 1);",
    "same(Spot(1, 9), after(Spot(2, 3)));",
    '// don\'t stop at the hole\'s edge (\nprintf("%d %d\\n", a, b); puts("-1");',
    "marbles = [\n    'R',\n    'B',\n    'O',\n]",
    "/*\n3\n0 1 0\n1 0 1\n0 1 0\n*/",
    "/*\n3 4\n####\n#..#\n####\n*/",
    "fun f(\n    grid: List<String>,\n    kind: Int,\n) {",
]
PROGRAM = "import sys\n"
SIZED = "4 6\n" + "\n".join(MARBLE)


def random_case(rng):
    if rng.random() < 0.5:
        side = rng.randint(2, 7)
        cells = [rng.choice("000123456") for _ in range(side * side - 1)] + ["9"]
        rng.shuffle(cells)
        rows = ["".join(cells[at : at + side]) for at in range(0, len(cells), side)]
        if rows[0] == "12":  # as text, that is the size line of the row below it
            rows.reverse()
    else:
        height, width = rng.randint(1, 5), rng.randint(3, 7)
        cells = [rng.choice("..#") for _ in range(height * width - 3)] + list("RBO")
        rng.shuffle(cells)
        inside = ("#" + "".join(cells[at : at + width]) + "#" for at in range(0, len(cells), width))
        rows = ["#" * (width + 2), *inside, "#" * (width + 2)]
    return Case(tuple(rows), rng.choice([-1, 0, 1, 2, 3, 9, 14, 60]))


def outcome(text):
    try:
        reading = read_text(text)
    except LevelError as error:
        return [], [error]
    return [level.board.rows for level in reading.pack.levels], list(reading.errors)


def commented(text, mark):
    return "\n".join(mark + line for line in text.split("\n"))


def random_program(rng):
    cases = [random_case(rng) for _ in range(rng.randint(1, 4))]
    parts = [PROGRAM]
    for case in cases:
        parts += rng.sample(SOLUTIONS, rng.randint(0, 2))
        code = FORMS[rng.choice(list(FORMS))](case)
        parts += ["", commented(code, rng.choice(["", "", "\t", "// ", "# ", "//"])), "done()"]
    return "\n".join(parts).replace("\n", rng.choice(["\n", "\r\n"])), [c.board for c in cases]


@pytest.mark.parametrize("mark", ["", "// ", "# "])
@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_its_boards(form, mark):
    for rows in (MARBLE, SHARK):
        code = commented(FORMS[form](Case(rows)), mark)
        assert outcome(code) == ([rows], []), code
        assert outcome(f"{PROGRAM}{code}\n\n{code}\n") == ([rows, rows], []), code


@pytest.mark.parametrize("seed", range(10))
def test_wrapped_boards_are_those_boards_or_an_error(seed):
    rng, refused = random.Random(seed), 0
    for _ in range(40):
        text, boards = random_program(rng)
        found, errors = outcome(text)
        assert found == boards or (errors and set(found) <= set(boards)), text
        refused += bool(errors)
    assert refused <= 2


@pytest.mark.parametrize("seed", range(5))
def test_a_wrapped_board_with_a_wrong_or_lost_cell_is_reported(seed):
    rng = random.Random(seed)
    for _ in range(60):
        while len((case := random_case(rng)).board) < 3:
            pass
        rows, y = list(case.board), rng.randrange(len(case.board))
        x = rng.choice([x for x, cell in enumerate(rows[y]) if cell not in "9RO"])
        rows[y] = rows[y][:x] + rng.choice(["", "7" if case.is_sea else "x"]) + rows[y][x + 1 :]
        broken = Case(tuple(rows))
        broken.lines[0], broken.size = case.size, case.size
        text = PROGRAM + FORMS[rng.choice(list(FORMS))](broken)
        found, errors = outcome(text)
        assert (found, [error.line is not None for error in errors]) == ([], [True]), text


@pytest.mark.parametrize("form", FORMS)
def test_with_one_character_deleted_it_is_still_that_board_or_an_error(form):
    rng = random.Random(form)
    for _ in range(25):
        while len((case := random_case(rng)).board) < 3:
            pass
        code = commented(FORMS[form](case), rng.choice(["", "// ", "# "]))
        at = rng.randrange(len(code))
        text = f"{rng.choice(['', PROGRAM])}{code[:at]}{code[at + 1 :]}\n\ndone()\n{SIZED}"
        found, errors = outcome(text)
        assert found == [case.board, MARBLE] or (errors and found == [MARBLE]), text


@pytest.mark.parametrize("code", [*SOLUTIONS, "\n".join(SOLUTIONS)])
def test_code_with_no_board_says_so(code):
    found, (error,) = outcome(PROGRAM + code)
    assert (found, str(error).split(";")[0]) == (
        [],
        "there is no board in this code's strings, arrays or comments",
    )


@pytest.mark.parametrize(
    ("code", "line", "cause"),
    [
        ("f = [[0, 2, 1],\n [0] * 3,\n [9, 0, 3]]", 2, "computes a row"),
        ('f = ["#" * 5,\n "#R.O#",\n "#.B.#",\n "#####"]', 1, "computes a row"),
        ('f = [wall,\n "#R.O#",\n "#.B.#",\n wall]', 1, "computes a row"),
        ('s = "#####\\n#R.O#\\n" + more + "#####";', 1, "computes a row"),
        ("f = [[0, 2, 1],\n [9, x, 0],\n [1, 0, 3]]", 2, "'x' in column 2"),
        ("int f[3][3] = {0, 2, 1, 9, 0, 0, 1, 0, 3};", None, "the rows at line 1"),
        ("f = [[2, 3],\n [1, 0, 1],\n [3, 9, 0]]", 1, "2 cells, not 3"),
        ("f = [[0, 2, 1],\n [9, 0, 0],", 2, "no matching bracket"),
        ("f = [[0, 2, 1],\n [9, 0, 0],\n [1, 0, 3]", 3, "no matching bracket"),
        ('f = ["####",\n"#.B#,\n"#RO#",\n"####"]', 2, "lacks a quote or a bracket"),
        ('f = ["####", "#.B#", #RO#", "####"]', 1, "lacks a quote or a bracket"),
        ('add("####");\n// add("#.B#");\nadd("#RO#");\nadd("####");', 2, "commented out"),
        ('f = ["####", // "#.B#",\n"#RO#",\n"####"]', 1, "commented out"),
        ('f = ["####", "#.B#", "#RO#"]', 1, "lacks its top or bottom row"),
        ("f = [[0, 2, 1],\n # [5, 5, 5],\n [9, 0, 0],\n [1, 0, 3]]", 2, "commented out"),
        ("Try this one.\nf = [[0, 2, 1], [9, 0, 0]]", 2, "no square"),
        ("import sys\nf = [[0, 2, 1], [9, 0, 0]]", 2, "no square"),
        ("f = [[0, 2, 1],\n [9, 0, 0],\n 1, 0, 3]]", 3, "lacks a quote or a bracket"),
        ("vec![vec![0, 2, 1],\n vec!9, 0, 0],\n vec![1, 0, 3]]", 2, "lacks a quote or a bracket"),
        ("f = [[0, 2, 1], [9, 0, 0, [1, 0, 3]]", 1, "lacks a quote or a bracket"),
        ('add("0 2 1");\nadd("9 0 0");\nadd("1 0 3);', 3, "lacks a quote or a bracket"),
        ('f = ["####",\n#.B#",\n"#RO#",\n"####"]', 2, "lacks a quote or a bracket"),
        ('run("4\\n"\n "0 2 1\\n"\n "9 0 0\\n"\n "1 0 3")', 1, "promises 4 rows"),
    ],
)
def test_a_board_that_cannot_be_read_is_refused_with_its_line(code, line, cause):
    found, (error,) = outcome(code)
    assert (found, error.line, cause in str(error)) == ([], line, True), error


@pytest.mark.parametrize(
    ("code", "boards"),
    [
        ("f = [[1, 2], [0, 9]]", [("12", "09")]),
        ("f = [[0, 2, 1],\n\n # the shark:\n [9, 0, 0],\n [1, 0, 3]]", [SHARK]),
        ("int f[][] = {\n // 0 1 2\n {0, 2, 1},\n // (shark)\n {9, 0, 0},\n {1, 0, 3}};", [SHARK]),
        ("".join(f"{n}\n" for n in range(1, 140)) + "f = [[1, 2], [0, 9]]", [("12", "09")]),
        ("d = [0, 1, 0]\nf = [[0, 2, 1], [9, 0, 0], [1, 0, 3]]\ne = [1, 0, 1]", [SHARK]),
        ("# 0 2 1\n# 9 0 0\n# 1 0 3\nq.append([0, 1, 2])", [SHARK]),
        ("[[0 2 1 0\n  0]\n [9 0 0 0\n  1]]", [("02100", "90001")]),
        ("f = [[[0, 9], [1, 1]], [[9, 2], [0, 0]]]", [("09", "11"), ("92", "00")]),
        ('s = "\\u0023R.\\x0a#.O"', [("#R.", "#.O")]),
        ("vec![vec![0u8, 2, 1], vec![9L, 0, 0], vec![1, 0, 3]]", [SHARK]),
        ("draft = [[0, 1, 0], [0, 0, 2], [0, 0, 0]]", [("010", "002", "000")]),
    ],
)
def test_what_stands_in_and_around_an_array_is_no_row_of_it(code, boards):
    assert outcome(code) == (boards, [])


@pytest.mark.parametrize("form", ["Python line", "Python call", "C++ braces", "JS splits"])
def test_drafts_that_touch_in_code_are_not_taken_for_each_others_rows(form):
    for rows in (("R..#", "..#O"), ("R..#", "#.B.", "..O.")):
        assert outcome((FORMS[form](Case(rows)) + "\n") * 2) == ([rows, rows], [])


@pytest.mark.parametrize(
    "draft",
    ["# 0 1 0\n# 0 0 2\n# 0 0 0", "f = [[0, 1, 0], [0, 0, 2]]", "# R.#BO", 'row = "0 9 1"'],
)
def test_a_draft_that_is_taken_for_code_does_not_vanish_without_a_word(draft):
    assert "the rows at line 2" in str(outcome(PROGRAM + draft)[1][0])
    reading = read_text(f"{PROGRAM}{draft}\n\n{FORMS['Python call'](Case(SHARK))}")
    assert [level.board.rows for level in reading.pack.levels] == [SHARK]
    assert (reading.errors, [doubt.line for doubt in reading.warnings]) == ((), [2])


@pytest.mark.parametrize(
    "statement",
    [
        *("using System;", "import numpy as np", "import { a } from 'b'", "int main()"),
        *("fn main() {", "fun main() {", "func main() {", "struct Spot {", "return best;"),
        *("if (a < b) {", "while a < b:", "} else {", "switch (a) {"),
    ],
)
def test_one_statement_makes_a_program(statement):
    assert "this code" in str(outcome(f"{statement}\nsteps = [[0, 1], [1, 0]]")[1][0])


def test_only_a_size_line_gives_the_judges_limit():
    case = Case(MARBLE)
    texts = [FORMS["Java sum"](case), "N, M = 4, 6\n" + FORMS["Python lists"](case)]
    texts.append(FORMS["Python lists"](case))
    assert [read_text(text).pack.levels[0].move_limit for text in texts] == [10, 10, None]
