import re

from cardsapp.system.paths import TRANSLATIONS

TERMS = (
    "Wertung, Partie, Wertungsvorlage, Eigene Vorlage, Vorlagen durchsuchen, Deine Vorlagen, "
    "Öffentliche Vorlagen, Verwenden, Wertungsart, Punkte, Runden, Wertungsblock, Platzierung, "
    "Binär (Sieg/Niederlage), höchste Punktzahl gewinnt, niedrigste Punktzahl gewinnt, Manuell, "
    "Teilnehmende, Einzeln, Teampunkte summiert, Teampunkte gemeinsam, Mehrere Sieger, "
    "Unentschieden möglich, Attribute, Anderer Text erlaubt, Partie abschließen, Keine Punkte, "
    "Alle gewonnen, Alle verloren, Bearbeiten, Diese Vorlage öffentlich teilen"
)


def test_the_german_scorebook_uses_the_terms_that_players_know():
    catalogue = (TRANSLATIONS / "cards_de.ts").read_text(encoding="utf-8")
    german = "\n".join(re.findall(r"<translation>([^<]*)<", catalogue))
    assert [term for term in TERMS.split(", ") if not re.search(rf"\b{re.escape(term)}(?!\w)", german)] == []
