#include <cstdio>
const int LIMIT = 10, DY[] = {0, 0, 1, -1}, DX[] = {1, -1, 0, 0};
struct State { int ry, rx, by, bx, depth; } queue[5000];
char grid[11][11];
bool seen[10][10][10][10];
int n, m;

int roll(int &y, int &x, int d) {
    int far = 0;
    while (grid[y][x] != 'O' && grid[y + DY[d]][x + DX[d]] != '#') y += DY[d], x += DX[d], far++;
    return far;
}

bool &visited(State s) { return seen[s.ry][s.rx][s.by][s.bx]; }

int search(State start) {
    int head = 0, tail = 0;
    queue[tail++] = start;
    visited(start) = true;
    while (head < tail) {
        State now = queue[head++];
        if (now.depth >= LIMIT) break;
        for (int d = 0; d < 4; d++) {
            State s = now;
            s.depth++;
            int red = roll(s.ry, s.rx, d), blue = roll(s.by, s.bx, d);
            if (grid[s.by][s.bx] == 'O') continue;
            if (grid[s.ry][s.rx] == 'O') return s.depth;
            if (s.ry == s.by && s.rx == s.bx) {
                if (red > blue) s.ry -= DY[d], s.rx -= DX[d];
                else s.by -= DY[d], s.bx -= DX[d];
            }
            if (visited(s)) continue;
            visited(s) = true;
            queue[tail++] = s;
        }
    }
    return -1;
}

int main() {
    State start = {};
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) {
        scanf("%s", grid[y]);
        for (int x = 0; x < m; x++) {
            if (grid[y][x] == 'R') start.ry = y, start.rx = x;
            if (grid[y][x] == 'B') start.by = y, start.bx = x;
        }
    }
    printf("%d\n", search(start));
}
