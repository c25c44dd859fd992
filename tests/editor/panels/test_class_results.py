"""A pack and its results as a teacher has them: many players, variants, flags and large figures."""

import pytest

from editor.model.modes import Page
from editor.panels.pack_table.view import PackTable
from editor.panels.side_panel import SidePanel
from editor.widgets.prompts import Prompts
from levels.model.flags import difficulty_text
from tests.support import packs
from tests.support.driver import push
from tests.support.play_tests import line
from tests.support.players_tab import naming, paste, players_column

WIN = "RULURDL"


@pytest.fixture
def editor(open_pack):
    entries = (
        packs.entry(name, packs.PITFALL, spare=str(name.islower()).lower()) for name in "AaBbcC"
    )
    return open_pack(packs.pack(*entries))


def test_a_class_is_added_in_order_and_the_bad_line_is_named(editor):
    lines = [line((editor.document.level, "D!" * (n % 2) + WIN), player=n) for n in range(13)]
    lines[2] = lines[2][:40]
    paste(editor, "\n".join(lines))
    refusal, news = editor.notice.splitlines()
    assert refusal.startswith("Line 3 of 13 was refused.")
    assert news.startswith("Added 12 players.")
    push(editor.shell.notices, "Show the Overview")
    assert editor.workspace.modes.page is Page.CARDS
    players = players_column(editor)[0]
    assert players.startswith(
        "Won by 12 of 12: 1.5 tries on average, Player 1 ✓ 1 try, Player 2 ✓ 2 tries,"
    )


def test_open_adds_a_file_of_results(editor, tmp_path, monkeypatch):
    path = tmp_path / "results.txt"
    path.write_text(line((editor.document.level, WIN)))
    monkeypatch.setattr(Prompts, "file_to_open", lambda *_: path)
    with editor.answering(naming("Mina")):
        editor.menu("open")
    assert players_column(editor)[0] == "Won by 1 of 1: Mina ✓ 1 try"


def test_a_moved_level_takes_its_spares_and_passes_those_of_others(editor):
    for command, order in (
        ("move_down", "BbcAaC"),
        ("move_down", "BbcCAa"),
        ("move_down", "BbcCAa"),
        ("move_up", "BbcAaC"),
        ("move_up", "AaBbcC"),
    ):
        editor.menu(command)
        assert "".join(editor.names) == order
    editor.keys("PgDown")
    editor.menu("move_down")
    assert "".join(editor.names) == "ABabcC"


def test_the_table_has_the_whole_width_and_gives_it_back(editor):
    side, modes = editor.find(SidePanel), editor.workspace.modes
    width = side.width()
    for page in (Page.CARDS, Page.BOARD):
        modes.show_page(Page.TABLE)
        editor.rest()
        assert editor.find(PackTable).width() > editor.window.width() - 30
        modes.show_page(page)
        editor.rest()
        assert side.isVisible()
        assert side.width() == width


def test_a_large_difficulty_is_not_in_scientific_notation():
    values = 6.54, 1853, 712_345, 999_999, 7.14e7, 2.3e9, 9.99e11, 1e40
    texts = "6.5", "1,853", "712,345", "1M", "71M", "2.3B", "1T", "999T+"
    assert tuple(map(difficulty_text, values)) == texts
