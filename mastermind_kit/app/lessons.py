"""Released hub configurations name this hook."""

from typing import Any


def before_saving(model: dict[str, Any], **_: object) -> None:
    """Leave live widgets out of a saved notebook, as the widgets themselves do."""
    is_notebook = model.get("type") == "notebook" and model.get("content")
    for cell in model["content"]["cells"] if is_notebook else []:
        for output in cell.get("outputs", []):
            if "text/html" in output.get("data", {}):
                output["data"].pop("application/vnd.jupyter.widget-view+json", None)
