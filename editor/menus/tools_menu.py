"""The Tools menu: the tools, and the tiles of the level in hand."""

from functools import partial

from editor.base.i18n import say, tr
from editor.menus.shell import Workbench
from editor.tools.catalogue import TOOLS, Tool
from editor.widgets.actions import Command, Menu
from solvers.puzzle.puzzle import Tile


def tools_menu(bench: Workbench) -> Menu:
    tools = [_tool_command(bench, tool) for tool in TOOLS]
    tiles = [_tile_command(bench, digit % 10) for digit in range(1, 11)]
    return Menu(tr("&Tools"), [*tools, None, *tiles])


def _tool_command(bench: Workbench, tool: Tool) -> Command:
    return Command(
        tool.icon,
        say(tool.title),
        partial(bench.toolbox.choose_tool, tool),
        [tool.key],
        bench.editing_level,
        tool.icon,
        checked=lambda: bench.editing() and bench.toolbox.tool is tool,
    )


def _tile_command(bench: Workbench, digit: int) -> Command:
    def tile() -> Tile | None:
        level = bench.document.level
        return next((t for t in level.puzzle.tiles if t.key == digit), None) if level else None

    def symbol() -> str:
        return found.symbol if (found := tile()) else ""

    return Command(
        f"tile_{digit}",
        lambda: say(found.name) if (found := tile()) else "",
        lambda: bench.toolbox.choose_symbol(symbol()),
        [str(digit)],
        bench.editing_level,
        checked=lambda: bench.toolbox.symbol == symbol(),
        visible=lambda: tile() is not None,
    )
