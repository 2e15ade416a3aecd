"""Fitting the weights of her confidence: a logistic regression on the tuning split."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from bench.corpus.scenes import Corpus
from bench.engines import grammar_of
from bench.engines.listener import blocks
from bench.scoring import means
from bench.training.trials import BREATHLESS, CHATTER, Trial, trials
from iris.audio.samples import Samples
from iris.hearing.listener import Listener
from iris.hearing.recognition import Recognition
from iris.hearing.recognizers.moonshine.confidence import CONVINCING_LEAD, WEIGHTS, Finding
from iris.hearing.recognizers.moonshine.recognizer import Moonshine
from iris.language.grammar import Grammar
from iris.language.parser import Parser
from iris.language.utterance import Doubt, Expectation

SHRINKAGE = 0.3
# At a table, against their share of the trials.
HOW_COMMON = {CHATTER: 3, BREATHLESS: 2, "more talk": 0.4, "small talk": 0.3}
TALK = 2  # on top of that, since the listener gives talk several chances and a trial gives it one


class Witness(Moonshine):
    """It keeps what it finds, whoever asks."""

    def __init__(self, folder: Path | None) -> None:
        super().__init__(folder)
        self.findings: list[Finding] = []

    def examine(
        self, samples: Samples, grammar: Grammar, expectation: Expectation, thorough: bool
    ) -> tuple[Finding, Recognition]:
        finding, recognition = super().examine(samples, grammar, expectation, thorough)
        self.findings += [finding] * bool(finding.sentences)
        return finding, recognition


_witness, _parser = cache(Witness), cache(Parser)


class Case(NamedTuple):
    right: bool  # her best sentence was what was said
    evidence: dict[str, float]
    times: float  # that it counts


def fit(corpus: Corpus, model: Path | None) -> dict[str, float]:
    with ProcessPoolExecutor() as workers:
        clips = list(trials(corpus))
        heard = tqdm(workers.map(partial(cases_of, model), clips, chunksize=4), total=len(clips))
        return regression([case for cases in heard for case in cases])


def cases_of(model: Path | None, trial: Trial) -> list[Case]:
    grammar, expectation = grammar_of(trial.task.grammar_files), trial.task.expectation
    witness, cases = _witness(model), []
    witness.findings.clear()
    hear = _overhear if trial.group == CHATTER else _hear
    hear(witness, trial.sound(), grammar, expectation)
    for finding in witness.findings:
        _, best = finding.ranked[0]
        utterance = _parser(grammar).read(best.wording.text, expectation)
        right = means(utterance.callouts, trial.meaning)
        # Choosing between close sentences is the judge's business, and so is asking for a slot.
        settled_later = finding.lead < CONVINCING_LEAD or utterance.doubt is Doubt.MISSING
        if right or not (trial.meaning and settled_later):
            times = HOW_COMMON.get(trial.group, 1) * (1 if trial.meaning else TALK)
            cases.append(Case(right, finding.evidence(best), times))
    return cases


def _hear(witness: Witness, clip: Samples, grammar: Grammar, expectation: Expectation) -> None:
    """Quickly, and then thoroughly if that leaves a doubt."""
    finding, _ = witness.examine(clip, grammar, expectation, thorough=False)
    guesses = finding.guesses(expectation)
    if guesses and guesses[0].confidence >= 0.02 and not finding.convincing:
        witness.examine(clip, grammar, expectation, thorough=True)


def _overhear(witness: Witness, talk: Samples, grammar: Grammar, expectation: Expectation) -> None:
    listener = Listener(witness, grammar)
    for block in blocks(talk):
        listener.feed(block, expectation)


def regression(cases: list[Case]) -> dict[str, float]:
    right, counts = np.array([(case.right, case.times) for case in cases]).T
    evidence = np.array([[case.evidence[name] for name in WEIGHTS] for case in cases])
    restraint = np.diag(SHRINKAGE * evidence.var(axis=0))
    weights = np.zeros(len(WEIGHTS))
    for _ in range(20):  # Newton's method
        chances = (1 + np.tanh(evidence @ weights / 2)) / 2
        slope = evidence.T @ (counts * (chances - right)) + restraint @ weights
        curve = evidence.T * (counts * chances * (1 - chances)) @ evidence + restraint
        weights -= np.linalg.solve(curve, slope)
    return dict(zip(WEIGHTS, weights.round(3).tolist(), strict=True))
