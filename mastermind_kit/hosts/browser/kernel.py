"""As much of a Jupyter kernel as Voila's page needs. It runs no code that it is sent.

The messages are those of https://jupyter-client.readthedocs.io/en/stable/messaging.html
"""

import io
import json
import os
import struct
import sys
from base64 import b64encode
from collections.abc import Callable, Sequence
from itertools import accumulate, count, pairwise
from typing import Any

import comm
import ipywidgets
from comm.base_comm import BaseComm
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from mastermind_kit.app.dashboard import Dashboard

MODEL = "dashboard"  # the page asks for the widget with this id
INFO = {"status": "ok", "protocol_version": "5.3", "language_info": {"name": "python"}}


class Kernel:
    """`post` takes each message to the page, as text or, if it has buffers, as bytes."""

    def __init__(self, post: Callable[[str | bytes], object]) -> None:
        self._post, self._numbers = post, count()
        self._request: dict[str, Any] = {}

    def get_parent(self) -> dict[str, Any]:
        """The message that is being answered. An Output widget asks for this."""
        return self._request

    def send(
        self, kind: str, content: object, metadata: object = None, buffers: Sequence[bytes] = ()
    ) -> None:
        """Before the page's first message, nobody is listening."""
        if not self._request:
            return
        header = {"msg_id": str(next(self._numbers)), "msg_type": kind, "version": "5.3"}
        message = {
            "header": header | {"session": MODEL, "username": ""},
            "parent_header": self._request["header"],
            "channel": "shell" if kind.endswith("_reply") else "iopub",
            "metadata": metadata or {},
            "content": content,
        }
        text = json.dumps(message, default=_plain)
        self._post(_joined([text.encode(), *map(bytes, buffers)]) if buffers else text)

    def receive(self, data: Any) -> None:
        """Answer one of the page's messages."""
        text, *buffers = [data.encode()] if isinstance(data, str) else _parts(data.to_bytes())
        self._request = request = json.loads(text) | {"buffers": [memoryview(b) for b in buffers]}
        kind = request["header"]["msg_type"]
        self.send("status", {"execution_state": "busy"})
        if kind in ("comm_open", "comm_msg", "comm_close"):
            getattr(comm.get_comm_manager(), kind)(None, None, request)
        elif kind == "kernel_info_request":
            self.send("kernel_info_reply", INFO)
        self.send("status", {"execution_state": "idle"})


def _plain(value: Any) -> object:
    """What JSON has no form for: a picture's bytes, NumPy's values, or a set."""
    if isinstance(value, bytes):
        return b64encode(value).decode()
    return value.tolist() if hasattr(value, "tolist") else list(value)


def _joined(parts: Sequence[bytes]) -> bytes:
    """Their number, and where each starts, go before them."""
    starts = accumulate(map(len, parts[:-1]), initial=4 * (len(parts) + 1))
    return struct.pack(f"!{len(parts) + 1}I", len(parts), *starts) + b"".join(parts)


def _parts(data: bytes) -> list[bytes]:
    starts = struct.unpack_from(f"!{int.from_bytes(data[:4])}I", data, 4)
    return [data[start:end] for start, end in pairwise([*starts, len(data)])]


def start(post: Callable[[str | bytes], object]) -> Callable[[Any], None]:
    """Make the dashboard, with all output going to the page. Returns what takes its messages."""
    kernel = Kernel(post)

    class Comm(BaseComm):
        def publish_msg(
            self,
            msg_type: str,
            data: Any = None,
            metadata: Any = None,
            buffers: Any = None,
            **keys: Any,
        ) -> None:
            content = {"comm_id": self.comm_id, "data": data or {}, **keys}
            kernel.send(msg_type, content, metadata, buffers or ())

    class Publisher(DisplayPublisher):
        def publish(self, data: Any, metadata: Any = None, *_: Any, **more: Any) -> None:
            content = {"data": data, "metadata": metadata or {}, "transient": more.get("transient")}
            kernel.send("update_display_data" if more.get("update") else "display_data", content)

        def clear_output(self, wait: bool = False) -> None:
            kernel.send("clear_output", {"wait": wait})

    class Hook(DisplayHook):
        def write_output_prompt(self) -> None:
            """A page has no prompts."""

        def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
            kernel.send("display_data", {"data": format_dict, "metadata": md_dict or {}})

    class Stream(io.TextIOBase):
        def write(self, text: str) -> int:
            kernel.send("stream", {"name": "stdout", "text": text})
            return len(text)

    os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
    config = Config(HistoryManager={"enabled": False})
    shell: Any = InteractiveShell.instance(
        config=config, display_pub_class=Publisher, displayhook_class=Hook
    )
    shell.kernel, shell.enable_gui = kernel, lambda gui=None: None
    sys.stdout, comm.create_comm = Stream(), Comm
    ipywidgets.register_comm_target()
    Dashboard(model_id=MODEL)
    return kernel.receive
