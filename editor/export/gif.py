"""Writes a GIF a frame at a time. Pillow's own `save_all` holds every frame in memory."""

from collections.abc import Sequence
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from PySide6.QtGui import QImage

_CLEAR = 255
_KEEP_FRAME = 1
_TRAILER = b";"


class GifWriter:
    """All frames share the palette of `samples`, and each stores only the pixels that changed."""

    def __init__(self, file: BinaryIO, samples: Sequence[QImage]) -> None:
        self._file = file
        sheet = _picture(np.concatenate([_pixels(sample) for sample in samples]))
        self._palette = sheet.quantize(_CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=1)
        self._shown = np.zeros_like(_pixels(samples[0]))  # no opaque pixel is 0
        screen = Image.new("P", (samples[0].width(), samples[0].height()))
        screen.putpalette(bytes(self._palette.getpalette() or ()).ljust(3 * 256, b"\0"))
        file.writelines(GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})[0])

    def add(self, frame: QImage, milliseconds: int) -> None:
        pixels = _pixels(frame)
        changed = pixels != self._shown
        changed[0, 0] |= not changed.any()  # a frame cannot be empty
        rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
        box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        patch = _picture(pixels[box]).quantize(palette=self._palette, dither=Image.Dither.NONE)
        patch.paste(_CLEAR, mask=Image.fromarray(~changed[box]))
        self._file.writelines(
            GifImagePlugin.getdata(
                patch,
                (int(columns[0]), int(rows[0])),
                duration=milliseconds,
                disposal=_KEEP_FRAME,
                transparency=_CLEAR,
            )
        )
        self._shown = pixels

    def finish(self) -> None:
        self._file.write(_TRAILER)


def _pixels(image: QImage) -> NDArray[np.uint32]:
    ordered = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.frombuffer(ordered.constBits(), np.uint32).reshape(image.height(), -1).copy()


def _picture(pixels: NDArray[np.uint32]) -> Image.Image:
    height, width = pixels.shape
    return Image.frombytes("RGB", (width, height), pixels.tobytes(), "raw", "RGBX")
