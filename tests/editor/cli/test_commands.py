"""What `solve`, `check`, `judge` and `convert` print, and their exit statuses."""

import sys
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import pytest

import levels
from levels.api import bundled

FIXTURE = Path(__file__).parents[2] / "fixtures" / "format-1.yaml"
TWO_MOVES = "4 6\n######\n#R##B#\n#..O##\n######\n"
WALLED_OFF = "3 7\n#######\n#R#O#B#\n#######\n"
STAIRS = (
    "7 8\n"
    + "".join(f"{'#' * step}{'R' if step == 0 else '.'}.{'#' * (6 - step)}\n" for step in range(6))
    + "######O#\n"
)
SEA = "2\n1 0\n0 9\n"


def test_solve_says_each_status_in_words(tiltfin):
    assert tiltfin("solve", FIXTURE) == (
        0,
        "Corner: solved in 2 moves: DR\n007: unsolvable\n"
        "Too far: over the limit of 1: the shortest takes 2 moves: DR\n"
        "간식: solved in 3 seconds: RRU\n",
        "",
    )


def test_a_doubt_about_the_text_is_a_warning_and_fails_nothing(tiltfin, tmp_path):
    (path := tmp_path / "sea.txt").write_text(
        "import sys\n\nf = [[0, 1, 0], [0, 0, 2]]\n# 2\n# 0 1\n# 9 0\n"
    )
    status, out, err = tiltfin("solve", path)
    assert (status, "solved in 2 seconds" in out) == (0, True)
    assert err.startswith(f"{path}:3: warning: these rows were taken for a part of the code")


def test_solve_as_json(tiltfin):
    assert tiltfin("solve", FIXTURE, "--json").json[:2] == [
        {
            "name": "Corner",
            "kind": "marble",
            "status": "solved",
            "length": 2,
            "moves": "DR",
            "problems": [],
        },
        {
            "name": "007",
            "kind": "marble",
            "status": "unsolvable",
            "length": None,
            "moves": None,
            "problems": [],
        },
    ]


def test_an_invalid_level_exits_1_with_its_cells(tiltfin):
    outcome = tiltfin("solve", "-", "--json", stdin="2\n9 0\n0 9\n")
    (problem,) = outcome.json[0]["problems"]
    assert (outcome.status, outcome.json[0]["status"]) == (1, "invalid")
    assert (set(problem), problem["cells"]) == ({"code", "message", "cells"}, [[0, 0], [1, 1]])


def test_a_search_that_gives_up_exits_1_and_says_what_is_ruled_out(tiltfin):
    outcome = tiltfin("solve", "-", "--json", "--max-positions", 4, stdin=STAIRS)
    assert (outcome.status, outcome.json[0]["status"]) == (1, "gave_up")
    assert 0 < outcome.json[0]["ruled_out"] < 12
    assert "--max-positions" in tiltfin("solve", "-", "--max-positions", 4, stdin=STAIRS).out


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ((), "over_limit"),
        (("--move-limit", "none"), "solved"),
        (("--move-limit", 12), "solved"),
        (("--move-limit", 11), "over_limit"),
    ],
)
def test_the_move_limit_can_be_changed_and_spares_the_shark(tiltfin, options, status):
    found = tiltfin("solve", "-", "--json", *options, stdin=STAIRS + SEA).json
    assert [(level["status"], level["length"]) for level in found] == [(status, 12), ("solved", 2)]


def test_a_trace_counts_cells_from_1_for_people_and_from_0_in_json(tiltfin):
    assert tiltfin("solve", "-", "--trace", stdin=TWO_MOVES).out.splitlines()[2].split() == [
        *("1", "D", "(3,", "2)", "(2,", "5)")
    ]
    solved, stuck = tiltfin("solve", "-", "--trace", "--json", stdin=TWO_MOVES + WALLED_OFF).json
    assert solved["trace"][0] == {"move": 1, "direction": "D", "red": [[2, 1]], "blue": [[1, 4]]}
    assert stuck["trace"] == []


