"""A bad board or setting carries its cause and its place as phrases."""

import pytest

pytestmark = pytest.mark.anyio

# Each phrase as its code, less the topic, and then its values.
FILES = [
    ("\n\n", "empty"),
    ("Title\nHH\nH", "ragged 1 2; at line 3"),
    ('["HH", "H"]', "ragged 1 2; at row 2"),
    ("HH\n\nHH", "blank_line; at line 2"),
    ("*.\n.o", "stray o stars * .; at_cell line 2 2"),
    ("..* .q. *..", "stray q stars * .; at_cell row 2 2"),
    ('["*.", ".\\ud800"]', "stray \\ud800 stars * .; at_cell row 2 2"),
    (b"*.\n.\xe9", "encoding; at_cell line 2 2"),
    ("NaN,0,1\n0,0,1\n0,0,0", "not_a_cell NaN; at_cell line 1 1"),
    ("[[0,1],\n [0,1]", "not_a_row; at_cell line 2 7"),
    ("M2\nHH", "wrong_number 2 1; at_cell line 1 2"),
    ("3 3\nHM\nHH\nMH", "miscount column 3 2; at line 1"),
    (f"rows: {10**30}\nHM\nHH", f"miscount row {10**30} 2; at line 1"),
    ('{"rows": 3, "board": ["HM", "HH"]}', "miscount row 3 2; at_key rows"),
    ("3x2x3\nHFH\nHHF", "no_mines; miscount mine 3 2; at line 1"),
    ("3x2x1\nHFH\nHHF", "miscount mine 1 2; at line 1"),
    ("..*\n...\n\n*..\n...", "several; at line 4"),
    ('{"board": ["HM", "HH"], "grid": ["MH", "HH"]}', "several; at_key board; at_key grid"),
    ("5 5\n1 2\n3 4", "which_order"),
    ("..*...", "one_line; one_row stars"),
    ("?b=32&m=8", "bad_link ptt; miscount character 2 1"),
    ("9x9#12", "not_begun"),
    ("?b=99999999&m=0", "side 9999 9999 4096"),
    ("H\n" * 9000, "too_long 4096"),
    (b"\3\2\0\2\1\0", "damaged mbf"),
    (b"\3\2\0\1\3\0", "bad_mine 3 0"),
    (b"\x89PNG\r\n", "other_kind picture"),
    (b"\0\0\0\0ftypmp42", "other_kind video"),
    (b"%PDF-1.7", "other_kind document"),
    (b"PK\3\4xl/", "other_kind sheet"),
    (b"PK\3\4", "other_kind archive"),
    (b"\x93NUMPY", "other_kind data"),
    # These are read.
    ("#.\n..", "as_grid #"),
    ("*1\n11", "as_key"),
    ("5 rows, 5 columns\nx, y from 1\n1 2\n3 4", "as_list x-y 1"),
]
SETTINGS = [
    ({"rows": 5, "cols": 5, "mines": 17}, "mines 16 9"),
    ({"rows": 3, "cols": 3, "mines": 1}, "small 9"),
    ({"rows": 1, "cols": 4097, "mines": 1}, "side 1 4097 4096"),
    ({"rows": 1001, "cols": 1000, "mines": 1}, "cells 1001 1000 1000000"),
    ({"no_guess": True, "rows": 9, "cols": 9, "mines": 33}, "no_guess_mines 32 0.4"),
    ({"board": ["HM", "HH"], "start": [0, 1]}, "start_mine"),
    ({"board": ["HHM"], "start": [0, 0]}, "all_open"),
    ({"id": "a b c"}, "name"),
    ({"daily": True, "date": "1900-01-01"}, "date 1990-01-01"),
    ({"daily": True, "date": "2999-01-01"}, "future"),
    ({"mode": "race", "teams": 2, "series": {"final": 4}}, "final 2"),
    (
        {"mode": "race", "rows": 1000, "cols": 1000, "mines": 200_000},
        "race_cells 2 1000000 1000000",
    ),
]


def in_brief(response):
    said = []
    for phrase in response.json()["phrases"]:
        code, values = phrase["code"], phrase.get("values", {})
        said.append(" ".join([code.partition("_")[2], *map(str, values.values())]))
    return "; ".join(said)


async def test_a_file_gives_its_fault_or_its_form(server):
    said = [in_brief(await server.http("POST", "/api/boards", content=file)) for file, _ in FILES]
    assert said == [phrases for _, phrases in FILES]


async def test_settings_that_a_form_can_send_give_their_fault(server):
    said = [in_brief(await server.http("POST", "/api/rooms", json=body)) for body, _ in SETTINGS]
    assert said == [phrases for _, phrases in SETTINGS]
