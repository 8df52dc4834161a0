import pytest
from django.http import HttpResponse

from snugtable.middleware import queues

pytestmark = pytest.mark.usefixtures("clock")

LARGE = {"path": "/settings/sync/", "data": "null".ljust(10**5), "content_type": "application/json"}


STATS, HOME = {"path": "/stats/"}, {"path": "/"}


@pytest.mark.parametrize(
    ("running", "arriving", "status"),
    [
        (("sessionid=a", STATS), ("sessionid=a", HOME), 503),
        (("sessionid=a", STATS), ("sessionid=a", {"path": "/guides/"}), 200),
        (("sessionid=a", STATS), ("sessionid=b", HOME), 200),
        (("", STATS), ("", HOME), 503),
        (("", STATS), ("", HOME | {"REMOTE_ADDR": "192.0.2.1"}), 200),
        (("", STATS), ("seat=a", HOME), 200),
        (("seat=a", STATS), ("seat=b", HOME), 200),
        (("sessionid=a", LARGE), ("sessionid=b", LARGE), 503),
        (("sessionid=a", LARGE), ("sessionid=b", HOME), 200),
    ],
)
def test_a_request_waits_only_for_its_own_device_or_another_large_history(
    rf, monkeypatch, running, arriving, status
):
    monkeypatch.setattr(queues, "_MOST_SECONDS_WAITED", 0)
    first, second = (
        rf.post(**options, HTTP_COOKIE=cookie) for cookie, options in (running, arriving)
    )
    middleware = queues.one_request_at_a_time(
        lambda request: middleware(second) if request is first else HttpResponse()
    )
    assert middleware(first).status_code == status
    assert middleware(rf.post(**arriving[1], HTTP_COOKIE=arriving[0])).status_code == 200


@pytest.mark.parametrize(
    ("count", "overlaps", "has_company", "rests"),
    [
        (100, True, True, True),
        (30, True, True, False),
        (100, False, True, False),
        (100, True, False, False),
    ],
)
def test_only_a_loop_rests_and_only_for_somebody_else(
    rf, monkeypatch, count, overlaps, has_company, rests
):
    monkeypatch.setattr(queues, "_MOST_SECONDS_WAITED", 0)
    monkeypatch.setattr(queues.time, "monotonic", lambda: 1000)
    monkeypatch.setattr(queues.time, "sleep", (slept := []).append)

    def view(request):
        if overlaps and request.path == "/first/":
            middleware(rf.get("/"))
        return HttpResponse()

    middleware = queues.one_request_at_a_time(view)
    middleware(rf.get("/first/"))
    for _ in range(count):
        if has_company:
            middleware(rf.get("/", HTTP_COOKIE="sessionid=a"))
        middleware(rf.get("/"))
    assert bool(slept) == rests
