"""Refits the weights of ranking and confidence: python tests/bench/calibrate.py DATA

It fits on every other query, prints the scores of the rest, and rewrites weights.json. The names
in that file choose the measurements that are weighed. `--unseen` writes nothing: it scores each
family of sets with weights fitted on all the others.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from answers import AIMS
from labelled_indexes import Case, cases
from scipy.optimize import minimize
from scipy.special import expit

from brillig.paths import cache_dir
from brillig_models.encoder import DEFAULT_ENCODER, VectorCache, load_encoder
from brillig_models.ranking import confidence as scale
from brillig_models.ranking.query import Query, encode_each

UNANSWERABLE = 0.4  # the share of visitors' questions that the confidence expects
RIDGE = 1e-4
FLOOR_QUANTILE = 0.02
AIM_WEIGHT = 0.006  # of each percentage point by which a set misses an aim
SLACK = 1.5  # points by which to overshoot, since other queries will fall differently
STEEPNESS = 4  # of the curve that stands in for the threshold, so that there is a gradient
# Whatever the public sets suggest, words that find no match must not add to confidence.
NEVER_HELP = {"unaligned"}
# The right answers of the first, which are compared with Rasa, pull against the second's refusals.
STRESSED = {"banking77": 3, "banking77-oos": 2}
BUSINESS_AIMS = {"FAQ": (0, 70, 5, 90), "document": (0, 55, 5, 90)}


class Trial(NamedTuple):
    """One query, and its shortlist at each stage."""

    case: Case
    index: object
    query: Query
    expect: str | None
    half: int
    shortlists: dict

    def top(self, stage):
        """The best candidate's evidence, and whether it is right."""
        match = self.index.rank(self.shortlists[stage], self.query)[0]
        return match.evidence, bool(self.expect) and self.expect in self.case.answer(match)

    def holders(self, stage):
        """Which items of the shortlist hold the answer."""
        items, content = self.shortlists[stage].items, self.case.content
        if self.case.kind == "example":
            return [self.expect in content[item][1] for item in items]
        return [
            0 <= content[passage].text.find(self.expect, max(0, start - len(self.expect) + 1)) < end
            for passage, start, end in map(self.index.sentence, items)
        ]

    @property
    def stages(self):
        """Those that a bot with an encoder goes through, unless it is sure sooner."""
        cheap = "sketch" if "sketch" in self.shortlists else "words"
        return [stage for stage in (cheap, "full") if stage in self.shortlists]

    def outcome(self):
        """As the router decides: right or not, the confidence, and the last stage run."""
        result = False, 0.0, None
        for stage in self.stages:
            if result[1] < scale.SURE:
                evidence, right = self.top(stage)
                result = right, scale.confidence(evidence), stage
        return result


def run_trials(data):
    encoder = load_encoder(DEFAULT_ENCODER, cache_dir())
    vectors = VectorCache(encoder, cache_dir() / "calibration")
    for half in (0, 1):
        for case in cases(data, half):
            index, bare = case.index(vectors), case.index(None)
            queries = [Query(text) for text, _ in case.queries]
            cheap = [(bare.shortlist(query), index.shortlist(query)) for query in queries]
            encode_each(queries, encoder)
            for (text, expect), query, found in zip(case.queries, queries, cheap, strict=True):
                shortlists = {each.stage: each for each in (*found, index.shortlist(query)) if each}
                yield Trial(case, index, Query(text), expect, half, shortlists)


def importance(trials):
    """Each case counts for its weight, however many queries it has."""
    sizes = Counter((trial.case.name, bool(trial.expect)) for trial in trials)
    shares = np.array(
        [
            trial.case.weight
            * (1 - UNANSWERABLE if trial.expect else UNANSWERABLE)
            / sizes[trial.case.name, bool(trial.expect)]
            for trial in trials
        ]
    )
    return shares / shares.sum()


def solve(loss, names):
    def penalised(weights):
        value, gradient = loss(weights)
        return value + RIDGE * weights @ weights, gradient + 2 * RIDGE * weights

    bounds = [(None, 0 if name in NEVER_HELP else None) for name in names]
    return minimize(penalised, np.zeros(len(names)), jac=True, bounds=bounds).x.round(2).tolist()


def fit_rank(trials, stage, model):
    """A conditional logit: the right items should take the most of the shortlist's softmax."""
    trials = [trial for trial in trials if trial.expect and any(trial.holders(stage))]
    lists = [trial.shortlists[stage] for trial in trials]
    table = np.hstack([[each.features[name] for name in model.rank] for each in lists]).T
    right = np.concatenate([trial.holders(stage) for trial in trials])
    sizes = np.array([len(each.items) for each in lists])
    starts, shares = sizes.cumsum() - sizes, importance(trials)

    def loss(weights):
        scores = table @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(sizes))
        total, good = np.add.reduceat(odds, starts), np.add.reduceat(odds * right, starts) + 1e-30
        slopes = odds * ((shares / total).repeat(sizes) - right * (shares / good).repeat(sizes))
        return -shares @ np.log(good / total), slopes @ table

    model.rank = dict(zip(model.rank, solve(loss, list(model.rank)), strict=True))
    ranked = (trial.index.rank(trial.shortlists[stage], trial.query) for trial in trials)
    seconds = [each[1].evidence for each in ranked if len(each) > 1]
    runners_up = [10 * evidence.signals["score"] + evidence.margin for evidence in seconds]
    model.floor = round(float(np.quantile(runners_up, FLOOR_QUANTILE)), 2)


