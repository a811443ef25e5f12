"""Released hub configurations name this hook."""

from typing import Any

from mastermind_kit.lessons.copies import keep_stills


def before_saving(model: dict[str, Any], **_: object) -> None:
    """Leave live widgets out of a saved notebook. The widgets also see to that themselves."""
    if model.get("type") == "notebook" and model.get("content"):
        keep_stills(model["content"])
