"""Real programs get a fair verdict, and a cause."""

import json
from itertools import islice
from random import Random

import pytest

from solvers import Control, api
from solvers.base.messages import Message
from solvers.kinds import judge_problems
from solvers.runtime.foreign import process
from solvers.runtime.foreign.program_spec import read_program
from solvers.runtime.foreign.source import Language, SourceCode
from solvers.stress.candidates import MistakeCandidates
from tests.support.programs import PRINT, YES_OR_NO, Sample, needs
from tests.support.systems import counts_cpu_time

START, END = "n = int(input())", "print(seconds)"
MAIN = "int main() {"
pytestmark = pytest.mark.usefixtures("few_boards")


def stress(problem, source):
    return api.stress(judge_problems()[problem][0].kind, problem, source, 0.1, 1, Control())


def shark(*edits, language="py"):
    return Sample("", "16236", f"shark.{language}", edits).source


def before(code):
    return START, f"import os, sys\n{code}\n{START}"


def cause(result):
    return result.failure and result.failure.diagnosis and result.failure.diagnosis.code


@pytest.mark.parametrize(
    ("code", "file"),
    [
        ("open('debug.txt', 'x').write('log')", None),
        ("if os.path.exists('input.txt'): sys.stdin = open('input.txt')", None),
        ("open('log.txt', 'w'); sys.stdin = open('../data/16236.txt')", "../data/16236.txt"),
        ("sys.stdin = open(os.path.dirname(__file__) + '/in' + 'put')", "input"),
    ],
)
def test_the_board_is_put_only_where_the_program_needs_it(code, file):
    result = stress("16236", shark(*before(code)))
    assert result.verdict == "passed"
    assert [dict(note.arguments)["file"] for note in result.notes] == ([file] if file else [])


@needs("g++")
def test_cpp_that_opens_its_input_in_silence_passes_with_an_idle_warning():
    idle = "int sign(int n) { if (n) return 1; }\n" + MAIN + 'freopen("a.in", "r", stdin);'
    result = stress("16236", shark(MAIN, idle, language="cpp"))
    assert result.verdict == "passed"
    assert "reads a.in" in str(result.notes[0])


@pytest.mark.parametrize(
    ("edits", "code"),
    [
        (before("sys.stdin = open('C:/Users/me/input.txt')"), "missing_input_file"),
        (before("sys.stdout = open('result.txt', 'w')"), "output_to_file"),
        (before("import numpy"), "missing_module"),
        (before("cases = int(input())"), "count_of_cases"),
        ((END, "print('begun', file=open('debug.txt', 'w'))"), "no_output"),
        ((END, f"if size == 2: print(0, end=' ')\n{END}"), "two_answers"),
        ((END, "print(seconds or None)"), "missing_return"),
        ((END, "print(seconds, 'seconds')"), "not_an_answer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_plain_cause_is_named(edits, code):
    result = stress("16236", shark(*edits))
    assert cause(result) == code
    assert not result.failure.is_about_the_board


@needs("g++")
@pytest.mark.parametrize(
    ("start", "code"),
    [
        (f"int greet() {{ fflush(stdout); }}\n{MAIN} greet();", "missing_return"),
        (MAIN + 'freopen("/no/such/input.txt", "r", stdin);', "missing_input_file"),
    ],
    ids=["return", "file"],
)
def test_a_plain_cause_in_cpp(start, code):
    result = stress("16236", shark(MAIN, start, language="cpp"))
    assert cause(result) == code
    assert "index" not in str(result.failure.headline)


@needs("g++")
@pytest.mark.parametrize(
    ("call", "code"), [('printf("%d", -solve());', "missing_return"), ('solve(); puts("7");', None)]
)
def test_a_missing_return_in_c_is_the_cause_only_if_the_value_is_used(call, code):
    unused = '// freopen("/home/me/input.txt", "r", stdin);'
    text = f"#include <stdio.h>\nint n;\nint solve() {{ n++; }}\n{unused}\n{MAIN} {call} }}"
    assert cause(stress("16236", SourceCode(text, Language.C))) == code


@pytest.mark.parametrize(
    ("problem", "edits", "meant"),
    [("16236", (), "13460"), ("13459", (), "13460"), ("13460", YES_OR_NO, "13459")],
)
def test_code_for_another_problem(problem, edits, meant):
    result = stress(problem, Sample("", problem, "marble.py", edits).source)
    assert result.failure.diagnosis.other_problem == meant


def test_a_crash_with_no_cause_is_told_its_line():
    result = stress("16236", shark(START, f"{START}\nsea = [][n]"))
    assert "points to line 2 " in str(result.failure.next_step.advice)


def test_an_answer_above_the_limit():
    edits = PRINT, "print(len(moves) if moves else 77)"
    assert cause(stress("13460", Sample("", "", "marble.py", edits).source)) == "answer_above_limit"


@counts_cpu_time
@pytest.mark.parametrize(
    ("until", "edits", "verdict", "code"),
    [
        (0.7, (), "timed_out", "too_slow"),
        (0.7, (END, "print(seconds + (n == 2))"), "wrong", None),
        (99, (), "timed_out", "unfinished"),
        (99, ("min(prey)", "prey[0]"), "wrong", "ties_by_search_order"),
    ],
)
def test_a_slow_board_is_called_right_only_once_answered(monkeypatch, until, edits, verdict, code):
    monkeypatch.setitem(process._JUDGE_SECONDS, Language.PYTHON, 0.3)
    monkeypatch.setattr(process, "_CPU_POLL_SECONDS", 0.02)
    wait = f"import time\nwhile n == 2 and time.process_time() < {until}: pass"
    result = stress("16236", shark(END, f"{wait}\n{END}", *edits))
    assert (result.verdict, cause(result)) == (verdict, code)
    assert ("Right, but too slow" in str(result.failure.headline)) == (code == "too_slow")


def test_a_run_without_an_answer_rules_nothing_out():
    puzzle, problem = judge_problems()["16236"]
    suite = puzzle.judge.stress_suite(problem)
    candidates = MistakeCandidates(suite, Control())
    for board in islice(suite.boards(Random(1)), 10):
        candidates.record(board, None, True)
    assert len(candidates) == len(suite.mistakes)
    assert candidates.identify() is None


@pytest.mark.parametrize("name", ["right-with-a-log.py", "never-called.py", "count-first.py"])
def test_the_shared_programs(shared, name):
    expected = json.loads((shared / "programs" / "expected.json").read_bytes())[name]
    result = stress(str(expected["problem"]), read_program(shared / "programs" / name))
    assert (result.verdict == "passed", bool(cause(result))) == (
        expected["passes"],
        "cause" in expected,
    )


def test_korean_ordinals():
    words = [str(Message("{n:번째}", n=n)) for n in (1, 3, 11)]
    assert words == ["첫 번째", "세 번째", "11번째"]
