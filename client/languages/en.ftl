### Sweeproom's page in English. docs/languages.md says how to correct or add a language.

## The language itself

# For numbers, lists and dates. Digits stay those of the board, so add -u-nu-latn if need be.
language-locale = en-GB
# ltr or rtl
language-direction = ltr
# Between two sentences.
language-space = {" "}
# Between the items of a plain list.
language-comma = {", "}

## Everywhere

# The reader, in place of a name. Any $who may be this, and can be chosen by: [you].
you = You
someone = Someone
# A cell. It is the $place of other messages, except in races, where that is a rank.
place = row { NUMBER($row, useGrouping: 0) }, column { NUMBER($col, useGrouping: 0) }
preset-beginner = Beginner
preset-intermediate = Intermediate
preset-expert = Expert
preset-big-team = Big team
board-size = { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
  }
count-mines = { $count ->
    [one] { $count } mine
   *[other] { $count } mines
  }
count-lives = { $count ->
    [one] { $count } life
   *[other] { $count } lives
  }
unlimited-lives = unlimited lives
language = Language
browser-language = Same as the browser
button-cancel = Cancel
button-close = Close

## Before the server lets a visitor in

gate-needs-password = This server needs a password. Ask whoever invited you.
gate-password = Password
# A button.
gate-enter = Come in
gate-wrong = That password is wrong.
gate-too-many = That was too many wrong tries. Try again in a minute.
gate-no-answer = The server did not answer. Try again.
gate-needs-javascript = Sweeproom needs JavaScript.
gate-log-in = Log in to this site first.
gate-login-failed = The site could not check your login. Try again shortly.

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

## The page of a room or a world

# A room plays rounds on a board with edges. A world is one endless board, made of sectors. $noun says which.
# A seat is one person's place in either. The host runs it.

room-description = Come and clear a Minesweeper board with us.
room-world-description = Come and clear an endless Minesweeper board with us.
# This and the next follow “Sweeproom ·” in the tab's title.
room-title = play together
room-world-title = endless
# This and the next eight head a figure. Five share a phone's width: at most ~10 characters each.
room-mines = Mines
# Safe cells that are still hidden.
room-safe-left = Safe left
room-lives = Lives
# Above a percentage of the board.
room-cleared = Cleared
room-time = Time
room-score = Your score
room-cells-open = Cells open
room-sectors = Sectors
# Above the coordinates of the view.
room-place = Place
# Here and below, what is in brackets is a key, and stays as it is.
room-place-tip = Copy a link to this place (L)
# Turns the sound off.
room-mute = Mute
room-mute-tip = Mute (M)
room-help = How to play
room-help-tip = How to play (?)
# A heading, and a phone's button: at most ~8 characters.
room-people = People
# Read aloud when there are unread messages.
room-new-chat = new chat
# A verb, on a phone's button: at most ~9 characters.
room-invite = Invite
room-no-script = The game needs JavaScript.
room-retry = Retry
# Removes the seed: the text that fixes where the mines are.
room-clear-seed = Clear the seed
room-world-seeded = Seeded: its maker can know the mines.
# This and the next share two short lines on a phone.
room-world-intro = One endless board. Blue never needs a guess.
room-world-wrong-flag = A wrong flag costs like a mine.
room-key = Colours of sectors
# This and the next two name kinds of sector, on one line of a phone.
room-key-sure = No guessing
room-key-wild = May need luck
room-key-done = Cleared
room-board = Minesweeper board
room-world-board = Endless Minesweeper board
room-keys = Arrow keys move, Space digs, F flags, S reads the neighbours. Press ? for all keys.
room-world-keys = Arrow keys move, Space digs, F flags, S reads the neighbours, U finds work. Press ? for all keys.

## The bar below the board

bar-tools = What a tap or click does
# This and the next two are verbs: at most ~8 characters each.
bar-dig = Dig
bar-flag = Flag
# To show teammates a cell.
bar-point = Point
bar-join = Join the game
# Hint, Next, Fit and New round share one line of a phone: at most ~28 characters in all.
bar-hint = Hint
bar-hint-tip = Hint (H)
# The next unfinished place.
bar-next = Next
bar-next-tip = Go to an unfinished place (U)
# Zooms to fit the board.
bar-fit = Fit
bar-fit-tip = Show the whole board
bar-new-round = New round
# At most ~11 characters.
bar-find-work = Find work
bar-find-work-tip = Go to a place with a safe move (U)
# Goes to the reader's last move. At most ~9 characters.
bar-my-move = My move
bar-my-move-tip = Go to your last move (B)
# At most ~7 characters.
bar-map = Map
bar-map-tip = To the map and back (0)
bar-zoom-out = Zoom out
bar-zoom-in = Zoom in
# This and the next two share one line of a phone: at most ~12 characters each.
bar-summary = Summary
# A noun: the recording of the round.
bar-replay = Replay
bar-again = Play again
bar-round-over = This round is over.
bar-nothing-open = Nothing is open yet.
# A label on a place of the board.
bar-unfinished = Unfinished
bar-new-round-ask = Start a new round?
bar-new-round-cost = This round is still being played. It ends for everyone in the room.
# They supplied the layout of its mines.
bar-given = { $who } gave this board.
bar-given-rounds = { $who } gave this board: the same mines every round.
bar-seeded = { $who } set a seed, and can know the mines.

## The side panel

panel-label = Team and chat
panel-world-label = Scores, team and chat
panel-top-scores = Top scores
panel-scoring = +1 a cell · +10 a sector · −50 a mistake
panel-players = Players
# At most ~12 characters.
panel-name = Your name
# A link to the reader's past games. At most ~10 characters.
panel-history = History
panel-history-tip = Your games and devices
panel-settings = Settings
panel-add-bot = Add a bot
# The host's rules for who may join and chat.
panel-rules = Rules
# The settings of mouse, touch and keys.
panel-controls = Controls
# Stop playing, and become a spectator.
panel-watch = Just watch
# A verb, by a tick box.
panel-lock = Lock
panel-lock-about = Newcomers only watch
panel-earlier = Earlier rounds
panel-round = Round { $round }
# Beside “Round 3”. $time is such as 1:05.
panel-round-end = { $status ->
    [won] won after { $time }
    [lost] lost after { $time }
   *[abandoned] abandoned after { $time }
  }
panel-no-rounds = No round has been played yet.
panel-new-round = A new round has begun.
# Closes the panel, to show the round or race that has begun.
panel-go = Go to it
# This and the next seven are notes beside a name, whose gender is unknown.
people-you = you
people-host = host
people-bot = bot
people-admin = admin
people-asking = asks to play
people-watching = watching
# Barred from chat.
people-muted = muted
people-away = away
# How many people are online.
people-here = { $count } here
# This and the next describe the room or world, after “3 here ·”.
people-closed = closed
people-locked = locked
people-asks = { $name } asks to play.
# Lets a spectator play.
people-admit = Admit
people-admit-name = Admit { $name }
people-refuse = Refuse
people-refuse-name = Refuse { $name }
people-ask = Ask to play
people-stop-asking = Stop asking
people-ask-later = Asking counts as chat, which is slow here. Try again soon.
# The reader is a spectator.
people-you-watch = Watching
people-you-watch-demoted = Watching: the host's choice
people-you-watch-locked = { $noun ->
    [world] Watching: the world is locked
   *[room] Watching: the room is locked
  }
