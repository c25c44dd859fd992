"""The fields `chapter`, `spare` and `must_use`, and older packs that use those keys otherwise."""

from dataclasses import replace

import pytest
import yaml

import levels
from solvers import Board

GRID = "    grid: |\n      #####\n      #RBO#\n      #####\n"
BOARD = Board(["#####", "#RBO#", "#####"])


@pytest.fixture
def path(tmp_path):
    return tmp_path / "pack.yaml"


def load_level(path, lines):
    path.write_text(f"levels:\n  - name: One\n    {lines}\n{GRID}")
    return levels.load(path)


def test_the_fields_are_saved_as_plain_yaml_and_read_back(path):
    names = ["blue", "one-way", "no", "a, b"]
    level = levels.Level("One", "marble", BOARD, must_use=names, chapter="1: Ice", spare=True)
    levels.save(levels.Pack([level]), path)
    [written] = yaml.safe_load(path.read_text())["levels"]
    assert (written["must_use"], written["chapter"], written["spare"]) == (names, "1: Ice", True)
    assert levels.load(path).levels == (level,)


@pytest.mark.parametrize(
    ("lines", "field", "value"),
    [
        ("must_use:\n      - blue\n      - sand", "must_use", ("blue", "sand")),
        ("Must-Use: [blue]", "must_use", ("blue",)),
        ("must_use: []", "must_use", ()),
        ("chapter: 007", "chapter", "007"),
        ("chapter:", "chapter", ""),
        ("Spare: True", "spare", True),
        ("spare: yes", "spare", True),
        ("spare: false", "spare", False),
    ],
)
def test_a_field_is_read_as_people_type_it(path, lines, field, value):
    assert getattr(load_level(path, lines).levels[0], field) == value


OTHER_SHAPES = [
    ("must_use: blue", "must_use", ("sand",)),
    ("must_use: [[1, 2]]", "must_use", ("sand",)),
    ("chapter: {book: 2}", "chapter", "Ice"),
    ("spare: 3 marbles", "spare", True),
    ('spare: "true"', "spare", True),
]


@pytest.mark.parametrize(("lines", "field", "value"), OTHER_SHAPES)
def test_a_value_of_another_shape_is_kept_and_moves_aside_for_the_field(path, lines, field, value):
    pack = load_level(path, lines)
    [level] = pack.levels
    assert not getattr(level, field)
    levels.save(replace(pack, levels=[replace(level, name="Two")]), path)
    assert lines in path.read_text()
    levels.save(replace(pack, levels=[replace(level, **{field: value})]), path)
    assert lines.replace(field, f"{field}_old") in path.read_text()
    assert getattr(levels.load(path).levels[0], field) == value


@pytest.mark.parametrize("lines", ["spare: true", "chapter: Ice", "must_use:\n      - blue"])
def test_a_cleared_field_leaves_the_file(path, lines):
    pack = load_level(path, lines)
    cleared = replace(pack.levels[0], spare=False, chapter="", must_use=())
    levels.save(replace(pack, levels=[cleared]), path)
    assert path.read_text() == f"levels:\n  - name: One\n{GRID}"
