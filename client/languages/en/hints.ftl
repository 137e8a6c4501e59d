## A hint's card

hint-safe = Safe
# The noun.
hint-mine = Mine
hint-guess = Best guess
# $title is one of the three above.
hint-heading = { $title }: { $place }
# For the hint.
hint-asked = { $who } asked.
# Three buttons. "It" is the cell.
hint-dig = Dig it
hint-flag = Flag it
hint-unflag = Unflag it
hint-newer = A newer hint follows
hint-outdated = That hint is out of date.
hint-not-yet = The hint has not come yet.
hint-beaten = The team got there first. Ask again.
hint-choose = Choose a cell with an arrow key, or press H for a hint.
hint_off = Hints are off in this room. A new round can turn them on.

## A hint's reasons
## $number is the digit on an open cell, as in "the 3". $side is where it lies, seen from the hinted
## cell; left and right are never mirrored. It needs $need mines besides the $found that are known.

hint_opening = Dig anywhere: the first cell is always safe.
# Before the reasons.
hint_wrong_flag = This flag is wrong.
# After the reasons.
hint_unflag = Take the flag off.
# After the reasons. "It" is the cell.
hint_move = { $action ->
    [flag] Flag it.
   *[dig] Dig it.
  }
hint_needs_all = The { $number } { $side ->
    [above] above
    [below] below
    [left] left of
    [right] right of
    [above-left] above and left of
    [above-right] above and right of
    [below-left] below and left of
   *[below-right] below and right of
  } this cell needs { $need } { $need ->
    [one] { $found ->
        [0] mine
       *[other] more mine
      }
   *[other] { $found ->
        [0] mines
       *[other] more mines
      }
  } and has only { $need ->
    [one] one hidden cell
   *[other] { $need } hidden cells
  } left, so this cell is a mine.
hint_met = The { $number } { $side ->
    [above] above
    [below] below
    [left] left of
    [right] right of
    [above-left] above and left of
    [above-right] above and right of
    [below-left] below and left of
   *[below-right] below and right of
  } this cell { $number ->
    [0] touches no mines
    [1] already touches its mine
   *[other] already touches its { $number } mines
  }, so this cell is safe.
# "Marked" is ringed on the board. $marked is 2 if the next sentence's number has the same digit.
hint_one_forces = The { $marked ->
    [2] other marked
   *[1] marked
  } { $number } needs a mine in every hidden cell that it touches.
hint_many_force = The other marked numbers need a mine in every hidden cell that they touch.
# After either of the two above.
hint_filled = That gives the { $number } { $side ->
    [above] above
    [below] below
    [left] left of
    [right] right of
    [above-left] above and left of
    [above-right] above and right of
    [below-left] below and left of
   *[below-right] below and right of
  } this cell { $number ->
    [1] its mine
   *[other] all its mines
  }, so this cell is safe.
hint_only_mines = With { $count ->
    [one] { $count } mine
   *[other] { $count } mines
  } left to find and just as many hidden cells, this cell is a mine.
hint_all_found = Every mine on the board has been found, so this cell is safe.
hint_every_layout = The board has { $count ->
    [one] { $count } mine
   *[other] { $count } mines
  } left to find. In every layout with that many, { $kind ->
    [mine] this cell is a mine
   *[safe] this cell is safe
  }.
# To meet a number is to give it just its mines. $count is 0 if the numbers were not counted.
hint_no_other_way = { $kind ->
    [mine] If this cell were safe, no way of placing the mines could meet { $count ->
        [0] the numbers
       *[other] all { $count } numbers
      }. So this cell is a mine.
   *[safe] If this cell were a mine, no way of placing the mines could meet { $count ->
        [0] the numbers
       *[other] all { $count } numbers
      }. So this cell is safe.
  }

## A hint's reasons, from two numbers
## $a and $b are the digits on two open cells. If they are equal, $a_side and $b_side tell them apart.
## English spells out the counts, so that a digit is always one on the board. A translation may
## use digits with a noun instead, and choose by plural alone.

# $need and $found are those of $b here, and of $a in the others.
hint_pair_limit = The { $b_side ->
    [left] left { $b }
    [right] right { $b }
    [above] upper { $b }
    [below] lower { $b }
   *[none] { $b }
  } needs only { $need ->
    [1] one
    [2] two
    [3] three
    [4] four
   *[other] { $need }
  } { $need ->
    [one] { $found ->
        [0] mine
       *[other] more mine
      }
   *[other] { $found ->
        [0] mines
       *[other] more mines
      }
  }, so the cells that it shares with the { $a_side ->
    [left] left { $a }
    [right] right { $a }
    [above] upper { $a }
    [below] lower { $a }
   *[none] { $a }
  } hold { $need ->
    [1] one
    [2] two
    [3] three
    [4] four
   *[other] { $need }
  } at most.
