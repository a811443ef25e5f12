"""Bringing a saved notebook's widgets back to life while their kernel still runs.

A saved notebook holds only each widget's still picture, so it opens cleanly anywhere. The widget
leaves its process and id in the output's metadata, and this puts the live view back on a reload.
"""

from typing import Any

import psutil
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

from mastermind_kit.pictures.html import LIVE_VIEW, WIDGET_VIEW


class Contents(AsyncLargeFileManager):
    """Jupyter's own files. Hubs name this class in their configuration, so it keeps its name."""

    async def get(self, path: str, *args: Any, **options: Any) -> Any:
        model = await super().get(path, *args, **options)  # type: ignore[no-untyped-call]
        if model.get("type") == "notebook" and model.get("content"):
            running = {child.pid for child in psutil.Process().children(recursive=True)}
            revive(model["content"], running)
        return model


def revive(notebook: dict[str, Any], running: set[int]) -> None:
    """Put back the live view of each widget whose process is among these."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            match output.get("metadata", {}).get(LIVE_VIEW):
                case {"process": int(process), "view": view} if process in running:
                    output["data"][WIDGET_VIEW] = view
