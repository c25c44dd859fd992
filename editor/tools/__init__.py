"""The tools that turn presses and drags on cells into edits."""
