"""Snug Nine: its catalog entry, and its `pages`. Its rules are in `games.engines.nine`."""
