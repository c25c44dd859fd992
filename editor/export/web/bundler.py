"""Bundles JavaScript modules into one script, since a page that is a single file cannot import.

Only two forms are understood: `import { names } from "./module.js";`, and `export` before a
declaration. The rest of a module's text is left as it is.
"""

import json
import re

import resources

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+)\.js";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) (\w+))", re.MULTILINE)
_TEMPLATE = re.compile(r'\btr\(\s*("(?:[^"\\\n]|\\["\\n])*")')


def player_modules(name: str = "main") -> dict[str, str]:
    """The sources of a module and of all that it imports, by name, with dependencies first."""
    source = resources.path("player", f"{name}.js").read_text(encoding="utf-8")
    modules: dict[str, str] = {}
    for _, imported in _IMPORT.findall(source):
        modules |= player_modules(imported)
    return modules | {name: source}


def bundle(modules: dict[str, str]) -> str:
    """Join modules into one script. Each has its own scope, and puts its exports in `modules`."""
    parts = ["const modules = {};"]
    for name, source in modules.items():
        exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', source))
        parts.append(f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();')
    return _escape("\n\n".join(parts))


def rules_element(name: str, source: str) -> str:
    """A kind's script as a module of its own, which files its `rules` under `name`.

    It shares no names with the player or another kind, and an error in it stops neither.
    """
    epilogue = f';(globalThis.tiltfinRules ??= {{}})["{name}"] = rules;'
    return f'<script type="module">\n{_escape(source)}\n{epilogue}\n</script>'


def _escape(source: str) -> str:
    """Escape what would end or confuse a <script> element, in a string, a pattern or a comment."""
    return re.sub(r"(?i)<(?=/script)", r"<\\", source).replace("<!--", r"<!\x2d-")


def templates_in(source: str) -> set[str]:
    """The string literals that a script passes to `tr`."""
    return {json.loads(literal, strict=False) for literal in _TEMPLATE.findall(source)}
