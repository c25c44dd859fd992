"""What a player is told about the attempt."""

from typing import NamedTuple

from editor.base.i18n import say, tr
from editor.workspace.workspace import Workspace
from levels import Level
from solvers.base.board import Direction
from solvers.base.results import Status
from solvers.puzzle.insight import Tone
from solvers.puzzle.rules import Ending
from solvers.teaching.medals import Medal, medal_for
from solvers.teaching.tutor import tutor_of

_SIGNS = {Tone.GOOD: "✓ ", Tone.BAD: "✕ ", Tone.WARNING: "! ", Tone.QUIET: "○ "}


class Comment(NamedTuple):
    """There is no tone while the game simply goes on."""

    tone: Tone | None
    headline: str
    detail: str = ""
    medal: Medal | None = None

    @property
    def signed(self) -> str:
        """The headline behind a sign, so that colour is not all that tells the tone."""
        return (_SIGNS.get(self.tone, "") if self.tone else "") + self.headline


def comment_on(workspace: Workspace) -> Comment:
    level, attempt, answer = workspace.document.level, workspace.attempt, workspace.live.answer
    if level is None:
        return Comment(None, tr("No level"))
    if answer and answer.result.problems:
        problems = "\n".join(say(problem.message) for problem in answer.result.problems)
        return Comment(Tone.QUIET, tr("Not playable yet"), problems)
    if attempt.won:
        return _win(workspace)
    if attempt.course and (trace := attempt.course.trace).ending is Ending.LOST:
        event = level.puzzle.event(level.board, trace.frames[-2].state, trace.frames[-1].state)
        why = tr("On the last move {event}.", event=event) if event else ""
        return Comment(Tone.BAD, tr("You lose"), why)
    if attempt.over:
        return Comment(Tone.WARNING, tr("Over the limit"), tr("Done, but too late for a win."))
    return _prospects(workspace, level)


def figures(workspace: Workspace, level: Level) -> list[str]:
    """The player's count, and those to hold it against. A guest learns the best on finishing."""
    attempt, puzzle, answer = workspace.attempt, level.puzzle, workspace.live.answer
    best = answer.result.length if answer else None
    lines = [tr("You: {length}", length=puzzle.measure(len(attempt.moves)))]
    if best is not None and (attempt.over or not workspace.modes.guest):
        lines.append(say(tutor_of(puzzle).par(puzzle.measure(best))))
    if level.move_limit is not None:
        lines.append(tr("Limit: {length}", length=puzzle.measure(level.move_limit)))
    return lines


def _win(workspace: Workspace) -> Comment:
    attempt, answer = workspace.attempt, workspace.live.answer
    win, length = Comment(Tone.GOOD, tr("You win!")), len(attempt.moves)
    if attempt.given:
        return win._replace(detail=tr("You had a head start. Restart to play for a medal."))
    if answer is None:
        return win
    best, praise = answer.result.length, ""
    if best is not None and length < best:
        praise = tr("You beat the rule.")
    elif best is not None:
        praise = tr("A perfect match.") if length == best else tr("It can be done faster.")
    return win._replace(detail=praise, medal=medal_for(length, answer.result))


def _prospects(workspace: Workspace, level: Level) -> Comment:
    """That a game is hopeless gives much away, so only a player who asks is told."""
    attempt, advice = workspace.attempt, ""
    asked = attempt.hint_wanted or workspace.settings.tell_hopeless or not attempt.moves
    outlook = attempt.outlook if asked else None
    if attempt.hint_wanted:
        advice = tr("The search gave up, so there is no hint.") if outlook else tr("Solving…")
        if outlook and outlook.moves:
            advice = tr("Hint: {move}", move=Direction(outlook.moves[0]).word)
    if outlook and outlook.status is Status.UNSOLVABLE:
        way_out = (
            tr("Take a move back, or restart.")
            if attempt.moves
            else tr("This level cannot be won.")
        )
        return Comment(Tone.BAD, tr("No way to win"), way_out)
    to_go = 1
    if outlook and outlook.status is Status.GAVE_UP:
        to_go += outlook.ruled_out or 0
    elif outlook:
        to_go = outlook.length or 1
    if level.move_limit is not None and len(attempt.moves) + to_go > level.move_limit:
        late = tr("From here it cannot be won within the limit.")
        return Comment(Tone.WARNING, tr("Over the limit"), f"{late}\n{advice}".strip())
    return Comment(None, tr("Your move"), advice or tr("Steer with the arrow keys."))
