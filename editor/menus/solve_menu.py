"""The Solve menu: live solving, the views, and the study of a run."""

from functools import partial

from PySide6.QtWidgets import QInputDialog

from editor.base.i18n import say, tr
from editor.base.jobs import Job
from editor.dialogs.compare import CompareDialog
from editor.dialogs.table import TableDialog
from editor.menus.shell import Workbench
from editor.model import edits
from editor.widgets.actions import Command, Menu
from editor.widgets.prompts import accepted
from editor.workspace.insights import WHAT_IF, WHY, views_of
from editor.workspace.live_answer import question
from solvers.analysis import edit_map_report
from solvers.base.messages import Message
from solvers.kinds import KINDS
from solvers.puzzle.insight import Report
from solvers.teaching import tutor

_VIEW_KEYS = {WHAT_IF: ["W"], WHY: ["Q"]}


def view_keys() -> dict[str, tuple[Message, Message]]:
    """The views of all kinds."""
    return {key: words for puzzle in KINDS.values() for key, words in views_of(puzzle).items()}


def solve_menu(bench: Workbench) -> Menu:
    settings, playable = bench.settings, bench.editing_playable

    def toggle_live() -> None:
        settings.live = not settings.live

    def has_run() -> bool:
        return bench.editing() and bench.replay.course is not None

    def intended() -> str | None:
        return bench.document.level.intended if bench.document.level else None

    return Menu(
        tr("&Solve"),
        [
            Command(
                "live",
                tr("Live Solving"),
                toggle_live,
                ["Ctrl+L"],
                bench.editing,
                checked=lambda: settings.live,
            ),
            Command("solve_now", tr("Solve Now"), bench.live.solve_now, ["Ctrl+Return"], playable),
            Command("budget", tr("Search Budget…"), partial(_ask_budget, bench)),
            None,
            *(_view_command(bench, key, *words) for key, words in view_keys().items()),
            None,
            Command(
                "make_harder", tr("Make Harder"), partial(_make_harder, bench), ["M"], playable
            ),
            Command("table", tr("Table of the Run…"), partial(_table, bench), ["Ctrl+T"], has_run),
            Command(
                "compare",
                tr("Compare My Run…"),
                partial(compare, bench),
                ["Ctrl+Shift+M"],
                playable,
            ),
            Command(
                "show_intended",
                tr("Show the Intended Solution"),
                lambda: bench.stage.choose_run(intended() or "", Message("the intended solution")),
                enabled=lambda: playable() and bool(intended()),
                icon="play",
            ),
        ],
        unlisted=[
            Command("insights", tr("Insight"), list, enabled=bench.editing_level, icon="insight")
        ],
    )


def compare(bench: Workbench, moves: str = "") -> None:
    bench.document.settle()
    if level := bench.document.level:
        dialog = CompareDialog(level, moves, bench.settings, bench.jobs, bench.prompts.parent)
        if accepted(dialog) and question(level) == question(bench.document.level):
            bench.stage.choose_run(dialog.moves, Message("your run"))


def _view_command(bench: Workbench, key: str, title: Message, asks: Message) -> Command:
    def offered() -> bool:
        level = bench.document.level
        return key == WHAT_IF or (level is not None and key in views_of(level.puzzle))

    return Command(
        key,
        say(title),
        partial(bench.views.toggle, key),
        _VIEW_KEYS.get(key, ()),
        bench.editing_level,
        "map" if key == WHAT_IF else "",
        checked=lambda: bench.views.key == key,
        visible=offered,
        tip=say(asks),
    )


def _ask_budget(bench: Workbench) -> None:
    budget, chosen = QInputDialog.getInt(
        bench.prompts.parent,
        tr("Search Budget"),
        tr(
            "Positions that one search may hold. 0 is the default,\n"
            "which keeps all searches under 1 GiB of memory."
        ),
        bench.settings.budget,
        0,
        2**31 - 1,
        1_000_000,
    )
    if chosen:
        bench.settings.budget = budget


def _make_harder(bench: Workbench) -> None:
    bench.document.settle()
    level, symbol = bench.document.level, bench.toolbox.symbol
    title = tr("Trying every cell…")
    if level is None or bench.tasks.is_running(title):
        return

    def work(job: Job) -> Report:
        kind, board, limit = level.kind, level.board, level.move_limit
        return edit_map_report.report(kind, board, symbol, limit, job, lambda _: None)

    def apply(report: Report) -> None:
        if question(bench.document.shown) != question(level) or not bench.editing():
            bench.notices.tell(tr("The level changed meanwhile, so it was left as it is."))
            return
        for edit in report.edits:
            edits.change_level(bench.document, tr("Make Harder"), board=edit.board)
        remarks = [say(figure) for figure in report.figures]
        if report.cut_short:
            remarks.append(tr("The search budget cut this short."))
        bench.notices.tell(
            "\n".join(remarks) or tr("Only a level with a solution can be made harder.")
        )

    bench.tasks.run(title, work, apply)


def _table(bench: Workbench) -> None:
    def show(table: tutor.Table) -> None:
        accepted(TableDialog(table, bench.settings.first_number, bench.prompts.parent))

    if course := bench.replay.course:
        bench.tasks.run(tr("Making the table…"), lambda _: tutor.table(course.trace), show)
