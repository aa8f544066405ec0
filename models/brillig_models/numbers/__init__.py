"""Numbers in text: the digits of any script, any locale's separators, and number words."""

from brillig_models.numbers.numerals import find_numbers

__all__ = ["find_numbers"]
