"""Detected and named encodings, in loading and in saving."""

import json
from dataclasses import replace

import pytest

import levels
from levels import LevelError
from levels.api.reading import read_bytes
from levels.api.writing import encode, encode_with_losses

PACK = "levels:\n  - name: {}\n    grid: R.O\n"
ENGLISH = "  - name: Another\n    notes: Roll the red marble into the hole.\n    grid: R.O\n"


def renamed(pack, name):
    return replace(pack, levels=(replace(pack.levels[0], name=name),))


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_is_no_guess_and_keeps_its_mark_and_byte_order(codec, mark):
    data = (mark + PACK.format("부두")).encode(codec)
    for name in (None, codec, codec.removesuffix("-le")):
        reading = read_bytes(data, encoding=name)
        assert not reading.encoding.is_guess
        assert encode(reading.pack) == data
        assert encode(renamed(reading.pack, "Quai")) == (mark + PACK.format("Quai")).encode(codec)


@pytest.mark.parametrize(
    ("codec", "name", "shown"),
    [("cp949", "구슬 탈출", "CP949"), ("cp1252", "Zoë’s café", "Windows-1252")],
)
def test_an_encoding_that_is_not_unicode_is_detected_as_a_guess(codec, name, shown):
    reading = read_bytes(PACK.format(name).encode(codec))
    assert reading.pack.levels[0].name == name
    assert (reading.encoding.name, reading.encoding.is_guess) == (shown, True)


@pytest.mark.parametrize("others", [20, 5000])
@pytest.mark.parametrize(("codec", "name"), [("cp949", "구슬 탈출"), ("cp1252", "Zoë’s café")])
def test_a_guess_from_one_name_among_english_ones_is_reported_and_loses_no_byte(
    codec, name, others
):
    data = PACK.format(name).replace("\n", "\n" + ENGLISH * others, 1).encode(codec)
    reading = read_bytes(data)
    assert reading.encoding.is_guess
    assert encode(reading.pack, verify=False) == data
    assert read_bytes(data, encoding=codec).pack.levels[-1].name == name


@pytest.mark.parametrize("others", [20, 5000])
def test_one_late_name_in_utf_8_is_no_guess(others):
    reading = read_bytes(PACK.format("é").replace("\n", "\n" + ENGLISH * others, 1).encode())
    assert (reading.pack.levels[-1].name, reading.encoding.is_guess) == ("é", False)


@pytest.mark.parametrize(("codec", "name"), [("cp1251", "Сарай"), ("gbk", "仓"), ("cp949", "치타")])
def test_a_named_encoding_is_used_to_load_and_to_save(codec, name, tmp_path):
    path = tmp_path / "pack.yaml"
    path.write_bytes(PACK.format(name).encode(codec))
    pack = levels.load(path, encoding=codec)
    levels.save(renamed(pack, pack.levels[0].name + " 2"), path)
    assert path.read_bytes() == PACK.format(f"{name} 2").encode(codec)


def test_load_logs_a_guess(tmp_path, caplog):
    (path := tmp_path / "pack.yaml").write_bytes(PACK.format("구슬 탈출").encode("cp949"))
    levels.load(path)
    assert caplog.messages == [f"{path} was read as CP949"]


def test_text_that_would_be_detected_wrongly_is_saved_as_utf_8_with_notice():
    pack = renamed(read_bytes(PACK.format("구슬 탈출").encode("cp949")).pack, "치타")
    data, (loss,), _ = encode_with_losses(pack)
    assert data == PACK.format("치타").encode()
    assert "in CP949 its text would be misread" in str(loss)


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [
        ("utf-8", "line 2: the text is not valid UTF-8"),
        ("klingon", "no encoding named 'klingon'"),
        ("base64", "no encoding named"),
        ("", "no encoding named"),
    ],
)
def test_a_wrong_name_is_an_error(encoding, cause):
    with pytest.raises(LevelError, match=cause):
        read_bytes(PACK.format("é").encode("cp1252"), encoding=encoding)


@pytest.mark.parametrize("name", ["asian-encoding", "european-encoding", "western-as-korean"])
def test_the_shared_collections(shared, name):
    path = shared / f"collections/{name}.sok"
    expected = json.loads(path.with_name("expected.json").read_bytes())[path.name]
    named = levels.load(path, expected["encoding"])
    assert [level.name for level in named.levels] == expected["names"]
    detected = read_bytes(path.read_bytes())
    assert detected.encoding.is_guess
    assert detected.pack == named or expected["encoding"] == "cp1251"
