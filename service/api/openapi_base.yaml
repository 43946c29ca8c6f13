# The parts of the OpenAPI description that no one view declares. openapi.py adds the views' parts.
info:
  description: |
    Post the text of an Advent of Code puzzle. Get both answers, a check of your own numbers, a picture,
    or the place where the text is broken. The API only grows: expect new fields, puzzles and error codes.

    ## The inputs

    **`regolith-reservoir`** is a cave. Each line is a path of rock, `x,y -> x,y -> ...`, in horizontal
    and vertical segments. x grows to the right and y downwards. Sand enters at `500,0`.

    **`pipe-maze`** is a rectangle of tiles, a row a line. `|`, `-`, `L`, `J`, `7` and `F` are pipes,
    `.` is ground, and `S` hides one pipe of a closed loop. Its x and y count tiles from `0,0` at the top left.

    Any line ends, blank lines and indentation are accepted. Titles and Markdown fences above the input,
    and a fence below it, are skipped and named in `warnings`.
  license:
    name: MIT
    identifier: MIT
security: []
tags:
- name: solve
  description: Both answers to an input.
- name: check
  description: Whether your program's numbers are right, and if not, what may be wrong.
- name: draw
  description: The solved puzzle as a picture. `GET /v1/puzzles` gives the legends.
- name: service
  description: What the service says about itself and its puzzles.
