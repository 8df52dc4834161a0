"""An owner's catalogue is read as `msgfmt` would read it, or its fault is named by line."""

from gettext import GNUTranslations
from pathlib import Path

import django
import pytest

from guides import languages
from snugtable.translation import catalogues, extraction

STATS = 'msgid "Stats"\nmsgstr "Aides"\n\n'
DAYS = 'msgid "{count} day"\nmsgid_plural "{count} days"\n'


def header(line):
    return f'msgid ""\nmsgstr ""\n"{line}\\n"\n\n'


@pytest.fixture
def install(settings, tmp_path, monkeypatch):
    """Installs a catalogue as an owner's. Gives what Django would then read, and the faults."""
    settings.SITE_DIR, settings.LOCALE_PATHS = tmp_path, [tmp_path / "own", tmp_path / "package"]
    settings.LANGUAGES = []
    monkeypatch.setattr(catalogues, "script_words", {})
    monkeypatch.setattr(catalogues, "PACKAGE", None)

    def install_(data, name="fr"):
        monkeypatch.setattr(catalogues, "faults", [])
        settings.LANGUAGES[:] = [(languages.code_of(name), "")]
        (file := tmp_path / f"locale/{name}.po").parent.mkdir(exist_ok=True)
        file.write_bytes(data if isinstance(data, bytes) else data.encode())
        catalogues.compile_all()
        (compiled,) = tmp_path.glob("own/**/*.mo")
        with compiled.open("rb") as opened:
            words = GNUTranslations(opened)
        file.unlink()
        compiled.unlink()
        return words, [fault for _, fault in catalogues.faults]

    return install_


@pytest.mark.parametrize(
    "text",
    [
        STATS + '#, fuzzy\n#~| msgid "a"\n#~ msgid "b"\n#~ msgstr "c"\n',
        header("Plural-Forms: nplurals=1; plural=0;")
        + STATS
        + DAYS
        + 'msgstr[0] "j"\nmsgstr[1] ""',
        header("Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;") + STATS,
        header("PO-Revision-Date: 2020-01-01 10:00:00+0100") + STATS,
        header("Content-Type: text/plain; charset=CHARSET") + STATS,
        header("Plural-Forms: nplurals=2; plural=EXPRESSION;") + STATS,
        header("Language: French") + STATS,
        '  msgid "Stats"\n\tmsgstr "Aides"',
        'msgid "Stats"\nmsgstr "Aides" # min',
        "\ufeff" + STATS.replace("\n", "\r\n"),
    ],
)
def test_what_msgfmt_takes_is_read(install, text):
    words, faults = install(text)
    assert (words.gettext("Stats"), faults) == ("Aides", [])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('msgid "Stats"\nmsgstr "Statistiques\n', "line 2"),
        ('msgid "Stats"\nmsgstr Aides"\n', "line 2"),
        ('\nmsgid "Stats"\nmsgstr "Les "aides""\n', "line 2 has a stray quote"),
        (
            header("Plural-Forms: nplurals=2; plural=n>1;") + DAYS + 'msgstr[0] "j"',
            "line 5 is left out",
        ),
        (STATS + STATS, "line 4 repeats"),
        ('msgid "Stats"\nmsgstr "Trophées"'.encode("latin-1"), "save it as UTF-8"),
        (header("Plural-Forms: nplurals=2; plural=n +;") + STATS, "plural form"),
    ],
)
def test_what_cannot_be_read_is_named_and_never_shown(install, data, cause):
    words, (fault,) = install(data)
    assert (words.gettext("Stats"), cause in fault) == ("Stats", True), fault


def test_a_plural_form_may_leave_out_its_number(install):
    words, faults = install(DAYS + 'msgstr[0] "un jour"\nmsgstr[1] "{count} jours"\n')
    said = [words.ngettext("{count} day", "{count} days", n).format(count=n) for n in (1, 5)]
    assert (said, faults) == (["un jour", "5 jours"], [])


def test_a_translator_is_told_of_date_patterns_and_plurals():
    english = extraction.english()
    assert "j is the day" in english.get("D j M", "date format").auto_comments[0]
    assert "leave out the number" in english.get("{count} run").auto_comments[0]


def test_every_catalogue_that_ships_with_django_loads_as_an_owners(install):
    files = sorted(Path(django.__file__).parent.rglob("*.po"))
    compared = 0
    for file in files:
        words, faults = install(file.read_bytes(), name=file.parents[1].name)
        assert [each for each in faults if "This catalogue" in each] == [], file
        with file.with_suffix(".mo").open("rb") as opened:
            by_msgfmt = GNUTranslations(opened)
        for english, text in words._catalog.items():
            assert not english or text == by_msgfmt._catalog[english], (file, english)
        compared += len(words._catalog)
    assert (len(files) > 1000, compared > 50_000) == (True, True)
