"""Snug Nine's pages."""
