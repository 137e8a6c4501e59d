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
