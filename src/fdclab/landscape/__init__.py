"""Fitness against distance: the distribution, its correlation, and when that misleads."""
