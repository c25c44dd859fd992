"""An edit changes only its own lines, and comments and unknown keys stay with their level."""

import json
from dataclasses import replace

import pytest
import yaml

from levels import Level, LevelError, Pack
from levels.api.reading import read_bytes, read_text
from levels.api.writing import encode, levels_as_text
from solvers import Board
from tests.support.samples import STYLES, USUAL, losses

NEW = Level("New", "shark", Board(["19"]))


def opened(text, codec="utf-8"):
    named = codec if codec == "cp949" else None  # one short name is too little to detect it by
    return read_bytes(text.encode(codec), "pack.yaml", encoding=named).pack


def saved(pack):
    assert losses(pack) == ()
    assert encode(pack, verify=False) == encode(pack)
    return encode(pack).decode()


def edited(pack, index, **changes):
    levels = list(pack.levels)
    levels[index] = replace(levels[index], **changes)
    return replace(pack, levels=levels)


def arranged(pack, *order):
    return replace(pack, levels=[pack.levels[i] if isinstance(i, int) else i for i in order])


def test_a_new_pack_has_the_standard_layout():
    level = Level("no", "marble", Board(["#R", "#O"]), move_limit=3, expect=1, intended="D")
    assert saved(Pack((level, replace(NEW, notes="a\nb")), title="T", author="Me")) == (
        "format: 1\ntitle: T\nauthor: Me\nlevels:\n"
        '  - name: "no"\n    kind: marble\n    move_limit: 3\n    expect: 1\n    intended: D\n'
        "    grid: |\n      #R\n      #O\n"
        "  - name: New\n    kind: shark\n    notes: |-\n      a\n      b\n    grid: |\n      1 9\n"
    )


@pytest.mark.parametrize("style", STYLES)
def test_with_no_edit_the_bytes_are_the_same(style):
    assert saved(opened(STYLES[style])) == STYLES[style]


@pytest.mark.parametrize(
    ("index", "changes", "old", "new"),
    [
        (0, {"name": "Quay"}, "name: Pier ", "name: Quay "),
        (0, {"board": Board(["#R.", "##O"])}, "#.O", "##O"),
        (0, {"move_limit": None}, "    move_limit: 5\n", ""),
        (0, {"expect": 2}, "move_limit: 5\n", "move_limit: 5\n    expect: 2\n"),
        (1, {"board": Board(["0", "9"])}, "0 1\n      9 0", "0\n      9"),
        (1, {"notes": "a: b"}, "암초\n", '암초\n    notes: "a: b"\n'),
        (2, {"name": "Last"}, "- grid", "- name: Last\n    grid"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_edit_changes_only_its_own_lines(index, changes, old, new, newline):
    pack = edited(opened(USUAL.replace("\n", newline)), index, **changes)
    assert saved(pack) == USUAL.replace(old, new).replace("\n", newline)


def test_title_and_author_are_patched():
    pack = replace(opened(USUAL), title="Port", author="Me")
    assert saved(pack) == USUAL.replace(
        "Harbour   # working title", "Port   # working title\nauthor: Me"
    )


def test_comments_and_unknown_keys_move_with_their_level():
    head, rest = USUAL.split("levels:\n")
    pier, reef, last, tail = rest.split("\n\n")
    pack = opened(USUAL)
    assert saved(arranged(pack, 1, 0, 2)) == f"{head}levels:\n{reef}\n\n{pier}\n\n{last}\n\n{tail}"
    assert saved(arranged(pack, 1, pack.levels[1].duplicate(), 2)) == (
        f"{head}levels:\n{reef}\n\n{reef}\n\n{last}\n\n{tail}"
    )


def test_a_nameless_level_keeps_its_shown_name():
    assert "- name: Level 3\n    grid: |\n      R..O\n" in saved(arranged(opened(USUAL), 2))


def test_a_pack_can_be_emptied_and_filled_again():
    emptied = saved(arranged(opened(USUAL)))
    assert emptied.endswith("levels: []\n\n# closing words\nafter: all\n")
    assert saved(arranged(opened(emptied), NEW)) == emptied.replace(
        " []\n", "\n  - name: New\n    kind: shark\n    grid: |\n      1 9\n"
    )


def test_a_guest_takes_the_indentation_and_line_ends_of_its_new_pack():
    guest = opened(STYLES["windows"]).levels[1]
    assert saved(arranged(opened("levels:\n- grid: RO\n"), 0, guest)) == (
        "levels:\n- grid: RO\n# about Reef\n- name: 암초\n  grid: |  # no kind\n    0 1\n    9 0\n"
    )


@pytest.mark.parametrize("host", STYLES)
def test_levels_of_every_style_fit_into_a_pack_of_any_other(host):
    guests = [level for text in STYLES.values() for level in opened(text).levels]
    pack = opened(STYLES[host])
    pack = replace(pack, levels=(*guests, *pack.levels))
    data = encode(pack, verify=False)
    assert read_bytes(data).pack == pack
    assert data.count(b"# about Pier") >= 4
    assert len(losses(pack)) == (host in ("brackets", "json"))


def test_comments_inside_a_replaced_grid_survive():
    text = saved(edited(opened(STYLES["flush"]), 0, board=Board(["RO"])))
    assert text.startswith("levels:\n- grid: |   # upper\n    RO\n  # lower\n  name: a\n")


def test_a_banner_is_set_off_from_a_grid_that_grows_to_its_width():
    text = saved(edited(opened("- grid: |\n    RO\n####\n- grid: OR\n"), 0, board=Board(["R..O"])))
    assert text == "- grid: |\n    R..O\n\n####\n- grid: OR\n"


def test_a_single_level_becomes_a_pack_only_when_it_must():
    pack = opened(STYLES["one level"])
    assert saved(edited(pack, 0, name="b")) == STYLES["one level"].replace("name: a", "name: b")
    assert saved(arranged(pack, 0, NEW)).startswith(
        "---\nformat: 1\ntitle: T\nlevels:\n  # mine\n"
        "  - name: a\n    x: 1\n    grid: |\n      R.\n"
    )


def test_json_stays_json_through_edits_of_fields():
    pack = edited(opened(STYLES["json"]), 0, name="a", move_limit=None, board=Board(["RO"]))
    assert json.loads(saved(replace(pack, author="Me"))) == {
        "author": "Me",
        "title": "T",
        "levels": [{"name": "a", "grid": ["RO"]}, {"name": "b", "grid": ["09"], "x": True}],
    }


def test_a_style_that_cannot_be_kept_is_announced_and_its_keys_survive():
    pack = arranged(opened(STYLES["json"]), 1)
    assert "rewritten" in str(losses(pack)[0])
    assert yaml.safe_load(encode(pack))["levels"][0]["x"] is True


def test_editing_an_anchor_does_not_change_the_levels_that_named_it():
    pack = edited(opened(STYLES["aliases"]), 0, name="z", board=Board(["RO"]))
    assert "aliases" in str(losses(pack)[0])
    assert read_bytes(encode(pack, verify=False)).pack == pack
    assert yaml.safe_load(encode(pack))["levels"][1]["x"] == ["a"]


@pytest.mark.parametrize("codec", ["cp949", "utf-16", "utf-16-be", "utf-8-sig"])
def test_the_encoding_is_kept(codec):
    pack = edited(opened(USUAL, codec), 0, name="부두")
    assert encode(pack) == USUAL.replace("name: Pier", "name: 부두").encode(codec)
    assert losses(pack) == ()


def test_text_that_the_encoding_cannot_hold_is_announced_and_saved_as_utf_8():
    pack = edited(opened(USUAL, "cp949"), 0, name="Fin 🦈")
    assert "UTF-8" in str(losses(pack)[0])
    assert encode(pack).decode() == USUAL.replace("name: Pier", "name: Fin 🦈")


def test_the_clipboard_holds_comments_and_unknown_keys():
    levels = opened(STYLES["windows"]).levels[::-1]
    text = levels_as_text(levels)
    assert read_text(text).pack.levels == levels
    assert "# about Pier\n- name: Pier   # short\n" in text
    assert "  tags: [wet, 2]\n  # below Pier\n" in text
    assert read_text(levels_as_text([])).pack.levels == ()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"kind": "chess"}, "unknown kind"),
        ({"board": Board(["R?"])}, "not a Marble Escape symbol"),
        ({"move_limit": 0}, "1 or more"),
        ({"expect": "soon"}, "'expect'"),
        ({"intended": "up"}, "'intended'"),
        ({"name": "\ud83d"}, "half of a character"),
    ],
)
@pytest.mark.parametrize("verify", [True, False])
def test_what_loading_would_refuse_is_not_written(changes, cause, verify):
    with pytest.raises(LevelError, match=f"level 1 cannot be saved: .*{cause}"):
        encode(edited(opened(USUAL), 0, **changes), verify=verify)


