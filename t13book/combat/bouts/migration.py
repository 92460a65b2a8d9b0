"""Reading what the first release saved of a fight: version 2 links, and its options' keys."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from t13book.character.model.limit import Limit
from t13book.combat.bouts.replay import Answer, read_move
from t13book.core.decisions import Decision, Move
from t13book.core.errors import T13Error
from t13book.core.hooks import EFFECTS
from t13book.rules.cards import Card
from t13book.rules.wounds import WoundLevel

# A version 2 link holds bare answers, which can only be to questions on these topics.
_TOPICS_THEN = frozenset(
    {
        *("add prepared", "aggravate", "assault", "astray", "at once", "attack", "awful", "beam"),
        *("blazing", "boost", "buy off", "chi", "cover", "cripple", "critical", "defence"),
        *("destructive", "disarm", "discard", "displace", "distract", "distress", "dodge card"),
        *("dormant", "draw", "feeling", "fiendish", "flesh", "guard", "guard claim", "inaccurate"),
        *("last penetration", "layer", "limit card", "maim", "match", "mishap", "onlooker"),
        *("passive", "pay flesh", "penetration", "pierce", "redirect", "resource", "respite"),
        *("restrain", "retort", "roll", "slip", "spare Pips", "spend Stress", "stress", "toll"),
        *("treatment", "use at once", "wall card", "wet"),
    }
)
# The words by which its options told apart the ways of using one effect.
_WAYS_THEN = {
    "draw and play": "cards",
    "raise the Limit": "limit",
    "strike each target": "location",
    "stored Chi": "chi",
    "Extreme Stakes": "stakes",
}
_CLAIM_TOPICS = ("boost", "guard claim", "claim")


def option_key(asked: Decision[Card], written: str) -> str:
    """Return the key of the option that the first release saved as `written`.

    Many of its keys were the options' labels.
    """
    if any(option.key == written for option in asked.options):
        return written
    if asked.topic == "moment":
        return written.replace("power:", "power:hexagram.")
    if asked.topic == "boost":
        effect = boosted_by(f"the {written}")
        offered = (Limit.read(option.key) for option in asked.options)
        ways = {limit.way: limit.key for limit in offered if limit.effect == effect}
        told = (way for words, way in _WAYS_THEN.items() if words in written and way in ways)
        if key := ways.get(next(told, "use")):
            return key
    if asked.topic in _CLAIM_TOPICS:
        alike = (option for option in asked.options if _name(option.label) == _name(written))
        return next((option.key for option in alike), written)
    return next((option.key for option in asked.options if option.label == written), written)


def boosted_by(written: str) -> str:
    """Return the id of the effect that a boost was called after, or nothing for a claim.

    >>> boosted_by("the Storm Edge of Stiletto: Extreme Stakes"), boosted_by("Killer")
    ('edge.fury', '')
    """
    if written.lower().startswith("the special move"):
        return "core.trial"
    for effect in EFFECTS.values():
        if re.match(rf"the {re.escape(effect.title)}($|:| of )", written):
            return effect.id
    return ""


def _name(label: str) -> str:
    """Return a claim's name, without the worth and the terms that follow it."""
    return re.split(r" \(|: (?![A-Z])", label)[0]


@dataclass(frozen=True)
class _BareAnswer(Answer):
    """It does not say what it answered, so it is for the next old question that it fits."""

    def is_for(self, asked: Decision[Card]) -> bool:
        if asked.topic not in _TOPICS_THEN:
            return False
        try:
            return self.text is None or not asked.why_not(self.move(asked))
        except T13Error:
            return False

    def move(self, asked: Decision[Card]) -> Move[Card]:
        return read_move(asked, option_key(asked, self.text or ""))


def _with_one_wound(claims: list[Any]) -> list[Any]:
    """Keep the largest Shuttering. An attack could claim several then, and would now be refused."""
    shutterings = (f"Shuttering: {level}" for level in WoundLevel)
    bought = [claim for claim in shutterings if claim in claims]
    return [claim for claim in claims if claim not in bought[:-1]]


def upgraded_link(bout: dict[str, Any], texts: Iterable[str]) -> tuple[Any, tuple[Answer, ...]]:
    """Return a version 2 link's Bout, as plain data for today's, and its answers.

    Its characters give no format, so each is brought up to date as it is read. It plays by the
    rules of its time, when Levels, Fumbles and Tangles were left to the Referee.
    """
    setup = bout.get("setup")
    if isinstance(setup, dict) and isinstance(setup.get("claims"), list):
        bout = bout | {"setup": setup | {"claims": _with_one_wound(setup["claims"])}}
    bout = bout | {"rules": bout.get("rules", {}) | {"consequences": False}}
    return bout, tuple(_BareAnswer("", "", text) for text in (*texts, None))
