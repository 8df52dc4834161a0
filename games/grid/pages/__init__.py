"""Number Grid's part of a round's page: playing, the result and the hunt for other solutions."""
