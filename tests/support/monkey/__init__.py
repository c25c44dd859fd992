"""Works a window at random, and checks what must stay true whatever is done.

`runner` chooses among the actions of `basic_actions`, `pack_actions` and `level_actions`. They work
the window through `user`, and `checks` has the invariants. A new menu command is found by
`commands`. A new feature that chance would seldom reach needs an action of its own.
"""

from tests.support.monkey.pack import every_kind
from tests.support.monkey.runner import Monkey

__all__ = ["Monkey", "every_kind"]
