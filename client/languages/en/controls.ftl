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
