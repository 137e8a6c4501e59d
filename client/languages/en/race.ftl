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
# From here on, each label is followed by its choices, which have room for ~16 characters.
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
