"""Kinds as a designer writes them: the starter, and the starter with one thing changed."""

from pathlib import Path

from editor.storage.starter import template
from solvers import Board
from solvers.kit import kind_loader

EXAMPLES = Path(__file__).parents[1] / "fixtures" / "kinds"
VAULT = Board(["#########", "#k..##..#", "#.#.#.#M#", "#..@D.###", "#.#.#..E#", "#########"])
"""Of the dungeon. On the second move up, the ogre goes up and then left."""
SPRING = Board(["s22", "..."])
"""Of merge."""
AMBUSH = Board(["####.L", ".W..#o", "...#..", "o#...#", ".##F..", "###..."])
"""Of the wolf. The lamb must wait twice, as in `AMBUSH_MOVES`."""
AMBUSH_MOVES = "ADDUADLDDL"
STEP = "        player, stars = state\n        to = direction.next_to(player)\n"
PACK = """\
format: 1
levels:
  - name: Slide
    kind: stars
    grid: |
      #######
      #P~~.*#
      #.O...#
      #######
  - name: Corner
    kind: stars
    grid: |
      ####
      #P.#
      #O*#
      ####
"""


def design(folder, *changes, name="stars"):
    """Writes the starter, with each old text replaced by the new one that follows it."""
    text = template()
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert text.count(old) == 1
        text = text.replace(old, new)
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / f"{name}.py"
    file.write_text(text, encoding="utf-8")
    return file


def example(name):
    return kind_loader.load_in_process(kind_loader.read_source(EXAMPLES / f"{name}.py"))


def with_members(*lines):
    """The change that adds these lines to the starter's class."""
    title = '    title = "My Game"\n'
    return title, title + "".join(f"    {line}\n" for line in lines)


def in_step(*lines):
    """The change that puts these lines at the start of `step`."""
    return STEP, STEP + "".join(f"        {line}\n" for line in lines)


def line_of(file, words):
    lines = file.read_text(encoding="utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if words in line)
