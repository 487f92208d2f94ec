"""Readers of what users bring: tables, TSPLIB files and Python functions."""
