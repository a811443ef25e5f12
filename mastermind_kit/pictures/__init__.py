"""Drawing pegs, boards and the coach's answers, as HTML for a screen or as PDF for paper."""
