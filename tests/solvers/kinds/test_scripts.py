"""A kind's JavaScript plays the same game as its Python, move for move."""

import json
import random

import pytest
from PySide6.QtQml import QJSEngine

from solvers.base.moves import Direction
from solvers.kinds import BUILT_IN
from solvers.puzzle.rules import Ending
from tests.support.boards import scattered

GROUNDS = {
    "marble": ["....#", "........#O", "." * 14 + "##O~~^v<>*", "....~~^v<>"],
    "shark": ["0011123", "000000123456", "1112", "1123456"],
}
GROUNDS["hunt"] = GROUNDS["shark"]
PIECES = {"marble": ["RO", "RBO", "RRBBO", "RRRXXBO**"], "shark": ["9"], "hunt": ["9"]}

PLAY = """(function (kind, cells, width, moves) {
  const rules = kind(cells, width, (template, values) => [template, values || {}]);
  const seen = (state) => ({ ending: rules.ending(state), looks: rules.looks(state) });
  let state = rules.start;
  const log = [seen(state)], keys = [rules.key(state)];
  for (const move of moves) {
    if (rules.ending(state)) break;
    const step = rules.step(state, move);
    if (step) state = step.state;
    const why = rules.ending(state) === "lost" ? rules.whyLost(state) : "";
    log.push(step && [step.movements.sort((a, b) => a[0] - b[0]), step.cleared, seen(state), why]);
    keys.push(rules.key(state));
  }
  return JSON.stringify([log, keys.map((key) => keys.indexOf(key))]);
})"""


def play(puzzle, board, moves):
    """What PLAY gives, from the Python rules."""

    def number(cell):
        return cell[0] * board.width + cell[1]

    def words(message):
        return [message.template, dict(message.arguments)] if message else ""

    def seen(state):
        ending = puzzle.ending(board, state)
        passability = {
            symbol: its.name.lower() for symbol, its in puzzle.passability(state).items()
        }
        looks = {
            "status": words(puzzle.wording.status(state)),
            "badge": puzzle.wording.badge(state),
        }
        return {
            "ending": ending and ending.name.lower(),
            "looks": looks | {"passability": passability},
        }

    states = [puzzle.start(board)]
    log = [seen(states[0])]
    for move in moves:
        if puzzle.ending(board, before := states[-1]):
            break
        step = puzzle.step(board, before, Direction(move))
        states.append(state := step.state if step else before)
        lost = puzzle.ending(board, state) is Ending.LOST
        why = words(puzzle.wording.event(board, before, state)) if lost else ""
        movements = step and sorted(
            [number(t.start), number(t.end), t.leaves] for t in step.movements
        )
        log.append(step and [movements, [number(cell) for cell in step.cleared], seen(state), why])
    return [log, [states.index(state) for state in states]]


@pytest.mark.parametrize(
    "puzzle", [each for each in BUILT_IN if each.web_script], ids=lambda puzzle: puzzle.kind
)
def test_the_script_agrees_with_the_rules_on_random_play(qapp, puzzle):
    engine, rng, endings, moves_made = QJSEngine(), random.Random(1), set(), 0
    rules, player = (
        engine.importModule(str(puzzle.web_script)).property("rules"),
        engine.evaluate(PLAY),
    )
    boards = list(puzzle.examples)
    for seed in range(600):
        height, width, pieces = (
            rng.randint(1, 9),
            rng.randint(1, 9),
            rng.choice(PIECES[puzzle.kind]),
        )
        if height * width >= len(pieces):
            boards.append(scattered(seed, height, width, rng.choice(GROUNDS[puzzle.kind]), pieces))
    for board in boards:
        moves = "".join(rng.choices("UDLR", k=80))
        got = player.call([rules, "".join(board.rows), board.width, moves])
        assert not got.isError(), got.toString()
        expected = play(puzzle, board, moves)
        assert json.loads(got.toString()) == expected, f"{board}\n{moves}"
        made = list(filter(None, expected[0][1:]))
        moves_made += len(made)
        endings.update(seen["ending"] for _, _, seen, _ in made)
    assert moves_made > 3000
    assert "won" in endings
