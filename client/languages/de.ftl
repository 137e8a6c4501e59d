### Sweeproom's page in German. It is model-translated; the comments are in en.ftl.
###
### The reader is "du". mine Mine, flag Flagge (to flag: markieren), cell Feld, board Spielfeld,
### daily board Tagesrätsel, row Zeile, column Spalte, dig aufdecken, hidden verdeckt,
### chord Chord (chorden), no-guess ohne Raten, hit (a mine) auslösen, clear lösen, hint Tipp,
### seed Seed, life Leben, streak Serie, freeze einfrieren, room Raum, world Welt, sector Sektor,
### round Runde, race Rennen, series Turnier, ladder Liga, rival Gegner, host Host, seat Platz,
### spectator Zuschauer, player (the profile) Profil, lock sperren, close schließen, ban bannen,
### mute the sound Ton aus, mute in chat stummschalten, replay Replay, big screen Leinwand.

## The language itself

language-locale = de-DE
language-direction = ltr
language-space = {" "}
language-comma = {", "}

## Everywhere

you = Du
someone = Jemand
place = Zeile { NUMBER($row, useGrouping: 0) }, Spalte { NUMBER($col, useGrouping: 0) }
preset-beginner = Anfänger
preset-intermediate = Fortgeschritten
preset-expert = Profi
preset-big-team = Großes Team
board-size = { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, { $mines ->
    [one] { $mines } Mine
   *[other] { $mines } Minen
  }
count-mines = { $count ->
    [one] { $count } Mine
   *[other] { $count } Minen
  }
count-lives = { $count } Leben
unlimited-lives = unbegrenzte Leben
language = Sprache
browser-language = Wie im Browser
button-cancel = Abbrechen
button-close = Schließen

## Before the server lets a visitor in

gate-needs-password = Dieser Server braucht ein Passwort. Frag die Person, die dich eingeladen hat.
gate-password = Passwort
gate-enter = Eintreten
gate-wrong = Das Passwort ist falsch.
gate-too-many = Zu viele Fehlversuche. Versuch es in einer Minute noch mal.
gate-no-answer = Der Server antwortet nicht. Versuch es noch mal.
gate-needs-javascript = Sweeproom braucht JavaScript.
gate-log-in = Melde dich zuerst auf dieser Seite an.
gate-login-failed = Deine Anmeldung ließ sich nicht prüfen. Versuch es gleich noch mal.

## The front page: starting a game

front-description = Minesweeper für die ganze Gruppe: gemeinsam, um die Wette oder auf einem Spielfeld ohne Rand.
front-tagline = Minesweeper für die ganze Gruppe.
front-otter = Otter
front-wren = Fink
front-play = Spielen
front-as = als
front-name = Spielen als
front-history = Verlauf
front-history-about = Deine Spiele und Geräte
front-forgotten = Der Server kennt das Profil dieses Browsers nicht mehr. Du kannst mit einem neuen weiterspielen oder <link>dieses Gerät neu verknüpfen</link>.
front-no-script = Das Spiel braucht JavaScript.
front-modes = Spielmodus
front-coop = Zusammen
front-race = Rennen
front-world = Endlos
front-coop-about = Wähle ein Spielfeld und lade andere ein.
front-race-about = Wer löst dasselbe Spielfeld zuerst?
front-world-about = Ein Spielfeld ohne Rand und ohne Raten.
front-race-options = Teams und Zeiten
front-list-world = Neue Welt für alle sichtbar listen
front-join-titled = „{ $title }“ beitreten
front-join-world = Der offenen Welt beitreten
front-there-now = Gerade { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
  } dort
front-own-world = Zurück in deine Welt
front-new-world = Neue Welt erstellen
front-new-world-about = Sie bleibt für später erhalten
front-link = Eigener Link
front-link-example = freitagsrunde
front-link-name = Name des Links
front-link-about = Für Gruppen, die immer denselben Link wollen. Wer ihn errät, kommt herein.
front-link-taken = Dieser Link ist vergeben. <link>Geh zu { $id }</link>, wenn er deiner Gruppe gehört, oder wähle einen anderen.
front-own = Eigenes Spielfeld
front-own-about = Füge ein Spielfeld oder seinen Link ein oder zieh eine Datei auf diese Seite.
front-own-file = Spielfeld-Datei
front-own-start = Damit spielen
front-password-title = Zum Starten eines Spiels brauchst du hier ein Passwort
front-password = Passwort
front-password-start = Starten
front-password-wrong = Das Passwort stimmt nicht.
front-password-other = Dieses Passwort ist zum Beitreten. Zum Starten gibt es ein eigenes.
front-docs = Per Skript spielen

## The front page: today's board

front-daily = Tagesrätsel
front-daily-about = Für alle gleich: Fortgeschritten, drei Leben, ohne Raten, ohne Tipps.
front-daily-play = Jetzt spielen
front-daily-friends = Mit Freunden
finish-copy = Ergebnis kopieren
front-daily-table = Bestzeiten von heute
front-daily-rule = Nur der erste Versuch wird gewertet.
front-daily-earlier = Frühere Rätsel
front-daily-date = Datum des Rätsels
front-daily-practise-day = Diesen Tag üben
front-daily-practise = Üben
front-copied = Kopiert
front-not-copied = Nicht kopiert
front-daily-team = { $names } und { $count } weitere
front-daily-hits = { $count ->
    [one] { $count } Mine
   *[other] { $count } Minen
  }
front-daily-none = Heute noch kein gewerteter Sieg.
finish-table-failed = Die Rangliste ließ sich nicht laden.
front-next-minutes = Neues in { $minutes } Min.
front-next-hours = Neues in { $hours } Std.
front-streak = Serie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  }
front-no-streak = Löse es und starte eine Serie.
front-try = Erster Versuch heute: { $time }
front-try-failed = Erster Versuch heute: nicht gelöst
front-resume = Zurück zum Versuch
front-resume-day = Zurück zum Versuch vom { $day }

## The front page: open games, and what was played

front-lobby = Offene Spiele
front-lobby-none = Gerade ist kein Spiel gelistet. Um deins zu listen, drück im Spiel auf „Einladen“.
front-lobby-ready = beginnt gleich
front-lobby-playing = läuft
front-lobby-ended = Rundenpause
front-lobby-here = { $count } dabei
front-lobby-gone = Vorbei
front-lobby-stale = Nicht aktuell
front-lobby-people = { $count ->
    [one] { $count } Person spielt
   *[other] { $count } Personen spielen
  }
front-bests = Deine Bestzeiten
front-recent = Deine letzten Räume
front-density = { NUMBER($density, style: "percent") } Minen
front-recent-daily = Tagesrätsel
front-recent-room = Ein Raum
front-recent-host = Du bist Host
front-recent-gone = Zuletzt nicht gefunden
front-forget = Entfernen
front-forget-room = { $room } aus der Liste entfernen
front-show-all = Alle { $count } anzeigen

## The end of a round: figures and personal bests

finish-time = Zeit
finish-efficiency = Effizienz
finish-speed = 3BV/s
finish-speed-about = Ab dem Start { $digs ->
    [one] war mindestens { $digs } Klick
   *[other] waren mindestens { $digs } Klicks
  } nötig. Der Wert ist diese Zahl geteilt durch die Zeit.
finish-efficiency-about = Die nötigen Klicks ({ $digs }) im Verhältnis zu den gemachten Zügen ({ $moves }).
finish-pace = { $speed } 3BV/s · { $efficiency } Effizienz
finish-unaided = allein und ohne Hilfe
finish-helped = mit { $help }
finish-help-others = anderen
finish-help-hints = Tipps
finish-help-lives = Extraleben
finish-no-best-daily = Keine Bestzeit, da andere das Tagesrätsel kennen könnten.
finish-no-best-given = Keine Bestzeit, da das Spielfeld vorgegeben war.
finish-no-best-seeded = Keine Bestzeit, da das Spielfeld aus einem Seed stammt.
finish-best = Deine Bestzeit für „{ $preset }“, { $how }: { $time }.
finish-new-best = Neue Bestzeit für „{ $preset }“, { $how }.
finish-new-best-by = Neue Bestzeit für „{ $preset }“, { $how }: { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s schneller.

## The end of a daily board

finish-place = Platz
finish-streak = Serie
finish-rank = { $rank }.
finish-days = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  }
finish-table-hidden = Dieser Server zeigt keine Rangliste.
finish-table-lacks = Dieses Ergebnis steht nicht in der Rangliste.
finish-copied = Kopiert. Es verrät nichts über das Spielfeld.
finish-unranked = { $reason ->
    [practice] Dieser Versuch wird nicht gewertet, da er zur Übung ist.
    [second_try] Dieser Versuch wird nicht gewertet, da er nicht dein erster bei diesem Rätsel ist.
    [team_second_try] Dieser Versuch wird nicht gewertet, da jemand im Team das Rätsel schon gespielt hat.
    [no_player] Dieser Versuch wird nicht gewertet, da der Server kein Profil von dir hat. Dafür ist ein Cookie nötig.
    [team_no_player] Dieser Versuch wird nicht gewertet, da der Server nicht von allen im Team ein Profil hat.
    [late] Dieser Versuch wird nicht gewertet, da der Tag des Rätsels vor seinem Ende schon überall vorbei war.
    [too_fast] Dieser Versuch wird nicht gewertet, da kein Mensch so schnell spielen kann.
   *[other] Dieser Versuch wird nicht gewertet.
  }
finish-share = Sweeproom-Tagesrätsel { $date }
finish-share-cleared = { NUMBER($share, style: "percent") } gelöst
finish-share-team = { $count } im Team
finish-share-unranked = { $reason ->
    [second_try] nicht der erste Versuch
    [practice] Übung
   *[other] nicht gewertet
  }
finish-share-streak = { $days ->
    [one] { $days } Tag in Folge
   *[other] { $days } Tage in Folge
  }

## The player's own page. A “player” is a profile with no sign-up, kept by a cookie

me-page-title = Sweeproom · deine Spiele
me-title = Deine Spiele
me-play = Spielen
me-no-script = Diese Seite braucht JavaScript.
me-retry = Erneut versuchen
me-name = Dein Name
me-rename = Ändern
me-name-fixed = Er stammt aus deiner Anmeldung auf dieser Seite.
me-name-blank = Ein Name braucht ein sichtbares Zeichen.
me-renamed = Du spielst jetzt als { $name }.
me-played = Gespielt
me-won = Gewonnen
me-streak = Tagesserie
me-longest-streak = Beste Serie
me-new = Hier ist noch nichts
me-new-about = Spiel eine Runde, dann stehen hier deine Zeiten, deine Serie und deine Replays, ganz ohne Registrierung.
me-lost = Der Server kennt diesen Browser nicht mehr
me-lost-about = Er wurde getrennt, sein Cookie ist weg oder sein Profil wurde gelöscht. Du kannst mit einem neuen Profil weiterspielen.
me-link-back = Wenn du auch auf einem anderen Gerät spielst, öffne dort diese Seite und wähle „Gerät verknüpfen“.
me-unlinked = Dieses Gerät ist getrennt
me-unlinked-about = Deine Spiele sind noch auf deinen anderen Geräten. Spielst du hier wieder, dann mit einem neuen Profil.
me-deleted = Dein Profil ist gelöscht
me-deleted-about = Deine Spiele, Bestzeiten und deine Serie sind weg. Spielst du wieder, dann mit einem neuen Profil.
me-failed = Deine Spiele ließen sich nicht laden
me-data = Deine Daten
me-data-about = Nur du siehst diese Seite. Deine Profil-ID ist { $id }.
me-download = CSV herunterladen
me-delete = Mein Profil löschen
me-delete-title = Dein Profil löschen?
me-delete-about = Das löscht { $name } auf allen Geräten, samt { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spielen
  }, Bestzeiten und Serie. Der Name verschwindet aus den Tagesranglisten.
me-delete-warning = Das lässt sich nicht rückgängig machen. Wenn du eine Kopie willst, lade vorher die CSV-Datei herunter.
me-delete-confirm = Endgültig löschen

## The player's own page: records and games

me-dailies = Tagesrätsel
me-calendar = Die Tage, deren Rätsel du gelöst hast
me-month = { $count ->
    [0] { $month }: nichts gelöst
    [one] { $month }: { $count } Tag gelöst ({ $days })
   *[other] { $month }: { $count } Tage gelöst ({ $days })
  }
