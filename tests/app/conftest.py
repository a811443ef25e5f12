import pytest
from dashboard_tools import write_lesson

from mastermind_kit.app.lesson_files import OWN_LESSONS


@pytest.fixture
def own(tmp_path, monkeypatch):
    """Writes a teacher's lesson, and has the dashboard serve it."""
    monkeypatch.setenv(OWN_LESSONS, str(tmp_path))

    def write(*sources, name="mine", **options):
        write_lesson(tmp_path / f"{name}.ipynb", *sources, **options)
        return tmp_path

    return write
