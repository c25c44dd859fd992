"""Puts play-test results into words, for the overview and the Players tab."""

from statistics import fmean

from editor.base.i18n import tr
from editor.workspace.play_tests import LevelPlay, LevelResults
from solvers.puzzle.insight import CROSS, Tone
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.teaching.play_review import ReviewedRun, RunEnd

_FEW_PLAYERS = 4


def headline(results: LevelResults) -> tuple[str, Tone]:
    """How many players won, or else that the board has changed. Empty if nobody played."""
    if not (played := [play for play in results.plays if play.attempts]):
        if results.earlier:
            return tr("Board changed"), Tone.WARNING
        return tr("Stopped here") if results.plays else "", Tone.QUIET
    won = sum(bool(play.won_at) for play in played)
    tone = Tone.GOOD if won == len(played) else Tone.WARNING if won else Tone.BAD
    return tr("Won by {won} of {n}", won=won, n=len(played)), tone


def player_outcomes(results: LevelResults) -> list[str]:
    """Each player with a tick or a cross, and their attempts until they won or gave up.

    Many players will not all be in view, so the mean of the winners' attempts then comes first.
    """
    wins = [play.won_at for play in results.plays if play.won_at]
    is_class = wins and len(results.plays) > _FEW_PLAYERS
    mean = [tr("{n} tries on average", n=f"{fmean(wins):.1f}")] if is_class else []
    return [*mean, *map(_name_and_tries, results.plays)] or list(results.earlier)


def _name_and_tries(play: LevelPlay) -> str:
    if not play.attempts:
        return play.name
    tries = tr("{n} {n:try|tries}", n=play.won_at or len(play.attempts))
    return f"{play.name} {'✓' if play.won_at else CROSS} {tries}"


def in_sentences(results: LevelResults) -> list[str]:
    """A line for each player, and one for those who played an earlier board."""
    lines = [f"{play.name}: {outcome(play)}" for play in results.plays]
    return [*lines, earlier_note(results)] if results.earlier else lines


def earlier_note(results: LevelResults) -> str:
    names = ", ".join(results.earlier)
    return names and tr("The board has changed since it was played by {names}.", names=names)


def outcome(play: LevelPlay) -> str:
    if play.won_at:
        return tr("won on attempt {n}", n=play.won_at)
    if not play.attempts:
        return tr("made no move")
    if play.gave_up:
        return tr("gave up after {n} {n:attempt|attempts}", n=len(play.attempts))
    return tr("no win in {n} {n:attempt|attempts}", n=len(play.attempts))


def details(play: LevelPlay) -> list[str]:
    """Whatever else is known of a play, in a few words each."""
    hints = sum(each.hints for each in play.attempts)
    take_backs = sum(each.take_backs for each in play.attempts)
    facts = [
        tr("stopped on this level") if play.stopped_here else "",
        tr("{n} {n:restart|restarts}", n=play.restarts) if play.restarts else "",
        tr("{n} {n:hint|hints}", n=hints) if hints else "",
        tr("{n} taken back", n=take_backs) if take_backs else "",
        tr("played on past the end of the log") if play.is_full else "",
        *(
            tr("played with a limit of {n}", n=limit) if limit else tr("played with no limit")
            for limit in play.other_limits
        ),
    ]
    return [fact for fact in facts if fact]


def describe_run(puzzle: AnyPuzzle, run: ReviewedRun) -> tuple[str, Tone | None]:
    length = puzzle.wording.length(len(run.moves))
    match run.end:
        case RunEnd.WON:
            return tr("Won in {length}", length=length), Tone.GOOD
        case RunEnd.TOO_SLOW:
            return tr("Too slow: {length}", length=length), Tone.WARNING
        case RunEnd.LOST:
            return tr("Lost after {length}", length=length), Tone.BAD
        case RunEnd.ILLEGAL:
            return tr("Breaks the rules after {length}", length=length), Tone.BAD
    return tr("Stopped after {length}", length=length), None
