# The public plots. Type checkers read this file, and so does lazy_loader in __init__.py.

from .of_candidates import (
    average as average,
    bits as bits,
    grid as grid,
    positions as positions,
    shrinking as shrinking,
    split as split,
    splits as splits,
)
from .of_strategies import (
    distributions as distributions,
    growth as growth,
    review as review,
    tournament as tournament,
    tree as tree,
)
