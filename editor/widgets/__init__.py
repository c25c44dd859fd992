"""Widgets and actions in the house style, which know nothing of the open pack."""
