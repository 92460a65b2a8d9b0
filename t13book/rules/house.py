"""The table's answers wherever the published rules are unclear or optional."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from t13book.core.models import Flag, Model, between, one_of
from t13book.core.names import Term, unknown
from t13book.draw.html import RULING_TITLES


class Potency(Term):
    """How much a point of effort buys. Each potency shares a column with a currency."""

    BANAL = "Banal"
    INTREPID = "Intrepid"
    BOLD = "Bold"
    MONSTROUS = "Monstrous"
    TWISTED = "Twisted"

    @classmethod
    def aliases(cls) -> Mapping[str, str]:
        return {"tao": "Banal", "chi": "Bold", "yarn": "Monstrous", "twists": "Twisted"}


class TalentCap(Term):
    ONE_NIMBED = "One Nimbed"
    TWO_NIMBEDS = "Two Nimbeds"
    BY_HITCHES = "By Hitches"


class MonsterFacets(Term):
    OFF = "Off"
    MULTIPLY = "Multiply"
    SUPER_VALUE = "Super-Value"
    BY_POTENCY = "By potency"


class TarotUse(Term):
    APPLIED = "Applied"
    SHOWN = "Only shown"
    LEFT_OUT = "Left out"


def _ruling(default: Any, group: str, title: str, reason: str, example: str) -> Any:
    extra: dict[str, Any] = {"group": group}
    return Field(
        default, title=title, description=reason, examples=[example], json_schema_extra=extra
    )


class HouseRules(Model):
    """Every switch, with its default, the reason for that default and an example.

    >>> from t13book import HouseRules
    >>> HouseRules().trump_raises_limit, HouseRules(trump_raises_limit=True).trump_raises_limit
    (False, True)
    """

    trump_raises_limit: Flag = _ruling(
        False,
        "Attacks and Wounds",
        "A Trump raises the Wound Limit",
        "The Ordeals page lets it, but the examples on the Wounds page do not.",
        "A♠ J♦ at High Stakes is Carnage when off, and Carnage+ when on.",
    )
    ties_favour_defender: Flag = _ruling(
        True,
        "Attacks and Wounds",
        "Equal Pips favour the defender",
        "The rules cover higher, lower and matching cards, but not equal Pips in different suits.",
        "A 7♥ Soak Stalls a 7♦ when on. When off the armour takes it and a 7♥ passes.",
    )
    wounds_per_card: Flag = _ruling(
        False,
        "Attacks and Wounds",
        "Each card that arrives is a Wound of its own",
        "Summoning is described for an attack as a whole.",
        "9♦ 9♥ at High Stakes is one 18-Pip Maiming when off, and two 9-Pip ones when on.",
    )
    parry_penetration: Flag = _ruling(
        False,
        "Attacks and Wounds",
        "A Parry may spend its weapon's own Penetration",
        "The Wounds page leaves this to the Referee.",
        "A Jabbing sword that Parries with 7♦ has 2 Penetration, and matches 7♦ to 9♦ when on.",
    )
    resource_wounds: Flag = _ruling(
        False,
        "Attacks and Wounds",
        "Resource Wounds",
        "An optional rule: cards drain a store of Facet Sway, usually Health, and leave no Wound.",
        "A♦ 5♠ 6♥ drain 4 + 2 + 2 = 8 Health when on.",
    )
    emotion_stress: Flag = _ruling(
        False,
        "Stress",
        "Negative emotions cause Stress",
        "An optional rule. The amount for each card depends on the potency.",
        "Fear from a 9♦ gives 3 Stress in an Intrepid game when on.",
    )
    lite_drama: Flag = _ruling(
        False,
        "Stress",
        "Tension alone decides who may spend Stress on Drama",
        "An optional rule for Lite games: Embodiments may from Tension 3, and everyone from 5.",
        "At Tension 5, someone with 1 Stress may spend it when on. When off it takes 5 Stress.",
    )
    kind_festering: Flag = _ruling(
        False,
        "Healing",
        "Half-Actions are gentler on a Festering Wound",
        "The Wounds page leaves this to a kind Yarn-Teller.",
        "A Half-Action with a Festering Wound brings a Flesh Wound when off, a Distract when on.",
    )
    regeneration_by_level: Flag = _ruling(
        False,
        "Healing",
        "Regeneration heals a level for each point of Phoenix Score",
        "The formula (twice the Score, as Limit Pips) and its printed example disagree.",
        "Phoenix 13 regenerates up to Maiming when off, and up to Crippling when on.",
    )
    annexes_regrow: Flag = _ruling(
        False,
        "Healing",
        "A healed Annex has to be bought back or regrown",
        "The Wounds page says both that it is lost until healed, and what it then costs.",
        "A Boon 21 Skill works once healed when off. When on it takes 2 Chi and 6 days, or 23 Chi.",
    )
    narrative_healing: Annotated[int, between(3, 13)] = _ruling(
        8,
        "Healing",
        "Narrative Healing range, in Pips",
        "Set by the genre, from 3 (realistic) to 13 (cartoon). The printed example uses 8.",
        "At 8, any card from a 7 to an Ace can replace a Joker.",
    )
    potency: Annotated[Potency, one_of(Potency)] = _ruling(
        Potency.INTREPID,
        "Sway and Tests",
        "Potency of the game",
        "Intrepid is the usual one. It sets Difficulties, Nimbed limits, and Throws and Leaps.",
        "15 Chi is Difficulty 83 when Banal, 30 when Intrepid and 15 when Bold.",
    )
    convert_each_item: Flag = _ruling(
        True,
        "Sway and Tests",
        "Convert each part of a cost before adding",
        "Every printed sum converts first, although one page advises adding first.",
        "2 Chi and 13 Chi are 1 + 4 = 5 Yarn when on, and 4 Yarn when off.",
    )
    criticals: Flag = _ruling(
        False,
        "Sway and Tests",
        "Criticals and Fumbles",
        "An optional rule: a Score that crunches to the Perfect Harmony or the Nemesis.",
        "17 crunches to 8: a Critical for a character whose Perfect Harmony is 8.",
    )
    consequences: Flag = _ruling(
        True,
        "Sway and Tests",
        "Carry out Levels, Fumbles and Tangles",
        "The rules give each an effect. A table may prefer fewer questions, and its own rulings.",
        "When off, a Level in a fight is just 8 Pips, and a Fumble card is only mentioned.",
    )
    numerology: Flag = _ruling(
        False,
        "Sway and Tests",
        "Numerology",
        "An optional rule: a Score that crunches to the Geometry or the Nemesis gives a Level.",
        "16 crunches to 7: a Success Level for a Heptagon.",
    )
    doubles: Flag = _ruling(
        False,
        "Sway and Tests",
        "Doubles",
        "An optional rule: equal tens and units give a Level.",
        "22 gives a Success Level on a pass and a Failure Level on a fail.",
    )
    bought_dice_strain: Flag = _ruling(
        False,
        "Sway and Tests",
        "A die bought with Chi gains a Strain",
        "An optional rule.",
        "Paying 2 Chi for a Skill's die leaves that die rolling 1 lower.",
    )
    round_values_up: Flag = _ruling(
        True,
        "Characters",
        "Summed Values round up to a Boon",
        "The author's examples round up; his site's character sheet rounds down.",
        "66 + 83 = 149 is Boon 22 when on, and Boon 21 when off.",
    )
    digraphs_add: Flag = _ruling(
        True,
        "Characters",
        "Letter pairs count as well as their letters",
        "The letter table suggests that Ph replaces P and H, but the author's own figures add it.",
        "Phoenix has Geometry 12 when on, and 5 when off.",
    )
    talent_cap: Annotated[TalentCap, one_of(TalentCap)] = _ruling(
        TalentCap.TWO_NIMBEDS,
        "Characters",
        "The largest Talent",
        "Three caps are offered. One Umbral with two Nimbeds suits both Grunts and Heroes.",
        "One Umbral and two Nimbeds make a Talent, but a Power under the One Nimbed cap.",
    )
    power_cap: Annotated[int, between(0, 24)] = _ruling(
        0,
        "Characters",
        "Most Umbrals and Nimbeds in a Power (0: one for each Hitch)",
        "The rules offer the number of Hitches, or a fixed number from 4 to 24.",
        "With four Hitches a Power may hold four; at 6, anyone's may hold six.",
    )
    annexes_by_proficiency: Flag = _ruling(
        False,
        "Characters",
        "One Annex slot for each filled Proficiency slot",
        "A table rule offered in place of the Personality Score.",
        "Personality 28 with two Proficiencies has seven slots when off, and two when on.",
    )
    monster_facets: Annotated[MonsterFacets, one_of(MonsterFacets)] = _ruling(
        MonsterFacets.OFF,
        "Characters",
        "Monster Facets in Annexes",
        "The rules give three optional ways, so none applies unless chosen.",
        "One Monster Facet at Boon 13 adds 66 when off, 132 multiplied, 1,087 as a Super-Value, "
        "and 140 by potency in an Intrepid game.",
    )
    smallest_flush: Annotated[int, between(2, 9)] = _ruling(
        3,
        "Ordeals",
        "Fewest cards in a Flush",
        "Not stated. At 2, nearly any card takes from the Wild Pool and Rounds end at once.",
        "4♦ 9♦ is no Trick at 3, and a Flush at 2.",
    )
    wyrd_tarot: Annotated[TarotUse, one_of(TarotUse)] = _ruling(
        TarotUse.APPLIED,
        "Ordeals",
        "Wyrd Tarot, and the spreads of Tricks",
        "The rules apply them. Pairs are common, though, and one card can decide a fight.",
        "A Promise of 5♣ gives 2 GRT when applied. Only shown, the log just says what it means.",
    )
    grunt_hands: Flag = _ruling(
        False,
        "Ordeals",
        "Grunts have a Hand of Wyrd Tarot",
        "The Card Guide leaves this to the Referee.",
        "A Grunt with 10 of 10 Chi is dealt 1 card when on. With 9 of 10 they are dealt none.",
    )

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))


RULING_TITLES.update({key: str(field.title) for key, field in HouseRules.model_fields.items()})
DEFAULT_RULES = HouseRules()
Rules = HouseRules | Mapping[str, object] | None


def house_rules(rules: Rules) -> HouseRules:
    """Read a `rules=` argument, refusing a misspelt switch that would silently do nothing."""
    if rules is None:
        return DEFAULT_RULES
    found = rules if isinstance(rules, HouseRules) else HouseRules.of(rules)
    for key in found.model_extra or ():
        raise unknown(key, HouseRules.model_fields, "house rule")
    return found
