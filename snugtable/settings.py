"""Django's settings. docs/settings.md describes those that the environment can change."""

import sys
from datetime import timedelta
from pathlib import Path
from urllib.parse import quote

from guides.languages import own_name
from snugtable import environment as env
from snugtable.translation.files import languages_with_catalogues

# From the environment

_COMMAND = "".join(sys.argv[1:2])
_DEVELOPING = _COMMAND == "runserver"
READ_ONLY = _COMMAND == "backup"  # It must work on a disk that is failing, or mounted read-only.
DATA_DIR = env.read("SNUGTABLE_DATA_DIR", lambda text: env.data_folder(text, _COMMAND))
SITE_URL = env.read("SNUGTABLE_URL", env.site_url)
SITE_NAME = env.read("SNUGTABLE_NAME", env.short_line, "Snugtable")
SITE_CONTACT = env.read("SNUGTABLE_CONTACT", env.short_line)
SITE_DIR = env.read("SNUGTABLE_SITE_DIR", env.existing_folder)
_LANGUAGES = env.read(
    "SNUGTABLE_LANGUAGES", lambda text: env.languages(text, languages_with_catalogues(SITE_DIR))
)
DEBUG = env.read("SNUGTABLE_DEBUG", env.flag, "1" if _DEVELOPING and not SITE_URL else "0")
# The service worker needs static files whose names change with their content.
OFFLINE = env.read("SNUGTABLE_OFFLINE", env.flag, "1") and not (DEBUG or _DEVELOPING)
if not READ_ONLY:
    SECRET_KEY = env.read(
        "SNUGTABLE_SECRET_KEY",
        lambda key: (
            env.given_key(key, is_public=bool(SITE_URL)) or env.stored_key(DATA_DIR / "key")
        ),
    )
DATABASES = {
    "default": env.read(
        "DATABASE_URL", env.database, f"sqlite:///{quote(str(DATA_DIR))}/db.sqlite3"
    )
}
MAX_HISTORY_BYTES = env.read("SNUGTABLE_MAX_HISTORY_MB", env.positive, "4") * 2**20
MAX_BODY_BYTES = env.read("SNUGTABLE_MAX_BODY_KB", env.positive, "64") * 2**10
NEW_PLAYERS_PER_HOUR = env.read("SNUGTABLE_NEW_PLAYERS_PER_HOUR", env.positive, "1200")
ROUNDS_PER_DAY = env.read("SNUGTABLE_ROUNDS_PER_DAY", env.positive, "100000")
ACCESS_LOG = env.read("SNUGTABLE_ACCESS_LOG", env.flag, "0")
PLATFORM_HEADER = env.platform_header()
BEHIND_PROXY = env.read("SNUGTABLE_BEHIND_PROXY", env.flag, "1" if PLATFORM_HEADER else "0")

_HTTPS = bool(SITE_URL and SITE_URL.scheme == "https")
# The site does not speak TLS itself, so an https address means that there is a proxy.
TRUSTED_PROXIES = env.read(
    "SNUGTABLE_TRUSTED_PROXIES",
    env.networks,
    "127.0.0.1 ::1" if _HTTPS and not BEHIND_PROXY else "",
)

# The Dockerfile fills this folder with the static files and the coach's table. Nothing else has it.
IMAGE_DIR = Path(sys.prefix, "image")

# The application

INSTALLED_APPS = [
    "snugtable",
    "games",
    "guides",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
]
MIDDLEWARE = [
    "snugtable.middleware.hosts.locate",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "snugtable.middleware.languages.choose_language",
    "snugtable.middleware.redirects.reveal_redirects",
    "snugtable.middleware.queues.one_request_at_a_time",
    "snugtable.server.sqlite.lend_connection",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "snugtable.middleware.logins.guard_logins",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "snugtable.urls"
WSGI_APPLICATION = "snugtable.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"

USE_I18N = True
LANGUAGE_CODE = "en"  # The language of the source. The fallback for players is first in LANGUAGES.
LANGUAGES = [(code, own_name(code)) for code in _LANGUAGES]
LANGUAGE_COOKIE_NAME = "language"
# The catalogues are compiled into these at start-up. The first overrides the second.
LOCALE_PATHS = [DATA_DIR / "locale" / "owner", DATA_DIR / "locale" / "package"]
FORMAT_MODULE_PATH = "snugtable.locale"

# A wheel carries the templates inside this package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_TEMPLATES = (
    _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"
)
_LOADERS = [
    "snugtable.owner.Loader",
    "django.template.loaders.filesystem.Loader",
    "django.template.loaders.app_directories.Loader",
]
TEMPLATES = [
    {
        "BACKEND": "snugtable.owner.Templates",
        "NAME": "django",
        "DIRS": [_TEMPLATES],
        "OPTIONS": {
            "loaders": [("django.template.loaders.cached.Loader", _LOADERS)],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "games.templatetags.drawing",
                "snugtable.templatetags.site",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATIC_ROOT: Path | None = DATA_DIR / "static"
STATICFILES_DIRS = [SITE_DIR / "static"] if SITE_DIR and (SITE_DIR / "static").is_dir() else []
STATICFILES_FINDERS = [
    "snugtable.owner.Finder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
]
WHITENOISE_ALLOW_ALL_ORIGINS = False
STORAGES = {"staticfiles": {"BACKEND": "snugtable.server.static_files.Storage"}}
if _DEVELOPING:  # Static files are served from where they are written, with nothing collected.
    STORAGES["staticfiles"]["BACKEND"] = "django.contrib.staticfiles.storage.StaticFilesStorage"
    STATIC_ROOT = None
    WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True

# Sessions

SESSION_ENGINE = "snugtable.sessions"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60  # The longest that browsers allow.
STAFF_LOGIN_AGE = 14 * 24 * 60 * 60  # Django's own default for a session.
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

# Safety

# No pattern can say "any bare IP address", so `locate` stands in where there is no public URL.
ALLOWED_HOSTS = (
    [SITE_URL.netloc.removesuffix(f":{SITE_URL.port}")] if SITE_URL else ["localhost", "*"]
)
CSRF_TRUSTED_ORIGINS = [SITE_URL.geturl()] if SITE_URL else []
CSRF_FAILURE_VIEW = "games.web.errors.csrf_failure"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _HTTPS
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _HTTPS else 0
# Browsers ignore this header on plain HTTP, and say so in the console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _HTTPS else None
# HSTS for subdomains and the preload list bind the whole domain, which is not this site's to do.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}

# `one_request_at_a_time` has bounded every body, so an upload that is being read can be in memory.
UPLOAD_WRAPPING = 4096  # What a form adds to its file.
DATA_UPLOAD_MAX_MEMORY_SIZE = max(MAX_BODY_BYTES, 2**16) + UPLOAD_WRAPPING
FILE_UPLOAD_MAX_MEMORY_SIZE = MAX_HISTORY_BYTES + UPLOAD_WRAPPING
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
] + [{"NAME": "snugtable.server.start_up.NotTheExample"}]
AXES_FAILURE_LIMIT = 5
AXES_CLIENT_IP_CALLABLE = "games.record.rate_limits.address_of"
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_LOCKOUT_CALLABLE = "games.web.errors.locked_out"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"once": {"()": "snugtable.server.logs.RateLimitFilter"}},
    "formatters": {
        "plain": {
            "()": "snugtable.server.logs.Redacting",
            "fmt": "[{asctime}] {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["once"]},
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # Leaves out 404s and refused moves.
    },
}
