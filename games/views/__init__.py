"""The pages that are not a round. A round's page is in `games.play`."""
