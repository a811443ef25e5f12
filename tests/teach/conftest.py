import csv
import io

import pytest

from mastermind_kit.cli import main


@pytest.fixture
def collect(tmp_path, capsys):
    """Gives students.csv's rows, and keeps the rest of what came out."""

    def run(files, roster=None, source=""):
        for name, content in files.items():
            (path := tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        (tmp_path / "list").write_text(roster or "", encoding="utf-8")
        options = "--out", str(tmp_path), *(["--roster", str(tmp_path / "list")] if roster else [])
        assert main(["collect", str(tmp_path / "in" / source), *options]) == 0
        run.said, run.page = capsys.readouterr().err, (tmp_path / "report.html").read_text("utf-8")
        rows, run.answers = (
            list(csv.DictReader(io.StringIO((tmp_path / name).read_text("utf-8-sig"))))
            for name in ("students.csv", "answers.csv")
        )
        return rows

    return run
