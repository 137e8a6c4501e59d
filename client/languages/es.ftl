### Sweeproom's page in Spanish. It is model-translated, and the comments are in en.ftl.
### Neutral between Spain and Latin America; the reader is tú.
### Minesweeper: Buscaminas; mine: mina; cell: casilla; flag: bandera, marcar; dig: abrir; chord: acorde;
### point: señalar; clear: despejar; hit: pisar; no-guess: sin adivinar; hint: pista; seed: semilla;
### life: vida; streak: racha; freeze: congelar; replay: repetición; ranked: clasifica; room: sala;
### world: mundo; sector: sector; round: ronda; race: carrera; series: serie; ladder: liga;
### host: anfitrión; seat: lugar; rank: puesto; spectator: espectador; watch: mirar;
### player, as a profile: perfil; lock: bloquear; close: cerrar; remove: expulsar; ban: vetar;
### mute the sound: quitar el sonido; mute in chat: silenciar.

## The language itself

language-locale = es
language-direction = ltr
language-space = {" "}
language-comma = {", "}

## Everywhere

you = Tú
someone = Alguien
place = fila { NUMBER($row, useGrouping: 0) }, columna { NUMBER($col, useGrouping: 0) }
preset-beginner = Principiante
preset-intermediate = Intermedio
preset-expert = Experto
preset-big-team = Gran equipo
board-size = { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
  }
count-mines = { $count ->
    [one] { $count } mina
   *[other] { $count } minas
  }
count-lives = { $count ->
    [one] { $count } vida
   *[other] { $count } vidas
  }
unlimited-lives = vidas ilimitadas
language = Idioma
browser-language = El del navegador
button-cancel = Cancelar
button-close = Cerrar

## Before the server lets a visitor in

gate-needs-password = Este servidor requiere contraseña. Pídesela a quien te invitó.
gate-password = Contraseña
gate-enter = Entrar
gate-wrong = La contraseña es incorrecta.
gate-too-many = Demasiados intentos fallidos. Vuelve a intentarlo en un minuto.
gate-no-answer = El servidor no respondió. Inténtalo de nuevo.
gate-needs-javascript = Sweeproom necesita JavaScript.
gate-log-in = Primero inicia sesión en este sitio.
gate-login-failed = El sitio no pudo comprobar tu sesión. Vuelve a intentarlo en un momento.

## The front page: starting a game

front-description = Buscaminas para todo el grupo: en equipo, en una carrera o en un tablero sin bordes.
front-tagline = Buscaminas para todo el grupo.
front-otter = Nutria
front-wren = Búho
front-play = Jugar
front-as = como
front-name = Jugar como
front-history = Historial
front-history-about = Tus partidas y dispositivos
front-forgotten = El servidor ya no reconoce el perfil de este navegador. Puedes seguir con uno nuevo o volver a <link>vincular este dispositivo</link>.
front-no-script = El juego necesita JavaScript.
front-modes = Modo de juego
front-coop = En equipo
front-race = Carrera
front-world = Infinito
front-coop-about = Elige un tablero e invita a los demás.
front-race-about = Mismo tablero. Gana el más veloz.
front-world-about = Un tablero sin bordes y sin adivinar.
front-race-options = Equipos y tiempos
front-list-world = Publicar el nuevo mundo para todos
front-join-titled = Unirse a «{ $title }»
front-join-world = Unirse al mundo abierto
front-there-now = { $count ->
    [one] { $count } persona
   *[other] { $count } personas
  } ahora mismo
front-own-world = Volver a tu mundo
front-new-world = Crear un mundo nuevo
front-new-world-about = Se guarda, para que puedas volver
front-link = Elegir el enlace
front-link-example = club-del-viernes
front-link-name = Nombre del enlace
front-link-about = Para grupos que quieren usar siempre el mismo enlace. Quien lo adivine podrá entrar.
front-link-taken = Ese enlace ya está en uso. <link>Ve a { $id }</link> si es el de tu grupo, o elige otro.
front-own = Tu propio tablero
front-own-about = Pega un tablero o su enlace, o suelta un archivo en cualquier parte de la página.
front-own-file = Archivo del tablero
front-own-start = Jugar este tablero
front-password-title = Aquí hace falta contraseña para crear una partida
front-password = Contraseña
front-password-start = Empezar
front-password-wrong = Esa no es la contraseña.
front-password-other = Esa contraseña es para unirse. Para crear partidas hay otra.
front-docs = Jugar desde un script

## The front page: today's board

front-daily = Tablero de hoy
front-daily-about = El mismo para todos: intermedio, tres vidas, sin adivinar y sin pistas.
front-daily-play = Jugar ahora
front-daily-friends = Con amigos
finish-copy = Copiar resultado
front-daily-table = Mejores tiempos de hoy
front-daily-rule = Solo clasifica el primer intento de cada persona.
front-daily-earlier = Tableros anteriores
front-daily-date = Fecha del tablero
front-daily-practise-day = Practicar ese día
front-daily-practise = Practicar
front-copied = Copiado
front-not-copied = No se copió
front-daily-team = { $names } y { $count } más
front-daily-hits = { $count ->
    [one] { $count } mina
   *[other] { $count } minas
  }
front-daily-none = Hoy aún no hay victorias clasificadas.
finish-table-failed = No se pudo cargar la tabla.
front-next-minutes = Otro en { $minutes } min
front-next-hours = Otro en { $hours } h
front-streak = Racha: { $days ->
    [one] { $days } día
   *[other] { $days } días
  }
front-no-streak = Despéjalo para iniciar una racha.
front-try = Primer intento de hoy: { $time }
front-try-failed = Primer intento de hoy: sin despejar
front-resume = Volver a tu intento
front-resume-day = Volver a tu intento del { $day }

## The front page: open games, and what was played

front-lobby = Partidas abiertas
front-lobby-none = Ahora no hay partidas publicadas. Para publicar la tuya, entra en ella y pulsa «Invitar».
front-lobby-ready = por empezar
front-lobby-playing = en curso
front-lobby-ended = entre rondas
front-lobby-here = { $count } dentro
front-lobby-gone = Ya no está
front-lobby-stale = Sin actualizar
front-lobby-people = { $count ->
    [one] { $count } persona
   *[other] { $count } personas
  } jugando
front-bests = Tus mejores tiempos
front-recent = Tus salas recientes
front-density = { NUMBER($density, style: "percent") } de minas
front-recent-daily = Tablero diario
front-recent-room = Una sala
front-recent-host = La diriges tú
front-recent-gone = No se encontró la última vez
front-forget = Olvidar
front-forget-room = Olvidar { $room }
front-show-all = Ver las { $count }

## The end of a round: figures and personal bests

finish-time = Tiempo
finish-efficiency = Eficiencia
finish-speed = 3BV/s
finish-speed-about = Desde su inicio, el tablero requería al menos { $digs ->
    [one] { $digs } clic
   *[other] { $digs } clics
  }. Esta cifra es ese número dividido por el tiempo.
finish-efficiency-about = Ese mínimo de { $digs ->
    [one] { $digs } clic
   *[other] { $digs } clics
  } frente a { $moves ->
    [one] { $moves } jugada realizada
   *[other] las { $moves } jugadas realizadas
  }.