def test_a_text_that_would_read_back_differently_is_not_written():
    with pytest.raises(LevelError, match="cannot be saved"):
        encode(Pack((Level("a", "marble", Board(["RO"]), move_limit=2.5),)))


@pytest.mark.parametrize(
    "text",
    [
        "levels: []# close\n",
        "levels:\n  - grid: RO\n  # a line separator\u2028  - grid: OR\n",
        "grid: |\n\x85 R.\n  .O\n",
        "levels:\n  - grid: &g RO\n  - grid: *g\x85    x: [*g]\n",
    ],
)
def test_odd_files_that_fuzzing_found_survive_a_change_of_order(text):
    pack = opened(text)
    pack = replace(pack, levels=(NEW, *pack.levels[::-1]), author="Me")
    assert read_bytes(encode(pack, verify=False)).pack == pack


@pytest.mark.parametrize("place", [0, 1, 3])
def test_a_copy_of_a_level_does_not_repeat_its_anchors(place):
    pack = opened(STYLES["aliases"])
    order = [0, 1, 2]
    order.insert(place, pack.levels[0].duplicate())
    text = saved(pack := arranged(pack, *order))
    assert [text.count(anchor) for anchor in ("&one", "&n", "&g")] == [1, 1, 1]
    assert (opened(text), len(yaml.safe_load(text)["levels"])) == (pack, 4)


def test_a_guest_brings_no_anchor_that_its_new_pack_may_have():
    guest = opened("- name: &n b & c\n  grid: &g OR\n").levels[0]
    text = saved(arranged(opened("- grid: &g RO\n- {name: c, grid: *g}\n"), 0, guest, 1))
    assert text == "- grid: &g RO\n- name: b & c\n  grid: OR\n- {name: c, grid: *g}\n"


def test_an_escaped_emoji_survives_an_edit():
    text = json.dumps({"name": "🦈", "grid": ["RO"]})
    assert json.loads(saved(edited(opened(text), 0, expect=1)))["name"] == "🦈"
