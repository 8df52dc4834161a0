"""The URLs of the admin's puzzle pages. `admin_view` limits them to staff and forbids caching."""

from django.conf import settings
from django.contrib import admin
from django.urls import path

from games.admin.play_test import play_test
from games.admin.preview import preview

admin.site.site_header = admin.site.site_title = f"{settings.SITE_NAME} admin"

urlpatterns = [
    path("", admin.site.admin_view(preview), name="preview"),
    path("<game>/<day>/", admin.site.admin_view(play_test), name="play-test"),
]
