"""Reads and changes the setting for how much of the path is drawn."""

from editor.base.i18n import tr
from editor.base.settings import Settings
from editor.drawing.scene import PathMode


def path_titles() -> dict[PathMode, str]:
    """The name of each path mode, in the order in which the V key cycles through them."""
    return {
        PathMode.AUTO: tr("Path: Auto"),
        PathMode.WHOLE: tr("Whole Path"),
        PathMode.SO_FAR: tr("Path So Far"),
        PathMode.NEXT: tr("This Move"),
    }


def chosen_path(settings: Settings) -> PathMode:
    mode = PathMode.__members__.get(settings.path.upper(), PathMode.AUTO)
    return PathMode.AUTO if mode is PathMode.HIDDEN else mode


def choose_path(settings: Settings, mode: PathMode) -> None:
    settings.path = mode.name.lower()


def choose_next_path(settings: Settings) -> None:
    modes = list(path_titles())
    choose_path(settings, modes[(modes.index(chosen_path(settings)) + 1) % len(modes)])
