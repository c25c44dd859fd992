"""Judge text: boards as people copy them from posts, source code and spreadsheets.

`reader` takes every text through three steps, a line at a time:

1. `unwrap` takes off markup and comment marks, and puts the literals of source code in its place.
2. `classify` says of each line whether it is a row, a size line or neither.
3. `group` gathers the rows that touch.

Then `candidates` tells whether a group is meant as a board, and `boards` reads it or says why not.
"""
