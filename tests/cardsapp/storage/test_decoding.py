import pytest

from cardsapp.storage.decoding import decode


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("text", ["Datum;Spieler;Punkte\n01.03.2025;€5;60\n", "Änne,Ö,€5\n1,2,3\n", "Jürgen"])
def test_a_few_names_are_read_rightly_in_each_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_sheet_from_excel_for_mac_keeps_its_umlauts():
    text = "Datum;Spiel;Spieler;Punkte\r01.02.2024;Azul;Jürgen;10\r01.02.2024;Azul;Jörg;12\r"
    assert decode(text.encode("mac-roman")) == text
