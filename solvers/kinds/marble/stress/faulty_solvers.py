"""A simple Marble Escape solver, as a student would write it, and a subclass for each usual bug.

A board has a ring of walls, one red, one blue and one hole. A cell is its index in reading order.
"""

from collections.abc import Hashable
from typing import Literal

from solvers.base.board import Board
from solvers.base.moves import DIRECTION_LETTERS
from solvers.kinds.marble.rules import BLUE, HOLE, RED, WALL

MarblePair = tuple[int, int]
"""The cells of red and blue."""
WIN: Literal["win"] = "win"
TiltOutcome = MarblePair | Literal["win"] | None
"""The result of a tilt. None if it loses, or the solver skips it."""


class MarbleReferenceSolver:
    """A correct breadth-first search of a board, with no move limit. It tries tilts in `order`."""

    def __init__(self, board: Board, order: str = DIRECTION_LETTERS) -> None:
        self.cells, self.order = "".join(board.rows), order
        self.start = self.cells.index(RED), self.cells.index(BLUE)
        self.hole = self.cells.index(HOLE)
        self.offsets = {"U": -board.width, "D": board.width, "L": -1, "R": 1}
        self.paths: dict[MarblePair, str] = {self.start: ""}
        """The moves to each position that the search has reached."""
        self.visited: set[Hashable] = set()
        """The keys of the visited table that a faulty subclass keeps."""
        self.tried: dict[tuple[MarblePair, str], TiltOutcome] = {}
        """What the search made of each tilt that it tried from a position."""

    def search(self) -> str | None:
        """Return the winning moves, or None if there are none. Call it only once."""
        queue = [self.start]
        self.visit(self.start)
        for pair in queue:
            for move in self.moves_from(pair):
                after = self.tried[pair, move] = self.outcome(pair, move)
                if after == WIN:
                    return self.paths[pair] + move
                if after and after not in self.paths and self.visit(after):
                    self.paths[after] = self.paths[pair] + move
                    queue.append(after)
        return None

    def wins_with(self, moves: str) -> bool:
        current: TiltOutcome = self.start
        for move in moves:
            if not isinstance(current, tuple) or move not in self.offsets:
                return False
            current = self.outcome(current, move)
        return current == WIN

    def moves_from(self, pair: MarblePair) -> str:
        """The tilts to try from a position. It is called once, as the position is expanded."""
        return self.order

    def visit(self, pair: MarblePair) -> bool:
        """Mark a new position as visited. False if the solver mistakes it for an old one."""
        return True

    def outcome(self, pair: MarblePair, move: str) -> TiltOutcome:
        red, blue = self.tilt(pair, self.offsets[move])
        if blue == self.hole:
            return None
        return WIN if red == self.hole else (red, blue)

    def tilt(self, pair: MarblePair, offset: int) -> MarblePair:
        """Where both marbles end up. `offset` is the direction, as a difference of cell indices."""
        red, blue = self.roll(pair[0], offset), self.roll(pair[1], offset)
        if red != blue or red == self.hole:
            return red, blue
        return (red, blue - offset) if self.red_in_front(pair, offset) else (red - offset, blue)

    def red_in_front(self, pair: MarblePair, offset: int) -> bool:
        return (pair[0] - pair[1]) * offset > 0

    def roll(self, cell: int, offset: int, obstacle: int = -1) -> int:
        """Where one marble ends up: in the hole, or before a wall or the cell `obstacle`."""
        while cell != self.hole and self.cells[cell + offset] != WALL and cell + offset != obstacle:
            cell += offset
        return cell


# Mistakes in the visited table


class VisitsByRed(MarbleReferenceSolver):
    """Ignores blue in the visited table."""

    def visit(self, pair: MarblePair) -> bool:
        is_new = pair[0] not in self.visited
        self.visited.add(pair[0])
        return is_new


class VisitsByRedExceptStart(VisitsByRed):
    """Ignores blue in the visited table, and does not mark the start."""

    def visit(self, pair: MarblePair) -> bool:
        return pair == self.start or super().visit(pair)