me-cleared-today = Du hast das heutige Rätsel gelöst.
me-keep-streak = Löse das heutige Rätsel, um deine Serie zu halten.
me-begin-streak = Löse das heutige Rätsel, um eine Serie zu starten.
me-bests = Bestzeiten
me-board = Spielfeld
me-unaided = Allein, ohne Hilfe
me-helped = Mit Hilfe
me-rates = Siegquoten
me-daily = Täglich
me-other-sizes = Andere Größen
me-won-of = { $won } von { $played }
me-times = Zeiten
me-plot-dot = { $time } am { $day }
me-plot = { $count ->
    [one] { $count } gelöstes Spielfeld, in { $time }.
   *[other] { $count } gelöste Spielfelder, das schnellste in { $time }.
  }
me-plot-trend = Die Linie ist der Median aus je { $count } Spielen in Folge. Er ging von { $first } auf { $last }.
me-games = Spiele
me-newer = Neuere
me-older = Ältere
me-replays-note = Ein Spiel bleibt hier, auch wenn es sein Replay nicht mehr gibt.
me-game-daily = Tagesrätsel, { $day }
me-game = { $mode ->
    [race] { $board }, Rennen
   *[other] { $board }, { $mode }
  }
me-game-with = { $more ->
    [0] mit { $names }
   *[other] mit { $names } und { $more } weiteren
  }
me-result = { $status ->
    [won] Gewonnen
    [lost] Verloren
   *[abandoned] Abgebrochen
  }
me-result-in = { $status ->
    [won] Gewonnen in { $time }
    [lost] Verloren nach { $time }
   *[abandoned] Abgebrochen nach { $time }
  }
me-place-in = { $place } Platz in { $time }
me-unranked = nicht gewertet
me-replay = Replay
me-replay-of = Replay: { $game }, { $when }
me-no-games = Noch keine Spiele. Jede Runde, die du beendest, erscheint hier mit ihrem Replay.
me-games-shown = { $first } bis { $last } von { $all }

## The player's own page: devices

me-devices = Geräte
me-devices-about = Verknüpfte Geräte teilen sich Name, Serie und Spiele. Da es kein Passwort gibt, sind sie auch dein einziger Weg zurück, falls die Daten dieses Browsers gelöscht werden.
me-link-another = Gerät verknüpfen
me-enter-code = Code eingeben
me-this-device = Dieses Gerät
me-device-used = Zuletzt benutzt: { $day }
me-device-added = hinzugefügt: { $day }
me-unlink = Trennen
me-unlink-device = { $current ->
    [true] Dieses Gerät trennen
   *[false] { $device } trennen
  }
me-unlink-title = { $current ->
    [true] Dieses Gerät trennen?
   *[false] { $device } trennen?
  }
me-unlink-about = Es sieht dann deine Spiele nicht mehr und betritt neue Räume nicht mehr mit deinem Profil. Seine Plätze behält es. Kein Spiel wird gelöscht.
me-unlink-done = Das Gerät ist getrennt.
me-device = { $browser } auf { $system }
me-device-script = Terminal oder Skript
me-code-about = Scanne den Code mit dem anderen Gerät oder öffne dort den Link. Wer das tut, bekommt dein Profil, also zeig ihn sonst niemandem.
me-code-life = Er gilt einmal, fünf Minuten lang.
me-code-qr = QR-Code des Links unten
me-code-link = Link für das andere Gerät
me-code-paste = Oder wähle dort „Code eingeben“ und füge das ein: { $code }
me-code-expired = Dieser Code ist abgelaufen.
me-code-renew = Neuen Code erstellen
me-link-title = Dieses Gerät verknüpfen?
me-link-how = Öffne diese Seite auf dem anderen Gerät und wähle „Gerät verknüpfen“.
me-link-field = Code oder Link
me-link-about = Dieses Gerät spielt dann mit dem Profil, von dem der Code stammt, samt Name, Serie und Spielen.
me-merge-about = Bisher hat dieses Gerät als { $name } gespielt ({ $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
  }). Spiele, Bestzeiten und Geräte dieses Profils gehen in das Profil über, von dem der Code stammt. Das lässt sich nicht rückgängig machen.
me-link-warning = Mach nur weiter, wenn du den Code selbst erstellt hast.
me-link = Verknüpfen
me-merge = Zusammenführen
me-code-spent = Der Code ist abgelaufen, schon benutzt oder vertippt. Erstelle auf dem anderen Gerät einen neuen.
me-linked = Verknüpft. Dieses Gerät spielt jetzt als { $name }.
me-link-needless = Deine Anmeldung ist auf jedem Gerät dein Profil. Du musst nichts verknüpfen.

## The page of a room or a world

room-description = Komm und spiel mit uns eine Runde Minesweeper.
room-world-description = Komm und spiel mit uns auf einem endlosen Minesweeper-Spielfeld.
room-title = zusammen spielen
room-world-title = endlos
room-mines = Minen
room-safe-left = Noch frei
room-lives = Leben
room-cleared = Gelöst
room-time = Zeit
room-score = Punkte
room-cells-open = Felder
room-sectors = Sektoren
room-place = Ort
room-place-tip = Link zu dieser Stelle kopieren (L)
room-mute = Ton aus
room-mute-tip = Ton aus (M)
room-help = Anleitung
room-help-tip = Anleitung (?)
room-people = Leute
room-new-chat = neue Nachrichten
room-invite = Einladen
room-no-script = Das Spiel braucht JavaScript.
room-retry = Erneut versuchen
room-clear-seed = Seed entfernen
room-world-seeded = Mit Seed: Wer ihn wählte, kann die Minen kennen.
room-world-intro = Ein endloses Spielfeld. Blau geht ohne Raten.
room-world-wrong-flag = Falsche Flaggen zählen wie Minen.
room-key = Farben der Sektoren
room-key-sure = Ohne Raten
room-key-wild = Evtl. mit Glück
room-key-done = Gelöst
room-board = Minesweeper-Spielfeld
room-world-board = Endloses Minesweeper-Spielfeld
room-keys = Pfeiltasten bewegen, die Leertaste deckt auf, F setzt eine Flagge, S liest die Nachbarn vor. Drück ? für alle Tasten.
room-world-keys = Pfeiltasten bewegen, die Leertaste deckt auf, F setzt eine Flagge, S liest die Nachbarn vor, U findet einen Zug. Drück ? für alle Tasten.

## The bar below the board

bar-tools = Was Tippen oder Klicken bewirkt
bar-dig = Aufdecken
bar-flag = Flagge
bar-point = Zeigen
bar-join = Mitspielen
bar-hint = Tipp
bar-hint-tip = Tipp (H)
bar-next = Weiter
bar-next-tip = Zu einer ungelösten Stelle (U)
bar-fit = Alles
bar-fit-tip = Ganzes Spielfeld zeigen
bar-new-round = Neue Runde
bar-find-work = Zug finden
bar-find-work-tip = Zu einer Stelle mit sicherem Zug (U)
bar-my-move = Mein Zug
bar-my-move-tip = Zu deinem letzten Zug (B)
bar-map = Karte
bar-map-tip = Zur Karte und zurück (0)
bar-zoom-out = Verkleinern
bar-zoom-in = Vergrößern
bar-summary = Bilanz
bar-replay = Replay
bar-again = Noch mal
bar-round-over = Diese Runde ist vorbei.
bar-nothing-open = Noch ist nichts aufgedeckt.
bar-unfinished = Ungelöst
bar-new-round-ask = Neue Runde starten?
bar-new-round-cost = Diese Runde läuft noch. Sie endet dann für alle im Raum.
bar-given = { $who ->
    [you] Du hast dieses Spielfeld vorgegeben.
   *[other] { $who } hat dieses Spielfeld vorgegeben.
  }
bar-given-rounds = { $who ->
    [you] Du hast dieses Spielfeld vorgegeben: jede Runde dieselben Minen.
   *[other] { $who } hat dieses Spielfeld vorgegeben: jede Runde dieselben Minen.
  }
bar-seeded = { $who ->
    [you] Du hast einen Seed gesetzt und kannst die Minen kennen.
   *[other] { $who } hat einen Seed gesetzt und kann die Minen kennen.
  }

## The side panel

panel-label = Team und Chat
panel-world-label = Punkte, Team und Chat
panel-top-scores = Bestenliste
panel-scoring = +1 je Feld · +10 je Sektor · −50 je Fehler
panel-players = Spieler
panel-name = Dein Name
panel-history = Verlauf
panel-history-tip = Deine Spiele und Geräte
panel-settings = Optionen
panel-add-bot = Bot dazu
panel-rules = Regeln
panel-controls = Steuerung
panel-watch = Nur zuschauen
panel-lock = Sperren
panel-lock-about = Neue schauen nur zu
panel-earlier = Frühere Runden
panel-round = Runde { $round }
panel-round-end = { $status ->
    [won] gewonnen nach { $time }
    [lost] verloren nach { $time }
   *[abandoned] abgebrochen nach { $time }
  }
panel-no-rounds = Es wurde noch keine Runde gespielt.
panel-new-round = Eine neue Runde hat begonnen.
panel-go = Zum Spiel
people-you = du
people-host = Host
people-bot = Bot
people-admin = Admin
people-asking = will mitspielen
people-watching = schaut zu
people-muted = stumm
people-away = abwesend
people-here = { $count } dabei
people-closed = geschlossen
people-locked = gesperrt
people-asks = { $name } möchte mitspielen.
people-admit = Zulassen
people-admit-name = { $name } zulassen
people-refuse = Ablehnen
people-refuse-name = { $name } ablehnen
people-ask = Mitspielen?
people-stop-asking = Zurückziehen
people-ask-later = Anfragen zählen als Chat, und der ist hier gebremst. Versuch es gleich noch mal.
people-you-watch = Du schaust zu
people-you-watch-demoted = Du schaust zu: Der Host will es so
people-you-watch-locked = { $noun ->
    [world] Du schaust zu: Welt gesperrt
   *[room] Du schaust zu: Raum gesperrt
  }
people-empty-name = Ein Name braucht ein sichtbares Zeichen.
bots-about = Er spielt mit dir und sieht nur, was du siehst.
bots-about-race = Er sieht nur das Spielfeld seines Teams.
bots-teammate = Ein Mitspieler
bots-slow = Ein langsamer Gegner
bots-medium = Ein mittlerer Gegner
bots-fast = Ein schneller Gegner

## Chat

chat-title = Chat
chat-message = Nachricht
chat-placeholder = Schreib etwas …
chat-send = Senden
chat-said = { $name }: { $text }
chat-sending = wird gesendet …
chat-empty = Eine Nachricht braucht etwas Text.

## A round's result and summary

summary-won = Spielfeld gelöst!
summary-lost = Keine Leben mehr
summary-won-in = { $count ->
    [0] In { $time }, keine Mine ausgelöst.
    [one] In { $time }, { $count } Mine ausgelöst.
   *[other] In { $time }, { $count } Minen ausgelöst.
  }
summary-share = { NUMBER($share, style: "percent") } gelöst.
summary-loading = Lädt …
summary-retrying = Noch keine Antwort. Neuer Versuch …
summary-title = Diese Runde
summary-players = Wer was gemacht hat
summary-hits = Warum die Minen hochgingen
summary-close = Zurück zum Spielfeld
summary-key-hit = Ausgelöste Mine
summary-key-missed = Unentdeckte Mine
summary-key-wrong = Falsche Flagge
summary-before = Das Spielfeld kurz davor
summary-cells = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
  }
summary-flags = { $count ->
    [one] { $count } Flagge
   *[other] { $count } Flaggen
  }
summary-mines = { $count ->
    [one] { $count } Mine
   *[other] { $count } Minen
  }
summary-hints = { $count ->
    [one] { $count } Tipp
   *[other] { $count } Tipps
  }

## Dialogs

dialog-done = Fertig

## Inviting

invite-title = Freunde einladen
invite-effect = Wer { $needs ->
    [password] diesen Link und das Server-Passwort
    [login] diesen Link und ein Konto auf dieser Seite
    [both] diesen Link, das Server-Passwort und ein Konto auf dieser Seite
   *[link] diesen Link
  } hat, { $effect ->
    [watch] kann zuschauen.
    [race] kann beim Rennen mitmachen.
    [next] kann beim nächsten Rennen mitmachen.
    [play] kann mitspielen.
   *[board] landet direkt auf dem Spielfeld.
  }
