"""Declaring an attack inside an Ordeal."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

from t13book.character.model.shapes import AnnexType
from t13book.combat.attacks.declaring import style_of
from t13book.combat.state.strike import Attack
from t13book.core.decisions import Option
from t13book.core.words import signed
from t13book.ordeal.bonuses.restrictions import only_prepares
from t13book.ordeal.setup.action_spaces import (
    TOGETHER,
    Engagement,
    ReachAction,
    Space,
    why_not_fire,
)
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.pieces import ANYWHERE, Part
from t13book.ordeal.state.run import Turn
from t13book.rules.cards import Card
from t13book.rules.facets import Facet
from t13book.rules.spaces import Firing, range_difficulty
from t13book.rules.wounds import DamageType, Mode

_STANCES = tuple(ReachAction)
# The same few attacks are weighed again and again.
_attack = lru_cache(maxsize=1024)(Attack)
HOLDS = (Engagement.LOCKED, Engagement.EMBRACED)


def _of_the_mind(facet: Facet) -> bool:
    return Mode.PSYCH in facet.lore.modes


def plain_attack(board: Board, name: str, source: str, target: str) -> Attack:
    """Return the attack that a source makes when nothing else is said."""
    using, facet = board.source(name, source), board.setup.facet
    facet = (using and using.channel) or facet
    if willed := using and using.type is AnnexType.PERSONALITY:
        sheet = board.who(name).sheet
        facet = next(f for f in (*sheet.personas, *sheet.cores, Facet.AWE) if _of_the_mind(f))
    stakes = board.terms(name).stakes
    mode, terrain = Mode.PSYCH if willed else None, board.setup.terrain
    return _attack(name, target, source, facet, mode, stakes, terrain=terrain, suitable=False)


def reach_of(board: Board, attack: Attack) -> int:
    using, size = board.source(attack.attacker, attack.source), board.who(attack.attacker).sheet
    grown = size.size_annex.boon.score if size.size_annex else 1
    return int(max(using.reach if using else 0, bool(size.size_annex)) * max(grown, 1))


def approaches(board: Board, attack: Attack, prepared: bool = False) -> Iterator[Option]:
    """Yield each Reach Action and way of firing, the usual ones first."""
    name, player, action = attack.attacker, board.players[attack.attacker], board.action
    using, metres = board.source(name, attack.source), board.metres(name, attack.target)
    narrated, reach = board.setup.space is Space.THEATRE, reach_of(board, attack)
    apart = player.stage != board.players[attack.target].stage
    # Someone who is held has nowhere to stand but beside their foe.
    held = player.foe == attack.target and player.engagement in HOLDS
    # An effect may add to the Reach, but need not.
    longer = reach + sum(ordeal_hooks.extra_reach.each(using))
    for stance in _STANCES if using and using.holder else [ReachAction.STANDING]:
        at = stance.span(reach)[1] if narrated or held else metres
        refusal = stance.why_not(reach, at, player.proficiencies)
        if apart and not (narrated and _ranged(board, attack)):
            refusal = f"{attack.target} is on another Stage."
        elif refusal:
            refusal = stance.why_not(longer, at, player.proficiencies)
        yield Option(stance, _stance_label(stance), refusal)
    if narrated or not _ranged(board, attack):
        return
    moving = bool(action and (action.moved or any(part.use == "move" for part in action.parts)))
    unaimed = board.tide.modifier("", "aimed") and not prepared
    for firing in reversed(Firing):
        pips = range_difficulty(metres, board.setup.terrain, firing).pips
        refusal = why_not_fire(firing, player.proficiencies, moving, prepared)
        refusal = "With this Tide a shot needs a Prepared card." if unaimed else refusal
        yield Option(firing, f"{firing}: Range costs {pips} Pips", refusal)


def _ranged(board: Board, attack: Attack) -> bool:
    return board.entrant(attack.attacker).shoots or style_of(board, attack)[1] is not Mode.PHYSICAL


@cache
def _stance_label(stance: ReachAction) -> str:
    _, reach, rt, pips = stance.stance
    if stance is ReachAction.STANDING:
        return str(stance)
    chips = "+1d6" if stance is ReachAction.FULL_LUNGE else signed(rt)
    label = f"{stance}: Reach {signed(reach)}, RT {chips}"
    return f"{label}, +{pips} Pips a card" if pips else label


def usual_approach(board: Board, attack: Attack, prepared: bool = False) -> Option:
    """Return the plainest approach that works, or the first with the reason that none does."""
    if board.tide.modifier(board.side(attack.attacker), "unarmed"):
        return Option("", "", "With this Tide they may only heal or Prepare.")
    if reason := only_prepares(board, attack.attacker, attack.source):
        return Option("", "", reason)
    refused = []
    for option in approaches(board, attack, prepared):
        if not option.why_not:
            return option
        refused.append(option)
    return refused[-1] if refused[-1].key in list(Firing) else refused[0]


def is_ambush(board: Board, attack: Attack) -> bool:
    surprise = board.setup.side(board.setup.surprise) == board.side(attack.attacker)
    return attack.facet is Facet.ENIGMA or (board.phases == 1 and surprise)


def attack_options(board: Board, name: str, source: str, prepared: bool) -> Iterator[Option]:
    player = board.players[name]
    ways: dict[object, Option] = {}
    for foe in board.foes(name):
        # The approach is the same to every foe at one distance, on this Stage and not engaged.
        alike = foe != player.foe and board.players[foe].stage == player.stage
        where = board.metres(name, foe) if alike else foe
        if where not in ways:
            ways[where] = usual_approach(board, plain_attack(board, name, source, foe), prepared)
        way = ways[where]
        how = "" if way.key == ReachAction.STANDING or way.why_not else f" ({way.label})"
        yield Option(f"attack:{foe}", f"Attack {foe}{how}", way.why_not)


def closing_on(board: Board, foe: str) -> bool:
    """Whether the Action may move towards a foe first, so that the distance is not yet known."""
    parts = board.action.parts if board.action else ()
    return any(part.use == "move" and part.target in (f"+{foe}", ANYWHERE) for part in parts)


def declare_attack(run: Turn, target: str, cards: tuple[Card, ...], prepared: bool) -> Part:
    attack = plain_attack(run.board, run.action.who, run.action.source, target)
    how = "" if closing_on(run.board, target) else usual_approach(run.board, attack, prepared).key
    return Part("attack", cards, target, how, 0, attack)


def _scattered(board: Board, how: str, target: str, bystander: str) -> str:
    apart = how in (Firing.BRACED, Firing.PRONE) and board.metres(target, bystander) > TOGETHER
    return f"Targets over {TOGETHER} m apart can only be hit by Hip-Fire." if apart else ""


def declare_in_full(run: Turn, cards: tuple[Card, ...], prepared: bool) -> Part:
    """Ask about everything that a plain attack takes for granted."""
    board, name, source = run.board, run.action.who, run.action.source
    reachable = [
        Option(option.key.partition(":")[2], option.key.partition(":")[2], option.why_not)
        for option in attack_options(board, name, source, prepared)
    ]
    target = run.choose(name, "target", "Attack whom?", reachable)
    attack = replace(plain_attack(board, name, source, target), suitable=None)

    def variant(key: str, label: str, changed: Attack) -> Option:
        return Option(key, label, usual_approach(board, changed, prepared).why_not)

    using = board.source(name, source)
    willed = using and using.type is AnnexType.PERSONALITY
    if not (using and using.channel):
        facets = sorted(Facet, key=lambda facet: facet is not attack.facet)
        by_facet = {f: replace(attack, facet=f) for f in facets if _of_the_mind(f) or not willed}
        options = (variant(f, f"{f}: {f.lore.attack}", changed) for f, changed in by_facet.items())
        attack = by_facet[Facet(run.choose(name, "facet", "Attack with which Facet?", options))]
    facet, usual = style_of(board, attack)
    offered = (usual,) if willed else (usual, *facet.lore.modes)
    modes = {mode: replace(attack, mode=mode) for mode in offered}
    options = (variant(mode, mode, changed) for mode, changed in modes.items())
    attack = modes[Mode(run.choose(name, "mode", "In which mode?", options))]
    if attack.mode is Mode.PSYCH:
        moods = [Option(str(kind), facet.emotion(len(cards), kind)) for kind in (False, True)]
        mood = run.choose(name, "emotion", "To stir which emotion?", moods)
        attack = replace(attack, positive=mood == "True")
    if len(board.setup.strands) > 1:
        strands = {str(t.stakes): t.stakes for t in (board.terms(name), *board.setup.strands)}
        chosen = run.choose(name, "strand", "At which Stakes?", (Option(s, s) for s in strands))
        attack = replace(attack, stakes=strands[chosen])
    how = run.choose(name, "approach", "How is it made?", approaches(board, attack, prepared))
    spare = [option.key for option in reachable if not option.why_not and option.key != target]
    while spare:
        more = [
            Option(f"others:{foe}", f"{foe}, for 3 Pips", _scattered(board, how, target, foe))
            for foe in spare
        ]
        if DamageType.SPLASH in facet.lore.damage:
            more += [Option(f"splashed:{foe}", f"Splash {foe}, for 1 Pip") for foe in spare]
        chosen = run.choose(name, "more targets", "Anyone else?", [Option("no", "Nobody"), *more])
        if chosen == "no":
            break
        kind, _, foe = chosen.partition(":")
        if kind == "others":
            attack = replace(attack, others=(*attack.others, foe))
        else:
            attack = replace(attack, splashed=(*attack.splashed, foe))
        spare.remove(foe)
    return Part("attack", cards, target, how, 0, attack)
