"""Snug Nine: nine dice, one at a time, on a 3x3 board."""
