"""Lists the menu commands that are run at random, and says why the others are not."""

from editor.base.i18n import tr
from editor.widgets.actions import Command, Menu

_OTHER_PACK = "it takes the window to another pack or file"
_OTHER_WINDOW = "it opens a second window"
EXCLUDED = {
    "new": _OTHER_PACK,
    "open": _OTHER_PACK,
    "save_as": _OTHER_PACK,
    "new_kind": _OTHER_PACK,
    "new_window": _OTHER_WINDOW,
    "close": "it ends the run",
    "quit": "it ends the run",
    "desktop_entry": "it writes outside the test's folder",
    "stress": "it would run whatever was typed as a program",
    "send_results": "only the window of Play a Pack has it",
}
"""The reason for each command that is never run, by its key."""
EXCLUDED_MENUS = {
    "Open Recent": _OTHER_PACK,
    "Open a Bundled Pack": _OTHER_PACK,
    "Play a Pack": _OTHER_WINDOW,
}
"""The same for the menus that are filled as they open. Their items have no keys."""


def commands_to_run(menus: list[Menu]) -> list[str]:
    """The key of every command that is not excluded. An outdated exclusion fails."""
    items = list(_walk(menus))
    keys = [each.key for each in items if isinstance(each, Command)]
    filled = {each.title for each in items if isinstance(each, Menu) and callable(each.items)}
    assert filled == set(map(tr, EXCLUDED_MENUS)), f"the menus with no keys are {filled}"
    assert not (gone := EXCLUDED.keys() - keys), f"there is no command {gone}"
    return [key for key in keys if key not in EXCLUDED]


def _walk(items):
    for item in items:
        yield item
        if isinstance(item, Menu):
            yield from item.unlisted
            yield from [] if callable(item.items) else _walk(item.items)
