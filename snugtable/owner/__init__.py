"""Lays the site owner's own templates and static files over the package's."""
