"""Pages and cards from the command line, for a pack with spares."""

import pytest

from editor.cli import main
from tests.support.packs import entry, pack

DRAFT = entry("Secret", ["R.."], spare="true", chapter="One")


@pytest.mark.parametrize("name", ["game.html", "cards.pdf"])
def test_a_spare_draft_raises_no_warning(qapp, kernels, pack_file, capsys, name):
    output = pack_file.with_name(name)
    pack_file.write_text(pack(DRAFT, entry("Good", ["R.O"])))
    assert main(["render", str(pack_file), "-o", str(output)]) == 0
    assert not capsys.readouterr().err
    assert b"Secret" not in output.read_bytes()


def test_a_pack_of_spares_has_nothing_to_export(pack_file, capsys):
    pack_file.write_text(pack(DRAFT))
    assert main(["render", str(pack_file), "-o", str(pack_file.with_name("game.html"))]) == 2
    assert "every level is a spare" in capsys.readouterr().err
