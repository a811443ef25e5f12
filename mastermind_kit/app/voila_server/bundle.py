"""Voila's start-up scripts as one download, where a browser would otherwise ask for over fifty."""

import gzip
import re
from collections.abc import Iterable
from pathlib import Path

from tornado.web import RequestHandler

ROUTE = "/voila/chunks.js"


def bundled_chunks(static_paths: Iterable[str]) -> bytes:
    """The chunks that voila.js names, gzipped, or nothing. It fetches any that this misses."""
    folder = next((path for path in map(Path, static_paths) if (path / "voila.js").exists()), None)
    if folder is None:
        return b""
    numbers = re.findall(r"\.e\((\d+)\)", (folder / "voila.js").read_text(encoding="utf-8"))
    chunks = [folder / f"{number}.voila.js" for number in dict.fromkeys(numbers)]
    # Each gets a function of its own, so that one's "use strict" does not reach the others.
    scripts = [b"(function(){%b\n})();" % chunk.read_bytes() for chunk in chunks if chunk.exists()]
    return gzip.compress(b"".join(scripts), compresslevel=6, mtime=0) if scripts else b""


class BundleHandler(RequestHandler):
    """Serves the bundle."""

    def initialize(self, bundle: bytes) -> None:
        self._bundle = bundle

    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Content-Encoding", "gzip")
        self.write(self._bundle)
