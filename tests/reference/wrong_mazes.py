"""Maze programs with a mistake each. Most give the tiles that they count."""

from itertools import product

from reference.maze import JOINS, E, N, S, W, enclosed, read

# The two sets of pipes that a right program may count as crossings, from each side.
CROSSINGS = {
    "left": ("|LJ", "|F7"),
    "right": ("|LJ", "|F7"),
    "top": ("-J7", "-LF"),
    "bottom": ("-J7", "-LF"),
}
DIAGONAL_CROSSINGS = {"top left": ["|-FJ"], "bottom right": ["|-FJ"]}
EIGHT_WAYS = list(product((-1, 0, 1), repeat=2))


def flood(seeds, open_tiles, ways=(N, E, S, W)):
    wet, front = set(), set(seeds) & open_tiles
    while front:
        wet |= front
        front = {(x + dx, y + dy) for x, y in front for dx, dy in ways} & open_tiles
        front -= wet
    return wet


def scan(tiles, off_loop, crossings, side, junk_too=False):
    """Count crossings along each row, column or diagonal, from one side or corner of the maze."""
    counted, inside = set(), {}
    for x, y in sorted(tiles, reverse=side in ("right", "bottom", "bottom right")):
        line = {"left": y, "right": y, "top": x, "bottom": x}.get(side, x - y)
        if inside.get(line) and (x, y) in off_loop:
            counted.add((x, y))
        if tiles[x, y] in crossings and (junk_too or (x, y) not in off_loop):
            inside[line] = not inside.get(line)
    return counted


def shoelace(loop):
    """Positive if the loop runs clockwise as drawn."""
    return sum(a * d - b * c for (a, b), (c, d) in zip(loop, loop[1:] + loop[:1], strict=True)) // 2


def inner_marks(loop, entering):
    turn = 1 if shoelace(loop) > 0 else -1
    for (a, b), (c, d) in zip(loop, loop[1:] + loop[:1], strict=True):
        x, y = (c, d) if entering else (a, b)
        yield x - turn * (d - b), y + turn * (c - a)


def outcomes(text, part):
    """Each mistake's variants, as a number and the first wrong tile."""
    tiles, loop = read(text)
    inside, off_loop = enclosed(tiles, loop), set(tiles) - set(loop)
    right = len(loop) // 2 if part == 1 else len(inside)
    found = {"off_by_one": [(right + 1, None), (right - 1, None)]}
    if part == 1:
        across = [abs(x - loop[0][0]) + abs(y - loop[0][1]) for x, y in loop]
        found["straight_line_distance"] = [(across[len(loop) // 2], None), (max(across), None)]
        return found | {"whole_loop": [(len(loop), None)]}
    sides = {(x - loop[0][0], y - loop[0][1]) for x, y in (loop[1], loop[-1])}
    replaced = tiles | {loop[0]: next(pipe for pipe in JOINS if JOINS[pipe] == sides)}
    last_x, last_y = max(tiles)
    border = {(x, y) for x, y in tiles if x in (0, last_x) or y in (0, last_y)}
    corners = [[(x, y)] for x in (0, last_x) for y in (0, last_y)]
    runs = {
        "junk_not_counted": [{place for place in inside if tiles[place] in ".IO"}],
        "no_squeezing": [
            off_loop - flood(start, off_loop, ways)
            for start in [border, *corners]
            for ways in ((N, E, S, W), EIGHT_WAYS)
        ],
        "start_not_replaced": [
            scan(tiles, off_loop, pipes + start, side)
            for side, choices in (CROSSINGS | DIAGONAL_CROSSINGS).items()
            for pipes in choices
            for start in ("S", "")
        ],
        "bends_ignored": [
            scan(grid, off_loop, CROSSINGS[side][0][0], side)
            for side in CROSSINGS
            for grid in (replaced, tiles)
        ],
        "junk_as_wall": [
            scan(replaced, off_loop, pipes, side, junk_too=True)
            for side in CROSSINGS
            for pipes in CROSSINGS[side]
        ],
        "every_tile_crosses": [scan(tiles, off_loop, "|-LJ7FS", side) for side in CROSSINGS],
        "corners_missed": [
            flood(inner_marks(way, entering), off_loop)
            for way in (loop, loop[::-1])
            for entering in (True, False)
        ],
        "outside_counted": [off_loop - inside],
    }
    for name, variants in runs.items():
        found[name] = [
            (len(counted), min(counted ^ inside, key=lambda place: place[::-1], default=None))
            for counted in variants
        ]
    negative = min(shoelace(loop), shoelace(loop[::-1]))
    found["area_sign_kept"] = [(negative - len(loop) // 2 + 1, None), (negative, None)]
    return found | {"area_not_tiles": [(abs(shoelace(loop)), None)]}
