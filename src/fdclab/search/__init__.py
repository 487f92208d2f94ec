"""Searches: the two GAs, the meta-GA, the hill climber and random search."""
