"""The nginx configuration in docs/deploy.md, run with TLS in front of the real site."""

import re
import shutil
import socket
import ssl
import subprocess
import time
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener

import pytest

from tests.known import NINE
from tests.rig.needs import need
from tests.rig.site import ROOT, free_port


@pytest.fixture
def behind_nginx(new_site, tmp_path):
    need(shutil.which("nginx") and shutil.which("openssl"), "nginx and openssl")
    plain, secure = free_port(), free_port()
    site = new_site(SNUGTABLE_URL=f"https://localhost:{secure}").start()
    certificate = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    name = "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run(["openssl", *f"{certificate} {name}".split()], cwd=tmp_path, check=True)

    servers = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/deploy.md").read_text(), re.DOTALL)[1]
    for documented, here in {
        "/etc/letsencrypt/live/puzzles.example.org": str(tmp_path),
        "puzzles.example.org": "localhost",
        "listen [::]:80;": "",
        "listen [::]:443 ssl http2;": "",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "127.0.0.1:8000": f"127.0.0.1:{site.port}",
    }.items():
        servers = servers.replace(documented, here)
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; pid pid; events {{}} http {{ access_log off; {scratch}\n{servers} }}"
    )

    with subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        for _ in range(200):
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", secure)):
                    break
            time.sleep(0.05)
        yield (
            f"https://localhost:{secure}",
            ssl.create_default_context(cafile=tmp_path / "fullchain.pem"),
        )
        nginx.terminate()


def test_a_move_goes_through_tls_with_secure_cookies(behind_nginx):
    origin, trust = behind_nginx
    cookies = HTTPCookieProcessor()
    browser = build_opener(ProxyHandler({}), HTTPSHandler(context=trust), cookies)
    with browser.open(origin + NINE) as page:
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', page.read().decode())[1]
    move = urlencode({"number": 0, "move": 4, "csrfmiddlewaretoken": token}).encode()
    with browser.open(Request(origin + NINE, move, {"Origin": origin})) as page:
        html = page.read().decode()
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert 'data-moves="1"' in html
    assert f'rel="canonical" href="{origin}{NINE}"' in html
    assert {each.name: each.secure for each in cookies.cookiejar} == {
        "csrftoken": True,
        "sessionid": True,
    }
