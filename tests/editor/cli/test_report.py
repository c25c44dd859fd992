"""`tiltfin report`."""

from tests.support.packs import ENDLESS, SEA, entry, pack

FIGURES = ("positions", "hopeless", "solutions", "difficulty", "needless", "roles")
PACK = pack(
    entry("두 구멍", ["R.O", ".##", "..O"], expect=2),
    entry("Shut", ["R.#O"]),
    entry("Tight", ["R..", "B#O"], move_limit=1, intended="D"),
    entry("Sea", SEA),
    entry("Twin", ["O#.R"]),
)


def test_the_json_has_the_fields_of_solve_and_six_more(tiltfin):
    report, solve = (tiltfin(name, "-", "--json", stdin=PACK) for name in ("report", "solve"))
    records = report.json
    figures = [[record.pop(key) for key in FIGURES] for record in records]
    assert (report.status, records) == (0, solve.json)
    roles = [{"cell": [0, 2], "role": "shortcut"}, {"cell": [2, 2], "role": "idle"}]
    assert figures[0] == [2, 0, 1, 1.038, [[2, 2]], roles]
    assert figures[1] == [2, 2, 0, None, None, None]
    assert figures[2][3] > 2
    assert figures[3] == [None] * 6


def test_the_table_has_flags_and_says_why_figures_are_absent(tiltfin):
    lines = tiltfin("report", "-", stdin=PACK).out.splitlines()
    assert lines[1].endswith("1 needless tile; Expected: 2")
    assert lines[1].index("1 needless") + 3 == lines[0].index("Flags")  # three wide letters
    assert lines[2].endswith("100%  Unsolvable; Duplicate board")
    assert lines[3].endswith("Over the limit; 1 needless tile; Intended fails")
    assert "seconds" in lines[4]
    assert "Levels 2, 5: There is no way to win from any position." in lines


def test_a_search_that_gives_up_fails_and_guesses_nothing(tiltfin):
    words, text = ("report", "-", "--max-positions", 50), pack(entry("Vast", ENDLESS))
    outcome = tiltfin(*words, "--json", stdin=text)
    assert (outcome.status, [outcome.json[0][key] for key in FIGURES]) == (1, [None] * 6)
    assert "Raise --max-positions" in tiltfin(*words, stdin=text).out


def test_report_is_a_command_even_beside_a_file_of_that_name(tiltfin, tmp_path):
    (tmp_path / "report").write_text(PACK, encoding="utf-8")
    assert tiltfin("report").status == 2
    assert "Difficulty" in tiltfin("report", "report").out
