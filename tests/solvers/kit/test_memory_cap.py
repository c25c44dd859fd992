"""The built-in Sokoban searches in the calling process only while that takes little memory."""

from unittest.mock import Mock

import pytest

import solvers
from solvers import Board, Control, Status, api
from solvers.kinds import KINDS
from solvers.kit import adapter, client, kind_loader
from solvers.kit.errors import to_kind_error
from solvers.puzzle.insight import InsightInput
from tests.support.systems import caps_memory

ROOM = Board(["#######", "#-----#", "#-$-$-#", "#-@-..#", "#######"])


def warehouse(side):
    """A board with a box or a goal on every second cell, and no end to its search."""
    rows = [("-$" if row % 2 else ".-") * (side // 2 - 2) for row in range(side - 4)]
    edge = "-" * side
    return Board(["@" + edge[1:], edge, *(f"--{row}--" for row in rows), edge, edge])


@pytest.fixture
def child_calls(monkeypatch):
    monkeypatch.setattr(client, "call", calls := Mock(wraps=client.call))
    return calls


def test_a_small_search_starts_no_child(child_calls):
    assert solvers.solve("sokoban", ROOM).status is Status.SOLVED
    assert not child_calls.called


@pytest.mark.parametrize(
    "work",
    [
        lambda: solvers.solve("sokoban", ROOM),
        lambda: api.solve_all([("sokoban", ROOM, None)] * 3),
        lambda: dict(solvers.what_if("sokoban", ROOM, "#")),
        lambda: api.hint("sokoban", ROOM, "L", Control()),
        lambda: api.web_level("sokoban", ROOM, None, Control()),
        lambda: api.metrics_for_all([("sokoban", ROOM)], Control()),
        lambda: api.compare("sokoban", ROOM, "LU", None, Control()),
        lambda: api.insight("sokoban", "what_matters", InsightInput(ROOM, None, None), Control()),
    ],
)
def test_a_large_search_begins_again_in_a_child_with_the_same_result(
    work, child_calls, monkeypatch
):
    here = work()
    monkeypatch.setattr(adapter, "_MAX_UNCAPPED_SEARCH_BYTES", 0)
    assert work() == here and child_calls.called


@caps_memory
def test_a_few_positions_of_many_boxes_fill_the_cap_and_the_search_gives_up(register, monkeypatch):
    source = KINDS["sokoban"].definition.source
    cap = b"from solvers.runtime.limits import cap_own_memory\nimport os\n"
    cap += b"if os.environ.get('CAP'): cap_own_memory(300 << 20)\n"
    capped = source._replace(path=source.path.with_name("capped.py"), code=source.code + cap)
    register(kind_loader.load_in_process(capped))
    monkeypatch.setenv("CAP", "1")
    monkeypatch.setattr(adapter, "_MAX_UNCAPPED_SEARCH_BYTES", 0)
    client.shut_down()
    result = solvers.solve("capped", warehouse(128))
    assert (result.status, result.out_of_memory) == (Status.GAVE_UP, True)
    assert result.positions < 20_000


def test_a_level_whose_moves_fill_the_cap_is_left_out_of_a_page_and_no_file_is_blamed(monkeypatch):
    path = KINDS["sokoban"].definition.source.path
    monkeypatch.setattr(adapter, "_MAX_UNCAPPED_SEARCH_BYTES", 0)
    error = to_kind_error(MemoryError(), path)
    monkeypatch.setattr(client, "_call_in_child", Mock(side_effect=error))
    assert str(api.web_level("sokoban", ROOM, None, Control())) == "The memory ran out."
