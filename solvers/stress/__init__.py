"""Testing somebody's program: finding a board that it gets wrong, and saying why."""
