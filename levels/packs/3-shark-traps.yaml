format: 1
title: Shark traps
levels:
  - name: Professional Courtesy
    chapter: One rule at a time
    kind: shark
    expect: 4
    intro: Eat every fish that is smaller than the shark. Left to itself, it follows the rule “nearest fish first”. Match its time.
    notes: A fish of the shark's own size is no meal. A program that eats it answers 3.
    grid: |
      0 0 0
      9 0 0
      1 2 1
  - name: Bead Curtain
    kind: shark
    expect: 6
    notes: The shark swims through a fish of its own size. A program that is stopped by it answers 10.
    grid: |
      1 2 1
      0 2 0
      0 0 9
  - name: Breakwater
    kind: shark
    expect: 7
    notes: A larger fish blocks the way. A program that swims through it answers 5.
    grid: |
      4 0 0 1
      0 0 0 0
      9 4 1 0
      0 0 0 0
  - name: Left or Right
    kind: shark
    expect: 8
    notes: Of two equally near fish in one row, the left one goes first. A program that takes the right one answers 7.
    grid: |
      0 0 9 0
      0 0 0 0
      0 0 0 0
      1 1 1 1
  - name: Top Shelf
    kind: shark
    expect: 9
    notes: In a tie the row counts before the column. A program that compares columns first answers 10.
    grid: |
      0 9 0 0
      0 1 1 0
      1 0 0 1
      0 1 1 0
  - name: Home Waters
    kind: shark
    expect: 10
    notes: The cell where the shark starts is water. A program that leaves the 9 there as an obstacle answers 2.
    grid: |
      0 3 1 0
      0 0 0 0
      0 1 3 9
      0 3 1 0
  - name: Growth Spurt
    kind: shark
    expect: 12
    notes: The shark grows as soon as its meals equal its size. A program that waits for one more answers 6.
    grid: |
      0 2 1 0
      0 0 0 0
      9 0 0 0
      1 0 0 2
  - name: First Come
    kind: shark
    expect: 13
    notes: Searching up, left, right, down does not break ties by the rule. A program that eats the first fish it meets that way answers 17.
    grid: |
      1 9 1 0 1
      0 1 0 1 0
      0 0 0 0 0
      0 0 0 0 0
      1 0 0 0 0
  - name: Photo Finish
    kind: shark
    expect: 15
    notes: A tie goes to the first fish in reading order. A program that keeps the last one answers 17.
    grid: |
      0 0 0 0 0
      0 1 0 0 0
      2 2 2 1 2
      0 0 0 0 0
      0 0 2 9 0
  - name: As the Crow Flies
    kind: shark
    expect: 17
    notes: Nearness is measured by the swim. A program that chooses by rows plus columns answers 16.
    grid: |
      0 1 0 5 0
      0 0 0 0 0
      1 0 0 0 1
      1 5 0 4 4
      9 1 0 1 0
  - name: Behind Glass
    kind: shark
    expect: 19
    notes: A fish that is walled in is never eaten, however small. A program that ignores the walls answers 17.
    grid: |
      5 1 0 5 1
      2 0 2 0 6
      0 0 1 0 9
      1 6 0 5 6
      0 6 0 1 0
  - name: Clean Plate
    kind: shark
    expect: 22
    notes: The count of meals starts again at each new size. A program that counts on answers 18.
    grid: |
      1 1 0 0 1
      0 2 0 3 0
      0 0 0 0 0
      9 0 3 0 0
      0 2 0 3 0
  - name: Size Is No Object
    kind: shark
    expect: 23
    notes: The size of an edible fish plays no part in a tie. A program that prefers the smaller one answers 24.
    grid: |
      2 0 2 0 1
      1 1 0 1 2
      0 0 1 0 2
      2 0 2 0 2
      0 0 2 9 0
  - name: Dessert First
    kind: shark
    expect: 28
    notes: The nearest edible fish goes first, whatever its size. A program that clears the smallest first answers 48.
    grid: |
      1 3 0 0 1 3
      2 0 0 0 0 3
      0 0 0 0 0 0
      2 0 0 0 9 2
      2 0 0 0 0 1
      3 0 1 1 0 2
  - name: Sluice Gate
    kind: shark
    expect: 32
    notes: A fish stops blocking once the shark has grown to its size. A program that works out the obstacles only once answers 23.
    grid: |
      3 3 0 0 2 3
      0 0 0 0 9 0
      0 0 0 0 0 0
      2 2 0 0 3 2
      1 0 3 3 0 1
      0 0 0 0 0 0
  - name: Bigger Appetite
    kind: shark
    expect: 36
    notes: Each size takes one meal more than the last. A program that grows every two meals answers 31.
    grid: |
      0 0 1 3 0 0
      3 0 1 4 0 2
      0 0 0 0 0 0
      0 0 2 1 0 0
      0 3 9 0 1 0
      3 0 0 1 0 4
  - name: Out of Order
    chapter: Deep water
    kind: shark
    expect: 40
    notes: No order of neighbours gives the tie-break. A program that eats the first fish it meets is wrong here in all 24 orders.
    grid: |
      2 2 0 0 1 3
      0 0 1 0 0 0
      0 2 0 3 2 0
      3 0 0 0 0 3
      3 0 0 0 2 9
      2 0 0 2 0 2
  - name: Coral Maze
    kind: shark
    expect: 50
    notes: The fish that looks nearest can be a long swim away. A program that chooses by rows plus columns answers 54.
    grid: |
      0 0 0 2 0 0 0
      1 2 2 0 1 1 1
      0 6 6 2 2 1 9
      6 2 2 0 6 1 2
      0 0 0 6 0 0 0
      0 1 0 2 0 2 2
      2 2 0 2 0 6 1
  - name: Undertow
    kind: shark
    expect: 60
    notes: Compare all the fish at the least distance. Eating the first one met is wrong in all 24 orders of neighbours, on a board with larger fish too.
    grid: |
      4 0 4 1 3 0 5
      0 0 0 0 0 0 3
      0 0 3 3 2 5 0
      0 0 4 9 0 0 1
      2 2 0 3 1 5 2
      5 0 2 0 2 2 4
      4 1 0 4 0 5 5
  - name: Apex Predator
    kind: shark
    expect: 80
    notes: The shark grows past 6, and then eats the largest fish. A program that caps its size at 6 answers 68.
    grid: |
      5 1 0 1 0 0 5
      0 0 3 0 0 0 0
      0 5 6 0 5 1 0
      6 0 0 6 0 0 6
      3 0 5 5 2 9 5
      4 0 4 0 1 0 2
      2 1 6 0 3 5 3