class VisitsByRedOnExpanding(MarbleReferenceSolver):
    """Ignores blue, and marks red's cell when a position is expanded and not when it is queued."""

    def moves_from(self, pair: MarblePair) -> str:
        self.visited.add(pair[0])
        return self.order

    def visit(self, pair: MarblePair) -> bool:
        return pair[0] not in self.visited


class NeedsEitherOnNewCell(MarbleReferenceSolver):
    """Has a visited table for each marble, and skips a position if both cells are marked."""

    def visit(self, pair: MarblePair) -> bool:
        cells = set(enumerate(pair))
        is_new = not cells <= self.visited
        self.visited |= cells
        return is_new


class NeedsBothOnNewCells(MarbleReferenceSolver):
    """Has a visited table for each marble, and skips a position if either cell is marked."""

    def visit(self, pair: MarblePair) -> bool:
        cells = set(enumerate(pair))
        if is_new := self.visited.isdisjoint(cells):
            self.visited |= cells
        return is_new


class NumbersCellsByHeight(MarbleReferenceSolver):
    """Numbers a cell as row * height + column, so that cells of a wide board collide."""

    def __init__(self, board: Board, order: str = DIRECTION_LETTERS) -> None:
        super().__init__(board, order)
        self.numbers = [row * board.height + column for row, column in board.cells()]

    def visit(self, pair: MarblePair) -> bool:
        key = self.numbers[pair[0]], self.numbers[pair[1]]
        is_new = key not in self.visited
        self.visited.add(key)
        return is_new


class NumbersCellsByWidth(NumbersCellsByHeight):
    """Numbers a cell as column * width + row, so that cells of a tall board collide."""

    def __init__(self, board: Board, order: str = DIRECTION_LETTERS) -> None:
        super().__init__(board, order)
        self.numbers = [column * board.width + row for row, column in board.cells()]


class NumbersByHeightExceptStart(NumbersCellsByHeight):
    """Numbers a cell as row * height + column, and does not mark the start."""

    def visit(self, pair: MarblePair) -> bool:
        return pair == self.start or super().visit(pair)


class GoesDepthFirst(MarbleReferenceSolver):
    """Searches depth first, and never revisits a position, even by a shorter path."""

    depth = 10

    def search(self) -> str | None:
        wins, stack = [], [(self.start, move) for move in reversed(self.order)]
        while stack:
            pair, move = stack.pop()
            after = self.tried[pair, move] = self.outcome(pair, move)
            path = self.paths[pair] + move
            if after == WIN:
                wins.append(path)
            elif after and after not in self.paths and len(path) < self.depth:
                self.paths[after] = path
                stack += [(after, move) for move in reversed(self.order)]
        return min(wins, key=len, default=None)


class GoesDepthFirstTo11(GoesDepthFirst):
    """Also marks the positions that it reaches with the 10th tilt, and tilts on from them."""

    depth = 11


class GoesDepthFirstUnlimited(GoesDepthFirst):
    depth = 1 << 20


# Tilts that are wrongly skipped


class NeedsRedToMove(MarbleReferenceSolver):
    def outcome(self, pair: MarblePair, move: str) -> TiltOutcome:
        after = super().outcome(pair, move)
        return None if after and after[0] == pair[0] else after


class NeedsNoWallBesideRed(MarbleReferenceSolver):
    """Skips a tilt if red has a wall next to it in that direction."""

    def outcome(self, pair: MarblePair, move: str) -> TiltOutcome:
        is_walled = self.cells[pair[0] + self.offsets[move]] == WALL
        return None if is_walled else super().outcome(pair, move)


class NeedsBothToMove(NeedsRedToMove):
    def outcome(self, pair: MarblePair, move: str) -> TiltOutcome:
        after = super().outcome(pair, move)
        return None if after and after[1] == pair[1] else after


class SkipsTheRestWhenBlueDrops(MarbleReferenceSolver):
    """Skips a position's remaining tilts after one that drops blue."""

    def moves_from(self, pair: MarblePair) -> str:
        drops = [self.outcome(pair, move) is None for move in self.order]
        return self.order[: drops.index(True)] if any(drops) else self.order


