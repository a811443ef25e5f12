"""Start one of the kit's servers on loopback, and stop it again."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

# jsonschema does without this if it cannot be imported, and importing it is half of a server's
# start. The benchmarks keep it, since they measure a server as it comes.
QUICKER = "import sys; sys.modules['rfc3987_syntax'] = None" if "pytest" in sys.modules else ""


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
def serving(*args, module="mastermind_kit", port=None, prepare=""):
    """Runs in a scratch folder, which also takes Jupyter's settings and runtime files.

    `prepare` is Python to run in the server's process first.
    """
    port = port or free_port()
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        names = "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"
        env = {**os.environ, **dict.fromkeys(names, folder), "JUPYTER_TOKEN": "test"}
        run = f"import runpy; runpy.run_module({module!r}, run_name='__main__')"
        program = "\n".join([QUICKER, prepare, run])
        command = [sys.executable, "-c", program, *args, "--port", str(port), "--no-browser"]
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log)
        server = Server(f"http://127.0.0.1:{port}", process, Path(log.name))
        try:
            wait_until(lambda: listening(port) or process.poll() is not None)
            assert process.poll() is None, server.log.read_text()
            yield server
        finally:
            process.send_signal(signal.SIGTERM)
            process.wait(60)