finish-pace = { $speed } 3BV/s · eficiencia { $efficiency }
finish-unaided = a solas y sin ayuda
finish-helped = con { $help }
finish-help-others = más gente
finish-help-hints = pistas
finish-help-lives = vidas extra
finish-no-best-daily = No cuenta como récord: otros pueden conocer el tablero diario.
finish-no-best-given = No cuenta como récord: alguien aportó el tablero.
finish-no-best-seeded = No cuenta como récord: el tablero salió de una semilla.
finish-best = Tu récord en { $preset }, { $how }: { $time }.
finish-new-best = Nuevo récord en { $preset }, { $how }.
finish-new-best-by = Nuevo récord en { $preset }, { $how }, por { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s.

## The end of a daily board

finish-place = Puesto
finish-streak = Racha
finish-rank = { $rank }.º
finish-days = { $days ->
    [one] { $days } día
   *[other] { $days } días
  }
finish-table-hidden = Este servidor no muestra la tabla.
finish-table-lacks = La tabla no muestra este resultado.
finish-copied = Copiado. No revela nada del tablero.
finish-unranked = { $reason ->
    [practice] Este intento no clasifica porque es de práctica.
    [second_try] Este intento no clasifica porque no es el primero que haces en este tablero.
    [team_second_try] Este intento no clasifica porque alguien del equipo ya jugó este tablero.
    [no_player] Este intento no clasifica porque no tienes perfil en el servidor, lo que requiere una cookie.
    [team_no_player] Este intento no clasifica porque alguien del equipo no tiene perfil en el servidor.
    [late] Este intento no clasifica porque, cuando acabó, el día de este tablero ya había terminado en todo el mundo.
    [too_fast] Este intento no clasifica porque fue más rápido de lo humanamente posible.
   *[other] Este intento no clasifica.
  }
finish-share = Sweeproom diario { $date }
finish-share-cleared = { NUMBER($share, style: "percent") } despejado
finish-share-team = equipo de { $count }
finish-share-unranked = { $reason ->
    [second_try] no es el primer intento
    [practice] práctica
   *[other] no clasifica
  }
finish-share-streak = { $days ->
    [one] { $days } día de racha
   *[other] { $days } días seguidos
  }

## The player's own page. A “player” is a profile with no sign-up, kept by a cookie

me-page-title = Sweeproom · tus partidas
me-title = Tus partidas
me-play = Jugar
me-no-script = Esta página necesita JavaScript.
me-retry = Reintentar
me-name = Tu nombre
me-rename = Cambiar
me-name-fixed = Viene de tu cuenta en este sitio.
me-name-blank = El nombre necesita algún carácter visible.
me-renamed = Ahora juegas como { $name }.
me-played = Jugadas
me-won = Ganadas
me-streak = Racha actual
me-longest-streak = Mejor racha
me-new = Aún no hay nada
me-new-about = Juega una partida y esta página guardará tus tiempos, tu racha y tus repeticiones, sin registrarte.
me-lost = El servidor ya no reconoce este navegador
me-lost-about = Se desvinculó, perdió su cookie o se eliminó su perfil. Puedes seguir jugando con un perfil nuevo.
me-link-back = Si juegas en otro dispositivo, abre allí esta página y elige «Vincular otro dispositivo».
me-unlinked = Este dispositivo está desvinculado
me-unlinked-about = Tus partidas siguen en tus otros dispositivos. Si vuelves a jugar aquí, será con un perfil nuevo.
me-deleted = Tu perfil se eliminó
me-deleted-about = Tus partidas, tus récords y tu racha se borraron. Si vuelves a jugar, será con un perfil nuevo.
me-failed = No se pudieron cargar tus partidas
me-data = Tus datos
me-data-about = Solo tú puedes ver esta página. El ID de tu perfil es { $id }.
me-download = Descargar CSV
me-delete = Eliminar mi perfil
me-delete-title = ¿Eliminar tu perfil?
me-delete-about = Se eliminará el perfil { $name } en todos los dispositivos, con { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
  }, los récords y la racha. El nombre desaparecerá de las tablas diarias.
me-delete-warning = No se puede deshacer. Si quieres una copia, descarga antes el CSV.
me-delete-confirm = Eliminar para siempre

## The player's own page: records and games

me-dailies = Tableros diarios
me-calendar = Días en que despejaste el tablero
me-month = { $count ->
    [0] { $month }: ninguno despejado
    [one] { $month }: { $count } día despejado ({ $days })
   *[other] { $month }: { $count } días despejados ({ $days })
  }
me-cleared-today = Ya despejaste el tablero de hoy.
me-keep-streak = Despeja el tablero de hoy para mantener tu racha.
me-begin-streak = Despeja el tablero de hoy para iniciar una racha.
me-bests = Mejores tiempos
me-board = Tablero
me-unaided = A solas y sin ayuda
me-helped = Con ayuda
me-rates = Porcentaje de victorias
me-daily = Diario
me-other-sizes = Otros tamaños
me-won-of = { $won } de { $played }
me-times = Tiempos
me-plot-dot = { $time } el { $day }
me-plot = { $count ->
    [one] { $count } tablero despejado
   *[other] { $count } tableros despejados
  }; el más rápido, en { $time }.
me-plot-trend = La línea es la mediana de { $count } partidas seguidas, que pasó de { $first } a { $last }.
me-games = Partidas
me-newer = Más recientes
me-older = Más antiguas
me-replays-note = Las partidas siguen aquí aunque su repetición ya no exista.
me-game-daily = Diario, { $day }
me-game = { $mode ->
    [race] Carrera: { $board }
   *[other] { $board } { $mode }
  }
me-game-with = { $more ->
    [0] con { $names }
   *[other] con { $names } y { $more } más
  }
me-result = { $status ->
    [won] Ganada
    [lost] Perdida
   *[abandoned] Sin terminar
  }
me-result-in = { $status ->
    [won] Ganada en { $time }
    [lost] Perdida en { $time }
   *[abandoned] Sin terminar tras { $time }
  }
me-place-in = { $place } en { $time }
me-unranked = no clasifica
me-replay = Repetición
me-replay-of = Repetición de { $game }, { $when }
me-no-games = Aún no hay partidas. Cada ronda que termines aparecerá aquí, con su repetición.
me-games-shown = { $first } a { $last } de { $all }

## The player's own page: devices

me-devices = Dispositivos
me-devices-about = Un dispositivo vinculado comparte tu nombre, tu racha y tus partidas. Como no hay contraseña, también es la única forma de recuperarlos si se borran los datos de este navegador.
me-link-another = Vincular otro dispositivo
me-enter-code = Usar un código
me-this-device = Este dispositivo
me-device-used = Último uso: { $day }
me-device-added = añadido: { $day }
me-unlink = Desvincular
me-unlink-device = { $current ->
    [true] Desvincular este dispositivo
   *[false] Desvincular { $device }
  }
me-unlink-title = { $current ->
    [true] ¿Desvincular este dispositivo?
   *[false] ¿Desvincular { $device }?
  }
me-unlink-about = Ya no verá tus partidas ni entrará en salas nuevas con tu perfil. Conserva los lugares que ya ocupa. No se borra ninguna partida.
me-unlink-done = Dispositivo desvinculado.
me-device = { $browser } en { $system }
me-device-script = Terminal o script
me-code-about = Escanea esto con el otro dispositivo, o abre allí el enlace. Quien lo haga usará tu perfil, así que no se lo muestres a nadie.
me-code-life = Sirve una sola vez y vence en cinco minutos.
me-code-qr = Código QR del enlace de abajo
me-code-link = Enlace para el otro dispositivo
me-code-paste = O elige allí «Usar un código» y pega esto: { $code }
me-code-expired = Este código ya venció.
me-code-renew = Crear otro código
me-link-title = ¿Vincular este dispositivo?
me-link-how = En el otro dispositivo, abre esta página y elige «Vincular otro dispositivo».
me-link-field = Código o enlace
me-link-about = Este dispositivo jugará con el perfil que creó el código, con su nombre, su racha y sus partidas.
me-merge-about = Hasta ahora, este dispositivo ha jugado { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
  } como { $name }. Las partidas, los récords y los dispositivos de ese perfil se fusionarán con el perfil que creó el código. No se puede deshacer.
me-link-warning = Continúa solo si el código lo creaste tú.
me-link = Vincular
me-merge = Vincular y fusionar
me-code-spent = Ese código venció, ya se usó o está mal escrito. Crea uno nuevo en el otro dispositivo.
me-linked = Vinculado. Este dispositivo juega ahora como { $name }.
me-link-needless = Tu cuenta es tu perfil en todos los dispositivos, así que no hay nada que vincular.

## The page of a room or a world

room-description = Ven a despejar un tablero de Buscaminas con nosotros.
room-world-description = Ven a despejar un tablero infinito de Buscaminas con nosotros.
room-title = juega en equipo
room-world-title = infinito
room-mines = Minas
room-safe-left = Por abrir
room-lives = Vidas
room-cleared = Despejado
room-time = Tiempo
room-score = Tus puntos
room-cells-open = Casillas
room-sectors = Sectores
room-place = Posición
room-place-tip = Copiar un enlace a esta posición (L)
room-mute = Quitar el sonido
room-mute-tip = Quitar el sonido (M)
room-help = Cómo jugar
room-help-tip = Cómo jugar (?)
room-people = Gente
room-new-chat = mensajes nuevos
room-invite = Invitar
room-no-script = El juego necesita JavaScript.
room-retry = Reintentar
room-clear-seed = Quitar la semilla
room-world-seeded = Con semilla: quien lo creó puede conocer las minas.
room-world-intro = Tablero infinito. En lo azul no se adivina.
room-world-wrong-flag = Marcar mal cuesta como una mina.
room-key = Colores de los sectores
room-key-sure = Sin adivinar
room-key-wild = Puede haber azar
room-key-done = Despejado
room-board = Tablero de Buscaminas
room-world-board = Tablero infinito de Buscaminas
room-keys = Las flechas mueven, Espacio abre, F marca y S lee las casillas vecinas. Pulsa ? para ver todas las teclas.
room-world-keys = Las flechas mueven, Espacio abre, F marca, S lee las casillas vecinas y U busca una jugada. Pulsa ? para ver todas las teclas.

## The bar below the board

bar-tools = Qué hace un toque o un clic
bar-dig = Abrir
bar-flag = Marcar
bar-point = Señalar
bar-join = Unirse a la partida
bar-hint = Pista
bar-hint-tip = Pista (H)
bar-next = Siguiente
bar-next-tip = Ir a una zona sin terminar (U)
bar-fit = Ajustar
bar-fit-tip = Ver todo el tablero
bar-new-round = Otra ronda
bar-find-work = Ir a jugada
bar-find-work-tip = Ir a una zona con una jugada segura (U)
bar-my-move = Mi jugada
bar-my-move-tip = Ir a tu última jugada (B)
bar-map = Mapa
bar-map-tip = Ir al mapa y volver (0)
bar-zoom-out = Alejar
bar-zoom-in = Acercar
bar-summary = Resumen
bar-replay = Repetición
bar-again = Jugar otra
bar-round-over = Esta ronda terminó.
bar-nothing-open = Aún no hay nada abierto.
bar-unfinished = Sin terminar
bar-new-round-ask = ¿Empezar otra ronda?
bar-new-round-cost = Esta ronda sigue en juego. Terminará para toda la sala.
bar-given = { $who ->
    [you] Tú aportaste
   *[other] { $who } aportó
  } este tablero.
bar-given-rounds = { $who ->
    [you] Aportaste
   *[other] { $who } aportó
  } el tablero: las minas no cambian.
bar-seeded = { $who ->
    [you] Fijaste una semilla y puedes
   *[other] { $who } fijó una semilla y puede
  } conocer las minas.

## The side panel

panel-label = Equipo y chat
panel-world-label = Puntos, equipo y chat
panel-top-scores = Clasificación
panel-scoring = +1 por casilla · +10 por sector · −50 por error
panel-players = Jugadores
panel-name = Tu nombre
panel-history = Historial
panel-history-tip = Tus partidas y dispositivos
panel-settings = Ajustes
panel-add-bot = Añadir bot
panel-rules = Reglas
panel-controls = Controles
panel-watch = Solo mirar
panel-lock = Bloquear
panel-lock-about = Quien llega solo mira
panel-earlier = Rondas anteriores
panel-round = Ronda { $round }
panel-round-end = { $status ->
    [won] ganada en { $time }
    [lost] perdida tras { $time }
   *[abandoned] abandonada tras { $time }
  }
panel-no-rounds = Aún no se ha jugado ninguna ronda.
panel-new-round = Empezó una nueva ronda.
panel-go = Ir al tablero
people-you = tú
people-host = anfitrión
people-bot = bot
people-admin = admin
people-asking = pide jugar
people-watching = mirando
people-muted = sin chat
people-away = ausente
people-here = { $count } en línea
people-closed = acceso cerrado
people-locked = acceso bloqueado
people-asks = { $name } pide jugar.
people-admit = Admitir
people-admit-name = Admitir a { $name }
people-refuse = Rechazar
people-refuse-name = Rechazar a { $name }
people-ask = Pedir jugar
people-stop-asking = Ya no pedir
people-ask-later = Pedirlo cuenta como mensaje, y aquí hay chat lento. Espera un poco.
people-you-watch = Mirando
people-you-watch-demoted = Mirando: lo decidió el anfitrión
people-you-watch-locked = { $noun ->
    [world] Mirando: mundo bloqueado
   *[room] Mirando: sala bloqueada
  }
people-empty-name = El nombre necesita algo visible.
bots-about = Juega a tu lado y solo ve lo que tú ves.
bots-about-race = Solo ve el tablero de su equipo.
bots-teammate = Un compañero
bots-slow = Un rival lento
bots-medium = Un rival normal
bots-fast = Un rival rápido

## Chat

chat-title = Chat
chat-message = Mensaje
chat-placeholder = Escribe algo…
chat-send = Enviar
chat-said = { $name }: { $text }
chat-sending = enviando…
chat-empty = El mensaje no puede estar vacío.

## A round's result and summary

summary-won = ¡Tablero despejado!
summary-lost = Sin vidas
summary-won-in = { $count ->
    [0] En { $time }, sin pisar ninguna mina.
    [one] En { $time }, con { $count } mina pisada.
   *[other] En { $time }, con { $count } minas pisadas.
  }
summary-share = { NUMBER($share, style: "percent") } despejado.
summary-loading = Cargando…
summary-retrying = Aún no hay respuesta. Reintentando…
summary-title = Esta ronda
summary-players = Quién hizo qué
summary-hits = Por qué se pisó cada mina
summary-close = Volver al tablero
summary-key-hit = Mina pisada
summary-key-missed = Mina sin hallar
summary-key-wrong = Bandera errónea
summary-before = El tablero justo antes
summary-cells = { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
  }
summary-flags = { $count ->
    [one] { $count } bandera
   *[other] { $count } banderas
  }
summary-mines = { $count ->
    [one] { $count } mina pisada
   *[other] { $count } minas pisadas
  }
summary-hints = { $count ->
    [one] { $count } pista
   *[other] { $count } pistas
  }

## Dialogs

dialog-done = Listo

## Inviting

invite-title = Invita a tus amigos
invite-effect = Cualquiera con { $needs ->
    [password] este enlace y la contraseña del servidor
    [login] este enlace y una cuenta en este sitio
    [both] este enlace, la contraseña del servidor y una cuenta en este sitio
   *[link] este enlace
  } { $effect ->
    [watch] puede mirar.
    [race] puede unirse a la carrera.
    [next] puede unirse a la próxima carrera.
    [play] puede jugar.
   *[board] entra directo al tablero.
  }
invite-locked = { $noun ->
    [world] El mundo está bloqueado, así que solo jugará si se le admite.
   *[room] La sala está bloqueada, así que solo jugará si se le admite.
  }
invite-closed = { $noun ->
    [world] El mundo está cerrado, así que nadie más puede entrar con este enlace.
   *[room] La sala está cerrada, así que nadie más puede entrar con este enlace.
  }
invite-qr = Código QR del enlace
invite-link = Enlace de invitación
invite-share = Compartir
invite-share-text = Ven a jugar al Buscaminas conmigo.
invite-copy = Copiar
invite-copied = Enlace copiado.
invite-not-copied = Copia el enlace a mano.
invite-local = Esta dirección solo funciona en este dispositivo. Para usar otros, inicia el servidor con { $option } y abre la dirección que muestre.
invite-screen = Pantalla grande
invite-screen-about = Para un proyector. Sigue la partida.
invite-screen-race = Para un proyector. Muestra la carrera sin revelar ningún tablero.
invite-list = Publicar en la portada
invite-list-about = Cualquiera que abra este sitio podrá unirse.
invite-no-lobby = Este servidor no tiene lista de partidas abiertas.
invite-list-title = Título
invite-list-example = Un título, como «Para principiantes»
invite-list-empty = El título no puede estar vacío.

## Notifications, and the title of a hidden tab

notify-switch = Avisarme
notify-about = Si llega alguien o empieza una carrera mientras estoy en otra pestaña.
notify-on = Notificaciones activadas.
notify-blocked = Los ajustes del navegador las bloquean en este sitio.
notify-impossible = Este navegador no puede mostrarlas.
notify-race-starting = La carrera va a empezar
notify-race-on = La carrera está en marcha
notify-new-race = Hay una nueva carrera preparada
notify-new-round = Empezó una nueva ronda
notify-asks = { $name } pide jugar
notify-come = Llegó { $name }
notify-many-come = Llegaron { $count } personas

## The menu behind a name

menu-admit = Dejar que juegue
menu-refuse = Rechazar su petición
menu-show-chat = Mostrarme sus mensajes
menu-hide-chat = Ocultarme sus mensajes
menu-mute = Silenciar para todos
menu-unmute = Dejar de silenciar
menu-demote = Pasar a espectador
menu-host = Nombrar anfitrión
menu-host-ask = ¿Ceder el rol de anfitrión a { $name }?
menu-host-cost = Solo esa persona podrá devolvértelo.
menu-host-yes = Ceder el rol
menu-remove = Expulsar…
menu-ban = Vetar en el servidor…
menu-become-host = Tomar el rol de anfitrión
menu-move = Pasar a otro dispositivo
menu-watch-ask = ¿Solo mirar?
menu-watch-cost = { $noun ->
    [world] El mundo está bloqueado, así que tendrás que pedir permiso para volver a jugar.
   *[room] La sala está bloqueada, así que tendrás que pedir permiso para volver a jugar.
  }
menu-watch-yes = Mirar
menu-leave = { $noun ->
    [world] Salir del mundo
   *[room] Salir de la sala
  }
menu-leave-ask = { $noun ->
    [world] ¿Salir del mundo?
   *[room] ¿Salir de la sala?
  }
menu-leave-seat = Perderás tu lugar.
menu-leave-host = Sin anfitrión, cualquier jugador puede tomar el rol.
menu-leave-unlocks = { $noun ->
    [world] Sin anfitrión, cualquier jugador puede tomar el rol y el mundo se desbloquea.
   *[room] Sin anfitrión, cualquier jugador puede tomar el rol y la sala se desbloquea.
  }
menu-leave-score = Perderás { $count ->
    [one] { $count } punto
   *[other] tus { $count } puntos
  } para siempre. Para conservar tu puntuación, basta con cerrar la pestaña.
menu-leave-heir = Ceder el rol a { $name } y salir
menu-leave-yes = Salir

## The host's rules

rules-title = { $noun ->
    [world] Reglas del mundo
   *[room] Reglas de la sala
  }
rules-closed = Acceso cerrado
rules-closed-about = Quien llega no puede ni mirar.
rules-strict = Modo estricto
rules-strict-about = Nadie toma el mando en tu ausencia.
rules-slow = Chat lento
rules-slow-about = Espera entre los mensajes de una persona.
rules-slow-wait = { $count ->
    [0] Desactivado
    [one] { $count } segundo
   *[other] { $count } segundos
  }
rules-unban = Quitar { $count ->
    [one] { $count } veto
   *[other] { $count } vetos
  }
rules-departed = Borrar mensajes o vetar a quien ya salió…

## Removing someone

remove-ask = ¿Expulsar a { $name }?
remove-open = Sin un veto, podrá volver con el enlace.
remove-locked = Sin un veto, podrá volver para mirar.
remove-closed = { $noun ->
    [world] El mundo está cerrado, así que no podrá volver.
   *[room] La sala está cerrada, así que no podrá volver.
  }
remove-score = Perderá sus puntos.
remove-yes = Expulsar
remove-gone = Ya se fue.
remove-departed = ¿Quién se fue?
remove-quote = { $name }: «{ $text }»
remove-left = { $name } se fue
remove-left-about = Se aplica a todos los lugares que ha ocupado aquí.
remove-apply = Aplicar
remove-purge = Borrar sus mensajes
remove-purge-about = Todos los suyos, para todo el mundo.
remove-ban = Vetar
remove-ban-address = Su dirección IP puede ser la de toda una casa.
remove-ban-devices = { $noun ->
    [world] No podrá entrar en este mundo desde ninguno de sus dispositivos.
   *[room] No podrá entrar en esta sala desde ninguno de sus dispositivos.
  }
remove-ban-newcomers = Tampoco quien llegue desde su IP, salvo que ya haya jugado en este sitio.
remove-ban-unknown = No se conoce su dirección IP, así que el veto no es posible.
remove-ban-own = Comparte tu dirección IP. Nadie de tu red podría entrar si es su primera vez en este sitio.
remove-server-ask = ¿Vetar a { $name } en el servidor?
remove-server-about = No podrá entrar en ninguna sala ni mundo, y tampoco la gente nueva que llegue desde su IP. El veto se quita en la página de administración.
remove-server-yes = Vetar
remove-server-done = Se vetó a { $name } en el servidor.

## Moving a seat to another device

transfer-about = Escanea esto con el otro dispositivo. Quien lo abra ocupará tu lugar, así que no se lo muestres a nadie.
transfer-qr = Código QR del enlace de abajo
transfer-link = Enlace a tu lugar
transfer-time = Sirve una sola vez y vence en { $time }.
transfer-expired = Este código ya venció.
transfer-renew = Crear otro código
transfer-failed = No se pudo trasladar tu lugar
transfer-spent = Ese código venció o ya se usó. Crea uno nuevo en el otro dispositivo.
transfer-retry = Reintentar
transfer-skip = Entrar sin él

## News, above the board and between the lines of chat

news-tip = Abre cualquier casilla: la primera siempre es segura.
news-tip-no-guess = Nunca tendrás que adivinar.
news-hit = { $who ->
    [you] Pisaste
   *[other] { $who } pisó
  } una mina en la { $place }.
news-lives = { $count ->
    [one] Queda { $count } vida.
   *[other] Quedan { $count } vidas.
  }
news-round = { $who ->
    [you] Iniciaste
   *[other] { $who } inició
  } la ronda { $round }.
news-dug-first = { $who ->
    [you] Abriste
   *[other] { $who } abrió
  } la primera casilla.
news-laying = Creando un tablero sin adivinar…
news-not-laid = { $name } intentó empezar, pero no se pudo crear el tablero.
news-opened = { $who ->
    [you] Abriste
   *[other] { $who } abrió
  } el tablero.
news-unplayed = { $action ->
    [flag] Tu bandera en la { $place } no se puso.
    [chord] Tu acorde en la { $place } no se jugó.
   *[dig] La casilla de la { $place } no se abrió.
  }
news-maybe-unplayed = { $action ->
    [flag] Quizá tu bandera en la { $place } no se puso.
    [chord] Quizá tu acorde en la { $place } no se jugó.
   *[dig] Quizá la casilla de la { $place } no se abrió.
  }
news-unplayed-count = { $count ->
    [one] No se hizo { $count } jugada.
   *[other] No se hicieron { $count } jugadas.
  }
news-maybe-unplayed-count = { $count ->
    [one] Quizá no se hizo { $count } jugada.
   *[other] Quizá no se hicieron { $count } jugadas.
  }
news-host-left = El anfitrión se fue. Cualquier jugador puede tomar el rol.
news-notice = Aviso del servidor: { $text }
news-no-storage = Este navegador no guarda datos: perderás tu lugar al cerrar la pestaña.
news-forgotten = El servidor ya no reconoce tu perfil. Conservas tu lugar y puedes seguir jugando.
news-not-loaded = No se pudo cargar. Inténtalo de nuevo.
news-race-not-loaded = La carrera no se cargó. Reintentando…
news-became-host = { $who ->
    [you] Ahora tienes
   *[other] { $who } tiene ahora
  } el rol de anfitrión.
news-you-host = { $name } te dio el rol de anfitrión.
news-made-host = { $who ->
    [you] Diste
   *[other] { $who } dio
  } el rol de anfitrión a { $name }.
news-closed = { $who ->
    [you] Cerraste
   *[other] { $who } cerró
  } { $noun ->
    [world] el mundo
   *[room] la sala
  }.
news-locked = { $who ->
    [you] Bloqueaste
   *[other] { $who } bloqueó
  } { $noun ->
    [world] el mundo
   *[room] la sala
  }.
news-unlocked = { $who ->
    [you] Desbloqueaste
   *[other] { $who } desbloqueó
  } { $noun ->
    [world] el mundo
   *[room] la sala
  }.
news-reopened = { $who ->
    [you] Abriste
   *[other] { $who } abrió
  } { $noun ->
    [world] el mundo
   *[room] la sala
  } a los espectadores.
news-strict-on = { $who ->
    [you] Activaste
   *[other] { $who } activó
  } el modo estricto.
news-strict-off = { $who ->
    [you] Desactivaste
   *[other] { $who } desactivó
  } el modo estricto.
news-slow = { $who ->
    [you] Fijaste
   *[other] { $who } fijó
  } el chat lento en { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
  }.
news-listed = { $who ->
    [you] Publicaste
   *[other] { $who } publicó
  } { $noun ->
    [world] el mundo
   *[room] la sala
  } en la portada.
news-unlisted = { $who ->
    [you] Quitaste
   *[other] { $who } quitó
  } { $noun ->
    [world] el mundo
   *[room] la sala
  } de la portada.
news-unbanned = { $who ->
    [you] Quitaste
   *[other] { $who } quitó
  } los vetos.
news-admitted = { $name } te admitió.
news-demoted = { $name } te pasó a espectador.
news-muted = { $name } te silenció.
news-unmuted = { $name } dejó de silenciarte.
news-refused = { $name } dijo que no, por ahora.

## What happened while the connection was lost

missed = Mientras no tenías conexión: { $changes }.
missed-round = empezó la ronda { $round }
missed-lobby = se preparó una nueva carrera
missed-race = empezó una nueva carrera
missed-cells = { $count ->
    [one] se abrió { $count } casilla
   *[other] se abrieron { $count } casillas
  }
missed-undone = el servidor volvió a un estado anterior
missed-mines = { $count ->
    [one] se pisó { $count } mina
   *[other] se pisaron { $count } minas
  }
missed-flags = cambiaron las banderas
missed-race-end = terminó la carrera
missed-won = se ganó la ronda
missed-lost = se perdió la ronda
missed-host = cambió el anfitrión
missed-locked = se bloqueó la sala
missed-unlocked = se desbloqueó la sala

## The connection

status-connecting = Conectando…
status-online = En línea
status-reconnecting = Reconectando…
status-ended = Sin conexión
status-unreachable = Ahora no se puede conectar con el servidor.
status-lost = Se perdió la conexión. { $count ->
    [0] Tus jugadas se enviarán cuando vuelva.
    [one] Se enviará { $count } jugada cuando vuelva.
   *[other] Se enviarán { $count } jugadas cuando vuelva.
  }
status-upgraded = El servidor tiene una versión nueva.
status-reload = Recargar
status-gone = { $noun ->
    [world] Este mundo ya no existe
   *[room] Esta sala ya no existe
  }
status-gone-why = Puede que el enlace esté mal escrito, o que { $noun ->
    [world] el mundo
   *[room] la sala
  } haya expirado o se haya eliminado. Si vuelve, recuperarás tu lugar.
status-removed = Te expulsaron
status-removed-why = El anfitrión te expulsó de { $noun ->
    [world] este mundo
   *[room] esta sala
  }.
status-moved = Tu lugar se trasladó
status-moved-why = Ahora está en tu otro dispositivo. Recarga para entrar aquí como otra persona.
status-not-admin = Se rechazó el token de administración
status-not-admin-why = Abre la página de administración y escríbelo de nuevo.
status-password = Este servidor requiere su contraseña
status-password-why = Recarga la página para escribirla.
status-signed-out = No has iniciado sesión
status-signed-out-why = Recarga la página para iniciar sesión.
status-left = Saliste de { $noun ->
    [world] este mundo
   *[room] esta sala
  }
status-left-why = Tu lugar quedó libre.
status-refused = No puedes unirte a { $noun ->
    [world] este mundo
   *[room] esta sala
  }
status-world-ban = El anfitrión te vetó en este mundo, o vetó a alguien de tu red.
status-world-closed = El anfitrión cerró este mundo a la gente nueva.
status-new-game = Crear otra partida

## What a screen reader says

voice-content = { $cell ->
    [H] oculta
    [F] bandera
    [X] mina explotada
    [M] mina
    [W] bandera errónea
    [0] vacía
   *[number] { $cell }
  }
voice-cell = { $content }, { $place }. Alrededor: { $around }.
voice-hidden = { $count ->
    [one] { $count } oculta
   *[other] { $count } ocultas
  }
voice-marked = { $count ->
    [one] { $count } marcada
   *[other] { $count } marcadas
  }
voice-numbers = números { $numbers }
voice-neighbour = { $direction ->
    [up-left] arriba a la izquierda
    [up] arriba
    [up-right] arriba a la derecha
    [left] izquierda
    [right] derecha
    [down-left] abajo a la izquierda
    [down] abajo
   *[down-right] abajo a la derecha
  } { $content }
voice-opened = Abriste { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
  }.
voice-pointed = { $who ->
    [you] Señalaste
   *[other] { $who } señaló
  } la { $place }. Pulsa G para ir allí.
voice-board = { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
  }, { $cols ->
    [one] { $cols } columna
   *[other] { $cols } columnas
  }, { $status ->
    [ready] listo
    [won] ganado
    [lost] perdido
   *[playing] en juego
  }.
voice-left = Quedan { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
  } y { $safe ->
    [one] { $safe } casilla segura
   *[other] { $safe } casillas seguras
  }, { $lives }.
voice-teammate = { $name }: { $deeds }, última jugada en la { $place }.
voice-cells = { $count ->
    [one] { $count } casilla abierta
   *[other] { $count } casillas abiertas
  }
voice-flags = { $count ->
    [one] { $count } bandera cambiada
   *[other] { $count } banderas cambiadas
  }
voice-mines = { $count ->
    [one] { $count } mina pisada
   *[other] { $count } minas pisadas
  }
voice-others = { $count ->
    [one] También jugó { $count } persona más.
   *[other] También jugaron { $count } personas más.
  }

## Made-up names

made-up-name = { $animal } { $mood }
made-up-moods = Ágil, Alegre, Amable, Audaz, Cordial, Feliz, Genial, Jovial, Sagaz, Tenaz, Valiente, Veloz
made-up-animals = Ardilla, Búho, Colibrí, Delfín, Jaguar, Koala, Lince, Nutria, Panda, Tejón, Topo, Tucán

## Presses and keys

loading-world-retrying = El mundo no se cargó. Reintentando…
press-too-soon = Algo acaba de moverse. Pulsa de nuevo.
press-tap-flags = Ahora, toca para marcar y mantén para abrir.
keys-edge = Borde del tablero.
keys-press-again = Pulsa de nuevo para jugar aquí.
question-tool = Interrogación
question-word = interrogación

## Why a move did nothing

move-was-frozen = Un error te había congelado.
move-had-changed = Esa casilla había cambiado.
move-unflag-first = Primero quita la bandera.
move-not-a-number = El acorde solo se hace en un número.
move-open-already = Esa casilla ya está abierta.
move-round-over = La ronda terminó.
move-could-not = No podías jugar en ese momento.
move-just-changed = Alguien de tu equipo acaba de cambiar esa casilla.
move-round-before = Era una jugada de la ronda anterior.
move-flags-changed = Las banderas junto a ese número acaban de cambiar. Mira de nuevo.
move-only-first = Solo la primera casilla es siempre segura.
move-opened-first = Alguien abrió el tablero antes. Míralo bien antes de jugar.
move-new-round = Ya había empezado otra ronda.
move-round-ended = La ronda ya había terminado.
move-watching = Estás mirando, así que no puedes jugar.
move-beaten = Otra jugada llegó antes a esa casilla.
move-flag-gone = Faltaba una bandera junto a ese número.
move-nothing-left = Aquí no queda nada por abrir.
move-wrong-count = Este { $number } tiene { $flags ->
    [one] { $flags } bandera
   *[other] { $flags } banderas
  } alrededor, así que no se abrió nada.
move-out-of-reach = Fuera de alcance. Juega una casilla en relieve, junto a zona abierta.
move-not-arrived = Esa parte del mundo aún no se ha cargado.
move-found-already = Es una mina ya encontrada.
move-flag-stays = Las banderas no se pueden quitar.
move-flagged = Marcaste { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
  }.

## The dialog of a player's own controls

choices-title = Controles
choices-chording = Hacer un acorde con
choices-chording-click = Un clic en un número
choices-chording-buttons = Ambos botones o el central
choices-flag-by-number = Marcar desde un número <small>Un clic marca sus vecinas ocultas, si todas tienen que ser minas.</small>
choices-question-marks = Interrogaciones <small>Notas que solo ves tú.</small>
choices-hold = Pulsación larga
choices-hold-short = Rápida
choices-hold-medium = Media
choices-hold-long = Lenta
choices-theme = Tema
choices-theme-system = Del sistema
choices-theme-light = Claro
choices-theme-dark = Oscuro
choices-high-contrast = Números de alto contraste
choices-volume = Volumen
choices-vibration = Vibrar al mantener pulsado

## How to play

help-title = Cómo jugar
help-rules = Abre todas las casillas seguras con tu equipo. Cada número indica cuántas minas lo tocan. Cuando tenga esa cantidad de banderas alrededor, haz un <em>acorde</em> en él para abrir el resto. Cada mina le cuesta una vida al equipo.
help-room-keys = Las teclas actúan en la casilla bajo el puntero o, tras usar una flecha, en la resaltada. <kbd>H</kbd> pide una pista y luego <kbd>Enter</kbd> hace su jugada. <kbd>G</kbd> va a la última señal, pista o explosión, <kbd>U</kbd> a la siguiente zona sin terminar, <kbd>T</kbd> al chat y <kbd>Esc</kbd> vuelve. <kbd>N</kbd> empieza otra ronda, <kbd>M</kbd> quita el sonido y <kbd>O</kbd> cambia los controles. Con un lector de pantalla, <kbd>S</kbd> lee cada casilla vecina e <kbd>I</kbd>, el marcador.
help-race = En una carrera, cada equipo tiene una copia del mismo tablero y gana el primero en despejarlo. Una mina congela a tu equipo un rato. Con un lector de pantalla, <kbd>R</kbd> lee las posiciones.
help-turned = Este tablero está girado para caber en tu pantalla: sus filas son verticales y sus columnas, horizontales.
help-world-rules = Todos despejan un mismo tablero sin bordes. Cada número indica cuántas minas lo tocan. Las banderas se comprueban al instante, y las correctas se quedan para siempre. Marcar mal o pisar una mina es un error, y te congela un momento.
help-world-score = Ganas 1 punto por cada casilla que abres o marcas, y 10 por cada sector que despejas. Un error resta 50, pero nunca bajas de 0. Conservas tus puntos al cerrar la pestaña.
help-world-blue = Los sectores azules están junto a los despejados, y en ellos nunca hay que adivinar.
help-world-grey = En los grises puede hacer falta, hasta que se despeje un sector vecino.
help-world-green = Los verdes están despejados.
help-world-flat = Las casillas pálidas y planas están fuera de alcance: juega junto a una zona abierta.
help-world-keys = Las teclas actúan en la casilla bajo el puntero o, tras usar una flecha, en la resaltada. <kbd>H</kbd> pide una pista y luego <kbd>Enter</kbd> hace su jugada. <kbd>U</kbd> busca una jugada, <kbd>B</kbd> vuelve a la última que hiciste y <kbd>0</kbd> muestra el mapa. <kbd>G</kbd> va a la última señal, pista o explosión, <kbd>Inicio</kbd> al origen del mundo, <kbd>T</kbd> al chat y <kbd>Esc</kbd> vuelve. <kbd>L</kbd> da un enlace a esta posición y <kbd>O</kbd> cambia los controles. Con un lector de pantalla, <kbd>S</kbd> lee cada casilla vecina e <kbd>I</kbd>, el marcador.
help-change-controls = Cambiar controles
help-got-it = Entendido

## The help's table. Its four columns must fit a phone, so use short words.

help-to = Para
help-mouse = Ratón
help-touch = Táctil
help-keys = Teclas
help-space = Espacio
help-enter = Enter
help-dig = Abrir
help-dig-mouse = Clic
help-dig-touch = Toca, o mantén en Marcar
help-flag = Marcar
help-flag-mouse = Clic derecho
help-flag-touch = Mantén, o toca en Marcar
help-chord = Hacer acorde
help-chord-mouse = Clic en un número; botón central o ambos
help-chord-buttons = Botón central o ambos
help-chord-touch = Abre un número
help-around = Marcar desde un número
help-around-mouse = Clic en el número
help-around-touch = Toca el número
help-question = Poner ?
help-question-mouse = Clic derecho en bandera, o ? y clic
help-question-tool = ? y clic
help-question-touch = ? y toca
help-point = Señalar
help-point-mouse = Mayús + clic
help-point-touch = Señalar y toca
help-move = Moverte
help-move-mouse = Arrastra; dos dedos en el trackpad
help-move-touch = Arrastra
help-move-keys = Flechas; <kbd>Mayús</kbd> salta
help-zoom = Hacer zoom
help-zoom-mouse = Rueda; pellizca
help-zoom-touch = Pellizca

## A hint's card

hint-safe = Segura
hint-mine = Mina
hint-guess = Mejor apuesta
hint-heading = { $title }: { $place }
hint-asked = { $who ->
    [you] La pediste tú.
   *[other] La pidió { $who }.
  }
hint-dig = Abrirla
hint-flag = Marcarla
hint-unflag = Desmarcarla
hint-newer = Hay una pista más reciente
hint-outdated = Esa pista ya no sirve.
hint-not-yet = La pista aún no ha llegado.
hint-beaten = El equipo se adelantó. Pide otra.
hint-choose = Elige una casilla con las flechas o pulsa H para pedir una pista.
hint_off = Esta sala no tiene pistas. Se pueden activar en otra ronda.

## A hint's reasons

hint_opening = Abre cualquier casilla: la primera siempre es segura.
hint_wrong_flag = Esta bandera está mal puesta.
hint_unflag = Quita la bandera.
hint_move = { $action ->
    [flag] Márcala.
   *[dig] Ábrela.
  }
hint_needs_all = El { $number } { $side ->
    [above] de arriba
    [below] de abajo
    [left] a la izquierda
    [right] a la derecha
    [above-left] de arriba a la izquierda
    [above-right] de arriba a la derecha
    [below-left] de abajo a la izquierda
   *[below-right] de abajo a la derecha
  } necesita { $found ->
    [0] { $need ->
        [one] una mina
       *[other] { $need } minas
      }
   *[other] { $need ->
        [one] una mina
       *[other] { $need } minas
      } más
  } y solo le { $need ->
    [one] queda una casilla oculta
   *[other] quedan { $need } casillas ocultas
  }, así que esta casilla es una mina.
hint_met = El { $number } { $side ->
    [above] de arriba
    [below] de abajo
    [left] a la izquierda
    [right] a la derecha
    [above-left] de arriba a la izquierda
    [above-right] de arriba a la derecha
    [below-left] de abajo a la izquierda
   *[below-right] de abajo a la derecha
  } { $number ->
    [0] no toca ninguna mina
    [1] ya toca su mina
   *[other] ya toca sus { $number } minas
  }, así que esta casilla es segura.
hint_one_forces = { $marked ->
    [2] El otro
   *[1] El
  } { $number } resaltado necesita una mina en cada casilla oculta que toca.
hint_many_force = Los otros números resaltados necesitan una mina en cada casilla oculta que tocan.
hint_filled = Con eso, el { $number } { $side ->
    [above] de arriba
    [below] de abajo
    [left] a la izquierda
    [right] a la derecha
    [above-left] de arriba a la izquierda
    [above-right] de arriba a la derecha
    [below-left] de abajo a la izquierda
   *[below-right] de abajo a la derecha
  } ya tiene { $number ->
    [1] su mina
   *[other] todas sus minas
  }, así que esta casilla es segura.
hint_only_mines = { $count ->
    [one] Queda { $count } mina por encontrar y una sola casilla oculta
   *[other] Quedan { $count } minas por encontrar y otras tantas casillas ocultas
  }, así que esta casilla es una mina.
hint_all_found = Ya se encontraron todas las minas del tablero, así que esta casilla es segura.
hint_every_layout = { $count ->
    [one] Queda { $count } mina
   *[other] Quedan { $count } minas
  } por encontrar. En todas las distribuciones con esa cantidad, { $kind ->
    [mine] esta casilla es una mina
   *[safe] esta casilla es segura
  }.
hint_no_other_way = Si esta casilla fuera { $kind ->
    [mine] segura
   *[safe] una mina
  }, ninguna distribución de las minas cuadraría con { $count ->
    [0] los números
   *[other] los { $count } números
  }. Por tanto, { $kind ->
    [mine] es una mina
   *[safe] es segura
  }.

## A hint's reasons, from two numbers

hint_pair_limit = El { $b_side ->
    [left] { $b } de la izquierda
    [right] { $b } de la derecha
    [above] { $b } de arriba
    [below] { $b } de abajo
   *[none] { $b }
  } solo necesita { $found ->
    [0] { $need ->
        [one] una mina
       *[other] { $need } minas
      }
   *[other] { $need ->
        [one] una mina
       *[other] { $need } minas
      } más
  }, así que en las casillas que comparte con el { $a_side ->
    [left] { $a } de la izquierda
    [right] { $a } de la derecha
    [above] { $a } de arriba
    [below] { $a } de abajo
   *[none] { $a }
  } hay como mucho { $need ->
    [one] una
   *[other] { $need } minas
  }.
hint_pair_mines = El { $a_side ->
    [left] { $a } de la izquierda
    [right] { $a } de la derecha
    [above] { $a } de arriba
    [below] { $a } de abajo
   *[none] { $a }
  } necesita { $need } { $found ->
    [0] minas
   *[other] minas más
  }, así que { $own ->
    [one] la única casilla oculta que no comparte, esta, es una mina
   *[other] sus otras { $own } casillas ocultas son minas, incluida esta
  }.
hint_pair_overflow = El { $a_side ->
    [left] { $a } de la izquierda
    [right] { $a } de la derecha
    [above] { $a } de arriba
    [below] { $a } de abajo
   *[none] { $a }
  } necesita { $need } { $found ->
    [0] minas
   *[other] minas más
  }, pero solo { $own ->
    [one] cabe una
   *[other] caben { $own } minas
  } donde no llega el { $b_side ->
    [left] { $b } de la izquierda
    [right] { $b } de la derecha
    [above] { $b } de arriba
    [below] { $b } de abajo
   *[none] { $b }
  }. Por tanto, hay { $shared ->
    [one] una mina
   *[other] { $shared } minas
  } en las casillas que comparten.
hint_pair_within = El { $a_side ->
    [left] { $a } de la izquierda
    [right] { $a } de la derecha
    [above] { $a } de arriba
    [below] { $a } de abajo
   *[none] { $a }
  } necesita { $found ->
    [0] { $need ->
        [one] una mina
       *[other] { $need } minas
      }
   *[other] { $need ->
        [one] una mina
       *[other] { $need } minas
      } más
  }, y todas sus casillas ocultas tocan también el { $b_side ->
    [left] { $b } de la izquierda
    [right] { $b } de la derecha
    [above] { $b } de arriba
    [below] { $b } de abajo
   *[none] { $b }
  }.
hint_pair_safe = Con eso, el { $b_side ->
    [left] { $b } de la izquierda
    [right] { $b } de la derecha
    [above] { $b } de arriba
    [below] { $b } de abajo
   *[none] { $b }
  } ya tiene todas sus minas, así que sus otras casillas ocultas son seguras, incluida esta.

## A hint that is a guess. "It" is the hinted cell.

hint_guess = Ninguna casilla es del todo segura, así que hay que adivinar. La probabilidad de mina en esta es del { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_endgame = De todas las jugadas que quedan, es la que más veces gana.
hint_coin_toss = Ninguna otra jugada podrá resolverla, así que conviene probarla ya.
hint_progress = No es la más segura, pero es más probable que permita avanzar.
hint_safest = No hay otra más segura.
hint_estimate = No se encontró ninguna casilla segura, aunque el tablero es demasiado complejo para descartarlo. Esta es la mejor apuesta encontrada. Su probabilidad estimada de mina es del { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_guessed_flag = Su bandera también es una suposición; quítala primero.

## Why a mine was hit

hit-by = { $name } pisó la mina de la { $place }.
hit_wrong_flag = Una bandera errónea hizo que el { $number } pareciera completo.
hit-flagged-by = La puso { $name }, en la { $place }.
hit_proved = Los números demostraban que era una mina, y había otra casilla segura.
hit_needless = No hacía falta adivinar: se podía deducir que otra casilla era segura.
hit_tangled = No se encontró ninguna jugada segura, pero el tablero era demasiado complejo para descartarlo.
hit_unexamined = No se analizó.
hit_forced = No había casillas seguras, así que había que adivinar.
hit_risk = Su riesgo era del { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hit_riskier = Su riesgo era del { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }; el mínimo, del { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
hit_known_mine = Pero los números demostraban que esta era una mina; el riesgo mínimo era del { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
hit-show = Ver
hit-show-flag = Ver la bandera
hit-show-safe = Ver la jugada segura

## Refusals

refusal-barred = Un intermediario de este servidor rechazó la solicitud (403). Consulta a quien lo administra.
refusal-no-room = Esta sala no está en el servidor. Puede que el enlace esté mal escrito o que la sala haya expirado.
refusal-no-round = Esa ronda no está guardada. Nunca se jugó o es demasiado antigua.
refusal-not-sweeproom = En esta dirección respondió algo que no es el juego.
refusal-offline = No se envió porque no hay conexión. Inténtalo en un momento.
refusal-password-needed = Este servidor requiere su contraseña.
refusal-room-full = La sala está llena en este momento.
refusal-round-over = Esta ronda terminó.
refusal-round-unfinished = Esa ronda sigue en juego.
refusal-sign-in = Este sitio pide que inicies sesión. Recarga la página.
refusal-stale = La partida acaba de cambiar. Mira de nuevo y reinténtalo.
refusal-too-early = Todavía no puedes jugar.
refusal-too-large = Es demasiado grande para este servidor.
refusal-unanswered = La conexión se cortó antes de llegar la respuesta.
refusal-unavailable = El servidor no puede hacerlo ahora. Inténtalo en un momento.
refusal-unidentified = No has iniciado sesión. Recarga la página para hacerlo.
refusal-unreachable = El servidor no respondió. Inténtalo en un momento.
refusal-upgrade-required = El WebSocket está bloqueado. Puede que un proxy descarte su encabezado Upgrade.
refusal-rate-limited = Demasiadas acciones a la vez. Vuelve a intentarlo en { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }.
refusal-other = El servidor no pudo hacerlo.
refused_origin = Las páginas de ese origen no pueden usar este servidor. Quien lo administra puede indicarlo en --public-url o --allow-origin.
refused_room_ban = El anfitrión te vetó en esta sala, o vetó a alguien de tu red.
refused_server_ban = Te vetaron en este servidor, o vetaron a alguien de tu red.
refused_closed = El anfitrión cerró esta sala a la gente nueva.
refused_locked = La sala está bloqueada. Pide jugar y el anfitrión podrá admitirte.
refused_demoted = El anfitrión te pasó a espectador. Pide jugar de nuevo.
refused_muted = El anfitrión te silenció en esta sala.
refused_spectator = Los espectadores solo pueden chatear y mirar.
refused_host_only = Solo el anfitrión puede hacerlo.
refused_ask_host = Solo el anfitrión puede hacerlo. Pídeselo.
refused_strict = Modo estricto: solo el anfitrión puede hacerlo, aunque esté ausente.
refused_admin_seat = Como admin solo puedes mirar. Para jugar, entra como jugador.
refused_second_seat = Ese perfil ya tiene un lugar para jugar en esta sala.
refused_own_roles = El anfitrión y los admins eligen su propio rol.
refused_name = { $source ->
    [host] Tu nombre lo pone el anfitrión y no se puede cambiar.
   *[login] Tu nombre viene de tu cuenta y no se puede cambiar.
  }
refused_long_round = Esta ronda es tan larga que no admite más { $wanted ->
    [hints] pistas
   *[flags] banderas
  }. Termínala o empieza otra.
refused_no_board = No se encontró un tablero sin adivinar. Prueba otra casilla u otros ajustes.
refused_out_of_time = El servidor no pudo crear el tablero a tiempo. Quizá esté ocupado; inténtalo de nuevo.

## Refusals in the host's menus

host_stays = No se puede expulsar ni silenciar al anfitrión, pero puede salir o ceder el rol.
host_admin_stays = No se puede expulsar ni silenciar a un admin.
host_admin_decided = Lo decidió un admin, así que solo un admin puede deshacerlo.
host_not_yours = Solo un jugador no silenciado puede tomar el rol de anfitrión.
host_unfit = Ni un bot ni un lugar compartido pueden tener el rol de anfitrión.
host_unbannable = No se puede vetar a un admin ni a un bot del servidor.
host_no_address = No se conoce la IP de esa persona, así que el veto no es posible. Expúlsala sin veto y cierra la sala.
host_most_bans = Una sala admite hasta { $count } vetos. Quítalos o, si no, cierra la sala.
host_most_server_bans = Un servidor admite hasta { $count } vetos. Quita algunos.

## Refusals in a race

race_none = Esta ronda no es una carrera, así que no tiene equipos ni salida.
race_nobody = No hay con quién competir. Espera a que se una alguien.
race_no_board = No se encontró un tablero sin adivinar. Prueba otros ajustes.
race_not_in = No estás en esta carrera. Puedes unirte a la próxima.
race_players_only = Solo puede competir un jugador con lugar propio.
race_no_team = No estás en ningún equipo, así que nadie vería tu señal.
race_no_teams = Aquí no hay equipos que elegir.
race_teams_fixed = Los equipos no cambian durante una carrera. Espera a que termine.
race_boards_hidden = El tablero de cada equipo es secreto hasta que termine la carrera.
race_still_playing = No puedes mirar otro tablero mientras el tuyo sigue en juego.
race_daily_hidden = Solo quienes jugaron el tablero diario pueden verlo.
race_ahead_of_time = Solo el anfitrión puede adelantar la próxima carrera.
race_no_rival = Solo el anfitrión puede iniciar una carrera sin rivales en línea.

## Refusals of a bot, a move to another device, or a change to a player

bot_race_on = Un bot no puede unirse a una carrera en marcha. Espera a que termine.
bot_most_cells = Los bots juegan en tableros de hasta { $count } casillas.
bot_daily = El tablero diario es solo para personas que entran por su enlace.
transfer_login = Tu lugar va con tu cuenta. Abre el enlace en el otro dispositivo.
transfer_shared = Este lugar es compartido, así que no se puede trasladar.
player_has_login = Tu nombre y tus dispositivos dependen de tu cuenta en este sitio.
player_only_device = Es tu único dispositivo, así que perderías tus partidas. Vincula otro primero.
player_most_keys = Un perfil admite hasta { $count } claves. Desvincula un dispositivo.
player_most_merged = Se pueden fusionar hasta { $count } perfiles en uno.

## Races: places, names and results

race-ordinal = { $place }.º
race-ranked-name = { $place }. { $who }
race-full-stop = { $text }.
race-more-names = { $count } más
race-team = Equipo { $number }
race-the-team = El equipo
race-your-team = Tu equipo
race-why-cleared = despejado en { $time }
race-why-mines = sin vidas
race-why-time = sin tiempo
race-why-cutoff = fuera de plazo
race-why-left = se fue
race-why-away = sin conexión
race-why-ended = interrupción
race-why-other = fuera
race-out = Fuera
race-away = ausente
race-over = La carrera terminó
race-tie = Empate
race-tie-at = Empate en { $time }
race-furthest = { $who ->
    [you] Llegaste
   *[other] { $who } llegó
  } más lejos
race-not-cleared = Sin despejar
race-won-in = { $who ->
    [you] Ganaste
   *[other] { $who } ganó
  } en { $time }
race-finished-in = { $who ->
    [you] Terminaste
   *[other] { $who } terminó
  } en { $time }

## Races: the settings

race-format = Número de carreras
race-single = Una carrera
race-format-races = { $count ->
    [one] { $count } carrera
   *[other] { $count } carreras
  }
race-format-final = { $count ->
    [one] { $count } carrera
   *[other] { $count } carreras
  } + final
race-ladder = Liga sin fin
race-custom = Serie a medida
race-teams = Equipos
race-each-alone = Individual
race-team-count = { $count ->
    [one] { $count } equipo
   *[other] { $count } equipos
  }
race-countdown = Cuenta regresiva
race-freeze = Congelación por mina
race-no-seconds = Sin espera
race-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
  }
race-limit = Límite de tiempo
race-no-limit = Sin límite
race-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
  }
race-cutoff = Tras la primera llegada
race-no-cutoff = Sin corte
race-seconds-more = { $count } s más
race-races = Carreras
race-no-end = Sin fin
race-between = Entre carreras
race-host-starts = Inicio manual
race-final = Final
race-no-final = Sin final
race-best = Los { $count } mejores
race-open-view = Vista abierta
race-open-view-note = Quien no compite ve todos los tableros. Para un proyector, mejor usa «Pantalla grande», en «Invitar».

## Races: the lobby

race-lobby = Mismo tablero, misma salida
race-lobby-today = { $practice ->
    [true] Tablero de hoy, de práctica
   *[false] Tablero de hoy
  }
race-lobby-day = { $practice ->
    [true] Tablero del { $date }, de práctica
   *[false] Tablero del { $date }
  }
race-rule-no-guess = sin adivinar
race-rule-freeze = una mina te congela { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }
race-rule-limit = límite de { $time }
race-rule-cutoff = termina { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  } después de la primera llegada
race-rule-hints = pistas
race-rule-open-view = vista abierta
race-given = { $who ->
    [you] Tú aportaste este tablero y quizá sepas
   *[other] { $who } aportó este tablero y quizá sepa
  } dónde están las minas.
race-seeded = { $who ->
    [you] Fijaste
   *[other] { $who } fijó
  } una semilla. Quien la sepa o la adivine puede conocer las minas.
race-your-name = Tu nombre
race-racers = Participantes
race-on-the-line = { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
  } en la línea de salida
race-count-ready = { $count ->
    [one] { $count } listo
   *[other] { $count } listos
  }
race-count-not-ready = { $count } sin confirmar
race-count-offline = { $count } sin conexión
race-count-here = { $count } en línea
race-note-you = tú
race-note-bot = bot
race-note-ready = confirmó
race-note-not-ready = sin confirmar
race-note-offline = sin conexión
race-note-played = ya jugó
race-note-unknown = sin perfil
race-note-wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
  }
race-join-team = Unirse
race-yours = El tuyo
race-team-button = { $label }: { $name }
race-move = Mover
race-move-name = Mover a { $name }
race-move-to = Mover a { $name } a

## Races: the bar under the board

race-waiting-for-racers = Esperando participantes
race-waiting-for-host = Esperando a que { $name } dé la salida.
race-watching = Mirando
race-finalists-only = Solo compiten los finalistas
race-you-are-ready = Ya confirmaste
race-are-you-ready = ¿Todo listo?
race-no-rivals = Aún no hay rivales
race-invite-or-start = Invita a alguien o empieza a solas.
race-all-ready = Todos están listos
race-all-here-ready = Los presentes están listos
race-some-ready = { $count } de { $total } listos
race-left-out = Fuera por no tener conexión: { $names }.
race-series-waits = La serie espera a que pulses «Empezar».
race-start-any-time = Empieza cuando quieras.
race-start-anyway = Puedes empezar sin esperar.
race-in-next = Estás en la próxima carrera
race-no-more = No quedan más carreras
race-missed = Esta empezó cuando no estabas.
race-result-cleared = Despejado en { $time }
race-result-place-time = { $place }.º de { $total }, en { $time }
race-result-unfinished = Sin terminar: { NUMBER($share, style: "percent") } despejado
race-result-place-share = { $place }.º de { $total }, con el { NUMBER($share, style: "percent") } despejado
race-result-no-lives = Sin vidas al { NUMBER($share, style: "percent") }
race-result-out = Fuera al { NUMBER($share, style: "percent") }
race-you-were-away = Estuviste un minuto sin conexión y quedaste fuera.
race-you-were-late = Un rival terminó y luego se te acabó el tiempo.
race-host-finished = El anfitrión terminó la carrera.
race-racers-racing = { $count ->
    [one] { $count } participante sigue
   *[other] { $count } participantes siguen
  } en carrera.
race-teams-racing = { $count ->
    [one] { $count } equipo sigue
   *[other] { $count } equipos siguen
  } en carrera.
race-whose-board = Tablero a la vista: { $name }.

## Races: the bar's buttons

race-start = Empezar
race-ready = Listo
race-not-ready = Aún no
race-settings = Ajustes
race-add-bot = Añadir bot
race-invite = Invitar
race-join = Participar
race-ask = Pedir jugar
race-stop-asking = Ya no pedir
race-standings = Posiciones
race-all-boards = Tableros
race-full-screen = Maximizar
race-new-round = Otra ronda
race-finish = Terminar
race-replay = Repetición
race-rematch = Revancha
race-new-series = Otra serie
race-take-break = Descansar
race-next = Siguiente
race-start-final = Iniciar final
race-play-your-own = Jugar el tuyo
race-practise = Practicar

## Races: a try at the daily board

race-try-practice = Esto es una práctica
race-try-unranked = Con «Listo» gastarías aquí tu primer intento, sin clasificar.
race-try-are-you-in = ¿Te unes?
race-try-press-ready = Pulsa «Listo» para usar tu primer intento con este equipo.
race-try-ready = Todo listo para empezar
race-try-start = Empieza cuando estén todos.
race-try-not-all-ready = No todos están listos
race-try-one-left-out = Si empiezas ahora, { $name } se queda fuera.
race-try-many-left-out = Si empiezas ahora, { $count } personas se quedan fuera.
race-try-missed = Este intento empezó sin ti
race-try-was-not-ready = No habías pulsado «Listo», así que conservas tu intento.
race-try-not-spent = Quedarse fuera no gasta el intento.
race-try-practice-unranked = Las prácticas no clasifican.
race-try-played = { $count ->
    [1] { $who ->
        [you] Ya jugaste este tablero.
       *[other] { $who } ya jugó este tablero.
      }
   *[other] Ya jugaron este tablero: { $who }.
  }
race-try-unknown = { $count ->
    [1] { $who ->
        [you] No tienes
       *[other] { $who } no tiene
      } perfil en el servidor, lo que requiere una cookie.
   *[other] Sin perfil en el servidor, lo que requiere una cookie: { $who }.
  }
race-try-spoilt = Por eso, este intento no clasificará.
race-try-cost = Aun así, gasta tu primer intento.
race-try-let-them-watch = Para clasificar, empieza cuando solo estén mirando.
race-try-just-watch = Si solo miras, los demás sí podrán clasificar.

## Races: under way

race-get-ready = Prepárate
race-starts-in = La carrera empieza en
race-go = Ya
race-is-starting = La carrera va a empezar.
race-is-on = La carrera está en marcha.
race-rivals = Rivales
race-place-of = { $place }.º de { $total }
race-time-left = quedan { $time }
race-hit-mine = { $who ->
    [you] Pisaste
   *[other] { $who } pisó
  } una mina
race-frozen-for = Congelación: { $seconds }
race-cutoff-warning = { $name } despejó el tablero. Te quedan { $time }.
race-finish-question = ¿Terminar ya la carrera?
race-finish-detail = Quienes sigan en carrera se detendrán y se clasificarán según su avance.
race-finish-yes = Terminar la carrera

## Races: for a screen reader

race-say-starts-in = La carrera empieza en { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }.
race-say-go = ¡Ya!
race-say-frozen = Te congelas por { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }.
race-say-thawed = Ya puedes volver a jugar.
race-say-time-left = { $seconds ->
    [one] Queda { $seconds } segundo.
   *[other] Quedan { $seconds } segundos.
  }
race-say-place = Estás en el puesto { $place } de { $total }.
race-say-done = { $name }: { $why }.
race-say-more-done = { $count ->
    [one] Terminó { $count } más.
   *[other] Terminaron { $count } más.
  }
race-item-finished = terminó en { $time }
race-item-frozen = en congelación
race-every-board = Todos los tableros

## Races: the standings

race-column-place = Puesto
race-column-name = Nombre
race-column-result = Resultado
race-column-hits = Minas pisadas
race-column-wins = Ganadas
race-column-points = Puntos
race-column-time = Tiempo
race-see-board = Ver el tablero
race-summary = Resumen
race-hidden-daily = El tablero diario se oculta a quienes miran, porque otros aún pueden jugarlo.
race-hidden = Los tableros se ocultan hasta que termine la carrera.
race-hidden-by-setting = Los tableros se ocultan hasta que termine la carrera, porque «Vista abierta» está desactivada. Para un proyector, en «Invitar» hay una pantalla grande que no revela nada.

## Races: a series

race-number = Carrera { $race }
race-number-of = Carrera { $race } de { $races }
race-series-table = Tabla de la serie
race-table-so-far = Así va la tabla
race-series-result = { $title }: { $verdict }
race-series-over = La serie terminó
race-series-won = { $who ->
    [you] Ganaste
   *[other] { $who } ganó
  } la serie
race-series-shared = Serie empatada: { $names }
race-series-place = { $over ->
    [true] Quedaste
   *[false] Vas
  } en el puesto { $place } de { $total }, con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }.
race-next-by-host = { $kind ->
    [final] La final
    [ladder] La carrera { $race }
   *[heat] La carrera { $race } de { $races }
  } empieza cuando lo decida el anfitrión.
race-next-in = { $kind ->
    [final] La final
    [ladder] La carrera { $race }
   *[heat] La carrera { $race } de { $races }
  } empieza en { $time }.
race-next-soon = { $kind ->
    [final] La final
    [ladder] La carrera { $race }
   *[heat] La carrera { $race } de { $races }
  } empieza en unos segundos.
race-next-needs-two = { $kind ->
    [ladder] La carrera { $race }
   *[heat] La carrera { $race } de { $races }
  } empieza en cuanto haya dos { $teams ->
    [true] equipos
   *[false] participantes
  } en línea.
race-final-waits = La final espera hasta un minuto a sus participantes.
race-finalists = En la final: { $names }.
race-follow-final = Puedes seguirla desde aquí.
race-scoring = Un punto por cada rival que superes y otro por despejar el tablero.
race-scoring-ladder = La liga se ordena por puntos por carrera.
race-scoring-final = Los { $count } mejores juegan una final por los primeros puestos.
race-after-final = La final decidió los primeros puestos. Los puntos, las victorias y los tiempos son de las carreras previas.
race-none-scored = Aún no ha puntuado ninguna carrera.
race-note-finalist = finalista
race-note-final-place = { $place }.º en la final
race-note-average = { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) } de media en { $count ->
    [one] { $count } carrera
   *[other] { $count } carreras
  }
race-results = Resultados de esta carrera
race-back = Volver
race-download = Descargar CSV
race-download-failed = No se pudo descargar la tabla. Inténtalo de nuevo.
race-rerun = Esa carrera se detuvo y se repetirá.
race-stop-question = ¿Detener esta carrera?
race-stop-detail = Terminará para todos y no dará puntos.
race-stop-yes = Detener la carrera
race-end-series-question = ¿Terminar la serie?
race-end-series-yes = Terminar la serie
race-new-series-question = ¿Empezar otra serie?
race-new-series-yes = Empezar otra serie
race-stops = Esta carrera se detendrá.
race-table-goes = La tabla se borrará para todos, así que guárdala antes si la quieres.

## Races: the replay

race-replay-racers = Ronda { $round }, carrera de { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
  }
race-replay-teams = Ronda { $round }, carrera de { $count ->
    [one] { $count } equipo
   *[other] { $count } equipos
  }
race-replay-note = 3BV { $count }: el mínimo de clics para despejar este tablero. Cada nombre lleva a sus jugadas.
race-replay-position = { $time } de { $length }
race-replay-time = Tiempo
race-replay-speed = Velocidad
race-replay-play = Reproducir
race-replay-pause = Pausar

## Over the board

marker-unplayed = No se jugó
marker-point = { $who }: mira aquí
marker-blast = { $who ->
    [you] Pisaste
   *[other] { $who } pisó
  } una mina
card-why = ¿Por qué?
card-retired = Ya no sirve

## A world: one endless board, cut into square sectors

world-map = Mapa
world-back = Volver
world-visit = Ir a su posición
world-not-found = Ahora no se puede encontrar a { $name }.
world-no-last-move = Aún no has hecho ninguna jugada aquí.
world-no-hint = No se encontró una jugada segura cerca. Prueba «Ir a jugada».
world-no-scores = Nadie tiene puntos todavía.
world-own-score = tú
world-link-copied = Se copió un enlace a la { $place }.
world-link-title = Un enlace a esta posición
world-link-label = Enlace a esta posición
world-link-done = Listo
world-cleared = { $count ->
    [1] ¡Despejaste un sector! En sus vecinos ya no hay que adivinar.
   *[other] ¡Despejaste { $count } sectores! En sus vecinos ya no hay que adivinar.
  }

## A mistake in a world, which freezes its player for a while

world-mistake = { $mine ->
    [true] Era una mina.
   *[false] No era una mina.
  }
world-mistake-cost = { $mine ->
    [true] Era una mina
   *[false] No era una mina
  }: −{ $count ->
    [one] { $count } punto
   *[other] { $count } puntos
  }.
world-hit = Pisaste una mina en la { $place }.
world-wrong-flag = Marcaste una casilla segura en la { $place }.
world-missed-mistake = Una de tus jugadas fue un error.
world-missed-mistake-log = Una de tus jugadas fue un error, y la respuesta se perdió con la conexión.
world-frozen = Congelación: { $time }
world-frozen-more = Congelación: faltan { $time }.
world-frozen-seconds = Te congelas por { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
  }.
world-frozen-press = Pulsaste durante la congelación.
world-thawed = Ya puedes volver a jugar.

## What a screen reader says in a world

world-sector = { $standing ->
    [cleared] Sector despejado.
    [guaranteed] Sector en el que no hay que adivinar.
   *[wild] Sector en el que quizá haya que adivinar.
  }
world-out-of-reach = Fuera de alcance.
world-score = Tienes { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
  }. Casillas abiertas en el mundo: { $opened }. Sectores despejados: { $cleared }.

## The replay of a round

replay-title = Sweeproom · repetición
replay-loading = Cargando…
replay-room = La sala
replay-board = El tablero en este momento de la ronda
replay-play = Reproducir
replay-pause = Pausar
replay-slider = Jugada
replay-position = Jugada { $number } de { $count }.
replay-start = El inicio
replay-step = { $time } { $name } { $action ->
    [flag] marcó
    [unflag] desmarcó
    [chord] hizo un acorde en
   *[reveal] abrió
  } { $place }
replay-withheld = Otros aún pueden jugar este tablero diario. Su repetición se abre a esta hora: { $time }.
replay-round = Ronda { NUMBER($round, useGrouping: 0) }
replay-outcome = { $status ->
    [won] ganada en { $time }
    [lost] perdida tras { $time }
   *[abandoned] abandonada tras { $time }
  }
replay-facts = Quién hizo qué
replay-player = Nombre
replay-opened = Abiertas
replay-flags = Banderas
replay-wrong = Erróneas
replay-mines = Minas
replay-hints = Pistas
replay-hits = Por qué se pisó cada mina
replay-bbbv = 3BV { NUMBER($count, useGrouping: 0) }: el mínimo de clics para despejar este tablero.
replay-bbbv-left = Tras la apertura { $count ->
    [one] faltaba
   *[other] faltaban
  } { NUMBER($count, useGrouping: 0) }.
replay-pace = El equipo hizo { NUMBER($pace, minimumFractionDigits: 2, maximumFractionDigits: 2) } por segundo.
replay-whole-race = Toda la carrera
replay-save = Guardar el tablero como { $formats }
replay-keep-start = Solo { $formats } conservan el inicio. Con los demás, abre primero la casilla de la { $place }.
replay-others = Otras rondas: { $links }

## The big screen, which shows a room or a world to an audience

screen-title = Sweeproom · pantalla grande
screen-name = Pantalla grande
screen-board = El tablero
screen-qr = Código QR del enlace
screen-scan-play = Escanea para jugar
screen-scan-watch = Escanea para mirar
screen-password = Necesitarás la contraseña del servidor.
screen-closed = { $noun ->
    [world] Este mundo está cerrado
   *[room] Esta sala está cerrada
  }
screen-closed-note = Nadie más puede unirse.
screen-more = y { $count } más
screen-playing = { $count } jugando
screen-world = El mundo infinito
screen-won = ¡Tablero despejado!
screen-lost = Sin vidas
screen-progress = { NUMBER($share, style: "percent") } despejado

## The big screen in a race

screen-race = Carrera
screen-daily = Tablero diario
screen-racers = { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
  }
screen-teams = { $count ->
    [one] { $count } equipo
   *[other] { $count } equipos
  }
screen-empty = Aún no hay nadie
screen-waiting = Esperando participantes
screen-host-starts = El anfitrión iniciará la próxima carrera.
screen-ready = Listos
screen-ready-count = { $ready } de { $count }
screen-starts-in = Empieza en
screen-next-in = Próxima carrera en
screen-final-in = Final en
screen-time-left = Tiempo restante
screen-go = ¡Ya!
screen-news-hit = { $name } pisó una mina
screen-news-won = { $name }, puesto { $rank }: despejado en { $time }
screen-news-out = { $name }: { $reason }
screen-winner = Victoria de
screen-cleared = Tablero despejado
screen-not-cleared = Sin despejar
screen-nobody-cleared = Nadie lo despejó
screen-furthest = llegó más lejos, con el { $share }
screen-furthest-tied = empate en cabeza, con el { $share }
screen-stopped = { $reason } al { $share }
screen-replay = repetición
screen-no-replay = No hay repetición, porque otros aún pueden jugar este tablero.
screen-places = Posiciones
screen-table = Tabla
screen-this-race = esta carrera
screen-unit-points = puntos
screen-unit-average = puntos por carrera
screen-finalists = En la final: { $names }
screen-standings = Clasificación final
screen-final-place = { $rank }.º en la final
screen-points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
  }
