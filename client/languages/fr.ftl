### Sweeproom's page in French. It is model-translated, and the comments are in en.ftl.
###
### Minesweeper: Démineur. board: grille. cell: case. flag: drapeau (verb: marquer). dig: creuser.
### open: ouvrir. chord: dégager. clear: déminer. guess: deviner, pari. no-guess: sans hasard.
### room: salon. world: monde. sector: secteur. game: partie. round: manche. race: course.
### racer: concurrent. series: tournoi. ladder: ligue. streak: série. try: essai. host: hôte.
### seat: place. spectator: spectateur. player (as a profile): profil. hint: indice. seed: graine.
### life: vie. freeze: gel. lock: verrouiller. close: fermer. remove: exclure. ban: bannir.
### chat: tchat. mute sound: couper le son. mute chat: priver de tchat.
### The reader is « vous ». A no-break space goes before : ; ? ! and within « ».

## The language itself

language-locale = fr
language-direction = ltr
language-space = {" "}
language-comma = {", "}

## Everywhere

you = Vous
someone = Quelqu’un
place = ligne { NUMBER($row, useGrouping: 0) }, colonne { NUMBER($col, useGrouping: 0) }
preset-beginner = Débutant
preset-intermediate = Intermédiaire
preset-expert = Expert
preset-big-team = Grande équipe
board-size = { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
  }
count-mines = { $count ->
    [one] { $count } mine
   *[other] { $count } mines
  }
count-lives = { $count ->
    [one] { $count } vie
   *[other] { $count } vies
  }
unlimited-lives = vies illimitées
language = Langue
browser-language = Celle du navigateur
button-cancel = Annuler
button-close = Fermer

## Before the server lets a visitor in

gate-needs-password = Ce serveur exige un mot de passe. Demandez-le à la personne qui vous invite.
gate-password = Mot de passe
gate-enter = Entrer
gate-wrong = Mot de passe incorrect.
gate-too-many = Trop d’essais incorrects. Réessayez dans une minute.
gate-no-answer = Le serveur n’a pas répondu. Réessayez.
gate-needs-javascript = Sweeproom a besoin de JavaScript.
gate-log-in = Connectez-vous d’abord à ce site.
gate-login-failed = Le site n’a pas pu vérifier votre compte. Réessayez dans un instant.

## The front page: starting a game

front-description = Le Démineur entre amis : ensemble, en course ou sur une grille sans fin.
front-tagline = Le Démineur entre amis.
front-otter = Loutre
front-wren = Merle
front-play = Jouer
front-as = Nom
front-name = Votre pseudo
front-history = Profil
front-history-about = Vos parties et appareils
front-forgotten = Le serveur ne reconnaît plus le profil de ce navigateur. Continuez avec un nouveau, ou <link>associez cet appareil</link> à nouveau.
front-no-script = Le jeu a besoin de JavaScript.
front-modes = Mode de jeu
front-coop = Ensemble
front-race = Course
front-world = Infini
front-coop-about = Choisissez une grille et invitez vos amis.
front-race-about = Même grille. Le plus rapide gagne.
front-world-about = Une grille sans fin, sans jamais deviner.
front-race-options = Équipes et chrono
front-list-world = Rendre le nouveau monde public
front-join-titled = Rejoindre « { $title } »
front-join-world = Rejoindre le monde public
front-there-now = { $count ->
    [one] { $count } personne
   *[other] { $count } personnes
  } en ce moment
front-own-world = Retour à votre monde
front-new-world = Créer un monde
front-new-world-about = Il est conservé : vous pourrez y revenir
front-link = Choisir le lien
front-link-example = club-du-jeudi
front-link-name = Nom du lien
front-link-about = Pour un groupe qui veut garder le même lien. Quiconque le devine peut entrer.
front-link-taken = Ce lien est déjà pris. <link>Allez sur { $id }</link> si c’est celui de votre groupe, ou choisissez-en un autre.
front-own = Votre propre grille
front-own-about = Collez une grille ou son lien, ou déposez un fichier sur cette page.
front-own-file = Fichier de grille
front-own-start = Jouer cette grille
front-password-title = Il faut un mot de passe pour lancer une partie ici
front-password = Mot de passe
front-password-start = Lancer
front-password-wrong = Ce n’est pas le bon mot de passe.
front-password-other = Ce mot de passe sert à rejoindre une partie. Il en faut un autre pour en lancer une.
front-docs = Jouer avec un script

## The front page: today's board

front-daily = Grille du jour
front-daily-about = La même pour tous : intermédiaire, trois vies, sans hasard, sans indices.
front-daily-play = Jouer
front-daily-friends = Entre amis
finish-copy = Copier le résultat
front-daily-table = Meilleurs temps du jour
front-daily-rule = Seul le premier essai est classé.
front-daily-earlier = Grilles précédentes
front-daily-date = Date de la grille
front-daily-practise-day = S’entraîner
front-daily-practise = S’entraîner
front-copied = Copié
front-not-copied = Non copié
front-daily-team = { $names } et { $count ->
    [one] { $count } autre
   *[other] { $count } autres
  }
front-daily-hits = { $count ->
    [one] { $count } mine
   *[other] { $count } mines
  }
front-daily-none = Pas encore de victoire classée aujourd’hui.
finish-table-failed = Le classement n’a pas pu être chargé.
front-next-minutes = Suivante dans { $minutes } min
front-next-hours = Suivante dans { $hours } h
front-streak = Série : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }
front-no-streak = Déminez-la pour lancer une série.
front-try = Premier essai du jour : { $time }
front-try-failed = Premier essai du jour : raté
front-resume = Reprendre votre essai
front-resume-day = Reprendre votre essai du { $day }

## The front page: open games, and what was played

front-lobby = Parties publiques
front-lobby-none = Aucune partie publique pour l’instant. Pour afficher la vôtre ici, appuyez sur « Inviter » une fois en jeu.
front-lobby-ready = va commencer
front-lobby-playing = en cours
front-lobby-ended = entre deux manches
front-lobby-here = { $count } en ligne
front-lobby-gone = Retirée
front-lobby-stale = Pas à jour
front-lobby-people = { $count ->
    [one] { $count } personne
   *[other] { $count } personnes
  } en jeu
front-bests = Vos meilleurs temps
front-recent = Vos salons récents
front-density = { NUMBER($density, style: "percent") } de mines
front-recent-daily = Grille du jour
front-recent-room = Un salon
front-recent-host = Vous êtes l’hôte
front-recent-gone = Introuvable la dernière fois
front-forget = Oublier
front-forget-room = Oublier { $room }
front-show-all = Tout afficher ({ $count })

## The end of a round: figures and personal bests

finish-time = Temps
finish-efficiency = Efficacité
finish-speed = 3BV/s
finish-speed-about = Depuis son départ, la grille demandait au moins { $digs ->
    [one] { $digs } clic
   *[other] { $digs } clics
  }. Voici ce nombre divisé par le temps.
finish-efficiency-about = Le minimum de { $digs ->
    [one] { $digs } clic
   *[other] { $digs } clics
  }, comparé à { $moves ->
    [one] { $moves } coup joué
   *[other] { $moves } coups joués
  }.
finish-pace = { $speed } 3BV/s · efficacité { $efficiency }
finish-unaided = en solo et sans aide
finish-helped = avec { $help }
finish-help-others = d’autres joueurs
finish-help-hints = des indices
finish-help-lives = des vies en plus
finish-no-best-daily = Pas de record, car d’autres peuvent connaître la grille du jour.
finish-no-best-given = Pas de record, car la grille a été fournie.
finish-no-best-seeded = Pas de record, car la grille vient d’une graine.
finish-best = Votre record en { $preset }, { $how } : { $time }.
finish-new-best = Nouveau record en { $preset }, { $how }.
finish-new-best-by = Record battu de { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s en { $preset }, { $how }.

## The end of a daily board

finish-place = Rang
finish-streak = Série
finish-rank = n° { $rank }
finish-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }
finish-table-hidden = Ce serveur n’affiche pas de classement.
finish-table-lacks = Ce résultat ne figure pas au classement.
finish-copied = Copié. Rien n’y dévoile la grille.
finish-unranked = { $reason ->
    [practice] Cet essai n’est pas classé : c’est un entraînement.
    [second_try] Cet essai n’est pas classé : ce n’est pas votre premier sur cette grille.
    [team_second_try] Cet essai n’est pas classé : quelqu’un de l’équipe a déjà joué cette grille.
    [no_player] Cet essai n’est pas classé : vous n’avez pas de profil sur le serveur (il faut un cookie).
    [team_no_player] Cet essai n’est pas classé : quelqu’un de l’équipe n’a pas de profil sur le serveur.
    [late] Cet essai n’est pas classé : il s’est terminé quand le jour de cette grille était passé partout.
    [too_fast] Cet essai n’est pas classé : aucun humain ne peut jouer aussi vite.
   *[other] Cet essai n’est pas classé.
  }
finish-share = Sweeproom, grille du { $date }
finish-share-cleared = déminée à { NUMBER($share, style: "percent") }
finish-share-team = équipe de { $count }
finish-share-unranked = { $reason ->
    [second_try] pas le premier essai
    [practice] entraînement
   *[other] hors classement
  }
finish-share-streak = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  } de suite

## The player's own page. A “player” is a profile with no sign-up, kept by a cookie

me-page-title = Sweeproom · vos parties
me-title = Vos parties
me-play = Jouer
me-no-script = Cette page a besoin de JavaScript.
me-retry = Réessayer
me-name = Votre pseudo
me-rename = Renommer
me-name-fixed = Il vient de votre compte sur ce site.
me-name-blank = Un pseudo doit contenir un caractère visible.
me-renamed = Votre pseudo est désormais { $name }.
me-played = Parties
me-won = Victoires
me-streak = Jours de suite
me-longest-streak = Série record
me-new = Rien pour l’instant
me-new-about = Jouez une partie : cette page gardera vos temps, votre série et vos replays, sans inscription.
me-lost = Le serveur ne reconnaît plus ce navigateur
me-lost-about = Il a été dissocié, son cookie a disparu ou son profil a été supprimé. Vous pouvez encore jouer, avec un nouveau profil.
me-link-back = Si vous jouez sur un autre appareil, ouvrez-y cette page et choisissez « Associer un appareil ».
me-unlinked = Cet appareil est dissocié
me-unlinked-about = Vos parties restent sur vos autres appareils. Si vous rejouez ici, ce sera avec un nouveau profil.
me-deleted = Votre profil est supprimé
me-deleted-about = Vos parties, vos records et votre série sont effacés. Si vous rejouez, ce sera avec un nouveau profil.
me-failed = Vos parties n’ont pas pu être chargées
me-data = Vos données
me-data-about = Cette page n’est visible que par vous. L’identifiant de votre profil est { $id }.
me-download = Télécharger le CSV
me-delete = Supprimer mon profil
me-delete-title = Supprimer votre profil ?
me-delete-about = Le profil { $name } sera supprimé de tous les appareils, avec { $games ->
    [one] { $games } partie
   *[other] { $games } parties
  }, ses records et sa série. Le pseudo disparaîtra des classements quotidiens.
me-delete-warning = C’est irréversible. Pour garder une copie, téléchargez d’abord le CSV.
me-delete-confirm = Tout supprimer

## The player's own page: records and games

