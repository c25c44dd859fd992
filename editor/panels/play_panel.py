"""The right column in Play: how the attempt stands, and what can be done with it."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.base.i18n import say, tr
from editor.widgets.actions import Actions
from editor.widgets.basics import action_button, column, frame, label, show_text
from editor.widgets.notices import Notices
from editor.workspace.workspace import Workspace
from levels import Level
from solvers.base.board import Direction
from solvers.base.results import Status
from solvers.puzzle.insight import Tone
from solvers.puzzle.rules import Ending
from solvers.teaching.tutor import tutor_of


class PlayPanel(QWidget):
    def __init__(self, workspace: Workspace, notices: Notices, actions: Actions) -> None:
        super().__init__()
        self._workspace, self._notices = workspace, notices
        self._announced = ""
        self._name = label(role="heading")
        self.headline, self.detail, self.score = (
            label(role="headline"),
            label(),
            label(role="muted"),
        )
        self._intro, self._notes, self._rules = label(), label(), label(role="muted")
        buttons = [
            action_button(actions[key], "button", text=True)
            for key in ("play_on", "keep_intended", "review_run", "compare_run")
        ]
        for each in buttons:
            each.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        card = frame(column(self.headline, self.detail, self.score, margin=12), "card")
        self.setLayout(
            column(
                self._name, self._intro, card, self._notes, *buttons, None, self._rules, margin=8
            )
        )
        workspace.stage.changed.connect(self._refresh)

    def _refresh(self) -> None:
        level = self._workspace.document.level
        if not self._workspace.modes.playing:
            self._announce("")
            return
        tone, headline, detail = self._standing(level) if level else (None, tr("No level"), "")
        show_text(self.headline, headline, tone)
        show_text(self.detail, detail)
        show_text(self.score, self._score(level) if level else "")
        self._announce(headline if self._workspace.attempt.over else "")
        attempt = self._workspace.attempt  # notes often give the idea away
        show_text(
            self._notes, level.notes if level and (attempt.over or attempt.hint_wanted) else ""
        )
        show_text(self._intro, level.intro if level else "")
        self._name.setText(level.name if level else "")
        rules = level.puzzle.rules if level else None
        self._rules.setText(say(rules).replace("\n", "\n\n") if rules else "")

    def _announce(self, ending: str) -> None:
        """The player is looking at the board, so the end of a game is said there too."""
        workspace, announced = self._workspace, self._announced
        self._announced = ending
        if ending and ending != announced:
            keys = tr("Z takes a move back, and R restarts.")
            if workspace.attempt.won:
                more = workspace.document.row + 1 < len(workspace.document.levels)
                keys = (
                    tr("Enter goes to the next level.") if more else tr("That was the last level.")
                )
            self._notices.tell(f"{ending}\n{keys}")
        elif announced and not ending:
            self._notices.hush()

    def _best(self) -> int | None:
        answer = self._workspace.live.answer
        return answer.result.length if answer else None

    def _standing(self, level: Level) -> tuple[Tone | None, str, str]:
        attempt, answer = self._workspace.attempt, self._workspace.live.answer
        if answer and answer.result.problems:
            problems = "\n".join(say(problem.message) for problem in answer.result.problems)
            return Tone.QUIET, "○ " + tr("Not playable yet"), problems
        if attempt.won:
            return Tone.GOOD, "✓ " + tr("You win!"), self._praise(len(attempt.moves))
        if attempt.course and (trace := attempt.course.trace).ending is Ending.LOST:
            event = level.puzzle.event(level.board, trace.frames[-2].state, trace.frames[-1].state)
            why = tr("On the last move {event}.", event=event) if event else ""
            return Tone.BAD, "✕ " + tr("You lose"), why
        if attempt.over:
            return Tone.WARNING, "! " + tr("Over the limit"), tr("Done, but too late for a win.")
        return self._prospects(level)

    def _prospects(self, level: Level) -> tuple[Tone | None, str, str]:
        attempt = self._workspace.attempt
        outlook, advice = attempt.outlook, ""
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
            return Tone.BAD, "✕ " + tr("No way to win"), way_out
        needed = len(attempt.moves) + ((outlook and outlook.length) or 1)
        if level.move_limit is not None and needed > level.move_limit:
            late = tr("From here it cannot be won within the limit.")
            return Tone.WARNING, "! " + tr("Over the limit"), f"{late}\n{advice}".strip()
        return None, tr("Your move"), advice or tr("Steer with the arrow keys.")

    def _praise(self, length: int) -> str:
        best = self._best()
        if best is None:
            return ""
        if length < best:
            return tr("You beat the rule.")
        return tr("A perfect match.") if length == best else tr("It can be done faster.")

    def _score(self, level: Level) -> str:
        """A guest learns the best only on finishing."""
        attempt, puzzle, best = self._workspace.attempt, level.puzzle, self._best()
        lines = [tr("You: {length}", length=puzzle.measure(len(attempt.moves)))]
        if best is not None and (attempt.over or not self._workspace.modes.guest):
            lines.append(say(tutor_of(puzzle).par(puzzle.measure(best))))
        if level.move_limit is not None:
            lines.append(tr("Limit: {length}", length=puzzle.measure(level.move_limit)))
        return "\n".join(lines)
