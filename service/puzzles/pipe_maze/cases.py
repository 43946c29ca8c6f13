"""Mazes to test a program with: small ones, and one of real size.

A sound program may rely on anything that all real mazes share. So each case that is
`like_real_inputs` is square. S is off the border, with no junk or enclosed tile beside it. The
corners are outside the loop and the middle is inside, and fewer tiles are inside than outside.

A case's two answers differ, and hardly any is another case's too, so that a program is not often
right by chance. Add a new case at the end, since callers may know the others by their positions.
"""

from importlib.resources import files

from service.puzzles.cases import Case, case

REAL_SIZE = Case(
    "real-size",
    "140 x 140 tiles, with as long a loop as any real maze, and as many tiles inside",
    files(__package__).joinpath("real_size.txt").read_text("ascii"),
    part1=7144,
    part2=600,
    is_large=True,
)
# fmt: off
CASES = (
    case("start-is-f", "S hides an F", 33, 21, """
        ............
        .F7F7.F7....
        .||||FJL--7.
        .|LJLJF---J.
        .|....L7S7..
        .|.....LJL7.
        .L7.......|.
        ..|....F7.|.
        ..|F7F-JL7|.
        ..|||L-7.LJ.
        ..LJL--J....
        ............
    """),
    case("start-is-7", "S hides a 7", 36, 27, """
        ............
        .F7F--7F7F7.
        .|LJF-J||||.
        .|..|FS||||.
        .L7.LJLJLJ|.
        ..|.....F-J.
        .FJ.....L-7.
        .|........|.
        .|.....F-7|.
        .|.F7F7L7||.
        .L-JLJL-JLJ.
        ............
    """),
    case("start-is-l", "S hides an L", 34, 31, """
        ............
        .F7F7F7F--7.
        .|||LJLJ.FJ.
        .|LJ....FJ..
        .|......L-7.
        .L--7.....|.
        .F--J.....|.
        .L7.....F7|.
        .FJF-7..|SJ.
        .|.L7|..L-7.
        .L--JL----J.
        ............
    """),
    case("start-is-j", "S hides a J", 37, 26, """
        ............
        .F---7F---7.
        .|..FSL7F-J.
        .|..|F-J|F7.
        .L-7LJ..LJ|.
        .F-J......|.
        .|F7......|.
        .LJ|....F-J.
        .F-JF-7.L-7.
        .|..|FJ.F7|.
        .L--JL--JLJ.
        ............
    """),
    case("start-is-vertical", "S hides a |", 38, 19, """
        ............
        .F-7.F7F--7.
        .L7L7S||..|.
        ..|.LJ|L7FJ.
        .FJ...L-JL7.
        .L-7....F-J.
        .F-J....L-7.
        .|F-7.....|.
        .||FJF----J.
        .LJL7L----7.
        ....L-----J.
        ............
    """),
    case("start-is-horizontal", "S hides a -", 39, 13, """
        ............
        .F7.F---7...
        .|L7L-7FJF7.
        .L7|F7|L-J|.
        .FJLJLJ...|.
        .|F-7....FJ.
        .||FJ...FJ..
        .LJL7...LS7.
        ..F-JF-7F7|.
        ..L-7L7||||.
        ....L-JLJLJ.
        ............
    """),
    case("junk-outside", "junk pipes outside the loop, some in a ring", 54, 29, """
        J|JL|77|-.L7FJ
        |JF7F--7F7F7F.
        .F|||F-J|LJL7.
        |FJ||L-7L-7FJ7
        ||.LJ..|F7||J|
        F|.....LJLJL7|
        L|F7.....F-7|L
        JLJ|.....L7LJJ
        |F-J....F7L-S.
        JL7.F7..|L7FJ.
        |FJ.|L7.L7|L7-
        F|..L7L7FJL7|L
        JL---JLLJF7LJ.
        |L.7.F7-.LJ7F7
    """),
    case("junk-inside", "junk pipes inside the loop", 44, 35, """
        ..............
        ........F---7.
        ..F7.F7FJ-LL|.
        .FJ|FJ|L7JL||.
        .L7|L7L-JFF-J.
        .FJL-J|F77L-7.
        .S-7||7|..F-J.
        .F7|J-F7.-L-7.
        .|LJF-J.L|F-J.
        .|J-F7F7LFJ...
        .|L7|LJ|JL-7..
        .L7FJ.FJF--J..
        ..LJ..L-J.....
        ..............
    """),
    case("squeeze", "the outside squeezes between touching pipes, and past S", 53, 15, """
        ..............
        ....F7..F-7F7.
        .F7.|L7.|.LJ|.
        .|L-J.|.L7..|.
        .|...FJ..|.FJ.
        .|F--J...L7L7.
        .||...F-7.|.|.
        .||..FJ.L7S7|.
        .|L7FJF-7|.||.
        .|.LJ.L7|L-J|.
        .|.F7.FJ|F7.|.
        .L7||FJFJ|L7|.
        ..LJLJ.L-J.LJ.
        ..............
    """),
    case("between-bends", "enclosed tiles that touch only bends", 51, 41, """
        ..............
        .F-7F7F--7F-7.
        .L7LJ||..LJFJ.
        .FJ.FJL--7.L7.
        .|F7L7F--JF-J.
        .|||.LJ...L-7.
        .|||........|.
        .LS|......F7|.
        .F-J.....FJLJ.
        .|..F7...L--7.
        .|..|L7..F7.|.
        .L7.|FJ..||.|.
        ..L-JL---JL-J.
        ..............
    """),
    case("loop-on-border", "the loop touches all four borders", 84, 28, """
        ....F-7F-7......
        ....L7|L7|......
        ....FJL7|LS7....
        .F7.L7FJ|F7|....
        FJ|F-JL7||LJ....
        L7|L-7.LJL7F7.F7
        FJL-7|....|||FJ|
        L--7||....||LJFJ
        F7FJLJ....LJF7L7
        |LJ........FJL-J
        L---7..F-7FJ....
        F---J..L7LJF-7..
        |.F7F--7L--JFJ..
        L7|||F-J.F-7L7..
        .||||L7.FJ.L7|..
        .LJLJ.L-J...LJ..
    """),
    case("reversed-f", "S hides an F, and the loop turns the other way; junk", 74, 46, """
        FJ|7JLJ.|7F|-F77
        J|F------7F---7-
        JFJJF7--J||-F-JL
        |L--JL-7.LJJ|F7J
        7|F7F-7|-|F-J||.
        7FJ||-LJLJ|F-J|J
        L|.||--||.LJLF||
        |L7|L7|F.|F---JF
        -FJL-J.7J-L---77
        .|LF-7|7-|.F|L||
        L|7L7|..F|F7F7|.
        7L--JL7F7.|||||7
        .F----J||||LJ||.
        J|S7JF7||F|F-J|J
        JLJL-JLJL-JL--JJ
        -FLFLF.-FL-..-JL
    """),
    case("reversed-7", "S hides a 7, and the loop turns the other way; junk", 69, 57, """
        L77FJJ77FFJ7-F.L
        LF--7F------7F77
        .L-SLJL.JLF||||J
        JF7L--7|-JF-J||L
        .|L---J|F-JF-J|-
        7|-LF7.7L--J..|-
        -L--J||FF|JJF-J7
        JF7F-JF.L|LJL-7.
        |||L77LLJ|.F7.|F
        ||L-J-7-LFF---J-
        J|J-F-7|.|L---77
        7|F-JFJ.F---7FJJ
        7||F-J-|L--7|L7-
        -|||F--J-JJ||FJ-
        JLJL-------JLJL.
        FJ-F||JLJ|F|J.|.
    """),
    case("reversed-l", "S hides an L, and the loop turns the other way; junk", 66, 58, """
        L...-L|L|.-F|L..
        --F7F--7F--7-F7J
        FFJSJ|.|L77|J||.
        LL----7L7|FJFJ|L
        -F-7F-JLLJL7|FJF
        -|L|L-7.|FF|||-.
        -||L7FJF|-L||L7.
        F|..LJ|.J7FJ|-|J
        7|.FFL..J.L-JF|J
        L|L|...LJ|.F77|J
        F|FF7.F7-7FJ|-||
        ||7||JF7FF|L|.|L
        7|.||L||.|L7L7||
        L|.||.||F-7|FJ||
        7L-JL-JLJ|LJL-JJ
        F|.LL-FLFLJ..LL|
    """),
    case("reversed-j", "S hides a J, and the loop turns the other way; junk", 73, 48, """
        -7JL-7LF.F|-.|F|
        |F----7|F-7F--7F
        .L--7F|FJ7|||-||
        |F-7L7|L7J|||L|L
        F||L-JL7|L||F-J.
        FL-7LJJ||L|||F7L
        FF-J|7JLJ.||LJ|.
        L|F-F7-..FLJ-7|.
        F|7FJ|.J7.F.F7|-
        7L-JFJ--L7F7|||L
        JF--JL|F|L|||||7
        FL7F7.F77J|LJ||7
        .FS|L-J|.|L-7LJ-
        -L7|F--J-FF7L-77
        JFLJL-----JL--J.
        |F.|-L|.J.-.|JJ.
    """),
    case("reversed-vertical", "S hides a |, and the loop turns the other way; junk", 72, 49, """
        |L--|J||-L|.LF77
        77F7F--7F-7F--7-
        .FJ||LFJ||LJF7|J
        .||||FJFJ|F-J||.
        ||-LJL7||||F7LJ.
        ||7J7J||LL||L-7J
        F|7.7JLJF7LJL||7
        JL----77|||F--JL
        .F7JF-J.FJFL7F7|
        F|L-JF|7L|J.|||L
        ||F7||JJ7F7LLJ|J
        -LJ|7L-F7||F-7||
        LF-JJJFJ|||L7||J
        J|-F7J|FJSL7|||.
        -L-JL-JL-JLLJLJ-
        7|L-|L.-7J|J|7-|
    """),
    case("reversed-horizontal", "S hides a -, and the loop turns the other way; junk", 68, 56, """
        7J.JF7|.LFF.77F-
        .F--7F-7F7-F--7F
        |LS7||L|||FJJFJ-
        |-FJ|||||||J7L7F
        JFJL||.LJ||FJFJ|
        JL7JLJ7L|LJLFL7F
        |FJ||L77FF7F--JL
        L|F-L.F..L.L-7JF
        FL---7-.7J|L.L77
        7F---JLF7F----JL
        7|-|F7FF7L----77
        ||.F|||||7F-7J|7
        .L7FJ|F||FL7|F|F
        -FJL7L7||L-||7||
        LL--J7LJL--JL-J|
        L-JL-F-77||J7FJ7
    """),
    case("all-together", "junk, squeezing, bends and the border at once", 135, 17, """
        7L-F7F7F7F7.J|F-77.|
        -FF|||||LJ|FF-JFJF7F
        F--J||||F-J7L-7L7||-
        L--7||||L77F7FJ7LJL7
        F-7|||||FJFJ||F----J
        L7||||LJL7|-LJ|F7.LL
        J|LJLJ|F-J|F7|LJL77|
        .L7F--7|F7LJ|F--7|.J
        F-J|F-JLJL--JL-7LJ77
        |F7||F--7||F7F7L-7LL
        ||LJLJF-JJF|LJL7-|7L
        |L77.FJF7.JL--7|FJ|.
        |FJF-JJ||F-7-||LJJ-.
        ||-L-7FJ||SJFFL-7.LF
        LJL7-LJFJ|L7F7F-J77|
        |.F7LF-JFJFJ|LJL..L-
        -7|F-|F7|FJ7|-F|7LLL
        .JF.FJ|||L7FJ-|-L.FJ
        |77FL7|LJJLJ7.L7-||.
        77-F-LJ.J-F..L|.L||F
    """),
    case("wide", "the maze is wider than it is tall", 30, 52, """
        ..............................
        .F--S-----------------------7.
        .|..........................|.
        .|..........................|.
        .L--------------------------J.
        ..............................
    """, like_real_inputs=False),
    case("start-in-first-corner", "S is in the top left corner", 20, 65, """
        S-------------7
        |..F..........|
        |......|......|
        |.............|
        |.............|
        |.............|
        L-------------J
    """, like_real_inputs=False),
    case("start-in-last-corner", "S is in the bottom right corner of a tall maze", 18, 63, """
        F-------7
        |.......|
        |.......|
        |.......|
        |.......|
        |.......|
        |.......|
        |.......|
        |.......|
        |.......|
        L-------S
    """, like_real_inputs=False),
    case("junk-points-at-start", "junk pipes point at S", 25, 42, """
        ....F7...................
        .F--S------------------7.
        .|..L..................|.
        .|.....................|.
        .L---------------------J.
        .........................
    """, like_real_inputs=False),
    case("wide-margin", "a wide margin of ground round the loop", 34, 31, """
        ..............
        ..............
        ..F--7F7F7F7..
        ..L7.LJLJ|||..
        ...L7....LJ|..
        ..F-J......|..
        ..|.....F--J..
        ..|.....L--7..
        ..|F7.....FJ..
        ..LS|..F-7L7..
        ..F-J..|FJ.|..
        ..L----JL--J..
        ..............
        ..............
    """),
    case("pocket-outside", "a pocket of outside tiles that opens on to the border", 23, 12, """
        .F--7F---7.
        .|..||...|.
        .|F-JL--7|.
        .||.....||.
        .|L-----JS.
        .|.......|.
        .L-------J.
        ...........
        ...........
        ...........
        ...........
    """),
)
# fmt: on


def at_real_size(text: str) -> str:
    """The maze in the middle of a real input's 140 x 140 tiles, with ground around it."""
    rows = text.split()
    above = (140 - len(rows)) // 2
    rows = [""] * above + rows + [""] * (140 - above - len(rows))
    return "".join(row.center(140, ".") + "\n" for row in rows)
