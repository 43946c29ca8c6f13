/* A sound solution to Pipe Maze that reads exactly 140 rows of 140 tiles, as many programs do. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* North, east, south and west: the step, and the pipes that join that side. */
static const int DX[] = {0, 1, 0, -1}, DY[] = {-1, 0, 1, 0};
static const char *JOINS[] = {"|LJ", "-LF", "|7F", "-J7"};

int main(void) {
    char grid[140][141];
    if (fread(grid, 1, sizeof grid, stdin) != sizeof grid) return 1;
    int start = (char *)memchr(grid, 'S', sizeof grid) - (char *)grid;
    int x = start % 141, y = start / 141, side = 0, length = 0, area = 0;
    while (!strchr(JOINS[side ^ 2], grid[y + DY[side]][x + DX[side]])) side++;
    for (;;) {
        area += x * DY[side];
        x += DX[side], y += DY[side], length++;
        if (grid[y][x] == 'S') break;
        int back = side ^ 2;
        for (side = 0; side == back || !strchr(JOINS[side], grid[y][x]);) side++;
    }
    printf("%d\n%d\n", length / 2, abs(area) - length / 2 + 1);
    return 0;
}