components:
  # openapi-generator sends the first type. Multipart is left to the description: given its schema,
  # the generator's Java client names a class that it never writes.
  requestBodies:
    Input:
      required: true
      description: |
        The puzzle input, in any of these ways. A generated client uses the first.
        The body holds the input alone: an operation's options go in the URL.

        | body | with curl |
        | --- | --- |
        | JSON: `{"input": "..."}` | `--json "@input.json"` |
        | `multipart/form-data`: the only part, or the one named `input` | `-F input=@input.txt` |
        | a URL-encoded form that starts with `input=` | `--data-urlencode input@input.txt` |
        | the text itself, under any other type or none | `--data-binary "@input.txt"` |
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Input'}
          examples:
            regolith-reservoir: {$ref: '#/components/examples/regolith-reservoir-envelope'}
            pipe-maze: {$ref: '#/components/examples/pipe-maze-envelope'}
        text/plain:
          schema: {type: string}
          examples:
            regolith-reservoir: {$ref: '#/components/examples/regolith-reservoir-input'}
            pipe-maze: {$ref: '#/components/examples/pipe-maze-input'}
  parameters:
    RequestId:
      name: X-Request-ID
      description: Kept if it is 1 to 64 of `A-Z a-z 0-9 . _ -`; else it is replaced.
      schema: {type: string}
      in: header
    Puzzle:
      name: puzzle
      description: The puzzle's id. One of `regolith-reservoir`, `pipe-maze`. More may be added.
      schema:
        type: string
        x-extensible-enum:
        - regolith-reservoir
        - pipe-maze
      examples:
        regolith-reservoir:
          value: regolith-reservoir
        pipe-maze:
          value: pipe-maze
      in: path
      required: true
  headers:
    RequestId:
      description: The caller's id if it is plain, else a new one.
      schema: {type: string}
    ServerTiming:
      description: The timing again, as `parse` and `solve`.
      schema: {type: string}
    Warnings:
      description: How many warnings solving gives.
      schema: {type: integer}
  schemas:
    Solution:
      oneOf:
      - $ref: '#/components/schemas/RegolithReservoirSolution'
      - $ref: '#/components/schemas/PipeMazeSolution'
      discriminator:
        propertyName: puzzle
        mapping:
          regolith-reservoir: '#/components/schemas/RegolithReservoirSolution'
          pipe-maze: '#/components/schemas/PipeMazeSolution'
  responses:
    MalformedBody:
      description: |
        - `malformed_body`: Broken JSON, form, multipart or chunks; not text; a body cut short.
      headers:
        X-Request-ID: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            malformed_body: {$ref: '#/components/examples/malformed_body'}
    UnknownPuzzle:
      description: |
        - `unknown_puzzle`: No puzzle has that id. The detail lists those that exist.
      headers:
        X-Request-ID: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            unknown_puzzle: {$ref: '#/components/examples/unknown_puzzle'}
    NotFound:
      description: |
        - `not_found`: From the bundled proxy, which hides this route.
      headers:
        X-Request-ID: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            not_found: {$ref: '#/components/examples/not_found'}
    PreconditionFailed:
      description: |
        - `precondition_failed`: A page or static file does not meet `If-Match`.
      headers:
        X-Request-ID: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            precondition_failed: {$ref: '#/components/examples/precondition_failed'}
    BodyTooLarge:
      description: |
        - `body_too_large`: The body is past `max_body_bytes`.
      headers:
        X-Request-ID: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            body_too_large: {$ref: '#/components/examples/body_too_large'}
    UnsupportedEncoding:
      description: |
        - `unsupported_encoding`: The body is compressed, or its charset is unknown.
      headers:
        X-Request-ID: {$ref: '#/components/headers/RequestId'}
        Accept-Encoding:
          description: '`identity`, if it was compressed.'
          schema: {type: string}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            unsupported_encoding: {$ref: '#/components/examples/unsupported_encoding'}
    Unprocessable:
      description: |
        - `invalid_request`: The envelope or the query fails its schema; see `errors`.
        - `empty_input`: The text is nothing but white space.
        - `syntax_error`: A character or token cannot stand where it does.
        - `invalid_puzzle`: The text is well formed, but against the puzzle's rules.
        - `limit_exceeded`: The puzzle or its picture is past the limit that is named.
        - `unrecognized_input`: No puzzle was named and the text resembles none.
      headers:
        X-Request-ID: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            invalid_request: {$ref: '#/components/examples/invalid_request'}
            empty_input: {$ref: '#/components/examples/empty_input'}
            syntax_error: {$ref: '#/components/examples/syntax_error'}
            invalid_puzzle: {$ref: '#/components/examples/invalid_puzzle'}
            limit_exceeded: {$ref: '#/components/examples/limit_exceeded'}
            pipe-maze-syntax_error: {$ref: '#/components/examples/pipe-maze-syntax_error'}
            pipe-maze-invalid_puzzle: {$ref: '#/components/examples/pipe-maze-invalid_puzzle'}
            pipe-maze-limit_exceeded: {$ref: '#/components/examples/pipe-maze-limit_exceeded'}
            unrecognized_input: {$ref: '#/components/examples/unrecognized_input'}
    UnprocessableForPuzzle:
      description: |
        - `invalid_request`: The envelope or the query fails its schema; see `errors`.
        - `empty_input`: The text is nothing but white space.
        - `syntax_error`: A character or token cannot stand where it does.
        - `invalid_puzzle`: The text is well formed, but against the puzzle's rules.
        - `limit_exceeded`: The puzzle or its picture is past the limit that is named.
      headers:
        X-Request-ID: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            invalid_request: {$ref: '#/components/examples/invalid_request'}
            empty_input: {$ref: '#/components/examples/empty_input'}
            syntax_error: {$ref: '#/components/examples/syntax_error'}
            invalid_puzzle: {$ref: '#/components/examples/invalid_puzzle'}
            limit_exceeded: {$ref: '#/components/examples/limit_exceeded'}
            pipe-maze-syntax_error: {$ref: '#/components/examples/pipe-maze-syntax_error'}
            pipe-maze-invalid_puzzle: {$ref: '#/components/examples/pipe-maze-invalid_puzzle'}
            pipe-maze-limit_exceeded: {$ref: '#/components/examples/pipe-maze-limit_exceeded'}
    BadHeader:
      description: |
        - `invalid_request`: The `Host` header is no host name.
      headers:
        X-Request-ID: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            invalid_request: {$ref: '#/components/examples/bad_header'}
    InternalError:
      description: |
        - `internal_error`: A bug. The log holds its traceback under the request id.
      headers:
        X-Request-ID: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            internal_error: {$ref: '#/components/examples/internal_error'}
    BadGateway:
      description: |
        - `bad_gateway`: From the bundled proxy: no replica could be reached.
      headers:
        X-Request-ID: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            bad_gateway: {$ref: '#/components/examples/bad_gateway'}
    Overloaded:
      description: |
        - `overloaded`: Too much costly work is waiting. Try again after `Retry-After`.
      headers:
        X-Request-ID: {$ref: '#/components/headers/RequestId'}
        Retry-After:
          description: The seconds to wait.
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            overloaded: {$ref: '#/components/examples/overloaded'}
    GatewayTimeout:
      description: |
        - `gateway_timeout`: From the bundled proxy: no replica answered in time.
      headers:
        X-Request-ID: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            gateway_timeout: {$ref: '#/components/examples/gateway_timeout'}
  # Tests send the request for each example, and compare what the service answers.
  examples:
    malformed_body:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: malformed_body
        detail: 'The body is not JSON. Unterminated string starting at: line 1 column 11 (char
          10).'
        hint: 'Send {"input": "..."}, or send the text itself with Content-Type: text/plain.'
        hint_code: json_envelope
        request_id: 7f3a9c1e
    unknown_puzzle:
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: unknown_puzzle
        detail: 'There is no puzzle ''sudoku''. The puzzles are: regolith-reservoir, pipe-maze.'
        request_id: 7f3a9c1e
    unsupported_encoding:
      value:
        type: about:blank
        title: Unsupported Media Type
        status: 415
        code: unsupported_encoding
        detail: The charset 'ebcdic' is unknown. Try utf-8, utf-16le or iso-8859-1.
        request_id: 7f3a9c1e
    empty_input:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: empty_input
        detail: The input is empty, or nothing but white space.
        request_id: 7f3a9c1e
    unrecognized_input:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: unrecognized_input
        detail: 'Line 1, column 1: the text resembles none of the puzzles (regolith-reservoir,
          pipe-maze).'
        line: 1
        column: 1
        excerpt: input.txt
        hint: 'This looks like a file name, not the file. Use its text alone. With curl, put @
          before it: --data-binary "@input.txt", or -F input=@input.txt.'
        hint_code: file_name
        request_id: 7f3a9c1e
    syntax_error:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: syntax_error
        detail: 'Line 2, column 5: expected a digit, found ''l''.'
        line: 2
        column: 5
        excerpt: 495,l1 -> 499,11
        hint: This character may stand for a digit, so copy the line again from the original.
          Deleting it may make another cave, with other answers.
        hint_code: mistyped_number
        request_id: 7f3a9c1e
    invalid_puzzle:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_puzzle
        detail: 'Line 1, column 10: 495,2 -> 499,6 is diagonal; expected the same x or y.'
        line: 1
        column: 10
        excerpt: 495,2 -> 499,6
        hint: 'If something was lost or mistyped, copy the input again from the original: mending
          it by a guess may change the answers.'
        hint_code: damaged_input
        request_id: 7f3a9c1e
    limit_exceeded:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: limit_exceeded
        detail: 'Line 1, column 5: y is past the limit of 10,000 (max_depth).'
        line: 1
        column: 5
        excerpt: 499,20000 -> 501,20000
        request_id: 7f3a9c1e
    pipe-maze-syntax_error:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: syntax_error
        detail: 'Line 2, column 2: expected a tile (one of | - L J 7 F . S), found ''#''.'
        line: 2
        column: 2
        excerpt: '|#|'
        request_id: 7f3a9c1e
    pipe-maze-invalid_puzzle:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_puzzle
        detail: 'Line 3, column 3: no loop closes. The longest path from S ends here, at step 4:
          it leads west to ''.'', which does not join it.'
        line: 3
        column: 3
        excerpt: L.J
        hint: 'If something was lost or mistyped, copy the input again from the original: mending
          it by a guess may change the answers.'
        hint_code: damaged_input
        request_id: 7f3a9c1e
    pipe-maze-limit_exceeded:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: limit_exceeded
        detail: 'Line 100001, column 1: the maze passes the limit of 4,000,000 tiles (max_tiles).'
        line: 100001
        column: 1
        excerpt: '........................................'
        request_id: 7f3a9c1e
    invalid_request:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_request
        detail: 'The request is not valid. ''text'': Unknown field.'
        errors:
          text:
          - Unknown field.
        request_id: 7f3a9c1e
    body_too_large:
      value:
        type: about:blank
        title: Content Too Large
        status: 413
        code: body_too_large
        detail: The body is past the limit of 4194304 bytes (max_body_bytes).
        request_id: 7f3a9c1e
    not_found:
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: not_found
        detail: There is no such route.
        request_id: 7f3a9c1e
    precondition_failed:
      value:
        type: about:blank
        title: Precondition Failed
        status: 412
        code: precondition_failed
        detail: The file does not meet If-Match.
        request_id: 7f3a9c1e
    bad_header:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_request
        detail: A header, such as Host, is not valid.
        request_id: 7f3a9c1e
    overloaded:
      value:
        type: about:blank
        title: Service Unavailable
        status: 503
        code: overloaded
        detail: Too much costly work is waiting. Try again in 2 seconds.
        request_id: 7f3a9c1e
    internal_error:
      value:
        type: about:blank
        title: Internal Server Error
        status: 500
        code: internal_error
        detail: The service failed. Please report the request id.
        request_id: 7f3a9c1e
    bad_gateway:
      value:
        type: about:blank
        title: Bad Gateway
        status: 502
        code: bad_gateway
        detail: No replica could be reached. Try again.
        request_id: 7f3a9c1e
    gateway_timeout:
      value:
        type: about:blank
        title: Gateway Timeout
        status: 504
        code: gateway_timeout
        detail: No replica answered in time. Try again.
        request_id: 7f3a9c1e
    regolith-reservoir-input:
      value: |
        496,4 -> 496,7 -> 502,7 -> 502,5
        503,10 -> 507,10
        489,9 -> 489,13 -> 505,13 -> 505,12
        494,10 -> 497,10
    regolith-reservoir-envelope:
      value:
        input: |
          496,4 -> 496,7 -> 502,7 -> 502,5
          503,10 -> 507,10
          489,9 -> 489,13 -> 505,13 -> 505,12
          494,10 -> 497,10
    regolith-reservoir-solution:
      value:
        puzzle: regolith-reservoir
        answers:
          part1: 44
          part2: 110
        timing:
          parse_ms: 0.012
          solve_ms: 0.009
          total_ms: 0.021
        details:
          lowest_rock_y: 13
          floor_y: 15
          part1_ended_by: abyss
        warnings: []
    regolith-reservoir-report:
      value:
        puzzle: regolith-reservoir
        checks:
        - part: 1
          given: 44
          verdict: right
          mistakes: []
        - part: 2
          given: 100
          verdict: too_low
          mistakes:
          - id: floor_misplaced
            explanation: 'A program that has the floor at y = 14, 1 row too high, gives the
              same number. Work the floor out from the input: it is at the lowest rock''s y
              + 2, so the lowest grains rest at y + 1.'
            example:
              input: |
                498,3 -> 502,3
              right: 17
              mistaken: 11
            look_at:
              x: 505
              y: 14
            look_at_note: Sand comes to rest in this cell, but such a program leaves it empty.
          - id: cave_too_narrow
            explanation: 'A program that keeps the sand within the columns that hold rock and
              3 more on each side gives the same number. The floor has no ends: leave as many
              columns each side of x = 500 as it is deep.'
            example:
              input: |
                498,6 -> 502,6
              right: 56
              mistaken: 50
            look_at:
              x: 511
              y: 11
            look_at_note: Sand comes to rest in this cell, but such a program leaves it empty.
        warnings: []
    regolith-reservoir-advice:
      description: A wrong number that no known mistake gives.
      value:
        puzzle: regolith-reservoir
        checks:
        - part: 2
          given: 150
          verdict: too_high
          mistakes: []
          advice: To find a small input on which your program fails, try the puzzle's cases, or let
            `puzzle-service test` run it on all of them.
        cases: /v1/puzzles/regolith-reservoir/cases
        warnings: []
    regolith-reservoir-text:
      value: |
        ............+........
        .....................
        .....................
        ...........oo........
        ........#.oooo.......
        ........#ooooo#......
        ........#ooooo#o.....
        ........#######oo....
        ..............oooo...
        .#...........oooooo..
        .#....####..ooo#####.
        .#.........ooooo.....
        .#........ooooooo#...
        .#################...
    regolith-reservoir-picture:
      description: 'Shortened: `order` and `way` have more items.'
      value:
        puzzle: regolith-reservoir
        part: 1
        left: 488
        top: 0
        rows:
        - '............+........'
        - '.....................'
        - '.....................'
        - '...........oo........'
        - '........#.oooo.......'
        - '........#ooooo#......'
        - '........#ooooo#o.....'
        - '........#######oo....'
        - '..............oooo...'
        - .#...........oooooo..
        - .#....####..ooo#####.
        - .#.........ooooo.....
        - .#........ooooooo#...
        - .#################...
        order: [[500, 6], [499, 6]]
        scale: 1
        extent:
          left: 488
          top: 0
          right: 508
          bottom: 13
        way: [500, 500]
        rock_left_out: false
        warnings: []
    pipe-maze-input:
      value: |
        7.F---7-F--7.L
        .FJ.L.L-J.7|F-
        -|.F--7..F-J|.
        JS.|F.|J.L--7.
        .|.L7FJ.F7.-|F
        FL--JL--JL--J.
    pipe-maze-envelope:
      value:
        input: |
          7.F---7-F--7.L
          .FJ.L.L-J.7|F-
          -|.F--7..F-J|.
          JS.|F.|J.L--7.
          .|.L7FJ.F7.-|F
          FL--JL--JL--J.
    pipe-maze-solution:
      value:
        puzzle: pipe-maze
        answers:
          part1: 25
          part2: 15
        timing:
          parse_ms: 0.012
          solve_ms: 0.009
          total_ms: 0.021
        details:
          rows: 6
          columns: 14
          loop_length: 50
          start:
            line: 4
            column: 2
            pipe: '|'
        warnings: []
    pipe-maze-report:
      value:
        puzzle: pipe-maze
        checks:
        - part: 1
          given: 25
          verdict: right
          mistakes: []
        - part: 2
          given: 11
          verdict: too_low
          mistakes:
          - id: junk_not_counted
            explanation: 'A program that counts only the enclosed ground gives the same number.
              Enclosed pipes that are not on the loop count too: treat them as ground.'
            example:
              input: |
                S---7
                |.F-|
                L---J
              right: 3
              mistaken: 1
            look_at:
              x: 4
              y: 1
            look_at_note: This tile is enclosed, but such a program does not count it.
        warnings: []
    pipe-maze-advice:
      description: A wrong number that no known mistake gives.
      value:
        puzzle: pipe-maze
        checks:
        - part: 2
          given: 40
          verdict: too_high
          mistakes: []
          advice: Check that your program copes when S hides a | and the maze is not square. To find
            a small input on which your program fails, try the puzzle's cases, or let
            `puzzle-service test` run it on all of them.
        cases: /v1/puzzles/pipe-maze/cases
        warnings: []
    pipe-maze-text:
      value: |
        ..┌───┐.┌──┐..
        .┌┘...└─┘..│..
        .│.┌──┐..┌─┘..
        .S.│..│..└──┐.
        .│.└┐┌┘.┌┐..│.
        .└──┘└──┘└──X.
    pipe-maze-picture:
      description: 'Shortened: `order` has more items.'
      value:
        puzzle: pipe-maze
        part: 1
        left: 0
        top: 0
        rows:
        - ..┌───┐.┌──┐..
        - .┌┘...└─┘..│..
        - .│.┌──┐..┌─┘..
        - .S.│..│..└──┐.
        - .│.└┐┌┘.┌┐..│.
        - .└──┘└──┘└──X.
        order: [[1, 3], [1, 2]]
        scale: 1
        extent:
          left: 0
          top: 0
          right: 13
          bottom: 5
        way: []
        rock_left_out: false
        warnings: []
