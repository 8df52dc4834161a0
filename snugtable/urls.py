from django.contrib import admin
from django.contrib.sitemaps.views import sitemap
from django.urls import include, path

from guides.sitemap import GuideSitemap
from guides.urls import top_page
from snugtable import views
from snugtable.admin import home as admin_home

urlpatterns = [
    path("", include("games.urls")),
    path("guides/", include("guides.urls")),
    path("admin/", admin_home),
    path("admin/puzzles/", include("games.admin.urls")),
    path("admin/", admin.site.urls),
    path("healthz", views.health, name="health"),
    path("robots.txt", views.robots),
    path("favicon.ico", views.favicon),
    path("site.webmanifest", views.manifest, name="manifest"),
    path(
        "sitemap.xml",
        sitemap,
        {"sitemaps": {"site": views.SiteSitemap, "guides": GuideSitemap}},
        name="sitemap",
    ),
    top_page,  # Last, so that it can shadow nothing.
]

handler400 = "games.web.errors.bad_request"
handler403 = "games.web.errors.forbidden"
handler404 = "games.web.errors.not_found"
handler500 = "games.web.errors.server_error"
