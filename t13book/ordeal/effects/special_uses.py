"""The uses for played cards that only some Edges, Glows and Cores allow."""

from collections.abc import Iterator

from t13book.character import Sheet, claims, cores, limited, stress
from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.character.kinds import Span
from t13book.core.decisions import Option
from t13book.core.words import counted, listed
from t13book.ordeal.board import Board
from t13book.ordeal.effects.claiming import OBSTACLES
from t13book.ordeal.lore import lore
from t13book.ordeal.pieces import Part
from t13book.ordeal.run import Turn
from t13book.ordeal.stages import Obstacle
from t13book.rules.cards import Card
from t13book.rules.facets import Facet

EXHAUSTION, ACROSS_THE_STREAM = 47, 63
# Each of these is an ordinary use, with something added.
VARIANTS = {"stream": "prepare", "pointed": "stage"}
USES = (*VARIANTS, "tarot", "hinder")
_STREAM, _EXHAUSTED, _YARN = "Across the Stream", "Exhaustion", "the Yarn Obstacle"
_DESTINY, _SIGNIFICATOR = "Destiny", "Significator"
_TAROT = "Wyrd Tarot"


def _pointed(source: AnnexSheet) -> str:
    return f"the Pointed Glow of {source.name}, against Obstacles"


def _too_dear(sheet: Sheet) -> str:
    chosen = cores.significator(sheet)
    return stress.why_not_pay(sheet, chosen.face) if chosen else "No card has been chosen."


def special_options(board: Board, cards: tuple[Card, ...]) -> Iterator[Option]:
    """Yield each such use that the acting player has. None can be taken twice in one Action."""
    action = board.action
    assert action
    taken = {part.how for part in action.parts}
    for one in _offered(board, action.who, board.source(action.who, action.source)):
        many = one.key.partition(":")[0] not in VARIANTS and len(cards) > 1
        refusal = one.why_not or "It takes one card, so split them first." * many
        if one.key not in taken:
            yield Option(one.key, one.label, refusal)


def _offered(board: Board, name: str, source: AnnexSheet | None) -> Iterator[Option]:
    sheet = board.who(name).sheet
    if source and source.has(Facet.KEY, GLOW) and board.setup.stages:
        label = "Stage, ignoring its Obstacles (once a Scene)"
        yield Option("pointed", label, limited.why_not(sheet, _pointed(source)))
    if source and source.has(Facet.WYRD, EDGE):
        yield Option(f"tarot:{_DESTINY}", "Play it as Wyrd Tarot, by Destiny")
    if Facet.ENIGMA in sheet.cores:
        chosen = cores.significator(sheet)
        label = f"Play it as the {chosen}, for {chosen.face} Chi" if chosen else _SIGNIFICATOR
        yield Option(f"tarot:{_SIGNIFICATOR}", label, _too_dear(sheet))
    if sheet.unchanging_is(EXHAUSTION):
        label = "Play it as Wyrd Tarot (once a Stage)"
        yield Option(f"tarot:{_EXHAUSTED}", label, limited.why_not(sheet, _EXHAUSTED))
    if sheet.unchanging_is(OBSTACLES):
        yield Option("hinder", "Make it an Obstacle (once a Stage)", limited.why_not(sheet, _YARN))
    if sheet.unchanging_is(ACROSS_THE_STREAM):
        label = f"Prepare, with {claims.rung(sheet, 'score')} more Pips a card (once a Scene)"
        yield Option("stream", label, limited.why_not(sheet, _STREAM))


def _used(run: Turn, effect: str, span: Span) -> bool:
    """Use an effect up, unless something has done so since it was chosen."""
    if reason := limited.why_not(run.actor.sheet, effect):
        run.say(reason, "Scene")
        return False
    run.change(run.action.who, limited.use(run.actor.sheet, effect, span))
    return True


def add_to_use(run: Turn, part: Part) -> None:
    """Apply what one of `VARIANTS` adds, before the ordinary use is carried out."""
    name, source = run.action.who, run.source
    if part.how == "stream" and _used(run, _STREAM, Span.SCENE):
        each = claims.rung(run.actor.sheet, "score")
        run.set_action(bonus=run.action.bonus + each * len(part.cards))
        run.say(f"{_STREAM} adds {counted(each, 'Pip')} to each card.", "I-Ching")
    elif part.how == "pointed" and source and _used(run, _pointed(source), Span.SCENE):
        run.mark(name, cleared=(*run.player(name).cleared, *run.board.obstacles(name)))
        run.say(f"{source.name} is Pointed, so no Obstacle of this Stage holds {name}.", "Glow")


def play_tarot(run: Turn, part: Part) -> None:
    name, sheet = run.action.who, run.actor.sheet
    run.discard(part.cards)
    if part.target == _SIGNIFICATOR and (reason := _too_dear(sheet)):
        run.say(reason, "Core")
    elif part.target == _SIGNIFICATOR:
        run.change(name, cores.signify(sheet))
    elif part.target == _DESTINY or _used(run, _EXHAUSTED, Span.STAGE):
        text = f"By {part.target}, {name} plays {listed(part.cards)} as Wyrd Tarot."
        run.say(text, _TAROT, prompt=True)


def hinder(run: Turn, part: Part) -> None:
    """Put a card in the way of a foe, as an Obstacle with its Pips for a Difficulty."""
    board, name, one = run.board, run.action.who, part.cards[0]
    run.discard(part.cards)
    if not _used(run, _YARN, Span.STAGE):
        return
    made = Obstacle(name=lore(one).obstacle, card=one.whole(), difficulty=one.face)
    text = f"{name} plays {one} as the Obstacle {made.name}, of Difficulty {made.needs}"
    places = dict.fromkeys(board.players[foe].stage for foe in board.foes(name))
    if not (board.setup.stages and places):
        run.say(f"{text}.", "Obstacle", prompt=True)
        return
    options = (Option(str(n), f"Stage {n + 1}: {listed(board.on_stage(n))}") for n in places)
    place = int(run.choose(name, "hinder", "On which Stage?", options))
    stages, laid = [*board.setup.stages], run.player(name).ongoing.laid
    run.keep(name, laid=(*laid, (place, len(stages[place].obstacles))))
    stages[place] = stages[place].but(obstacles=(*stages[place].obstacles, made))
    run.set(setup=board.setup.edit(stages=stages))
    run.say(f"{text}, on Stage {place + 1}.", "Obstacle")
