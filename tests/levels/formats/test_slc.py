"""Sokoban collections in XML."""

import json

import pytest

import levels
from levels import LevelError
from levels.api.reading import read_bytes, read_text
from levels.api.writing import encode
from solvers import Cancelled, Control

LANE = ("######", "#@ $.#", "######")
NOOK = (" #####", "## $.#", "#@ ###", "####")


def level(rows=LANE, attributes='Id="Lane"', extra=""):
    return f"<Level {attributes}>\n" + "".join(f"<L>{r}</L>\n" for r in rows) + f"{extra}</Level>\n"


def slc(*levels, encoding="utf-8", title="Barns &amp; byres", prolog=""):
    return (
        f'<?xml version="1.0" encoding="{encoding}"?>{prolog}\n<SokobanLevels>\n'
        f"<Title>{title}</Title><Description>\n  Take one.\n</Description><Url>a.example</Url>\n"
        f'<LevelCollection Copyright="Ann" MaxWidth="19">\n{"".join(levels)}'
        "</LevelCollection>\n</SokobanLevels>\n"
    )


def refusal(text, name="a.slc"):
    with pytest.raises(LevelError) as caught:
        read_bytes(text.encode(), name)
    return str(caught.value)


def test_title_authors_names_and_boards():
    nook = level(NOOK, 'Id="007" Copyright="Bo"', "<Solution>ruR</Solution>")
    reading = read_bytes(slc(level(), nook, level(attributes="")).encode(), "any name.xml")
    pack = reading.pack
    assert (pack.title, pack.author, reading.is_pack) == ("Barns & byres", "Ann", False)
    assert [(each.name, each.notes, each.private) for each in pack.levels] == [
        ("Lane", "", ""),
        ("007", "Author: Bo", "Solution: ruR"),
        ("Level 3", "", ""),
    ]
    assert pack.levels[1].board.rows == ("-#####", "##-$.#", "#@-###", "####--")
    assert encode(pack).startswith(b"# Take one.\n# Url: a.example\nformat: 1\n")


@pytest.mark.parametrize(
    "text",
    [
        "\n  " + slc(level()),
        slc(level()).replace("\n", ""),
        slc(level()).replace("\n", "\r\n"),
        slc(level(), prolog='<!-- levels: 1 --><!DOCTYPE SokobanLevels SYSTEM "none.dtd">'),
        slc(level(["", "  6#", "  #p_b.#  ", "<![CDATA[  ######]]>", ""])),
        f"```xml\n{slc(level())}```",
        level(),
    ],
)
def test_other_spellings_give_the_same_level(text):
    reading = read_text(text)
    assert [(each.name, each.board.rows) for each in reading.pack.levels] == [
        ("Lane", ("######", "#@-$.#", "######"))
    ]
    assert (reading.errors, reading.warnings) == ((), ())


@pytest.mark.parametrize(
    ("declared", "actual", "title"),
    [
        ("windows-1251", "cp1251", "Сарай"),
        ("Shift_JIS", "cp932", "倉庫"),
        ("ISO-8859-1", "latin-1", "Größe"),
        ("ISO-8859-1", "utf-8", "Größe"),
        ("UTF-16", "utf-16", "창고"),
    ],
)
def test_the_declared_encoding_is_used_unless_the_file_is_unicode(declared, actual, title):
    assert (
        read_bytes(slc(level(), encoding=declared, title=title).encode(actual)).pack.title == title
    )


def test_a_declaration_is_no_guess_where_the_text_is_ascii():
    assert not read_bytes(slc(level(), encoding="ISO-8859-1").encode()).encoding.is_guess


def test_a_broken_level_is_skipped_with_its_line_and_a_lost_row_is_warned_of():
    reading = read_text(slc(level(["###", "#?#"]), level([]), level(attributes='Height="4"')))
    assert [each.name for each in reading.pack.levels] == ["Level 3"]
    assert [error.line for error in reading.errors] == [9, 11]
    assert "'?' in column 2 is not a Sokoban symbol" in str(reading.errors[0])
    assert [*map(str, reading.warnings)] == ["line 13: this level has 3 rows, but its Height is 4"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (slc(level(), title="&a;", prolog='<!DOCTYPE S [<!ENTITY a "aa">]>'), "entities"),
        (slc(level(), title="&a;", prolog='<!DOCTYPE S [<!ENTITY a SYSTEM "b">]>'), "entities"),
        (slc(level(), title="&a;", prolog='<!DOCTYPE S SYSTEM "none.dtd">'), "entities"),
        (slc(level(), title="This & that"), "line 3: this is not valid XML; check"),
        (slc(level())[:-30], "ends before all of its XML tags are closed"),
        (slc(level().replace("</L>", "", 1)), "a row must be plain text"),
        (slc(level(["#<b>@</b>$.#"])), "a row must be plain text"),
        (slc("<Level>" * 40), "32 inside one another"),
        (slc(level(extra="####")), "text outside its <L> tags"),
        (slc(level(["#" * 129])), "larger than the limit"),
        (slc(level(["9999999#"])), "larger than the limit"),
        (slc(), "there is no <Level>"),
        ("Not found", "there is no <Level>"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    assert cause in refusal(text)


def test_reading_can_be_cancelled():
    control = Control(on_progress=lambda progress: progress.done and control.cancel())
    with pytest.raises(Cancelled):
        read_text(slc(level() * 5000), control=control)


def test_the_shared_collection(shared):
    expected = json.loads((shared / "collections/expected.json").read_bytes())["sheds.slc"]
    pack = levels.load(shared / "collections/sheds.slc")
    assert (pack.title, pack.author) == (expected["title"], expected["author"])
    assert [each.name for each in pack.levels] == expected["names"]


def test_windows_quotes_are_read_in_a_file_that_declares_latin_1():
    data = slc(level(), encoding="ISO-8859-1", title="“Sheds”").encode("cp1252")
    assert read_bytes(data).pack.title == "“Sheds”"


def test_a_file_with_no_declaration_that_is_cut_short_is_reported_as_that():
    with pytest.raises(LevelError, match="ends before all of its XML tags are closed"):
        read_text("<SokobanLevels>\n<Level>\n<L>#####</L>\n")