invite-locked = { $noun ->
    [world] Die Welt ist gesperrt: Mitspielen darf nur, wer zugelassen wird.
   *[room] Der Raum ist gesperrt: Mitspielen darf nur, wer zugelassen wird.
  }
invite-closed = { $noun ->
    [world] Die Welt ist geschlossen: Mit diesem Link kommt niemand mehr neu dazu.
   *[room] Der Raum ist geschlossen: Mit diesem Link kommt niemand mehr neu dazu.
  }
invite-qr = QR-Code des Links
invite-link = Einladungslink
invite-share = Teilen
invite-share-text = Komm, spiel Minesweeper mit mir.
invite-copy = Kopieren
invite-copied = Link kopiert.
invite-not-copied = Kopiere den Link von Hand.
invite-local = Diese Adresse funktioniert nur auf diesem Computer. Für andere Geräte starte den Server mit { $option } und öffne die Adresse, die er ausgibt.
invite-screen = Leinwand
invite-screen-about = Für den Beamer. Sie folgt dem Spiel.
invite-screen-race = Für den Beamer. Sie zeigt das Rennen und verrät kein Spielfeld.
invite-list = Auf der Startseite listen
invite-list-about = Dann können alle beitreten, die diese Seite öffnen.
invite-no-lobby = Dieser Server listet keine offenen Spiele.
invite-list-title = Titel
invite-list-example = Titel, z. B. „Anfänger willkommen“
invite-list-empty = Ein Titel braucht etwas Text.

## Notifications, and the title of a hidden tab

notify-switch = Benachrichtigen
notify-about = Wenn jemand kommt oder ein Rennen startet, während ich in einem anderen Tab bin.
notify-on = Benachrichtigungen sind an.
notify-blocked = Die Browser-Einstellungen blockieren sie für diese Seite.
notify-impossible = Dieser Browser kann sie nicht anzeigen.
notify-race-starting = Das Rennen startet
notify-race-on = Das Rennen läuft
notify-new-race = Ein neues Rennen steht an
notify-new-round = Eine neue Runde hat begonnen
notify-asks = { $name } möchte mitspielen
notify-come = { $name } ist da
notify-many-come = { $count } Leute sind gekommen

## The menu behind a name

menu-admit = Mitspielen lassen
menu-refuse = Anfrage ablehnen
menu-show-chat = Nachrichten für mich einblenden
menu-hide-chat = Nachrichten für mich ausblenden
menu-mute = Für alle stummschalten
menu-unmute = Stummschaltung aufheben
menu-demote = Nur zuschauen lassen
menu-host = Zum Host machen
menu-host-ask = { $name } zum Host machen?
menu-host-cost = Nur diese Person kann dir die Rolle zurückgeben.
menu-host-yes = Zum Host machen
menu-remove = Entfernen …
menu-ban = Vom Server bannen …
menu-become-host = Host werden
menu-move = Gerät wechseln
menu-watch-ask = Nur zuschauen?
menu-watch-cost = { $noun ->
    [world] Die Welt ist gesperrt. Um wieder mitzuspielen, musst du fragen.
   *[room] Der Raum ist gesperrt. Um wieder mitzuspielen, musst du fragen.
  }
menu-watch-yes = Zuschauen
menu-leave = { $noun ->
    [world] Welt verlassen
   *[room] Raum verlassen
  }
menu-leave-ask = { $noun ->
    [world] Welt verlassen?
   *[room] Raum verlassen?
  }
menu-leave-seat = Du gibst deinen Platz auf.
menu-leave-host = Ohne Host kann die Rolle übernehmen, wer mitspielt.
menu-leave-unlocks = { $noun ->
    [world] Ohne Host kann die Rolle übernehmen, wer mitspielt, und die Welt wird entsperrt.
   *[room] Ohne Host kann die Rolle übernehmen, wer mitspielt, und der Raum wird entsperrt.
  }
menu-leave-score = { $count ->
    [one] Du verlierst { $count } Punkt für immer.
   *[other] Du verlierst deine { $count } Punkte für immer.
  } Um deinen Stand zu behalten, schließ einfach den Tab.
menu-leave-heir = { $name } zum Host machen und gehen
menu-leave-yes = Verlassen

## The host's rules

rules-title = { $noun ->
    [world] Regeln der Welt
   *[room] Regeln des Raums
  }
rules-closed = Geschlossen
rules-closed-about = Neue können nicht einmal zuschauen.
rules-strict = Streng
rules-strict-about = Niemand übernimmt, während du weg bist.
rules-slow = Chatbremse
rules-slow-about = Wartezeit nach jeder Nachricht.
rules-slow-wait = { $count ->
    [0] Aus
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
  }
rules-unban = { $count ->
    [one] { $count } Bann aufheben
   *[other] { $count } Banns aufheben
  }
rules-departed = Ehemalige bannen oder ihren Chat löschen …

## Removing someone

remove-ask = { $name } entfernen?
remove-open = Ohne Bann kann die Person über den Link zurückkommen.
remove-locked = Ohne Bann kann die Person zum Zuschauen zurückkommen.
remove-closed = { $noun ->
    [world] Die Welt ist geschlossen, die Person kann also nicht zurückkommen.
   *[room] Der Raum ist geschlossen, die Person kann also nicht zurückkommen.
  }
remove-score = Sie verliert ihre Punkte.
remove-yes = Entfernen
remove-gone = Die Person ist schon gegangen.
remove-departed = Wer ist gegangen?
remove-quote = { $name }: „{ $text }“
remove-left = { $name } ist gegangen
remove-left-about = Das gilt für alle Plätze, die diese Person hier hatte.
remove-apply = Anwenden
remove-purge = Nachrichten löschen
remove-purge-about = Alle von dieser Person, für alle.
remove-ban = Bannen
remove-ban-address = Die IP-Adresse kann einem ganzen Haushalt gehören.
remove-ban-devices = { $noun ->
    [world] Die Person ist auf all ihren Geräten aus dieser Welt ausgesperrt.
   *[room] Die Person ist auf all ihren Geräten aus diesem Raum ausgesperrt.
  }
remove-ban-newcomers = Ebenso Neue mit ihrer IP-Adresse, aber niemand, der auf dieser Seite schon gespielt hat.
remove-ban-unknown = Die IP-Adresse ist unbekannt, daher ist kein Bann möglich.
remove-ban-own = Die Person hat dieselbe IP-Adresse wie du. Wer aus deinem Netzwerk neu auf diese Seite kommt, könnte nicht beitreten.
remove-server-ask = { $name } vom Server bannen?
remove-server-about = Die Person ist dann aus allen Räumen und Welten ausgesperrt, ebenso Neue mit ihrer IP-Adresse. Auf der Admin-Seite lässt sich das aufheben.
remove-server-yes = Bannen
remove-server-done = { $name } ist vom Server gebannt.

## Moving a seat to another device

transfer-about = Scanne den Code mit dem anderen Gerät. Wer ihn öffnet, bekommt deinen Platz, also zeig ihn sonst niemandem.
transfer-qr = QR-Code des Links unten
transfer-link = Link zu deinem Platz
transfer-time = Er gilt einmal, noch { $time } lang.
transfer-expired = Dieser Code ist abgelaufen.
transfer-renew = Neuen Code erstellen
transfer-failed = Dein Platz wurde nicht übertragen
transfer-spent = Der Code ist abgelaufen oder schon benutzt. Erstelle auf dem anderen Gerät einen neuen.
transfer-retry = Erneut versuchen
transfer-skip = Ohne ihn beitreten

## News, above the board and between the lines of chat

news-tip = Fang irgendwo an: Das erste Feld ist sicher.
news-tip-no-guess = Du musst nie raten.
news-hit = { $who ->
    [you] Du hast in { $place } eine Mine ausgelöst.
   *[other] { $who } hat in { $place } eine Mine ausgelöst.
  }
news-lives = Noch { $count } Leben.
news-round = { $who ->
    [you] Du hast Runde { $round } gestartet.
   *[other] { $who } hat Runde { $round } gestartet.
  }
news-dug-first = { $who ->
    [you] Du hast zuerst aufgedeckt.
   *[other] { $who } hat zuerst aufgedeckt.
  }
news-laying = Spielfeld ohne Raten wird erstellt …
news-not-laid = { $name } wollte anfangen, aber das Spielfeld ließ sich nicht erstellen.
news-opened = { $who ->
    [you] Du hast das erste Feld aufgedeckt.
   *[other] { $who } hat das erste Feld aufgedeckt.
  }
news-unplayed = { $action ->
    [flag] Deine Flagge in { $place } wurde nicht gesetzt.
    [chord] Dein Chord in { $place } wurde nicht ausgeführt.
   *[dig] Dein Zug in { $place } wurde nicht ausgeführt.
  }
news-maybe-unplayed = { $action ->
    [flag] Deine Flagge in { $place } wurde evtl. nicht gesetzt.
    [chord] Dein Chord in { $place } wurde evtl. nicht ausgeführt.
   *[dig] Dein Zug in { $place } wurde evtl. nicht ausgeführt.
  }
news-unplayed-count = { $count ->
    [one] { $count } Zug wurde
   *[other] { $count } Züge wurden
  } nicht ausgeführt.
news-maybe-unplayed-count = { $count ->
    [one] { $count } Zug wurde
   *[other] { $count } Züge wurden
  } evtl. nicht ausgeführt.
news-host-left = Der Host ist gegangen. Wer mitspielt, kann die Rolle übernehmen.
news-notice = Vom Server: { $text }
news-no-storage = Dieser Browser speichert nichts. Dein Platz bleibt nur, solange der Tab offen ist.
news-forgotten = Der Server kennt dein Profil nicht mehr. Du behältst deinen Platz und kannst weiterspielen.
news-not-loaded = Das ließ sich nicht laden. Versuch es noch mal.
news-race-not-loaded = Rennen nicht geladen. Neuer Versuch …
news-became-host = { $who ->
    [you] Du bist jetzt Host.
   *[other] { $who } ist jetzt Host.
  }
news-you-host = { $name } hat dich zum Host gemacht.
news-made-host = { $who ->
    [you] Du hast { $name } zum Host gemacht.
   *[other] { $who } hat { $name } zum Host gemacht.
  }
news-closed = { $noun ->
    [world] { $who ->
        [you] Du hast die Welt geschlossen.
       *[other] { $who } hat die Welt geschlossen.
      }
   *[room] { $who ->
        [you] Du hast den Raum geschlossen.
       *[other] { $who } hat den Raum geschlossen.
      }
  }
news-locked = { $noun ->
    [world] { $who ->
        [you] Du hast die Welt gesperrt.
       *[other] { $who } hat die Welt gesperrt.
      }
   *[room] { $who ->
        [you] Du hast den Raum gesperrt.
       *[other] { $who } hat den Raum gesperrt.
      }
  }
news-unlocked = { $noun ->
    [world] { $who ->
        [you] Du hast die Welt entsperrt.
       *[other] { $who } hat die Welt entsperrt.
      }
   *[room] { $who ->
        [you] Du hast den Raum entsperrt.
       *[other] { $who } hat den Raum entsperrt.
      }
  }
news-reopened = { $noun ->
    [world] { $who ->
        [you] Du hast die Welt für Zuschauer geöffnet.
       *[other] { $who } hat die Welt für Zuschauer geöffnet.
      }
   *[room] { $who ->
        [you] Du hast den Raum für Zuschauer geöffnet.
       *[other] { $who } hat den Raum für Zuschauer geöffnet.
      }
  }
news-strict-on = { $who ->
    [you] Du hast „Streng“ eingeschaltet.
   *[other] { $who } hat „Streng“ eingeschaltet.
  }
news-strict-off = { $who ->
    [you] Du hast „Streng“ ausgeschaltet.
   *[other] { $who } hat „Streng“ ausgeschaltet.
  }
news-slow = { $count ->
    [one] { $who ->
        [you] Du hast die Chatbremse auf { $count } Sekunde gestellt.
       *[other] { $who } hat die Chatbremse auf { $count } Sekunde gestellt.
      }
   *[other] { $who ->
        [you] Du hast die Chatbremse auf { $count } Sekunden gestellt.
       *[other] { $who } hat die Chatbremse auf { $count } Sekunden gestellt.
      }
  }
