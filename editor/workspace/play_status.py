"""The status text that a player sees: whose move it is, a hint, a win or a loss."""

from typing import NamedTuple

from editor.base.i18n import tr, translate
from editor.workspace.workspace import Workspace
from levels import Level
from solvers.base.moves import ACTION_LETTER
from solvers.base.results import Status
from solvers.puzzle.insight import Tone
from solvers.puzzle.rules import Ending
from solvers.teaching.medals import Medal, medal_for
from solvers.teaching.tutor import tutor_of

_SYMBOLS = {Tone.GOOD: "✓ ", Tone.BAD: "✕ ", Tone.WARNING: "! ", Tone.QUIET: "○ "}


class PlayStatus(NamedTuple):
    """A headline with details. The tone is None while the game simply goes on."""

    tone: Tone | None
    headline: str
    detail: str = ""
    medal: Medal | None = None

    @property
    def headline_with_symbol(self) -> str:
        """The headline after a symbol such as ✓, so that the tone does not rely on colour alone."""
        return (_SYMBOLS.get(self.tone, "") if self.tone else "") + self.headline


def play_status(workspace: Workspace) -> PlayStatus:
    level, attempt, answer = workspace.document.level, workspace.attempt, workspace.live.answer
    if level is None:
        return PlayStatus(None, tr("No level"))
    if answer and answer.result.problems:
        problems = "\n".join(translate(problem.message) for problem in answer.result.problems)
        return PlayStatus(Tone.QUIET, tr("Not playable yet"), problems)
    if attempt.over and not attempt.moves:
        why = tr("The game is over before the first move.")
        return PlayStatus(Tone.QUIET, tr("Nothing to play"), why)
    if attempt.won:
        return _win(workspace, level)
    if attempt.layout and (trace := attempt.layout.trace).ending is Ending.LOST:
        event = level.puzzle.wording.event(
            level.board, trace.frames[-2].state, trace.frames[-1].state
        )
        why = tr("On the last move {event}.", event=event) if event else ""
        return PlayStatus(Tone.BAD, tr("You lose"), why)
    if attempt.over:
        return PlayStatus(Tone.WARNING, tr("Over the limit"), tr("Done, but too late for a win."))
    return _in_progress(workspace, level)


def score_lines(workspace: Workspace, level: Level) -> list[str]:
    """The player's count, the best count and the limit. A guest sees the best only at the end."""
    attempt, puzzle, answer = workspace.attempt, level.puzzle, workspace.live.answer
    tutor, best = tutor_of(puzzle), answer.result.length if answer else None
    lines = [tr("You: {length}", length=puzzle.wording.length(len(attempt.moves)))]
    is_secret = workspace.modes.guest and tutor.par_is_secret and not attempt.over
    if answer and best is not None and not is_secret:
        par = translate(tutor.par(puzzle.wording.length(best)))
        lines.append(tr("{par}, not proved", par=par) if answer.result.is_unproved else par)
    if level.move_limit is not None:
        lines.append(tr("Limit: {length}", length=puzzle.wording.length(level.move_limit)))
    return lines


def _win(workspace: Workspace, level: Level) -> PlayStatus:
    attempt, answer, tutor = workspace.attempt, workspace.live.answer, tutor_of(level.puzzle)
    win, length = PlayStatus(Tone.GOOD, tr("You win!")), len(attempt.moves)
    praise = tutor.praise(length, answer.result) if answer else None
    detail = translate(praise) if praise else ""
    if answer and not tutor.is_win(length, answer.result):
        return PlayStatus(Tone.QUIET, tr("Finished"), detail)
    if attempt.head_start:
        return win._replace(detail=tr("You had a head start. Restart to play for a medal."))
    if not (answer and answer.is_final):
        return win
    return win._replace(detail=detail, medal=medal_for(length, answer.result))


def _in_progress(workspace: Workspace, level: Level) -> PlayStatus:
    """The status while the game goes on. Only a player who asks is told that it is hopeless."""
    attempt, advice = workspace.attempt, ""
    asked = attempt.hint_wanted or workspace.settings.tell_hopeless or not attempt.moves
    result = attempt.result_from_here if asked else None
    if attempt.hint_wanted:
        advice = tr("The search gave up, so there is no hint.") if result else tr("Solving…")
        if result and result.moves:
            advice = tr("Hint: {move}", move=level.puzzle.alphabet[result.moves[0]].word)
            if result.is_unproved:
                advice += "\n" + tr("It follows the best way found, which is not proved.")
    if result and result.status is Status.UNSOLVABLE:
        remedy = (
            tr("Take moves back, or restart.") if attempt.moves else tr("This level cannot be won.")
        )
        return PlayStatus(Tone.BAD, tr("No way to win"), remedy)
    to_go = 1
    if result and result.status is Status.GAVE_UP:
        to_go += result.ruled_out or 0
    elif result:
        to_go = result.length or 1
    if level.move_limit is not None and len(attempt.moves) + to_go > level.move_limit:
        late = tr("From here it cannot be won within the limit.")
        return PlayStatus(Tone.WARNING, tr("Over the limit"), f"{late}\n{advice}".strip())
    if not advice:
        advice = tr("Steer with the arrow keys, or click where to go.")
        if action := level.puzzle.alphabet.get(ACTION_LETTER):
            advice += " " + tr("{action}: Space or X.", action=action.word)
        if attempt.can_undo_restart:
            advice += "\n" + tr("Z brings back your last run.")
    return PlayStatus(None, tr("Your move"), advice)
