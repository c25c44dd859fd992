"""Gestures with the moves that they stand for, in the window and on a web page alike."""

SHED = [
    "#######",
    "#@-$-.#",
    "#-----#",
    "#--$#-#",
    "#.--#-#",
    "#######",
]
CORRIDOR = ["#@$--.#"]
SEA = [
    "9100",
    "0003",
    "3130",
    "1033",
]
# Every tilt moves the marble one cell, as if it walked.
STAIRS = [
    "#####",
    "#R.##",
    "##..#",
    "###O#",
    "#####",
]
TRAY = [
    "#######",
    "#....R#",
    "#.....#",
    "#.....#",
    "#O....#",
    "#######",
]

# A kind, a board, the cells where the pointer goes down and comes up, and the moves.
CASES = {
    "a walk": ("sokoban", SHED, (4, 1), (4, 1), "DDD"),
    "a wall": ("sokoban", SHED, (3, 4), (3, 4), ""),
    "a box that is not straight ahead": ("sokoban", SHED, (3, 3), (3, 3), ""),
    "a push that cannot be avoided": ("sokoban", CORRIDOR, (0, 3), (0, 3), "RR"),
    "a box along a corridor": ("sokoban", CORRIDOR, (0, 2), (0, 5), "RRR"),
    "a box that would have to be pulled": ("sokoban", SHED, (1, 3), (2, 3), ""),
    "a box that is pushed": ("sokoban", SHED, (1, 3), (1, 5), "RRR"),
    "a dragged keeper": ("sokoban", SHED, (1, 1), (3, 1), "DD"),
    "a swipe over the floor": ("sokoban", SHED, (2, 2), (2, 5), "R"),
    "around a fish": ("shark", SEA, (0, 2), (0, 2), "DRRU"),
    "to a fish": ("shark", SEA, (0, 1), (0, 1), "R"),
    "through a fish that is in the way": ("shark", SEA, (3, 1), (3, 1), "DRDD"),
    "no detour to grow": ("shark", SEA, (2, 3), (2, 3), ""),
    "one tilt only": ("marble", STAIRS, (2, 3), (2, 3), "R"),
    "one tilt only, on sand": ("marble", ["R~~~O"], (0, 4), (0, 4), "R"),
    "a side of the marble": ("marble", TRAY, (1, 3), (1, 3), "L"),
    "a side of the board": ("marble", TRAY, (2, 0), (2, 0), "L"),
    "a tilt that moves nothing": ("marble", TRAY, (4, 6), (4, 6), ""),
    "a swipe from the marble": ("marble", TRAY, (1, 5), (3, 5), "D"),
}