people-empty-name = A name needs something that can be seen.
bots-about = It plays beside you, and sees only what you see.
bots-about-race = It sees only its own team's board.
bots-teammate = A teammate
bots-slow = A slow rival
bots-medium = A medium rival
bots-fast = A fast rival

## Chat

chat-title = Chat
chat-message = Message
chat-placeholder = Say something…
chat-send = Send
chat-said = { $name }: { $text }
chat-sending = sending…
chat-empty = A message needs something to read.

## A round's result and summary

summary-won = Board cleared!
summary-lost = Out of lives
# Below “Board cleared!”. $time is such as 1:05.32.
summary-won-in = { $count ->
    [0] In { $time }, with no mine hit.
    [one] In { $time }, with { $count } mine hit.
   *[other] In { $time }, with { $count } mines hit.
  }
summary-share = { NUMBER($share, style: "percent") } cleared.
summary-loading = Loading…
summary-retrying = No answer yet. Retrying…
summary-title = This round
summary-players = Who did what
summary-hits = Why each mine was hit
summary-close = Back to the board
# This and the next two explain the pictures on a lost board.
summary-key-hit = Mine hit
# A mine that nobody found.
summary-key-missed = Mine missed
summary-key-wrong = Wrong flag
# Before a mine was hit.
summary-before = The board just before
# This and the next three list what one player did.
summary-cells = { $count ->
    [one] { $count } cell
   *[other] { $count } cells
  }
summary-flags = { $count ->
    [one] { $count } flag
   *[other] { $count } flags
  }
# Mines that they hit.
summary-mines = { $count } hit
summary-hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
  }

## Dialogs

# Closes a dialog.
dialog-done = Done

## Inviting

invite-title = Invite friends
invite-effect = Anyone with { $needs ->
    [password] this link and the server's password
    [login] this link and a login on this site
    [both] this link, the server's password and a login on this site
   *[link] this link
  } { $effect ->
    [watch] can watch.
    [race] can join the race.
    [next] can join the next race.
    [play] can play.
   *[board] lands straight on the board.
  }
# Follows “Anyone with this link can watch.”
invite-locked = { $noun ->
    [world] The world is locked, so they play only once they are admitted.
   *[room] The room is locked, so they play only once they are admitted.
  }
invite-closed = { $noun ->
    [world] The world is closed, so this link lets nobody new in.
   *[room] The room is closed, so this link lets nobody new in.
  }
invite-qr = The QR code of the link
# A noun: the field that holds it.
invite-link = Invite link
invite-share = Share
invite-share-text = Come and play Minesweeper with me.
invite-copy = Copy
invite-copied = Link copied.
invite-not-copied = Copy the link by hand.
# $option is --host 0.0.0.0
invite-local = This address works only on this computer. For other devices, start the server with { $option } and open the address that it prints.
# A link, and the screen's name in the list of people: at most 32 characters.
invite-screen = Big screen
invite-screen-about = For a projector. It follows the play.
invite-screen-race = For a projector. It shows the race and gives no board away.
# “It” is the room or world.
invite-list = List it on the front page
invite-list-about = Anyone who opens this site can then join.
# The lobby is the front page's list of open rooms.
invite-no-lobby = This server has no lobby.
invite-list-title = Title
invite-list-example = A title, such as “Beginners welcome”
invite-list-empty = A title needs something to read.

## Notifications, and the title of a hidden tab

notify-switch = Notify me
notify-about = If a friend comes or a race starts while I am in another tab.
notify-on = Notifications are on.
# Here and in the next, “them” is notifications.
notify-blocked = The browser's settings block them for this site.
notify-impossible = This browser cannot show them.
notify-race-starting = The race is starting
notify-race-on = The race is on
notify-new-race = A new race is set up
notify-new-round = A new round has begun
notify-asks = { $name } asks to play
notify-come = { $name } has come
# Two or more.
notify-many-come = { $count } people have come

## The menu behind a name

# In this menu, “them” is one person, whose gender is unknown.
menu-admit = Let them play
menu-refuse = Turn them down
menu-show-chat = Show their chat for me
menu-hide-chat = Hide their chat for me
# Bars them from chat.
menu-mute = Mute for everyone
menu-unmute = Unmute
menu-demote = Make them a spectator
menu-host = Make them the host
menu-host-ask = Make { $name } the host?
menu-host-cost = Only they can give the role back.
menu-host-yes = Make host
menu-remove = Remove…
menu-ban = Ban from the server…
menu-become-host = Become the host
menu-move = Move to another device
menu-watch-ask = Just watch?
menu-watch-cost = { $noun ->
    [world] The world is locked, so you will have to ask to play again.
   *[room] The room is locked, so you will have to ask to play again.
  }
menu-watch-yes = Watch
menu-leave = { $noun ->
    [world] Leave the world
   *[room] Leave the room
  }
menu-leave-ask = { $noun ->
    [world] Leave the world?
   *[room] Leave the room?
  }
menu-leave-seat = You give up your seat.
menu-leave-host = With no host, any player can take the role.
menu-leave-unlocks = { $noun ->
    [world] With no host, any player can take the role and the world unlocks.
   *[room] With no host, any player can take the role and the room unlocks.
  }
menu-leave-score = { $count ->
    [one] You lose your { $count } point for good.
   *[other] You lose your { $count } points for good.
  } To keep your score, just close the tab.
menu-leave-heir = Make { $name } the host, and leave
menu-leave-yes = Leave

## The host's rules

rules-title = { $noun ->
    [world] World rules
   *[room] Room rules
  }
# Stronger than locked, which lets newcomers watch.
rules-closed = Closed
rules-closed-about = Newcomers cannot even watch.
rules-strict = Strict
rules-strict-about = Nobody takes over while you are away.
# A noun: the name of a setting.
rules-slow = Slow chat
rules-slow-about = The wait between one person's lines.
rules-slow-wait = { $count ->
    [0] Off
    [one] { $count } second
   *[other] { $count } seconds
  }
rules-unban = { $count ->
    [one] Lift { $count } ban
   *[other] Lift { $count } bans
  }
# To purge is to delete their chat.
rules-departed = Purge or ban someone who has left…

## Removing someone

remove-ask = Remove { $name }?
# In this group, “they” is one person, whose gender is unknown.
remove-open = Unless banned, they can come back with the link.
remove-locked = Unless banned, they can come back to watch.
remove-closed = { $noun ->
    [world] The world is closed, so they cannot come back.
   *[room] The room is closed, so they cannot come back.
  }
remove-score = They lose their score.
remove-yes = Remove
remove-gone = They have left already.
remove-departed = Who has left?
remove-quote = { $name }: “{ $text }”
remove-left = { $name } has left
remove-left-about = This covers every seat that they have had here.
remove-apply = Apply
remove-purge = Delete their chat
remove-purge-about = All of theirs, for everyone.
remove-ban = Ban them
# An address here is an IP address.
remove-ban-address = Their address may be a whole household's.
remove-ban-devices = { $noun ->
    [world] They are shut out of this world on all their devices.
   *[room] They are shut out of this room on all their devices.
  }
# Follows the last: they are shut out too.
remove-ban-newcomers = So are newcomers from their address, but not those who have played on this site before.
remove-ban-unknown = Their address is not known, so they cannot be banned.
remove-ban-own = They share your own address. Nobody on your network who is new to this site could join.
remove-server-ask = Ban { $name } from the server?
remove-server-about = They are shut out of every room and world, as are newcomers from their address. The admin page can lift it.
# A verb.
remove-server-yes = Ban
remove-server-done = { $name } is banned from the server.

## Moving a seat to another device

