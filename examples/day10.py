"""A solution to Pipe Maze with a common fault, to try `puzzle-service test` on."""

import sys

NORTH, EAST, SOUTH, WEST = -1j, 1, 1j, -1
JOINS = {
    "|": {NORTH, SOUTH},
    "-": {EAST, WEST},
    "L": {NORTH, EAST},
    "J": {NORTH, WEST},
    "7": {SOUTH, WEST},
    "F": {SOUTH, EAST},
    ".": set(),
}

rows = sys.stdin.read().split()
tiles = {x + y * 1j: tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
start = next(place for place, tile in tiles.items() if tile == "S")
step = next(step for step in (NORTH, EAST, SOUTH) if -step in JOINS[tiles.get(start + step, ".")])
loop, place = {start}, start + step
while place != start:
    loop.add(place)
    (step,) = JOINS[tiles[place]] - {-step}
    place += step
print("Part 1:", len(loop) // 2)

enclosed = 0
for y, row in enumerate(rows):
    inside = False
    for x, tile in enumerate(row):
        if x + y * 1j not in loop:
            enclosed += inside
        elif tile in "|LJS":
            inside = not inside
print("Part 2:", enclosed)
