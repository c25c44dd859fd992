"""The dialog that shows any two levels, or versions of levels, side by side."""

from dataclasses import replace
from functools import partial
from itertools import product
from operator import eq

from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from editor.base.i18n import tr, translate
from editor.base.jobs import Job, JobSlot, Priority
from editor.base.wording import describe
from editor.dialogs.side_by_side import ComparedRun, SideBySideDialog
from editor.drawing.scene import Scene
from editor.widgets.basics import column, frame, label, row, show_text
from editor.widgets.prompts import error_sentence
from editor.workspace.live_solver import LevelAnswer, with_layout
from editor.workspace.path_setting import chosen_path
from editor.workspace.versions import Version
from editor.workspace.workspace import Workspace
from levels import Level
from levels.model.checking import solve_level
from solvers.base.board import Cell
from solvers.base.control import Control
from solvers.base.messages import InputError
from solvers.base.results import Result
from solvers.puzzle.insight import Mark, Tone

_DIFFERENCE_LABEL = "≠"


class CompareLevelsDialog(SideBySideDialog):
    """Marks the cells in which two boards differ, and replays both solutions in step."""

    def __init__(
        self,
        workspace: Workspace,
        first_pair: tuple[Version | None, Version | None],
        parent: QWidget | None,
    ) -> None:
        self.choices, self._summary = (QComboBox(), QComboBox()), label(role="muted")
        header = frame(column(row(*self.choices, spacing=16), self._summary))
        super().__init__(tr("Compare Levels"), header, "", parent)
        self._workspace = workspace
        self._slots = [JobSlot(workspace.jobs, Priority.BACKGROUND) for _ in range(3)]
        """One for each side's solution, and one for the differences."""
        self._runs: list[ComparedRun] = []
        self._entries = _list_versions(workspace)
        versions = [version for _, _, version in self._entries]
        names = tr("Left board"), tr("Right board")
        for choice, name, version in zip(self.choices, names, first_pair, strict=True):
            choice.setAccessibleName(name)
            choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            choice.addItems([title for title, _, _ in self._entries])
            choice.setCurrentIndex(versions.index(version) if version else 0)
            choice.currentIndexChanged.connect(self._compare)
        self.finished.connect(self._stop)
        self._compare()

    def _stop(self) -> None:
        for slot in self._slots:
            slot.cancel()

    def _compare(self) -> None:
        """Show both boards at once. Their differences and solutions follow as they are found."""
        settings, levels, self._runs = self._workspace.settings, [], []
        for side, choice in enumerate(self.choices):
            _, level, version = self._entries[choice.currentIndex()]
            levels.append(level)
            scene = Scene(level.puzzle, level.board, path=chosen_path(settings))
            self._runs.append(ComparedRun(tr("Solving…"), scene))
            known = self._workspace.versions.result(version)
            self._slots[side].start(
                partial(_answer_for, level, known),
                partial(self._show_answer, side),
                on_error=partial(self._show_error, side),
                budget=settings.max_positions,
            )
        self._slots[2].start(partial(differing_cells, levels[0], levels[1]), self._show_differences)
        self._show_runs()

    def _show_answer(self, side: int, answer: LevelAnswer) -> None:
        scene = replace(self._runs[side].scene, layout=answer.layout)
        self._runs[side] = ComparedRun(describe(answer.level, answer.result).headline, scene)
        self._show_runs()

    def _show_error(self, side: int, error: InputError) -> None:
        self._runs[side] = self._runs[side]._replace(title="! " + tr("Solving failed"))
        show_text(self._summary, error_sentence(error), Tone.BAD)
        self._show_runs()

    def _show_differences(self, cells: tuple[list[Cell], list[Cell]]) -> None:
        for side, run in enumerate(self._runs):
            marks = tuple(Mark(cell, Tone.SPECIAL, _DIFFERENCE_LABEL) for cell in cells[side])
            self._runs[side] = run._replace(scene=replace(run.scene, marks=marks))
        count = max(map(len, cells))
        differ = tr("{n:,} {n:cell differs|cells differ}, marked ≠.", n=count)
        show_text(self._summary, differ if count else tr("The boards are the same."))
        self._show_runs()

    def _show_runs(self) -> None:
        left, right = (run.scene.layout for run in self._runs)
        pairs = zip(left.trace.moves, right.trace.moves, strict=False) if left and right else ()
        diverge_at = next((n for n, (a, b) in enumerate(pairs) if a != b), None)
        self.boards.show_runs(self._runs, diverge_at)


def _list_versions(workspace: Workspace) -> list[tuple[str, Level, Version]]:
    """Each level of the pack followed by its other versions, newest first, with their titles."""
    entries = []
    for level in workspace.document.levels:
        present = workspace.versions.present(level)
        newest_first = reversed(workspace.versions.of(level))
        for version in sorted(newest_first, key=lambda each: each is not present):
            title, compared = " ".join(level.name.split()), version.applied_to(level)
            if version is not present:
                title = "    " + tr("{name}, version {n}", name=title, n=version.number)
                if version.result:
                    title += "   " + describe(compared, version.result).brief
            entries.append((title, compared, version))
    return entries


def _answer_for(level: Level, known: Result | None, job: Job) -> LevelAnswer:
    result = (known or solve_level(level, job)).with_limit(level.move_limit)
    return with_layout(LevelAnswer(level, result), job)


def differing_cells(left: Level, right: Level, control: Control) -> tuple[list[Cell], list[Cell]]:
    """The cells of each board that the other lacks, or has another tile in.

    Boards of different sizes are laid over each other where most of their cells agree.
    """
    first, second = _tile_grid(left), _tile_grid(right)

    def shifts(difference: int) -> list[int]:
        return sorted(range(min(difference, 0), max(difference, 0) + 1), key=abs)

    def agreement(shift: Cell) -> int:
        control.check()
        down, across = shift
        rows = zip(first[max(-down, 0) :], second[max(down, 0) :], strict=False)
        return sum(sum(map(eq, a[max(-across, 0) :], b[max(across, 0) :])) for a, b in rows)

    all_shifts = product(shifts(len(second) - len(first)), shifts(len(second[0]) - len(first[0])))
    down, across = max(all_shifts, key=agreement)
    same = {
        (r, c)
        for r, c in left.board.cells()
        if (r + down, c + across) in right.board and first[r][c] == second[r + down][c + across]
    }
    return (
        [cell for cell in left.board.cells() if cell not in same],
        [(r, c) for r, c in right.board.cells() if (r - down, c - across) not in same],
    )


def _tile_grid(level: Level) -> list[list[str]]:
    """A name for each cell's tile. Kinds can use one symbol for different tiles."""
    puzzle = level.puzzle
    names = {symbol: symbol + translate(tile.name) for symbol, tile in puzzle.tile.items()}
    names[puzzle.empty] = ""
    return [[names.get(symbol, symbol) for symbol in line] for line in level.board.rows]
