"""Caves to test a program with: small ones, the simplest first, and one of real size.

A sound program may rely on anything that all real caves share. So these things are true of each
case that is `like_real_inputs`:

- The rock lies on both sides of the source, at y = 13 or below, where sand can reach it.
- The lowest rock is a ledge.
- Some sand rests, and a grain is lost before the source is covered.
- If that grain leaves on the left, the rightmost column is open in that row. In some programs,
  column -1 is the rightmost one.

No two answers are equal, so that a program does not print one by chance.
"""

from importlib.resources import files

from service.puzzles.cases import Case

REAL_SIZE = Case(
    "real-size",
    "as many lines as a real cave, and walls that cross y = 100",
    files(__package__).joinpath("real_size.txt").read_text("ascii"),
    part1=678,
    part2=27230,
    is_large=True,
)
CASES = (
    Case(
        "lost-on-the-left",
        "sand leaves on the left of all the rock",
        "494,16 -> 507,16\n506,13 -> 509,13\n",
        part1=36,
        part2=292,
    ),
    Case(
        "lost-on-the-right",
        "sand leaves on the right of all the rock",
        "492,17 -> 507,17\n",
        part1=56,
        part2=331,
    ),
    Case(
        "lost-in-the-middle",
        "sand leaves between the outermost rocks",
        "495,15 -> 507,15\n488,21 -> 496,21\n502,21 -> 509,21\n",
        part1=31,
        part2=449,
    ),
    Case(
        "leftward-segment",
        "a segment that runs left",
        "506,16 -> 493,16\n503,20 -> 511,20\n",
        part1=65,
        part2=412,
    ),
    Case(
        "upward-segment",
        "a segment that runs up",
        "495,18 -> 507,18\n495,18 -> 495,14\n",
        part1=50,
        part2=372,
    ),
    Case(
        "cup",
        "a path of several segments",
        "495,14 -> 495,21 -> 504,21 -> 504,16\n503,25 -> 513,25\n",
        part1=64,
        part2=667,
    ),
    Case(
        "repeated-lines",
        "lines that are repeated, and segments that overlap",
        "495,16 -> 503,16\n"
        "499,16 -> 506,16\n"
        "495,16 -> 503,16\n"
        "487,22 -> 498,22\n"
        "499,16 -> 506,16\n",
        part1=45,
        part2=512,
    ),
    Case(
        "diagonal-gap-left",
        "sand slips down-left between two rocks that touch at a corner",
        "497,13 -> 497,16\n498,17 -> 505,17 -> 505,13\n490,24 -> 503,24\n",
        part1=46,
        part2=622,
    ),
    Case(
        "diagonal-gap-right",
        "sand slips down-right between two rocks that touch at a corner",
        "495,13 -> 495,18 -> 502,18\n503,14 -> 503,17\n496,26 -> 510,26\n",
        part1=55,
        part2=727,
    ),
    Case(
        "overhang",
        "a ledge that keeps sand from the cells below it",
        "495,13 -> 506,13\n487,22 -> 487,27 -> 505,27\n",
        part1=142,
        part2=758,
    ),
    Case(
        "stacked-ledges",
        "sand falls through narrow gaps from ledge to ledge",
        "498,15 -> 502,15\n"
        "495,18 -> 499,18\n"
        "501,18 -> 505,18\n"
        "492,21 -> 496,21\n"
        "498,21 -> 502,21\n"
        "504,21 -> 508,21\n"
        "486,28 -> 495,28\n",
        part1=32,
        part2=828,
    ),
    Case(
        "comb",
        "a path that goes back over itself",
        "495,23 -> 495,17 -> 495,23 -> 497,23 -> 497,14 -> 497,23 -> 499,23 -> 499,19 -> "
        "499,23 -> 501,23 -> 501,15 -> 501,23 -> 503,23 -> 503,18 -> 503,23\n"
        "486,28 -> 498,28\n"
        "503,26 -> 509,26\n",
        part1=29,
        part2=803,
    ),
    Case(
        "flask",
        "a hollow with a narrow neck, which sand does not fill",
        "498,13 -> 498,16 -> 493,16 -> 493,22 -> 507,22 -> 507,16 -> 503,16 -> 503,13\n"
        "486,26 -> 486,30 -> 496,30 -> 496,28\n",
        part1=134,
        part2=891,
    ),
    Case(
        "wide-pile",
        "part 2's pile is far wider than the rock",
        "497,14 -> 497,17 -> 504,17 -> 504,15\n492,24 -> 499,24\n490,34 -> 503,34\n",
        part1=51,
        part2=1225,
    ),
    Case(
        "all-together",
        "cups, ledges and repeats, with the lowest rock in the middle of the text",
        "502,21 -> 502,24 -> 511,24 -> 511,19\n"
        "496,13 -> 496,16 -> 503,16 -> 503,14\n"
        "507,28 -> 507,31 -> 502,31 -> 502,29\n"
        "495,36 -> 495,37 -> 514,37 -> 514,36\n"
        "502,21 -> 502,24 -> 511,24 -> 511,19\n"
        "497,27 -> 501,27\n"
        "496,13 -> 496,16 -> 503,16 -> 503,14\n"
        "490,20 -> 494,20\n",
        part1=85,
        part2=1384,
    ),
    Case(
        "real-depth",
        "as deep as the deepest real caves, so the pile is as large",
        "492,15 -> 492,20 -> 504,20 -> 504,17\n501,44 -> 501,48 -> 513,48\n"
        "510,93 -> 510,99 -> 521,99 -> 521,96\n518,118 -> 527,118\n"
        "516,65 -> 560,65\n526,100 -> 560,100\n520,125 -> 560,125\n516,150 -> 560,150\n"
        "484,170 -> 490,170\n506,181 -> 523,181\n",
        part1=104,
        part2=31425,
        is_large=True,
    ),
    Case(
        "near-the-source",
        "the rock is just below the source",
        "496,2 -> 501,2\n490,9 -> 490,12 -> 500,12\n",
        part1=2,
        part2=130,
        like_real_inputs=False,
    ),
    Case(
        "rock-out-of-reach",
        "some rock lies far beyond the sand",
        "493,16 -> 508,16\n12,11 -> 20,11\n1480,19 -> 1480,5\n",
        part1=49,
        part2=381,
        like_real_inputs=False,
    ),
    Case(
        "single-cell",
        "a segment starts and ends on one cell",
        "492,15 -> 506,15\n507,14 -> 507,14\n500,11 -> 500,11\n",
        part1=41,
        part2=259,
        like_real_inputs=False,
    ),
    Case(
        "nothing-rests",
        "the first grain is lost: all rock lies to one side",
        "503,12 -> 509,12\n",
        part1=0,
        part2=184,
        like_real_inputs=False,
    ),
    Case(
        "source-blocked",
        "sand covers the source before a grain is lost",
        "485,11 -> 515,11\n",
        part1=121,
        part2=121,
        like_real_inputs=False,
    ),
)
