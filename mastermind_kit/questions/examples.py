"""The worked examples, as (title, guess, secret)."""

EXAMPLES = (
    ("Two kinds of marker", "YBOW", "RGBW"),
    ("The right colors in the wrong places", "WBOR", "RGBW"),
    ("A color repeats in the guess", "RRBB", "RBGY"),
    ("Exact pegs pair first", "BBYY", "RBGY"),
    ("A color repeats in both", "RGRG", "GRGR"),
)
