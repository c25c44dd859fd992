from collections import deque

LIMIT = 10
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
at = {grid[r][c]: (r, c) for r in range(n) for c in range(m)}
STEPS = {"L": (0, -1), "D": (1, 0), "R": (0, 1), "U": (-1, 0)}


def roll(cell, step):
    (r, c), far = cell, 0
    while grid[r][c] != "O" and grid[r + step[0]][c + step[1]] != "#":
        r, c, far = r + step[0], c + step[1], far + 1
    return (r, c), far


def key(red, blue):
    return red, blue


def search():
    queue, seen = deque([(at["R"], at["B"], "")]), {key(at["R"], at["B"])}
    while queue:
        red, blue, way = queue.popleft()
        if len(way) >= LIMIT:
            break
        for letter, step in STEPS.items():
            (r, r_far), (b, b_far) = roll(red, step), roll(blue, step)
            if b == at["O"]:
                continue
            if r == at["O"]:
                return way + letter
            if r == b and r_far > b_far:
                r = r[0] - step[0], r[1] - step[1]
            elif r == b:
                b = b[0] - step[0], b[1] - step[1]
            if key(r, b) not in seen:
                seen.add(key(r, b))
                queue.append((r, b, way + letter))
    return None


moves = search()
print(len(moves) if moves else -1)
