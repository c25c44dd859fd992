"""Paints immutable scenes, a file a layer, in units of one cell. Imports no widgets."""
