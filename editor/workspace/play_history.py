"""The moves of an attempt, with what it takes to undo and redo them."""

from typing import NamedTuple


class PlayedRun(NamedTuple):
    """Moves from the start of a level. The first `head_start` are not the player's own."""

    moves: str = ""
    head_start: int = 0
    joined: frozenset[int] = frozenset()
    """The indices of the moves that one gesture made together with the move before."""

    def cut(self, length: int) -> "PlayedRun":
        """The run with only its first `length` moves."""
        joined = frozenset(index for index in self.joined if index < length)
        return PlayedRun(self.moves[:length], min(self.head_start, length), joined)


class PlayHistory(NamedTuple):
    """An immutable undo history, in which a move, a gesture and a restart are each one step."""

    run: PlayedRun = PlayedRun()
    abandoned: tuple[PlayedRun, ...] = ()
    """The runs that restarts have ended, the latest last."""
    undone: tuple[PlayedRun, ...] = ()
    """The run as it was before each step was taken back, the next to redo last."""

    def with_moves(self, moves: str) -> "PlayHistory":
        """The history once one step has made the run `moves`. A change leaves nothing to redo."""
        if moves == self.run.moves:
            return self
        run = self.run.cut(len(moves))
        joined = run.joined.union(range(len(run.moves) + 1, len(moves)))
        return PlayHistory(PlayedRun(moves, run.head_start, joined), self.abandoned)

    def restart(self, given: str = "") -> "PlayHistory":
        """Begin a new run, with the moves of a head start already made."""
        if not (given or self.run.moves):
            return self
        abandoned = (*self.abandoned, self.run) if self.run.moves else self.abandoned
        return PlayHistory(PlayedRun(given, len(given)), abandoned)

    def undo(self) -> "PlayHistory":
        """Take back the last move or gesture, or at a run's start the restart that began it."""
        run, undone = self.run, (*self.undone, self.run)
        if run.moves:
            length = max(set(range(len(run.moves))) - run.joined)
            return PlayHistory(run.cut(length), self.abandoned, undone)
        if self.abandoned:
            return PlayHistory(self.abandoned[-1], self.abandoned[:-1], undone)
        return self

    def redo(self) -> "PlayHistory":
        """Repeat what was last taken back. A given move comes back as given, and earns no medal."""
        if not self.undone:
            return self
        run, undone = self.undone[-1], self.undone[:-1]
        if not run.moves:
            return self.restart()._replace(undone=undone)
        return PlayHistory(run, self.abandoned, undone)