transfer-about = Scan this on the other device. Whoever opens it takes your seat, so show nobody else.
transfer-qr = The QR code of the link below
transfer-link = Link to your seat
# “It” is the code. $time counts down, such as 1:59.
transfer-time = It works once, within { $time }.
transfer-expired = This code has expired.
transfer-renew = Make a new code
transfer-failed = Your seat did not move
transfer-spent = That code has expired or was used. Make a new one on the other device.
transfer-retry = Try again
# Without the seat.
transfer-skip = Go in without it

## News, above the board and between the lines of chat

news-tip = Dig anywhere: the first cell is always safe.
news-tip-no-guess = You will never need to guess.
news-hit = { $who } hit a mine at { $place }.
news-lives = { $count ->
    [one] { $count } life left.
   *[other] { $count } lives left.
  }
news-round = { $who } started round { $round }.
news-dug-first = { $who } dug first.
# To lay a board is to place its mines.
news-laying = Laying a board that needs no guess…
news-not-laid = { $name } tried to begin, but the board could not be laid.
# They made its first dig.
news-opened = { $who } opened the board.
# A chord opens the cells around a number. A sentence with the reason follows each of these four.
news-unplayed = { $action ->
    [flag] Your flag at { $place } was not played.
    [chord] Your chord at { $place } was not played.
   *[dig] Your dig at { $place } was not played.
  }
news-maybe-unplayed = { $action ->
    [flag] Your flag at { $place } may not have been played.
    [chord] Your chord at { $place } may not have been played.
   *[dig] Your dig at { $place } may not have been played.
  }
news-unplayed-count = { $count ->
    [one] { $count } move was not played.
   *[other] { $count } moves were not played.
  }
news-maybe-unplayed-count = { $count ->
    [one] { $count } move may not have been played.
   *[other] { $count } moves may not have been played.
  }
news-host-left = The host left. Any player can take the role.
news-notice = From the server: { $text }
news-no-storage = This browser blocks storage, so your seat lasts only while this tab is open.
news-forgotten = The server no longer knows this browser's player. You keep your seat, and can play on.
news-not-loaded = That did not load. Try again.
news-race-not-loaded = The race did not load. Retrying…
news-became-host = { $who } became the host.
news-you-host = { $name } made you the host.
news-made-host = { $who } made { $name } the host.
news-closed = { $noun ->
    [world] { $who } closed the world.
   *[room] { $who } closed the room.
  }
news-locked = { $noun ->
    [world] { $who } locked the world.
   *[room] { $who } locked the room.
  }
news-unlocked = { $noun ->
    [world] { $who } unlocked the world.
   *[room] { $who } unlocked the room.
  }
news-reopened = { $noun ->
    [world] { $who } opened the world to spectators.
   *[room] { $who } opened the room to spectators.
  }
# Strict is the rule of that name.
news-strict-on = { $who } turned strict on.
news-strict-off = { $who } turned strict off.
news-slow = { $count ->
    [one] { $who } set slow chat to { $count } second.
   *[other] { $who } set slow chat to { $count } seconds.
  }
news-listed = { $noun ->
    [world] { $who } listed the world on the front page.
   *[room] { $who } listed the room on the front page.
  }
news-unlisted = { $noun ->
    [world] { $who } stopped listing the world on the front page.
   *[room] { $who } stopped listing the room on the front page.
  }
news-unbanned = { $who } lifted the bans.
news-admitted = { $name } let you in.
news-demoted = { $name } made you a spectator.
news-muted = { $name } muted you.
news-unmuted = { $name } unmuted you.
news-refused = { $name } said no, for now.

## What happened while the connection was lost

# $changes is a list of the clauses below.
missed = While you were cut off: { $changes }.
missed-round = round { $round } began
missed-lobby = a new race was set up
missed-race = a new race began
missed-cells = { $count ->
    [one] { $count } cell was opened
   *[other] { $count } cells were opened
  }
missed-undone = the server went back to an earlier state
missed-mines = { $count ->
    [one] { $count } mine was hit
   *[other] { $count } mines were hit
  }
missed-flags = flags changed
missed-race-end = the race ended
missed-won = the round was won
missed-lost = the round was lost
missed-host = the host changed
missed-locked = the room was locked
missed-unlocked = the room was unlocked

## The connection

# This and the next three are in the header: at most ~14 characters.
status-connecting = Connecting…
status-online = Connected
status-reconnecting = Reconnecting…
status-ended = Disconnected
status-unreachable = The server cannot be reached just now.
status-lost = Connection lost. { $count ->
    [0] Your moves will be sent when it is back.
    [one] { $count } move will be sent when it is back.
   *[other] { $count } moves will be sent when it is back.
  }
status-upgraded = The server has a new version.
status-reload = Reload
status-gone = { $noun ->
    [world] This world is gone
   *[room] This room is gone
  }
status-gone-why = { $noun ->
    [world] The link may be mistyped, or the world expired or was deleted. If it returns, so does your seat.
   *[room] The link may be mistyped, or the room expired or was deleted. If it returns, so does your seat.
  }
status-removed = You were removed
status-removed-why = { $noun ->
    [world] The host removed you from this world.
   *[room] The host removed you from this room.
  }
status-moved = Your seat has moved
status-moved-why = It is on your other device now. Reload to join here as someone new.
status-not-admin = The admin token was refused
status-not-admin-why = Open the admin page, and give it again.
status-password = This server needs its password
status-password-why = Reload the page to give it.
status-signed-out = You are not signed in
status-signed-out-why = Reload the page to sign in.
status-left = { $noun ->
    [world] You have left this world
   *[room] You have left this room
  }
status-left-why = Your seat was given up.
status-refused = { $noun ->
    [world] You cannot join this world
   *[room] You cannot join this room
  }
status-world-ban = The host has banned you, or someone on your network, from this world.
status-world-closed = The host has closed this world to newcomers.
status-new-game = Start a new game

## What a screen reader says

# What a cell shows: the $content below. A clear cell is open, with no mine beside it.
voice-content = { $cell ->
    [H] hidden
    [F] flag
    [X] exploded mine
    [M] mine
    [W] wrong flag
    [0] clear
   *[number] { $cell }
  }
# $around is a list of the next three, which tell of the neighbouring cells.
voice-cell = { $content }, { $place }. Around: { $around }.
voice-hidden = { $count } hidden
voice-marked = { $count } marked
# $numbers is such as 1 1 3.
voice-numbers = numbers { $numbers }
voice-neighbour = { $direction ->
    [up-left] up left { $content }
    [up] up { $content }
    [up-right] up right { $content }
    [left] left { $content }
    [right] right { $content }
    [down-left] down left { $content }
    [down] down { $content }
   *[down-right] down right { $content }
  }
# The reader's move did.
voice-opened = { $count ->
    [one] Opened { $count } cell.
   *[other] Opened { $count } cells.
  }
voice-pointed = { $who } pointed at { $place }. Press G to go there.
voice-board = { $rows } rows, { $cols } columns, { $status ->
    [ready] ready
    [won] won
    [lost] lost
   *[playing] playing
  }.
# $lives is such as “3 lives” or “unlimited lives”.
voice-left = { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
  } and { $safe ->
    [one] { $safe } safe cell
   *[other] { $safe } safe cells
  } left, { $lives }.
# $deeds is a list of the next three. $place is that of their last move.
voice-teammate = { $name }: { $deeds }, last at { $place }.
voice-cells = { $count ->
    [one] { $count } cell opened
   *[other] { $count } cells opened
  }
