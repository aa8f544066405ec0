"""Telling spam from good messages, as the owner has marked them."""

import re
from collections import Counter
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from brillig_models.language import LanguageDetector
from brillig_models.ngram import NgramClassifier
from brillig_models.text.folding import fold

MAX_EXAMPLES = 5000  # of each kind
MAX_CHARACTERS = 500
MIN_SPAM, MIN_GOOD = 5, 20
_COPY = 85  # per cent alike
_SHORTEST_NEAR_COPY = 30  # characters; shorter messages are alike by chance
_MARGIN = 4.0  # the logarithm of the odds at which a message is spam; more while spam is scarce
_FAMILIAR = 0.4  # the share of a spam message's words that marked spam has had

# Characters of scripts without spaces go in pairs, as words of their own.
_WORD = re.compile(r"[\u0e00-\u0e7f\u3040-\u9fff]{1,2}|[^\s!-/:-@\u0e00-\u0e7f\u3040-\u9fff]+|\S")
_DIGITS = str.maketrans("123456789", "0" * 9)


class SpamFilter:
    """Hiding a customer is worse than showing spam, so it judges only what it has grounds for.

    A near copy of a marked message is always spam. Anything else is judged only in a language that
    has enough good messages, or a little Russian spam would hide every Russian visitor.
    """

    def __init__(self, spam: Sequence[str], good: Sequence[str]) -> None:
        """Learn from the last `MAX_EXAMPLES` of each. A text that is in both is spam."""
        self._spam = list(dict.fromkeys(filter(None, map(_normalise, spam[-MAX_EXAMPLES:]))))
        self._good = set(map(_normalise, good[-MAX_EXAMPLES:])) - {"", *self._spam}
        self._classifier = None
        if len(self._spam) < MIN_SPAM or len(self._good) < MIN_GOOD:
            return
        # The class with more text knows more ordinary words, and that must be the good one.
        learned = self._spam[-max(MIN_SPAM, len(self._good) // 4) :]
        self._margin = _MARGIN * (1 + (400 / len(learned)) ** 0.5)
        self._spam_words = Counter(_WORD.findall(" ".join(learned)))
        good_words = Counter(_WORD.findall(" ".join(self._good)))
        self._classifier = NgramClassifier.train([self._spam_words, good_words])
        self._detector = LanguageDetector.load()
        languages = Counter(map(self._detector.detect, set(good[-MAX_EXAMPLES:])))
        self._usual_language, _ = languages.most_common(1)[0]
        self._languages = {language for language, count in languages.items() if count >= MIN_GOOD}

    def is_spam(self, text: str) -> bool:
        normal = _normalise(text)
        if not normal or normal in self._good:
            return False
        alike = _COPY if len(normal) >= _SHORTEST_NEAR_COPY else 100
        if process.extractOne(normal, self._spam, scorer=fuzz.ratio, score_cutoff=alike):
            return True
        if self._classifier is None:
            return False
        words = _WORD.findall(normal)
        as_spam, as_good = self._classifier.score(words)
        # A model of few examples expects little, and so wins on whatever is new to both.
        familiar = sum(len(word) for word in words if word in self._spam_words)
        return bool(
            as_spam - as_good > self._margin
            and familiar >= _FAMILIAR * sum(map(len, words))
            and self._detector.detect(text, current=self._usual_language) in self._languages
        )


def _normalise(text: str) -> str:
    """Spammers vary case, spacing and numbers, but not how long a number is."""
    return " ".join(fold(text[:MAX_CHARACTERS]).translate(_DIGITS).split())