# After the one above. $own is how many hidden cells $a does not share.
hint_pair_mines = The { $a_side ->
    [left] left { $a }
    [right] right { $a }
    [above] upper { $a }
    [below] lower { $a }
   *[none] { $a }
  } needs { $need ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
   *[other] { $need }
  } { $found ->
    [0] mines
   *[other] more mines
  }, so its { $own ->
    [1] only other hidden cell, this one, is a mine
    [2] two other hidden cells are mines, including this one
    [3] three other hidden cells are mines, including this one
    [4] four other hidden cells are mines, including this one
    [5] five other hidden cells are mines, including this one
    [6] six other hidden cells are mines, including this one
    [7] seven other hidden cells are mines, including this one
   *[other] { $own } other hidden cells are mines, including this one
  }.
# $own and $shared count mines.
hint_pair_overflow = The { $a_side ->
    [left] left { $a }
    [right] right { $a }
    [above] upper { $a }
    [below] lower { $a }
   *[none] { $a }
  } needs { $need ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
   *[other] { $need }
  } { $found ->
    [0] mines
   *[other] more mines
  }, but only { $own ->
    [1] one fits
    [2] two fit
    [3] three fit
    [4] four fit
    [5] five fit
    [6] six fit
    [7] seven fit
   *[other] { $own } fit
  } where the { $b_side ->
    [left] left { $b }
    [right] right { $b }
    [above] upper { $b }
    [below] lower { $b }
   *[none] { $b }
  } does not reach. So { $shared ->
    [1] one is
    [2] two are
    [3] three are
    [4] four are
   *[other] { $shared } are
  } in the cells that they share.
hint_pair_within = The { $a_side ->
    [left] left { $a }
    [right] right { $a }
    [above] upper { $a }
    [below] lower { $a }
   *[none] { $a }
  } needs { $need ->
    [1] one
    [2] two
    [3] three
    [4] four
   *[other] { $need }
  } { $need ->
    [one] { $found ->
        [0] mine
       *[other] more mine
      }
   *[other] { $found ->
        [0] mines
       *[other] more mines
      }
  }, and all its hidden cells also touch the { $b_side ->
    [left] left { $b }
    [right] right { $b }
    [above] upper { $b }
    [below] lower { $b }
   *[none] { $b }
  }.
# After either of the two above.
hint_pair_safe = That gives the { $b_side ->
    [left] left { $b }
    [right] right { $b }
    [above] upper { $b }
    [below] lower { $b }
   *[none] { $b }
  } all it needs, so its other hidden cells are safe, including this one.

## A hint that is a guess. "It" is the hinted cell.

