"""The calls that the manual shows."""

import inspect
from importlib import import_module

WHOLE_PACKAGES = [
    "t13book",
    "t13book.odds",
    "t13book.rules.sway",
    "t13book.ordeal",
    "t13book.widgets",
]
# Classes that are only handed back, or that list game terms, are not called.
NOT_CALLED = {
    *("Cost", "Currency", "Entry", "Method", "SwayMode"),
    "interact",
    *("Odds", "ResultOdds", "WoundOdds", "Simulation"),
}
NAMED = {
    "": "Character.of Sheet.annex Sheet.edit Sheet.edit_annex Sheet.edit_hitch Sheet.facet "
    "Sheet.frame Sheet.problems",
    "character.archetypes": "draw most_hitches",
    "character.testing.attempts": "Attempt.roll Rolled.reroll Rolled.reroll_crisis",
    "character.body": "playing",
    "character.concepts": "add_annex add_hitch allowance find_annexes find_concepts find_hitches "
    "from_idea",
    "character.uses.affording": "warnings",
    "character.control": "take_control bid pass_time",
    "character.cores": "pretend signify",
    "character.enhancing": "enhance empower fade",
    "character.figures.frames": "Ledger.frame",
    "character.gains": "triggers earn",
    "character.gear": "equip",
    "character.generator": "random_character quick_extra",
    "character.hitches": "trigger prevail ignore intensify subside revolve resolve rewards",
    "character.ledger": "receive spend adjust",
    "character.lending": "swap_annexes take_hitch trade_hitches",
    "character.limited": "use why_not renew",
    "character.party": "table csv",
    "character.purchases": "buy pay_for pay_in_sway price shift_facet unjoin raise_scale",
    "character.rolling": "Effort roll attempt attempt_cards attempt_contest attempt_value",
    "character.unchanging": "give double_chi melt reform contemplate",
    "combat": "Attack Move advise begin_attack begin_gnarl discard_wounds holding move_wound "
    "pass_wounds set_table Combat.apply",
    "combat.players": "plain",
    "effects": "frame",
    "learn.exercises": "question Question.mark",
    "learn.glossary": "search entry Entry.example",
    "learn.puzzles": "puzzle",
    "core.challenges": "Challenge.play Challenge.solutions",
    "learn.reference": "quick_reference",
    "odds": "Odds.frame Odds.headline",
    "ordeal": "NodeMap.joining Ordeal.apply Ordeal.deal Ordeal.frame Ordeal.play_out Ordeal.view "
    "Ordeal.why_not Setup.edit Setup.edit_entrant Setup.entrant Setup.of",
    "ordeal.state.board": "Board.metres",
    "ordeal.computer": "choose",
    "ordeal.referee": "set_figure",
    "ordeal.simulate": "Comparison.difference Comparison.frame Simulation.frame "
    "Simulation.risk_frame",
    "other_games.system13": "Action.declare Hero.of Table.deal Table.ending Table.stacked "
    "Table.with_hand act choices material_strength read_deck",
    "other_games.thirteen": "Game.deal Game.view check_deck computer_move our_decks read_deck",
    "other_games.system13.panel": "System13Panel",
    "other_games.thirteen.panel": "ThirteenPanel",
    "printing.sheets": "sheet_page cards_page",
    "rules.sway": "Cost.difficulty",
    "rules.testing": "DiceTest.averaged DiceTest.roll reroll",
    "store.files": "read_character",
    "store.folder": "roster_folder",
    "store.roster": "Roster Roster.export Roster.take_in",
    "widgets": "AttackPanel.resolve Book.sheet Book.whole DicePanel.frame "
    "SwayPanel.observe SwayPanel.update",
}


def _found(module, name):
    found = import_module(module)
    for part in name.split("."):
        found = getattr(found, part)
    return found


def documented_calls():
    """Return each call by its dotted name."""
    names = [
        (package, name) for package in WHOLE_PACKAGES for name in import_module(package).__all__
    ]
    for module, listed in NAMED.items():
        names += [(f"t13book.{module}".rstrip("."), name) for name in listed.split()]
    calls = {
        f"{module}.{name}": _found(module, name) for module, name in names if name not in NOT_CALLED
    }
    return {name: call for name, call in calls.items() if not inspect.ismodule(call)}
