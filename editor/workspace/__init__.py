"""What a window knows and shows, kept current by workers. It has no widgets."""
