"""Figures: functions from tables to Matplotlib figures."""
