"""Play with no signal. The server really stops, because a worker's requests cannot be faked."""
