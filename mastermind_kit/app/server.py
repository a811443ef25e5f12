"""Voila, set up to serve the dashboard and nothing else."""

from traitlets.config import Config
from voila.app import Voila

from mastermind_kit.app.lessons import notebooks_folder


def serve(port: int, browser: bool) -> None:
    """Serve the dashboard on loopback until Ctrl-C."""
    config = Config()
    config.Voila.update(ip="127.0.0.1", port=port, open_browser=browser)
    config.VoilaConfiguration.update(file_denylist=[".*"], allow_template_override="NOTEBOOK")
    config.MappingKernelManager.update(cull_idle_timeout=120, cull_interval=30)
    server = Voila(config=config)
    server.initialize([str(notebooks_folder() / "app.ipynb")])
    server.start()
