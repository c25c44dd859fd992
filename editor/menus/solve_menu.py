"""The Solve menu: the insights, the replay and the search's settings."""

from functools import partial

from PySide6.QtWidgets import QInputDialog

from editor.base.i18n import tr, translate
from editor.base.jobs import Job
from editor.base.settings import MAX_SPIN_BOX_VALUE
from editor.dialogs.side_by_side import RunPairLayout, SideBySideDialog, lay_out_run_pair
from editor.menus.make_harder import make_harder
from editor.menus.shell import Shell
from editor.model import edits
from editor.model.modes import Mode
from editor.panels.replay_menu import replay_menu
from editor.panels.report_text import ReportText
from editor.widgets.actions import Command, Menu
from editor.widgets.prompts import run_dialog
from editor.workspace.insights import WHAT_IF, WHY, insight_titles, run_pair_insight
from editor.workspace.live_solver import solve_key
from editor.workspace.workspace import Workspace
from levels.model.checking import expect_value_of
from solvers import api
from solvers.base.messages import Message
from solvers.kinds import KINDS
from solvers.puzzle.insight import POSITION_MAP, Report

_SHORTCUTS = {WHAT_IF: ["W"], WHY: ["Q"], POSITION_MAP: ["G"]}


def solve_menu(workspace: Workspace, shell: Shell) -> Menu:
    settings, playable = workspace.settings, workspace.is_editing_playable_level

    def toggle_live() -> None:
        settings.live = not settings.live

    def intended() -> str | None:
        level = workspace.document.displayed_level
        return level.intended if level else None

    titles = {key: x for puzzle in KINDS.values() for key, x in insight_titles(puzzle).items()}
    insights = {key: _insight_command(workspace, key, *texts) for key, texts in titles.items()}
    side_by_side = Command(
        "side_by_side",
        tr("Watch Side by Side…"),
        partial(_show_side_by_side, workspace, shell),
        ["Ctrl+B"],
        playable,
        icon="play",
        visible=lambda: bool(
            (level := workspace.document.level) and run_pair_insight(level.puzzle)
        ),
    )
    return Menu(
        tr("&Solve"),
        [
            insights.pop(WHAT_IF),
            Command(
                "make_harder",
                tr("Make Harder"),
                partial(make_harder, workspace, shell),
                ["M"],
                playable,
            ),
            Menu(tr("Insight"), [*insights.values(), None, side_by_side]),
            None,
            replay_menu(workspace.replay, workspace.editing),
            None,
            Command(
                "live",
                tr("Live Solving"),
                toggle_live,
                ["Ctrl+L"],
                workspace.editing,
                checked=lambda: settings.live,
            ),
            Command(
                "solve_now", tr("Solve Now"), workspace.live.solve_now, ["Ctrl+Return"], playable
            ),
            Command("budget", tr("Search Budget…"), partial(_ask_budget, workspace, shell)),
        ],
        unlisted=[
            _lock_command(workspace),
            Command(
                "show_intended",
                tr("Show the Intended Solution"),
                lambda: workspace.overlay.choose_run(
                    intended() or "", Message("the intended solution")
                ),
                enabled=lambda: playable() and bool(intended()),
                icon="play",
            ),
        ],
    )


def _lock_command(workspace: Workspace) -> Command:
    """The lock beside Expect: it makes the present answer the expected one, or expects nothing."""
    document = workspace.document

    def is_locked() -> bool:
        return document.level is not None and document.level.expect is not None

    def answer() -> int | str | None:
        result = workspace.pack_solver.result(document.level) if document.level else None
        return expect_value_of(result) if result else None

    def toggle() -> None:
        expect = None if is_locked() else answer()
        edits.change_level(document, tr("Change Expected Answer"), expect=expect)

    return Command(
        "lock_answer",
        lambda: tr("Unlock the Length") if is_locked() else tr("Lock the Length"),
        toggle,
        enabled=lambda: workspace.editing() and (is_locked() or answer() is not None),
        icon=lambda: "lock" if is_locked() else "unlock",
        checked=is_locked,
    )


def _show_side_by_side(workspace: Workspace, shell: Shell) -> None:
    """Replay the two runs that the kind's insight compares. It need not be open."""
    workspace.document.finish_editing()
    level, insights, task = workspace.document.level, workspace.insights, tr("Comparing the runs…")
    if not (level and (key := run_pair_insight(level.puzzle))) or shell.tasks.is_running(task):
        return
    title, given = translate(insight_titles(level.puzzle)[key][0]), insights.input_for(key, level)
    displayed = insights.report if insights.key == key else None

    def work(job: Job) -> RunPairLayout | Report:
        report = displayed
        if not (report and report.run_pair):
            report = api.insight(level.kind, key, given, job)
        return lay_out_run_pair(level, report.run_pair, report, job) if report.run_pair else report

    def show(pair: RunPairLayout | Report) -> None:
        if isinstance(pair, Report):  # neither run is better, and its summary says so
            shell.notices.show_toast("\n".join(map(translate, pair.summary)))
            return
        report_text, accept_text = ReportText(), tr("Show the Faster in the Editor")
        dialog = SideBySideDialog(title, report_text, accept_text, shell.prompts.parent)
        report_text.show_report(pair.report)
        dialog.boards.show_pair(pair)
        if run_dialog(dialog) and solve_key(level) == solve_key(workspace.document.level):
            workspace.overlay.choose_run(pair.run_pair.runs[1], pair.run_pair.titles[1])

    shell.tasks.run(task, work, show)


def _insight_command(workspace: Workspace, key: str, title: Message, question: Message) -> Command:
    def is_offered() -> bool:
        level = workspace.document.level
        return key == WHAT_IF or (level is not None and key in insight_titles(level.puzzle))

    return Command(
        key,
        translate(title),
        partial(workspace.insights.toggle, key),
        _SHORTCUTS.get(key, ()),
        lambda: (
            workspace.can_edit_board()
            or (key == POSITION_MAP and workspace.modes.mode is Mode.PLAY)
        ),
        checked=lambda: workspace.insights.key == key,
        visible=is_offered,
        tip=translate(question),
    )


def _ask_budget(workspace: Workspace, shell: Shell) -> None:
    dialog = QInputDialog(shell.prompts.parent)
    dialog.setWindowTitle(tr("Search Budget"))
    dialog.setLabelText(
        tr(
            "Positions that one search may hold. 0 is the default,\n"
            "which keeps all searches under 1 GiB of memory."
        )
    )
    dialog.setIntRange(0, MAX_SPIN_BOX_VALUE)
    dialog.setIntStep(1_000_000)
    dialog.setIntValue(workspace.settings.budget)
    if run_dialog(dialog):
        workspace.settings.budget = dialog.intValue()
