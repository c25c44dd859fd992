"""A game's `action`, `act` and `problem`, and the members that only look like the kit's."""

import pytest

import solvers
from solvers import Board, Control, api
from solvers.base.messages import InputError, Message
from solvers.base.moves import DIRECTIONS, ActionMove
from solvers.generation.request import GeneratorRequest
from solvers.kit.errors import DraftError, KindError
from solvers.teaching.parser import parse_move_text
from tests.support.designs import AMBUSH, AMBUSH_MOVES, EXAMPLES, line_of, with_members

LINE = Board(["P.*"])
WAIT = 'action = "Wait"'


@pytest.fixture
def wolf(register):
    register(api.load_kind(EXAMPLES / "wolf.py", Control()))


def generated(**options):
    request = GeneratorRequest(6, 6, (2, 9), count=4, seed=1, options=options)
    boards = [each.board for each in api.generate("stars", request, Control()).candidates]
    assert len(boards) == 4
    return boards


def test_a_solution_waits_for_the_chaser(wolf):
    assert solvers.solve("wolf", AMBUSH).moves == AMBUSH_MOVES
    assert not api.trace("wolf", AMBUSH, AMBUSH_MOVES.replace("A", "")).wins()


def test_the_fifth_move_loses_a_tie(host):
    host(*with_members(WAIT, "def act(self, state): return self.step(state, Direction.RIGHT)"))
    assert solvers.solve("stars", LINE).moves == "RR"
    assert api.trace("stars", LINE, "AA").wins()


@pytest.mark.parametrize(
    ("name", "text", "moves"),
    [
        ("Wait", "up, WAIT • a", "UAAA"),
        ("Add", "add", "ADD"),
        ("Up", "up", "U"),
        ("줍기", "줍기 상", "AU"),
    ],
)
def test_the_fifth_move_can_be_written_by_name(name, text, moves):
    alphabet = DIRECTIONS | {"A": ActionMove(Message.verbatim(name))}
    assert "".join(move for move, _ in parse_move_text(text, alphabet)) == moves


@pytest.mark.parametrize(
    ("members", "line", "cause"),
    [
        ([WAIT], "action", "needs def act(self, state)"),
        ([WAIT, "def act(self): pass"], "def act", "write it as def act(self, state)"),
        ([WAIT, "def act(self, state): return state"], "def act", "act returned"),
        ([WAIT, "def act(self, s): return Step(s, {(0, 1): (0, 0)})"], "def act", "act moves a"),
        (["problem = 13460"], "problem", "def problem(self), or rename it"),
        (["def problem(self, cell): pass"], "def problem", "def problem(self), or rename it"),
        (["def problem(self): return True"], "def problem", "problem returned True"),
    ],
)
def test_a_member_of_another_shape_is_named_with_its_line(host, tmp_path, members, line, cause):
    with pytest.raises(KindError) as raised:
        host(*with_members(*members))
        api.trace("stars", LINE, "A")
    assert cause in str(raised.value)
    assert raised.value.line == line_of(raised.value.path, line)


def test_helpers_that_are_called_action_or_act_are_left_alone(host):
    host(*with_members("def action(self): pass", "def act(self, a, b): pass"))
    assert solvers.solve("stars", LINE).moves == "RR"
    assert api.trace("stars", LINE, "A").unplayed == "A"


def test_a_refused_level_is_a_draft_that_never_starts(wolf):
    board = Board(["LoFW"])
    result = solvers.solve("wolf", board)
    assert result.status == "invalid"
    assert [str(each.message) for each in result.problems] == [
        "A burrow needs exactly one partner."
    ]
    assert solvers.what_if("wolf", Board(["L.FW"]), "o")[0, 1].status == "invalid"
    with pytest.raises(DraftError, match="partner"):
        api.trace("wolf", board, "R")


def test_the_generator_uses_the_edge_of_the_board(host):
    host()
    boards = generated()
    assert all((board.height, board.width) == (6, 6) for board in boards)
    assert any(board[cell] in "P*" for board in boards for cell in board.border())


def test_the_generator_makes_the_pairs_and_floors_that_a_game_asks_for(host):
    rule = "return 'Odd.' if len(self.find(STAR)) % 2 else None if self.find(PIT) else 'No pit.'"
    host(*with_members(f"def problem(self): {rule}"))
    assert all(len(board.find("*")) == 2 and board.find("O") for board in generated())
    with pytest.raises(InputError, match="Odd"):
        generated(**{"star-count": 3})


def test_the_generator_keeps_several_pairs_of_portals(host):
    rule = "return None if {len(self.find(each)) for each in self.tiles[-3:]} == {2} else 'Odd.'"
    start = "    def start(self"
    members = f"    tiles += tuple(map(Tile, 'XYZ', 'XYZ'))\n    def problem(self): {rule}\n"
    host(start, members + start)
    assert all(len(board.find(symbol)) == 2 for board in generated() for symbol in "XYZ")


def test_the_generator_makes_an_unbroken_snake(host):
    host(
        *with_members(
            "def problem(self):",
            "    snake = [*self.find(PLAYER)]",
            "    for cell in snake:",
            "        near = (way.next_to(cell) for way in Direction)",
            "        snake += [c for c in near if self.at(c) is STAR and c not in snake]",
            "    return None if len(snake) == 8 else 'The snake is broken.'",
        )
    )
    assert all(solvers.solve("stars", board).length for board in generated(**{"star-count": 7}))


@pytest.mark.parametrize(
    ("members", "warning"),
    [
        (["moves = 'UDLRA'"], "nothing uses moves. A game can give: tiles, title,"),
        (["def hopless(self, state): pass"], "nothing uses hopless. Did you mean hopeless?"),
        (["def act(self, state): pass"], "act makes a fifth move only if it is named"),
        (["N = 3", "moves = N", "def status(self, state): return str(self.moves)"], ""),
    ],
)
def test_the_check_warns_of_members_that_nothing_uses(host, members, warning):
    file = host(*with_members(*members))
    report = api.check_kind("stars", [], Control())
    found = [(each.line, str(each.cause)[: len(warning)]) for each in report.warnings]
    assert found == ([(line_of(file, members[0]), warning)] if warning else [])
    assert not report.violations


def test_the_check_shows_the_board_on_which_problem_fails(host):
    file = host(*with_members("def problem(self): self.find(PIT)[0]"))
    ((error, board, _),) = api.check_kind("stars", [], Control()).violations
    assert error.line == line_of(file, "def problem") and not board.find("O")


def test_a_script_is_used_as_soon_as_it_is_saved(host):
    script = host().with_suffix(".js")
    assert not isinstance(api.web_level("stars", LINE, None, Control()).rules, str)
    for text in ("export const rules = first;", "export function rules() {}"):
        script.write_text(text, encoding="utf-8")
        assert api.web_level("stars", LINE, None, Control()).rules == text
