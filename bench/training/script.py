"""What her ear learns from: callouts among nonsense, so that it learns sounds only."""

from functools import cache
from itertools import groupby

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from bench.corpus.lines import bare_words
from bench.corpus.split import chance, pick, shuffled
from bench.corpus.voices import Part, Voice
from iris import paths
from iris.dialogue.vocabulary import game_grammar, spark_grammar
from iris.hearing.recognizers.moonshine.lexicon import sounds
from iris.hearing.recognizers.moonshine.network import TOKENIZER, model_folder
from iris.hearing.recognizers.moonshine.spelling import Vocabulary
from iris.language.automaton import Automaton
from iris.language.grammar import Block, Grammar
from iris.language.numbers import is_number_word, spoken, wordings
from iris.language.patterns import AnyOrder, Choice, Pattern, Series, Slot, Text, Values
from iris.library import load_library
from iris.referees import GAMES

ROBOTS = (
    *("en-us", "en-us+f3", "en-us+m3", "en-us+f4", "en-us+klatt", "en-us+Andy", "en-us+steph"),
    *("en-gb", "en-gb-x-rp+f2", "en-gb-scotland+m2", "en-029+f5", "en-us-nyc+m7"),
    *("en-us+whisper", "en-gb+whisperf"),
)

# Lines for each voice. None of these speaks in the held-out split.
CAST = {
    Voice("ljspeech", "piper", "en_US-ljspeech-medium", 0.9): 450,
    Voice("john", "piper", "en_US-john-medium", 0.95): 450,
    Voice("ljspeech-child", "piper", "en_US-ljspeech-medium", 1.15): 150,
    Voice("john-child", "piper", "en_US-john-medium", 1.25): 200,
    Voice("slt", "flite", "slt", 0.95): 700,
    Voice("awb", "flite", "awb", 0.95): 700,
    Voice("slt-child", "flite", "slt", 1.2): 250,
    Voice("awb-child", "flite", "awb", 1.3): 300,
    **{Voice(name, "espeak", name): 90 for name in ROBOTS},
}
LOTS, LOT = 26, 50  # and for Kokoro's crowd

COMMON_WORDS, SOUNDALIKES = 6000, 8
CORE = ("hit", "neutralized", "speed", "offensive", "repair", "thruster", "new_turn")
BRIEF = (*["undo", "new_turn"] * 4, "repeat", "status", "stop", "no_damage", "all_clear", "ready")
ANSWERS = (*["yes", "no"] * 3, "yeah", "ready", "Iris, yes", "Iris, no", "Iris, cancel that")
NUMBERS = (*range(1, 6), *range(20), *range(13, 20), *range(20, 100, 10), *range(30, 100, 10))
TWINS = (*range(13, 20), *range(30, 100, 10))  # each is nearly another

_sounds = cache(sounds)


def parts() -> list[Part]:
    return [Part(voice, texts) for voice, count in CAST.items() for texts in _texts(voice, count)]


def crowd() -> list[tuple[str, ...]]:
    """For Kokoro, in lots small enough to share among the cores."""
    return [texts for lot in range(LOTS) for texts in _texts(lot, LOT)]


def _texts(who: object, count: int) -> list[tuple[str, ...]]:
    kinds = {_line: 1, _drill: 0.4, _sum: 0.7, _near_miss: 0.4}  # and how many, against the count
    return [
        tuple(kind(chance(kind.__name__, who, n)) for n in range(int(count * share)))
        for kind, share in kinds.items()
    ]


def _sum(random: np.random.Generator) -> str:
    """Part of a question to a referee, with any numbers in it."""
    grammar, words = pick(random, _grammars()[1:]), list[str]()
    while not any(map(is_number_word, words)):
        intent = pick(random, sorted(grammar.intents))  # a set's order differs in each process
        words = bare_words(pick(random, grammar.examples(intent))).split()
    runs = [
        _any_number(random) + pick(random, ",  ") if numeric else " ".join(run)
        for numeric, run in groupby(words, is_number_word)
    ]
    first = random.integers(max(1, len(runs) - 3))
    runs = runs[first : first + pick(random, (2, 3, 4))]
    if random.random() < 0.3:
        runs[random.integers(len(runs))] = _any_word(random)
    return " ".join(" ".join(runs).split()).rstrip(",") + pick(random, (", over.", ", over.", "."))


def _any_number(random: np.random.Generator) -> str:
    small = (pick(random, TWINS), pick(random, NUMBERS), int(random.integers(100)))
    hundreds = pick(random, (0, 0, 0, int(random.integers(1, 10)), pick(random, small)))
    sign = -1 if not hundreds and random.random() < 0.06 else 1
    return pick(random, wordings(sign * (100 * hundreds + pick(random, (*small, *small[:1], 0)))))


