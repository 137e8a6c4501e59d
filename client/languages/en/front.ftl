## The front page: starting a game

# For search engines.
front-description = Minesweeper for the whole group: together, as a race, or on a board with no edge.
front-tagline = Minesweeper for the whole group.
# This and the next are players' names in a picture. Any short animal will do.
front-otter = Otter
front-wren = Wren
# A heading. With the next message and a field, it reads “Play as Ada”.
front-play = Play
# Very short. If that cannot be said, a label such as “Name” will do.
front-as = as
# The same field, for a screen reader.
front-name = Play as
# A short link to the player's own page.
front-history = History
front-history-about = Your games and devices
front-forgotten = The server no longer knows this browser's player. You can play on as a new one, or <link>link this device</link> again.
front-no-script = The game needs JavaScript.
# Names the choice of the three modes below. It is not help.
front-modes = How to play
# The three modes, side by side on a phone: about 10 characters each.
front-coop = Together
front-race = Race
front-world = Endless
front-coop-about = Pick a board, and invite the others.
front-race-about = The same board for all. The fastest wins.
front-world-about = A board with no edge, and never a guess.
front-race-options = Teams and timing
# A tick box. To list is to show in “Open games”.
front-list-world = List a new world, for anyone to join
front-join-titled = Join “{ $title }”
front-join-world = Join the open world
front-there-now = { $count ->
    [one] { $count } person there now
   *[other] { $count } people there now
  }
front-own-world = Back to your world
front-new-world = Make a new world
front-new-world-about = It is kept, so you can come back to it
front-link = Choose the link
# An example of a link's name. Only a to z, digits and hyphens.
front-link-example = friday-club
front-link-name = The link's name
front-link-about = For a group that wants to keep one link. Anyone who guesses it can come in.
front-link-taken = That link is taken. <link>Go to { $id }</link> if it is your group's, or choose another.
front-own = Your own board
front-own-about = Paste a board or its link, or drop a file anywhere on this page.
front-own-file = Board file
front-own-start = Play this board
front-password-title = Starting a game here needs a password
front-password = Password
# A button.
front-password-start = Start
front-password-wrong = That is not the password.
front-password-other = That password is for joining. Starting has its own.
# A link to the documentation for programmers, which is in English.
front-docs = Play from a script

## The front page: today's board

front-daily = Today's board
front-daily-about = The same for everyone: intermediate, three lives, no guessing, no hints.
# This button and the next share a row on a phone. “It” is today's board.
front-daily-play = Play it now
front-daily-friends = With friends
finish-copy = Copy result
front-daily-table = Today's best times
front-daily-rule = Only a player's first try is ranked.
front-daily-earlier = Earlier boards
front-daily-date = The board's date
# A button beside a date: play that day's board, unranked.
front-daily-practise-day = Practise that day
front-daily-practise = Practise it
front-copied = Copied
front-not-copied = Not copied
# $names is a list of players.
front-daily-team = { $names } and { $count } more
# Mines that were hit. Very short: it is in a table's row.
front-daily-hits = { $count } hit
front-daily-none = No ranked win yet today.
# The table is the ranking of the daily board.
finish-table-failed = The table did not load.
# Until the next daily board. Short.
front-next-minutes = Next in { $minutes } min
front-next-hours = Next in { $hours } h
# A streak is the days in a row on which the daily board was cleared.
front-streak = { $days ->
    [one] Streak: { $days } day
   *[other] Streak: { $days } days
  }
front-no-streak = Clear it to begin a streak.
front-try = First try today: { $time }
front-try-failed = First try today: not cleared
front-resume = Go back to your try
# $day is such as “30 December”.
front-resume-day = Go back to your try of { $day }

## The front page: open games, and what was played

# A heading: games that anyone may join.
front-lobby = Open games
# Invite is a room's button.
front-lobby-none = Nobody has listed a game just now. To list yours, press Invite once you are in it.
# This and the next two say how a listed game stands.
front-lobby-ready = about to start
front-lobby-playing = under way
front-lobby-ended = between rounds
# People in that game. Short.
front-lobby-here = { $count } here
# In place of that, once the game is no longer listed.
front-lobby-gone = Gone
# Of the list.
front-lobby-stale = Not up to date
front-lobby-people = { $count ->
    [one] { $count } person playing
   *[other] { $count } people playing
  }
