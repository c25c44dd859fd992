"""The game itself, in a real browser."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import solvers
from levels import Level, load
from levels.api.bundled import bundled_packs
from solvers import Board, Control
from solvers.kinds.marble.kind import Marble
from tests.support import packs
from tests.support.boards import scattered
from tests.support.browser import in_firefox_too
from tests.support.designs import SPRING, VAULT, example
from tests.support.kinds import Porter, Walker

CORNER = Level("Corner", "marble", Board(packs.CORNER), intro="Go round.", notes="Right first.")
LANE = Level("Lane", "marble", Board(["R..", "##.", "O.."]))
SPILL = Level("Spill", "marble", Board(["B..O", "####", "O.R."]))


def best(level, control=None):
    return solvers.solve(level.kind, level.board, control=control).moves


def test_arrows_play_at_once_and_nothing_else_is_loaded(export, visit):
    address = export(LANE, CORNER, author="A. Designer").as_uri()
    player, asked = visit(address), []
    player.tab.on("request", lambda request: asked.append(request.url))
    player.tab.goto("about:blank")
    player.tab.goto(f"{address}#2")
    player.sees("title", "Trial")
    player.sees("author", "by A. Designer")
    player.sees("intro", "Go round.")
    player.sees("par", "Best: 2 moves")
    expect(player["notes"]).to_be_hidden()
    player.steer("RD")
    player.is_told("You win! Gold medal. It cannot be done faster.")
    player.sees("notes", "Right first.")
    assert asked == [address]


@in_firefox_too
def test_wasd_take_back_and_restart(play):
    player = play(LANE)
    player.press("d", "d", "s")  # the second moves nothing
    player.sees("count", "Move 2")
    player.sees_piece_at(0, (2, 2))
    player.press("z")
    player.sees_piece_at(0, (0, 2))
    player.press("r")
    player.sees("count", "Move 0")
    player.sees_piece_at(0, (0, 0))
    player.press("z", "s", "a")  # a restart can be taken back, too
    player.is_told("You win!")


def test_a_loss_a_late_finish_and_lesser_medals(play):
    limited = Level("Limited", "marble", LANE.board, move_limit=4)
    player = play(SPILL, limited, LANE)
    player.steer("R")
    player.is_told("You lose On the last move a blue marble drops.")
    player.tab.evaluate("location.hash = '#2'")
    player.sees("limit", "Limit: 4 moves")
    player.steer("RLRD")
    player.is_told("Over the limit")
    player.steer("L")
    player.is_told("too late for a win")
    expect(player["next"]).to_be_hidden()
    player.tab.evaluate("location.hash = '#3'")
    player.sees("name", "Lane")
    for moves, medal in (("RLRLRDL", "Bronze"), ("RLRDL", "Silver")):
        player.press("r")
        player.steer(moves)
        player.is_told(f"You win! {medal} medal. It can be done faster.")


@in_firefox_too
def test_slower_than_the_rule_is_only_finished(play):
    player = play(Level("Snack", "shark", Board(["0901"])))
    player.sees("par", "By the rule: 2 seconds")
    player.sees("gauges", "Size 2 · grows in 2 meals")
    player.steer("LRRR")
    player.is_told("Finished That is slower than the rule.")
    player.press("l")
    player.sees("cards", "Finished in 4 seconds")
    player.sees("sum", "0 of 1 level won")


def test_a_big_hunt_is_not_proved_and_its_hints_lead_back_to_the_solution(export, visit):
    level = Level("Shoal", "hunt", scattered(3, 14, 14, "000111223", "9"))
    result = solvers.solve("hunt", level.board, control=Control(max_positions=2000))
    assert result.is_unproved
    player = visit(export(level, control=Control(max_positions=2000)).as_uri())
    player.sees("par", f"Par: {result.length} seconds, not proved")
    player.steer(result.moves[:3])
    player.press("h")
    player.is_told("which is not proved")
    player.steer("UULLDDRRUU")
    player.press("h")
    player.is_told("No hint from here")
    player.button("Go Back").click()
    player.is_told("Hint: ")
    done = int(player["count"].inner_text().split()[0])
    assert done >= 3
    player.steer(result.moves[done:])
    player.is_told("You win! Gold medal. You match the best that the search found.")


def test_a_hint_searches_from_where_the_player_stands(play):
    player = play(CORNER, Level("Pit", "marble", Board(["..<R..", "#####O"])))
    player.steer("D")
    player.press("h")
    player.is_told("Hint: Right")
    player.sees("notes", "Right first.")
    assert player.game.locator(".arrow").count() == 1
    player.tab.evaluate("location.hash = '#2'")
    player.sees("name", "Pit")
    player.steer("L")
    player.press("h")
    player.is_told("No way to win")
    player.press("b")
    player.is_told("Hint: Right")
    player.sees("count", "Move 0")


@in_firefox_too
def test_a_kind_with_no_script_plays_from_its_graph(play, register):
    register(Walker())
    register(Porter())
    walk = Level("Walk", "walker", Board(["@X*", "___"]))
    push = Level("Push", "porter", Board(["Q:I::", ":c::H", "::W:d"]))
    player = play(walk, push)
    player.steer("RUDRL")
    player.sees("count", "Move 3")
    player.press("h")
    player.is_told("Hint: Right")
    player.steer("RRU")
    player.is_told("You win! Silver medal.")
    player.press("Enter")
    player.steer("R")
    player.sees_piece_at(0, (0, 1))
    player.press("z")
    player.steer(best(push))
    player.is_told("You win! Gold medal.")
    player.sees_piece_at(1, (0, 0))


def test_a_graph_carries_gauges_pickups_and_the_reason_for_a_loss(play, register):
    class Unscripted(Marble):
        web_script = None

    register(Unscripted())
    player = play(Level("Gem", "unscripted", Board(["*R.O"])), locale="ko")
    player.steer("R")
    player.is_told("실패 마지막 이동: 보석 1개")
    player.press("z")
    player.steer("L")
    player.sees("gauges", "보석 1 / 1")
    player.steer("R")
    player.is_told("클리어!")


@pytest.mark.parametrize("path", bundled_packs(), ids=lambda path: path.stem)
def test_a_bundled_pack_is_small_and_plays_to_its_ending(export, visit, path):
    levels = load(path).levels
    file = export(*levels)
    assert file.stat().st_size < 300_000
    player = visit(file.as_uri(), reduced_motion="reduce")
    stored = json.loads(player["pack"].text_content())["levels"]
    for level, held in zip(levels, stored, strict=True):
        player.sees("name", level.name)
        player.game.evaluate(
            """(moves) => [...moves].forEach((move) =>
                 document.querySelector(`[data-move=${move}]`).click())""",
            held["solution"],
        )
        player.is_told("You win! Gold medal.")
        player.press("Enter")
    player.sees("sum", "A perfect pack!")


def test_a_pushed_box_moves_with_the_keeper_and_a_cornered_one_is_taken_back(play):
    player = play(Level("Yard", "sokoban", Board(["----", "@$--", "--.-"])))
    player.steer("RRR")  # the third moves nothing
    player.sees("count", "Move 2")
    player.sees_piece_at(0, (1, 2))
    player.sees_piece_at(1, (1, 3))
    player.press("h")
    player.is_told("No way to win")
    player.press("z")
    player.steer("URD")
    player.is_told("You win! Gold medal.")


def test_the_picker_shows_medals_and_works_by_keyboard(play):
    player = play(LANE, CORNER, SPILL)
    player.steer("RDL")
    player.press("l")
    expect(player.button("1. Lane, Won in 3 moves, Gold medal")).to_be_focused()
    player.press("ArrowRight", "Enter")
    player.sees("name", "Corner")
    player.steer("RD")
    player.press("Enter")
    player.steer("L")
    player.press("Enter")
    player.sees("sum", "A perfect pack!")


@in_firefox_too
def test_the_ending_offers_what_is_left_to_win(export, visit):
    player = visit(export(LANE, CORNER).as_uri() + "#2")
    player.steer("RD")
    player.press("Enter")
    player.sees("sum", "1 of 2 levels won")
    player.press("ArrowDown", "Enter")  # an arrow goes to the first level that is left
    player.steer("RLRDL")
    player.sees("next", "See the Summary")
    player.click("next")
    player.sees("sum", "Pack complete!")


@in_firefox_too
def test_korean_follows_the_browser_and_can_be_changed(play):
    level = Level("Level 1", "marble", Board(["R*O"]))
    player = play(level, locale="ko-KR")
    player.sees("name", "레벨 1")
    player.steer("R")
    player.is_told("클리어! 금메달!")
    player.press("?")
    player.sees("rules-text", "보석")
    player.press("Escape")
    player.sees("language", "English")
    player.click("language")
    player.is_told("You win!")
    player.sees("gauges", "Gems 1 / 1")
    player.tab.reload()
    player.sees("name", "Level 1")


def test_names_and_notes_stay_text(export, visit):
    text = "</script><!-- <img src=x> &amp; $script {n} \"'`"
    level = Level(text, "marble", LANE.board, intro=text, notes=f"{text}\ud83d")
    player = visit(export(level, title=f"</title>{text}", author=text).as_uri())
    player.press("h", "l")
    for name in ("name", "intro", "notes", "title", "author", "cards"):
        player.sees(name, text)
    assert player.tab.title() == f"</title>{text}"
    assert player.game.locator("img").count() == 0


def test_a_bundled_level_follows_the_language_and_a_designers_does_not(export, visit):
    bundled = replace(load(bundled_packs()[0]).levels[0], name="돌고 돌아")
    namesake = replace(LANE, name="Round the Houses", intro=bundled.intro)
    player = visit(export(bundled, namesake, title="First steps").as_uri(), locale="ko")
    player.sees("title", "첫걸음")
    expect(player["intro"]).to_contain_text("보드를 기울여")
    player["language"].click()
    player.sees("title", "First steps")
    expect(player["name"]).to_contain_text("Round the Houses")
    player["language"].click()
    player.tab.evaluate("location.hash = '#2'")
    expect(player["name"]).to_contain_text("Round the Houses")
    player.sees("intro", bundled.intro)


def test_a_chaser_turns_its_corner_and_a_door_opens(register, play):
    register(example("dungeon"))
    player = play(Level("Vault", "dungeon", VAULT))
    player.tab.evaluate(
        """() => {
          const ogre = document.querySelector(".piece");
          window.seen = [];
          new MutationObserver(() => {
            const { e, f } = ogre.transform.baseVal.getItem(0).matrix;
            seen.push([e, f]);
          }).observe(ogre, { attributes: true });
        }"""
    )
    player.steer("UU")
    player.sees_piece_at(0, (1, 6))
    assert all(x == 7.5 or y == 1.5 for x, y in player.tab.evaluate("seen"))
    player.steer("LLDDRRRRDRR")
    player.is_told("You win! Gold medal.")


def test_pieces_change_and_appear_and_are_taken_back(register, play):
    register(example("merge"))
    level = Level("Spring", "merge", SPRING)
    player = play(level)

    def sprite(number):
        return player.game.locator(".piece").nth(number).locator("use").first

    two = sprite(1).get_attribute("href")
    player.steer("R")
    player.sees_piece_at(2, (0, 0))
    expect(sprite(1)).not_to_have_attribute("href", two)
    expect(sprite(2)).to_have_attribute("href", two)
    player.press("z")
    expect(sprite(1)).to_have_attribute("href", two)
    expect(sprite(2)).to_be_hidden()
    player.steer(best(level))
    player.is_told("You win!")
