format: 1
title: Gems, blocks, sand and one-ways
levels:
  - name: Not Without It
    chapter: Gems
    kind: marble
    expect: 4
    intro: "New: the gem. Red collects it by rolling onto or over it. If the last red drops while a gem is left, you lose."
    notes: The hole is one tilt away, but it has to wait. Fetch the gem first.
    grid: |
      ######
      #*...#
      #...O#
      #...R#
      #....#
      ######
  - name: Low-Hanging Fruit
    kind: marble
    expect: 6
    notes: Take the corner gem at once and red never gets back to the other. The order matters.
    grid: |
      #######
      #*..#.#
      #R..*.#
      #.....#
      #.#..O#
      #######
  - name: One for the Road
    kind: marble
    expect: 7
    notes: A gem counts even in the tilt that wins, so leave the one in line with the hole for last.
    grid: |
      #######
      #...*.#
      #OR.*.#
      #*....#
      #.....#
      #######
  - name: Accomplice
    kind: marble
    expect: 8
    must_use: [blue]
    notes: Blue rolls over a gem and takes nothing, but red can rest against it to line up with the gem.
    grid: |
      ######
      #....#
      ##.*.#
      ##RO.#
      #..B.#
      ######
  - name: Last One Out
    kind: marble
    expect: 8
    notes: Only the last red has to wait for the gems. Let one drop early, and the other finishes the job.
    grid: |
      ######
      #..R.#
      #O*#R#
      #.#..#
      #..*.#
      ######
  - name: Doorstop
    chapter: Blocks
    kind: marble
    expect: 4
    must_use: [block]
    intro: "New: the block. It slides like a marble but never drops, so it is a wall that you can move."
    notes: No wall stops red in line with the hole. Send the block ahead, and rest against that.
    grid: |
      ######
      ##...#
      #X...#
      #..O.#
      ##..R#
      ######
  - name: Too Big to Fall
    kind: marble
    expect: 6
    must_use: [block]
    notes: To a block the hole is only floor. It can go where red cannot, and come back.
    grid: |
      ######
      #..#.#
      ##O#.#
      #....#
      #R.X.#
      ######
  - name: Put a Lid on It
    kind: marble
    expect: 7
    must_use: [block]
    notes: A block at rest on the hole covers it, and that keeps blue on the board.
    grid: |
      #######
      #.....#
      #...XR#
      #OB...#
      #######
  - name: Two Deep
    kind: marble
    expect: 8
    notes: One block stops red a cell from the wall. Two in a row stop it two cells away.
    grid: |
      #######
      #.....#
      #....##
      #R.XX.#
      #....O#
      #######
  - name: Both or Neither
    kind: marble
    expect: 9
    must_use: [block]
    notes: One block is not enough here. Bring the two together, and only then roll red up against them.
    grid: |
      #######
      #X...X#
      #...#.#
      #...O.#
      #...#.#
      #R.#..#
      #######
  - name: Soft Landing
    chapter: Sand
    kind: marble
    expect: 4
    must_use: [sand]
    intro: "New: sand. Whatever rolls onto it stops there, until the next tilt."
    notes: Sand stops red in the open, so it can turn a corner where there is no wall.
    grid: |
      #######
      #.....#
      #R....#
      #.O.~.#
      #...~.#
      #######
  - name: Bunker
    kind: marble
    expect: 7
    must_use: [sand]
    notes: Blue would follow red into the hole. Let it trail behind, so that the sand catches it.
    grid: |
      ######
      #B.R.#
      #....#
      #~...#
      #O##.#
      ######
  - name: Rocking Chair
    kind: marble
    expect: 8
    must_use: [sand]
    notes: With sand on the board, a tilt and its opposite need not cancel out.
    grid: |
      #######
      #B....#
      #R....#
      #.~...#
      #O.#..#
      #######
  - name: Say It Again
    kind: marble
    expect: 7
    must_use: [sand]
    notes: After sand, the same tilt again is a move of its own.
    grid: |
      #######
      #.....#
      #R.B..#
      #.O~..#
      #.....#
      #######
  - name: Turnstile
    chapter: One-ways
    kind: marble
    expect: 4
    must_use: [one-way]
    intro: "New: the one-way. Against its arrow it is a wall, and from any other side it is floor."
    notes: Go through the one-way and turn round. The door that let red in is now a wall to rest against.
    grid: |
      ######
      #R#..#
      #v..O#
      #....#
      #.#..#
      ######
  - name: Crossroads
    kind: marble
    expect: 5
    must_use: [one-way]
    notes: Cross the one-way from the side as if it were floor. Then come back against its arrow, and rest there.
    grid: |
      #######
      #..#..#
      #.....#
      ##....#
      #..O..#
      ##R.^.#
      #######
  - name: Lobster Pot
    kind: marble
    expect: 7
    must_use: [one-way]
    notes: Blue rolls in through the one-way and cannot roll out, which leaves the hole to red.
    grid: |
      ######
      ##..B#
      #..#R#
      #...##
      #O.>.#
      ######
  - name: Side Entrance
    kind: marble
    expect: 7
    notes: A one-way stops only what comes against its arrow. Cross it from the side.
    grid: |
      #######
      ##...##
      #.<...#
      #R.#..#
      #.#O^.#
      #######
  - name: Reverse Gear
    kind: marble
    expect: 8
    must_use: [one-way]
    notes: A one-way limits only the way in. Once red lies on it, it can leave against the arrow.
    grid: |
      ######
      #BR.O#
      #...##
      #....#
      #.<..#
      ######
  - name: Check Your Pockets
    chapter: All Together
    kind: marble
    expect: 7
    intro: From here on, the tiles work together.
    notes: Beyond the one-way there is no getting back to the gem, so collect it on the way through.
    grid: |
      #######
      ##.*>.#
      #.##.R#
      #.O...#
      ##....#
      #######
  - name: Bank Shot
    kind: marble
    expect: 6
    must_use: [one-way]
    notes: No wall stops red in line with the gem. The one-way does, if you come against its arrow.
    grid: |
      #######
      #.....#
      #...vO#
      #.*..##
      #R...##
      #######
  - name: At Anchor
    kind: marble
    expect: 9
    must_use: [block, sand]
    notes: A block caught on sand is a wall in the open, for just one tilt.
    grid: |
      #######
      #.....#
      ##....#
      #.#*.~#
      #XO...#
      #R....#
      #######
  - name: Stepladder
    kind: marble
    expect: 11
    must_use: [block]
    notes: Rest against the block to line up with one gem, and then again for the other.
    grid: |
      #######
      #..R..#
      #..O*##
      #.*.X##
      #.....#
      #######
  - name: The Whole Toy Box
    kind: marble
    expect: 15
    must_use: [sand, one-way]
    notes: "Every tile has its turn: stop on the sand, lean on the block, rest against the one-way, and leave no gem."
    grid: |
      #######
      #...B*#
      #.....#
      #*..v.#
      #.XR.O#
      #..~..#
      #######
