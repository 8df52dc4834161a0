"""The admin's pages, and the figures that they show."""
