"""Building and running other people's programs, untidy as they are."""

import shutil
import sys
from pathlib import Path

import pytest

from solvers import Cancelled, Control
from solvers.base.messages import InputError
from solvers.runtime.foreign.builder import build_program
from solvers.runtime.foreign.process import ProcessLimit, ProgramError
from solvers.runtime.foreign.program_spec import parse_command, read_program
from solvers.runtime.foreign.source import Language, guess_language, source_from_text
from tests.support.programs import RIGHT, needs
from tests.support.systems import caps_memory, counts_cpu_time

PATIENT = 60


def run(given, seconds=PATIENT):
    with build_program(
        source_from_text(given) if isinstance(given, str) else given, Control()
    ) as program:
        return program.run("21\n", seconds, lambda: None), " ".join(map(str, program.notes))


@pytest.mark.parametrize("sample", RIGHT[:6], ids=lambda sample: sample.file)
def test_the_language_of_pasted_code_is_told(sample):
    assert guess_language(sample.text) is sample.source.language


@pytest.mark.parametrize("codec", ["cp949", "utf-8-sig", "utf-16"])
def test_a_file_in_any_usual_encoding(tmp_path, codec):
    file = tmp_path / "아기 상어.py"
    file.write_bytes("# coding: cp949\r\n값 = input()  # 입력\r\nprint(값)\r\n".encode(codec))
    ran, notes = run(read_program(file))
    assert (ran.output, "was read as CP949" in notes) == ("21\n", codec == "cp949")


def test_the_source_is_run_as_it_is_and_a_log_does_not_touch_the_input():
    code = "open('input.txt', 'w').write('log'); print(input(), 'debug.txt')"
    ran, _ = run(code)
    assert (ran.output, ran.written_files) == ("21 debug.txt\n", {"input.txt": "log"})


def test_python_has_the_standard_library_alone_and_exit():
    assert "No module named 'numpy'" in run("import numpy")[0].errors
    assert run("import heapq; exit(7)")[0].exit_status == 7


@needs("javac")
def test_java_with_a_package_and_a_name_of_its_own():
    ran, notes = run(
        """package boj.gold; // public class Decoy
        class Fish { public static class Fin {} }
        public class BabyShark { public static void main(String[] a) {
            System.out.print(System.getProperty("ONLINE_JUDGE") != null ? 1 : 0); } }"""
    )
    assert ran.output == "1"
    assert "boj.gold.BabyShark" in notes


@needs("g++")
def test_cpp_has_online_judge_and_falls_back_to_an_older_standard():
    ran, notes = run(
        """#include <iostream>
        using namespace std;
        int size = 2;
        #ifdef ONLINE_JUDGE
        int main() { int n; cin >> n; cout << n * size; }
        #endif"""
    )
    assert ran.output == "42"
    assert "C++14" in notes


@needs("gcc")
def test_c_that_crashes():
    ran, _ = run("#include <stdio.h>\nint main() { return *(volatile int *) 0; }")
    assert "segmentation fault" in str(ran.crash_reason)


@needs("node")
@pytest.mark.parametrize(
    "code",
    [
        "console.log(2 * require('fs').readFileSync('/dev/stdin'))",
        "console.log(2 * require('fs').readFileSync('./dev/stdin')); process.exit()",
        "import fs from 'fs';\nconsole.log(2 * fs.readFileSync(process.stdin.fd))",
        "require('readline').createInterface({input: process.stdin, output: process.stdout})"
        ".on('line', (n) => process.stdout.write(`${2 * n}\\n`)).on('close', () => process.exit())",
        "const f = (n) => n && 1 + f(n - 1);"
        "if (require.main === module) console.log(f(420000) / 1e4)",
    ],
    ids=["/dev/stdin", "./dev/stdin", "module", "readline", "deep"],
)
def test_javascript(code):
    ran, _ = run(code)
    assert (ran.output, ran.errors, ran.exit_status) == ("42\n", "", 0)


