"""Programs with faults that no variant of the rules describes. None should have a mistake named."""

from tests.support.programs import PRINT, UNLIMITED, WITH_MOVES, YES_OR_NO, samples

_KEY = "return red * 100 + blue;"
_POLL = "if (now[2] >= LIMIT) break;"
_WIN = "if (red == hole) return now[2] + 1;"
_MEET = "(now[0] - now[1]) * step > 0"
_MARBLE_JAVA = {
    "key by sum": (_KEY, "return red + blue;"),
    "key unordered": (_KEY, "return Math.min(red, blue) * 100 + Math.max(red, blue);"),
    "key without blue's column": (_KEY, "return red * 100 + blue / m;"),
    "small table": ("new boolean[10000]", "new boolean[8500]"),
    "square table": ("new boolean[10000]", "new boolean[n * n * 100]"),
    "eleventh only upwards": (
        *(_POLL, "if (now[2] > LIMIT) break;"),
        *("if (blue == hole)", "if (blue == hole || now[2] == LIMIT && step != -m)"),
    ),
    "eleventh from the first": (
        *(_POLL, ""),
        *(
            "            }\n        }\n        return -1;",
            "}\nif (now[2] >= LIMIT) break; }\nreturn -1;",
        ),
    ),
    "tenth never leftwards": (
        _WIN,
        "if (red == hole && now[2] == 9 && step == -1) continue;" + _WIN,
    ),
    "meeting wrong rightwards": (_MEET, f"({_MEET}) != (step == 1)"),
    "blue leads leftwards": (_MEET, f"{_MEET} && step != -1"),
    "both drop downwards": ("blue == hole)", "blue == hole && !(red == hole && step == m))"),
    "rolls six at most": (
        "while (grid.charAt(at)",
        "for (int i = 0; i < 6; i++) if (grid.charAt(at)",
    ),
    "never meets twice": ("if (red == blue) {", "if (red == blue) { if (now[2] > 5) continue;"),
    "blue may not stay": ("if (seen[", "if (blue == now[1] && now[2] > 0 || seen["),
    "blue's drop marks red": (
        "if (blue == hole) continue;",
        "if (blue == hole) { if (red == hole) return -1; continue; }",
    ),
    "100 positions at most": (_POLL, _POLL + " if (++n > 110) break;"),
}
_MARBLE_CPP = {
    "ring queue of 16": (
        "queue[head++]",
        "queue[head++ % 16]",
        "queue[tail++] = s;",
        "queue[tail++ % 16] = s;",
    ),
    "sides swapped": ("&n, &m", "&m, &n"),
    "nine rows": ("int y = 0; y < n", "int y = 0; y < n && y < 8"),
    "visited by 8": (
        "seen[s.ry][s.rx][s.by][s.bx]",
        "seen[s.ry & 7][s.rx % 7][s.by & 7][s.bx % 7]",
    ),
    "marks before stepping back": (
        *(
            "if (s.ry == s.by &&",
            "if (visited(s)) continue; visited(s) = true; if (s.ry == s.by &&",
        ),
        *("            if (visited(s)) continue;\n", ""),
    ),
}
_MARBLE_PY = {
    "one tilt is missed": (PRINT, "print(len(moves) if moves and len(moves) > 1 else -1)"),
    "no room to move": ("return None", "return None if len(seen) > 1 else queue[0]"),
    "hole as a wall for blue": (
        'if b == at["O"]:\n                continue',
        'if b == at["O"]:\n                b = b[0] - step[0], b[1] - step[1]',
    ),
    "two faults": ("LIMIT = 10", "LIMIT = 11", 'if b == at["O"]:', 'if b == at["O"] != r:'),
}
_UNLIMITED = {
    "limit of 30": ("LIMIT = 10", "LIMIT = 30"),
    "limit of 100": ("LIMIT = 10", "LIMIT = 100"),
    "300 positions at most": (*UNLIMITED, _POLL, "if (++n > 310) break;"),
}
_LISTS = {
    "last move missing": ("\\n{moves}", "\\n{moves[:-1]}"),
    "nine moves kept": ("\\n{moves}", "\\n{moves[:9]}"),
    "first move wrong": ("\\n{moves}", "\\n{moves[:-1].replace('RU', 'UR', 1) + moves[-1]}"),
}
_RANK = "at[2] * 10000 + at[0] * 100 + at[1]"
_GROW = "if (++meals == size)"
_SHARK_JAVA = {
    "rank by tens": (_RANK, "at[2] * 10000 + at[0] * 10 + at[1]"),
    "rank by hundreds": (_RANK, "at[2] * 100 + at[0] * 20 + at[1]"),
    "rank by sum": (_RANK, "at[2] * 10000 + at[0] + at[1]"),
    "ties as text": (
        "rank(at) < rank(best)",
        'at[2] == best[2] && (at[0] + " " + at[1]).compareTo(best[0] + " " + best[1]) < 0',
    ),
    "swims in a byte": ("at[2] + 1}", "(byte) (at[2] + 1)}"),
    "swims of 40 at most": ("if (fish > 0 &&", "if (at[2] <= 2 * n && fish > 0 &&"),
    "swims of 200 at most": ("if (fish > 0 &&", "if (at[2] < 200 && fish > 0 &&"),
    "time of 1000 at most": (
        "if (best == null) break;",
        "if (best == null || seconds > 1000) break;",
    ),
    "table of sizes": (_GROW, "int[] count = new int[10]; count[size]++; " + _GROW),
    "table of 21 sizes": (_GROW, "int[] count = new int[21]; count[size]++; " + _GROW),
    "sixes always block": ("sea[y][x] > size", "sea[y][x] > size || sea[y][x] == 6"),
    "ends at size seven": ("if (best == null) break;", "if (best == null || size > 7) break;"),
    "last column unseen": ("x >= n ||", "x >= Math.min(n, 19) ||"),
    "grows by the fish": ("++meals == size", "(meals += 1 + best[2] / 15) >= size"),
    "minus one for none": ("println(seconds)", "println(seconds > 0 ? seconds : -1)"),
    "one equal fish at most": (
        "if (sea[y][x] > size)",
        "if (sea[y][x] > size || sea[y][x] == size && fish == size)",
    ),
    "narrow queue": (
        "queue.add(new int[] {y, x,",
        "if (queue.size() < 30) queue.add(new int[] {y, x,",
    ),
}
_SHARK_CPP = {
    "far is 100": ("FAR = 1000", "FAR = 100"),
    "queue of 300": (
        "qy[400], qx[400]",
        "qy[400], qx[400], most = 300",
        "head < tail;",
        "head < tail && head < most;",
    ),
    "half cleared": ("sizeof dist)", "n * n * sizeof(int))"),
    "wraps round": ("x < 0 || y >= n || x >= n", "x < 0 || y >= n || x > n"),
    "meals in a char": (
        "seconds += best;",
        "seconds += best; static unsigned char all; if (!++all) break;",
    ),
}
_SHARK_PY = {
    "equal fish vanish": (
        "far[y, x] = far[r, c] + 1",
        "far[y, x] = far[r, c] + 1\n                sea[y][x] *= sea[y][x] != size or size < 5",
    ),
    "negative indices": ("0 <= y < n and 0 <= x < n", "0 <= y < n and -1 <= x < n"),
    "first three ties": (
        "min(prey)",
        "min(prey[:1] + prey[-1:] if len(prey) > 3 else prey[1:] or prey)",
    ),
    "ties among two cells": (
        "far[r, c] >= prey[0][0]",
        "(len(prey) > 1 or far[r, c] >= prey[0][0])",
    ),
    "two faults": ("min(prey)", "prey[0]", "sea[row][col] = 0\nsize", "size"),
}

UNKNOWN = (
    *samples("13460", "marble.java", _MARBLE_JAVA),
    *samples("13460", "marble.cpp", _MARBLE_CPP),
    *samples("13460", "marble.py", _MARBLE_PY),
    *samples(
        "13459",
        "marble.py",
        {"key by sum": ("return red, blue", "return sum(red), sum(blue)")},
        YES_OR_NO,
    ),
    *samples("15644", "marble.py", _LISTS, WITH_MOVES),
    *samples("15653", "marble.java", _UNLIMITED),
    *samples("16236", "shark.java", _SHARK_JAVA),
    *samples("16236", "shark.cpp", _SHARK_CPP),
    *samples("16236", "shark.py", _SHARK_PY),
)
