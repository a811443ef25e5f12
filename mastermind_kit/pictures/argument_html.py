"""An argument as HTML: each step's words, over its picture."""

from collections.abc import Sequence
from html import escape

from mastermind_kit.coach.steps.step import Step
from mastermind_kit.pictures import html
from mastermind_kit.pictures.shapes import img
from mastermind_kit.pictures.step_pictures import pictures_of

INSIDE = "margin:4px 0;padding-left:10px;border-left:3px solid #8a949e"


def argument(steps: Sequence[Step]) -> str:
    """The steps, numbered."""
    if not steps:
        return html.paragraph("The clues prove nothing about any one color yet.")
    items = "".join(f'<li style="margin-bottom:12px">{step(each)}</li>' for each in steps)
    return f'<ol style="margin:6px 0;padding-left:1.6em;max-width:42em">{items}</ol>'


def step(shown: Step) -> str:
    """One step. A supposition shows its inner steps, and then the row that breaks."""
    pictures = "".join(f"<div>{img(picture)}</div>" for picture in pictures_of(shown))
    conclusion = f"<b>{escape(shown.conclusion)}</b>."
    if shown.kind != "suppose":
        return f'<p style="margin:2px 0">{escape(shown.reason)} {conclusion}</p>{pictures}'
    inside = (
        "".join(map(step, shown.steps)) + html.paragraph(f"But then {shown.broken}.") + pictures
    )
    return (
        f'<p style="margin:2px 0">{escape(shown.reason)}</p><div style="{INSIDE}">{inside}</div>'
        f'<p style="margin:2px 0">That cannot be, so {conclusion}</p>'
    )
