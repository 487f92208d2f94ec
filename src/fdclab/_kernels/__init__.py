"""Compiled code. Everything that numba sees is in this package, so one hash can key its cache."""
