"""A save happens whole or not at all, whichever way it fails."""

import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import levels
from levels import Level, LevelError, Pack
from levels.api import bundled
from levels.base.files import atomic_write, read_file, write_file
from solvers import Board

PACK = Pack((Level("One", "marble", Board(["R.O"])),))
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "내 팩 1.yaml"
    path.write_bytes(b"old")
    return path


def assert_untouched(old):
    assert old.read_bytes() == b"old"
    assert list(old.parent.iterdir()) == [old]


def test_a_path_with_hangul_and_spaces(old):
    levels.save(PACK, str(old))
    assert levels.load(old) == PACK
    assert list(old.parent.iterdir()) == [old]


def test_an_error_in_the_block_leaves_the_old_file(old):
    with pytest.raises(KeyboardInterrupt), atomic_write(old) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert_untouched(old)


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_full_disk_leaves_the_old_file(old, monkeypatch, call):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, call, fail)
    with pytest.raises(LevelError, match="the disk is full"):
        levels.save(PACK, old)
    assert_untouched(old)


@posix_only
def test_a_write_that_the_system_cuts_short_leaves_the_old_file(old):
    script = (
        "import resource, sys; from levels.base.files import write_file\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))\n"
        "write_file(sys.argv[1], bytes(5000))"
    )
    run = subprocess.run([sys.executable, "-B", "-c", script, old], capture_output=True, text=True)
    assert "LevelError: the file is larger than the system allows" in run.stderr
    assert_untouched(old)


def test_a_read_only_file_is_not_replaced(old):
    old.chmod(0o444)
    with pytest.raises(LevelError, match="read-only"):
        levels.save(PACK, old)
    assert_untouched(old)


def test_a_pack_that_would_not_load_is_not_saved(old):
    with pytest.raises(LevelError, match="not a Marble Escape symbol"):
        levels.save(Pack((Level("", "marble", Board(["?"])),)), old)
    assert_untouched(old)


def test_wrong_paths_are_named_in_plain_words(tmp_path):
    with pytest.raises(LevelError, match="the folder does not exist"):
        levels.save(PACK, tmp_path / "gone" / "pack.yaml")
    with pytest.raises(LevelError, match="is a folder"):
        levels.save(PACK, tmp_path)
    with pytest.raises(LevelError, match="no such file"):
        read_file(tmp_path / "pack.yaml")
    with pytest.raises(LevelError, match="is a folder"):
        read_file(tmp_path)


@posix_only
def test_links_and_permissions_are_kept(old):
    link = old.with_name("link.yaml")
    link.symlink_to(old.name)
    old.chmod(0o640)
    levels.save(PACK, link)
    assert link.is_symlink()
    assert levels.load(old) == PACK
    assert old.stat().st_mode & 0o777 == 0o640


def test_a_new_file_gets_the_usual_permissions(old):
    write_file(old.with_name("new"), b"")
    assert old.with_name("new").stat().st_mode == old.stat().st_mode


@posix_only
def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(LevelError, match="not an ordinary file"):
        write_file(tmp_path / "pipe", b"")


def test_saves_at_the_same_time_do_not_mix(old):
    contents = [bytes([byte]) * 200_000 for byte in b"abcd"]
    threads = [threading.Thread(target=write_file, args=(old, data)) for data in contents]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert old.read_bytes() in contents
    assert list(old.parent.iterdir()) == [old]


SAVING_FOREVER = """
import os, sys, levels
from solvers import Board

packs = [levels.Pack([levels.Level(c, "marble", Board(["RO"]), notes=c * 99999)]) for c in "ab"]
levels.save(packs[0], sys.argv[1])

def announcing(call):
    def announced(*arguments, **options):
        print(call.__name__, flush=True)
        sys.stdin.readline()
        return call(*arguments, **options)
    return announced

for name in ("chmod", "fsync", "replace"):
    setattr(os, name, announcing(getattr(os, name)))
while True:
    packs.reverse()
    levels.save(packs[0], sys.argv[1])
"""


@pytest.mark.parametrize("steps", [0, 1, 2, 3, 41, 42])
def test_a_process_killed_during_a_save_leaves_a_whole_pack(old, steps):
    """It waits before each system call of a save. In the last cases it is killed while running."""
    command = [sys.executable, "-c", SAVING_FOREVER, old]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"\n" * (steps if steps < 10 else 1000))
        process.stdin.flush()
        calls = [process.stdout.readline().strip() for _ in range(steps + 1)]
        process.kill()
    assert all(calls)
    (level,) = levels.load(old).levels
    assert level.notes == level.name * 99999
    if steps < 10:
        assert level.name == ("b" if b"replace" in calls[:-1] else "a")


def test_a_bundled_pack_is_never_overwritten(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "_FOLDER", tmp_path)
    for name in ("2.yaml", "1.yaml", "notes.txt"):
        (tmp_path / name).write_bytes(b"old")
    assert bundled.bundled_packs() == [tmp_path / "1.yaml", tmp_path / "2.yaml"]
    monkeypatch.chdir(tmp_path)
    with pytest.raises(LevelError, match="comes with Tiltfin"):
        levels.save(PACK, "2.yaml")
    assert Path("2.yaml").read_bytes() == b"old"
    assert not bundled.is_bundled("missing.yaml")


def test_a_folder_that_cannot_be_made_gives_its_own_cause(tmp_path, monkeypatch):
    def fail(*_, **__):
        raise OSError(errno.ENOSPC, "")

    write_file(tmp_path / "a" / "b" / "file", b"made", make_folder=True)
    assert (tmp_path / "a" / "b" / "file").read_bytes() == b"made"
    with pytest.raises(LevelError, match="a part of the path is not a folder"):
        write_file(tmp_path / "a" / "b" / "file" / "below", b"", make_folder=True)
    monkeypatch.setattr(type(tmp_path), "mkdir", fail)
    with pytest.raises(LevelError, match="the disk is full"):
        write_file(tmp_path / "c" / "file", b"", make_folder=True)
