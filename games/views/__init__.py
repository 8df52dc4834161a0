"""One module for each page that is not a round. A round's page is in `games.play`."""
