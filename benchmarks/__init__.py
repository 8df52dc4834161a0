"""Measures the site against its targets. Run `scripts/bench`."""
