"""Chapters and spares on the page."""

from playwright.sync_api import expect

from levels import Level, load
from levels.api.bundled import bundled_packs
from solvers import Board


def test_the_picker_has_chapters_and_numbers_no_spare(play):
    def level(name, row, **fields):
        return Level(name, "marble", Board([row]), **fields)

    player = play(
        level("Spare", "R.", spare=True, chapter="<i>One"),
        level("Level 2", "R.O"),
        level("Old", "RO", spare=True, chapter="Attic"),
        level("Last", "R..O", chapter="Two"),
        level("Level 3", "R...O"),
    )
    player.sees("author", "<i>One")
    player.press("l")
    listed = ["<i>One", "Level 1", "Two", "2 Last", "Level 3"]
    expect(player["cards"].locator("li")).to_have_text(listed)


def test_a_bundled_chapter_is_in_the_players_language(play):
    player = play(load(bundled_packs()[3]).levels[0], locale="ko-KR")
    player.sees("author", "구슬 상자")
