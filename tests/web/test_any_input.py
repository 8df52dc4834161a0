"""No address, parameter, cookie or header produces a 500, on any route."""

import json
import re
from urllib.parse import quote, urlencode

import pytest
from django.urls import get_resolver
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.histories import entry
from tests.known import NINE

NAMES = [
    *(
        "number",
        "move",
        "release",
        "chain",
        "tap",
        "clear",
        "hint",
        "new",
        "level",
        "year",
        "unsent",
    ),
    *(
        "dice",
        "squares",
        "back",
        "date",
        "code",
        "seed",
        "confirm",
        "zone",
        "next",
        "coach",
        "history",
    ),
    *("from", "days", "format", "p", "q", "o", "player", "day", "username", "password", "game"),
]
PLAUSIBLE = [
    *(
        "",
        "0",
        "1",
        "8",
        "-1",
        "9" * 30,
        "²",
        "٣",
        "\0",
        "%",
        "../",
        "<b>",
        "\r\nX: y",
        "\U0001f3b2",
    ),
    *("2026-03-14", "2026-02-30", "0001-01-01", "9997-12-31", "9999-12-31", "00/00/2026", "2026"),
    *(
        "456424431",
        "012345678",
        "0-1-2-3",
        "7K3M9QXA",
        "0" * 24,
        "nine",
        "grid",
        "hard",
        "csv",
        "nine/faq",
    ),
]
values = st.sampled_from(PLAUSIBLE) | st.text(max_size=12)
fields = st.dictionaries(st.sampled_from(NAMES), values, max_size=8)
header_text = st.sampled_from(['"\\000"', "America", "gzip", "[", "http://["]) | st.text(
    st.characters(min_codepoint=32, max_codepoint=255), max_size=20
)
COOKIES = ["sessionid", "csrftoken", "seat", "zone", "chosen_zone", "hide_total", "messages"]
HEADERS = [
    *(
        "HTTP_HOST",
        "HTTP_ORIGIN",
        "HTTP_REFERER",
        "HTTP_HX_REQUEST",
        "HTTP_HX_CURRENT_URL",
        "HTTP_RANGE",
    ),
    *(
        "HTTP_X_FORWARDED_FOR",
        "HTTP_IF_NONE_MATCH",
        "HTTP_IF_MODIFIED_SINCE",
        "HTTP_ACCEPT_ENCODING",
    ),
    *("HTTP_USER_AGENT", "HTTP_ACCEPT", "CONTENT_TYPE"),
]


def routes(patterns, prefix="/"):
    for pattern in patterns:
        route = prefix + re.sub(r"\(\?P<.*?\)|<.*?>", "*", str(pattern.pattern)).strip("^$")
        yield from (
            routes(pattern.url_patterns, route) if hasattr(pattern, "url_patterns") else [route]
        )


# Of Django's own admin pages, those that strangers reach and those of this site's models.
ROUTES = [
    route
    for route in dict.fromkeys(routes(get_resolver().url_patterns))
    if not route.startswith("/admin/")
    or re.match(r"/admin/(puzzles|login|games/\w+/(\*/change/)?$|$)", route)
]


@pytest.mark.parametrize("route", ROUTES)
@settings(max_examples=25)
@given(
    data=st.data(),
    method=st.sampled_from(["GET", "GET", "POST", "POST", "HEAD", "PUT"]),
    sent=fields,
    cookies=st.dictionaries(st.sampled_from(COOKIES), header_text, max_size=2),
    headers=st.dictionaries(st.sampled_from(HEADERS), header_text, max_size=2),
)
def test_no_request_is_a_server_error(staff, route, data, method, sent, cookies, headers):
    if "seated" not in vars(staff):
        staff.seated = staff.move(NINE, 0, 0).response.cookies["sessionid"].value
    path = re.sub(r"\*", lambda _: quote(data.draw(values)), route)
    jar = "; ".join(
        f"{name}={value}" for name, value in ({"sessionid": staff.seated} | cookies).items()
    )
    form = "application/x-www-form-urlencoded"
    body = urlencode(sent) if method == "POST" else ""
    response = staff.client.generic(
        method, f"{path}?{urlencode(sent)}", body, form, HTTP_COOKIE=jar, **headers
    )
    assert response.status_code < 500


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | values,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(values, inner, max_size=2),
    max_leaves=6,
)


@settings(max_examples=200)
@given(changes=st.dictionaries(st.sampled_from(list(entry("2026-03-14"))), anything, max_size=2))
def test_no_history_file_is_a_server_error(device, changes):
    rounds = [entry("2026-03-14", game) | changes for game in ("nine", "grid")]
    data = json.dumps({"format": "snugtable-history", "version": 1, "rounds": rounds})
    assert device.import_(data.encode()).status in (200, 400)


lines = st.from_regex(
    r"(nine|grid),2026-0[0-3]-[0-3][0-9],[0-9a-f]{1,13},"
    r"(177[0-9]{7}|[0-9]{1,12}),(177[0-9]{7})?,c?t?",
    fullmatch=True,
)


@settings(max_examples=200)
@given(
    copy=anything
    | st.fixed_dictionaries(
        {
            "version": st.just(1),
            "code": st.just("0" * 24),
            "rounds": st.lists(lines | anything, max_size=3),
        }
    )
)
def test_no_browser_copy_is_a_server_error(device, copy):
    assert "copy" in device.sync(copy)
    assert device.get("/").status == 200
