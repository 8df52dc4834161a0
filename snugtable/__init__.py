"""The Django project: settings, URLs, middleware, and the commands that run the site."""

import django_stubs_ext

# Lets annotations subscript Django's classes, as in `ModelAdmin[Player]`.
django_stubs_ext.monkeypatch()
