# Generated from the service's views by `make openapi`. Do not edit.
openapi: 3.1.0
info:
  title: puzzle-service
  version: 1.6.0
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
servers:
- url: /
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
paths:
  /v1/solve:
    post:
      summary: 'Solve both parts: the puzzle is recognised'
      description: Gives both answers, the time taken and details of the puzzle. Nothing is cached.
      tags:
      - solve
      operationId: solve
      requestBody:
        $ref: '#/components/requestBodies/Input'
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          headers:
            Server-Timing:
              $ref: '#/components/headers/ServerTiming'
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
              examples:
                regolith-reservoir:
                  $ref: '#/components/examples/regolith-reservoir-solution'
                pipe-maze:
                  $ref: '#/components/examples/pipe-maze-solution'
        '400':
          $ref: '#/components/responses/MalformedBody'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Overloaded'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /v1/solve/{puzzle}:
    post:
      summary: 'Solve both parts: the puzzle is named'
      description: Gives both answers, the time taken and details of the puzzle. Nothing is cached.
      tags:
      - solve
      operationId: solvePuzzle
      requestBody:
        $ref: '#/components/requestBodies/Input'
      parameters:
      - $ref: '#/components/parameters/Puzzle'
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          headers:
            Server-Timing:
              $ref: '#/components/headers/ServerTiming'
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
              examples:
                regolith-reservoir:
                  $ref: '#/components/examples/regolith-reservoir-solution'
                pipe-maze:
                  $ref: '#/components/examples/pipe-maze-solution'
        '400':
          $ref: '#/components/responses/MalformedBody'
        '404':
          $ref: '#/components/responses/UnknownPuzzle'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/UnprocessableForPuzzle'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Overloaded'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /v1/check:
    post:
      summary: 'Check your numbers: the puzzle is recognised'
      description: |-
        Takes `part1`, `part2` or both. Says whether each is right, without stating the answer, and
        names each known mistake that gives exactly that number. Past 250,000 cells (a maze's tiles,
        a cave's depth squared) only the verdict is given.
      tags:
      - check
      operationId: check
      requestBody:
        $ref: '#/components/requestBodies/Input'
      parameters:
      - in: query
        name: part1
        description: Your own program's number for part 1.
        schema:
          type: integer
          example: 44
        required: false
      - in: query
        name: part2
        description: Your own program's number for part 2.
        schema:
          type: integer
          example: 100
        required: false
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
              examples:
                regolith-reservoir:
                  $ref: '#/components/examples/regolith-reservoir-report'
                pipe-maze:
                  $ref: '#/components/examples/pipe-maze-report'
                regolith-reservoir-advice:
                  $ref: '#/components/examples/regolith-reservoir-advice'
                pipe-maze-advice:
                  $ref: '#/components/examples/pipe-maze-advice'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
        '400':
          $ref: '#/components/responses/MalformedBody'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Overloaded'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /v1/check/{puzzle}:
    post:
      summary: 'Check your numbers: the puzzle is named'
      description: |-
        Takes `part1`, `part2` or both. Says whether each is right, without stating the answer, and
        names each known mistake that gives exactly that number. Past 250,000 cells (a maze's tiles,
        a cave's depth squared) only the verdict is given.
      tags:
      - check
      operationId: checkPuzzle
      requestBody:
        $ref: '#/components/requestBodies/Input'
      parameters:
      - $ref: '#/components/parameters/Puzzle'
      - in: query
        name: part1
        description: Your own program's number for part 1.
        schema:
          type: integer
          example: 44
        required: false
      - in: query
        name: part2
        description: Your own program's number for part 2.
        schema:
          type: integer
          example: 100
        required: false
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
              examples:
                regolith-reservoir:
                  $ref: '#/components/examples/regolith-reservoir-report'
                pipe-maze:
                  $ref: '#/components/examples/pipe-maze-report'
                regolith-reservoir-advice:
                  $ref: '#/components/examples/regolith-reservoir-advice'
                pipe-maze-advice:
                  $ref: '#/components/examples/pipe-maze-advice'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
        '400':
          $ref: '#/components/responses/MalformedBody'
        '404':
          $ref: '#/components/responses/UnknownPuzzle'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/UnprocessableForPuzzle'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Overloaded'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /v1/draw:
    post:
      summary: 'Draw one part: the puzzle is recognised'
      description: |-
        Gives text, a character a cell, unless another `format` is asked for. A generated client
        reads this response as text, so the PNG and the JSON also have operations of their own.
        A large cave is hard to read as text: choose a part of it with `window`, or draw a PNG.
      tags:
      - draw
      operationId: draw
      requestBody:
        $ref: '#/components/requestBodies/Input'
      parameters:
      - in: query
        name: part
        description: Which part.
        schema:
          type: integer
          default: 1
          enum:
          - 1
          - 2
        required: false
      - in: query
        name: window
        description: '`LEFT,TOP,RIGHT,BOTTOM`: only those cells, ends included, such as `490,0,510,20`
          for a cave or `0,0,9,4` for a maze. The picture limit applies to the window.'
        schema:
          type: string
          pattern: ^-?[0-9]{1,20}(,-?[0-9]{1,20}){3}$
        required: false
      - in: query
        name: grains
        description: A cave after this many grains, with the way of the next as `~`. At most `max_picture_cells`.
          Not for a maze.
        schema:
          type: integer
          minimum: 0
        required: false
      - in: query
        name: format
        description: 'If left out: `png` when `Accept` is `image/png`, else `text`.'
        schema:
          type: string
          enum:
          - text
          - png
          - json
        required: false
      - in: query
        name: axes
        description: Put x above a text picture, and y beside.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/RequestId'
      - in: query
        name: scale
        description: 'Reduce the picture: each character stands for a block of this many cells a side.
          In a cave, `#` is then a block with rock in it, and `=` one with the floor. In a maze, `#` is
          a block with loop in it, `I` one with enclosed tiles, and `%` one with both. The picture limit
          counts blocks.'
        schema:
          type: integer
          minimum: 1
        required: false
      - in: query
        name: order
        description: '`false` empties a JSON picture''s `order`.'
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Warnings:
              $ref: '#/components/headers/Warnings'
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            text/plain:
              schema:
                type: string
              examples:
                regolith-reservoir:
                  $ref: '#/components/examples/regolith-reservoir-text'
                pipe-maze:
                  $ref: '#/components/examples/pipe-maze-text'
            image/png:
              schema:
                type: string
                format: binary
              examples:
                excerpt:
                  description: 'Shortened: the real reply has more.'
                  value: …PNG…
            application/json:
              schema:
                $ref: '#/components/schemas/Picture'
              examples:
                regolith-reservoir:
                  $ref: '#/components/examples/regolith-reservoir-picture'
                pipe-maze:
                  $ref: '#/components/examples/pipe-maze-picture'
        '400':
          $ref: '#/components/responses/MalformedBody'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Overloaded'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /v1/draw/{puzzle}:
    post:
      summary: 'Draw one part: the puzzle is named'
      description: |-
        Gives text, a character a cell, unless another `format` is asked for. A generated client
        reads this response as text, so the PNG and the JSON also have operations of their own.
        A large cave is hard to read as text: choose a part of it with `window`, or draw a PNG.
      tags:
      - draw
      operationId: drawPuzzle
      requestBody:
        $ref: '#/components/requestBodies/Input'
      parameters:
      - $ref: '#/components/parameters/Puzzle'
      - in: query
        name: part
        description: Which part.
        schema:
          type: integer
          default: 1
          enum:
          - 1
          - 2
        required: false
      - in: query
        name: window
        description: '`LEFT,TOP,RIGHT,BOTTOM`: only those cells, ends included, such as `490,0,510,20`
          for a cave or `0,0,9,4` for a maze. The picture limit applies to the window.'
        schema:
          type: string
          pattern: ^-?[0-9]{1,20}(,-?[0-9]{1,20}){3}$
        required: false
      - in: query
        name: grains
        description: A cave after this many grains, with the way of the next as `~`. At most `max_picture_cells`.
          Not for a maze.
        schema:
          type: integer
          minimum: 0
        required: false
      - in: query
        name: format
        description: 'If left out: `png` when `Accept` is `image/png`, else `text`.'
        schema:
          type: string
          enum:
          - text
          - png
          - json
        required: false
      - in: query
        name: axes
        description: Put x above a text picture, and y beside.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/RequestId'
      - in: query
        name: scale
        description: 'Reduce the picture: each character stands for a block of this many cells a side.
          In a cave, `#` is then a block with rock in it, and `=` one with the floor. In a maze, `#` is
          a block with loop in it, `I` one with enclosed tiles, and `%` one with both. The picture limit
          counts blocks.'
        schema:
          type: integer
          minimum: 1
        required: false
      - in: query
        name: order
        description: '`false` empties a JSON picture''s `order`.'
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Warnings:
              $ref: '#/components/headers/Warnings'
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            text/plain:
              schema:
                type: string
              examples:
                regolith-reservoir:
                  $ref: '#/components/examples/regolith-reservoir-text'
                pipe-maze:
                  $ref: '#/components/examples/pipe-maze-text'
            image/png:
              schema:
                type: string
                format: binary
              examples:
                excerpt:
                  description: 'Shortened: the real reply has more.'
                  value: …PNG…
            application/json:
              schema:
                $ref: '#/components/schemas/Picture'
              examples:
                regolith-reservoir:
                  $ref: '#/components/examples/regolith-reservoir-picture'
                pipe-maze:
                  $ref: '#/components/examples/pipe-maze-picture'
        '400':
          $ref: '#/components/responses/MalformedBody'
        '404':
          $ref: '#/components/responses/UnknownPuzzle'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/UnprocessableForPuzzle'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Overloaded'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /v1/draw/png:
    post:
      summary: 'Draw a PNG: the puzzle is recognised'
      description: The same as `format=png`.
      tags:
      - draw
      operationId: drawPng
      requestBody:
        $ref: '#/components/requestBodies/Input'
      parameters:
      - in: query
        name: part
        description: Which part.
        schema:
          type: integer
          default: 1
          enum:
          - 1
          - 2
        required: false
      - in: query
        name: window
        description: '`LEFT,TOP,RIGHT,BOTTOM`: only those cells, ends included, such as `490,0,510,20`
          for a cave or `0,0,9,4` for a maze. The picture limit applies to the window.'
        schema:
          type: string
          pattern: ^-?[0-9]{1,20}(,-?[0-9]{1,20}){3}$
        required: false
      - in: query
        name: grains
        description: A cave after this many grains, with the way of the next as `~`. At most `max_picture_cells`.
          Not for a maze.
        schema:
          type: integer
          minimum: 0
        required: false
      - $ref: '#/components/parameters/RequestId'
      - in: query
        name: scale
        description: 'Reduce the picture: each character stands for a block of this many cells a side.
          In a cave, `#` is then a block with rock in it, and `=` one with the floor. In a maze, `#` is
          a block with loop in it, `I` one with enclosed tiles, and `%` one with both. The picture limit
          counts blocks.'
        schema:
          type: integer
          minimum: 1
        required: false
      - in: query
        name: order
        description: '`false` empties a JSON picture''s `order`.'
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Warnings:
              $ref: '#/components/headers/Warnings'
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            image/png:
              schema:
                type: string
                format: binary
              examples:
                excerpt:
                  description: 'Shortened: the real reply has more.'
                  value: …PNG…
        '400':
          $ref: '#/components/responses/MalformedBody'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Overloaded'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /v1/draw/{puzzle}/png:
    post:
      summary: 'Draw a PNG: the puzzle is named'
      description: The same as `format=png`.
      tags:
      - draw
      operationId: drawPuzzlePng
      requestBody:
        $ref: '#/components/requestBodies/Input'
      parameters:
      - $ref: '#/components/parameters/Puzzle'
      - in: query
        name: part
        description: Which part.
        schema:
          type: integer
          default: 1
          enum:
          - 1
          - 2
        required: false
      - in: query
        name: window
        description: '`LEFT,TOP,RIGHT,BOTTOM`: only those cells, ends included, such as `490,0,510,20`
          for a cave or `0,0,9,4` for a maze. The picture limit applies to the window.'
        schema:
          type: string
          pattern: ^-?[0-9]{1,20}(,-?[0-9]{1,20}){3}$
        required: false
      - in: query
        name: grains
        description: A cave after this many grains, with the way of the next as `~`. At most `max_picture_cells`.
          Not for a maze.
        schema:
          type: integer
          minimum: 0
        required: false
      - $ref: '#/components/parameters/RequestId'
      - in: query
        name: scale
        description: 'Reduce the picture: each character stands for a block of this many cells a side.
          In a cave, `#` is then a block with rock in it, and `=` one with the floor. In a maze, `#` is
          a block with loop in it, `I` one with enclosed tiles, and `%` one with both. The picture limit
          counts blocks.'
        schema:
          type: integer
          minimum: 1
        required: false
      - in: query
        name: order
        description: '`false` empties a JSON picture''s `order`.'
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Warnings:
              $ref: '#/components/headers/Warnings'
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            image/png:
              schema:
                type: string
                format: binary
              examples:
                excerpt:
                  description: 'Shortened: the real reply has more.'
                  value: …PNG…
        '400':
          $ref: '#/components/responses/MalformedBody'
        '404':
          $ref: '#/components/responses/UnknownPuzzle'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/UnprocessableForPuzzle'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Overloaded'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /v1/draw/json:
    post:
      summary: 'Draw a JSON picture: the puzzle is recognised'
      description: The same as `format=json`.
      tags:
      - draw
      operationId: drawJson
      requestBody:
        $ref: '#/components/requestBodies/Input'
      parameters:
      - in: query
        name: part
        description: Which part.
        schema:
          type: integer
          default: 1
          enum:
          - 1
          - 2
        required: false
      - in: query
        name: window
        description: '`LEFT,TOP,RIGHT,BOTTOM`: only those cells, ends included, such as `490,0,510,20`
          for a cave or `0,0,9,4` for a maze. The picture limit applies to the window.'
        schema:
          type: string
          pattern: ^-?[0-9]{1,20}(,-?[0-9]{1,20}){3}$
        required: false
      - in: query
        name: grains
        description: A cave after this many grains, with the way of the next as `~`. At most `max_picture_cells`.
          Not for a maze.
        schema:
          type: integer
          minimum: 0
        required: false
      - $ref: '#/components/parameters/RequestId'
      - in: query
        name: scale
        description: 'Reduce the picture: each character stands for a block of this many cells a side.
          In a cave, `#` is then a block with rock in it, and `=` one with the floor. In a maze, `#` is
          a block with loop in it, `I` one with enclosed tiles, and `%` one with both. The picture limit
          counts blocks.'
        schema:
          type: integer
          minimum: 1
        required: false
      - in: query
        name: order
        description: '`false` empties a JSON picture''s `order`.'
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Warnings:
              $ref: '#/components/headers/Warnings'
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Picture'
              examples:
                regolith-reservoir:
                  $ref: '#/components/examples/regolith-reservoir-picture'
                pipe-maze:
                  $ref: '#/components/examples/pipe-maze-picture'
        '400':
          $ref: '#/components/responses/MalformedBody'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Overloaded'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /v1/draw/{puzzle}/json:
    post:
      summary: 'Draw a JSON picture: the puzzle is named'
      description: The same as `format=json`.
      tags:
      - draw
      operationId: drawPuzzleJson
      requestBody:
        $ref: '#/components/requestBodies/Input'
      parameters:
      - $ref: '#/components/parameters/Puzzle'
      - in: query
        name: part
        description: Which part.
        schema:
          type: integer
          default: 1
          enum:
          - 1
          - 2
        required: false
      - in: query
        name: window
        description: '`LEFT,TOP,RIGHT,BOTTOM`: only those cells, ends included, such as `490,0,510,20`
          for a cave or `0,0,9,4` for a maze. The picture limit applies to the window.'
        schema:
          type: string
          pattern: ^-?[0-9]{1,20}(,-?[0-9]{1,20}){3}$
        required: false
      - in: query
        name: grains
        description: A cave after this many grains, with the way of the next as `~`. At most `max_picture_cells`.
          Not for a maze.
        schema:
          type: integer
          minimum: 0
        required: false
      - $ref: '#/components/parameters/RequestId'
      - in: query
        name: scale
        description: 'Reduce the picture: each character stands for a block of this many cells a side.
          In a cave, `#` is then a block with rock in it, and `=` one with the floor. In a maze, `#` is
          a block with loop in it, `I` one with enclosed tiles, and `%` one with both. The picture limit
          counts blocks.'
        schema:
          type: integer
          minimum: 1
        required: false
      - in: query
        name: order
        description: '`false` empties a JSON picture''s `order`.'
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Warnings:
              $ref: '#/components/headers/Warnings'
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Picture'
              examples:
                regolith-reservoir:
                  $ref: '#/components/examples/regolith-reservoir-picture'
                pipe-maze:
                  $ref: '#/components/examples/pipe-maze-picture'
        '400':
          $ref: '#/components/responses/MalformedBody'
        '404':
          $ref: '#/components/responses/UnknownPuzzle'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/UnprocessableForPuzzle'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Overloaded'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /v1/puzzles:
    get:
      summary: List the puzzles
      description: Each is described as by `GET /v1/puzzles/{puzzle}`.
      tags:
      - service
      operationId: listPuzzles
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PuzzleList'
              examples:
                excerpt:
                  description: 'Shortened: each list has more items.'
                  value:
                    puzzles:
                    - id: regolith-reservoir
                      title: Regolith Reservoir
                      year: 2022
                      day: 14
                      url: https://adventofcode.com/2022/day/14
                      questions:
                        part1: How many grains come to rest before the first one falls below the lowest
                          rock?
                        part2: With a floor two rows below the lowest rock, how many rest once the source
                          is covered?
                      limits:
                        max_body_bytes: 4194304
                        max_depth: 10000
                        max_abs_x: 1000000
                        max_picture_cells: 4000000
                      example: |
                        496,4 -> 496,7 -> 502,7 -> 502,5
                        503,10 -> 507,10
                        489,9 -> 489,13 -> 505,13 -> 505,12
                        494,10 -> 497,10
                      legends:
                        part1:
                        - label: air
                          glyphs: .
                          colour: '#fbf9f4'
                          shape: square
                        part2:
                        - label: air
                          glyphs: .
                          colour: '#fbf9f4'
                          shape: square
                      mistakes:
                      - id: off_by_one
                        explanation: 'A program that counts one too many or one too few gives the same
                          number. If too many, as in the example: Count the grains at rest, and not the
                          first one that is lost. If too few: Count each grain that comes to rest, the
                          first and the last included.'
                        example:
                          input: |
                            498,3 -> 502,3
                          right: 4
                          mistaken: 5
                        part: 1
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
        '422':
          $ref: '#/components/responses/BadHeader'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /v1/puzzles/{puzzle}:
    get:
      summary: Describe a puzzle
      description: The questions, the limits in force, an example, the legends and the known mistakes.
      tags:
      - service
      operationId: getPuzzle
      parameters:
      - $ref: '#/components/parameters/Puzzle'
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Puzzle'
              examples:
                regolith-reservoir:
                  description: 'Shortened: each list has more items.'
                  value:
                    id: regolith-reservoir
                    title: Regolith Reservoir
                    year: 2022
                    day: 14
                    url: https://adventofcode.com/2022/day/14
                    questions:
                      part1: How many grains come to rest before the first one falls below the lowest
                        rock?
                      part2: With a floor two rows below the lowest rock, how many rest once the source
                        is covered?
                    limits:
                      max_body_bytes: 4194304
                      max_depth: 10000
                      max_abs_x: 1000000
                      max_picture_cells: 4000000
                    example: |
                      496,4 -> 496,7 -> 502,7 -> 502,5
                      503,10 -> 507,10
                      489,9 -> 489,13 -> 505,13 -> 505,12
                      494,10 -> 497,10
                    legends:
                      part1:
                      - label: air
                        glyphs: .
                        colour: '#fbf9f4'
                        shape: square
                      part2:
                      - label: air
                        glyphs: .
                        colour: '#fbf9f4'
                        shape: square
                    mistakes:
                    - id: off_by_one
                      explanation: 'A program that counts one too many or one too few gives the same number.
                        If too many, as in the example: Count the grains at rest, and not the first one
                        that is lost. If too few: Count each grain that comes to rest, the first and the
                        last included.'
                      example:
                        input: |
                          498,3 -> 502,3
                        right: 4
                        mistaken: 5
                      part: 1
                pipe-maze:
                  description: 'Shortened: each list has more items.'
                  value:
                    id: pipe-maze
                    title: Pipe Maze
                    year: 2023
                    day: 10
                    url: https://adventofcode.com/2023/day/10
                    questions:
                      part1: How many steps along the loop is the tile farthest from S?
                      part2: How many tiles does the loop enclose?
                    limits:
                      max_body_bytes: 4194304
                      max_tiles: 4000000
                      max_picture_cells: 4000000
                    example: |
                      7.F---7-F--7.L
                      .FJ.L.L-J.7|F-
                      -|.F--7..F-J|.
                      JS.|F.|J.L--7.
                      .|.L7FJ.F7.-|F
                      FL--JL--JL--J.
                    legends:
                      part1:
                      - label: loop
                        glyphs: │─└┘┐┌
                        colour: '#1d5a9e'
                        shape: line
                      part2:
                      - label: loop
                        glyphs: │─└┘┐┌
                        colour: '#1d5a9e'
                        shape: line
                    mistakes:
                    - id: off_by_one
                      explanation: 'A program that counts one too many or one too few gives the same number.
                        If too many, as in the example: S is step 0, and counts once: the answer is half
                        the loop''s length. If too few: Count the step out of S and the step back into
                        it, then halve the loop''s length.'
                      example:
                        input: |
                          S-7
                          |.|
                          L-J
                        right: 4
                        mistaken: 5
                      part: 1
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
        '404':
          $ref: '#/components/responses/UnknownPuzzle'
        '422':
          $ref: '#/components/responses/BadHeader'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /v1/puzzles/{puzzle}/cases:
    get:
      summary: List a puzzle's test cases
      description: Small inputs with their answers, to test your own program with. The first ones are
        simple.
      tags:
      - service
      operationId: listCases
      parameters:
      - $ref: '#/components/parameters/Puzzle'
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CaseList'
              examples:
                regolith-reservoir:
                  description: 'Shortened: each list has more items.'
                  value:
                    cases:
                    - id: lost-on-the-left
                      tests: sand leaves on the left of all the rock
                      input: |
                        494,16 -> 507,16
                        506,13 -> 509,13
                      answers:
                        part1: 36
                        part2: 292
                      like_real_inputs: true
                pipe-maze:
                  description: 'Shortened: each list has more items.'
                  value:
                    cases:
                    - id: start-is-f
                      tests: S hides an F
                      input: |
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
                      answers:
                        part1: 33
                        part2: 21
                      like_real_inputs: true
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
        '404':
          $ref: '#/components/responses/UnknownPuzzle'
        '422':
          $ref: '#/components/responses/BadHeader'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /:
    get:
      summary: List the routes
      description: A JSON index, or the page if `Accept` prefers HTML.
      tags:
      - service
      operationId: getIndex
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Index'
              example:
                name: puzzle-service
                version: 1.6.0
                usage: curl --data-binary "@input.txt" http://localhost:8000/v1/solve
                links:
                  solve: /v1/solve
                  check: /v1/check
                  draw: /v1/draw
                  puzzles: /v1/puzzles
                  docs: /docs
                  openapi: /openapi.yaml
                  health: /health
            text/html:
              schema:
                type: string
              examples:
                excerpt:
                  description: 'Shortened: the real reply has more.'
                  value: |-
                    <!doctype html>
                    …
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
        '422':
          $ref: '#/components/responses/BadHeader'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /health:
    get:
      summary: Check that the service is up
      description: For probes.
      tags:
      - service
      operationId: getHealth
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
                version: 1.6.0
                compiled: true
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
        '422':
          $ref: '#/components/responses/BadHeader'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /metrics:
    get:
      summary: Read the metrics
      description: Prometheus text, summed over all workers. The bundled proxy hides it behind a 404.
      tags:
      - service
      operationId: getMetrics
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
              examples:
                excerpt:
                  description: 'Shortened: the real reply has more.'
                  value: |-
                    …
                    # TYPE puzzle_http_requests_total counter
                    …
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/BadHeader'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /openapi.json:
    get:
      summary: Read this description as JSON
      description: OpenAPI 3.1.
      tags:
      - service
      operationId: getSpecJson
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
              examples:
                excerpt:
                  description: 'Shortened: the real reply has more.'
                  value:
                    openapi: 3.1.0
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
        '422':
          $ref: '#/components/responses/BadHeader'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /openapi.yaml:
    get:
      summary: Read this description as YAML
      description: OpenAPI 3.1.
      tags:
      - service
      operationId: getSpecYaml
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          content:
            application/yaml:
              schema: {}
              examples:
                excerpt:
                  description: 'Shortened: the real reply has more.'
                  value: |
                    # …
                    openapi: 3.1.0
                    info:
                      title: puzzle-service
                      version: …
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
        '422':
          $ref: '#/components/responses/BadHeader'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
  /docs:
    get:
      summary: Try the API in a browser
      description: Swagger UI, which calls no other host.
      tags:
      - service
      operationId: getDocs
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          content:
            text/html:
              schema:
                type: string
              examples:
                excerpt:
                  description: 'Shortened: the real reply has more.'
                  value: |-
                    <!doctype html>
                    …
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
        '422':
          $ref: '#/components/responses/BadHeader'
        '500':
          $ref: '#/components/responses/InternalError'
        '502':
          $ref: '#/components/responses/BadGateway'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
components:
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
          schema:
            $ref: '#/components/schemas/Input'
          examples:
            regolith-reservoir:
              $ref: '#/components/examples/regolith-reservoir-envelope'
            pipe-maze:
              $ref: '#/components/examples/pipe-maze-envelope'
        text/plain:
          schema:
            type: string
          examples:
            regolith-reservoir:
              $ref: '#/components/examples/regolith-reservoir-input'
            pipe-maze:
              $ref: '#/components/examples/pipe-maze-input'
  parameters:
    RequestId:
      name: X-Request-ID
      description: Kept if it is 1 to 64 of `A-Z a-z 0-9 . _ -`; else it is replaced.
      schema:
        type: string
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
      schema:
        type: string
    ServerTiming:
      description: The timing again, as `parse` and `solve`.
      schema:
        type: string
    Warnings:
      description: How many warnings solving gives.
      schema:
        type: integer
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
    Problem:
      type: object
      properties:
        type:
          type: string
          description: Always `about:blank`.
        title:
          type: string
          description: The name of the status.
        status:
          type: integer
        code:
          type: string
          description: What is wrong, for a program. One of `malformed_body`, `unknown_puzzle`, `not_found`,
            `method_not_allowed`, `precondition_failed`, `body_too_large`, `unsupported_encoding`, `invalid_request`,
            `empty_input`, `unrecognized_input`, `syntax_error`, `invalid_puzzle`, `limit_exceeded`, `internal_error`,
            `bad_gateway`, `overloaded`, `gateway_timeout`. More may be added.
          x-extensible-enum:
          - malformed_body
          - unknown_puzzle
          - not_found
          - method_not_allowed
          - precondition_failed
          - body_too_large
          - unsupported_encoding
          - invalid_request
          - empty_input
          - unrecognized_input
          - syntax_error
          - invalid_puzzle
          - limit_exceeded
          - internal_error
          - bad_gateway
          - overloaded
          - gateway_timeout
        detail:
          type: string
          description: What is wrong, for a person.
        line:
          type: integer
          description: Counted from 1 in the text as sent.
        column:
          type: integer
          description: Counted from 1, in code points.
        excerpt:
          type: string
          description: The line, or the part of it around the column.
        hint:
          type: string
          description: What to do, when the cause is known.
        hint_code:
          type: string
          description: Which hint it is. One of `answers_included`, `binary_file`, `compressed_file`,
            `damaged_input`, `encrypted_file`, `error_page`, `escaped_line_ends`, `extra_text`, `file_name`,
            `form_encoding`, `json_envelope`, `lfs_pointer`, `lines_joined`, `maze_drawing`, `mistyped_number`,
            `not_utf8`, `other_puzzle`, `placeholder`, `row_length`, `rows_joined`, `several_inputs`,
            `web_address`, `wrapped_input`, `list_routes`, `multipart_boundary`, `use_post`. More may
            be added.
          x-extensible-enum:
          - answers_included
          - binary_file
          - compressed_file
          - damaged_input
          - encrypted_file
          - error_page
          - escaped_line_ends
          - extra_text
          - file_name
          - form_encoding
          - json_envelope
          - lfs_pointer
          - lines_joined
          - maze_drawing
          - mistyped_number
          - not_utf8
          - other_puzzle
          - placeholder
          - row_length
          - rows_joined
          - several_inputs
          - web_address
          - wrapped_input
          - list_routes
          - multipart_boundary
          - use_post
        errors:
          type: object
          description: 'For `invalid_request`: each field''s messages.'
          additionalProperties:
            type: array
            items:
              type: string
        request_id:
          type: string
          description: The same as the `X-Request-ID` header.
      required:
      - code
      - detail
      - request_id
      - status
      - title
      - type
      additionalProperties: true
    Input:
      type: object
      properties:
        input:
          type: string
          description: The whole puzzle input.
      required:
      - input
      additionalProperties: false
    MistakeExample:
      type: object
      properties:
        input:
          type: string
          description: An input small enough to work through by hand.
        right:
          type: integer
          description: Its right number, for the mistake's part.
        mistaken:
          type: integer
          description: The number that the mistake gives for it.
      required:
      - input
      - mistaken
      - right
      additionalProperties: true
    Cell:
      type: object
      properties:
        x:
          type: integer
          description: A cave's x, or a maze's tile counted from 0 at the left.
        y:
          type: integer
          description: A cave's y, or a maze's row counted from 0 at the top.
      required:
      - x
      - y
      additionalProperties: true
    MatchingMistake:
      type: object
      properties:
        id:
          type: string
          description: The mistake's name. One of `off_by_one`, `segment_end_missing`, `backward_segments_skipped`,
            `right_before_left`, `floor_misplaced`, `cave_too_narrow`, `part1_not_added`, `whole_loop`,
            `straight_line_distance`, `junk_not_counted`, `no_squeezing`, `start_not_replaced`, `bends_ignored`,
            `junk_as_wall`, `every_tile_crosses`, `corners_missed`, `area_not_tiles`, `area_sign_kept`,
            `outside_counted`. More may be added.
          x-extensible-enum:
          - off_by_one
          - segment_end_missing
          - backward_segments_skipped
          - right_before_left
          - floor_misplaced
          - cave_too_narrow
          - part1_not_added
          - whole_loop
          - straight_line_distance
          - junk_not_counted
          - no_squeezing
          - start_not_replaced
          - bends_ignored
          - junk_as_wall
          - every_tile_crosses
          - corners_missed
          - area_not_tiles
          - area_sign_kept
          - outside_counted
        explanation:
          type: string
          description: What such a program does, and how to mend it.
        example:
          $ref: '#/components/schemas/MistakeExample'
        look_at:
          $ref: '#/components/schemas/Cell'
        look_at_note:
          type: string
          description: What the mistake gets wrong at `look_at`.
      required:
      - example
      - explanation
      - id
      additionalProperties: true
    Check:
      type: object
      properties:
        part:
          type: integer
          description: The part that was checked.
        given:
          type: integer
          description: The caller's number.
        verdict:
          type: string
          description: How it compares.
          enum:
          - right
          - too_high
          - too_low
        mistakes:
          type: array
          description: Each known mistake that gives exactly that number on this input. Where it has a
            place, `look_at` is the first cell in reading order that it gets wrong.
          items:
            $ref: '#/components/schemas/MatchingMistake'
        advice:
          type: string
          description: What to try next, if the number is wrong and none matches; or that the two numbers
            look swapped.
      required:
      - given
      - mistakes
      - part
      - verdict
      additionalProperties: true
    InputWarning:
      type: object
      properties:
        code:
          type: string
          description: The kind of warning. One of `skipped_line`, `more_skipped_lines`, `too_large_to_diagnose`,
            `several_blocks`. More may be added.
          x-extensible-enum:
          - skipped_line
          - more_skipped_lines
          - too_large_to_diagnose
          - several_blocks
        line:
          type: integer
          description: Where it has one; counted from 1 in the text as sent.
        message:
          type: string
          description: The warning, for a person.
      required:
      - code
      - message
      additionalProperties: true
    Report:
      type: object
      properties:
        puzzle:
          type: string
          description: The puzzle that was checked. One of `regolith-reservoir`, `pipe-maze`. More may
            be added.
          x-extensible-enum:
          - regolith-reservoir
          - pipe-maze
        checks:
          type: array
          description: One for each number given.
          items:
            $ref: '#/components/schemas/Check'
        cases:
          type: string
          description: The path of the puzzle's cases, if a check has `advice`.
        warnings:
          type: array
          description: What the caller should know, such as each title or fence that was skipped.
          items:
            $ref: '#/components/schemas/InputWarning'
      required:
      - checks
      - puzzle
      - warnings
      additionalProperties: true
    Extent:
      type: object
      properties:
        left:
          type: integer
        top:
          type: integer
        right:
          type: integer
        bottom:
          type: integer
      required:
      - bottom
      - left
      - right
      - top
      additionalProperties: true
    Picture:
      type: object
      properties:
        puzzle:
          type: string
          description: The puzzle that was drawn. One of `regolith-reservoir`, `pipe-maze`. More may be
            added.
          x-extensible-enum:
          - regolith-reservoir
          - pipe-maze
        part:
          type: integer
          description: The part that was drawn.
        left:
          type: integer
          description: The x of each row's first cell.
        top:
          type: integer
          description: The y of the first row.
        rows:
          description: The text picture's rows.
          type: array
          items:
            type: string
        order:
          description: Each `[x, y]` of a cave's grains as they come to rest, or of a maze's loop from
            S. Only the first 100,000.
          type: array
          items:
            type: array
            items:
              type: integer
        scale:
          type: integer
          description: A character stands for this many cells a side.
        extent:
          description: The whole picture, whatever the window.
          $ref: '#/components/schemas/Extent'
        way:
          description: 'The x of a cave''s next grain in each row from y = 0: the grain after `grains`,
            or else the first lost one. Empty if there is none, and for a maze.'
          type: array
          items:
            type: integer
        rock_left_out:
          type: boolean
          description: Whether unreachable rock lies outside it.
        warnings:
          type: array
          description: What the caller should know, such as each title or fence that was skipped.
          items:
            $ref: '#/components/schemas/InputWarning'
      required:
      - extent
      - left
      - order
      - part
      - puzzle
      - rock_left_out
      - rows
      - scale
      - top
      - warnings
      - way
      additionalProperties: true
    Questions:
      type: object
      properties:
        part1:
          type: string
          description: What the answer to part 1 counts.
        part2:
          type: string
          description: What the answer to part 2 counts.
      required:
      - part1
      - part2
      additionalProperties: true
    LegendEntry:
      type: object
      properties:
        label:
          type: string
        glyphs:
          type: string
          description: The characters that stand for it in a text picture.
        colour:
          type: string
          description: Its colour in a PNG, as `#rrggbb`.
        shape:
          type: string
          description: 'In a PNG: `square`, `line`, `circle` or `diamond`.'
      required:
      - colour
      - glyphs
      - label
      - shape
      additionalProperties: true
    Legends:
      type: object
      properties:
        part1:
          type: array
          items:
            $ref: '#/components/schemas/LegendEntry'
        part2:
          type: array
          items:
            $ref: '#/components/schemas/LegendEntry'
      required:
      - part1
      - part2
      additionalProperties: true
    KnownMistake:
      type: object
      properties:
        id:
          type: string
          description: The mistake's name. One of `off_by_one`, `segment_end_missing`, `backward_segments_skipped`,
            `right_before_left`, `floor_misplaced`, `cave_too_narrow`, `part1_not_added`, `whole_loop`,
            `straight_line_distance`, `junk_not_counted`, `no_squeezing`, `start_not_replaced`, `bends_ignored`,
            `junk_as_wall`, `every_tile_crosses`, `corners_missed`, `area_not_tiles`, `area_sign_kept`,
            `outside_counted`. More may be added.
          x-extensible-enum:
          - off_by_one
          - segment_end_missing
          - backward_segments_skipped
          - right_before_left
          - floor_misplaced
          - cave_too_narrow
          - part1_not_added
          - whole_loop
          - straight_line_distance
          - junk_not_counted
          - no_squeezing
          - start_not_replaced
          - bends_ignored
          - junk_as_wall
          - every_tile_crosses
          - corners_missed
          - area_not_tiles
          - area_sign_kept
          - outside_counted
        explanation:
          type: string
          description: What such a program does, and how to mend it.
        example:
          $ref: '#/components/schemas/MistakeExample'
        part:
          type: integer
          description: The part whose number it spoils.
      required:
      - example
      - explanation
      - id
      - part
      additionalProperties: true
    Puzzle:
      type: object
      properties:
        id:
          type: string
          description: The puzzle's name in paths. One of `regolith-reservoir`, `pipe-maze`. More may
            be added.
          x-extensible-enum:
          - regolith-reservoir
          - pipe-maze
        title:
          type: string
        year:
          type: integer
        day:
          type: integer
        url:
          type: string
          description: The puzzle's page at Advent of Code.
        questions:
          $ref: '#/components/schemas/Questions'
        limits:
          type: object
          description: |
            The limits in force here, of those that bear on this puzzle:
            - `max_body_bytes`: the size of a request's body.
            - `max_depth`: a cave's largest y.
            - `max_abs_x`: a cave's x, either side of 0.
            - `max_tiles`: a maze's rows times its columns.
            - `max_picture_cells`: the cells of a picture, or of its window.
          additionalProperties:
            type: integer
        example:
          type: string
          description: A small valid input.
        legends:
          $ref: '#/components/schemas/Legends'
        mistakes:
          type: array
          description: The mistakes that a check can name.
          items:
            $ref: '#/components/schemas/KnownMistake'
      required:
      - day
      - example
      - id
      - legends
      - limits
      - mistakes
      - questions
      - title
      - url
      - year
      additionalProperties: true
    PuzzleList:
      type: object
      properties:
        puzzles:
          type: array
          items:
            $ref: '#/components/schemas/Puzzle'
      required:
      - puzzles
      additionalProperties: true
    Answers:
      type: object
      properties:
        part1:
          type: integer
          description: '`regolith-reservoir`: How many grains come to rest before the first one falls
            below the lowest rock? `pipe-maze`: How many steps along the loop is the tile farthest from
            S?'
          format: int64
        part2:
          type: integer
          description: '`regolith-reservoir`: With a floor two rows below the lowest rock, how many rest
            once the source is covered? `pipe-maze`: How many tiles does the loop enclose?'
          format: int64
      required:
      - part1
      - part2
      additionalProperties: true
    Case:
      type: object
      properties:
        id:
          type: string
        tests:
          type: string
          description: What the case is there for.
        input:
          type: string
          description: At most 1,000 characters.
        answers:
          $ref: '#/components/schemas/Answers'
        like_real_inputs:
          type: boolean
          description: Whether any program that is right on every real input will pass it.
      required:
      - answers
      - id
      - input
      - like_real_inputs
      - tests
      additionalProperties: true
    CaseList:
      type: object
      properties:
        cases:
          type: array
          items:
            $ref: '#/components/schemas/Case'
      required:
      - cases
      additionalProperties: true
    Index:
      type: object
      properties:
        name:
          type: string
        version:
          type: string
        usage:
          type: string
          description: A curl line that solves a file.
        links:
          type: object
          description: The other routes' paths.
          additionalProperties:
            type: string
      required:
      - links
      - name
      - usage
      - version
      additionalProperties: true
    Health:
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
        version:
          type: string
        compiled:
          type: boolean
          description: Whether the solvers run compiled.
      required:
      - compiled
      - status
      - version
      additionalProperties: true
    Timing:
      type: object
      properties:
        parse_ms:
          type: number
          description: Reading, recognising and validating the text.
        solve_ms:
          type: number
          description: Solving both parts.
        total_ms:
          type: number
          description: From text to answers, measured for this request.
      required:
      - parse_ms
      - solve_ms
      - total_ms
      additionalProperties: true
    RegolithReservoirDetails:
      type: object
      properties:
        lowest_rock_y:
          type: integer
          description: The largest y of any rock.
        floor_y:
          type: integer
          description: The y of part 2's floor.
        part1_ended_by:
          type: string
          description: Whether a grain fell below the lowest rock, or the source was covered first.
          enum:
          - abyss
          - source_blocked
      required:
      - floor_y
      - lowest_rock_y
      - part1_ended_by
      additionalProperties: true
    RegolithReservoirSolution:
      type: object
      properties:
        puzzle:
          type: string
          description: The puzzle that was solved.
          enum:
          - regolith-reservoir
        answers:
          $ref: '#/components/schemas/Answers'
        timing:
          $ref: '#/components/schemas/Timing'
        details:
          $ref: '#/components/schemas/RegolithReservoirDetails'
        warnings:
          type: array
          description: What the caller should know, such as each title or fence that was skipped.
          items:
            $ref: '#/components/schemas/InputWarning'
      required:
      - answers
      - details
      - puzzle
      - timing
      - warnings
      additionalProperties: true
    PipeMazeStart:
      type: object
      properties:
        line:
          type: integer
          description: Counted from 1 in the text as sent.
        column:
          type: integer
          description: Counted from 1 in the text as sent.
        pipe:
          type: string
          description: The shape under S.
          enum:
          - '|'
          - '-'
          - L
          - J
          - '7'
          - F
      required:
      - column
      - line
      - pipe
      additionalProperties: true
    PipeMazeDetails:
      type: object
      properties:
        rows:
          type: integer
          description: The maze's height in tiles.
        columns:
          type: integer
          description: The maze's width in tiles.
        loop_length:
          type: integer
          description: The number of tiles on the loop.
        start:
          description: Where S stands.
          $ref: '#/components/schemas/PipeMazeStart'
      required:
      - columns
      - loop_length
      - rows
      - start
      additionalProperties: true
    PipeMazeSolution:
      type: object
      properties:
        puzzle:
          type: string
          description: The puzzle that was solved.
          enum:
          - pipe-maze
        answers:
          $ref: '#/components/schemas/Answers'
        timing:
          $ref: '#/components/schemas/Timing'
        details:
          $ref: '#/components/schemas/PipeMazeDetails'
        warnings:
          type: array
          description: What the caller should know, such as each title or fence that was skipped.
          items:
            $ref: '#/components/schemas/InputWarning'
      required:
      - answers
      - details
      - puzzle
      - timing
      - warnings
      additionalProperties: true
  responses:
    MalformedBody:
      description: |
        - `malformed_body`: Broken JSON, form, multipart or chunks; not text; a body cut short.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            malformed_body:
              $ref: '#/components/examples/malformed_body'
    UnknownPuzzle:
      description: |
        - `unknown_puzzle`: No puzzle has that id. The detail lists those that exist.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unknown_puzzle:
              $ref: '#/components/examples/unknown_puzzle'
    NotFound:
      description: |
        - `not_found`: From the bundled proxy, which hides this route.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_found:
              $ref: '#/components/examples/not_found'
    PreconditionFailed:
      description: |
        - `precondition_failed`: A page or static file does not meet `If-Match`.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            precondition_failed:
              $ref: '#/components/examples/precondition_failed'
    BodyTooLarge:
      description: |
        - `body_too_large`: The body is past `max_body_bytes`.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            body_too_large:
              $ref: '#/components/examples/body_too_large'
    UnsupportedEncoding:
      description: |
        - `unsupported_encoding`: The body is compressed, or its charset is unknown.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
        Accept-Encoding:
          description: '`identity`, if it was compressed.'
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unsupported_encoding:
              $ref: '#/components/examples/unsupported_encoding'
    Unprocessable:
      description: |
        - `invalid_request`: The envelope or the query fails its schema; see `errors`.
        - `empty_input`: The text is nothing but white space.
        - `syntax_error`: A character or token cannot stand where it does.
        - `invalid_puzzle`: The text is well formed, but against the puzzle's rules.
        - `limit_exceeded`: The puzzle or its picture is past the limit that is named.
        - `unrecognized_input`: No puzzle was named and the text resembles none.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid_request:
              $ref: '#/components/examples/invalid_request'
            empty_input:
              $ref: '#/components/examples/empty_input'
            syntax_error:
              $ref: '#/components/examples/syntax_error'
            invalid_puzzle:
              $ref: '#/components/examples/invalid_puzzle'
            limit_exceeded:
              $ref: '#/components/examples/limit_exceeded'
            pipe-maze-syntax_error:
              $ref: '#/components/examples/pipe-maze-syntax_error'
            pipe-maze-invalid_puzzle:
              $ref: '#/components/examples/pipe-maze-invalid_puzzle'
            pipe-maze-limit_exceeded:
              $ref: '#/components/examples/pipe-maze-limit_exceeded'
            unrecognized_input:
              $ref: '#/components/examples/unrecognized_input'
    UnprocessableForPuzzle:
      description: |
        - `invalid_request`: The envelope or the query fails its schema; see `errors`.
        - `empty_input`: The text is nothing but white space.
        - `syntax_error`: A character or token cannot stand where it does.
        - `invalid_puzzle`: The text is well formed, but against the puzzle's rules.
        - `limit_exceeded`: The puzzle or its picture is past the limit that is named.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid_request:
              $ref: '#/components/examples/invalid_request'
            empty_input:
              $ref: '#/components/examples/empty_input'
            syntax_error:
              $ref: '#/components/examples/syntax_error'
            invalid_puzzle:
              $ref: '#/components/examples/invalid_puzzle'
            limit_exceeded:
              $ref: '#/components/examples/limit_exceeded'
            pipe-maze-syntax_error:
              $ref: '#/components/examples/pipe-maze-syntax_error'
            pipe-maze-invalid_puzzle:
              $ref: '#/components/examples/pipe-maze-invalid_puzzle'
            pipe-maze-limit_exceeded:
              $ref: '#/components/examples/pipe-maze-limit_exceeded'
    BadHeader:
      description: |
        - `invalid_request`: The `Host` header is no host name.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid_request:
              $ref: '#/components/examples/bad_header'
    InternalError:
      description: |
        - `internal_error`: A bug. The log holds its traceback under the request id.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            internal_error:
              $ref: '#/components/examples/internal_error'
    BadGateway:
      description: |
        - `bad_gateway`: From the bundled proxy: no replica could be reached.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            bad_gateway:
              $ref: '#/components/examples/bad_gateway'
    Overloaded:
      description: |
        - `overloaded`: Too much costly work is waiting. Try again after `Retry-After`.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
        Retry-After:
          description: The seconds to wait.
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            overloaded:
              $ref: '#/components/examples/overloaded'
    GatewayTimeout:
      description: |
        - `gateway_timeout`: From the bundled proxy: no replica answered in time.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            gateway_timeout:
              $ref: '#/components/examples/gateway_timeout'
  examples:
    malformed_body:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: malformed_body
        detail: 'The body is not JSON. Unterminated string starting at: line 1 column 11 (char 10).'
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
        detail: 'Line 1, column 1: the text resembles none of the puzzles (regolith-reservoir, pipe-maze).'
        line: 1
        column: 1
        excerpt: input.txt
        hint: 'This looks like a file name, not the file. Use its text alone. With curl, put @ before
          it: --data-binary "@input.txt", or -F input=@input.txt.'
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
        hint: This character may stand for a digit, so copy the line again from the original. Deleting
          it may make another cave, with other answers.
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
        hint: 'If something was lost or mistyped, copy the input again from the original: mending it by
          a guess may change the answers.'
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
        detail: 'Line 3, column 3: no loop closes. The longest path from S ends here, at step 4: it leads
          west to ''.'', which does not join it.'
        line: 3
        column: 3
        excerpt: L.J
        hint: 'If something was lost or mistyped, copy the input again from the original: mending it by
          a guess may change the answers.'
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
            explanation: 'A program that has the floor at y = 14, 1 row too high, gives the same number.
              Work the floor out from the input: it is at the lowest rock''s y + 2, so the lowest grains
              rest at y + 1.'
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
            explanation: 'A program that keeps the sand within the columns that hold rock and 3 more on
              each side gives the same number. The floor has no ends: leave as many columns each side
              of x = 500 as it is deep.'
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
          advice: To find a small input on which your program fails, try the puzzle's cases, or let `puzzle-service
            test` run it on all of them.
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
        order:
        - - 500
          - 6
        - - 499
          - 6
        scale: 1
        extent:
          left: 488
          top: 0
          right: 508
          bottom: 13
        way:
        - 500
        - 500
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
            explanation: 'A program that counts only the enclosed ground gives the same number. Enclosed
              pipes that are not on the loop count too: treat them as ground.'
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
          advice: Check that your program copes when S hides a | and the maze is not square. To find a
            small input on which your program fails, try the puzzle's cases, or let `puzzle-service test`
            run it on all of them.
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
        order:
        - - 1
          - 3
        - - 1
          - 2
        scale: 1
        extent:
          left: 0
          top: 0
          right: 13
          bottom: 5
        way: []
        rock_left_out: false
        warnings: []
