"""The texts that the editor shows for results, counters, progress and tiles."""

from collections.abc import Iterable
from typing import NamedTuple

from editor.base.i18n import tr, translate
from levels import Level
from levels.model.checking import refutes_expect
from levels.model.pack import default_name
from solvers.base.control import Progress
from solvers.base.messages import Message
from solvers.base.results import Result, Status
from solvers.puzzle.insight import Tone
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.tiles import Tile
from solvers.puzzle.trace import Trace


class ResultText(NamedTuple):
    """A result as text. `brief` is for lists, and `headline` and `detail` for the current level."""

    tone: Tone
    brief: str
    headline: str
    detail: str


def describe(level: Level, result: Result) -> ResultText:
    puzzle, length, limit = level.puzzle, result.length or 0, level.move_limit
    measure = puzzle.wording.length(length)
    match result.status:
        case Status.SOLVED:
            detail = tr("Limit: {length}", length=puzzle.wording.length(limit)) if limit else ""
            return ResultText(
                Tone.GOOD,
                f"✓ {translate(measure)}",
                f"✓ {translate(puzzle.wording.solved(length))}",
                detail,
            )
        case Status.OVER_LIMIT:
            return ResultText(
                Tone.WARNING,
                "! " + tr("{length}, over {limit}", length=measure, limit=limit),
                "! " + tr("Over the limit"),
                tr("It takes {length}, and the limit is {n}.", length=measure, n=limit),
            )
        case Status.UNSOLVABLE:
            title = "✕ " + tr("Unsolvable")
            why = result.reason or Message("Every reachable position was tried.")
            return ResultText(Tone.BAD, title, title, translate(why))
        case Status.GAVE_UP if result.is_unproved:
            return ResultText(
                Tone.WARNING,
                "? " + tr("{length}, not proved", length=measure),
                "? " + tr("Best so far: {length}", length=measure),
                _unproved_detail(level, result),
            )
        case Status.GAVE_UP:
            title = "? " + tr("Search gave up")
            fields = {"length": puzzle.wording.length(result.ruled_out or 0), "n": result.positions}
            if result.out_of_memory:
                detail = tr(
                    "It may be solvable, but not in {length} or fewer. "
                    "The memory ran out at {n:,} positions.",
                    **fields,
                )
            else:
                detail = tr(
                    "It may be solvable, but not in {length} or fewer. "
                    "The budget ran out at {n:,} positions.",
                    **fields,
                )
            return ResultText(Tone.WARNING, title, title, detail)
        case Status.INVALID:
            detail = "\n".join(translate(problem.message) for problem in result.problems)
            if not level.has_kind:
                title = "○ " + tr("Needs “{kind}”", kind=level.kind)
                return ResultText(Tone.WARNING, title, title, detail)
            return ResultText(Tone.QUIET, "○ " + tr("Draft"), "○ " + tr("Not playable yet"), detail)


def _unproved_detail(level: Level, result: Result) -> str:
    """How much shorter the answer may be than the best so far, and how that bears on the limit."""
    fewest, length, limit = (result.ruled_out or 0) + 1, result.length or 0, level.move_limit
    if fewest == 1:
        detail = tr("It is not proved to be the shortest.")
    elif fewest < length:
        lower_bound = level.puzzle.wording.length(fewest)
        detail = tr("Not proved: the answer may be as low as {length}.", length=lower_bound)
    else:
        detail = tr("None is shorter, but the search has not finished.")
    if limit is None:
        return detail
    if limit < fewest:
        return detail + " " + tr("No solution is within the limit of {n}.", n=limit)
    if limit < length:
        return detail + " " + tr("None has been found within the limit of {n}.", n=limit)
    return detail + " " + tr("The limit is {n}.", n=limit)


def has_stale_expect(level: Level, result: Result | None) -> bool:
    """Whether the level's `expect` is known not to hold."""
    return level.expect is not None and result is not None and refutes_expect(level.expect, result)


def numbered_name(number: int | None, name: str) -> str:
    """A level's name after its number. A name such as "Level 3" has the number already."""
    has_number = number is None or name in (default_name(number), tr("Level {n}", n=number))
    return name if has_number else f"{number}. {name}"


def expect_text(expect: int | str) -> str:
    """The text for a value of a level's `expect`."""
    names = {"unsolvable": tr("Unsolvable"), "over_limit": tr("Over the limit")}
    return names.get(str(expect), str(expect))


def counter_text(trace: Trace | None, done: int, *, total: bool = True) -> tuple[str, str]:
    """The move counter after `done` moves, and the kind's status text and the pushes there."""
    if trace is None:
        return "", ""
    counter = trace.puzzle.wording.counter(done, len(trace.moves) if total else None)
    status = trace.puzzle.wording.status(trace.frames[done].state)
    gauges = [translate(status)] if status else []
    if pushes := trace.frames[-1].pushes:
        made = trace.frames[done].pushes
        gauges.append(
            tr("Push {done} / {total}", done=made, total=pushes)
            if total
            else tr("Push {done}", done=made)
        )
    return translate(counter), " · ".join(gauges)


def counter_line(trace: Trace | None, done: int, *, total: bool = True) -> str:
    """The kind's status text and the move counter, as one line."""
    return " · ".join(filter(None, reversed(counter_text(trace, done, total=total))))


def progress_text(progress: Progress | None) -> str:
    if progress is None:
        return ""
    count = tr("{done:,} of {total:,}", done=progress.done, total=progress.total)
    if progress.preparing:
        return tr("Getting the compiled search ready…") + (f" {count}" if progress.total else "")
    if progress.total:
        return count
    return tr("Depth {depth}, {n:,} positions", depth=progress.depth, n=progress.positions)


def legend_tiles(puzzle: AnyPuzzle, symbols: Iterable[str]) -> list[Tile]:
    """The tiles of the palette that a player needs explained on a board with these symbols.

    Plain floor, plain wall and tiles that carry a label are left out, unless they have a rule.
    """
    keys = {puzzle.tile[layer].key for each in set(symbols) for layer in puzzle.tile[each].layers}
    return [
        tile
        for key, tile in puzzle.palette.items()
        if key in keys
        and (tile.rule or not (tile.label or tile.symbol in (puzzle.empty, puzzle.wall)))
    ]


def legend_text(tile: Tile) -> str:
    """A tile's name and its rule, or the rule alone if that names the tile."""
    name = translate(tile.name)
    if not tile.rule:
        return name
    rule = translate(tile.rule)
    return rule if f" {name.casefold()}" in f" {rule.casefold()}" else f"{name}: {rule}"