voice-flags = { $count ->
    [one] { $count } flag changed
   *[other] { $count } flags changed
  }
voice-mines = { $count ->
    [one] { $count } mine hit
   *[other] { $count } mines hit
  }
voice-others = { $count ->
    [one] { $count } other moved too.
   *[other] { $count } others moved too.
  }

## Made-up names

# A newcomer's name: any mood with any animal, so every pair must agree in gender (choose animals
# of one gender) and stay under 32 characters.
made-up-name = { $mood } { $animal }
# Separated by commas. They need not be translations, nor as many.
made-up-moods = Brave, Calm, Clever, Eager, Gentle, Jolly, Keen, Lucky, Merry, Nimble, Quiet, Swift
made-up-animals = Badger, Crane, Ferret, Fox, Gecko, Heron, Lynx, Mole, Newt, Otter, Panda, Wren

## Presses and keys

loading-world-retrying = The world did not load. Retrying…
press-too-soon = Things moved just then. Press again.
press-tap-flags = Now a tap flags, and a hold digs.
keys-edge = Edge of the board.
keys-press-again = Press again to play here.
# The name of the tool that is shown as "?".
question-tool = Question mark
# What a screen reader calls a cell that has one.
question-word = question mark

## Why a move did nothing

move-was-frozen = A mistake had frozen you.
move-had-changed = That cell had changed.
move-unflag-first = Take the flag off first.
# To chord is to open the other neighbours of a number that has all its flags.
move-not-a-number = Only a number can be chorded.
move-open-already = That cell is open already.
move-round-over = The round is over.
move-could-not = You could not move just then.
move-just-changed = A teammate has just changed that cell.
# "It" is a move.
move-round-before = It was for the round before.
move-flags-changed = The flags around that number just changed. Look again.
move-only-first = Only the first dig is sure to be safe.
move-opened-first = Someone else opened the board first. Look again before you dig.
move-new-round = A new round had begun.
move-round-ended = The round had ended.
move-watching = You are watching, so you cannot make moves.
move-beaten = Another move got to that cell first.
move-flag-gone = A flag beside that number was gone.
move-nothing-left = Nothing is left to open here.
# $number is the digit on the cell.
move-wrong-count = This { $number } has { $flags ->
    [one] { $flags } flag
   *[other] { $flags } flags
  } around it, so nothing opened.
move-out-of-reach = Out of reach. Play a raised cell, beside open land.
move-not-arrived = That part of the world has not arrived yet.
move-found-already = That is a mine, found already.
move-flag-stays = A flag stays for good.
# For a screen reader, after a press on a number has flagged its neighbours.
move-flagged = Flagged { $count ->
    [one] { $count } cell
   *[other] { $count } cells
  }.

## The dialog of a player's own controls

choices-title = Controls
choices-chording = Chord with a mouse by
choices-chording-click = A click on a number
choices-chording-buttons = Both buttons or the middle one
choices-flag-by-number = Flag by a number <small>A click flags its hidden neighbours, if all must be mines.</small>
choices-question-marks = Question marks <small>Notes that only you see.</small>
# How long a finger must stay down.
choices-hold = Length of a hold
choices-hold-short = Short
choices-hold-medium = Medium
choices-hold-long = Long
# Light or dark colours.
choices-theme = Looks
choices-theme-system = The system's
choices-theme-light = Light
choices-theme-dark = Dark
choices-high-contrast = High-contrast numbers
choices-volume = Volume
choices-vibration = Vibrate on a hold

## How to play

help-title = How to play
help-rules = Open every safe cell, together. A number counts the mines that touch it. Once a number has that many flags beside it, <em>chord</em> it to open the rest. A mine costs the team one life.
# The letters of keys are the same in every language.
help-room-keys = Keys play the cell under the mouse, or after an arrow the one in the ring. <kbd>H</kbd> asks for a hint, and <kbd>Enter</kbd> then makes its move. <kbd>G</kbd> goes to the last point, hint or blast, <kbd>U</kbd> to the next unfinished place, <kbd>T</kbd> to chat and <kbd>Esc</kbd> back. <kbd>N</kbd> starts a new round, <kbd>M</kbd> mutes the sounds, and <kbd>O</kbd> changes the controls. With a screen reader, <kbd>S</kbd> reads each neighbour and <kbd>I</kbd> the score.
help-race = In a race, every team has a copy of the same board, and the first to clear it wins. A mine freezes your team for a while. <kbd>R</kbd> reads the standings to a screen reader.
help-turned = This board is turned to fit your screen: its rows run downwards, and its columns across.
help-world-rules = Everyone clears one board, which has no edge. A number counts the mines that touch it. A flag is judged at once, and a right one stays for good. A wrong flag or a mine is a mistake, which freezes you for a moment.
help-world-score = You score 1 point for each cell that you open or flag, and 10 for each sector that you clear. A mistake costs 50, but no score goes below 0. Your score is kept when you close the tab.
help-world-blue = Blue sectors lie beside cleared ones, and never need a guess.
# They may need a guess.
help-world-grey = Grey sectors may, until a neighbour is cleared.
help-world-green = Green sectors are cleared.
help-world-flat = Pale, flat cells are out of reach: play beside open land.
help-world-keys = Keys play the cell under the mouse, or after an arrow the one in the ring. <kbd>H</kbd> asks for a hint, and <kbd>Enter</kbd> then makes its move. <kbd>U</kbd> finds work, <kbd>B</kbd> goes back to your last move and <kbd>0</kbd> shows the map. <kbd>G</kbd> goes to the last point, hint or blast, <kbd>Home</kbd> to where the world began, <kbd>T</kbd> to chat and <kbd>Esc</kbd> back. <kbd>L</kbd> gives a link to this place, and <kbd>O</kbd> changes the controls. With a screen reader, <kbd>S</kbd> reads each neighbour and <kbd>I</kbd> the score.
help-change-controls = Change the controls
help-got-it = Got it

## The help's table. Its four columns must fit a phone, so use short words.

# Heads a column of verbs: "To dig", "To flag".
help-to = To
help-mouse = Mouse
help-touch = Touch
help-keys = Keys
# The space bar.
help-space = Space
help-enter = Enter
help-dig = Dig
help-dig-mouse = Click
# Flag is the name of a tool, here and below.
help-dig-touch = Tap, or hold in Flag
help-flag = Flag
help-flag-mouse = Right-click
help-flag-touch = Hold, or tap in Flag
help-chord = Chord
help-chord-mouse = Click a number; middle or both buttons
help-chord-buttons = Middle or both buttons
help-chord-touch = Dig a number
help-around = Flag by a number
help-around-mouse = Click the number
help-around-touch = Tap the number
# To put a question mark on a cell. "?" is a tool's button.
help-question = Mark with ?
help-question-mouse = Right-click a flag, or ? and click
help-question-tool = ? and click
help-question-touch = ? and tap
# To show a cell to the others. It is also a tool's name.
help-point = Point
help-point-mouse = Shift-click
help-point-touch = Point and tap
# To move about the board.
help-move = Move
help-move-mouse = Drag; two fingers on a trackpad
help-move-touch = Drag
help-move-keys = Arrows; <kbd>Shift</kbd> leaps
help-zoom = Zoom
help-zoom-mouse = Wheel; pinch
help-zoom-touch = Pinch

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

## Races: places, names and results
## In a race, $place is a rank (1 is the best), and $time is a clock's reading such as 1:23.45.
## A $who or a $name may also be "Team 2", "The team" or "Your team".

