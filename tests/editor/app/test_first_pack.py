"""What a newcomer needs to see while making a first pack."""

import pytest
from PySide6.QtWidgets import QListView

from editor.base.wording import numbered_name
from editor.dialogs.generator_form import GeneratorForm
from editor.model.new_levels import unused_names
from editor.panels.insight_card import InsightCard
from editor.panels.pack_panel import PackForm, PackPanel
from editor.panels.properties import LevelForm
from editor.panels.side_panel import SidePanel
from editor.panels.verdict_card import VerdictCard
from editor.panels.version_strip import BoardWithVersions
from tests.support.driver import push, retype, texts
from tests.support.packs import CORNER, PITFALL, entry, pack
from tests.support.play_tests import line
from tests.support.players_tab import open_players_tab, paste

PACK = pack(
    entry("Pitfall", PITFALL, chapter="Start"),
    entry("Draft", CORNER, spare="true"),
    entry("Shut", ["R#O"]),
)


@pytest.fixture
def editor(open_pack):
    return open_pack(PACK)


def test_the_title_is_typed_above_the_list_and_is_one_undo_step(editor):
    field, rows = editor.find(PackPanel).title_field, editor.rows
    assert field.isVisible()
    retype(field, "Sand and Stone")
    assert editor.document.metadata.title == editor.find(PackForm).title.text() == "Sand and Stone"
    assert editor.rows == rows
    editor.keys("Esc", "P")
    assert not field.isVisible() and "Sand and Stone" in texts(editor.find(PackPanel))
    editor.keys("P", "Ctrl+Z")
    assert not editor.document.modified and field.text() == editor.document.metadata.title


def test_the_palette_names_the_chosen_tile(editor):
    editor.keys("8")
    assert "Tile: Sand" in texts(editor.find(PackPanel))


def test_the_chapter_field_says_which_chapter_a_level_is_in(editor):
    field = editor.find(LevelForm).chapter
    editor.document.go_to(2)
    assert (field.text(), field.placeholderText()) == ("", "In “Start”")
    editor.menu("remove_chapter")
    assert field.placeholderText() == "Name a new chapter"


@pytest.mark.parametrize(
    ("number", "name", "shown"),
    [(3, "Level 3", "Level 3"), (4, "Level 3", "4. Level 3"), (None, "Draft", "Draft")],
)
def test_a_number_is_not_written_twice(number, name, shown):
    assert numbered_name(number, name) == shown


@pytest.mark.parametrize("filter_text", ["", "pitfall"])
def test_cut_and_paste_move_a_level_with_its_spares(editor, filter_text):
    editor.shell.level_list.levels.set_filter(filter_text)
    editor.shell.level_list.setFocus()
    editor.keys("Ctrl+X")
    assert editor.names == ["Shut"]
    editor.keys("Ctrl+V")
    assert editor.names == ["Shut", "Pitfall", "Draft"]
    assert [level.spare for level in editor.document.levels] == [False, False, True]


def test_delete_leaves_the_spares(editor):
    editor.keys("Ctrl+Del")
    assert editor.names == ["Draft", "Shut"]


def test_the_list_marks_where_players_gave_up_and_the_tab_has_room_for_its_map(editor):
    level, model = editor.document.level, editor.shell.level_list.levels
    editor.window.resize(1272, 680)
    paste(editor, line((level, "RULURDL")), "Joe")
    assert model.card_lines(level).flags == ""
    paste(editor, line((level, "L!D"), player=2), "Mina")
    assert model.card_lines(level).flags == "1 gave up"
    tab = open_players_tab(editor)
    assert tab.map.height() > tab.height() / 2
    assert "where they gave up" in texts(editor.window.statusBar())


def test_insights_are_offered_once_with_their_questions(editor):
    card = editor.find(InsightCard)
    editor.find(SidePanel).tabs.setCurrentIndex(1)
    assert not card.choice.isVisible() and texts(card).count("?") == 4
    push(card, "What Matters")
    editor.rest()
    assert card.choice.isVisible() and card.choice.currentText() == "What Matters"


def test_an_unsolvable_level_shows_why_with_one_click(open_pack):
    editor = open_pack(pack(entry("Middle", ["R..", ".O.", "..."])))
    push(editor.find(VerdictCard), "Show Why")
    editor.rest()
    assert editor.find(InsightCard).choice.currentText() == "Reach and Repairs"


def test_the_longest_version_is_offered_only_when_it_is_an_earlier_one(open_pack):
    editor = open_pack(pack(entry("Bend", ["R..", "...", "..O"])))
    area = editor.find(BoardWithVersions)
    with pytest.raises(ValueError, match="not enough values"):
        push(area, "Longest Version")
    editor.keys("3")
    editor.click((0, 2))
    push(area, "Longest Version")
    assert editor.document.shown_version.board.rows[0] == "R.."


def test_the_generator_says_that_a_tile_to_use_is_added(editor, qtbot):
    form = GeneratorForm(editor.document.level, None, "")
    qtbot.addWidget(form)
    assert "is added" not in texts(form)
    form.must_use.menu().aboutToShow.emit()
    form.must_use.menu().actions()[-1].trigger()
    assert "is added" in texts(form)


@pytest.mark.parametrize(("count", "rows"), [(5, 5), (90, 18)])
def test_a_list_to_choose_from_is_as_high_as_its_items(editor, count, rows):
    def measure(dialog):
        (view,) = (each for each in dialog.findChildren(QListView) if each.isVisible())
        assert rows <= view.viewport().height() / view.sizeHintForRow(0) < rows + 2
        dialog.reject()

    with editor.answering(measure):
        editor.shell.prompts.choose_from_list("Title", "Which?", list(map(str, range(count))), 0)


def test_the_file_menu_leaves_out_what_does_not_apply(editor):
    menus = editor.window.menus
    assert menus["reopen"].isVisible() and not menus["edit_kind"].isVisible()
    editor.menu("new")
    assert not menus["reopen"].isVisible()


def test_a_new_level_is_named_by_a_count_that_leaves_out_spares(editor):
    assert next(unused_names(editor.document.levels)) == "Level 3"


def test_a_row_command_says_how_to_choose_its_row(editor):
    editor.menu("delete_row")
    assert "Select a cell first" in editor.notice and not editor.document.modified


def test_enter_paints_only_where_the_cursor_shows(open_pack):
    editor = open_pack(pack(entry("Open", ["R..", "...", "..O"])))
    editor.canvas.setFocus()
    editor.keys("1", "Return")
    assert editor.workspace.toolbox.cursor == (1, 1) and not editor.document.modified
    editor.keys("Return")
    assert editor.document.level.board[1, 1] == "#"
