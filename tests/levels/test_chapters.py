"""The rules of chapters. A pack is written like `A:ab B:c`, and a spare's letter is a capital."""

import random

import pytest

from levels import Level
from levels.model import chapters
from levels.model.chapters import Place
from solvers import Board

BOARD = Board(["RO"])


def parse(text):
    return [
        Level(name, "marble", BOARD, chapter="" if n else title, spare=name.isupper())
        for title, _, names in (part.rpartition(":") for part in text.split())
        for n, name in enumerate(names)
    ]


def show(levels):
    return "".join(f" {x.chapter}:{x.name}" if x.chapter else x.name for x in levels).strip()


def ids(levels, names):
    return {level.id for level in levels if level.name in names}


def membership(levels):
    return dict(zip((level.id for level in levels), chapters.titles(levels), strict=True))


def test_players_get_no_spare_and_no_chapter_of_spares():
    levels = parse("S A:Ta B:UV C:bW")
    assert show(chapters.played(levels)) == "A:a C:b"
    assert chapters.numbers(levels) == [None, None, 1, None, None, 2, None]


@pytest.mark.parametrize(
    ("names", "place", "expected"),
    [
        ("a", Place(2), "x A:ab B:cd C:e"),
        ("a", Place(3), "x A:ba B:cd C:e"),
        ("a", Place(3, opens=True), "x A:b B:acd C:e"),
        ("d", Place(1), "xd A:ab B:c C:e"),
        ("c", Place(3), "x A:abc B:d C:e"),
        ("ab", Place(5), "x B:cd A:ab C:e"),
        ("e", Place(1, opens=True), "x C:e A:ab B:cd"),
        ("e", Place(2), "x A:aeb B:cd"),
        ("x", Place(6), "A:ab B:cd C:ex"),
    ],
)
def test_moving(names, place, expected):
    levels = parse("x A:ab B:cd C:e")
    assert show(chapters.move(levels, ids(levels, names), place)) == expected


@pytest.mark.parametrize(
    ("name", "step", "expected"),
    [
        ("a", 1, "A:ba B:cd C:e"),
        ("b", 1, "A:a B:bcd C:e"),
        ("c", -1, "A:abc B:d C:e"),
        ("b", -1, "A:ba B:cd C:e"),
        ("e", -1, "A:ab C:e B:cd"),
    ],
)
def test_a_step(name, step, expected):
    levels = parse("A:ab B:cd C:e")
    moved, row = ids(levels, name), "abcde".index(name)
    place = chapters.next_place(levels, moved, row, row + step)
    assert show(chapters.move(levels, moved, place)) == expected


@pytest.mark.parametrize(
    ("new", "expected"),
    [("x", "A:axb B:c"), ("x N:y", "A:axb N:y B:c"), ("B:x", "A:axb B:c")],
)
def test_an_added_chapter_does_not_cut_another(new, expected):
    assert show(chapters.insert(parse("A:ab B:c"), parse(new), Place(1))) == expected


def test_sorting_stays_in_a_chapter_and_takes_variants_along():
    assert show(chapters.sort(parse("A:dZc B:ba"), lambda x: x.name)) == "A:cdZ B:ab"


def test_only_a_whole_chapter_is_copied_with_its_title():
    levels = parse("A:ab B:cd")
    assert show(chapters.copy(levels, ids(levels, "acd"))) == "a B:cd"


def test_no_edit_takes_another_level_out_of_its_chapter():
    rng = random.Random(29)

    def some_levels(prefix):
        titles = [f"{prefix}{n}" * (rng.random() < 0.4) for n in range(rng.randint(1, 8))]
        return [
            Level(str(rng.random()), "marble", BOARD, chapter=title, spare=rng.random() < 0.3)
            for title in titles
        ]

    for _ in range(1000):
        levels, new = some_levels("old"), some_levels("new")
        before, place = membership(levels), Place(rng.randint(0, len(levels)), rng.random() < 0.5)
        chosen = {level.id for level in levels if rng.random() < 0.4}
        others = [(id, title) for id, title in before.items() if id not in chosen]
        assert list(membership(chapters.remove(levels, chosen)).items()) == others
        assert membership(chapters.sort(levels, lambda x: x.name, chosen)) == before

        moved = chapters.move(levels, chosen, place)
        assert sorted(level.id for level in moved) == sorted(before)
        assert [each for each in membership(moved).items() if each[0] not in chosen] == others

        added = membership(chapters.insert(levels, new, place))
        assert [each for each in added.items() if each[0] in before] == list(before.items())
        assert all(added[id] == title for id, title in membership(new).items() if title)
        assert len(added) == len(levels) + len(new)
