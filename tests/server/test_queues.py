import pytest
from django.http import HttpResponse

from snugtable.middleware import queues

pytestmark = pytest.mark.usefixtures("clock")

LARGE = {"path": "/settings/sync/", "data": "null".ljust(10**5), "content_type": "application/json"}


@pytest.mark.parametrize(
    ("running", "arriving", "status"),
    [
        (("a", {"path": "/stats/"}), ("a", {"path": "/"}), 503),
        (("a", {"path": "/stats/"}), ("a", {"path": "/guides/"}), 200),
        (("a", {"path": "/stats/"}), ("b", {"path": "/"}), 200),
        (("", {"path": "/stats/"}), ("", {"path": "/"}), 200),
        (("a", LARGE), ("b", LARGE), 503),
        (("a", LARGE), ("b", {"path": "/"}), 200),
    ],
)
def test_a_request_waits_only_for_its_own_session_or_another_large_history(
    rf, monkeypatch, running, arriving, status
):
    monkeypatch.setattr(queues, "_MOST_SECONDS_WAITED", 0)
    first, second = (
        rf.post(**options, HTTP_COOKIE=f"sessionid={key}") for key, options in (running, arriving)
    )
    middleware = queues.one_request_at_a_time(
        lambda request: middleware(second) if request is first else HttpResponse()
    )
    assert middleware(first).status_code == status
    assert middleware(second).status_code == 200
