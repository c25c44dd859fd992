"""Texts that repeat one thing, on which a careless reader takes the square of their length."""

# What comes before, what is repeated, and what comes after. Each text holds the board #R.O#.
REPETITIVE = {
    "hyphens": ("1 5\n#R.O#\n\nx", "-", "x"),
    "equals signs": ("1 5\n#R.O#\n\nx", "=", "x"),
    "commas": ("1 5\n#R.O#\n\nx", ", ", "x"),
    "spaces in a heading": ("1 5\n#R.O#\n\n####", " ", "Output"),
    "digits in a heading": ("1 5\n#R.O#\n\n#### ans", "1", "x"),
    "symbols in a word": ("1 5\n#R.O#\n\nsee ", "R#", "x"),
    "numbers in a call": ("1 5\n#R.O#\n\nf(", "1 ", "x"),
    "spaces in a string": ('1 5\n#R.O#\n\nx = "[[', " ", '"'),
    "digits in a reference": ("1 5\n#R.O#\n\nx &#", "1", ";"),
    "hashes in quotes": ('1 5\n#R.O#\n\n@\n\n"x', "#x", ""),
    "empty statements": ('x = ["#R.O#",\n', ";\n", "]"),
    "boards on one line": ("x = [", '["#R.O#"],["#R.O#","#...#"],', "]"),
    "a comment before a block": ("grid: &a # ", "# ", "\x85 |\n  # R . O #\n"),
    "comments below a block": ("grid: |\n  #R.O#\n", "# a remark\n", ""),
}


def repetitive(name, length):
    before, part, after = REPETITIVE[name]
    return before + part * (length // len(part)) + after
