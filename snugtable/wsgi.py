"""The WSGI application. Importing it loads what the workers should share."""

import os

from django.core.wsgi import get_wsgi_application
from django.urls import reverse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "snugtable.settings")

application = get_wsgi_application()
reverse("home")  # Imports every view now, once, rather than in each worker's first request.
