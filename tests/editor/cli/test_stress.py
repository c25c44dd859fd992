"""`tiltfin stress`, with real programs."""

import re
import sys

import pytest

import levels
from solvers.stress import explainer, tester
from tests.support.programs import PRINT, RIGHT, Sample, needs
from tests.support.programs.known import known

ELEVEN = known("13460", "marble.py", "eleven tilts")
AT_LENGTH = "--seconds", 200, "--seed", 1, "--json"
pytestmark = pytest.mark.usefixtures("few_boards")


@pytest.fixture
def stress(tiltfin, tmp_path):
    def stress(sample, *options):
        (tmp_path / sample.file).write_text(sample.text, encoding="utf-8")
        return tiltfin("stress", sample.problem, sample.file, *options)

    return stress


@pytest.mark.parametrize(
    "sample",
    [
        ELEVEN,
        known("16236", "shark.py", "first found"),
        pytest.param(known("13460", "marble.cpp", "red alone"), marks=needs("g++")),
    ],
    ids=lambda sample: sample.name,
)
def test_a_wrong_program_gets_a_small_board_and_its_mistake(
    stress, tiltfin, tmp_path, sample, monkeypatch
):
    monkeypatch.setattr(explainer, "_SHRINKING_SECONDS", 8)
    outcome = stress(sample, *AT_LENGTH, "-o", "bad.txt")
    found = outcome.json
    assert (outcome.status, found["verdict"]) == (1, "wrong")
    assert found["mistake"]["code"] == sample.mistake
    assert (tmp_path / "bad.txt").read_bytes().decode() == found["input"]
    assert tiltfin("judge", sample.problem, stdin=found["input"]).out == found["expected"]
    assert found["got"] != found["expected"]
    assert len(found["input"]) < 90


def test_the_board_as_a_pack_passes_its_check(stress, tiltfin, tmp_path):
    outcome = stress(ELEVEN, *AT_LENGTH[:-1], "-o", "bad.yaml")
    assert "Expected: -1\nGot:      11\n" in outcome.out
    assert "An 11th tilt is allowed" in outcome.out
    assert tiltfin("check", "bad.yaml").status == 0
    assert "Your program: 11" in levels.load(tmp_path / "bad.yaml").levels[0].notes


def test_a_right_program_passes_whichever_shortest_moves_it_prints(stress):
    outcome = stress(next(each for each in RIGHT if each.problem == "15644"), "--seconds", 1)
    assert (outcome.status, outcome.err) == (0, "")
    assert "No failure in" in outcome.out
    assert "no proof" in outcome.out


def test_prompts_are_passed_over_with_a_warning(stress):
    chatty = Sample("", "16236", "shark.py", ("input()", "input('N 1? ')"))
    outcome = stress(chatty, "--seconds", 0.5, "--json")
    assert outcome.json["verdict"] == "passed"
    assert outcome.json["boards"] > 0
    assert [outcome.json[key] for key in ("input", "expected", "got", "mistake")] == [None] * 4
    assert "the judge will not" in outcome.err


def test_a_crash_shows_the_programs_own_error_and_no_mistake(stress):
    crashing = Sample("", "13460", "marble.py", (PRINT, f"assert n + m < 9, 'too large'; {PRINT}"))
    found = stress(crashing, *AT_LENGTH).json
    assert (found["verdict"], found["mistake"]) == ("crashed", None)
    assert "AssertionError: too large" in found["errors"]


def test_with_no_cause_the_lines_to_print_are_given(stress):
    outcome = stress(
        Sample("", "16236", "shark.py", ("print(seconds", "print(seconds % 7")), "--seed", 1
    )
    assert "The cause was not found." in outcome.out
    assert '    print(f"({row}, {col})")\n' in outcome.out
    assert "Compare My Run" in outcome.out


def test_a_retest_and_a_pass_on_too_few_boards_are_told_of(stress, tmp_path):
    (tmp_path / "bad.txt").write_text("2\n9 1\n0 1\n")
    outcome = stress(Sample("", "16236", "shark.py"), "--retest", "bad.txt", "--seconds", 0.01)
    assert "The earlier counterexample now passes." in outcome.out
    assert "too few for a pass, so the test went on" in outcome.out
    assert int(re.search(r"No failure in (\d+)", outcome.out)[1]) >= tester.MIN_BOARDS
    assert "no board of problem 13460" in stress(ELEVEN, "--retest", "bad.txt").err


def test_a_program_that_hangs(tiltfin, monkeypatch):
    monkeypatch.setattr("solvers.stress.explainer._DIAGNOSIS_SECONDS", 0)
    monkeypatch.setattr("solvers.runtime.foreign.process._IDLE_ALLOWANCE", 0.01)
    monkeypatch.setattr("solvers.runtime.foreign.process._BUSY_ALLOWANCE", 0)
    command = f'"{sys.executable}" -c "import time; time.sleep(200)"'
    outcome = tiltfin("stress", "16236", "--run", command, "--json")
    assert (outcome.status, outcome.json["verdict"], outcome.json["boards"]) == (1, "timed_out", 1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["-"], "SyntaxError"),
        (["missing.py"], "cannot be read"),
        (["--run", "no-such-program-anywhere"], "cannot be started"),
        (["--run", "'open"], "quotation mark"),
    ],
)
def test_what_cannot_be_built_or_started_exits_2(tiltfin, words, cause):
    outcome = tiltfin("stress", "13460", *words, stdin="print(")
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err
