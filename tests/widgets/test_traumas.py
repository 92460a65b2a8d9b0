from t13book.character.stress import stress
from tests.widgets.test_wounds import showing


def traumatised(folder, card):
    mara = showing(folder, "mara-quill")
    mara.press("Gain or Relieve…").fill("Amount", "4").press("Do it")
    mara.press("Distress…").fill("Card", card).fill("Trauma's d6", "1")
    return mara.fill("Pay its Pips in Stress", False).press("Play it")


def test_a_trauma_shows_its_meaning_and_can_be_acted_on(folder):
    mara = traumatised(folder, "4h")
    before = stress.total(mara.saved())
    assert "Lying Relieves 1 Stress" in mara.select("[data-part=trauma]")[0].get_text()
    mara.press("Act on the Trauma 4♥").press("Tell a lie")
    assert stress.total(mara.saved()) == before - 1


def test_what_a_trauma_keeps_is_saved_and_spent(folder):
    mara = traumatised(folder, "3s")
    kept = mara.saved().wounds[-1].trauma_points
    assert f"It holds {kept}." in mara.text
    mara.press("Act on the Trauma 3♠").fill("Chi", "99").press("Lock or unlock something")
    assert f"the Trauma has {kept}" in mara.error
    mara.fill("Chi", "3").press("Lock or unlock something")
    assert mara.saved().wounds[-1].trauma_points == kept - 3
