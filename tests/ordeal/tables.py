"""Tables set up for tests: small ones with known cards, and random ones."""

import random
from dataclasses import replace

from t13book import Character, Sheet, cards
from t13book.character.model.styles import Style
from t13book.core.decisions import Move
from t13book.ordeal import Entrant, Ordeal, Setup, draw_stages, ready_ordeal, referee
from t13book.ordeal.referee.tarot import WAYS_UP
from t13book.ordeal.setup.action_spaces import Space
from t13book.ordeal.setup.kinds import Goal, Initiative, Reaction, Standing
from t13book.ordeal.setup.maps import EMPATHIC_MAPS, Colour, empathic_map
from t13book.ordeal.setup.spreads import Spread
from t13book.rules.cards import PACK
from t13book.rules.facets import Facet
from t13book.rules.house import TarotUse
from t13book.rules.spaces import Terrain
from t13book.rules.stakes import NAMED_STAKES

HITCHES = [{"name": f"Hitch {n}", "facet": "Awe", "bane": 6} for n in range(8)]
# Each is a Talent of Boon 26: Score 7, Draw 2, Play 2, RT 7 and GRT 1.
TALENT = {"root": "Trial", "channel": "Gossamer", "umbrals": ["Virtue"], "mode": "physical"}


_AT_THE_TABLE = [5, 9, 10, 11, 12, 19, 21, 35, 36, 39, 41, 47, 48, 53, 63, 64]


def person(name, **fields):
    """An average Grunt with a Pool limit of 8, a Talent and a Sword."""
    own = {
        "annexes": [{"name": "Boxing", "die": "2d6", **TALENT}],
        "descendants": [{"name": "Sword", "size": "two-handed", **TALENT}],
    }
    return Sheet(Character.of({"name": name, "hitches": HITCHES, **own, **fields}))


def gifted(*nimbeds, umbrals=("Virtue",), **fields):
    """Ann, with a Talent called Knack. Every Facet has Boon 13, Score 4 and Draw 1."""
    knack = {**TALENT, "name": "Knack", "type": "talent", "umbrals": umbrals, "nimbeds": nimbeds}
    return {"Ann": person("Ann", annexes=[knack], **fields)}


def unchanging(number, name="Ann", **fields):
    """Someone with a hexagram's Unchanging Edge. Their Incarna has Boon 13, Score 4 and Draw 1."""
    return {name: person(name, present=number, future=number, **fields)}


# A long Stage, and one that is soon beaten but has a Door of 12 in it.
TASK = {"goal": "task", "stakes": "Low", "stages": [{"difficulty": 90}]}
DOOR = TASK | {
    "stages": [
        {"difficulty": 5, "obstacles": [{"name": "Door", "difficulty": 12}]},
        *TASK["stages"],
    ]
}


class Game:
    """Ann and Bob, with the cards that a test names. `text` is everything that has been said."""

    # Unless a test says that it spends them, Success Levels stay as Pips.
    spends = False

    def __init__(self, ann="", bob="", wild="", top="", entrants=None, sheets=None, **fields):
        plain = {"proficiencies": 3, "standing": "No defence"}
        people = {"Ann": {"side": "A"}, "Bob": {"side": "B"}}
        for name, more in (entrants or {}).items():
            people[name] = None if more is None else people.get(name, {}) | more
        chosen = [
            {"sheet": (sheets or {}).get(name) or person(name), **plain, **more}
            for name, more in people.items()
            if more is not None
        ]
        usual = {"initiative": "spotlight", "unrefereed": True}
        # A test that is about something else should not have its Pairs play cards on people.
        tarot = TarotUse(fields.pop("tarot", TarotUse.SHOWN))
        setup = Setup.of(usual | fields | {"entrants": chosen})
        rules = setup.entrants[0].sheet.rules.but(wyrd_tarot=tarot)
        self.state, steps = Ordeal.deal(setup, seed=1, rules=rules)
        self.steps = list(steps)
        if self.state.decision.topic == "moment":
            for name in self.board.players:
                self.rule(referee.set_cards, "Pool", "", name)
            self.rule(referee.set_cards, "Wild Pool", wild)
            for name, pool in (("Ann", ann), ("Bob", bob)):
                if pool:
                    self.rule(referee.set_cards, "Pool", pool, name)
            self.rule(referee.set_cards, "Top of the deck", top)

    @property
    def board(self):
        return self.state.board

    @property
    def asked(self):
        return self.state.decision and (self.state.decision.who, self.state.decision.topic)

    @property
    def text(self):
        return " ".join(step.text for step in self.steps)

    def who(self, name):
        return self.board.who(name)

    def player(self, name):
        return self.board.players[name]

    def wounds(self, name):
        return [str(wound) for wound in self.who(name).sheet.wounds]

    @property
    def claims(self):
        """The key of each claim that is being offered, by the name that a player sees."""
        asked = self.state.decision
        options = asked.options if asked.topic == "claim" else ()
        return {option.label.partition(" (")[0]: option.key for option in options[1:]}

    def refusal(self, key):
        key = self.claims.get(key, key)
        return next(one.why_not for one in self.state.decision.options if one.key == key)

    def rule(self, change, *args, **more):
        self.state, steps = change(self.state, *args, **more)
        self.steps += steps
        return self

    def answer(self, *answers):
        """Give options, cards or numbers. Defences are declined, and the Referee is lenient."""
        for given in answers:
            if isinstance(given, int):
                move = Move(number=given)
            elif self.state.decision.kind == "option":
                move = Move(option=self.claims.get(given, given))
            else:
                move = Move(cards=cards(given))
            self.rule(Ordeal.apply, move)
            while self._routine():
                self.rule(Ordeal.apply, self.state.decision.default)
        return self

    def carry_on(self):
        """Give the plainest answer to everything, up to the next Moment."""
        while self.asked and self.asked[1] != "moment":
            self.rule(Ordeal.apply, self.state.decision.default)
        return self

    def _routine(self):
        asked = self.state.decision
        if asked is None or asked.kind in ("draw", "roll"):
            return False
        if asked.topic == "spend Levels":
            return not self.spends
        if asked.who == "Referee":
            return self.board.setup.unrefereed
        return bool(self.board.strike) and self.player(asked.who).standing is Standing.NONE


