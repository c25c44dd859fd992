"""What a kind of puzzle is, and what follows from its rules alone."""