me-dailies = Grilles du jour
me-calendar = Les jours dont vous avez déminé la grille
me-month = { $count ->
    [0] { $month } : aucune grille déminée
    [one] { $month } : { $count } grille déminée ({ $days })
   *[other] { $month } : { $count } grilles déminées ({ $days })
  }
me-cleared-today = Vous avez déminé la grille du jour.
me-keep-streak = Déminez la grille du jour pour prolonger votre série.
me-begin-streak = Déminez la grille du jour pour lancer une série.
me-bests = Meilleurs temps
me-board = Grille
me-unaided = Solo, sans aide
me-helped = Avec aide
me-rates = Taux de victoire
me-daily = Du jour
me-other-sizes = Autres tailles
me-won-of = { $won } sur { $played }
me-times = Temps
me-plot-dot = { $time } le { $day }
me-plot = { $count ->
    [one] { $count } grille déminée, en { $time }.
   *[other] { $count } grilles déminées, la plus rapide en { $time }.
  }
me-plot-trend = La courbe est la médiane de { $count } parties de suite : elle est passée de { $first } à { $last }.
me-games = Parties
me-newer = Plus récentes
me-older = Plus anciennes
me-replays-note = Une partie reste ici même quand son replay a disparu.
me-game-daily = Grille du { $day }
me-game = { $mode ->
    [race] Course { $board }
   *[other] { $board } { $mode }
  }
me-game-with = { $more ->
    [0] avec { $names }
    [one] avec { $names } et { $more } autre
   *[other] avec { $names } et { $more } autres
  }
me-result = { $status ->
    [won] Gagnée
    [lost] Perdue
   *[abandoned] Inachevée
  }
me-result-in = { $status ->
    [won] Gagnée en { $time }
    [lost] Perdue en { $time }
   *[abandoned] Arrêtée à { $time }
  }
me-place-in = { $place } en { $time }
me-unranked = non classée
me-replay = Revoir
me-replay-of = Revoir { $game }, { $when }
me-no-games = Pas encore de partie. Chaque manche terminée apparaîtra ici, avec son replay.
me-games-shown = { $first } à { $last } sur { $all }

## The player's own page: devices

me-devices = Appareils
me-devices-about = Un appareil associé partage votre pseudo, votre série et vos parties. Comme il n’y a pas de mot de passe, c’est aussi le seul moyen de les retrouver si les données de ce navigateur sont effacées.
me-link-another = Associer un appareil
me-enter-code = Saisir un code
me-this-device = Cet appareil
me-device-used = Utilisé le { $day }
me-device-added = ajouté le { $day }
me-unlink = Dissocier
me-unlink-device = { $current ->
    [true] Dissocier cet appareil
   *[false] Dissocier { $device }
  }
me-unlink-title = { $current ->
    [true] Dissocier cet appareil ?
   *[false] Dissocier { $device } ?
  }
me-unlink-about = Il ne verra plus vos parties et ne rejoindra plus de salon sous votre profil. Il garde ses places actuelles. Aucune partie n’est supprimée.
me-unlink-done = L’appareil est dissocié.
me-device = { $browser } sur { $system }
me-device-script = Terminal ou script
me-code-about = Scannez ce code sur l’autre appareil, ou ouvrez-y le lien. Il donne accès à votre profil : ne le montrez à personne.
me-code-life = Il est valable une fois, pendant cinq minutes.
me-code-qr = Code QR du lien ci-dessous
me-code-link = Lien pour l’autre appareil
me-code-paste = Ou choisissez-y « Saisir un code » et collez ceci : { $code }
me-code-expired = Ce code a expiré.
me-code-renew = Créer un autre code
me-link-title = Associer cet appareil ?
me-link-how = Sur l’autre appareil, ouvrez cette page et choisissez « Associer un appareil ».
me-link-field = Code ou lien
me-link-about = Cet appareil utilisera le profil qui a créé le code, avec son pseudo, sa série et ses parties.
me-merge-about = Jusqu’ici, cet appareil utilisait le profil { $name }, qui compte { $games ->
    [one] { $games } partie
   *[other] { $games } parties
  }. Ses parties, records et appareils seront fusionnés avec le profil qui a créé le code. C’est irréversible.
me-link-warning = Ne continuez que si vous avez créé ce code vous-même.
me-link = Associer
me-merge = Associer et fusionner
me-code-spent = Ce code a expiré, a déjà servi ou est mal saisi. Créez-en un nouveau sur l’autre appareil.
me-linked = C’est fait. Cet appareil utilise désormais le profil { $name }.
me-link-needless = Votre compte vous sert de profil sur tous vos appareils : il n’y a rien à associer.

## The page of a room or a world

room-description = Venez jouer au Démineur avec nous.
room-world-description = Venez jouer avec nous sur une grille de Démineur infinie.
room-title = jouer ensemble
room-world-title = infini
room-mines = Mines
room-safe-left = À ouvrir
room-lives = Vies
room-cleared = Déminé
room-time = Temps
room-score = Score
room-cells-open = Cases
room-sectors = Secteurs
room-place = Position
room-place-tip = Copier un lien vers cet endroit (L)
room-mute = Couper le son
room-mute-tip = Couper le son (M)
room-help = Comment jouer
room-help-tip = Comment jouer (?)
room-people = Joueurs
room-new-chat = nouveaux messages
room-invite = Inviter
room-no-script = Le jeu a besoin de JavaScript.
room-retry = Réessayer
room-clear-seed = Effacer la graine
room-world-seeded = Graine choisie : son auteur peut connaître les mines.
room-world-intro = Grille infinie. Le bleu est sans hasard.
room-world-wrong-flag = Un drapeau erroné coûte autant qu’une mine.
room-key = Couleurs des secteurs
room-key-sure = Sans hasard
room-key-wild = Hasard possible
room-key-done = Déminé
room-board = Grille de Démineur
room-world-board = Grille de Démineur infinie
room-keys = Flèches pour se déplacer, Espace pour creuser, F pour marquer, S pour lire les cases voisines. Appuyez sur ? pour toutes les touches.
room-world-keys = Flèches pour se déplacer, Espace pour creuser, F pour marquer, S pour lire les cases voisines, U pour trouver où jouer. Appuyez sur ? pour toutes les touches.

## The bar below the board

bar-tools = Effet d’un appui ou d’un clic
bar-dig = Creuser
bar-flag = Marquer
bar-point = Montrer
bar-join = Rejoindre la partie
bar-hint = Indice
bar-hint-tip = Indice (H)
bar-next = Suite
bar-next-tip = Aller à une zone inachevée (U)
bar-fit = Cadrer
bar-fit-tip = Afficher toute la grille
bar-new-round = Relancer
bar-find-work = Où jouer ?
bar-find-work-tip = Aller là où il y a un coup sûr (U)
bar-my-move = Mon coup
bar-my-move-tip = Aller à votre dernier coup (B)
bar-map = Carte
bar-map-tip = Afficher ou quitter la carte (0)
bar-zoom-out = Zoom arrière
bar-zoom-in = Zoom avant
bar-summary = Bilan
bar-replay = Replay
bar-again = Rejouer
bar-round-over = Cette manche est terminée.
bar-nothing-open = Aucune case n’est encore ouverte.
bar-unfinished = À finir
bar-new-round-ask = Lancer une nouvelle manche ?
bar-new-round-cost = Cette manche est encore en cours. Elle prendra fin pour tout le salon.
bar-given = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } fourni cette grille.
bar-given-rounds = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } fourni cette grille : ses mines sont fixes.
bar-seeded = { $who ->
    [you] Vous avez choisi une graine et pouvez
   *[other] { $who } a choisi une graine et peut
  } connaître les mines.

## The side panel

panel-label = Équipe et tchat
panel-world-label = Scores, équipe et tchat
panel-top-scores = Meilleurs scores
panel-scoring = +1 par case · +10 par secteur · −50 par erreur
panel-players = Joueurs
panel-name = Votre pseudo
panel-history = Profil
panel-history-tip = Vos parties et appareils
panel-settings = Réglages
panel-add-bot = Ajouter un bot
panel-rules = Règles
panel-controls = Commandes
panel-watch = Regarder
panel-lock = Verrouiller
panel-lock-about = Les nouveaux ne font que regarder
panel-earlier = Manches précédentes
panel-round = Manche { $round }
panel-round-end = { $status ->
    [won] gagnée en { $time }
    [lost] perdue après { $time }
   *[abandoned] abandonnée après { $time }
  }
panel-no-rounds = Aucune manche n’a encore été jouée.
panel-new-round = Une nouvelle manche a commencé.
panel-go = Y aller
people-you = vous
people-host = hôte
people-bot = bot
people-admin = admin
people-asking = demande à jouer
people-watching = regarde
people-muted = sans tchat
people-away = hors ligne
people-here = { $count } en ligne
people-closed = fermé
people-locked = verrouillé
people-asks = { $name } demande à jouer.
people-admit = Accepter
people-admit-name = Accepter { $name }
people-refuse = Refuser
people-refuse-name = Refuser { $name }
people-ask = Demander à jouer
people-stop-asking = Ne plus demander
people-ask-later = Une demande compte comme un message, et le tchat est ralenti. Réessayez bientôt.
people-you-watch = Vous regardez
people-you-watch-demoted = Vous regardez : choix de l’hôte
people-you-watch-locked = { $noun ->
    [world] Vous regardez : monde verrouillé
   *[room] Vous regardez : salon verrouillé
  }
people-empty-name = Un pseudo doit contenir un caractère visible.
bots-about = Il joue à vos côtés et ne voit que ce que vous voyez.
bots-about-race = Il ne voit que la grille de son équipe.
bots-teammate = Un coéquipier
bots-slow = Un rival lent
bots-medium = Un rival moyen
bots-fast = Un rival rapide

## Chat

chat-title = Tchat
chat-message = Message
chat-placeholder = Votre message…
chat-send = Envoyer
chat-said = { $name } : { $text }
chat-sending = envoi…
chat-empty = Un message ne peut pas être vide.

## A round's result and summary

summary-won = Grille déminée !
summary-lost = Plus de vies
summary-won-in = { $count ->
    [0] En { $time }, sans toucher de mine.
    [one] En { $time }, avec { $count } mine touchée.
   *[other] En { $time }, avec { $count } mines touchées.
  }
summary-share = Grille déminée à { NUMBER($share, style: "percent") }.
summary-loading = Chargement…
summary-retrying = Pas encore de réponse. Nouvel essai…
summary-title = Cette manche
summary-players = Qui a fait quoi
summary-hits = Pourquoi chaque mine a sauté
summary-close = Retour à la grille
summary-key-hit = Mine touchée
summary-key-missed = Mine non trouvée
summary-key-wrong = Drapeau erroné
summary-before = La grille juste avant
summary-cells = { $count ->
    [one] { $count } case
   *[other] { $count } cases
  }
summary-flags = { $count ->
    [one] { $count } drapeau
   *[other] { $count } drapeaux
  }
summary-mines = { $count ->
    [one] { $count } mine touchée
   *[other] { $count } mines touchées
  }
summary-hints = { $count ->
    [one] { $count } indice
   *[other] { $count } indices
  }

## Dialogs

dialog-done = Terminé

## Inviting

invite-title = Inviter des amis
invite-effect = Toute personne ayant { $needs ->
    [password] ce lien et le mot de passe du serveur
    [login] ce lien et un compte sur ce site
    [both] ce lien, le mot de passe du serveur et un compte sur ce site
   *[link] ce lien
  } { $effect ->
    [watch] peut regarder.
    [race] peut rejoindre la course.
    [next] peut rejoindre la prochaine course.
    [play] peut jouer.
   *[board] arrive directement sur la grille.
  }
