"""Programs with the mistakes that Tiltfin can name."""

from tests.support.programs import PRINT, UNLIMITED, WITH_MOVES, YES_OR_NO, samples

_ELEVEN = "LIMIT = 10", "LIMIT = 11"
_RED_ALONE = "return red, blue", "return red"
_BOTH_DROP = 'if b == at["O"]:', 'if b == at["O"] != r:'
_MARBLE_PY = {
    "eleven tilts: limit_11": _ELEVEN,
    "no limit: no_limit": UNLIMITED,
    "red alone: visited_by_red_alone": _RED_ALONE,
    "silent: silent_without_win": (PRINT, "if moves: print(len(moves))"),
    "both drop: both_drop_wins": _BOTH_DROP,
    "break for blue: blue_ends_search": ("continue", "break"),
}
_MARBLE_CPP = {
    "nine tilts: limit_9": ("LIMIT = 10", "LIMIT = 9"),
    "red alone: visited_by_red_alone": ("[s.by][s.bx]; }", "[0][0]; }"),
    "red must move: red_must_move": ("if (visited(s))", "if (!red || visited(s))"),
    "leader steps back: wrong_marble_steps_back": ("red > blue", "red < blue"),
}
_MARBLE_JAVA = {
    "key by height: cells_share_a_number": (
        "return red * 100 + blue;",
        "return (red / m * n + red % m) * 100 + blue / m * n + blue % m;",
    ),
    "eleven tilts: limit_11": _ELEVEN,
    "overlap: marbles_overlap": ("if (red == blue)", "if (false)"),
    "both drop: both_drop_wins": ("blue == hole)", "blue == hole && red != hole)"),
    "over the hole: drops_only_at_rest": ("grid.charAt(at) != 'O' && ", ""),
}
_LEFT = "any(0 < fish < size for line in sea for fish in line)"
_SHARK_PY = {
    "first found: ties_by_search_order": ("min(prey)", "prey[0]"),
    "nine stays: nine_left_on_map": ("sea[row][col] = 0\nsize", "size"),
    "hangs: hangs_at_blocked_prey": (
        "if not prey:",
        f"if not prey and {_LEFT}: continue\n    if not prey:",
    ),
    "equal blocks: equal_fish_block": ("<= size", "< size"),
}
_SHARK_CPP = {
    "Manhattan time: manhattan_distance": (
        *("int best = FAR;", "int best = FAR, y0 = row, x0 = col;"),
        *("seconds += best;", "seconds += __builtin_abs(row - y0) + __builtin_abs(col - x0);"),
    ),
    "stops: stops_at_blocked_prey": (
        "int best = FAR;",
        "int best = FAR; for (int i = 0; i < n * n; i++) { int f = sea[i / n][i % n];"
        'if (f && f < big && dist[i / n][i % n] < 0) return printf("%d", seconds), 0; }',
    ),
    "last tie: ties_reversed": ("dist[y][x] < best", "dist[y][x] <= best"),
    "size six at most: stops_growing": ("== big)", "== big && big < 6)"),
}
_SHARK_JAVA = {
    "left first: left_before_top": ("at[0] * 100 + at[1]", "at[1] * 100 + at[0]"),
    "nine stays: nine_left_on_map": ("0}; sea[y][x] = 0;", "0};"),
    "through all: through_larger_fish": ("if (sea[y][x] > size) continue;", ""),
    "sixes are no prey: stops_growing": ("fish < size &&", "fish < size && fish < 6 &&"),
    "meals kept: grows_too_soon": ("size++; meals = 0;", "size++;"),
}
_LISTS = {
    "backwards: moves_backwards": ("moves = search()", 'moves = (search() or "")[::-1]'),
    "letters: moves_misnamed": ('"L": (0, -1), "D": (1, 0)', '"D": (0, -1), "L": (1, 0)'),
}

KNOWN = (
    *samples("13460", "marble.py", _MARBLE_PY),
    *samples("13460", "marble.cpp", _MARBLE_CPP),
    *samples("13460", "marble.java", _MARBLE_JAVA),
    *samples("13459", "marble.py", {"red alone: visited_by_red_alone": _RED_ALONE}, YES_OR_NO),
    *samples("15644", "marble.py", _LISTS, WITH_MOVES),
    *samples("15653", "marble.java", {"limit kept: needless_limit": ()}),
    *samples("16236", "shark.py", _SHARK_PY),
    *samples("16236", "shark.cpp", _SHARK_CPP),
    *samples("16236", "shark.java", _SHARK_JAVA),
)


def known(problem, file, name):
    return next(
        each for each in KNOWN if (each.problem, each.file, each.name) == (problem, file, name)
    )
