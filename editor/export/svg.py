"""A scene as an SVG in which each sprite and each letter is drawn once, and then reused.

Qt's generator cannot refer to a drawing. So a sprite is painted as a square in a colour that
numbers it, and what the generator wrote is put into shape afterwards.
"""

import re
from base64 import b64encode
from collections import Counter
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtSvg import QSvgGenerator

import resources
from editor.drawing.art import UNIT, Art, glyphs
from editor.drawing.artist import Artist
from editor.drawing.scene import Scene
from solvers.puzzle.tiles import Picture

_NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
_STAND_IN = "#0102"
"""The red and green of a square that stands for a sprite. Its blue is the sprite's number."""
_USUAL = {
    ("fill-opacity", "1"),
    ("stroke-opacity", "1"),
    ("opacity", "1"),
    ("vector-effect", "none"),
}
_DIGITS = re.compile(r"(?<=\.\d{3})\d+(?![\de])")


class _StandInArt(Art):
    def __init__(self) -> None:
        super().__init__(vector=True)
        self.sprites: dict[Picture, int] = {}

    def sprite(self, painter: QPainter, name: Picture) -> None:
        number = self.sprites.setdefault(name, len(self.sprites))
        painter.fillRect(UNIT, QColor(f"{_STAND_IN}{number:02x}"))

    def letters(self, painter: QPainter, text: str, outline: QPainterPath, colour: QColor) -> None:
        for start, glyph in glyphs(text):
            painter.translate(start, 0)
            painter.fillPath(glyph, colour)
            painter.translate(-start, 0)


def svg(scene: Scene, title: str, cell: int) -> bytes:
    art, size = _StandInArt(), QSize(scene.board.width, scene.board.height) * cell
    shapes = _shapes(_parsed(_generated(scene, art, size, cell)))
    width, height = str(size.width()), str(size.height())
    root = Element("svg", _NAMESPACES, width=width, height=height, viewBox=f"0 0 {width} {height}")
    SubElement(root, "title").text = "".join(each if each.isprintable() else " " for each in title)
    shared = SubElement(root, "defs")
    shared.extend(inlined("sprites", name, f"s{number}") for name, number in art.sprites.items())
    outlines = Counter(shape.get("d") for shape in shapes if shape.tag == "path")
    names: dict[str, str] = {}
    for shape in shapes:
        if (fill := shape.get("fill", "")).startswith(_STAND_IN):
            kept = {
                key: shape.attrib[key] for key in ("transform", "opacity") if key in shape.attrib
            }
            SubElement(root, "use", {"xlink:href": f"#s{int(fill[-2:], 16)}"} | kept)
        elif (outline := shape.get("d")) and outlines[outline] > 1:
            if outline not in names:
                names[outline] = f"p{len(names)}"
                SubElement(shared, "path", id=names[outline], d=outline)
            del shape.attrib["d"]
            SubElement(root, "use", {"xlink:href": f"#{names[outline]}"} | shape.attrib)
        else:
            root.append(shape)
    ElementTree.indent(root, space="")
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def _generated(scene: Scene, art: Art, size: QSize, cell: int) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setSize(size)
    generator.setViewBox(QRect(0, 0, size.width(), size.height()))
    with QPainter(generator) as painter:
        painter.scale(cell, cell)
        Artist(art).draw(painter, scene, cell)
    return bytes(buffer.data().data())


def _parsed(text: bytes) -> Element:
    root = ElementTree.fromstring(text)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def _shapes(root: Element) -> list[Element]:
    """Each shape, with the style of its group. Qt writes a group for every change of state."""
    shapes = []
    for group in root.iterfind("g/g"):
        for shape in group:
            style = group.attrib | shape.attrib
            unused = ("font", "stroke") if style.get("stroke") == "none" else ("font",)
            kept = {
                key: _DIGITS.sub("", value) if key in ("d", "points") else value
                for key, value in style.items()
                if not key.startswith(unused) and (key, value) not in _USUAL
            }
            shapes.append(Element(shape.tag, kept))
    return shapes


def inlined(folder: str, name: Picture, key: str) -> Element:
    """A picture with the id `key`: one unit wide about the origin, its gradients named apart.

    A designer's SVG goes in as an image, where it can run, load and restyle nothing.
    """
    if isinstance(name, bytes):
        data = f"data:image/svg+xml;base64,{b64encode(name).decode()}"
        place = {"x": "-0.5", "y": "-0.5", "width": "1", "height": "1", "xlink:href": data}
        return Element("image", place, id=key)
    text = resources.path(folder, f"{name}.svg").read_bytes()
    source = _parsed(re.sub(rb'(?<= id=")|(?<=url\(#)', f"{key}-".encode(), text))
    side = float(source.attrib["viewBox"].split()[2])
    group = Element("g", id=key, transform=f"translate(-0.5 -0.5) scale({1 / side:g})")
    group.extend(source)
    return group
