"""Cups: tournaments of duels. Coaches are seats, and a tie's first coach has Nankatsu.

T1, T8: state.py     T2-T4: pairing.py, swiss.py     T5, T7: results.py, table.py     T6: penalties.py
The clocks of T7 and T9, and T10, are in `bot.cups`.
"""