news-listed = { $noun ->
    [world] { $who ->
        [you] Du hast die Welt auf der Startseite gelistet.
       *[other] { $who } hat die Welt auf der Startseite gelistet.
      }
   *[room] { $who ->
        [you] Du hast den Raum auf der Startseite gelistet.
       *[other] { $who } hat den Raum auf der Startseite gelistet.
      }
  }
news-unlisted = { $noun ->
    [world] { $who ->
        [you] Du hast die Welt von der Startseite genommen.
       *[other] { $who } hat die Welt von der Startseite genommen.
      }
   *[room] { $who ->
        [you] Du hast den Raum von der Startseite genommen.
       *[other] { $who } hat den Raum von der Startseite genommen.
      }
  }
news-unbanned = { $who ->
    [you] Du hast alle Banns aufgehoben.
   *[other] { $who } hat alle Banns aufgehoben.
  }
news-admitted = { $name } lässt dich mitspielen.
news-demoted = { $name } lässt dich nur noch zuschauen.
news-muted = { $name } hat dich stummgeschaltet.
news-unmuted = { $name } lässt dich wieder chatten.
news-refused = { $name } hat vorerst abgelehnt.

## What happened while the connection was lost

missed = Während du offline warst: { $changes }.
missed-round = Runde { $round } begonnen
missed-lobby = neues Rennen angesetzt
missed-race = neues Rennen gestartet
missed-cells = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
  } aufgedeckt
missed-undone = Server auf früheren Stand zurückgesetzt
missed-mines = { $count ->
    [one] { $count } Mine
   *[other] { $count } Minen
  } ausgelöst
missed-flags = Flaggen geändert
missed-race-end = Rennen beendet
missed-won = Runde gewonnen
missed-lost = Runde verloren
missed-host = Host gewechselt
missed-locked = Raum gesperrt
missed-unlocked = Raum entsperrt

## The connection

status-connecting = Verbinden …
status-online = Verbunden
status-reconnecting = Verbinde neu …
status-ended = Getrennt
status-unreachable = Der Server ist gerade nicht erreichbar.
status-lost = Verbindung weg. { $count ->
    [0] Deine Züge werden später gesendet.
    [one] { $count } Zug wird später gesendet.
   *[other] { $count } Züge werden später gesendet.
  }
status-upgraded = Der Server hat eine neue Version.
status-reload = Neu laden
status-gone = { $noun ->
    [world] Diese Welt gibt es nicht mehr
   *[room] Diesen Raum gibt es nicht mehr
  }
status-gone-why = { $noun ->
    [world] Vielleicht ist der Link vertippt, oder die Welt ist abgelaufen oder gelöscht. Kommt sie zurück, dann auch dein Platz.
   *[room] Vielleicht ist der Link vertippt, oder der Raum ist abgelaufen oder gelöscht. Kommt er zurück, dann auch dein Platz.
  }
status-removed = Du wurdest entfernt
status-removed-why = { $noun ->
    [world] Der Host hat dich aus dieser Welt entfernt.
   *[room] Der Host hat dich aus diesem Raum entfernt.
  }
status-moved = Dein Platz wurde übertragen
status-moved-why = Er ist jetzt auf deinem anderen Gerät. Lade neu, um hier als neue Person beizutreten.
status-not-admin = Das Admin-Token wurde abgelehnt
status-not-admin-why = Öffne die Admin-Seite und gib es erneut ein.
status-password = Dieser Server braucht sein Passwort
status-password-why = Lade die Seite neu, um es einzugeben.
status-signed-out = Du bist nicht angemeldet
status-signed-out-why = Lade die Seite neu, um dich anzumelden.
status-left = { $noun ->
    [world] Du hast diese Welt verlassen
   *[room] Du hast diesen Raum verlassen
  }
status-left-why = Dein Platz wurde freigegeben.
status-refused = { $noun ->
    [world] Du kannst dieser Welt nicht beitreten
   *[room] Du kannst diesem Raum nicht beitreten
  }
status-world-ban = Der Host hat dich oder jemanden in deinem Netzwerk aus dieser Welt gebannt.
status-world-closed = Der Host hat diese Welt für Neue geschlossen.
status-new-game = Neues Spiel starten

## What a screen reader says

voice-content = { $cell ->
    [H] verdeckt
    [F] Flagge
    [X] explodierte Mine
    [M] Mine
    [W] falsche Flagge
    [0] leer
   *[number] { $cell }
  }
voice-cell = { $content }, { $place }. Ringsum: { $around }.
voice-hidden = { $count } verdeckt
voice-marked = { $count } markiert
voice-numbers = Zahlen { $numbers }
voice-neighbour = { $direction ->
    [up-left] oben links { $content }
    [up] oben { $content }
    [up-right] oben rechts { $content }
    [left] links { $content }
    [right] rechts { $content }
    [down-left] unten links { $content }
    [down] unten { $content }
   *[down-right] unten rechts { $content }
  }
voice-opened = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
  } aufgedeckt.
voice-pointed = { $who ->
    [you] Du hast auf { $place } gezeigt. Mit G springst du dorthin.
   *[other] { $who } hat auf { $place } gezeigt. Mit G springst du dorthin.
  }
voice-board = { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
  }, { $cols ->
    [one] { $cols } Spalte
   *[other] { $cols } Spalten
  }, { $status ->
    [ready] bereit
    [won] gewonnen
    [lost] verloren
   *[playing] Spiel läuft
  }.
voice-left = Noch { $mines ->
    [one] { $mines } Mine
   *[other] { $mines } Minen
  } und { $safe ->
    [one] { $safe } sicheres Feld
   *[other] { $safe } sichere Felder
  }, { $lives }.
voice-teammate = { $name }: { $deeds }, zuletzt in { $place }.
voice-cells = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
  } aufgedeckt
voice-flags = { $count ->
    [one] { $count } Flagge
   *[other] { $count } Flaggen
  } geändert
voice-mines = { $count ->
    [one] { $count } Mine
   *[other] { $count } Minen
  } ausgelöst
voice-others = { $count ->
    [one] { $count } weitere Person hat
   *[other] { $count } weitere Personen haben
  } auch gezogen.

## Made-up names

made-up-name = { $mood } { $animal }
made-up-moods = Mutiger, Ruhiger, Schlauer, Eifriger, Sanfter, Lustiger, Kluger, Froher, Munterer, Flinker, Leiser, Flotter
made-up-animals = Dachs, Kranich, Biber, Fuchs, Gecko, Reiher, Luchs, Maulwurf, Igel, Otter, Panda, Fink

## Presses and keys

loading-world-retrying = Welt nicht geladen. Neuer Versuch …
press-too-soon = Da hat sich gerade etwas bewegt. Drück noch mal.
press-tap-flags = Jetzt setzt Tippen eine Flagge, Halten deckt auf.
keys-edge = Rand des Spielfelds.
keys-press-again = Drück noch mal, um hier zu spielen.
question-tool = Fragezeichen
question-word = Fragezeichen

## Why a move did nothing

move-was-frozen = Du warst nach einem Fehler eingefroren.
move-had-changed = Das Feld hatte sich geändert.
move-unflag-first = Entferne zuerst die Flagge.
move-not-a-number = Ein Chord geht nur auf einer Zahl.
move-open-already = Das Feld ist schon aufgedeckt.
move-round-over = Die Runde ist vorbei.
move-could-not = Du konntest gerade nicht ziehen.
move-just-changed = Jemand im Team hat das Feld gerade geändert.
move-round-before = Das galt noch der vorigen Runde.
move-flags-changed = Die Flaggen um die Zahl haben sich gerade geändert. Schau noch mal.
move-only-first = Nur das erste Feld ist garantiert sicher.
move-opened-first = Jemand hat vor dir angefangen. Schau noch mal, bevor du aufdeckst.
move-new-round = Eine neue Runde hatte begonnen.
move-round-ended = Die Runde war schon vorbei.
move-watching = Du schaust zu und kannst nicht ziehen.
move-beaten = Ein anderer Zug war dort schneller.
move-flag-gone = Eine Flagge neben der Zahl war weg.
move-nothing-left = Hier gibt es nichts mehr aufzudecken.
move-wrong-count = Neben dieser { $number } { $flags ->
    [one] steht { $flags } Flagge
   *[other] stehen { $flags } Flaggen
  }, daher wurde nichts aufgedeckt.
move-out-of-reach = Außer Reichweite. Spiel ein erhabenes Feld neben offenem Gelände.
move-not-arrived = Dieser Teil der Welt ist noch nicht geladen.
move-found-already = Diese Mine ist schon gefunden.
move-flag-stays = Eine Flagge bleibt für immer.
move-flagged = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
  } markiert.

## The dialog of a player's own controls

choices-title = Steuerung
choices-chording = Chord mit der Maus
choices-chording-click = Klick auf eine Zahl
choices-chording-buttons = Beide Tasten oder die mittlere
choices-flag-by-number = Flaggen per Zahl <small>Ein Klick markiert die verdeckten Nachbarn, wenn alle Minen sein müssen.</small>
choices-question-marks = Fragezeichen <small>Notizen, die nur du siehst.</small>
choices-hold = Haltedauer
choices-hold-short = Kurz
choices-hold-medium = Mittel
choices-hold-long = Lang
choices-theme = Design
choices-theme-system = Wie im System
choices-theme-light = Hell
choices-theme-dark = Dunkel
choices-high-contrast = Kontrastreiche Zahlen
choices-volume = Lautstärke
choices-vibration = Beim Halten vibrieren

## How to play

help-title = So geht’s
help-rules = Deckt gemeinsam alle sicheren Felder auf. Eine Zahl gibt an, wie viele Minen an sie grenzen. Stehen genauso viele Flaggen daneben, deckt ein <em>Chord</em> auf der Zahl den Rest auf. Eine Mine kostet das Team ein Leben.
help-room-keys = Tasten wirken auf das Feld unter der Maus, nach einer Pfeiltaste auf das umrandete. <kbd>H</kbd> holt einen Tipp, <kbd>Enter</kbd> führt ihn dann aus. <kbd>G</kbd> springt zur letzten gezeigten Stelle, zum Tipp oder zur Explosion, <kbd>U</kbd> zur nächsten ungelösten Stelle, <kbd>T</kbd> zum Chat und <kbd>Esc</kbd> zurück. <kbd>N</kbd> startet eine neue Runde, <kbd>M</kbd> schaltet den Ton aus und <kbd>O</kbd> ändert die Steuerung. Mit einem Screenreader liest <kbd>S</kbd> die Nachbarn und <kbd>I</kbd> den Spielstand vor.
help-race = Im Rennen hat jedes Team eine Kopie desselben Spielfelds. Wer es zuerst löst, gewinnt. Eine Mine friert dein Team eine Weile ein. Mit einem Screenreader liest <kbd>R</kbd> die Rangliste vor.
help-turned = Das Spielfeld ist gedreht, damit es auf deinen Bildschirm passt: Die Zeilen laufen senkrecht, die Spalten waagerecht.
help-world-rules = Alle spielen auf einem Spielfeld ohne Rand. Eine Zahl gibt an, wie viele Minen an sie grenzen. Jede Flagge wird sofort geprüft, und eine richtige bleibt für immer. Eine falsche Flagge oder eine Mine ist ein Fehler und friert dich kurz ein.
help-world-score = Du bekommst 1 Punkt für jedes Feld, das du aufdeckst oder markierst, und 10 für jeden Sektor, den du löst. Ein Fehler kostet 50, aber unter 0 geht es nie. Deine Punkte bleiben, wenn du den Tab schließt.
help-world-blue = Blaue Sektoren liegen neben gelösten und gehen immer ohne Raten.
help-world-grey = In grauen musst du vielleicht raten, bis ein Nachbar gelöst ist.
help-world-green = Grüne Sektoren sind gelöst.
help-world-flat = Blasse, flache Felder sind außer Reichweite: Spiel neben offenem Gelände.
help-world-keys = Tasten wirken auf das Feld unter der Maus, nach einer Pfeiltaste auf das umrandete. <kbd>H</kbd> holt einen Tipp, <kbd>Enter</kbd> führt ihn dann aus. <kbd>U</kbd> findet einen Zug, <kbd>B</kbd> führt zu deinem letzten Zug und <kbd>0</kbd> zeigt die Karte. <kbd>G</kbd> springt zur letzten gezeigten Stelle, zum Tipp oder zur Explosion, <kbd>Pos1</kbd> zum Ursprung der Welt, <kbd>T</kbd> zum Chat und <kbd>Esc</kbd> zurück. <kbd>L</kbd> gibt dir einen Link zu dieser Stelle und <kbd>O</kbd> ändert die Steuerung. Mit einem Screenreader liest <kbd>S</kbd> die Nachbarn und <kbd>I</kbd> den Spielstand vor.
help-change-controls = Steuerung ändern
help-got-it = Alles klar

