"""Every name that a release's README, manual or notebooks showed stays where it was shown."""

from importlib import import_module

import pytest

FIRST_RELEASE = {
    "": """Boon Character Facet HouseRules Sheet T13Error WoundLevel attack card_contest card_test
        cards combine_boons defend dice_test load odds range_difficulty roll rolling save summon
        summon_by sway time_passes treat tricks value_test""",
    ".character.archetypes": "draw most_hitches",
    ".character.body": "playing",
    ".character.control": "bid pass_time take_control",
    ".character.cores": "pretend signify",
    ".character.enhancing": "empower enhance fade",
    ".character.gains": "earn triggers",
    ".character.gear": "GEAR equip",
    ".character.generator": "quick_extra random_character",
    ".character.hitches": "ignore intensify prevail resolve revolve rewards subside trigger",
    ".character.ledger": "adjust receive spend",
    ".character.lending": "swap_annexes take_hitch trade_hitches",
    ".character.limited": "renew use why_not",
    ".character.party": "csv table",
    ".character.purchases": "buy pay_for pay_in_sway price raise_scale shift_facet unjoin",
    ".character.rolling": "Effort attempt roll",
    ".character.unchanging": "contemplate double_chi give melt reform",
    ".combat": """Attack Move advise begin_attack begin_gnarl discard_wounds holding move_wound
        pass_wounds players set_table""",
    ".combat.players": "plain",
    ".core.decisions": "Move",
    ".core.errors": "T13Error",
    ".core.steps": "figure",
    ".learn.exercises": "question",
    ".learn.glossary": "entry search",
    ".learn.reference": "quick_reference",
    ".odds": "armour attack best_dice compare difficulty_for of roll summon worth",
    ".ordeal": "NodeMap Ordeal Setup ready_ordeal referee simulate_fight",
    ".ordeal.referee": "set_figure",
    ".other_games.system13": "Action Hero Table act choices material_strength read_deck",
    ".other_games.system13.panel": "System13Panel",
    ".other_games.thirteen": "Game check_deck computer_move our_decks read_deck",
    ".other_games.thirteen.panel": "ThirteenPanel",
    ".printing.sheets": "cards_page sheet_page",
    ".rules.boons": "reduce_whole",
    ".rules.sway": "buys cost table",
    ".rules.testing": "card_test dice_test reroll roll",
    ".store.files": "read_character",
    ".store.folder": "roster_folder",
    ".store.roster": "Roster",
    ".store.schema": "",
    ".widgets": """AttackPanel Book DicePanel HouseRulesPanel LearnPanel OrdealPanel SheetPanel
        SwayPanel Workbook""",
    ".widgets.learn": "exercises try_it",
    ".widgets.temporary": "Temporary",
}


@pytest.mark.parametrize(("path", "names"), FIRST_RELEASE.items(), ids=list(FIRST_RELEASE))
def test_a_documented_name_is_where_the_first_release_showed_it(path, names):
    module = import_module(f"t13book{path}")
    assert [name for name in names.split() if not hasattr(module, name)] == []
