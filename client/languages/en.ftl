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

