"""What the tests and the benchmarks share: servers, clients, browsers and fixtures."""
