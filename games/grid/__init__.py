"""All that is Number Grid's alone, but for its rules, which are in `games.engines.grid`."""
