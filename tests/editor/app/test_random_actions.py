"""`python -m tests.benchmarks.endurance` does the same for longer, with any seed."""

import pytest

from tests.support.monkey import Monkey, every_kind


@pytest.mark.parametrize(("seed", "language"), [(1, "en"), (2, "ko")])
def test_random_actions_raise_nothing_keep_verdicts_true_and_can_all_be_undone(
    application, open_pack, speak, seed, language
):
    speak(language)
    with Monkey(open_pack(every_kind(application)), seed).loose() as monkey:
        monkey.act(300)
        monkey.act_until_nothing_is_left_out()
        assert not monkey.left_out, "reach these with an action, or exclude them in commands.py"
        monkey.check_the_list()
        monkey.check_undoing_everything()
