"""Every problem's exam: its boards, its right answers, its mistakes and its cuts."""

from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest

import solvers
from solvers import Control
from solvers.kinds import judge_problems
from solvers.kinds.marble.stress.faulty_solvers import MarbleReferenceSolver as Search
from solvers.kinds.shark.stress.faulty_solvers import SharkReferenceSolver as Hunt
from solvers.stress.candidates import MistakeCandidates

problems = pytest.mark.parametrize("problem", list(judge_problems()))


@cache
def exam_of(problem):
    puzzle, judge = judge_problems()[problem]
    return puzzle.judge.stress_suite(judge)


@cache
def boards_of(problem):
    return list(islice(exam_of(problem).boards(Random(1)), 150))


@problems
def test_the_judge_would_accept_every_board_and_the_solver_agrees(problem):
    (puzzle, judge), exam = judge_problems()[problem], exam_of(problem)
    for board in boards_of(problem):
        assert not puzzle.judge.objections(board)
        text = puzzle.judge.input_text(board)
        assert text.endswith("\n")
        assert " \n" not in text
        result = solvers.solve(puzzle.kind, board, judge.move_limit)
        assert exam.reference.output(board) == judge.format_answer(result)


@problems
def test_a_seed_gives_the_same_boards(problem):
    assert list(islice(exam_of(problem).boards(Random(1)), 20)) == boards_of(problem)[:20]


def test_answers_of_10_and_11_end_in_every_direction():
    runs = [exam_of("13460").solve(board).moves or "" for board in boards_of("13460")]
    ends = Counter((len(run), run[-1:]) for run in runs)
    assert min(ends[length, move] for length in (10, 11) for move in "UDLR") >= 4
    sizes = {(board.height, board.width) for board in boards_of("13460")}
    assert (10, 10) in sizes
    assert any(3 in size for size in sizes)


def test_seas_reach_the_extremes():
    answers = [int(exam_of("16236").reference.output(board)) for board in boards_of("16236")]
    assert min(answers) == 0
    assert max(answers) > 1000
    assert {2, 20} <= {board.height for board in boards_of("16236")}


@pytest.mark.parametrize(
    ("problem", "mistake"),
    [
        pytest.param(problem, mistake, id=f"{problem}-{mistake.code}")
        for problem in ("15644", "16236")
        for mistake in exam_of(problem).mistakes
    ],
)
def test_each_mistake_is_caught_told_from_the_others_and_marked(problem, mistake):
    exam, variant = exam_of(problem), mistake.programs[-1]
    suspects, failed = MistakeCandidates(exam, Control()), []
    for board in boards_of(problem):
        answer = variant.output(board)
        if is_wrong := not exam.reference.could_output(board, answer):
            failed.append(board)
        suspects.record(board, answer, is_wrong)
        if suspects.identify():
            break
    assert suspects.identify()[0].code == mistake.code
    for board in failed[:4]:
        run, position, report = exam.evidence(board, variant)
        assert 0 <= position <= len(run)
        assert report.summary
        assert report.marks
        assert all(mark.cell in board for mark in report.marks)


def test_a_mistake_that_explains_all_answers_but_one_is_not_named():
    exam = exam_of("13460")
    (eleven,) = next(each for each in exam.mistakes if each.code == "limit_11").programs
    suspects, (odd, *boards) = MistakeCandidates(exam, Control()), boards_of("13460")[:40]
    for board in boards:
        answer = eleven.output(board)
        suspects.record(board, answer, answer != exam.reference.output(board))
    assert suspects.identify()[0].code == "limit_11"
    suspects.record(odd, "77", True)
    assert suspects.identify() is None


@pytest.mark.parametrize("problem", ["13460", "16236"])
def test_cuts_are_valid_and_smaller(problem):
    puzzle, exam = judge_problems()[problem][0], exam_of(problem)
    cuts = [(board, cut) for board in boards_of(problem)[:12] for cut in exam.shrink(board)]
    assert len(cuts) > 100
    for board, cut in cuts:
        assert not puzzle.judge.objections(cut)
        assert exam.size(cut) < exam.size(board)


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [("2\nRD", True), ("2\nDR", True), ("2\nRU", False), ("3\nLRD", False), ("2", False)],
)
def test_any_shortest_list_of_moves_passes(answer, is_right):
    board = solvers.Board(["######", "#R.#B#", "#.O###", "######"])
    assert exam_of("15644").reference.could_output(board, answer) is is_right


@pytest.mark.parametrize(
    ("problem", "output", "read"),
    [
        ("13460", "5 \n\n", ("5", False)),
        ("13460", "N M? -1\n", ("-1", True)),
        ("13460", "1 2\n3 4\n7", ("7", True)),
        ("13460", "", ("", False)),
        ("16236", "14.0", ("14.0", False)),
        ("15644", "debug 9\n2\nRD\n", ("2\nRD", True)),
    ],
)
def test_the_answer_is_the_end_of_the_output(problem, output, read):
    assert exam_of(problem).read_answer(output) == read


@pytest.mark.parametrize(
    "choose",
    [
        lambda prey: min(prey, key=lambda cell: cell[0] * 10 + cell[1]),
        lambda prey: min(prey, key=lambda cell: cell[0] * 16 + cell[1]),
        lambda prey: min(prey[:4]),
    ],
    ids=["rows of 10", "rows of 16", "room for four"],
)
def test_a_tie_break_that_fails_only_far_apart_or_in_a_crowd_is_caught_early(choose):
    class Shark(Hunt):
        def choose(self, prey):
            return choose(prey)

    assert any(Shark(sea).answer() != Hunt(sea).answer() for sea in boards_of("16236")[:20])


@pytest.mark.parametrize("order", ["badc", "acbd", "abdc", "bacd", "cdab"])
def test_a_start_that_is_marked_with_its_indices_mixed_up_is_caught(order):
    def is_caught(board):
        start = dict(zip("abcd", board.find("R")[0] + board.find("B")[0], strict=True))
        marked = tuple(start[letter] for letter in order)

        class Marks(Search):
            def visit(self, pair):
                return divmod(pair[0], board.width) + divmod(pair[1], board.width) != marked

        return len(Marks(board).search() or "") != len(Search(board).search() or "")

    assert any(map(is_caught, boards_of("13460")[:100]))


def test_a_key_with_too_few_bits_for_blue_is_caught():
    class Packs(Search):
        def visit(self, pair):
            is_new = (key := pair[0] * 64 + pair[1]) not in self.visited
            self.visited.add(key)
            return is_new

    lengths = ([len(s(b).search() or "") for s in (Packs, Search)] for b in boards_of("13460")[:60])
    assert any(theirs != right for theirs, right in lengths)


def test_one_of_the_first_boards_is_won_only_after_many_positions():
    searches = [Search(board) for board in boards_of("13460")[:30]]
    assert max(len(each.paths) for each in searches if 0 < len(each.search() or "") <= 10) > 120