# Stands alone, as in a table's narrow column.
race-ordinal = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  }
# Above a progress bar.
race-ranked-name = { $place }. { $who }
# Ends a heading or a list with a full stop.
race-full-stop = { $text }.
# The last item of a list of names: "Ada, Bo and 2 more".
race-more-names = { $count } more
race-team = Team { $number }
race-the-team = The team
race-your-team = Your team
# The next eight say why a racer or a team is no longer in play. Each stands alone, in little room.
race-why-cleared = cleared in { $time }
race-why-mines = out of lives
race-why-time = out of time
race-why-cutoff = too late
# Left the room.
race-why-left = left
race-why-away = disconnected
# Was stopped by the host.
race-why-ended = stopped
race-why-other = out
# Has no lives left. At most ~8 characters.
race-out = Out
# Is offline for now. At most ~8 characters.
race-away = away
race-over = The race is over
race-tie = A tie
race-tie-at = A tie at { $time }
race-furthest = { $who } got furthest
# The board was not.
race-not-cleared = Not cleared
race-won-in = { $who } won in { $time }
race-finished-in = { $who } finished in { $time }

## Races: the settings

race-format = How many races
race-single = Single race
race-format-races = { $count ->
    [one] { $count } race
   *[other] { $count } races
  }
race-format-final = { $count ->
    [one] { $count } race + final
   *[other] { $count } races + final
  }
# A series with no last race, ranked by points per race.
race-ladder = Endless ladder
race-custom = Custom series
# From here on, each label is followed by its choices, which have room for ~13 characters.
race-teams = Teams
race-each-alone = Each alone
race-team-count = { $count ->
    [one] { $count } team
   *[other] { $count } teams
  }
race-countdown = Countdown
# Noun: how long someone who hits a mine cannot move.
race-freeze = Freeze after a mine
# No countdown, freeze or pause.
race-no-seconds = None
race-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
  }
race-limit = Time limit
race-no-limit = None
race-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
  }
# How long the others may go on once somebody has cleared the board.
race-cutoff = After the first finish
race-no-cutoff = Wait for all
race-seconds-more = { $count } s more
race-races = Races
race-no-end = No end
race-between = Between races
race-host-starts = Host starts
# Noun: the race that decides a series. Also that race's title.
race-final = Final
race-no-final = None
race-best = The best { $count }
# The name of a setting: "open" is an adjective.
race-open-view = Open view
race-open-view-note = Anyone not racing sees every board. For a projector, use Big screen under Invite instead.

## Races: the lobby

race-lobby = Same board, same start
race-lobby-today = { $practice ->
    [true] Today's board, for practice
   *[false] Today's board
  }
race-lobby-day = { $practice ->
    [true] The board of { $date }, for practice
   *[false] The board of { $date }
  }
# The rules are items of a list.
race-rule-no-guess = no guessing
race-rule-freeze = { $seconds ->
    [one] a mine freezes you for { $seconds } second
   *[other] a mine freezes you for { $seconds } seconds
  }
race-rule-limit = { $time } limit
race-rule-cutoff = { $seconds ->
    [one] ends { $seconds } second after the first finish
   *[other] ends { $seconds } seconds after the first finish
  }
race-rule-hints = hints
race-rule-open-view = open view
race-given = { $who } gave this board, and may know where its mines are.
race-seeded = { $who } set a seed. Anyone who knows or guesses it can know the mines.
race-your-name = Your name
race-racers = Racers
race-on-the-line = { $count ->
    [one] { $count } racer on the starting line
   *[other] { $count } racers on the starting line
  }
# These four count people.
race-count-ready = { $count } ready
race-count-not-ready = { $count } not ready
race-count-offline = { $count } offline
race-count-here = { $count } here
# Short notes beside a name.
race-note-you = you
race-note-bot = bot
race-note-ready = ready
race-note-not-ready = not ready
race-note-offline = offline
# Has had a first try at the daily board.
race-note-played = has played
# The server does not know them as a player.
race-note-unknown = no player
race-note-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
  }
# A team's button.
race-join-team = Join
# The same button, on the reader's own team.
race-yours = Yours
# That button for a screen reader. $label is one of the two above.
race-team-button = { $label }: { $name }
# Verb: put someone on another team.
race-move = Move
race-move-name = Move { $name }
# Above a list of teams.
race-move-to = Move { $name } to

## Races: the bar under the board
## A phone has one line of ~35 characters for a heading (no full stop), and three lines for the sentences after it.

race-waiting-for-racers = Waiting for racers
race-waiting-for-host = Waiting for { $name } to start.
# The reader is only watching.
race-watching = Watching
race-finalists-only = Only the finalists race
race-you-are-ready = You are ready
race-are-you-ready = Are you ready?
race-no-rivals = No rivals yet
race-invite-or-start = Invite someone, or start alone.
race-all-ready = Everyone is ready
race-all-here-ready = Everyone here is ready
race-some-ready = { $count } of { $total } ready
race-left-out = Offline, so left out: { $names }.
race-series-waits = The series waits until you press Start.
race-start-any-time = Start when you like.
race-start-anyway = You can start without waiting.
race-in-next = You are in the next race
race-no-more = No more races to join
race-missed = This one began while you were not here.
race-result-cleared = Cleared, in { $time }
race-result-place-time = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  } of { $total }, in { $time }
race-result-unfinished = Not finished, with { NUMBER($share, style: "percent") } cleared
race-result-place-share = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  } of { $total }, with { NUMBER($share, style: "percent") } cleared
# $share is how much of the board the reader had cleared.
race-result-no-lives = Out of lives at { NUMBER($share, style: "percent") }
race-result-out = Out at { NUMBER($share, style: "percent") }
race-you-were-away = You were offline for a minute, which put you out.
race-you-were-late = A rival finished, and then your time ran out.
race-host-finished = The host finished the race.
race-racers-racing = { $count ->
    [one] { $count } racer still racing.
   *[other] { $count } racers still racing.
  }
race-teams-racing = { $count ->
    [one] { $count } team still racing.
   *[other] { $count } teams still racing.
  }
race-whose-board = This is the board of { $name }.

## Races: the bar's buttons
## A phone shows up to four in a row, so keep each to ~12 characters.

race-start = Start
# Says that the reader is ready.
race-ready = Ready
race-not-ready = Not ready
race-settings = Settings
race-add-bot = Add a bot
race-invite = Invite
race-join = Join the race
race-ask = Ask to play
race-stop-asking = Stop asking
# Also the heading of the table of places.
race-standings = Standings
race-all-boards = All boards
race-full-screen = Full screen
race-new-round = New round
# Verb: end the race for everyone.
race-finish = Finish
# Noun: the recording of the race.
race-replay = Replay
race-rematch = Rematch
race-new-series = New series
race-take-break = Take a break
race-next = Next race
race-start-final = Start the final
# Your own try at the daily board.
race-play-your-own = Play your own
# The daily board.
race-practise = Practise it

## Races: a try at the daily board
## Only a player's first try of the day is ranked. "Ready" and "Start" are buttons.

race-try-practice = This is practice
race-try-unranked = Ready would spend your first try here, unranked.
race-try-are-you-in = Are you in?
race-try-press-ready = Press Ready to spend your first try with this team.
race-try-ready = Ready to race
race-try-start = Start when everyone is here.
race-try-not-all-ready = Not everyone is ready
race-try-one-left-out = { $name } is left out if you start now.
# $count is 2 or more.
race-try-many-left-out = { $count } people are left out if you start now.
race-try-missed = This try began without you
race-try-was-not-ready = You had not pressed Ready, so your own try is not spent.
race-try-not-spent = Being left out spends no try.
race-try-practice-unranked = Practice is not ranked.
# Here and in the next, $who lists $count names.
race-try-played = { $count ->
    [1] { $who ->
        [you] You have played this board already.
       *[other] { $who } has played this board already.
      }
   *[other] { $who } have played this board already.
  }
