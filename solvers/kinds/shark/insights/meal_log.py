"""A program's log of meals, read and turned into the swim that makes them."""

import re
from collections import deque

from solvers.base.board import Board, Cell, Direction
from solvers.base.control import Control
from solvers.base.messages import Message, place
from solvers.kinds.shark import rules
from solvers.kinds.shark.rules import Hunter
from solvers.teaching.tutor import COUNTINGS, Counting, Run

_BRACKETED = re.compile(r"[(\[{]\s*(\d{1,9})\s*(?:[, ]|\]\[)\s*(\d{1,9})\s*[)\]}]")
_LABELLED = re.compile(
    r"\bn?(?:row|r|x|y|i|행)\s*[=:]?\s*(\d{1,9})\W+n?(?:column|col|c|y|x|j|열)\s*[=:]?\s*(\d{1,9})",
    re.IGNORECASE,
)
_LINE_LABEL = re.compile(r"^\s*(?:[^\W\d]+\s*#?|#)?\d+\s*[:.)]")
_NUMBER = re.compile(r"\d{1,9}")


def read_log(board: Board, text: str, counting: Counting | None, control: Control) -> Run | None:
    """The swim that eats the logged cells in turn. None if the text holds no cells.

    A log does not say how it counts. The reading that is possible for longest wins, then one with
    the row first, and only then the one that follows the rule longest: swapping rows and columns
    to suit the rule would hide the very mistake of putting "leftmost" before "topmost".
    """
    pairs = _pairs(text)
    if not pairs:
        return None
    ranked = []
    for each in (counting,) if counting else COUNTINGS:
        ordered = [(b, a) for a, b in pairs] if each.column_first else pairs
        cells = [(row - each.base, column - each.base) for row, column in ordered]
        possible, lawful, run = _hunt(board, cells, control)
        ranked.append(((possible, not each.column_first, lawful), run._replace(counting=each)))
    return max(ranked, key=lambda reading: reading[0])[1]


def _pairs(text: str) -> list[Cell]:
    for pattern in (_BRACKETED, _LABELLED):
        if found := pattern.findall(text):
            return [(int(row), int(column)) for row, column in found]
    lines = [_NUMBER.findall(_LINE_LABEL.sub("", line)) for line in text.splitlines()]
    # A line with one number is a count or the final answer.
    rows = [[int(number) for number in line] for line in lines if len(line) > 1]
    if len(rows) == 1:
        return list(zip(rows[0][::2], rows[0][1::2], strict=False))
    return [(row[0], row[1]) for row in rows]


def _hunt(board: Board, cells: list[Cell], control: Control) -> tuple[int, int, Run]:
    """How many of the first meals are possible, how many follow the rule, and their swim."""
    state, lawful = rules.start(board), 0
    swims: list[str] = []
    for cell in cells:
        control.check()
        fault = _inedible(board, state, cell)
        swim = None if fault else _swim_to(board, state, cell)
        if swim is None:
            fault = fault or Message(
                "Bigger fish, or other meals, bar the way to the fish at {place}.",
                place=place(cell),
            )
            return len(swims), lawful, Run("".join(swims), fault)
        if lawful == len(swims) and cell == min(rules.nearest_prey(board, state)):
            lawful += 1
        swims.append(swim)
        state = rules.eat(board, state, cell)
    return len(swims), lawful, Run("".join(swims))


def _inedible(board: Board, state: Hunter, cell: Cell) -> Message | None:
    if cell not in board:
        return Message("The next meal, at {place}, is off the board.", place=place(cell))
    fish = rules.fish_at(board, state, cell)
    if not fish:
        return Message("There is no fish left at {place}.", place=place(cell))
    if fish >= state.size:
        return Message(
            "The fish at {place} has size {fish}, too big for a shark of size {size} to eat.",
            place=place(cell),
            fish=fish,
            size=state.size,
        )
    return None


def _swim_to(board: Board, state: Hunter, goal: Cell) -> str | None:
    """The first shortest swim that eats nothing on the way."""
    swims, queue = {state.cell: ""}, deque([state.cell])
    while queue:
        cell = queue.popleft()
        for move in Direction:
            to = move.next_to(cell)
            if to == goal:
                return swims[cell] + move
            if (
                to in board
                and to not in swims
                and rules.fish_at(board, state, to) in (0, state.size)
            ):
                swims[to] = swims[cell] + move
                queue.append(to)
    return None
