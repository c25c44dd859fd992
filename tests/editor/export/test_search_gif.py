"""The GIF of a watched search."""

from io import BytesIO

from PIL import Image

from editor.drawing.search_picture import SearchPicture
from editor.export.search_animation import write_search_gif
from solvers import Board, Control, api
from solvers.kinds import KINDS


def test_the_rows_and_columns_that_the_queue_names_are_numbered(qapp):
    board, file = Board(["900", "000", "001"]), BytesIO()
    log = api.search_log("shark", board, None, None, Control())
    write_search_gif(SearchPicture(KINDS["shark"], board, log), range(1), 1, file, Control())
    frame = Image.open(file).convert("L")
    for middle in (105, 237, 369):
        above, beside = (middle - 20, 16, middle + 20, 36), (16, middle - 20, 36, middle + 20)
        for ruler in (above, beside):
            darkest, lightest = frame.crop(ruler).getextrema()
            assert darkest < 60 and lightest > 130  # a light number on the backdrop
