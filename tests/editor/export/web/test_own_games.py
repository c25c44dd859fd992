"""The fifth move, a designer's script, warnings and the floor outside the walls, on a page."""

import shutil

import pytest
from playwright.sync_api import expect

from levels import Level
from solvers import Board, Control, api
from solvers.kinds import KINDS
from tests.editor.export.web.test_results import open_results
from tests.support import packs
from tests.support.browser import PHONE, Player, in_firefox_too
from tests.support.designs import AMBUSH, AMBUSH_MOVES, EXAMPLES
from tests.support.driver import texts
from tests.support.players_tab import open_players_tab, paste

SCRIPT = (EXAMPLES / "wolf.js").read_text(encoding="utf-8")
AWKWARD = """// </script><!-- <script>
const modules = "</SCRIPT>", start = /<\\/script|(?<!--)x/, tr = () => {}, Board = "\\</script>";
if (modules.length !== 9 || Board.length !== 9 || tr("\\x41")) throw new Error("changed");
"""
FAILS_IN_STEP = "export const rules = (...given) => ({ ...real(...given), step: () => missing });"
PAIR = Board(["#######", "#.----#", "#-$-$@#", "#-----#", "#---.-#", "#######"])


@pytest.fixture
def wolf(register, tmp_path):
    def wolf(script, name="wolf"):
        shutil.copy(EXAMPLES / "wolf.py", tmp_path / f"{name}.py")
        (tmp_path / f"{name}.js").write_text(script, encoding="utf-8")
        register(api.load_kind(tmp_path / f"{name}.py", Control()))
        return Level(name, name, AMBUSH)

    return wolf


@pytest.mark.parametrize("script", [SCRIPT, ""], ids=["script", "table"])
def test_the_fifth_move_has_keys_a_button_a_tap_and_hints(play, wolf, script):
    player = play(wolf(script), reduced_motion="reduce")
    player.press("h")
    player.is_told("Hint: Wait")
    expect(player.game.locator(".arrow")).to_have_count(0)
    player.button("Wait").click()
    player.sees("count", "Move 1")
    player.press("z", "Space")
    player.steer("DDU")
    player.tab.reload()
    player.sees("count", "Move 4")
    lamb = player.game.locator(".piece").first.bounding_box()
    player.tab.mouse.click(lamb["x"] + lamb["width"] / 2, lamb["y"] + lamb["height"] / 2)
    player.sees("count", "Move 5")
    player.steer(AMBUSH_MOVES[5:])
    player.is_told("You win! Gold medal.")


def test_results_with_the_fifth_move_come_back(play, wolf, open_pack):
    player = play(wolf(SCRIPT), reduced_motion="reduce")
    player.press("Space", "r")
    player.steer(AMBUSH_MOVES)
    editor = open_pack(packs.pack(packs.entry("Ambush", AMBUSH.rows, kind="wolf")))
    paste(editor, open_results(player), "Mina")
    tab = open_players_tab(editor)
    assert "Won by 1 of 1" in texts(tab)
    (mina,) = editor.workspace.play_tests.of(editor.document.level).plays
    assert [attempt.runs[-1].moves for attempt in mina.attempts] == ["A", AMBUSH_MOVES]
    assert tab.map.trails.steps


def test_a_kind_with_four_moves_has_no_fifth_button(play):
    expect(play(Level("Pair", "sokoban", PAIR), **PHONE)["action"]).to_be_hidden()


@in_firefox_too
def test_scripts_keep_their_text_and_their_names_to_themselves(play, wolf):
    listed = SCRIPT.replace("export const", "const") + "export { rules };"
    player = play(wolf(AWKWARD + SCRIPT), wolf(AWKWARD + listed, "main"))
    for _ in range(2):
        player.steer(AMBUSH_MOVES)
        player.is_told("You win!")
        player.press("Enter")


@pytest.mark.parametrize(
    "script",
    [SCRIPT + "const;", SCRIPT.replace("const rules", "const real") + FAILS_IN_STEP],
    ids=["loading", "playing"],
)
def test_an_unchecked_script_that_fails_says_so(export, chromium, wolf, monkeypatch, script):
    monkeypatch.setattr(api, "script_fault", lambda *_: None)  # as without Node.js
    page = export(wolf(script), Level("Pair", "sokoban", PAIR))
    with chromium.new_context(locale="en-GB") as context:
        player = Player(context.new_page())
        player.tab.goto(page.as_uri())
        player.steer("D")
        player.is_told("script has a mistake")
        player.button("Levels").click()
        player.tab.get_by_role("button", name="Pair").click()
        player.is_told("Push every box")


def test_only_a_player_who_asked_hears_of_a_hopeless_position(play):
    player = play(Level("Pair", "sokoban", PAIR))
    player.steer("ULDD")
    player.is_told("Push every box")
    player.steer("RDLLL")  # a box into the corner
    player.is_told("Push every box")
    player.press("t")
    player.is_told("No way to win")
    player.press("z")
    player.is_told("Push every box")
    player.tab.reload()
    expect(player.button("Warn Me")).to_have_attribute("aria-pressed", "true")
    player.steer("L")
    player.is_told("No way to win")


def test_a_hint_in_a_large_room_leads_back_to_the_known_win(export, visit):
    room = Board(["-" * 12, "@$--------.-", *["-$--------.-"] * 3, "-" * 12])
    level = Level("Hall", "sokoban", room, intended=("R" * 9 + "L" * 9 + "D") * 3 + "R" * 9)
    player = visit(export(level, control=Control(max_positions=5)).as_uri())
    player.steer("U")
    player.press("h")
    player.is_told("Hint: Down")


def test_a_move_table_warns_too(play, wolf):
    player = play(wolf(""))
    player.button("Warn Me").click()
    player.steer("D")
    player.is_told("No way to win")


def test_floor_outside_the_walls_is_not_drawn(play, monkeypatch):
    monkeypatch.setattr(KINDS["sokoban"], "enclosed", True)
    player = play(Level("Notch", "sokoban", Board(["-####", "##--#", "#@$.#", "#####"])))
    floor = player.game.locator(".ground path").first
    is_floor = "(path, [x, y]) => path.isPointInFill(new DOMPoint(x, y))"
    assert [floor.evaluate(is_floor, point) for point in ([0.5, 0.5], [2.5, 1.5])] == [False, True]
