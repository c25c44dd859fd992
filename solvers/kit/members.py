"""Finds the members of a designer's `Game` that look like mistakes, since nothing uses them."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches
from inspect import isfunction

from solvers.base.messages import Message
from solvers.kit.definition import KindDefinition
from solvers.kit.errors import KindError
from solvers.kit.game import Game

_PROVIDED = ("find", "at")
_GAME_MEMBERS = [
    name for name in ("tiles", *vars(Game)) if name[0] != "_" and name not in _PROVIDED
]
GAME_METHODS = [name for name in _GAME_MEMBERS if isfunction(getattr(Game, name, None))]
"""The names of the methods that a game can give."""


def suspect_members(game: type[Game], definition: KindDefinition) -> Iterator[KindError]:
    """A warning for each public member that neither the kit nor the kind's own code reads."""
    source = definition.source
    used = {*_GAME_MEMBERS, *_PROVIDED, *_names_read(ast.parse(source.code))}
    causes = {
        name: _unused_message(name) for name in dir(game) if name[0] != "_" and name not in used
    }
    if game.act is not Game.act and not definition.action:
        causes["act"] = Message('act makes a fifth move only if it is named, as in action = "Wait"')
    for name, cause in causes.items():
        yield KindError(source.path, source.find_line(rf"\bdef {name}\b|^\s+{name} ?[:=]"), cause)


def _names_read(node: ast.AST, *, in_function: bool = False) -> Iterator[str]:
    """The attributes that code reads, and the bare names that it reads outside any function."""
    match node:
        case ast.Attribute(attr=name, ctx=ast.Load()):
            yield name
        case ast.Name(id=name, ctx=ast.Load()) if not in_function:
            yield name
    for child in ast.iter_child_nodes(node):
        yield from _names_read(child, in_function=in_function or isinstance(node, ast.FunctionDef))


def _unused_message(name: str) -> Message:
    if close := get_close_matches(name.lower(), _GAME_MEMBERS, n=1, cutoff=0.7):
        return Message("nothing uses {name}. Did you mean {known}?", name=name, known=close[0])
    return Message(
        "nothing uses {name}. A game can give: {known}", name=name, known=", ".join(_GAME_MEMBERS)
    )
