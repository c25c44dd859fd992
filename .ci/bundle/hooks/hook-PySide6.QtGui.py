"""In place of PyInstaller's own, which takes every plugin, and with them QML, GTK and OpenGL."""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

_PLUGINS = re.compile(
    r"""platforms/(lib)?q(windows|cocoa|xcb|wayland|wayland-generic|offscreen)\.
    | platforminputcontexts/lib(compose|ibus|fcitx)
    | platformthemes/libqxdgdesktopportal
    | wayland-shell-integration/libxdg-shell
    | wayland-decoration-client/
    | (iconengines|imageformats)/(lib)?qsvg""",
    re.VERBOSE,
)

hiddenimports, _plugins, datas = add_qt6_dependencies(__file__)
binaries = [each for each in _plugins if _PLUGINS.search(Path(each[0]).as_posix())]