@needs("node")
def test_javascript_that_throws():
    ran, _ = run("console.log(1);\nnull.x")
    assert (ran.output, ran.exit_status) == ("1\n", 1)
    assert "Main.cjs:2" in ran.errors


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("1 n = input()\n2 \n3 print(n)", "line numbers"),
        ("1\nint x;\n2\nint y;\n3\nint z;", "line numbers"),
        ("fun main() {\n  print(readln())\n}", "Kotlin"),
        ("fun main() = println(1)", "Kotlin"),
        pytest.param(
            '#include <cstdio>\nint main() { int n; scanf_s("%d", &n); }',
            "only in Visual Studio",
            marks=[
                needs("g++"),
                pytest.mark.skipif(sys.platform == "win32", reason="MinGW has it"),
            ],
        ),
    ],
)
def test_code_that_cannot_be_built_is_told_why(code, cause):
    with pytest.raises(InputError, match=cause):
        run(code)


@pytest.mark.parametrize("language", [None, Language.JAVA])
def test_kotlin_is_refused_before_any_compiler_sees_it(language):
    with pytest.raises(InputError, match="this is Kotlin"):
        source_from_text("import java.util.*\n\nfun main() {\n  println(1)\n}", language)


@pytest.mark.parametrize("code", ["# fun main()\nprint(1)", "/*\nfun main() {}\n*/ int main() {}"])
def test_kotlin_in_a_comment_is_no_matter(code):
    assert source_from_text(code, Language.C).text == code


def test_the_compilers_own_words_are_kept():
    with pytest.raises(ProgramError, match="does not compile") as caught:
        run("print(1)\nif:")
    assert "line 2" in caught.value.output


def test_a_missing_tool_is_named(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    with pytest.raises(ProgramError, match="Install a JDK"):
        run(source_from_text("class Main {}", Language.JAVA))


def test_time_is_that_of_the_processor_with_a_cap_on_the_clock():
    assert run("import time; time.sleep(0.7)", 0.5)[0].stopped_by is None
    assert run("import time; time.sleep(200)", 0.1)[0].stopped_by is ProcessLimit.TIME


@counts_cpu_time
def test_the_time_of_a_child_counts():
    busy, _ = run(
        "import subprocess, sys; subprocess.run([sys.executable, '-c', 'while 1: 0'])", 0.3
    )
    assert busy.cpu_seconds > 0.3


def test_time_and_output_are_limited():
    assert run("while True:\n pass", 0.2)[0].stopped_by is ProcessLimit.TIME
    flood, _ = run("while True: print('x' * 9999)")
    assert flood.stopped_by is ProcessLimit.OUTPUT
    assert len(flood.output) < 10_000


@caps_memory
def test_memory_is_limited():
    assert "MemoryError" in run("import time; time.sleep(0.5); bytearray(3 << 30)")[0].errors


@pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")
def test_cancel_ends_the_children_and_removes_the_folder(tmp_path):
    told = tmp_path / "pid"
    code = f"""import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(200)"])
open("pid", "w").write(str(child.pid))
os.link("pid", {str(told)!r})
time.sleep(200)"""

    def check():
        if told.exists():
            raise Cancelled

    with pytest.raises(Cancelled), build_program(source_from_text(code), Control()) as program:
        program.run("", PATIENT, check)
    assert not program.build_folder.exists()
    stat = Path("/proc", told.read_text(), "cwd")
    assert not stat.exists()


def test_a_command_is_split_with_no_shell():
    line = f'"{sys.executable}" -c "import sys; print(sys.argv[1:])" $HOME ; *'
    assert run(parse_command(line))[0].output == "['$HOME', ';', '*']\n"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.py", b" \n", "no source code"),
        ("a.txt", b"hello", "does not look"),
        ("a.rs", b"fn", "no executable"),
    ],
)
def test_what_is_no_program_is_refused(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_program(tmp_path / name)
