"""Competitions: a season of predictions on real matches. C1 to C10 are the numbers of their rules.

`fixtures` has a match and what it counts as (C2, C8, C10), `points` what is earned and the table (C3, C4,
C6, C7), `rounds` what a round is (C7), and `ending` when it is over (C9).
"""
