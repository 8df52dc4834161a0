"""Sharing a result, and a friend's link."""
