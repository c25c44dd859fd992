"""The marble what-if map in bulk. Cells with a heavy search are left to be solved one by one."""

import numpy as np

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.kinds.marble import rules
from solvers.kinds.marble.compiled import pair_kernel, search, search_kernel
from solvers.kinds.marble.rules import BLUE, HOLE, MAX_MARBLES, RED
from solvers.puzzle.tally import Tally

# Both keep a chunk to a few milliseconds. Two marbles have at most cells² positions.
_PAIR_POSITIONS_PER_CHUNK = 1 << 22
_CELLS_PER_CHUNK, _MARBLES_PER_TRIAL = 8, 1 << 14


def fill_map(board: Board, symbol: str, tally: Tally, control: Control) -> None:
    text = "".join(board.rows)
    is_pair = text.count(RED) == 1 and text.count(BLUE) <= 1 and symbol not in (RED, BLUE)
    if is_pair and HOLE in text and len(text) <= pair_kernel.MAX_CELLS:
        _map_pair(board, text, symbol, tally, control)
    else:
        _survey_any(board, text, symbol, tally, control)


def _map_pair(board: Board, text: str, symbol: str, tally: Tally, control: Control) -> None:
    cells = len(text)
    red, blue = text.index(RED), text.index(BLUE) if BLUE in text else cells

    def fill(first: int, stop: int) -> None:
        pair_kernel.map_pair(
            pair_kernel.new_pair(cells),
            search.new_grid(board),
            board.width,
            red,
            blue,
            text.count(HOLE),
            ord(symbol),
            min(tally.share, pair_kernel.NO_BUDGET),
            np.frombuffer(tally.answers, np.int32),
            np.frombuffer(tally.positions, np.int32),
            first,
            stop,
        )

    tally.in_chunks(fill, _PAIR_POSITIONS_PER_CHUNK // cells**2, control)


def _survey_any(board: Board, text: str, symbol: str, tally: Tally, control: Control) -> None:
    # With two too many, no single edit makes a valid board, so the rest need not be known.
    codes = search.marble_codes(board, rules.start(board))[: MAX_MARBLES + 2]
    marbles, holes = np.array(codes, np.uint32), text.count(HOLE)
    most = len(marbles) + 1
    capacity = min(tally.share, _MARBLES_PER_TRIAL // most)

    def fill(first: int, stop: int) -> None:
        grid = search.new_grid(board)
        tray = search.new_tray(board, grid, most)
        search_kernel.survey_any(
            tray,
            search.new_store(tray, capacity),
            grid,
            marbles,
            holes,
            ord(symbol),
            min(tally.share, capacity + 1),
            np.frombuffer(tally.answers, np.int32),
            np.frombuffer(tally.positions, np.int32),
            first,
            stop,
        )

    tally.in_chunks(fill, _CELLS_PER_CHUNK, control)
