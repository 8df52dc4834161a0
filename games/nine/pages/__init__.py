"""Snug Nine's pages: its round, the review, the analysis board, training and the dice checker."""
