import pytest

from solvers import Board, Control, api, kit
from solvers.kit import kind_loader
from solvers.kit.errors import KindError
from solvers.puzzle.trace import trace_moves
from tests.support.designs import design, in_step, line_of

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle r="9"/></svg>'
RETURN = "return Step((to, stars - {to}), moved={player: to}, changed=changed)"
ROW = Board(["P.*"])


def loaded(file):
    return kind_loader.load_in_process(kind_loader.read_source(file))


def test_the_kit_lists_little():
    assert kit.__all__ == ["Cell", "Direction", "Ending", "Game", "Step", "Tile"]


def test_the_file_names_the_kind_and_the_docstring_is_its_goal(tmp_path):
    puzzle = loaded(design(tmp_path, name="별_모으기"))
    assert (puzzle.kind, str(puzzle.title)) == ("별_모으기", "My Game")
    assert str(puzzle.wording.goal) == "Stop on every star, and keep out of the pits."
    assert not puzzle.problems(puzzle.blank_board(5, 6))


def test_a_picture_is_a_file_beside_it_or_a_colour_and_a_letter(tmp_path):
    (tmp_path / "star.svg").write_text(SVG)
    puzzle = loaded(design(tmp_path, 'colour="#f2b632"', 'picture="star.svg"', "#e0483e", "teal"))
    assert b"<circle" in puzzle.tile["*"].svg and b'viewBox="0 0 20 20"' in puzzle.tile["*"].svg
    assert b'fill="#008080"' in puzzle.tile["P"].svg and b">P</text>" in puzzle.tile["P"].svg


@pytest.mark.parametrize(
    ("old", "new", "where", "cause"),
    [
        ("def start(self) -> State:", "def start(self)", "def start", "SyntaxError"),
        ("import Cell,", "import Sell,", "import Sell", "ImportError"),
        ('"Wall", "wall"', '"Wall", "solid"', "WALL = ", "role is one of"),
        ('Tile("#"', 'Tile("##"', "WALL = ", "one visible character"),
        ('Tile("~"', 'Tile("#"', "tiles = ", "two tiles have the symbol #"),
        ("FLOOR, PLAYER, STAR, ICE, PIT)", "PLAYER)", "tiles = ", "needs a floor"),
        ('"Pit",', '"Pit", most=1,', "PIT = ", 'give Pit the role "item"'),
        ('colour="#bfe6f5"', 'color="red"', "ICE = ", "Tile takes no color; it takes: symbol,"),
        ("#bfe6f5", "icy", "ICE = ", "'icy' is no colour"),
        ('colour="#f2b632"', 'picture="no.svg"', "STAR = ", "no.svg is not beside it"),
        ('colour="#f2b632"', 'picture="stars.py"', "STAR = ", "is not an SVG file"),
        ("def ending(", "def end(", "class MyGame", "has no method ending"),
        ("state: State, direction: Direction", "state", "def step", "step(self, state, direction)"),
    ],
)
def test_a_file_that_makes_no_game_is_refused_by_line(tmp_path, old, new, where, cause):
    file = design(tmp_path, old, new)
    with pytest.raises(KindError) as raised:
        loaded(file)
    assert cause in str(raised.value)
    assert str(raised.value).startswith(f"stars.py, line {line_of(file, where)}: ")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (RETURN, "return to, stars", "step returned ((0, 1), frozenset({(0, 2)})), and must"),
        (RETURN, "return Step([to, stars])", "a state cannot hold a list"),
        ("return None if stars else Ending.WON", "return not stars", "ending returned False"),
        ("moved={player: to}", "moved={to: player}", "where there is none"),
        ("moved={player: to}", "moved={player: (9, 9)}", "no cell of the board"),
        ("moved={player: to}", "moved=[player, to]", "are dictionaries"),
        ("moved={player: to}", "moved={player: [to, (9, 9)]}", "no cell of the board"),
        ("{to: FLOOR}", "{to: '.'}", "to '.', which is not in tiles"),
    ],
)
def test_what_a_game_returns_is_looked_over(tmp_path, old, new, cause):
    puzzle = loaded(design(tmp_path, old, new))
    with pytest.raises(KindError) as raised:
        trace_moves(puzzle, ROW, puzzle.solve_board(ROW, Control()).moves)
    assert cause in str(raised.value) and raised.value.line


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("none.py", None, "it cannot be read"),
        ("empty.py", b"", "holds 0"),
        ("binary.py", b"\xff\x00\x01", "Error"),
        ("two words.py", b"", "is named with letters"),
        ("game.txt", b"", "ends in .py"),
        ("Marble.py", b"", "marble is a built-in puzzle type"),
    ],
)
def test_what_is_no_kinds_file_is_refused(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(KindError, match=cause):
        api.load_kind(tmp_path / name, Control())


def test_a_file_may_be_saved_as_notepad_does(tmp_path):
    file = design(tmp_path, "My Game", "별 모으기")
    text = file.read_text(encoding="utf-8").replace("\n", "\r\n")
    file.write_bytes(text.encode("utf-8-sig"))
    assert str(loaded(file).title) == "별 모으기"


def test_a_folder_holds_kinds_one_deep_and_no_hidden_copies(tmp_path):
    for name in ("a.py", "b/b.py", "b/c/deep.py", ".#a.py", "_notes.py", ".git/x.py", "a.py~"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert kind_loader.find_kind_files(tmp_path) == [tmp_path / "a.py", tmp_path / "b/b.py"]
    assert kind_loader.find_kind_files(tmp_path / "absent") == []


def test_a_step_tells_what_moved_left_and_changed(tmp_path):
    rock = 'ROCK = Tile("R", "Rock", "piece")\nState = '
    smash = "if to == (0, 1): return Step((to, stars), {player: to}, [to], {player: WALL})"
    puzzle = loaded(design(tmp_path, "State = ", rock, "PIT)", "PIT, ROCK)", *in_step(smash)))
    frames = trace_moves(puzzle, Board(["PR*"]), "RR").frames
    assert [frame.ground.rows for frame in frames] == [("..*",), ("#.*",), ("#..",)]
    assert [(piece.symbol, piece.cell) for piece in frames[1].pieces] == [("P", (0, 1))]


def test_hopeless_positions_speed_solve_and_stay_in_the_graph(tmp_path):
    board, start = Board(["....P...*"]), "    def start("
    hopeless = "    def hopeless(self, state):\n        return state[0][1] < 4\n\n"
    pruned = loaded(design(tmp_path, start, hopeless + start, name="pruned"))
    plain = loaded(design(tmp_path))
    quick, slow = (each.solve_board(board, Control()) for each in (pruned, plain))
    assert quick.moves == slow.moves and quick.positions < slow.positions
    assert pruned.explore(board, Control()) == plain.explore(board, Control())


def test_a_dark_floor_has_light_seams(tmp_path):
    tiles = loaded(design(tmp_path)).tile
    assert b'stroke="#ffffff"' in tiles["O"].svg and b'stroke="#ffffff"' not in tiles["~"].svg
