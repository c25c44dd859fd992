"""The idea of each level of the pack of new tiles, as a test of its one shortest solution."""

import itertools
from typing import NamedTuple

import solvers
from solvers.base.board import Cell
from solvers.base.moves import Direction
from solvers.kinds import KINDS
from solvers.kinds.marble import rules
from solvers.kinds.marble.rules import AGAINST, BLOCK, BLUE, FLOOR, GEM, HOLE, ONE_WAYS, RED, SAND
from solvers.puzzle.rules import Ending
from solvers.puzzle.trace import trace_moves

MARBLE = KINDS["marble"]
ALONG = dict(zip(Direction, ONE_WAYS, strict=True))


class Roll(NamedTuple):
    """What one piece does in one tilt, be it nothing. `ahead` is what lies beyond it afterwards."""

    number: int
    move: Direction
    who: str
    start: Cell
    end: Cell
    over: str
    """The ground that it rolls onto or over."""
    ahead: str
    """A piece if there is one, and then the ground."""


class Run:
    """A level and its solution. `states[n]` is the position before `moves[n]`."""

    def __init__(self, board):
        self.board, self.moves = board, solvers.solve("marble", board).moves
        frames = trace_moves(MARBLE, board, self.moves).frames
        self.states = [frame.state for frame in frames]
        self.last = len(self.moves) - 1
        self._rolls = [
            roll
            for number, pair in enumerate(itertools.pairwise(frames))
            for roll in _rolls(number, Direction(self.moves[number]), *pair)
        ]

    def of(self, who):
        return [roll for roll in self._rolls if roll.who == who]

    def moving(self, who):
        return [roll for roll in self.of(who) if roll.over]

    def is_unsolvable_without(self, symbols):
        without = self.board.with_cells(dict.fromkeys(self.board.find(symbols), FLOOR))
        return solvers.solve("marble", without).length is None

    def others(self, number):
        """Where the tilts lead that the solution does not make at that move."""
        moves = (move for move in Direction if move != self.moves[number])
        steps = (rules.tilt(self.board, self.states[number], move) for move in moves)
        return [step.state for step in steps if step]

    def is_hopeless(self, state):
        result = MARBLE.solve(self.board, state, solvers.Control())
        return not rules.ending(state) and result.length is None

    def would_drop(self, roll, symbols):
        """Whether a blue would drop in that tilt, were these tiles gone."""
        board = self.board.with_cells(dict.fromkeys(self.board.find(symbols), FLOOR))
        return rules.tilt(board, self.states[roll.number], roll.move).state.blue_dropped


def _rolls(number, move, before, after):
    lying = {piece.cell: piece.symbol for piece in after.pieces}
    for piece in before.pieces:
        travel = dict(after.movements).get(piece)
        end, cell, over = travel.end if travel else piece.cell, piece.cell, ""
        while cell != end:
            over += before.ground[cell := move.next_to(cell)]
        beyond = move.next_to(end)
        ahead = lying.get(beyond, "") + after.ground[beyond]
        ahead = "" if travel and travel.leaves else ahead
        yield Roll(number, move, piece.symbol, piece.cell, end, over, ahead)


def _is_barred(roll):
    return roll.ahead == AGAINST[roll.move]


def _leads_to_a_gem(run, roll):
    """Whether the red turns after this roll, and collects a gem."""
    return any(r.number == roll.number + 1 and GEM in r.over for r in run.of(RED))


def the_hole_comes_too_soon(run):
    return any(
        rules.ending(state) is Ending.LOST and not state.blue_dropped for state in run.others(0)
    )


def the_winning_tilt_collects(run):
    return len(run.states[-2].gems) == 1 and run.states[-2].collected >= 2


def the_near_gem_is_a_trap(run):
    return any(state.collected and run.is_hopeless(state) for state in run.others(0))


def blue_only_lends_a_hand(run):
    passes = any(GEM in roll.over for roll in run.of(BLUE))
    rests = (roll for roll in run.moving(RED) if roll.ahead.startswith(BLUE))
    helps = any(_leads_to_a_gem(run, roll) for roll in rests)
    return passes and helps and run.is_unsolvable_without(BLUE)


def one_red_leaves_early(run):
    return any(0 < len(state.reds) < len(run.states[0].reds) and state.gems for state in run.states)


def the_block_is_a_stop(run):
    rests = [roll for roll in run.moving(RED) if roll.ahead == BLOCK + FLOOR]
    return [roll.number for roll in rests] == [run.last - 1] and run.is_unsolvable_without(BLOCK)


def the_block_crosses_the_hole(run):
    crossings = sum(HOLE in roll.over[:-1] for roll in run.of(BLOCK))
    return crossings >= 2 and run.is_unsolvable_without(BLOCK)


def the_block_keeps_blue_out(run):
    kept = (roll for roll in run.moving(BLUE) if roll.ahead == BLOCK + HOLE)
    return any(kept) and run.is_unsolvable_without(BLOCK)


def two_blocks_in_a_row(run):
    second = {(r.number, r.end) for r in run.of(BLOCK) if r.ahead.startswith(BLOCK)}
    return any((roll.number, roll.move.next_to(roll.end)) in second for roll in run.moving(RED))


