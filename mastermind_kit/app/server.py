"""Voila, set up to serve the dashboard and nothing else."""

from typing import Any

from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler

from mastermind_kit.app.lessons import notebooks_folder


class PageHandler(TornadoVoilaHandler):
    """Serves the page, with the cookie that it needs to end its own kernel."""

    async def get(self, path: str | None = None) -> None:
        self.xsrf_token  # noqa: B018 - reading the token sets its cookie
        await super().get(path)


class Server(Voila):
    """Voila with the kit's page handler."""

    def init_handlers(self) -> list[tuple[Any, ...]]:
        return [
            (path, PageHandler if handler is TornadoVoilaHandler else handler, *rest)
            for path, handler, *rest in super().init_handlers()
        ]


def serve(port: int, browser: bool) -> None:
    """Serve the dashboard on loopback until Ctrl-C."""
    config = Config()
    config.Voila.update(ip="127.0.0.1", port=port, open_browser=browser)
    config.VoilaConfiguration.update(file_denylist=[".*"], allow_template_override="NOTEBOOK")
    config.MappingKernelManager.update(cull_idle_timeout=120, cull_interval=30)
    server = Server(config=config)
    server.initialize([str(notebooks_folder() / "app.ipynb")])
    server.start()
