"""Numbers in words, written without spaces, hyphens or accents."""

from functools import cache

from engine.protocol import LANGUAGES, Language

_SMALL = {
    "en": "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
    "de": "null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn sechzehn "
    "siebzehn achtzehn neunzehn",
    "sv": "noll ett tva tre fyra fem sex sju atta nio tio elva tolv tretton fjorton femton sexton sjutton arton nitton",
}
_TENS = {
    "en": "twenty thirty forty fifty sixty seventy eighty ninety",
    "de": "zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig",
    "sv": "tjugo trettio fyrtio femtio sextio sjuttio attio nittio",
}
_HUNDRED = {"en": "hundred", "de": "hundert", "sv": "hundra"}
_THOUSAND = {"en": "thousand", "de": "tausend", "sv": "tusen"}
_ONE = {"en": ("", "a", "one"), "de": ("", "ein"), "sv": ("", "et", "ett")}
_AND = {"en": ("", "and"), "de": ("", "und"), "sv": ("",)}
_LARGEST = 999_999


def spellings(number: int) -> set[str]:
    words = (word for language in LANGUAGES for word in _spell(number, language)) if number <= _LARGEST else ()
    return {str(number), *words}


def number_in(word: str) -> int | None:
    """The number that a word is: any in digits, and up to a thousand in letters."""
    return int(word) if word.isascii() and word.isdigit() and len(word) < 10 else _by_spelling().get(word)


@cache
def _by_spelling() -> dict[str, int]:
    return {word: number for number in range(1001) for word in spellings(number)}


def _spell(number: int, language: Language) -> list[str]:
    if number < 20:
        return [_SMALL[language].split()[number]]
    if number < 100:
        tens = _TENS[language].split()[number // 10 - 2]
        if number % 10 == 0:
            return [tens]
        (unit,) = _spell(number % 10, language)
        return [f"{'ein' if unit == 'eins' else unit}und{tens}" if language == "de" else tens + unit]
    size, name = (100, _HUNDRED[language]) if number < 1000 else (1000, _THOUSAND[language])
    count, rest = divmod(number, size)
    heads = _ONE[language] if count == 1 else _spell(count, language)
    tails = [link + tail for link in _AND[language] for tail in _spell(rest, language)] if rest else [""]
    return [head + name + tail for head in heads for tail in tails]
