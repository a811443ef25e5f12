"""Hides a library that takes two seconds to import, in each server that `make test` starts.

jsonschema needs it only for the formats "iri" and "iri-reference", which no Jupyter schema uses.
"""

raise ImportError(__name__)