race-try-unknown = { $count ->
    [1] { $who ->
        [you] You are not known to the server as a player, which needs a cookie.
       *[other] { $who } is not known to the server as a player, which needs a cookie.
      }
   *[other] { $who } are not known to the server as a player, which needs a cookie.
  }
# Follows either of those, and may be followed by the next three.
race-try-spoilt = So this try will not be ranked.
race-try-cost = It still uses up your own first try.
race-try-let-them-watch = To be ranked, start while they only watch.
# The others can be ranked.
race-try-just-watch = If you just watch, the others can be.

## Races: under way

race-get-ready = Get ready
# Above the countdown's large number.
race-starts-in = The race starts in
# In that number's place, inside a circle: at most 3 letters.
race-go = Go
race-is-starting = The race is starting.
race-is-on = The race is on.
race-rivals = Rivals
# On a small button.
race-place-of = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  } of { $total }
# On the same button.
race-time-left = { $time } left
race-hit-mine = { $who } hit a mine
# Counts down on a small badge.
race-frozen-for = Frozen for { $seconds }
race-cutoff-warning = { $name } has cleared the board. You have { $time } left.
race-finish-question = Finish the race now?
race-finish-detail = Whoever is still racing is stopped, and placed by how far they have got.
race-finish-yes = Finish the race

## Races: for a screen reader

race-say-starts-in = { $seconds ->
    [one] The race starts in { $seconds } second.
   *[other] The race starts in { $seconds } seconds.
  }
race-say-go = Go!
race-say-frozen = { $seconds ->
    [one] Frozen for { $seconds } second.
   *[other] Frozen for { $seconds } seconds.
  }
race-say-thawed = You can move again.
race-say-time-left = { $seconds ->
    [one] { $seconds } second left.
   *[other] { $seconds } seconds left.
  }
race-say-place = You are { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  } of { $total }.
# $why is such as "out of lives".
race-say-done = { $name }: { $why }.
race-say-more-done = { $count ->
    [one] { $count } more is done.
   *[other] { $count } more are done.
  }
# These two are items of a list about a racer: "2nd, Ada, 40%, 2 lives, frozen".
race-item-finished = finished in { $time }
race-item-frozen = frozen
race-every-board = Every board

## Races: the standings
## The headings of columns have room for ~8 characters a word.

race-column-place = Place
race-column-name = Name
race-column-result = Result
race-column-hits = Mines hit
race-column-wins = Wins
race-column-points = Points
race-column-time = Time
race-see-board = See the board
race-summary = Summary
race-hidden-daily = The daily board is hidden from those who watch, as others may still play it.
race-hidden = The racers' boards are hidden until the race is over.
race-hidden-by-setting = The racers' boards are hidden until the race is over, because Open view is off. For a projector, Invite has a big screen that gives nothing away.

## Races: a series
## Its table gives points over several races. A ladder is a series with no end.

# These two are titles, also on a small button.
race-number = Race { $race }
race-number-of = Race { $race } of { $races }
race-series-table = Series table
race-table-so-far = The table so far
# Such as "Race 2 of 5: Ada won in 0:41.20".
race-series-result = { $title }: { $verdict }
race-series-over = The series is over
race-series-won = { $who } won the series
race-series-shared = { $names } share the series
race-series-place = You { $over ->
    [true] came
   *[false] are
  } { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  } of { $total }, with { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
race-next-by-host = { $kind ->
    [final] The final starts when the host is ready.
    [ladder] Race { $race } starts when the host is ready.
   *[heat] Race { $race } of { $races } starts when the host is ready.
  }
race-next-in = { $kind ->
    [final] The final starts in { $time }.
    [ladder] Race { $race } starts in { $time }.
   *[heat] Race { $race } of { $races } starts in { $time }.
  }
race-next-soon = { $kind ->
    [final] The final starts in a few seconds.
    [ladder] Race { $race } starts in a few seconds.
   *[heat] Race { $race } of { $races } starts in a few seconds.
  }
race-next-needs-two = { $kind ->
    [ladder] Race { $race }
   *[heat] Race { $race } of { $races }
  } starts as soon as two { $teams ->
    [true] teams
   *[false] racers
  } are online.
race-final-waits = The final waits up to a minute for its racers.
race-finalists = In the final: { $names }.
# The final.
race-follow-final = You can follow it from here.
race-scoring = A point for each rival that you beat, and one for clearing the board.
race-scoring-ladder = The ladder goes by points per race.
race-scoring-final = The best { $count } play a final for the top places.
race-after-final = The final decided the top places. Points, wins and times are from the races before it.
race-none-scored = No race has been scored yet.
# Three notes under a name in the table.
race-note-finalist = finalist
race-note-final-place = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  } in the final
# The average of points, over $count races.
race-note-average = { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) } a race, over { $count }
race-results = This race's results
race-back = Back
race-download = Download CSV
race-download-failed = The table did not download. Try again.
race-rerun = That race was stopped, and will be run again.
race-stop-question = Stop this race?
race-stop-detail = It ends for everyone, and scores nothing.
race-stop-yes = Stop the race
race-end-series-question = End the series?
race-end-series-yes = End the series
race-new-series-question = Begin a new series?
race-new-series-yes = Begin a new series
race-stops = This race stops.
race-table-goes = The table will be gone for everyone, so save it first if you want it.

## Races: the replay

race-replay-racers = { $count ->
    [one] Round { $round }, a race of { $count } racer
   *[other] Round { $round }, a race of { $count } racers
  }
race-replay-teams = { $count ->
    [one] Round { $round }, a race of { $count } team
   *[other] Round { $round }, a race of { $count } teams
  }
race-replay-note = 3BV { $count }: the fewest digs that clear this board. A name leads to its own moves.
race-replay-position = { $time } of { $length }
# The name of the slider.
race-replay-time = Time
race-replay-speed = Speed
# As of a video.
race-replay-play = Play
race-replay-pause = Pause

## Over the board

# A tag on a cell, whose move never reached the server.
marker-unplayed = Not played
# A tag on the cell that a player points at.
marker-point = { $who }: look here
marker-blast = { $who } hit a mine
card-why = Why?
# The title of a hint that no longer holds.
card-retired = Out of date

## A world: one endless board, cut into square sectors

# A button that zooms out to the map. At most ~7 characters.
world-map = Map
# The same button, which returns from the map. At most ~7 characters.
world-back = Back
# Moves the view to where one player is.
world-visit = Go to them
world-not-found = { $name } cannot be found just now.
world-no-last-move = You have made no move here yet.
# "Find work" is a button.
world-no-hint = No certain move was found near here. Try Find work.
world-no-scores = Nobody has scored yet.
# After the reader's name among the top scores.
world-own-score = you
world-link-copied = Copied a link to { $place }.
world-link-title = A link to this place
# A noun: the label of the field that holds the link.
world-link-label = Link to this place
world-link-done = Done
world-cleared = { $count ->
    [1] You cleared a sector! Its neighbours now need no guess.
   *[other] You cleared { $count } sectors! Their neighbours now need no guess.
  }

## A mistake in a world, which freezes its player for a while

