"""Find a program's answers among all that it prints.

No single output says which of its numbers is an answer, but many outputs together do. Each number
has *places*, such as "the last one labelled `steps`" or "the first of all". A place that holds the
right number for several cases is where the program prints that part.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, groupby, takewhile

# A label and an index among the numbers with that label. The empty label stands for any.
Place = tuple[str, int]
Numbers = dict[Place, float]
# For each run, the numbers printed and the right answers.
Outputs = list[tuple[Numbers, tuple[int, int]]]

COUNTER_END = "counted to "
MIN_RIGHT = 4  # no place is right on so many cases by chance
NOISE = re.compile(
    r"""^[^\s0-689]{10,}$                                  # a row of a picture:  ..F-7.L7|.
      | (?<![\d.])\d++:\d\d:\d\d                           # a time of day:       0:00:01
      | (?<![\d.])\d++(\.\d++)?+(e-\d+)?[ ]?               # a duration or share: 1.5 ms, 40%
        ([nµμum]?s|(nano|micro|milli|[num])?sec(ond)?s?|%)(?!\w)""",
    re.VERBOSE | re.MULTILINE,
)
PART = re.compile(r"(?<![a-z])part[ _]*(?:(1|one|a|i)|2|two|b|ii)\b")  # part one, part_2
NUMBER = re.compile(
    r"""(?<!\w)(?<!\d\.)                   # not in a word or a fraction: p1, 0.5
        ((?:(?<!-)-)?\d{1,20}(?:\.\d++)?)  # -7, 6599.0; but no minus in --7
        (?!\d)""",
    re.VERBOSE,
)
THOUSANDS = re.compile(r"(?<![\w.])([1-9]\d{0,2})([,._'\s])(\d{3})(?!\d)")  # 6,599 or 6 599
TIMING = re.compile(r"time|elapsed|took|duration|\b[nµum]s\b|sec|milli|memory")
ANSWER_WORDS = re.compile(r"part|p\d|answer|result|solution|f[au]rthest|enclos|inside|sand|rest")


def numbers_in(text: str, answers: tuple[int, int]) -> Numbers:
    """The right `answers` only decide whether 12,345 is one number or two."""

    def joined(match: re.Match[str]) -> str:
        whole = match[1] + match[3]
        apart = int(match[1]) in answers or int(match[3]) in answers or match[2] != ","
        return match[0] if apart and int(whole) not in answers else whole

    text = PART.sub(lambda match: "part1" if match[1] else "part2", NOISE.sub("", text).lower())
    labelled = list(labelled_numbers(THOUSANDS.sub(joined, text)))
    by_label: dict[str, list[float]] = defaultdict(list)
    for label, value in without_counters(labelled):
        by_label[""] += [] if label.startswith(COUNTER_END) else [value]
        by_label[label] = by_label.pop(label, [])  # keeps the labels in the order of their last use
        by_label[label].append(value)
    return {
        (label, index): values[index]
        for label, values in by_label.items()
        for index in range(max(-len(values), -20), min(len(values), 20))
    }


def labelled_numbers(text: str) -> Iterator[tuple[str, float]]:
    """A label is the words round a number, with * for it and # for its neighbours on the line."""
    for line in text.splitlines():
        pieces = NUMBER.split(line)
        words = [" ".join(re.findall(r"[a-z]\w+", piece)) for piece in pieces[::2]]
        for at, number in enumerate(map(float, pieces[1::2])):
            before, after = "#" if at else "", "#" if at + 2 < len(words) else ""
            if number % 0.5 == 0:  # any other fraction is a time
                label = f"{before}{words[at]}*{words[at + 1]}{after}"
                yield label, number if number % 1 else int(number)


def without_counters(numbers: list[tuple[str, float]]) -> list[tuple[str, float]]:
    """A progress counter passes the right number by chance. Only its end may be an answer."""
    positions = defaultdict(list)
    for position, (label, _) in enumerate(numbers):
        positions[label].append(position)
    counted, ends = set(), set()
    for same_label in positions.values():
        for _, run in groupby(enumerate(same_label), lambda pair: numbers[pair[1]][1] - pair[0]):
            if len(rising := [position for _, position in run]) > 4:
                counted.update(rising)
                ends.add(rising[-1])
    kept = []
    for at, (label, number) in enumerate(numbers):
        is_last = at + 1 == len(numbers) or at + 1 in counted
        if at not in counted or (at in ends and (is_last or label == "*")):
            kept.append((label, number))
        elif at in ends:  # it may only lead up to the next number, so its place is a one-off
            kept.append((f"{COUNTER_END}{number}", number))
    return kept


def places_of(
    part: int,
    outputs: Outputs,
    surely_printed: bool,
    proven: list[Place],
    known_mistakes: Callable[[int, Place], object],
) -> list[Place]:
    """Where the program prints this part, the likeliest place first. Empty if we cannot tell.

    `proven` places held its answer to a real input, which is too large to turn up by chance.
    """
    other, changing = 3 - part, changing_places(outputs)
    right, taken = right_places(part, outputs), right_places(other, outputs)
    spare = [at for at in changing if at not in taken and f"part{other}" not in at[0].split("*")[0]]
    # A number that is called the answer outranks a right one among debugging output.
    title = re.compile(rf"\b(part{part}|answer)( answer| solution| result| is)*\*(part.*)?$")
    named = [at for at in spare if title.search(at[0])]
    if likely := [at for at in right if at in named or not named]:
        return likely

    # The program is nearly always wrong about this part, or does not print it.
    wrong = [at for at in (named or spare)[-6:] if not known_mistakes(other, at)]
    known = [at for at in wrong if known_mistakes(part, at)]
    if not (named or known) and all(both[part - 1] in out.values() for out, both in outputs):
        return []  # the answer is always there, but never in the same place
    if taken and not (named or surely_printed):
        # It may solve one part, so blame only a number that looks like the other part's answer.
        labels = {label for label, _ in taken}
        later = list(takewhile(lambda at: at not in taken, changing[::-1])) if part == 2 else []
        alike = [at for at in wrong if at[0] in labels or ANSWER_WORDS.search(at[0])]
        return [at for at in wrong if at in proven or (at in alike and at in known + later)][-1:]
    # If neither part is ever right, the last number is taken for part 2.
    last_is_part2 = part == 1 and not (taken or surely_printed or "part1" in str(wrong))
    return known[-1:] or (wrong[-2:-1] if last_is_part2 else wrong[-1:])


def right_places(part: int, outputs: Outputs) -> list[Place]:
    """Those that are often right. Where none is, those whose label always has a right number."""
    found = [[at for at in out if out[at] == both[part - 1]] for out, both in outputs]
    often = [at for at, count in Counter(chain(*found)).most_common() if count >= MIN_RIGHT]
    always = set.intersection(*({label for label, _ in places if label} for places in found))
    others = chain(*(places for places in found if set(places).isdisjoint(often)))
    return often + [at for at in others if at[0] in always]


def changing_places(outputs: Outputs) -> list[Place]:
    """The labelled places whose numbers change with the input, but for times, in printed order."""
    seen = defaultdict(set)
    for numbers, _ in sorted(outputs, key=lambda output: -len(output[0])):
        for (label, index), number in numbers.items():
            if label and index < 0 and not TIMING.search(label):
                seen[label, index].add(number)
    return [place for place in seen if len(seen[place]) > 1]
