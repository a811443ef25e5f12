"""What a build publishes, what a student fetches after the next one, and a build that fails."""

import io
import json
import re
import shutil
import zipfile

import pypdf
from browser_tools import link, play, tap
from dashboard_tools import write_lesson
from playwright.sync_api import expect
from site_tools import IN_THE_CACHE, build, files_in, forget_downloads, kept
from static_host import hosting

from mastermind_kit.app.lesson_files import copy_lessons, lessons
from mastermind_kit.app.lesson_runner import BROKEN
from mastermind_kit.hosts.site import wheels

OWN = """
import contourpy, ipywidgets as w, pegtools
print(pegtools.NAME, contourpy.contour_generator(z=[[0, 0], [1, 1]]).lines(0.25)[0][0].tolist())
out, press = w.Output(), w.Button(description='Press')
press.on_click(out.capture()(lambda _: display([(1, 0), (0, 2)])))
w.interact(lambda pegs: 6**pegs, pegs=(1, 5))
svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="33" height="9"/>'
display(press, out, w.Image(value=svg, format='svg+xml'))
"""


def text_of(pdf):
    return " ".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages)


def test_the_same_sources_give_the_same_files_and_other_files_stay(folder, tmp_path):
    assert build(tmp_path / "again") == 0
    first, second = files_in(folder), files_in(tmp_path / "again")
    assert {str(name) for name in first | second if first.get(name) != second.get(name)} == {
        "CNAME"
    }
    for lesson in lessons():
        assert json.loads((folder / "files" / lesson.name).read_bytes()) == json.loads(
            lesson.read_bytes()
        )


def test_the_key_is_beside_the_site_and_nowhere_in_it(folder):
    key = text_of((folder.parent / "mastermind-site-key.pdf").read_bytes())
    assert "Key to the drills" in key
    assert not list(folder.rglob("*.pdf"))
    with zipfile.ZipFile(folder / "teacher/mastermind-worksheets.zip") as pack:
        texts = [text_of(pack.read(name)) for name in pack.namelist()]
    assert len(texts) == 6
    assert re.search(r"\bkey\b", key, re.I)
    assert not any(re.search(r"\bkey\b", text, re.I) for text in texts)


def test_after_a_lesson_is_edited_a_student_fetches_little(page, folder, tmp_path):
    shutil.copytree(folder, site := tmp_path / "kit")
    copy_lessons(own := tmp_path / "own")
    edited = own / "02-responses.ipynb"
    edited.write_text(edited.read_text("utf-8").replace("# 2. Responses", "# 2. Markers"), "utf-8")
    with hosting(tmp_path) as host:
        page.goto(f"{host.url}/kit/dashboard/?seed=7")
        kept(page)
        play(page.locator(".mm-board"), "RRBB", "tap")
        assert build(site, "--lessons", own) == 0
        forget_downloads(page)
        host.sent.clear()
        page.goto(f"{host.url}/kit/dashboard/?seed=7&lesson=02-responses")
        kept(page)
        expect(page.get_by_role("heading", name="2. Markers")).to_be_visible()
        assert sum(host.sent) < 1_500_000
        (name,) = (path.name for path in site.glob("lessons-*"))
        assert set(re.findall(r"/(lessons-\w+)/", " ".join(page.evaluate(IN_THE_CACHE)))) == {name}
        host.is_down = True
        forget_downloads(page)
        page.goto(f"{host.url}/kit/")
        expect(page.get_by_text("2. Markers").first).to_be_visible()
        link(page, "Play").tap()
        expect(page.locator(".mm-played")).to_have_count(1)


def test_a_teachers_own_lesson_with_a_package_that_is_fetched_when_needed(page, tmp_path):
    """contourpy comes as matplotlib does. The reduced Pyodide has only the first."""
    (own := tmp_path / "own").mkdir()
    write_lesson(own / "mine.ipynb", OWN, "widgets.Predict('Is it $6^4$?', True)")
    (own / "pegtools.py").write_text("NAME = 'Beside it'")
    assert build(tmp_path / "kit", "--lessons", own) == 0
    assert [path.name for path in tmp_path.glob("kit/files/*.ipynb")] == ["mine.ipynb"]
    with hosting(tmp_path) as host:
        host.spoil("contourpy", "filter")
        page.goto(f"{host.url}/kit/dashboard/?seed=7&lesson=mine")
        expect(page.get_by_text(BROKEN)).to_be_visible()
        kept(page)
        assert not any("contourpy" in each for each in page.evaluate(IN_THE_CACHE))
        host.faults.clear()
        page.reload()  # the browser has cached the filter's page, so the first try fails
        expect(page.get_by_text("Beside it [0.0, 0.25]")).to_be_visible()
        kept(page)
        host.is_down = True
        forget_downloads(page)
        page.reload()
        expect(page.get_by_text("Beside it [0.0, 0.25]")).to_be_visible()
        expect(page.get_by_text("216", exact=True)).to_be_visible()
        page.wait_for_function("document.querySelector('.widget-image').naturalWidth == 33")
        tap(page, "Press")
        expect(page.get_by_text("[(1, 0), (0, 2)]")).to_be_visible()


def test_a_library_that_lacks_a_package_fails_the_build(folder, tmp_path, monkeypatch, capsys):
    shutil.copytree(folder, site := tmp_path / "kit")
    monkeypatch.setattr(wheels, "PACKAGES", [name for name in wheels.PACKAGES if name != "attrs"])
    assert build(site) == 2
    assert "No module named 'attr" in capsys.readouterr().err
    assert files_in(site) == files_in(folder)
