"""The known mistakes of Baby Shark programs, in words."""

from dataclasses import dataclass
from itertools import permutations

from solvers.base.board import LETTERS, Board
from solvers.base.messages import Message
from solvers.kinds.shark.exam import careless
from solvers.puzzle.judge import Mistake, Variant


@dataclass(frozen=True)
class Hunting(Variant):
    shark: type[careless.Careful]
    order: str = "ULRD"

    def start(self, board: Board) -> careless.Careful:
        return self.shark(board, self.order)

    def prints(self, board: Board) -> str | None:
        seconds = self.start(board).answer()
        return None if seconds is None else str(seconds)


def _of(*sharks: type[careless.Careful]) -> tuple[Hunting, ...]:
    return tuple(map(Hunting, sharks))


def _in_any_order(shark: type[careless.Careful]) -> tuple[Hunting, ...]:
    return tuple(Hunting(shark, "".join(order)) for order in permutations(LETTERS))


_TIES = Message("Among equally near fish, take the smallest row, and then the smallest column.")
_GROWTH = Message(
    "The shark grows by one when it has eaten as many fish as its size. Then count from 0 again."
)
_BLOCKED = Message(
    "Pass over a fish that cannot be reached. The hunt ends when the search finds no prey, even if "
    "some is left on the map."
)

MISTAKES = (
    Mistake(
        "ties_by_search_order",
        Message("Ties are broken by the order of the search"),
        Message(
            "No order of the four directions always finds the topmost, leftmost fish first. "
            "Collect all prey at the least distance, and then compare rows and columns."
        ),
        _in_any_order(careless.TakesTheFirstFound),
    ),
    Mistake(
        "left_before_top",
        Message("Ties go to the leftmost fish before the topmost"),
        _TIES,
        _of(careless.LeftBeforeTop),
    ),
    Mistake(
        "ties_reversed",
        Message("Ties go to the lowest fish"),
        _TIES,
        _of(careless.KeepsTheLastTie, careless.BottomBeforeTop),
    ),
    Mistake(
        "ties_by_row_alone",
        Message("Ties within a row do not go to the leftmost fish"),
        _TIES,
        (*_in_any_order(careless.ComparesRowsAlone), *_of(careless.RightBeforeLeft)),
    ),
    Mistake(
        "smallest_first",
        Message("Smaller fish are preferred"),
        Message("A fish's size decides only whether it is prey. Go by distance, row and column."),
        _of(careless.BreaksTiesBySize, careless.SmallestFirst),
    ),
    Mistake(
        "through_larger_fish",
        Message("Larger fish do not block the way"),
        Message(
            "Every distance comes out as the Manhattan distance. The shark must swim round larger "
            "fish, so measure with a breadth-first search that does not enter their cells."
        ),
        _of(careless.SwimsThroughBigFish),
    ),
    Mistake(
        "manhattan_distance",
        Message("Distance is measured as Manhattan distance"),
        Message(
            "A swim round larger fish is longer than the difference of rows and columns. Use the "
            "search's distance, both to choose the fish and to count the time."
        ),
        _of(
            careless.ChoosesAsTheCrowFlies,
            careless.TimesAsTheCrowFlies,
            careless.LivesAsTheCrowFlies,
        ),
    ),
    Mistake(
        "equal_fish_block",
        Message("Fish of the shark's own size block the way"),
        Message("The shark cannot eat such a fish, but it can swim through its cell."),
        _of(careless.StopsAtEqualFish),
    ),
    Mistake(
        "walls_never_open",
        Message("What blocks the shark does not change as it grows"),
        Message("Compare each fish with the shark's size now, and not with 2."),
        _of(careless.KeepsItsFirstWalls),
    ),
    Mistake(
        "stops_at_blocked_prey",
        Message("The hunt stops when some prey is blocked"),
        _BLOCKED,
        _of(careless.StopsAtAnyBlockedPrey, careless.StopsAtTheClosestBlockedPrey),
    ),
    Mistake(
        "hangs_at_blocked_prey",
        Message("The program hangs or crashes when some prey is blocked"),
        _BLOCKED,
        _of(careless.WaitsForTheLastPrey, careless.HangsAtAnyBlockedPrey),
    ),
    Mistake(
        "nothing_to_eat",
        Message("The program needs a first meal"),
        Message("There may be no prey in reach from the start. Then the answer is 0."),
        _of(careless.NeedsAFirstMeal),
    ),
    Mistake(
        "nine_left_on_map",
        Message("The 9 is left on the map"),
        Message(
            "The shark's first cell acts as a fish of size 9: it blocks a small shark, and feeds "
            "one of size 10. Set that cell to 0 as you read it."
        ),
        _of(careless.LeavesTheNineBehind, careless.SwimsOverTheNine, careless.NeverReturnsHome),
    ),
    Mistake(
        "eats_itself",
        Message("A shark of size 10 takes its own 9 for prey"),
        Message("Keep the shark's cell in variables, and leave no 9 on the map."),
        _of(careless.EatsItself),
    ),
    Mistake(
        "eats_equal_fish",
        Message("The shark eats fish of its own size"),
        Message("Only a smaller fish is prey. One of the same size is passed, and stays."),
        _of(careless.EatsEqualFish),
    ),
    Mistake(
        "grows_too_soon",
        Message("The shark grows too soon"),
        _GROWTH,
        _of(careless.NeverResetsItsMeals, careless.GrowsEveryTwoMeals),
    ),
    Mistake(
        "grows_too_late",
        Message("The shark grows too late, or never"),
        _GROWTH,
        _of(careless.GrowsOneMealLate, careless.NeverGrows),
    ),
    Mistake(
        "stops_growing",
        Message("Fish of size 6 are never eaten"),
        Message(
            "The shark grows past 6, and then eats them. Look for a cap on its size or its prey."
        ),
        _of(careless.StopsGrowingAtSix),
    ),
)