invite-locked = { $noun ->
    [world] Le monde est verrouillé : pour jouer, il faut l’accord de l’hôte.
   *[room] Le salon est verrouillé : pour jouer, il faut l’accord de l’hôte.
  }
invite-closed = { $noun ->
    [world] Le monde est fermé : ce lien ne laisse plus entrer personne de nouveau.
   *[room] Le salon est fermé : ce lien ne laisse plus entrer personne de nouveau.
  }
invite-qr = Code QR du lien
invite-link = Lien d’invitation
invite-share = Partager
invite-share-text = Une partie de Démineur avec moi ?
invite-copy = Copier
invite-copied = Lien copié.
invite-not-copied = Copiez le lien à la main.
invite-local = Cette adresse ne fonctionne que sur cet ordinateur. Pour d’autres appareils, lancez le serveur avec { $option } et ouvrez l’adresse qu’il affiche.
invite-screen = Grand écran
invite-screen-about = Pour un projecteur. Il suit la partie.
invite-screen-race = Pour un projecteur. Il montre la course sans dévoiler les grilles.
invite-list = Afficher sur la page d’accueil
invite-list-about = Tout visiteur du site pourra alors entrer.
invite-no-lobby = Ce serveur n’affiche pas de parties publiques.
invite-list-title = Titre
invite-list-example = Ex. : « Débutants bienvenus »
invite-list-empty = Un titre ne peut pas être vide.

## Notifications, and the title of a hidden tab

notify-switch = Me prévenir
notify-about = Si un ami arrive ou qu’une course démarre quand je suis sur un autre onglet.
notify-on = Les notifications sont activées.
notify-blocked = Les réglages du navigateur les bloquent pour ce site.
notify-impossible = Ce navigateur ne peut pas les afficher.
notify-race-starting = La course va commencer
notify-race-on = La course est lancée
notify-new-race = Une nouvelle course se prépare
notify-new-round = Une nouvelle manche a commencé
notify-asks = { $name } demande à jouer
notify-come = { $name } est là
notify-many-come = { $count } personnes sont arrivées

## The menu behind a name

menu-admit = Laisser jouer
menu-refuse = Refuser sa demande
menu-show-chat = Afficher ses messages pour moi
menu-hide-chat = Masquer ses messages pour moi
menu-mute = Priver de tchat
menu-unmute = Lui rendre la parole
menu-demote = Mettre en mode spectateur
menu-host = Nommer hôte
menu-host-ask = Nommer { $name } hôte ?
menu-host-cost = Seule cette personne pourra vous rendre le rôle.
menu-host-yes = Nommer hôte
menu-remove = Exclure…
menu-ban = Bannir du serveur…
menu-become-host = Devenir l’hôte
menu-move = Passer sur un autre appareil
menu-watch-ask = Seulement regarder ?
menu-watch-cost = { $noun ->
    [world] Le monde est verrouillé : il faudra demander pour rejouer.
   *[room] Le salon est verrouillé : il faudra demander pour rejouer.
  }
menu-watch-yes = Regarder
menu-leave = { $noun ->
    [world] Quitter le monde
   *[room] Quitter le salon
  }
menu-leave-ask = { $noun ->
    [world] Quitter le monde ?
   *[room] Quitter le salon ?
  }
menu-leave-seat = Vous libérez votre place.
menu-leave-host = Sans hôte, tout joueur peut prendre le rôle.
menu-leave-unlocks = { $noun ->
    [world] Sans hôte, tout joueur peut prendre le rôle et le monde se déverrouille.
   *[room] Sans hôte, tout joueur peut prendre le rôle et le salon se déverrouille.
  }
menu-leave-score = { $count ->
    [one] Vous perdez { $count } point pour de bon.
   *[other] Vous perdez vos { $count } points pour de bon.
  } Pour garder votre score, fermez simplement l’onglet.
menu-leave-heir = Nommer { $name } hôte et quitter
menu-leave-yes = Quitter

## The host's rules

rules-title = { $noun ->
    [world] Règles du monde
   *[room] Règles du salon
  }
rules-closed = Fermé
rules-closed-about = Les nouveaux ne peuvent même pas regarder.
rules-strict = Strict
rules-strict-about = Personne ne vous remplace en votre absence.
rules-slow = Tchat ralenti
rules-slow-about = Le délai entre deux messages d’une même personne.
rules-slow-wait = { $count ->
    [0] Non
    [one] { $count } seconde
   *[other] { $count } secondes
  }
rules-unban = Lever { $count ->
    [one] { $count } bannissement
   *[other] { $count } bannissements
  }
rules-departed = Modérer une personne partie…

## Removing someone

remove-ask = Exclure { $name } ?
remove-open = Sans bannissement, cette personne peut revenir avec le lien.
remove-locked = Sans bannissement, cette personne peut revenir regarder.
remove-closed = { $noun ->
    [world] Le monde est fermé : cette personne ne pourra pas revenir.
   *[room] Le salon est fermé : cette personne ne pourra pas revenir.
  }
remove-score = Son score sera perdu.
remove-yes = Exclure
remove-gone = Cette personne est déjà partie.
remove-departed = Qui est parti ?
remove-quote = { $name } : « { $text } »
remove-left = { $name } n’est plus là
remove-left-about = Cela vaut pour toutes les places que cette personne a occupées ici.
remove-apply = Appliquer
remove-purge = Supprimer ses messages
remove-purge-about = Tous, et pour tout le monde.
remove-ban = Bannir
remove-ban-address = Son adresse IP peut être celle de tout un foyer.
remove-ban-devices = { $noun ->
    [world] Ce monde lui sera interdit sur tous ses appareils.
   *[room] Ce salon lui sera interdit sur tous ses appareils.
  }
remove-ban-newcomers = De même pour les nouveaux venus à son adresse, mais pas pour ceux qui ont déjà joué sur ce site.
remove-ban-unknown = Son adresse IP est inconnue : le bannissement est impossible.
remove-ban-own = Vous avez la même adresse IP. Aucun nouveau venu de votre réseau ne pourrait entrer.
remove-server-ask = Bannir { $name } du serveur ?
remove-server-about = Tous les salons et mondes lui seront interdits, ainsi qu’aux nouveaux venus à son adresse IP. La page d’administration permet d’annuler.
remove-server-yes = Bannir
remove-server-done = Vous avez banni { $name } du serveur.

## Moving a seat to another device

transfer-about = Scannez ce code sur l’autre appareil. Quiconque l’ouvre prend votre place : ne le montrez à personne.
transfer-qr = Code QR du lien ci-dessous
transfer-link = Lien vers votre place
transfer-time = Valable une fois, pendant encore { $time }.
transfer-expired = Ce code a expiré.
transfer-renew = Créer un autre code
transfer-failed = Votre place n’a pas été transférée
transfer-spent = Ce code a expiré ou a déjà servi. Créez-en un nouveau sur l’autre appareil.
transfer-retry = Réessayer
transfer-skip = Entrer quand même

## News, above the board and between the lines of chat

news-tip = Creusez n’importe où : la première case est sûre.
news-tip-no-guess = Vous n’aurez jamais à deviner.
news-hit = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } touché une mine ({ $place }).
news-lives = Reste { $count ->
    [one] { $count } vie
   *[other] { $count } vies
  }.
news-round = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } lancé la manche { $round }.
news-dug-first = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } creusé en premier.
news-laying = Création d’une grille sans hasard…
news-not-laid = { $name } a voulu commencer, mais la grille n’a pas pu être créée.
news-opened = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } entamé la grille.
news-unplayed = { $action ->
    [flag] Votre drapeau ({ $place }) n’a pas été joué.
    [chord] Votre dégagement ({ $place }) n’a pas été joué.
   *[dig] Votre coup ({ $place }) n’a pas été joué.
  }
news-maybe-unplayed = { $action ->
    [flag] Votre drapeau ({ $place }) n’a peut-être pas été joué.
    [chord] Votre dégagement ({ $place }) n’a peut-être pas été joué.
   *[dig] Votre coup ({ $place }) n’a peut-être pas été joué.
  }
news-unplayed-count = { $count ->
    [one] { $count } coup n’a pas été joué.
   *[other] { $count } coups n’ont pas été joués.
  }
news-maybe-unplayed-count = { $count ->
    [one] { $count } coup n’a peut-être pas été joué.
   *[other] { $count } coups n’ont peut-être pas été joués.
  }
news-host-left = Il n’y a plus d’hôte. Tout joueur peut prendre le rôle.
news-notice = Message du serveur : { $text }
news-no-storage = Ce navigateur bloque le stockage : fermer l’onglet vous fera perdre votre place.
news-forgotten = Le serveur ne reconnaît plus votre profil. Vous gardez votre place et pouvez jouer.
news-not-loaded = Échec du chargement. Réessayez.
news-race-not-loaded = Échec du chargement de la course. Nouvel essai…
news-became-host = { $who ->
    [you] Vous êtes
   *[other] { $who } est
  } désormais l’hôte.
news-you-host = { $name } vous a confié le rôle d’hôte.
news-made-host = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } nommé { $name } hôte.
news-closed = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } fermé { $noun ->
    [world] le monde
   *[room] le salon
  }.
news-locked = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } verrouillé { $noun ->
    [world] le monde
   *[room] le salon
  }.
news-unlocked = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } déverrouillé { $noun ->
    [world] le monde
   *[room] le salon
  }.
news-reopened = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } ouvert { $noun ->
    [world] le monde
   *[room] le salon
  } aux spectateurs.
news-strict-on = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } activé le mode strict.
news-strict-off = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } désactivé le mode strict.
news-slow = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } { $count ->
    [0] désactivé le tchat ralenti.
    [one] réglé le tchat ralenti sur { $count } seconde.
   *[other] réglé le tchat ralenti sur { $count } secondes.
  }
news-listed = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } affiché { $noun ->
    [world] le monde
   *[room] le salon
  } sur la page d’accueil.
news-unlisted = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } retiré { $noun ->
    [world] le monde
   *[room] le salon
  } de la page d’accueil.
news-unbanned = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } levé les bannissements.
news-admitted = { $name } vous laisse jouer.
news-demoted = { $name } vous met en mode spectateur.
news-muted = { $name } vous prive de tchat.
news-unmuted = { $name } vous rend la parole.
news-refused = { $name } a dit non, pour l’instant.

## What happened while the connection was lost

missed = Pendant la coupure : { $changes }.
missed-round = la manche { $round } a commencé
missed-lobby = une nouvelle course a été préparée
missed-race = une nouvelle course a commencé
missed-cells = { $count ->
    [one] { $count } case a été ouverte
   *[other] { $count } cases ont été ouvertes
  }
missed-undone = le serveur est revenu à un état antérieur
missed-mines = { $count ->
    [one] { $count } mine a sauté
   *[other] { $count } mines ont sauté
  }
missed-flags = des drapeaux ont changé
missed-race-end = la course s’est terminée
missed-won = la manche a été gagnée
missed-lost = la manche a été perdue
missed-host = l’hôte a changé
missed-locked = le salon a été verrouillé
missed-unlocked = le salon a été déverrouillé

## The connection

status-connecting = Connexion…
status-online = En ligne
status-reconnecting = Reconnexion…
status-ended = Hors ligne
status-unreachable = Le serveur est injoignable pour l’instant.
status-lost = Connexion perdue. { $count ->
    [0] Vos coups seront envoyés à son retour.
    [one] { $count } coup sera envoyé à son retour.
   *[other] { $count } coups seront envoyés à son retour.
  }
