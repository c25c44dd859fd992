format: 1
title: Fastest hunts
levels:
  - name: Short End First
    chapter: Small pools
    kind: hunt
    expect: 5
    intro: Eat all the fish that you can, as fast as you can. Each move takes a second. The nearest fish is not always the best. Match the par for gold.
    notes: Two fish are equally near. Take the one that leads nowhere first, and you never have to come back for it.
    grid: |
      0 1 0 0 0
      0 0 0 0 0
      0 1 9 1 0
  - name: Loose End
    kind: hunt
    expect: 7
    notes: One fish lies behind you. Now it costs two seconds; left for last, it costs a swim across the whole sea.
    grid: |
      0 0 0 1
      1 0 1 0
      9 0 0 0
      1 0 0 0
  - name: Second Helping
    kind: hunt
    expect: 10
    intro: The shark eats smaller fish, passes those of its own size, and is blocked by larger ones. After as many meals as its size, it grows.
    notes: The shark grows with its second meal. Have that one beside a fish of size 2.
    grid: |
      2 0 0 0 0
      1 9 1 0 0
      0 2 0 0 2
  - name: Eat the Fence
    kind: hunt
    expect: 11
    notes: The fence of 3s is the last course. Be at one end of it when you have grown enough.
    grid: |
      2 1 3 2 0
      1 0 3 0 0
      9 0 3 0 0
      1 0 3 0 0
  - name: Cul-de-Sac
    kind: hunt
    expect: 11
    notes: The nearest fish is on the way to the dead end, and a dead end is best entered last. Pass it up for now.
    grid: |
      2 6 0 0 0
      0 6 9 0 1
      0 6 1 6 0
      1 1 2 0 0
  - name: One Lap
    kind: hunt
    expect: 13
    notes: A single lap of the reef is enough, if you set out the way that makes you grow before you meet the 2s.
    grid: |
      2 0 2 0 1 1
      0 6 6 6 6 0
      1 6 6 6 6 0
      0 0 9 0 0 1
  - name: Two Rooms
    kind: hunt
    expect: 15
    notes: Each room has small fish, but only one has enough to grow on. Clear it, and cross over once.
    grid: |
      2 0 0 6 0 0 0
      1 0 0 6 0 0 0
      0 2 0 9 2 0 0
      0 0 0 6 0 0 0
      0 0 0 6 2 1 1
  - name: Home Straight
    kind: hunt
    expect: 19
    notes: Fetch the small fish on the right, and grow on the way back. Then the top row goes in one sweep.
    grid: |
      0 1 3 9 3 0 2 0 3
      0 2 0 2 0 0 1 1 0
  - name: Fine-Tooth Comb
    kind: hunt
    expect: 19
    notes: Every side channel is swum twice, in and out, except the last. Enter each only when you can empty it.
    grid: |
      2 6 0 6 0 6 1
      0 6 0 6 0 6 3
      2 3 1 0 1 0 0
      2 6 9 6 0 6 0
      0 6 1 6 0 6 0
  - name: Not a Second Wasted
    kind: hunt
    move_limit: 24
    expect: 24
    intro: This one has a time limit, with not a second to spare.
    notes: There is a route on which every second is a meal. It spirals outwards, as the shark grows.
    grid: |
      2 3 4 2 5
      4 2 1 2 5
      3 1 9 3 5
      4 1 1 3 5
      3 2 4 1 4
  - name: Sea Wall
    chapter: Long hunts
    kind: hunt
    expect: 28
    notes: At size 4 you pass the wall, and at size 5 you eat it. Plan the far side so that it ends near one end of the wall.
    grid: |
      0 3 0 4 0 0 1
      0 0 0 4 0 2 2
      0 3 0 4 2 0 0
      1 0 0 4 3 0 9
      0 0 0 4 1 0 0
  - name: Inside Job
    kind: hunt
    expect: 31
    notes: Grow inside the vault, and slip out through its wall. Then eat the wall, and fetch each fish outside as you pass it.
    grid: |
      3 3 0 1 0 0 3
      3 4 4 4 4 4 0
      0 4 2 1 9 4 0
      0 4 2 1 1 4 0
      0 4 4 4 4 4 0
      0 2 0 0 0 0 0
  - name: Food Chain
    kind: hunt
    expect: 41
    notes: There are just enough fish of each size to grow to the next. So choose the order of each size by where the next begins.
    grid: |
      4 9 0 4 0 0 0
      3 0 1 1 4 4 0
      0 0 0 0 0 4 5
      3 0 0 0 0 2 0
      3 0 5 2 5 0 0
      0 0 5 0 0 5 0
      5 0 3 2 0 0 0
  - name: Coral Labyrinth
    kind: hunt
    expect: 45
    notes: The 6s are walls for good. Decide in which corner to finish, and work backwards from it.
    grid: |
      0 0 0 0 6 0 0 4 2
      0 6 6 0 6 0 6 6 0
      3 6 0 0 4 0 9 6 2
      0 3 1 6 6 6 0 0 1
      0 6 4 0 0 0 0 6 0
      0 6 6 3 6 1 6 6 0
      0 0 3 2 6 0 0 0 0
  - name: Grand Tour
    kind: hunt
    expect: 48
    notes: Start with the lonely fish in the north, and clear the south-east before you turn to the 5s. Their column is the last straight.
    grid: |
      0 0 1 5 0 0 0
      0 0 0 5 0 0 0
      0 0 0 0 0 4 3
      5 5 9 2 3 5 5
      0 2 0 0 1 0 4
      0 0 1 5 0 4 0
      0 2 0 5 3 4 3
