format: 1
title: Long hauls
levels:
  - name: Matchbox
    chapter: Marble boxes
    kind: marble
    move_limit: 10
    expect: 7
    notes: The longest 5×5 level with one red and one blue that the generator has found.
    grid: |
      #####
      #R#.#
      #B..#
      ##O.#
      #####
  - name: Snuffbox
    kind: marble
    expect: 17
    notes: The longest 6×6 level with one red and one blue that the generator has found.
    grid: |
      ######
      #RB#.#
      #....#
      ##.O##
      ##...#
      ######
  - name: Music Box
    kind: marble
    expect: 34
    notes: The longest 7×7 level with one red and one blue that the generator has found.
    grid: |
      #######
      ##RB..#
      ##.O#.#
      #....##
      #..#.##
      ###..##
      #######
  - name: Strongbox
    kind: marble
    expect: 54
    notes: The longest 8×8 level with one red and one blue that the generator has found.
    grid: |
      ########
      #R.##.##
      #B.....#
      ##.O#..#
      ##..##.#
      #..#...#
      #.#...##
      ########
  - name: Sea Chest
    kind: marble
    expect: 73
    notes: The longest 9×9 level with one red and one blue that the generator has found.
    grid: |
      #########
      #RB..#.##
      #.......#
      ##O..#..#
      #....##.#
      #.#.##..#
      ##..##.##
      ##...#..#
      #########
  - name: The Vault
    kind: marble
    expect: 113
    notes: The longest 10×10 level with one red and one blue that the generator has found.
    grid: |
      ##########
      #....#..##
      #.##....##
      #..#..#..#
      ##.O##.#.#
      #..##....#
      #....#.###
      ###.....R#
      #..##..#B#
      ##########
  - name: Rock Pool
    chapter: Open seas
    kind: shark
    expect: 90
    notes: The longest 5×5 Baby Shark level that the generator has found.
    grid: |
      5 9 2 1 4
      1 0 5 3 3
      3 5 4 5 2
      0 0 5 1 6
      4 2 4 4 5
  - name: Lagoon
    kind: shark
    expect: 148
    notes: The longest 6×6 Baby Shark level that the generator has found.
    grid: |
      4 3 0 9 0 5
      6 0 0 5 2 6
      1 0 5 6 0 0
      3 6 2 3 5 0
      1 4 6 0 3 1
      5 4 2 5 6 4
  - name: Fjord
    kind: shark
    expect: 208
    notes: The longest 7×7 Baby Shark level that the generator has found.
    grid: |
      2 0 0 0 0 6 4
      1 5 3 6 0 0 3
      4 2 6 1 6 0 0
      6 6 0 3 5 6 9
      5 0 0 5 0 0 0
      1 0 5 2 0 6 4
      4 0 0 0 6 4 5
  - name: Gulf
    kind: shark
    expect: 275
    notes: The longest 8×8 Baby Shark level that the generator has found.
    grid: |
      3 2 0 0 6 2 4 5
      6 5 5 0 0 6 1 0
      0 0 0 6 0 5 6 0
      0 6 1 0 0 6 5 0
      0 4 6 4 6 0 0 0
      0 6 3 6 2 0 4 0
      2 0 0 4 6 6 0 0
      5 3 0 9 0 0 0 6
  - name: High Seas
    kind: shark
    expect: 365
    notes: The longest 9×9 Baby Shark level that the generator has found.
    grid: |
      4 5 6 1 0 6 0 0 0
      0 0 0 6 4 1 0 6 0
      0 6 0 1 6 4 6 0 0
      0 0 6 3 1 6 3 0 6
      6 0 0 6 5 3 6 0 0
      4 6 2 0 0 0 4 6 0
      2 9 6 6 5 0 6 0 0
      5 0 6 0 6 0 6 0 4
      6 0 0 0 0 0 0 0 5
  - name: Seven Leagues
    kind: shark
    expect: 442
    notes: The longest 10×10 Baby Shark level that the generator has found.
    grid: |
      5 0 0 0 6 0 2 0 0 6
      4 0 6 0 0 0 0 6 0 5
      6 0 1 6 3 6 6 4 0 0
      4 6 0 0 6 1 4 6 6 0
      2 3 6 0 5 6 0 9 0 0
      0 6 0 0 6 0 0 5 6 6
      0 0 0 6 0 0 0 6 2 1
      6 0 6 0 0 0 6 0 6 0
      4 6 6 0 6 5 0 0 0 0
      2 0 0 0 0 0 0 6 0 5
