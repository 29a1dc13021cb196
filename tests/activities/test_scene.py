from cribtutor.activities.scene import Pegging, columns_of
from tests.samples import played


def test_a_reset_clears_the_total_line_and_never_the_score_line():
    columns = columns_of(Pegging(played("3 8 4 9 5 go go")))
    assert [(entry.total, entry.cleared) for entry in columns[-2:]] == [("29", True), ("0", False)]
    assert [entry.score for entry in columns] == ["", "", "+2", "", "+1", ""]
