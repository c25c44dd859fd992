import java.util.*;

public class Main {
    static final int[] DY = {1, 0, -1, 0}, DX = {0, 1, 0, -1};

    static int rank(int[] at) { return at[2] * 10000 + at[0] * 100 + at[1]; }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), size = 2, meals = 0, seconds = 0;
        int[][] sea = new int[n][n];
        int[] shark = null;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++) {
                sea[y][x] = in.nextInt();
                if (sea[y][x] == 9) { shark = new int[] {y, x, 0}; sea[y][x] = 0; }
            }
        while (true) {
            boolean[][] seen = new boolean[n][n];
            Deque<int[]> queue = new ArrayDeque<>();
            queue.add(new int[] {shark[0], shark[1], 0});
            seen[shark[0]][shark[1]] = true;
            int[] best = null;
            while (!queue.isEmpty()) {
                int[] at = queue.poll();
                int fish = sea[at[0]][at[1]];
                if (fish > 0 && fish < size && (best == null || rank(at) < rank(best))) best = at;
                for (int d = 0; d < 4; d++) {
                    int y = at[0] + DY[d], x = at[1] + DX[d];
                    if (y < 0 || x < 0 || y >= n || x >= n || seen[y][x]) continue;
                    if (sea[y][x] > size) continue;
                    seen[y][x] = true;
                    queue.add(new int[] {y, x, at[2] + 1});
                }
            }
            if (best == null) break;
            shark = best;
            seconds += best[2];
            sea[best[0]][best[1]] = 0;
            if (++meals == size) { size++; meals = 0; }
        }
        System.out.println(seconds);
    }
}