front-bests = Your best times
front-recent = Your recent rooms
# The share of a world's cells that are mines.
front-density = { NUMBER($density, style: "percent") } mines
front-recent-daily = Daily board
front-recent-room = A room
# You are that room's host.
front-recent-host = You host
# Of a room.
front-recent-gone = Not found last time
# A button: take a room off this list.
front-forget = Forget
front-forget-room = Forget { $room }
# Rooms.
front-show-all = Show all { $count }

## The end of a round: figures and personal bests

# The names of figures, three in a row on a phone: about 12 characters each.
finish-time = Time
finish-efficiency = Efficiency
# Minesweeper's usual measure of speed.
finish-speed = 3BV/s
# “Over” is “divided by”.
finish-speed-about = From its start the board needed { $digs } digs at the least. This is that many over the time.
finish-efficiency-about = Those { $digs } digs against the { $moves } moves that were made.
# Short. $efficiency is a percentage.
finish-pace = { $speed } 3BV/s · { $efficiency } efficient
# How a best time was won. This and the next stand alone, and are the $how below.
finish-unaided = alone and unaided
# $help lists one or more of the next three. They are used nowhere else, so inflect them to fit.
finish-helped = with { $help }
# Other players.
finish-help-others = others
finish-help-hints = hints
finish-help-lives = spare lives
finish-no-best-daily = No personal best, as others may know the daily board.
# Someone supplied it, so it was not random.
finish-no-best-given = No personal best, as the board was given.
# A seed is a number that fixes where the mines are.
finish-no-best-seeded = No personal best, as the board came from a seed.
# $preset is a board's name, such as Expert.
finish-best = Your best on { $preset }, { $how }: { $time }.
finish-new-best = New best on { $preset }, { $how }.
finish-new-best-by = New best on { $preset }, { $how }, by { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s.

## The end of a daily board

# In the ranking. This and the next name figures: about 12 characters each.
finish-place = Place
finish-streak = Streak
# A place in the ranking.
finish-rank = #{ $rank }
finish-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
  }
finish-table-hidden = This server shows no table.
finish-table-lacks = The table does not show this result.
finish-copied = Copied. It gives nothing of the board away.
finish-unranked = { $reason ->
    [practice] This try is not ranked, as it is practice.
    [second_try] This try is not ranked, as it is not your first try at this board.
    [team_second_try] This try is not ranked, as someone on the team has played this board before.
    [no_player] This try is not ranked, as the server does not know you as a player, which needs a cookie.
    [team_no_player] This try is not ranked, as the server does not know everyone on the team as a player.
    [late] This try is not ranked, as this board's day was over everywhere before it ended.
    [too_fast] This try is not ranked, as it was faster than any person can play.
   *[other] This try is not ranked.
  }
# The title of a result to paste into a chat. The next four are short notes under it.
finish-share = Sweeproom daily { $date }
finish-share-cleared = { NUMBER($share, style: "percent") } cleared
finish-share-team = team of { $count }
finish-share-unranked = { $reason ->
    [second_try] not the first try
    [practice] practice
   *[other] not ranked
  }
finish-share-streak = { $days ->
    [one] { $days } day in a row
   *[other] { $days } days in a row
  }

## The player's own page. A “player” is a profile with no sign-up, kept by a cookie

me-page-title = Sweeproom · your games
me-title = Your games
# A button, to the front page.
me-play = Play
me-no-script = This page needs JavaScript.
me-retry = Try again
me-name = Your name
me-rename = Rename
# “It” is the name.
me-name-fixed = It comes from your login on this site.
me-name-blank = A name needs a character that can be seen.
me-renamed = You now play as { $name }.
# Under numbers of games and of days, four in a row on a phone: about 12 characters each.
me-played = Played
me-won = Won
me-streak = Day streak
me-longest-streak = Best streak
me-new = Nothing here yet
me-new-about = Play a game, and this page keeps your times, streak and replays, with no sign-up.
me-lost = The server no longer knows this browser
me-lost-about = It was unlinked, its cookie is gone, or its player was deleted. You can still play, as a new player.
me-link-back = If you play on another device, open this page there and choose “Link another device”.
me-unlinked = This device is unlinked
me-unlinked-about = Your games are still on your other devices. If you play here again, it is as a new player.
me-deleted = Your player is deleted
me-deleted-about = Your games, bests and streak are gone. If you play again, it is as a new player.
me-failed = Your games did not load
me-data = Your data
me-data-about = Only you can see this page. Your player's id is { $id }.
me-download = Download CSV
me-delete = Delete my player
me-delete-title = Delete your player?
me-delete-about = This deletes { $name } on every device, with { $games ->
    [one] { $games } game
   *[other] { $games } games
  }, the bests and the streak. The name leaves the daily tables.
