"""Generating marble levels."""
