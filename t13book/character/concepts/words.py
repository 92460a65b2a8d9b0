"""Reading an idea as people type it, and scoring how well an entry fits it."""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold

LONGEST_IDEA = 500
# An entry's keywords weigh more than KEYWORD. Its name and its prose only rank it.
KEYWORD, NAME, PROSE = 3.0, 2.0, 1.0
Weights = Mapping[str, float]

_FILLER_TEXT = """
a an the and or but of to in on at by for from with without as into about over after before is are
was were be been am has have had do does did can could will would i me my we you your he she it they
him her his its them their who whose that which what when where while this these those some someone
something anyone any anything everything very really just also too so not no never cannot cant one
ex former want wants play playing character person man woman guy like good great best well make
makes use uses up out off all now then than if turned able things thing people own way still
wont doesnt isnt refuses loves likes seeking seeks tries trying problem called named
lost hate hates bad terrible used made takes come comes other
"""
_FILLER = frozenset(_FILLER_TEXT.split())
_CLAUSE = re.compile(r"[,;.:!?]|\b(?:who|whose|that|which|with|but|and|while|because)\b")
_WORD = re.compile(r"[^\W\d_]+")
_FEARS = r"(?:afraid|scared|terrified|frightened|fear|phobia) of|fears|dreads"
_FEAR = re.compile(rf"\b(?:{_FEARS})\s+(\w[\w' -]{{0,39}})")
# What follows one of these, to the end of its clause, is not something that they are or can do.
_SHUNS = re.compile(
    rf"\b(?:{_FEARS}|hates?|allergic|(?:bad|terrible) at"
    r"|(?:hunted|haunted|cursed|raised|betrayed) by"
    r"|addicted to|owes?|lost|impostor as"
    r"|cannot|can'?t|won'?t|doesn'?t|isn'?t|never|not|no|without|refuses)\b"
)
# Who they are is said before any of these.
_LEAD_ENDS = re.compile(r"(?<=\w) (?:from|in|on|to|by|for|at|as|of) ")
_MONSTERS = r"(?:vampire|monster|witch|werewol|zombie|dragon|ghost)\w*"
_CANNOT = r"(?:cannot|can'?t|unable to|never)"
# Phrases that mean something other than their words do.
_IDIOMS = {
    r"on the run(?: from the \w+)?": "fugitive",
    r"con (?:artist|man|woman)": "grifter",
    r"bounty hunt\w+": "manhunter",
    r"martial artist": "martial",
    r"escape artist": "escapologist",
    r"rock star": "rockstar",
    r"(?:deal|bargain) with (?:the|a) (?:devil|demon)": "pact",
    r"(?:vow of|sworn to) silence": "mute",
    r"cat burglar": "burglar",
    r"time[ -]travel\w*": "chronomancer",
    r"heart of gold": "softhearted",
    r"silver[ -]tongued?|(?:smooth|fast)[ -]talk\w+": "persuasive",
    r"(?:walks? )?through walls": "teleports",
    r"drinks? blood": "vampire",
    r"pretend\w* to be": "impostor as",
    r"(?:runs?|running) an?|kind of": "",
    r"no[ -]nonsense": "blunt",
    r"not[ -](?:very|so|too|quite)[ -]\w+": "",
    r"(?:^|an? |the |long[ -])lost(?! (?:\w+ )?(?:fai|mem))": "",
    r"lost (?:\w+ )?faith": "faithless",
    r"(?:lost (?:\w+ )?|no )memor\w+": "amnesia",
    rf"{_MONSTERS}[ -](?:hunt|slay|kill)\w+|(?:hunts?|slays?|kills?) {_MONSTERS}": "slayer",
    rf"{_CANNOT} (?:tell a )?lies?": "honest",
    rf"{_CANNOT} (?:speaks?|talks?)": "mute",
    rf"{_CANNOT} remember": "amnesia",
    rf"(?:{_CANNOT}|won'?t|will not|refuses to) kills?": "pacifist",
}
_IRREGULAR = {
    "children": "child",
    "dwarves": "dwarf",
    "elves": "elf",
    "knives": "knife",
    "stole": "steal",
    "thieves": "thief",
    "werewolves": "werewolf",
    "wolves": "wolf",
}
# These mean something other than the word inside them: the hunted are no hunters.
_WHOLE_TEXT = """
aged armed banished burned chased cursed disguised escaped eyed fired forger haunted haunting hexed
hunted jinxed blackmailed poisoned scared trusting wanted washed wounded drunken ranger poker
"""
_WHOLE = frozenset(_WHOLE_TEXT.split())
_SHORT = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_SUFFIXED = re.compile(r"(?=.{3,}(?:ing|ed|er)$)(.*[aeiouy].*?)(?:ing|ed|er)")