class GivesUpWhenBlueDrops(SkipsTheRestWhenBlueDrops):
    """Ends the whole search at the first tilt that drops blue."""

    has_given_up = False

    def moves_from(self, pair: MarblePair) -> str:
        moves = "" if self.has_given_up else super().moves_from(pair)
        self.has_given_up = moves != self.order
        return moves


# Mistakes about the hole


class WinsWhenBothDrop(MarbleReferenceSolver):
    def outcome(self, pair: MarblePair, move: str) -> TiltOutcome:
        red_drops = self.tilt(pair, self.offsets[move])[0] == self.hole
        return WIN if red_drops else super().outcome(pair, move)


class WinsWhenRedDropsFirst(MarbleReferenceSolver):
    """Lets red block the hole, so that blue cannot follow it in."""

    def tilt(self, pair: MarblePair, offset: int) -> MarblePair:
        red, blue = super().tilt(pair, offset)
        return (
            (red, blue - offset) if red == blue and self.red_in_front(pair, offset) else (red, blue)
        )


class LetsBlueRollOver(MarbleReferenceSolver):
    """Treats the hole as floor for blue."""

    def outcome(self, pair: MarblePair, move: str) -> TiltOutcome:
        offset = self.offsets[move]
        red, blue = self.roll(pair[0], offset), pair[1]
        while self.cells[blue + offset] != WALL:
            blue += offset
        if red == self.hole:
            return WIN
        if red == blue:
            return (red, blue - offset) if self.red_in_front(pair, offset) else (red - offset, blue)
        return red, blue


class DropsOnlyAtRest(MarbleReferenceSolver):
    """Lets marbles roll over the hole, unless they stop on it."""

    def roll(self, cell: int, offset: int, obstacle: int = -1) -> int:
        while self.cells[cell + offset] != WALL:
            cell += offset
        return cell


class DropsOnlyBeforeSteppingBack(DropsOnlyAtRest):
    """Like DropsOnlyAtRest, but a marble that steps back onto the hole does not drop."""

    def outcome(self, pair: MarblePair, move: str) -> TiltOutcome:
        offset = self.offsets[move]
        if self.hole in (self.roll(pair[0], offset), self.roll(pair[1], offset)):
            return super().outcome(pair, move)
        return self.tilt(pair, offset)


# Mistakes about marbles that collide


class LetsMarblesOverlap(MarbleReferenceSolver):
    def tilt(self, pair: MarblePair, offset: int) -> MarblePair:
        return self.roll(pair[0], offset), self.roll(pair[1], offset)


class StepsFrontMarbleBack(MarbleReferenceSolver):
    """Swaps the marbles when they collide."""

    def red_in_front(self, pair: MarblePair, offset: int) -> bool:
        return not super().red_in_front(pair, offset)


class AlwaysStepsBlueBack(MarbleReferenceSolver):
    def red_in_front(self, pair: MarblePair, offset: int) -> bool:
        return True


class AlwaysStepsRedBack(MarbleReferenceSolver):
    def red_in_front(self, pair: MarblePair, offset: int) -> bool:
        return False


class RollsRedFirst(MarbleReferenceSolver):
    """Rolls red while blue stands still, even if blue is in front."""

    def tilt(self, pair: MarblePair, offset: int) -> MarblePair:
        red = self.roll(pair[0], offset, pair[1])
        return red, self.roll(pair[1], offset, -1 if red == self.hole else red)


class RollsBlueFirst(MarbleReferenceSolver):
    """Rolls blue while red stands still, even if red is in front."""

    def tilt(self, pair: MarblePair, offset: int) -> MarblePair:
        blue = self.roll(pair[1], offset, pair[0])
        return self.roll(pair[0], offset, -1 if blue == self.hole else blue), blue


class LeavesLettersOnMap(MarbleReferenceSolver):
    """Leaves R and B on its map, where they act as walls."""

    def __init__(self, board: Board, order: str = DIRECTION_LETTERS) -> None:
        super().__init__(board, order)
        self.cells = self.cells.replace(RED, WALL).replace(BLUE, WALL)
