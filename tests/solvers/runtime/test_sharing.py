"""Searches that run at once: the pool, and the memory that they share."""

import math
import threading
import time
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import pytest

from solvers import Board, Cancelled, Control, Status, solve
from solvers.api import solve_all, solve_all_catching_errors
from solvers.kinds import KINDS
from solvers.runtime import memory, pool
from tests.support.boards import endless
from tests.support.threads import python_threads

PATIENCE = 60


class Pausing(Control):
    """Pauses once, as background work does, when its search has grown."""

    def __init__(self, budget):
        super().__init__(max_positions=budget)
        self.paused, self.resume, self.waiting = (threading.Event() for _ in range(3))

    def check(self):
        """Its reports do not check, so this is the wait for a seat."""
        self.waiting.set()

    def report(self, progress):
        if progress.positions > self.max_positions // 2:
            self.paused.set()
            assert self.resume.wait(PATIENCE)


@pytest.fixture
def _four_cores(monkeypatch):
    monkeypatch.setattr(pool, "_free_cores", threading.Semaphore(3))
    monkeypatch.setattr(pool, "_MIN_PARALLEL_TASK_SECONDS", -1)


@pytest.mark.usefixtures("_four_cores")
def test_work_is_spread_over_the_cores_and_no_thread_is_left():
    before, everyone = python_threads(), threading.Barrier(4)
    arrivals, reporters = [], set()
    control = Control(on_progress=lambda _: reporters.add(threading.current_thread()))
    pool.run_parallel(lambda *_: arrivals.append(everyone.wait(PATIENCE)), 4, control)
    assert sorted(arrivals) == [0, 1, 2, 3]
    assert reporters == {threading.current_thread()}
    assert python_threads() == before


@pytest.mark.usefixtures("_four_cores")
def test_an_error_in_one_piece_stops_the_others_and_starts_no_more():
    before, everyone, started, stopped = python_threads(), threading.Barrier(4), [], []

    def work(number, control):
        started.append(number)
        everyone.wait(PATIENCE)
        if number == 2:
            raise ValueError("the third")
        with pytest.raises(Cancelled):
            for _ in range(PATIENCE * 100):
                control.check()
                time.sleep(0.01)
        stopped.append(number)

    with pytest.raises(ValueError, match="the third"):
        pool.run_parallel(work, 100, Control())
    assert (sorted(started), sorted(stopped)) == ([0, 1, 2, 3], [0, 1, 3])
    assert python_threads() == before


def test_a_cancelled_batch_frees_its_memory_without_the_cycle_collector(no_collector):
    control, arrays = Control(), []

    def work(_number, task_control):
        array = np.zeros(1000)
        arrays.append(weakref.ref(array))
        control.cancel()
        task_control.check()

    with suppress(Cancelled):
        pool.run_parallel(work, 4, control)
    assert arrays and not any(array() is not None for array in arrays)


def test_a_batch_stops_at_an_error_unless_each_level_is_to_stand_alone():
    tasks = [("marble", Board(["?"]), None), ("marble", Board(["R.O"]), None)]
    with pytest.raises(ValueError, match="symbol"):
        solve_all(tasks)
    error, result = solve_all_catching_errors(tasks, Control())
    assert (isinstance(error, ValueError), result.moves) == (True, "R")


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
        background = threads.submit(pool.run_parallel, pause, 4, Control())
        everyone.wait(PATIENCE)
        results = solve_all([("marble", Board(["R.O"]), None)] * 3)
        resume.set()
        background.result()
    assert [result.moves for result in results] == ["R"] * 3


@pytest.mark.parametrize(("in_background", "held_after"), [(True, math.inf), (False, 0.01)])
def test_searches_that_rest_never_keep_another_from_its_seat(
    monkeypatch, in_background, held_after
):
    monkeypatch.setattr(memory, "SMALL_SEARCH_BYTES", 0)
    monkeypatch.setattr(memory, "_STALL_SECONDS", held_after)
    monkeypatch.setattr(Pausing, "in_background", in_background)
    board, budget = endless(40, 4, 4), 50_000
    controls = [Pausing(budget) for _ in range(memory.MAX_LARGE_SEARCHES)]
    with ThreadPoolExecutor() as threads:
        paused = []
        for number, control in enumerate(controls, 1):
            paused.append(threads.submit(solve, "marble", board, control=control))
            if in_background and number == memory.MAX_LARGE_SEARCHES:
                assert control.waiting.wait(PATIENCE)
            else:
                assert control.paused.wait(PATIENCE)
        live = solve("marble", board, control=Control(max_positions=budget))
        for control in controls:
            control.resume.set()
        assert [search.result() for search in paused] == [live] * memory.MAX_LARGE_SEARCHES
    assert memory._large_searches == []


def peak_bytes(work):
    tracemalloc.start()
    try:
        return work(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.usefixtures("_four_cores")
def test_default_searches_together_keep_to_their_seats(monkeypatch):
    seat = 16 * memory.MIB
    monkeypatch.setattr("solvers.kinds.marble.compiled.budget.LARGE_SEARCH_BYTES", seat)
    monkeypatch.setattr(memory, "SMALL_SEARCH_BYTES", seat // 16)
    monkeypatch.setattr(memory, "MAX_LARGE_SEARCHES", 1)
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
