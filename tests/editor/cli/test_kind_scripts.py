"""`check --kind-file` and an export hold a kind's JavaScript to its Python."""

import re
import shutil
from pathlib import Path

import pytest

from levels import load
from levels.api.bundled import bundled_packs
from solvers import Control, api
from solvers.kit import script_check
from tests.support.designs import AMBUSH, EXAMPLES

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")

MANUAL = Path(__file__).parents[3] / "docs" / "own-puzzle.md"
SCRIPT = (EXAMPLES / "wolf.js").read_text(encoding="utf-8")
CHECK = "check", "pack.yaml", "--kind-file", "wolf.py"
RENDER = "render", "pack.yaml", "--kind-file", "wolf.py", "-o", "game.html"


@pytest.fixture
def script(tmp_path, register, qapp):
    """The file of the wolf's script, beside its kind and a pack."""
    shutil.copy(EXAMPLES / "wolf.py", tmp_path)
    (tmp_path / "pack.yaml").write_text(f"kind: wolf\ngrid: {list(AMBUSH.rows)}", encoding="utf-8")
    return Path(shutil.copy(EXAMPLES / "wolf.js", tmp_path))


def test_the_script_of_the_manual_agrees_with_its_game(tiltfin, tmp_path, register):
    manual = MANUAL.read_text(encoding="utf-8")
    for language, suffix in (("python", "py"), ("js", "js"), ("yaml", "yaml")):
        example = re.search(rf"```{language}\n(.*?)```", manual, re.DOTALL)[1]
        (tmp_path / f"twins.{suffix}").write_text(example, encoding="utf-8")
    status, out, _ = tiltfin("check", "twins.yaml", "--kind-file", "twins.py")
    assert status == 0 and "keeps the contract" in out and "warning" not in out


def test_the_script_of_sokoban_agrees_with_its_game():
    pack = load(next(path for path in bundled_packs() if "warehouse" in path.name))
    report = api.check_kind("sokoban", [level.board for level in pack.levels[:7]], Control())
    assert (report.violations, report.warnings) == ((), ())


@pytest.mark.parametrize(
    ("old", "new", "told", "moves"),
    [
        ("let to = lamb;", 'if (move === "A") return null; let to = lamb;', "does not allow", "A"),
        ("if (to === lamb) return null;", "", "Python does not allow it", "U"),
        ("second = chase(first, to)", "second = first", "for movements it gives", "D"),
        ('? "won"', "? null", 'for ending it gives null, and Python gives "won"', "ADDUADLDDL"),
        ("key: String", "key: (state) => state[0]", "key is as after", "A"),
        ("key: String", "key: String, hopeless: () => true", "hopeless is true", ""),
        ("let to = lamb;", "let to = lam;", "wolf.js:17: ReferenceError: lam is not", "U"),
        ("let to = lamb;", "let to = ;", "wolf.js:17: SyntaxError", ""),
    ],
)
def test_a_difference_is_shown_with_its_board_and_moves(tiltfin, script, old, new, told, moves):
    script.write_text(SCRIPT.replace(old, new), encoding="utf-8")
    status, out, _ = tiltfin(*CHECK)
    where = f"on this board, with the moves {moves}:" if moves else "on this board:"
    assert status == 1 and told in out
    assert f"{where}\n    {AMBUSH.rows[0]}\n" in out


def test_a_script_that_hangs_is_ended(tiltfin, script, monkeypatch):
    monkeypatch.setattr(script_check, "TIMEOUT_SECONDS", 1)
    script.write_text(SCRIPT.replace("let to", "while (true); let to"), encoding="utf-8")
    assert "wolf.js: it was still running here" in tiltfin(*CHECK).out


def test_without_node_the_check_says_so(tiltfin, script, monkeypatch):
    monkeypatch.setenv("PATH", "")
    status, out, _ = tiltfin(*CHECK)
    assert status == 0 and "wolf.js: warning: it was not checked, because that needs Node.js" in out


def test_an_unrelated_script_stays_off_the_page(tiltfin, script, tmp_path):
    script.write_text("alert('private');", encoding="utf-8")
    assert "wolf.js: warning: it does not export rules" in tiltfin(*CHECK).out
    assert tiltfin(*RENDER).status == 0
    assert b"alert('private')" not in (tmp_path / "game.html").read_bytes()


def test_an_export_leaves_out_a_level_that_the_script_gets_wrong(tiltfin, script):
    script.write_text(SCRIPT.replace('? "won"', "? null"), encoding="utf-8")
    status, _, err = tiltfin(*RENDER)
    assert status != 0 and "wolf.js: for ending it gives null" in err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_has_the_script_as_it_was_last_saved(tiltfin, script, tmp_path, encoding):
    script.write_text(f"// 늑대\n{SCRIPT}", encoding=encoding, newline="\r\n")
    assert tiltfin(*RENDER).status == 0
    assert "// 늑대" in (tmp_path / "game.html").read_text(encoding="utf-8")
