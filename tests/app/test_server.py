"""The real server, on loopback."""

import asyncio
import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest
from servers import serving, wait_until
from visitor import Visitor, fetch

from mastermind_kit.app.cli import main
from mastermind_kit.app.voila_server import announcements


def run(coroutine):
    """In a thread of its own, since Playwright may hold this thread's event loop."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, coroutine).result()


async def joined(server, query=""):
    visitor = Visitor(server.url)
    await visitor.arrive()
    await visitor.connect(query)
    return visitor


def test_a_class_is_warmed_capped_and_leaves_nothing_behind():
    async def lesson(server):
        warm = set(server.kernels())
        first, second = await asyncio.gather(joined(server), joined(server))
        assert (len(warm), set(server.kernels())) == (2, warm)
        late = await joined(server)
        refused = await fetch(server.url)
        assert (refused.code, b"The class is full" in refused.body) == (503, True)
        await first.guess("RRBB")
        assert second.states[second.board]["_view"]["rows"] == []
        await asyncio.gather(first.leave(), late.leave())
        wait_until(lambda: len(server.kernels()) == 2 and len(warm & set(server.kernels())) == 1)
        await (await joined(server)).guess("RRBB")

    with serving("app", "--class", "2", "--max-visitors", "3") as server:
        wait_until(lambda: "Ready for 2 visitors" in server.log.read_text())
        run(lesson(server))
        kernels = server.kernels()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert psutil.wait_procs(kernels, 5)[1] == []
        assert "Traceback" not in server.log.read_text()


def test_a_visitor_cannot_run_code_read_a_file_or_see_the_secret(tmp_path):
    async def visit(server):
        visitor = await joined(server, "?game=code-breaker&seed=7")
        code = f"open({str(tmp_path / 'ran')!r}, 'w')"
        visitor.post("execute_request", {"code": code, "silent": False})
        await visitor.tell(visitor.board, {"method": "request_state"})
        before = json.dumps(visitor.states[visitor.board])
        await visitor.tell(visitor.board, {"method": "update", "state": {"_view": {"won": True}}})
        for message in None, {"do": "review"}, {"do": "save"}, {"do": "guess", "code": ["x"]}:
            await visitor.send(visitor.board, message)
        await visitor.tell(visitor.board, {"method": "request_state"})
        assert json.dumps(visitor.states[visitor.board]) == before
        assert not (tmp_path / "ran").exists()
        assert "GRBP" not in visitor.page + "".join(visitor.received)
        await visitor.guess("GRBP")
        assert visitor.states[visitor.board]["_view"]["won"]

        for path in (
            "app.ipynb",
            "voila/files/app.ipynb",
            "api/contents",
            "api/kernels",
            "voila/tree",
        ):
            assert (await fetch(f"{server.url}/{path}")).code in (403, 404)
        assert (await fetch(server.url, headers={"Host": "example.org"})).code == 403

    with serving("app") as server:
        run(visit(server))


def test_a_token_and_a_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with serving("app", "--token", "a b", port=port) as server:
            wait_until(lambda: "Ready" in server.log.read_text())
            notice, address, _ = server.log.read_text().splitlines()
            assert notice.startswith(f"Port {port} is in use")
            link = address.split()[4]
            assert run(fetch(link.replace("a+b", "wrong"))).code == 403
            assert not server.kernels()
            assert run(fetch(link)).code == 200


def test_listening_on_the_network_says_where_and_what_it_exposes(monkeypatch):
    cards = [SimpleNamespace(family=socket.AF_INET, address=a) for a in ("127.0.0.1", "192.0.2.7")]
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {"card": cards})
    options = announcements.Options("0.0.0.0", 8866, False, "owl", 0, 40)
    words = announcements.opening_words(options, 8866)
    assert "Students open http://192.0.2.7:8866/?token=owl\nAnyone on the network" in words


def test_bad_options(capsys):
    assert main(["app", "--class", "30", "--max-visitors", "20"]) == 2
    assert "Raise --max-visitors" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["app", "--host", "school"])
