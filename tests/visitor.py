"""A visitor without a browser: it fetches the page and speaks the widgets' protocol itself."""

import asyncio
import json
import re
import time
import uuid

from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect
from widget_tools import key_of, rows

from mastermind_kit.ui.notebook import WIDGET_VIEW


async def fetch(url, **options):
    client = AsyncHTTPClient(force_instance=True)
    try:
        return await client.fetch(url, raise_error=False, request_timeout=120, **options)
    finally:
        client.close()


class Visitor:
    def __init__(self, url):
        self.url, self.session = url, uuid.uuid4().hex
        self.states, self.received = {}, []
        self.outputs, self.capturing = {}, None  # the widget that each Output shows
        self.visit, self.stored, self.report = uuid.uuid4().hex, {}, {"learner": [], "attempts": []}

    async def arrive(self):
        """Fetch the page, and return the seconds that it took."""
        start = time.perf_counter()
        await fetch(self.url + "/")  # the door, whose script would go on like this
        self.page = (await fetch(f"{self.url}/?visit={self.visit}")).body.decode()
        self.kernel = re.search(r'"kernelId": "([^"]+)"', self.page)[1]
        return time.perf_counter() - start

    async def connect(self, query=""):
        address = f"{self.url}/api/kernels/{self.kernel}/channels?session_id={self.session}"
        self.socket = await websocket_connect(address.replace("http", "ws", 1))
        root = re.search(r'"model_id": "([^"]+)"', self.page)[1]
        await self.tell(root, {"method": "request_state"})
        self.header = self.states[root]["children"][0].removeprefix("IPY_MODEL_")
        self.root = root
        await self.go(query, stored={"attempts": list(self.stored.values()), "reports": True})

    async def go(self, query, **more):
        """Go to an address, and ask for the state of the widgets there."""
        await self.send(self.header, {"address": query, **more})
        await self.tell(self.root, {"method": "request_state"})
        self.shown = [
            name.removeprefix("IPY_MODEL_") for name in self.states[self.root]["children"]
        ]
        for model in self.shown:
            await self.tell(model, {"method": "request_state"})
        self.board = self.shown[1]
        if "children" in (lesson := self.states[self.board]):
            self.board = None
            for name in lesson["children"]:
                self.board = self.outputs.get(name.removeprefix("IPY_MODEL_"), self.board)

    def screen(self, model=None):
        return "".join(self.states[model or self.board]["_screen"]["chunks"])

    def in_play(self):
        return "mm-current" in self.screen()

    @property
    def rows(self):
        return rows(self.screen())

    async def reload(self):
        await self.leave()
        self.session, self.states = uuid.uuid4().hex, {}
        await self.arrive()
        await self.connect()

    async def send_report(self, body=None):
        headers = {"Cookie": "_xsrf=abcd", "X-XSRFToken": "abcd"}
        if body is None:
            body, self.report = json.dumps(self.report), self.report | {"attempts": []}
        return (
            await fetch(
                f"{self.url}/report/{self.kernel}", method="POST", body=body, headers=headers
            )
        ).code

    async def guess(self, code):
        """Play a row, and return the seconds until its response."""
        played = len(self.rows)
        turn = re.search('data-draft="(.*?)"', self.screen())[1]
        start = time.perf_counter()
        await self.send(self.board, {"action": f"send {turn}", "value": code})
        seconds = time.perf_counter() - start
        assert len(self.rows) == played + 1 or "mm-ending" in self.screen()
        return seconds

    async def press(self, label, value=""):
        await self.send(self.board, {"action": key_of(self.screen(), label), "value": value})

    async def send(self, model, content):
        await self.tell(model, {"method": "custom", "content": content})

    async def tell(self, model, data):
        """Send a widget a message, and take in everything until the kernel is idle again."""
        request = self.post("comm_msg", {"comm_id": model, "data": data})
        while True:
            self.received.append(await asyncio.wait_for(self.socket.read_message(), 120))
            message = json.loads(self.received[-1])
            content = message["content"]
            if "state" in content.get("data", {}):
                self.states.setdefault(content["comm_id"], {}).update(content["data"]["state"])
            if content.get("data", {}).get("state", {}).get("msg_id"):
                self.capturing = content["comm_id"]
            if view := content.get("data", {}).get(WIDGET_VIEW):
                self.outputs[self.capturing] = view["model_id"]
            if "put" in (custom := content.get("data", {}).get("content") or {}):
                self.keep(**custom)
            if "patch" in custom and (state := self.states.get(content["comm_id"])):
                old = state["_screen"]["chunks"]
                state["_screen"]["chunks"] = [
                    old[i] if type(i) is int else i for i in custom["patch"]
                ]
            idle = content.get("execution_state") == "idle"
            if idle and message["parent_header"].get("msg_id") == request:
                return

    def keep(self, put, drop, learner, report=None):
        self.stored = {key: text for key, text in (self.stored | put).items() if key not in drop}
        if report:
            self.report["learner"] = report["ids"]
            self.report["attempts"] += map(json.loads, report["attempts"].values())

    def post(self, kind, content):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self.session}
        header |= {"username": "", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.write_message(json.dumps({**message, "channel": "shell"}))
        return header["msg_id"]

    async def leave(self):
        """What the page does when its tab closes."""
        url = f"{self.url}/voila/api/shutdown/{self.kernel}"
        await fetch(url, method="POST", body="_xsrf=abcd", headers={"Cookie": "_xsrf=abcd"})
        self.socket.close()