me-delete-warning = It cannot be undone. To keep a copy, download the CSV first.
me-delete-confirm = Delete for good

## The player's own page: records and games

me-dailies = Daily boards
me-calendar = The days whose board you cleared
# For a screen reader. $days lists days of the month, such as “3, 4, 17”.
me-month = { $count ->
    [0] { $month }: none cleared
    [one] { $month }: { $count } day cleared ({ $days })
   *[other] { $month }: { $count } days cleared ({ $days })
  }
me-cleared-today = You have cleared today's board.
me-keep-streak = Clear today's board to keep your streak.
me-begin-streak = Clear today's board to begin a streak.
me-bests = Best times
me-board = Board
me-unaided = Alone and unaided
me-helped = With help
me-rates = Win rates
# The daily board, as a narrow column's heading.
me-daily = Daily
me-other-sizes = Other sizes
me-won-of = { $won } of { $played }
# The heading of a chart of how long each board took.
me-times = Times
# How long a board took, and the date.
me-plot-dot = { $time } on { $day }
me-plot = { $count ->
    [one] { $count } cleared board
   *[other] { $count } cleared boards
  }, the fastest in { $time }.
# $count is of games. $first and $last are times, such as 1:30.
me-plot-trend = The line is the median of { $count } in a row, which went from { $first } to { $last }.
me-games = Games
# This button and the next turn the pages of the games.
me-newer = Newer
me-older = Older
me-replays-note = A game stays here even after its replay has gone.
me-game-daily = Daily, { $day }
# $board is a name such as Expert, or a size.
me-game = { $mode ->
    [race] { $board } race
   *[other] { $board } { $mode }
  }
me-game-with = { $more ->
    [0] with { $names }
   *[other] with { $names } and { $more } more
  }
# Of a game.
me-result = { $status ->
    [won] Won
    [lost] Lost
   *[abandoned] Unfinished
  }
me-result-in = { $status ->
    [won] Won in { $time }
    [lost] Lost in { $time }
   *[abandoned] Unfinished in { $time }
  }
# $place is such as “2nd”.
me-place-in = { $place } in { $time }
# Of a game.
me-unranked = unranked
# A short link: watch the game again. It is not “play again”.
me-replay = Replay
me-replay-of = Replay { $game }, { $when }
me-no-games = No games yet. Each round that you finish will be here, with its replay.
me-games-shown = { $first } to { $last } of { $all }

## The player's own page: devices

me-devices = Devices
me-devices-about = A linked device shares your name, streak and games. There is no password, so it is also your only way back if this browser's data is cleared.
# Other messages quote this button and the next.
me-link-another = Link another device
me-enter-code = Enter a code
me-this-device = This device
me-device-used = Last used { $day }
me-device-added = added { $day }
me-unlink = Unlink
me-unlink-device = { $current ->
    [true] Unlink this device
   *[false] Unlink { $device }
  }
me-unlink-title = { $current ->
    [true] Unlink this device?
   *[false] Unlink { $device }?
  }
me-unlink-about = It will no longer see your games, or join new rooms as you. It keeps the seats that it has. No game is deleted.
me-unlink-done = The device is unlinked.
# A device's name, such as “Firefox on Android”.
me-device = { $browser } on { $system }
me-device-script = Terminal or script
me-code-about = Scan this on the other device, or open the link there. Whoever does so becomes you, so show nobody else.
me-code-life = It works once, within five minutes.
me-code-qr = The QR code of the link below
# A noun: the web address.
me-code-link = Link for the other device
me-code-paste = Or choose “Enter a code” there, and paste this: { $code }
me-code-expired = This code has expired.
me-code-renew = Make a new code
me-link-title = Link this device?
me-link-how = On the other device, open this page and choose “Link another device”.
me-link-field = Code or link
me-link-about = This device will play as the player who made the code, with their name, streak and games.
me-merge-about = So far this device has played as { $name }, with { $games ->
    [one] { $games } game
   *[other] { $games } games
  }. That player's games, bests and devices will be merged into the player who made the code. This cannot be undone.
me-link-warning = Go on only if you made the code yourself.
# A button: link this device.
me-link = Link
me-merge = Link and merge
me-code-spent = That code has expired, was used, or is mistyped. Make a new one on the other device.
me-linked = Linked. This device now plays as { $name }.
me-link-needless = Your login is your player on every device, so there is nothing to link.