status-upgraded = Le serveur a été mis à jour.
status-reload = Recharger
status-gone = { $noun ->
    [world] Ce monde n’existe plus
   *[room] Ce salon n’existe plus
  }
status-gone-why = { $noun ->
    [world] Le lien est peut-être erroné, ou le monde a expiré ou a été supprimé. S’il revient, vous retrouverez votre place.
   *[room] Le lien est peut-être erroné, ou le salon a expiré ou a été supprimé. S’il revient, vous retrouverez votre place.
  }
status-removed = Vous avez perdu votre place
status-removed-why = { $noun ->
    [world] L’hôte a décidé de vous exclure de ce monde.
   *[room] L’hôte a décidé de vous exclure de ce salon.
  }
status-moved = Votre place a été transférée
status-moved-why = Elle est maintenant sur votre autre appareil. Rechargez pour prendre une nouvelle place ici.
status-not-admin = Le jeton d’administration a été refusé
status-not-admin-why = Ouvrez la page d’administration et saisissez-le à nouveau.
status-password = Ce serveur exige son mot de passe
status-password-why = Rechargez la page pour le saisir.
status-signed-out = Vous devez vous connecter
status-signed-out-why = Rechargez la page pour vous connecter.
status-left = { $noun ->
    [world] Vous avez quitté ce monde
   *[room] Vous avez quitté ce salon
  }
status-left-why = Votre place a été libérée.
status-refused = { $noun ->
    [world] Vous ne pouvez pas rejoindre ce monde
   *[room] Vous ne pouvez pas rejoindre ce salon
  }
status-world-ban = L’hôte a interdit ce monde, à vous ou à quelqu’un de votre réseau.
status-world-closed = L’hôte a fermé ce monde aux nouveaux venus.
status-new-game = Lancer une nouvelle partie

## What a screen reader says

voice-content = { $cell ->
    [H] cachée
    [F] drapeau
    [X] mine explosée
    [M] mine
    [W] drapeau erroné
    [0] vide
   *[number] { $cell }
  }
voice-cell = { $content }, { $place }. Autour : { $around }.
voice-hidden = { $count ->
    [one] { $count } cachée
   *[other] { $count } cachées
  }
voice-marked = { $count ->
    [one] { $count } marquée
   *[other] { $count } marquées
  }
voice-numbers = chiffres { $numbers }
voice-neighbour = { $direction ->
    [up-left] en haut à gauche { $content }
    [up] en haut { $content }
    [up-right] en haut à droite { $content }
    [left] à gauche { $content }
    [right] à droite { $content }
    [down-left] en bas à gauche { $content }
    [down] en bas { $content }
   *[down-right] en bas à droite { $content }
  }
voice-opened = { $count ->
    [one] { $count } case ouverte
   *[other] { $count } cases ouvertes
  }.
voice-pointed = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } montré la case { $place }. Appuyez sur G pour y aller.
voice-board = { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
  }, { $cols ->
    [one] { $cols } colonne
   *[other] { $cols } colonnes
  }, { $status ->
    [ready] partie prête
    [won] partie gagnée
    [lost] partie perdue
   *[playing] partie en cours
  }.
voice-left = Il reste { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
  } et { $safe ->
    [one] { $safe } case sûre
   *[other] { $safe } cases sûres
  }, { $lives }.
voice-teammate = { $name } : { $deeds }, dernier coup { $place }.
voice-cells = { $count ->
    [one] { $count } case ouverte
   *[other] { $count } cases ouvertes
  }
voice-flags = { $count ->
    [one] { $count } drapeau modifié
   *[other] { $count } drapeaux modifiés
  }
voice-mines = { $count ->
    [one] { $count } mine touchée
   *[other] { $count } mines touchées
  }
voice-others = { $count ->
    [one] { $count } autre personne a aussi joué.
   *[other] { $count } autres personnes ont aussi joué.
  }

## Made-up names

made-up-name = { $animal } { $mood }
made-up-moods = Agile, Calme, Curieux, Espiègle, Futé, Hardi, Jovial, Joyeux, Malin, Rapide, Serein, Vaillant
made-up-animals = Castor, Écureuil, Faucon, Furet, Gecko, Héron, Hibou, Koala, Lynx, Merle, Panda, Renard

## Presses and keys

loading-world-retrying = Échec du chargement du monde. Nouvel essai…
press-too-soon = L’affichage vient de bouger. Réessayez.
press-tap-flags = Désormais, un appui marque et un appui long creuse.
keys-edge = Bord de la grille.
keys-press-again = Appuyez encore pour jouer ici.
question-tool = Point d’interrogation
question-word = point d’interrogation

## Why a move did nothing

move-was-frozen = Le gel dû à une erreur durait encore.
move-had-changed = Cette case avait changé.
move-unflag-first = Retirez d’abord le drapeau.
move-not-a-number = On ne dégage qu’autour d’un chiffre.
move-open-already = Cette case est déjà ouverte.
move-round-over = La manche est terminée.
move-could-not = Vous ne pouviez pas jouer à ce moment-là.
move-just-changed = Un coéquipier vient de modifier cette case.
move-round-before = Ce coup visait la manche précédente.
move-flags-changed = Les drapeaux autour de ce chiffre viennent de changer. Vérifiez.
move-only-first = Seul le premier coup est sans risque.
move-opened-first = Quelqu’un a entamé la grille avant vous. Vérifiez avant de creuser.
move-new-round = Une nouvelle manche avait commencé.
move-round-ended = La manche était terminée.
move-watching = Vous regardez : vous ne pouvez pas jouer.
move-beaten = Un autre coup a atteint cette case avant.
move-flag-gone = Un drapeau voisin de ce chiffre avait disparu.
move-nothing-left = Il n’y a plus rien à ouvrir ici.
move-wrong-count = Ce { $number } { $flags ->
    [0] ne touche aucun drapeau
    [one] touche { $flags } drapeau
   *[other] touche { $flags } drapeaux
  } : rien ne s’est ouvert.
move-out-of-reach = Hors de portée. Jouez une case en relief, au bord d’une zone ouverte.
move-not-arrived = Cette partie du monde n’est pas encore chargée.
move-found-already = C’est une mine, déjà trouvée.
move-flag-stays = Un drapeau est définitif.
move-flagged = { $count ->
    [one] { $count } case marquée
   *[other] { $count } cases marquées
  }.

## The dialog of a player's own controls

choices-title = Commandes
choices-chording = Dégager à la souris (chord)
choices-chording-click = Clic sur un chiffre
choices-chording-buttons = Deux boutons ou clic molette
choices-flag-by-number = Marquer via un chiffre <small>Un clic marque ses voisines cachées, si ce sont forcément des mines.</small>
choices-question-marks = Points d’interrogation <small>Des notes visibles par vous uniquement.</small>
choices-hold = Durée de l’appui long
choices-hold-short = Courte
choices-hold-medium = Moyenne
choices-hold-long = Longue
choices-theme = Thème
choices-theme-system = Système
choices-theme-light = Clair
choices-theme-dark = Sombre
choices-high-contrast = Chiffres très contrastés
choices-volume = Volume
choices-vibration = Vibrer à l’appui long

## How to play

help-title = Comment jouer
help-rules = Ouvrez ensemble toutes les cases sûres. Un chiffre indique combien de mines le touchent. Quand il est entouré d’autant de drapeaux, <em>dégagez-le</em> (chord) pour ouvrir le reste. Une mine coûte une vie à l’équipe.
help-room-keys = Les touches jouent la case sous la souris ou, après une flèche, la case encadrée. <kbd>H</kbd> demande un indice, puis <kbd>Entrée</kbd> joue son coup. <kbd>G</kbd> va à la dernière case montrée, suggérée ou explosée, <kbd>U</kbd> à la prochaine zone inachevée, <kbd>T</kbd> au tchat, et <kbd>Échap</kbd> en revient. <kbd>N</kbd> lance une nouvelle manche, <kbd>M</kbd> coupe le son et <kbd>O</kbd> règle les commandes. Avec un lecteur d’écran, <kbd>S</kbd> lit chaque case voisine et <kbd>I</kbd> le score.
help-race = En course, chaque équipe a une copie de la même grille, et la première à la déminer gagne. Une mine gèle votre équipe un moment. Avec un lecteur d’écran, <kbd>R</kbd> lit le classement.
help-turned = Cette grille est pivotée pour tenir sur votre écran : ses lignes sont verticales et ses colonnes horizontales.
help-world-rules = Tout le monde démine la même grille, qui n’a pas de bord. Un chiffre indique combien de mines le touchent. Un drapeau est vérifié aussitôt et, s’il est juste, reste pour de bon. Un drapeau erroné ou une mine est une erreur, qui vous gèle un instant.
help-world-score = Vous gagnez 1 point par case ouverte ou marquée, et 10 par secteur déminé. Une erreur en coûte 50, mais aucun score ne descend sous 0. Votre score est conservé quand vous fermez l’onglet.
help-world-blue = Les secteurs bleus bordent ceux déjà déminés et n’obligent jamais à deviner.
help-world-grey = Les gris peuvent y obliger, tant qu’aucun voisin n’est déminé.
help-world-green = Les secteurs verts sont déminés.
help-world-flat = Les cases pâles et plates sont hors de portée : jouez au bord d’une zone ouverte.
help-world-keys = Les touches jouent la case sous la souris ou, après une flèche, la case encadrée. <kbd>H</kbd> demande un indice, puis <kbd>Entrée</kbd> joue son coup. <kbd>U</kbd> trouve où jouer, <kbd>B</kbd> revient à votre dernier coup et <kbd>0</kbd> affiche la carte. <kbd>G</kbd> va à la dernière case montrée, suggérée ou explosée, <kbd>Début</kbd> à l’origine du monde, <kbd>T</kbd> au tchat, et <kbd>Échap</kbd> en revient. <kbd>L</kbd> donne un lien vers cet endroit et <kbd>O</kbd> règle les commandes. Avec un lecteur d’écran, <kbd>S</kbd> lit chaque case voisine et <kbd>I</kbd> le score.
help-change-controls = Régler les commandes
help-got-it = Compris

## The help's table. Its four columns must fit a phone, so use short words.

help-to = Pour
help-mouse = Souris
help-touch = Tactile
help-keys = Clavier
help-space = Espace
help-enter = Entrée
help-dig = Creuser
help-dig-mouse = Clic
help-dig-touch = Appui, ou appui long en mode Marquer
help-flag = Marquer
help-flag-mouse = Clic droit
help-flag-touch = Appui long, ou appui en mode Marquer
help-chord = Dégager
help-chord-mouse = Clic sur un chiffre ; clic molette ou deux boutons
help-chord-buttons = Clic molette ou deux boutons
help-chord-touch = Creuser un chiffre
help-around = Marquer via un chiffre
help-around-mouse = Clic sur le chiffre
help-around-touch = Appui sur le chiffre
help-question = Noter un ?
help-question-mouse = Clic droit sur un drapeau, ou ? puis clic
help-question-tool = ? puis clic
help-question-touch = ? puis appui
help-point = Montrer
help-point-mouse = Maj + clic
help-point-touch = Montrer, puis appui
help-move = Bouger
help-move-mouse = Glisser ; deux doigts sur le pavé
help-move-touch = Glisser
help-move-keys = Flèches ; <kbd>Maj</kbd> pour sauter
help-zoom = Zoomer
help-zoom-mouse = Molette ; pincer
help-zoom-touch = Pincer

