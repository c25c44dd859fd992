"""What can be said of a level of any kind: the insights and the what-if map."""
