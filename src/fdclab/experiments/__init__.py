"""Experiments: functions from settings to tidy tables. None of them can read a printed value."""
