"""Ways in which a sound program prints its answers, from a case's `a` and `b` and its index `n`.

In each, the last place where `b` stands is part 2's answer.
"""

from commands.tester.made_up import count_to

TIMES = [
    *["0:00:00.{}086", "00:00:01,{}", "00:00:01:{}", "0:01.{}", "3.1e-{}", "{}m2.5s", "0.{}1"],
    *["0,{}1 ms", "{} MS"],
    *["{},086 µs", "{} nanos", "PT0.{}S", "Duration(nanos: {})", "0 min {} sec"],
]


def runner_with_tests(a, b, n):
    """As aocrunner prints, with a line of debugging from part 2's code."""
    tests = "Part 1, test 1 - passed\nPart 1, test 2 - passed\nPart 2, test 1 - passed\n"
    answers = f"\nPart 1 (in 0.{n}7ms):\n{a}\nfloor {n}\n\nPart 2 (in 1{n}.4ms):\n{b}\n"
    return f"{tests}{answers}\nTotal time: 1{n}.5ms"


# These are read with no option.
READ = {
    "bare": lambda a, b, n: f"{a}\n{b}",
    "on one line": lambda a, b, n: f"{a} {b}",
    "comma": lambda a, b, n: f"{a},{b}",
    "tuple": lambda a, b, n: f"({a}, {b})",
    "labelled": lambda a, b, n: f"Part 1: {a}\nPart 2: {b}",
    "labelled in words": lambda a, b, n: f"PartOne = {a}\nPART TWO = {b}",
    "labelled on one line": lambda a, b, n: f"p1={a} p2={b}",
    "only part 1 labelled": lambda a, b, n: f"Part 1: {a}, enclosed: {b}",
    "numbered": lambda a, b, n: f"1: {a}\n2: {b}",
    "sentences": lambda a, b, n: f"It took {a} steps.\nThere are {b} tiles inside.",
    "sentences with names": lambda a, b, n: f"(Part 1) We walked {a}.\n(Part 2) We found {b}.",
    "names with other words": lambda a, b, n: f"Part 1 steps: {a}\nrow {n}\nPart 2 tiles: {b}",
    "names in passing": lambda a, b, n: f"Steps for part 1: {a}\nTiles for part 2: {b}",
    "called the answer": lambda a, b, n: f"The answer is {a}\nfloor {n}\nAnswer: {b}",
    "what a function returned": lambda a, b, n: f"Part 1: {a}\nNone\nPart 2: {b}\nNone",
    "thousands": lambda a, b, n: f"Part 1: {a:,}\nPart 2: {b:,}",
    "bare thousands": lambda a, b, n: f"{a:,}\n{b:,}",
    "labels on lines of their own": lambda a, b, n: f"Part 1:\n{a}\nPart 2:\n{b}",
    "wrapped": lambda a, b, n: f"Part 1: Some({a})\nPart 2: Ok({b})",
    "floats": lambda a, b, n: f"Part 1: {a}.0\nPart 2: {b}.000000",
    "a runner with tests": runner_with_tests,
    "a runner with a table": lambda a, b, n: (
        f"| Day 10 | Part 1 | {a} | 0.{n} ms |\n| Day 10 | Part 2 | {b} | {n} ms |"
    ),
    "a runner with times below": lambda a, b, n: (
        f"Day 14 - Part 1 : {a}\n\trunner: {n}µs\n\nDay 14 - Part 2 : {b}\n\trunner: 1.{n}ms"
    ),
    "examples first": lambda a, b, n: f"Part 1: 8\nPart 2: 10\nPart 1: {a}\nPart 2: {b}",
    "bare examples between": lambda a, b, n: f"8\n{a}\n10\n{b}",
    **{
        f"examples, then {words}": lambda a, b, n, words=words: (
            f"Part 1: 8 (example)\nPart 1 {words}: {a}\nPart 2: 10 (example)\nPart 2 {words}: {b}"
        )
        for words in ["(input)", "puzzle", "(puzzle input)", "real", "[actual]"]
    },
    "only examples labelled": lambda a, b, n: f"Example part 1: 8\nTest part 2: 10\n{a}\n{b}",
    "examples on one line": lambda a, b, n: f"Test input: part 1 = 8, part 2 = 10\n{a}\n{b}",
    "tests counted": lambda a, b, n: f"{a}\n{b}\nPart 2: 4 tests passed",
    "expected numbers": lambda a, b, n: f"{a} (expected 6875)\n{b} (expected 471)",
    "a size in brackets": lambda a, b, n: f"Part 1 ({n} rows): {a}\nPart 2 [run 1]: {b}",
    "both names first": lambda a, b, n: f"Part 1 & 2\n(part 1, part 2) = ({a}, {b})",
    "both names on the line": lambda a, b, n: f"Part 1 & 2: {a} {b}",
    "names last": lambda a, b, n: f"{a} (part 1), {b} (part 2)",
    "names last, then more": lambda a, b, n: f"{a} (part 1), {b} (part 2) in 3 ms.",
    "names as footers": lambda a, b, n: f"{a}\nFinished part 1\n{b}\nPart 2 done",
    "headings": lambda a, b, n: f"--- Day 10 ---\nPart One\n{a}\nPart Two\n{b}",
    "dated headings": lambda a, b, n: f"Part 1 - 2023 Day 10\n{a}\nPart 2 - Day 10\n{b}",
    "debugging under headings": lambda a, b, n: f"Part 1\n{2 * a}\nfar {a}\nPart 2\nrow {n}\n{b}",
    "headings and labels": lambda a, b, n: f"Part 1\nrow {n}\nPart 1: {a}\nPart 2\nPart 2: {b}",
    "sums": lambda a, b, n: f"Part 1: {a - 1} + 1 = {a}\nPart 2: {a} + 0 = {b}",
    "working shown": lambda a, b, n: f"Part 1: {2 * a} / 2 = {a}\nPart 2: out {n + 900}, in {b}",
    **{
        f"a time called {words}": lambda a, b, n, words=words: (
            f"Steps: {a}\n{words} part 1: {n}\nTiles: {b}\n{words} part 2: 12"
        )
        for words in ["Runtime", "Time taken", "Duration", "Execution time (ms)"]
    },
    "times with no unit": lambda a, b, n: (
        f"{a}\n{b}\nTime for part 1: {318 + n}\nPart 1 took {n}\nPart 2 (ms): {n}\nPart 2: 0.00"
    ),
    "times": lambda a, b, n: (
        f"Part 1: {n}ms\nPart 2: 0.0{n}1\nTime part 1: {n}\n{a} {b} 0:00:{n:02}"
    ),
    "a table of times": lambda a, b, n: f"{a}\n{b}\nTimings:\nPart 1: 3\nPart 2: {n}",
    **{
        f"a time as {form}": lambda a, b, n, form=form: (
            f"Grains: {a}\nPart 1: {form.format(318 + n)}\n"
            f"Grains: {b}\nPart 2: {form.format(500 + n)}"
        )
        for form in TIMES
    },
    "a date last": lambda a, b, n: f"{a}\n{b}\nThat was day 10.",
    "a step for part 1": lambda a, b, n: f"Length for part 1: {2 * a}\nsteps {a}\ntiles {b}",
    "points called p1 and p2": lambda a, b, n: f"p1 = ({n}, 4) p2 = ({n}, 6)\n{a}\n{b}",
    "a compiler's log": lambda a, b, n: f"Compiling part2 v1 (2023)\nRunning `part2`\n{a}\n{b}",
    "after dots": lambda a, b, n: f"{'.' * n}{a} S is a pipe\n..{b}.",
    "pictures": lambda a, b, n: f"{a}\n" + "..F-7.L7|..\n" * n + f"{b}\n" + "F - 7 . .7\n" * n,
    "amid bare numbers": lambda a, b, n: "5\n" * (30 + n) + f"{a}\n" + "9\n" * (30 + n) + f"{b}",
    "no space": lambda a, b, n: f"Steps{a}\nTiles{b}",
    "counter": lambda a, b, n: count_to(a + 9, "step ") + f"{a}\n" + count_to(40, "row ") + f"{b}",
    "bare counter": lambda a, b, n: count_to(a - 1) + f"{a}\n{b}",
    "changing words": lambda a, b, n: f"going {chr(97 + n) * 3} {a}, then {b}",
    "debugging first": lambda a, b, n: f"S at {n}, {n + 3}, from None\n" * n + f"far {a}\nin {b}",
}

