"""Ready names for Proficiencies, Annexes and Hitches, Facet by Facet. None is a rule."""

from typing import Any, NamedTuple

from t13book.character.figures.statblock import Statblock
from t13book.character.model.character import Hitch
from t13book.rules.facets import Facet

_MILD = 6


class Idea(NamedTuple):
    proficiency: str
    annex: str
    hitch: str
    trigger: str


_ROWS = """
Singing | Show-stopper | Afraid of the dark | A light goes out
Haggling | Hard bargain | Always in debt | Money changes hands
Tinkering | Make do and mend | All thumbs | Delicate work in a hurry
Etiquette | Voice of command | Disgraced family | Being recognised
Hiding | Vanishing act | Forgetful | Being asked for details
Intimidation | Battle roar | Hot-headed | Being insulted
Climbing | Iron grip | Needed at home | Word comes from the family
Bluffing | Straight face | Trusts nobody | An offer of help
Long marches | Second wind | Lives in the past | A familiar tune
Mimicry | Cutting remark | Laughs at the wrong time | A solemn moment
Searching | Eye for detail | On parole | Crossing a border
Escapology | Slippery customer | Superstitious | A bad omen
Poisons | Bitter brew | Wasting cough | Smoke or dust
Tracking | Nose for a trail | Bad knee | A long climb
History | Chapter and verse | Never wrong | Being contradicted
First aid | Steady hands | Burns the candle | A night without sleep
Sneaking | Soft tread | Painfully shy | Being the centre of attention
Shield work | Stand fast | Over-protective | A friend takes a risk
Gambling | Silver tongue | Cannot refuse a bet | Being offered odds
Swordplay | Riposte | Picks fights | A sideways look
Persuasion | Appeal to honour | Keeps every promise | An old promise is called in
Fortune-telling | Second sight | Marked by a prophecy | A sign comes true
Archery | Dead eye | Short-sighted | Something far away
Riding | Headlong dash | Devoted to a lost cause | The cause is mocked
"""
IDEAS = {
    facet: Idea(*row.split(" | "))
    for facet, row in zip(Facet, _ROWS.strip().splitlines(), strict=True)
}

GIVEN_NAMES = (
    *("Adaeze", "Bram", "Calla", "Dorrin", "Eshe", "Fenn", "Greta", "Hale", "Ilse", "Jory"),
    *("Kesh", "Linnet", "Marek", "Nuala", "Osric", "Pell", "Quenby", "Runa", "Soren", "Tamsin"),
    *("Ulric", "Vesna", "Wick", "Xanthe", "Yusra", "Zeph"),
)
FAMILY_NAMES = (
    *("Ashdown", "Brack", "Coldwater", "Dray", "Ember", "Farrow", "Gale", "Holloway", "Ives"),
    *("Juniper", "Kettle", "Lark", "Mossop", "Nettle", "Orrery", "Pike", "Rushlight", "Sallow"),
    *("Thistle", "Underhay", "Vane", "Winnow", "Yarrow"),
)
TRADES = {
    "Vex": ("Cutpurse", "Dock hand", "Stray hound", "Watchman", "Heckler"),
    "Chorus": ("Bandit", "Guard", "Cultist", "Mercenary", "Bailiff"),
    "Cast": ("Captain", "Duellist", "Hedge witch", "Bounty hunter", "Smuggler"),
    "Force-of-Nature": ("Storm giant", "Wildfire", "Siege engine", "Sea serpent", "Avalanche"),
}


def ready_hitch(block: Statblock, facet: Facet, bane: int = 0) -> dict[str, Any]:
    """Return a Hitch of a Facet, with a Trigger and the Gnarls of its tier.

    With no `bane` it is a mild one, and never a Woe.
    """
    idea, bane = IDEAS[facet], bane or max(min(block.base(facet), _MILD), 1)
    hitch = {"name": idea.hitch, "facet": facet, "bane": bane, "triggers": [idea.trigger]}
    gnarls = list(dict.fromkeys([facet, Facet.ORTHODOX, Facet.CRAFT, Facet.INERTIA]))
    return hitch | {"gnarls": gnarls[: block.tier(Hitch.of(hitch)).gnarls]}
