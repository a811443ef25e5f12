"""A teaching kit for Mastermind: play the game, deduce from its clues, and compare strategies.

The public names are listed in `__init__.pyi`. Each is loaded when it is first used, since
matplotlib and ipywidgets are slow to import.

>>> import mastermind_kit as mm
>>> mm.respond("YBOW", "RGBW")
Response(exact=1, misplaced=1)
>>> len(mm.Candidates(mm.EASY).after("YBOW", (1, 1)))
48
"""

import lazy_loader

__version__ = "0.4.0"
__getattr__, __dir__, _names = lazy_loader.attach_stub(__name__, __file__)
# `import *` leaves out the modules: it would load them all, and replace a notebook's own `widgets`.
__all__ = [name for name in _names if name not in ("exercises", "plots", "strategies", "widgets")]
