"""Hand in, on a class's server."""

import pytest
from dashboard_tools import arrive, page_text, tab
from widget_tools import click, guess

from mastermind_kit.app import inbox


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(inbox.INBOX, str(tmp_path))
    monkeypatch.setattr(inbox, "SECONDS_BETWEEN", 0)
    return tmp_path


def send(dashboard, name):
    click(tab(dashboard, "hand-in"), "Send to my teacher", name)
    return page_text(dashboard)


@pytest.mark.parametrize("name", ["Ana", "../../Ana", "𠮷" * 60, "a\0b--c"])
def test_no_name_chooses_a_path_or_replaces_anothers_file(folder, name):
    for count in 1, 2:
        dashboard = arrive()
        for _ in range(2):
            assert "It has arrived!" in send(dashboard, name)
        assert len(list(folder.iterdir())) == count
    guess(tab(dashboard, "play"), "RRBB")
    send(dashboard, name)
    assert len(list(folder.glob("*.html"))) == 3


@pytest.mark.parametrize(
    ("limit", "value", "said"),
    [
        ("SECONDS_BETWEEN", 999, "just handed in"),
        ("MOST_EACH", 1, "too many times"),
        ("MAX_FILES", 1, "no room"),
        ("MAX_BYTES", 99, "no room"),
        ("ALL_BYTES", 99, "no room"),
    ],
)
def test_the_size_and_the_rate_are_bounded(folder, monkeypatch, limit, value, said):
    send(dashboard := arrive(), "Ana")
    monkeypatch.setattr(inbox, limit, value)
    guess(tab(dashboard, "play"), "RRBB")
    assert said in (page := send(dashboard, "Ana"))
    assert ("arrived" in page, len(list(folder.iterdir()))) == (False, 1)


def test_a_folder_that_has_gone_is_not_called_an_arrival(folder):
    folder.rmdir()
    assert "could not keep this. Press Get my file" in send(arrive(), "Ana")
