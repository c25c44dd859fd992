"""In any layout, each level gets its own title, notes and solution, or there is a warning.

Words are handed out in the order of the text, so two layouts that a person could not tell apart
give the very same text. Such a text has several truths, and one with nothing missing comes first.
"""

import random
from itertools import count, permutations, product
from typing import NamedTuple

from levels.api.reading import read_text

BOARDS = [f"{'#' * (n + 5)}\n#@{' ' * n}$.#\n{'#' * (n + 5)}" for n in range(4)]
MOVES = ["r" * n + "R" for n in range(4)]
TITLES = ["Title: {}", "; {}", "{}"]
SENTENCE = "Go round the {} first."
REMARKS = ["Author: {}", "Solution: {moves}", SENTENCE, "{}"]
HEADINGS = ["", "Title: {}", "Title: {}\nAuthor: {}", "; {}", "{}", "{}\n\n" + SENTENCE]
SPACINGS = [
    ("\n" * a, "\n" * b, "\n" * c) for a, b, c in ((1, 1, 1), (1, 1, 2), (1, 2, 2), (2, 2, 2))
]
"""Between remarks, between those and their board, and between levels."""


class Layout(NamedTuple):
    heading: str
    spacing: tuple[str, str, str]
    parts: tuple[tuple[str, bool], ...]
    """Each remark's form, the title's first, and whether it stands above the board."""
    missing: tuple[int, int] | None
    """A level, and the part that it lacks."""


def layouts(forms, spacing):
    """All the layouts of a title and other remarks."""
    gaps = [None, *product(range(len(BOARDS)), range(len(forms)))]
    sides = product((True, False), repeat=len(forms))
    for heading, is_above, missing in product(HEADINGS, sides, gaps):
        yield Layout(heading, spacing, tuple(zip(forms, is_above, strict=True)), missing)


def sample(size, is_wanted):
    rng = random.Random(1)
    while size:
        forms = [rng.choice(TITLES), *rng.sample(REMARKS, rng.randrange(3))]
        parts = tuple((form, rng.random() < 0.5) for form in forms)
        missing = rng.randrange(len(BOARDS)), rng.randrange(len(forms))
        layout = Layout(
            rng.choice(HEADINGS), rng.choice(SPACINGS), parts, rng.choice([None, missing])
        )
        if is_wanted(layout):
            size -= 1
            yield layout


def write(layout):
    """The text, and each level's name, the words of its notes, and its solution."""
    words = (f"Word{chr(n)}" for n in count(ord("a")))
    heading = layout.heading.format(*(next(words) for _ in range(layout.heading.count("{}"))))
    between_remarks, around_board, between_levels = layout.spacing
    texts, truth = [], []
    for n, board in enumerate(BOARDS):
        name, notes, moves, lines = f"Level {n + 1}", [], None, {True: [], False: []}
        for side, (index, (form, is_above)) in product((True, False), enumerate(layout.parts)):
            if is_above is side and (n, index) != layout.missing:
                word = next(words)
                lines[side].append(form.format(word, moves=MOVES[n]))
                if index == 0:
                    name = word
                elif "moves" in form:
                    moves = MOVES[n].upper()
                else:
                    notes += lines[side][-1].split()
        blocks = (between_remarks.join(lines[True]), board, between_remarks.join(lines[False]))
        texts.append(around_board.join(filter(None, blocks)))
        truth.append((name, tuple(sorted(notes)), moves))
    return f"{heading}\n\n{between_levels.join(texts)}\n".lstrip(), tuple(truth)


def other_truths(layout, text):
    """The truths of the layouts with the same remarks that give this text and lack no more."""
    forms = [form for form, _ in layout.parts]
    orders = {order for order in permutations(forms) if order[0] in TITLES}
    for other in (each for order in orders for each in layouts(order, layout.spacing)):
        if (layout.missing or not other.missing) and (written := write(other))[0] == text:
            yield written[1]


def read(text):
    reading = read_text(text)
    levels = reading.pack.levels
    return tuple((e.name, tuple(sorted(e.notes.split())), e.intended) for e in levels), reading


def is_ordinary(layout):
    """Whether nothing is missing, the title is first or a field, and no note looks like it."""
    (title, is_above), *others = layout.parts
    is_usual = is_above or (title == "Title: {}" and not any(side for _, side in others))
    return is_usual and not layout.missing and "{}" not in dict(others)


def is_fair(layout):
    """Whether the text can tell its truth. These cannot, and are read by custom:

    - a note that looks just like a title, if something is missing or notes stand on both sides;
    - remarks that float above a board whose title is below, if something is missing.
    """
    (_, is_above), *others = layout.parts
    sides = dict(others)
    if "{}" in sides and (layout.missing or sides.get(SENTENCE, sides["{}"]) != sides["{}"]):
        return False
    floats = not is_above and any(sides.values()) and layout.spacing[1] != "\n"
    return not (layout.missing and floats)


def is_whole(levels):
    """Whether each level has a title, and all or none have notes and solutions."""
    shapes = {(name[:4], bool(notes), bool(moves)) for name, notes, moves in levels}
    return len(shapes) == 1 and levels[0][0].startswith("Word")


def test_a_file_is_read_rightly_or_with_a_warning_that_names_a_line():
    for layout in sample(600, is_fair):
        text, truth = write(layout)
        found, reading = read(text)
        if found != truth and not reading.warnings:
            assert (layout.missing and is_whole(found)) or found in other_truths(layout, text), text
        assert all(text.splitlines()[each.line - 1].strip("# ") for each in reading.warnings), text
        assert len(found) == len(BOARDS), text
        assert "Solution:" not in {word for _, notes, _ in found for word in notes}, text


def test_an_ordinary_file_is_read_rightly_with_no_warning():
    for layout in sample(300, is_ordinary):
        text, truth = write(layout)
        found, reading = read(text)
        assert (found, reading.warnings) == (truth, ()), text
