"""The panel's templates, and the parts of the library that they read from."""

from urllib.parse import urlencode

from t13book.character import (
    alternates,
    archetypes,
    body,
    control,
    gains,
    gnarls,
    hitches,
    kinds,
    purchases,
    shapes,
    stress,
    summary,
)
from t13book.character.gear import GEAR
from t13book.character.generator import KINDS
from t13book.character.geometry import SHAPES
from t13book.character.ideas import IDEAS, TRADES
from t13book.character.ledger import Store
from t13book.character.slots import annex_slots
from t13book.character.statblock import GROUPINGS
from t13book.core.documents import MEGABYTE
from t13book.draw.html import Templates
from t13book.rules.armour import SOAK_TABLE
from t13book.rules.dice import dice_up_to
from t13book.rules.facets import PAIRS, Facet
from t13book.rules.wounds import Mode
from t13book.store.archive import LARGEST_UPLOAD
from t13book.store.writing import inline_yaml
from t13book.widgets.sheet.editor import AS_NOTED, STRANGER

TEMPLATES = Templates(
    "t13book.widgets.sheet",
    alternates=alternates,
    annex_slots=annex_slots,
    archetypes=archetypes,
    body=body,
    control=control,
    dice_up_to=dice_up_to,
    gains=gains,
    gnarls=gnarls,
    hitches=hitches,
    inline_yaml=inline_yaml,
    kinds=kinds,
    purchases=purchases,
    shapes=shapes,
    stress=stress,
    summary=summary,
    urlencode=urlencode,
    AS_NOTED=AS_NOTED,
    STRANGER=STRANGER,
    FACETS=tuple(Facet),
    GEAR=GEAR,
    GROUPINGS=GROUPINGS,
    IDEAS=IDEAS,
    KINDS=KINDS,
    LARGEST_FILE=MEGABYTE,
    LARGEST_UPLOAD=LARGEST_UPLOAD,
    MODES=tuple(Mode),
    PAIRS=PAIRS,
    SHAPES=SHAPES,
    SOAK_TABLE=SOAK_TABLE,
    STORES=tuple(Store),
    TRADES=TRADES,
)
