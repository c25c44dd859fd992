"""Chooses the actions, runs the checks between them, and counts what took effect."""

from collections import Counter
from contextlib import contextmanager

from tests.support.monkey import basic_actions, checks, level_actions, pack_actions
from tests.support.monkey.user import RandomUser

_AIMED = pack_actions.WEIGHTS | level_actions.WEIGHTS
_WEIGHTS = basic_actions.WEIGHTS | _AIMED
_REACH_RARE_COMMANDS = [
    basic_actions.run_a_command,
    basic_actions.stroke,
    basic_actions.undo_a_little,
    level_actions.run_a_command_on_a_sample,
    level_actions.run_a_command_on_a_sample,
    level_actions.see_a_best_so_far,
    level_actions.show_a_version,
    level_actions.play_by_clicks,
    level_actions.win_by_keys,
    pack_actions.play_all_to_the_next_level,
]
_MOST_LEVELS, _MOST_EXTRA_ACTIONS = 40, 400


class Monkey:
    """Each action has its own seed, so that one race does not change the dice of all the rest.

    Work goes on between the actions, so a seed does not repeat every race.
    """

    def __init__(self, editor, seed):
        self._user, self._seed = RandomUser(editor), seed
        self.count = 0
        self.effects = Counter()
        """How often each action took effect, by its name."""
        self.verdicts = self._user.verdicts

    @contextmanager
    def loose(self):
        """Any failure inside gets a note with the seed and the last actions."""
        try:
            with self._user.at_work():
                yield self
        except BaseException as error:
            trail = ", ".join(self._user.log).replace(", \n", "\n")
            error.add_note(f"Seed {self._seed}, action {self.count}. The last were: {trail}")
            raise

    @property
    def left_out(self):
        """The actions with no effect yet, the commands not run, and the kinds with no verdict."""
        kinds = {level.kind for level in self._user.samples if level.has_kind} - set(self.verdicts)
        actions = [action.__name__ for action in self._idle_actions()]
        return [*actions, *sorted(self._user.unused_commands), *sorted(kinds)]

    def act(self, count):
        for _ in range(count):
            self._take_one(list(_WEIGHTS), _WEIGHTS.values())

    def act_until_nothing_is_left_out(self):
        """Aims at what chance has missed, so that no race can decide what is covered."""
        for _ in range(_MOST_EXTRA_ACTIONS):
            if self.left_out:
                self._take_one([*self._idle_actions() * 3, *_REACH_RARE_COMMANDS])

    def check_the_list(self):
        checks.check_the_lists_answers(self._user)

    def check_undoing_everything(self):
        """Then it is all done again, and the work can go on."""
        checks.check_undoing_everything(self._user)

    def _idle_actions(self):
        return [action for action in _WEIGHTS if not self.effects[action.__name__]]

    def _take_one(self, actions, weights=None):
        user = self._user
        if len(user.document.levels) > _MOST_LEVELS:
            user.run("delete_levels")
        before = self._state()
        self.count += 1
        user.random.seed(f"{self._seed}/{self.count}")
        (action,) = user.random.choices(actions, weights)
        checks_verdict = user.random.random() < 0.1
        user.log.append(f"\n{self.count} {action.__name__}")
        had_effect = action(user)
        user.catch_up()
        self.effects[action.__name__] += had_effect if action in _AIMED else self._state() != before
        checks.check_the_rows(user)
        checks.check_the_page(user)
        if checks_verdict:
            checks.check_the_verdict(user)

    def _state(self):
        """What a basic action may change."""
        user = self._user
        view = user.window.size(), user.editor.canvas.viewport.cell_size
        return user.document.pack, user.document.row, user.workspace.toolbox.cursor, view
