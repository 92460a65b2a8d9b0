"""The table says each thing once, and its obvious button is never one that does nothing."""

from tests.user import words
from tests.widgets.ordeal.visits import CORVIN, ISOLDE, finish, visitor


def test_the_fold_is_named_for_what_is_in_it(duel):
    (fold,) = duel.select(".dock details")
    assert words(fold.summary) == f"More choices ({len(fold.select('button'))})"


def test_a_side_of_one_does_not_repeat_its_members_name(duel, folder):
    def caption(user, name):
        return words(user.select(f".person[aria-label='{name}'] small")[0])

    assert (caption(duel, ISOLDE), caption(duel, CORVIN)) == ("", "computer")
    assert caption(visitor(folder, ready="chase"), "Watchman 1") == "The Watch · computer"


def test_the_ending_is_told_once(folder):
    user = finish(visitor(folder, ready="crafting"))
    (turn,) = user.select("[data-part=turn]")
    assert words(turn).count(user.panel.sitting.state.outcome.text) == 1


def test_passing_is_never_the_obvious_button(folder):
    # With Wyrd Tarot, this duel is over before anyone may pass.
    (folder / "house-rules.yaml").write_text("wyrd_tarot: left out", "utf-8")
    duel, passes = visitor(folder, ready="duel"), []
    while not (passes or duel.panel.sitting.state.outcome):
        passes = [button for button in duel.select(".dock button") if words(button) == "No cards"]
        duel.press("Choose for me")
    assert passes
    assert "go" not in passes[0]["class"]