def sand_is_a_corner(run):
    stops = [roll for roll in run.moving(RED) if roll.over[-1] == SAND and roll.ahead == FLOOR]
    turns = all((run.moves[r.number + 1] in "UD") != (r.move in "UD") for r in stops)
    return len(stops) >= 2 and turns


def the_same_tilt_twice(run):
    return sum(one == other for one, other in itertools.pairwise(run.moves)) >= 2


def sand_catches_blue(run):
    last = run.of(BLUE)[-1:]
    return any(roll.over.endswith(SAND) and run.would_drop(roll, SAND) for roll in last)


def there_and_back_changes_things(run):
    pairs = ("".join(pair) for pair in itertools.pairwise(run.moves))
    return sum(pair in ("UD", "DU", "LR", "RL") for pair in pairs) >= 2


def a_door_and_then_a_wall(run):
    through = [roll.number for roll in run.of(RED) if ALONG[roll.move] in roll.over[:-1]]
    barred = [roll.number for roll in run.moving(RED) if _is_barred(roll)]
    return bool(through and barred) and min(through) < max(barred)


def crossed_from_the_side(run):
    sideways = {move: set(ONE_WAYS) - {ALONG[move], AGAINST[move]} for move in Direction}
    return sum(bool(sideways[roll.move] & set(roll.over[:-1])) for roll in run.of(RED)) >= 2


def crossed_and_then_leaned_on(run):
    sideways = {move: set(ONE_WAYS) - {ALONG[move], AGAINST[move]} for move in Direction}
    crossed = [r.number for r in run.of(RED) if sideways[r.move] & set(r.over[:-1])]
    barred = [roll.number for roll in run.moving(RED) if _is_barred(roll)]
    return bool(crossed and barred) and min(crossed) < min(barred)


def the_one_way_lines_up_a_gem(run):
    return any(_is_barred(roll) and _leads_to_a_gem(run, roll) for roll in run.moving(RED))


def blue_is_shut_in(run):
    last = run.of(BLUE)[-1:]
    went_in = any(ALONG[roll.move] in roll.over[:-1] for roll in run.of(BLUE))
    return went_in and any(_is_barred(roll) and run.would_drop(roll, ONE_WAYS) for roll in last)


def red_backs_out(run):
    return any(run.board[roll.start] == AGAINST[roll.move] for roll in run.moving(RED))


def the_block_lines_up_each_gem(run):
    rests = (roll for roll in run.moving(RED) if roll.ahead.startswith(BLOCK))
    return sum(_leads_to_a_gem(run, roll) for roll in rests) >= 2


def the_block_is_anchored(run):
    held = {roll.number for roll in run.moving(BLOCK) if roll.ahead == FLOOR}
    return sum(r.number in held and r.ahead == BLOCK + SAND for r in run.moving(RED)) >= 2


def no_going_back_for_the_gem(run):
    """Only the one-way makes some first tilt hopeless, and the solution takes it later on."""
    board = run.board.with_cells(dict.fromkeys(run.board.find(ONE_WAYS), FLOOR))
    traps = [state for state in run.others(0) if run.is_hopeless(state)]
    is_its_doing = any(MARBLE.solve(board, state, solvers.Control()).length for state in traps)
    through = [roll.number for roll in run.of(RED) if ALONG[roll.move] in roll.over]
    return is_its_doing and bool(through) and not run.states[through[0]].gems


def every_tile_has_its_turn(run):
    red = run.moving(RED)
    return (
        any(GEM in roll.over for roll in red)
        and any(roll.over[-1] == SAND and roll.ahead == FLOOR for roll in red)
        and any(roll.ahead.startswith(BLOCK) for roll in red)
        and any(map(_is_barred, red))
    )


TILE_LESSONS = {
    "Not Without It": the_hole_comes_too_soon,
    "One for the Road": the_winning_tilt_collects,
    "Low-Hanging Fruit": the_near_gem_is_a_trap,
    "Accomplice": blue_only_lends_a_hand,
    "Last One Out": one_red_leaves_early,
    "Doorstop": the_block_is_a_stop,
    "Too Big to Fall": the_block_crosses_the_hole,
    "Put a Lid on It": the_block_keeps_blue_out,
    "Two Deep": two_blocks_in_a_row,
    "Both or Neither": two_blocks_in_a_row,
    "Soft Landing": sand_is_a_corner,
    "Say It Again": the_same_tilt_twice,
    "Bunker": sand_catches_blue,
    "Rocking Chair": there_and_back_changes_things,
    "Turnstile": a_door_and_then_a_wall,
    "Crossroads": crossed_and_then_leaned_on,
    "Side Entrance": crossed_from_the_side,
    "Reverse Gear": red_backs_out,
    "Lobster Pot": blue_is_shut_in,
    "Check Your Pockets": no_going_back_for_the_gem,
    "Bank Shot": the_one_way_lines_up_a_gem,
    "At Anchor": the_block_is_anchored,
    "Stepladder": the_block_lines_up_each_gem,
    "The Whole Toy Box": every_tile_has_its_turn,
}
