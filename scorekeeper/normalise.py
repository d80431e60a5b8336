"""One spelling for words that people type in many ways."""

import unicodedata

# Unicode does not take these letters apart. Eth is what some keyboards give for the Vietnamese đ.
_BARRED = str.maketrans("đð", "dd")
# Accents, emoji variation selectors and invisible formatting, such as zero-width spaces.
_UNSEEN = {"Mn", "Me", "Cf"}


def fold(text: str) -> str:
    """Lower case, unaccented, in plain forms and singly spaced: ` Đổi  MÀU` is `doi mau`."""
    if text.isascii():
        return " ".join(text.lower().split())
    # Decomposing can give capitals (℡), and case folding can give accents (İ).
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    bare = "".join(c for c in letters if unicodedata.category(c) not in _UNSEEN)
    return " ".join(bare.translate(_BARRED).split())


def accents(text: str) -> str:
    """The accents alone, in order. They tell `năm` from `Nam`, wherever a keyboard puts them."""
    return "".join(filter(unicodedata.combining, unicodedata.normalize("NFD", text)))
