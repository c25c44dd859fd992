"""Sokoban's answers on public levels, and its generator."""

import pytest

import levels
from editor.cli import main
from solvers import solve
from tests.benchmarks.microban import CASES, is_right, microban


@pytest.mark.skipif(not CASES.is_dir(), reason="../shared is absent")
def test_the_first_microban_levels_take_their_known_fewest_moves():
    known = [(level, fewest) for _, level, fewest in microban()[:32] if fewest]
    assert len(known) == 30
    assert [
        level.name for level, n in known if not is_right(level, solve("sokoban", level.board), n)
    ] == []


def test_generated_levels_have_the_boxes_and_the_length_asked_for(tmp_path):
    order = "generate sokoban --size 6x7 --moves 10-20 --box-count 2 --count 2 --seed 1"
    assert main([*order.split(), "--seconds", "120", "-o", str(tmp_path / "new.yaml")]) == 0
    made = levels.load(tmp_path / "new.yaml").levels
    assert [len(level.board.find("$*")) for level in made] == [2, 2]
    assert all(10 <= solve("sokoban", each.board).length == each.expect <= 20 for each in made)
