from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.contrib.sitemaps.views import sitemap
from django.urls import include, path

from guides.urls import top_page
from guides.views import GuideSitemap, IndexSitemap
from snugtable import views
from snugtable.admin import download_backup
from snugtable.admin import home as admin_home
from snugtable.views import pick_language

urlpatterns = [
    path("", include("games.urls")),
    *i18n_patterns(path("guides/", include("guides.urls")), prefix_default_language=False),
    path("settings/language/", pick_language, name="language"),
    path("admin/", admin_home),
    path("admin/backup/", download_backup, name="backup"),
    path("admin/puzzles/", include("games.admin.urls")),
    path("admin/", admin.site.urls),
    path("healthz", views.health, name="health"),
    path("robots.txt", views.robots),
    path("favicon.ico", views.favicon),
    path("site.webmanifest", views.manifest, name="manifest"),
    path(
        "sitemap.xml",
        sitemap,
        {"sitemaps": {"site": views.SiteSitemap, "index": IndexSitemap, "guides": GuideSitemap}},
        name="sitemap",
    ),
    top_page,  # Last, so that it can shadow nothing.
]

handler400 = "games.web.errors.bad_request"
handler403 = "games.web.errors.forbidden"
handler404 = "games.web.errors.not_found"
handler500 = "games.web.errors.server_error"
