"""The board as a widget: zoom, pan, pixels to cells, and input for the tools."""
