"""Validates a request for levels of any kind, and runs the search that it asks for."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from random import Random
from time import monotonic

from solvers.base.board import MAX_SIDE, Board
from solvers.base.control import Control
from solvers.base.messages import InputError, Message
from solvers.base.results import Problem
from solvers.generation.default_generator import generator_of
from solvers.generation.hardest_search import HARDEST, HardestSearch
from solvers.generation.range_search import RangeSearch
from solvers.generation.request import GeneratedLevels, GeneratorRequest
from solvers.generation.runner import GeneratorRunner, OnFound
from solvers.puzzle.generator import UNBOUNDED_LENGTH, Candidate, Generator, GeneratorSpec
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.reshape import outer_walls
from solvers.puzzle.tile_names import require_tiles
from solvers.puzzle.tiles import Tile
from solvers.runtime import loader

_MAX_LEVELS = 10_000
_MAX_SECONDS = 7 * 24 * 3600
_SEED_COUNT = 2**31
# Loading the kernels is charged to the time limit, up to this fraction. Compiling them is not.
_MAX_LOADING_FRACTION = 0.1


def generate(
    puzzle: AnyPuzzle,
    request: GeneratorRequest,
    control: Control,
    on_partial: OnFound = lambda _: None,
) -> GeneratedLevels:
    """Search until the request is met or its time is up. Raises InputError if it is impossible.

    `on_partial` is given the whole list so far, a few times a second at most, on any thread.
    Progress counts levels for a range, and seconds for the hardest.
    """
    started = monotonic()
    generator = generator_of(puzzle)
    _check_numbers(request)
    spec, sample = _find_sample(request, puzzle, generator, control)
    seed = secrets.randbelow(_SEED_COUNT) if request.seed is None else request.seed
    control.check()
    if generator.compiled and loader.wait(control):
        started = monotonic()
    waited = min(monotonic() - started, request.seconds * _MAX_LOADING_FRACTION)
    runner = GeneratorRunner(
        puzzle, generator, spec, sample, seed, request.seconds - waited, control, on_partial
    )
    if request.lengths:
        candidates = RangeSearch(runner, request.lengths, request.count).search()
    else:
        candidates = HardestSearch(runner, request.count).search()
    return GeneratedLevels(candidates, _shortfall(request, puzzle.wording.length, candidates), seed)


def _check_numbers(request: GeneratorRequest) -> None:
    if not request.start and not (
        1 <= request.height <= MAX_SIDE and 1 <= request.width <= MAX_SIDE
    ):
        raise InputError(Message("a board has 1 to {limit} cells a side", limit=MAX_SIDE))
    if request.lengths and not 1 <= request.lengths[0] <= request.lengths[1] <= UNBOUNDED_LENGTH:
        raise InputError(
            Message(
                "lengths lie between 1 and {limit:,}, the shorter one first", limit=UNBOUNDED_LENGTH
            )
        )
    if not 1 <= request.count <= _MAX_LEVELS:
        raise InputError(Message("one run makes 1 to {limit:,} levels", limit=_MAX_LEVELS))
    if not 0 < request.seconds <= _MAX_SECONDS:
        raise InputError(
            Message("a run takes more than 0 seconds, and {limit:,} at most", limit=_MAX_SECONDS)
        )


def _find_sample(
    request: GeneratorRequest, puzzle: AnyPuzzle, generator: Generator, control: Control
) -> tuple[GeneratorSpec, Board]:
    """The spec, and a playable board of it. Raises InputError with the kind's reason for none.

    Counts that were left at their defaults may grow by one, since a kind may want pairs.
    """
    spec = _make_spec(request, puzzle, generator)
    raised = {
        option.key: option.default + 1
        for option in generator.options
        if not (option.applies_to_start_level or option.key in request.options)
        and option.default < option.maximum
    }
    problems: list[Problem] = []
    for counts in ({}, *({key: count} for key, count in raised.items()), raised):
        control.check()
        varied = replace(spec, options={**spec.options, **counts})
        sample = generator.initial_board(varied, HARDEST, Random(0))
        if not (found := puzzle.problems(sample)):
            return varied, sample
        problems += found
    raise InputError(problems[0].message)


def _make_spec(request: GeneratorRequest, puzzle: AnyPuzzle, generator: Generator) -> GeneratorSpec:
    if request.start:
        puzzle.check_symbols(request.start)
    board = request.start or puzzle.blank_board(request.height, request.width)
    keeps_ring = request.start or puzzle.enclosed or puzzle.generator
    fixed_cells = outer_walls(puzzle, board) | puzzle.outside(board) if keeps_ring else set()
    if request.start and request.fixed and (fixed := request.fixed.clipped_to(board)):
        fixed_cells.update(fixed.cells())
    free = tuple(cell for cell in board.cells() if cell not in fixed_cells)
    if not free:
        raise InputError(Message("every cell is held fixed, so nothing can change"))
    base = request.start or board.with_cells(dict.fromkeys(free, puzzle.empty))
    options = _resolve_options(puzzle.kind, request, generator)
    must_use = dict.fromkeys(_tiles_to_use(puzzle, name) for name in request.must_use)
    return GeneratorSpec(base, request.start is None, free, options, tuple(must_use))


def _tiles_to_use(puzzle: AnyPuzzle, name: str) -> tuple[Tile, ...]:
    """The tiles of a name in `must_use`. Raises InputError if no level can need them."""
    tiles = require_tiles(puzzle, name)
    if tiles[0].never_needed or tiles[0].symbol == puzzle.empty:
        raise InputError(
            Message(
                "no level can need the {tile:lower}: one that can be won can be won without it",
                tile=tiles[0].name,
            )
        )
    return tiles


def _resolve_options(kind: str, request: GeneratorRequest, generator: Generator) -> dict[str, int]:
    """Validate the request's options, and fill in the defaults."""
    known = {option.key: option for option in generator.options}
    for key, value in request.options.items():
        if (option := known.get(key)) is None:
            raise InputError(Message("a {kind} level has no option {key}", kind=kind, key=key))
        if not option.minimum <= value <= option.maximum:
            raise InputError(
                Message(
                    "the option {key} goes from {least} to {most}",
                    key=key,
                    least=option.minimum,
                    most=option.maximum,
                )
            )
    return {key: request.options.get(key, option.default) for key, option in known.items()}


def _shortfall(
    request: GeneratorRequest, format_length: Callable[[int], Message], found: tuple[Candidate, ...]
) -> Message | None:
    """Say how the levels fall short of the request, or None if they meet it."""
    if not found and request.must_use:
        names = ", ".join(request.must_use)
        return Message("no level that must use {names} was found in time", names=names)
    if not found and any(request.options.values()):
        return Message("no level with a solution was found in time, with these options")
    if not found:
        return Message("no level with a solution was found in time")
    minimum, maximum = request.lengths or (1, UNBOUNDED_LENGTH)
    if not minimum <= found[0].length <= maximum:
        wanted = format_length(maximum)
        if minimum < maximum:
            wanted = Message("{least} to {most}", least=minimum, most=wanted)
        return Message(
            "no level of {wanted} was found in time; the nearest takes {best}",
            wanted=wanted,
            best=format_length(found[0].length),
        )
    if len(found) < request.count:
        return Message(
            "only {n} of {count} levels {n:was|were} found in time; the longest takes {best}",
            n=len(found),
            count=request.count,
            best=format_length(max(candidate.length for candidate in found)),
        )
    return None
