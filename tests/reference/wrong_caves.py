"""Cave programs with a mistake each, grain by grain. Each gives its rock and its sand."""

from reference.cave import SOURCE, segments_of
from reference.text import puzzle_lines


def drawn(segments):
    return {(x, y) for (a, b), (c, d) in segments for x in range(a, c + 1) for y in range(b, d + 1)}


def pour(rock, lowest, part, dxs=(0, -1, 1), floor=2, columns=None):
    """Each grain starts a step above where the last one came to rest."""
    sand, fall = set(), [] if SOURCE in rock else [SOURCE]
    while fall and not (part == 1 and fall[-1][1] > lowest):
        x, y = fall[-1]
        tried = [(x + dx, y + 1) for dx in dxs if columns is None or x + dx in columns]
        free = [cell for cell in tried if cell not in rock and cell not in sand]
        if free and (part == 1 or y + 1 < lowest + floor):
            fall.append(free[0])
        else:
            sand.add(fall.pop())
    return rock, sand


def outcomes(text, part):
    """Each mistake's variants, as a number and the first wrong cell."""
    segments = [segment for line in puzzle_lines(text) for segment in segments_of(line)]
    rock = drawn(map(sorted, segments))
    lowest = max(y for _, y in rock)
    _, sand = pour(rock, lowest, part)
    short = {cell for ends in segments for cell in drawn([sorted(ends)]) - {max(ends)}}
    runs = {
        "segment_end_missing": [pour(short, lowest, part)],
        "backward_segments_skipped": [pour(drawn(segments), lowest, part)],
    }
    found = {"off_by_one": [(len(sand) + 1, None), (len(sand) - 1, None)]}
    if part == 1:
        runs["right_before_left"] = [pour(rock, lowest, 1, dxs=(0, 1, -1))]
    else:
        floors = [floor for floor in range(-28, 33) if floor != 2 and lowest + floor > 0]
        runs["floor_misplaced"] = [pour(rock, lowest, 2, floor=floor) for floor in floors]
        left, right = min(rock)[0], max(rock)[0]
        spans = [range(min(left, 500), max(right, 500) + 1)]
        spans += [range(left - margin, right + margin + 1) for margin in range(lowest + 2)]
        runs["cave_too_narrow"] = [pour(rock, lowest, 2, columns=span) for span in spans]
        _, later = pour(rock | pour(rock, lowest, 1)[1], lowest, 2)
        found["part1_not_added"] = [(len(later), None)]
    for name, variants in runs.items():
        found[name] = [(len(s), first_in_reach((r ^ rock) | (s ^ sand))) for r, s in variants]
    return found


def first_in_reach(cells):
    in_reach = [(x, y) for x, y in cells if abs(x - 500) <= y]
    return min(in_reach, key=lambda cell: cell[::-1], default=None)