def redealt(board, chooser):
    """Swap the cards that the chooser cannot see for others."""
    others = {name: one.pool for name, one in board.combatants.items() if name != chooser}
    hidden = [*board.deck.cards, *(one.whole() for pool in others.values() for one in pool)]
    monsters = {name: board.who(name).monster_pools for name in others}
    hidden += (card for pools in monsters.values() for pool in pools.values() for card in pool)
    order, chance = board.deck.chance.shuffled(hidden)
    for name, pools in monsters.items():
        swapped = {}
        for facet, pool in pools.items():
            swapped[facet], order = order[: len(pool)], order[len(pool) :]
        board = board.having(name, monster_pools=swapped)
    for name, pool in others.items():
        board, order = board.having(name, pool=order[: len(pool)]), order[len(pool) :]
    board = replace(board, deck=replace(board.deck, cards=order, chance=chance))
    if board.tarot:
        board = replace(board, tarot=board.tarot.reshuffled())
        for name in others:
            board = board.holding_hand(name, PACK[: len(board.who(name).hand)])
    return board


def random_setup(seed, samples=()):
    pick = random.Random(seed)
    ready = [one.sheet for name in ("duel", "chase") for one in ready_ordeal(name).entrants]
    sheets = [*ready, *samples, person("Plain"), person("Giant", size=20)]
    stressed = person("Tense", stress=[{"die": "Boxing", "stress": 6, "strains": 1}])
    attack = {**TALENT, "channel": pick.choice(list(Facet)), "mode": None, "nimbeds": ["Key"]}
    sheets += [stressed, person("Odd", annexes=[{"name": "Knack", **attack}], type="hero", chi=20)]
    sheets += [person("Teller", type="yarn-teller", chi=70)]
    sides = ["Reds", "Blues", "Greens"][: pick.choice([2, 2, 3])]
    entrants = [
        Entrant.of(
            sheet=pick.choice(sheets),
            side=side,
            copies=pick.choice([1, 1, 1, 2]),
            proficiencies=pick.choice([None, 0, 1, 2, 3, 4]),
            style=pick.choice(list(Style)),
            levels=pick.choice([0, 0, 0, 2, -2]),
            shoots=pick.random() < 0.3,
        )
        for side in sides
    ]
    flags = ["typed", "in_step", "secret", "rolled", "paid", "with_chi", "backwards", "engagement"]
    flags += ["tide", "trump_sets", "long_waits", "rolled_disabling", "with_yarn", "second_moments"]
    flags += ["careful_spotting", "passive_spotting", "betting"]
    stakes = "-".join(pick.sample(list(NAMED_STAKES), pick.choice([1, 1, 2])))
    setup = Setup.of(
        entrants=entrants,
        goal=pick.choice([Goal.FIGHT, *(goal for goal in Goal if goal is not Goal.PARLEY)]),
        stakes=pick.choice([stakes] * 8 + ["Custom"]),
        custom={"multiplier": pick.randint(1, 3), "wild_pool": pick.randint(1, 9)},
        packs=pick.choice([None, 1, 1]),
        rounds=pick.choice([2, 3]),
        spread=pick.choice(list(Spread)),
        initiative=pick.choice(list(Initiative)),
        surprise=pick.choice(["", *sides]),
        terrain=pick.choice(list(Terrain)),
        space=pick.choice(list(Space)),
        distance=pick.choice([1, 4, 30]),
        columns=pick.randint(4, 14),
        rows=pick.randint(3, 6),
        nodes=empathic_map(pick.choice(list(EMPATHIC_MAPS)), pick.choice(list(Colour))),
        reaction=pick.choice(list(Reaction)),
        **{flag: pick.random() < 0.35 for flag in flags},
    )
    if pick.random() < 0.3:
        ante = {"stake": pick.choice(setup.may_be_bet), "amount": pick.randint(1, 3)}
        setup = setup.edit(ante=ante, blind=pick.choice([0, 2]))
    if seed % 7 == 0:
        setup = setup.edit(tension=5 + seed % 2)
    if setup.goal.staged:
        setup = draw_stages(setup, pick.randint(1, 3), depth=pick.randint(1, 2), seed=seed).setup
    return setup.edit(goal=Goal.FIGHT) if setup.problems() else setup


