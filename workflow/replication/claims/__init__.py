"""Judging the papers' claims."""
