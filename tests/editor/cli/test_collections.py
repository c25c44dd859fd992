"""The commands on Sokoban collections."""

from pathlib import Path

import levels

CELLARS = "; 1\n\n######\n#@ $.#\n######\n\n; 2\n'Nook'\n\n #####\n## $.#\n#@ ###\n####\n"


def test_a_collection_is_solved_from_a_file_or_a_pipe(tiltfin):
    Path("a.sok").write_text(CELLARS)
    answers = "1: solved in 2 moves: RR\n2 Nook: solved in 3 moves: RUR\n"
    assert tiltfin("solve", "a.sok") == tiltfin("solve", "-", stdin=CELLARS) == (0, answers, "")
    assert tiltfin("check", "a.sok").out == "2 of 2 levels passed\n"


def test_convert_goes_both_ways(tiltfin):
    Path("a.xsb").write_text(CELLARS)
    assert (
        tiltfin("convert", "a.xsb", "b.yaml")
        == tiltfin("convert", "b.yaml", "c.sok")
        == (0, "", "")
    )
    assert levels.load("a.xsb") == levels.load("b.yaml") == levels.load("c.sok")


def test_convert_says_what_is_lost_and_refuses_what_does_not_fit(tiltfin):
    text = "# mine\nkind: sokoban\nexpect: 1\ngrid: ['#####', '#@$.#', '#####']\n"
    assert tiltfin("convert", "-", "a.xsb", stdin=text).err == (
        "a.xsb: warning: a Sokoban collection cannot hold: expect (1 level), "
        "comments and other keys\n"
    )
    for source, output in (("R.O", "b.xsb"), (CELLARS, "b.txt"), (CELLARS + "#@ x #\n", "b.yaml")):
        status, _, err = tiltfin("convert", "-", output, stdin=source)
        assert (status, "not written" in err, Path(output).exists()) == (2, True, False)