world-mistake = { $mine ->
    [true] That was a mine.
   *[false] That was not a mine.
  }
world-mistake-cost = { $mine ->
    [true] That was a mine
   *[false] That was not a mine
  }: −{ $count ->
    [one] { $count } point
   *[other] { $count } points
  }.
world-hit = You hit a mine at { $place }.
world-wrong-flag = You flagged a safe cell at { $place }.
world-missed-mistake = A move of yours was a mistake.
world-missed-mistake-log = A move of yours was a mistake, whose answer was lost with the connection.
# A short banner that counts down. $time is seconds, such as 8, or a clock, such as 1:05.
world-frozen = Frozen for { $time }
# $time is as above.
world-frozen-more = Frozen for { $time } more.
world-frozen-seconds = Frozen for { $count ->
    [one] { $count } second
   *[other] { $count } seconds
  }.
world-frozen-press = You were frozen as you pressed.
world-thawed = You can play again.

## What a screen reader says in a world

world-sector = { $standing ->
    [cleared] Cleared sector.
    [guaranteed] Sector that needs no guess.
   *[wild] Sector that may need a guess.
  }
# Of a cell that touches no open one, and so cannot be played.
world-out-of-reach = Out of reach.
world-score = You have { $count ->
    [one] { $count } point
   *[other] { $count } points
  }. Cells open in the world: { $opened }. Sectors cleared: { $cleared }.

## The replay of a round

replay-title = Sweeproom · replay
replay-loading = Loading…
# A link back to it.
replay-room = The room
replay-board = The board at this point of the round
# Starts the replay.
replay-play = Play
replay-pause = Pause
# A noun: the label of the slider.
replay-slider = Move
replay-position = Move { $number } of { $count }.
# The position before the first move.
replay-start = The start
# $time is a clock, such as 0:42.
replay-step = { $action ->
    [flag] { $time } { $name } flagged { $place }
    [unflag] { $time } { $name } unflagged { $place }
    [chord] { $time } { $name } chorded { $place }
   *[reveal] { $time } { $name } dug { $place }
  }
# $time is a time of day.
replay-withheld = Others may still play this daily board. Its replay opens at { $time }.
replay-round = Round { NUMBER($round, useGrouping: 0) }
# How a round ended. Follows "Round 3, ".
replay-outcome = { $status ->
    [won] won in { $time }
    [lost] lost in { $time }
   *[abandoned] abandoned in { $time }
  }
replay-facts = Who did what
replay-player = Player
# This and the next four head narrow columns of counts. At most ~8 characters each.
replay-opened = Opened
replay-flags = Flags
# Wrong flags.
replay-wrong = Wrong
# Mines that were hit.
replay-mines = Mines
replay-hints = Hints
replay-hits = Why each mine was hit
replay-bbbv = 3BV { NUMBER($count, useGrouping: 0) }: the fewest digs that clear this board.
# Of those digs, $count were still needed after the board's opening.
replay-bbbv-left = Its start left { NUMBER($count, useGrouping: 0) }.
# Of those digs.
replay-pace = The team made { NUMBER($pace, minimumFractionDigits: 2, maximumFractionDigits: 2) } a second.
replay-whole-race = The whole race
# $formats are the names of file formats.
replay-save = Save the board as { $formats }
replay-keep-start = Only { $formats } keep the start. With the others, dig { $place } first.
replay-others = Other rounds: { $links }

## The big screen, which shows a room or a world to an audience

screen-title = Sweeproom · big screen
# Its name in the list of people. At most 32 characters.
screen-name = Big screen
screen-board = The board
screen-qr = The QR code of the link
screen-scan-play = Scan to play
screen-scan-watch = Scan to watch
screen-password = You will need the server's password.
screen-closed = { $noun ->
    [world] This world is closed
   *[room] This room is closed
  }
screen-closed-note = Nobody new can join.
# Ends a list of names.
screen-more = and { $count } more
# Heads a list of names.
screen-playing = { $count } playing
screen-world = The endless world
screen-won = Board cleared!
screen-lost = Out of lives
screen-progress = { NUMBER($share, style: "percent") } cleared

## The big screen in a race

screen-race = Race
screen-daily = Daily board
screen-racers = { $count ->
    [one] { $count } racer
   *[other] { $count } racers
  }
screen-teams = { $count ->
    [one] { $count } team
   *[other] { $count } teams
  }
screen-empty = Nobody is here yet
screen-waiting = Waiting for racers
screen-host-starts = The host will start the next race.
# A label beside the next message, which counts the racers who are ready.
screen-ready = Ready
screen-ready-count = { $ready } of { $count }
# This and the next three are labels beside a clock that counts down.
screen-starts-in = Starts in
screen-next-in = Next race in
screen-final-in = Final in
screen-time-left = Time left
# Ends "3, 2, 1", in huge letters. At most ~5 characters.
screen-go = Go
# In these three, $name is a racer or a team.
screen-news-hit = { $name } hit a mine
screen-news-won = { $name } is { NUMBER($rank, type: "ordinal") ->
    [one] { $rank }st
    [two] { $rank }nd
    [few] { $rank }rd
   *[other] { $rank }th
  }: cleared in { $time }
# $reason is a label, such as "out of lives".
screen-news-out = { $name }: { $reason }
# This and the next three stand over the name of the best racer.
screen-winner = Winner
screen-cleared = Board cleared
screen-not-cleared = Not cleared
screen-nobody-cleared = Nobody cleared it
# This and the next two stand under that name. $share is how much was cleared, such as 45%.
screen-furthest = got furthest, with { $share }
screen-furthest-tied = tied for furthest, with { $share }
# $reason is a label, such as "out of lives".
screen-stopped = { $reason } at { $share }
# A noun: the winner's game is being shown again.
screen-replay = replay
screen-no-replay = There is no replay, as others may still play this board.
# Heads the ranking of one race.
screen-places = Places
# Heads the ranking of a series of races.
screen-table = Table
# This and the next two name that table's columns.
screen-this-race = this race
screen-unit-points = points
screen-unit-average = points a race
screen-finalists = In the final: { $names }
screen-standings = Final standings
screen-final-place = { NUMBER($rank, type: "ordinal") ->
    [one] { $rank }st
    [two] { $rank }nd
    [few] { $rank }rd
   *[other] { $rank }th
  } in the final
screen-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
  }
screen-races = { $count ->
    [one] { $count } race
   *[other] { $count } races
  }
screen-races-and-final = { $count ->
    [one] { $count } race
   *[other] { $count } races
  } and a final

## The big screen without a connection

screen-connecting = Connecting…
screen-reconnecting = Connection lost. Reconnecting…
screen-missing = { $noun ->
    [world] There is no such world
   *[room] There is no such room
  }
screen-missing-why = { $noun ->
    [world] The link may be mistyped, or the world expired or was deleted.
   *[room] The link may be mistyped, or the room expired or was deleted.
  }
screen-forbidden = This screen cannot join
screen-removed = This screen was removed
screen-removed-why = { $noun ->
    [world] The host removed it from the world.
   *[room] The host removed it from the room.
  }
screen-needs-password = This server needs its password
screen-needs-password-why = Reload the page to give it.
screen-disconnected = This screen is disconnected
screen-disconnected-why = Its seat was given up.

## The form that chooses a board

