"""The line of play-test results, and the logs that it holds."""

import base64
import random
import textwrap
import zlib
from pathlib import Path

import pytest

import solvers
from editor.model import results_line, testers
from editor.model.results_line import has_results, read_lines
from editor.workspace.play_history import PlayHistory
from levels import Level, load
from levels.api.bundled import bundled_packs
from solvers import Board
from solvers.teaching.play_log import MAX_LOG, PlayerAction, extend_log, log_age
from tests.support import packs
from tests.support.play_tests import five_attempts, line, results

CORNER = Level("Corner", "marble", Board(packs.CORNER), move_limit=10)
SEA = Level("Sea", "shark", Board(packs.SEA))
LOGS = (CORNER, "D?!RU<D"), (SEA, "ULA<<!")
LINE, RESULTS = line(*LOGS), results(*LOGS)


def refusal(text):
    (error,) = read_lines(text)
    return str(error.message)


def wrapped(prefix, width=17, text=LINE):
    return "".join(f"{prefix}{part}\r\n" for part in textwrap.wrap(text, width))


def test_version_1_still_reads():
    text = (Path(__file__).parents[2] / "fixtures/results-1.txt").read_text()
    assert read_lines(text) == [results(*LOGS, player=0x0102030405FF)]


@pytest.mark.parametrize(
    "text",
    [
        wrapped(""),
        wrapped("> ", 5),
        wrapped("&gt; &gt; "),
        wrapped("[10:02] Mina: ", 40),
        wrapped("[민아] [오후 3:02] ", 40),
        wrapped("Mina — Today at 10:32\n", 40),
        "<br>".join(textwrap.wrap(LINE, 20)),
        f"```\n{wrapped('')}```",
        f"민아: 여기요! “{LINE}”. What a jazz ending",
        "\u200b".join(LINE),
        LINE.replace("-", "–"),
        LINE.removesuffix("-zzend"),
    ],
)
def test_a_line_reads_after_a_chat_has_had_it(text):
    assert has_results(text)
    assert read_lines(text) == [RESULTS]


def test_several_lines_read_and_a_bad_one_spoils_no_other():
    other = results((CORNER, "RD"), player=2)
    first, cut, last = read_lines(f"{LINE}\nand {LINE[:50]}\n> {results_line.write_line(other)}")
    assert (first, last) == (RESULTS, other)
    assert "cut short" in str(cut.message)


def test_a_cut_is_told_from_damage():
    body = range(LINE.index("x-") + 2, len(LINE) - len("-zzend"))
    for end in range(len("Tiltfin-results"), body.stop - 1):
        assert "cut short" in refusal(f"{LINE[:end]}\nThat was fun, " + "and hard. " * 20)
    assert "cut short" in refusal(LINE[30:])
    assert "cut short" in refusal(LINE[:40] + LINE[50:])
    for place in body[:-1]:
        changed = LINE[:place] + ("Q" if LINE[place] != "Q" else "R") + LINE[place + 1 :]
        assert read_lines(changed) == [RESULTS] or "changed on its way" in refusal(changed)
    assert "changed on its way" in refusal(LINE.lower())


def test_a_newer_version_is_named():
    assert "newer Tiltfin" in refusal(LINE.replace("-v1-", "-v2-"))


def test_sizes_past_the_limits_are_refused():
    assert "limit of 2,000,000 characters" in refusal(LINE + " " * results_line.MAX_TEXT)
    assert "more than 100 lines" in refusal(LINE * 101)
    assert "20,000 moves" in refusal(line((CORNER, "U" * (MAX_LOG + 1))))
    assert "200,000 moves" in refusal(line(*[(CORNER, "U" * MAX_LOG)] * 11))
    body = base64.b64encode(zlib.compress(bytes(5_000_000))).decode().rstrip("=")
    body = body.replace("z", "za").replace("+", "zb").replace("/", "zc")
    assert "200,000 moves" in refusal(f"Tiltfin-results-v1-n{len(body)}x-{body}-zzend")


def test_twenty_levels_of_five_attempts_fit_in_2000_characters(kernels):
    levels = [level for path in bundled_packs()[:3] for level in load(path).levels][-20:]
    logs = [
        (level, five_attempts(level, solvers.solve(level.kind, level.board).moves, seed))
        for seed, level in enumerate(levels)
    ]
    assert len(line(*logs)) < 2000
    assert read_lines(line(*logs)) == [results(*logs)]


def test_a_later_line_replaces_an_earlier_one_in_either_order():
    early, late = results((CORNER, "D!")), results((CORNER, "DR"), (SEA, "U"))
    for first, second in ((early, late), (late, early)):
        tester = testers.Tester(early.player).with_line(first).with_line(second)
        assert tester.lines == (late,)


def log_of(keys):
    """The log of some keys: moves, < and > to undo and redo, ! to restart and ? for a hint."""
    history, logs = PlayHistory(), [""]
    commands = {
        "<": (PlayerAction.UNDO, PlayHistory.undo),
        ">": (PlayerAction.REDO, PlayHistory.redo),
        "!": (PlayerAction.RESTART, PlayHistory.restart),
        "?": (PlayerAction.HINT, lambda same: same),
    }
    for key in keys:
        before = history.run.moves
        action, command = commands.get(key, (PlayerAction.MOVE, None))
        history = command(history) if command else history.with_moves(before + key)
        logs.append(extend_log(logs[-1], action, before, history.run.moves))
    return logs


@pytest.mark.parametrize(
    ("keys", "log"),
    [
        ("RU<D", "RU<D"),
        ("RU<>", "RU<U"),
        ("!<R!!R", "R!R"),
        ("RU!<D", "RUD"),
        ("RU!<>", "RU!"),
        ("R??U?", "R?U?"),
        (["R", "UUL", "<"], "RUUL<<<"),
    ],
)
def test_what_is_logged(keys, log):
    assert log_of(keys)[-1] == log


def test_a_log_never_gets_younger_and_stops_at_its_limit():
    rng = random.Random(1)
    for _ in range(100):
        ages = [log_age(log)[0] for log in log_of(rng.choices("UD<<>!?", k=20))]
        assert ages == sorted(ages)
    full = "U<" * (MAX_LOG // 2)
    assert extend_log(full, PlayerAction.MOVE, "", "U") == full
