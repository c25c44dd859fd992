"""Dialogs, and the questions and notices that the editor puts to its user."""
