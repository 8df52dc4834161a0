"""The site owner's own name, pages, templates and static files."""
