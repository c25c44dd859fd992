"""Judge text: boards as people copy them from posts, source code and spreadsheets."""
