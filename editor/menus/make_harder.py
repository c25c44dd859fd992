"""Make Harder: finds the starred edit of What If, asks if it spoils anything, and applies it."""

from editor.base.i18n import say, tr
from editor.base.jobs import Job
from editor.menus.shell import Shell
from editor.model import edits
from editor.workspace.live_answer import question
from editor.workspace.workspace import Workspace
from solvers import api
from solvers.base.messages import places_in
from solvers.puzzle.insight import Report


def make_harder(workspace: Workspace, shell: Shell) -> None:
    workspace.document.settle()
    level, source = workspace.document.level, workspace.insights.source
    title = tr("Trying every cell…")
    if level is None or not level.has_rules or shell.tasks.is_running(title):
        return

    def work(job: Job) -> Report:
        return api.what_if_report(level.kind, level.case, source, job)

    def is_current() -> bool:
        unchanged = question(workspace.document.shown) == question(level) and workspace.editing()
        if not unchanged:
            shell.notices.tell(tr("The level changed meanwhile, so it was left as it is."))
        return unchanged

    def apply(report: Report) -> None:
        remarks = [say(figure) for figure in report.figures]
        named = tuple(cell for figure in report.figures for cell in places_in(figure))
        if not is_current():
            return
        for edit in report.edits:
            if edit.warnings:
                workspace.stage.point_out(named)
                asking = "\n\n".join([*remarks, "\n".join(map(say, edit.warnings))])
                answer = shell.prompts.choose(asking, tr("Make Harder Anyway"))
                workspace.stage.point_out(())
                if answer is None or not is_current():
                    return
            edits.change_level(workspace.document, say(edit.title), board=edit.board)
            workspace.stage.point_out(named)
        if report.cut_short:
            remarks.append(tr("The search budget cut this short."))
        shell.notices.tell(
            "\n".join(remarks) or tr("Only a level with a solution can be made harder.")
        )

    shell.tasks.run(title, work, apply)
