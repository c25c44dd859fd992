import os
import threading

import pytest

import solvers
from solvers import Board, Cancelled, Control, Status, api
from solvers.generation.request import GeneratorRequest
from solvers.kinds import KINDS
from solvers.kit import client, kind_loader, protocol
from solvers.kit.errors import KindError
from solvers.puzzle.insight import InsightInput
from tests.support.designs import in_step, line_of
from tests.support.systems import caps_memory

SLIDE = Board(["#######", "#P~~.*#", "#.O...#", "#######"])
ENDLESS = Board(["P" + "*" * 7, *["*" * 8] * 7])


def mistake_in_solving():
    with pytest.raises(KindError) as raised:
        solvers.solve("stars", SLIDE)
    return raised.value


def test_a_kinds_code_runs_in_another_process(host, tmp_path):
    note = tmp_path / "pids"
    writes = f"import os; open({str(note)!r}, 'a').write(f'{{os.getpid()}} ')"
    host("State = ", f"{writes}\nState = ", *in_step(writes))
    assert solvers.solve("stars", SLIDE).moves == "RR"
    assert note.read_text() and str(os.getpid()) not in note.read_text().split()


def test_all_work_gives_in_a_child_what_it_gives_here(host, register):
    def everything():
        case, control = InsightInput(SLIDE, None, None), Control()
        trace = api.trace("stars", SLIDE, "RDR")
        order = GeneratorRequest(5, 5, (5, 8), count=1, seconds=60, seed=3)
        return [
            solvers.solve("stars", SLIDE, 1),
            dict(solvers.what_if("stars", SLIDE, "~")),
            [frame[1:] for frame in trace.frames],
            [trace.puzzle.wording.status(frame.state) for frame in trace.frames],
            api.hint("stars", SLIDE, "D", control),
            api.web_level("stars", SLIDE, None, control),
            api.metrics_for_all([("stars", SLIDE)], control),
            api.generate("stars", order, control).candidates,
            [api.insight("stars", key, case, control).marks for key in api.insights_of("stars")],
        ]

    status = "    def status(self, state):\n        return f'{len(state[1])} {{left}}'\n\n"
    file = host("    # Won,", f"{status}    # Won,")
    hosted = everything()
    assert str(hosted[3][0]) == "1 {left}"
    register(kind_loader.load_in_process(kind_loader.read_source(file)))
    assert hosted == everything()


def test_a_state_may_be_of_the_kinds_own_class(host):
    host(
        "State = tuple[Cell, frozenset[Cell]]",
        "import typing\nState = typing.NamedTuple('State', [('at', Cell), ('stars', frozenset)])",
        "Step((to, stars - {to}),",
        "Step(State(to, stars - {to}),",
    )
    assert api.trace("stars", SLIDE, "RR").wins()


def test_what_a_kind_prints_goes_to_standard_error(host, capfd):
    client.shut_down()
    host(*in_step("print('stepping from', player)"))
    assert solvers.solve("stars", SLIDE).moves == "RR"
    out, err = capfd.readouterr()
    assert out == "" and "stepping from (1, 1)" in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 / 0", "ZeroDivisionError: division by zero"),
        ("raise SystemExit(3)", "SystemExit: 3"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("raise type('Mine', (Exception,), {})('no {luck}')", "Mine: no {luck}"),
        ("(again := lambda: again())()", "RecursionError"),
        ("input()", "EOFError"),
        ("while True: pass", "still running here after 0.5 seconds"),
        ("10 ** 10 ** 9", "still running here"),
        ("import time; time.sleep(600)", "still running here"),
    ],
)
def test_a_step_that_raises_or_never_returns_is_blamed_by_line(host, monkeypatch, line, cause):
    file = host(*in_step(line))
    if "still running" in cause:
        monkeypatch.setattr(protocol, "CALL_TIMEOUT_SECONDS", 0.5)
    mistake = mistake_in_solving()
    assert cause in str(mistake)
    assert (mistake.path, mistake.line) == (file, line_of(file, line))
    monkeypatch.undo()
    host()
    assert solvers.solve("stars", SLIDE).moves == "RR"


@caps_memory
@pytest.mark.parametrize(
    "line", ["while True: HOARD.append(bytes(1 << 26))", "HOARD.append(bytes(1 << 29))"]
)
def test_a_step_that_eats_memory_is_blamed_by_line(host, line):
    file = host("State = ", "HOARD = []\nState = ", *in_step(line))
    mistake = mistake_in_solving()
    assert (str(mistake.cause), mistake.line) == ("it uses up the memory", line_of(file, line))


@caps_memory
def test_a_search_that_fills_the_childs_memory_gives_up(host):
    cap = "from solvers.runtime.limits import cap_own_memory\ncap_own_memory(400 << 20)\n"
    host("State = ", cap + "State = ")
    result = solvers.solve("stars", ENDLESS)
    client.shut_down()  # no other test is to get this child
    assert (result.status, result.out_of_memory) == (Status.GAVE_UP, True)
    assert result.ruled_out >= 9


def test_a_process_that_dies_is_a_mistake(host):
    host(*in_step("import os; os._exit(1)"))
    assert str(mistake_in_solving()) == "stars.py: the process that ran it came to a sudden end"


def test_a_search_may_outlast_the_patience_for_one_call(host, monkeypatch):
    host(*in_step("import time; time.sleep(0.05)"))
    monkeypatch.setattr(protocol, "CALL_TIMEOUT_SECONDS", 1)
    result = solvers.solve("stars", ENDLESS, control=Control(max_positions=20))
    assert (result.status, result.positions) == (Status.GAVE_UP, 20)


def test_a_search_reports_its_progress_and_can_be_cancelled(host):
    host()
    control = Control(on_progress=lambda at: at.positions > 100 and control.cancel())
    with pytest.raises(Cancelled):
        solvers.solve("stars", ENDLESS, control=control)
    assert solvers.solve("stars", SLIDE).moves == "RR"


def test_a_step_that_never_returns_can_be_cancelled(host, monkeypatch):
    host(*in_step("while True: pass"))
    monkeypatch.setattr(protocol, "CALL_TIMEOUT_SECONDS", 3600)
    control = Control()
    threading.Timer(0.2, control.cancel).start()
    with pytest.raises(Cancelled):
        solvers.solve("stars", SLIDE, control=control)


def test_work_goes_by_the_file_as_it_was_loaded(host):
    host().unlink()
    client.shut_down()
    assert solvers.solve("stars", SLIDE).moves == "RR"


def test_bad_input_is_no_mistake_of_the_kind(host):
    host()
    with pytest.raises(ValueError, match="'Z' at row 1, column 2") as raised:
        solvers.solve("stars", Board(["PZ*"]))
    assert not isinstance(raised.value, KindError)
    assert KINDS["stars"].problems(Board(["P.."]))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it holds the pipe by forking")
def test_a_child_is_ended_although_another_process_holds_its_pipe(host, tmp_path):
    (held := tmp_path / "held").touch()
    host(
        *in_step(
            "import os, time",
            "if player == (1, 1) and direction is Direction.UP and os.fork() == 0:",
            f"    while os.path.exists({str(held)!r}): time.sleep(0.02)",
            "    os._exit(0)",
        )
    )
    assert solvers.solve("stars", SLIDE).moves == "RR"
    ending = threading.Thread(target=client.shut_down)
    ending.start()
    ending.join(30)
    is_stuck = ending.is_alive()
    held.unlink()
    assert not is_stuck