## A hint's card

hint-safe = Case sûre
hint-mine = Mine
hint-guess = Meilleur pari
hint-heading = { $title } : { $place }
hint-asked = Demandé par { $who ->
    [you] vous
   *[other] { $who }
  }.
hint-dig = Creuser
hint-flag = Marquer
hint-unflag = Ôter le drapeau
hint-newer = Un indice plus récent suit
hint-outdated = Cet indice n’est plus valable.
hint-not-yet = L’indice n’est pas encore arrivé.
hint-beaten = L’équipe a été plus rapide. Redemandez.
hint-choose = Choisissez une case avec les flèches, ou appuyez sur H pour un indice.
hint_off = Les indices sont désactivés ici. Une nouvelle manche peut les activer.

## A hint's reasons

hint_opening = Creusez n’importe où : la première case est toujours sûre.
hint_wrong_flag = Ce drapeau est erroné.
hint_unflag = Retirez le drapeau.
hint_move = { $action ->
    [flag] Marquez-la.
   *[dig] Creusez-la.
  }
hint_needs_all = { $found ->
    [0] Il faut
   *[other] Il faut encore
  } { $need ->
    [one] une mine
   *[other] { $need ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
       *[other] { $need }
      } mines
  } au { $number } situé { $side ->
    [above] au-dessus
    [below] en dessous
    [left] à gauche
    [right] à droite
    [above-left] en haut à gauche
    [above-right] en haut à droite
    [below-left] en bas à gauche
   *[below-right] en bas à droite
  } de cette case, et il ne lui reste { $need ->
    [one] qu’une case cachée
   *[other] que { $need ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
       *[other] { $need }
      } cases cachées
  }. Cette case est donc une mine.
hint_met = Le { $number } situé { $side ->
    [above] au-dessus
    [below] en dessous
    [left] à gauche
    [right] à droite
    [above-left] en haut à gauche
    [above-right] en haut à droite
    [below-left] en bas à gauche
   *[below-right] en bas à droite
  } de cette case { $number ->
    [0] ne touche aucune mine
    [1] touche déjà sa mine
   *[other] touche déjà ses { $number } mines
  }. Cette case est donc sûre.
hint_one_forces = { $marked ->
    [2] L’autre
   *[1] Le
  } { $number } encadré exige une mine dans chaque case cachée qu’il touche.
hint_many_force = Les autres chiffres encadrés exigent une mine dans chaque case cachée qu’ils touchent.
hint_filled = Le { $number } situé { $side ->
    [above] au-dessus
    [below] en dessous
    [left] à gauche
    [right] à droite
    [above-left] en haut à gauche
    [above-right] en haut à droite
    [below-left] en bas à gauche
   *[below-right] en bas à droite
  } de cette case a ainsi { $number ->
    [1] sa mine
   *[other] toutes ses mines
  }. Cette case est donc sûre.
hint_only_mines = Il reste { $count ->
    [one] { $count } mine
   *[other] { $count } mines
  } à trouver et autant de cases cachées. Cette case est donc une mine.
hint_all_found = Toutes les mines de la grille ont été trouvées. Cette case est donc sûre.
hint_every_layout = Il reste { $count ->
    [one] { $count } mine
   *[other] { $count } mines
  } à trouver. Dans toutes les dispositions qui respectent ce total, { $kind ->
    [mine] cette case est une mine
   *[safe] cette case est sûre
  }.
hint_no_other_way = { $kind ->
    [mine] Si cette case était sûre, aucune disposition des mines ne satisferait { $count ->
        [0] les chiffres
       *[other] les { $count } chiffres à la fois
      }. C’est donc une mine.
   *[safe] Si cette case était une mine, aucune disposition des mines ne satisferait { $count ->
        [0] les chiffres
       *[other] les { $count } chiffres à la fois
      }. Elle est donc sûre.
  }

## A hint's reasons, from two numbers

hint_pair_limit = { $found ->
    [0] Il ne faut
   *[other] Il ne faut plus
  } { $need ->
    [one] qu’une mine
   *[other] que { $need ->
        [2] deux
        [3] trois
        [4] quatre
       *[other] { $need }
      } mines
  } au { $b_side ->
    [left] { $b } de gauche
    [right] { $b } de droite
    [above] { $b } du haut
    [below] { $b } du bas
   *[none] { $b }
  } : les cases qu’il partage avec le { $a_side ->
    [left] { $a } de gauche
    [right] { $a } de droite
    [above] { $a } du haut
    [below] { $a } du bas
   *[none] { $a }
  } en contiennent donc { $need ->
    [1] une
    [2] deux
    [3] trois
    [4] quatre
   *[other] { $need }
  } au plus.
hint_pair_mines = { $found ->
    [0] Il faut
   *[other] Il faut encore
  } { $need ->
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
   *[other] { $need }
  } mines au { $a_side ->
    [left] { $a } de gauche
    [right] { $a } de droite
    [above] { $a } du haut
    [below] { $a } du bas
   *[none] { $a }
  } : { $own ->
    [1] sa seule autre case cachée, celle-ci, est donc une mine
   *[other] ses { $own ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
       *[other] { $own }
      } autres cases cachées, dont celle-ci, sont donc des mines
  }.
hint_pair_overflow = { $found ->
    [0] Il faut
   *[other] Il faut encore
  } { $need ->
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
   *[other] { $need }
  } mines au { $a_side ->
    [left] { $a } de gauche
    [right] { $a } de droite
    [above] { $a } du haut
    [below] { $a } du bas
   *[none] { $a }
  }, mais { $own ->
    [1] une seule tient
   *[other] seules { $own ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
       *[other] { $own }
      } tiennent
  } hors de portée du { $b_side ->
    [left] { $b } de gauche
    [right] { $b } de droite
    [above] { $b } du haut
    [below] { $b } du bas
   *[none] { $b }
  }. Il y en a donc { $shared ->
    [1] une
    [2] deux
    [3] trois
    [4] quatre
   *[other] { $shared }
  } dans leurs cases communes.
hint_pair_within = { $found ->
    [0] Il faut
   *[other] Il faut encore
  } { $need ->
    [one] une mine
   *[other] { $need ->
        [2] deux
        [3] trois
        [4] quatre
       *[other] { $need }
      } mines
  } au { $a_side ->
    [left] { $a } de gauche
    [right] { $a } de droite
    [above] { $a } du haut
    [below] { $a } du bas
   *[none] { $a }
  }, et toutes ses cases cachées touchent aussi le { $b_side ->
    [left] { $b } de gauche
    [right] { $b } de droite
    [above] { $b } du haut
    [below] { $b } du bas
   *[none] { $b }
  }.
hint_pair_safe = Le { $b_side ->
    [left] { $b } de gauche
    [right] { $b } de droite
    [above] { $b } du haut
    [below] { $b } du bas
   *[none] { $b }
  } a ainsi son compte : ses autres cases cachées, dont celle-ci, sont donc sûres.

## A hint that is a guess. "It" is the hinted cell.

