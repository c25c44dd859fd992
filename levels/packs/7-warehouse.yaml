format: 1
title: The penguin's warehouse
levels:
  - name: First Shift
    chapter: Learning the job
    kind: sokoban
    expect: 3
    intro: Push the box onto the green goal. Every step counts as a move.
    notes: Walk up to the box, and keep going.
    grid: |
      #######
      #-----#
      #@-$-.#
      #-----#
      #######
  - name: Change Sides
    kind: sokoban
    expect: 7
    intro: A box can be pushed, but never pulled. If one gets stuck, take a move back.
    notes: To turn a box, leave it and walk round to another side.
    grid: |
      #######
      #---#.#
      #-$---#
      #@----#
      #######
  - name: One at a Time
    kind: sokoban
    expect: 12
    intro: Two boxes in a row are too heavy to push. Any box may go on any goal.
    notes: Split the pair from above, so that each box has a row of its own.
    grid: |
      ########
      #-----##
      #-@$$-.#
      #-----.#
      ########
  - name: Back of the Shelf
    kind: sokoban
    expect: 15
    notes: The alcove fills from the back. Get between the boxes, and send the front one all the way in.
    grid: |
      ########
      ###---##
      #..$-$@#
      ###----#
      ########
  - name: Staff Entrance
    kind: sokoban
    expect: 25
    notes: Pushed to the right, the top box is lost in a corner. Go round the loop, and come at it from behind.
    grid: |
      ########
      #---####
      #---@$-#
      ##-##$-#
      #-..---#
      ########
  - name: Up to Go Down
    chapter: Tight corners
    kind: sokoban
    expect: 40
    notes: The bottom row is a trap, since nobody can get behind a box there. It goes up first, and comes down on the right.
    grid: |
      #######
      ###--##
      #-----#
      #-#---#
      #-$-#@#
      ###--.#
      #######
  - name: So Near
    kind: sokoban
    expect: 38
    notes: Above the box is a corner. It has to go the long way round the pillar, and arrive from the right.
    grid: |
      ########
      ##-.--##
      ##$#---#
      #------#
      #@--#--#
      ########
  - name: Broom Cupboard
    kind: sokoban
    expect: 33
    notes: The boxes are in each other's way. The first push takes one away from the goals, just to let you past.
    grid: |
      ######
      ###--#
      #@$--#
      #--$-#
      #..-##
      ######
  - name: Left Luggage
    kind: sokoban
    expect: 36
    notes: Fill the bottom goal first. Meanwhile, keep the other box where you can still get round it.
    grid: |
      #######
      ##.@###
      #-$$-##
      #----##
      ###--.#
      #######
  - name: Keep the Aisle Clear
    kind: sokoban
    expect: 66
    notes: One box is a single push from a goal, where it would block the top aisle. Park both on the left, and fill that goal last.
    grid: |
      ########
      #-.--.##
      #-#-#$-#
      #---$--#
      #@--#--#
      ########
  - name: Loading Bay
    kind: sokoban
    expect: 66
    notes: The far goal can be reached only along the top row, so it comes first. Use the room on the left for storage.
    grid: |
      ########
      #--#...#
      #--$$-##
      #----$-#
      #---#@-#
      ########
  - name: Stocktaking
    kind: sokoban
    expect: 76
    notes: "The bottom goal looks the easiest, and is filled last: you need that corner to stand in."
    grid: |
      #######
      ##-.-.#
      ##-#--#
      #@$$--#
      #-$--.#
      #######