def shortfalls(trials, right):
    """A matrix and offsets that turn "answered or not" into how far each set is from its aims."""
    names = np.array([trial.case.name for trial in trials])
    answerable = np.array([bool(trial.expect) for trial in trials])
    rows, offsets = [], []
    for name in dict.fromkeys(names):
        if aim := AIMS.get(name) or BUSINESS_AIMS.get(name.rpartition(" ")[2]):
            asked, others = (names == name) & answerable, (names == name) & ~answerable
            stress = STRESSED.get(name, 1)
            rows += [
                -100 * stress * (asked & right) / asked.sum(),
                200 * (asked & ~right) / asked.sum(),
            ]
            offsets += [stress * aim[1], -2 * aim[2]]
            if others.any():
                rows.append(100 * stress * others / others.sum())
                offsets.append(stress * (aim[3] - 100))
    return np.array(rows), np.array(offsets) + SLACK


def fit_confidence(trials, stage, model):
    """A logistic regression, which leans towards the aims of the sets that this stage decides."""
    tops = [trial.top(stage) for trial in trials]
    measured = [{**evidence.signals, scale.BIAS: 1} for evidence, _ in tops]
    table = np.array(
        [
            [each[name] for name in model.confidence]
            + [each[name] * each["many_phrasings"] for name in model.with_many]
            for each in measured
        ]
    )
    right, shares = np.array([is_right for _, is_right in tops]), importance(trials)
    outcomes = [trial.outcome() for trial in trials]
    is_open = np.array(
        [
            last == stage == trial.stages[-1]
            for trial, (*_, last) in zip(trials, outcomes, strict=True)
        ]
    )
    rows, offsets = shortfalls(trials, np.where(is_open, right, [each[0] for each in outcomes]))
    untied = np.array([evidence.margin >= scale.TIE for evidence, _ in tops])
    # What an earlier stage was sure of counts as answered.
    rows, offsets = rows * (is_open & untied), offsets + rows @ ~is_open
    decided = np.abs(rows).sum(axis=1) > 1

    def loss(weights):
        odds = table @ weights
        answered = expit(STEEPNESS * odds)
        short = rows[decided] @ answered + offsets[decided]
        value = shares @ (np.logaddexp(0, odds) - right * odds)
        value += AIM_WEIGHT * np.logaddexp(0, short).sum()
        leaning = (
            AIM_WEIGHT * (expit(short) @ rows[decided]) * STEEPNESS * answered * (1 - answered)
        )
        return value, (shares * (expit(odds) - right) + leaning) @ table

    fitted = iter(solve(loss, [*model.confidence, *model.with_many]))
    model.confidence = {name: next(fitted) for name in model.confidence}
    model.with_many = {name: next(fitted) for name in model.with_many}


def fit(trials):
    """Changes the weights in use."""
    for kind in {trial.case.kind for trial in trials}:
        for stage in ("words", "sketch", "full"):
            own = [each for each in trials if each.case.kind == kind and stage in each.shortlists]
            if not own:
                continue
            model = scale.weights()[f"{kind}.{stage}"]
            fit_rank(own, stage, model)
            fit_confidence(own, stage, model)


def report(trials):
    outcomes = defaultdict(list)
    for trial in trials:
        right, confidence, stage = trial.outcome()
        outcomes[trial.case.name].append((bool(trial.expect), right, confidence, stage == "full"))
    for name, rows in outcomes.items():
        asked, right, confidence, encoded = np.array(rows).T
        asked, right, answered = asked > 0, right > 0, confidence >= scale.ANSWER
        parts = [right[asked], (answered & right)[asked], (answered & ~right)[asked]]
        parts += [~answered[~asked], encoded]
        print(f"{name:28}", *(f"{100 * p.mean():7.1f}" if len(p) else " " * 7 for p in parts))


def main(data, unseen):
    trials = list(run_trials(data))
    print(" " * 28, *(f"{name:>7}" for name in ("top1", "right", "wrong", "refused", "encoded")))
    if unseen:
        for family in dict.fromkeys(trial.case.family for trial in trials):
            own = [trial for trial in trials if trial.case.family == family]
            kinds = {trial.case.kind for trial in own}
            fit(
                [
                    t
                    for t in trials
                    if not t.half and t.case.family != family and t.case.kind in kinds
                ]
            )
            report(own)
        return
    fit([trial for trial in trials if not trial.half])
    report([trial for trial in trials if trial.half])
    scale.WEIGHTS_FILE.write_bytes(
        msgspec.json.format(msgspec.json.encode(scale.weights())) + b"\n"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--unseen" in sys.argv)
