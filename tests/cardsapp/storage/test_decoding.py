import pytest

from cardsapp.storage.decoding import decode


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("text", ["Datum;Spieler;Punkte\n01.03.2025;€5;60\n", "Änne,Ö,€5\n1,2,3\n", "Jürgen"])
def test_a_few_names_are_read_rightly_in_each_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text
