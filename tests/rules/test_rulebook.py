import pytest

from cribtutor.learning.course.glossary import glossary
from cribtutor.rules.actions import Source
from cribtutor.rules.rulebook import Rule, rules_behind


@pytest.mark.parametrize("source", Source)
def test_every_source_of_points_has_its_rules(source):
    assert all(rule.endswith(".") for rule in rules_behind(source))


def test_the_glossary_quotes_every_rule_of_the_game():
    text = " ".join(entry.text for entry in (*glossary().rules, *glossary().terms))
    assert [rule for rule in Rule if rule not in text] == [Rule.BY_HAND]
