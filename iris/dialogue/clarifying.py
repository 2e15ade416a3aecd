"""The questions that she asks when she is not sure what she heard."""

from collections.abc import Sequence
from dataclasses import replace

from iris.dialogue.game import Game
from iris.dialogue.question import (
    COURTESIES,
    NO,
    YES,
    Answer,
    Confirmation,
    Gap,
    Pending,
    Question,
    Response,
    saying,
)
from iris.dialogue.slots import is_whole, values_of
from iris.language.numbers import confusable
from iris.language.utterance import Callout, Doubt, SlotValue, Utterance, Verdict

MAX_GUESSES = 10  # any more would be slower than trying the callout again

# Asking about these would be more of a nuisance than obeying them by mistake.
_HARMLESS = {*COURTESIES, "stop", "wait"}


def understand(game: Game, utterance: Utterance) -> list[Callout | Pending]:
    """What she can act on, and then what she has to ask. Empty if the utterance is of no use."""
    if not utterance.callouts or utterance.doubt is Doubt.CROWDED:
        return []
    *earlier, last = utterance.callouts
    slot = utterance.slot
    if not all(is_whole(game.grammar, callout) for callout in earlier):
        return []
    if slot and is_whole(game.grammar, last, but_for=slot) and _can_ask_for(game, Gap(last, slot)):
        return [*earlier, Gap(last, slot)]
    if not is_whole(game.grammar, last):
        return []
    if utterance.verdict is Verdict.ACCEPT or (last.intent in _HARMLESS and not earlier):
        return [*earlier, last]
    return [_did_you_say(game, utterance.callouts)]


def yes_or_no(game: Game) -> tuple[Answer, ...]:
    return Answer(game.phrases("label.yes"), YES), Answer(game.phrases("label.no"), NO)


def question_of(game: Game, pending: Pending) -> Question:
    if isinstance(pending, Confirmation):
        return Question(pending.text, yes_or_no(game), frozenset({"yes", "no", "never_mind"}))
    say, callout, slot = game.phrases, pending.callout, pending.slot
    values: Sequence[SlotValue] = _soundalikes(game, pending)
    if len(values) > 1:
        text = say("ask.twins", numbers=values)
    else:
        values = _few_values(game, pending)
        keys = (f"ask.{callout.intent}_{slot}", f"ask.{slot}", "ask.any")
        text = say(say.first_of(*keys), **{"slot": slot.replace("_", " "), **callout.slots})
    intent, carrier = _answer_form(game, slot)
    answers = tuple(Answer(say.name(value), Callout(intent, {carrier: value})) for value in values)
    return Question(text, answers, frozenset({intent, "never_mind"}))


def filled(game: Game, gap: Gap, answer: Callout) -> Callout | None:
    """The callout with its slot, if `answer` is of the kind that she asked for."""
    intent, carrier = _answer_form(game, gap.slot)
    if answer.intent != intent or carrier not in answer.slots:
        return None
    return _with(gap, answer.slots[carrier])


def fillings(game: Game, gap: Gap) -> list[Callout]:
    """Ways to fill the gap: her guess and its twins, then the likely ones, then the rest."""
    likely = game.likely
    callouts = sorted(
        (_with(gap, value) for value in _few_values(game, gap)),
        key=lambda callout: (not any(map(callout.fits, likely)), callout.slots[gap.slot] == 0),
    )
    guesses = [_with(gap, value) for value in _soundalikes(game, gap)]
    return list(dict.fromkeys(guesses + callouts))


def guessing(game: Game, guesses: Sequence[Callout | Gap]) -> Response:
    """Offer each guess in turn, for a yes or a no."""
    say = game.phrases
    if not guesses:
        return saying(say("manners.out_of_guesses"))
    guess, later = guesses[0], guesses[1:MAX_GUESSES]

    def take() -> Response:
        if isinstance(guess, Gap):
            return guessing(game, fillings(game, guess))
        return Response(then=(guess,))

    if isinstance(guess, Gap):
        text = say(f"guess.{guess.callout.intent}", **guess.callout.slots)
    else:
        text = say("ask.guess", callout=say.describe(guess))
    return Response(pending=Confirmation(text, yes=take, no=lambda: guessing(game, later)))


def _did_you_say(game: Game, callouts: tuple[Callout, ...]) -> Confirmation:
    say = game.phrases
    return Confirmation(
        say("ask.whole", callouts=[say.describe(callout) for callout in callouts]),
        yes=lambda: Response(then=callouts),
        no=lambda: saying(say("manners.dropped")),
        about=tuple(callout for callout in callouts if not game.is_aside(callout)),
    )


def _can_ask_for(game: Game, gap: Gap) -> bool:
    """Whether the crew has a way to give this slot by itself."""
    intent, _ = _answer_form(game, gap.slot)
    values = values_of(game.grammar, gap.callout.intent, gap.slot)
    if not values or intent not in game.grammar.intents:
        return False
    return intent != "number" or isinstance(values[0], int)


def _answer_form(game: Game, slot: str) -> tuple[str, str]:
    """The intent by which the crew gives this slot alone, and the slot that carries it."""
    return (f"a_{slot}", slot) if f"a_{slot}" in game.grammar.intents else ("number", "number")


def _soundalikes(game: Game, gap: Gap) -> list[SlotValue]:
    """Her guess, if she has one, and numbers that sound like it, as fifteen does like fifty."""
    guess = gap.callout.slots.get(gap.slot)
    if guess is None:
        return []
    allowed = values_of(game.grammar, gap.callout.intent, gap.slot)
    twins = confusable(guess) if isinstance(guess, int) else ()
    return [guess, *(twin for twin in twins if twin in allowed)]


def _few_values(game: Game, gap: Gap) -> Sequence[SlotValue]:
    values = values_of(game.grammar, gap.callout.intent, gap.slot)
    return values if len(values) <= MAX_GUESSES else ()


def _with(gap: Gap, value: SlotValue) -> Callout:
    return replace(gap.callout, slots={**gap.callout.slots, gap.slot: value})
