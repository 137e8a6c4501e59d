"""A long file is tidied in slices, which must not show in the result."""

import pytest

from sweeproom.formats.lines import SLICE, decode, tidied


@pytest.mark.parametrize("before", [SLICE - 2, SLICE - 1, SLICE])
def test_a_line_end_across_two_slices_is_one_line_end(before):
    assert tidied("a" * before + "\r\nb\rc\xa0") == "a" * before + "\nb\nc "


def test_blank_lines_at_the_end_go_however_many_they_are():
    assert tidied("a" + "\r\n" * (2 * SLICE)) == "a"


def test_text_in_an_unknown_encoding_keeps_its_ascii():
    assert decode(b"\x81 D\xe9mineur") == "\ufffd D\ufffdmineur"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32"])
def test_a_character_across_two_slices_is_one_character(encoding):
    text = "aaa" + "💣" * (SLICE // 3)
    assert decode(text.encode(encoding)) == text
