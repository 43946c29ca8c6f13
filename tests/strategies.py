"""Hypothesis strategies for puzzle texts: valid, nearly valid and far from it."""

from hypothesis import strategies as st

from reference import generators

seeds = st.integers(0, 2**32)


@st.composite
def paths(draw, spread, depth):
    xs, ys = st.integers(500 - spread, 500 + spread), st.integers(0, depth)
    points = [(draw(xs), draw(ys))]
    for _ in range(draw(st.integers(1, 4))):
        x, y = points[-1]
        points.append((draw(xs), y) if draw(st.booleans()) else (x, draw(ys)))
    return " -> ".join(f"{x},{y}" for x, y in points)


def random_caves(spread, depth):
    return st.lists(paths(spread, depth), min_size=1, max_size=8).map("\n".join)


small_caves = random_caves(8, 12)
# Deep enough that a row takes several machine words.
caves = small_caves | random_caves(75, 70) | st.builds(generators.cave, seeds, st.integers(5, 50))
mazes = st.builds(generators.maze, seeds, st.integers(2, 20), st.integers(2, 20))


@st.composite
def scrambled_mazes(draw):
    """Pipes changed at random near S, which makes decoys, second loops and broken ones."""
    text = draw(mazes)
    tiles, stride, start = list(text), text.index("\n") + 1, text.index("S")
    near = st.integers(-2, 2)
    for dx, dy, tile in draw(st.lists(st.tuples(near, near, st.sampled_from("|-LJ7F.")))):
        at = start + dy * stride + dx
        if 0 <= at < len(tiles) and tiles[at] not in "S\n":
            tiles[at] = tile
    return "".join(tiles)


PIECES = [
    *"0123456789,->→|LJFS.sIOx─╝╭┃┼+_#`\x00\ufeff٣ſ \t\xa0\x0c\u2028\r\n",
    "\r\n",
    "\n```",
    "Title\n",
]


@st.composite
def mistyped(draw, texts):
    text = draw(texts)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = (
            text[:at] + draw(st.sampled_from(["", *PIECES])) + text[at + draw(st.integers(0, 2)) :]
        )
    return text


junk = st.text() | st.lists(st.sampled_from(PIECES)).map("".join)
