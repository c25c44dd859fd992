"""Input that arrives after a change, but before the buttons and panels have followed it."""

from editor.model import edits
from editor.panels.insight_card import InsightCard
from editor.panels.play_panel import PlayPanel
from tests.support.driver import push

PACK = """\
format: 1
levels:
  - name: Two ways
    kind: marble
    grid: |
      #####
      #R..#
      #.#.#
      #..O#
      #####
      #B###
      #####
  - name: No shark
    kind: shark
    grid: |
      01
      10
"""


def test_a_button_that_no_longer_applies_does_nothing(open_pack):
    editor = open_pack(PACK)
    editor.keys("P", "Right")
    editor.document.go_to(1)
    push(editor.find(PlayPanel), "Replay My Run")
    editor.rest()
    assert editor.workspace.modes.playing
    assert not editor.window.menus["review_run"].isVisible()


def test_a_run_of_the_last_board_is_not_played_on_a_draft(open_pack):
    editor = open_pack(PACK)
    editor.menu("positions")
    editor.document.go_to(1)
    push(editor.find(InsightCard), "Next solution")
    editor.workspace.overlay.peek("R")
    editor.rest()
    assert editor.workspace.display.scene.layout is None
    assert "On the board" not in editor.verdict


def test_levels_are_deleted_while_the_bar_shows_that_others_are_being_solved(editor):
    document = editor.document
    solved = [level.id for level in document.levels]
    edits.add_levels(document, "Add", [document.level.duplicate() for _ in range(300)], 2)
    document.select(document.levels[-1].id, solved)
    edits.delete_selected(document)
    editor.rest()
    assert len(editor.names) == 299
