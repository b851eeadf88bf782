"""The domino table of 23-Stop."""