def test_the_readable_boards_of_a_text_are_still_solved(tiltfin):
    Path("boards.txt").write_text(SEA + "\n2\n8 0\n0 9\n\n" + TWO_MOVES)
    outcome = tiltfin("solve", "boards.txt", "--json")
    assert (outcome.status, [level["length"] for level in outcome.json]) == (2, [2, 2])
    assert outcome.err.startswith("boards.txt:6: '8' in column 1")


def test_an_unreadable_file_gives_one_line(tiltfin):
    assert tiltfin("solve", "nope.yaml") == (2, "", "nope.yaml: there is no such file\n")


def test_a_name_cannot_steer_the_terminal(tiltfin):
    out = tiltfin("solve", "-", stdin='name: "a\\e[2J\\nb"\ngrid: RO').out
    assert out == "a\\x1b[2J\\nb: solved in 1 move: R\n"


def test_check_passes_a_pack_that_is_as_it_says(tiltfin):
    assert tiltfin("check", FIXTURE) == (0, "4 of 4 levels passed\n", "")


def test_check_says_that_a_known_solution_lacks_only_the_proof(tiltfin):
    Path("p.yaml").write_text("kind: sokoban\nintended: RRRR\ngrid: '@-$--.'")
    outcome = tiltfin("check", "p.yaml", "--max-positions", "1")
    assert outcome.status == 1 and "expected a proved solution, but gave up" in outcome.out


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ("grid: RO\n  expect: 2", "expected 2 moves, but solved in 1 move"),
        ("grid: RO\n  expect: unsolvable", "expected unsolvable"),
        ("grid: R#O", "expected a solution, but unsolvable"),
        ("grid: R.", "invalid"),
        ("grid: [R., .O]\n  expect: 2\n  move_limit: 1", "over the limit of 1"),
        ("grid: .RO\n  intended: L", "no longer wins"),
        ("grid: .RO\n  intended: RL", "is too long"),
        ("grid: .RO\n  intended: LR\n  move_limit: 1", "past the limit"),
    ],
)
def test_check_names_the_level_that_fails(tiltfin, fields, fault):
    Path("p.yaml").write_text(f"- grid: .RO\n  intended: LR\n- {fields}\n")
    outcome = tiltfin("check", "p.yaml")
    assert outcome.status == 1
    assert outcome.out.startswith("p.yaml:3: Level 2: ")
    assert fault in outcome.out
    found = tiltfin("check", "p.yaml", "--json").json
    assert [(level["file"], level["ok"]) for level in found] == [
        ("p.yaml", True),
        ("p.yaml", False),
    ]


def test_check_goes_on_past_an_unreadable_file(tiltfin):
    outcome = tiltfin("check", "nope.yaml", FIXTURE, "--json")
    assert (outcome.status, len(outcome.json)) == (2, 4)
    assert outcome.err.startswith("nope.yaml: ")


@pytest.mark.parametrize(
    ("problem", "answers"),
    [
        ("13459", ["1", "0", "0"]),
        ("13460", ["2", "-1", "-1"]),
        ("15644", ["2\nDR", "-1", "-1"]),
        ("15653", ["2", "-1", "12"]),
    ],
)
def test_judge_prints_what_baekjoon_expects(tiltfin, problem, answers):
    outcomes = [tiltfin("judge", problem, stdin=text) for text in (TWO_MOVES, WALLED_OFF, STAIRS)]
    assert outcomes == [(0, f"{answer}\n", "") for answer in answers]


def test_judge_counts_the_sharks_seconds(tiltfin):
    assert tiltfin("judge", "16236", stdin=SEA) == (0, "2\n", "")
    assert tiltfin("judge", "16236", stdin="2\n0 0\n0 9\n") == (0, "0\n", "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 3\nR..\n", "invalid"),
        (SEA, "takes a marble board"),
        (TWO_MOVES * 2, "one board"),
        (TWO_MOVES + "1 3\nR?O\n", "<stdin>:7: "),
        ("", "empty"),
    ],
)
def test_judge_prints_no_answer_for_bad_input(tiltfin, text, cause):
    outcome = tiltfin("judge", "13460", stdin=text)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


