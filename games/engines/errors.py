"""The two ways in which input can be wrong. Every message is fit to show to a player."""


class RulesError(ValueError):
    """Input that the rules do not accept."""


class MalformedError(RulesError):
    """Input that is not a die, square, tile, date or code at all."""


class IllegalError(RulesError):
    """A well-formed move that this position does not allow."""
