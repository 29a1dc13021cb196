from cribtutor.learning.diagnosis.causes import diagnose_total
from cribtutor.rules.notation import parse_hand
from cribtutor.ui.controls.diagnosis_note import DiagnosisNote


def test_a_slip_says_what_was_missed_and_only_a_mistake_has_links(qtbot):
    note, hand = DiagnosisNote(None), parse_hand("2C QD 4H 4S 9S")
    qtbot.addWidget(note)
    note.show_diagnosis(diagnose_total(hand, 4, {}))
    assert "2 + 4 + 9" in note.message.text()
    assert (note.lesson.isVisible(), note.drill.isVisible()) == (False, False)
    note.show_diagnosis(diagnose_total(hand, 4, {"fifteens-as-one": 0.9}))
    assert (note.lesson.isVisible(), note.drill.isVisible()) == (True, True)
