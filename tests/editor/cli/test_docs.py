"""The examples of the manual do what they show."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[3] / "docs"


def examples(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert found
    return found


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "pack.yaml").write_text(examples("command-line.md", "yaml")[0], encoding="utf-8")


@pytest.mark.parametrize("language", ["yaml", "text", "xsb"])
def test_the_files_of_the_format_page_pass_their_checks(tiltfin, language):
    for example in examples("pack-format.md", language):
        assert tiltfin("check", "-", stdin=example) == (0, "1 of 1 level passed\n", "")


@pytest.mark.parametrize("page", ["command-line.md", "own-puzzle.md"])
def test_the_commands_print_what_the_page_shows(tiltfin, pack, qapp, register, tmp_path, page):
    for name, language in (("twins.py", "python"), ("twins.yaml", "yaml")):
        (tmp_path / name).write_text(examples("own-puzzle.md", language)[0], encoding="utf-8")
    session = "".join(examples(page, "console"))
    for example in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        line, _, shown = example.partition("\n")
        words = shlex.split(line)
        stdin = words[1] if words[0] == "echo" else ""
        outcome = tiltfin(*words[words.index("tiltfin") + 1 :], stdin=stdin)
        assert (outcome.status, outcome.out + outcome.err) == (0, shown)


def test_the_levels_of_the_rules_page_have_the_answers_shown(tiltfin):
    for example in examples("rules.md", "yaml"):
        assert tiltfin("check", "-", stdin=example).status == 0


@pytest.mark.parametrize(
    "page", sorted([*DOCS.glob("*.md"), DOCS.parent / "README.md"]), ids=lambda page: page.name
)
def test_links_and_named_modules_exist(page):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r"(?:\]\(|src=\")([\w./-]+)", text)
    modules = [name.replace(".", "/") + ".py" for name in re.findall(r"python -m ([\w.]+)", text)]
    assert [link for link in links if not (page.parent / link).exists()] == []
    assert [module for module in modules if not (DOCS.parent / module).exists()] == []


@pytest.mark.parametrize("page", ["command-line.md", "kinds.md"])
def test_the_python_examples(pack, register, tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    session = "".join(examples(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(session, {}, page, None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried > 0) == (0, True)
