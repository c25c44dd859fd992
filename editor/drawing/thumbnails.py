"""Small pictures of boards, for lists."""

from PySide6.QtGui import QImage

from editor.drawing.method_cache import weak_lru_cache
from editor.drawing.scene import Scene
from editor.drawing.square_renderer import SquareRenderer
from solvers.base.board import Board
from solvers.puzzle.puzzle import AnyPuzzle

_CELL_SIZES = (2, 6, 15)


class Thumbnails:
    """Renders and caches square thumbnails of boards.

    A board is drawn at one of a few cell sizes and then scaled, so that the sprites stay cached.
    """

    def __init__(self) -> None:
        self._squares = SquareRenderer()
        self._image = weak_lru_cache(512, self._render)

    def image(self, puzzle: AnyPuzzle, board: Board, side: int) -> QImage:
        return self._image(puzzle, board, side)

    def _render(self, puzzle: AnyPuzzle, board: Board, side: int) -> QImage:
        cell = side / max(board.height, board.width)
        pixels = next((size for size in _CELL_SIZES if size >= cell), _CELL_SIZES[-1])
        return self._squares.image(Scene(puzzle, board), side, pixels=pixels)
