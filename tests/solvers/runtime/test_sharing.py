"""Searches that run at once: the pool, and the memory that they share."""

import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from solvers import Board, Control, Status, solve
from solvers.api import solve_all
from solvers.kinds import KINDS
from solvers.runtime import memory, pool
from tests.support.boards import endless
from tests.support.threads import python_threads

PATIENCE = 60


class Pausing(Control):
    """Pauses once, as background work does, when its search has grown."""

    def __init__(self, budget):
        super().__init__(max_positions=budget)
        self.paused, self.resume = threading.Event(), threading.Event()

    def report(self, progress):
        if progress.positions > self.max_positions // 2:
            self.paused.set()
            assert self.resume.wait(PATIENCE)


@pytest.fixture
def _four_cores(monkeypatch):
    monkeypatch.setattr(pool, "_places", threading.Semaphore(3))
    monkeypatch.setattr(pool, "_SECONDS_WORTH_A_HELPER", -1)


@pytest.mark.usefixtures("_four_cores")
def test_work_is_spread_over_the_cores_and_no_thread_is_left():
    before, everyone = python_threads(), threading.Barrier(4)
    arrivals, reporters = [], set()
    control = Control(on_progress=lambda _: reporters.add(threading.current_thread()))
    pool.spread(lambda *_: arrivals.append(everyone.wait(PATIENCE)), 4, control)
    assert sorted(arrivals) == [0, 1, 2, 3]
    assert reporters == {threading.current_thread()}
    assert python_threads() == before


@pytest.mark.usefixtures("_four_cores")
def test_an_error_in_one_level_stops_the_batch():
    before = python_threads()
    tasks = [("marble", endless(40, 4, 4), None)] * 2 + [("marble", Board(["?"]), None)]
    with pytest.raises(ValueError, match="symbol"):
        solve_all(tasks, Control(max_positions=1_000_000))
    assert python_threads() == before


def test_each_level_of_a_batch_has_the_whole_budget():
    results = solve_all([("marble", endless(40, 4, 4), None)] * 3, Control(max_positions=5000))
    assert [(result.status, result.positions) for result in results] == [(Status.GAVE_UP, 5000)] * 3


@pytest.mark.usefixtures("_four_cores")
def test_a_paused_batch_does_not_hold_up_another():
    everyone, resume = threading.Barrier(5), threading.Event()

    def pause(*_):
        everyone.wait(PATIENCE)
        assert resume.wait(PATIENCE)

    with ThreadPoolExecutor() as threads:
        background = threads.submit(pool.spread, pause, 4, Control())
        everyone.wait(PATIENCE)
        results = solve_all([("marble", Board(["R.O"]), None)] * 3)
        resume.set()
        background.result()
    assert [result.moves for result in results] == ["R"] * 3


def test_paused_searches_give_up_their_memory_and_still_finish(monkeypatch):
    monkeypatch.setattr(memory, "SMALL_BYTES", 0)
    board, budget = endless(40, 4, 4), 50_000
    controls = [Pausing(budget) for _ in range(memory.SEATS)]
    with ThreadPoolExecutor() as threads:
        paused = [threads.submit(solve, "marble", board, control=control) for control in controls]
        assert all(control.paused.wait(PATIENCE) for control in controls)
        rooms = list(memory._seated)
        live = solve("marble", board, control=Control(max_positions=budget))
        emptied = [room for room in rooms if not room.arrays]
        for control in controls:
            control.resume.set()
        assert [search.result() for search in paused] == [live] * memory.SEATS
    assert (len(emptied), memory._seated) == (1, [])


def peak_bytes(work):
    tracemalloc.start()
    try:
        return work(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.usefixtures("_four_cores")
def test_default_searches_together_keep_to_their_seats(monkeypatch):
    seat = 16 * memory.MIB
    monkeypatch.setattr("solvers.kinds.marble.compiled.budget.SEAT_BYTES", seat)
    monkeypatch.setattr(memory, "SMALL_BYTES", seat // 16)
    monkeypatch.setattr(memory, "SEATS", 1)
    results, peak = peak_bytes(lambda: solve_all([("marble", endless(40, 4, 4), None)] * 4))
    assert {result.status for result in results} == {Status.GAVE_UP}
    assert seat / 2 < peak < seat * 1.5


def test_a_position_of_eight_marbles_takes_48_bytes_at_most():
    board, control = endless(128, 4, 4), Control(max_positions=1_200_000)
    result, peak = peak_bytes(
        lambda: KINDS["marble"].solve(board, KINDS["marble"].start(board), control)
    )
    assert result.positions == 1_200_000
    assert peak <= 48 * result.positions
