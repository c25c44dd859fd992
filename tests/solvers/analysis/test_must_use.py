"""The roles of pieces, the check of `must_use`, and the edits that must keep it."""

import pytest

from solvers import Board, Control, api, solve
from solvers.kinds import KINDS
from solvers.puzzle.insight import InsightInput
from solvers.puzzle.must_use import tiles_to_offer, without_tiles
from solvers.puzzle.tile_names import name_of, tiles_named
from tests.support.boards import scattered
from tests.support.packs import ENDLESS

NEEDS_SAND = Board(["R.~..", "..O..", "....."])
WAREHOUSE = Board(["#######", "#+$-*-#", "#-----#", "#######"])


def breaches(board, *names, kind="marble", budget=None):
    return api.must_use_breaches(kind, board, names, Control(max_positions=budget))


def metrics(board, kind="marble", budget=None):
    return api.metrics_for_all([(kind, board)], Control(max_positions=budget))[0]


def small_boards(count):
    boards = (scattered(seed, 5, 5, ".....#", "RBOX~>") for seed in range(count))
    return [board for board in boards if solve("marble", board).length]


@pytest.mark.parametrize(
    ("typed", "symbols"),
    [
        ("blue", "B"),
        (" Blue ", "B"),
        ("Blue marble", "B"),
        ("One way", "><^v"),
        ("ONE_WAY", "><^v"),
    ],
)
def test_a_name_may_be_typed_in_several_ways(typed, symbols):
    assert {tile.symbol for tile in tiles_named(KINDS["marble"], typed)} == set(symbols)


def test_only_tiles_that_a_level_may_or_may_not_need_are_offered():
    offered = {kind: list(map(name_of, tiles_to_offer(KINDS[kind]))) for kind in KINDS}
    assert offered["marble"] == ["blue", "block", "sand", "one-way"]
    assert offered["shark"] == offered["sokoban"] == []


def test_a_breach_has_the_solution_that_gets_round_the_tile():
    assert not breaches(NEEDS_SAND, "sand")
    (breach,) = breaches(Board(["R.~.O", "^...v"]), "Sand", "sand")
    assert (breach.name, breach.moves, breach.board) == ("sand", "R", Board(["R...O", "^...v"]))
    assert breaches(Board(["R.~.O", "^...v"]), "one-way")[0].board == Board(["R.~.O", "....."])


def test_a_tile_that_the_level_or_its_kind_lacks_is_a_breach():
    block, lava = (str(breach.message) for breach in breaches(NEEDS_SAND, "block", "lava"))
    assert block == "The level has no block."
    assert lava.startswith("There is no tile “lava” in Marble Escape, which has: wall, floor")


def test_a_level_that_is_left_a_draft_or_was_never_winnable_has_no_breach():
    assert not breaches(NEEDS_SAND, "hole", "red")
    assert not breaches(Board(["R#O"]), "sand")
    assert not breaches(WAREHOUSE, "box", "goal", kind="sokoban")


def test_a_search_that_gives_up_proves_nothing():
    (breach,) = breaches(Board(ENDLESS), "blue", budget=20)
    assert (breach.is_proved, breach.moves) == (False, None)


@pytest.mark.parametrize(("name", "row"), [("goal", "#@$-$-#"), ("box", "#+--.-#")])
def test_what_lies_on_or_under_a_tile_stays(name, row):
    sokoban = KINDS["sokoban"]
    assert without_tiles(sokoban, WAREHOUSE, tiles_named(sokoban, name)).rows[1] == row


def test_roles_match_solving_without_each_piece():
    seen = set()
    for board in small_boards(60):
        length, expected = solve("marble", board).length, []
        for cell in board.find("BX~>"):
            new = solve("marble", board.with_cell(cell, ".")).length
            by_length = (
                "idle" if new == length else "shortcut" if (new or 0) > length else "obstacle"
            )
            expected.append((cell, by_length if new else "required"))
        assert list(metrics(board).roles) == expected
        seen.update(role for _, role in expected)
    assert len(seen) == 4


def test_a_piece_on_another_tile_is_really_taken_off():
    assert metrics(WAREHOUSE, "sokoban").roles == ()


def test_a_role_is_unknown_only_if_it_cannot_be_idle():
    found = [metrics(each, budget=n) for each in small_boards(25) for n in (8, 15, 30)]
    unknown = [each for each in found if each.roles and None in dict(each.roles).values()]
    assert unknown and all(each.incomplete for each in unknown)
    for each in small_boards(25):
        assert metrics(each, budget=15).needless in (None, metrics(each).needless)


def test_each_role_has_a_mark_of_its_own_and_a_line_in_the_legend():
    legends = set()
    for board in small_boards(60):
        report = api.insight("marble", "what_matters", InsightInput(board), Control())
        marks = {mark.cell: mark.label[0] for mark in report.marks}
        meanings = {entry.label[0]: str(entry.meaning).lower() for entry in report.legend}
        assert all(meanings[marks[cell]].startswith(role) for cell, role in metrics(board).roles)
        legends.update(report.legend)
    assert len({entry.label[0] for entry in legends}) == len(legends) >= 5


def test_no_suggested_edit_breaks_must_use_without_saying_so():
    warned = 0
    for seed in range(250):
        board = scattered(seed, 5, 5, "....#", "RO~~")
        if breaches(board, "sand"):
            continue
        level = InsightInput(board, must_use=["Sand"])
        keys = ["what_matters"] if solve("marble", board).length else ["reach"] * (seed < 30)
        reports = [api.insight("marble", key, level, Control()) for key in keys]
        reports.append(api.what_if_report("marble", level, "#", Control()))
        for edit in (edit for report in reports for edit in report.edits):
            says_so = "It could then be won without the sand." in map(str, edit.warnings)
            assert says_so == bool(breaches(edit.board, "sand"))
            warned += says_so
    assert warned > 5
