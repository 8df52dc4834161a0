"""The package's catalogues are complete, and match the source."""

import pytest
from babel.messages import Message

from snugtable.translation import catalogues, extraction, po_files
from snugtable.translation.files import PACKAGE, catalogues_in

FILES = {language: file for file, language in catalogues_in(PACKAGE).items()}


@pytest.fixture(scope="module")
def english():
    return extraction.english()


@pytest.fixture(scope="module", params=FILES)
def catalogue(request):
    return po_files.read(FILES[request.param], request.param)


def keys(catalogue):
    return [(each.context, *catalogues.forms_of(each.id)) for each in catalogue if each.id]


def test_german_and_spanish_are_there_and_nothing_was_left_out_at_start_up():
    assert set(FILES) == {"de", "es"}
    assert catalogues.faults == []


def test_sentences_are_collected_from_python_templates_and_scripts(english):
    assert set(keys(english)) >= {
        (None, "No square was better."),
        (None, "{count} run", "{count} runs"),
        (None, "Die %(number)s of 9"),
        ("date format", "D j M"),
        ("script", "No signal."),
    }


def test_a_catalogue_has_exactly_the_sentences_of_the_source_in_its_order(catalogue, english):
    assert keys(catalogue) == keys(english), "Run `manage.py translate` for each language."


def test_every_sentence_is_translated_with_its_slots_and_none_is_fuzzy(catalogue):
    faulty = [
        each.id for each in catalogue if each.id and (each.fuzzy or catalogues.fault_in(each))
    ]
    assert faulty == []


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("Hello", ""),
        ("Hello", "Hallo {name}"),
        ("Hello", "Hallo <script>"),
        ("{name} won.", "Gewonnen."),
        ("{name} won.", "{Name} hat gewonnen."),
        ("{name} won.", "{name} hat gewonnen }"),
        ("{name} won.", "{name.__class__} hat gewonnen."),
        ("Die %(number)s", "Würfel %(number)d"),
        ("Die %(number)s", "Würfel %(number)s, 100%"),
        ("<b>%(best)s</b>", "<b>%(best)s"),
        (("{count} run", "{count} runs"), ("{count} Straße", "")),
        (("{count} run", "{count} runs"), ("{count} Straße", "{number} Straßen")),
    ],
)
def test_each_kind_of_fault_is_found(english, translation):
    assert catalogues.fault_in(Message(english, translation))
