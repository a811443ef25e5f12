"""Prints the installed version of all that building a site needs. See `make site-versions`."""

from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

seen, wanted = set(), [Requirement("mastermind-kit[site]")]
while wanted:
    asked = wanted.pop()
    for extra in {"", *asked.extras}:
        if (key := (canonicalize_name(asked.name), extra)) not in seen:
            seen.add(key)
            needs = map(Requirement, metadata.requires(asked.name) or [])
            wanted += [n for n in needs if not n.marker or n.marker.evaluate({"extra": extra})]

print("# The site is known to build and start with these. `make site-versions` writes this file.")
for name in sorted({name for name, _ in seen} - {"mastermind-kit"}):
    print(f"{name}=={metadata.version(name)}")
