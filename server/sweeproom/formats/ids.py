"""A Tatham id or a ptt link in the middle of other text, perhaps broken over lines."""

import re
from itertools import accumulate, islice
from urllib.parse import unquote

from sweeproom.formats import ptt, tatham
from sweeproom.formats.board import BoardFile, bad_board

_TATHAM = re.compile(
    r"(?<!\d)(\d{1,9})x(\d{1,9})(?:n\d{1,9})?a?(?::(?:\d{1,9}, ?\d{1,9}, ?)?[um](?=[0-9a-f])"
    r"|(?P<seed>#\d{5}|:r\d))",
    re.I | re.A,
)
_PTT_SIZE = re.compile(r"(?<![a-z0-9])b=(\d{1,9})", re.I | re.A)
_PTT_MINES = re.compile(r"(?<![a-z0-9])m=", re.I | re.A)
_DIGITS = re.compile("[0-9a-z]*", re.I | re.A)
_MOST_IDS = 8


class _Joined:
    """Text with its line breaks taken out, which remembers where they were."""

    def __init__(self, text: str) -> None:
        lines = [line.strip().removesuffix("\\") for line in text.split("\n")]
        self.text = "".join(lines)
        self.breaks = set(accumulate(map(len, lines)))

    def digits(self, start: int, needed: int) -> str:
        """The digits from `start`, stopping at the end of a line if there are then enough."""
        run = _DIGITS.match(self.text, start)
        assert run, "it may be empty"
        end = start + needed if start + needed in self.breaks else run.end()
        end = min(end, run.end())
        last = max((at for at in self.breaks if start < at < end), default=None)
        if last and end not in self.breaks and self.text[last:end].isalpha():
            end = last  # the first word of the next sentence must not complete a cut id
        return self.text[start:end]


def read_id(text: str, max_cells: int) -> BoardFile | None:
    joined = _Joined(unquote(text).replace("&amp;", "&"))
    files = [tatham.read_tatham(id, max_cells) for id in _tatham_ids(joined)]
    files += [ptt.read_ptt(link, max_cells) for link in _ptt_links(joined)]
    if any(file != files[0] for file in files):
        raise bad_board("The text has ids or links for more than one board. Give just one.")
    return files[0] if files else None


def _tatham_ids(joined: _Joined) -> list[str]:
    ids, seeds = [], []
    for head in _few(_TATHAM, joined.text):
        # A number that ends the line above is no part of the width.
        start = max(at for at in range(*head.span(1)) if at in joined.breaks or at == head.start())
        if head["seed"]:
            if joined.breaks.isdisjoint(range(start + 1, head.end())):
                seeds.append(joined.text[start : head.end()])
        else:
            cells = int(joined.text[start : head.end(1)]) * int(head[2])
            ids.append(joined.text[start : head.end()] + joined.digits(head.end(), -(-cells // 4)))
    return ids or seeds


def _ptt_links(joined: _Joined) -> list[str]:
    sizes, mines = _few(_PTT_SIZE, joined.text), _few(_PTT_MINES, joined.text)
    if len(sizes) != len(mines):
        return []
    links = []
    for size, layout in zip(sizes, mines, strict=True):
        gap = joined.text[min(size.end(), layout.end()) : max(size.start(), layout.start())]
        if "&" in gap and " " not in gap:  # one query, and not two variables
            cols, rows = ptt.sides(size[1])
            links.append(f"b={size[1]}&m={joined.digits(layout.end(), -(-rows * cols // 5))}")
    return links


def _few(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    found = list(islice(pattern.finditer(text), _MOST_IDS + 1))
    if len(found) > _MOST_IDS:
        raise bad_board("The text has many ids or links. Give just one.")
    return found