## The help's table. Its four columns must fit a phone, so use short words.

help-to = Aktion
help-mouse = Maus
help-touch = Touch
help-keys = Tasten
help-space = Leertaste
help-enter = Enter
help-dig = Aufdecken
help-dig-mouse = Klick
help-dig-touch = Tippen; mit „Flagge“ halten
help-flag = Flagge
help-flag-mouse = Rechtsklick
help-flag-touch = Halten; mit „Flagge“ tippen
help-chord = Chord
help-chord-mouse = Klick auf Zahl; mittlere oder beide Tasten
help-chord-buttons = Mittlere oder beide Tasten
help-chord-touch = Auf Zahl tippen
help-around = Flaggen per Zahl
help-around-mouse = Klick auf Zahl
help-around-touch = Auf Zahl tippen
help-question = ? setzen
help-question-mouse = Rechtsklick auf Flagge oder ? und Klick
help-question-tool = ? und Klick
help-question-touch = ? und tippen
help-point = Zeigen
help-point-mouse = Shift + Klick
help-point-touch = „Zeigen“ und tippen
help-move = Bewegen
help-move-mouse = Ziehen; zwei Finger am Trackpad
help-move-touch = Ziehen
help-move-keys = Pfeile; <kbd>Shift</kbd> springt
help-zoom = Zoom
help-zoom-mouse = Mausrad; Finger spreizen
help-zoom-touch = Finger spreizen

## A hint's card

hint-safe = Sicher
hint-mine = Mine
hint-guess = Beste Chance
hint-heading = { $title }: { $place }
hint-asked = { $who ->
    [you] Du hast gefragt.
   *[other] { $who } hat gefragt.
  }
hint-dig = Aufdecken
hint-flag = Flagge setzen
hint-unflag = Flagge weg
hint-newer = Ein neuerer Tipp folgt
hint-outdated = Der Tipp ist veraltet.
hint-not-yet = Der Tipp ist noch nicht da.
hint-beaten = Das Team war schneller. Frag noch mal.
hint-choose = Wähle mit den Pfeiltasten ein Feld oder drück H für einen Tipp.
hint_off = Tipps sind hier aus. Für eine neue Runde lassen sie sich einschalten.

## A hint's reasons

hint_opening = Fang irgendwo an: Das erste Feld ist immer sicher.
hint_wrong_flag = Diese Flagge ist falsch.
hint_unflag = Entferne die Flagge.
hint_move = { $action ->
    [flag] Setz eine Flagge.
   *[dig] Deck es auf.
  }
hint_needs_all = Die { $number } { $side ->
    [above] über
    [below] unter
    [left] links neben
    [right] rechts neben
    [above-left] links über
    [above-right] rechts über
    [below-left] links unter
   *[below-right] rechts unter
  } diesem Feld { $found ->
    [0] braucht
   *[other] braucht noch
  } { $need ->
    [one] eine Mine und hat nur noch ein verdecktes Feld
   *[other] { $need } Minen und hat nur noch { $need } verdeckte Felder
  }. Also liegt hier eine Mine.
hint_met = Die { $number } { $side ->
    [above] über
    [below] unter
    [left] links neben
    [right] rechts neben
    [above-left] links über
    [above-right] rechts über
    [below-left] links unter
   *[below-right] rechts unter
  } diesem Feld { $number ->
    [0] grenzt an keine Mine
    [1] hat ihre Mine schon
   *[other] hat ihre { $number } Minen schon
  }. Also ist dieses Feld sicher.
hint_one_forces = Die { $marked ->
    [2] andere umrandete
   *[1] umrandete
  } { $number } braucht in jedem verdeckten Nachbarfeld eine Mine.
hint_many_force = Die anderen umrandeten Zahlen brauchen in jedem verdeckten Nachbarfeld eine Mine.
hint_filled = Damit hat die { $number } { $side ->
    [above] über
    [below] unter
    [left] links neben
    [right] rechts neben
    [above-left] links über
    [above-right] rechts über
    [below-left] links unter
   *[below-right] rechts unter
  } diesem Feld { $number ->
    [1] ihre Mine
   *[other] alle ihre Minen
  }. Also ist dieses Feld sicher.
hint_only_mines = { $count ->
    [one] Es fehlt noch { $count } Mine, und nur ein Feld ist verdeckt.
   *[other] Es fehlen noch { $count } Minen, und genauso viele Felder sind verdeckt.
  } Also liegt hier eine Mine.
hint_all_found = Alle Minen sind gefunden. Also ist dieses Feld sicher.
hint_every_layout = { $count ->
    [one] Es fehlt noch { $count } Mine.
   *[other] Es fehlen noch { $count } Minen.
  } Bei jeder möglichen Verteilung { $kind ->
    [mine] liegt hier eine Mine
   *[safe] ist dieses Feld sicher
  }.
hint_no_other_way = { $kind ->
    [mine] Wäre dieses Feld sicher, würde keine Verteilung der Minen zu { $count ->
        [0] den Zahlen
       *[other] allen { $count } Zahlen
      } passen. Also liegt hier eine Mine.
   *[safe] Läge hier eine Mine, würde keine Verteilung der Minen zu { $count ->
        [0] den Zahlen
       *[other] allen { $count } Zahlen
      } passen. Also ist dieses Feld sicher.
  }

## A hint's reasons, from two numbers

hint_pair_limit = Die { $b_side ->
    [left] linke { $b }
    [right] rechte { $b }
    [above] obere { $b }
    [below] untere { $b }
   *[none] { $b }
  } braucht { $found ->
    [0] nur
   *[other] nur noch
  } { $need ->
    [1] eine
    [2] zwei
    [3] drei
    [4] vier
   *[other] { $need }
  } { $need ->
    [one] Mine
   *[other] Minen
  }. Die Felder, die sie mit der { $a_side ->
    [left] linken { $a }
    [right] rechten { $a }
    [above] oberen { $a }
    [below] unteren { $a }
   *[none] { $a }
  } teilt, enthalten also höchstens { $need ->
    [1] eine
    [2] zwei
    [3] drei
    [4] vier
   *[other] { $need }
  }.
hint_pair_mines = Die { $a_side ->
    [left] linke { $a }
    [right] rechte { $a }
    [above] obere { $a }
    [below] untere { $a }
   *[none] { $a }
  } { $found ->
    [0] braucht
   *[other] braucht noch
  } { $need ->
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
   *[other] { $need }
  } Minen. Also { $own ->
    [1] liegt in ihrem einzigen anderen verdeckten Feld eine Mine: hier
   *[other] liegen in ihren { $own ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
       *[other] { $own }
      } anderen verdeckten Feldern Minen, auch hier
  }.
hint_pair_overflow = Die { $a_side ->
    [left] linke { $a }
    [right] rechte { $a }
    [above] obere { $a }
    [below] untere { $a }
   *[none] { $a }
  } { $found ->
    [0] braucht
   *[other] braucht noch
  } { $need ->
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
   *[other] { $need }
  } Minen, aber wo die { $b_side ->
    [left] linke { $b }
    [right] rechte { $b }
    [above] obere { $b }
    [below] untere { $b }
   *[none] { $b }
  } nicht hinreicht, ist nur Platz für { $own ->
    [1] eine
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
   *[other] { $own }
  }. Also { $shared ->
    [one] liegt
   *[other] liegen
  } { $shared ->
    [1] eine
    [2] zwei
    [3] drei
    [4] vier
   *[other] { $shared }
  } in den gemeinsamen Feldern.
hint_pair_within = Die { $a_side ->
    [left] linke { $a }
    [right] rechte { $a }
    [above] obere { $a }
    [below] untere { $a }
   *[none] { $a }
  } { $found ->
    [0] braucht
   *[other] braucht noch
  } { $need ->
    [1] eine
    [2] zwei
    [3] drei
    [4] vier
   *[other] { $need }
  } { $need ->
    [one] Mine
   *[other] Minen
  }, und alle ihre verdeckten Felder grenzen auch an die { $b_side ->
    [left] linke { $b }
    [right] rechte { $b }
    [above] obere { $b }
    [below] untere { $b }
   *[none] { $b }
  }.
hint_pair_safe = Damit ist die { $b_side ->
    [left] linke { $b }
    [right] rechte { $b }
    [above] obere { $b }
    [below] untere { $b }
   *[none] { $b }
  } erfüllt. Ihre anderen verdeckten Felder sind also sicher, auch dieses.

## A hint that is a guess. "It" is the hinted cell.

