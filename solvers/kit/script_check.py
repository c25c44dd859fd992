"""Compares a kind's rules in JavaScript with those in Python, move for move.

The kind's process records what Python does. Then Node.js makes the same moves with the script. That
is started from the main process, since it cannot run within a child's cap on memory.
"""

import json
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from solvers.base.board import Board, Cell
from solvers.base.control import Control, SubControl
from solvers.base.messages import Message
from solvers.kit.adapter import KitPosition, LocalKitPuzzle
from solvers.kit.contract import ContractViolation, random_boards
from solvers.kit.errors import KindError
from solvers.kit.plain import escaped_text
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.rules import Step
from solvers.runtime.child_process import run_program

TIMEOUT_SECONDS = 20

_RUNNER = Path(__file__).with_name("script_runner.mjs")
_EPILOGUE = ";globalThis.tiltfinRules = rules;"  # a page takes them in the same way
_NEAREST_POSITIONS = 30
_RANDOM_BOARD_POSITIONS, _GIVEN_BOARD_POSITIONS = 60, 400
_RANDOM_BOARD_BUDGET, _GIVEN_BOARD_BUDGET = 300, 20_000


class _Edge(NamedTuple):
    """A move from one numbered position to another, and what Python says of it.

    `moves` lead from the start, and end with this one. If it cannot be made, `expected` is None.
    """

    source: int
    moves: str
    target: int
    expected: dict[str, Any] | None


class ScriptRecording(NamedTuple):
    """A script, if the file at `path` is one, and the moves of each board to compare it on."""

    path: Path
    script: str | None
    empty: str
    edges: dict[Board, list[_Edge]]


def record_boards(puzzle: AnyPuzzle, given: Sequence[Board], control: Control) -> ScriptRecording:
    """Record play on the playable ones of `given` and on random boards, with any quick win."""
    assert isinstance(puzzle, LocalKitPuzzle)

    def runs() -> Iterator[tuple[Board, str, int]]:
        for boards, budget, positions in (
            (given, _GIVEN_BOARD_BUDGET, _GIVEN_BOARD_POSITIONS),
            (random_boards(puzzle), _RANDOM_BOARD_BUDGET, _RANDOM_BOARD_POSITIONS),
        ):
            for board in boards:
                if not (result := puzzle.solve_board(board, SubControl(control, budget))).problems:
                    yield board, result.moves or "", positions

    return _record(puzzle, runs(), control)


def record_run(puzzle: AnyPuzzle, board: Board, moves: str, control: Control) -> ScriptRecording:
    """Record play on one playable board, along `moves` and away from them."""
    assert isinstance(puzzle, LocalKitPuzzle)
    return _record(puzzle, [(board, moves, _GIVEN_BOARD_POSITIONS)], control)


def compare(
    recording: ScriptRecording,
) -> tuple[tuple[ContractViolation, ...], tuple[KindError, ...]]:
    """Return the first violation, if there is one, and a warning if nothing could be compared."""
    path = recording.path
    if recording.script is None:
        unused = Message("it does not export rules, so no page uses it")
        return (), (KindError(path, None, unused),) if path.is_file() else ()
    if not (node := shutil.which("node")):
        cause = Message("it was not checked, because that needs Node.js and none is installed")
        return (), (KindError(path, None, cause),)
    lines, errors = _run_script(node, recording)
    answers = map(json.loads, lines)
    for board, edges in recording.edges.items():
        seen = list(zip(edges, answers, strict=False))
        if difference := next(_differences(seen), None):
            moves, cause = difference
            return (ContractViolation(KindError(path, None, cause), board, moves),), ()
        if len(seen) < len(edges):
            return (ContractViolation(_failure(path, errors), board, edges[len(seen)].moves),), ()
    return (), ()


def _record(
    puzzle: LocalKitPuzzle, runs: Iterable[tuple[Board, str, int]], control: Control
) -> ScriptRecording:
    script = puzzle.read_web_script()
    edges = {run[0]: _explore(puzzle, *run, control) for run in (runs if script else ())}
    return ScriptRecording(puzzle.definition.source.script_path, script, puzzle.empty, edges)


def _explore(
    puzzle: LocalKitPuzzle, board: Board, run: str, count: int, control: Control
) -> list[_Edge]:
    """Try every move from the positions nearest the start, along `run`, and `count` random ones."""
    start, random = puzzle.start(board), Random(0)
    numbers, untried = {start: 0}, {start: ""}
    edges = [_Edge(0, "", 0, _describe(puzzle, board, Step(start, ())))]

    def try_moves(position: KitPosition) -> None:
        control.check()
        moves = untried.pop(position, None)
        if moves is None or puzzle.ending(board, position):
            return
        for move in puzzle.alphabet.values():
            step = puzzle.step(board, position, move)
            if step and step.state not in numbers:
                numbers[step.state], untried[step.state] = len(numbers), moves + move
            target = numbers[step.state if step else position]
            expected = _describe(puzzle, board, step) if step else None
            edges.append(_Edge(numbers[position], moves + move, target, expected))

    for _ in range(_NEAREST_POSITIONS):
        try_moves(next(iter(untried), start))
    for step in puzzle.steps(board, start, run):
        try_moves(step.state)
    for _ in range(count):  # going on from the latest positions makes long random walks
        try_moves(random.choice(list(untried)[-len(puzzle.alphabet) :] or [start]))
    return edges


