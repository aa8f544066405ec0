"""Fits the weights by which the small-talk skill judges a message that is no listed example.

python tests/bench/small_talk_weights.py DATA
"""

import json
import random
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from brillig.analysis import Analysis
from brillig.loading import load_analyser
from brillig_models.datafiles import load_yaml
from brillig_skills.smalltalk.exchanges import OTHER
from brillig_skills.smalltalk.phrasebook import Phrasebook
from brillig_skills.smalltalk.recognising import LIKELY, WEIGHTS, Recogniser, stage_of

TUNING = Path(__file__).with_name("data") / "small_talk_tuning.yml"
# Not banking77 and xquad-en, on which the result is scored.
QUESTIONS = ["hint3-curekart", "hint3-sofmattress", "xsid-de", "xsid-zh", "wikiqa"]
QUESTIONS += ["tibetanqa", "yue-truthfulqa", "xquad-de", "xquad-zh", "xsid-ar", "xquad-th"]
WRITTEN_WEIGHT = 3


def labelled(data):
    """Each text, the kinds that fit it, how much it counts, and whether its language has no replies."""
    for language, kinds_and_texts in load_yaml(TUNING).items():
        for kinds, texts in kinds_and_texts.items():
            yield from ((text, kinds.split(), WRITTEN_WEIGHT, language == OTHER) for text in texts)
    for name in QUESTIONS:
        lines = (data / "answers" / name / "queries.jsonl").read_text("utf-8").splitlines()
        asked = [query["text"] for query in map(json.loads, lines) if query["expect"]]
        short = [text for text in asked if len(text) <= 60]
        yield from (
            (text, [], 1, False) for text in random.Random(0).sample(short, min(150, len(short)))
        )


def fit(rows):
    """A softmax over the shortlisted kinds and "no small talk", whose odds are 1."""
    names = list(next(iter(rows[0][1].values())))
    signals = np.array([[[*each.values()] for each in row[1].values()] for row in rows])
    fits = np.array([[kind in row[2] for kind in row[1]] for row in rows])
    fits = np.column_stack([fits, ~fits.any(axis=1)])
    counts = np.array([row[3] for row in rows])

    def chances(weights):
        return softmax(np.pad(signals @ weights, ((0, 0), (0, 1))), axis=1)

    def loss(weights):
        likelihood = counts @ np.log((chances(weights) * fits).sum(axis=1) + 1e-9)
        return 0.05 * weights[1:] @ weights[1:] - likelihood

    weights = minimize(loss, np.zeros(len(names))).x
    for (text, measured, kinds, _), chance in zip(rows, chances(weights), strict=True):
        kind = [*measured][chance[:-1].argmax()] if 1 - chance[-1] > LIKELY else "none"
        if kind not in (kinds or ["none"]):
            print(f"  {text}: {kind}, {1 - chance[-1]:.2f}")
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def main(data):
    with tempfile.TemporaryDirectory() as folder:
        analyser = load_analyser(Path(folder))
        book = Phrasebook.load({}, Path(folder))
    stages = defaultdict(list)
    for encoder in (analyser.encoder.name, None):
        recogniser = Recogniser(book, encoder, None)
        for text, kinds, count, is_foreign in labelled(data):
            analysis = Analysis(text, analyser.language_of(text), analyser)
            measured = recogniser.measure(analysis, "", with_encoder=True)
            stage = measured and stage_of(next(iter(measured.values())))
            # Without the encoder, other languages are beyond it.
            is_fair = stage != "words" or not (encoder or is_foreign)
            if measured and is_fair and not recogniser.listed(analysis, ""):
                stages[stage].append((text, measured, kinds, count))
    weights = {}
    for stage, rows in sorted(stages.items()):
        print(f"{stage}: {len(rows)} messages, of which these are misjudged")
        weights[stage] = fit(rows)
    WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
