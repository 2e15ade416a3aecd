"""The stock pipeline: Moonshine's own streaming transcriber, then matching with rapidfuzz."""

from moonshine_voice import ModelArch, Transcriber, get_model_path
from moonshine_voice.transcriber import LineCompleted, TranscriptEvent

from iris.audio.samples import Samples
from iris.language.grammar import Grammar
from iris.language.parser import Parser
from iris.language.utterance import Expectation, Utterance, Verdict

JOINED_LINES = 3  # the transcriber breaks a line at every pause, even inside a callout


class StockEar:
    def __init__(self, grammar: Grammar) -> None:
        # Nobody would pay for speaker identification here. All else is the makers' default.
        options = {"identify_speakers": "false"}
        self._transcriber = Transcriber(get_model_path("tiny-en"), ModelArch.TINY, options=options)
        self._parser = Parser(grammar)

    def open(self, expectation: Expectation) -> StockStream:
        return StockStream(self._transcriber, self._parser, expectation)

    def hear(self, samples: Samples, expectation: Expectation) -> list[Utterance]:
        # In one block, which spares the interim transcripts that nothing here reads.
        stream = self.open(expectation)
        return stream.feed(samples) + stream.close()


class StockStream:
    def __init__(self, transcriber: Transcriber, parser: Parser, expectation: Expectation) -> None:
        self._parser, self._expectation = parser, expectation
        self._lines: list[str] = []
        self._heard: list[Utterance] = []
        self._stream = transcriber.create_stream()
        self._stream.add_listener(self._notice)
        self._stream.start()

    def feed(self, samples: Samples) -> list[Utterance]:
        self._stream.add_audio(samples.tolist())
        heard, self._heard = self._heard, []
        return heard

    def close(self) -> list[Utterance]:
        self._stream.stop()
        self._stream.close()
        if self._expectation.addressed:
            return [self._parser.parse(" ".join(self._lines), self._expectation)]
        return self._heard

    def _notice(self, event: TranscriptEvent) -> None:
        if not isinstance(event, LineCompleted):
            return
        self._lines.append(event.line.text)
        if not self._expectation.addressed:
            self._heard.append(self._match())

    def _match(self) -> Utterance:
        texts = [" ".join(self._lines[-count:]) for count in range(JOINED_LINES, 0, -1)]
        readings = [self._parser.parse(text, self._expectation) for text in texts]
        best = min(readings, key=lambda reading: list(Verdict).index(reading.verdict))
        if best.verdict is Verdict.ACCEPT:
            self._lines.clear()
        return best
