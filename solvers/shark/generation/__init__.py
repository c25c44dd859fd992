"""Generating shark levels."""
