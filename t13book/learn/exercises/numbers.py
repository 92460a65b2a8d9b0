"""Questions on the ladder, Facets, Sway and Tests."""

from random import Random

from t13book.core.steps import Step
from t13book.core.words import counted, listed, number
from t13book.learn import tables
from t13book.learn.exercises.question import Part, Question, choice, last
from t13book.learn.glossary.examples.characters import mara
from t13book.rules import sway, testing
from t13book.rules.boons import Boon, combine_boons, reduce_whole
from t13book.rules.facets import PAIR_TOTAL, Facet
from t13book.rules.house import DEFAULT_RULES, Potency
from t13book.rules.results import Result, single_roll
from t13book.rules.sway.currencies import at_potency
from t13book.rules.sway.entries import columns
from t13book.rules.testing.modifiers import TRUMP_SCORE

_ROUNDS_DOWN = "Reducing never rounds up: take the last Boon whose Value fits."


def ladder(random: Random) -> Question:
    boon = Boon(random.randint(14, 44))
    score, draw = int(boon.score), int(boon.draw)
    steps = (
        Step(f"Value {Boon(score).value} is the last that fits in {boon}: Score {score}.", "Score"),
        Step(f"Value {Boon(draw).value} is the last that fits in {score}: Draw {draw}.", "Draw"),
    )
    return Question(
        f"A sword has Boon {boon}. Reduce it for its Score, and again for its Draw.",
        (
            Part("Score", score, steps[0], slips={score + 1: _ROUNDS_DOWN}),
            Part(
                "Draw", draw, steps[1], slips={draw + 1: _ROUNDS_DOWN, score: "Reduce once more."}
            ),
        ),
        (*steps, boon.ladder()),
        table=tables.values(range(1, 11)),
    )


def adding(random: Random) -> Question:
    one, other = (Boon(boon) for boon in random.sample(range(9, 17), 2))
    both, total = combine_boons(one, other), one.value + other.value
    step, boons = last(both.steps, "Adding Boons"), "Boons are never added; their Values are."
    down = {reduce_whole(total): "A sum of Values rounds up, unlike Reducing."}
    return Question(
        f"Two friends lift a gate together. One has Boon {one} and the other Boon {other}.",
        (
            Part("Sum of their Values", total, step, slips={one + other: boons}),
            Part("Boon together", int(both), step, slips={one + other: boons, **down}),
        ),
        both.steps,
        table=tables.values(range(9, 25)),
    )


def pair(random: Random) -> Question:
    facet, base = random.choice(list(Facet)), random.randint(15, 21)
    scale, other = random.randint(1, 2), facet.opposite
    sheet = mara(DEFAULT_RULES, facets={facet: base}, scale=scale)
    low, scaled = sheet.block.base(other), sheet.facet(other)
    joined = Step(
        f"The pair sums to {PAIR_TOTAL}, so {facet} {base} leaves {other} {low}.", "Facet"
    )
    return Question(
        f"Mara raises {facet} to {base}. Its opposite is {other}. She then gains Scale {scale}.",
        (
            Part(f"{other} before Scale", low, joined, slips={13: "Raising one lowers the other."}),
            Part(
                f"{other} with Scale",
                int(scaled),
                last(scaled.steps, "Scale"),
                slips={low - scale: "Scale lifts both sides.", low: "Scale lifts every Facet."},
            ),
        ),
        (joined, *scaled.steps),
    )


def misfit(random: Random) -> Question:
    tested = random.choice(list(Facet))
    used = random.choice([tested, tested.opposite, *random.sample(list(Facet), 3)])
    outcome = testing.roll("1d6", 4, faces="5", facet=used, tested=tested)
    step = last(outcome.steps, "Trump Facet", "Misfit")
    slips = {TRUMP_SCORE: "Only the Facet called for is Trump."}
    return Question(
        f"The Referee calls for a Test of {tested}. Mara answers with {used}.",
        (
            Part("Bonus to her Score", outcome.score - outcome.throws[0].total, step, slips=slips),
            Part("Failure Levels", outcome.failure_levels, step),
        ),
        (step,),
        table=tables.facets(dict.fromkeys([tested, used])),
    )


