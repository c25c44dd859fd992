n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
((row, col),) = [(r, c) for r in range(n) for c in range(n) if sea[r][c] == 9]
sea[row][col] = 0
size, meals, seconds = 2, 0, 0
while True:
    far, queue, prey = {(row, col): 0}, [(row, col)], []
    for r, c in queue:
        if prey and far[r, c] >= prey[0][0]:
            break
        for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= y < n and 0 <= x < n and (y, x) not in far and sea[y][x] <= size:
                far[y, x] = far[r, c] + 1
                queue.append((y, x))
                if 0 < sea[y][x] < size:
                    prey.append((far[y, x], y, x))
    if not prey:
        break
    swim, row, col = min(prey)
    sea[row][col] = 0
    seconds, meals = seconds + swim, meals + 1
    if meals == size:
        size, meals = size + 1, 0
print(seconds)
