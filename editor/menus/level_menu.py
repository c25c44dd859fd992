"""The Level menu: the levels of the pack, and their order."""

import math
from dataclasses import replace
from functools import partial

from editor.base.i18n import tr
from editor.dialogs.generate import GenerateDialog
from editor.dialogs.new_level import NewLevelDialog
from editor.menus.shell import Workbench
from editor.model import edits
from editor.widgets.actions import Command, Menu
from editor.widgets.prompts import accepted
from editor.widgets.sizes import LimitDialog
from levels import Level
from levels.checking import expectation


def level_menu(bench: Workbench) -> Menu:
    document, level = bench.document, bench.editing_level

    def has_neighbour(by: int) -> bool:
        return 0 <= document.row + by < len(document.levels)

    def all_solved() -> bool:
        return level() and not bench.survey.pending

    return Menu(
        tr("&Level"),
        [
            Command(
                "new_level",
                tr("New Level…"),
                partial(_new, bench),
                ["Ctrl+Shift+N"],
                bench.editing,
                "add",
            ),
            Command(
                "generate", tr("Generate…"), partial(_generate, bench), ["Ctrl+G"], bench.editing
            ),
            Command(
                "duplicate_levels",
                tr("Duplicate"),
                partial(_duplicate, bench),
                ["Ctrl+D"],
                level,
                "duplicate",
            ),
            Command("rename", tr("Rename"), bench.level_list.rename, ["F2"], level),
            Command(
                "delete_levels",
                tr("Delete Level"),
                partial(edits.delete_selected, document),
                ["Ctrl+Del"],
                level,
                "delete",
            ),
            None,
            Command(
                "previous_level",
                tr("Previous Level"),
                lambda: document.go_to(document.row - 1),
                ["PgUp"],
                partial(has_neighbour, -1),
            ),
            Command(
                "next_level",
                tr("Next Level"),
                lambda: document.go_to(document.row + 1),
                ["PgDown"],
                partial(has_neighbour, 1),
            ),
            Command("move_up", tr("Move Up"), partial(_move, bench, up=True), ["Ctrl+PgUp"], level),
            Command(
                "move_down",
                tr("Move Down"),
                partial(_move, bench, up=False),
                ["Ctrl+PgDown"],
                level,
            ),
            Command("sort", tr("Sort by Length"), partial(_sort, bench), enabled=all_solved),
            None,
            Command("set_limit", tr("Set Move Limit…"), partial(_set_limit, bench), enabled=level),
            Command(
                "expect_answers",
                tr("Expect the Present Answers"),
                partial(_expect_answers, bench),
                enabled=all_solved,
            ),
        ],
    )


def _new(bench: Workbench) -> None:
    bench.document.settle()
    dialog = NewLevelDialog(bench.document.levels, bench.document.row, bench.prompts.parent)
    if accepted(dialog):
        edits.add_levels(bench.document, tr("Add Level"), [dialog.level()])
        bench.canvas.setFocus()


def _generate(bench: Workbench) -> None:
    bench.document.settle()
    dialog = GenerateDialog(
        bench.document, bench.selection.region, bench.jobs, bench.prompts.parent
    )
    if accepted(dialog):
        edits.add_levels(bench.document, tr("Add Generated Levels"), dialog.chosen())


def _duplicate(bench: Workbench) -> None:
    bench.document.settle()
    originals = bench.document.selection
    copies = [replace(old.duplicate(), name=tr("{name} copy", name=old.name)) for old in originals]
    after = (bench.document.row_of(originals[-1].id) or 0) + 1
    edits.add_levels(bench.document, tr("Duplicate"), copies, after)


def _move(bench: Workbench, *, up: bool) -> None:
    document = bench.document
    row = document.row_of(document.selection[0 if up else -1].id) or 0
    edits.move_selected(document, max(row - 1, 0) if up else row + 2)


def _sort(bench: Workbench) -> None:
    def length(level: Level) -> tuple[float]:
        result = bench.survey.result(level)
        return (math.inf if result is None or result.length is None else result.length,)

    edits.sort_levels(bench.document, tr("Sort by Length"), length)


def _set_limit(bench: Workbench) -> None:
    document = bench.document
    dialog = LimitDialog(document.selection, document.levels, bench.prompts.parent)
    if accepted(dialog):
        change = partial(replace, move_limit=dialog.limit.value() or None)
        edits.change_levels(document, tr("Change Move Limit"), change, dialog.levels())


def _expect_answers(bench: Workbench) -> None:
    def expecting(level: Level) -> Level:
        result = bench.survey.result(level)
        answer = expectation(result) if result else None
        return level if answer is None else replace(level, expect=answer)

    text = tr("Change Expected Answer")
    edits.change_levels(bench.document, text, expecting, bench.document.selection)
