"""Brings the Qt Linguist files up to date: `python -m tests.translations`.

Templates are the literals given to `Message` and `tr`, in Python and in JavaScript, which lupdate
cannot see. So they are collected here, handed to lupdate to merge into each .ts file, and compiled
with lrelease.
"""

import ast
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from editor.base.i18n import CONTEXT
from editor.base.pack_translation import texts_of
from editor.export.web.bundler import templates_in
from editor.storage import starter
from levels import load
from levels.api.bundled import bundled_packs
from solvers.kinds import BUILT_IN
from solvers.kit.definition import KitPuzzle

ROOT = Path(__file__).resolve().parents[1]
SENTENCE = re.compile(r'(?<!")"([A-Z][^"\n]*\.)"')
"""Finds a sentence in a kind's code, such as the text of a flaw. A docstring is none."""
CATALOGUES = sorted((ROOT / "resources" / "translations").glob("*.ts"))


def template_nodes():
    for package in ("editor", "levels", "solvers"):
        for path in sorted((ROOT / package).rglob("*.py")):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                is_call = isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
                if is_call and node.func.id in ("Message", "tr") and path.name != "i18n.py":
                    yield path, node.args[0]


def kit_templates():
    """The words of the kinds that ship as a designer's file, and of the starter."""
    for puzzle in BUILT_IN:
        if isinstance(puzzle, KitPuzzle):
            words = [puzzle.title, puzzle.wording.goal, puzzle.wording.rules]
            words += [each for tile in puzzle.tiles for each in (tile.name, tile.rule)]
            yield from (each.template for each in words if each)
            yield from SENTENCE.findall(puzzle.definition.source.code.decode())
    yield from starter.TRANSLATABLE_TEXT.findall(starter.template())


def pack_templates():
    """The titles, names, intros and notes of the bundled packs."""
    for pack in map(load, bundled_packs()):
        for level in pack.levels:
            yield from (text.template for text in texts_of(pack, level))


def templates():
    scripts = (
        path for folder in ("resources", "solvers") for path in (ROOT / folder).rglob("*.js")
    )
    found = {node.value for _, node in template_nodes() if isinstance(node, ast.Constant)}
    return found.union(
        kit_templates(),
        pack_templates(),
        *(templates_in(path.read_text(encoding="utf-8")) for path in scripts),
    )


def qt_tool(name, *arguments):
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{name}"), *arguments], check=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "templates.py")
        lines = (f"QT_TRANSLATE_NOOP({CONTEXT!r}, {text!r})\n" for text in sorted(templates()))
        source.write_text("".join(lines), encoding="utf-8")
        for catalogue in CATALOGUES:
            qt_tool("lupdate", source, "-locations", "none", "-no-obsolete", "-ts", catalogue)
            qt_tool("lrelease", catalogue)


if __name__ == "__main__":
    main()
