"""The View menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence

from editor.base.i18n import LANGUAGES, tr, translate_into
from editor.canvas.view import ZOOM_STEP
from editor.dialogs.presentation import Presentation
from editor.drawing.scene import PathMode
from editor.menus.shell import Shell
from editor.model.modes import Page
from editor.panels.filmstrip import is_folded, toggle_filmstrip
from editor.widgets.actions import Command, Menu
from editor.workspace.path_setting import choose_next_path, choose_path, chosen_path, path_titles
from editor.workspace.workspace import Workspace
from solvers.base.messages import Message

Standard = QKeySequence.StandardKey


def view_menu(workspace: Workspace, shell: Shell) -> Menu:
    canvas, settings, modes = shell.canvas, workspace.settings, workspace.modes

    def setting_menu(
        title: str,
        setting: str,
        options: dict[str, str] | dict[int, str],
        on_chosen: Callable[[], None] = lambda: None,
    ) -> Menu:
        """A submenu with an item for each value of a setting."""

        def option(value: object, text: str) -> Command:
            def choose() -> None:
                setattr(settings, setting, value)
                on_chosen()

            return Command(
                f"{setting}_{value}",
                text,
                choose,
                checked=lambda: getattr(settings, setting) == value,
            )

        return Menu(title, [option(value, text) for value, text in options.items()])

    def path_option(mode: PathMode, text: str) -> Command:
        choose = partial(choose_path, settings, mode)
        return Command(
            f"path_{mode.name.lower()}", text, choose, checked=lambda: chosen_path(settings) is mode
        )

    def page_command(key: str, text: str, page: Page) -> Command:
        show = partial(modes.show_page, page)
        return Command(key, text, show, (), workspace.editing, checked=lambda: modes.page is page)

    def toggle_overview() -> None:
        modes.show_page(Page.CARDS if modes.page is Page.BOARD else Page.BOARD)

    def toggle_table() -> None:
        modes.show_page(Page.CARDS if modes.page is Page.TABLE else Page.TABLE)

    def announce_language() -> None:
        notice = Message("The language changes the next time Tiltfin starts.")
        shell.notices.show_toast(translate_into(settings.language, notice))

    def present() -> None:
        Presentation(workspace, shell.files.folder, canvas).start()

    return Menu(
        tr("&View"),
        [
            Command(
                "overview",
                tr("Overview"),
                toggle_overview,
                ["O"],
                workspace.editing,
                "levels",
                checked=lambda: modes.page is not Page.BOARD,
            ),
            Command(
                "overview_table",
                tr("Overview as a Table"),
                toggle_table,
                ["Shift+O"],
                workspace.editing,
                checked=lambda: modes.page is Page.TABLE,
            ),
            None,
            Command(
                "zoom_in",
                tr("Zoom In"),
                partial(canvas.zoom, ZOOM_STEP),
                [Standard.ZoomIn, "Ctrl+="],
            ),
            Command(
                "zoom_out", tr("Zoom Out"), partial(canvas.zoom, 1 / ZOOM_STEP), [Standard.ZoomOut]
            ),
            Command("fit", tr("Fit the Board"), canvas.fit, ["Ctrl+0"], icon="fit"),
            None,
            setting_menu(
                tr("Row and Column Numbers"),
                "first_number",
                {-1: tr("Hidden"), 0: tr("From 0"), 1: tr("From 1")},
            ),
            Menu(
                tr("Path"),
                [
                    *(path_option(*option) for option in path_titles().items()),
                    None,
                    Command(
                        "next_path",
                        tr("Next Path Style"),
                        partial(choose_next_path, settings),
                        ["V"],
                        workspace.editing,
                    ),
                ],
            ),
            Command(
                "filmstrip",
                tr("Filmstrip"),
                partial(toggle_filmstrip, settings),
                ["Shift+V"],
                workspace.editing,
                "film",
                checked=lambda: not is_folded(settings),
            ),
            Command("present", tr("Presentation"), present, ["F5"], workspace.can_edit_level),
            None,
            setting_menu(
                tr("Theme"), "theme", {"": tr("System"), "light": tr("Light"), "dark": tr("Dark")}
            ),
            setting_menu(
                tr("Language"),
                "language",
                {"": tr("System"), **LANGUAGES},
                announce_language,
            ),
        ],
        unlisted=[
            page_command("show_cards", tr("Cards"), Page.CARDS),
            page_command("show_table", tr("Table"), Page.TABLE),
            Command("next_pane", tr("Next Pane"), partial(shell.panes.cycle_focus, 1), ["F6"]),
            Command(
                "previous_pane",
                tr("Previous Pane"),
                partial(shell.panes.cycle_focus, -1),
                ["Shift+F6"],
            ),
            Command(  # for the button under the board, which only opens a menu
                "path",
                lambda: path_titles()[chosen_path(settings)],
                lambda: None,
                icon="path",
                tip=tr("How much of the path is drawn (V)"),
            ),
        ],
    )
