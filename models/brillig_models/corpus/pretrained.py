"""The steps that run a Hugging Face model: the sentiment filter, and translation."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

import msgspec
import torch
import transformers

from brillig_models.corpus.files import Original, Pair, Tally
from brillig_models.errors import BrilligError
from brillig_models.seq2seq.devices import best_device, mixed_precision

Result = TypeVar("Result")

_CHUNK, _BATCH = 512, 16
_SENTIMENT_TOKENS = 128
_TRANSLATED_TOKENS = 256
_NAMED_STARS = {"neg": 1, "neu": 3, "pos": 5}


def _load(kind: Any, name: str) -> tuple[Any, Any]:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        model = kind.from_pretrained(name)
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise BrilligError(
            f'Cannot load the model "{name}". Give its name on huggingface.co, or the folder '
            f"that holds it. ({cause})"
        ) from None
    return tokenizer, model.to(best_device()).eval()


def _chunks(pairs: Iterable[Pair]) -> Iterator[list[Pair]]:
    rest = iter(pairs)
    while chunk := list(islice(rest, _CHUNK)):
        yield chunk


def _for_each(texts: Iterable[str], run: Callable[[list[str]], list[Result]]) -> dict[str, Result]:
    """Runs each text once, in batches of like length."""
    ordered = sorted(dict.fromkeys(texts), key=len)
    results = []
    with torch.inference_mode(), mixed_precision(best_device()):
        for start in range(0, len(ordered), _BATCH):
            results += run(ordered[start : start + _BATCH])
    return dict(zip(ordered, results, strict=True))


class SentimentModel:
    def __init__(self, name: str) -> None:
        self._tokenizer, self._model = _load(transformers.AutoModelForSequenceClassification, name)
        labels = [str(label).lower() for _, label in sorted(self._model.config.id2label.items())]
        stars = [
            int(label[0]) if re.match(r"[1-5]\b", label) else _NAMED_STARS.get(label[:3])
            for label in labels
        ]
        if None in stars:
            raise BrilligError(
                f'The labels of "{name}" are {", ".join(labels)}. A sentiment model has '
                '"1 star" to "5 stars", or "negative" and "positive".'
            )
        self._stars = torch.tensor(stars, dtype=torch.float32)

    def _rate(self, texts: list[str]) -> list[float | None]:
        """The expected stars; None where most of a text is unknown to the model."""
        inputs = self._tokenizer(
            texts, padding=True, truncation=True, max_length=_SENTIMENT_TOKENS, return_tensors="pt"
        )
        unknown = (inputs.input_ids == self._tokenizer.unk_token_id).sum(1)
        is_readable = unknown < inputs.attention_mask.sum(1) / 3
        chances = self._model(**inputs.to(self._model.device)).logits.float().softmax(1).cpu()
        stars = (chances * self._stars).sum(1).tolist()
        return [
            each if readable else None for each, readable in zip(stars, is_readable, strict=True)
        ]

    def keep_above(self, pairs: Iterable[Pair], tally: Tally, threshold: float) -> Iterator[Pair]:
        for chunk in _chunks(pairs):
            texts = [f"{pair.question}\n{pair.answer}" for pair in chunk]
            ratings = _for_each(texts, self._rate)
            for pair, text in zip(chunk, texts, strict=True):
                if (stars := ratings[text]) is None:
                    tally.changed["kept unrated, since the model cannot read them"] += 1
                if stars is None or stars > threshold:
                    yield pair
                else:
                    tally.dropped[f"rated {threshold:g} or less"] += 1


class Translator:
    def __init__(
        self,
        name: str,
        languages: tuple[str, str],
        prefix: str | None = None,
        codes: tuple[str, str] | None = None,
    ) -> None:
        """`codes` are a many-to-many model's own names for the two `languages`."""
        self._tokenizer, self._model = _load(transformers.AutoModelForSeq2SeqLM, name)
        self._source, self._target = languages
        self._prefix = self._task_prefix(name) if prefix is None else prefix
        self._options = {}
        if hasattr(self._tokenizer, "src_lang"):
            source, target = codes or languages
            # M2M100 and mBART list their languages; NLLB has each as a token of that name.
            known = getattr(self._tokenizer, "lang_code_to_id", self._tokenizer.get_added_vocab())
            if missing := [code for code in (source, target) if code not in known]:
                raise BrilligError(
                    f'"{name}" has no language "{missing[0]}". Give its own two codes, '
                    "such as --codes eng_Latn bod_Tibt."
                )
            self._tokenizer.src_lang = source
            self._options["forced_bos_token_id"] = known[target]

    def _task_prefix(self, name: str) -> str:
        """T5 lists its directions, and the words that ask for each."""
        tasks = getattr(self._model.config, "task_specific_params", None) or {}
        directions = {
            task.removeprefix("translation_"): settings.get("prefix", "")
            for task, settings in tasks.items()
            if task.startswith("translation_")
        }
        wanted = f"{self._source}_to_{self._target}"
        if directions and wanted not in directions:
            known = ", ".join(directions).replace("_", " ")
            raise BrilligError(f'"{name}" translates only {known}. Choose another --model.')
        return str(directions.get(wanted, ""))

    def _translate(self, texts: list[str]) -> list[str | None]:
        """None for a text that does not fit, or whose translation does not end."""
        prompts = [self._prefix + text for text in texts]
        inputs = self._tokenizer(
            prompts,
            padding=True,
            truncation=True,
            max_length=_TRANSLATED_TOKENS,
            return_tensors="pt",
        )
        outputs = self._model.generate(
            **inputs.to(self._model.device),
            max_new_tokens=3 * inputs.input_ids.shape[1] + 10,
            do_sample=False,
            **self._options,
        )
        fits = inputs.attention_mask.sum(1) < _TRANSLATED_TOKENS
        ends = (outputs[:, 1:] == self._tokenizer.eos_token_id).any(1)
        translations = self._tokenizer.batch_decode(outputs, skip_special_tokens=True)
        return [
            text if whole else None for text, whole in zip(translations, fits & ends, strict=True)
        ]

    def translate(self, pairs: Iterable[Pair], tally: Tally) -> Iterator[Pair]:
        for chunk in _chunks(pairs):
            texts = (text for pair in chunk for text in (pair.previous, pair.question, pair.answer))
            done = _for_each(filter(None, texts), self._translate)
            for pair in chunk:
                question, answer = done.get(pair.question), done.get(pair.answer)
                if not question or not answer:
                    tally.dropped["empty, too long or unfinished"] += 1
                    continue
                yield msgspec.structs.replace(
                    pair,
                    question=question,
                    answer=answer,
                    previous=done.get(pair.previous) or "",
                    language=self._target,
                    original=Original(pair.question, pair.answer, self._source),
                )
