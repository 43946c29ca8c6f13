"""Caves and mazes like real ones, of any size. The defaults are a real input's."""

from itertools import pairwise, product
from random import Random

from reference.maze import JOINS, E, N, S, W

RING = [(-1, -1), N, (1, -1), E, (1, 1), S, (-1, 1), W]
PIPES = {frozenset(sides): pipe for pipe, sides in JOINS.items()}


def cave(seed, depth=170):
    """Chains of cups, combs and stacked ledges. Their number keeps the rock per cell steady."""
    random = Random(seed)
    paths = []
    for chain in range(max(1, round(depth / 170))):
        x = 500 + (random.randint(-depth // 2, depth // 2) if chain else 0)
        y = min(13, depth // 3)
        while y < depth:
            shape = random.choice([cup, comb, ledges])(random, x, y)
            y = max(y for path in shape for _, y in path) + 3
            x = random.choice([min, max])(x for path in shape for x, _ in path)
            for path in shape:
                # Real inputs repeat a path about once for each of its segments.
                line = " -> ".join(f"{x},{min(y, depth)}" for x, y in path)
                paths += [line] * (len(path) - 1)
    random.shuffle(paths)
    return "\n".join(paths) + "\n"


def cup(random, x, y):
    left, right = x - random.randint(3, 8), x + random.randint(3, 8)
    neck = y + random.randint(2, 4)
    base = neck + random.randint(3, 8)
    down = [(x - 2, y), (x - 2, neck), (left, neck), (left, base)]
    return [[*down, (right, base), (right, neck), (x + 2, neck), (x + 2, y)]]


def comb(random, x, y):
    teeth = random.randint(3, 10)
    path = []
    for tooth in range(x - teeth, x + teeth, 2):
        path += [(tooth, y + 10), (tooth, y + random.randint(0, 9)), (tooth, y + 10)]
    return [path]


def ledges(random, x, y):
    width, drop = random.randint(4, 5), random.randint(2, 3)
    return [
        [(left, y + level * drop), (left + width, y + level * drop)]
        for level in range(random.randint(3, 5))
        for left in range(x - 2 - 3 * level, x - 1 + 3 * level, 6)
    ]


def maze(seed, columns=140, rows=140):
    """One winding loop among junk: the outline of a random tree that grows from a solid core."""
    random = Random(seed)
    land = grow(random, (columns - 2) // 2, (rows - 2) // 2)
    silt_up(random, land, columns, rows)
    grid = [random.choices("|-LJ7F.", k=columns) for _ in range(rows)]
    loop = []
    for y in range(rows):
        for x in range(columns):
            nw, ne = (x - 1, y - 1) in land, (x, y - 1) in land
            sw, se = (x - 1, y) in land, (x, y) in land
            shores = {N: nw != ne, E: ne != se, S: sw != se, W: nw != sw}
            if sides := frozenset(side for side, shore in shores.items() if shore):
                grid[y][x] = PIPES[sides]
                loop.append((x, y))
    x, y = random.choice(loop)
    grid[y][x] = "S"
    for dx, dy in (N, E, S, W):  # so that no junk closes a second loop
        if 0 <= x + dx < columns and 0 <= y + dy < rows and (x + dx, y + dy) not in loop:
            grid[y + dy][x + dx] = "."
    return "".join("".join(row) + "\n" for row in grid)


def grow(random, right, bottom):
    """A set of the squares between tiles, with no hole and no two that touch only at a corner."""
    cx, cy, rx, ry = right // 2 * 2, bottom // 2 * 2, right // 14 * 2, bottom // 14 * 2
    land = {(x, y) for x in range(cx - rx, cx + rx + 1) for y in range(cy - ry, cy + ry + 1)}
    tips = sorted((x, y) for x, y in land if x % 2 == y % 2 == 0)
    while tips:
        index = -1 if random.random() < 0.9 else random.randrange(len(tips))
        tips[index], tips[-1] = tips[-1], tips[index]
        x, y = tips[-1]
        for dx, dy in random.sample([N, E, S, W], 4):
            to = x + 2 * dx, y + 2 * dy
            across, down = (to[0] - right) / (right + 0.5), (to[1] - bottom) / (bottom + 0.5)
            if to not in land and across**2 + down**2 <= random.uniform(0.75, 1):
                land |= {(x + dx, y + dy), to}
                tips.append(to)
                break
        else:
            tips.pop()
    return land


def silt_up(random, land, columns, rows):
    """Fill some blind ends of the channels between branches, which encloses scattered tiles."""
    for x, y in product(range(columns), range(rows)):
        if (x, y) not in land and random.random() < 0.3:
            ring = [(x + dx, y + dy) in land for dx, dy in RING]
            shores = sum(a != b for a, b in pairwise(ring + ring[:1]))
            if shores == 2 and sum(ring[1::2]) == 3:
                land.add((x, y))
