"""The site's English is British: the day comes before the month, and weeks start on Monday."""

from django.conf.locale.en_GB.formats import *  # noqa: F403
