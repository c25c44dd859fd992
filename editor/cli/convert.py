"""`tiltfin convert`: between packs and judge text."""

import argparse
from collections.abc import Iterator

from editor.cli import console, outputs
from editor.cli.errors import DONE, UNREADABLE, CommandError, blaming, located
from editor.cli.inputs import FILE_HELP, read_input
from levels import LevelError, Pack
from levels.reading import PACK_SUFFIXES, read_bytes
from levels.writing import beyond_judge_text, encode, has_remarks, judge_text

SUMMARY = "convert between packs (.yaml, .yml) and judge text (.txt)"

_LEVEL_FIELDS = ("name", "move_limit", "expect", "intended", "intro", "notes", "private")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="IN", help=FILE_HELP)
    outputs.add_output(parser, "the file to write; its suffix says in which form", positional=True)


def run(arguments: argparse.Namespace) -> int:
    suffix = outputs.check_output(arguments, (*PACK_SUFFIXES, ".txt"))
    reading = read_input(arguments.file)
    if reading.errors:
        console.warn(located(arguments.output, "not written, since a board would be missing"))
        return UNREADABLE
    warnings: list[str] = []
    with blaming(arguments.output):
        if suffix in PACK_SUFFIXES:
            data = encode(reading.pack)
        else:
            _check_fit(reading.pack, arguments.output)
            data = "\n".join(map(judge_text, reading.pack.levels)).encode()
            warnings += _dropped(reading.pack, _read_back(data, reading.pack, arguments.output))
    with outputs.writing_output(arguments) as file:
        file.write(data)
    for warning in warnings:
        console.warn(located(arguments.output, f"warning: {warning}"))
    return DONE


def _check_fit(pack: Pack, output: str) -> None:
    for level in pack.levels:
        if reason := beyond_judge_text(level.puzzle, level.board):
            raise CommandError(output, f"not written; in the level {level.name!r}, {reason}")


def _read_back(data: bytes, pack: Pack, output: str) -> Pack:
    try:
        reading = read_bytes(data)
    except LevelError as error:
        raise CommandError(
            output, f"not written; it would not read back: {error.message}"
        ) from None
    old, new = ([(level.kind, level.board) for level in p.levels] for p in (pack, reading.pack))
    if reading.errors or old != new:
        place = next((i for i, board in enumerate(old) if new[i : i + 1] != [board]), -1)
        name = pack.levels[place].name
        raise CommandError(output, f"not written; the level {name!r} would not read back as text")
    return reading.pack


def _dropped(pack: Pack, back: Pack) -> Iterator[str]:
    pairs = list(zip(pack.levels, back.levels, strict=True))
    lost = [field for field in ("title", "author") if getattr(pack, field)]
    for field in _LEVEL_FIELDS:
        if count := sum(getattr(old, field) != getattr(new, field) for old, new in pairs):
            lost.append(f"{field} ({count} {'level' if count == 1 else 'levels'})")
    if has_remarks(pack):
        lost.append("comments and other keys")
    if lost:
        yield f"judge text cannot hold: {', '.join(lost)}"
    for limit in {new.move_limit for old, new in pairs if old.move_limit != new.move_limit}:
        yield f"a board with a size line is read with the judge's move limit, {limit}"
