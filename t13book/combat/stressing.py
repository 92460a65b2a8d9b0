"""Stress taken in a fight, where its owner chooses the die that bears it."""

from typing import Any

from t13book.character import stress
from t13book.combat.play import Play
from t13book.core.decisions import Option


def suffer_stress(run: Play[Any], name: str, amount: int, in_use: str = "") -> None:
    """Have Stress spread, put on one die, or cancelled with Chi."""
    sheet = run.who(name).sheet
    if amount <= 0:
        return
    amount = min(amount, 1_000_000)
    options = [Option("spread", "Spread it over the dice")]
    for die in dict.fromkeys(filter(None, [in_use, sheet.personality.name])):
        one = stress.load(sheet, die)
        label = f"All on {one.name} (holds {one.stress} of {one.limit})"
        options.append(Option(f"die {die}", label, f"{die} is Shocked." * bool(one.shocks)))
    options.append(Option("chi", f"Cancel it, for {amount} Chi", stress.why_not_pay(sheet, amount)))
    chosen = run.choose(name, "stress", f"Where does {amount} Stress go?", options)
    if chosen == "chi":
        run.change(name, stress.cancel(sheet, amount))
    else:
        run.change(name, stress.gain(sheet, amount, chosen.partition(" ")[2]))
