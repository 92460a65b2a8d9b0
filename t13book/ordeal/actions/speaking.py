"""Making a Social Action in a Parley, and how the listeners take it."""

from t13book.character.social import actions, impressions
from t13book.character.uses import claims
from t13book.combat.attacks.attacks import launch
from t13book.combat.exchange import fight_claims
from t13book.combat.exchange.wound_penalties import ache, bite
from t13book.combat.state.play import less
from t13book.combat.state.strike import Attack
from t13book.core.decisions import Option
from t13book.core.words import counted, listed, number
from t13book.ordeal.actions.lines import Line, lines, net_levels, with_line
from t13book.ordeal.bonuses import action_claims, action_pips, tarot_reserves
from t13book.ordeal.course.verdict import put_out
from t13book.ordeal.state import hearing
from t13book.ordeal.state.events import Deed, Event
from t13book.ordeal.state.pieces import Out, Remark
from t13book.ordeal.state.run import Turn, task
from t13book.rules.facets import Facet
from t13book.rules.results import Result, single_roll
from t13book.rules.social import WALKS_OUT, WARMEST, level
from t13book.rules.testing import Modifier
from t13book.rules.wounds import Mode

CLAIM = "claim with words"


def _claimed(run: Turn, name: str) -> list[Modifier]:
    """Ask what the story adds, if the speaker means to claim anything, and pay for it."""
    if not hearing.chosen_this_turn(run.board, name, CLAIM):
        return []
    use, made = action_claims.action_use(run.board), list[str]()
    ready = {key: claim for key, claim in claims.offered(use).items() if not claim.does}
    while True:
        none = Option("", "No more" if made else "None of these")
        options = [none, *fight_claims.options(use, ready, made)]
        chosen = run.choose(name, CLAIM, "Which of these applies?", options)
        if not chosen:
            break
        made.append(chosen)
    paid = fight_claims.make(run, name, use.kind, (ready[key] for key in made))
    return [modifier for _, modifier in paid]


def _modifiers(run: Turn, name: str) -> list[Modifier]:
    use = action_claims.action_use(run.board)
    found = action_claims.standing(run.board, attacks=False) + _claimed(run, name)
    fight_claims.spend_standing(run, name, use)
    with run.account(name) as account:
        found += claims.take_up(account, use)
    return [
        modifier.rolling(run.roll(name, modifier.die, f"for {modifier.name}"))
        if modifier.die
        else modifier
        for modifier in found
    ]


@task
def speak(run: Turn, name: str, key: str) -> None:
    line = next((line for line in lines(run.board, name) if line.key == key), None)
    listener, player = hearing.facing(run.board, name), run.player(name)
    if line is None or not listener:
        # The Referee has changed the table in the meantime.
        return
    toll = bite(run, name)
    run.board = with_line(run.board, name, line)
    tries = line.action.phrase.format(listener)
    run.say(f"{name} plays {line.card}, of {line.facet}, and tries to {tries}.", actions.RULE)
    run.put(name, pool=less(run.who(name).pool, [line.card]))
    run.set_action(cards=(line.card,))
    tarot_reserves.add_reserved(run)
    modifiers = _modifiers(run, name)
    run.tell(modifier.step("Pips") for modifier in modifiers)
    # Only a card that is turned up can be spared, so that is the one that a Flesh Wound costs.
    count = 0 if toll.cards else max(line.turned - toll.draw, 0)
    turned = run.draw(name, count, f"for {line.source.name}")
    best = tuple(sorted(turned, key=lambda card: card.face)[-1:])
    text = f"{line.source.name} turns up {listed(turned) or 'nothing'}"
    run.say(f"{text}, and the best is added." if turned[1:] else f"{text}.", "Draw")
    played = (*run.action.cards, *best)
    bonus = sum(
        modifier.score * sum(card.suit is modifier.suit for card in played)
        if modifier.suit
        else modifier.score
        for modifier in modifiers
    )
    run.set_action(
        bonus=run.action.bonus + bonus + player.banked - toll.pips,
        times=2 ** sum(m.halves for m in modifiers),
    )
    pips, needed = action_pips.counted_up(run, played, None), hearing.difficulty(run.board)
    result = single_roll(pips, needed)
    run.say(f"{counted(pips, 'Pip')} against {number(needed)} is a {result}.", hearing.RULE)
    run.discard((line.card, *turned))
    run.stir(name, Event(Deed.PLAYS, (line.card,), source=line.source))
    run.set(action=None)
    ache(run, name)
    run.mark(name, levels=0, banked=0)
    run.mark(listener, facing=name)
    net = net_levels(run.who(name).sheet, modifiers, player.levels)
    was, now = _exchange(run, name, listener, line, result, net)
    remark = Remark(
        run.board.round, name, listener, line.action.name, played, pips, result, was, now
    )
    run.set(remarks=(*run.board.remarks, remark))
    if hearing.asks(run.board, name):
        if now < was and hearing.regard(run.board, listener) <= WALKS_OUT:
            run.then(give_answer, listener, name, line.facet)
        run.then(hear_out, name, line.facet)


def _exchange(
    run: Turn, name: str, listener: str, line: Line, result: Result, levels: int
) -> tuple[int, int]:
    """Move the views, and return the one that is at stake as it was and as it is."""
    board = run.board
    at_stake = (listener, name) if hearing.asks(board, name) else (name, listener)
    parties = hearing.party(board, name, listener), hearing.party(board, listener, name)
    done = actions.exchange(*parties, line.action, line.aim, result, levels)
    run.change(name, done)
    run.put(listener, sheet=done.listener)
    if line.action.name == "Insult":
        for bystander in run.nearby(name):
            if bystander != listener:
                _, sheet, view = hearing.party(run.board, bystander, name)
                run.change(bystander, impressions.moved(sheet, view, view.current + 1, bystander))
    return hearing.view(board, *at_stake).current, hearing.view(run.board, *at_stake).current


@task
def hear_out(run: Turn, name: str, facet: str) -> None:
    """Have everyone answer who thinks well enough of those who ask, now that one has spoken."""
    for listener in hearing.across(run.board, name):
        if hearing.regard(run.board, listener) >= run.board.setup.needs:
            run.then(give_answer, listener, name, facet)


@task
def give_answer(run: Turn, name: str, asker: str, facet: str) -> None:
    """Have a listener agree or walk out, with whatever emotion their view brings."""
    view = level(hearing.regard(run.board, name))
    agrees = view.number >= run.board.setup.needs
    run.say(f"At {view}, {name} {'is won over' if agrees else 'walks out'}.", hearing.RULE)
    if view.number == -WARMEST:
        run.say(f"{name} attacks at once. Set up a Fight.", hearing.RULE, prompt=True)
    if drawn := run.draw(name, abs(view.emotion), "for the emotion of that view"):
        feeling = Attack(
            f"The talk with {asker}",
            name,
            facet=Facet(facet),
            mode=Mode.PSYCH,
            feeling=True,
            positive=view.emotion > 0,
            paid=0,
            no_active_defence=True,
        )
        launch(run, feeling, drawn)
    run.then(stop_listening, name, int(agrees))


@task
def stop_listening(run: Turn, name: str, agrees: int) -> None:
    put_out(run, name, Out.WON_OVER if agrees else Out.LEFT)
