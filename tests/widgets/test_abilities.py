"""Using Cores, Unchanging Edges and Gnarls from the sheet."""

import pytest

from t13book import load, save
from t13book.widgets import Book, SheetPanel
from tests.user import User


@pytest.fixture
def mara(folder):
    path = folder / "mara-quill.yaml"

    def open_her(view="Sheet", **fields):
        save(load(path).edit(**fields), path)
        user = User(SheetPanel(Book(folder))).arrive(f"character=mara-quill&view={view}")
        return user, lambda: load(path)

    return open_her


def test_an_enhancer_chooses_a_nimbed_lends_it_and_ends_it(mara):
    user, saved = mara("Details", core="Enhancer", chi=3)
    user.fill("Enhancer's Nimbed", "Speed").press("Sheet")
    user.fill("To which Annex", "Lock-picking").press("Add it")
    assert (saved().chi, saved().annex("Lock-picking").gifts["Zeal"]) == (2, 1)
    assert "Lent by Enhancer: Speed" in user.text
    user.press("End what Lock-picking was lent")
    assert not saved().character.enhanced


def test_a_pretender_pays_to_change(mara):
    user, saved = mara(core="Pretender", chosen={"Pretender": "Idol"}, yang=13)
    user.fill("Change it to", "Judge").fill("Paying", "13 Yang").press("Change Persona")
    assert (saved().personas, saved().character.yang) == (("Key", "Wyrd"), 0)


def test_a_significator_plays_a_card(mara):
    user, saved = mara(core="Significator", chosen={"Significator": "QH"}, chi=12)
    user.press("Play a card as the Q♥: −12 Chi")
    assert saved().chi == 0


def test_a_gift_is_saved_on_both_sheets_and_undone_on_both(mara, folder):
    held = load(folder / "ser-anwen.yaml").chi
    user, saved = mara(present=14, future=14, chi=5)
    user.fill("Give", 2).fill("To", "Ser Anwen").press("Give it")
    assert (saved().chi, load(folder / "ser-anwen.yaml").chi) == (3, held + 4)
    user.press("Undo")
    assert (saved().chi, load(folder / "ser-anwen.yaml").chi) == (5, held)


def test_a_new_scene_gives_everyone_back_what_they_used(mara, folder):
    other = folder / "pip-tallow.yaml"
    save(load(other).edit(used={"Blessing": "scene"}), other)
    user, saved = mara(present=20, future=20)
    user.press("Ask the Referee")
    assert not user.offers("Ask the Referee")
    assert "Contemplation, until the next Scene" in user.text.replace(" ,", ",")
    user.press("Begin it")
    assert user.offers("Ask the Referee")
    assert saved().character.used == load(other).character.used == {}


@pytest.mark.parametrize(
    ("hexagram", "label", "used"),
    [(41, "Double the Chi", "hexagram.41"), (50, "Melt it down", "hexagram.50")],
)
def test_an_edge_that_gives_chi(mara, hexagram, label, used):
    user, saved = mara(present=hexagram, future=hexagram, chi=4)
    user.press(label)
    assert (saved().chi >= 8, list(saved().character.used)) == (True, [used])


def test_great_power_in_full(mara):
    user, saved = mara(present=34, future=34)
    user.fill("With its Edge and Glow", True).press("Add Instinct")
    assert saved().personality.gifts == {"Nature": 3}


def test_reforming_renames_a_proficiency(mara):
    user, saved = mara(present=49, future=49)
    first = saved().character.proficiencies[0].name
    user.fill("Proficiency 2", first).fill("New name 2", "<b>Rifles").press("Make the change")
    assert saved().character.proficiencies[0].name == "<b>Rifles"
    assert "<b>Rifles" in user.text


def test_restraint_ignores_a_hitch(mara):
    user, saved = mara(present=60, future=60)
    user.press("Ignore Light fingers")
    assert (saved().chi, len(saved().character.used)) == (0, 1)


def test_intensity_is_lent_to_someone_elses_annex(mara, folder):
    zealot = {"name": "Zealot", "facet": "Zeal", "bane": 10, "gnarls": "Intensity"}
    user, _ = mara(hitches=zealot)
    user.press("Trigger Zealot for 1 Chi")
    user.fill("An Annex that opposes them", "Ser Anwen: Personality").press("Lend it")
    (lent,) = load(folder / "ser-anwen.yaml").personality.benefits
    assert (lent.name, lent.score) == ("Speed", 3)


def test_a_descendants_hitch_is_triggered_and_passes(mara):
    rust = {"name": "Rust", "facet": "Awe", "bane": 10, "gnarls": "Difficulties"}
    user, saved = mara(descendants={"name": "Pin", "root": "Key", "hitches": rust})
    user.press("Trigger Rust (Pin)")
    assert saved().block.hindrance.difficulty == 10
    user.press("Rust (Pin) has passed")
    assert saved().block.hindrance.difficulty == 0


def test_coalesced_selves_trade_hitches(mara):
    twin = {"name": "Twin", "hitches": {"name": "Debt", "facet": "Burden", "bane": 6}}
    user, saved = mara("Details", alternates={"integration": "Coalesced", "character": twin})
    user.press("Trade")
    assert [one.name for one in saved().character.hitches] == ["Debt", "Light fingers"]


def test_a_second_tab_cannot_lend_the_same_nimbed_again(mara, folder):
    zealot = {"name": "Zealot", "facet": "Zeal", "bane": 10, "gnarls": "Intensity"}
    users = [mara(hitches=zealot | {"triggered": True})[0] for _ in range(2)]
    for user in users:
        user.fill("An Annex that opposes them", "Ser Anwen: Personality").press("Lend it")
    assert "already has that" in users[1].error
    users[0].press("Undo")
    assert not load(folder / "ser-anwen.yaml").character.enhanced


def test_an_alternate_in_control_enhances_the_bodys_gear(mara, folder):
    twin = {"name": "Twin", "core": "Enhancer", "chosen": {"Awe": "Speed"}, "chi": 2}
    user, saved = mara(alternates={"in_control": True, "character": twin})
    user.press("Go to Twin").fill("To which Annex", "Stiletto").press("Add it")
    assert Book(folder).sheet("mara-quill").annex("Stiletto").gifts["Zeal"] == 1
    assert saved().annex("Stiletto").gifts["Zeal"] == 1
    assert saved().character.alternates[0].character.chi == 1


def test_a_proficiency_is_paid_for_in_sway(mara):
    user, saved = mara(yang=2)
    user.press("Edit Locks").press("Pay 2 Sway instead")
    assert (saved().character.yang, user.offers("Pay for it")) == (0, False)


def test_removing_the_only_stressed_annex_ends_an_aces_distress(mara):
    user, saved = mara(stress={"die": "Lock-picking", "stress": 2}, distress=["AS", "5H"])
    user.press("Edit Lock-picking").press("Remove Lock-picking").press("Save")
    assert list(map(str, saved().character.distress)) == ["5♥"]
