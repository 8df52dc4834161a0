"""Finds, checks, compiles and updates the gettext catalogues, with no need for GNU gettext."""
