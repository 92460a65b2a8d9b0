"""Templates. Everything is escaped unless a template says otherwise, and none does."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache, singledispatch
from html import escape
from importlib.resources import files
from itertools import groupby
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from t13book.core import words
from t13book.core.reprs import Brief, clipped
from t13book.draw.menus import group_of

if TYPE_CHECKING:
    import jinja2

_json = json.JSONEncoder(check_circular=False).encode
_LONG_MENU = 200
_RED, _REDDENED = re.compile("[♦♥]"), r'<span class="red">\g<0></span>'
_SUITS = dict(zip("♦♥♣♠", "DHCS", strict=True))
# The guide to a Joker whose colour is not given shows both.
EITHER_JOKER = "Joker"
_JOKERS = {"Red Joker": "RJ", "Black Joker": "BJ", "Joker": EITHER_JOKER}
# A Wound is written like a card after its level, as in "Flesh 6♥", but is none.
_NAMED = re.compile(
    r"(?:Distract|Flesh|Maiming|Crippling|Mortal|Carnage\+?) \d+[♦♥♣♠]"
    r"|(?<![0-9A-Za-z])(?P<rank>10|[2-9JQKA])(?P<suit>[♦♥♣♠])"
    r"|\b(?P<joker>(?:Red |Black )?Joker)\b"
)

# The title of each house rule that a step may cite, by key. The rules, a later package, fill it.
RULING_TITLES: dict[str, str] = {}


@cache
def stylesheet() -> str:
    """Return the shared styles, then each panel's own, which reach only into its `scope`."""
    folder = files("t13book.draw") / "styles"
    sheets = {part.name.removesuffix(".css"): part.read_text("utf-8") for part in folder.iterdir()}
    shared = sheets.pop("base")
    scoped = (
        sheets[name].replace(".t13 ", f".t13 :where(.{scope(name)}) ") for name in sorted(sheets)
    )
    return shared + "".join(scoped)


def scope(panel: str) -> str:
    """Return the class of the regions that `styles/<panel>.css` applies in."""
    return f"in-{panel}"


def does(action: str, *args: object) -> Markup:
    """Write the attributes that tie a control to one of its panel's actions."""
    return Markup(f'data-do="{escape(action)}" data-args="{escape(_json(args))}"')


def named(name: str) -> Markup:
    """Write the attribute that sends a control's value with its form."""
    return Markup('name="{}"').format(name)


# These are drawn hundreds of times a click, and are several times slower as macros.
def reddened(text: object) -> Markup:
    return Markup(_RED.sub(_REDDENED, _escaped(text)))


def _holdable(text: object) -> Markup:
    """Redden text, and let each card that it names be held for its guide."""

    def marked(found: re.Match[str]) -> str:
        suit = found["suit"]
        code = f"{found['rank']}{_SUITS[suit]}" if suit else _JOKERS.get(found["joker"])
        return f'<span class="named" data-guide="{code}">{found[0]}</span>' if code else found[0]

    return Markup(_RED.sub(_REDDENED, _NAMED.sub(marked, _escaped(text))))


def _options(options: Iterable[Any], chosen: object) -> Markup:
    pairs: list[Any] = [
        option if isinstance(option, tuple | list) else (option, option) for option in options
    ]
    if len(pairs) > _LONG_MENU:
        plain = f'<option value="{_escaped(chosen)}"'
        return Markup(_long_menu(tuple(pairs)).replace(f"{plain}>", f"{plain} selected>", 1))
    return Markup(_menu(pairs, chosen))


def _menu(pairs: Iterable[tuple[object, object]], chosen: object) -> str:
    parts = []
    for group, members in groupby(pairs, lambda pair: group_of(pair[1])):
        options = "".join(_option(key, shown, key == chosen) for key, shown in members)
        if group:
            options = f'<optgroup label="{_escaped(group)}">{options}</optgroup>'
        parts.append(options)
    return "".join(parts)


def _option(key: object, shown: object, chosen: bool = False) -> str:
    mark = " selected" if chosen else ""
    return f'<option value="{_escaped(key)}"{mark}>{_escaped(shown)}</option>'


@lru_cache(maxsize=8)
def _long_menu(pairs: tuple[tuple[str, str], ...]) -> str:
    """A large roster's menus are drawn at every click, and seldom change."""
    return _menu(pairs, chosen=None)


def _escaped(text: object) -> str:
    return escape(str(text))


class Templates:
    """The templates of one package, which may also import the shared `parts.html`."""

    def __init__(self, package: str, **names: Any) -> None:
        self._package, self._names = package, names

    @cached_property
    def _environment(self) -> "jinja2.Environment":
        import jinja2

        from t13book.draw.compiled import Environment, template_cache

        packages = dict.fromkeys([self._package, "t13book.draw"])
        environment = Environment(
            loader=jinja2.ChoiceLoader([jinja2.PackageLoader(package) for package in packages]),
            autoescape=True,
            auto_reload=False,
            bytecode_cache=template_cache(),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        helpers = (words.number, words.signed, words.listed, words.counted, words.percent)
        environment.filters.update({helper.__name__: helper for helper in helpers})
        environment.globals.update(
            does=does, named=named, reddened=reddened, holdable=_holdable, options_of=_options
        )
        environment.globals.update(self._names, RULING_TITLES=RULING_TITLES)
        return environment

    def load(self, template: str) -> "jinja2.Template":
        return self._environment.get_template(template)

    def render(self, template: str, /, **data: Any) -> Markup:
        return Markup(self.load(template).render(**data))


SHARED = Templates("t13book.draw")


def standalone(body: Markup, panel: str = "cell") -> str:
    """Wrap a fragment so that it looks right as a notebook cell's output, in a panel's styles."""
    # Without these classes Jupyter typesets whatever someone typed between two dollar signs.
    wrapper = '<style>{}</style><div class="t13 output tex2jax_ignore mathjax_ignore">{}</div>'
    scoped = Markup('<div class="{}">{}</div>').format(scope(panel), body)
    return str(Markup(wrapper).format(Markup(stylesheet()), scoped))


class Explained(Brief):
    """A result that shows its headline, its cards and its `steps` in a notebook."""

    __slots__ = ()

    def headline(self) -> str:
        return str(self)

    def piles(self) -> Mapping[str, Sequence[object]]:
        """Return the cards to show, under a heading for each pile."""
        return {}

    def __repr__(self) -> str:
        return clipped(f"<{self.headline()}>")

    def _repr_html_(self) -> str:
        return cell_output(self)


@singledispatch
def cell_output(result: Explained) -> str:
    """Draw a result. A later package may register a fuller drawing for one kind of result."""
    return standalone(SHARED.render("result.html", result=result))
