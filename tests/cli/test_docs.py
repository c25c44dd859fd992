"""The examples of the pages on files and on the command line do what they show."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert found
    return found


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "pack.yaml").write_text(examples("command-line.md", "yaml")[0], encoding="utf-8")


@pytest.mark.parametrize("language", ["yaml", "text"])
def test_the_files_of_the_format_page_pass_their_checks(tiltfin, language):
    for example in examples("pack-format.md", language):
        assert tiltfin("check", "-", stdin=example) == (0, "2 of 2 levels passed\n", "")


def test_the_commands_print_what_the_page_shows(tiltfin, pack):
    session = "".join(examples("command-line.md", "console"))
    for example in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        line, _, shown = example.partition("\n")
        words = shlex.split(line)
        stdin = words[1] if words[0] == "echo" else ""
        outcome = tiltfin(*words[words.index("tiltfin") + 1 :], stdin=stdin)
        assert (outcome.status, outcome.out + outcome.err) == (0, shown)


def test_the_python_example(pack, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = "".join(examples("command-line.md", "pycon"))
    test = doctest.DocTestParser().get_doctest(session, {}, "command-line.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried > 0) == (0, True)