hint_guess = Kein Feld ist garantiert sicher, du musst also raten. Das Minenrisiko liegt hier bei { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_endgame = Von allen übrigen Zügen gewinnt dieser am häufigsten.
hint_coin_toss = Kein anderer Zug kann das je klären, also versuch es am besten gleich.
hint_progress = Es ist nicht das allersicherste Feld, bringt dich aber eher weiter.
hint_safest = Kein Feld ist sicherer.
hint_estimate = Es wurde kein sicheres Feld gefunden, aber die Lage ist zu verzwickt, um eins auszuschließen. Dies ist die beste gefundene Chance. Das Minenrisiko liegt bei geschätzt { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_guessed_flag = Auch die Flagge darauf ist nur geraten. Entferne sie zuerst.

## Why a mine was hit

hit-by = { $name } hat die Mine in { $place } ausgelöst.
hit_wrong_flag = Durch eine falsche Flagge sah die { $number } erfüllt aus.
hit-flagged-by = { $name } hat sie in { $place } gesetzt.
hit_proved = Die Zahlen verrieten die Mine, und ein anderes Feld war nachweislich sicher.
hit_needless = Das war unnötig geraten, denn ein anderes Feld war nachweislich sicher.
hit_tangled = Es wurde kein sicherer Zug gefunden, aber die Lage war zu verzwickt, um einen auszuschließen.
hit_unexamined = Das wurde nicht untersucht.
hit_forced = Kein Feld war sicher, es musste also geraten werden.
hit_risk = Das Risiko lag bei { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hit_riskier = Das Risiko lag bei { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }, das geringste bei { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
hit_known_mine = Doch diese Mine verrieten die Zahlen. Das geringste Risiko lag bei { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
hit-show = Zeigen
hit-show-flag = Flagge zeigen
hit-show-safe = Sicheren Zug zeigen

## Refusals

refusal-barred = Ein vorgeschalteter Dienst hat die Anfrage abgelehnt (403). Frag den Betreiber des Servers.
refusal-no-room = Diesen Raum gibt es auf dem Server nicht. Vielleicht ist der Link vertippt oder der Raum abgelaufen.
refusal-no-round = Diese Runde ist nicht gespeichert. Sie wurde nie gespielt oder ist zu alt.
refusal-not-sweeproom = Unter dieser Adresse hat etwas anderes als das Spiel geantwortet.
refusal-offline = Keine Verbindung, daher nicht gesendet. Versuch es gleich noch mal.
refusal-password-needed = Dieser Server braucht sein Passwort.
refusal-room-full = Der Raum ist gerade voll.
refusal-round-over = Diese Runde ist vorbei.
refusal-round-unfinished = Diese Runde läuft noch.
refusal-sign-in = Du musst dich zuerst anmelden. Lade die Seite neu.
refusal-stale = Das Spiel ist inzwischen weiter. Schau hin und versuch es noch mal.
refusal-too-early = Du kannst noch nicht ziehen.
refusal-too-large = Das ist zu groß für diesen Server.
refusal-unanswered = Die Verbindung brach ab, bevor die Antwort kam.
refusal-unavailable = Der Server kann das gerade nicht. Versuch es gleich noch mal.
refusal-unidentified = Du bist nicht angemeldet. Lade die Seite neu, um dich anzumelden.
refusal-unreachable = Der Server antwortet nicht. Versuch es gleich noch mal.
refusal-upgrade-required = Der WebSocket ist blockiert. Vielleicht verwirft ein Proxy den Upgrade-Header.
refusal-rate-limited = Das ist zu viel auf einmal. Versuch es in { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
  } noch mal.
refusal-other = Der Server konnte das nicht ausführen.
refused_origin = Seiten dieser Herkunft dürfen den Server nicht nutzen. Der Betreiber kann sie mit --public-url oder --allow-origin erlauben.
refused_room_ban = Der Host hat dich oder jemanden in deinem Netzwerk aus diesem Raum gebannt.
refused_server_ban = Du oder jemand in deinem Netzwerk wurde von diesem Server gebannt.
refused_closed = Der Host hat diesen Raum für Neue geschlossen.
refused_locked = Der Raum ist gesperrt. Frag an, dann kann der Host dich zulassen.
refused_demoted = Der Host lässt dich nur zuschauen. Frag, ob du wieder mitspielen darfst.
refused_muted = Der Host hat dich in diesem Raum stummgeschaltet.
refused_spectator = Zuschauer dürfen nur chatten und zuschauen.
refused_host_only = Das darf nur der Host.
refused_ask_host = Das darf nur der Host. Frag doch nach.
refused_strict = Hier gilt „Streng“: Das darf nur der Host, auch bei Abwesenheit.
refused_admin_seat = Der Admin-Platz ist nur zum Zuschauen. Tritt normal bei, um zu spielen.
refused_second_seat = Dieses Profil spielt in diesem Raum schon auf einem Platz mit.
refused_own_roles = Host und Admins wählen ihre Rollen selbst.
refused_name = { $source ->
    [host] Dein Name kommt vom Host und lässt sich nicht ändern.
   *[login] Dein Name kommt aus deiner Anmeldung und lässt sich nicht ändern.
  }
refused_long_round = Diese Runde ist zu lang für weitere { $wanted ->
    [hints] Tipps
   *[flags] Flaggen
  }. Spiel sie zu Ende oder starte neu.
refused_no_board = Kein Spielfeld ohne Raten gefunden. Versuch ein anderes Feld oder andere Optionen.
refused_out_of_time = Das Spielfeld wurde nicht rechtzeitig fertig. Vielleicht ist der Server ausgelastet. Versuch es noch mal.

## Refusals in the host's menus

host_stays = Der Host lässt sich nicht entfernen oder stummschalten, kann aber gehen oder die Rolle abgeben.
host_admin_stays = Admins lassen sich nicht entfernen oder stummschalten.
host_admin_decided = Das hat ein Admin entschieden, also kann es nur ein Admin zurücknehmen.
host_not_yours = Host werden kann nur, wer mitspielt und nicht stummgeschaltet ist.
host_unfit = Ein Bot oder ein geteilter Platz kann nicht Host sein.
host_unbannable = Admins und Bots des Servers lassen sich nicht bannen.
host_no_address = Die IP-Adresse ist unbekannt, daher ist kein Bann möglich. Entferne die Person ohne Bann und schließ den Raum.
host_most_bans = Pro Raum gibt es höchstens { $count ->
    [one] { $count } Bann
   *[other] { $count } Banns
  }. Heb sie auf oder schließ stattdessen den Raum.
host_most_server_bans = Pro Server gibt es höchstens { $count ->
    [one] { $count } Bann
   *[other] { $count } Banns
  }. Heb einige auf.

## Refusals in a race

race_none = Diese Runde ist kein Rennen und hat weder Teams noch einen Start.
race_nobody = Niemand steht am Start. Warte, bis jemand mitspielt.
race_no_board = Kein Spielfeld ohne Raten gefunden. Versuch andere Optionen.
race_not_in = Du bist nicht in diesem Rennen. Beim nächsten kannst du mitmachen.
race_players_only = Antreten kann nur, wer auf einem eigenen Platz mitspielt.
race_no_team = Du bist in keinem Team. Niemand sähe, worauf du zeigst.
race_no_teams = Hier gibt es kein Team zu wählen.
race_teams_fixed = Im Rennen stehen die Teams fest. Warte, bis es vorbei ist.
race_boards_hidden = Bis zum Ende des Rennens sieht jedes Team nur sein Spielfeld.
race_still_playing = Solange du spielst, kannst du kein anderes Spielfeld ansehen.
race_daily_hidden = Das Tagesrätsel sieht nur, wer es gespielt hat.
race_ahead_of_time = Nur der Host darf das nächste Rennen vorzeitig starten.
race_no_rival = Nur der Host darf starten, wenn kein Gegner online ist.

## Refusals of a bot, a move to another device, or a change to a player

bot_race_on = Ein Bot kann keinem laufenden Rennen beitreten. Warte, bis es vorbei ist.
bot_most_cells = Ein Bot spielt nur Spielfelder mit höchstens { $count } Feldern.
bot_daily = Das Tagesrätsel ist nur für Menschen, die über seinen Link beitreten.
transfer_login = Dein Platz hängt an deiner Anmeldung. Öffne den Link auf dem anderen Gerät.
transfer_shared = Dieser Platz ist geteilt und lässt sich nicht übertragen.
player_has_login = Dein Name und deine Geräte hängen an deiner Anmeldung auf dieser Seite.
player_only_device = Das ist dein einziges Gerät, deine Spiele gingen verloren. Verknüpfe zuerst ein weiteres.
player_most_keys = Ein Profil hat höchstens { $count } Schlüssel. Trenne ein Gerät.
player_most_merged = Es lassen sich höchstens { $count } Profile zusammenführen.

## Races: places, names and results

race-ordinal = { $place }.
race-ranked-name = { $place }. { $who }
race-full-stop = { $text }.
race-more-names = { $count } weitere
race-team = Team { $number }
race-the-team = Das Team
race-your-team = Dein Team
race-why-cleared = gelöst in { $time }
race-why-mines = ohne Leben
race-why-time = Zeit um
race-why-cutoff = zu spät
race-why-left = gegangen
race-why-away = offline
race-why-ended = gestoppt
race-why-other = raus
race-out = Raus
race-away = offline
race-over = Das Rennen ist vorbei
race-tie = Gleichstand
race-tie-at = Gleichstand bei { $time }
race-furthest = { $who ->
    [you] Du kamst am weitesten
   *[other] { $who } kam am weitesten
  }
race-not-cleared = Nicht gelöst
race-won-in = { $who ->
    [you] Du gewinnst in { $time }
   *[other] { $who } gewinnt in { $time }
  }
race-finished-in = { $who ->
    [you] Du bist nach { $time } im Ziel
   *[other] { $who } ist nach { $time } im Ziel
  }

## Races: the settings

race-format = Anzahl der Rennen
race-single = Einzelrennen
race-format-races = { $count } Rennen
race-format-final = { $count } Rennen + Finale
race-ladder = Endlos-Liga
race-custom = Eigenes Turnier
race-teams = Teams
race-each-alone = Alle einzeln
race-team-count = { $count ->
    [one] { $count } Team
   *[other] { $count } Teams
  }
race-countdown = Countdown
race-freeze = Einfrieren nach Mine
race-no-seconds = Aus
race-seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
  }
race-limit = Zeitlimit
race-no-limit = Keins
race-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
  }
race-cutoff = Nach dem Sieg
race-no-cutoff = Auf alle warten
race-seconds-more = Noch { $count } s
race-races = Rennen
race-no-end = Endlos
race-between = Pause dazwischen
race-host-starts = Host startet
race-final = Finale
race-no-final = Keins
race-best = Die besten { $count }
race-open-view = Freie Sicht
race-open-view-note = Wer nicht antritt, sieht alle Spielfelder. Für den Beamer nimm lieber „Leinwand“ unter „Einladen“.

## Races: the lobby

race-lobby = Gleiches Spielfeld, gleicher Start
race-lobby-today = { $practice ->
    [true] Tagesrätsel, zur Übung
   *[false] Tagesrätsel
  }
race-lobby-day = { $practice ->
    [true] Rätsel vom { $date }, zur Übung
   *[false] Rätsel vom { $date }
  }
race-rule-no-guess = ohne Raten
race-rule-freeze = eine Mine friert dich { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
  } ein
race-rule-limit = Zeitlimit { $time }
race-rule-cutoff = endet { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
  } nach dem Sieg
race-rule-hints = Tipps
race-rule-open-view = freie Sicht
race-given = { $who ->
    [you] Du hast dieses Spielfeld vorgegeben und kennst vielleicht die Minen.
   *[other] { $who } hat dieses Spielfeld vorgegeben und kennt vielleicht die Minen.
  }
race-seeded = { $who ->
    [you] Du hast einen Seed gesetzt. Wer ihn kennt oder errät, kann die Minen kennen.
   *[other] { $who } hat einen Seed gesetzt. Wer ihn kennt oder errät, kann die Minen kennen.
  }
race-your-name = Dein Name
race-racers = Teilnehmer
race-on-the-line = { $count } Teilnehmer am Start
race-count-ready = { $count } bereit
race-count-not-ready = { $count } nicht bereit
race-count-offline = { $count } offline
race-count-here = { $count } dabei
race-note-you = du
race-note-bot = Bot
race-note-ready = bereit
race-note-not-ready = nicht bereit
race-note-offline = offline
race-note-played = schon gespielt
race-note-unknown = kein Profil
race-note-wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
  }
race-join-team = Beitreten
race-yours = Deins
race-team-button = { $label }: { $name }
race-move = Zuteilen
race-move-name = { $name } zuteilen
race-move-to = Neues Team für { $name }

## Races: the bar under the board

race-waiting-for-racers = Warten auf Teilnehmer
race-waiting-for-host = Es geht los, sobald { $name } startet.
race-watching = Du schaust zu
race-finalists-only = Nur die Finalisten treten an
race-you-are-ready = Du bist bereit
race-are-you-ready = Bist du bereit?
race-no-rivals = Noch keine Gegner
race-invite-or-start = Lade jemanden ein oder starte allein.
race-all-ready = Alle sind bereit
race-all-here-ready = Alle Anwesenden sind bereit
race-some-ready = { $count } von { $total } bereit
race-left-out = Offline, daher nicht dabei: { $names }.
race-series-waits = Das Turnier wartet, bis du auf „Start“ drückst.
race-start-any-time = Starte, wann du willst.
race-start-anyway = Du kannst auch sofort starten.
race-in-next = Du bist im nächsten Rennen
race-no-more = Keine weiteren Rennen
race-missed = Dieses begann, als du nicht da warst.
race-result-cleared = Gelöst in { $time }
race-result-place-time = Platz { $place } von { $total }, in { $time }
race-result-unfinished = Nicht im Ziel, { NUMBER($share, style: "percent") } gelöst
race-result-place-share = Platz { $place } von { $total }, { NUMBER($share, style: "percent") } gelöst
race-result-no-lives = Keine Leben mehr bei { NUMBER($share, style: "percent") }
race-result-out = Ausgeschieden bei { NUMBER($share, style: "percent") }
race-you-were-away = Du warst eine Minute offline und bist deshalb raus.
race-you-were-late = Ein Gegner kam ins Ziel, dann lief deine Zeit ab.
race-host-finished = Der Host hat das Rennen beendet.
race-racers-racing = Noch { $count } Teilnehmer im Rennen.
race-teams-racing = Noch { $count ->
    [one] { $count } Team
   *[other] { $count } Teams
  } im Rennen.
race-whose-board = Hier spielt: { $name }.

## Races: the bar's buttons

race-start = Start
race-ready = Bereit
race-not-ready = Nicht bereit
race-settings = Optionen
race-add-bot = Bot dazu
race-invite = Einladen
race-join = Mitmachen
race-ask = Mitspielen?
race-stop-asking = Zurückziehen
race-standings = Rangliste
race-all-boards = Übersicht
race-full-screen = Vollbild
race-new-round = Neue Runde
race-finish = Beenden
race-replay = Replay
race-rematch = Revanche
race-new-series = Neues Turnier
race-take-break = Pause
race-next = Weiter
race-start-final = Zum Finale
race-play-your-own = Selbst spielen
race-practise = Üben

## Races: a try at the daily board

race-try-practice = Das ist eine Übung
race-try-unranked = Mit „Bereit“ verbrauchst du hier deinen ersten Versuch, ohne Wertung.
race-try-are-you-in = Bist du dabei?
race-try-press-ready = Drück auf „Bereit“, um deinen ersten Versuch mit diesem Team zu spielen.
race-try-ready = Startklar
race-try-start = Starte, wenn alle da sind.
race-try-not-all-ready = Noch nicht alle bereit
race-try-one-left-out = Startest du jetzt, ist { $name } nicht dabei.
race-try-many-left-out = Startest du jetzt, sind { $count } Leute nicht dabei.
race-try-missed = Dieser Versuch begann ohne dich
race-try-was-not-ready = Du hattest nicht auf „Bereit“ gedrückt und hast deinen Versuch noch.
race-try-not-spent = Wer nicht dabei ist, verbraucht keinen Versuch.
race-try-practice-unranked = Übungen werden nicht gewertet.
race-try-played = { $count ->
    [1] { $who ->
        [you] Du hast dieses Rätsel schon gespielt.
       *[other] { $who } hat dieses Rätsel schon gespielt.
      }
   *[other] Dieses Rätsel schon gespielt haben: { $who }.
  }
race-try-unknown = { $count ->
    [1] { $who ->
        [you] Du hast kein Profil auf dem Server. Dafür ist ein Cookie nötig.
       *[other] { $who } hat kein Profil auf dem Server. Dafür ist ein Cookie nötig.
      }
   *[other] Ohne Profil auf dem Server: { $who }. Dafür ist ein Cookie nötig.
  }
race-try-spoilt = Der Versuch wird also nicht gewertet.
race-try-cost = Er zählt trotzdem als dein erster.
race-try-let-them-watch = Für eine Wertung dürfen die Genannten nur zuschauen.
race-try-just-watch = Schaust du nur zu, werden die anderen gewertet.

## Races: under way

race-get-ready = Auf die Plätze
race-starts-in = Das Rennen startet in
race-go = Los
race-is-starting = Das Rennen startet.
race-is-on = Das Rennen läuft.
race-rivals = Gegner
race-place-of = { $place }. von { $total }
race-time-left = noch { $time }
race-hit-mine = { $who ->
    [you] Du hast eine Mine ausgelöst
   *[other] { $who } hat eine Mine ausgelöst
  }
race-frozen-for = Eingefroren: { $seconds }
race-cutoff-warning = { $name } ist im Ziel. Du hast noch { $time }.
race-finish-question = Rennen jetzt beenden?
race-finish-detail = Wer noch im Rennen ist, wird gestoppt und nach Fortschritt platziert.
race-finish-yes = Rennen beenden

## Races: for a screen reader

race-say-starts-in = Das Rennen startet in { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
  }.
race-say-go = Los!
race-say-frozen = Für { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
  } eingefroren.
race-say-thawed = Du kannst wieder ziehen.
race-say-time-left = Noch { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
  }.
race-say-place = Du bist auf Platz { $place } von { $total }.
race-say-done = { $name }: { $why }.
race-say-more-done = Noch { $count ->
    [one] { $count } Teilnehmer ist
   *[other] { $count } Teilnehmer sind
  } fertig.
race-item-finished = im Ziel nach { $time }
race-item-frozen = eingefroren
race-every-board = Alle Spielfelder

## Races: the standings

race-column-place = Platz
race-column-name = Name
race-column-result = Ergebnis
race-column-hits = Minen
race-column-wins = Siege
race-column-points = Punkte
race-column-time = Zeit
race-see-board = Zum Spielfeld
race-summary = Bilanz
race-hidden-daily = Zuschauer sehen das Tagesrätsel nicht, da andere es noch spielen könnten.
race-hidden = Die Spielfelder bleiben bis zum Ende des Rennens verborgen.
race-hidden-by-setting = Die Spielfelder bleiben bis zum Ende des Rennens verborgen, weil „Freie Sicht“ aus ist. Für den Beamer gibt es unter „Einladen“ eine Leinwand, die nichts verrät.

## Races: a series

race-number = Rennen { $race }
race-number-of = Rennen { $race }/{ $races }
race-series-table = Turniertabelle
race-table-so-far = Zwischenstand
race-series-result = { $title }: { $verdict }
race-series-over = Das Turnier ist vorbei
race-series-won = { $who ->
    [you] Du gewinnst das Turnier
   *[other] { $who } gewinnt das Turnier
  }
race-series-shared = Geteilter Turniersieg: { $names }
race-series-place = Du { $over ->
    [true] belegst
   *[false] liegst auf
  } Platz { $place } von { $total }, mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
  }.
race-next-by-host = { $kind ->
    [final] Das Finale startet, sobald der Host bereit ist.
    [ladder] Rennen { $race } startet, sobald der Host bereit ist.
   *[heat] Rennen { $race } von { $races } startet, sobald der Host bereit ist.
  }
race-next-in = { $kind ->
    [final] Das Finale startet in { $time }.
    [ladder] Rennen { $race } startet in { $time }.
   *[heat] Rennen { $race } von { $races } startet in { $time }.
  }
race-next-soon = { $kind ->
    [final] Das Finale startet gleich.
    [ladder] Rennen { $race } startet gleich.
   *[heat] Rennen { $race } von { $races } startet gleich.
  }
race-next-needs-two = { $kind ->
    [ladder] Rennen { $race }
   *[heat] Rennen { $race } von { $races }
  } startet, sobald zwei { $teams ->
    [true] Teams
   *[false] Teilnehmer
  } online sind.
race-final-waits = Das Finale wartet bis zu eine Minute auf die Finalisten.
race-finalists = Im Finale: { $names }.
race-follow-final = Du kannst es hier verfolgen.
race-scoring = Ein Punkt für jeden besiegten Gegner und einer fürs Lösen des Spielfelds.
race-scoring-ladder = In der Liga zählen die Punkte pro Rennen.
race-scoring-final = Die besten { $count } spielen im Finale um die vorderen Plätze.
race-after-final = Das Finale hat die vorderen Plätze entschieden. Punkte, Siege und Zeiten stammen aus den Rennen davor.
race-none-scored = Noch wurde kein Rennen gewertet.
race-note-finalist = im Finale
race-note-final-place = Platz { $place } im Finale
race-note-average = Ø { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) } aus { $count } Rennen
race-results = Ergebnis dieses Rennens
race-back = Zurück
race-download = CSV herunterladen
race-download-failed = Die Tabelle ließ sich nicht herunterladen. Versuch es noch mal.
race-rerun = Das Rennen wurde abgebrochen und wird wiederholt.
race-stop-question = Dieses Rennen abbrechen?
race-stop-detail = Es endet für alle und bringt keine Punkte.
race-stop-yes = Rennen abbrechen
race-end-series-question = Turnier beenden?
race-end-series-yes = Turnier beenden
race-new-series-question = Neues Turnier beginnen?
race-new-series-yes = Neues Turnier
race-stops = Dieses Rennen wird abgebrochen.
race-table-goes = Die Tabelle ist dann für alle weg. Speichere sie vorher, wenn du sie behalten willst.

