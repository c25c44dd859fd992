"""Asks `solvers` about the open pack, on workers, and keeps the answers current."""
