#include <cstdio>
#include <cstring>
const int DY[] = {-1, 0, 0, 1}, DX[] = {0, -1, 1, 0}, FAR = 1000;
int n, sea[20][20], row, col, big = 2, meals, seconds;
int dist[20][20];
int qy[400], qx[400];

void spread() {
    memset(dist, -1, sizeof dist);
    int head = 0, tail = 1;
    qy[0] = row, qx[0] = col, dist[row][col] = 0;
    for (; head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int y = qy[head] + DY[d], x = qx[head] + DX[d];
            if (y < 0 || x < 0 || y >= n || x >= n) continue;
            if (dist[y][x] != -1 || sea[y][x] > big) continue;
            dist[y][x] = dist[qy[head]][qx[head]] + 1;
            qy[tail] = y, qx[tail++] = x;
        }
}

int main() {
    scanf("%d", &n);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            scanf("%d", &sea[y][x]);
            if (sea[y][x] == 9) row = y, col = x, sea[y][x] = 0;
        }
    while (true) {
        spread();
        int best = FAR;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++)
                if (sea[y][x] && sea[y][x] < big && dist[y][x] > 0 && dist[y][x] < best)
                    best = dist[y][x], row = y, col = x;
        if (best == FAR) break;
        seconds += best;
        sea[row][col] = 0;
        if (++meals == big) big++, meals = 0;
    }
    printf("%d\n", seconds);
}
