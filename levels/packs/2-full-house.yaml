format: 1
title: Full house
levels:
  - name: Two of a Kind
    chapter: Within ten moves
    kind: marble
    move_limit: 10
    expect: 4
    notes: Every red has to drop, in one tilt or in several.
    grid: |
      ######
      ###.R#
      #.O.R#
      #....#
      #..###
      ######
  - name: Three's Company
    kind: marble
    move_limit: 10
    expect: 5
    grid: |
      #######
      #...#.#
      ##....#
      #..#..#
      #RRO.##
      #R#...#
      #######
  - name: Window Panes
    kind: marble
    move_limit: 10
    expect: 6
    grid: |
      #######
      #.R..R#
      #.#.#.#
      #.BO..#
      #.#.#.#
      #######
  - name: Crosshairs
    kind: marble
    move_limit: 10
    expect: 8
    grid: |
      #######
      #..#..#
      #.....#
      ##O#.##
      #..B.R#
      #.B#.R#
      #######
  - name: Outnumbered
    kind: marble
    move_limit: 10
    expect: 7
    notes: One blue in the hole is enough to lose.
    grid: |
      #######
      #..R#.#
      #.#...#
      #B.#..#
      #B.O#.#
      #.#...#
      #######
  - name: Side Exit
    kind: marble
    move_limit: 10
    expect: 9
    notes: Either hole takes a red, and either one takes a blue.
    grid: |
      ########
      #R.....#
      #R...###
      ###.BO.#
      #.O....#
      ########
  - name: Four in Hand
    kind: marble
    move_limit: 10
    expect: 10
    grid: |
      #######
      #..#.R#
      #..#.R#
      #.R...#
      #..O..#
      #R###.#
      #######
  - name: Bodyguards
    chapter: No limit
    kind: marble
    expect: 11
    grid: |
      #######
      #.R...#
      #..#.B#
      ##B#O##
      #..#B.#
      #.....#
      #######
  - name: Two Doors
    kind: marble
    expect: 12
    grid: |
      #########
      #O.B....#
      #..O.R..#
      #.##.##.#
      #.R.#..B#
      #.#...#.#
      #########
  - name: Narrowboat
    kind: marble
    expect: 14
    grid: |
      #########
      #R#BB.R.#
      #.#...#.#
      #...O.#.#
      #########
  - name: Carousel
    kind: marble
    expect: 13
    grid: |
      ########
      ##.#B.##
      #.R....#
      #R...R##
      ##....O#
      #......#
      ##..#.##
      ########
  - name: Odd One Out
    kind: marble
    expect: 15
    grid: |
      #######
      #....##
      #B#B..#
      #..#O.#
      #...#B#
      ##.RB.#
      #######
  - name: Four Pockets
    kind: marble
    expect: 18
    grid: |
      #########
      #.O#.O..#
      #.#...#.#
      #...O..##
      #...#..O#
      ##.....B#
      #.#...#.#
      #RR..#..#
      #########
  - name: Under the Bridge
    kind: marble
    expect: 16
    grid: |
      ########
      #R..R..#
      #.#.O#R#
      #......#
      #.####.#
      #.#..#.#
      #..B..B#
      ########
  - name: Cloister
    kind: marble
    expect: 22
    grid: |
      #########
      #.B.#...#
      #.#.#.#.#
      #.......#
      ##.O...##
      #R......#
      #.#.#.#.#
      #R.B#...#
      #########
  - name: Windmill
    kind: marble
    expect: 20
    grid: |
      #######
      #....R#
      #R#.#.#
      #RB#..#
      #.#.#B#
      #B.O..#
      #######
  - name: Roundup
    kind: marble
    expect: 24
    grid: |
      #########
      ##B..#.O#
      #..R#...#
      #R.#O...#
      #....#R.#
      #..R#...#
      #..#...##
      #########
  - name: Log Jam
    kind: marble
    expect: 30
    grid: |
      ########
      #.R..B.#
      #..##..#
      #B..##O#
      #.##...#
      #.R##.B#
      #..R...#
      ########
  - name: Hourglass
    kind: marble
    expect: 27
    grid: |
      #########
      #.....BR#
      ##.....##
      #...#...#
      #...#...#
      #.#.O.#.#
      #...#.B.#
      ###.BR###
      #########
  - name: The Long Way Home
    kind: marble
    expect: 40
    grid: |
      #########
      #..#R..##
      ##.B#...#
      #R......#
      #...#...#
      #.......#
      #...#..##
      ##.BO#..#
      #########