hint_guess = Aucune case n’est garantie sans mine : il faut deviner. Le risque de mine est ici de { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_endgame = De tous les coups restants, c’est celui qui gagne le plus souvent.
hint_coin_toss = Aucun autre coup ne permettra de trancher : autant essayer maintenant.
hint_progress = Ce n’est pas la case la plus sûre, mais elle a plus de chances de débloquer la suite.
hint_safest = Aucune case n’est moins risquée.
hint_estimate = Aucune case sûre n’a été trouvée, mais la grille est trop complexe pour conclure. Voici le meilleur pari trouvé. Son risque de mine est estimé à { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_guessed_flag = Son drapeau n’est lui aussi qu’un pari ; retirez-le d’abord.

## Why a mine was hit

hit-by = { $name } : mine touchée { $place }.
hit_wrong_flag = Un drapeau erroné faisait paraître le { $number } complet.
hit-flagged-by = Il a été posé par { $name }, { $place }.
hit_proved = Les chiffres prouvaient que c’était une mine, et qu’une autre case était sûre.
hit_needless = Ce pari était inutile : les chiffres prouvaient qu’une autre case était sûre.
hit_tangled = Aucun coup sûr n’a été trouvé, mais la grille était trop complexe pour conclure.
hit_unexamined = Ce coup n’a pas été analysé.
hit_forced = Aucune case n’était sûre : il fallait deviner.
hit_risk = Le risque était de { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hit_riskier = Le risque était de { NUMBER($risk, style: "percent", maximumFractionDigits: 1) } ; le plus faible était de { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
hit_known_mine = Mais les chiffres prouvaient que celle-ci était une mine ; le risque le plus faible était de { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
hit-show = Voir
hit-show-flag = Voir le drapeau
hit-show-safe = Voir le coup sûr

## Refusals

refusal-barred = Un intermédiaire devant ce serveur a refusé la requête (403). Contactez la personne qui le gère.
refusal-no-room = Ce salon n’est pas sur le serveur. Le lien est peut-être erroné, ou le salon a expiré.
refusal-no-round = Cette manche n’est pas conservée. Elle n’a jamais été jouée, ou est trop ancienne.
refusal-not-sweeproom = Ce n’est pas le jeu qui a répondu à cette adresse.
refusal-offline = Pas de connexion : rien n’a été envoyé. Réessayez dans un instant.
refusal-password-needed = Ce serveur exige son mot de passe.
refusal-room-full = Le salon est complet pour l’instant.
refusal-round-over = Cette manche est terminée.
refusal-round-unfinished = Cette manche est encore en cours.
refusal-sign-in = Ce site vous demande de vous connecter. Rechargez la page.
refusal-stale = La partie vient d’évoluer. Vérifiez, puis réessayez.
refusal-too-early = Vous ne pouvez pas encore jouer.
refusal-too-large = C’est trop gros pour ce serveur.
refusal-unanswered = La connexion a été coupée avant la réponse.
refusal-unavailable = Le serveur ne peut pas le faire pour l’instant. Réessayez bientôt.
refusal-unidentified = Vous devez vous connecter. Pour cela, rechargez la page.
refusal-unreachable = Le serveur n’a pas répondu. Réessayez dans un instant.
refusal-upgrade-required = Le WebSocket est bloqué. Un proxy supprime peut-être son en-tête Upgrade.
refusal-rate-limited = C’est trop d’un coup. Réessayez dans { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  }.
refusal-other = Le serveur n’a pas pu le faire.
refused_origin = Les pages de cette origine ne peuvent pas utiliser ce serveur. La personne qui le gère peut l’indiquer dans --public-url ou --allow-origin.
refused_room_ban = L’hôte a interdit ce salon, à vous ou à quelqu’un de votre réseau.
refused_server_ban = Ce serveur a été interdit, à vous ou à quelqu’un de votre réseau.
refused_closed = L’hôte a fermé ce salon aux nouveaux venus.
refused_locked = Le salon est verrouillé. Demandez à jouer : l’hôte pourra accepter.
refused_demoted = L’hôte vous a imposé le mode spectateur. Demandez à rejouer.
refused_muted = L’hôte vous prive de tchat dans ce salon.
refused_spectator = Les spectateurs ne peuvent que discuter et regarder.
refused_host_only = Cette action est réservée à l’hôte.
refused_ask_host = Cette action est réservée à l’hôte. Demandez-lui.
refused_strict = Ce salon est strict : c’est réservé à l’hôte, même en son absence.
refused_admin_seat = La place d’admin ne sert qu’à regarder. Entrez comme joueur pour jouer.
refused_second_seat = Ce profil a déjà une place de joueur dans ce salon.
refused_own_roles = L’hôte et les admins choisissent eux-mêmes leur rôle.
refused_name = { $source ->
    [host] Votre pseudo vient de l’hôte et ne peut pas changer.
   *[login] Votre pseudo vient de votre compte et ne peut pas changer.
  }
refused_long_round = Cette manche est trop longue pour d’autres { $wanted ->
    [hints] indices
   *[flags] drapeaux
  }. Terminez-la ou relancez.
refused_no_board = Aucune grille sans hasard trouvée. Essayez une autre case ou d’autres réglages.
refused_out_of_time = Le serveur a manqué de temps pour créer la grille. Il est peut-être occupé : réessayez.

## Refusals in the host's menus

host_stays = On ne peut ni exclure l’hôte ni lui couper le tchat. L’hôte peut partir ou céder son rôle.
host_admin_stays = On ne peut ni exclure un admin ni le priver de tchat.
host_admin_decided = Un admin en a décidé ainsi : seul un admin peut l’annuler.
host_not_yours = Seul un joueur qui a accès au tchat peut devenir l’hôte.
host_unfit = Un bot ou une place partagée ne peut pas être l’hôte.
host_unbannable = On ne peut pas bannir un admin ou un bot du serveur.
host_no_address = Son adresse IP est inconnue : le bannissement est impossible. Excluez cette personne sans la bannir, puis fermez le salon.
host_most_bans = Un salon compte au plus { $count } bannissements. Levez-les, ou fermez plutôt le salon.
host_most_server_bans = Un serveur compte au plus { $count } bannissements. Levez-en quelques-uns.

## Refusals in a race

race_none = Cette manche n’est pas une course : elle n’a ni équipes ni départ.
race_nobody = Il n’y a personne pour la course. Attendez qu’un joueur arrive.
race_no_board = Aucune grille sans hasard trouvée. Essayez d’autres réglages.
race_not_in = Vous n’êtes pas dans cette course. Vous pourrez rejoindre la suivante.
race_players_only = Seul un joueur qui a sa propre place peut participer.
race_no_team = Vous n’avez pas d’équipe : personne ne verrait ce que vous montrez.
race_no_teams = Il n’y a pas d’équipe à choisir ici.
race_teams_fixed = Les équipes ne changent pas en pleine course. Attendez la fin.
race_boards_hidden = La grille de chaque équipe reste secrète jusqu’à la fin de la course.
race_still_playing = Impossible de regarder une autre grille tant que vous jouez la vôtre.
race_daily_hidden = Il faut avoir joué la grille du jour pour la voir.
race_ahead_of_time = Il faut être l’hôte pour lancer la course suivante en avance.
race_no_rival = Il faut être l’hôte pour lancer une course sans rival en ligne.

## Refusals of a bot, a move to another device, or a change to a player

bot_race_on = Un bot ne peut pas rejoindre une course en cours. Attendez la fin.
bot_most_cells = Un bot joue des grilles de { $count } cases au plus.
bot_daily = La grille du jour est réservée aux personnes qui la rejoignent par son lien.
transfer_login = Votre place suit votre compte. Ouvrez le lien sur l’autre appareil.
transfer_shared = Cette place est partagée : elle ne peut pas être transférée.
player_has_login = Votre pseudo et vos appareils suivent votre compte sur ce site.
player_only_device = C’est votre seul appareil : vos parties seraient perdues. Associez-en d’abord un autre.
player_most_keys = Un profil a au plus { $count } clés. Dissociez un appareil.
player_most_merged = On peut fusionner au plus { $count } profils en un seul.

## Races: places, names and results

race-ordinal = { NUMBER($place, type: "ordinal") ->
    [one] { $place }er
   *[other] { $place }e
  }
race-ranked-name = { $place }. { $who }
race-full-stop = { $text }.
race-more-names = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
  }
race-team = Équipe { $number }
race-the-team = L’équipe
race-your-team = Votre équipe
race-why-cleared = a fini en { $time }
race-why-mines = plus de vies
race-why-time = temps écoulé
race-why-cutoff = trop tard
race-why-left = abandon
race-why-away = déconnexion
race-why-ended = arrêt
race-why-other = hors course
race-out = K.-O.
race-away = ailleurs
race-over = La course est terminée
race-tie = Égalité
race-tie-at = Égalité en { $time }
race-furthest = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } le plus avancé
race-not-cleared = Grille inachevée
race-won-in = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } gagné en { $time }
race-finished-in = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } fini en { $time }

## Races: the settings

race-format = Nombre de courses
race-single = Course unique
race-format-races = { $count ->
    [one] { $count } course
   *[other] { $count } courses
  }
race-format-final = { $count ->
    [one] { $count } course
   *[other] { $count } courses
  } + finale
race-ladder = Ligue sans fin
race-custom = Sur mesure
race-teams = Équipes
race-each-alone = En solo
race-team-count = { $count ->
    [one] { $count } équipe
   *[other] { $count } équipes
  }
race-countdown = Compte à rebours
race-freeze = Gel après une mine
race-no-seconds = Non
race-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
  }
race-limit = Limite de temps
race-no-limit = Aucune
race-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
  }
race-cutoff = Après la 1re arrivée
race-no-cutoff = Sans limite
race-seconds-more = Encore { $count } s
race-races = Courses
race-no-end = Sans fin
race-between = Entre les courses
race-host-starts = L’hôte lance
race-final = Finale
race-no-final = Aucune
race-best = Top { $count }
race-open-view = Grilles visibles
race-open-view-note = Quiconque ne participe pas voit toutes les grilles. Pour un projecteur, préférez « Grand écran », dans « Inviter ».

## Races: the lobby

race-lobby = Même grille, même départ
race-lobby-today = { $practice ->
    [true] Grille du jour, pour s’entraîner
   *[false] Grille du jour
  }
race-lobby-day = { $practice ->
    [true] Grille du { $date }, pour s’entraîner
   *[false] Grille du { $date }
  }
race-rule-no-guess = sans hasard
race-rule-freeze = une mine vous gèle { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  }
race-rule-limit = limite de { $time }
race-rule-cutoff = fin { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  } après la première arrivée
race-rule-hints = indices
race-rule-open-view = grilles visibles
race-given = { $who ->
    [you] Vous avez fourni cette grille et savez
   *[other] { $who } a fourni cette grille et sait
  } peut-être où sont les mines.
race-seeded = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } choisi une graine. Quiconque la connaît ou la devine peut savoir où sont les mines.
race-your-name = Votre pseudo
race-racers = Concurrents
race-on-the-line = { $count ->
    [one] { $count } concurrent
   *[other] { $count } concurrents
  } sur la ligne de départ
race-count-ready = { $count ->
    [one] { $count } prêt
   *[other] { $count } prêts
  }
race-count-not-ready = { $count ->
    [one] { $count } pas prêt
   *[other] { $count } pas prêts
  }
race-count-offline = { $count } hors ligne
race-count-here = { $count } en ligne
race-note-you = vous
race-note-bot = bot
race-note-ready = OK
race-note-not-ready = se prépare
race-note-offline = hors ligne
race-note-played = a déjà joué
race-note-unknown = sans profil
race-note-wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
  }
race-join-team = Rejoindre
race-yours = La vôtre
race-team-button = { $label } : { $name }
race-move = Déplacer
race-move-name = Déplacer { $name }
race-move-to = Déplacer { $name } vers

## Races: the bar under the board

race-waiting-for-racers = En attente de concurrents
race-waiting-for-host = { $name } va donner le départ.
race-watching = Vous regardez
race-finalists-only = Course réservée aux finalistes
race-you-are-ready = Vous êtes sur la ligne de départ
race-are-you-ready = On y va ?
race-no-rivals = Pas encore de rivaux
race-invite-or-start = Invitez quelqu’un, ou partez en solo.
race-all-ready = Tout le monde est prêt
race-all-here-ready = Tous les présents sont prêts
race-some-ready = { $count ->
    [one] { $count } prêt
   *[other] { $count } prêts
  } sur { $total }
race-left-out = Hors ligne, donc hors course : { $names }.
race-series-waits = Le tournoi attend que vous appuyiez sur « Lancer ».
race-start-any-time = Lancez quand vous voulez.
race-start-anyway = Vous pouvez lancer sans attendre.
race-in-next = Vous jouerez la prochaine course
race-no-more = Plus de course à rejoindre
race-missed = Celle-ci a commencé en votre absence.
race-result-cleared = Grille déminée en { $time }
race-result-place-time = { NUMBER($place, type: "ordinal") ->
    [one] { $place }re
   *[other] { $place }e
  } place sur { $total }, en { $time }
race-result-unfinished = Grille inachevée, déminée à { NUMBER($share, style: "percent") }
race-result-place-share = { NUMBER($place, type: "ordinal") ->
    [one] { $place }re
   *[other] { $place }e
  } place sur { $total }, avec { NUMBER($share, style: "percent") }
race-result-no-lives = Plus de vies, à { NUMBER($share, style: "percent") }
race-result-out = Hors course à { NUMBER($share, style: "percent") }
race-you-were-away = Une minute hors ligne vous a coûté la course.
race-you-were-late = Un rival a fini, puis votre temps s’est écoulé.
race-host-finished = L’hôte a mis fin à la course.
race-racers-racing = Encore { $count ->
    [one] { $count } concurrent
   *[other] { $count } concurrents
  } en course.
race-teams-racing = Encore { $count ->
    [one] { $count } équipe
   *[other] { $count } équipes
  } en course.
race-whose-board = Grille affichée : { $name }.

## Races: the bar's buttons

race-start = Lancer
race-ready = J’y vais
race-not-ready = Pas encore
race-settings = Réglages
race-add-bot = + Bot
race-invite = Inviter
race-join = Participer
race-ask = Puis-je jouer ?
race-stop-asking = Renoncer
race-standings = Classement
race-all-boards = Les grilles
race-full-screen = Plein écran
race-new-round = Relancer
race-finish = Terminer
race-replay = Replay
race-rematch = Revanche
race-new-series = Autre tournoi
race-take-break = Pause
race-next = Suivante
race-start-final = Lancer la finale
race-play-your-own = À votre tour
race-practise = S’entraîner

## Races: a try at the daily board

race-try-practice = C’est un entraînement
race-try-unranked = « J’y vais » utiliserait ici votre premier essai, hors classement.
race-try-are-you-in = Vous en êtes ?
race-try-press-ready = Appuyez sur « J’y vais » pour jouer votre premier essai avec cette équipe.
race-try-ready = Tout est prêt
race-try-start = Lancez quand tout le monde est là.
race-try-not-all-ready = Tout le monde n’est pas prêt
race-try-one-left-out = Si vous lancez maintenant, ce sera sans { $name }.
race-try-many-left-out = Si vous lancez maintenant, { $count } personnes ne joueront pas.
race-try-missed = Cet essai a commencé sans vous
race-try-was-not-ready = Vous n’aviez pas appuyé sur « J’y vais » : vous gardez votre essai.
race-try-not-spent = Qui ne joue pas garde son essai.
race-try-practice-unranked = L’entraînement n’est pas classé.
race-try-played = { $count ->
    [1] { $who ->
        [you] Vous avez déjà joué cette grille.
       *[other] { $who } a déjà joué cette grille.
      }
   *[other] Ont déjà joué cette grille : { $who }.
  }
