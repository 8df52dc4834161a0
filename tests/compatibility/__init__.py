"""What earlier releases offered still works, and so does a third game."""
