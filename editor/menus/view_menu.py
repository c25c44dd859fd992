"""The View menu."""

from functools import partial

from PySide6.QtGui import QKeySequence

from editor.base.i18n import LANGUAGES, tr
from editor.canvas.view import ZOOM_STEP
from editor.dialogs.presentation import Presentation
from editor.menus.shell import Shell
from editor.widgets.actions import Command, Menu
from editor.workspace.workspace import Workspace

Standard = QKeySequence.StandardKey


def view_menu(workspace: Workspace, shell: Shell) -> Menu:
    canvas, settings = shell.canvas, workspace.settings

    def choices(
        title: str, setting: str, options: dict[str, str] | dict[int, str], note: str = ""
    ) -> Menu:
        def option(value: object, text: str) -> Command:
            def choose() -> None:
                setattr(settings, setting, value)
                if note:
                    shell.notices.tell(note)

            return Command(
                f"{setting}_{value}",
                text,
                choose,
                checked=lambda: getattr(settings, setting) == value,
            )

        return Menu(title, [option(value, text) for value, text in options.items()])

    def toggle_path() -> None:
        settings.path_so_far = not settings.path_so_far

    def present() -> None:
        Presentation(
            workspace.document,
            workspace.modes,
            workspace.stage,
            workspace.replay,
            workspace.live,
            canvas,
        ).start()

    return Menu(
        tr("&View"),
        [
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
            choices(
                tr("Row and Column Numbers"),
                "first_number",
                {-1: tr("Hidden"), 0: tr("From 0"), 1: tr("From 1")},
            ),
            Command(
                "path_so_far",
                tr("Reveal the Path Move by Move"),
                toggle_path,
                checked=lambda: settings.path_so_far,
            ),
            Command("present", tr("Presentation"), present, ["F5"], workspace.editing_level),
            None,
            choices(
                tr("Theme"), "theme", {"": tr("System"), "light": tr("Light"), "dark": tr("Dark")}
            ),
            choices(
                tr("Language"),
                "language",
                {"": tr("System"), **LANGUAGES},
                tr("The language changes the next time Tiltfin starts."),
            ),
        ],
    )
