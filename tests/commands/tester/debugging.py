"""What programs print besides their answers, as much of it as a case with that answer brings."""

from functools import cache
from random import Random

from commands.tester.made_up import count_to


def rows_of(count, cells):
    """A picture as large as that of a cave with so many grains."""
    side = round(count**0.5)
    random = Random(count)
    return "".join("".join(random.choices(cells, k=2 * side)) + "\n" for _ in range(side))


def places(count, form):
    random = Random(count)
    return "".join(
        form.format(n=n, x=random.randint(470, 530), y=random.randint(0, 180)) for n in range(count)
    )


def words(count):
    """Lines that are hardly ever of one kind."""
    random = Random(count)
    return "".join(f"{''.join(random.sample('bcdfghjklqvwxyz', 6))} {n}\n" for n in range(count))


# By kind, the variants. Each gives whole lines, from the right answer that is being worked out.
DEBUGGING = {
    "counters": [
        count_to,
        lambda right: count_to(right - 1, first=0),
        lambda right: count_to(2 * right, first=right + 1),
        lambda right: count_to(right + 1, "grain "),
        lambda right: count_to(1000),
    ],
    "progress": [
        lambda right: "".join(f"{n}\n" for n in range(1000, right, 1000)),
        lambda right: "".join(f"{n} grains so far\n" for n in range(100, right, 100)),
        lambda right: "".join(f"\r{100 * n // right}% ({n})" for n in range(right)) + "\n",
        lambda right: "." * right + "\n",
    ],
    "places": [
        lambda right: places(right, "{x},{y}\n"),
        lambda right: places(right, "grain {n}: {x},{y}\n"),
        lambda right: places(right, "({x}, {y}), ") + "\n",
        lambda right: places(right, "p1={x} p2={y}\n"),
        lambda right: places(2, "p1=Point(x={x}, y={y})\np2 = {y}\n"),
        lambda right: "p1=119 p2=319\n",
    ],
    "pictures": [
        lambda right: rows_of(right, "..o#"),
        lambda right: rows_of(right, "|-LJ7F."),
        lambda right: rows_of(right, "│─└┘┐┌ I"),
        lambda right: rows_of(right, ["0 ", "1 ", "2 "]),
    ],
    "colours": [
        lambda right: rows_of(right, ["\x1b[33mo\x1b[0m", "\x1b[38;5;240m#\x1b[0m"]),
        lambda right: rows_of(right, ["\x1b[1;32m7\x1b(B\x1b[m", *"|-LJF."]),
        lambda right: count_to(right, "\x1b[2K\x1b[36m"),
    ],
    "empty values": [
        lambda right: "None\n",
        lambda right: "queue: []\nseen: {}\nWhy???\n",
        lambda right: "null\n" * right,
    ],
    "words": [words],
    "the parts' names": [
        lambda right: f"Part 2 steps: {7 * right}\npart1 stats: depth {right // 9}\n",
        lambda right: places(right // 3, "part 2 at {x},{y}\n"),
    ],
}
DEBUGGING = {kind: list(map(cache, variants)) for kind, variants in DEBUGGING.items()}
