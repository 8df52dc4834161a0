"""A check that start-up makes only in the container image."""

from pathlib import Path

from django.conf import settings

from snugtable.server import sqlite


def require_lasting_disk() -> None:
    """Stops a public site whose database would be lost with its container."""
    live = sqlite.live_file()
    if not (settings.IMAGE_DIR.is_dir() and settings.SITE_URL and live):
        return
    # The fields are a device, where it is mounted and its kind. Later mounts cover earlier ones.
    mounts = [line.split() for line in Path("/proc/self/mounts").read_text().splitlines()]
    kinds = {Path(place): kind for _, place, kind, *_ in mounts}
    place = next((each for each in live.resolve().parents if each in kinds), Path("/"))
    if place == Path("/") or kinds[place] in ("tmpfs", "ramfs"):
        raise SystemExit(
            f"SNUGTABLE_DATA_DIR: {live.parent} would vanish with this container. "
            "Mount a volume there, or set DATABASE_URL to a PostgreSQL database."
        )