race-try-unknown = { $count ->
    [1] { $who ->
        [you] Vous n’avez pas de profil sur le serveur (il faut un cookie).
       *[other] { $who } n’a pas de profil sur le serveur (il faut un cookie).
      }
   *[other] Sans profil sur le serveur (il faut un cookie) : { $who }.
  }
race-try-spoilt = Cet essai ne sera donc pas classé.
race-try-cost = Il compte quand même comme votre premier.
race-try-let-them-watch = Pour qu’il le soit, lancez quand ces personnes ne font que regarder.
race-try-just-watch = Si vous ne faites que regarder, il pourra l’être.

## Races: under way

race-get-ready = À vos marques
race-starts-in = Départ dans
race-go = Go
race-is-starting = La course va commencer.
race-is-on = La course est lancée.
race-rivals = Rivaux
race-place-of = { NUMBER($place, type: "ordinal") ->
    [one] { $place }er
   *[other] { $place }e
  } sur { $total }
race-time-left = reste { $time }
race-hit-mine = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } touché une mine
race-frozen-for = Gel : { $seconds } s
race-cutoff-warning = { $name } a déminé la grille. Il vous reste { $time }.
race-finish-question = Terminer la course maintenant ?
race-finish-detail = Les concurrents encore en course seront arrêtés et classés selon leur progression.
race-finish-yes = Terminer la course

## Races: for a screen reader

race-say-starts-in = Départ dans { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  }.
race-say-go = Partez !
race-say-frozen = Gel pendant { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  }.
race-say-thawed = Vous pouvez rejouer.
race-say-time-left = Il reste { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  }.
race-say-place = Vous êtes à la { NUMBER($place, type: "ordinal") ->
    [one] { $place }re
   *[other] { $place }e
  } place sur { $total }.
race-say-done = { $name } : { $why }.
race-say-more-done = { $count ->
    [one] { $count } autre a terminé.
   *[other] { $count } autres ont terminé.
  }
race-item-finished = a fini en { $time }
race-item-frozen = en gel
race-every-board = Toutes les grilles

## Races: the standings

race-column-place = Rang
race-column-name = Nom
race-column-result = Résultat
race-column-hits = Mines
race-column-wins = Vict.
race-column-points = Points
race-column-time = Temps
race-see-board = Voir la grille
race-summary = Bilan
race-hidden-daily = La grille du jour est cachée aux spectateurs, car d’autres peuvent encore la jouer.
race-hidden = Les grilles des concurrents sont cachées jusqu’à la fin de la course.
race-hidden-by-setting = Les grilles des concurrents sont cachées jusqu’à la fin de la course, car l’option « Grilles visibles » est désactivée. Pour un projecteur, « Inviter » propose un grand écran qui ne dévoile rien.

## Races: a series

race-number = Course { $race }
race-number-of = Course { $race }/{ $races }
race-series-table = Classement général
race-table-so-far = Classement provisoire
race-series-result = { $title } : { $verdict }
race-series-over = Le tournoi est terminé
race-series-won = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } gagné le tournoi
race-series-shared = Tournoi gagné ex æquo : { $names }
race-series-place = Vous { $over ->
    [true] finissez
   *[false] êtes
  } à la { NUMBER($place, type: "ordinal") ->
    [one] { $place }re
   *[other] { $place }e
  } place sur { $total }, avec { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
race-next-by-host = { $kind ->
    [final] La finale commencera au signal de l’hôte.
    [ladder] La course { $race } commencera au signal de l’hôte.
   *[heat] La course { $race } sur { $races } commencera au signal de l’hôte.
  }
race-next-in = { $kind ->
    [final] La finale commence dans { $time }.
    [ladder] La course { $race } commence dans { $time }.
   *[heat] La course { $race } sur { $races } commence dans { $time }.
  }
race-next-soon = { $kind ->
    [final] La finale commence dans quelques secondes.
    [ladder] La course { $race } commence dans quelques secondes.
   *[heat] La course { $race } sur { $races } commence dans quelques secondes.
  }
race-next-needs-two = { $kind ->
    [ladder] La course { $race }
   *[heat] La course { $race } sur { $races }
  } commencera dès que deux { $teams ->
    [true] équipes
   *[false] concurrents
  } seront en ligne.
race-final-waits = La finale attend ses concurrents une minute au plus.
race-finalists = En finale : { $names }.
race-follow-final = Vous pouvez la suivre d’ici.
race-scoring = Un point par rival battu, et un pour avoir déminé la grille.
race-scoring-ladder = La ligue est classée à la moyenne de points par course.
race-scoring-final = Les { $count } meilleurs se disputent les premières places en finale.
race-after-final = La finale a décidé des premières places. Les points, victoires et temps sont ceux des courses précédentes.
race-none-scored = Aucune course n’a encore été comptée.
race-note-finalist = finaliste
race-note-final-place = { NUMBER($place, type: "ordinal") ->
    [one] { $place }re
   *[other] { $place }e
  } place en finale
race-note-average = { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) } de moyenne sur { $count ->
    [one] { $count } course
   *[other] { $count } courses
  }
race-results = Résultats de la course
race-back = Retour
race-download = Télécharger le CSV
race-download-failed = Le classement n’a pas pu être téléchargé. Réessayez.
race-rerun = Cette course a été arrêtée et sera rejouée.
race-stop-question = Arrêter cette course ?
race-stop-detail = Elle prend fin pour tout le monde et ne rapporte aucun point.
race-stop-yes = Arrêter la course
race-end-series-question = Mettre fin au tournoi ?
race-end-series-yes = Finir le tournoi
race-new-series-question = Lancer un nouveau tournoi ?
race-new-series-yes = Nouveau tournoi
race-stops = Cette course s’arrêtera.
race-table-goes = Le classement disparaîtra pour tout le monde : enregistrez-le d’abord si vous y tenez.

## Races: the replay

race-replay-racers = Manche { $round }, course à { $count ->
    [one] { $count } concurrent
   *[other] { $count } concurrents
  }
race-replay-teams = Manche { $round }, course à { $count ->
    [one] { $count } équipe
   *[other] { $count } équipes
  }
race-replay-note = 3BV { $count } : le minimum de clics pour déminer cette grille. Chaque nom mène à ses coups.
race-replay-position = { $time } sur { $length }
race-replay-time = Temps
race-replay-speed = Vitesse
race-replay-play = Lecture
race-replay-pause = Pause

## Over the board

marker-unplayed = Non joué
marker-point = { $who } : regardez ici
marker-blast = { $who ->
    [you] Vous avez
   *[other] { $who } a
  } touché une mine
card-why = Pourquoi ?
card-retired = Plus valable

## A world: one endless board, cut into square sectors

world-map = Carte
world-back = Retour
world-visit = Aller à sa position
world-not-found = { $name } est introuvable pour l’instant.
world-no-last-move = Vous n’avez pas encore joué ici.
world-no-hint = Aucun coup sûr trouvé par ici. Essayez « Où jouer ? ».
world-no-scores = Personne n’a encore de points.
world-own-score = vous
world-link-copied = Lien copié ({ $place }).
world-link-title = Un lien vers cet endroit
world-link-label = Lien vers cet endroit
world-link-done = Terminé
world-cleared = { $count ->
    [1] Secteur déminé ! Ses voisins sont désormais sans hasard.
   *[other] { $count } secteurs déminés ! Leurs voisins sont désormais sans hasard.
  }

## A mistake in a world, which freezes its player for a while

world-mistake = { $mine ->
    [true] C’était une mine.
   *[false] Ce n’était pas une mine.
  }
world-mistake-cost = { $mine ->
    [true] C’était une mine
   *[false] Ce n’était pas une mine
  } : −{ $count ->
    [one] { $count } point
   *[other] { $count } points
  }.
world-hit = Vous avez touché une mine ({ $place }).
world-wrong-flag = Vous avez marqué une case sûre ({ $place }).
world-missed-mistake = Un de vos coups était une erreur.
world-missed-mistake-log = Un de vos coups était une erreur, mais la réponse s’est perdue avec la connexion.
world-frozen = Dégel dans { $time }
world-frozen-more = Dégel dans { $time }.
world-frozen-seconds = Gel pendant { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
  }.
world-frozen-press = Vous avez appuyé pendant le gel.
world-thawed = Vous pouvez rejouer.

## What a screen reader says in a world

world-sector = { $standing ->
    [cleared] Secteur déminé.
    [guaranteed] Secteur sans hasard.
   *[wild] Secteur où il faudra peut-être deviner.
  }
world-out-of-reach = Hors de portée.
world-score = Vous avez { $count ->
    [one] { $count } point
   *[other] { $count } points
  }. Cases ouvertes dans le monde : { $opened }. Secteurs déminés : { $cleared }.

## The replay of a round

replay-title = Sweeproom · replay
replay-loading = Chargement…
replay-room = Le salon
replay-board = La grille à ce moment de la manche
replay-play = Lecture
replay-pause = Pause
replay-slider = Coup
replay-position = Coup { $number } sur { $count }.
replay-start = Le départ
replay-step = { $action ->
    [flag] { $time } { $name } marque { $place }
    [unflag] { $time } { $name } ôte le drapeau { $place }
    [chord] { $time } { $name } dégage { $place }
   *[reveal] { $time } { $name } creuse { $place }
  }
replay-withheld = D’autres peuvent encore jouer cette grille du jour. Son replay sera disponible à { $time }.
replay-round = Manche { NUMBER($round, useGrouping: 0) }
replay-outcome = { $status ->
    [won] gagnée en { $time }
    [lost] perdue en { $time }
   *[abandoned] abandonnée après { $time }
  }
replay-facts = Qui a fait quoi
replay-player = Joueur
replay-opened = Cases
replay-flags = Drap.
replay-wrong = Erronés
replay-mines = Mines
replay-hints = Indices
replay-hits = Pourquoi chaque mine a sauté
replay-bbbv = 3BV { NUMBER($count, useGrouping: 0) } : le minimum de clics pour déminer cette grille.
replay-bbbv-left = Il en restait { NUMBER($count, useGrouping: 0) } après le départ.
replay-pace = L’équipe en a fait { NUMBER($pace, minimumFractionDigits: 2, maximumFractionDigits: 2) } par seconde.
replay-whole-race = Toute la course
replay-save = Enregistrer la grille au format { $formats }
replay-keep-start = Seuls { $formats } conservent le départ. Avec les autres, creusez d’abord { $place }.
replay-others = Autres manches : { $links }

## The big screen, which shows a room or a world to an audience

screen-title = Sweeproom · grand écran
screen-name = Grand écran
screen-board = La grille
screen-qr = Code QR du lien
screen-scan-play = Scannez pour jouer
screen-scan-watch = Scannez pour regarder
screen-password = Il vous faudra le mot de passe du serveur.
screen-closed = { $noun ->
    [world] Ce monde est fermé
   *[room] Ce salon est fermé
  }
screen-closed-note = Plus personne ne peut le rejoindre.
screen-more = et { $count ->
    [one] { $count } autre
   *[other] { $count } autres
  }
screen-playing = { $count } en jeu
screen-world = Le monde infini
screen-won = Grille déminée !
screen-lost = Plus de vies
screen-progress = Déminée à { NUMBER($share, style: "percent") }

## The big screen in a race

