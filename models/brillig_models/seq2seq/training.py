"""Trains a model: seeded, validated, within a time budget, and able to resume."""

import copy
import hashlib
import logging
import math
import pickle
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from brillig_models.corpus.files import Pair, line_of
from brillig_models.errors import BrilligError
from brillig_models.seq2seq.batches import Batch, Examples
from brillig_models.seq2seq.devices import best_device, mixed_precision
from brillig_models.seq2seq.export import export
from brillig_models.seq2seq.model import Card
from brillig_models.seq2seq.network import Network
from brillig_models.seq2seq.vocabulary import END, UNKNOWN, Vocabulary
from brillig_models.storage import replacing

log = logging.getLogger(__name__)

_RATE_AT_WIDTH_128 = 2e-3
_WARM_UP, _DECAY_FROM = 100, 1000  # steps
_SETBACK = 0.6  # what a validation without a gain leaves of the rate
_VALIDATE_EVERY = (50, 500)  # steps: once a pass, within these bounds
_SMOOTHING = 0.1
# Hiding some of a message's tokens teaches the model to do without any single one.
_TOKEN_DROPOUT = 0.08


@dataclass(frozen=True)
class Design:
    """What a checkpoint must share with the run that resumes it."""

    width: int
    layers: int
    vocabulary: int
    seed: int


class Limits(NamedTuple):
    minutes: float  # of this run
    epochs: int  # of all runs together
    patience: int  # validations in a row that bring no gain


@dataclass
class _Progress:
    step: int = 0
    best_step: int = 0
    best_loss: float = math.inf
    stale: int = 0
    setbacks: int = 0


class Trainer:
    def __init__(
        self, train: list[Pair], validation: list[Pair], design: Design, checkpoint: Path
    ) -> None:
        self._design, self._checkpoint, self._pairs = design, checkpoint, len(train)
        self._device = best_device()
        identity = hashlib.blake2b(line_of(design))
        for pair in (*train, *validation):
            identity.update(line_of((pair.question, pair.answer, pair.previous, pair.language)))
        self._identity = identity.hexdigest()
        saved = self._read_checkpoint()
        if saved:
            self.vocabulary = Vocabulary(*saved["vocabulary"])
        else:
            self.vocabulary = Vocabulary.learn(train, design.vocabulary)
        self._train = Examples(train, self.vocabulary)
        self._validation = Examples(validation, self.vocabulary)
        torch.manual_seed(design.seed)
        self._network = Network(self.vocabulary, design.width, design.layers).to(self._device)
        self.best = copy.deepcopy(self._network).eval()
        self._optimiser = torch.optim.AdamW(
            self._network.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True
        )
        self._progress = _Progress()
        if saved:
            self._network.load_state_dict(saved["network"])
            self.best.load_state_dict(saved["best"])
            self._optimiser.load_state_dict(saved["optimiser"])
            self._progress = _Progress(**saved["progress"])
            log.info("Resuming %s at step %d.", checkpoint, self._progress.step)

    def run(self, limits: Limits) -> str:
        """Trains until a limit is reached, and says which."""
        deadline = time.monotonic() + limits.minutes * 60
        progress = self._progress
        per_pass = len(self._train.plan(""))
        interval = min(max(per_pass, _VALIDATE_EVERY[0]), _VALIDATE_EVERY[1])
        steps = per_pass * limits.epochs
        plan: list[list[int]] = []
        bar = tqdm(desc="training", total=steps, initial=progress.step, unit="step", disable=None)
        with bar:
            while progress.stale < limits.patience and progress.step < steps:
                epoch, place = divmod(progress.step, per_pass)
                if not plan or place == 0:
                    plan = self._train.plan(f"{self._design.seed} {epoch}")
                loss = self._learn(self._train.batch(plan[place], self._device))
                bar.update()
                bar.set_postfix(loss=f"{loss:.2f}", refresh=False)
                is_due, is_late = progress.step % interval == 0, time.monotonic() > deadline
                if is_due or is_late or progress.step == steps:
                    with bar.external_write_mode():
                        self._validate(is_due=is_due)
                    self._save_checkpoint()
                if is_late:
                    return "the time budget is spent"
        if progress.stale >= limits.patience:
            return "the validation loss no longer falls"
        return f"{limits.epochs} passes over the data are done"

    def export(self, path: Path) -> Card:
        """Writes the network that did best in validation."""
        if math.isinf(self._progress.best_loss):
            raise BrilligError("Training gave no usable model. Try again with another --seed.")
        card = Card(
            self.vocabulary.languages,
            self._pairs,
            sum(weights.numel() for weights in self.best.parameters()),
            self._progress.best_step,
            round(self._progress.best_loss, 4),
        )
        export(self.best, self.vocabulary, card, path)
        return card

    def _learn(self, batch: Batch) -> float:
        progress = self._progress
        progress.step += 1
        # Seeded by the step, a resumed run draws what an unbroken one would have.
        torch.manual_seed(self._design.seed * 1_000_003 + progress.step)
        rate = _RATE_AT_WIDTH_128 * math.sqrt(128 / self._design.width)
        rate *= _SETBACK**progress.setbacks
        rate *= min(progress.step / _WARM_UP, 1, math.sqrt(_DECAY_FROM / progress.step))
        for group in self._optimiser.param_groups:
            group["lr"] = rate
        hidden = torch.rand(batch.source.shape, device=self._device) < _TOKEN_DROPOUT
        hidden &= (batch.source > END) & (batch.positions > 0)
        self._network.train()
        loss = self._loss(batch._replace(source=batch.source.masked_fill(hidden, UNKNOWN)))
        self._optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), 1.0)
        self._optimiser.step()
        return loss.item()

    def _loss(self, batch: Batch) -> Tensor:
        with mixed_precision(self._device):
            scores = self._network(batch.source, batch.positions, batch.prefixes)
        smoothing = _SMOOTHING * self._network.training
        return functional.cross_entropy(scores.float(), batch.labels, label_smoothing=smoothing)

    @torch.no_grad()
    def _validate(self, *, is_due: bool) -> None:
        self._network.eval()
        total = tokens = 0.0
        for rows in self._validation.plan(""):
            batch = self._validation.batch(rows, self._device)
            total += self._loss(batch).item() * len(batch.labels)
            tokens += len(batch.labels)
        loss, progress = total / tokens, self._progress
        log.info("step %d: validation loss %.3f", progress.step, loss)
        if loss < progress.best_loss:
            progress.best_loss, progress.best_step, progress.stale = loss, progress.step, 0
            self.best.load_state_dict(self._network.state_dict())
        elif is_due:
            progress.stale += 1
            progress.setbacks += 1

    def _save_checkpoint(self) -> None:
        vocabulary = self.vocabulary
        state = {
            "identity": self._identity,
            "vocabulary": (vocabulary.messages, vocabulary.replies, vocabulary.languages),
            "network": self._network.state_dict(),
            "best": self.best.state_dict(),
            "optimiser": self._optimiser.state_dict(),
            "progress": asdict(self._progress),
        }
        with replacing(self._checkpoint) as file:
            torch.save(state, file)

    def _read_checkpoint(self) -> dict[str, Any] | None:
        if not self._checkpoint.exists():
            return None
        try:
            saved: dict[str, Any] = torch.load(self._checkpoint, "cpu", weights_only=True)
            if saved["identity"] == self._identity:
                return saved
            cause = "is from other data or options"
        except (pickle.UnpicklingError, RuntimeError, EOFError, KeyError, OSError):
            cause = "is damaged"
        raise BrilligError(f"{self._checkpoint} {cause}. Add --restart to train from the start.")
