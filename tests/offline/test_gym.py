"""The Gymnasium environment, offline and in a room."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sweeproom
from sweeproom import Game, errors, events
from sweeproom.gym import HIDDEN, MINE
from sweeproom.solver import Solver
from sweeproom.sync import connect, create_room
from tests.support.relay import relay

WALL = {"board": ["HH", "MM", "HH", "HH"]}
RACE = {**WALL, "mode": "race", "start": (3, 0), "countdown": 0}


@pytest.fixture
def make():
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(
            gymnasium.make("sweeproom.gym:Minesweeper-v0", **options)
        )


@pytest.fixture
def hosted(sweeproom_server, make):
    """Gives a friend, who is the host, and an environment in their room."""
    with ExitStack() as stack:

        def start(settings, **options):
            friend = stack.enter_context(connect(create_room(sweeproom_server.url, **settings)))
            return friend, make(link=friend.link.url, name="Agent", **options)

        yield start


@pytest.fixture
def in_thread():
    with ThreadPoolExecutor(1) as pool:
        yield pool.submit


def solve(env):
    """An agent that knows only its observations. Gives all that it was told."""
    observation, info = env.reset()
    told, ended = [], False
    while not ended:
        view = ["".join("012345678HX"[cell] for cell in row) for row in observation]
        safe = Solver(view, info["mines"]).safe() if info["status"] == "playing" else [(4, 4)]
        action = np.ravel_multi_index(min(safe), observation.shape)
        observation, reward, ended, truncated, info = env.step(action)
        told.append((observation.tolist(), reward, truncated, info["action_mask"].tolist()))
    return told, info["status"]


@pytest.mark.parametrize("settings", [{"preset": "beginner"}, {**WALL, "lives": None}])
def test_it_passes_gymnasiums_checker(make, settings):
    check_env(make(**settings, render_mode="ansi").unwrapped)  # a warning fails this too


def test_a_step_shows_what_a_player_sees_and_pays_for_what_it_opened(make):
    env = make(board=["HHH", "MMM", "HHH", "HHH"], lives=2, render_mode="ansi")
    observation, _ = env.reset()
    assert (observation == HIDDEN).all()
    observation, reward, ended, _, info = env.step(3 * 3 + 1)
    assert observation.tolist() == [[HIDDEN] * 3, [HIDDEN] * 3, [2, 3, 2], [0, 0, 0]]
    assert (reward, ended, info["status"], info["left"]) == (6 / 9, False, "playing", 3)
    assert info["action_mask"].tolist() == [1] * 6 + [0] * 6

    observation, reward, ended, _, _ = env.step(4)
    assert (observation[1].tolist(), reward, ended) == ([HIDDEN, MINE, HIDDEN], -1, False)
    assert env.render() == "HHH\nHXH\n232\n000"
    _, reward, ended, truncated, info = env.step(3)
    assert (reward, ended, truncated, info["status"]) == (-1, True, False, "lost")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_an_agent_that_only_wastes_steps_is_stopped(make):
    env = make(**WALL, start=(3, 0))
    for _ in range(2):
        env.reset()
        steps = [env.step(7)[1:4] for _ in range(8)]
        assert steps == [(-1 / 8, False, False)] * 7 + [(-1 / 8, False, True)]


def test_a_seed_gives_its_games_board_and_then_the_same_sequence(make):
    def openings(env, seed):
        return [(env.reset(seed=each), env.step(0), env.render())[-1] for each in (seed, None)]

    env, game = make(preset="expert", render_mode="ansi"), Game(preset="expert", seed=7)
    game.reveal(0, 0)
    first, second = openings(env, 7)
    assert first == str(game.board) != second
    assert openings(env, 7) == [first, second]
    assert openings(make(preset="expert", seed=7, render_mode="ansi"), 1) == [first, first]


def test_it_runs_as_a_vector():
    envs = gymnasium.make_vec("Minesweeper-v0", 3, preset="beginner")
    _, info = envs.reset(seed=1)
    for _ in range(30):
        observations, *_, info = envs.step(envs.action_space.sample())
    assert (observations.shape, info["action_mask"].shape) == ((3, 9, 9), (3, 81))


def test_a_mistake_is_named(make, sweeproom_server):
    env = make(**WALL)
    env.reset()
    for action in (-1, 8):
        with pytest.raises(ValueError, match="from 0 to 7"):
            env.unwrapped.step(action)
    with pytest.raises(errors.BadSettings, match="beginner"):
        make(preset="hard")
    with pytest.raises(errors.NoRoom):
        make(link=f"{sweeproom_server.url}/r/gone")
    with pytest.raises(ValueError, match=r"preset.*its own settings") as mistake:
        make(link=create_room(sweeproom_server.url), preset="expert", password="open sesame")
    assert "sesame" not in str(mistake.value)


def test_one_agent_is_told_the_same_offline_and_in_a_room(make, sweeproom_server):
    settings = {"preset": "beginner", "no_guess": True, "seed": 3}
    live = make(link=create_room(sweeproom_server.url, **settings))
    sweeproom_server.restart()
    told, status = solve(live)
    assert (told, status) == solve(make(**settings))
    assert status == "won"
    assert solve(live)[1] == "won"  # in its own room, `reset` restarts
    assert live.unwrapped.room.round == 2


def test_an_opening_is_not_played_after_a_teammates(hosted):
    friend, env = hosted({"preset": "expert", "seed": 1})
    env.reset()
    friend.reveal(0, 0)
    env.unwrapped.room.ping()
    observation, reward, *_ = env.step(479)
    assert (observation[0, 0], observation[15, 29]) == (0, HIDDEN)
    assert reward == (381 - friend.left) / 381


@pytest.mark.anyio
@pytest.mark.parametrize(("action", "reward"), [(2, -1), (7, 4 / 6)])
async def test_a_lost_reply_loses_no_reward(make, sweeproom_server, action, reward):
    async with relay(sweeproom_server) as network:
        link = create_room(sweeproom_server.url, **WALL).by_way_of(network.url)
        with await asyncio.to_thread(make, link=link) as env:
            await asyncio.to_thread(env.reset)
            network.swallow("down")
            step = asyncio.create_task(asyncio.to_thread(env.step, action))
            async with sweeproom.connect(link.by_way_of(sweeproom_server.url)) as friend:
                await friend.wait_until(lambda: friend.seq == 1)
            network.cut()
            assert (await step)[1] == reward
            await asyncio.to_thread(env.close)


def test_several_can_share_a_room_of_their_own(sweeproom_server):
    envs = gymnasium.make_vec("Minesweeper-v0", 2, link=create_room(sweeproom_server.url, **WALL))
    with closing(envs):
        envs.reset()
        assert envs.step([7, 2])[2].tolist() == [False, True]
        envs.step([0, 0])
        assert envs.envs[1].unwrapped.room.round == 2


def test_a_friends_flags_are_left_alone_until_nothing_else_is_left(hosted):
    friend, env = hosted({**WALL, "start": (3, 0)})
    env.reset()
    friend.flag(1, 0)  # just as the agent chooses it
    observation, reward, *_, info = env.step(2)
    assert (observation[1, 0], reward) == (HIDDEN, 0)
    assert info["action_mask"].tolist()[:4] == [1, 1, 0, 1]

    friend.flag(1, 1)
    friend.flag(0, 1)
    assert env.step(0)[-1]["action_mask"].tolist()[:4] == [0, 1, 1, 1]
    assert env.step(1)[-1]["status"] == "won"


def test_a_restart_truncates_and_no_move_lands_on_the_new_board(hosted):
    friend, env = hosted(WALL)
    env.reset()
    friend.restart(preset="beginner")
    observation, _, ended, truncated, _ = env.step(0)
    assert (observation.shape, ended, truncated) == ((4, 2), False, True)
    assert (friend.ping(), friend.status)[1] == "ready"
    with pytest.raises(ValueError, match=r"from \(4, 2\) to \(9, 9\)"):
        env.reset()


def test_a_friends_room_is_theirs_to_restart(hosted):
    friend, env = hosted(WALL, wait=0)
    env.reset()
    assert env.step(2)[2]
    with pytest.raises(errors.Timeout, match="a round to play in"):
        env.reset()
    friend.restart()
    assert env.reset()[1]["status"] == "ready"


def test_it_races_through_the_lobby_and_a_freeze(hosted, sweeproom_server, in_thread):
    friend, env = hosted({**RACE, "lives": 2, "freeze": 600})
    waiting = in_thread(env.reset)
    friend.start()
    assert waiting.result()[0][3].tolist() == [0, 0]

    frozen = in_thread(env.step, 2)
    friend.expect(events.Race, teams=lambda teams: any(team.frozen_until for team in teams))
    assert not frozen.done()
    sweeproom_server.advance(600)
    assert frozen.result()[1:3] == (-1, False)
    assert [env.step(cell)[-1]["status"] for cell in (0, 1)] == ["playing", "won"]


def test_a_lost_server_a_kick_and_a_spectators_seat_are_errors(hosted, make, sweeproom_server):
    friend, env = hosted(WALL)
    env.reset()
    friend.kick(env.unwrapped.room.you)
    with pytest.raises(errors.Kicked):
        env.step(0)

    friend.lock()
    with pytest.raises(errors.Forbidden, match="only watches"):
        make(link=friend.link.url).reset()

    env = make(link=create_room(sweeproom_server.url, **RACE))
    room = env.unwrapped.room
    sweeproom_server.stop()
    room.wait_until(lambda: isinstance(room.connection_error, errors.Disconnected))
    room._seat._timeout = 0  # only now, so that a busy machine cannot trip it while joining
    with pytest.raises(errors.Timeout, match=r"No connection to ws://127\.0\.0\.1"):
        env.reset()
