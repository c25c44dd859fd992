"""The Pack tab's table: a row a level, with its figures and flags."""
