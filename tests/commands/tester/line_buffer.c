/* A solution to Regolith Reservoir that is sound if no line is longer than its buffer. */
#include <stdio.h>

static char rock[200][1000];

/* The grains that rest, from this cell down. */
static int pour(int x, int y, int floor, int *before_the_first_loss) {
    static int grains;
    if (y == floor && !*before_the_first_loss) *before_the_first_loss = grains;
    if (y == floor || rock[y][x]) return grains;
    pour(x, y + 1, floor, before_the_first_loss);
    pour(x - 1, y + 1, floor, before_the_first_loss);
    pour(x + 1, y + 1, floor, before_the_first_loss);
    rock[y][x] = 1;
    return ++grains;
}

int main(void) {
    char line[LINE];
    int lowest = 0, part1 = 0;
    while (fgets(line, sizeof line, stdin)) {
        int x, y, to_x, to_y, used;
        if (sscanf(line, "%d,%d%n", &x, &y, &used) != 2) continue;
        for (char *at = line + used; sscanf(at, " -> %d,%d%n", &to_x, &to_y, &used) == 2; at += used) {
            for (rock[y][x] = 1; x != to_x || y != to_y; rock[y][x] = 1) {
                x += (to_x > x) - (to_x < x);
                y += (to_y > y) - (to_y < y);
                if (y > lowest) lowest = y;
            }
        }
    }
    int part2 = pour(500, 0, lowest + 2, &part1);
    printf("%d\n%d\n", part1, part2);
    return 0;
}
