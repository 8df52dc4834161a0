"""`/reminder.ics`: a daily calendar event, made afresh for each request. Nothing is stored."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import days
from games.i18n import gettext
from games.web import preferences
from games.web.errors import error_page

_ZONE_SPAN = timedelta(days=3650)
"""How far ahead the file lists the zone's clock changes."""


class ReminderForm(forms.Form):
    at = forms.TimeField(input_formats=["%H:%M", "%H:%M:%S", "%H.%M", "%I:%M %p", "%I:%M%p"])


@require_safe
@never_cache
def reminder(request: HttpRequest) -> HttpResponse:
    form = ReminderForm(request.GET)
    if not form.is_valid():
        return error_page(
            400, gettext("That is not a time"), gettext("Go back and choose a time, such as 08:30.")
        )
    now, link = timezone.now(), request.build_absolute_uri(reverse("home"))
    zone = preferences.zone(request)
    today = days.day_at(now, zone)
    summary = gettext("Play today’s puzzles on {site}").format(site=settings.SITE_NAME)

    alarm = icalendar.Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", summary)
    alarm.add("trigger", timedelta(0))

    event = icalendar.Event()
    # With the same UID and a higher sequence number, a calendar replaces the event that it has.
    event.add("uid", f"daily-reminder@{request.get_host()}")
    event.add("sequence", int(now.timestamp()) // 60)
    event.add("dtstamp", now)
    # Some calendars read a time with no zone as UTC, so it has none only if none is known.
    is_known = isinstance(zone, ZoneInfo)
    event.add(
        "dtstart", datetime.combine(today, form.cleaned_data["at"], zone if is_known else None)
    )
    event.add("duration", timedelta(minutes=5))
    event.add("rrule", {"freq": "daily"})
    event.add("transp", "TRANSPARENT")  # The player is not shown as busy.
    event.add("summary", summary)
    event.add("description", link)
    event.add("url", link)
    event.add_component(alarm)

    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Snugtable//Reminder//EN")
    if "TZID" in event["dtstart"].params:
        calendar.add_component(
            icalendar.Timezone.from_tzinfo(zone, None, today, today + _ZONE_SPAN)
        )
    calendar.add_component(event)
    headers = {"Content-Disposition": 'attachment; filename="reminder.ics"'}
    return HttpResponse(calendar.to_ical(), "text/calendar; charset=utf-8", headers=headers)
