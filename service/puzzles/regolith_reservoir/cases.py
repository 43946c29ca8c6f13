"""Caves to test a program with: small ones, the simplest first, and one of real size.

A sound program may rely on anything that all real caves share. So these things are true of each
case that is `like_real_inputs`:

- The rock lies on both sides of the source, at y = 13 or below, where sand can reach it.
- The lowest rock is a ledge.
- Some sand rests, and a grain is lost before the source is covered.
- If that grain leaves on the left, the rightmost column is open in that row. In some programs,
  column -1 is the rightmost one.

Between them, the two large caves come within 2% of the largest real input in each measure that
test_cases.py lists, and pass it in none. The last line of `real-size` changes both answers, so a
program that reads only part of the text is wrong.

No two answers are equal, so that a program does not print one by chance.
"""

from importlib.resources import files

from service.puzzles.cases import Case, case

REAL_SIZE = Case(
    "real-size",
    "as long a text as any real cave's, as far to the left, and with walls that cross y = 100",
    files(__package__).joinpath("real_size.txt").read_text("ascii"),
    part1=1399,
    part2=24537,
    is_large=True,
)
# fmt: off
CASES = (
    case("lost-on-the-left", "sand leaves on the left of all the rock", 36, 292, """
        494,16 -> 507,16
        506,13 -> 509,13
    """),
    case("lost-on-the-right", "sand leaves on the right of all the rock", 56, 331, """
        492,17 -> 507,17
    """),
    case("lost-in-the-middle", "sand leaves between the outermost rocks", 31, 449, """
        495,15 -> 507,15
        488,21 -> 496,21
        502,21 -> 509,21
    """),
    case("leftward-segment", "a segment that runs left", 65, 412, """
        506,16 -> 493,16
        503,20 -> 511,20
    """),
    case("upward-segment", "a segment that runs up", 50, 372, """
        495,18 -> 507,18
        495,18 -> 495,14
    """),
    case("cup", "a path of several segments", 64, 667, """
        495,14 -> 495,21 -> 504,21 -> 504,16
        503,25 -> 513,25
    """),
    case("repeated-lines", "lines that are repeated, and segments that overlap", 45, 512, """
        495,16 -> 503,16
        499,16 -> 506,16
        495,16 -> 503,16
        487,22 -> 498,22
        499,16 -> 506,16
    """),
    case("diagonal-gap-left", "sand slips down-left between two rocks that touch at a corner",
         46, 622, """
        497,13 -> 497,16
        498,17 -> 505,17 -> 505,13
        490,24 -> 503,24
    """),
    case("diagonal-gap-right", "sand slips down-right between two rocks that touch at a corner",
         55, 727, """
        495,13 -> 495,18 -> 502,18
        503,14 -> 503,17
        496,26 -> 510,26
    """),
    case("overhang", "a ledge that keeps sand from the cells below it", 142, 758, """
        495,13 -> 506,13
        487,22 -> 487,27 -> 505,27
    """),
    case("stacked-ledges", "sand falls through narrow gaps from ledge to ledge", 32, 828, """
        498,15 -> 502,15
        495,18 -> 499,18
        501,18 -> 505,18
        492,21 -> 496,21
        498,21 -> 502,21
        504,21 -> 508,21
        486,28 -> 495,28
    """),
    case("comb", "a path that goes back over itself", 29, 803, """
        495,23 -> 495,17 -> 495,23 -> 497,23 -> 497,14 -> 497,23 -> 499,23 -> 499,19 \
            -> 499,23 -> 501,23 -> 501,15 -> 501,23 -> 503,23 -> 503,18 -> 503,23
        486,28 -> 498,28
        503,26 -> 509,26
    """),
    case("flask", "a hollow with a narrow neck, which sand does not fill", 134, 891, """
        498,13 -> 498,16 -> 493,16 -> 493,22 -> 507,22 -> 507,16 -> 503,16 -> 503,13
        486,26 -> 486,30 -> 496,30 -> 496,28
    """),
    case("wide-pile", "part 2's pile is far wider than the rock", 51, 1225, """
        497,14 -> 497,17 -> 504,17 -> 504,15
        492,24 -> 499,24
        490,34 -> 503,34
    """),
    case("all-together", "cups, ledges and repeats, with the lowest rock in the middle of the text",
         85, 1384, """
        502,21 -> 502,24 -> 511,24 -> 511,19
        496,13 -> 496,16 -> 503,16 -> 503,14
        507,28 -> 507,31 -> 502,31 -> 502,29
        495,36 -> 495,37 -> 514,37 -> 514,36
        502,21 -> 502,24 -> 511,24 -> 511,19
        497,27 -> 501,27
        496,13 -> 496,16 -> 503,16 -> 503,14
        490,20 -> 494,20
    """),
    case("real-depth", "as deep as the deepest real cave, and as far to the right", 162, 31714, """
        494,14 -> 494,17 -> 491,17 -> 491,20 -> 503,20 -> 503,17 -> 498,17 -> 498,14
        486,24 -> 502,24
        493,28 -> 493,32 -> 489,32 -> 489,36 -> 502,36 -> 502,32 -> 497,32 -> 497,28
        484,46 -> 500,46
        517,36 -> 517,39 -> 512,39 -> 512,45 -> 524,45 -> 524,39 -> 521,39 -> 521,36
        510,55 -> 524,55
        500,66 -> 510,66
        500,85 -> 516,85
        525,75 -> 525,77 -> 523,77 -> 523,80 -> 533,80 -> 533,77 -> 529,77 -> 529,75
        543,86 -> 543,89 -> 538,89 -> 538,96 -> 551,96 -> 551,89 -> 547,89 -> 547,86
        520,93 -> 520,95 -> 514,95 -> 514,103 -> 529,103 -> 529,95 -> 524,95 -> 524,93
        490,108 -> 506,108
        537,109 -> 553,109
        498,124 -> 516,124
        499,152 -> 517,152
        562,95 -> 580,95
        521,145 -> 533,145
        573,159 -> 573,162 -> 570,162 -> 570,169 -> 579,169 -> 579,162 -> 577,162 -> 577,159
        534,153 -> 534,155 -> 531,155 -> 531,161 -> 543,161 -> 543,155 -> 538,155 -> 538,153
        547,169 -> 565,169
        552,172 -> 552,174 -> 546,174 -> 546,181 -> 561,181 -> 561,174 -> 556,174 -> 556,172
    """, is_large=True),
    case("near-the-source", "the rock is just below the source", 2, 130, """
        496,2 -> 501,2
        490,9 -> 490,12 -> 500,12
    """, like_real_inputs=False),
    case("rock-out-of-reach", "some rock lies far beyond the sand", 49, 381, """
        493,16 -> 508,16
        12,11 -> 20,11
        1480,19 -> 1480,5
    """, like_real_inputs=False),
    case("single-cell", "a segment starts and ends on one cell", 41, 259, """
        492,15 -> 506,15
        507,14 -> 507,14
        500,11 -> 500,11
    """, like_real_inputs=False),
    case("nothing-rests", "the first grain is lost: all rock lies to one side", 0, 184, """
        503,12 -> 509,12
    """, like_real_inputs=False),
    case("source-blocked", "sand covers the source before a grain is lost", 121, 121, """
        485,11 -> 515,11
    """, like_real_inputs=False),
)
# fmt: on