def _describe(puzzle: LocalKitPuzzle, board: Board, step: Step[KitPosition]) -> dict[str, Any]:
    """A step in the form that script_runner.mjs writes."""

    def index(cell: Cell) -> int:
        return cell[0] * board.width + cell[1]

    def in_order(lists: Iterable[object]) -> list[str]:
        return sorted({json.dumps(x, ensure_ascii=False, separators=(",", ":")) for x in lists})

    ending = puzzle.ending(board, step.state)
    moved = (each for each in step.movements if each.start != each.end or each.leaves)
    return {
        "movements": in_order((index(each.start), index(each.end), each.leaves) for each in moved),
        "changed": in_order((index(cell), symbol) for cell, symbol in step.changed),
        "ending": ending and ending.name.lower(),
        "status": str(step.state.status or ""),
    }


def _run_script(node: str, recording: ScriptRecording) -> tuple[list[bytes], str | None]:
    """The lines that the runner wrote, and Node's errors, which are None if it ran out of time."""
    levels = [
        {
            "cells": "".join(board.rows),
            "width": board.width,
            "empty": recording.empty,
            "edges": [(edge.source, edge.moves[-1:], edge.target) for edge in edges],
        }
        for board, edges in recording.edges.items()
    ]
    with TemporaryDirectory(prefix="tiltfin-") as name:
        folder = Path(name)
        (folder / "rules.mjs").write_bytes(f"{recording.script}\n{_EPILOGUE}".encode())
        (folder / "input.json").write_text(json.dumps(levels), encoding="utf-8")
        (output := folder / "output.jsonl").touch()
        errors = run_program(node, shutil.copy(_RUNNER, folder), seconds=TIMEOUT_SECONDS)
        return output.read_bytes().split(b"\n")[:-1], errors


def _differences(seen: list[tuple[_Edge, Any]]) -> Iterator[tuple[str, Message]]:
    """Each way in which the script's answers on one board are wrong, with the moves to it."""
    first_with_key: dict[str, _Edge] = {}
    key_of: dict[int, str] = {}
    for edge, answer in seen:
        if edge.expected is None or answer is None:
            if answer is not None:
                yield edge.moves, Message("step makes the last move, and Python does not allow it")
            elif edge.expected:
                yield edge.moves, Message("step does not allow the last move, and Python makes it")
            continue
        for field, expected in edge.expected.items():
            if answer[field] != expected:
                cause = Message(
                    "for {field} it gives {script}, and Python gives {python}",
                    field=field,
                    script=_shown(answer[field]),
                    python=_shown(expected),
                )
                yield edge.moves, cause
        if (first := first_with_key.setdefault(answer["key"], edge)).target != edge.target:
            cause = Message("key is as after “{moves}”, in another position", moves=first.moves)
            yield edge.moves, cause
        if key_of.setdefault(edge.target, answer["key"]) != answer["key"]:
            yield edge.moves, Message("key differs when other moves lead to the same position")
    winnable = _winnable([edge for edge, _ in seen])
    for edge, answer in seen:
        if answer and answer["hopeless"] and edge.target in winnable:
            cause = Message("hopeless is true of a position from which the game can be won")
            yield edge.moves, cause


def _winnable(edges: list[_Edge]) -> set[int]:
    """The positions from which the recorded moves lead to a win."""
    sources: dict[int, list[int]] = {}
    for edge in edges:
        sources.setdefault(edge.target, []).append(edge.source)
    queue = [edge.target for edge in edges if edge.expected and edge.expected["ending"] == "won"]
    for position in queue:
        queue += sources.pop(position, ())
    return set(queue)


def _shown(value: object) -> str:
    """A field of a step, as it would be written in the script."""
    if isinstance(value, list):
        return escaped_text(f"[{', '.join(map(str, value))}]")
    return escaped_text(json.dumps(value, ensure_ascii=False))


def _failure(path: Path, errors: str | None) -> KindError:
    """The error for a script that stopped early, from what Node.js printed."""
    if errors is None:
        cause = Message("it was still running here after {n:g} seconds", n=TIMEOUT_SECONDS)
        return KindError(path, None, cause)
    line = re.search(r"/rules\.mjs:(\d+)", errors)
    error = re.search(r"^\w*Error\b.*", errors, re.MULTILINE)
    cause = Message("the process that ran it came to a sudden end")
    return KindError(
        path, int(line[1]) if line else None, Message.verbatim(error[0]) if error else cause
    )
