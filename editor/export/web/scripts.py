"""JavaScript modules as one script, since a page that is a single file cannot import.

A module imports names in braces from its own folder, and exports with `export` before a
declaration. Its text is otherwise left as it was written.
"""

import json
import re

import resources

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+)\.js";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) (\w+))", re.MULTILINE)
_TEMPLATE = re.compile(r'\btr\(\s*("(?:[^"\\\n]|\\.)*")')


def player_modules(name: str = "main") -> dict[str, str]:
    """The source of a module by its name, after those of all that it imports."""
    source = resources.path("player", f"{name}.js").read_text(encoding="utf-8")
    modules: dict[str, str] = {}
    for _, imported in _IMPORT.findall(source):
        modules |= player_modules(imported)
    return modules | {name: source}


def joined(modules: dict[str, str]) -> str:
    """A script that keeps each module in a scope of its own, and its exports in `modules`."""
    parts = ["const modules = {};"]
    for name, source in modules.items():
        exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', source))
        parts.append(f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();')
    return re.sub(r"<(?=/script|!--)", r"\\x3c", "\n\n".join(parts), flags=re.IGNORECASE)


def templates_in(source: str) -> set[str]:
    """The literals that a script gives to `tr`."""
    return {json.loads(literal) for literal in _TEMPLATE.findall(source)}
