"""The options of the marble generator, and the drafts that it starts from."""

from random import Random

from solvers.base.board import MAX_SIDE, Board
from solvers.base.control import Control
from solvers.base.messages import InputError, Message
from solvers.base.results import Result
from solvers.kinds.marble import rules
from solvers.kinds.marble.rules import BLUE, FLOOR, HOLE, MAX_MARBLES, RED, WALL
from solvers.puzzle.generator import Annealer, Brief, Generator, Goal, Option

_REDS = Option("reds", Message("Red marbles"), 1, 1, MAX_MARBLES)
_BLUES = Option("blues", Message("Blue marbles"), 1, 0, MAX_MARBLES - 1)
_HOLES = Option("holes", Message("Holes"), 1, 1, MAX_SIDE**2 - 1)
_UNIQUE = Option("unique", Message("Only one shortest solution"), 0, 0, 1, is_switch=True)
_PIECES = {HOLE: _HOLES, RED: _REDS, BLUE: _BLUES}

_SHARE_OF_WALLS = 0.2
# About a fifth of a second of the plain search.
_MOST_MARBLES_SEARCHED_PLAINLY = 16_000


class MarbleGenerator(Generator):
    options = (_REDS, _BLUES, _HOLES, _UNIQUE)
    heat = (0.32, 0.27)

    def draft(self, brief: Brief, goal: Goal, random: Random) -> Board:
        """Pieces and walls at random, or the level to start from with the pieces that it lacks."""
        board = _scatter_walls(brief, random) if brief.is_blank else brief.base
        missing = _missing_pieces(brief)
        vacant = [cell for cell in brief.free if board[cell] not in _PIECES]
        brief.check_room(len(brief.free) - len(vacant) + len(missing))
        board = board.with_cells(
            dict(zip(random.sample(vacant, len(missing)), missing, strict=True))
        )
        if (marbles := len(board.find(RED + BLUE))) > MAX_MARBLES:
            raise InputError(
                Message(
                    "{n} marbles are more than the limit of {limit}", n=marbles, limit=MAX_MARBLES
                )
            )
        return board

    def easy_draft(self, brief: Brief, goal: Goal, random: Random) -> Board:
        """The reds in a pen with the holes, and the blues packed tight at the other end."""
        draft = self.draft(brief, goal, random)
        symbols = [draft[cell] for cell in brief.free]
        penned = HOLE * symbols.count(HOLE) + RED * symbols.count(RED)
        blues = BLUE * symbols.count(BLUE)
        gap = len(symbols) - len(penned) - len(blues)
        fence = WALL * min(draft.width, gap // 2)
        between = [WALL if symbol == WALL else FLOOR for symbol in symbols[: gap - 2 * len(fence)]]
        laid = [*penned, *fence, *between, *fence, *blues]
        return draft.with_cells(dict(zip(brief.free, laid, strict=True)))

    def annealer(self, brief: Brief, draft: Board) -> Annealer:
        from solvers.kinds.marble.generation.annealer import MarbleAnnealer

        return MarbleAnnealer(brief, draft, bool(brief.options[_UNIQUE.key]))

    def solve_plainly(self, board: Board, compiled: Result, control: Control) -> Result | None:
        if compiled.positions * len(board.find(RED + BLUE)) > _MOST_MARBLES_SEARCHED_PLAINLY:
            return None
        return rules.search(board, rules.start(board), compiled.positions + 1, control)


def _scatter_walls(brief: Brief, random: Random) -> Board:
    walls = random.sample(brief.free, int(len(brief.free) * _SHARE_OF_WALLS))
    return brief.base.with_cells(dict.fromkeys(walls, WALL))


def _missing_pieces(brief: Brief) -> str:
    if brief.is_blank:
        return "".join(symbol * brief.options[option.key] for symbol, option in _PIECES.items())
    return "".join(symbol for symbol in (HOLE, RED) if not brief.base.find(symbol))