def test_convert_there_and_back_without_a_warning(tiltfin):
    text = f"{TWO_MOVES}\n{SEA}"
    assert tiltfin("convert", "-", "p.YML", stdin=text) == (0, "", "")
    assert [level.move_limit for level in levels.load("p.YML").levels] == [10, None]
    assert tiltfin("convert", "p.YML", "p.txt") == (0, "", "")
    assert Path("p.txt").read_text() == text


def test_convert_warns_of_what_text_cannot_hold(tiltfin):
    outcome = tiltfin("convert", FIXTURE, "p.txt")
    assert outcome.status == 0
    for lost in (
        "title",
        "author",
        "name",
        "move_limit (3",
        "expect",
        "intended",
        "notes",
        "comments",
    ):
        assert lost in outcome.err


def test_convert_warns_that_an_intro_and_private_notes_stay_behind(tiltfin):
    Path("a.yaml").write_text("intro: Hello\nprivate: Secret\ngrid: RO\n")
    assert "intro (1 level), private (1 level)" in tiltfin("convert", "a.yaml", "a.txt").err
    assert Path("a.txt").read_text() == "1 2\nRO\n"


def test_convert_from_pack_to_pack_keeps_every_byte(tiltfin):
    assert tiltfin("convert", FIXTURE, "p.yaml").status == 0
    assert Path("p.yaml").read_bytes() == FIXTURE.read_bytes()


@pytest.mark.parametrize(
    ("text", "output", "cause"),
    [
        ("levels: []", "p.txt", "would not read back"),
        ("- grid: RO\n- {name: Puddle, grid: '0'}", "p.txt", "'Puddle' would not read back"),
        (SEA + "\n1 3\nR?O", "p.yaml", "a board would be missing"),
        (SEA, "p.json", "must end in"),
        (SEA, "gone/p.yaml", "folder does not exist"),
    ],
)
def test_convert_refuses_and_writes_nothing(tiltfin, text, output, cause):
    outcome = tiltfin("convert", "-", output, stdin=text)
    assert (outcome.status, list(Path().iterdir())) == (2, [])
    assert cause in outcome.err


def test_a_file_is_replaced_only_with_force_and_a_bundled_one_never(tiltfin, monkeypatch):
    Path("p.yaml").write_text("old")
    assert "--force" in tiltfin("convert", "-", "p.yaml", stdin=SEA).err
    with monkeypatch.context() as patch:
        patch.setattr(bundled, "_FOLDER", Path())
        assert tiltfin("convert", "-", "p.yaml", "--force", stdin=SEA).status == 2
    assert Path("p.yaml").read_text() == "old"
    assert tiltfin("convert", "-", "p.yaml", "--force", stdin=SEA).status == 0
    assert levels.load("p.yaml").levels[0].kind == "shark"


@pytest.fixture
def launches(monkeypatch):
    calls = []
    window = SimpleNamespace(launch=lambda path, *_, play: calls.append((path, play)) or 7)
    monkeypatch.setitem(sys.modules, "editor.cli.launch", window)
    return calls


def test_without_a_command_the_window_opens(tiltfin, launches):
    Path("solved").write_text(SEA)
    for words in ((), ("a b.yaml",), ("solved",), ("play", "a.yaml")):
        assert tiltfin(*words).status == 7
    assert launches == [
        (None, False),
        (Path("a b.yaml"), False),
        (Path("solved"), False),
        (Path("a.yaml"), True),
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("slove x", "did you mean 'solve'"),
        ("chek", "did you mean 'check'"),
        ("a.yaml b.yaml", "one FILE"),
        ("-", "paste"),
        ("--json", "usage"),
        ("solve", "FILE"),
        ("solve x --move-limit 0", "1 or more"),
        ("solve x --max-positions many", "whole number"),
        ("judge 1000", "13460"),
    ],
)
def test_bad_usage_exits_2(tiltfin, launches, words, cause):
    outcome = tiltfin(*words.split())
    assert (outcome.status, outcome.out, launches) == (2, "", [])
    assert cause in outcome.err


def test_version(tiltfin):
    assert tiltfin("--version") == (0, f"tiltfin {metadata.version('tiltfin')}\n", "")
