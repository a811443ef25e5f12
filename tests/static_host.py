"""A static host on loopback, whose habits a test can choose."""

import contextlib
import functools
import gzip
import http.server
import math
import re
import shutil
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from servers import free_port, listening, wait_until

PACKED = ".whl", ".zip", ".png", ".woff2"
FILTERS_PAGE = b"<!DOCTYPE html><title>Blocked</title><h1>This category is not allowed</h1>"


@dataclass
class Host:
    """As it comes, it is like GitHub Pages: it gzips, and lets a file be cached for ten minutes."""

    url: str = ""
    megabits: float = math.inf
    redirects: bool = False  # x/index.html to x/, as Cloudflare Pages does
    wrong_types: bool = False  # all but a page is application/octet-stream
    no_mjs: bool = False  # only .mjs is, as on stock nginx
    is_down: bool = False  # it hangs up on every request
    sent: list = field(default_factory=list)  # the size of each file
    faults: list = field(default_factory=list)
    resumed: threading.Event = field(default_factory=threading.Event)  # ends a stall

    def spoil(self, pattern, how, times=math.inf):
        """`how` is a status, "filter", "cut", "short", "change", "stall" or "hang up"."""
        self.faults.append([pattern, how, times])

    def fault_for(self, path):
        for fault in self.faults:
            if re.search(fault[0], path) and fault[2] > 0:
                fault[2] -= 1
                return fault[1]
        return "hang up" if self.is_down else None


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        host, address = self.server.host, urlsplit(self.path)
        fault, path = host.fault_for(address.path), Path(self.translate_path(self.path))
        path = path / "index.html" if address.path.endswith("/") else path
        if fault == "hang up":
            return None
        if isinstance(fault, int):
            return self.send_error(fault)
        if host.redirects and address.path.endswith("/index.html"):
            return self.reply(308, b"", {"Location": self.path.replace("/index.html", "/", 1)})
        if not path.is_file():
            return super().do_GET()
        is_typed = path.suffix == ".html" or not host.wrong_types
        is_typed = is_typed and not (host.no_mjs and path.suffix == ".mjs")
        kind = self.guess_type(path) if is_typed else "application/octet-stream"
        headers = {"Content-Type": kind, "Cache-Control": "max-age=600"}
        if fault == "filter":
            return self.reply(200, FILTERS_PAGE, headers | {"Content-Type": "text/html"})
        if fault in ("short", "change"):
            data = path.read_bytes()
            data = data[: len(data) // 2] if fault == "short" else data[:-1] + bytes([data[-1] ^ 1])
            return self.reply(200, data, headers)
        headers["ETag"] = f'"{path.stat().st_mtime_ns}"'
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self.reply(304, b"", headers)
        if path.suffix in PACKED or "gzip" not in self.headers.get("Accept-Encoding", ""):
            return self.reply(200, path.read_bytes(), headers, fault)
        headers["Content-Encoding"] = "gzip"
        return self.reply(200, gzipped(path, headers["ETag"]), headers, fault)

    def reply(self, status, data, headers, fault=None):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(data)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.server.host.sent.append(len(data))
        with contextlib.suppress(ConnectionError):
            self.write(data[: len(data) // 2])
            if fault == "stall":
                self.server.host.resumed.wait(120)
            if fault != "cut":
                self.write(data[len(data) // 2 :])

    def write(self, data):
        for start in range(0, len(data), 50_000):
            part = data[start : start + 50_000]
            with self.server.line:
                time.sleep(8 * len(part) / 1e6 / self.server.host.megabits)
            self.wfile.write(part)

    def log_message(self, *args):
        pass


@functools.cache
def gzipped(path, _version):
    return gzip.compress(path.read_bytes(), 6)


class Server(http.server.ThreadingHTTPServer):
    request_queue_size = 100


@contextlib.contextmanager
def hosting(folder, **habits):
    with Server(("127.0.0.1", 0), functools.partial(Handler, directory=folder)) as server:
        server.host = Host(f"http://127.0.0.1:{server.server_port}", **habits)
        server.line = threading.Lock()
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.host
        finally:
            server.host.resumed.set()
            server.shutdown()


@contextlib.contextmanager
def nginx(folder):
    """Debian's nginx with its own settings and types, but on a free port, with this folder."""
    port, settings = free_port(), Path("/etc/nginx/nginx.conf").read_text()
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)  # its workers run as another user
        shutil.copytree(folder, f"{scratch}/www")
        site = f"server {{ listen 127.0.0.1:{port}; root {scratch}/www; }}"
        settings = settings.replace("include /etc/nginx/sites-enabled/*;", site)
        settings = settings.replace("include /etc/nginx/conf.d/*.conf;", "")
        Path(scratch, "nginx.conf").write_text(re.sub("/run|/var/log/nginx", scratch, settings))
        command = "nginx", "-e", "stderr", "-c", f"{scratch}/nginx.conf", "-g", "daemon off;"
        with subprocess.Popen(command) as process:
            try:
                wait_until(lambda: listening(port) or process.poll() is not None)
                yield f"http://127.0.0.1:{port}"
            finally:
                process.terminate()