screen-race = Course
screen-daily = Grille du jour
screen-racers = { $count ->
    [one] { $count } concurrent
   *[other] { $count } concurrents
  }
screen-teams = { $count ->
    [one] { $count } équipe
   *[other] { $count } équipes
  }
screen-empty = Personne pour l’instant
screen-waiting = En attente de concurrents
screen-host-starts = L’hôte lancera la prochaine course.
screen-ready = Prêts
screen-ready-count = { $ready } sur { $count }
screen-starts-in = Départ dans
screen-next-in = Prochaine course dans
screen-final-in = Finale dans
screen-time-left = Temps restant
screen-go = Go !
screen-news-hit = { $name } a touché une mine
screen-news-won = { $name } prend la { NUMBER($rank, type: "ordinal") ->
    [one] { $rank }re
   *[other] { $rank }e
  } place en { $time }
screen-news-out = { $name } : { $reason }
screen-winner = Victoire
screen-cleared = Grille déminée
screen-not-cleared = Grille inachevée
screen-nobody-cleared = Personne n’a fini
screen-furthest = en tête, avec { $share }
screen-furthest-tied = en tête ex æquo, avec { $share }
screen-stopped = { $reason }, à { $share }
screen-replay = replay
screen-no-replay = Pas de replay, car d’autres peuvent encore jouer cette grille.
screen-places = Classement
screen-table = Général
screen-this-race = cette course
screen-unit-points = points
screen-unit-average = points par course
screen-finalists = En finale : { $names }
screen-standings = Classement final
screen-final-place = { NUMBER($rank, type: "ordinal") ->
    [one] { $rank }re
   *[other] { $rank }e
  } place en finale
screen-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
  }
screen-races = { $count ->
    [one] { $count } course
   *[other] { $count } courses
  }
screen-races-and-final = { $count ->
    [one] { $count } course
   *[other] { $count } courses
  } et une finale

## The big screen without a connection

screen-connecting = Connexion…
screen-reconnecting = Connexion perdue. Reconnexion…
screen-missing = { $noun ->
    [world] Ce monde n’existe pas
   *[room] Ce salon n’existe pas
  }
screen-missing-why = { $noun ->
    [world] Le lien est peut-être erroné, ou le monde a expiré ou a été supprimé.
   *[room] Le lien est peut-être erroné, ou le salon a expiré ou a été supprimé.
  }
screen-forbidden = Cet écran ne peut pas se connecter
screen-removed = Cet écran a été exclu
screen-removed-why = { $noun ->
    [world] L’hôte l’a exclu du monde.
   *[room] L’hôte l’a exclu du salon.
  }
screen-needs-password = Ce serveur exige son mot de passe
screen-needs-password-why = Rechargez la page pour le saisir.
screen-disconnected = Cet écran est déconnecté
screen-disconnected-why = Sa place a été libérée.

## The form that chooses a board

setup-lives = Vies
setup-one-life = 1 · classique
setup-unlimited = Illimitées
setup-no-guess = Sans hasard <small>La logique suffit</small>
setup-hints = Indices
setup-custom = Taille personnalisée
setup-rows = Lignes
setup-columns = Colonnes
setup-mines = Mines
setup-start = Lancer
setup-title = Préparer la prochaine manche
setup-mode = Mode de jeu
setup-together = Ensemble
setup-race = Course
setup-same-mines = Mêmes mines
setup-deal = Lancer en { $size }

## Settings that cannot be played

settings_side = La grille fait { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, mais chaque côté doit mesurer de 1 à { $most }.
settings_cells = La grille fait { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, mais ce serveur autorise au plus { $most } cases.
settings_small = Une grille aléatoire doit avoir plus de { $cells } cases.
settings_mines = Sur cette grille, le nombre de mines doit aller de 1 à { $most } : l’ouverture laisse { $cells } cases libres.
settings_no_guess_mines = Une grille sans hasard de cette taille accepte au plus { $most ->
    [one] { $most } mine
   *[other] { $most } mines
  } ({ NUMBER($share, style: "percent") }). Mettez-en moins, ou décochez « Sans hasard ».
settings_no_guess_cells = Une grille sans hasard a au plus { $most } cases. Réduisez-la, ou décochez « Sans hasard ».
settings_start_mine = La case de départ est une mine. Choisissez une case sûre.
settings_all_open = La grille commencerait sans aucune case sûre à ouvrir.
settings_name = Le nom d’un salon doit compter de 3 à 40 lettres (a-z), chiffres (0-9) ou tirets.
settings_date = Choisissez une date à partir du { $first }.
settings_future = Ce jour n’a encore commencé nulle part. Vérifiez la date de votre appareil.
settings_seen = Cette grille a déjà été vue, et aucune grille aléatoire ne lui ressemble. Choisissez-en une autre.
settings_one_race = Cette grille ne peut servir qu’à une course, et aucune grille aléatoire ne lui ressemble. Pour un tournoi, choisissez-en une autre.
settings_series_teams = Les équipes ne changent pas pendant un tournoi. Lancez-en un nouveau pour les modifier.
settings_final = Une finale demande au moins 2 équipes, et cette course en a au plus { $most }.
settings_opening_wins = Avec autant de mines, l’ouverture suffirait à gagner la course. Choisissez moins de mines ou une grille plus grande.
settings_race_cells = Cette course demande { $boards } grilles de { $cells } cases, mais ce serveur autorise { $most } cases en tout. Choisissez une grille plus petite ou moins d’équipes.

## A board of one's own, from a file or pasted text. A $format is a name such as mbf or stars.

own-file-says = { $name } : { $words }
own-read = { $size }, lue au format { $format }.
own-read-as = Lire en { $format }
board_as_grid = Elle a été lue comme une grille où { $mark } est une mine.
board_as_game = Elle a été lue comme une partie en cours.
board_as_key = Elle a été lue comme une solution.
board_as_saved = Elle a été lue comme une sauvegarde au format { $format }.
board_as_list = { $order ->
    [x-y] Elle a été lue comme une liste de mines, x puis y, à partir de { $first }.
   *[row-col] Elle a été lue comme une liste de mines, ligne puis colonne, à partir de { $first }.
  }

## Why a board cannot be read

board_at = { $unit ->
    [row] Voir la ligne { $number } de la grille.
   *[line] Voir la ligne { $number } du texte.
  }
board_at_cell = { $unit ->
    [row] Voir la ligne { $number } de la grille, colonne { $column }.
   *[line] Voir la ligne { $number } du texte, colonne { $column }.
  }
board_at_key = Voir « { $key } » dans le JSON.
board_empty = La grille est vide.
board_none = Aucune grille n’a été trouvée. Fournissez-la sous forme de texte, avec une rangée de cases par ligne.
board_other_kind = { $kind ->
    [picture] Impossible de lire les mines dans une image. Fournissez la grille en texte, ou son fichier de replay.
    [video] Impossible de lire les mines dans une vidéo. Fournissez le fichier de replay du jeu.
    [document] C’est un document, pas un fichier de grille. Ouvrez-le, copiez la grille et collez-la.
    [sheet] C’est un fichier bureautique, pas un fichier de grille. Enregistrez la feuille en CSV, ou copiez-collez ses cellules.
    [archive] C’est une archive. Décompressez-la et fournissez le fichier de la grille.
   *[data] C’est un tableau enregistré ou une base de données. Fournissez la grille en texte.
  }
board_too_big = C’est trop grand : une grille a au plus { $cells } cases, et { $side } par côté.
board_too_long = C’est trop grand : un côté a au plus { $side } cases.
board_several = Il y a plusieurs grilles ici. Fournissez-en une seule, d’un seul bloc.
board_ragged = Les lignes n’ont pas le même nombre de cases : l’une en a { $found }, mais la première en a { $first }.
board_blank_line = Il y a une ligne vide dans la grille. Fournissez une seule grille, d’un seul bloc.
board_stray = « { $mark } » n’existe pas dans le format { $format }, qui n’admet que ceci : { $marks }
board_not_a_cell = « { $value } » n’est pas une case unique.
board_not_a_row = La liste contient autre chose qu’une ligne de cases, ou n’est pas fermée.
board_encoding = Un caractère est dans un encodage inconnu. Enregistrez le fichier en UTF-8.
board_miscount = { $noun ->
    [row] Le nombre de lignes annoncé est { $promised }, mais la grille en a { $found }.
    [column] Le nombre de colonnes annoncé est { $promised }, mais la grille en a { $found }.
    [cell] Pour la taille annoncée, le nombre de cases doit être { $promised }, et non { $found }.
    [character] Pour la taille annoncée, le nombre de caractères doit être { $promised }, et non { $found }.
   *[mine] Le nombre de mines annoncé est { $promised }, mais le fichier en donne { $found }.
  }
board_wrong_number = Une case indique { $shown }, mais les mines qui l’entourent donnent { $right }. Si c’est un en-tête ou un numéro de ligne, retirez-le.
board_no_mines = Cette sauvegarde ne contient pas ses mines, seulement ce que le joueur voyait. Enregistrez-la avec toutes les mines marquées, ou fournissez son replay.
board_unclear_mark = « { $mark } » peut désigner une mine ou une case encore cachée. Si c’est une mine, notez-la *.
board_frame = Les barres, tirets ou espaces autour de la grille peuvent être un cadre ou des cases. Retirez tout cadre et notez 0 chaque case vide.
board_gap = Une ligne vide près d’un titre ou d’une note peut être une séparation ou une ligne sans mines. Retirez le texte, et la séparation si c’en est une.
board_one_line = La grille tient sur une seule ligne : ses retours à la ligne ont peut-être été perdus. Mettez chaque rangée sur sa propre ligne.
board_one_row = Si elle n’a qu’une rangée, lisez-la en { $format }.
board_cut_short = Il manque des cases dans cet affichage. Affichez et copiez toute la grille, ou enregistrez-la en CSV.
board_needs_size = La taille de la grille est absente ou ambiguë. Indiquez-la au-dessus, en anglais, par exemple « 16 rows, 30 columns ».
board_pairs = Indiquez chaque mine par deux nombres, par exemple sa ligne et sa colonne.
board_grid_or_list = C’est soit une grille de deux colonnes où 1 est une mine (bombs), soit une ligne et une colonne par mine (row-col-0). Choisissez.
board_which_order = Les mines peuvent être données ligne d’abord (row-col) ou colonne d’abord (x-y), à partir de 0 ou de 1. Choisissez.
board_bad_mine = La mine en ({ NUMBER($a, useGrouping: 0) }, { NUMBER($b, useGrouping: 0) }) est hors de la grille ou indiquée deux fois.
board_mines_outside = Les mines ne tiennent pas dans la grille. Vérifiez sa taille.
board_start_outside = La case de départ est hors de la grille.
board_not_format = Ce n’est pas au format { $format }.
board_damaged = Ce fichier { $format } est endommagé, tronqué ou d’une version illisible. Enregistrez-le à nouveau, ou dans un autre format.
board_bad_link = Ce lien ou identifiant { $format } est endommagé ou tronqué. Recopiez-le en entier.
board_json = Ce JSON est endommagé ou ne contient pas de grille. Fournissez juste un « board » fait de lignes, ou une taille et une liste « mines ».
board_not_begun = Cette partie de Mines, de Simon Tatham, n’a pas encore de mines. Faites-y le premier clic, puis enregistrez-la ou copiez l’identifiant dans Game, Specific.
board_other_game = C’est une sauvegarde du jeu « { $name } » de Simon Tatham, pas de Mines.
