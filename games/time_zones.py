"""The list of time zones for Settings, by city and country, from the pinned zone data."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from games import days

_BEST_KNOWN = {
    "America/New_York": "USA US Eastern EST EDT Boston Washington Philadelphia Atlanta Miami",
    "America/Chicago": "USA US Central CST CDT Texas Houston Dallas",
    "America/Denver": "USA US Mountain MST MDT",
    "America/Los_Angeles": "USA US Pacific PST PDT California San Francisco Diego Seattle",
    "America/Toronto": "Ottawa Montreal",
    "America/Vancouver": "Pacific",
    "America/Mexico_City": "Guadalajara",
    "America/Sao_Paulo": "Brasil Rio de Janeiro",
    "Asia/Jakarta": "Java",
    "Asia/Kolkata": "IST New Delhi Mumbai Bengaluru",
    "Asia/Shanghai": "Beijing",
    "Australia/Sydney": "AEST AEDT Canberra",
    "Europe/Berlin": "CET CEST Deutschland Munich Hamburg",
    "Europe/London": "GMT BST United Kingdom England Scotland Wales Manchester",
    "Europe/Madrid": "Barcelona",
    "Europe/Moscow": "St Petersburg",
    "UTC": "GMT",
}
"""The zones that a search puts first, and the other words that find each."""


@dataclass(frozen=True, slots=True, order=True)
class TimeZoneChoice:
    label: str
    zone: str

    @property
    def also_known_as(self) -> str:
        return _BEST_KNOWN.get(self.zone, "")


def by_region(*, including: str = "") -> dict[str, list[TimeZoneChoice]]:
    """The time zones, grouped by region.

    `including` adds an older name that a player has chosen.
    """
    regions = _regions()
    listed = any(place.zone == including for each in regions.values() for place in each)
    if listed or including not in days.zone_names():
        return regions
    return regions | {"Other": [*regions["Other"], TimeZoneChoice(including, including)]}


@cache
def _regions() -> dict[str, list[TimeZoneChoice]]:
    countries = {row[0]: row[1] for row in _rows("iso3166.tab")}
    regions: dict[str, list[TimeZoneChoice]] = {}
    for country, _, zone, *_ in _rows("zone.tab"):
        region, *_, city = zone.replace("_", " ").split("/")
        regions.setdefault(region, []).append(TimeZoneChoice(f"{city}, {countries[country]}", zone))
    in_order = {region: sorted(places) for region, places in sorted(regions.items())}
    return in_order | {"Other": [TimeZoneChoice("UTC", "UTC")]}


def _rows(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
