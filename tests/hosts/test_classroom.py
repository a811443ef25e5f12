"""The real server, on loopback."""

import asyncio
import html
import json
import re
import signal
import socket
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest
from servers import serving, wait_until
from visitor import Visitor, fetch
from widget_tools import words as words_in

import mastermind_kit as mm
from mastermind_kit.activities.quiz.questions import questions
from mastermind_kit.cli import main
from mastermind_kit.hosts.classroom.handlers import bundled_chunks
from mastermind_kit.hosts.classroom.seats import allow_open_files
from mastermind_kit.hosts.classroom.server import Options, opening_words
from mastermind_kit.rules.responses import in_words

HASTY = """
from mastermind_kit.hosts.classroom import seats
from mastermind_kit.hosts.classroom import server
seats.RELOAD_SECONDS, seats.GRACE_SECONDS, server.PING_SECONDS = 2, 5, 0.5
"""


UNTHROTTLED = """
from mastermind_kit.hosts.classroom import live_page
live_page.SECONDS_BETWEEN_REPORTS = 0
"""


def run(coroutine):
    """In a thread of its own, since Playwright may hold this thread's event loop."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, coroutine).result()


async def until(condition):
    """As wait_until, but the sockets go on answering pings meanwhile."""
    await asyncio.to_thread(wait_until, condition)


async def joined(server, query=""):
    visitor = Visitor(server.url)
    await visitor.arrive()
    await visitor.connect(query)
    return visitor


async def pick_any(visitor):
    key = re.search(r'mm-options" data-arrows><button data-action="(.*?)"', visitor.screen())[1]
    await visitor.send(visitor.board, {"action": key, "value": ""})


def test_a_class_is_warmed_capped_and_leaves_nothing_behind():
    async def lesson(server):
        warm = set(server.kernels())
        first, second = await asyncio.gather(joined(server), joined(server))
        assert (len(warm), set(server.kernels())) == (2, warm)
        late = await joined(server)
        refused = await fetch(f"{server.url}/?visit=abcd")
        assert (refused.code, b"The class is full" in refused.body) == (503, True)
        await first.guess("RRBB")
        assert second.rows == []
        await asyncio.gather(first.leave(), late.leave())
        await until(lambda: len(server.kernels()) == 2 and len(warm & set(server.kernels())) == 1)
        await (await joined(server)).guess("RRBB")

    with serving("app", "--class", "2", "--max-visitors", "3", prepare=HASTY) as server:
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
        await visitor.tell(
            visitor.board, {"method": "update", "state": {"_screen": {"chunks": []}}}
        )
        for message in (
            None,
            {"kept": {}},
            *({"action": a, "value": ""} for a in ("Review", "Play again")),
        ):
            await visitor.send(visitor.board, message)
        await visitor.tell(visitor.board, {"method": "request_state"})
        assert json.dumps(visitor.states[visitor.board]) == before
        assert not (tmp_path / "ran").exists()
        assert "GRBP" not in visitor.page + "".join(visitor.received)
        visitor.received.clear()
        await visitor.guess("GRBP")
        assert len(visitor.received) == 5  # busy, the screen, two copies to store, and idle
        assert "You won" in visitor.screen()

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
        config = "open('voila.json', 'w').write('{\"Voila\": {\"token\": \"\"}}')"
        with serving("app", "--token", "a b", port=port, prepare=config) as server:
            wait_until(lambda: "Ready" in server.log.read_text())
            notice, address, _ = server.log.read_text().splitlines()
            assert notice.startswith(f"Port {port} is in use")
            link = address.split()[4]
            assert run(fetch(link.replace("a+b", "wrong"))).code == 403
            assert not server.kernels()
            assert run(fetch(link)).code == 200
            added = run(fetch(f"{link}?game=easy&seed=7"))
            assert (added.code, added.effective_url) == (200, f"{link}&game=easy&seed=7")


def test_listening_on_the_network_says_where_and_what_it_exposes(monkeypatch):
    addresses = {"lo": "127.0.0.1", "dead": "192.0.2.9", "local": "169.254.1.1", "on": "192.0.2.7"}
    cards = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in addresses.items()}
    states = {name: SimpleNamespace(isup=name != "dead") for name in cards}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: cards)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    options = Options("0.0.0.0", 8866, False, "owl", 0, 40)
    words = opening_words(options, 8866)
    assert "Students open http://192.0.2.7:8866/?token=owl\nAnyone on the network" in words


def test_bad_options(capsys):
    assert main(["app", "--class", "30", "--max-visitors", "20"]) == 2
    assert "Raise --max-visitors" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["app", "--host", "school"])


def test_a_seat_is_a_tabs_own_through_reloads_and_previews_take_none():
    async def lesson(server):
        for method in "GET", "HEAD":
            assert (await fetch(server.url, method=method)).code == 200
        assert (await fetch(f"{server.url}/logout")).code == 404
        assert (await fetch(server.url, method="POST", body="")).code in (403, 405)
        assert (await fetch(f"{server.url}/api/kernels/{uuid.uuid4()}")).code == 404
        socket = f"{server.url}/api/kernels/{uuid.uuid4()}/channels"  # as from a phone that woke
        assert (await fetch(socket)).code == 404
        assert not server.kernels()
        pages = await asyncio.gather(*(fetch(f"{server.url}/?visit=abcd") for _ in range(9)))
        assert (len({page.body for page in pages}), len(server.kernels())) == (1, 1)
        player = await joined(server)
        await player.guess("RRBB")
        await player.leave()
        assert (await fetch(f"{server.url}/?visit=beef")).code == 503
        await player.reload()
        assert len(player.rows) == 1

    with serving("app", "--max-visitors", "2") as server:
        run(lesson(server))
        assert len(server.log.read_text().splitlines()) == 2


def test_a_visitor_who_stops_answering_pings_loses_the_seat():
    async def lesson(server):
        visitor = await joined(server)
        visitor.socket.protocol._write_frame = lambda *args, **options: None
        await until(lambda: not server.kernels())
        await joined(server)

    with serving("app", "--max-visitors", "1", prepare=HASTY) as server:
        run(lesson(server))
        assert len(server.log.read_text().splitlines()) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells another process's limits")
def test_the_limit_on_open_files_is_raised_or_explained():
    limit = "import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (256, {}))"
    with serving("app", prepare=limit.format(4096)) as server:
        assert psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)[0] >= 40 * 13 + 100
    with (
        pytest.raises(AssertionError, match="--max-visitors 6"),
        serving("app", prepare=limit.format(256)),
    ):
        pass


def test_a_voila_that_has_moved_its_handlers_is_refused_and_one_with_no_chunks_is_not(tmp_path):
    moved = "import voila.app; voila.app.TornadoVoilaHandler = type('Renamed', (), {})"
    with (
        pytest.raises(AssertionError, match="no route to TornadoVoilaHandler"),
        serving("app", prepare=moved),
    ):
        pass
    assert bundled_chunks([tmp_path]) == b""
    (tmp_path / "voila.js").write_text("nothing to find")
    assert bundled_chunks([tmp_path]) == b""


def test_the_teachers_page_needs_its_key_and_takes_only_bounded_reports():
    async def lesson(server, link):
        for part in "", "/live", "/link", "/report.html", "/answers.csv":
            assert (await fetch(f"{server.url}/teacher{part}?key=guess")).code == 403
        page = (
            await fetch(f"{link.replace('?', '/link?')}&game=medium&seed=9&tab=quiz")
        ).body.decode()
        assert f"{server.url}/?game=medium&amp;seed=9&amp;tab=quiz" in page
        visitor = await joined(server)
        await visitor.go("?game=4+pegs,+colors+HELO&tab=quiz")
        await pick_any(visitor)
        await visitor.go("?game=easy&seed=7&tab=quiz")
        asked = questions(mm.EASY, 7)[0]
        await visitor.press(in_words(asked.answer))
        await visitor.go("?game=easy&seed=7&tab=puzzles")
        await visitor.press("Answer")
        await visitor.press("Check answer", mm.puzzle(mm.EASY, seed=7, level=0).solution)
        await visitor.go("?lesson=03-deduction&section=3")
        await visitor.press("yes")
        report = json.dumps(visitor.report).replace("Does it fit", "<i>Rude")
        assert await visitor.send_report(report) == 204
        assert 429 in [await visitor.send_report(report) for _ in range(20)]
        for body, status in ("x" * 200_000, 413), ('{"learner": [[1]]}', 400):
            while (answer := await visitor.send_report(body)) == 429:
                await asyncio.sleep(0.05)
            assert answer == status
        live = (await fetch(link.replace("?", "/live?"))).body.decode()
        for words in "1 student here", "Does it fit", "0 of 1 right at first", "are not counted":
            assert words in live
        assert not re.search("HELO|[HELO]{4}|Rude", words_in(live))
        assert f"guess {asked.guess} The answer: {in_words(asked.answer)}" in words_in(live)
        assert "Puzzle 1 1" in words_in(live)
        shown = words_in((await fetch(f"{server.url}/projector/live")).body.decode())
        assert re.search(
            "seed=9.* 1 student here 0 handed in today How far .* 3. Deduction 1 0", shown
        )
        assert not re.search(f"Does it fit|{asked.guess}|key=", shown)
        visitor.kernel = str(uuid.uuid4())
        assert await visitor.send_report(report) == 403

    with serving("app", "--class", "1") as server:
        wait_until(lambda: "Ready" in server.log.read_text())
        run(lesson(server, re.search(r"http\S+key=\S+", server.log.read_text())[0]))


def test_windows_refuses_more_visitors_than_select_can_watch(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    allow_open_files(45)
    with pytest.raises(ValueError, match="--max-visitors 45"):
        allow_open_files(46)


def test_after_a_restart_those_who_had_seats_come_first():
    async def lesson(server):
        newcomer = await joined(server)
        this_run = re.search(r'"run": "(\w+)"', newcomer.page)[1]
        for visit, last_run, status in [
            ("aaaa", this_run, 503),
            ("bbbb", "earlier", 200),
            ("cccc", "earlier", 503),
            (newcomer.visit, this_run, 503),
        ]:
            assert (await fetch(f"{server.url}/?visit={visit}&run={last_run}")).code == status
        await until(lambda: len(server.kernels()) == 1)

    with serving("app", "--max-visitors", "1") as server:
        run(lesson(server))
        assert len(server.log.read_text().splitlines()) == 2


def test_the_teacher_counts_a_boxed_set_after_many_fresh_starts_and_keeps_quizzes_apart():
    async def lesson(server, link):
        made = await fetch(
            link.replace("?", "/link?") + "&game=easy&colors=red+green+black+pink&tab=quiz"
        )
        query = html.unescape(re.search(r'id="link" href="[^?]*(.*?)"', made.body.decode())[1])
        visitor = await joined(server, query)
        for seed in 1, 1, 1, 1, 1, 1, 2:
            await visitor.go(f"{query}&seed={seed}", stored={"afresh": True, "reports": True})
            await pick_any(visitor)
            assert await visitor.send_report() == 204
        live = (await fetch(link.replace("?", "/live?"))).body.decode()
        assert sorted(re.findall(r"of (\d) right at first", live)) == ["1", "6"]

    with serving("app", "--class", "1", prepare=UNTHROTTLED) as server:
        wait_until(lambda: "Ready" in server.log.read_text())
        run(lesson(server, re.search(r"http\S+key=\S+", server.log.read_text())[0]))
