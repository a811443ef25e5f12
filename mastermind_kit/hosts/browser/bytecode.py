"""Run by a site's own Pyodide when the site is built, so the bytecode is always for that Python."""

import gzip
import io
import marshal
import re
from importlib.util import MAGIC_NUMBER, cache_from_source
from sys import stdlib_module_names
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

# A page shows no code, so of the 250 languages that Pygments can color, it needs only IPython's.
# Nor does it need IPython's terminal, or what that edits a line with.
UNUSED = re.compile(
    r"/tests/|\.(h|c|a|pxd|pyx|whl)$|^numpy.*\.pyi$|^(prompt_toolkit|wcwidth)"
    r"|^pygments/lexers/(?!__|_map|python)"
)
# These are imported at the start, and do nothing that a page needs. NumPy's only attach docstrings.
# ipywidgets' would make a thousand warnings, since it does not know traitlets by its bytecode.
EMPTIED = {
    "ipywidgets/widgets/utils.py": b"from sys import _getframe as _get_frame\n"
    b"def deprecation(*_, **__): pass",
    "IPython/terminal/embed.py": b"embed = None",
    "numpy/_core/_add_newdocs.py": b"",
    "numpy/_core/_add_newdocs_scalars.py": b"",
}
LESSONS = "mastermind_kit/notebooks/"  # all of which stay as they are
WITH_SOURCE = "mastermind_kit/exercises/"  # which show their own solutions
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a .pyc's header, as in PEP 552


def compiled(archives: Any, at_the_start: bool) -> bytes:
    """Wheels or zips as one, with each module as a .pyc in place of its source.

    One for the start is gzipped as a whole. That is smaller, and a browser undoes it at once.
    """
    result, method = io.BytesIO(), ZIP_STORED if at_the_start else ZIP_DEFLATED
    with ZipFile(result, "w") as new:
        for old in (ZipFile(io.BytesIO(each.to_bytes())) for each in archives):
            for name in old.namelist():
                if name.startswith(LESSONS) or not UNUSED.search(name):
                    for path, data in _compiled(name, old.read(name)).items():
                        new.writestr(ZipInfo(path), data, method)
    return gzip.compress(result.getvalue(), mtime=0) if at_the_start else result.getvalue()


def _compiled(name: str, data: bytes) -> dict[str, bytes]:
    if not name.endswith(".py") or name.startswith(LESSONS):
        return {name: data}
    data = EMPTIED.get(name, data)
    needs_no_docstrings = name.split("/")[0].removesuffix(".py") in stdlib_module_names
    code = compile(data, name, "exec", dont_inherit=True, optimize=2 * needs_no_docstrings)
    if name.startswith(WITH_SOURCE):
        return {name: data, cache_from_source(name): MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)}
    return {f"{name}c": MAGIC_NUMBER + bytes(12) + marshal.dumps(code)}