## Races: the replay

race-replay-racers = Runde { $round }, Rennen mit { $count ->
    [one] { $count } Teilnehmer
   *[other] { $count } Teilnehmern
  }
race-replay-teams = Runde { $round }, Rennen mit { $count ->
    [one] { $count } Team
   *[other] { $count } Teams
  }
race-replay-note = 3BV { $count }: So viele Klicks braucht dieses Spielfeld mindestens. Jeder Name führt zu den jeweiligen Zügen.
race-replay-position = { $time } von { $length }
race-replay-time = Zeit
race-replay-speed = Tempo
race-replay-play = Abspielen
race-replay-pause = Pause

## Over the board

marker-unplayed = Nicht ausgeführt
marker-point = { $who }: Schau hier
marker-blast = { $who ->
    [you] Du hast eine Mine ausgelöst
   *[other] { $who } hat eine Mine ausgelöst
  }
card-why = Warum?
card-retired = Veraltet

## A world: one endless board, cut into square sectors

world-map = Karte
world-back = Zurück
world-visit = Dorthin springen
world-not-found = { $name } ist gerade nicht zu finden.
world-no-last-move = Du hast hier noch keinen Zug gemacht.
world-no-hint = Kein sicherer Zug in der Nähe gefunden. Probier „Zug finden“.
world-no-scores = Noch hat niemand Punkte.
world-own-score = du
world-link-copied = Link zu { $place } kopiert.
world-link-title = Ein Link zu dieser Stelle
world-link-label = Link zu dieser Stelle
world-link-done = Fertig
world-cleared = { $count ->
    [1] Du hast einen Sektor gelöst! Seine Nachbarn gehen jetzt ohne Raten.
   *[other] Du hast { $count } Sektoren gelöst! Ihre Nachbarn gehen jetzt ohne Raten.
  }

## A mistake in a world, which freezes its player for a while

world-mistake = { $mine ->
    [true] Das war eine Mine.
   *[false] Das war keine Mine.
  }
world-mistake-cost = { $mine ->
    [true] Das war eine Mine
   *[false] Das war keine Mine
  }: −{ $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
  }.
world-hit = Du hast in { $place } eine Mine ausgelöst.
world-wrong-flag = Du hast in { $place } ein sicheres Feld markiert.
world-missed-mistake = Einer deiner Züge war ein Fehler.
world-missed-mistake-log = Einer deiner Züge war ein Fehler. Die Antwort darauf ging mit der Verbindung verloren.
world-frozen = Eingefroren: { $time }
world-frozen-more = Noch eingefroren: { $time }.
world-frozen-seconds = Für { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
  } eingefroren.
world-frozen-press = Du warst beim Drücken noch eingefroren.
world-thawed = Du kannst wieder spielen.

## What a screen reader says in a world

world-sector = { $standing ->
    [cleared] Gelöster Sektor.
    [guaranteed] Sektor ohne Raten.
   *[wild] Sektor, in dem du vielleicht raten musst.
  }
world-out-of-reach = Außer Reichweite.
world-score = Du hast { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
  }. Aufgedeckte Felder in der Welt: { $opened }. Gelöste Sektoren: { $cleared }.

## The replay of a round

replay-title = Sweeproom · Replay
replay-loading = Lädt …
replay-room = Zum Raum
replay-board = Das Spielfeld zu diesem Zeitpunkt der Runde
replay-play = Abspielen
replay-pause = Pause
replay-slider = Zug
replay-position = Zug { $number } von { $count }.
replay-start = Der Start
replay-step = { $action ->
    [flag] { $time } { $name } markiert { $place }
    [unflag] { $time } { $name } entfernt die Flagge in { $place }
    [chord] { $time } { $name } chordet in { $place }
   *[reveal] { $time } { $name } deckt { $place } auf
  }
replay-withheld = Andere könnten dieses Tagesrätsel noch spielen. Das Replay gibt es ab { $time }.
replay-round = Runde { NUMBER($round, useGrouping: 0) }
replay-outcome = { $status ->
    [won] gewonnen in { $time }
    [lost] verloren nach { $time }
   *[abandoned] abgebrochen nach { $time }
  }
replay-facts = Wer was gemacht hat
replay-player = Name
replay-opened = Felder
replay-flags = Flaggen
replay-wrong = Falsch
replay-mines = Minen
replay-hints = Tipps
replay-hits = Warum die Minen hochgingen
replay-bbbv = 3BV { NUMBER($count, useGrouping: 0) }: So viele Klicks braucht dieses Spielfeld mindestens.
replay-bbbv-left = Nach dem Start { $count ->
    [one] fehlte
   *[other] fehlten
  } noch { NUMBER($count, useGrouping: 0) }.
replay-pace = Das Team schaffte { NUMBER($pace, minimumFractionDigits: 2, maximumFractionDigits: 2) } pro Sekunde.
replay-whole-race = Das ganze Rennen
replay-save = Spielfeld speichern als { $formats }
replay-keep-start = Nur { $formats } speichern das Startfeld. Deck bei den anderen zuerst { $place } auf.
replay-others = Andere Runden: { $links }

## The big screen, which shows a room or a world to an audience

screen-title = Sweeproom · Leinwand
screen-name = Leinwand
screen-board = Das Spielfeld
screen-qr = QR-Code des Links
screen-scan-play = Scannen und mitspielen
screen-scan-watch = Scannen und zuschauen
screen-password = Du brauchst das Server-Passwort.
screen-closed = { $noun ->
    [world] Diese Welt ist geschlossen
   *[room] Dieser Raum ist geschlossen
  }
screen-closed-note = Niemand kann mehr beitreten.
screen-more = und { $count } weitere
screen-playing = { $count } im Spiel
screen-world = Die endlose Welt
screen-won = Spielfeld gelöst!
screen-lost = Keine Leben mehr
screen-progress = { NUMBER($share, style: "percent") } gelöst

