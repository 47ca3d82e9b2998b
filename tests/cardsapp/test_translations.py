import ast
import re
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication

from cardsapp.system.catalogues import languages
from cardsapp.system.language import install_language, number, translate
from cardsapp.system.paths import TRANSLATIONS
from tests.support.catalogues import SOURCE, data_messages


def catalogue(language):
    """The finished translations of each message, by context and text."""
    found = {}
    for context in ElementTree.parse(TRANSLATIONS / f"cards_{language}.ts").iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            forms = [form.text for form in translation] or [translation.text]
            if "type" not in translation.attrib and all(forms):
                found[context.findtext("name"), message.findtext("source")] = forms
    return found


@pytest.fixture(scope="module")
def messages():
    """Read from the syntax tree, so that a call which lupdate overlooks fails here too."""
    found, marked, looked_up = set(), set(data_messages()), set()
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(node.func, "id", None) if isinstance(node, ast.Call) else None
            if name in ("translate", "QT_TRANSLATE_NOOP"):
                context, text = node.args[:2]
                if isinstance(text, ast.Constant):
                    (found if name == "translate" else marked).add((context.value, text.value))
                else:
                    looked_up.add(context.value)
    assert looked_up <= {context for context, _ in marked}, "a text that is no literal must have been marked"
    return found | marked


@pytest.fixture
def german(qapp):
    install_language("de")
    yield
    install_language("en")


def test_every_message_has_a_german_translation(messages):
    assert len(messages) > 100
    assert messages - catalogue("de").keys() == set()


def test_the_catalogue_holds_no_message_that_is_gone(messages):
    assert catalogue("de").keys() - messages == set()


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_plural_has_both_forms(messages, language):
    forms = catalogue(language)
    assert [key for key in messages if "%n" in key[1] and len(forms.get(key, ())) != 2] == []


@pytest.mark.parametrize("language", languages())
def test_translations_keep_their_placeholders(language):
    def placeholders(text):
        return set(re.findall(r"\{\w*\}", text))

    for (_, source), forms in catalogue(language).items():
        assert all(placeholders(form) == placeholders(source) for form in forms), source


def test_german_reaches_numbers_and_the_texts_of_qt_itself(german):
    assert translate("Prompt", "Back") == "Zurück"
    assert number(1234.5, 1) == "1.234,5"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"


def test_texts_are_found_at_any_depth_of_a_data_file(tmp_path):
    (tmp_path / "inn.toml").write_text(
        """
        translation_context = "Inn"
        text = "Welcome"
        [[guests]]
        id = "not a text"
        text = { title = "The miller", lines = ["Hello", "Goodbye"] }
        """
    )
    assert list(data_messages(tmp_path)) == [
        ("Inn", text) for text in ("Welcome", "The miller", "Hello", "Goodbye")
    ]
