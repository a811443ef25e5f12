"""The unit of three periods: its links lead somewhere, and its examples are true."""

import html
import re

import reference
from dashboard_tools import arrive, page_text

import mastermind_kit as mm
from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.teach import links, unit

TEXT = " ".join(unit.SOURCE.read_text(encoding="utf-8").split())


def test_each_period_has_its_parts_its_45_minutes_and_a_link_that_opens():
    page = str(unit.draw("http://host/?token=owl", links.chosen({"game": "easy", "seed": "7"})))
    periods = page.split("<section>")[1:]
    for period, title in zip(periods, ["1. Play", "3. Deduction", "4. Tips"], strict=True):
        assert sum(map(int, re.findall(r"<td>(\d+)</td>", period))) == 45
        assert re.search(
            "QR code.*able to.*front.*Watch for.*easier.*harder.*Closing q", period, re.S
        )
        query = html.unescape(re.search('href="http://host/(.*?)"', period)[1])
        assert query.startswith("?token=owl&game=easy&seed=7")
        assert title in page_text(arrive(query=query))


def test_the_default_link_opens_lesson_1():
    form = "".join(map(str, links.form(list(map(read_lesson, lessons())), "7")))
    first = re.search('name="tab"><option value="(.*?)"', form)[1]
    assert links.chosen({"tab": first}).lesson == "01-play"


def test_the_screens_that_it_names_exist():
    headings = {each.heading for path in lessons() for each in read_lesson(path).sections}
    named = {each.rstrip(",") for each in re.findall(r'"([A-Z][^"?]*)"', TEXT)}
    assert len(named) >= 5
    assert named <= headings


def test_its_examples():
    assert reference.respond("RBOO", "RGBY") == (1, 1)
    assert "The guess gets 1 exact and 1 misplaced" in TEXT
    standing = reference.candidates(mm.Rules(2, "RBY"), [("BY", (0, 1))])
    assert "{} and {} stay standing".format(*standing) in TEXT
    assert (len(standing), reference.respond("BY", "YB")) == (2, (0, 2))
    assert f"*{len(reference.candidates(mm.CODE_BREAKER, [('RRBB', (0, 0))]))}." in TEXT
    assert reference.respond("RRBB", "BGGG") == (0, 1)
    assert "B G G G does" in TEXT
