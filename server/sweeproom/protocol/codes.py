"""The HTTP status and the WebSocket close code that go with each error."""

HTTP_STATUS: dict[str, int] = {
    "bad_message": 400,
    "bad_token": 401,
    "password_needed": 401,
    "seat_moved": 401,
    "unidentified": 401,
    "forbidden": 403,
    "kicked": 403,
    "no_room": 404,
    "no_round": 404,
    "not_found": 404,
    "bad_method": 405,
    "no_guess_failed": 409,
    "out_of_reach": 409,
    "room_exists": 409,
    "room_full": 409,
    "round_over": 409,
    "round_unfinished": 409,
    "stale": 409,
    "too_early": 409,
    "too_large": 413,
    "bad_board": 422,
    "bad_settings": 422,
    "out_of_bounds": 422,
    "upgrade_required": 426,
    "rate_limited": 429,
    "unavailable": 503,
}

CLOSE_LEFT = 1000
CLOSE_RESTARTING = 1012


def close_code(code: str) -> int:
    if code == "too_large":
        return 1009
    if code == "unavailable":
        return 1013
    return 4000 + HTTP_STATUS[code]
