"""A player's record: restoring, linking, exporting, erasing and statistics."""
