"""The game's words and rules, and searching them."""

import re
from collections.abc import Iterable
from functools import cache
from string import Template

import msgspec

from cribtutor.rules.rulebook import Rule
from cribtutor.shipped import shipped


class Term(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`text` is Markdown, and `also` holds the other names that players use."""

    name: str
    text: str
    also: tuple[str, ...] = ()


class Glossary(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    rules: tuple[Term, ...]
    terms: tuple[Term, ...]

    def search(self, query: str) -> "Glossary":
        """The entries that hold every word, best first. A blank query finds them all."""
        wanted = _words(query)
        if not wanted:
            return Glossary((), ()) if query.strip() else self
        return Glossary(_found(self.rules, wanted), _found(self.terms, wanted))


@cache
def glossary() -> Glossary:
    text = (shipped("resources") / "glossary.toml").read_text(encoding="utf-8")
    return msgspec.toml.decode(Template(text).substitute(Rule.__members__), type=Glossary)


def _found(entries: Iterable[Term], wanted: list[str]) -> tuple[Term, ...]:
    distances = {entry: far for entry in entries if (far := _distance(entry, wanted)) is not None}
    return tuple(sorted(distances, key=distances.__getitem__))


def _distance(entry: Term, wanted: list[str]) -> int | None:
    """A name comes before part of a name, and that before a mention."""
    names = [_words(name) for name in (entry.name, *entry.also)]
    tests = (
        names[0] == wanted,
        wanted in names,
        any(_holds(name, wanted) for name in names),
        _holds(_words(" ".join((entry.name, *entry.also, entry.text))), wanted),
    )
    return tests.index(True) if any(tests) else None


def _holds(words: list[str], wanted: list[str]) -> bool:
    """The start of a word is enough, so that results come while it is being typed."""
    return all(any(word.startswith(each) for word in words) for each in wanted)


def _words(text: str) -> list[str]:
    """Plurals are made singular, roughly but alike on both sides of a search."""
    words = re.findall(r"\w+|[♣♦♥♠]", text.casefold())
    return [re.sub(r"(?<=sh)es$|(?<=ch)es$|(?<=\w\w)s$", "", word) for word in words]
