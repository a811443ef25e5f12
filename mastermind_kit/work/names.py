"""People's names, in any script, and how alike two of them are."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby


@lru_cache(maxsize=16384)
def words_in(name: str) -> tuple[str, ...]:
    """Runs of letters and digits, with the vowel signs and accents that belong to them.

    >>> words_in("O'Brien, Ben"), words_in("मीरा")
    (('OBrien', 'Ben'), ('मीरा',))
    """
    text = re.sub("['\u2019]", "", unicodedata.normalize("NFC", name))
    runs = groupby(text, key=lambda each: unicodedata.category(each)[0] in "LMN")
    return tuple("".join(run) for is_a_word, run in runs if is_a_word)


def as_written(name: str) -> tuple[str, ...]:
    """Its words, whatever their case."""
    return tuple(word.casefold() for word in words_in(name))


@lru_cache(maxsize=16384)
def plainly(name: str) -> tuple[str, ...]:
    """Its words, whatever their case and accents.

    >>> plainly("Zoë MÜLLER")
    ('zoe', 'muller')
    """
    return as_written(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name)))
