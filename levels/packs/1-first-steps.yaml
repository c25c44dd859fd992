format: 1
title: First steps
levels:
  - name: Round the Houses
    chapter: Red and blue
    kind: marble
    move_limit: 10
    expect: 5
    intro: Tilt the board to roll red into the hole, and keep blue out of it.
    notes: A marble rolls until something stops it, so use the walls to steer red to the hole.
    grid: |
      #######
      ##...##
      #R....#
      #..#O.#
      #..B..#
      #..#..#
      #######
  - name: Tailgater
    kind: marble
    move_limit: 10
    expect: 5
    notes: A blue that follows red into the hole loses the game, even in the same tilt.
    grid: |
      #######
      #.O.RB#
      #..#..#
      ##...##
      #..#..#
      #.....#
      #######
  - name: After You
    kind: marble
    move_limit: 10
    expect: 5
    notes: Blue lies between red and the hole, so get it out of that line first.
    grid: |
      ########
      #.##RBO#
      #......#
      #..##..#
      #......#
      #...##.#
      ########
  - name: Run-Up
    kind: marble
    move_limit: 10
    expect: 5
    notes: Red starts near the hole, and has to roll away from it to line up.
    grid: |
      ########
      ####.O##
      #.....R#
      #..B...#
      ##..####
      ########
  - name: Open Manhole
    kind: marble
    move_limit: 10
    expect: 5
    notes: The hole needs no wall behind it, since red drops as soon as it rolls over it.
    grid: |
      #######
      #....##
      ##...B#
      #..O..#
      #....##
      ##...R#
      #######
  - name: Bookend
    chapter: Stopping in the right place
    kind: marble
    move_limit: 10
    expect: 5
    notes: Where there is no wall to stop against, red can stop against blue.
    grid: |
      ########
      #......#
      #.O#...#
      #...#..#
      #R.B...#
      ########
  - name: Staircase
    kind: marble
    move_limit: 10
    expect: 5
    notes: Two directions can be enough, if you take them in turn.
    grid: |
      #######
      #.#..O#
      #....##
      #..#..#
      ##....#
      #RB.#.#
      #######
  - name: Buffer
    kind: marble
    move_limit: 10
    expect: 6
    notes: Red can be a stop for blue, just as a wall can.
    grid: |
      ########
      #.....##
      #.##RB.#
      #...##.#
      ##O....#
      ########
  - name: Parting of the Ways
    kind: marble
    move_limit: 10
    expect: 6
    notes: Marbles that start side by side travel together until a wall parts them.
    grid: |
      #########
      ##O.....#
      #....##.#
      #....RB.#
      #.##....#
      #......##
      #########
  - name: Sit This One Out
    kind: marble
    move_limit: 10
    expect: 6
    notes: A tilt that moves only blue is a move too, and this level needs one.
    grid: |
      #########
      #..##...#
      ##....###
      #......O#
      ###.B..##
      #R..##..#
      #########
  - name: Clockwork
    kind: marble
    move_limit: 10
    expect: 7
    notes: Keep turning the same way, and tilt clockwise from the first move to the last.
    grid: |
      #######
      #..#..#
      #....R#
      ##...##
      #....O#
      #..#.B#
      #######
  - name: Parking Space
    kind: marble
    move_limit: 10
    expect: 7
    notes: Park blue in a nook, where it stays put while red finishes.
    grid: |
      #######
      #R.##O#
      ##.B..#
      ##...##
      #....##
      #.##..#
      #######
  - name: No Way Back
    chapter: Thinking ahead
    kind: marble
    move_limit: 10
    expect: 7
    notes: A tilt can lose without dropping anything, and here all first moves but one leave no way to win.
    grid: |
      #######
      #.#R..#
      #..##.#
      #B....#
      #.##..#
      #.O.#.#
      #######
  - name: Round Trip
    kind: marble
    move_limit: 10
    expect: 8
    notes: Red comes back to where it began, and what has changed by then is where blue lies.
    grid: |
      #######
      ##OB###
      ##..R.#
      #.....#
      #....##
      ###..##
      #######
  - name: Changing Places
    kind: marble
    move_limit: 10
    expect: 8
    notes: Marbles cannot pass each other in a line, so go round to put red on the other side of blue.
    grid: |
      ########
      ##..#..#
      #......#
      #..R#..#
      #.O#...#
      #......#
      #.B#..##
      ########
  - name: Next Door
    kind: marble
    move_limit: 10
    expect: 8
    notes: The marbles can never meet, yet each tilt moves both rooms and blue must stay out of the hole.
    grid: |
      #########
      ##...#.##
      #..#.#..#
      #.#.O.#.#
      #..#.#..#
      ##R#.B.##
      #########
  - name: Not Yet
    kind: marble
    move_limit: 10
    expect: 9
    notes: Red has the hole in line from three places where the tilt would drop blue as well, so pass them by.
    grid: |
      ########
      ##.##.O#
      #......#
      #...##B#
      #.##...#
      #.....R#
      #..##.##
      ########
  - name: Waiting Room
    kind: marble
    move_limit: 10
    expect: 9
    notes: Red stays where it is for three tilts in a row while blue gets into place.
    grid: |
      #######
      ##..#.#
      #..##R#
      #.....#
      #B##..#
      #O#..##
      #######
  - name: At the Buzzer
    kind: marble
    move_limit: 10
    expect: 10
    notes: Alone, red would need two moves; with blue it needs ten, and a win on the tenth still counts.
    grid: |
      #######
      ##...##
      #R.#..#
      #B###.#
      #.O#..#
      ##...##
      #######
  - name: Give and Take
    kind: marble
    move_limit: 10
    expect: 10
    notes: The marbles take turns as stops, and each rests against the other at least twice.
    grid: |
      ########
      #......#
      #...R..#
      #....###
      ###.B..#
      #......#
      #....O.#
      ########