setup-lives = Lives
# One life, as in the original game. Short: one of four choices in a row.
setup-one-life = 1 · classic
# Lives. Short.
setup-unlimited = Unlimited
# A kind of board that can be cleared by logic alone.
setup-no-guess = No guessing <small>Logic is enough</small>
setup-hints = Hints
setup-custom = Custom size
setup-rows = Rows
setup-columns = Columns
setup-mines = Mines
# A button.
setup-start = Start
setup-title = Set up the next round
setup-mode = How to play
# A way to play: everyone on one board.
setup-together = Together
# A way to play. A noun.
setup-race = Race
setup-same-mines = Same mines again
# A button that starts a round on a new board. $size is such as "9×9, 10 mines".
setup-deal = Deal { $size }

## Settings that cannot be played

settings_side = The board is { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, but each side must be from 1 to { $most }.
settings_cells = The board is { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, but this server allows at most { $most } cells.
# $cells is always 9.
settings_small = A random board needs more than { $cells } cells.
# The opening is the area that the first click opens. $cells is always 9.
settings_mines = On this board the number of mines must be from 1 to { $most }: the opening keeps { $cells } cells clear.
settings_no_guess_mines = A no-guess board of this size takes at most { $most } mines ({ NUMBER($share, style: "percent") }). Use fewer, or allow guesses.
settings_no_guess_cells = A no-guess board has at most { $most } cells. Make it smaller, or allow guesses.
# The start is the cell that is opened first.
settings_start_mine = The start is a mine. Choose a safe cell.
settings_all_open = The board would begin with no safe cell left to open.
settings_name = A room's name must be 3 to 40 letters (a-z), digits (0-9) and hyphens.
# $first is such as 2024-01-01.
settings_date = Choose a date from { $first } on.
settings_future = That day has not begun anywhere yet. Check the date on your device.
settings_seen = This board has been seen, and no random one is like it. Choose another.
settings_one_race = This board can be raced only once, and no random one is like it. For a series, choose another.
settings_series_teams = The teams cannot change during a series. Begin a new one to change them.
settings_final = A final needs at least 2 teams, and this race has at most { $most }.
settings_opening_wins = With so many mines, the opening alone would win the race. Choose fewer mines or a bigger board.
# $boards is 2 or more.
settings_race_cells = This race needs { $boards } boards of { $cells } cells, but this server allows { $most } cells in all. Choose a smaller board or fewer teams.

## A board of one's own, from a file or pasted text. A $format is a name such as mbf or stars.

# $words are whole sentences about the file called $name.
own-file-says = { $name }: { $words }
# $size is such as "9×9, 10 mines". "Read" is past: it was read so.
own-read = { $size }, read as { $format }.
# A button: read the file in this format.
own-read-as = Read as { $format }
# This and the next four follow the board's size, and say how it was read.
board_as_grid = It was read as a grid in which { $mark } is a mine.
board_as_game = It was read as a game in progress.
# A solved board, with all its mines and numbers showing.
board_as_key = It was read as an answer key.
board_as_saved = It was read as a saved game in the { $format } format.
# $first is 0 or 1.
board_as_list = { $order ->
    [x-y] It was read as a list of mines, x then y, counted from { $first }.
   *[row-col] It was read as a list of mines, row then column, counted from { $first }.
  }

## Why a board cannot be read

# This and the next two follow a fault, and say where it is. A line is of the text, a row of the board.
board_at = { $unit ->
    [row] See row { $number }.
   *[line] See line { $number }.
  }
board_at_cell = { $unit ->
    [row] See row { $number }, column { $column }.
   *[line] See line { $number }, column { $column }.
  }
board_at_key = See “{ $key }” in the JSON.
board_empty = The board is empty.
board_none = No board can be found in this. Give a grid as text, with a row on each line.
board_other_kind = { $kind ->
    [picture] Mines cannot be read from a picture. Give the board as text, or its replay file.
    [video] Mines cannot be read from a video. Give the game's own replay file.
    [document] This is a document, not a board file. Open it, copy the board, and paste that.
    [sheet] This is an office file, not a board file. Save the sheet as CSV, or copy its cells and paste them.
    [archive] This is an archive. Unpack it, and give the board's file.
   *[data] This is a saved array or a database. Give the board as text.
  }
board_too_big = That is too big: a board has at most { $cells } cells, and { $side } on a side.
board_too_long = That is too big: a side has at most { $side } cells.
board_several = There is more than one board here. Give just one, with no gaps.
board_ragged = The rows differ in their number of cells: one has { $found }, but the first has { $first }.
board_blank_line = There is a blank line inside the grid. Give one board, with no gaps.
# $marks is such as "0 1".
board_stray = “{ $mark }” does not belong in the { $format } format, which has only these: { $marks }
board_not_a_cell = “{ $value }” is not one cell.
board_not_a_row = The list holds something that is not a row of cells, or is not closed.
board_encoding = A character is in an unknown encoding. Save the file as UTF-8.
# The file states one number, but holds another.
board_miscount = { $noun ->
    [row] The stated number of rows is { $promised }, but the board has { $found }.
    [column] The stated number of columns is { $promised }, but the board has { $found }.
    [cell] For the stated size, the number of cells must be { $promised }, not { $found }.
    [character] For the stated size, the number of characters must be { $promised }, not { $found }.
   *[mine] The stated number of mines is { $promised }, but the file gives { $found }.
  }
board_wrong_number = A cell shows { $shown }, but the mines around it make { $right }. If it is a heading or a row number, remove it.
board_no_mines = This saved game does not hold its mines, only what its player could see. Save it with every mine marked, or give its replay.
board_unclear_mark = “{ $mark }” could mark a mine, or a cell that is still hidden. If it is a mine, write it as *.
board_frame = The bars, dashes or spaces around the grid could be a frame, or cells. Remove any frame, and write each empty cell as 0.
board_gap = An empty row beside a title or note could be a gap, or a row with no mines. Remove the words, and the gap if it is one.
board_one_line = The board is a single line, so its line ends may have been lost. Put each row on a line of its own.
board_one_row = If it has one row, read it as { $format }.
board_cut_short = The printout is missing some of its cells. Print and copy the whole board, or save it as CSV.
# Leave the example in English, as only that is understood.
board_needs_size = The board's size is missing or unclear. Give it above the board in English words, as in “16 rows, 30 columns”.
board_pairs = Give each mine as a pair of numbers, such as its row and its column.
# Leave the names in brackets as they are: buttons offer them.
board_grid_or_list = This could be a grid of two columns in which 1 is a mine (bombs), or a row and a column for each mine (row-col-0). Choose one.
# Leave the names in brackets as they are: buttons offer them, as in row-col-1.
board_which_order = The mines could be given with the row first (row-col) or the column first (x-y), counted from 0 or from 1. Choose one.
board_bad_mine = The mine at ({ NUMBER($a, useGrouping: 0) }, { NUMBER($b, useGrouping: 0) }) is off the board or given twice.
board_mines_outside = The mines do not fit the board. Check its size.
# The start is the cell that is opened first.
board_start_outside = The start is off the board.
board_not_format = This is not in the { $format } format.
board_damaged = This { $format } file is damaged, cut short, or of a version that cannot be read. Save it again, or in another format.
board_bad_link = This { $format } link or id is damaged or cut short. Copy all of it again.
# Leave “board” and “mines” in English.
board_json = This JSON is damaged, or no board can be found in it. Give just a “board” of rows, or a size and a list of “mines”.
# Game and Specific are that program's menus, which are in English.
board_not_begun = This game of Simon Tatham's Mines has no mines yet. Make the first click there, then save it or copy the id under Game, Specific.
board_other_game = This is a saved game of Simon Tatham's “{ $name }”, not of Mines.
