"""Marble Escape: Baekjoon 13460 and its siblings."""
