"""All that is Snug Nine's alone, but for its rules, which are in `games.engines.nine`."""
