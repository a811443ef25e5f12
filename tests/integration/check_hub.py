"""Two users on a real JupyterHub, on loopback. Run it with `make hub-check`."""

import os
import subprocess
import sys
from pathlib import Path

import chromium
import pytest
from browser_tools import play, run_all_cells, stored
from playwright.sync_api import expect, sync_playwright
from servers import Server, free_port, listening, wait_until

DASHBOARD = "hub/user-redirect/voila/render/mastermind-lessons/app.ipynb"
expect.set_options(timeout=60_000)


@pytest.fixture
def hub(tmp_path):
    """The shipped configuration, but with made-up accounts in place of the machine's own."""
    port = free_port()
    command = [
        *(sys.executable, "-m", "jupyterhub"),
        f"--config={Path(__file__).parents[2] / 'docs/jupyterhub_config.py'}",
        f"--JupyterHub.bind_url=http://127.0.0.1:{port}/school/",
        f"--JupyterHub.hub_bind_url=http://127.0.0.1:{free_port()}",
        f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
        "--JupyterHub.authenticator_class=dummy",
        "--JupyterHub.spawner_class=simple",
        f"--SimpleLocalProcessSpawner.home_dir_template={tmp_path}/{{username}}",
    ]
    (tmp_path / "jupyter_server_config.py").write_text("c.ServerApp.allow_root = True")
    for name in "student1", "student2":
        (tmp_path / name).mkdir()
        (tmp_path / name / ".jupyter").symlink_to(tmp_path)
    tools = Path(sys.executable).parent
    path = [str(tools), str(tools.parent / "node_modules/.bin"), os.environ["PATH"]]
    with (tmp_path / "log").open("w") as log:
        env = {**os.environ, "PATH": os.pathsep.join(path)}
        process = subprocess.Popen(command, cwd=tmp_path, env=env, stdout=log, stderr=log)
        try:
            wait_until(lambda: listening(port) and "now running" in Path(log.name).read_text())
            yield Server(f"http://127.0.0.1:{port}/school", process, Path(log.name))
        finally:
            process.terminate()
            process.wait(60)


def test_two_users_each_get_their_own_lessons_and_dashboard(hub, tmp_path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.find())
        boards = {}
        for name in "student1", "student2":
            context = browser.new_context(viewport={"width": 1300, "height": 6000})
            lesson = context.new_page()
            lesson.goto(f"{hub.url}/hub/login")
            lesson.get_by_label("Username").fill(name)
            lesson.get_by_label("Password").fill("any")
            lesson.keyboard.press("Enter")
            run_all_cells(lesson)
            play(lesson.locator(".mm-board").first, "RRBB")
            assert f"/school/user/{name}/lab" in lesson.url
            assert (tmp_path / name / "mastermind-lessons/01-play.ipynb").exists()

            page = context.new_page()
            page.goto(f"{hub.url}/{DASHBOARD}?game=easy&seed=7")
            boards[name] = page.locator(".mm-board")
            expect(boards[name]).to_be_visible()
            assert f"/school/user/{name}/voila/" in page.url

        play(boards["student1"], "YBOG")
        expect(boards["student1"].get_by_role("status")).to_contain_text("You won")
        expect(boards["student2"].locator(".mm-played")).to_have_count(0)
        others = f"{hub.url}/user/student1/api/contents/mastermind-lessons"
        assert boards["student1"].page.request.get(others.replace("api/contents", "lab/tree")).ok
        assert not boards["student2"].page.request.get(others).ok

        play(boards["student2"], "RRBB")
        stored(boards["student2"].page, "RRBB")
        boards["student2"].page.reload()
        expect(boards["student2"].locator(".mm-played")).to_have_count(1)

        before = len(hub.kernels())
        boards["student2"].page.close()
        wait_until(lambda: len(hub.kernels()) == before - 1, 20)

        page = boards["student1"].page
        page.goto(f"{hub.url}/{DASHBOARD}?lesson=03-deduction")
        page.get_by_text("Skip", exact=True).click(timeout=60_000)
        expect(page.get_by_label("3. Deduction, 2 of")).to_be_visible()
