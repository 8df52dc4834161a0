"""Running the site: start-up, limits, outages, backups and deployment."""
