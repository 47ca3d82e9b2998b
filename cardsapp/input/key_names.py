"""What a key is called in the binding table, on any keyboard layout.

A key goes by what is printed on it. Keyboards for other alphabets also bear the letters of a US keyboard,
and all bear its digits, so such a key has a second name, which its position gives.
"""

import sys
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

# The rows of a US keyboard, by the PC's scan code of their first key. X11 and Wayland add 8 to each.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_BY_SCAN_CODE = {first + place: name for first, row in _ROWS.items() for place, name in enumerate(row)}
_BY_MAC_CODE = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
# Greek and Hebrew have punctuation on these letters. Elsewhere, as on Dvorak, that key is no letter at all.
_PUNCTUATION_ON_LETTERS = {(";", "Q"), ("/", "Q"), ("'", "W")}

_DEAD_KEYS = {
    Qt.Key.Key_Dead_Grave: "`",
    Qt.Key.Key_Dead_Acute: "´",
    Qt.Key.Key_Dead_Circumflex: "^",
    Qt.Key.Key_Dead_Tilde: "~",
    Qt.Key.Key_Dead_Macron: "¯",
    Qt.Key.Key_Dead_Breve: "˘",
    Qt.Key.Key_Dead_Abovedot: "˙",
    Qt.Key.Key_Dead_Diaeresis: "¨",
    Qt.Key.Key_Dead_Abovering: "°",
    Qt.Key.Key_Dead_Doubleacute: "˝",
    Qt.Key.Key_Dead_Caron: "ˇ",
    Qt.Key.Key_Dead_Cedilla: "¸",
    Qt.Key.Key_Dead_Ogonek: "˛",
}
# Qt gives all dead keys this one name, and versions up to 1.1.0 stored it.
_ANY_DEAD_KEY = "\u17c4"


def key_names(event: QKeyEvent) -> list[str]:
    """The names that a binding may know the key by, the most exact first. The last is for new bindings."""
    own, position = QKeySequence(event.key()).toString(), _name_on_us_keyboard(event)
    names = [own]
    if event.key() in _DEAD_KEYS:
        names.append(_DEAD_KEYS[Qt.Key(event.key())])
    elif event.key() >= Qt.Key.Key_Escape and len(own) == 1:  # Qt has no name for it, as for Compose
        names.append(Qt.Key(event.key()).name.removeprefix("Key_"))
    elif position.isalpha() and (_is_other_alphabet(own) or (own, position) in _PUNCTUATION_ON_LETTERS):
        names.append(position)
    if position.isdigit() and not own.isdigit():
        names.append(position)
    return names


def key_label(name: str) -> str:
    if name == _ANY_DEAD_KEY:
        return "^ ´"
    keys = QKeySequence("Enter" if name == "Return" else name)
    return name if len(name) == 1 else keys.toString(QKeySequence.SequenceFormat.NativeText) or name


def _name_on_us_keyboard(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _BY_MAC_CODE.get(event.nativeVirtualKey(), "")
    return _BY_SCAN_CODE.get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), "")


def _is_other_alphabet(name: str) -> bool:
    is_letter = len(name) == 1 and unicodedata.category(name)[0] in "LM"
    return is_letter and not unicodedata.name(name, "").startswith("LATIN")
