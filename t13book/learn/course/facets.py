"""Leaning a pair of Facets, and answering a Test with the right one."""

from random import Random

from t13book.core.challenges import Challenge, Upshot
from t13book.core.decisions import Move
from t13book.learn import tables
from t13book.learn.glossary.examples.characters import mara
from t13book.learn.upshots import rolled, said, stood_in
from t13book.rules import testing
from t13book.rules.cards import Card
from t13book.rules.dice import common_die
from t13book.rules.facets import PAIR_TOTAL, Facet
from t13book.rules.house import DEFAULT_RULES
from t13book.rules.testing.modifiers import TRUMP_SCORE


def lean_a_pair(_: Random) -> Challenge:
    key, wanted = Facet.KEY, 16

    def judge(move: Move[Card]) -> Upshot:
        sheet = mara(DEFAULT_RULES, facets={key: move.number})
        noticing, hiding = sheet.facet(key), sheet.facet(key.opposite)
        return Upshot(
            noticing >= wanted,
            f"{key} {noticing}, {key.opposite} {hiding}",
            "Mara misses less, but she is easier to read." if noticing >= wanted else "",
            figures={f"{key}: noticing": int(noticing), f"{key.opposite}: hiding": int(hiding)},
        )

    return Challenge(
        scene=f"Mara’s Boon for noticing things is called {key}, and her Boon for hiding them is "
        f"{key.opposite}. She wants sharper eyes.",
        ask=f"Raise {key} to {wanted}, and watch {key.opposite}.",
        dial=range(PAIR_TOTAL // 2, 21),
        dial_name=str(key),
        options=("That will do",),
        judge=judge,
        naming=f"These are **Facets**. A character has {len(Facet)}, in opposed pairs that each "
        f"add up to {PAIR_TOTAL}. There are no points to spend: every strength is a weakness too.",
    )


def answer_the_call(random: Random) -> Challenge:
    offered = (Facet.TRIAL, Facet.KEY, Facet.CRAFT)
    facets = {f"{facet} · {facet.lore.tests}": facet for facet in offered}

    def judge(move: Move[Card]) -> Upshot:
        used = facets[move.option]
        if used is not Facet.KEY:
            return Upshot(False, f"{used} is for {used.lore.tests}", "Which is for noticing?")
        dice = common_die(20)
        outcome = testing.roll(dice, 7, facet=used, tested=used, seed=random.getrandbits(48))
        return rolled(outcome, said(outcome.steps, "Trump Facet", "Score"))

    return Challenge(
        scene="Each Facet is a broad idea, and covers many kinds of action.",
        talk=(("The Referee", "“Something is wrong about that bookcase. Do you spot it?”"),),
        ask="Roll the Facet that fits.",
        options=tuple(facets),
        judge=judge,
        naming="The Facet that the Referee has in mind is the **Trump Facet**. Rolling it adds "
        f"{TRUMP_SCORE} to your total, and wins a small bonus besides.",
    )


def make_do(_: Random) -> Challenge:
    tested = Facet.KEY
    alike = [facet for facet in Facet if facet is not tested and facet.yang == tested.yang]
    near = next(facet for facet in alike if facet.suit.red == tested.suit.red)
    far = next(facet for facet in alike if facet.suit.red != tested.suit.red)
    offered = (far, tested.opposite, near)
    return Challenge(
        scene=f"The Referee calls for {tested}, but you would rather try another way. Each Facet "
        "has a Tao, Yin or Yang, and a red or black suit. Match both, and nothing goes wrong.",
        table=tables.kinship([tested, *offered]),
        ask="Choose the Facet that brings no complication.",
        options=tuple(map(str, offered)),
        judge=lambda move: stood_in(Facet.parse(move.option), tested),
        naming="Any Facet can be tried, if you can tell how. One that suits the job badly is a "
        "**Misfit**, and brings complications even when the roll succeeds.",
    )


STEPS = (lean_a_pair, answer_the_call, make_do)
