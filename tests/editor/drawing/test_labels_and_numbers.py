"""The path's numbers keep clear of the labels that What Matters puts on tiles."""

import levels
import solvers
from editor.drawing.curves import middle_of
from editor.drawing.path_layout import lay_out_path
from levels.api.bundled import bundled_packs
from solvers import api
from solvers.base.control import Control


def test_no_number_is_in_the_corner_of_a_gem_or_a_marble(qapp):
    for level in levels.load(bundled_packs()[4]).levels:
        trace = api.trace(level.kind, level.board, solvers.solve(level.kind, level.board).moves)
        corners = [middle_of(cell) + 0.25 - 0.3j for cell in level.board.find("*RB")]
        for number in lay_out_path(trace, Control()).leading.whole().numbers:
            assert min(abs(number.middle - corner) for corner in corners) > number.radius
