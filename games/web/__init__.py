"""What every page needs: the visitor, their preferences, shared forms and error responses."""
