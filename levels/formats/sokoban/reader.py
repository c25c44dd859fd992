"""Reads a collection as a pack."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from levels.base import limits
from levels.base.errors import LevelError, LimitError
from levels.base.progress import ReadProgress
from levels.formats.sokoban.boards import BoardText, find_boards
from levels.formats.sokoban.lines import (
    CollectionLine,
    CollectionLineType,
    may_hold_keeper,
    read_lines,
)
from levels.formats.sokoban.moves import wins
from levels.formats.sokoban.placement import LevelRemarks, place_remarks
from levels.formats.sokoban.remarks import Remark, RemarkType, TitleRank, is_labelled, parse_gaps
from levels.formats.sokoban_notation import KIND, author_note
from levels.model.pack import Level, Pack, default_name
from solvers.base.board import Board
from solvers.base.messages import Message

_PLACEHOLDER = "next"
"""Stands for a board, or the titles on either side would be read as rows of a judge's board."""
_SOKOBAN_ONLY = re.compile(r"[@+$*pP]|#[-_]|#  | ##|## ")


class Collection(NamedTuple):
    """What was read from a collection."""

    pack: Pack
    errors: tuple[LevelError, ...]
    """One for each board that could not be read, and is left out."""
    warnings: tuple[LevelError, ...]
    """Warnings about boards that were read."""
    comment: tuple[str, ...] = ()
    """The lines of the file's heading that are no title or author, such as its terms of use."""


ReadJudgeText = Callable[[str], Sequence[Level]]
"""Gives the judge's boards in a text, or raises LevelError if there are none."""


def read_collection(
    text: str, progress: ReadProgress, read_judge_text: ReadJudgeText, *, is_named: bool
) -> Collection | None:
    """Read `text`, or return None if it is no collection.

    It is one if a board has a keeper and a box, and the rest of the text has no judge's board.
    In a file that `is_named` as a collection, a draft does not count as such a board.
    """
    if not (is_named or may_hold_keeper(text)):
        return None
    texts, gap_lines = _scan(text, progress)
    if not any(_is_sokoban(each) and (is_named or not _is_stray_line(each)) for each in texts):
        return None
    if _has_judge_board(_without_sokoban(texts, gap_lines), read_judge_text, is_named=is_named):
        return None
    boards, errors, warnings = _build_boards(texts, progress)
    if not any(boards):
        raise errors[0]
    gaps = parse_gaps(gap_lines, [t.lines[0].blanks_above > 0 for t in texts], boards, progress)
    heading, remarks, doubt = place_remarks(gaps, progress)
    if doubt:
        warnings.append(_warning(doubt, remarks))
    title, author = _take_file_title(heading), _take(heading, RemarkType.AUTHOR_FIELD)
    authors = [_take(each.remarks, RemarkType.AUTHOR_FIELD) for each in remarks]
    if not author and len(set(authors)) == 1:
        author = authors[0]
    levels = []
    for n, board in enumerate(boards):
        progress.check()
        if board:
            byline = author_note(authors[n], author)
            levels.append(_level(n + 1, board, texts[n], remarks[n], byline, progress))
    comment = (*_private(heading), *_notes(heading).splitlines())
    pack = Pack(tuple(levels), title=title, author=author)
    return Collection(pack, tuple(errors), tuple(warnings), comment)


def _scan(text: str, progress: ReadProgress) -> tuple[list[BoardText], list[list[CollectionLine]]]:
    """The boards, and the other lines: those before the first board, and those after each."""
    texts: list[BoardText] = []
    gap_lines: list[list[CollectionLine]] = [[]]
    other_lines = length = 0
    has_closed_board = False  # junk, too, has lines such as `#@$`
    try:
        for found in find_boards(read_lines(text, progress)):
            if isinstance(found, BoardText):
                texts.append(found)
                gap_lines.append([])
                if not has_closed_board and _is_sokoban(found):
                    has_closed_board, length = found.is_closed, 0
                limits.check_level_count(len(texts), found.lines[0].number)
            else:
                gap_lines[-1].append(found)
                limits.check_other_lines(
                    other_lines := other_lines + 1, limits.MAX_OTHER_LINES, found.number
                )
                length += 0 if has_closed_board else len(found.text) + 1
                limits.check_text_without_board(length, found.number)
    except LimitError:
        if any(map(_is_sokoban, texts)):  # or else the text may be within another format's limits
            raise
    return texts, gap_lines


def _is_sokoban(text: BoardText) -> bool:
    """Whether a board has a keeper and a box. Among other letters, `p` and `b` are neither."""
    if all(line.type is not CollectionLineType.DAMAGED_ROW for line in text.lines):
        return bool(text.count("@+") and text.count("$*"))
    return {"@", "$"} <= set("".join(text.rows)) and not _has_marbles(text)


def _is_stray_line(text: BoardText) -> bool:
    """Whether it is one row that is no level to solve, such as `@*`. Any junk has those."""
    is_level = text.count("@+") == 1 and text.count("$") == text.count(".+") > 0
    return len(text.rows) == 1 and not is_level


def _has_marbles(text: BoardText) -> bool:
    """Whether a board has the letters of a marble board. A single one counts as a typo."""
    return text.count("RrOo") > 1


