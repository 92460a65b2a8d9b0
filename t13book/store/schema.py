"""The JSON Schema of a character file. `python -m t13book.store.schema` prints it."""

import json
from functools import cache
from typing import Any

from t13book.character import Character
from t13book.character.model.kinds import Stat
from t13book.character.model.ledger_lines import LONGEST_LEDGER, STORES
from t13book.core.models import LONGEST_LIST
from t13book.rules.facets import Facet


@cache
def schema() -> dict[str, Any]:
    """Describe a file as t13book writes it, or as a tidy person would. Reading allows more."""
    found = Character.model_json_schema()
    definitions = found["$defs"]
    for model in definitions.values():
        for name, rule in model["properties"].items():
            rule.pop("title", None)
            if rule.get("type") == "array":
                items = rule.pop("items")
                longest = LONGEST_LEDGER if name == "ledger" else LONGEST_LIST
                del rule["type"]
                model["properties"][name] = {
                    "anyOf": [{"type": "array", "items": items, "maxItems": longest}, items]
                }
    facets, stats = list(map(str, Facet)), [*map(str, Stat), *map(str.lower, Stat)]
    for name, keys in {"facets": facets, "lines": facets, "sway": facets, "stats": stats}.items():
        definitions["Character"]["properties"][name]["propertyNames"] = {"enum": keys}
    definitions["Character"]["properties"]["opening_balance"]["propertyNames"] = {
        "enum": [*STORES, *facets]
    }
    draft = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": draft, "$ref": "#/$defs/Character", "$defs": definitions}


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
