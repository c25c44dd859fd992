"""Reads source code in any encoding, detects its language, and finds names in it."""

import re
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import pairwise
from pathlib import Path

from solvers.base.decoding import UTF_8, Encoding, decode
from solvers.base.messages import InputError, Message

_MAX_SOURCE_BYTES = 1 << 20


class Language(StrEnum):
    """A programming language that can be built. The values are shown to users."""

    PYTHON = "Python"
    CPP = "C++"
    C = "C"
    JAVA = "Java"
    JAVASCRIPT = "JavaScript"


SUFFIXES = {
    ".py": Language.PYTHON,
    ".c": Language.C,
    ".cpp": Language.CPP,
    ".cc": Language.CPP,
    ".cxx": Language.CPP,
    ".java": Language.JAVA,
    ".js": Language.JAVASCRIPT,
    ".mjs": Language.JAVASCRIPT,
    ".cjs": Language.JAVASCRIPT,
}

# The first pattern that matches decides.
_LANGUAGE_PATTERNS = {
    Language.CPP: r"^[ \t]*#\s*include\s*<(bits/.*|\w+)>|\busing\s+namespace\b|\bstd::",
    Language.C: r"^[ \t]*#\s*include\s*[<\"]|^[ \t]*int\s+main\s*\(",
    Language.JAVA: r"^[ \t]*import\s+java\.|\bvoid\s+main\s*\(\s*(final\s+)?String",
    Language.JAVASCRIPT: r"\brequire\s*\(|\bconsole\.log\b|\bprocess\.std(in|out)\b",
    Language.PYTHON: r"\b(print|input)\s*\(|^[ \t]*(def|import|from)\s+\w|^[ \t]*while .*:\s*$",
}
_FILE_LITERAL = re.compile(
    r"""["']([^"'\n]{1,200}\.(?:txt|in|inp|dat))["']"""
    r"""|(?:open|stream)\b[ \w]*\(\s*["']([^"'\n]+)["']""",
    re.IGNORECASE,
)
_JAVA_COMMENTS_AND_LITERALS = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.S
)
_KOTLIN_MAIN = re.compile(r"^[^#\n]*\bfun\s+main\s*\(", re.M)
_UNICODE_SPACES = {0xA0: " ", 0x3000: " ", 0x200B: None, 0xFEFF: None}
"""Replaces the special spaces that come with code copied from a web page."""


@dataclass(frozen=True)
class SourceCode:
    """The text of a program, and its language."""

    text: str
    language: Language
    encoding: Encoding = field(default=UTF_8, compare=False)


def guess_language(text: str) -> Language | None:
    for language, pattern in _LANGUAGE_PATTERNS.items():
        if re.search(pattern, text, re.M):
            return language
    return None


def source_from_text(text: str, language: Language | None = None) -> SourceCode:
    """Wrap text as source code, and guess its language if none is given. Raises InputError."""
    text = re.sub(r"\r\n?", "\n", text).translate(_UNICODE_SPACES)
    if not text.strip():
        raise InputError(Message("there is no source code in it"))
    if _KOTLIN_MAIN.search(_JAVA_COMMENTS_AND_LITERALS.sub(" ", text)):
        raise InputError(
            Message(
                "this is Kotlin, which Tiltfin cannot build. Build a jar, and test it with: "
                'tiltfin stress PROBLEM --run "java -jar Main.jar"'
            )
        )
    if language := language or guess_language(text):
        return SourceCode(text, language)
    unknown = Message("it does not look like Python, C, C++, Java or JavaScript")
    raise InputError(why_not_source(text) or unknown)


def why_not_source(text: str) -> Message | None:
    """The cause, if a text that cannot be built was pasted with its line numbers."""
    numbers = [int(number) for number in re.findall(r"^[ \t]*(\d{1,5})", text, re.M)]
    in_sequence = sum(second == first + 1 for first, second in pairwise(numbers))
    if in_sequence > text.strip().count("\n") / 3:
        return Message("the code was pasted with its line numbers. Copy it again without them")
    return None


def source_from_bytes(data: bytes, language: Language | None = None) -> SourceCode:
    """Like `source_from_text`, for bytes in an unknown encoding."""
    text, encoding = decode(data)
    return replace(source_from_text(text, language), encoding=encoding)


def read_source(path: Path) -> SourceCode | None:
    """Read a source file. None if its suffix is not a source file's, so it may be an executable."""
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_SOURCE_BYTES + 1)
    except OSError as error:
        raise InputError(Message("it cannot be read: {cause}", cause=error.strerror)) from None
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES and suffix not in (".txt", ".kt"):
        return None
    if len(data) > _MAX_SOURCE_BYTES:
        raise InputError(Message("it is over 1 MiB, which is too large for source code"))
    return source_from_bytes(data, Language.CPP if path.suffix == ".C" else SUFFIXES.get(suffix))


def find_file_names(text: str) -> tuple[str, ...]:
    """The string literals that may name an input file. Only running the program can tell."""
    names = (typed or opened for typed, opened in _FILE_LITERAL.findall(text))
    return tuple(dict.fromkeys(name.replace("\\\\", "\\") for name in names))


def find_public_class(java: str) -> str | None:
    """The name of the top-level public class, which a Java file must be named after."""
    depth = 0
    pattern = r"[{}]|\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$]+)"
    for match in re.finditer(pattern, _JAVA_COMMENTS_AND_LITERALS.sub(" ", java)):
        if match[1] and not depth:
            return match[1]
        depth += {"{": 1, "}": -1}.get(match[0], 0)
    return None
