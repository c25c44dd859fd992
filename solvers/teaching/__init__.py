"""Runs made by people: their tables, their faults, and the designer's own."""
