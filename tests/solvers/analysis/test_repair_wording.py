from dataclasses import replace

from solvers import Board, Control, api
from solvers.base.messages import Message
from solvers.kinds.marble.kind import Marble
from solvers.puzzle.insight import InsightInput


class Orchard(Marble):
    tiles = tuple(
        replace(tile, name=Message.verbatim("Oak")) if tile.wall else tile for tile in Marble.tiles
    )


def test_a_repair_gives_its_tile_the_right_article(register):
    register(Orchard())
    level = InsightInput(Board(["R...", "....", ".O..", "...."]))
    report = api.insight("orchard", "reach", level, Control())
    assert str(report.edits[0].title).startswith("Put an oak at")
    assert "An oak here makes the level solvable" in [str(each.meaning) for each in report.legend]
