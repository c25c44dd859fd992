"""The selected tool and tile, the cell cursor, and the gesture in progress."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from editor.base.i18n import tr, translate
from editor.drawing.guides import Guides
from editor.model import edits
from editor.model.document import Document
from editor.tools import shapes
from editor.tools.catalogue import BRUSH, FILL, PICK, SELECT, Tool
from editor.tools.gestures import FloatingSelection, Gesture, PieceDrag, Press, SelectionDrag, clamp
from editor.tools.losses import report_losses
from editor.tools.selection import Selection
from levels import Level
from solvers.base.board import Board, Cell
from solvers.kinds import KINDS
from solvers.puzzle.reshape import Region
from solvers.puzzle.tiles import Tile


class Toolbox(QObject):
    """Turns presses and pointer moves on cells into edits of the current level.

    Any other change to the document first ends the gesture, on the level where it began.
    """

    changed = Signal()
    cursor_moved = Signal()

    def __init__(
        self,
        document: Document,
        selection: Selection,
        painted_at: Callable[[Board, Cell], Cell | None],
        parent: QObject,
    ) -> None:
        """`painted_at` maps a cell of a replay to where the tile shown there was painted."""
        super().__init__(parent)
        self._document, self._selection, self._painted_at = document, selection, painted_at
        self._symbol_by_kind: dict[str, str] = {}
        self._last_rotations: dict[tuple[str, int], str] = {}  # symbols, by kind and palette key
        self._gesture: Gesture | None = None
        self._selection_before: Region | FloatingSelection | None = None
        self._last_paint_tool = BRUSH
        self._last_pressed: Cell | None = None
        self.tool = BRUSH
        self.cursor: Cell | None = None
        document.finishing_editing.connect(self.finish)
        document.kinds_changed.connect(self.changed)

    @property
    def symbol(self) -> str:
        """The symbol of the selected tile. Each kind remembers its own."""
        level = self._document.level
        if not (level and (puzzle := KINDS.get(level.kind))):
            return ""
        symbol = self._symbol_by_kind.get(level.kind, "")
        return symbol if symbol in puzzle.tile else puzzle.default_brush

    @property
    def dragging(self) -> bool:
        return self._gesture is not None

    @property
    def dragged_piece(self) -> Cell | None:
        """Where the piece that is being dragged was painted."""
        return self._gesture.origin if isinstance(self._gesture, PieceDrag) else None

    @property
    def target_cell(self) -> Cell | None:
        """The cell for menu commands: the selection's corner, the cursor, or the last pressed."""
        level, region = self._document.level, self._selection.region
        cell = region.corner if region else self.cursor or self._last_pressed
        return clamp(cell, level.board) if level and cell else None

    def choose_tool(self, tool: Tool) -> None:
        self.finish()
        if self.tool not in (PICK, SELECT):
            self._last_paint_tool = self.tool
        self.tool = tool
        if tool is not SELECT:
            self._selection.select(None)
        self.changed.emit()

    def choose_symbol(self, symbol: str) -> None:
        """Select a tile, and switch to the last tool that paints."""
        level = self._document.level
        if level and level.has_kind and symbol in KINDS[level.kind].tile:
            self._symbol_by_kind[level.kind] = symbol
            self._last_rotations[level.kind, level.puzzle.tile[symbol].key] = symbol
            self.choose_tool(self._last_paint_tool if self.tool in (PICK, SELECT) else self.tool)

    def palette_tile(self, key: int) -> Tile | None:
        """The tile for a key of the palette, in the rotation that was last selected."""
        level = self._document.level
        if level is None or key not in level.puzzle.palette:
            return None
        puzzle = level.puzzle
        rotated = puzzle.tile.get(self._last_rotations.get((level.kind, key), ""))
        return rotated if rotated and rotated.key == key else puzzle.palette[key]

    def choose_palette_key(self, key: int) -> None:
        """Select the tile for a key of the palette, or rotate it if it is already in use."""
        if (level := self._document.level) and (tile := self.palette_tile(key)):
            in_use = tile.symbol == self.symbol and self.tool not in (PICK, SELECT)
            can_rotate = len(level.puzzle.rotations(tile.symbol)) > 1
            self.choose_symbol(tile.turned if in_use and can_rotate else tile.symbol)

    def can_drag(self, cell: Cell) -> bool:
        """Whether a drag from this cell would move something."""
        level, region = self._document.level, self._selection.region
        if self.tool is SELECT:
            return region is not None and region.contains(cell)
        if not (self.tool is BRUSH and level and cell in level.board):
            return False
        return level.puzzle.tile[self._displayed_symbol(level, cell)].piece

    def press(
        self, cell: Cell, *, erase: bool = False, pick: bool = False, carry: bool = True
    ) -> None:
        """Start a gesture, or pick the cell's tile. Without `carry`, paint over a piece there."""
        if self._document.shown_version:
            self._document.side_effect_reported.emit(
                tr("Restore this version to paint on it, or press Esc to go back.")
            )
            return
        self._document.finish_editing()
        level = self._document.level
        if level is None or not level.has_kind:
            return
        if cell in level.board:
            self._last_pressed = cell
        if pick or self.tool.begin is None:
            if cell in level.board:
                self.choose_symbol(self._displayed_symbol(level, cell))
        elif self.tool is SELECT and (erase or cell not in level.board):
            self._selection.select(None)
        elif cell in level.board or self.tool is BRUSH:
            press = Press(
                level.puzzle, level.board, cell, level.puzzle.empty if erase else self.symbol
            )
            drags = carry and not erase and self.can_drag(cell)
            self._selection_before = self._selection.current
            self._gesture = self._start_drag(level, press) if drags else self.tool.begin(press)
            self._move_gesture(self._gesture, cell)
            self.changed.emit()

    def move_cursor(self, cell: Cell | None) -> None:
        """Move the cell cursor, and with it any gesture. None hides the cursor."""
        if cell != self.cursor:
            self.cursor = cell
            if self._gesture and cell:
                self._move_gesture(self._gesture, cell)
            self.cursor_moved.emit()

    def release(self) -> None:
        if self._gesture:
            self._gesture.release()
        self.finish()

    @property
    def can_cancel(self) -> bool:
        """Whether there is a gesture, a selection or a shown version for `cancel` to end."""
        return bool(self._gesture or self._selection.region or self._document.shown_version)

    def cancel(self) -> None:
        """Abandon the gesture, or else clear the selection and leave any earlier version."""
        self._document.show_version(None)
        self._selection.select(self._selection_before if self._gesture else None)
        self._gesture = None
        self._document.set_draft(None)
        self.changed.emit()

    def guides(self) -> Guides:
        if self._document.shown_version:
            return Guides()
        level, cell = self._document.level, self.cursor
        guides = Guides(cell, selection=self._selection.region)
        if not (level and level.has_kind and cell and cell in level.board) or self._gesture:
            return guides
        if self.tool is FILL:
            guides = replace(guides, area=shapes.flood_fill(level.board, cell))
        paints = self.tool not in (PICK, SELECT) and not self.can_drag(cell)
        return replace(guides, ghost=self.symbol) if paints else guides

    def _displayed_symbol(self, level: Level, cell: Cell) -> str:
        origin = self._painted_at(level.board, cell)
        return level.board[origin] if origin else level.puzzle.beneath(level.board[cell])

    def _start_drag(self, level: Level, press: Press) -> Gesture:
        """The gesture that drags the selection, or else the pressed piece."""
        if region := self._selection.region:
            return SelectionDrag(press, self._selection.lift(level, region))
        return PieceDrag(press, self._painted_at(level.board, press.cell) or press.cell)

    def _move_gesture(self, gesture: Gesture, cell: Cell) -> None:
        gesture.move(cell)
        self._selection.select(gesture.selection)
        self._document.set_draft(gesture.board)

    def finish(self) -> None:
        """End the gesture, and keep what it has done so far."""
        if gesture := self._gesture:
            self._gesture = None
            edits.change_level(self._document, translate(gesture.name), board=gesture.board)
            self._document.set_draft(None)
            if gesture.reports_losses:
                report_losses(self._document, gesture.press.board)
            self.changed.emit()
