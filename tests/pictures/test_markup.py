import htpy as h
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from mastermind_kit.pictures import markup

TEXT = st.text("<>/&\"'a ", max_size=6)
NODES = st.recursive(
    st.one_of(TEXT, TEXT.map(Markup), st.none(), st.booleans(), st.integers(0, 2)),
    lambda inner: st.one_of(st.lists(inner), st.tuples(inner, inner), inner.map(lambda n: h.b[n])),
    max_leaves=12,
)


@given(NODES, st.one_of(TEXT, st.booleans(), st.integers(0, 1)))
def test_the_quick_way_writes_what_htpy_writes(node, title):
    assert markup.as_markup(node) == str(h.fragment[node])
    for name in "div", "p", "span":
        quick, usual = getattr(markup, name), getattr(h, name)
        assert quick(".a.b", title=title)[node] == str(usual(".a.b", title=title)[node])
        assert quick()[node] == str(usual[node])
