"""The bundled packs hold what their titles and notes say."""

import itertools

import pytest

import levels
from editor.cli import main
from levels.api.bundled import bundled_packs
from solvers import Control, api
from solvers.puzzle.symmetry import canonical_form
from tests.levels.packs.faulty_sharks import TRAPS, SharkReferenceSolver, TriesEveryOrder
from tests.levels.packs.lessons import LESSONS, Play
from tests.support import brute

PACKS = [levels.load(path).levels for path in bundled_packs()]
FIRST_STEPS, FULL_HOUSE, SHARK_TRAPS, LONGEST, NEW_TILES, HUNTS, WAREHOUSE = PACKS


def by_name(level):
    return level.name


def test_they_pass_the_check(capsys):
    assert main(["check", *map(str, bundled_packs())]) == 0
    count = sum(map(len, PACKS))
    assert capsys.readouterr().out == f"{count} of {count} levels passed\n"


def test_every_level_has_a_name_and_a_board_of_its_own():
    every = [level for pack in PACKS for level in pack]
    assert len({level.name for level in every}) == len(every)
    assert len({canonical_form(level.puzzle, level.board) for level in every}) == len(every)


@pytest.mark.parametrize("pack", [SHARK_TRAPS, LONGEST, HUNTS])
def test_the_levels_of_a_kind_never_get_shorter(pack):
    for _, group in itertools.groupby(pack, lambda level: level.kind):
        lengths = [level.expect for level in group]
        assert lengths == sorted(lengths)


def assessed(pack):
    return api.metrics_for_all([(level.kind, level.board) for level in pack], Control())


@pytest.mark.parametrize("pack", [FIRST_STEPS, FULL_HOUSE, LONGEST[:6], NEW_TILES, WAREHOUSE])
def test_levels_get_no_easier_but_for_those_with_an_intro(pack):
    before = 0
    for level, found in zip(pack, assessed(pack), strict=True):
        assert level.intro or found.difficulty >= before, level.name
        before = 0 if level.intro else found.difficulty


def test_no_level_of_the_new_tiles_has_a_needless_piece():
    assert {found.needless for found in assessed(NEW_TILES)} == {()}


def test_the_first_three_packs_have_twenty_levels():
    assert [len(pack) for pack in PACKS[:3]] == [20, 20, 20]


@pytest.mark.parametrize("level", FIRST_STEPS, ids=by_name)
def test_a_first_step_cannot_be_solved_as_quickly_without_its_idea(level):
    play = Play(level.board)
    assert (level.move_limit, level.puzzle.judge.objections(level.board)) == (10, ())
    assert brute.shortest_solutions(level.board.rows) == [play.moves]
    assert LESSONS[level.name](play)
    assert level.notes


@pytest.mark.parametrize("name", LESSONS)
def test_no_idea_is_true_of_most_first_steps(name):
    assert sum(LESSONS[name](Play(level.board)) for level in FIRST_STEPS) <= 10


@pytest.mark.parametrize("level", FULL_HOUSE, ids=by_name)
def test_a_full_house_has_several_marbles_and_one_shortest_solution(level):
    assert max(len(level.board.find(colour)) for colour in "RB") > 1
    assert len(api.insight("marble", "positions", level.insight_input, Control()).runs) == 1


@pytest.mark.parametrize("level", SHARK_TRAPS, ids=by_name)
def test_a_trap_catches_its_careless_program(level):
    careless = TRAPS[level.name]
    wrong = careless(level.board).answer()
    assert SharkReferenceSolver(level.board).answer() == level.expect != wrong
    assert ("all 24 orders" if careless is TriesEveryOrder else f"answers {wrong}.") in level.notes
    assert level.puzzle.judge.objections(level.board) == ()


def test_the_longest_levels_cover_every_size_of_both_kinds():
    sizes = [(level.kind, level.board.height, level.board.width) for level in LONGEST]
    assert sizes == [(kind, n, n) for kind in ("marble", "shark") for n in range(5, 11)]


@pytest.mark.parametrize("level", HUNTS, ids=by_name)
def test_a_hunt_is_proved_at_a_glance_and_beats_the_rule(level):
    fastest = api.solve(level.kind, level.board, control=Control(max_positions=2000))
    assert fastest.proved_length == level.expect <= api.solve("shark", level.board).length - 2
    assert level.notes and (level.intro or level is not HUNTS[0])
