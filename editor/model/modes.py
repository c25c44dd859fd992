"""The mode of a window, which is editing, playing or presenting, and the page that it shows."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from editor.model.document import Document


class Mode(Enum):
    EDIT = auto()
    PLAY = auto()
    GUEST = auto()
    """Play for a friend, who cannot edit or see the answers."""
    PRESENT = auto()


class Page(Enum):
    """What the window shows: one level's board, or the overview as cards or as a table."""

    BOARD = auto()
    CARDS = auto()
    TABLE = auto()


class Modes(QObject):
    """Holds the current mode of a window, and signals when it changes."""

    changed = Signal()
    page_changed = Signal()

    def __init__(self, document: Document, mode: Mode, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.mode, self.page = mode, Page.BOARD

    @property
    def editing(self) -> bool:
        return self.mode is Mode.EDIT

    @property
    def playing(self) -> bool:
        return self.mode in (Mode.PLAY, Mode.GUEST)

    @property
    def guest(self) -> bool:
        return self.mode is Mode.GUEST

    def switch(self, mode: Mode) -> None:
        if mode is not self.mode:
            self._document.finish_editing()
            self.show_page(Page.BOARD)
            self.mode = mode
            self.changed.emit()

    def show_page(self, page: Page) -> None:
        if page is not self.page:
            self._document.finish_editing()
            self.page = page
            self.page_changed.emit()
