"""Opening a learner's copy of the lessons in JupyterLab."""

import os
from pathlib import Path

from mastermind_kit.app.lesson_files import FIRST_LESSON


def open_lab(folder: Path, port: int, browser: bool) -> None:
    """Run JupyterLab on loopback until it is stopped, starting at the first lesson."""
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(
        [
            "--ip=127.0.0.1",
            f"--port={port}",
            f"--ServerApp.root_dir={os.path.abspath(folder)}",
            f"--ServerApp.open_browser={browser}",
            f"--LabApp.open_browser={browser}",
            "--ServerApp.allow_root=True",
            f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
            "--LabApp.news_url=None",
            f"--LabApp.app_settings_dir={Path(__file__).with_name('lab_settings')}",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
    )
