# Save this file, and Tiltfin solves your levels again by the new rules.
from solvers.kit import Cell, Direction, Ending, Game, Step, Tile

# A tile has a symbol, a name and a role: floor, wall, item, piece or player.
# For a drawing of your own, put an SVG beside this file and add picture="name.svg".
WALL = Tile("#", "Wall", "wall")
FLOOR = Tile(".", "Floor")
PLAYER = Tile("P", "Player", "player", colour="#e0483e", letter="P")
STAR = Tile("*", "Star", "item", colour="#f2b632", letter="★", least=1)
ICE = Tile("~", "Ice", colour="#bfe6f5", rule="The player slides on over it.")
PIT = Tile("O", "Pit", colour="#39324a", letter="!", rule="Stepping in loses the game.")

# A state is all that can change: here the player's cell, and the stars that are left.
# A cell is (row, column). Use tuples and frozensets, never lists or sets.
State = tuple[Cell, frozenset[Cell]]


class MyGame(Game):
    """Stop on every star, and keep out of the pits."""

    title = "My Game"
    tiles = (WALL, FLOOR, PLAYER, STAR, ICE, PIT)

    # The state before the first move. find gives the cells where a tile was painted.
    def start(self) -> State:
        return self.find(PLAYER)[0], frozenset(self.find(STAR))

    # One move. Return None if it cannot be made.
    def step(self, state: State, direction: Direction) -> Step | None:
        player, stars = state
        to = direction.next_to(player)
        if to not in self.open_cells:
            return None
        while self.at(to) is ICE and direction.next_to(to) in self.open_cells:
            to = direction.next_to(to)
        # A Step has the new state, and what to show: pieces that moved, cells that changed.
        changed = {to: FLOOR} if to in stars else {}
        return Step((to, stars - {to}), moved={player: to}, changed=changed)

    # Won, lost, or None while the game goes on.
    def ending(self, state: State) -> Ending | None:
        player, stars = state
        if self.at(player) is PIT:
            return Ending.LOST
        return None if stars else Ending.WON
