"""Builds source code or a command into a runnable program, with the installed compilers."""

import io
import os
import re
import shutil
import sys
import tempfile
import tokenize
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.runtime import limits
from solvers.runtime.foreign.node_launcher import NODE_LAUNCHER
from solvers.runtime.foreign.process import (
    NATIVE_STACK_BYTES,
    BuiltProgram,
    ProcessResult,
    ProgramError,
    ReturnCheck,
)
from solvers.runtime.foreign.program_spec import ProgramCommand, ProgramSpec
from solvers.runtime.foreign.run_folder import WORKING_FOLDER
from solvers.runtime.foreign.source import (
    Language,
    SourceCode,
    find_file_names,
    find_public_class,
    why_not_source,
)
from solvers.runtime.memory import MIB

_BUILD_TIMEOUT_SECONDS = 120
_WINDOWS = sys.platform == "win32"
_STANDARDS = {Language.CPP: ("gnu++17", "gnu++14", "gnu++20"), Language.C: ("gnu11",)}
"""Tried in order, as the judge offers several. A global named `size` compiles only before C++17."""
_COMPILERS = {Language.CPP: ("g++", "clang++", "c++"), Language.C: ("gcc", "clang", "cc")}
_INTERPRETERS = {"java": Language.JAVA, "node": Language.JAVASCRIPT}
_INSTALL_HINTS = {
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
_JVM_FLAGS = ("-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx1g")
_TRAP_MISSING_RETURN = ("-fsanitize=return", "-fsanitize-undefined-trap-on-error")
_C_AS_CPP = ("-x", "c++", "-fpermissive")  # only C++ can trap a missing return
_VISUAL_STUDIO_ONLY = Message(
    "scanf_s and the other _s functions are only in Visual Studio, and the judge has none of them. "
    "Use scanf, with no buffer sizes"
)
_DEV_STDIN_FOR_WINDOWS = b"""import builtins, io
builtins.open = lambda file, *a, **k: io.open(0 if file == "/dev/stdin" else file, *a, **k)
"""
_MAIN_METHOD_MARKERS = (b"\x00\x04main", b"([Ljava/lang/String;)V")
"""The name and the descriptor of `main`, as they appear in a class file."""


@contextmanager
def build_program(spec: ProgramSpec, control: Control) -> Iterator[BuiltProgram]:
    """Build a program in a temporary folder that lasts for the `with` block.

    Raises ProgramError if it cannot be built.
    """
    try:
        temporary = tempfile.TemporaryDirectory(prefix="tiltfin-", ignore_cleanup_errors=True)
    except OSError as error:
        raise _folder_error(error) from None
    with temporary:
        folder = Path(temporary.name).resolve()
        try:
            if isinstance(spec, ProgramCommand):
                yield _from_command(spec, folder)
            else:
                yield _from_source(spec, folder, control)
        finally:
            limits.kill_processes_in(folder)


def _folder_error(error: OSError) -> ProgramError:
    cause = error.strerror or str(error)
    return ProgramError(Message("the temporary folder cannot be written: {cause}", cause=cause))


def _from_command(command: ProgramCommand, folder: Path) -> BuiltProgram:
    """Wrap a command that needs no building, with the limits that its file calls for."""
    name, code = Path(command.argv[0]).stem.lower(), b""
    with suppress(OSError), Path(command.argv[0]).open("rb") as file:
        code = file.read(16 * MIB)
    is_native = len(command.argv) == 1 and not code.startswith(b"#!")
    language = _INTERPRETERS.get(name, Language.CPP if is_native else Language.PYTHON)
    names = re.findall(rb"(?<=\0)[\w./-]{1,200}\.(?:txt|in)(?=\0)", code) if is_native else []
    named = "input.txt", *(each.decode() for each in names)
    program = BuiltProgram(
        command.argv, folder, language, has_large_stack=is_native, named_files=named
    )
    if b"__asan_init" in code or language is Language.JAVA:
        return replace(program, memory=None)  # ASan and the JVM reserve far more than they use
    return program


def _from_source(source: SourceCode, folder: Path, control: Control) -> BuiltProgram:
    builder = _Builder(source.text, source.language, folder, control)
    methods = {
        Language.PYTHON: builder.python,
        Language.JAVA: builder.java,
        Language.JAVASCRIPT: builder.javascript,
    }
    try:
        program = methods.get(source.language, builder.native)()
    except OSError as error:
        raise _folder_error(error) from None
    notes = program.notes
    if source.encoding.is_guess:
        notes += (Message("The program was read as {encoding}.", encoding=source.encoding.name),)
    return replace(program, notes=notes, named_files=find_file_names(source.text))


class _Builder:
    """Builds source code in a folder. Each language has a method, and `native` is for C and C++."""

    def __init__(self, text: str, language: Language, folder: Path, control: Control) -> None:
        self._text, self._language, self._folder, self._control = text, language, folder, control
        self._code = text.encode(errors="replace")

    def native(self) -> BuiltProgram:
        compiler = self._find_tool(*_COMPILERS[self._language])
        name = self._write("Main.cpp" if self._language is Language.CPP else "Main.c")
        (self._folder / "bits").mkdir()  # a fallback for a popular header that only GCC has
        includes = "".join(f"#include <{header}>\n" for header in _USUAL_HEADERS.split())
        (self._folder / "bits" / "stdc++.h").write_text(includes, encoding="ascii")
        flags = ["-O2", "-Wreturn-type", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", ".", "-lm"]
        if _WINDOWS:
            flags += ["-static", f"-Wl,--stack,{NATIVE_STACK_BYTES}"]
        failures: list[ProcessResult] = []
        for standard in _STANDARDS[self._language]:
            command = compiler, name, f"-std={standard}", *flags
            process = self._run(*command, "-o", "Main.exe")
            if not process.exit_status:
                break
            failures.append(process)
        else:
            raise self._compile_error(failures[0])
        notes = []
        if failures:
            notes.append(
                Message(
                    "It does not compile as C++17, so it was built as C++{year}. Choose that on "
                    "the judge too.",
                    year=standard[-2:],
                )
            )
        if _WINDOWS and re.search(r"(?s)\A(?!.*#\s*define\s+scanf_s).*\bscanf_s\s*\(", self._text):
            notes.append(Message("{cause}.", cause=_VISUAL_STUDIO_ONLY))  # MinGW has it
        check = self._return_check(command, process.errors)
        return replace(self._executable("Main.exe"), notes=tuple(notes), return_check=check)

    def _return_check(self, command: tuple[str, ...], warnings: str) -> ReturnCheck | None:
        """Build again with traps if a `return` may be missing, since the warning is often idle."""
        lines = re.findall(r"^Main\.\w+:(\d+):.*\[-Wreturn-type\]", warnings, re.M)
        if self._language is Language.C:
            if not _uses_missing_values(self._text, warnings):
                return None
            command = command[0], *_C_AS_CPP, *command[1:]
        if not lines or self._run(*command, *_TRAP_MISSING_RETURN, "-o", "Check.exe").exit_status:
            return None
        return ReturnCheck(tuple(sorted(set(map(int, lines)))), self._executable("Check.exe"))

    def _executable(self, name: str) -> BuiltProgram:
        return self._program(str(self._folder / name), has_large_stack=True)

    def python(self) -> BuiltProgram:
        """Run it in an empty virtual environment, which has only the standard library."""
        with suppress(SyntaxError):  # an unknown coding declaration, which Python will report
            declared, _ = tokenize.detect_encoding(io.BytesIO(self._code).readline)
            self._code = self._text.encode(declared, "backslashreplace")
        python, name, flags = self._find_python(), self._write("Main.py"), ("-I", "-X", "utf8")
        self._compile(python, *flags, "-m", "py_compile", name)
        self._compile(python, *flags, "-m", "venv", "--without-pip", "venv")
        if _WINDOWS:
            startup = self._folder / "venv" / "Lib" / "site-packages" / "sitecustomize.py"
            startup.write_bytes(_DEV_STDIN_FOR_WINDOWS)
        bare_python = self._folder / "venv" / ("Scripts/python.exe" if _WINDOWS else "bin/python")
        return self._program(
            str(bare_python), *flags, name, files={name: self._code}, has_large_stack=True
        )

    def javascript(self) -> BuiltProgram:
        is_module = re.search(r"^[ \t]*import\s[^(]", self._text, re.M)
        node = self._find_tool("node", "nodejs")
        name = self._write("Main.mjs" if is_module else "Main.cjs")
        self._compile(node, "--check", name)
        files = {name: self._code, "launcher.cjs": NODE_LAUNCHER}
        return self._program(node, "launcher.cjs", name, files=files, input_files=("dev/stdin",))

    def java(self) -> BuiltProgram:
        java_home = os.environ.get("JAVA_HOME")
        fallbacks = [str(Path(java_home, "bin", "javac"))] if java_home else []
        javac = self._find_tool("javac", *fallbacks)
        java = self._find_tool(str(Path(javac).with_stem("java")), "java")
        public_name, classes = find_public_class(self._text) or "Main", self._folder / "classes"
        classes.mkdir()
        flags = [f"-J{flag}" for flag in (*_JVM_FLAGS, "-XX:TieredStopAtLevel=1")]
        flags += ["-encoding", "UTF-8", "-nowarn"]
        self._compile(javac, *flags, "-d", classes.name, self._write(f"{public_name}.java"))
        main_classes = [
            file.relative_to(classes).with_suffix("")
            for file in sorted(classes.rglob("*.class"))
            if all(part in file.read_bytes() for part in _MAIN_METHOD_MARKERS)
        ]
        if not main_classes:
            raise ProgramError(Message("no class has a main method"))
        best = min(main_classes, key=lambda each: (each.name != public_name, each.name != "Main"))
        main = ".".join(best.parts)
        note = Message(
            "The class {name} was run. The judge needs it to be named Main, and in no package.",
            name=main,
        )
        flags = [*_JVM_FLAGS, "-Xss512m", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1"]
        # The path is relative, as Java on Windows can garble a user's name in an absolute one.
        class_path = os.path.relpath(classes, self._folder / "run" / WORKING_FOLDER)
        notes = () if main == "Main" else (note,)
        return self._program(java, *flags, "-cp", class_path, main, memory=None, notes=notes)

    def _program(self, *command: str, **fields: Any) -> BuiltProgram:
        return BuiltProgram(command, self._folder, self._language, **fields)

    def _find_python(self) -> str:
        """The path of a Python interpreter: our own, except in a frozen bundle, which has none.

        A `python` on the PATH may be a stub or a slow shim, so it is asked for its real executable.
        """
        if not getattr(sys, "frozen", False):
            return sys.executable
        for found in filter(None, map(shutil.which, ("python3", "python", "py"))):
            with suppress(ProgramError):
                process = self._run(
                    found, "-I", "-X", "utf8", "-c", "import sys;print(sys.executable)"
                )
                if not process.exit_status and os.path.lexists(process.output.strip()):
                    return process.output.strip()
        raise self._missing_tool_error()

    def _find_tool(self, *names: str) -> str:
        """The absolute path of the first of these commands that is installed."""
        for found in filter(None, map(shutil.which, names)):
            return str(Path(found).absolute())
        raise self._missing_tool_error()

    def _missing_tool_error(self) -> ProgramError:
        return ProgramError(
            Message(
                "nothing here can build {language}. Install {tool}, and put it on the PATH",
                language=str(self._language),
                tool=_INSTALL_HINTS[self._language],
            )
        )

    def _write(self, name: str) -> str:
        """Save the source code under this file name, and return the name."""
        (self._folder / name).write_bytes(self._code)
        return name

    def _compile(self, *command: str) -> None:
        if (process := self._run(*command)).exit_status:
            raise self._compile_error(process)

    def _compile_error(self, process: ProcessResult) -> ProgramError:
        output, cause = _compiler_output(process), why_not_source(self._text)
        if re.search(r"(error|undefined).*\b(\w?scanf|\w?printf|gets|f\w*open|str\w+)_s\b", output):
            cause = cause or _VISUAL_STUDIO_ONLY
        return ProgramError(cause or Message("the program does not compile"), output)

    def _run(self, *command: str) -> ProcessResult:
        memory = None if self._language is Language.JAVA else 2048 * MIB
        tool = self._program(*command, memory=memory)
        try:
            process = tool.run_in(self._folder, _BUILD_TIMEOUT_SECONDS, self._control.check)
        except OSError as error:
            raise tool.start_error(error) from None
        if process.stopped_by:
            raise ProgramError(Message("the compiler did not finish"), _compiler_output(process))
        return process


def _uses_missing_values(code: str, warnings: str) -> bool:
    """Whether every function that GCC says may lack a `return` is called for its value.

    In C, unlike C++, a missing `return` does no harm unless the value is used.
    """
    sections = re.findall(r"In function .(\w+).:(.*?)(?=In function|\Z)", warnings, re.S)
    names = [name for name, said in sections if "-Wreturn-type" in said]
    before_a_value = r"(?:[-+=(,!&|<>?\[]|\breturn)\s*"
    return bool(names) and all(re.search(rf"{before_a_value}\b{name}\s*\(", code) for name in names)


def _compiler_output(process: ProcessResult) -> str:
    return (process.output + process.errors).strip("\n")
