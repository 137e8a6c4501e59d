"""A long file is tidied in slices, which must not show in the result."""

import pytest

from sweeproom.formats.lines import SLICE, decode, tidied


@pytest.mark.parametrize("before", [SLICE - 2, SLICE - 1, SLICE])
def test_a_line_end_across_two_slices_is_one_line_end(before):
    assert tidied("a" * before + "\r\nb\rc\xa0") == "a" * before + "\nb\nc "


def test_blank_lines_at_the_end_go_however_many_they_are():
    assert tidied("a" + "\r\n" * (2 * SLICE)) == "a"


def test_windows_text_is_decoded_even_with_unassigned_bytes():
    assert decode(b"\x81\xe9\x80") == "\ufffdé€"
