"""Makes a program of source code or a command, with the tools that the machine has."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.runtime import limits
from solvers.runtime.foreign.given import Command, Given
from solvers.runtime.foreign.running import NATIVE_STACK, Program, ProgramError, Ran
from solvers.runtime.foreign.source import (
    INPUT_FILE,
    Language,
    Source,
    file_note,
    public_class,
    tidy,
)
from solvers.runtime.memory import MIB

_BUILD_SECONDS = 120
_WINDOWS = sys.platform == "win32"
_STANDARDS = {Language.CPP: ("gnu++17", "gnu++14", "gnu++20"), Language.C: ("gnu11",)}
"""The judge offers several. A global named `size`, say, compiles only before C++17."""
_COMPILERS = {Language.CPP: ("g++", "clang++", "c++"), Language.C: ("gcc", "clang", "cc")}
_TO_INSTALL = {
    Language.PYTHON: Message("Python 3, from python.org"),
    Language.CPP: Message("g++ or clang++ (on Windows, MinGW-w64)"),
    Language.C: Message("gcc or clang (on Windows, MinGW-w64)"),
    Language.JAVA: Message("a JDK, such as OpenJDK"),
    Language.JAVASCRIPT: Message("Node.js, from nodejs.org"),
}
_USUAL_HEADERS = (
    "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring deque "
    "fstream functional iomanip iostream limits list map numeric queue set sstream stack string "
    "tuple unordered_map unordered_set utility vector"
)
_QUICK_JVM = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx512m")
_MAIN_METHOD = (b"\x00\x04main", b"([Ljava/lang/String;)V")


@contextmanager
def built(given: Given, control: Control) -> Iterator[Program]:
    """The program, for the length of the block. Raises ProgramError."""
    try:
        folder = tempfile.TemporaryDirectory(prefix="tiltfin-", ignore_cleanup_errors=True)
    except OSError as error:
        raise _no_folder(error) from None
    with folder:
        home = Path(folder.name).resolve()
        try:
            yield (
                _ready(given, home) if isinstance(given, Command) else _build(given, home, control)
            )
        finally:
            limits.end_strays(home)


def _no_folder(error: OSError) -> ProgramError:
    cause = error.strerror or str(error)
    return ProgramError(Message("the temporary folder cannot be written: {cause}", cause=cause))


def _ready(command: Command, home: Path) -> Program:
    program, code = Program(command.words, home), b""
    with suppress(OSError), Path(command.words[0]).open("rb") as file:
        code = file.read(16 * MIB)
    if b"__asan_init" in code or Path(command.words[0]).stem == "java":
        program = replace(program, memory=None)  # these claim far more than they use
    if len(command.words) > 1:
        return program
    notes = (file_note(INPUT_FILE),) if INPUT_FILE.encode() in code else ()
    return replace(program, notes=notes, is_native=not code.startswith(b"#!"))


def _build(source: Source, home: Path, control: Control) -> Program:
    text, notes = tidy(source)
    builder = _Builder(text, source.language, home, control)
    steps = {
        Language.PYTHON: builder.python,
        Language.JAVA: builder.java,
        Language.JAVASCRIPT: builder.javascript,
    }
    try:
        program = steps.get(source.language, builder.native)()
    except OSError as error:
        raise _no_folder(error) from None
    return replace(program, notes=(*notes, *program.notes))


class _Builder:
    def __init__(self, text: str, language: Language, home: Path, control: Control) -> None:
        self._text, self._language, self._home, self._control = text, language, home, control
        self._code = text.encode(errors="replace")

    def native(self) -> Program:
        compiler = self._tool(*_COMPILERS[self._language])
        name = self._write("Main.cpp" if self._language is Language.CPP else "Main.c")
        (self._home / "bits").mkdir()  # only GCC has this header, which everybody includes
        includes = "".join(f"#include <{header}>\n" for header in _USUAL_HEADERS.split())
        (self._home / "bits" / "stdc++.h").write_text(includes, encoding="ascii")
        result = "Main.exe" if _WINDOWS else "Main"
        flags = ["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", ".", "-o", result, "-lm"]
        if _WINDOWS:
            flags += ["-static", f"-Wl,--stack,{NATIVE_STACK}"]
        failures: list[Ran] = []
        for standard in _STANDARDS[self._language]:
            ran = self._run(compiler, name, f"-std={standard}", *flags)
            if not ran.status:
                note = Message(
                    "It does not compile as C++17, so it was built as C++{year}. Choose that on "
                    "the judge too.",
                    year=standard[-2:],
                )
                command, notes = (str(self._home / result),), (note,) if failures else ()
                return Program(command, self._home, is_native=True, notes=notes)
            failures.append(ran)
        raise _not_compiled(failures[0])

    def python(self) -> Program:
        python, name = (self._python(), "-I", "-X", "utf8"), self._write("Main.py")
        self._compile(*python, "-m", "py_compile", name)
        return Program((*python, name), self._home, {name: self._code})

    def javascript(self) -> Program:
        is_module = re.search(r"^[ \t]*import\s[^(]", self._text, re.M)
        node = self._tool("node", "nodejs")
        name = self._write("Main.mjs" if is_module else "Main.cjs")
        self._compile(node, "--check", name)
        return Program((node, name), self._home, {name: self._code})

    def java(self) -> Program:
        home = os.environ.get("JAVA_HOME")
        javac = self._tool("javac", *([str(Path(home, "bin", "javac"))] if home else []))
        java = self._tool(str(Path(javac).with_stem("java")), "java")
        public, classes = public_class(self._text) or "Main", self._home / "classes"
        classes.mkdir()
        flags = [f"-J{flag}" for flag in _QUICK_JVM] + ["-encoding", "UTF-8", "-nowarn"]
        self._compile(javac, *flags, "-d", classes.name, self._write(f"{public}.java"))
        mains = [
            file.relative_to(classes).with_suffix("")
            for file in sorted(classes.rglob("*.class"))
            if all(part in file.read_bytes() for part in _MAIN_METHOD)
        ]
        if not mains:
            raise ProgramError(Message("no class has a main method"))
        main = ".".join(
            min(mains, key=lambda each: (each.name != public, each.name != "Main")).parts
        )
        note = Message(
            "The class {name} was run. The judge needs it to be named Main, and in no package.",
            name=main,
        )
        flags = [*_QUICK_JVM, "-Xss64m", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1"]
        command = java, *flags, "-cp", str(Path("..", classes.name)), main
        return Program(command, self._home, memory=None, notes=() if main == "Main" else (note,))

    def _python(self) -> str:
        """In a frozen bundle ours is none. What is on the PATH may be a stub, or a slow shim."""
        if not getattr(sys, "frozen", False):
            return sys.executable
        for found in filter(None, map(shutil.which, ("python3", "python", "py"))):
            with suppress(ProgramError):
                ran = self._run(found, "-I", "-X", "utf8", "-c", "import sys;print(sys.executable)")
                if not ran.status and os.path.lexists(ran.output.strip()):
                    return ran.output.strip()
        raise self._no_tool()

    def _tool(self, *names: str) -> str:
        for found in filter(None, map(shutil.which, names)):
            return str(Path(found).absolute())
        raise self._no_tool()

    def _no_tool(self) -> ProgramError:
        return ProgramError(
            Message(
                "nothing here can build {language}. Install {tool}, and put it on the PATH",
                language=str(self._language),
                tool=_TO_INSTALL[self._language],
            )
        )

    def _write(self, name: str) -> str:
        (self._home / name).write_bytes(self._code)
        return name

    def _compile(self, *command: str) -> None:
        if (ran := self._run(*command)).status:
            raise _not_compiled(ran)

    def _run(self, *command: str) -> Ran:
        memory = None if self._language is Language.JAVA else 2048 * MIB
        tool = Program(command, self._home, memory=memory)
        try:
            ran = tool.run_in(self._home, _BUILD_SECONDS, self._control.check)
        except OSError as error:
            raise tool.not_started(error) from None
        if ran.stopped_by:
            raise ProgramError(Message("the compiler did not finish"), _said(ran))
        return ran


def _not_compiled(ran: Ran) -> ProgramError:
    return ProgramError(Message("the program does not compile"), _said(ran))


def _said(ran: Ran) -> str:
    return (ran.output + ran.errors).strip("\n")
