"""Tries a bundle as a new user would: from another folder, with no Python and no compiler."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
_FOLDER, _WINDOW, _COMMAND = {
    "win32": ("Tiltfin", "Tiltfin.exe", "tiltfin-cli.exe"),
    "darwin": ("Tiltfin.app", "Contents/MacOS/tiltfin", "Contents/MacOS/tiltfin"),
}.get(sys.platform, ("Tiltfin", "tiltfin", "tiltfin"))
_KEPT = (
    "DISPLAY",
    "XAUTHORITY",
    "WAYLAND",
    "XDG_RUNTIME",
    "QT_QPA",
    "LANG",
    "SYSTEM",
    "WIN",
    "TEMP",
)
_LAUNCHES, _PATIENCE_SECONDS = 5, 120


class Desk:
    """A copy of the bundle, and an empty home."""

    def __init__(self, bundle, place):
        self.bundle = shutil.copytree(bundle, place / "내 프로그램" / bundle.name, symlinks=True)
        self.home = place / "사용자"
        self.home.mkdir()
        homes = dict.fromkeys(("HOME", "USERPROFILE", "PATH"), str(self.home))
        self.environment = homes | {k: v for k, v in os.environ.items() if k.startswith(_KEPT)}

    def run(self, *words, program=_COMMAND, status=0, stdin=""):
        done = subprocess.run(
            [self.bundle / program, *words],
            input=stdin.encode(),
            capture_output=True,
            cwd=self.home,
            env=self.environment | {"PYTHONIOENCODING": "utf-8"},
            timeout=_PATIENCE_SECONDS,
        )
        if done.returncode != status:
            said = (done.stdout + done.stderr).decode(errors="replace")
            sys.exit(f"{words} ended with {done.returncode}:\n{said}")
        return done.stdout.decode()

    def window(self, scene, *words):
        """Start the window with `inside.py` beside it, which reports what it sees."""
        self.environment |= {"TILTFIN_SCENE": json.dumps([scene, *words])}
        report = self.home / "report.json"
        report.unlink(missing_ok=True)
        self.run("--tiltfin-child", "runpy", "run_path", HERE / "inside.py", program=_WINDOW)
        seen = json.loads(report.read_bytes())
        assert "error" not in seen, seen["error"]
        return seen


def opening(desk):
    def launch():
        began = time.time()
        return desk.window("open")["solved_at"] - began

    first, *later = (launch() for _ in range(_LAUNCHES))
    return f"a solved level after {first:.2f} s at first, then {statistics.median(later):.2f} s"


def painting(desk):
    seen = desk.window("paint")
    assert seen["language"] == ["파일(&F)", "취소"], seen
    assert seen["icons"], "Qt cannot draw an SVG"
    assert Path(seen["kernels"]).is_relative_to(desk.bundle), seen
    return "a stroke is solved, in Korean, with the bundle's own kernels"


def solving(desk):
    assert desk.run("--version").startswith("tiltfin ")
    assert desk.run("solve", "-", stdin="name: 길\ngrid: R.O").startswith("길: solved in 1 move")
    name = "구슬을 구멍에 넣는 첫 번째 길"
    (desk.home / "old.yaml").write_text(f"name: {name}\ngrid: R.O", encoding="cp949")
    assert name in desk.run("solve", "old.yaml"), "the encoding was not detected"
    return desk.run("check", desk.bundle / "**" / "packs" / "*.yaml").strip()


def generating(desk):
    for kind in ("marble", "shark"):
        desk.run(
            "generate", kind, "--size", "7x7", "--moves", "8", "--count", "1", "-o", f"{kind}.yaml"
        )
        (level,) = json.loads(desk.run("solve", f"{kind}.yaml", "--json"))
        assert level["length"] == 8, level
    return "levels of 8 moves and 8 seconds"


def exporting(desk):
    marks = {"html": b"<!doc", "png": b"\x89png", "gif": b"gif89a", "pdf": b"%pdf", "svg": b"<"}
    for suffix, mark in marks.items():
        desk.run("render", "marble.yaml", "-o", f"결과.{suffix}")
        assert (desk.home / f"결과.{suffix}").read_bytes().lower().startswith(mark), suffix
    return ", ".join(marks)


def designing(desk):
    shutil.copy(HERE.parents[1] / "resources" / "starter.py", desk.home / "별.py")
    kind = "--kind-file", "별.py"
    desk.run(
        "generate", "별", "--size", "7x7", "--moves", "6", "--count", "1", "-o", "별.yaml", *kind
    )
    desk.run("render", "별.yaml", "-o", "별.html", *kind)
    assert desk.window("open", "별.yaml", *kind)["solved_at"]
    return desk.run("check", "별.yaml", *kind).splitlines()[0].partition(": ")[2]


def stressing(desk):
    words, wrong = ("stress", "16236", "-", "--json"), "print(0)"
    desk.run(*words, stdin=wrong, status=2)
    desk.environment["PATH"] = str(Path(sys.executable).parent)
    assert json.loads(desk.run(*words, stdin=wrong, status=1))["verdict"] == "wrong"
    return "it asks for Python, and with one on the PATH finds a failing board"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path, nargs="?", default=HERE.parents[1] / "dist" / _FOLDER)
    bundle = parser.parse_args().bundle.resolve()
    with tempfile.TemporaryDirectory() as place:
        desk = Desk(bundle, Path(place).resolve())
        before = set(desk.bundle.rglob("*"))
        for step in (opening, painting, solving, generating, exporting, designing, stressing):
            print(f"{step.__name__}: {step(desk)}", flush=True)
        assert set(desk.bundle.rglob("*")) == before, "the bundle wrote to its own folder"
        assert not list(desk.home.rglob("kernels")), "the bundle compiled kernels"


if __name__ == "__main__":
    main()
