"""Boards as they come from tables, chats and shells, and small values that are no boards."""

import pytest

from levels import LevelError
from levels.api.reading import read_text
from levels.base import limits

SEA = ("001", "290", "103")
MARBLE = ("#####", "#.BR#", "#O#.#", "#####")
JUDGE_INPUTS = {SEA: "3\n0 0 1\n2 9 0\n1 0 3", MARBLE: "4 5\n" + "\n".join(MARBLE)}
FORMS = {
    "a Markdown cell": "| {with_br} | 4 |",
    "an HTML cell": "<tr><td>{with_br}</td><td>4</td></tr>",
    "an HTML cell on its own line": "<tr>\n<td>{with_br}</td>\n<td>4</td>\n</tr>",
    "HTML blocks on one line": "<pre>{text}</pre><pre>14</pre>",
    "the end of a page": "<html><body>\n{text}</body></html>",
    "an HTML table with a line for each cell": "<table>\n{cells}</table>",
    "a fence in a chat": "```{text}```",
    "a fence that names a language": "```R\n{text}\n```",
    "a shell's pipe": 'echo "{text}" | ./solve',
    "a table of arguments": "3\t{array}\t4",
    "a comment with a pack's keys": '# case {{"name": "a", "grid": {array}}}',
}


def boards(reading):
    return [level.board.rows for level in reading.pack.levels]


@pytest.mark.parametrize("rows", JUDGE_INPUTS)
@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_board_is_read_from(form, rows):
    text = form.format(
        text=JUDGE_INPUTS[rows],
        with_br=JUDGE_INPUTS[rows].replace("\n", "<br>"),
        cells="".join(
            "<tr>\n" + "".join(f"  <td>{cell}</td>\n" for cell in row) + "</tr>\n" for row in rows
        ),
        array=[[*map(int, row)] if row.isdigit() else row for row in rows],
    )
    reading = read_text(f"{text}\n\n{text}\n")
    assert (boards(reading), reading.errors, reading.warnings) == ([rows, rows], (), ())


@pytest.mark.parametrize(
    "text",
    [
        '{"width": "19", "height": "11"}',
        '{"width": "190", "height": "110"}',
        'width = "19"\nheight = "11"',
        '{"version": "1.9", "size": "19"}',
    ],
)
def test_values_with_names_of_their_own_are_no_board(text):
    with pytest.raises(LevelError, match="there is no board"):
        read_text(text)


@pytest.mark.parametrize("above", ["", "import sys\n"])
@pytest.mark.parametrize(
    "code",
    [
        "sea = [[0, 1], [9, 1]]",
        "sea = ((9, 1), (0, 1))",
        "int sea[][] = {{0, 1}, {9, 1}};",
        "let sea = vec![vec![0, 1], vec![9, 1]];",
        "sea = [\n    [0, 1],  # top\n    [9, 1],  # bottom\n]",
        "g[0] = [0, 1];\ng[1] = [9, 1];",
        "g.append([0, 1])\ng.append([9, 1])",
        'add("0 1");\nadd("9 1");',
        '["9 1", "0 1"]',
        "[0, 1]\n[**9**, 1]",
        'run("2\\n0 1\\n9 1\\n")',
        "'''\n2\n0 1\n9 1\n'''",
    ],
)
def test_the_smallest_sea_is_not_lost_in_silence_to_one_deleted_character(code, above):
    intact = [("01", "91") if code.index("0") < code.index("9") else ("91", "01")]
    for at in (n for n, character in enumerate(code) if character in "\"'[](){}0129* "):
        text = f"{above}{code[:at]}{code[at + 1 :]}\n\n{JUDGE_INPUTS[MARBLE]}"
        reading = read_text(text)
        assert set(boards(reading)) <= {*intact, MARBLE}, text
        assert boards(reading) == [*intact, MARBLE] or reading.errors or reading.warnings, text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sea = [[0, ], [9, 1]]", "the rows at line 1"),
        ('sea = ["01", "91]', "line 1: a row on this line lacks a quote"),
        ("a[0] = [0, 1, 1];\na[1] = [9, 1, 1];\na[2] = [1, 1, 1;", "line 3: a row on this"),
    ],
)
def test_a_damaged_row_is_reported_on_its_line(text, cause):
    with pytest.raises(LevelError, match=cause):
        read_text(text)


@pytest.mark.parametrize(
    ("text", "rows"), [("#B..O#", ("#B..O#",)), (r'"2 3\n104\n009\n"', ("104", "009"))]
)
def test_a_small_board_that_is_the_whole_text_is_read(text, rows):
    assert boards(read_text(text)) == [rows]


def test_two_pairs_of_numbers_in_a_program_are_a_doubtful_sea():
    program = "import sys\nspans = [[3, 9], [1, 3]]\n"
    [warning] = read_text(program).warnings
    assert warning.line == 2 and "may be just two pairs of numbers" in str(warning)
    assert boards(read_text(f'{program}"""\n{JUDGE_INPUTS[SEA]}\n"""')) == [("39", "13"), SEA]
    assert boards(read_text("[[3, 9], [1, 3]]")) == [("39", "13")]


@pytest.mark.parametrize(
    "text", ["#.R#\n#.R#?" + "#.?" * 50, "4000 3\n0 9 ?\n1 0 2", "####\n#@$.#\n#?" + "#" * 300]
)
def test_junk_is_not_refused_for_its_size(text):
    with pytest.raises(LevelError, match=r"'\?' in column"):
        read_text(text)


@pytest.mark.parametrize("opening", ["", "#@\n", "#@$\n"])
def test_the_limit_on_text_before_the_first_board_holds_for_collections(opening, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TEXT_WITHOUT_BOARD", 100)
    level, words = "#####\n#@$.#\n#####\n", "Some more words.\n" * 10
    assert len(read_text(level + words + level).pack.levels) == 2
    with pytest.raises(LevelError, match="without a board for more than the limit"):
        read_text(opening + words + level)
