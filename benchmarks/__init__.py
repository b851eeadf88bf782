"""Measurements of speed and strength. The tests time nothing."""
