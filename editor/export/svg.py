"""Exports a scene as an SVG in which each sprite and each glyph is defined once, and then reused.

QSvgGenerator cannot write `<use>` elements. So each sprite is painted as a placeholder square whose
colour encodes its number, and the generator's output is rewritten afterwards.
"""

import re
from base64 import b64encode
from collections import Counter
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import shiboken6
from PySide6.QtCore import QByteArray, QDataStream, QRect, QSize
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtSvg import QSvgGenerator

import resources
from editor.drawing.primitives import UNIT_SQUARE, Sprites, glyphs
from editor.drawing.renderer import SceneRenderer
from editor.drawing.scene import Scene
from solvers.puzzle.tiles import Picture

_NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
_PLACEHOLDER_PREFIX = "#0102"
"""The red and green of a placeholder's colour. Its blue is the sprite's number."""
_DEFAULT_ATTRIBUTES = {
    ("fill-opacity", "1"),
    ("stroke-opacity", "1"),
    ("opacity", "1"),
    ("vector-effect", "none"),
}
_IMAGE_SIDE = 256.0
"""A browser lays out an image's text at the image's own size. At one unit, small letters vanish."""
_EXCESS_DECIMALS = re.compile(r"(?<=\.\d{3})\d+(?![\de])")


class _PlaceholderSprites(Sprites):
    """Paints sprites as placeholders, and text one glyph at a time so that outlines repeat."""

    def __init__(self) -> None:
        super().__init__(vector=True)
        self.numbers: dict[Picture, int] = {}

    def draw_sprite(self, painter: QPainter, name: Picture) -> None:
        number = self.numbers.setdefault(name, len(self.numbers))
        painter.fillRect(UNIT_SQUARE, QColor(f"{_PLACEHOLDER_PREFIX}{number:02x}"))

    def fill_text(
        self, painter: QPainter, text: str, outline: QPainterPath, colour: QColor
    ) -> None:
        for start, glyph in glyphs(text):
            painter.translate(start, 0)
            painter.fillPath(glyph, colour)
            painter.translate(-start, 0)


def render_svg(scene: Scene, title: str, cell: int) -> bytes:
    sprites, size = _PlaceholderSprites(), QSize(scene.board.width, scene.board.height) * cell
    shapes = _flatten_shapes(_parse(_generate_with_qt(scene, sprites, size, cell)))
    width, height = str(size.width()), str(size.height())
    root = Element("svg", _NAMESPACES, width=width, height=height, viewBox=f"0 0 {width} {height}")
    SubElement(root, "title").text = "".join(char if char.isprintable() else " " for char in title)
    definitions = SubElement(root, "defs")
    definitions.extend(
        inline_picture("sprites", name, f"s{number}") for name, number in sprites.numbers.items()
    )
    outline_counts = Counter(shape.get("d") for shape in shapes if shape.tag == "path")
    outline_ids: dict[str, str] = {}
    for shape in shapes:
        if (fill := shape.get("fill", "")).startswith(_PLACEHOLDER_PREFIX):
            kept = {
                key: shape.attrib[key] for key in ("transform", "opacity") if key in shape.attrib
            }
            SubElement(root, "use", {"xlink:href": f"#s{int(fill[-2:], 16)}"} | kept)
        elif (outline := shape.get("d")) and outline_counts[outline] > 1:
            if outline not in outline_ids:
                outline_ids[outline] = f"p{len(outline_ids)}"
                SubElement(definitions, "path", id=outline_ids[outline], d=outline)
            del shape.attrib["d"]
            SubElement(root, "use", {"xlink:href": f"#{outline_ids[outline]}"} | shape.attrib)
        else:
            root.append(shape)
    ElementTree.indent(root, space="")
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def _generate_with_qt(scene: Scene, sprites: Sprites, size: QSize, cell: int) -> bytes:
    """Paint the scene as SVG, in a way that cannot deadlock with the UI thread.

    When the painter ends, Qt connects to the device, and so takes a lock that other objects share.
    It must neither hold the GIL then, as `QPainter.end` does, nor need it, as it would for a
    device that was made in Python.
    """
    data, generator = QByteArray(), QSvgGenerator()
    stream = QDataStream(data, QDataStream.OpenModeFlag.WriteOnly)
    generator.setOutputDevice(stream.device())
    generator.setSize(size)
    generator.setViewBox(QRect(0, 0, size.width(), size.height()))
    painter = QPainter(generator)
    try:
        painter.scale(cell, cell)
        SceneRenderer(sprites).draw(painter, scene, cell)
    finally:
        shiboken6.delete(painter)
    return bytes(data.data())


def _parse(text: bytes) -> Element:
    """Parse XML, and strip the namespace from every tag."""
    root = ElementTree.fromstring(text)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def _flatten_shapes(root: Element) -> list[Element]:
    """List the shapes, each with its group's style, less the attributes that have no effect.

    Qt writes a group for every change of the painter's state.
    """
    shapes = []
    for group in root.iterfind("g/g"):
        for shape in group:
            style = group.attrib | shape.attrib
            unused = ("font", "stroke") if style.get("stroke") == "none" else ("font",)
            kept = {
                key: _EXCESS_DECIMALS.sub("", value) if key in ("d", "points") else value
                for key, value in style.items()
                if not key.startswith(unused) and (key, value) not in _DEFAULT_ATTRIBUTES
            }
            shapes.append(Element(shape.tag, kept))
    return shapes


def inline_picture(folder: str, name: Picture, key: str) -> Element:
    """Turn a picture into an element with the id `key`, one unit wide and centred on the origin.

    The ids in a bundled picture get `key` as a prefix, so that its gradients clash with no others.
    A user's SVG is embedded as an `<image>`, where it cannot run scripts, load files or restyle
    anything.
    """
    if isinstance(name, bytes):
        data = f"data:image/svg+xml;base64,{b64encode(name).decode()}"
        side = _IMAGE_SIDE
        parts = [Element("image", {"xlink:href": data}, width=f"{side:g}", height=f"{side:g}")]
    else:
        text = resources.path(folder, f"{name}.svg").read_bytes()
        source = _parse(re.sub(rb'(?<= id=")|(?<=url\(#)', f"{key}-".encode(), text))
        side, parts = float(source.attrib["viewBox"].split()[2]), list(source)
    group = Element("g", id=key, transform=f"translate(-0.5 -0.5) scale({1 / side:g})")
    group.extend(parts)
    return group
