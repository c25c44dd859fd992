"""Actions on the pack as a whole: its order, its chapters, the overview and its file.

Each takes a `RandomUser`, and returns whether it had the effect that it aims at.
"""

import warnings
from dataclasses import replace
from unittest.mock import patch

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QDrag, QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from editor.model.modes import Page
from editor.panels import level_list
from editor.panels.level_model import LEVELS_MIME_TYPE
from editor.panels.pack_panel import PackPanel
from editor.panels.pack_table.view import PackTable
from editor.widgets.grid_view import HEADING_HEIGHT
from editor.workspace import play_all
from levels.api.writing import encode_with_losses, levels_as_text
from levels.base.files import write_file
from solvers import Board
from tests.support.driver import LEFT, NO_KEYS
from tests.support.monkey.basic_actions import run_a_command
from tests.support.monkey.checks import check_saving, check_undoing_everything, only_reordering
from tests.support.monkey.user import HELD, WORDS


def show_page(user, page):
    user.run("edit_mode")
    if user.workspace.modes.page is not page:
        user.run({Page.BOARD: "overview", Page.CARDS: "show_cards", Page.TABLE: "show_table"}[page])
    user.catch_up()


def drag_levels_in_the_list(user):
    return _drag(user, Page.BOARD, by_heading=False)


def drag_levels_in_the_overview(user):
    return _drag(user, Page.CARDS, by_heading=False)


def drag_a_heading_in_the_list(user):
    return _drag(user, Page.BOARD, by_heading=True)


def drag_a_heading_in_the_overview(user):
    return _drag(user, Page.CARDS, by_heading=True)


def drag_from_another_window(user):
    show_page(user, user.random.choice((Page.BOARD, Page.CARDS)))
    data, count = QMimeData(), len(user.document.levels)
    data.setData(LEVELS_MIME_TYPE, levels_as_text(user.random.sample(user.samples, 2)).encode())
    _carry(user, data)
    assert len(user.document.levels) in (count, count + 2)
    return len(user.document.levels) > count


def start_a_chapter(user):
    """Titles often repeat, as they may."""
    title = "Part " + user.random.choice(WORDS)

    def name_it(dialog):
        user.type_into(dialog.findChild(QLineEdit), title)
        dialog.accept()

    user.run("edit_mode")
    with user.replying(name_it) as replies:
        user.run("start_chapter")
    return bool(replies) and user.document.level.chapter == title.strip()


def make_a_spare(user):
    user.run("edit_mode")
    user.run("spare")
    return bool(user.document.level) and user.document.number_of(user.document.level) is None


def filter_the_list(user):
    user.run("edit_mode")
    field = user.editor.find(PackPanel).filter
    field.selectAll()
    user.type_into(field, user.random.choice(("a", "o", "1", "Boxes")))
    user.editor.qtbot.wait(150)  # for the pause in typing
    return bool(user.document.hidden)


def sort_the_table(user):
    show_page(user, Page.TABLE)
    table, pack = user.editor.find(PackTable), user.document.pack
    old = table.model.sorted_by, table.model.descending
    user.click(table.rows.horizontalHeader().viewport())
    assert user.document.pack == pack
    user.click(table.rows.viewport(), held=user.random.choice(HELD))
    return (table.model.sorted_by, table.model.descending) != old


def play_all_to_the_next_level(user):
    """It is still running afterwards, for a command to interrupt."""
    document = user.document
    show_page(user, Page.BOARD)
    with patch.object(play_all, "_PAUSE_MS", 0):
        user.run("stop_play_all")
        user.run("play_all")
        first = document.level
        for _ in range(10):
            user.rest()
            if document.level is not first:
                break
            user.run("to_end")
    has_gone_on = document.level is not first and not document.level.spare
    run_a_command(user)
    return has_gone_on


def save(user):
    is_modified = user.document.modified
    check_saving(user)
    return is_modified


