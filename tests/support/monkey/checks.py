"""What must be true of a window, whatever has been done in it."""

from collections import Counter
from contextlib import contextmanager
from dataclasses import replace

from editor.base.wording import describe
from editor.model.modes import Page
from editor.panels.pack_panel import PackPanel
from editor.panels.verdict_card import VerdictCard
from levels.api.reading import read_bytes
from levels.model.chapters import with_spares
from levels.model.checking import solve_level
from solvers import Control, Status, api
from tests.support.monkey.user import BUDGET


def check_the_verdict(user):
    """The verdict is that of a fresh solve. Returns whether there was one to compare."""
    user.rest()
    level, live = user.document.displayed_level, user.workspace.live
    if level and live.answer:
        assert live.answer.level.board == level.board
        if live.answer.result.is_unproved:
            assert api.trace(level.kind, level.board, live.answer.result.moves).wins(None)
    is_answered = live.answer and live.answer.is_final
    if level and (is_answered or (live.automatic and not user.may_have_stopped)):
        user.may_have_stopped = False
        assert is_answered
        if fresh := _solve_again(level, live.answer.result):
            assert live.answer.result.moves == fresh.moves
            assert user.editor.find(VerdictCard).headline.text() == describe(level, fresh).headline
            user.verdicts[level.kind] += 1
            return True
    return False


def check_the_rows(user):
    """The list shows the pack's levels in order, each once, and the right ones as selected."""
    document, view = user.document, user.editor.shell.level_list
    assert len({level.id for level in document.levels}) == len(document.levels)
    rows = [view.levels.level(view.levels.index(row)) for row in range(view.levels.rowCount())]
    is_playing = user.workspace.modes.playing
    assert rows == [x for x in document.visible_levels if not (is_playing and x.spare)]
    assert view.headings == view.levels.headings()
    if not is_playing:
        selected = {rows[index.row()].id for index in view.selectedIndexes()}
        assert selected == {level.id for level in document.selection}


def check_the_page(user):
    """The window shows the parts of the page that it is on, and no others."""
    modes, panel = user.workspace.modes, user.editor.find(PackPanel)
    is_board = modes.page is Page.BOARD
    assert user.editor.canvas.isVisible() == is_board
    assert panel.table.isVisible() == (modes.page is Page.TABLE)
    assert user.editor.shell.level_list.isVisible() == (modes.page is not Page.TABLE)
    assert panel.tiles.isVisible() == bool(is_board and modes.editing and user.document.levels)


def check_the_lists_answers(user):
    user.document.finish_editing()
    user.rest()
    for level in user.document.levels:
        shown = user.workspace.pack_solver.result(level)
        assert shown or level is user.document.level  # which is the live solve's
        if shown and (fresh := _solve_again(level, shown)):
            assert (shown.status, shown.length) == (fresh.status, fresh.length)


def check_saving(user):
    """The saved file reads back as the pack that is open. Returns its bytes."""
    user.rest()
    with user.replying(lambda question: question.defaultButton().click()):  # Save Anyway
        assert user.run("save")
    assert not user.document.modified
    data, encoding = user.document.path.read_bytes(), user.editor.shell.files.encoding
    reading = read_bytes(data, user.document.path.name, encoding=encoding.codec, any_kind=True)
    assert not reading.errors
    assert reading.pack == user.document.pack
    return data


def check_undoing_everything(user):
    """Undo restores the file as it was opened, and Redo all the work. Returns how many steps."""
    user.rest()
    user.run("edit_mode")
    edited, steps = check_saving(user), user.document.history.index()
    for key, expected in (("undo", user.opened_bytes), ("redo", edited)):
        user.log.append(f"{key} {steps} times")
        user.menus.refresh()
        for _ in range(steps):
            assert user.menus[key].isEnabled()
            user.menus[key].trigger()
        assert check_saving(user) == expected
    return steps


@contextmanager
def only_reordering(document):
    """No level is lost or changed, no title doubled, and those not moved stay in their chapters."""

    def contents():
        return {level.id: replace(level, chapter="") for level in document.levels}

    def titles():
        return Counter(level.chapter for level in document.levels if level.chapter)

    def chapters_of_the_rest():
        return {x.id: document.chapter_of(x) for x in document.levels if x.id not in moved}

    document.finish_editing()
    moved = with_spares(document.levels, {level.id for level in document.selection})
    old_contents, old_titles, old_chapters = contents(), titles(), chapters_of_the_rest()
    yield
    assert contents() == old_contents and len(document.levels) == len(old_contents)
    assert titles() <= old_titles
    assert chapters_of_the_rest() == old_chapters


def _solve_again(level, shown):
    """None if the budget decides it: Search Further and the dialog both change that."""
    fresh = solve_level(level, Control(max_positions=BUDGET))
    return None if Status.GAVE_UP in (fresh.status, shown.status) else fresh
