"""Decides when to invite a player to add the site to their home screen or their calendar."""

from django.db.models import Max, Min

from games.days import day_at
from games.web.visit import Visit

COOKIE = "invited"
"""Holds the date on which the invitation was first shown, or anything else once it is declined."""


def offer(visit: Visit) -> bool:
    """Whether to show the invitation: after two days of play, and then only for that day."""
    today = visit.today.isoformat()
    if COOKIE in visit.request.COOKIES:
        return visit.request.COOKIES[COOKIE] == today
    if not visit.player:
        return False
    # Rounds are dated by when they ended, since the two games' dates can differ in one sitting.
    ends = visit.player.rounds.filter(counted=True).aggregate(Min("ended_at"), Max("ended_at"))
    if len({day_at(each, visit.zone) for each in ends.values() if each}) < 2:
        return False
    visit.new_cookies[COOKIE] = today
    return True