def reopen_with_encoding(user):
    """This ends the history, so that is checked first."""

    def choose(dialog):
        dialog.setTextValue(user.random.choice(dialog.comboBoxItems()))
        user.log.append(dialog.textValue())
        dialog.accept()

    check_undoing_everything(user)
    old_levels = user.document.levels
    for _ in range(10):  # the file cannot be read in every encoding
        with user.replying(choose):
            user.run("reopen")
        if user.document.levels is not old_levels:
            user.opened_bytes = user.document.path.read_bytes()
            return True
    return False


def change_the_file_outside(user):
    """Another program reverses the pack and flips some boards. That ends the history too."""

    def changed(level):
        is_flipped = user.random.random() < 0.3
        return replace(level, board=Board(level.board.rows[::-1])) if is_flipped else level

    check_undoing_everything(user)
    document, old_levels = user.document, user.document.levels
    new_levels = tuple(map(changed, reversed(old_levels)))
    theirs = replace(document.pack, author=user.random.randbytes(4).hex(), levels=new_levels)
    write_file(document.path, encode_with_losses(theirs)[0])
    user.editor.until(lambda: document.levels is not old_levels)
    user.opened_bytes = document.path.read_bytes()
    return True


def _drag(user, page, *, by_heading):
    """Presses and moves, so that the view itself starts the drag. `_carry` does the rest."""
    show_page(user, page)
    document, view = user.document, user.editor.shell.level_list
    if by_heading and not view.headings:
        start_a_chapter(user)
    if not (rows := sorted(view.headings) if by_heading else range(view.levels.rowCount())):
        return False
    steps = []

    class Drag(QDrag):
        def exec(self, *_):
            with only_reordering(document):
                before = document.history.index()
                _carry(user, self.mimeData())
                steps.append(document.history.index() - before)
            self.deleteLater()

    for _ in range(0 if by_heading else user.random.choice((0, 0, 1, 2))):
        user.click(view.viewport(), held=user.random.choice(HELD[-2:]))  # to drag several
    selected = [] if by_heading else view.levels.rows_of(document.selection)
    row = user.random.choice(selected if len(selected) > 1 else rows)
    view.scrollTo(view.levels.index(row))
    card = view.rect_of(row)
    start = QPoint(30, card.top() - HEADING_HEIGHT // 2) if by_heading else card.center()
    user.log.append(f"take row {row}")
    view.setFocus()
    with patch.object(level_list, "QDrag", Drag):
        QTest.mousePress(view.viewport(), LEFT, NO_KEYS, start)
        for distance in (2, 15, 30):
            if not steps:
                QTest.mouseMove(view.viewport(), start + QPoint(0, distance))
    # A real drag takes the release. This one is for QTest, which remembers the buttons.
    QTest.mouseRelease(user.window.statusBar(), LEFT)
    assert steps in ([], [0], [1])
    return steps == [1]


def _carry(user, data):
    """Sends the events of a drag that ends anywhere in the list, or now and then leaves it."""
    view = user.editor.shell.level_list
    bar = view.verticalScrollBar()
    bar.setValue(user.random.choice((0, bar.maximum(), user.random.randint(0, bar.maximum()))))
    point = user.point_in(view.viewport())
    user.log.append(f"carry to {point.toTuple()}, by row {view.nearest_row(point)}")
    drag = point, Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, data, LEFT, NO_KEYS
    with warnings.catch_warnings(action="ignore"):  # only the newest Qt has another constructor
        events = QDragEnterEvent(*drag), QDragMoveEvent(*drag)
    for event in events:
        QApplication.sendEvent(view.viewport(), event)
    drops = events[-1].isAccepted() and user.random.random() < 0.9
    QApplication.sendEvent(view.viewport(), QDropEvent(*drag) if drops else QDragLeaveEvent())


WEIGHTS = {
    drag_levels_in_the_list: 3,
    drag_levels_in_the_overview: 2,
    drag_a_heading_in_the_list: 2,
    drag_a_heading_in_the_overview: 2,
    drag_from_another_window: 0.5,
    start_a_chapter: 1.5,
    make_a_spare: 1,
    filter_the_list: 0.5,
    sort_the_table: 0.5,
    play_all_to_the_next_level: 0.5,
    save: 1,
    change_the_file_outside: 0.05,
    reopen_with_encoding: 0.05,
}
