"""Playing an attack from a script, so that a test reads as what happens at the table."""

from dataclasses import replace

from t13book.character import Character, Sheet
from t13book.combat import Attack, begin_attack, end_round, holding, set_table
from t13book.combat.bouts.replay import read_move
from t13book.rules.cards import cards as read_cards
from t13book.rules.facets import Facet
from t13book.rules.house import house_rules

SWORD = {"name": "Sword", "root": "Trial", "channel": "Burden", "umbrals": ["Zeal"]}
SWORD |= {"mode": "physical"}


def armour(soak="Super-Annex", name="Mail", **more):
    """A Talent: it Blocks with two cards and Soaks with one."""
    roles = {"root": "Rook", "channel": "Rook", "umbrals": ["Burden"]}
    return {"name": name, **roles, "soak": soak, **more}


def person(name="Dee", rules=None, **fields):
    """Every Facet is 13, and four Hitches give a Pool limit of 4 and one Psych card."""
    hitches = [{"name": f"H{n}", "facet": "Awe", "bane": 6} for n in range(4)]
    plain = {"name": name, "persona": "Key", "core": "Key", "hitches": hitches}
    return Sheet(Character.of(plain | {"descendants": [SWORD]} | fields), house_rules(rules))


def wound(level, pips, suit="spades", state="untreated", **more):
    return {"level": level, "pips": pips, "suit": suit, "state": state, **more}


def unchanging(number, name="Dee", **fields):
    """Someone with the Unchanging Edge of a hexagram. Their Incarna has Score 4 and Draw 1."""
    return person(name, present=number, future=number, **fields)


def _answer(asked, text):
    """An option may be named by the start of its key or its label, followed by an ellipsis."""
    if text.endswith("…"):
        names = [(option.key, option) for option in asked.options]
        names += [(option.label, option) for option in asked.options]
        text = next(option.key for name, option in names if name.startswith(text[:-1]))
    return read_move(asked, text)


class Played:
    """The end of a scripted run. Each answer is used at its topic; others take the default."""

    def __init__(self, state, steps, answers):
        script = {
            k.replace("_", " "): v if isinstance(v, list) else [v] for k, v in answers.items()
        }
        self.asked, self.steps = [], list(steps)
        while asked := state.decision:
            self.asked.append(asked)
            waiting = script.get(asked.topic)
            move = _answer(asked, str(waiting.pop(0))) if waiting else asked.default
            state, more = state.apply(move)
            self.steps += more
        assert not any(script.values()), f"Never asked: {script}"
        self.table = state.board
        self.text = " ".join(step.text for step in self.steps)

    def __getitem__(self, name):
        return self.table.who(name)

    def wounds(self, name="Dee"):
        return [str(one) for one in self[name].sheet.own_wounds]

    def damage(self, name="Dee"):
        sheet = self[name].sheet
        return [f"{one} on {one.struck}" for one in sheet.wounds if sheet.on_descendant(one)]

    def labels(self, topic):
        asked = next(asked for asked in self.asked if asked.topic == topic)
        return [option.label for option in asked.options]

    def options(self, topic):
        asked = next(one for one in self.asked if one.topic == topic)
        return {option.key: option.why_not for option in asked.options}


def table_for(*sheets, stakes="high", pool="", wall="", top="", typed=False, rules=None):
    table = holding(set_table(sheets, stakes, seed=1, rules=rules), "Dee", pool, wall)
    first, deck = table.deck.fetch(read_cards(top))
    deck = replace(deck, cards=(*first, *deck.cards))
    return replace(table, deck=deck, typed=typed, dealt=tuple(table.combatants))


def fight(cards, defender=None, *, attacker=None, others=(), table=None, declare=None, **script):
    """Al attacks Dee. Nobody has a Pool but the one given, and `top` stacks the deck."""
    keys = ("stakes", "pool", "wall", "top", "typed", "rules")
    setup = {key: script.pop(key) for key in keys if key in script}
    table = table or table_for(attacker or person("Al"), defender or person(), *others, **setup)
    declare = dict(declare or {})
    if "attack" in script:
        declare["facet"] = Facet.named(script.pop("attack"), "attack")
    return Played(*begin_attack(table, Attack("Al", "Dee", **declare), cards), script)


def round_ends(sheet=None, *, table=None, pool="", typed=False, **script):
    return Played(*end_round(table or table_for(sheet, pool=pool, typed=typed)), script)


def names(cards):
    return " ".join(map(str, cards))
