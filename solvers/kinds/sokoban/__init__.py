"""Sokoban, written as a designer would write it: one file, and its pictures beside it."""
