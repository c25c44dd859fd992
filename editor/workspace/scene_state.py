"""Builds the scene on the board, as a pure function of a snapshot of the workspace."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from editor.drawing.path_layout import PathLayout
from editor.drawing.scene import PathMode, Scene
from editor.model.modes import Mode
from editor.workspace.insights import WHAT_IF, WHY
from editor.workspace.live_solver import LevelAnswer
from editor.workspace.path_focus import Focus, apply_focus
from solvers.base.board import Board, Cell
from solvers.base.messages import Message, cells_named_in
from solvers.base.results import Problem
from solvers.puzzle.insight import WHAT_MATTERS, Mark, Report, Route, Tone
from solvers.puzzle.position_map import Trap
from solvers.puzzle.puzzle import AnyPuzzle


@dataclass(frozen=True, kw_only=True)
class SceneState:
    """Everything that decides what is on the board, except the position of the replay."""

    puzzle: AnyPuzzle
    board: Board
    mode: Mode = Mode.EDIT
    path_mode: PathMode = PathMode.AUTO
    problems: tuple[Problem, ...] = ()
    why_unsolvable: Message | None = None
    """A flaw that needed no search to be seen. The cell that it names is marked."""
    dead_cells: frozenset[Cell] = frozenset()
    layout: PathLayout | None = None
    """The run to replay: the player's attempt, a run that the user chose, or the solution."""
    unanimated: int = 0
    """How many of an attempt's first moves appear at once: given ones, or a restored run."""
    hint: tuple[Route, ...] = ()
    insight: str | None = None
    report: Report | None = None
    preview: LevelAnswer | None = None
    """The answer after the edit under the cursor: a painted cell, or a piece taken off."""
    play_tests: Report | None = None
    """Where players went. It takes the place of the path until the replay runs."""
    peeked: PathLayout | None = None
    """A run whose last position is shown in place of everything else."""
    highlighted: tuple[Cell, ...] = ()
    focus: Focus = None

    @cached_property
    def traps(self) -> Sequence[Mapping[str, Trap]]:
        """The moves to avoid at each position of the displayed run. A player is not shown them."""
        layout = self.peeked or self.layout
        position_map = self.report.position_map if self.report else None
        if not (layout and position_map and self.mode is not Mode.PLAY):
            return []
        if layout.trace.board != self.board:  # a run with tiles taken off is not on the map
            return []
        return [position_map.traps(each) for each in position_map.visited(layout.trace.moves)]


def build_scene(state: SceneState, position: float) -> Scene:
    """The scene for a state, with its run replayed up to `position`."""
    scene = Scene(
        state.puzzle,
        state.board,
        traps=state.traps,
        editable=state.mode is Mode.EDIT,
        dead_cells=state.dead_cells,
    )
    if state.peeked:
        return replace(
            scene, layout=state.peeked, position=state.peeked.length, path=PathMode.HIDDEN
        )
    scene = replace(
        scene,
        layout=state.layout,
        position=position,
        path=PathMode.NEXT if state.insight == WHY else state.path_mode,
        marks=state.report.all_marks if state.report else _problem_marks(state),
        routes=state.report.routes if state.report else (),
        highlighted=state.highlighted + (state.report.named_cells if state.report else ()),
    )
    preview = state.preview.layout if state.preview else None
    if state.mode is Mode.PLAY:
        scene = replace(scene, path=PathMode.HIDDEN, routes=state.hint, playing=True)
    elif state.insight == WHAT_IF and not state.problems:
        # The heat map describes the start, so it replaces the path only until the replay runs.
        if position:
            scene = replace(scene, marks=(), highlighted=())
        else:
            scene = replace(scene, path=PathMode.HIDDEN, preview=preview)
    elif state.insight == WHAT_MATTERS and state.preview:
        scene = replace(scene, layout=preview, position=0)
    elif (players := state.play_tests) and not position:
        scene = replace(scene, path=PathMode.HIDDEN, marks=players.marks, routes=players.routes)
    return apply_focus(scene, state.focus)


def _problem_marks(state: SceneState) -> tuple[Mark, ...]:
    cells = [cell for problem in state.problems for cell in problem.cells]
    if state.why_unsolvable and state.mode is Mode.EDIT:
        cells += cells_named_in(state.why_unsolvable)
    return tuple(Mark(cell, Tone.BAD, "!") for cell in cells)
