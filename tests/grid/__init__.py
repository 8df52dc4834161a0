"""Number Grid's pages."""
