import pytest

from cribtutor.learning.course.glossary import glossary


def names(query):
    return [entry.name for entry in glossary().search(query).terms]


def test_every_name_finds_its_own_entry_first():
    for entry in glossary().terms:
        assert {names(name)[0] for name in (entry.name, *entry.also)} == {entry.name}


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("  MUGG ", "Muggins"),
        ("flushes", "Flush"),
        ("ten cards", "Ten-card"),
        ("pone?", "Pone"),
        ("♠", "Suit"),
    ],
)
def test_a_word_is_found_however_it_is_typed(query, first):
    assert names(query)[0] == first


def test_the_rules_are_searched_too():
    assert [entry.name for entry in glossary().search("renege").rules] == ["Mistakes and penalties"]


def test_a_blank_finds_everything_and_nonsense_nothing():
    assert glossary().search(" ") == glossary()
    assert names("trumps") == names("(*") == []


def test_the_terms_are_in_alphabetical_order():
    assert names("") == sorted(names(""), key=str.casefold)
