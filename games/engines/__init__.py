"""The rules of both games, as pure functions and frozen values."""
