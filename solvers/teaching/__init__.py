"""Runs made by people: hints, medals, tables and marking, and a level as data for a page."""
