"""Writes a GIF a frame at a time. Pillow's own `save_all` holds every frame in memory."""

import struct
from collections.abc import Sequence
from io import BytesIO
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PySide6.QtGui import QImage

_COLOURS, _CLEAR = 256, 255
# The blocks and flags of GIF89a.
_EXTENSION, _TIMING, _IMAGE, _TRAILER = b"!", b"!\xf9\x04", b",", b";"
_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
_HAS_COLOURS, _ALL_COLOURS, _KEPT_AND_SEE_THROUGH = 0x80, 0xF7, 0x05


class GifWriter:
    """All frames share the palette of `samples`, and each stores only the pixels that changed."""

    def __init__(self, file: BinaryIO, samples: Sequence[QImage]) -> None:
        self._file = file
        sheet = _picture(np.concatenate([_pixels(sample) for sample in samples]))
        self._palette = sheet.quantize(_CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=1)
        self._shown = np.zeros_like(_pixels(samples[0]))  # no opaque pixel is 0
        self._colours = bytes(self._palette.getpalette() or ()).ljust(3 * _COLOURS, b"\0")
        screen = struct.pack("<2H3B", samples[0].width(), samples[0].height(), _ALL_COLOURS, 0, 0)
        file.writelines((b"GIF89a", screen, self._colours, _FOR_EVER))

    def add(self, frame: QImage, milliseconds: int) -> None:
        pixels = _pixels(frame)
        changed = pixels != self._shown
        changed[0, 0] |= not changed.any()  # a frame cannot be empty
        rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
        box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        patch = _picture(pixels[box]).quantize(palette=self._palette, dither=Image.Dither.NONE)
        patch.paste(_CLEAR, mask=Image.fromarray(~changed[box]))
        patch.putpalette(self._colours)
        timing = struct.pack("<BHBx", _KEPT_AND_SEE_THROUGH, milliseconds // 10, _CLEAR)
        place = struct.pack("<4Hx", columns[0], rows[0], *patch.size)
        self._file.writelines((_TIMING, timing, _IMAGE, place, _compressed(patch)))
        self._shown = pixels

    def finish(self) -> None:
        self._file.write(_TRAILER)


def _compressed(patch: Image.Image) -> bytes:
    """Pillow writes a GIF of this one frame, and all but its compressed pixels is cut away."""
    alone = BytesIO()
    patch.save(alone, "GIF", optimize=False, interlace=False)

    def skip_colours(flags: int) -> None:
        alone.read(3 * (2 << (flags & 7)) if flags & _HAS_COLOURS else 0)

    alone.seek(0)
    skip_colours(alone.read(13)[10])  # the signature and the screen
    while alone.read(1) == _EXTENSION:
        alone.read(1)
        while length := alone.read(1)[0]:
            alone.read(length)
    skip_colours(alone.read(9)[8])  # the image's place
    return alone.read().removesuffix(_TRAILER)


def _pixels(image: QImage) -> NDArray[np.uint32]:
    ordered = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.frombuffer(ordered.constBits(), np.uint32).reshape(image.height(), -1).copy()


def _picture(pixels: NDArray[np.uint32]) -> Image.Image:
    height, width = pixels.shape
    return Image.frombytes("RGB", (width, height), pixels.tobytes(), "raw", "RGBX")
