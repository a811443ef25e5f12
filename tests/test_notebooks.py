import json
import re

import pytest

from mastermind_kit.app.lessons import WIDGET_VIEW, notebooks_folder


@pytest.mark.parametrize("path", sorted(notebooks_folder().glob("*.ipynb")), ids=lambda p: p.name)
def test_a_stored_notebook_was_run_and_shows_without_a_kernel(path):
    source = path.read_text(encoding="utf-8")
    notebook = json.loads(source)
    cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    assert [cell["execution_count"] for cell in cells] == list(range(1, len(cells) + 1))
    assert "widgets" not in notebook["metadata"]
    assert path.stat().st_size < 1_000_000
    assert not any(sign in source for sign in (WIDGET_VIEW, "children=", '"stderr"', "Traceback"))
    for link in re.findall(r"\]\(([\w-]+\.ipynb)", source):
        assert (path.parent / link).exists()
