"""Seeded Tests, attacks and Ordeals whose figures are pinned, so that no result changes unnoticed.

python -m tests.pinned                 show what differs from `figures.txt`
python -m tests.pinned attack 17       tell one case step by step, to compare with another checkout
python -m tests.pinned record          accept what differs, once each is known to be a correction
"""
