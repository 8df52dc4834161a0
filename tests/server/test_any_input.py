"""No address, parameter, cookie or header produces a 500, on any route."""

import json
import re
from urllib.parse import quote, urlencode

import pytest
from django.db import transaction
from django.test import Client
from django.urls import get_resolver
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.histories import entry
from tests.known import NINE

pytestmark = pytest.mark.usefixtures("clock")

SITE_NAMES = """
    number move release chain tap clear hint new level year unsent dice squares back index date
    code seed confirm owner zone next coach hide_total history from days format restart board_zone
    game moves times sent total_seen theme positions answers
    with extras found give_up hunt hints against
"""
ADMIN_NAMES = """
    p q o e all player day game counted__exact id__in username password password1 password2 name
    groups permissions action _selected_action post _popup _to_field _changelist_filters _facets
    app_label model_name field_name term is_staff__exact last_login__gte
"""
PLAUSIBLE = """
    0 1 8 -1 ² ٣ % ../ <b> 🎲 2026-03-14 2026-02-30 0001-01-01 9997-12-31 9999-12-31 00/00/2026
    2026 456424431 012345678 0-1-2-3 7K3M9QXA nine grid hard csv nine/faq auth user groups
    delete_selected centre 4564200004 regular regular/7K3M9QXA/2 7K3M9QXA/4
"""
COOKIES = "with sessionid csrftoken seat zone chosen_zone hide_total messages"
HEADERS = """
    HTTP_HOST HTTP_ORIGIN HTTP_REFERER HTTP_HX_REQUEST HTTP_HX_CURRENT_URL HTTP_RANGE
    HTTP_X_FORWARDED_FOR HTTP_IF_NONE_MATCH HTTP_IF_MODIFIED_SINCE HTTP_ACCEPT_ENCODING
    HTTP_USER_AGENT HTTP_ACCEPT CONTENT_TYPE
"""


def one_of(words):
    return st.sampled_from(words.split())


awkward = st.sampled_from(["", "\0", "\r\nX: y", "0" * 24, "9" * 30])
values = one_of(PLAUSIBLE) | awkward | st.text(max_size=12)
header_text = one_of('"\\000" America gzip [ http://[') | st.text(
    st.characters(min_codepoint=32, max_codepoint=255), max_size=20
)


def routes(patterns, prefix="/"):
    for pattern in patterns:
        route = prefix + re.sub(r"\(\?P<.*?\)|<.*?>", "*", str(pattern.pattern)).strip("^$")
        yield from (
            routes(pattern.url_patterns, route) if hasattr(pattern, "url_patterns") else [route]
        )


@pytest.fixture
def session_key(staff):
    """Of an admin who is also a player, and so gets past every door."""
    staff.move(NINE, 0, 0)
    key = staff.client.cookies["sessionid"].value
    assert is_inside(key)
    yield key
    assert is_inside(key)  # No example has left the rest at the door.


def is_inside(session_key):
    client = Client(HTTP_COOKIE=f"sessionid={session_key}")
    doors = ("/admin/auth/user/", "/settings/export/")
    return all(client.get(door).status_code == 200 for door in doors)


@pytest.mark.parametrize("route", dict.fromkeys(routes(get_resolver().url_patterns)))
@settings(max_examples=25)
@given(
    data=st.data(),
    method=one_of("GET GET POST POST HEAD PUT"),
    cookies=st.dictionaries(one_of(COOKIES), header_text, max_size=2),
    headers=st.dictionaries(one_of(HEADERS), header_text, max_size=2),
)
def test_no_request_is_a_server_error(session_key, route, data, method, cookies, headers):
    path = re.sub(r"\*", lambda _: quote(data.draw(values)), route)
    is_stock = route.startswith("/admin/") and not route.startswith("/admin/puzzles/")
    names = one_of(f"{ADMIN_NAMES} next" if is_stock else SITE_NAMES)
    query = urlencode(data.draw(st.dictionaries(names, values, max_size=4)))
    body = urlencode(data.draw(st.dictionaries(names, values, max_size=8)))
    jar = "; ".join(map("=".join, ({"sessionid": session_key} | cookies).items()))

    with transaction.atomic():  # Or one example's logout would leave the rest at the door.
        response = Client().generic(
            method,
            f"{path}?{query}",
            body if method == "POST" else "",
            "application/x-www-form-urlencoded",
            HTTP_COOKIE=jar,
            **headers,
        )
        transaction.set_rollback(True)
    assert response.status_code < 500


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("games/player/1/change/?_to_field=", {}),
        ("games/round/1/delete/", {"_to_field": ""}),
        ("auth/group/1/change/?_to_field=user", {}),
        (f"games/round/?player={'9' * 30}", {}),
        ("auth/group/add/", {"name": "a", "permissions": "9" * 30}),
        ("autocomplete/?app_label=auth&model_name=group&field_name=user", {}),
        ("auth/user/?last_login__gte=9999-12-31", {}),
        ("auth/user/", {"action": "delete_selected", "_selected_action": "x"}),
    ],
)
def test_what_breaks_a_stock_admin_is_no_server_error(staff, path, body):
    send = staff.client.post if body else staff.client.get
    assert send(f"/admin/{path}", body).status_code < 500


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
