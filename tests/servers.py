"""Start one of the kit's servers on loopback, and stop it again."""

import contextlib
import functools
import gzip
import http.server
import math
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil


class Server(NamedTuple):
    url: str
    process: subprocess.Popen
    log: Path

    def kernels(self):
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with contextlib.suppress(psutil.Error):
                if "ipykernel_launcher" in child.cmdline():
                    found.append(child)
        return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return result


@contextlib.contextmanager
def serving(*args, module="mastermind_kit", port=None, prepare=None):
    """Runs in a scratch folder, which also takes Jupyter's settings and runtime files.

    `prepare` is Python to run in the server's process first.
    """
    port = port or free_port()
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        names = "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"
        env = {**os.environ, **dict.fromkeys(names, folder), "JUPYTER_TOKEN": "test"}
        command = [sys.executable, "-m", module, *args, "--port", str(port), "--no-browser"]
        if prepare:
            command[1:3] = (
                "-c",
                f"{prepare}\nimport runpy; runpy.run_module({module!r}, run_name='__main__')",
            )
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log)
        server = Server(f"http://127.0.0.1:{port}", process, Path(log.name))
        try:
            wait_until(lambda: listening(port) or process.poll() is not None)
            assert process.poll() is None, server.log.read_text()
            yield server
        finally:
            process.send_signal(signal.SIGTERM)
            process.wait(60)


@contextlib.contextmanager
def hosting(folder, megabits=math.inf, port=0):
    """A static host like GitHub Pages: it gzips, and lets a file be cached for ten minutes.

    Gives its address, and a list of the size of each file that it sends.
    """
    sent, line = [], threading.Lock()

    class Handler(http.server.SimpleHTTPRequestHandler):
        def do_GET(self):
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if urlsplit(self.path).path.endswith("/") else path
            if not (path.is_file() and "gzip" in self.headers.get("Accept-Encoding", "")):
                return super().do_GET()
            tag = f'"{path.stat().st_mtime_ns}"'
            is_known = self.headers["If-None-Match"] == tag
            data = b"" if is_known else _as_sent(path, tag)
            self.send_response(304 if is_known else 200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Cache-Control", "max-age=600")
            self.send_header("ETag", tag)
            self.send_header("Content-Length", len(data))
            if path.suffix not in PACKED:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            sent.append(len(data))
            with contextlib.suppress(ConnectionError):
                for start in range(0, len(data), 50_000):
                    with line:
                        time.sleep(8 * len(part := data[start : start + 50_000]) / 1e6 / megabits)
                    self.wfile.write(part)

        def log_message(self, *args):
            pass

    class Host(http.server.ThreadingHTTPServer):
        request_queue_size = 100

    with Host(("127.0.0.1", port), functools.partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", sent
        finally:
            server.shutdown()


PACKED = ".whl", ".zip", ".png", ".woff2"


@functools.cache
def _as_sent(path, _version):
    return path.read_bytes() if path.suffix in PACKED else gzip.compress(path.read_bytes(), 6)
