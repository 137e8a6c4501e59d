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
