"""Actions that take several steps on one level, which chance alone would hardly ever make.

Each takes a `RandomUser`, and returns whether it had the effect that it aims at. Most begin on a
level of the first pack, since random strokes soon leave few that can be won.
"""

from dataclasses import replace

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from editor.base.i18n import tr
from editor.model.modes import Page
from editor.panels.attempt_list import AttemptList
from editor.panels.edit_list import EditList
from editor.panels.filmstrip import Filmstrip
from editor.panels.must_use_field import MustUseField
from editor.panels.players_tab import PlayersTab
from editor.panels.side_panel import SidePanel
from editor.panels.version_strip import VersionStrip
from editor.workspace.play_tests import pack_title
from levels.api.writing import levels_as_text
from solvers import api
from solvers.base.moves import ACTION_LETTER, Direction
from solvers.puzzle.insight import WHAT_MATTERS
from solvers.teaching.play_log import NEW_ATTEMPT
from tests.support import play_tests
from tests.support.driver import LEFT, NO_KEYS
from tests.support.monkey.basic_actions import run_a_command, stroke
from tests.support.monkey.checks import check_the_verdict
from tests.support.monkey.pack_actions import show_page

_PAST_THE_BUDGET = "Past the budget"


def open_a_sample(user, is_wanted=lambda level: level.has_kind and level.name != _PAST_THE_BUDGET):
    """Goes to a level as it was at first, adding it if need be. Returns its solution, or ""."""
    document, wanted = user.document, list(filter(is_wanted, user.samples))
    kind = user.random.choice(sorted({level.kind for level in wanted}))
    sample = user.random.choice([level for level in wanted if level.kind == kind])
    user.log.append(f"open {sample.name!r}")
    show_page(user, Page.BOARD)
    document.finish_editing()
    rows = [row for row, x in enumerate(document.levels) if x.insight_input == sample.insight_input]
    if rows := [row for row in rows if document.levels[row].kind == kind]:
        document.go_to(rows[0])
    else:
        with user.replying(lambda _: None):
            user.drop(levels_as_text([replace(sample, chapter="")]))
    user.editor.canvas.setFocus()
    user.run("fit")
    if not user.workspace.live.automatic:
        user.run("solve_now")
    user.rest()
    answer = user.workspace.live.answer
    return (answer and answer.result.moves) or ""


def run_a_command_on_a_sample(user):
    """This reaches the commands and the verdict of every kind."""
    open_a_sample(user)
    has_verdict = check_the_verdict(user)
    run_a_command(user)
    return has_verdict


def see_a_best_so_far(user):
    open_a_sample(user, lambda level: level.name == _PAST_THE_BUDGET)
    check_the_verdict(user)
    answer = user.workspace.live.answer
    run_a_command(user)
    return bool(answer and answer.result.is_unproved and answer.layout)


def change_must_use(user):
    def choose(menu):
        user.click(menu, menu.actionGeometry(user.random.choice(menu.actions())).center())

    open_a_sample(user, lambda level: level.kind == "marble")
    user.editor.find(SidePanel).tabs.setCurrentIndex(0)
    old = user.document.level
    with user.replying(choose):
        user.editor.find(MustUseField).showMenu()
    return bool(old) and user.document.level.must_use != old.must_use


def show_a_version(user):
    """A command follows, while the version is on the board."""
    is_shown = _show_an_earlier_board(user)
    run_a_command(user)
    return is_shown


def restore_a_version(user):
    _show_an_earlier_board(user)
    shown = user.document.shown_version
    user.run("restore_version")
    return bool(shown) and user.document.level.board == shown.board


def keep_a_variant(user):
    _show_an_earlier_board(user)
    document, shown = user.document, user.document.displayed_level
    if is_kept := user.run("keep_variant"):
        variant = document.levels[document.row + 1]
        assert variant.spare and variant.board == shown.board
    return is_kept


def compare_two_versions(user):
    def shows_two_boards(dialog):
        user.editor.rest()
        return len({view.scene.board for view in dialog.boards.views if view.scene}) == 2

    _show_an_earlier_board(user)
    with user.replying(shows_two_boards) as replies:
        user.run("compare_levels")
    return any(replies)


def remove_idle_walls(user):
    moves = open_a_sample(user, lambda level: level.name == "Idle walls")
    if user.workspace.insights.key != WHAT_MATTERS:
        user.run(WHAT_MATTERS)
    user.rest()
    old = user.document.level
    for button in user.editor.find(EditList).findChildren(QPushButton):
        if moves and button.isVisible() and button.text() == tr("Remove Idle Walls"):
            user.click(button, button.rect().center())
            user.run("solve_now")
            user.rest()
            assert user.workspace.live.answer.result.length == len(moves)
            return user.document.level.board != old.board
    return False


def switch_the_path(user):
    open_a_sample(user)
    old = user.workspace.display.scene
    user.press("V")
    user.rest()
    return bool(old) and user.workspace.display.scene.path is not old.path


