from functools import cache

from iris.dialogue import vocabulary
from iris.language.grammar import load_grammar
from iris.language.utterance import Verdict
from iris.library import load_library


@cache
def spark_grammar():
    return vocabulary.spark_grammar(load_library())


def grammar_of(folder, text, **options):
    path = folder / "grammar.yaml"
    path.write_text(text)
    return load_grammar(path, **options)


def meaning(utterance):
    """An utterance in short: "hit count=2", "ignore", or "missing count: hit"."""
    if utterance.verdict is Verdict.IGNORE:
        return "ignore"
    callouts = "; ".join(
        " ".join([c.intent, *(f"{k}={v}" for k, v in sorted(c.slots.items(), key=_numbers_last))])
        for c in utterance.callouts
    )
    doubt = " ".join(filter(None, [utterance.doubt, utterance.slot]))
    return ": ".join(filter(None, [doubt, callouts]))


def _numbers_last(slot):
    name, value = slot
    return isinstance(value, int), name
