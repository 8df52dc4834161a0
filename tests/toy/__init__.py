"""A third game, made as docs/extending.md says: pick five pegs, and score what is under them."""
