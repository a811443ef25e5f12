"""Lessons as pages: the kit's own, and a teacher's."""

import re
from base64 import b64encode
from functools import partial

import ipywidgets
import nbformat
import pytest
from dashboard_tools import arrive, hand_in, open_file, page_text, reload, section, tab
from widget_tools import click, guess, markup, text, words

from mastermind_kit.rules.responses import in_words


def test_the_list_tells_how_far_each_lesson_is_and_any_link_goes_on_from_there():
    first = arrive()
    click(section(first, "03-deduction", 3)[0], "yes")
    second = arrive(first.device, "?seed=8&tab=lessons")
    assert (
        "2. Responses. Not begun. 3 What do clues prove? 1/17 3. Deduction. Partly done: 1 of"
        in page_text(second)
    )
    (question,) = section(second, "03-Deduction.ipynb")
    assert "You said yes, but the answer is no" in text(question)
    assert 'href="?seed=8&amp;lesson=03-deduction&amp;section=4"' in markup(second.router.panels[0])
    section(second, "08-nothing")
    assert "There is no lesson '08-nothing'. Choose one of these." in page_text(second)


def test_a_teachers_question_hides_its_answer_and_keeps_its_work_through_an_edit(own):
    asked = "widgets.Predict('How many?', 4711)", "widgets.Predict('Why?')"
    own(*asked)
    first = arrive()
    number, why = section(first, "mine")
    assert not re.search("4,?711", page_text(first))
    click(number, "Check", "12")
    click(why, "Keep my answer", "<b>Because</b>")
    assert "<b>Because</b> Change it Your answer is kept." in text(why)
    tab(first, "lessons")
    assert "Mine. Finished" in page_text(first)
    own("widgets.Predict('New?', True)", *asked[::-1])
    values = [each.value for each in section(arrive(first.device), "mine")]
    assert values == [None, "<b>Because</b>", 12]


def test_a_teachers_images_are_in_the_page(own):
    folder = own(prose="# Mine\n![A peg](my%20peg.png) ![Pasted](attachment:x.png)")
    (folder / "my peg.png").write_bytes(b"PNG")
    notebook = nbformat.read(folder / "mine.ipynb", 4)
    notebook.cells[0].attachments = {"x.png": {"image/png": "AAAA"}}
    nbformat.write(notebook, folder / "mine.ipynb")
    shown = arrive(query="?lesson=mine").children[1].children[0].value
    assert re.findall('src="data:image/png;base64,(.*?)"', shown) == [
        b64encode(b"PNG").decode(),
        "AAAA",
    ]


@pytest.mark.parametrize(
    ("clues", "expected"),
    [
        ("RRBB 1 0, RGYY 0 1; GPBO 1 2 / RYOB 1 1", "Tap a square"),
        ("RRBB 1 0", "These leave 256"),
        ("RRBB 1 0; RRBB 2 0", "Rows 1 and 2 contradict each other"),
    ],
)
def test_a_link_holds_a_teachers_puzzle(clues, expected):
    assert expected in page_text(arrive(query=f"?clues={clues}"))


def test_a_hand_in_can_be_read_and_goes_on_elsewhere():
    here = arrive()
    guess(tab(here, "play"), "RRBB")
    (question,) = section(here, "03-deduction", 3)
    for answer in "yes", "no":
        click(question, answer)
    section(here, "02-responses", "The quiz")
    (quiz,) = here.router.course.shown
    click(quiz, in_words(quiz.state.now.questions[0].answer))
    section(here, "03-deduction")
    click(tab(here, "hand-in"), "Get my file", " ")
    assert "Type your name first" in page_text(here)
    file = hand_in(here, "</script> A")
    assert file.count("</script>") == 1
    shown = words(file.split("<body>")[1])
    assert (
        "BR RB: 1 exact, 0 misplaced Your answer: yes (not right), then no (after the answer"
        in shown
    )
    assert "RRBB: 0 exact, 1 misplaced" in shown
    assert "1 right of 1" in shown
    assert "YBOG" not in shown

    there = arrive()
    click(section(there, "01-play", 2)[0], "1 exact, 1 misplaced")
    open_file(there, file[:50])
    assert "It is not a file that Hand in made" in page_text(there)
    open_file(there, file)
    assert section(there, "03-deduction")[0].state == question.state
    assert section(there, "01-play")[0].value == (1, 1)
    assert there.router.in_play().clues == here.router.in_play().clues


@pytest.mark.parametrize("leave", [partial(reload, afresh=True), lambda d: section(d, "other")])
def test_no_widget_outlives_its_children_since_a_page_could_then_not_load(own, leave):
    own("import ipywidgets\nipywidgets.HBox([widgets.Board()])", "widgets.Quiz()")
    own("1", name="other")
    earlier, dashboard = set(ipywidgets.widget._instances), arrive()
    section(dashboard, "mine")
    leave(dashboard)
    boxes = [w for name, w in ipywidgets.widget._instances.items() if name not in earlier]
    assert all(child.comm for box in boxes for child in getattr(box, "children", ()))
