"""The two ways in which input can be wrong. Every message is fit to show to a player."""


class RulesError(ValueError):
    """Input that the rules do not accept."""


class MalformedError(RulesError):
    """It is no die, square, tile, date or code at all."""


class IllegalError(RulesError):
    """It is a move, but not one that this position allows."""
