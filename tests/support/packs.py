"""The levels that the window's tests work on."""

CORNER = [
    "#######",
    "#R....#",
    "#.....#",
    "#.....#",
    "#B#..O#",
    "#######",
]
SEA = [
    "0101",
    "0090",
    "2000",
]
# A search that takes the first fish it meets, trying up, left, right, down, eats the left 1 first.
TIE = [
    "00000",
    "00901",
    "01000",
    "00002",
]
# Three marbles, whose paths together are a tangle.
CROWD = [
    "#######",
    "#...#.#",
    "##RB..#",
    "#.R...#",
    "#...O.#",
    "#...#.#",
    "#######",
]
# Left drops the blue, and down leaves the red where it can never be won.
PITFALL = [
    ".....",
    ".#..#",
    "R..R#",
    "OB..#",
]
# Sixteen marbles and a walled-in hole: millions of positions, and no solution.
ENDLESS = [
    "RB..#..RB..#",
    "..#...R..B..",
    "B..R..#...#.",
    ".#..B...R...",
    "...#..#...B#",
    "R....R..#...",
    "..#B....B.#.",
    "#....#R.....",
    "..R....#..##",
    ".#..B#....#O",
]


def entry(name, rows, **fields):
    lines = [f"name: {name}", *(f"{key}: {value}" for key, value in fields.items()), "grid: |"]
    return "  - " + "\n    ".join(lines + [f"  {row}" for row in rows]) + "\n"


def pack(*entries):
    return "format: 1\ntitle: Trial\nlevels:\n" + "".join(entries)


TWO_LEVELS = pack(entry("Corner", CORNER, move_limit=10), entry("Sea", SEA))
