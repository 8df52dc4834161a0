"""A stand-in for a platform's router or a company's gateway, on loopback."""

import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def router(site, rewrite):
    """Gives its port. `rewrite(headers, address)` edits a request, or returns 401 to refuse it."""

    class Forward(BaseHTTPRequestHandler):
        def forward(self):
            if status := rewrite(self.headers, self.client_address):
                return self.send_error(status)
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            # From an address that the site has no reason to trust.
            upstream = HTTPConnection("127.0.0.1", site.port, source_address=("127.0.0.77", 0))
            with closing(upstream):
                upstream.request(self.command, self.path, body, dict(self.headers))
                reply = upstream.getresponse()
                self.send_response_only(reply.status)
                for header in reply.getheaders():
                    if header[0] not in ("Connection", "Transfer-Encoding"):
                        self.send_header(*header)
                self.end_headers()
                return self.wfile.write(reply.read())

        do_GET = do_POST = forward  # noqa: N815

    class Server(ThreadingHTTPServer):
        def handle_error(self, request, client_address):
            """The site is down, so the visitor's connection is dropped."""

    with Server(("127.0.0.1", 0), Forward) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()