def stem(word: str) -> str:
    """Reduce a word to what it shares with its plural and its -ing, -ed and -er forms.

    >>> {stem(word) for word in ("persuade", "persuades", "persuading", "persuader")}
    {'persuad'}
    >>> stem("scarring"), stem("scaring"), stem("spies") == stem("spy")
    ('scar', 'scare', True)
    """
    word = _IRREGULAR.get(word) or re.sub(r"(?<=..[^su])s$", "", word)
    word = re.sub(r"men$", "man", word)
    if word in _WHOLE:
        return word
    while suffixed := _SUFFIXED.fullmatch(word):
        word = suffixed[1]
        if word[-1] == word[-2] and word[-1] not in "aeioulsfz":
            word = word[:-1]
        elif _SHORT.fullmatch(word):
            word += "e"
    if word.endswith("e") and not _SHORT.fullmatch(word[:-1]):
        word = word[:-1]
    return re.sub("y$", "i", re.sub("ll$", "l", word))


def _words(text: str) -> list[str]:
    found = map(fold, _WORD.findall(re.sub(r"['’]s?", "", text)))
    return [word for word in found if len(word) > 1 and word not in _FILLER]


def weights(keywords: str, name: str, prose: str) -> dict[str, float]:
    """Return how much each stem counts towards finding an entry."""
    found = dict.fromkeys(map(stem, _words(prose)), PROSE)
    found |= dict.fromkeys(map(stem, _words(name)), NAME)
    for place, word in enumerate(keywords.split()):
        found[stem(word)] = max(found.get(stem(word), 0), KEYWORD + 2 / (place + 2))
    return found


class Word(NamedTuple):
    """One word of an idea. It is `leading` if it says who they are, not what they do."""

    typed: str
    stem: str
    leading: bool

    @property
    def plural(self) -> bool:
        return self.typed == "children" or (self.typed.endswith("s") and self.typed[-2] not in "su")


def plain(idea: str) -> str:
    """Return an idea in small letters, or refuse one that cannot be read."""
    if not isinstance(idea, str):
        raise T13Error(f"Give the idea in words, such as “a shy wizard”, not {quoted(idea)}.")
    if len(idea) > LONGEST_IDEA:
        raise T13Error(f"An idea can be {LONGEST_IDEA} characters long. A sentence is enough.")
    return " ".join(idea.lower().replace("’", "'").split())


def read(idea: str, known: Collection[str], keywords: Collection[str]) -> list[Word]:
    """Return an idea's words. One whose stem is not `known` may be read as a near keyword."""
    text = plain(idea)
    for idiom, meaning in _IDIOMS.items():
        text = re.sub(rf"\b(?:{idiom})\b", meaning, text)
    clauses = [clause for clause in _CLAUSE.split(text) if _words(clause)]
    lead = _words(_LEAD_ENDS.split(clauses[0])[0]) if clauses else []
    found: dict[str, Word] = {}
    for clause in clauses:
        turn = _SHUNS.search(clause)
        own = _words(clause[: turn.end()] if turn else clause)
        for word in own:
            unfinished = clauses == [clause] and own == [word] and idea.lower().endswith(word)
            meant = stem(word if stem(word) in known else _meant(word, keywords, unfinished))
            found.setdefault(meant, Word(word, meant, word in lead))
    return list(found.values())


def _meant(word: str, keywords: Collection[str], unfinished: bool) -> str:
    """Read a slip of the fingers, the start of a word, or a compound such as "ghostly"."""
    alike = sorted((key for key in keywords if key[0] == word[0]), key=lambda key: (len(key), key))
    swaps = {word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)}
    guesses = [key for key in alike if key in swaps]
    if unfinished and len(word) >= 3:
        guesses += [key for key in alike if key.startswith(word)]
    if len(word) >= 6:
        guesses += get_close_matches(word, alike, 1, 0.87)
    guesses += [
        key for key in alike[::-1] if 4 <= len(key) < len(word) - 1 and word.startswith(key)
    ]
    guesses += sorted(key for key in keywords if len(key) > 5 and word.endswith(key))
    return guesses[0] if guesses else word


def fears(idea: str) -> list[str]:
    """Return what an idea says that they are afraid of.

    >>> fears("a knight who is scared of open water, and owes money")
    ['open water']
    """
    return [
        found[1].strip() for part in _CLAUSE.split(plain(idea)) if (found := _FEAR.search(part))
    ]


def score(entry: Weights, words: Iterable[Word]) -> float:
    return sum(entry.get(word.stem, 0) for word in words)


def named(entry: Weights, words: Iterable[Word]) -> list[Word]:
    """Return the words that are among an entry's keywords."""
    return [word for word in words if entry.get(word.stem, 0) > KEYWORD]
