format: 1
title: First steps
levels:
  - name: Round the corner
    kind: marble
    move_limit: 10
    grid: |
      ########
      #R...#.#
      #.#....#
      #...#.B#
      ##.....#
      #..#O#.#
      ########
  - name: Snack
    kind: shark
    grid: |
      0 1 0 0 2 6
      3 0 0 4 0 1
      1 0 9 0 0 0
      0 5 2 0 3 0
      2 0 0 1 0 2
