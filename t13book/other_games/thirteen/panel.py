"""The Thirteen panel: a game at one screen or against the computer, and the deck checker."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from t13book.core.chance import Chance
from t13book.core.decisions import Option
from t13book.core.errors import T13Error
from t13book.core.names import fold, look_up, whole
from t13book.draw.html import Templates
from t13book.other_games.thirteen.board import MADNESS_LIMIT
from t13book.other_games.thirteen.checker import check_deck
from t13book.other_games.thirteen.decks import Deck, our_decks, read_deck
from t13book.other_games.thirteen.game import Game
from t13book.other_games.thirteen.match import Match, Setup
from t13book.other_games.thirteen.view import View
from t13book.widgets.kit import Browser, Input, Output, Panel, Upload, action, given

__all__ = ["ThirteenPanel"]

_TEMPLATES = Templates(
    "t13book.other_games.thirteen", MADNESS_LIMIT=MADNESS_LIMIT, check_deck=check_deck
)
_GAME_KEY = "tab:thirteen"
_DECK_KEY = "thirteen-deck:"
_COLOURS = 8
_OPPONENTS = {name: name for name in ("computer", "person")}


class ThirteenPanel(Panel):
    """Play Thirteen. The browser keeps the game in progress and any decks of your own.

    Its `value` is the game, once one has been started. Every argument but `browser` is a trait
    too, and fills in the form for a new game.

    Args:
        browser: The page, if the panel shares one.
        seed: Fixes the shuffle. Then no game is kept or resumed.
        opponent: "computer", or "person" for two at one screen.
        deck1: The first player's deck: a `Deck`, or the name of one that the panel has.
        deck2: The same, for the second player.

    >>> from t13book.other_games.thirteen.panel import ThirteenPanel
    >>> panel = ThirteenPanel(seed=3, opponent="computer")
    >>> panel.start()
    >>> [side.name for side in panel.value.board.sides]
    ['Player 1', 'Computer']
    """

    def __init__(
        self,
        browser: Browser | None = None,
        *,
        seed: int | None = None,
        opponent: str | None = None,
        deck1: Deck | str | None = None,
        deck2: Deck | str | None = None,
    ) -> None:
        super().__init__(browser)
        self._decks = {deck.name: deck for deck in our_decks()}
        self._ours = tuple(self._decks)
        self._shown_deck = self._ours[0]
        self._form = {
            "opponent": "computer",
            "name1": "Player 1",
            "name2": "Player 2",
            "deck1": self._ours[0],
            "deck2": self._ours[1],
            "first": "",
            "seed": "",
        }
        self._keeps_game = seed is None
        self._match: Match | None = None
        self._hand_shown = False
        self._tab = "New game"
        self._begin(given(seed=seed, opponent=opponent, deck1=deck1, deck2=deck2))
        self.show(self.surface(self._draw))
        self.browser.on_arrival(self.guarded(self._restore))
        self.browser.on_storage(self.refresh)

    @property
    def game(self) -> Game | None:
        """The game on the screen, hidden zones and all."""
        return self._match.game if self._match else None

    @Output
    def value(self) -> Game | None:
        """The game on the screen, hidden zones and all. There is none until one is started."""
        return self.game

    @Input
    def opponent(self) -> str:
        """Who the next game is against: "computer" or "person"."""
        return self._form["opponent"]

    @Input
    def deck1(self) -> str:
        """The name of the first player's deck in the next game. Set it to a name or a `Deck`."""
        return self._form["deck1"]

    @Input
    def deck2(self) -> str:
        """The name of the second player's deck in the next game."""
        return self._form["deck2"]

    @Input
    def seed(self) -> int | None:
        """What fixes the next game's shuffle, or None for a fresh one."""
        return _read_seed(self._form["seed"])

    def _take(self, inputs: Mapping[str, Any]) -> None:
        fields, decks = {}, dict(self._decks)
        if "seed" in inputs:
            seed = _read_seed(inputs["seed"])
            fields["seed"] = "" if seed is None else str(seed)
        if "opponent" in inputs:
            fields["opponent"] = look_up(inputs["opponent"], _OPPONENTS, "opponent")
        for field in sorted(inputs.keys() & {"deck1", "deck2"}):
            deck = inputs[field]
            if not isinstance(deck, Deck):
                deck = look_up(deck, decks, "deck")
            elif deck not in decks.values():
                deck = self._named_apart(deck)
            fields[field], decks[deck.name] = deck.name, deck
        self._decks = decks
        self._form |= fields

    def gist(self) -> str:
        if self.game is None:
            return "no game yet"
        players = " against ".join(side.name for side in self.game.board.sides)
        return f"{players}, turn {self.game.board.turn}"

    def _restore(self) -> None:
        faults = []
        for key, text in list(self.browser.stored.items()):
            try:
                if key.startswith(_DECK_KEY):
                    name = key.removeprefix(_DECK_KEY)
                    self._decks[name] = replace(read_deck(text, name), name=name)
                elif key == _GAME_KEY and self._keeps_game and not self._match:
                    self._match, self._tab = Match.resumed(self.browser.take(key)), "Game"
            except T13Error as error:
                faults.append(str(error))
                self.browser.remember(key, None)
        if faults:
            raise T13Error("\n".join(faults))

    def _draw(self) -> Markup:
        decks = [*self._decks.values(), *(self._match.setup.decks if self._match else ())]
        factions = dict.fromkeys(fold(card.faction) for deck in decks for card, _ in deck.entries)
        colours = {faction: at % _COLOURS for at, faction in enumerate(factions)}
        return _TEMPLATES.render(
            "thirteen.html",
            tab=self._tab,
            match=self._match,
            form=self._form,
            decks=self._decks,
            ours=self._ours,
            unkept=not self.browser.keeps,
            deck=self._decks[self._shown_deck],
            colour=lambda card: colours[fold(card.faction)],
            **(self._table(self._match) if self._match and self._tab == "Game" else {}),
        )

    def _table(self, match: Match) -> dict[str, Any]:
        """Gather what the screen may show. The template is given no hidden card."""
        game, board = match.game, match.game.board
        holder = 0 if match.setup.computer else game.chooser
        looking = holder is not None and (match.setup.computer or self._hand_shown)
        view = game.view(board.sides[holder or 0].name if looking else None)
        near = 0 if match.setup.computer else view.active
        return {"view": view, "near": near, "holder": holder, "options": _by_card(view)}

    def _playing(self) -> Match:
        if self._match is None:
            raise T13Error("Start a game first.")
        return self._match

    def _moved(self, chooser: int | None) -> None:
        """Cover the hand if the choice has passed from `chooser`, and keep the game."""
        match = self._playing()
        self._hand_shown &= match.game.chooser == chooser
        if self._keeps_game:
            self.browser.remember(_GAME_KEY, match.saved() if match.game.decision else None)

    def _named_apart(self, deck: Deck) -> Deck:
        return replace(deck, name=f"{deck.name} (yours)") if deck.name in self._ours else deck

    def _keep(self, deck: Deck) -> None:
        deck = self._named_apart(deck)
        self._decks[deck.name], self._shown_deck = deck, deck.name
        self.browser.remember(_DECK_KEY + deck.name, deck.source)

    @action(repeats=True)
    def open_tab(self, name: str) -> None:
        self._tab, self._hand_shown = name, False

    @action
    def set_up(self, field: str, value: str) -> None:
        self._form[field] = value

    @action
    def start(self) -> None:
        form, computer = self._form, self._form["opponent"] == "computer"
        deck1, deck2 = (look_up(form[field], self._decks, "deck") for field in ("deck1", "deck2"))
        names = (form["name1"], "Computer" if computer else form["name2"])
        first = names[int(form["first"])] if form["first"] else None
        seed = _read_seed(form["seed"])
        self._match = Match(Setup((deck1, deck2), names, computer, first, Chance.seeded(seed).seed))
        self._tab, self._hand_shown = "Game", False
        self.alert.say("")
        self._moved(None)
        if not self.acting:
            self.refresh()

    @action
    def choose(self, turn: int, key: str) -> None:
        game = self._playing().game
        # The second half of a double click must not be spent on the next turn.
        if turn == game.board.turn:
            self._playing().choose(key)
            self._moved(game.chooser)

    @action(repeats=True)
    def undo(self) -> None:
        chooser = self._playing().game.chooser
        self._playing().undo()
        self._moved(chooser)

    @action
    def show_hand(self, seat: int | None) -> None:
        # A late click must not uncover the hand of whoever chooses next.
        self._hand_shown = seat is not None and seat == self._playing().game.chooser

    @action
    def download_log(self) -> None:
        self.browser.download(
            "thirteen.txt", "".join(f"{step}\n" for step in self._playing().steps)
        )

    @action
    def show_deck(self, name: str) -> None:
        self._shown_deck = look_up(name, self._decks, "deck").name

    @action
    def upload_deck(self, file: Upload) -> None:
        self._keep(read_deck(file.content, file.name))

    @action
    def write_deck(self, text: str) -> None:
        self._keep(read_deck(text, "Your deck"))

    @action
    def download_deck(self) -> None:
        self.browser.download(f"{self._shown_deck}.yaml", self._decks[self._shown_deck].source)

    @action
    def remove_deck(self, name: str) -> None:
        if name in self._ours or name not in self._decks:
            raise T13Error("Only a deck of your own can be removed.")
        del self._decks[name]
        self.browser.remember(_DECK_KEY + name, None)
        self._shown_deck = self._ours[0]
        for field, ours in zip(("deck1", "deck2"), self._ours, strict=True):
            if self._form[field] == name:
                self._form[field] = ours


def _read_seed(typed: object) -> int | None:
    blank = typed is None or not str(typed).strip()
    return None if blank else whole(typed, "The seed", 0, 10**15)


def _by_card(view: View) -> dict[int | None, list[Option]]:
    """Sort options by the id of the card that offers them; None holds the rest."""
    laid_out = {piece.id for side in view.sides for piece in (*side.play, *(side.hand or ()))}
    options = defaultdict[int | None, list[Option]](list)
    for option in view.decision.options if view.decision else ():
        id = next((int(part) for part in option.key.split(":") if part.isdigit()), None)
        options[id if id in laid_out else None].append(option)
    return options
