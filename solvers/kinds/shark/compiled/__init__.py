"""A faster route to what the plain rules give."""