def meddle(state, pick):
    """Make one of the Referee's overrides, chosen at random."""
    board = state.board
    who, other = (pick.choice(list(board.players)) for _ in range(2))
    source = pick.choice(list(board.who(who).sheet.sources))
    late = replace(person("Latecomer"), rules=board.rules)
    change, *args = pick.choice(
        [
            (referee.set_figure, who, pick.choice(referee.FIGURES), pick.randint(0, 3), source),
            (referee.set_figure, who, pick.choice(referee.FIGURES), pick.randint(-2, 9)),
            (referee.set_cards, pick.choice(referee.PILES), pick.choice(["", "4d 5d Joker"]), who),
            (referee.add_wound, who, pick.choice(["distract", "flesh", "maiming", "mortal"])),
            (referee.remove_wound, who, 0),
            (referee.give_turn, who),
            (referee.skip_turn, who),
            (referee.leave, who),
            (referee.put_at, who, pick.choice(board.setup.map.places if board.setup.map else "A")),
            (referee.bet, who, pick.choice(board.setup.may_be_bet), pick.randint(1, 3)),
            (referee.raise_bet, who, 0, pick.randint(1, 3)),
            (referee.end_round,),
            (referee.set_difficulty, 1, pick.randint(0, 9)),
            (referee.join, Entrant.of(sheet=late, side=pick.choice(["Reds", "Greys"]))),
            (referee.engage, who, other, pick.choice(["", "Embraced", "Locked", "Threatening"])),
            (referee.set_stakes, pick.choice(["Low", "Paradoxical", "High-Soul"])),
            (referee.turn_tide, "Reds", "Blues"),
            (referee.call_test, who, "Zeal", 6),
            (referee.play_tarot, who, pick.choice(PACK), pick.choice(WAYS_UP), pick.random() < 0.3),
            (referee.discard_tarot, who, 0),
            (referee.call_crisis,),
        ]
    )
    return change(state, *args)


def oddity(pick):
    """Someone with random Gnarls, Umbrals, Nimbeds, Cores and an Unchanging Edge."""
    facets, number = list(Facet), pick.choice([*_AT_THE_TABLE * 3, *range(1, 65)])
    flaws = [
        {**one, "bane": pick.choice([2, 10, 26]), "gnarls": pick.choices(facets, k=2)}
        for one in HITCHES[:3]
    ]
    nimbeds = [one for one in pick.sample(facets, 3) for _ in range(pick.randint(1, 3))]
    umbrals = [pick.choice(facets)] * pick.randint(1, 3)
    flaws += [{**one, "facet": pick.choice(facets), "resolved": "monster"} for one in HITCHES[3:5]]
    styles = [
        {"name": f"{facet} way", "facet": facet, "style": True} for facet in pick.sample(facets, 2)
    ]
    return person(
        "Odd",
        proficiencies=styles,
        hitches=flaws,
        annexes=[{**TALENT, "name": "Knack", "umbrals": umbrals, "nimbeds": nimbeds}],
        persona=pick.sample(facets, 2),
        core=pick.sample(facets, 3),
        chosen={"Enigma": "3H", "Awe": pick.choice(facets), "Burden": "Sword"},
        present=number,
        future=number,
        chi=pick.choice([0, 1, 12]),
    )


def use_an_effect(state, pick):
    who, hitch = pick.choice(list(state.board.players)), pick.choice(HITCHES[:3])["name"]
    monster = pick.choice(sorted(state.board.who(who).sheet.block.monsters) or ["Awe"])
    change, *args = pick.choice(
        [
            *[(referee.feed_monster, who, monster)] * 4,
            (referee.pay_monster, who, monster),
            (referee.cut_in, who),
            *[(referee.trigger_hitch, who, hitch)] * 3,
            *[(referee.subside, who, hitch)] * 3,
            (referee.prevail, who, hitch),
            (referee.set_off_annex, who, "Knack"),
            (referee.lend_nimbed, who, "Sword", "Sway"),
            (referee.new_scene,),
        ]
    )
    return change(state, *args)