screen-races = { $count ->
    [one] { $count } carrera
   *[other] { $count } carreras
  }
screen-races-and-final = { $count ->
    [one] { $count } carrera
   *[other] { $count } carreras
  } y una final

## The big screen without a connection

screen-connecting = Conectando…
screen-reconnecting = Se perdió la conexión. Reconectando…
screen-missing = { $noun ->
    [world] Ese mundo no existe
   *[room] Esa sala no existe
  }
screen-missing-why = Puede que el enlace esté mal escrito, o que { $noun ->
    [world] el mundo
   *[room] la sala
  } haya expirado o se haya eliminado.
screen-forbidden = Esta pantalla no puede unirse
screen-removed = Esta pantalla fue expulsada
screen-removed-why = El anfitrión la expulsó { $noun ->
    [world] del mundo
   *[room] de la sala
  }.
screen-needs-password = Este servidor requiere su contraseña
screen-needs-password-why = Recarga la página para escribirla.
screen-disconnected = Esta pantalla está desconectada
screen-disconnected-why = Su lugar quedó libre.

## The form that chooses a board

setup-lives = Vidas
setup-one-life = 1 · clásico
setup-unlimited = Sin límite
setup-no-guess = Sin adivinar <small>Basta la lógica</small>
setup-hints = Pistas
setup-custom = Personalizado
setup-rows = Filas
setup-columns = Cols.
setup-mines = Minas
setup-start = Empezar
setup-title = Prepara la próxima ronda
setup-mode = Modo de juego
setup-together = En equipo
setup-race = Carrera
setup-same-mines = Mismas minas
setup-deal = Jugar { $size }