def click_the_filmstrip(user):
    open_a_sample(user)
    strip = user.editor.find(Filmstrip)
    old = strip.current_frame
    frame = strip.model().index(0, user.random.randrange(max(strip.model().columnCount(), 1)))
    strip.scrollTo(frame)
    user.click(strip.viewport(), strip.visualRect(frame).center())
    return old != strip.current_frame == frame.column()


def watch_the_search(user):
    def step(dialog):
        user.editor.rest()
        user.press("End", dialog)
        return dialog.replay.moves_done > 0

    open_a_sample(user)
    with user.replying(step) as replies:
        user.run("watch_search")
    return any(replies)


def compare_my_run(user):
    """The run is the solution, or a start of it with a random end."""

    def enter_the_run(dialog):
        user.type_into(dialog.text, moves)
        user.editor.qtbot.wait(230)  # for the pause in typing
        user.editor.rest()
        return bool(dialog.moves)

    moves = open_a_sample(user)[: user.random.choice((2, 30))] + user.random.choice(("", "U", "L"))
    with user.replying(enter_the_run) as replies:
        user.run("compare")
    return any(replies)


def replay_a_players_attempt(user):
    """Adds play-test results, and clicks an attempt in the Players tab."""
    if not (solution := open_a_sample(user)):
        return False
    level, player = user.document.level, user.random.randint(1, 5)
    astray = solution[: user.random.randrange(3)] + "".join(user.random.choices("UDLR", k=4))
    log = NEW_ATTEMPT.join([api.trace(level.kind, level.board, astray).moves, solution])
    with user.replying(lambda dialog: dialog.accept()):  # which asks for the player's name
        user.drop(play_tests.line((level, log), player=player, title=pack_title(user.document)))
    user.rest()
    user.editor.find(SidePanel).tabs.setCurrentWidget(user.editor.find(PlayersTab))
    user.rest()
    attempts = user.editor.find(AttemptList)
    attempts.scrollToBottom()
    last = attempts.model().index(attempts.model().rowCount() - 1, 0)
    user.click(attempts.viewport(), attempts.visualRect(last).center())
    user.rest()
    return attempts.isVisible() and user.workspace.overlay.run is not None


def win_by_keys(user):
    """Some commands follow, since a win offers several of its own."""
    _play(user, open_a_sample(user)[: user.random.choice((3, 30, 30, 30))])
    has_won = user.workspace.attempt.won
    for _ in range(3):
        run_a_command(user)
    user.run("edit_mode")
    return has_won


def make_the_fifth_move(user):
    _play(user, open_a_sample(user, lambda level: level.kind == "waiter")[:2] + ACTION_LETTER)
    return ACTION_LETTER in user.workspace.attempt.moves


def play_by_clicks(user):
    return _play_by_mouse(user, drags=False)


def play_by_drags(user):
    return _play_by_mouse(user, drags=True)


def _play(user, moves):
    user.run("play_mode")
    user.run("restart")
    for move in moves:
        user.press("X" if move == ACTION_LETTER else Direction(move).name.title())
    user.rest()


def _play_by_mouse(user, *, drags):
    """Half of the drags start on a piece, since a box is dragged from there."""
    open_a_sample(user)
    _play(user, "")
    canvas, level = user.editor.canvas, user.document.level
    symbols = [tile.symbol for tile in level.puzzle.tiles if tile.mover] if level else []
    pieces = [user.editor.at(cell) for symbol in symbols for cell in level.board.find(symbol)]
    for _ in range(4):
        end = user.point_on_board()
        start = user.random.choice(pieces + [user.point_on_board()] * 2) if drags else end
        QTest.mousePress(canvas, LEFT, NO_KEYS, start)
        QTest.mouseMove(canvas, end)
        QTest.mouseRelease(canvas, LEFT, NO_KEYS, end)
    user.rest()
    has_moved = bool(user.workspace.attempt.moves)
    run_a_command(user)
    user.run("edit_mode")
    return has_moved


def _show_an_earlier_board(user):
    """Changes the board, and goes back in its history by the key or by a click on the strip."""
    show_page(user, Page.BOARD)
    user.run(user.random.choice(("flip_across", "flip_down")))
    stroke(user)
    user.rest()
    if user.random.random() < 0.5:
        user.run("earlier_version")
    else:
        strip = user.editor.find(VersionStrip)
        user.click(strip.viewport(), strip.visualRect(strip.model().index(1, 0)).center())
    user.rest()
    return user.document.shown_version is not None


WEIGHTS = {
    run_a_command_on_a_sample: 4,
    see_a_best_so_far: 0.3,
    change_must_use: 0.7,
    show_a_version: 1,
    restore_a_version: 0.5,
    keep_a_variant: 0.5,
    compare_two_versions: 0.3,
    remove_idle_walls: 0.3,
    switch_the_path: 0.5,
    click_the_filmstrip: 0.5,
    watch_the_search: 0.3,
    compare_my_run: 0.3,
    replay_a_players_attempt: 0.7,
    win_by_keys: 1.5,
    make_the_fifth_move: 0.3,
    play_by_clicks: 0.5,
    play_by_drags: 0.5,
}
