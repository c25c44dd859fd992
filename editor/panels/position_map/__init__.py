"""The map of positions: its geometry, its picture, its widget and the words around it."""
