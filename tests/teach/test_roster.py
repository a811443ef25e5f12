"""Class lists, as people and spreadsheets save them."""

import pytest

from mastermind_kit.teach.roster import read_roster


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "Zoë Müller\n\nBen Ode\n",
        "1. Zoë Müller\r\n2. Ben Ode",
        "Our class\n\nNAME\nZoë Müller\nBen Ode",
        "Year 7;;\nSurname;First name;Parent name\nMüller;Zoë;Eva Müller\n;;\nOde;Ben;Al Ode",
        "ID\tStudent Name\tEmail\n1\tZoë Müller\tz@example.org\n2\tBen Ode\tb@example.org",
        'Student,ID,Section\n    Points Possible,,\n"Zoë Müller",1,Math\n"Ben Ode",2,Math',
        "Zoë,Müller,z@example.org\nBen,Ode,b@example.org",
    ],
)
def test_a_class_list_as_it_is_really_saved(text, encoding):
    assert read_roster(text.encode(encoding)) == ["Zoë Müller", "Ben Ode"]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"PK\3\4\0\0\0x", "Save it as CSV"),
        (b"", "no names"),
        (b"Al,Bo,Cy,Di\nEd,Fi,Gus,Hal", r"columns 1 \(Ed\), 2"),
        (b"Al Ode,Eva Ode\nBo Li,Jo Li", "Say which"),
        (b'Name\n"Mira Holt\nTom Vance', "Line 2 .* quotation mark"),
        (b'Name\n"Mira Holt\n' + b"Tom Vance\n" * 20_000, "Line 2"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_class_list_that_cannot_be_read(file, cause):
    with pytest.raises(ValueError, match=cause):
        read_roster(file)


@pytest.mark.parametrize(
    "text",
    [
        "Name;Vorname;Klasse / Holt;Mira;7b / Vance;Tom;7b",
        "Name,Surname / Mira,Holt / Tom,Vance",
        "Nom;Prénom / Holt;Mira / Vance;Tom",
        "Vorname,Nachname,ID-Nummer,E-Mail-Adresse,Rollen"
        " / Mira,Holt,101,m@example.org,Teilnehmer/in / Tom,Vance,102,t@example.org,Teilnehmer/in",
        "Last Name,First Name,Email Address,Quiz 1 / Date,,,Sep 5 / Points,,,10"
        " / Holt,Mira,m@example.org,9 / Vance,Tom,t@example.org,7",
        "Name,Score,% / Mira Holt,9,90 / Tom Vance,7,70 / Total,16,",
        "Mira Holt / --- / Tom Vance",
        "Name,Email,Score / Mira Holt,m@example.org,9 / Mira Holt,m@example.org,8"
        " / Tom Vance,t@example.org,7",
        "Name,Score / Mira Holt,9 / Mira Holt,8 / Tom Vance,7 / Tom Vance,6",
        "Etunimi;Sukunimi;Luokka;Rooli / Mira;Holt;7b;oppilas / Tom;Vance;7b;oppilas",
        "First name,Last name,Full name / Mira,Holt,Mira Holt / Tom,Vance,Tom Vance",
        "Class 7b / Mira Holt / Tom Vance",
        "| Name | Class | / |---|---| / | Mira Holt | 7b | / | Tom Vance | 7b |",
    ],
)
def test_the_names_are_found_under_any_heading(text):
    assert read_roster(text.replace(" / ", "\n").encode()) == ["Mira Holt", "Tom Vance"]


def test_the_teacher_can_say_which_columns():
    file = b"Ode,Al,Eva Ode\nLi,Bo,Jo Li"
    assert read_roster(file, "2, 1") == read_roster(file, "b a") == ["Al Ode", "Bo Li"]
    with pytest.raises(ValueError, match="has 3 columns"):
        read_roster(file, "4")


def test_two_with_one_name_are_two_and_a_short_name_is_a_name():
    assert read_roster(b"Sam Lee\nSam Lee\nAl") == ["Sam Lee", "Sam Lee", "Al"]
    assert read_roster(b"Al,Ode\nBo,De\nCy,") == ["Al Ode", "Bo De", "Cy"]
