import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.http import HttpResponse

from snugtable.middleware import outages

pytestmark = pytest.mark.usefixtures("clock")


def test_after_a_failure_few_requests_may_wait_and_guides_go_through(rf, monkeypatch):
    arrived, database_is_back = threading.Semaphore(0), threading.Event()

    def view(request):
        if request.path == "/stuck/":
            arrived.release()
            database_is_back.wait(60)
        return HttpResponse(status=503 if request.path == "/failing/" else 200)

    def status(path):
        return middleware(rf.get(path)).status_code

    middleware = outages.limit_waiting_in_outages(view)
    monkeypatch.setattr(outages, "_LIMITED_FOR", 3600)
    with ThreadPoolExecutor(20) as pool:
        waiting = pool.map(status, ["/stuck/"] * 20)
        assert all(arrived.acquire(timeout=60) for _ in range(20))
        statuses = [*map(status, ("/nine/", "/failing/", "/nine/", "/guides/nine/rules/"))]
        database_is_back.set()
    assert statuses == [200, 503, 503, 200]
    assert ({*waiting}, status("/nine/")) == ({200}, 200)
