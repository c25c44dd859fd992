"""The case of a name in the middle of a sentence."""

import pytest

from solvers.base.messages import Message


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Thin Ice", "thin ice"),
        ("One-way", "one-way"),
        ("Key A", "key A"),
        ("TNT", "TNT"),
        ("Use Search Further on it.", "use Search Further on it."),
    ],
)
def test_lower_takes_off_only_the_capitals_of_a_title(name, expected):
    assert str(Message("{name:lower}", name=name)) == expected
