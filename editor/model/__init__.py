"""The open pack, the edits that change it, and what the window is being used for."""
