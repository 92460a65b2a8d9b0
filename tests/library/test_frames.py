"""Results as DataFrames: one row for each thing, and a real type for each column."""

import pytest

import t13book as t13
from t13book.character import hitches, ledger
from t13book.ordeal import Ordeal, ready_ordeal, simulate_fight
from t13book.ordeal.simulate import Simulation
from t13book.ordeal.state.log import Log
from t13book.widgets import Book, DicePanel


def kinds(frame):
    return frame.dtypes.astype(str).to_dict()


def test_a_sheet_has_a_row_for_each_annex():
    mara = t13.sample("Mara Quill")
    frame = mara.frame().set_index("name")
    assert list(frame.index) == ["Personality", "Sharp eyes", "Lock-picking", "Stiletto", "Jerkin"]
    assert frame.loc["Lock-picking", ["type", "facet", "boon"]].tolist() == ["Talent", "Key", 28]
    assert frame["descendant"].dropna().tolist() == ["Stiletto", "Jerkin"]
    assert list(mara.annexes.frame()["name"]) == ["Sharp eyes", "Lock-picking"]
    assert "object" not in kinds(frame).values()
    assert [kinds(frame)[name] for name in ("boon", "draw", "crippled")] == [
        "int64",
        "float64",
        "bool",
    ]


def test_a_ledger_has_a_row_for_each_line_and_accounts_for_the_chi():
    rook = t13.sample("Rook the Red").edit(ledger=[{"date": "Session 3", "what": "Met Anwen"}])
    rook = ledger.spend(rook, 5, "A bribe").sheet
    rook = ledger.receive(rook, 2, "A calm night", "yin").sheet
    rook = hitches.trigger(rook, "Deaf on the left").sheet
    frame = rook.ledger.frame()
    assert frame["chi"].tolist()[:3] == [0, -5, 0]
    assert 20 + frame["chi"].sum() == rook.chi
    assert frame["yin"].tolist() == [0, 0, 2, 0]
    assert frame.query("reason == 'triggered'")["about"].tolist() == ["Deaf on the left"]
    assert frame["date"].isna().tolist() == [True, False, False, False]
    assert frame["date"].dt.strftime("%Y-%m-%d")[1] == rook.ledger[1].date
    assert frame["when"][0] == "Session 3"
    assert kinds(t13.sample("Mara Quill").ledger.frame()) == kinds(frame)


def test_a_simulation_has_a_row_for_each_game_and_combatant():
    setup = ready_ordeal("duel").edit_entrant("Corvin Ash", copies=2)
    fight = simulate_fight(setup, games=4, seed=13)
    frame = fight.frame()
    names = ["Isolde Marsh", "Corvin Ash 1", "Corvin Ash 2"]
    assert list(zip(frame["game"], frame["name"], strict=True)) == [
        (game, name) for game in (1, 2, 3, 4) for name in names
    ]
    rates = frame.groupby("side")["won"].mean()
    assert rates.to_dict() == {side: fight.rates[side] for side in setup.sides}
    assert frame.groupby("game")["rounds"].first().tolist() == list(fight.rounds)
    assert ((frame["worst_wound"] > "Unwounded") == (frame["wounds"] > 0)).all()
    assert frame["wounds"].any()
    assert "object" not in kinds(frame).values()


def test_a_log_has_a_row_for_each_line():
    duel, steps = Ordeal.deal(ready_ordeal("duel"), seed=1)
    frame = duel.frame()
    assert frame["text"].tolist() == [step.text for step in steps]
    assert frame["rule"].tolist() == [step.rule for step in steps]
    assert set(frame["round"]) == {1}


def test_a_roll_history_has_a_row_for_each_roll(folder):
    panel = DicePanel(Book(folder), seed=1)
    empty = panel.frame()
    for difficulty in ("2", "40"):
        panel.follow(dice="1d6+4", difficulty=difficulty, proficiencies="1", roll="1")
    frame = panel.frame()
    assert frame[["roll", "target", "success"]].values.tolist() == [[1, 2, True], [2, 40, False]]
    assert frame["score"].between(5, 10).all()
    assert frame["result"].idxmax() == 0
    assert kinds(empty) == kinds(frame)


@pytest.mark.parametrize(
    ("empty", "column", "kind"),
    [
        (Log(), "round", "int64"),
        (Simulation.of(ready_ordeal("duel")), "won", "bool"),
        (t13.sample("Midden Rat").annexes, "boon", "int64"),
    ],
)
def test_an_empty_frame_keeps_its_columns_and_their_types(empty, column, kind):
    assert empty.frame().empty
    assert kinds(empty.frame())[column] == kind
