"""`convert --problem`, which writes 1.in, 1.out and so on."""

from pathlib import Path

import pytest

import levels
from solvers import Board

ONE_TILT = levels.Level("One", "marble", Board(["#####", "#R.O#", "#B###", "#####"]))
NO_WIN = levels.Level("None", "marble", Board(["#####", "#BRO#", "#####"]))
OPEN = levels.Level("Open", "marble", Board(["R.O", "B.."]))
SEA = levels.Level("Sea", "shark", Board(["91", "01"]))


@pytest.fixture
def export(tiltfin):
    def export(problem, *chosen, flags=()):
        levels.save(levels.Pack(chosen), "pack.yaml")
        return tiltfin("convert", "pack.yaml", "tests", "--problem", problem, *flags)

    return export


def written():
    return {path.name: path.read_bytes() for path in Path("tests").iterdir()}


@pytest.mark.parametrize(
    ("problem", "answers"),
    [("13459", (b"1\n", b"0\n")), ("13460", (b"1\n", b"-1\n")), ("15644", (b"1\nR\n", b"-1\n"))],
)
def test_each_level_but_a_spare_becomes_a_pair_of_files(export, problem, answers):
    spare = levels.Level("Spare", "marble", OPEN.board, spare=True)
    assert export(problem, ONE_TILT, spare, NO_WIN) == (0, "", "")
    assert written() == {
        "1.in": b"4 5\n#####\n#R.O#\n#B###\n#####\n",
        "1.out": answers[0],
        "2.in": b"3 5\n#####\n#BRO#\n#####\n",
        "2.out": answers[1],
    }


def test_a_sea_has_spaces_between_its_cells(export):
    assert export("16236", SEA).status == 0
    assert written() == {"1.in": b"2\n9 1\n0 1\n", "1.out": b"2\n"}


def test_the_answer_goes_by_the_limit_of_the_problem(export):
    rows = ["#####", "#R..#", "###.#", "#B#O#", "#####"]
    export("13460", levels.Level("Two", "marble", Board(rows), move_limit=1))
    assert written()["1.out"] == b"2\n"


def test_every_refused_level_is_named_and_nothing_is_written(export):
    outcome = export("13460", ONE_TILT, OPEN, SEA)
    assert outcome.status == 2
    assert "'Open': it needs a ring of walls" in outcome.err
    assert "'Sea': it is a Baby Shark level" in outcome.err
    assert not Path("tests").exists()


def test_files_are_replaced_only_with_force(export):
    export("13460", ONE_TILT, NO_WIN)
    before = written()
    assert export("13460", NO_WIN).status == 2
    assert written() == before
    outcome = export("13460", NO_WIN, flags=["--force"])
    assert (outcome.status, written()["1.out"]) == (0, b"-1\n")
    assert "stay: 2.in, 2.out" in outcome.err


def test_a_file_that_cannot_be_replaced_is_found_before_any_is_written(export):
    Path("tests/2.out").mkdir(parents=True)
    outcome = export("13460", ONE_TILT, NO_WIN, flags=["--force"])
    assert (outcome.status, outcome.err) == (2, "tests: 2.out cannot be replaced\n")
    assert not Path("tests/1.in").exists()


def test_a_file_in_place_of_the_folder_is_an_error(export):
    Path("tests").write_text("mine")
    outcome = export("13460", ONE_TILT, flags=["--force"])
    assert (outcome.status, outcome.err) == (2, "tests: a part of the path is not a folder\n")