## Settings that cannot be played

settings_side = El tablero es de { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, pero cada lado debe medir entre 1 y { $most }.
settings_cells = El tablero es de { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, pero este servidor admite hasta { $most } casillas.
settings_small = Un tablero aleatorio necesita más de { $cells } casillas.
settings_mines = En este tablero, el número de minas debe estar entre 1 y { $most }: la apertura deja { $cells } casillas libres.
settings_no_guess_mines = Un tablero sin adivinar de este tamaño admite hasta { $most ->
    [one] { $most } mina
   *[other] { $most } minas
  } ({ NUMBER($share, style: "percent") }). Pon menos o desactiva «Sin adivinar».
settings_no_guess_cells = Un tablero sin adivinar admite hasta { $most } casillas. Redúcelo o desactiva «Sin adivinar».
settings_start_mine = La casilla inicial es una mina. Elige una segura.
settings_all_open = El tablero empezaría sin casillas seguras por abrir.
settings_name = El nombre de una sala debe tener de 3 a 40 letras (a-z), dígitos (0-9) y guiones.
settings_date = Elige una fecha a partir del { $first }.
settings_future = Ese día aún no ha empezado en ninguna parte. Revisa la fecha de tu dispositivo.
settings_seen = Este tablero ya se vio, y no hay ninguno aleatorio equivalente. Elige otro.
settings_one_race = Este tablero solo sirve para una carrera, y no hay ninguno aleatorio equivalente. Para una serie, elige otro.
settings_series_teams = Los equipos no cambian durante una serie. Empieza otra para cambiarlos.
settings_final = Una final necesita al menos 2 equipos, y esta carrera tiene como mucho { $most }.
settings_opening_wins = Con tantas minas, la apertura bastaría para ganar la carrera. Elige menos minas o un tablero más grande.
settings_race_cells = Esta carrera necesita { $boards } tableros de { $cells } casillas, pero este servidor admite { $most } casillas en total. Elige un tablero más pequeño o menos equipos.

## A board of one's own, from a file or pasted text. A $format is a name such as mbf or stars.

own-file-says = { $name }: { $words }
own-read = { $size }, leído como { $format }.
own-read-as = Leer como { $format }
board_as_grid = Se leyó como una cuadrícula en la que { $mark } es una mina.
board_as_game = Se leyó como una partida en curso.
board_as_key = Se leyó como un tablero resuelto.
board_as_saved = Se leyó como una partida guardada en formato { $format }.
board_as_list = Se leyó como una lista de minas, { $order ->
    [x-y] primero x y luego y
   *[row-col] primero la fila y luego la columna
  }, contando desde { $first }.

## Why a board cannot be read

board_at = Revisa la { $unit ->
    [row] fila
   *[line] línea
  } { $number }.
board_at_cell = Revisa la { $unit ->
    [row] fila
   *[line] línea
  } { $number }, columna { $column }.
board_at_key = Revisa «{ $key }» en el JSON.
board_empty = El tablero está vacío.
board_none = Aquí no se encuentra ningún tablero. Usa una cuadrícula de texto, con una fila en cada línea.
board_other_kind = { $kind ->
    [picture] No se pueden leer las minas de una imagen. Usa el tablero en texto o su archivo de repetición.
    [video] No se pueden leer las minas de un video. Usa el archivo de repetición del propio juego.
    [document] Esto es un documento, no un archivo de tablero. Ábrelo, copia el tablero y pégalo.
    [sheet] Esto es un archivo de ofimática, no de tablero. Guarda la hoja como CSV, o copia sus celdas y pégalas.
    [archive] Esto es un archivo comprimido. Descomprímelo y usa el archivo del tablero.
   *[data] Esto es una matriz guardada o una base de datos. Usa el tablero en texto.
  }
board_too_big = Es demasiado grande: un tablero admite hasta { $cells } casillas, y { $side } por lado.
board_too_long = Es demasiado grande: un lado admite hasta { $side } casillas.
board_several = Aquí hay más de un tablero. Deja solo uno, sin huecos.
board_ragged = Las filas no tienen el mismo número de casillas: una tiene { $found }, pero la primera tiene { $first }.
board_blank_line = Hay una línea en blanco dentro de la cuadrícula. Deja un solo tablero, sin huecos.
board_stray = «{ $mark }» no pertenece al formato { $format }, que solo admite: { $marks }
board_not_a_cell = «{ $value }» no es una sola casilla.
board_not_a_row = La lista contiene algo que no es una fila de casillas, o no está cerrada.
board_encoding = Hay un carácter con una codificación desconocida. Guarda el archivo como UTF-8.
board_miscount = { $noun ->
    [row] El número de filas indicado es { $promised }, pero el tablero tiene { $found }.
    [column] El número de columnas indicado es { $promised }, pero el tablero tiene { $found }.
    [cell] Para el tamaño indicado, el número de casillas debe ser { $promised }, no { $found }.
    [character] Para el tamaño indicado, el número de caracteres debe ser { $promised }, no { $found }.
   *[mine] El número de minas indicado es { $promised }, pero el archivo tiene { $found }.
  }
board_wrong_number = Una casilla muestra { $shown }, pero las minas que la rodean suman { $right }. Si es un encabezado o un número de fila, quítalo.
board_no_mines = Esta partida guardada no incluye sus minas, solo lo que se veía al jugar. Guárdala con todas las minas marcadas o usa su repetición.
board_unclear_mark = «{ $mark }» puede indicar una mina o una casilla aún oculta. Si es una mina, escríbela como *.
board_frame = Las barras, los guiones o los espacios que rodean la cuadrícula pueden ser un marco o casillas. Quita el marco, si lo hay, y escribe cada casilla vacía como 0.
board_gap = Una fila vacía junto a un título o una nota puede ser un hueco o una fila sin minas. Quita el texto, y también el hueco si lo es.
board_one_line = El tablero ocupa una sola línea, así que quizá se perdieron los saltos de línea. Pon cada fila en su propia línea.
board_one_row = Si tiene una sola fila, léelo como { $format }.
board_cut_short = A la salida impresa le faltan casillas. Imprime y copia el tablero entero, o guárdalo como CSV.
board_needs_size = Falta el tamaño del tablero o no está claro. Indícalo encima del tablero en inglés, como en «16 rows, 30 columns».
board_pairs = Indica cada mina con un par de números, como su fila y su columna.
board_grid_or_list = Puede ser una cuadrícula de dos columnas en la que 1 es una mina (bombs), o la fila y la columna de cada mina (row-col-0). Elige una opción.
board_which_order = Las minas pueden venir con la fila primero (row-col) o con la columna primero (x-y), contando desde 0 o desde 1. Elige una opción.
board_bad_mine = La mina en ({ NUMBER($a, useGrouping: 0) }, { NUMBER($b, useGrouping: 0) }) está fuera del tablero o repetida.
board_mines_outside = Las minas no caben en el tablero. Revisa su tamaño.
board_start_outside = La casilla inicial está fuera del tablero.
board_not_format = Esto no está en formato { $format }.
board_damaged = Este archivo { $format } está dañado, incompleto o es de una versión que no se puede leer. Guárdalo de nuevo o en otro formato.
board_bad_link = Este enlace o ID de { $format } está dañado o incompleto. Vuelve a copiarlo entero.
board_json = Este JSON está dañado o no contiene ningún tablero. Incluye solo un «board» de filas, o un tamaño y una lista «mines».
board_not_begun = Esta partida de Mines, de Simon Tatham, aún no tiene minas. Haz allí el primer clic y luego guárdala o copia el ID en Game, Specific.
board_other_game = Esta es una partida guardada de «{ $name }», de Simon Tatham, no de Mines.
