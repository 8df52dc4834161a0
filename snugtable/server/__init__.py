"""Runs the site: start-up, gunicorn, static files, health checks, logs and backups."""
