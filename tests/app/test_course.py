"""Lessons as pages: the kit's own, and a teacher's."""

import re
from base64 import b64encode

import nbformat
import pytest
from dashboard_tools import arrive, hand_in, open_file, page_text, section, tab
from widget_tools import click, guess, markup, send, text, words

from mastermind_kit.app.lesson_files import lessons, notebooks_folder
from mastermind_kit.app.lesson_runner import BROKEN, check, rehearsed
from mastermind_kit.cli import main
from mastermind_kit.rules.responses import in_words
from mastermind_kit.widgets import Predict


def test_no_page_speaks_of_code_and_every_reply_can_be_drawn():
    for run in check(notebooks_folder()):
        assert len(run.sections) >= 5
        blocks = [block for blocks in run.sections for block in blocks]
        shown = [words(each if isinstance(each, str) else markup(each)) for each in blocks]
        assert not [each for each in shown if re.fullmatch(r"True|False|None|[\d\[(].{,20}", each)]
        assert not re.search(r"Python|\bcells?\b|Run All|Shift\+|mm\.|def ", " ".join(shown))
        assert not re.search("<code|<pre", "".join(b for b in blocks if isinstance(b, str)))


def test_lesson_3_shows_no_candidate_before_it_asks_for_one():
    asked = [p for p in rehearsed(lessons()[2]).panels if isinstance(p, Predict)]
    last = next(i for i, each in enumerate(asked) if each.task.words.startswith("Put it together"))
    candidates = "|".join(asked[last]._asked.right)
    for question in asked[:last]:
        for number in range(len(question._asked.choices)):
            send(question, {"action": str(number), "value": ""})
            assert not re.search(candidates, text(question))
    click(asked[last], "Try it", "RGBW")
    assert len(set(re.findall(candidates, text(asked[last])))) == 8


def test_the_list_tells_how_far_each_lesson_is_and_any_link_goes_on_from_there():
    first = arrive()
    click(section(first, "03-deduction", 2)[0], "yes")
    second = arrive(first.device, "?seed=8&tab=lessons")
    assert "2. Responses Not begun Begin 3. Deduction Partly done: 1 of" in page_text(second)
    (question,) = section(second, "03-Deduction.ipynb")
    assert "You said yes, but the answer is no" in text(question)
    assert 'href="?seed=8&amp;lesson=03-deduction&amp;section=3"' in second.children[-2].value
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
    assert "<b>Because</b> This one has no right or wrong." in text(why)
    tab(first, "lessons")
    assert "Mine Finished" in page_text(first)
    own("widgets.Predict('New?', True)", *asked[::-1])
    values = [each.value for each in section(arrive(first.device), "mine")]
    assert values == [None, "<b>Because</b>", 12]


def test_a_teachers_images_are_in_the_page(own):
    folder = own(prose="# Mine\n![A peg](my%20peg.png) ![Pasted](attachment:x.png)")
    (folder / "my peg.png").write_bytes(b"PNG")
    notebook = nbformat.read(folder / "mine.ipynb", 4)
    notebook.cells[0].attachments = {"x.png": {"image/png": "AAAA"}}
    nbformat.write(notebook, folder / "mine.ipynb")
    shown = arrive(query="?lesson=mine").children[1].value
    assert re.findall('src="data:image/png;base64,(.*?)"', shown) == [
        b64encode(b"PNG").decode(),
        "AAAA",
    ]


@pytest.mark.parametrize(
    ("source", "prose", "cause"),
    [
        ("1 / 0", "# Mine", "mine.ipynb, cell 3: ZeroDivisionError"),
        ("widgets.Predict('?', True, show=lambda: 1)", "# Mine", "mine.ipynb, cell 3: TypeError"),
        ("1", "![](gone.png)", "mine.ipynb, cell 1: there is no image gone.png"),
    ],
)
def test_a_failing_notebook_is_named_at_the_start(own, capsys, source, prose, cause):
    folder = own(source, prose=prose)
    for command in ["app"], ["site", str(folder / "out")]:
        assert main([*command, "--lessons", str(folder)]) == 2
        assert cause in capsys.readouterr().err


def test_a_student_sees_no_traceback(own):
    own("1 / 0", "mm.Code('RBYG')")
    shown = page_text(arrive(query="?lesson=mine"))
    assert f"{BROKEN} RBYG" in shown
    assert "Zero" not in shown


@pytest.mark.parametrize(
    ("clues", "expected"),
    [
        ("RRBB 1 0, RGYY 0 1; GPBO 1 2 / RYOB 1 1", "Just one secret fits"),
        ("RRBB 1 0", "These leave 256"),
        ("RRBB 1 0; RRBB 2 0", "Rows 1 and 2 contradict each other"),
    ],
)
def test_a_link_holds_a_teachers_puzzle(clues, expected):
    assert expected in page_text(arrive(query=f"?clues={clues}"))


def test_a_hand_in_can_be_read_and_goes_on_elsewhere():
    here = arrive()
    guess(tab(here, "play"), "RRBB")
    (question,) = section(here, "03-deduction", 2)
    for answer in "yes", "no":
        click(question, answer)
    section(here, "02-responses", "The quiz")
    quiz = here.children[2]
    click(quiz, in_words(quiz.state.now.questions[0].answer))
    section(here, "03-deduction")
    click(tab(here, "hand-in"), "Get my file", " ")
    assert "Type your name first" in page_text(here)
    file = hand_in(here, "</script> A")
    assert file.count("</script>") == 1
    shown = words(file.split("<body>")[1])
    assert "Does it fit the clue? RBGY Your answer: yes (not right), then no (right)." in shown
    assert "RRBB: 0 exact, 1 misplaced" in shown
    assert "1 right of 1" in shown
    assert "YBOG" not in shown

    there = arrive()
    click(section(there, "01-play", 2)[0], "1 exact, 1 misplaced")
    open_file(there, file[:300])
    assert "It is not a file that Hand in made" in page_text(there)
    open_file(there, file)
    assert section(there, "03-deduction")[0].state == question.state
    assert section(there, "01-play")[0].value == (1, 1)
    assert there.in_play().clues == here.in_play().clues
