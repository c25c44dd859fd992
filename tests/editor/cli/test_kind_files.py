import pytest

from editor.base.folders import data_folder, kinds_folder
from levels import load
from solvers.kinds import KINDS
from solvers.kit import client, protocol
from tests.support.designs import PACK, design, in_step, line_of

BEFORE_ENDING = "    # Won,"


@pytest.fixture(autouse=True)
def pack(register, monkeypatch, tmp_path):
    for variable in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_APPDATA", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    (tmp_path / "pack.yaml").write_text(PACK)


@pytest.fixture(scope="module", autouse=True)
def no_child_is_left():
    yield
    client.shut_down()


@pytest.mark.parametrize(
    "words",
    [
        "solve pack.yaml --kind-file stars.py",
        "solve --kind-file=stars.py pack.yaml",
        "--kind-file stars.py solve pack.yaml",
    ],
)
def test_the_flag_stands_anywhere(tiltfin, tmp_path, words):
    design(tmp_path)
    assert tiltfin(*words.split()) == (
        0,
        "Slide: solved in 2 moves: RR\nCorner: solved in 2 moves: RD\n",
        "",
    )


def test_the_flag_needs_a_file(tiltfin):
    assert tiltfin("solve", "pack.yaml", "--kind-file") == (
        2,
        "",
        "tiltfin: --kind-file needs a file\n",
    )


def test_a_file_beside_a_pack_is_not_run(tiltfin, tmp_path):
    design(tmp_path, "State = ", "open('ran', 'w')\nState = ")
    outcome = tiltfin("solve", "pack.yaml")
    assert outcome.status == 2 and "'stars'" in outcome.err
    assert not (tmp_path / "ran").exists()


def test_the_data_folder_is_loaded_and_a_broken_file_there_is_a_warning(tiltfin):
    folder = kinds_folder(data_folder())
    design(folder)
    design(folder, "State = ", "oops\nState = ", name="broken")
    design(folder / "old")
    outcome = tiltfin("solve", "pack.yaml")
    assert outcome.status == 0 and "RR" in outcome.out
    assert "warning: NameError" in outcome.err and "a puzzle type of the same name" in outcome.err


def test_the_flag_goes_before_the_data_folder(tiltfin, tmp_path):
    design(kinds_folder(data_folder()))
    design(tmp_path, "is ICE", "is None")
    outcome = tiltfin("solve", "pack.yaml", "--kind-file", "stars.py")
    assert "RRRR" in outcome.out and outcome.err == ""


def test_a_mistake_ends_a_command_with_its_file_and_line(tiltfin, tmp_path):
    line = line_of(design(tmp_path, *in_step("{}[player]")), "{}[player]")
    outcome = tiltfin("solve", "pack.yaml", "--kind-file", "stars.py")
    assert outcome == (2, "", f"stars.py:{line}: KeyError: (1, 1)\n")


def test_a_kind_has_a_report_and_a_generator(tiltfin, tmp_path):
    flag = "--kind-file", design(tmp_path, '"Pit"', '"100% Pit", "item"')
    assert tiltfin("report", "pack.yaml", "--json", *flag).json[1]["solutions"] == 1
    order = "generate stars --size 6x6 --moves 7-9 --count 2 --star-count 2 --seconds 60 --seed 1"
    assert tiltfin(*order.split(), "-o", "new.yaml", *flag).status == 0
    assert [str(level.board).count("*") for level in load(tmp_path / "new.yaml").levels] == [2, 2]
    assert tiltfin("check", "new.yaml", *flag).status == 0
    assert "--star-count" in tiltfin("generate", "--help", *flag).out


def test_the_starter_and_sokoban_keep_the_contract(tiltfin, tmp_path):
    for file in (design(tmp_path), KINDS["sokoban"].definition.source.path):
        outcome = tiltfin("check", "--kind-file", file)
        assert outcome.status == 0 and "keeps the contract on 80 boards" in outcome.out


def test_check_still_needs_something_to_check(tiltfin):
    outcome = tiltfin("check")
    assert outcome.status == 2 and "required: FILE" in outcome.err


@pytest.mark.parametrize(
    ("changes", "where", "cause"),
    [
        (in_step("import random", "if random.random() < 0.3: return None"), "def step", "again"),
        (
            in_step("self.n = getattr(self, 'n', 0) + 1", "if self.n > 9: return"),
            "def step",
            "again",
        ),
        (
            (
                "        return self.find(PLAYER)",
                "        MyGame.cells = self.open_cells\n        return self.find(PLAYER)",
                "to not in self.open_cells",
                "to not in self.cells",
            ),
            "def step",
            "again",
        ),
        (
            ("self.find(PLAYER)[0], frozenset(self.find(STAR))", "object()"),
            "def start",
            "another state each time",
        ),
        (("frozenset(self.find(STAR))", "set(self.find(STAR))"), "def start", "cannot hold a list"),
        ((", moved={player: to}", ", moved={}"), "def step", "no piece is ever seen to move"),
        ((", moved=", ", move="), "move=", "Step takes no move; it takes: state, moved"),
        (("find(STAR)", "find(Tile('k', 'Key'))"), "'Key'", "given Key, which is not in tiles"),
        (("stars - {to})", "stars)"), "def step", "looks different"),
        (
            ("State = ", 'ROCK = Tile("R", "Rock", "piece")\nState = ', "PIT)", "PIT, ROCK)"),
            "def step",
            "two pieces are in row",
        ),
        (
            (BEFORE_ENDING, f"    def hopeless(self, s): return s[0][0] == 2\n{BEFORE_ENDING}"),
            "def hopeless",
            "can be won",
        ),
        (
            (
                *in_step("if direction == 'U': return"),
                "    title",
                "    symmetric = True\n    title",
            ),
            "symmetric",
            "flipped or turned",
        ),
        (
            ("if to not in self.open_cells:", "if self.at(to).role == 'wall':"),
            ".role ==",
            "AttributeError",
        ),
    ],
)
def test_check_says_what_a_kind_breaks(tiltfin, tmp_path, changes, where, cause):
    file = design(tmp_path, *changes)
    outcome = tiltfin("check", "pack.yaml", "--kind-file", "stars.py")
    assert outcome.status == 1
    (breach,) = (x for x in outcome.out.splitlines() if f".py:{line_of(file, where)}: " in x)
    assert cause in breach
    assert "on this board" in outcome.out and "2 of its levels cannot be checked" in outcome.out


def test_check_outlives_a_step_that_never_returns_and_keeps_json_clean(
    tiltfin, tmp_path, monkeypatch
):
    line = line_of(design(tmp_path, *in_step("while True: pass")), "while True")
    monkeypatch.setattr(protocol, "CALL_TIMEOUT_SECONDS", 1)
    outcome = tiltfin("check", "pack.yaml", "--json", "--kind-file", "stars.py")
    assert (outcome.status, outcome.json) == (1, [])
    assert outcome.err.startswith(f"stars.py:{line}: it was still running")