def _without_sokoban(texts: list[BoardText], gap_lines: list[list[CollectionLine]]) -> str:
    """The text less its fields and its Sokoban boards, which a judge's reader takes for drafts."""
    lines = list(gap_lines[0])
    for text, below in zip(texts, gap_lines[1:], strict=True):
        is_sokoban = not _has_marbles(text) and _SOKOBAN_ONLY.search("\n".join(text.rows))
        lines += [text.lines[0]._replace(text=_PLACEHOLDER)] if is_sokoban else text.lines
        lines += below
    lines = [line for line in lines if not is_labelled(line)]
    ends = [0, *(line.number for line in lines)]
    return "".join(
        "\n" * min(line.number - end, 3) + line.text for line, end in zip(lines, ends, strict=False)
    )


def _has_judge_board(text: str, read_judge_text: ReadJudgeText, *, is_named: bool) -> bool:
    """Whether `text` has a judge's board that is neither a title, such as 2009, nor an ornament."""
    words = set(re.findall(r"\w+", text.lower()))
    with suppress(LevelError):
        for level in read_judge_text(text):
            rows = level.board.rows
            is_title = len(rows) == 1 and rows[0].isalnum() and rows[0].lower() in words
            is_draft = bool(level.puzzle.problems(level.board))
            is_ornament = len(set("".join(rows))) == 1
            if not (is_title or (is_draft and (is_named or is_ornament))):
                return True
    return False


def _build_boards(
    texts: list[BoardText], progress: ReadProgress
) -> tuple[list[Board | None], list[LevelError], list[LevelError]]:
    """Each board, or None where it cannot be read; the errors; and the warnings."""
    boards: list[Board | None] = []
    errors, warnings = list[LevelError](), list[LevelError]()
    for text in texts:
        progress.check()
        try:
            boards.append(text.board())
            warnings += text.warnings()
        except LimitError:
            raise
        except LevelError as error:
            boards.append(None)
            errors.append(error.with_traceback(None))
    return boards, errors, warnings


def _warning(doubt: Remark, levels: list[LevelRemarks]) -> LevelError:
    """Say how a remark was read that could also be read in another way."""
    number = next((n for n, level in enumerate(levels, 1) if doubt in level.remarks), 0)
    if number and doubt is levels[number - 1].title:
        message = Message(
            "{text!r} was taken as the title of level {number}, but may be a note, or name another "
            "level or the whole file; to be sure, put a Title: line right below each board",
            text=doubt.value,
            number=number,
        )
    else:
        message = Message(
            "it is unclear which level this line is about, or whether it is a title; "
            "put it right below its board, with Title: in front if it is one"
        )
    return LevelError(message, doubt.line)


def _level(
    number: int,
    board: Board,
    text: BoardText,
    about: LevelRemarks,
    byline: str,
    progress: ReadProgress,
) -> Level:
    name, remarks = _take_level_title(about) or default_name(number), about.remarks
    solution = _take_solution(remarks, board, progress)
    beside_rows = (line.text.partition(";")[2].strip() for line in text.lines)
    notes = "\n".join(filter(None, (byline, _notes(remarks), *beside_rows)))
    private = "\n".join(_private(remarks))
    return Level(name, KIND, board, intended=solution, notes=notes, private=private)


def _take(remarks: list[Remark], kind: RemarkType) -> str:
    """Remove the first remark of a type, and return its value, or "" if there is none."""
    index = next((n for n, remark in enumerate(remarks) if remark.type is kind), None)
    return "" if index is None else remarks.pop(index).value


def _take_file_title(heading: list[Remark]) -> str:
    """Remove and return the heading's `Title:`, or its `Collection:`, or else its first line."""
    title = _take(heading, RemarkType.TITLE_FIELD) or _take(heading, RemarkType.COLLECTION_FIELD)
    first = next((each for each in heading if each.type is not RemarkType.PRIVATE), None)
    if title or not (first and first.rank and not first.text.endswith(".")):
        return title
    heading.remove(first)
    return first.value


def _take_level_title(about: LevelRemarks) -> str:
    """Remove and return a level's title. A number takes the words in quotes that follow it."""
    remarks, title, line = about
    if title is None:
        return ""
    is_number = line is not None and line.rank is TitleRank.NUMBER
    quoted = [each for each in remarks if each.is_quoted and is_number and title is line]
    parts = [title, *quoted[:1]]
    name = " ".join(each.value for each in parts)
    repeats = [each for each in remarks if each.rank and each.value == name][:1]
    used = [*parts, *(repeats if title is not line else []), line if is_number else None]
    remarks[:] = [each for each in remarks if each not in used]
    return name


def _take_solution(remarks: list[Remark], board: Board, progress: ReadProgress) -> str | None:
    """Remove and return the shortest game that wins, or else the shortest one called a solution."""
    games = [each for each in remarks if each.type is RemarkType.SAVED_GAME and each.value]
    games.sort(key=lambda game: len(game.value))
    best = next((game for game in games if game.is_solution), None)
    if games != [best]:  # a lone solution is taken whether or not it wins
        for game in games:
            progress.check()
            if wins(board, game.value):
                best = game
                break
    if best:
        remarks.remove(best)
    return best.value if best else None


def _notes(remarks: list[Remark]) -> str:
    """The text that a player may see."""
    lines = []
    for remark in remarks:
        if remark.type is RemarkType.COMMENT_FIELD:
            lines += [remark.value.removeprefix("\n")] if remark.value else []
        elif remark.type not in (RemarkType.PRIVATE, RemarkType.SAVED_GAME):
            lines.append("\n" * remark.starts_paragraph + remark.text)
    return "\n".join(lines).strip("\n")


def _private(remarks: list[Remark]) -> list[str]:
    """The text that only the designer sees: the `::` lines and the saved games."""
    types = (RemarkType.PRIVATE, RemarkType.SAVED_GAME)
    return [remark.text for remark in remarks if remark.type in types and remark.text]
