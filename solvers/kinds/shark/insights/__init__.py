"""What can be said of a hunt: its reasons, its leftovers, and another program's log."""