def _near_miss(random: np.random.Generator) -> str:
    """A callout but for a sound, or she would learn to hear what she expects."""
    spark = _grammars()[0]
    intents = pick(random, (CORE, CORE, BRIEF, sorted(filter(spark.examples, spark.intents))))
    words = bare_words(pick(random, spark.examples(pick(random, intents)))).split()
    words = pick(random, (["iris", *words][:5], [*words, "over"][-5:], [*words, "done"][-5:]))
    place = random.integers(len(words))
    if random.random() < 0.7:
        words[place] = pick(random, _soundalikes(words[place]))
    else:
        words.insert(place + random.integers(2), pick(random, _words()[0][:100]))
    return " ".join(words) + pick(random, "..?")


def _soundalikes(word: str) -> list[str]:
    others = [each for each in _words()[0] if _sounds(each) != _sounds(word)]
    near = process.extract(
        word, others, scorer=Levenshtein.distance, processor=_sounds, limit=SOUNDALIKES
    )
    return [each for each, _, _ in near]


def _drill(random: np.random.Generator) -> str:
    """Short lines, in which one lost phoneme loses the callout."""
    spark, kind = _grammars()[0], random.random()
    if kind < 0.2:
        return f"{spoken(pick(random, NUMBERS))} {pick(random, ('over', 'times', 'points', ''))}."
    if kind < 0.4:
        return f"{pick(random, ANSWERS)}."
    if kind < 0.55:
        return f"{_any_word(random)} {_any_word(random)}."
    example = pick(random, [text for text in spark.examples(pick(random, BRIEF)) if len(text) < 20])
    ending = pick(random, ("", "", " that")) if example in ("Undo", "Repeat") else ""
    forms = ("Iris, {}.", "{}, over.", "{}. Over.", "{}, done.")
    return pick(random, forms).format(example + ending)


def _line(random: np.random.Generator) -> str:
    spark, *referees = _grammars()
    kind = random.random()
    if kind < 0.25:
        intent = pick(random, CORE)
        blocks = [block for block in spark.blocks if block.intent == intent and not block.missing]
        words = _callout(spark, blocks[0], random)
    elif kind < 0.45:
        grammar = spark if kind < 0.35 else pick(random, referees)
        words = _callout(grammar, pick(random, grammar.blocks), random)
    else:
        words = [_any_word(random) for _ in range(pick(random, (1, 2, 4, 5, 6, 7, 8, 9)))]
    marks = random.choice(["", ",", "."], len(words) - 1, p=[0.86, 0.1, 0.04]).tolist()
    marks.append(pick(random, "...?"))
    return " ".join(word + mark for word, mark in zip(words, marks, strict=True))


def _callout(grammar: Grammar, block: Block, random: np.random.Generator) -> list[str]:
    # The first templates are the usual ones.
    template = block.templates[int(len(block.templates) * random.random() ** 2)]
    words = bare_words(_wording(template, random)).split()[:9] or [_any_word(random)]
    words = [spoken(int(word)) if word.isdecimal() else word for word in words]
    address = grammar.address
    if random.random() < 0.3:
        aside = pick(random, pick(random, (address.fillers[:6], address.corrections[:10])))
        words.insert(random.integers(len(words) + 1), aside)
    if random.random() < 0.25:
        words[random.integers(len(words))] = _any_word(random)
    if random.random() < 0.3:
        return [address.names[0], *words]
    return [*words, pick(random, address.closings[:2])]


def _wording(pattern: Pattern, random: np.random.Generator) -> str:
    match pattern:
        case Text(text):
            return text
        case Series(parts):
            return "".join(_wording(part, random) for part in parts)
        case AnyOrder(parts):
            return " ".join(
                _wording(part, random) for part in shuffled(list(parts), random.random())
            )
        case Choice(parts):
            return _wording(pick(random, parts), random)
        case Slot(_, Values(entries)):
            return _wording(pick(random, entries)[0], random) if entries else ""
        case Slot(_, span):
            sayable = range(max(span.start, -9), span.stop)
            return spoken(sayable[int(len(sayable) * random.random() ** 1.5)])


def _any_word(random: np.random.Generator) -> str:
    common, game = _words()
    kind = random.random()
    if kind < 0.3:
        return pick(random, game)
    if kind < 0.36:
        return spoken(int(100 ** random.random()))
    return common[int(len(common) * random.random() ** 2.5)]


@cache
def _grammars() -> list[Grammar]:
    referees = (game_grammar(paths.GRAMMARS / "referees" / f"{game}.yaml") for game in GAMES)
    return [spark_grammar(load_library()), *referees]


@cache
def _words() -> tuple[list[str], list[str]]:
    """English words, commonest first, and the words of the games."""
    from pocketsphinx import Decoder

    dictionary = Decoder(lm=None, loglevel="FATAL")
    pieces = Vocabulary(model_folder(None) / TOKENIZER).pieces
    whole = [piece[1:] for piece in pieces if piece.startswith(" ") and piece[1:].islower()]
    # The tokenizer's short pieces are mostly halves of words.
    game = sorted({word for each in _grammars() for word in Automaton(each).vocabulary()})
    common = [w for w in whole if (len(w) > 3 or w in game) and dictionary.lookup_word(w)]
    return common[:COMMON_WORDS], game
