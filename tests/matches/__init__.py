"""Matches of both games."""
