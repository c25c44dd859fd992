"""The verdict's lines about what a level promises: Expect, Intended and Must use."""

from collections.abc import Iterator
from functools import partial

from editor.base.i18n import tr, translate
from editor.base.wording import expect_text, has_stale_expect
from editor.model import edits
from editor.panels.verdict_lines import VerdictLine
from editor.workspace.live_solver import LevelAnswer
from editor.workspace.workspace import Workspace
from levels.model.checking import expect_value_of
from solvers.puzzle.insight import Tone


def answer_promise_lines(workspace: Workspace) -> Iterator[VerdictLine]:
    """A line if the displayed board breaks Expect, and one on how Intended fares."""
    level, answer = workspace.document.displayed_level, workspace.live.answer
    if not (level and answer):
        return
    if level.expect is not None and has_stale_expect(level, answer.result):
        yield _expect_line(workspace, level.expect, answer)
    if answer.review and answer.review.holds:
        yield VerdictLine(translate(answer.review.message), brief="")
    elif answer.review:
        brief = (
            tr("Intended has a shortcut") if answer.review.has_shortcut else tr("Intended fails")
        )
        yield VerdictLine("! " + translate(answer.review.message), Tone.WARNING, brief="! " + brief)


def must_use_lines(workspace: Workspace) -> list[VerdictLine]:
    """One line for all the breaches of Must use, with a button that shows the first way round."""
    level, check = workspace.document.displayed_level, workspace.must_use
    if not (breaches := check.breaches(level) if level else ()):
        return []
    return [
        VerdictLine(
            "! " + " ".join(translate(breach.message) for breach in breaches),
            Tone.WARNING if any(breach.is_proved for breach in breaches) else Tone.QUIET,
            (tr("Show"), check.show_run) if breaches[0].moves is not None else None,
            brief="! " + ", ".join(translate(breach.title) for breach in breaches),
        )
    ]


def _expect_line(workspace: Workspace, expect: int | str, answer: LevelAnswer) -> VerdictLine:
    document, actual = workspace.document, expect_value_of(answer.result)
    text = brief = "! " + tr("Expected: {answer}", answer=expect_text(expect))
    if isinstance(expect, int):
        text = "! " + tr("The length is locked at {n}.", n=expect)
    if actual is None or document.shown_version:
        return VerdictLine(text, Tone.WARNING, brief=brief)
    update = partial(edits.change_level, document, tr("Change Expected Answer"), expect=actual)
    return VerdictLine(text, Tone.WARNING, (tr("Update"), update), brief)
