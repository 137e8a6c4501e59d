from sweeproom.rules.board.minefield import Minefield
from tests.support.boards import Game, from_stars, public_cases


def test_recorded_games_open_the_recorded_cells():
    moves = 0
    for case in public_cases("viennasweeper-games.json"):
        game = Game(from_stars(case["board"]))
        for cell in case["preflags"]:
            game.flag(*cell)
        for move in case["moves"]:
            cell = move["row"], move["col"]
            if move["op"] in ("flag", "unflag"):
                outcome = game.flag(*cell, on=move["op"] == "flag")
            else:
                outcome = game.move(move["op"], *cell)
            opened = [
                [row, col + i, int(char)]
                for row, col, text in outcome.cells
                for i, char in enumerate(text)
                if char.isdigit()
            ]
            assert opened == sorted(move.get("opened", []))
            moves += 1
        assert game.status == "won"
    assert moves == 637


def test_exercism_counts():
    cases = [case for case in public_cases("exercism.json") if any(case["board"])]
    assert len(cases) == 11  # two more are empty
    for case in cases:
        faces = Minefield.from_rows(from_stars(case["board"])).faces
        assert [line.replace("X", "*").replace("0", " ") for line in faces] == case["expected"]
