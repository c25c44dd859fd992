"""Pictures, animations and PDF cards. Needs no window, and runs on any thread."""