def price(random: Random) -> Question:
    level, people = random.choice(["Distract", "Flesh", "Maiming"]), random.randint(10, 300)
    cost = sway.cost(f"{level} wound, {people} people")
    (wound, group), hardness = cost.parts, int(cost.difficulty())
    rows = [entry for entry in columns()["group_size"] if abs(entry.chi - group.chi) <= 2]
    rows = rows[random.randrange(2) :][: random.randint(3, 4)]
    small = {group.chi - 1: "That row is too small to hold them all."}
    return Question(
        f"A sorcerer would give a {level} Wound ({wound.chi} Chi) to {people} people, "
        "in an Intrepid game.",
        (
            Part("Chi for the group", group.chi, cost.steps[1], slips=small),
            Part("Difficulty", hardness, cost.steps[-1], slips={cost.chi: "Intrepid doubles it."}),
        ),
        cost.steps,
        table=[{"Group Size": str(entry), "Chi": entry.chi} for entry in rows],
    )


def potency(random: Random) -> Question:
    entry = random.choice([one for one in columns()["group_size"] if 8 <= one.chi <= 14])
    cost = sway.cost(entry.words)
    asked = (Potency.BANAL, Potency.MONSTROUS)
    steps = [cost.working(one)[1][-1] for one in asked]
    mixed_up = {int(at_potency(cost.chi, one)): f"That is the {one} figure." for one in Potency}
    return Question(
        f"Swaying a crowd costs {cost.chi} Chi. What is its Difficulty in a Banal game, where "
        "such things are hard, and in a Monstrous one, where they are easy?",
        tuple(
            Part(str(one), int(cost.difficulty(one)), step, slips=mixed_up)
            for one, step in zip(asked, steps, strict=True)
        ),
        tuple(steps),
        table=tables.values([2, 3, 4, 5, *range(8, 15)]),
    )


_BANDS = [result for result in Result if not result.reversal]


def roll(random: Random) -> Question:
    known, own = random.choice([0, 1, 2, 3]), [random.randint(1, 6) for _ in range(2)]
    # Ones and sixes could make a Crisis, which has a question of its own.
    extra = [random.randint(2, 5) for _ in range(max(known - 1, 0))]
    target = random.randint(3, 12)
    outcome = testing.roll("2d6", target, proficiencies=known, faces=[*own, *extra])
    shows = "Die shows" if len(extra) == 1 else "Dice show"
    rolled = f" Her Proficiency {shows} {listed(extra)}." if extra else ""
    slips = {sum(own): "With no Proficiency it is halved." if not known else "Add every die."}
    scored = last(outcome.steps, "Score")
    return Question(
        f"Mara's Skill rolls {listed(own)} against Difficulty {target}. She has "
        f"{counted(known, 'Proficiency', 'Proficiencies')} to help.{rolled}",
        (
            Part("Score", outcome.score, scored, slips=slips),
            choice("Result", outcome.result, last(outcome.steps, "Single Roll"), _BANDS),
        ),
        outcome.steps,
        table=tables.results(),
    )


def crisis(random: Random) -> Question:
    face, own = random.choice([1, 6]), [random.randint(1, 6) for _ in range(2)]
    score = sum(own) + face
    target = max(score + random.choice([-4, -2, -1, 2, 3, 5]), 2)
    outcome = testing.roll("2d6", target, proficiencies=2, faces=[*own, face])
    plain, ends = single_roll(score, target), ("Borderline/Stalemate", "Reversal")
    turned = next(step for step in outcome.steps if step.rule == "Proficiency Crisis")
    why = "Dice that agree with the result make a Reversal; dice that disagree, a Borderline."
    return Question(
        f"Mara scores {number(score)} against Difficulty {target}. Her only Proficiency Die, "
        f"counted in that, shows {face}: a Crisis.",
        (
            choice("Before the Crisis", plain, last(outcome.steps, "Single Roll"), _BANDS),
            choice(
                "After it", ends[outcome.result.reversal], turned, ends, dict.fromkeys(ends, why)
            ),
        ),
        outcome.steps,
    )
