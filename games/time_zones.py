"""The list of time zones for Settings, by city and country, in the player's language."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from babel import Locale, localedata
from babel.core import get_global
from django.utils.translation import get_language, to_locale

from games import days
from games.i18n import gettext, gettext_noop, pgettext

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
_REGIONS = {
    "Africa": gettext_noop("Africa"),
    "America": gettext_noop("America"),
    "Antarctica": gettext_noop("Antarctica"),
    "Arctic": gettext_noop("Arctic"),
    "Asia": gettext_noop("Asia"),
    "Atlantic": gettext_noop("Atlantic"),
    "Australia": gettext_noop("Australia"),
    "Europe": gettext_noop("Europe"),
    "Indian": gettext_noop("Indian Ocean"),
    "Pacific": gettext_noop("Pacific"),
}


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
    regions = _regions(get_language())
    listed = any(place.zone == including for each in regions.values() for place in each)
    if listed or including not in days.zone_names():
        return regions
    other = pgettext("region", "Other")
    return regions | {other: [*regions[other], TimeZoneChoice(including, including)]}


@cache
def _regions(language: str) -> dict[str, list[TimeZoneChoice]]:
    """The zones come from the pinned zone data, and their names in other languages from Babel."""
    countries, cities = {row[0]: row[1] for row in _rows("iso3166.tab")}, {}
    if language != "en" and localedata.exists(to_locale(language)):
        locale = Locale.parse(to_locale(language))
        countries, cities = countries | dict(locale.territories), dict(locale.time_zones)
    regions: dict[str, list[TimeZoneChoice]] = {}
    for country, _, zone, *_ in _rows("zone.tab"):
        region, *_, city = zone.replace("_", " ").split("/")
        city = cities.get(get_global("zone_aliases").get(zone, zone), {}).get("city", city)
        choice = TimeZoneChoice(f"{city}, {countries[country]}", zone)
        regions.setdefault(gettext(_REGIONS.get(region, region)), []).append(choice)
    in_order = {
        region: sorted(regions[region], key=lambda place: _unaccented(place.label))
        for region in sorted(regions, key=_unaccented)
    }
    return in_order | {pgettext("region", "Other"): [TimeZoneChoice("UTC", "UTC")]}


def _unaccented(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", name) if not unicodedata.combining(c))


def _rows(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
