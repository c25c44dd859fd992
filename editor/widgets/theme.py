"""Light and dark: the colours, the style sheet and the icons that follow them."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QByteArray, QObject, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

import resources
from editor.base.settings import Settings
from editor.drawing.art import blank_image, painter_on
from editor.widgets.style import HouseStyle
from solvers.puzzle.insight import Tone

_ICON_SIZES = (16, 20, 25, 30, 32, 40, 60)


@dataclass(frozen=True)
class Colours:
    window: str
    card: str
    hover: str
    line: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    chosen: str
    good: str
    warning: str
    bad: str

    def of(self, tone: Tone) -> QColor:
        """The colour of text in a tone."""
        named = {Tone.GOOD: self.good, Tone.WARNING: self.warning, Tone.BAD: self.bad}
        return QColor(named.get(tone, self.muted))


LIGHT = Colours(
    window="#f2f3f6",
    card="#ffffff",
    hover="#e6e9ef",
    line="#d3d8e0",
    text="#1f2937",
    muted="#5f6979",
    disabled="#aab1bd",
    accent="#2468d8",
    on_accent="#ffffff",
    chosen="#dbe9fe",
    good="#137a3b",
    warning="#a85407",
    bad="#bb1f28",
)
DARK = Colours(
    window="#171a21",
    card="#2a303d",
    hover="#384052",
    line="#454e62",
    text="#e6e9ef",
    muted="#9ba5b6",
    disabled="#687286",
    accent="#6aa5ff",
    on_accent="#0d1626",
    chosen="#2c4a7c",
    good="#5bd189",
    warning="#f3b04e",
    bad="#ff8585",
)


def colours() -> Colours:
    """The colours in use."""
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def icon(name: str) -> QIcon:
    source = resources.path("icons", f"{name}.svg").read_text(encoding="utf-8")
    result = QIcon()
    for mode, colour in (
        (QIcon.Mode.Normal, colours().text),
        (QIcon.Mode.Disabled, colours().disabled),
    ):
        renderer = QSvgRenderer(QByteArray(source.replace("currentColor", colour).encode()))
        for size in _ICON_SIZES:
            image = blank_image(size, size)
            with painter_on(image) as painter:
                renderer.render(painter)
            result.addPixmap(QPixmap.fromImage(image), mode)
    return result


class Theme(QObject):
    """Keeps the application in the colours that the setting, or else the system, asks for."""

    changed = Signal()

    def __init__(self, app: QApplication, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._app, self._settings = app, settings
        self._applied: Colours | None = None
        app.setStyle(HouseStyle(icon))
        settings.changed.connect(self._apply)
        app.styleHints().colorSchemeChanged.connect(self._apply)
        self._apply()

    def _apply(self) -> None:
        system_is_dark = self._app.styleHints().colorScheme() is Qt.ColorScheme.Dark
        default = DARK if system_is_dark else LIGHT
        wanted = {"light": LIGHT, "dark": DARK}.get(self._settings.theme, default)
        if wanted is self._applied:
            return
        self._applied = wanted
        sheet = Template(resources.path("style.qss").read_text(encoding="utf-8"))
        icons = resources.path("icons").as_posix()
        self._app.setPalette(_palette(wanted))
        self._app.setStyleSheet(sheet.substitute(asdict(wanted), icons=icons))
        self.changed.emit()


def _palette(scheme: Colours) -> QPalette:
    palette = QPalette(QColor(scheme.card), QColor(scheme.window))
    role = QPalette.ColorRole
    texts = (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText)
    for roles, colour in (
        (texts, scheme.text),
        ((role.Base, role.ToolTipBase), scheme.card),
        ((role.AlternateBase,), scheme.window),
        ((role.Highlight,), scheme.chosen),
        ((role.Accent, role.Link), scheme.accent),
        ((role.PlaceholderText,), scheme.muted),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(scheme.disabled))
    return palette
