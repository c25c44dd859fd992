"""The pack that the random actions start from."""

from dataclasses import replace

import levels
from levels.api.bundled import bundled_packs
from levels.api.writing import encode
from solvers import kinds
from tests.support.designs import PACK, design
from tests.support.kinds import Waiter

_MORE_LEVELS = """\
  - name: Two boxes
    kind: sokoban
    chapter: Boxes
    grid: |
      #######
      #-----#
      #-$$-.#
      #@-#-.#
      #######
  - name: One push
    kind: sokoban
    spare: true
    grid: |
      ######
      #@$.-#
      #----#
      ######
  - name: Past the budget
    kind: sokoban
    intended: RRRRRLLLLLDRRRRRLLLLLDRRRRRLLLLLDRRRRR
    grid: |
      #########
      #-------#
      #@$----.#
      #-$----.#
      #-$----.#
      #-$----.#
      #-------#
      #########
  - name: Idle walls
    kind: marble
    chapter: The rest
    intended: R
    must_use: [sand]
    grid: |
      #######
      #R.~.O#
      #.....#
      #..##B#
      #######
  - name: Of a missing kind
    kind: absent
    grid: |
      ab
      c.
"""


def every_kind(application) -> str:
    """A pack with chapters, a spare, and levels of every kind, a designer's and a missing one too.

    It registers a kind that has a fifth move.
    """
    design(application.kind_files.folder)
    application.kind_files.wait_until_loaded(60)
    kinds.register(Waiter())
    chosen = [level for path in bundled_packs() for level in levels.load(path).levels[:2]]
    for kind, puzzle in kinds.KINDS.items():
        chosen += [levels.Level(kind, kind, board) for board in puzzle.examples[:2]]
    small = [replace(x, notes="") for x in chosen if x.board.height * x.board.width <= 200]
    small[3] = replace(small[3], chapter="Early")
    text = encode(levels.Pack(tuple(small), title="Every kind")).decode()
    return "# A remark.\n" + text + PACK.partition("levels:\n")[2] + _MORE_LEVELS
