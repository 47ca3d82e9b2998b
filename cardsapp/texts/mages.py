"""What chapters and mages are called, and what a mage says before and after a duel."""

from attrs import astuple

from cardsapp.storage.campaign import BossLines, MageTexts, chapter_files, mage_entries
from cardsapp.system.language import translate
from engine.progress.campaign import Chapter, Mage


def chapter_name(chapter: Chapter) -> str:
    return translate("Campaign", chapter_files()[chapter.number - 1].text.name)


def mage_name(mage: Mage) -> str:
    """A boss's name comes with an epithet."""
    full_name = _texts(mage).full_name
    return translate("Campaign", full_name).format(name=mage.name) if full_name else mage.name


def mage_title(mage: Mage) -> str:
    return translate("Campaign", _texts(mage).title)


def greeting(mage: Mage) -> str:
    return _quoted(_texts(mage).greeting)


def closing_line(mage: Mage, is_beaten: bool) -> str:
    texts = _texts(mage)
    return _quoted(texts.when_beaten if is_beaten else texts.when_victorious)


def boss_lines(mage: Mage) -> BossLines | None:
    lines = _texts(mage).in_duel
    return BossLines(*(translate("Campaign", line) for line in astuple(lines))) if lines else None


def _texts(mage: Mage) -> MageTexts:
    return mage_entries()[mage.id].text


def _quoted(line: str) -> str:
    return translate("Mage", "“{line}”").format(line=translate("Campaign", line))