# These do not say which number is the answer.
UNCLEAR = {
    "part 2 first": lambda a, b, n: f"{b} {a}",
    "the input's size": lambda a, b, n: f"Part 1 input: {n} lines\n{a}\n{b}",
    "a grid's size": lambda a, b, n: f"Part 1: {n}x{n} grid\nAnswer: {a}\nAnswer: {b}",
    "debugging last under a heading": lambda a, b, n: f"Part 1\nfar {a}\nPart 2\n{b}\nrow {n}",
    "debugging between and after": lambda a, b, n: f"far {a}\nloop {2 * a}\nin {b}\n{n}",
    "one label twice": lambda a, b, n: f"Part 1: {a}\nPart 1: {b}",
    "one label twice, in other words": lambda a, b, n: f"Part 1: far {a}\nPart 1: inside {b}",
    "every shape tried": lambda a, b, n: (
        "".join(f"answer {a if n % 6 == k else 0}\n" for k in range(6)) + f"{b}"
    ),
    "labelled examples, bare answers": lambda a, b, n: f"Part 1: 8\nPart 2: 10\n{a}\n{b}",
    "bare examples last": lambda a, b, n: f"{a}\n{b}\n8\n10",
    "a count in the label's sentence": lambda a, b, n: (
        f"Part 1: {2 * a} tiles in the loop, farthest is {a}\nPart 2: {b}"
    ),
    "labelled progress": lambda a, b, n: f"Part 1: {a}\nPart 2: {n}\nPart 2: {b}\nrow {n}",
    "thousands before debugging": lambda a, b, n: f"far {a:,}\nin {b:,}\nrow {n}",
    "a count of something else after the label": lambda a, b, n: (
        f"far {a}\nPart 1: {318 + n} cycles\nin {b}\nPart 2: {500 + n} cycles"
    ),
    "part 2 as a difference, then a total": lambda a, b, n: (
        f"Part 1: {a}\nPart 2: {b - a} more grains\nTotal: {b}"
    ),
    "a list after bare answers": lambda a, b, n: f"{a}\n{b}\n{[a, n, b, 7] * (3 + n % 3)}",
    "among other numbers": lambda a, b, n: f"{n}\n" * (n % 3) + f"{a}\n{n + 1}\n{b}\n{n}",
    "names as bare footers": lambda a, b, n: f"{a}\nPart 1\n{b}\nPart 2",
    "both sides": lambda a, b, n: f"{a}\nleft {b if n % 2 else 999} right {999 if n % 2 else b}",
    "variables called p1 and p2": lambda a, b, n: f"p1={119 + n} p2={319 + n}\n{a}\n{b}",
}
