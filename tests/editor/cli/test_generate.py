"""`tiltfin generate`, from its arguments to the pack that it writes."""

import pytest

import levels
from editor.cli import main
from tests.support.clock import run_by_work


@pytest.fixture
def generate(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    run_by_work(monkeypatch)
    return lambda words: (main(["generate", *words.split()]), *capsys.readouterr())


def test_it_writes_a_pack_that_passes_the_check(generate):
    status, out, err = generate(
        "marble --size 7x9 --moves 9-12 --count 8 --reds 2 --unique --seed 4 -o new.yaml"
    )
    pack = levels.load("new.yaml")
    assert (status, err, len(pack.levels)) == (0, "", 8)
    assert out == "new.yaml: 8 levels of 9 to 12 moves, seed 4\n"
    assert pack.title == "Marble Escape, 7×9, seed 4"
    assert {len(level.board.find("R")) for level in pack.levels} == {2}
    assert main(["check", "new.yaml"]) == 0


def test_a_seed_gives_the_same_file_and_only_force_replaces_one(generate, tmp_path):
    words = "shark --size 5x5 --moves 30 --count 3 --fish 12 --seed 9 -o new.yaml"
    assert generate(words)[0] == 0
    first = (tmp_path / "new.yaml").read_bytes()
    assert generate(words) == (2, "", "new.yaml: the file exists; add --force to replace it\n")
    assert generate(words + " --force")[0] == 0
    assert (tmp_path / "new.yaml").read_bytes() == first


def test_a_missed_target_exits_1_and_still_writes_the_best(generate):
    status, _, err = generate("marble --size 5x5 --moves 40 --seconds 1 -o new.yaml")
    (level,) = levels.load("new.yaml").levels
    assert status == 1
    assert err == (
        "new.yaml: target missed: no level of 40 moves was found in time; "
        f"the nearest takes {level.expect} moves\n"
    )


def test_nothing_is_written_when_nothing_is_found(generate, tmp_path):
    status, _, err = generate(
        "marble --size 9x9 --hardest --reds 20 --blues 20 --holes 9 --seconds 1e-9 -o new.yaml"
    )
    assert (status, list(tmp_path.iterdir())) == (1, [])
    assert "not written: no level with a solution" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("marble --size 8 --hardest -o a.yaml", "not a size"),
        ("marble --size 8x8 --moves many -o a.yaml", "not a length"),
        ("marble --size 8x8 -o a.yaml", "--moves --hardest is required"),
        ("marble --size 8x8 --moves 5 --hardest -o a.yaml", "not allowed with"),
        ("marble --size 200x8 --hardest -o a.yaml", "1 to 128 cells a side"),
        ("shark --size 8x8 --hardest --unique -o a.yaml", "a shark level has no option unique"),
        ("chess --size 8x8 --hardest -o a.yaml", "invalid choice"),
        ("marble --size 8x8 --hardest -o a.txt", "must end in"),
    ],
)
def test_bad_usage_exits_2(generate, tmp_path, words, cause):
    status, _, err = generate(words)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert cause in err
