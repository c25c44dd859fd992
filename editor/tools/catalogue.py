"""The tools, as data."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from editor.tools import shapes
from editor.tools.gestures import Fill, Gesture, Marquee, Press, Shape, Stroke
from solvers.base.messages import Message


@dataclass(frozen=True)
class Tool:
    """`icon` is also its name. A tool that `spans` needs two cells, and so Enter twice."""

    icon: str
    title: Message
    key: str
    advice: Message
    begin: Callable[[Press], Gesture] | None
    spans: bool = True


_DRAG = Message("Drag to draw · right button erases · Escape abandons")

BRUSH = Tool(
    "brush",
    Message("Brush"),
    "B",
    Message("Left paints · right erases · drag a piece to move it · Shift+drag paints over pieces"),
    Stroke,
    spans=False,
)
LINE = Tool("line", Message("Line"), "L", _DRAG, partial(Shape, Message("Draw Line"), shapes.line))
RECTANGLE = Tool(
    "rectangle",
    Message("Rectangle"),
    "R",
    _DRAG,
    partial(Shape, Message("Draw Rectangle"), shapes.outline),
)
BLOCK = Tool(
    "block",
    Message("Filled Rectangle"),
    "Shift+R",
    _DRAG,
    partial(Shape, Message("Draw Rectangle"), shapes.block),
)
FILL = Tool(
    "fill", Message("Fill"), "F", Message("Click to fill the tinted cells"), Fill, spans=False
)
PICK = Tool(
    "pick",
    Message("Pick a Tile"),
    "I",
    Message("Click a cell to take its tile · Ctrl+click does this with any tool"),
    None,
    spans=False,
)
SELECT = Tool(
    "select",
    Message("Select"),
    "S",
    Message("Drag to select · drag the selection to move it · Escape lets go"),
    Marquee,
)
TOOLS = (BRUSH, LINE, RECTANGLE, BLOCK, FILL, PICK, SELECT)
