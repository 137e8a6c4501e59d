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
