import java.util.*;

public class Main {
    static final int LIMIT = 10;
    static int n, m;
    static String grid = "";

    static int roll(int at, int step) {
        while (grid.charAt(at) != 'O' && grid.charAt(at + step) != '#') at += step;
        return at;
    }

    static int key(int red, int blue) { return red * 100 + blue; }

    static int search() {
        int hole = grid.indexOf('O');
        boolean[] seen = new boolean[10000];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {grid.indexOf('R'), grid.indexOf('B'), 0});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (now[2] >= LIMIT) break;
            for (int step : new int[] {-m, 1, m, -1}) {
                int red = roll(now[0], step), blue = roll(now[1], step);
                if (blue == hole) continue;
                if (red == hole) return now[2] + 1;
                if (red == blue) {
                    if ((now[0] - now[1]) * step > 0) blue -= step;
                    else red -= step;
                }
                if (seen[key(red, blue)]) continue;
                seen[key(red, blue)] = true;
                queue.add(new int[] {red, blue, now[2] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        for (int y = 0; y < n; y++) grid = grid.concat(in.next());
        System.out.println(search());
    }
}
