"""Classroom widgets for two Polish table games."""
