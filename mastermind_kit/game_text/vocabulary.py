"""Every word that the reader knows, with its role. To teach it a word, add that to the table."""

import re
from typing import NamedTuple

NUMBERS = {"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
NUMBERS |= dict.fromkeys(["no", "none", "nothing", "all wrong", "bagel", "bagels"], 0)
TABLE = {
    "number": ",".join(NUMBERS),
    "exact": "exact,black,red,bull,fermi,hit,r,a,x,+,●,⚫,⬛,🔴",
    "misplaced": "misplaced,white,cow,pico,near,close,partial,w,c,o,○,◯,⚪,⬜",
    "b": "b",  # black to some players, and misplaced to others
    "in place": "perfect,in place,in position,well placed,correctly placed,rightly placed,"
    "right place,right position,right spot,correct place,correct position,correct spot",
    "out of place": "out of place,wrongly placed,wrong placed,incorrectly placed,elsewhere,"
    "wrong place,wrong position,wrong spot",
    "right": "right,correct",
    "win": "solved,win,won,got it right,got it,all correct",
    "dash": "-,–,—,−,.,·,…",
    "row": "row,turn,try,move,round,attempt,nr,num,#,first,second,third,fourth,fifth,last",
    "guess": "guess,guessed,tried,code",
    "response": "response,answer,result,score,feedback,clue,hint,marker",
    "secret": "secret,solution",
    "peg": "peg,color,colour,digit,number,slot,hole",
    "place": "place,position,pos",
    "left": "left,codes left,remaining,candidate",
    "note": "note,comment",
    "verb": "is,are,was,were,got,get,gave,mean,stand",
    "hedge": "not,t,or,maybe,almost,wrong",  # the t of "isn't"
    "filler": "and,&,but,the,in,it,i,my,your,then,both,pin,key,at,of,these",
}
ROLES = {word: role for role, words in TABLE.items() for word in words.split(",")}
MARKERS = {"exact", "misplaced", "b"}
RUN = re.compile(r"[bw]+|[rw]+|[xo]+|[bc]+|[ab]+")  # "BBW" is three markers, but "wow" is a word
PHRASE = "|".join(rf"\b{word.replace(' ', '[ _-]+')}s?\b" for word in ROLES if " " in word)
PUNCTUATION = re.compile(r"""[-=]+>|[][(){},;:=|/"'“”‘’„`→*!_]""")  # noqa: RUF001


class Word(NamedTuple):
    """A word as the table spells it. A word that the table lacks has the role ""."""

    text: str
    role: str


def role_of(word: str) -> str:
    """A word's role, whether it is singular or plural."""
    word = word.lower()
    if word.isdecimal():
        return "number"
    return ROLES.get(word) or (ROLES.get(word.removesuffix("s"), "") if len(word) > 3 else "")


def words_of(text: str) -> list[Word]:
    """A text's words and signs, without its punctuation.

    >>> [word.role for word in words_of("1 bull, wrongly placed: hm")]
    ['number', 'exact', 'out of place', '']
    """
    words: list[str] = []
    for found in re.findall(rf"{PHRASE}|[^\W\d]+|\d+|\S", PUNCTUATION.sub(" ", text.lower())):
        word = re.sub(r"\b[ -]+\b", " ", found)
        words += word if RUN.fullmatch(word) else [word]
    return [Word(word, role_of(word)) for word in words]


def roles_in(text: str) -> set[str]:
    """The roles of a text's words."""
    return {word.role for word in words_of(text)}