## The big screen in a race

screen-race = Rennen
screen-daily = Tagesrätsel
screen-racers = { $count } Teilnehmer
screen-teams = { $count ->
    [one] { $count } Team
   *[other] { $count } Teams
  }
screen-empty = Noch niemand da
screen-waiting = Warten auf Teilnehmer
screen-host-starts = Der Host startet das nächste Rennen.
screen-ready = Bereit
screen-ready-count = { $ready } von { $count }
screen-starts-in = Start in
screen-next-in = Nächstes Rennen in
screen-final-in = Finale in
screen-time-left = Restzeit
screen-go = Los
screen-news-hit = { $name } hat eine Mine ausgelöst
screen-news-won = { $name } holt Platz { $rank }: gelöst in { $time }
screen-news-out = { $name }: { $reason }
screen-winner = Sieg für
screen-cleared = Spielfeld gelöst
screen-not-cleared = Nicht gelöst
screen-nobody-cleared = Niemand hat es gelöst
screen-furthest = kam mit { $share } am weitesten
screen-furthest-tied = gleichauf vorn mit { $share }
screen-stopped = { $reason } bei { $share }
screen-replay = Replay
screen-no-replay = Es gibt kein Replay, da andere dieses Rätsel noch spielen könnten.
screen-places = Rangliste
screen-table = Tabelle
screen-this-race = dieses Rennen
screen-unit-points = Punkte
screen-unit-average = Punkte pro Rennen
screen-finalists = Im Finale: { $names }
screen-standings = Endstand
screen-final-place = Platz { $rank } im Finale
screen-points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
  }
screen-races = { $count } Rennen
screen-races-and-final = { $count } Rennen und ein Finale

## The big screen without a connection

screen-connecting = Verbinden …
screen-reconnecting = Verbindung weg. Neuer Versuch …
screen-missing = { $noun ->
    [world] Diese Welt gibt es nicht
   *[room] Diesen Raum gibt es nicht
  }
screen-missing-why = { $noun ->
    [world] Vielleicht ist der Link vertippt, oder die Welt ist abgelaufen oder gelöscht.
   *[room] Vielleicht ist der Link vertippt, oder der Raum ist abgelaufen oder gelöscht.
  }
screen-forbidden = Diese Leinwand kann nicht beitreten
screen-removed = Diese Leinwand wurde entfernt
screen-removed-why = { $noun ->
    [world] Der Host hat sie aus der Welt entfernt.
   *[room] Der Host hat sie aus dem Raum entfernt.
  }
screen-needs-password = Dieser Server braucht sein Passwort
screen-needs-password-why = Lade die Seite neu, um es einzugeben.
screen-disconnected = Diese Leinwand ist getrennt
screen-disconnected-why = Ihr Platz wurde freigegeben.

## The form that chooses a board

setup-lives = Leben
setup-one-life = 1 · Original
setup-unlimited = Endlos
setup-no-guess = Ohne Raten <small>Logik genügt</small>
setup-hints = Tipps
setup-custom = Eigene Größe
setup-rows = Zeilen
setup-columns = Spalten
setup-mines = Minen
setup-start = Start
setup-title = Nächste Runde einrichten
setup-mode = Spielmodus
setup-together = Zusammen
setup-race = Rennen
setup-same-mines = Dieselben Minen
setup-deal = Neu: { $size }

## Settings that cannot be played

settings_side = Das Spielfeld misst { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, aber jede Seite muss 1 bis { $most } Felder lang sein.
settings_cells = Das Spielfeld misst { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, aber dieser Server erlaubt höchstens { $most } Felder.
settings_small = Ein zufälliges Spielfeld braucht mehr als { $cells } Felder.
settings_mines = Auf dieses Spielfeld passen 1 bis { $most } Minen: Für den Start bleiben { $cells } Felder frei.
settings_no_guess_mines = Ohne Raten sind bei dieser Größe höchstens { $most ->
    [one] { $most } Mine
   *[other] { $most } Minen
  } möglich ({ NUMBER($share, style: "percent") }). Nimm weniger oder erlaube Raten.
settings_no_guess_cells = Ein Spielfeld ohne Raten hat höchstens { $most } Felder. Mach es kleiner oder erlaube Raten.
settings_start_mine = Auf dem Startfeld liegt eine Mine. Wähle ein sicheres Feld.
settings_all_open = Schon zu Beginn wäre kein sicheres Feld mehr aufzudecken.
settings_name = Ein Raumname besteht aus 3 bis 40 Buchstaben (a–z), Ziffern (0–9) und Bindestrichen.
settings_date = Wähle ein Datum ab dem { $first }.
settings_future = Dieser Tag hat noch nirgends begonnen. Prüfe das Datum auf deinem Gerät.
settings_seen = Dieses Spielfeld ist schon bekannt, und ein ähnliches lässt sich nicht zufällig erzeugen. Wähle ein anderes.
settings_one_race = Dieses Spielfeld reicht nur für ein Rennen, und ein ähnliches lässt sich nicht zufällig erzeugen. Wähle für ein Turnier ein anderes.
settings_series_teams = Im Turnier stehen die Teams fest. Beginne ein neues, um sie zu ändern.
settings_final = Ein Finale braucht mindestens 2 Teams, dieses Rennen hat aber höchstens { $most }.
settings_opening_wins = Bei so vielen Minen wäre das Rennen schon mit dem Startfeld gewonnen. Wähle weniger Minen oder ein größeres Spielfeld.
settings_race_cells = Dieses Rennen braucht { $boards } Spielfelder mit je { $cells } Feldern, aber der Server erlaubt insgesamt { $most } Felder. Wähle ein kleineres Spielfeld oder weniger Teams.

## A board of one's own, from a file or pasted text. A $format is a name such as mbf or stars.

own-file-says = { $name }: { $words }
own-read = { $size }, gelesen als { $format }.
own-read-as = Als { $format } lesen
board_as_grid = Es wurde als Raster gelesen, in dem { $mark } eine Mine ist.
board_as_game = Es wurde als laufendes Spiel gelesen.
board_as_key = Es wurde als Lösung gelesen.
board_as_saved = Es wurde als Spielstand im Format { $format } gelesen.
board_as_list = { $order ->
    [x-y] Es wurde als Minenliste gelesen: erst x, dann y, gezählt ab { $first }.
   *[row-col] Es wurde als Minenliste gelesen: erst Zeile, dann Spalte, gezählt ab { $first }.
  }

## Why a board cannot be read

board_at = { $unit ->
    [row] Siehe Spielfeldzeile { $number }.
   *[line] Siehe Textzeile { $number }.
  }
board_at_cell = { $unit ->
    [row] Siehe Spielfeldzeile { $number }, Spalte { $column }.
   *[line] Siehe Textzeile { $number }, Spalte { $column }.
  }
board_at_key = Siehe „{ $key }“ im JSON.
board_empty = Das Spielfeld ist leer.
board_none = Darin ist kein Spielfeld zu finden. Gib ein Raster als Text an, Zeile für Zeile.
board_other_kind = { $kind ->
    [picture] Aus einem Bild lassen sich keine Minen lesen. Gib das Spielfeld als Text an oder nimm seine Replay-Datei.
    [video] Aus einem Video lassen sich keine Minen lesen. Nimm die Replay-Datei des Spiels.
    [document] Das ist ein Dokument, keine Spielfeld-Datei. Öffne es, kopiere das Spielfeld und füge es ein.
    [sheet] Das ist eine Office-Datei, keine Spielfeld-Datei. Speichere die Tabelle als CSV oder kopiere ihre Zellen und füge sie ein.
    [archive] Das ist ein Archiv. Entpacke es und nimm die Spielfeld-Datei.
   *[data] Das ist ein gespeichertes Array oder eine Datenbank. Gib das Spielfeld als Text an.
  }
board_too_big = Das ist zu groß: Ein Spielfeld hat höchstens { $cells } Felder und { $side } pro Seite.
board_too_long = Das ist zu groß: Eine Seite hat höchstens { $side } Felder.
board_several = Das ist mehr als ein Spielfeld. Gib nur eins an, ohne Lücken.
board_ragged = Die Zeilen haben unterschiedlich viele Felder: Eine hat { $found }, die erste aber { $first }.
board_blank_line = Im Raster steht eine Leerzeile. Gib ein Spielfeld ohne Lücken an.
board_stray = „{ $mark }“ gehört nicht ins Format { $format }. Es kennt nur diese Zeichen: { $marks }
board_not_a_cell = „{ $value }“ ist kein einzelnes Feld.
board_not_a_row = Die Liste enthält etwas, das keine Zeile aus Feldern ist, oder sie ist nicht geschlossen.
board_encoding = Ein Zeichen hat eine unbekannte Kodierung. Speichere die Datei als UTF-8.
board_miscount = { $noun ->
    [row] Die angegebene Zeilenzahl ist { $promised }, das Spielfeld hat aber { $found }.
    [column] Die angegebene Spaltenzahl ist { $promised }, das Spielfeld hat aber { $found }.
    [cell] Bei der angegebenen Größe muss die Zahl der Felder { $promised } sein, nicht { $found }.
    [character] Bei der angegebenen Größe muss die Zahl der Zeichen { $promised } sein, nicht { $found }.
   *[mine] Die angegebene Minenzahl ist { $promised }, die Datei enthält aber { $found }.
  }
board_wrong_number = Ein Feld zeigt { $shown }, aber die Minen ringsum ergeben { $right }. Falls das eine Überschrift oder Zeilennummer ist, entferne sie.
board_no_mines = Dieser Spielstand enthält nicht die Minen, sondern nur, was beim Spielen zu sehen war. Speichere ihn mit allen Minen markiert oder nimm sein Replay.
board_unclear_mark = „{ $mark }“ kann eine Mine oder ein verdecktes Feld sein. Ist es eine Mine, schreib sie als *.
board_frame = Die Striche oder Leerzeichen um das Raster können ein Rahmen oder Felder sein. Entferne den Rahmen und schreib jedes leere Feld als 0.
board_gap = Eine leere Zeile neben einem Titel oder einer Notiz kann eine Lücke oder eine Zeile ohne Minen sein. Entferne den Text und, falls es eine ist, die Lücke.
board_one_line = Das Spielfeld steht in einer einzigen Zeile. Vielleicht gingen die Umbrüche verloren. Setz nach jeder Zeile einen Umbruch.
board_one_row = Hat es wirklich nur eine Zeile, lies es als { $format }.
board_cut_short = In der Ausgabe fehlen Felder. Gib das ganze Spielfeld aus und kopiere es, oder speichere es als CSV.
board_needs_size = Die Größe des Spielfelds fehlt oder ist unklar. Schreib sie auf Englisch darüber, etwa „16 rows, 30 columns“.
board_pairs = Gib jede Mine als Zahlenpaar an, etwa als Zeile und Spalte.
board_grid_or_list = Das kann ein zweispaltiges Raster sein, in dem 1 eine Mine ist (bombs), oder Zeile und Spalte jeder Mine (row-col-0). Wähle eins davon.
board_which_order = Bei den Minen kann die Zeile (row-col) oder die Spalte (x-y) zuerst stehen, gezählt ab 0 oder ab 1. Wähle eins davon.
board_bad_mine = Die Mine bei ({ NUMBER($a, useGrouping: 0) }, { NUMBER($b, useGrouping: 0) }) liegt außerhalb des Spielfelds oder ist doppelt angegeben.
board_mines_outside = Die Minen passen nicht auf das Spielfeld. Prüfe seine Größe.
board_start_outside = Das Startfeld liegt außerhalb des Spielfelds.
board_not_format = Das ist nicht im Format { $format }.
board_damaged = Diese { $format }-Datei ist beschädigt, unvollständig oder hat eine unlesbare Version. Speichere sie erneut oder in einem anderen Format.
board_bad_link = Dieser Link oder diese ID ({ $format }) ist beschädigt oder unvollständig. Kopiere noch mal alles.
board_json = Dieses JSON ist beschädigt oder enthält kein Spielfeld. Gib nur ein „board“ aus Zeilen an oder eine Größe und eine Liste „mines“.
board_not_begun = Diese Partie von Simon Tathams Mines hat noch keine Minen. Mach dort den ersten Klick und speichere sie dann oder kopiere die ID unter Game, Specific.
board_other_game = Das ist ein Spielstand von Simon Tathams „{ $name }“, nicht von Mines.
