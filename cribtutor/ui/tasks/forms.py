"""Which form answers which question."""

from typing import Any

from cribtutor.learning.move_questions import (
    Choice,
    ThrowQuestion,
    TurnQuestion,
    TypedCardsQuestion,
)
from cribtutor.learning.pick_questions import Pick, PickCards
from cribtutor.learning.questions import NumberQuestion, Question
from cribtutor.learning.show_questions import ClaimsQuestion
from cribtutor.learning.strategy_questions import BestCardQuestion, BestThrowQuestion
from cribtutor.ui.tasks.claims_form import ClaimsForm
from cribtutor.ui.tasks.form import Form
from cribtutor.ui.tasks.move_forms import ChoiceForm, ThrowForm, TurnForm, TypedCardsForm
from cribtutor.ui.tasks.number_form import NumberForm
from cribtutor.ui.tasks.pick_forms import PickCardsForm, PickForm
from cribtutor.ui.widgets.stage import Stage


def form_for(question: Question[Any], stage: Stage) -> Form:
    match question:
        case NumberQuestion():
            return NumberForm(question)
        case ClaimsQuestion():
            return ClaimsForm(question, stage.hand_view)
        case ThrowQuestion() | BestThrowQuestion():
            return ThrowForm(stage.felt)
        case TurnQuestion():
            return TurnForm(stage.felt, go=question.play.go_is_possible)
        case BestCardQuestion():
            return TurnForm(stage.felt, go=False)
        case TypedCardsQuestion():
            return TypedCardsForm(question)
        case Choice():
            return ChoiceForm(question)
        case Pick():
            return PickForm(question)
        case PickCards():
            return PickCardsForm(question, stage.felt)
    raise TypeError(question)
