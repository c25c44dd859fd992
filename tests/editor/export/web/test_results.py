"""Send My Results in a real browser, and the way of its line back into the window."""

from playwright.sync_api import expect

from editor.model.results_line import LevelKey, read_lines
from levels import Level
from solvers import Board
from tests.support import packs
from tests.support.browser import PHONE, in_firefox_too
from tests.support.driver import texts
from tests.support.players_tab import open_players_tab, paste, players_column

PITFALL = Level("Pitfall", "marble", Board(packs.PITFALL))
SEA = Level("Sea", "shark", Board(packs.SEA))
WIN = "RULURDL"


def open_results(player):
    player.press("l")
    player.button("Send My Results").click()
    player.sees("results-holds", "It holds no name")
    return player["results-line"].input_value()


def copy_and_paste(player):
    """Press Copy, and return what the browser then pastes into a field of another page."""
    player.press("Enter")
    player.sees("results-done", "Copied")
    other = player.tab.context.new_page()
    other.set_content("<textarea></textarea>")
    other.locator("textarea").press("ControlOrMeta+v")
    return other.locator("textarea").input_value()


def logs_in(text):
    (results,) = read_lines(text)
    return [log for _, log in results.logs]


def test_the_button_stays_in_view_in_a_long_list(play):
    player = play(*(PITFALL.duplicate() for _ in range(30)), **PHONE)
    player.press("l")
    player["credit"].scroll_into_view_if_needed()
    expect(player["send-results"]).to_be_in_viewport(ratio=1)


def test_play_copy_paste_and_replay(play, open_pack):
    player, requests = play(PITFALL, SEA), []
    player.tab.on("request", lambda request: requests.append(request.url))
    for keys in (["r"], ["h", "z"]):
        player.steer("D")
        player.press(*keys)
    player.steer(WIN)
    player.press("Enter")
    player.steer("UL")
    open_results(player)
    player.sees("results-holds", "3 attempts at 2 levels")
    text = copy_and_paste(player)
    assert logs_in(text) == [f"D!D?<{WIN}", "UL"]
    assert requests == []

    editor = open_pack(packs.pack(packs.entry("Sea", packs.SEA), packs.entry("P", packs.PITFALL)))
    paste(editor, text, "Mina")
    assert players_column(editor) == [
        "Won by 0 of 1: Mina ✕ 1 try",
        "Won by 1 of 1: Mina ✓ 2 tries",
    ]
    editor.document.go_to(1)
    tab = open_players_tab(editor)
    assert "After move 1 (Down) the level cannot be won." in texts(tab)
    editor.click_row(tab.attempts, tab.attempts.model().rowCount() - 1)
    editor.finish_motion()
    assert editor.workspace.replay.moves_made == WIN


def test_the_log_outlives_a_reload_and_goes_on_from_moves_of_an_earlier_release(play):
    player = play(PITFALL)
    stored = f"localStorage.setItem('tiltfin:attempt:{PITFALL.fingerprint}', '1 2 RU')"
    player.tab.evaluate(stored)
    player.tab.reload()
    player.steer("L")
    player.press("r", "z", "z", "y")
    (first,) = read_lines(open_results(player))
    player.tab.reload()
    player.steer("URDL")
    player.tab.reload()
    player.steer("L")
    open_results(player)
    with player.tab.expect_download() as download:
        player.button("Save as a File").click()
    (second,) = read_lines(download.value.path().read_text())
    assert first.logs == ((LevelKey.of(PITFALL), "RUL<L"),)
    assert (second.player, second.logs[0][1]) == (first.player, "RUL<LURDL!L")


def test_it_copies_in_a_frame_that_has_no_storage_and_no_clipboard(export, visit, site, tmp_path):
    export(PITFALL)
    frame = '<iframe sandbox="allow-scripts" src="game.html" width=800 height=600></iframe>'
    (tmp_path / "host.html").write_text(frame)
    player = visit(f"{site}/host.html")
    player.game = player.tab.frame_locator("iframe")
    player.click("title")
    player.steer("RU")
    open_results(player)
    assert logs_in(copy_and_paste(player)) == ["RU"]


@in_firefox_too
def test_each_browser_writes_a_line_that_reads(play):
    player = play(PITFALL)
    player.steer("RU")
    script = """(async () => {
      document.getElementById("send-results").click();
      const field = document.getElementById("results-line");
      while (!field.value) await new Promise(requestAnimationFrame);
      return field.value;
    })()"""
    assert logs_in(player.tab.evaluate(script)) == ["RU"]
