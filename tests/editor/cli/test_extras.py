"""Boards with gems, blocks, sand and one-ways on the command line."""

import pytest

import levels
from tests.support.packs import entry, pack

TILES = {"*": "gem", "X": "block", "~": "sand", "v": "one-way", ">": "one-way"}


def rows_with(symbol):
    return ["######", f"#R{symbol}.O#", "#B...#", "######"]


@pytest.mark.parametrize("symbol", TILES)
def test_judge_and_convert_refuse_an_extra_and_name_it(tiltfin, tmp_path, symbol):
    text = pack(entry("Plain", rows_with(".")), entry("Fancy", rows_with(symbol)))
    converted = tiltfin("convert", "-", "out.txt", stdin=text)
    judged = tiltfin("judge", "13460", stdin=pack(entry("Fancy", rows_with(symbol))))
    for outcome in (converted, judged):
        assert (outcome.status, outcome.out) == (2, "")
        assert f"cannot hold the {TILES[symbol]} at row 2, column 3" in outcome.err
    assert "'Fancy'" in converted.err
    assert not (tmp_path / "out.txt").exists()


@pytest.mark.parametrize("size_line", ["4 6\n", ""])
@pytest.mark.parametrize("symbol", TILES)
def test_an_extra_in_judge_text_is_named(tiltfin, symbol, size_line):
    outcome = tiltfin("judge", "13460", stdin=size_line + "\n".join(rows_with(symbol)))
    assert (outcome.status, outcome.out) == (2, "")
    assert f"cannot hold the {TILES[symbol]} ('{symbol}') in column 3" in outcome.err


def test_a_trace_has_the_gems_left_and_the_blocks(tiltfin):
    text = pack(entry("Both", ["R*~*O", "####X"]), entry("Classic", ["R.O"]))
    both, classic = tiltfin("solve", "-", "--json", "--trace", stdin=text).json
    assert [(row["gem"], row["block"]) for row in both["trace"]] == [
        ([[0, 3]], [[1, 4]]),
        ([], [[1, 4]]),
    ]
    assert list(classic["trace"][0]) == ["move", "direction", "red", "blue"]


def test_generated_extras_are_saved_and_pass_the_check(tiltfin, tmp_path):
    flags = "--gems 2 --blocks 1 --sand 1 --one-ways 1 --moves 8-12 --seed 1 --seconds 200"
    assert (
        tiltfin("generate", "marble", "--size", "7x7", *flags.split(), "-o", "a.yaml").status == 0
    )
    (level,) = levels.load(tmp_path / "a.yaml").levels
    assert [len(level.board.find(symbols)) for symbols in ("*", "X", "~", "^v<>")] == [2, 1, 1, 1]
    assert tiltfin("check", "a.yaml").status == 0