hint_guess = Nothing is certain to be safe, so you must guess. This cell's chance of a mine is { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_endgame = Of all the moves left, it wins most often.
hint_coin_toss = No other move can ever settle it, so it is best tried now.
hint_progress = It is not the very safest, but it is likelier to lead somewhere.
hint_safest = No cell is safer.
hint_estimate = No safe cell was found, though the board is too tangled to be sure. This is the best guess found. Its chance of a mine is estimated at { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_guessed_flag = Its flag is only a guess too; take it off first.

## Why a mine was hit

# Dug the mine there. One of the causes below follows.
hit-by = { $name } hit { $place }.
hit_wrong_flag = A wrong flag made the { $number } look complete.
# "It" is that flag.
hit-flagged-by = { $name } placed it, at { $place }.
hit_proved = The numbers proved it a mine, while another cell was provably safe.
hit_needless = It was a needless guess, while another cell was provably safe.
hit_tangled = No safe move was found, but the board was too tangled to be sure.
hit_unexamined = It was not looked into.
# One of the next three follows. $least is the lowest risk of any cell.
hit_forced = No cell was safe, so a guess was forced.
hit_risk = Its risk was { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hit_riskier = Its risk was { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }; the least was { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
hit_known_mine = But the numbers proved this one a mine; the least was { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
# A button, like the next two.
hit-show = Show
hit-show-flag = Show the flag
hit-show-safe = Show the safe move

## Refusals

refusal-barred = Something in front of this server refused the request (403). Ask whoever runs it.
refusal-no-room = This room is not on the server. The link may be mistyped, or the room has expired.
refusal-no-round = That round is not kept. It was never played, or is too old.
refusal-not-sweeproom = Something other than the game answered at this address.
refusal-offline = There is no connection, so that was not sent. Try again shortly.
refusal-password-needed = This server needs its password.
refusal-room-full = The room is full at the moment.
refusal-round-over = This round is over.
refusal-round-unfinished = That round is still being played.
refusal-sign-in = This site wants you to sign in first. Reload the page.
refusal-stale = The game moved on just then. Look again, and retry.
refusal-too-early = You cannot move just yet.
refusal-too-large = That is too big for this server.
refusal-unanswered = The connection dropped before the answer came.
refusal-unavailable = The server cannot do that just now. Try again in a moment.
refusal-unidentified = You are not signed in. Reload the page to sign in.
refusal-unreachable = The server did not answer. Try again in a moment.
refusal-upgrade-required = The WebSocket is blocked. A proxy may be dropping its Upgrade header.
refusal-rate-limited = That is too much at once. Try again in { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
  }.
refusal-other = The server could not do that.
refused_origin = Pages from that origin may not use this server. Its operator can name it in --public-url or --allow-origin.
refused_room_ban = The host has banned you, or someone on your network, from this room.
refused_server_ban = You, or someone on your network, have been banned from this server.
refused_closed = The host has closed this room to newcomers.
refused_locked = The room is locked. Ask to play, and the host can let you in.
refused_demoted = The host made you a spectator. Ask to play again.
refused_muted = The host has muted you in this room.
refused_spectator = Spectators may only chat and watch.
refused_host_only = Only the host may do that.
refused_ask_host = Only the host may do that. Ask them to.
refused_strict = This room is strict: only the host may do that, even if away.
refused_admin_seat = The admin's seat only watches. Join as a player to play.
refused_second_seat = That player already has a seat to play with in this room.
refused_own_roles = The host and admins choose their own roles.
refused_name = { $source ->
    [host] Your name comes from the host, and is fixed.
   *[login] Your name comes from your login, and is fixed.
  }
refused_long_round = This round is too long for any more { $wanted ->
    [hints] hints
   *[flags] flags
  }. Finish it, or restart.
refused_no_board = No board that needs no guess was found. Try another cell, or other settings.
refused_out_of_time = The server ran out of time while laying the board. It may be busy, so try again.

## Refusals in the host's menus

host_stays = The host cannot be removed or muted, but may leave or pass the role on.
host_admin_stays = An admin cannot be removed or muted.
host_admin_decided = An admin has decided this, so only an admin may undo it.
host_not_yours = Only a player who is not muted may take over as host.
host_unfit = A bot or a shared seat cannot be the host.
host_unbannable = An admin or a bot of the server's cannot be banned.
# A network address.
host_no_address = That player's address is not known, so they cannot be banned. Remove them without a ban, and close the room.
host_most_bans = A room holds at most { $count } bans. Lift them, or close the room instead.
host_most_server_bans = A server holds at most { $count } bans. Lift some.

## Refusals in a race

race_none = This round is not a race, so it has no teams and no start.
race_nobody = There is nobody to race. Wait for a player to join.
race_no_board = No board that needs no guess was found. Try other settings.
race_not_in = You are not in this race. You can join the next one.
race_players_only = Only a player with a seat of their own can race.
# To point is to show teammates a cell.
race_no_team = You are on no team, so nobody would see you point.
race_no_teams = There is no team to choose here.
race_teams_fixed = Teams cannot change during a race. Wait until it is over.
race_boards_hidden = Each team's board is its own until the race is over.
race_still_playing = You cannot watch another board while yours is in play.
race_daily_hidden = Only those who played it may see the daily board.
race_ahead_of_time = Only the host may start the next race ahead of its time.
race_no_rival = Only the host may start a race with no rival online.

## Refusals of a bot, a move to another device, or a change to a player

bot_race_on = A bot cannot join a race that is on. Wait until it is over.
bot_most_cells = A bot plays boards of at most { $count } cells.
bot_daily = The daily board is only for people who join by its link.
transfer_login = Your seat follows your login. Open the link on the other device.
transfer_shared = This seat is shared, so it cannot be moved.
player_has_login = Your name and devices follow your login on this site.
player_only_device = That is your only device, so your games would be lost. Link another first.
# A key signs one device in.
player_most_keys = A player has at most { $count } keys. Unlink a device.
player_most_merged = At most { $count } players can be merged into one.
