"""Parses a program's log of meals, and turns it into the moves that eat them."""

import re
from collections import deque

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.base.messages import Message, cell_name
from solvers.base.moves import Direction
from solvers.kinds.shark import rules
from solvers.kinds.shark.rules import SharkState
from solvers.teaching.parser import Span
from solvers.teaching.tutor import CELL_NUMBERINGS, CellNumbering, ParsedRun

_BRACKETED = re.compile(r"[(\[{]\s*(\d{1,9})(?:\s*+(?:,|\]\[)|[^\S ]*+ )\s*+(\d{1,9})\s*[)\]}]")
_LABELLED = re.compile(
    r"\bn?(?:row|r|x|y|i|행)\s*+[=:]?\s*+(\d{1,9})"
    r"\W+n?(?:column|col|c|y|x|j|열)\s*+[=:]?\s*+(\d{1,9})",
    re.IGNORECASE,
)
_LINE_LABEL = re.compile(r"^\s*(?:[^\W\d]+\s*#?|#)?\d+\s*[:.)]")
_NUMBER = re.compile(r"\d{1,9}")


def parse_log(
    board: Board, text: str, numbering: CellNumbering | None, control: Control
) -> ParsedRun | None:
    """The run that eats the logged cells in order, or None if the text holds no cells.

    Without a `numbering`, each way to number cells is tried. The one with the most possible meals
    wins, then one with the row first, and only then the one that follows the greedy rule longest.
    Otherwise, swapping rows and columns would hide the mistake of putting "leftmost" before
    "topmost".
    """
    pairs = _parse_pairs(text)
    if not pairs:
        return None
    ranked = []
    for candidate in (numbering,) if numbering else CELL_NUMBERINGS:
        cells = [(candidate.cell(*pair), span) for pair, span in pairs]
        possible, greedy_meals, run = _replay(board, cells, control)
        rank = possible, not candidate.column_first, greedy_meals
        ranked.append((rank, run._replace(numbering=candidate)))
    return max(ranked, key=lambda reading: reading[0])[1]


def must_cross_start(board: Board, state: SharkState, target: Cell) -> bool:
    """Whether every shortest swim to a fish passes the cell where the shark began."""
    detour = _swim_to(board, state, target, avoiding=rules.start(board).cell)
    return detour is None or len(detour) > len(_swim_to(board, state, target) or "")


def _parse_pairs(text: str) -> list[tuple[Cell, Span]]:
    """The pairs of numbers in a log, each with its span in the text.

    They may be in brackets, or have labels such as `row=2 col=3`, or be bare numbers.
    """
    for pattern in (_BRACKETED, _LABELLED):
        if found := list(pattern.finditer(text)):
            return [((int(pair[1]), int(pair[2])), pair.span()) for pair in found]
    rows = []
    for line in re.finditer(r"[^\r\n]+", text):
        label = _LINE_LABEL.match(line[0])
        numbers = list(
            _NUMBER.finditer(text, line.start() + (label.end() if label else 0), line.end())
        )
        if len(numbers) > 1:  # a line with one number is a count or the final answer
            rows.append(numbers)
    if len(rows) == 1:
        rows = [list(pair) for pair in zip(rows[0][::2], rows[0][1::2], strict=False)]
    return [((int(a[0]), int(b[0])), (a.start(), b.end())) for a, b, *_ in rows]


def _replay(
    board: Board, cells: list[tuple[Cell, Span]], control: Control
) -> tuple[int, int, ParsedRun]:
    """Eat `cells` in order, up to the first that is impossible.

    Returns how many were possible, how many of the first meals follow the greedy rule, and the run.
    """
    state, greedy_meals = rules.start(board), 0
    swims: list[str] = []
    spans: list[Span] = []
    error = note = None
    if begins_with_start := cells[0][0] == state.cell:
        note = Message("The first cell is the shark's start, so it is not taken for a meal.")
    for cell, span in cells[begins_with_start:]:
        control.check()
        error = _why_inedible(board, state, cell)
        swim = None if error else _swim_to(board, state, cell)
        if swim is None:
            error = error or Message(
                "Bigger fish, or other meals, bar the way to the fish at {place}.",
                place=cell_name(cell),
            )
            spans.append(span)
            break
        if greedy_meals == len(swims) and cell == min(rules.nearest_edible(board, state)):
            greedy_meals += 1
        swims.append(swim)
        spans += [span] * len(swim)
        state = rules.eat(board, state, cell)
    run = ParsedRun("".join(swims), error, spans=tuple(spans), note=note)
    return begins_with_start + len(swims), greedy_meals, run


def _why_inedible(board: Board, state: SharkState, cell: Cell) -> Message | None:
    if cell not in board:
        return Message("The next meal, at {place}, is off the board.", place=cell_name(cell))
    if board[cell] == rules.SHARK:
        return Message(
            "The cell at {place} is the shark's start. The 9 there is no fish: the cell is water.",
            place=cell_name(cell),
        )
    fish = rules.fish_at(board, state, cell)
    if not fish:
        return Message("There is no fish left at {place}.", place=cell_name(cell))
    if fish >= state.size:
        return Message(
            "The fish at {place} has size {fish}, too big for a shark of size {size} to eat.",
            place=cell_name(cell),
            fish=fish,
            size=state.size,
        )
    return None


def _swim_to(
    board: Board, state: SharkState, target: Cell, avoiding: Cell | None = None
) -> str | None:
    """The first shortest list of moves to `target` that eats nothing on the way, if any."""
    swims, queue = {state.cell: ""}, deque([state.cell])
    while queue:
        cell = queue.popleft()
        for move in Direction:
            to = move.next_to(cell)
            if to == target:
                return swims[cell] + move
            if (
                to in board
                and to not in swims
                and to != avoiding
                and rules.fish_at(board, state, to) in (0, state.size)
            ):
                swims[to] = swims[cell] + move
                queue.append(to)
    return None
