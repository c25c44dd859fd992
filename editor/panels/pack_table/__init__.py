"""The overview's table, which has a row for each level with its metrics and flags."""
