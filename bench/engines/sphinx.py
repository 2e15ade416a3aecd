"""PocketSphinx with its own endpointer, held to the grammar's whole callouts."""

import io
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from pocketsphinx import Decoder, Segmenter

from iris.audio.samples import Samples
from iris.language.automaton import Automaton
from iris.language.grammar import Grammar
from iris.language.parser import Parser
from iris.language.schema import Address
from iris.language.utterance import Callout, Expectation, Utterance

# The default of 0.3 s cuts the rulebook's own callouts in two at their full stops.
ENDPOINT_WINDOW = 0.6
_FINAL, _START = 0, 1

type _Transition = tuple[int, int, float] | tuple[int, int, float, str]


class SphinxEar:
    def __init__(self, grammar: Grammar) -> None:
        address = Address(names=grammar.address.names, closings=grammar.address.closings)
        # A `named` block stands alone, which keeps the grammar to one callout at a time,
        # and once it is likely a closing word will still do in place of her name.
        blocks = tuple(replace(b, named=True) for b in grammar.blocks if not b.missing)
        self._likely = tuple(Callout(b.intent) for b in grammar.blocks if not b.named)
        self._automaton = Automaton(replace(grammar, blocks=blocks, address=address))
        self._parser = Parser(grammar)
        self._decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")
        self._expectation: Expectation | None = None

    def hear(self, samples: Samples, expectation: Expectation) -> list[Utterance]:
        if expectation != self._expectation:
            self._expect(expectation)
        pcm = (samples * 32767).astype(np.int16).tobytes()
        if expectation.addressed:
            clips = [pcm]
        else:
            segments = Segmenter(window=ENDPOINT_WINDOW).segment(io.BytesIO(pcm))
            clips = [segment.pcm for segment in segments]
        return [self._parser.read(self._decode(clip), expectation) for clip in clips]

    def _decode(self, pcm: bytes) -> str:
        self._decoder.start_utt()
        self._decoder.process_raw(pcm, full_utt=True)
        self._decoder.end_utt()
        hypothesis = self._decoder.hyp()
        return str(hypothesis.hypstr) if hypothesis else ""

    def _expect(self, expectation: Expectation) -> None:
        transitions = list(self._transitions(replace(expectation, likely=self._likely)))
        fsg = self._decoder.create_fsg("callouts", _START, _FINAL, transitions)
        self._decoder.add_fsg("callouts", fsg)
        self._decoder.activate_search("callouts")
        self._expectation = expectation

    def _transitions(self, expectation: Expectation) -> Iterator[_Transition]:
        automaton = self._automaton
        sayable = set(filter(self._decoder.lookup_word, automaton.vocabulary()))
        states = [automaton.start(expectation)]
        numbers = {states[0]: _START}
        for state in states:
            words = sorted(automaton.next_words(state) & sayable)
            for word in words:
                following = automaton.step(state, word)
                if following not in numbers:
                    numbers[following] = _START + len(states)
                    states.append(following)
                yield numbers[state], numbers[following], 1 / len(words), word
            if automaton.accepts(state):
                yield numbers[state], _FINAL, 1.0
