### Sweeproom's page in Brazilian Portuguese. It is model-translated; the comments are in en.ftl.
###
### The reader is "você", whose verbs are those of a name. CLDR counts 0 as [one], hence the [0] cases.
### Minesweeper: Campo Minado; board: tabuleiro; daily board: desafio do dia; cell: casa; mine: mina;
### flag: bandeira, marcar; dig: abrir; hit: explodir; clear: limpar; chord: acorde; guess: chute;
### hint: dica; seed: semente; life: vida; streak: sequência; freeze: congelar; room: sala;
### world: mundo; sector: setor; round: rodada; race: corrida; series: série; ladder: liga;
### team: equipe; host: anfitrião; seat: vaga; spectator: espectador; big screen: telão;
### lock: trancar; close: fechar; mute: sem som (sound), silenciar (chat); link a device: vincular.

## The language itself

language-locale = pt-BR
language-direction = ltr
language-space = {" "}
language-comma = {", "}

## Everywhere

you = Você
someone = Alguém
place = linha { NUMBER($row, useGrouping: 0) }, coluna { NUMBER($col, useGrouping: 0) }
preset-beginner = Iniciante
preset-intermediate = Intermediário
preset-expert = Especialista
preset-big-team = Equipe grande
board-size = { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, { $mines ->
    [0] { $mines } minas
    [one] { $mines } mina
   *[other] { $mines } minas
  }
count-mines = { $count ->
    [0] { $count } minas
    [one] { $count } mina
   *[other] { $count } minas
  }
count-lives = { $count ->
    [0] { $count } vidas
    [one] { $count } vida
   *[other] { $count } vidas
  }
unlimited-lives = vidas infinitas
language = Idioma
browser-language = O do navegador
button-cancel = Cancelar
button-close = Fechar

## Before the server lets a visitor in

gate-needs-password = Este servidor exige senha. Peça a quem convidou você.
gate-password = Senha
gate-enter = Entrar
gate-wrong = Senha incorreta.
gate-too-many = Muitas tentativas erradas. Tente de novo em um minuto.
gate-no-answer = O servidor não respondeu. Tente de novo.
gate-needs-javascript = O Sweeproom precisa de JavaScript.
gate-log-in = Primeiro, faça login neste site.
gate-login-failed = O site não conseguiu verificar seu login. Tente de novo daqui a pouco.

## The front page: starting a game

front-description = Campo Minado para a turma toda: em equipe, em corrida ou num tabuleiro sem fim.
front-tagline = Campo Minado para a turma toda.
front-otter = Lontra
front-wren = Sabiá
front-play = Jogar
front-as = como
front-name = Jogar como
front-history = Histórico
front-history-about = Suas partidas e dispositivos
front-forgotten = O servidor não reconhece mais o perfil deste navegador. Você pode continuar com um novo ou <link>vincular este dispositivo</link> outra vez.
front-no-script = O jogo precisa de JavaScript.
front-modes = Modo de jogo
front-coop = Juntos
front-race = Corrida
front-world = Infinito
front-coop-about = Escolha um tabuleiro e chame a turma.
front-race-about = Tabuleiro igual. Vence o mais rápido.
front-world-about = Um tabuleiro sem fim, e sem chutes.
front-race-options = Equipes e tempos
front-list-world = Listar o novo mundo para todos
front-join-titled = Entrar em “{ $title }”
front-join-world = Entrar no mundo aberto
front-there-now = { $count ->
    [0] { $count } pessoas lá agora
    [one] { $count } pessoa lá agora
   *[other] { $count } pessoas lá agora
  }
front-own-world = Voltar ao seu mundo
front-new-world = Criar um novo mundo
front-new-world-about = Ele fica salvo, para você voltar depois
front-link = Escolher o link
front-link-example = turma-de-sexta
front-link-name = Nome do link
front-link-about = Para a turma que quer usar sempre o mesmo link. Quem o adivinhar pode entrar.
front-link-taken = Esse link já está em uso. <link>Vá para { $id }</link> se for o da sua turma, ou escolha outro.
front-own = Seu próprio tabuleiro
front-own-about = Cole um tabuleiro ou o link dele, ou solte um arquivo em qualquer lugar da página.
front-own-file = Arquivo do tabuleiro
front-own-start = Jogar este tabuleiro
front-password-title = Aqui é preciso senha para criar um jogo
front-password = Senha
front-password-start = Começar
front-password-wrong = A senha não é essa.
front-password-other = Essa senha é para entrar. A de criar jogos é outra.
front-docs = Jogar por script

## The front page: today's board

front-daily = Desafio de hoje
front-daily-about = Igual para todos: intermediário, três vidas, sem chutes, sem dicas.
front-daily-play = Jogar agora
front-daily-friends = Com amigos
finish-copy = Copiar resultado
front-daily-table = Melhores tempos de hoje
front-daily-rule = Só a primeira tentativa vale para o ranking.
front-daily-earlier = Desafios anteriores
front-daily-date = Data do desafio
front-daily-practise-day = Treinar esse dia
front-daily-practise = Treinar
front-copied = Copiado
front-not-copied = Não copiado
front-daily-team = { $names } e mais { $count }
front-daily-hits = { $count ->
    [0] { $count } minas
    [one] { $count } mina
   *[other] { $count } minas
  }
front-daily-none = Hoje ainda não há vitórias no ranking.
finish-table-failed = O ranking não carregou.
front-next-minutes = Próximo em { $minutes } min
front-next-hours = Próximo em { $hours } h
front-streak = Sequência: { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
  }
front-no-streak = Vença para iniciar uma sequência.
front-try = 1ª tentativa de hoje: { $time }
front-try-failed = 1ª tentativa de hoje: sem vitória
front-resume = Voltar à sua tentativa
front-resume-day = Voltar à tentativa de { $day }

## The front page: open games, and what was played

front-lobby = Jogos abertos
front-lobby-none = Nenhum jogo listado no momento. Para listar o seu, entre nele e aperte Convidar.
front-lobby-ready = vai começar
front-lobby-playing = em andamento
front-lobby-ended = entre rodadas
front-lobby-here = { $count } online
front-lobby-gone = Saiu da lista
front-lobby-stale = Desatualizada
front-lobby-people = { $count ->
    [0] { $count } pessoas jogando
    [one] { $count } pessoa jogando
   *[other] { $count } pessoas jogando
  }
front-bests = Seus recordes
front-recent = Suas salas recentes
front-density = { NUMBER($density, style: "percent") } de minas
front-recent-daily = Desafio do dia
front-recent-room = Uma sala
front-recent-host = Você comanda
front-recent-gone = Não encontrada da última vez
front-forget = Esquecer
front-forget-room = Esquecer { $room }
front-show-all = Mostrar todas as { $count }

## The end of a round: figures and personal bests

finish-time = Tempo
finish-efficiency = Eficiência
finish-speed = 3BV/s
finish-speed-about = Desde o início, o tabuleiro exigia no mínimo { $digs ->
    [one] { $digs } clique
   *[other] { $digs } cliques
  }. Este é esse número dividido pelo tempo.
finish-efficiency-about = O mínimo de { $digs ->
    [one] { $digs } clique
   *[other] { $digs } cliques
  } comparado a { $moves ->
    [one] { $moves } jogada feita
   *[other] { $moves } jogadas feitas
  }.
finish-pace = { $speed } 3BV/s · eficiência { $efficiency }
finish-unaided = solo e sem ajuda
finish-helped = com { $help }
finish-help-others = outras pessoas
finish-help-hints = dicas
finish-help-lives = vidas extras
finish-no-best-daily = Não vale recorde, pois outros podem conhecer o desafio do dia.
finish-no-best-given = Não vale recorde, pois alguém forneceu o tabuleiro.
finish-no-best-seeded = Não vale recorde, pois o tabuleiro veio de uma semente.
finish-best = Seu recorde no nível { $preset }, { $how }: { $time }.
finish-new-best = Novo recorde no nível { $preset }, { $how }.
finish-new-best-by = Novo recorde no nível { $preset }, { $how }, por { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s.

## The end of a daily board

finish-place = Posição
finish-streak = Sequência
finish-rank = { $rank }º
finish-days = { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
  }
finish-table-hidden = Este servidor não mostra ranking.
finish-table-lacks = O ranking não mostra este resultado.
finish-copied = Copiado. Não revela nada do tabuleiro.
finish-unranked = Esta tentativa não vale para o { $reason ->
    [practice] ranking, pois é treino.
    [second_try] ranking, pois não é a sua primeira neste tabuleiro.
    [team_second_try] ranking, pois alguém da equipe já jogou este tabuleiro.
    [no_player] ranking, pois o servidor não reconhece seu perfil, o que exige um cookie.
    [team_no_player] ranking, pois o servidor não reconhece o perfil de todos da equipe.
    [late] ranking, pois terminou quando o dia deste desafio já tinha acabado no mundo todo.
    [too_fast] ranking, pois foi mais rápida do que uma pessoa consegue jogar.
   *[other] ranking.
  }
finish-share = Sweeproom, desafio de { $date }
finish-share-cleared = { NUMBER($share, style: "percent") } limpo
finish-share-team = equipe de { $count }
finish-share-unranked = { $reason ->
    [second_try] não foi a 1ª tentativa
    [practice] treino
   *[other] fora do ranking
  }
finish-share-streak = { $days ->
    [0] { $days } dias seguidos
    [one] { $days } dia seguido
   *[other] { $days } dias seguidos
  }

## The player's own page. A “player” is a profile with no sign-up, kept by a cookie

me-page-title = Sweeproom · suas partidas
me-title = Suas partidas
me-play = Jogar
me-no-script = Esta página precisa de JavaScript.
me-retry = Tentar de novo
me-name = Seu nome
me-rename = Renomear
me-name-fixed = Ele vem do seu login neste site.
me-name-blank = O nome precisa ter um caractere visível.
me-renamed = Agora você joga como { $name }.
me-played = Partidas
me-won = Vitórias
me-streak = Dias seguidos
me-longest-streak = Maior sequência
me-new = Nada aqui ainda
me-new-about = Jogue uma partida, e esta página guarda seus tempos, sua sequência e seus replays, sem cadastro.
me-lost = O servidor não reconhece mais este navegador
me-lost-about = Ele foi desvinculado, o cookie sumiu ou o perfil foi excluído. Você ainda pode jogar, com um novo perfil.
me-link-back = Se você joga em outro dispositivo, abra esta página nele e escolha “Vincular outro dispositivo”.
me-unlinked = Este dispositivo foi desvinculado
me-unlinked-about = Suas partidas continuam nos seus outros dispositivos. Se jogar aqui de novo, será com um novo perfil.
me-deleted = Seu perfil foi excluído
me-deleted-about = Suas partidas, recordes e sequência foram apagados. Se jogar de novo, será com um novo perfil.
me-failed = Suas partidas não carregaram
me-data = Seus dados
me-data-about = Só você vê esta página. O ID do seu perfil é { $id }.
me-download = Baixar CSV
me-delete = Excluir meu perfil
me-delete-title = Excluir seu perfil?
me-delete-about = Isso exclui { $name } de todos os dispositivos, com { $games ->
    [0] { $games } partidas
    [one] { $games } partida
   *[other] { $games } partidas
  }, os recordes e a sequência. O nome sai dos rankings diários.
me-delete-warning = Não dá para desfazer. Para guardar uma cópia, baixe o CSV antes.
me-delete-confirm = Excluir de vez

## The player's own page: records and games

me-dailies = Desafios do dia
me-calendar = Os dias em que você venceu o desafio
me-month = { $count ->
    [0] { $month }: nenhum desafio vencido
    [one] { $month }: { $count } desafio vencido ({ $days })
   *[other] { $month }: { $count } desafios vencidos ({ $days })
  }
me-cleared-today = Você venceu o desafio de hoje.
me-keep-streak = Vença o desafio de hoje para manter sua sequência.
me-begin-streak = Vença o desafio de hoje para iniciar uma sequência.
me-bests = Recordes
me-board = Tabuleiro
me-unaided = Solo e sem ajuda
me-helped = Com ajuda
me-rates = Taxa de vitórias
me-daily = Desafio
me-other-sizes = Outros tamanhos
me-won-of = { $won } de { $played }
me-times = Tempos
me-plot-dot = { $time } em { $day }
me-plot = { $count ->
    [one] { $count } tabuleiro limpo
   *[other] { $count } tabuleiros limpos
  }, com melhor tempo de { $time }.
me-plot-trend = A linha é a mediana de { $count } partidas seguidas, que foi de { $first } para { $last }.
me-games = Partidas
me-newer = Mais novas
me-older = Mais antigas
me-replays-note = A partida continua aqui mesmo depois que o replay expira.
me-game-daily = Desafio, { $day }
me-game = { $mode ->
    [race] Corrida, { $board }
   *[other] { $board } { $mode }
  }
me-game-with = { $more ->
    [0] com { $names }
   *[other] com { $names } e mais { $more }
  }
me-result = { $status ->
    [won] Vitória
    [lost] Derrota
   *[abandoned] Inacabada
  }
me-result-in = { $status ->
    [won] Vitória em { $time }
    [lost] Derrota em { $time }
   *[abandoned] Inacabada após { $time }
  }
me-place-in = { $place } em { $time }
me-unranked = fora do ranking
me-replay = Replay
me-replay-of = Replay de { $game }, { $when }
me-no-games = Nenhuma partida ainda. Cada rodada que você terminar aparece aqui, com o replay.
me-games-shown = { $first } a { $last } de { $all }

## The player's own page: devices

me-devices = Dispositivos
me-devices-about = Um dispositivo vinculado compartilha seu nome, sua sequência e suas partidas. Como não há senha, ele também é o único jeito de recuperar o perfil se os dados deste navegador forem apagados.
me-link-another = Vincular outro dispositivo
me-enter-code = Inserir código
me-this-device = Este dispositivo
me-device-used = Último uso: { $day }
me-device-added = adicionado: { $day }
me-unlink = Desvincular
me-unlink-device = { $current ->
    [true] Desvincular este dispositivo
   *[false] Desvincular { $device }
  }
me-unlink-title = { $current ->
    [true] Desvincular este dispositivo?
   *[false] Desvincular { $device }?
  }
me-unlink-about = Ele não verá mais suas partidas nem entrará em novas salas como você, mas mantém as vagas que já tem. Nenhuma partida é excluída.
me-unlink-done = Dispositivo desvinculado.
me-device = { $browser } no { $system }
me-device-script = Terminal ou script
me-code-about = Escaneie no outro dispositivo ou abra o link nele. Quem fizer isso passa a ser você, então não mostre a mais ninguém.
me-code-life = Funciona uma vez e vale por cinco minutos.
me-code-qr = QR code do link abaixo
me-code-link = Link para o outro dispositivo
me-code-paste = Ou escolha “Inserir código” nele e cole isto: { $code }
me-code-expired = Este código expirou.
me-code-renew = Gerar novo código
me-link-title = Vincular este dispositivo?
me-link-how = No outro dispositivo, abra esta página e escolha “Vincular outro dispositivo”.
me-link-field = Código ou link
me-link-about = Este dispositivo vai usar o perfil que gerou o código, com o nome, a sequência e as partidas dele.
me-merge-about = Até agora, este dispositivo jogou como { $name }, com { $games ->
    [0] { $games } partidas
    [one] { $games } partida
   *[other] { $games } partidas
  }. As partidas, os recordes e os dispositivos desse perfil serão unidos ao perfil que gerou o código. Não dá para desfazer.
me-link-warning = Só continue se foi você quem gerou o código.
me-link = Vincular
me-merge = Vincular e unir
me-code-spent = Esse código expirou, já foi usado ou foi digitado errado. Gere um novo no outro dispositivo.
me-linked = Vinculado. Agora este dispositivo joga como { $name }.
me-link-needless = Seu login é o seu perfil em qualquer dispositivo, então não há nada para vincular.

## The page of a room or a world

room-description = Venha jogar Campo Minado com a gente.
room-world-description = Venha jogar um Campo Minado infinito com a gente.
room-title = jogar juntos
room-world-title = infinito
room-mines = Minas
room-safe-left = Faltam
room-lives = Vidas
room-cleared = Limpo
room-time = Tempo
room-score = Pontos
room-cells-open = Abertas
room-sectors = Setores
room-place = Local
room-place-tip = Copiar link deste local (L)
room-mute = Sem som
room-mute-tip = Sem som (M)
room-help = Como jogar
room-help-tip = Como jogar (?)
room-people = Pessoas
room-new-chat = novas mensagens
room-invite = Convidar
room-no-script = O jogo precisa de JavaScript.
room-retry = Tentar de novo
room-clear-seed = Remover a semente
room-world-seeded = Com semente: quem criou pode saber as minas.
room-world-intro = Tabuleiro infinito. No azul, não há chute.
room-world-wrong-flag = Bandeira errada custa como uma mina.
room-key = Cores dos setores
room-key-sure = Sem chutes
room-key-wild = Pode pedir sorte
room-key-done = Limpo
room-board = Tabuleiro de Campo Minado
room-world-board = Tabuleiro infinito de Campo Minado
room-keys = As setas movem, Espaço abre, F marca, S lê as vizinhas. Aperte ? para ver todas as teclas.
room-world-keys = As setas movem, Espaço abre, F marca, S lê as vizinhas, U acha uma jogada. Aperte ? para ver todas as teclas.

## The bar below the board

bar-tools = O que um toque ou clique faz
bar-dig = Abrir
bar-flag = Marcar
bar-point = Apontar
bar-join = Entrar no jogo
bar-hint = Dica
bar-hint-tip = Dica (H)
bar-next = Próximo
bar-next-tip = Ir a um trecho pendente (U)
bar-fit = Tudo
bar-fit-tip = Mostrar o tabuleiro todo
bar-new-round = Nova rodada
bar-find-work = Onde jogar
bar-find-work-tip = Ir a um local com jogada segura (U)
bar-my-move = Onde parei
bar-my-move-tip = Ir à sua última jogada (B)
bar-map = Mapa
bar-map-tip = Ir ao mapa e voltar (0)
bar-zoom-out = Afastar
bar-zoom-in = Aproximar
bar-summary = Resumo
bar-replay = Replay
bar-again = Jogar de novo
bar-round-over = Esta rodada acabou.
bar-nothing-open = Nada foi aberto ainda.
bar-unfinished = Pendente
bar-new-round-ask = Começar uma nova rodada?
bar-new-round-cost = Esta rodada ainda está em andamento. Ela acaba para todos na sala.
bar-given = { $who } forneceu este tabuleiro.
bar-given-rounds = { $who } forneceu este tabuleiro: as minas se repetem a cada rodada.
bar-seeded = { $who } definiu uma semente e pode saber as minas.

## The side panel

panel-label = Equipe e chat
panel-world-label = Placar, equipe e chat
panel-top-scores = Placar
panel-scoring = +1 por casa · +10 por setor · −50 por erro
panel-players = Jogadores
panel-name = Seu nome
panel-history = Histórico
panel-history-tip = Suas partidas e dispositivos
panel-settings = Ajustes
panel-add-bot = Chamar bot
panel-rules = Regras
panel-controls = Controles
panel-watch = Só assistir
panel-lock = Trancar
panel-lock-about = Quem chega só assiste
panel-earlier = Rodadas anteriores
panel-round = Rodada { $round }
panel-round-end = { $status ->
    [won] vencida em { $time }
    [lost] perdida após { $time }
   *[abandoned] abandonada após { $time }
  }
panel-no-rounds = Nenhuma rodada foi jogada ainda.
panel-new-round = Começou uma nova rodada.
panel-go = Ir para o jogo
people-you = você
people-host = anfitrião
people-bot = bot
people-admin = admin
people-asking = quer jogar
people-watching = assistindo
people-muted = sem chat
people-away = ausente
people-here = { $count } online
people-closed = acesso fechado
people-locked = acesso trancado
people-asks = { $name } pede para jogar.
people-admit = Aceitar
people-admit-name = Aceitar { $name }
people-refuse = Recusar
people-refuse-name = Recusar { $name }
people-ask = Pedir para jogar
people-stop-asking = Cancelar pedido
people-ask-later = O pedido conta como chat, que aqui é lento. Tente daqui a pouco.
people-you-watch = Assistindo
people-you-watch-demoted = Assistindo: decisão do anfitrião
people-you-watch-locked = { $noun ->
    [world] Assistindo: mundo trancado
   *[room] Assistindo: sala trancada
  }
people-empty-name = O nome precisa ter algo visível.
bots-about = Ele joga com você e só vê o que você vê.
bots-about-race = Ele só vê o tabuleiro da própria equipe.
bots-teammate = Colega de equipe
bots-slow = Rival lento
bots-medium = Rival médio
bots-fast = Rival rápido

## Chat

chat-title = Chat
chat-message = Mensagem
chat-placeholder = Diga algo…
chat-send = Enviar
chat-said = { $name }: { $text }
chat-sending = enviando…
chat-empty = A mensagem precisa ter algum texto.

## A round's result and summary

summary-won = Tabuleiro limpo!
summary-lost = As vidas acabaram
summary-won-in = { $count ->
    [0] Em { $time }, sem explodir nenhuma mina.
    [one] Em { $time }, com { $count } mina explodida.
   *[other] Em { $time }, com { $count } minas explodidas.
  }
summary-share = { NUMBER($share, style: "percent") } limpo.
summary-loading = Carregando…
summary-retrying = Sem resposta. Tentando de novo…
summary-title = Esta rodada
summary-players = Quem fez o quê
summary-hits = Por que cada mina explodiu
summary-close = Voltar ao tabuleiro
summary-key-hit = Mina explodida
summary-key-missed = Mina não achada
summary-key-wrong = Bandeira errada
summary-before = O tabuleiro logo antes
summary-cells = { $count ->
    [0] { $count } casas
    [one] { $count } casa
   *[other] { $count } casas
  }
summary-flags = { $count ->
    [0] { $count } bandeiras
    [one] { $count } bandeira
   *[other] { $count } bandeiras
  }
summary-mines = { $count ->
    [0] { $count } explosões
    [one] { $count } explosão
   *[other] { $count } explosões
  }
summary-hints = { $count ->
    [0] { $count } dicas
    [one] { $count } dica
   *[other] { $count } dicas
  }

## Dialogs

dialog-done = Pronto

## Inviting

invite-title = Convidar amigos
invite-effect = Quem tiver { $needs ->
    [password] este link e a senha do servidor
    [login] este link e um login neste site
    [both] este link, a senha do servidor e um login neste site
   *[link] este link
  } { $effect ->
    [watch] pode assistir.
    [race] pode entrar na corrida.
    [next] pode entrar na próxima corrida.
    [play] pode jogar.
   *[board] cai direto no tabuleiro.
  }
invite-locked = { $noun ->
    [world] O mundo está trancado,
   *[room] A sala está trancada,
  } então só joga quem receber permissão.
invite-closed = { $noun ->
    [world] O mundo está fechado,
   *[room] A sala está fechada,
  } então ninguém novo entra por este link.
invite-qr = QR code do link
invite-link = Link de convite
invite-share = Compartilhar
invite-share-text = Vem jogar Campo Minado comigo!
invite-copy = Copiar
invite-copied = Link copiado.
invite-not-copied = Copie o link manualmente.
invite-local = Este endereço só funciona neste computador. Para outros dispositivos, inicie o servidor com { $option } e abra o endereço que ele mostrar.
invite-screen = Telão
invite-screen-about = Para um projetor. Acompanha o jogo.
invite-screen-race = Para um projetor. Mostra a corrida sem revelar nenhum tabuleiro.
invite-list = Listar na página inicial
invite-list-about = Assim, quem abrir este site pode entrar.
invite-no-lobby = Este servidor não tem lista de jogos abertos.
invite-list-title = Título
invite-list-example = Um título, como “Para iniciantes”
invite-list-empty = O título precisa ter algum texto.

## Notifications, and the title of a hidden tab

notify-switch = Quero avisos
notify-about = Se alguém chegar ou uma corrida começar enquanto estou em outra aba.
notify-on = As notificações estão ativadas.
notify-blocked = O navegador bloqueia as notificações deste site.
notify-impossible = Este navegador não mostra notificações.
notify-race-starting = A corrida vai começar
notify-race-on = A corrida começou
notify-new-race = Há uma nova corrida
notify-new-round = Começou uma nova rodada
notify-asks = { $name } pede para jogar
notify-come = { $name } chegou
notify-many-come = { $count } pessoas chegaram

## The menu behind a name

menu-admit = Deixar jogar
menu-refuse = Recusar o pedido
menu-show-chat = Mostrar as mensagens para mim
menu-hide-chat = Ocultar as mensagens para mim
menu-mute = Silenciar para todos
menu-unmute = Deixar de silenciar
menu-demote = Tornar espectador
menu-host = Tornar anfitrião
menu-host-ask = Passar o papel de anfitrião para { $name }?
menu-host-cost = Só essa pessoa poderá devolvê-lo.
menu-host-yes = Tornar anfitrião
menu-remove = Remover…
menu-ban = Banir do servidor…
menu-become-host = Assumir como anfitrião
menu-move = Mudar de dispositivo
menu-watch-ask = Só assistir?
menu-watch-cost = { $noun ->
    [world] O mundo está trancado,
   *[room] A sala está trancada,
  } então você terá que pedir para voltar a jogar.
menu-watch-yes = Assistir
menu-leave = { $noun ->
    [world] Sair do mundo
   *[room] Sair da sala
  }
menu-leave-ask = { $noun ->
    [world] Sair do mundo?
   *[room] Sair da sala?
  }
menu-leave-seat = Você abre mão da sua vaga.
menu-leave-host = Sem anfitrião, qualquer jogador pode assumir o papel.
menu-leave-unlocks = Sem anfitrião, qualquer jogador pode assumir o papel, e { $noun ->
    [world] o mundo é destrancado.
   *[room] a sala é destrancada.
  }
menu-leave-score = Você perde { $count ->
    [0] seus { $count } pontos
    [one] { $count } ponto
   *[other] seus { $count } pontos
  } para sempre. Para manter a pontuação, basta fechar a aba.
menu-leave-heir = Passar o papel para { $name } e sair
menu-leave-yes = Sair

## The host's rules

rules-title = { $noun ->
    [world] Regras do mundo
   *[room] Regras da sala
  }
rules-closed = Acesso fechado
rules-closed-about = Quem chega não pode nem assistir.
rules-strict = Modo rígido
rules-strict-about = Ninguém assume na sua ausência.
rules-slow = Chat lento
rules-slow-about = A espera entre as mensagens de cada pessoa.
rules-slow-wait = { $count ->
    [0] Desativado
    [one] { $count } segundo
   *[other] { $count } segundos
  }
rules-unban = Revogar { $count ->
    [0] { $count } banimentos
    [one] { $count } banimento
   *[other] { $count } banimentos
  }
rules-departed = Banir ou apagar o chat de quem saiu…

## Removing someone

remove-ask = Remover { $name }?
remove-open = Sem banimento, a pessoa pode voltar pelo link.
remove-locked = Sem banimento, a pessoa pode voltar para assistir.
remove-closed = { $noun ->
    [world] O mundo está fechado,
   *[room] A sala está fechada,
  } então a pessoa não pode voltar.
remove-score = Ela perde os pontos.
remove-yes = Remover
remove-gone = Essa pessoa já saiu.
remove-departed = Quem saiu?
remove-quote = { $name }: “{ $text }”
remove-left = { $name } saiu
remove-left-about = Vale para todas as vagas que a pessoa já teve aqui.
remove-apply = Aplicar
remove-purge = Apagar as mensagens
remove-purge-about = Todas as dessa pessoa, para todos.
remove-ban = Banir
remove-ban-address = O endereço IP pode ser o de uma família inteira.
remove-ban-devices = A pessoa fica fora { $noun ->
    [world] deste mundo
   *[room] desta sala
  } em todos os dispositivos dela.
remove-ban-newcomers = Novatos com o mesmo IP também, mas não quem já jogou neste site.
remove-ban-unknown = O IP dessa pessoa é desconhecido, então não dá para bani-la.
remove-ban-own = Essa pessoa tem o mesmo IP que você. Ninguém da sua rede que seja novo neste site poderia entrar.
remove-server-ask = Banir { $name } do servidor?
remove-server-about = A pessoa fica fora de todas as salas e mundos, assim como novatos com o mesmo IP. Dá para revogar na página de admin.
remove-server-yes = Banir
remove-server-done = Você baniu { $name } do servidor.

## Moving a seat to another device

transfer-about = Escaneie no outro dispositivo. Quem abrir fica com a sua vaga, então não mostre a mais ninguém.
transfer-qr = QR code do link abaixo
transfer-link = Link da sua vaga
transfer-time = Funciona uma vez e expira em { $time }.
transfer-expired = Este código expirou.
transfer-renew = Gerar novo código
transfer-failed = Sua vaga não foi transferida
transfer-spent = Esse código expirou ou já foi usado. Gere um novo no outro dispositivo.
transfer-retry = Tentar de novo
transfer-skip = Entrar sem a vaga

## News, above the board and between the lines of chat

news-tip = Abra qualquer casa: a primeira é sempre segura.
news-tip-no-guess = Você nunca vai precisar chutar.
news-hit = { $who } explodiu a mina da { $place }.
news-lives = { $count ->
    [0] Não restam vidas.
    [one] Resta { $count } vida.
   *[other] Restam { $count } vidas.
  }
news-round = { $who } iniciou a rodada { $round }.
news-dug-first = { $who } abriu primeiro.
news-laying = Montando um tabuleiro sem chutes…
news-not-laid = { $name } tentou começar, mas não deu para montar o tabuleiro.
news-opened = { $who } abriu o tabuleiro.
news-unplayed = { $action ->
    [flag] Sua bandeira
    [chord] Seu acorde
   *[dig] Sua jogada
  } na { $place } não valeu.
news-maybe-unplayed = { $action ->
    [flag] Sua bandeira
    [chord] Seu acorde
   *[dig] Sua jogada
  } na { $place } pode não ter valido.
news-unplayed-count = { $count ->
    [one] { $count } jogada não valeu.
   *[other] { $count } jogadas não valeram.
  }
news-maybe-unplayed-count = { $count ->
    [one] { $count } jogada pode não ter valido.
   *[other] { $count } jogadas podem não ter valido.
  }
news-host-left = O anfitrião saiu. Qualquer jogador pode assumir.
news-notice = Do servidor: { $text }
news-no-storage = Este navegador bloqueia o armazenamento: sua vaga só dura com esta aba aberta.
news-forgotten = O servidor não reconhece mais seu perfil. Você mantém a vaga e pode continuar.
news-not-loaded = Não carregou. Tente de novo.
news-race-not-loaded = A corrida não carregou. Tentando de novo…
news-became-host = { $who } assumiu o papel de anfitrião.
news-you-host = { $name } passou o papel de anfitrião para você.
news-made-host = { $who } passou o papel de anfitrião para { $name }.
news-closed = { $who } fechou { $noun ->
    [world] o mundo.
   *[room] a sala.
  }
news-locked = { $who } trancou { $noun ->
    [world] o mundo.
   *[room] a sala.
  }
news-unlocked = { $who } destrancou { $noun ->
    [world] o mundo.
   *[room] a sala.
  }
news-reopened = { $who } abriu { $noun ->
    [world] o mundo
   *[room] a sala
  } para espectadores.
news-strict-on = { $who } ativou o modo rígido.
news-strict-off = { $who } desativou o modo rígido.
news-slow = { $who } ajustou o chat lento para { $count ->
    [0] { $count } segundos.
    [one] { $count } segundo.
   *[other] { $count } segundos.
  }
news-listed = { $who } listou { $noun ->
    [world] o mundo
   *[room] a sala
  } na página inicial.
news-unlisted = { $who } tirou { $noun ->
    [world] o mundo
   *[room] a sala
  } da página inicial.
news-unbanned = { $who } revogou os banimentos.
news-admitted = { $name } deixou você jogar.
news-demoted = { $name } colocou você para assistir.
news-muted = { $name } silenciou você.
news-unmuted = { $name } liberou seu chat.
news-refused = { $name } disse não, por enquanto.

## What happened while the connection was lost

missed = Enquanto você estava offline: { $changes }.
missed-round = a rodada { $round } começou
missed-lobby = uma nova corrida foi criada
missed-race = uma nova corrida começou
missed-cells = { $count ->
    [one] { $count } casa foi aberta
   *[other] { $count } casas foram abertas
  }
missed-undone = o servidor voltou a um estado anterior
missed-mines = { $count ->
    [one] { $count } mina explodiu
   *[other] { $count } minas explodiram
  }
missed-flags = as bandeiras mudaram
missed-race-end = a corrida acabou
missed-won = a rodada foi vencida
missed-lost = a rodada foi perdida
missed-host = o anfitrião mudou
missed-locked = a sala foi trancada
missed-unlocked = a sala foi destrancada

## The connection

status-connecting = Conectando…
status-online = Conectado
status-reconnecting = Reconectando…
status-ended = Desconectado
status-unreachable = O servidor está inacessível no momento.
status-lost = A conexão caiu. { $count ->
    [0] Suas jogadas serão enviadas
    [one] { $count } jogada será enviada
   *[other] { $count } jogadas serão enviadas
  } quando ela voltar.
status-upgraded = O servidor tem uma nova versão.
status-reload = Recarregar
status-gone = { $noun ->
    [world] Este mundo sumiu
   *[room] Esta sala sumiu
  }
status-gone-why = O link pode estar errado, ou { $noun ->
    [world] o mundo expirou ou foi excluído. Se ele voltar,
   *[room] a sala expirou ou foi excluída. Se ela voltar,
  } sua vaga volta junto.
status-removed = Removeram você
status-removed-why = O anfitrião removeu você { $noun ->
    [world] deste mundo.
   *[room] desta sala.
  }
status-moved = Sua vaga foi transferida
status-moved-why = Agora ela está no seu outro dispositivo. Recarregue para entrar aqui como outra pessoa.
status-not-admin = O token de admin foi recusado
status-not-admin-why = Abra a página de admin e informe-o de novo.
status-password = Este servidor exige senha
status-password-why = Recarregue a página para digitá-la.
status-signed-out = Você não fez login
status-signed-out-why = Recarregue a página para fazer login.
status-left = { $noun ->
    [world] Você saiu deste mundo
   *[room] Você saiu desta sala
  }
status-left-why = Sua vaga foi liberada.
status-refused = Você não pode entrar { $noun ->
    [world] neste mundo
   *[room] nesta sala
  }
status-world-ban = O anfitrião baniu você, ou alguém da sua rede, deste mundo.
status-world-closed = O anfitrião fechou este mundo para novas pessoas.
status-new-game = Começar um novo jogo

## What a screen reader says

voice-content = { $cell ->
    [H] fechada
    [F] bandeira
    [X] mina explodida
    [M] mina
    [W] bandeira errada
    [0] vazia
   *[number] { $cell }
  }
voice-cell = { $content }, { $place }. Ao redor: { $around }.
voice-hidden = { $count ->
    [0] { $count } fechadas
    [one] { $count } fechada
   *[other] { $count } fechadas
  }
voice-marked = { $count ->
    [0] { $count } marcadas
    [one] { $count } marcada
   *[other] { $count } marcadas
  }
voice-numbers = números { $numbers }
voice-neighbour = { $direction ->
    [up-left] acima à esquerda
    [up] acima
    [up-right] acima à direita
    [left] à esquerda
    [right] à direita
    [down-left] abaixo à esquerda
    [down] abaixo
   *[down-right] abaixo à direita
  } { $content }
voice-opened = Você abriu { $count ->
    [0] { $count } casas.
    [one] { $count } casa.
   *[other] { $count } casas.
  }
voice-pointed = { $who } apontou para a { $place }. Aperte G para ir até lá.
voice-board = { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
  }, { $cols ->
    [one] { $cols } coluna
   *[other] { $cols } colunas
  }, { $status ->
    [ready] pronto
    [won] vitória
    [lost] derrota
   *[playing] em jogo
  }.
voice-left = { $mines ->
    [0] Restam { $mines } minas
    [one] Resta { $mines } mina
   *[other] Restam { $mines } minas
  } e { $safe ->
    [0] { $safe } casas seguras
    [one] { $safe } casa segura
   *[other] { $safe } casas seguras
  }, { $lives }.
voice-teammate = { $name }: { $deeds }, última jogada na { $place }.
voice-cells = { $count ->
    [one] { $count } casa aberta
   *[other] { $count } casas abertas
  }
voice-flags = { $count ->
    [one] { $count } bandeira alterada
   *[other] { $count } bandeiras alteradas
  }
voice-mines = { $count ->
    [one] { $count } mina explodida
   *[other] { $count } minas explodidas
  }
voice-others = { $count ->
    [one] Mais { $count } pessoa jogou.
   *[other] Mais { $count } pessoas jogaram.
  }

## Made-up names

made-up-name = { $animal } { $mood }
made-up-moods = Valente, Serena, Esperta, Animada, Gentil, Alegre, Curiosa, Sortuda, Risonha, Ágil, Tranquila, Veloz
made-up-animals = Capivara, Arara, Lontra, Raposa, Coruja, Garça, Onça, Tartaruga, Gaivota, Joaninha, Abelha, Foca

## Presses and keys

loading-world-retrying = O mundo não carregou. Tentando de novo…
press-too-soon = Algo mudou bem nessa hora. Aperte de novo.
press-tap-flags = Agora tocar marca, e segurar abre.
keys-edge = Borda do tabuleiro.
keys-press-again = Aperte de novo para jogar aqui.
question-tool = Interrogação
question-word = interrogação

## Why a move did nothing

move-was-frozen = Um erro tinha congelado você.
move-had-changed = Essa casa tinha mudado.
move-unflag-first = Tire a bandeira primeiro.
move-not-a-number = Só dá para fazer acorde em um número.
move-open-already = Essa casa já está aberta.
move-round-over = A rodada acabou.
move-could-not = Você não podia jogar naquela hora.
move-just-changed = Alguém da equipe acabou de mudar essa casa.
move-round-before = A jogada era da rodada anterior.
move-flags-changed = As bandeiras ao redor desse número mudaram. Olhe de novo.
move-only-first = Só a primeira casa é segura com certeza.
move-opened-first = Alguém abriu o tabuleiro antes. Olhe de novo antes de jogar.
move-new-round = Uma nova rodada tinha começado.
move-round-ended = A rodada tinha acabado.
move-watching = Você está assistindo e não pode jogar.
move-beaten = Outra jogada chegou antes a essa casa.
move-flag-gone = Tinham tirado uma bandeira vizinha desse número.
move-nothing-left = Não há mais nada para abrir aqui.
move-wrong-count = Este { $number } { $flags ->
    [0] não tem bandeiras
    [one] tem { $flags } bandeira
   *[other] tem { $flags } bandeiras
  } ao redor, então nada abriu.
move-out-of-reach = Fora de alcance. Jogue numa casa em relevo, junto à área aberta.
move-not-arrived = Essa parte do mundo ainda não carregou.
move-found-already = Essa é uma mina já encontrada.
move-flag-stays = A bandeira fica para sempre.
move-flagged = Você marcou { $count ->
    [one] { $count } casa.
   *[other] { $count } casas.
  }

## The dialog of a player's own controls

choices-title = Controles
choices-chording = Acorde com o mouse
choices-chording-click = Clique em um número
choices-chording-buttons = Os dois botões ou o do meio
choices-flag-by-number = Marcar pelo número <small>Um clique marca as vizinhas fechadas, se todas só puderem ser minas.</small>
choices-question-marks = Interrogações <small>Anotações que só você vê.</small>
choices-hold = Tempo de segurar
choices-hold-short = Curto
choices-hold-medium = Médio
choices-hold-long = Longo
choices-theme = Tema
choices-theme-system = Do sistema
choices-theme-light = Claro
choices-theme-dark = Escuro
choices-high-contrast = Números em alto contraste
choices-volume = Volume
choices-vibration = Vibrar ao segurar

## How to play

help-title = Como jogar
help-rules = Abra todas as casas seguras, em equipe. Cada número conta as minas ao redor dele. Quando um número já tiver essa quantidade de bandeiras, faça um <em>acorde</em> nele para abrir o resto. Cada mina custa uma vida à equipe.
help-room-keys = As teclas agem na casa sob o mouse ou, depois de uma seta, na casa destacada. <kbd>H</kbd> pede uma dica, e <kbd>Enter</kbd> faz a jogada dela. <kbd>G</kbd> vai à última casa apontada, dica ou explosão, <kbd>U</kbd> ao próximo trecho pendente, <kbd>T</kbd> ao chat, e <kbd>Esc</kbd> volta. <kbd>N</kbd> inicia uma nova rodada, <kbd>M</kbd> tira o som e <kbd>O</kbd> muda os controles. Com leitor de tela, <kbd>S</kbd> lê cada vizinha e <kbd>I</kbd> lê o placar.
help-race = Na corrida, cada equipe tem uma cópia do mesmo tabuleiro, e vence quem o limpar primeiro. Uma mina congela sua equipe por um tempo. <kbd>R</kbd> lê a classificação no leitor de tela.
help-turned = Este tabuleiro foi girado para caber na tela: as linhas ficam na vertical, e as colunas, na horizontal.
help-world-rules = Todos limpam o mesmo tabuleiro, que não tem fim. Cada número conta as minas ao redor dele. A bandeira é conferida na hora e, se estiver certa, fica para sempre. Bandeira errada ou mina é um erro, que congela você por um momento.
help-world-score = Você ganha 1 ponto por casa que abre ou marca, e 10 por setor que limpa. Um erro custa 50, mas ninguém fica abaixo de 0. Seus pontos ficam salvos quando você fecha a aba.
help-world-blue = Setores azuis ficam ao lado dos limpos e nunca exigem chute.
help-world-grey = Setores cinza podem exigir, até que um vizinho seja limpo.
help-world-green = Setores verdes estão limpos.
help-world-flat = Casas apagadas e planas estão fora de alcance: jogue junto à área aberta.
help-world-keys = As teclas agem na casa sob o mouse ou, depois de uma seta, na casa destacada. <kbd>H</kbd> pede uma dica, e <kbd>Enter</kbd> faz a jogada dela. <kbd>U</kbd> acha onde jogar, <kbd>B</kbd> volta à sua última jogada e <kbd>0</kbd> mostra o mapa. <kbd>G</kbd> vai à última casa apontada, dica ou explosão, <kbd>Home</kbd> ao início do mundo, <kbd>T</kbd> ao chat, e <kbd>Esc</kbd> volta. <kbd>L</kbd> dá um link deste local e <kbd>O</kbd> muda os controles. Com leitor de tela, <kbd>S</kbd> lê cada vizinha e <kbd>I</kbd> lê o placar.
help-change-controls = Mudar os controles
help-got-it = Entendi

## The help's table. Its four columns must fit a phone, so use short words.

help-to = Para
help-mouse = Mouse
help-touch = Toque
help-keys = Teclas
help-space = Espaço
help-enter = Enter
help-dig = Abrir
help-dig-mouse = Clique
help-dig-touch = Toque, ou segure no modo Marcar
help-flag = Marcar
help-flag-mouse = Botão direito
help-flag-touch = Segure, ou toque no modo Marcar
help-chord = Fazer acorde
help-chord-mouse = Clique no número; botão do meio ou os dois
help-chord-buttons = Botão do meio ou os dois
help-chord-touch = Abra um número
help-around = Marcar pelo número
help-around-mouse = Clique no número
help-around-touch = Toque no número
help-question = Anotar ?
help-question-mouse = Botão direito na bandeira, ou ? e clique
help-question-tool = ? e clique
help-question-touch = ? e toque
help-point = Apontar
help-point-mouse = Shift + clique
help-point-touch = Apontar e toque
help-move = Mover
help-move-mouse = Arraste; dois dedos no touchpad
help-move-touch = Arraste
help-move-keys = Setas; <kbd>Shift</kbd> salta
help-zoom = Dar zoom
help-zoom-mouse = Roda; pinça
help-zoom-touch = Pinça

## A hint's card

hint-safe = Segura
hint-mine = Mina
hint-guess = Melhor chute
hint-heading = { $title }: { $place }
hint-asked = { $who } pediu.
hint-dig = Abrir
hint-flag = Marcar
hint-unflag = Desmarcar
hint-newer = Há uma dica mais nova
hint-outdated = Essa dica não vale mais.
hint-not-yet = A dica ainda não chegou.
hint-beaten = A equipe chegou antes. Peça outra.
hint-choose = Escolha uma casa com as setas ou aperte H para uma dica.
hint_off = As dicas estão desativadas nesta sala. Dá para ativá-las numa nova rodada.

## A hint's reasons

hint_opening = Abra qualquer casa: a primeira é sempre segura.
hint_wrong_flag = Esta bandeira está errada.
hint_unflag = Tire a bandeira.
hint_move = { $action ->
    [flag] Pode marcar.
   *[dig] Pode abrir.
  }
hint_needs_all = O { $number } { $side ->
    [above] acima
    [below] abaixo
    [left] à esquerda
    [right] à direita
    [above-left] acima e à esquerda
    [above-right] acima e à direita
    [below-left] abaixo e à esquerda
   *[below-right] abaixo e à direita
  } desta casa precisa { $found ->
    [0] de
   *[other] de mais
  } { $need ->
    [one] uma mina
   *[other] { $need } minas
  } e só tem { $need ->
    [one] uma casa fechada
   *[other] { $need } casas fechadas
  }, então aqui há uma mina.
hint_met = O { $number } { $side ->
    [above] acima
    [below] abaixo
    [left] à esquerda
    [right] à direita
    [above-left] acima e à esquerda
    [above-right] acima e à direita
    [below-left] abaixo e à esquerda
   *[below-right] abaixo e à direita
  } desta casa { $number ->
    [0] não toca nenhuma mina
    [1] já tem sua mina
   *[other] já tem suas { $number } minas
  }, então ela é segura.
hint_one_forces = { $marked ->
    [2] O outro
   *[1] O
  } { $number } destacado precisa de uma mina em cada casa fechada que toca.
hint_many_force = Os outros números destacados precisam de uma mina em cada casa fechada que tocam.
hint_filled = Com isso, o { $number } { $side ->
    [above] acima
    [below] abaixo
    [left] à esquerda
    [right] à direita
    [above-left] acima e à esquerda
    [above-right] acima e à direita
    [below-left] abaixo e à esquerda
   *[below-right] abaixo e à direita
  } desta casa já tem { $number ->
    [1] sua mina
   *[other] todas as suas minas
  }, então ela é segura.
hint_only_mines = { $count ->
    [one] Falta achar { $count } mina e só resta uma casa fechada
   *[other] Falta achar { $count } minas e restam só { $count } casas fechadas
  }, então aqui há uma mina.
hint_all_found = Todas as minas do tabuleiro já foram achadas, então esta casa é segura.
hint_every_layout = Falta achar { $count ->
    [0] { $count } minas
    [one] { $count } mina
   *[other] { $count } minas
  } no tabuleiro. Em qualquer disposição com essa quantidade, { $kind ->
    [mine] esta casa tem uma mina
   *[safe] esta casa é segura
  }.
hint_no_other_way = Se esta casa { $kind ->
    [mine] fosse segura
   *[safe] tivesse uma mina
  }, nenhuma disposição das minas bateria com { $count ->
    [0] os números
    [one] o número
   *[other] todos os { $count } números
  }. Então { $kind ->
    [mine] aqui há uma mina
   *[safe] ela é segura
  }.

## A hint's reasons, from two numbers

hint_pair_limit = O { $b_side ->
    [left] { $b } da esquerda
    [right] { $b } da direita
    [above] { $b } de cima
    [below] { $b } de baixo
   *[none] { $b }
  } só precisa { $found ->
    [0] de
   *[other] de mais
  } { $need ->
    [one] uma mina
   *[other] { $need } minas
  }, então as casas que ele divide com o { $a_side ->
    [left] { $a } da esquerda
    [right] { $a } da direita
    [above] { $a } de cima
    [below] { $a } de baixo
   *[none] { $a }
  } têm no máximo { $need ->
    [one] uma
   *[other] { $need } minas
  }.
hint_pair_mines = O { $a_side ->
    [left] { $a } da esquerda
    [right] { $a } da direita
    [above] { $a } de cima
    [below] { $a } de baixo
   *[none] { $a }
  } precisa { $found ->
    [0] de
   *[other] de mais
  } { $need ->
    [one] uma mina
   *[other] { $need } minas
  }, então { $own ->
    [1] a única outra casa fechada dele, que é esta, tem uma mina
   *[other] as outras { $own } casas fechadas dele têm minas, inclusive esta
  }.
hint_pair_overflow = O { $a_side ->
    [left] { $a } da esquerda
    [right] { $a } da direita
    [above] { $a } de cima
    [below] { $a } de baixo
   *[none] { $a }
  } precisa { $found ->
    [0] de
   *[other] de mais
  } { $need ->
    [one] uma mina
   *[other] { $need } minas
  }, mas só { $own ->
    [1] cabe uma
   *[other] cabem { $own } minas
  } onde o { $b_side ->
    [left] { $b } da esquerda
    [right] { $b } da direita
    [above] { $b } de cima
    [below] { $b } de baixo
   *[none] { $b }
  } não alcança. Então há { $shared ->
    [1] uma
   *[other] { $shared } minas
  } nas casas que os dois dividem.
hint_pair_within = O { $a_side ->
    [left] { $a } da esquerda
    [right] { $a } da direita
    [above] { $a } de cima
    [below] { $a } de baixo
   *[none] { $a }
  } precisa { $found ->
    [0] de
   *[other] de mais
  } { $need ->
    [one] uma mina
   *[other] { $need } minas
  }, e todas as casas fechadas dele também tocam o { $b_side ->
    [left] { $b } da esquerda
    [right] { $b } da direita
    [above] { $b } de cima
    [below] { $b } de baixo
   *[none] { $b }
  }.
hint_pair_safe = Isso completa o { $b_side ->
    [left] { $b } da esquerda
    [right] { $b } da direita
    [above] { $b } de cima
    [below] { $b } de baixo
   *[none] { $b }
  }, então as outras casas fechadas dele são seguras, inclusive esta.

## A hint that is a guess. "It" is the hinted cell.

hint_guess = Nenhuma casa é segura com certeza, então é preciso chutar. A chance de mina nesta é de { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_endgame = De todas as jogadas que restam, é a que mais vence.
hint_coin_toss = Nenhuma outra jogada vai tirar essa dúvida, então é melhor tentar já.
hint_progress = Não é a mais segura de todas, mas tem mais chance de abrir caminho.
hint_safest = Nenhuma casa é mais segura.
hint_estimate = Nenhuma casa segura foi achada, mas o tabuleiro está complexo demais para ter certeza. Este é o melhor chute encontrado. A chance de mina é estimada em { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_guessed_flag = A bandeira dela também é só um chute; tire-a primeiro.

## Why a mine was hit

hit-by = { $name } explodiu a mina da { $place }.
hit_wrong_flag = Uma bandeira errada fez o { $number } parecer completo.
hit-flagged-by = { $name } a colocou na { $place }.
hit_proved = Os números provavam que era mina, e havia outra casa comprovadamente segura.
hit_needless = Foi um chute desnecessário, pois havia outra casa comprovadamente segura.
hit_tangled = Nenhuma jogada segura foi achada, mas o tabuleiro estava complexo demais para ter certeza.
hit_unexamined = A jogada não foi analisada.
hit_forced = Nenhuma casa era segura, então foi preciso chutar.
hit_risk = O risco era de { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hit_riskier = O risco era de { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }; o menor era de { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
hit_known_mine = Mas os números provavam que esta era mina; o menor risco era de { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
hit-show = Mostrar
hit-show-flag = Ver a bandeira
hit-show-safe = Ver a jogada segura

## Refusals

refusal-barred = Algo no caminho até este servidor recusou o pedido (403). Fale com quem o administra.
refusal-no-room = Esta sala não está no servidor. O link pode estar errado, ou a sala expirou.
refusal-no-round = Essa rodada não está salva. Nunca foi jogada ou é antiga demais.
refusal-not-sweeproom = O que respondeu neste endereço não foi o jogo.
refusal-offline = Sem conexão, nada foi enviado. Tente de novo daqui a pouco.
refusal-password-needed = Este servidor exige senha.
refusal-room-full = A sala está cheia no momento.
refusal-round-over = Esta rodada acabou.
refusal-round-unfinished = Essa rodada ainda está em andamento.
refusal-sign-in = Este site exige login primeiro. Recarregue a página.
refusal-stale = O jogo avançou bem nessa hora. Olhe e tente de novo.
refusal-too-early = Você ainda não pode jogar.
refusal-too-large = Isso é grande demais para este servidor.
refusal-unanswered = A conexão caiu antes da resposta.
refusal-unavailable = O servidor não pode fazer isso agora. Tente de novo em instantes.
refusal-unidentified = Você não fez login. Recarregue a página para entrar.
refusal-unreachable = O servidor não respondeu. Tente de novo em instantes.
refusal-upgrade-required = O WebSocket está bloqueado. Um proxy pode estar descartando o cabeçalho Upgrade.
refusal-rate-limited = É muita coisa de uma vez. Tente de novo em { $seconds ->
    [0] { $seconds } segundos
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }.
refusal-other = O servidor não conseguiu fazer isso.
refused_origin = Páginas dessa origem não podem usar este servidor. Quem o administra pode incluí-la em --public-url ou --allow-origin.
refused_room_ban = O anfitrião baniu você, ou alguém da sua rede, desta sala.
refused_server_ban = Baniram você, ou alguém da sua rede, deste servidor.
refused_closed = O anfitrião fechou esta sala para novas pessoas.
refused_locked = A sala está trancada. Peça para jogar, e o anfitrião pode aceitar.
refused_demoted = O anfitrião colocou você para assistir. Peça para voltar a jogar.
refused_muted = O anfitrião silenciou você nesta sala.
refused_spectator = Espectadores só podem conversar e assistir.
refused_host_only = Só o anfitrião pode fazer isso.
refused_ask_host = Só o anfitrião pode fazer isso. Faça o pedido.
refused_strict = A sala está no modo rígido: só o anfitrião pode fazer isso, mesmo ausente.
refused_admin_seat = A vaga de admin só assiste. Para jogar, entre como jogador.
refused_second_seat = Esse jogador já tem uma vaga para jogar nesta sala.
refused_own_roles = O anfitrião e os admins escolhem os próprios papéis.
refused_name = Seu nome vem { $source ->
    [host] do anfitrião
   *[login] do seu login
  } e não pode mudar.
refused_long_round = Esta rodada está longa demais para mais { $wanted ->
    [hints] dicas
   *[flags] bandeiras
  }. Termine-a ou recomece.
refused_no_board = Nenhum tabuleiro sem chutes foi achado. Tente outra casa ou outros ajustes.
refused_out_of_time = O servidor não montou o tabuleiro a tempo. Pode estar ocupado; tente de novo.

## Refusals in the host's menus

host_stays = O anfitrião não pode ser removido nem silenciado, mas pode sair ou passar o papel.
host_admin_stays = Um admin não pode ser removido nem silenciado.
host_admin_decided = Um admin decidiu isso, então só um admin pode desfazer.
host_not_yours = Só um jogador não silenciado pode assumir como anfitrião.
host_unfit = Um bot ou uma vaga compartilhada não pode ser anfitrião.
host_unbannable = Não dá para banir um admin nem um bot do servidor.
host_no_address = O IP dessa pessoa é desconhecido, então não dá para bani-la. Remova sem banir e feche a sala.
host_most_bans = Uma sala guarda no máximo { $count } banimentos. Revogue-os ou feche a sala.
host_most_server_bans = Um servidor guarda no máximo { $count } banimentos. Revogue alguns.

## Refusals in a race

race_none = Esta rodada não é uma corrida, então não tem equipes nem largada.
race_nobody = Não há ninguém para correr. Espere alguém entrar.
race_no_board = Nenhum tabuleiro sem chutes foi achado. Tente outros ajustes.
race_not_in = Você não está nesta corrida. Pode entrar na próxima.
race_players_only = Só quem tem uma vaga própria pode correr.
race_no_team = Você está sem equipe, então ninguém veria você apontar.
race_no_teams = Aqui não há equipe para escolher.
race_teams_fixed = As equipes não mudam durante a corrida. Espere ela acabar.
race_boards_hidden = Cada equipe só vê o próprio tabuleiro até o fim da corrida.
race_still_playing = Você não pode ver outro tabuleiro enquanto o seu está em jogo.
race_daily_hidden = Só quem jogou o desafio do dia pode vê-lo.
race_ahead_of_time = Só o anfitrião pode iniciar a próxima corrida antes da hora.
race_no_rival = Só o anfitrião pode iniciar uma corrida sem rivais online.

## Refusals of a bot, a move to another device, or a change to a player

bot_race_on = Um bot não pode entrar no meio da corrida. Espere ela acabar.
bot_most_cells = Um bot joga tabuleiros de até { $count } casas.
bot_daily = O desafio do dia é só para pessoas que entram pelo link dele.
transfer_login = Sua vaga acompanha seu login. Abra o link no outro dispositivo.
transfer_shared = Esta vaga é compartilhada e não pode ser transferida.
player_has_login = Seu nome e seus dispositivos acompanham seu login neste site.
player_only_device = Esse é seu único dispositivo, e você perderia suas partidas. Vincule outro antes.
player_most_keys = Um perfil tem no máximo { $count } chaves. Desvincule um dispositivo.
player_most_merged = Dá para unir no máximo { $count } perfis em um só.

## Races: places, names and results

race-ordinal = { $place }º
race-ranked-name = { $place }. { $who }
race-full-stop = { $text }.
race-more-names = mais { $count }
race-team = Equipe { $number }
race-the-team = A equipe
race-your-team = Sua equipe
race-why-cleared = limpou em { $time }
race-why-mines = sem vidas
race-why-time = sem tempo
race-why-cutoff = tarde demais
race-why-left = saiu
race-why-away = sem conexão
race-why-ended = parou
race-why-other = fora
race-out = Fora
race-away = ausente
race-over = A corrida acabou
race-tie = Empate
race-tie-at = Empate em { $time }
race-furthest = { $who } foi mais longe
race-not-cleared = Não concluído
race-won-in = { $who } venceu em { $time }
race-finished-in = { $who } terminou em { $time }

## Races: the settings

race-format = Quantas corridas
race-single = Corrida única
race-format-races = { $count ->
    [one] { $count } corrida
   *[other] { $count } corridas
  }
race-format-final = { $count ->
    [one] { $count } corrida
   *[other] { $count } corridas
  } + final
race-ladder = Liga sem fim
race-custom = Personalizar série
race-teams = Equipes
race-each-alone = Cada um por si
race-team-count = { $count ->
    [one] { $count } equipe
   *[other] { $count } equipes
  }
race-countdown = Contagem inicial
race-freeze = Congelar após mina
race-no-seconds = Sem espera
race-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
  }
race-limit = Tempo limite
race-no-limit = Sem limite
race-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
  }
race-cutoff = Após a 1ª chegada
race-no-cutoff = Esperar todos
race-seconds-more = Mais { $count } s
race-races = Corridas
race-no-end = Sem fim
race-between = Entre corridas
race-host-starts = Anfitrião inicia
race-final = Final
race-no-final = Sem final
race-best = Top { $count }
race-open-view = Visão aberta
race-open-view-note = Quem não corre vê todos os tabuleiros. Para um projetor, prefira o Telão, em Convidar.

## Races: the lobby

race-lobby = Mesmo tabuleiro, mesma largada
race-lobby-today = { $practice ->
    [true] Desafio de hoje, como treino
   *[false] Desafio de hoje
  }
race-lobby-day = { $practice ->
    [true] Desafio de { $date }, como treino
   *[false] Desafio de { $date }
  }
race-rule-no-guess = sem chutes
race-rule-freeze = mina congela por { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }
race-rule-limit = limite de { $time }
race-rule-cutoff = acaba { $seconds ->
    [0] { $seconds } segundos
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  } após a 1ª chegada
race-rule-hints = dicas
race-rule-open-view = visão aberta
race-given = { $who } forneceu este tabuleiro e pode saber onde estão as minas.
race-seeded = { $who } definiu uma semente. Quem a souber ou adivinhar pode saber as minas.
race-your-name = Seu nome
race-racers = Participantes
race-on-the-line = { $count ->
    [0] { $count } participantes
    [one] { $count } participante
   *[other] { $count } participantes
  } na largada
race-count-ready = { $count } a postos
race-count-not-ready = { $count } sem confirmar
race-count-offline = { $count } offline
race-count-here = { $count } online
race-note-you = você
race-note-bot = bot
race-note-ready = a postos
race-note-not-ready = não confirmou
race-note-offline = offline
race-note-played = já jogou
race-note-unknown = sem perfil
race-note-wins = { $count ->
    [0] { $count } vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
  }
race-join-team = Entrar
race-yours = A sua
race-team-button = { $label }: { $name }
race-move = Mover
race-move-name = Mover { $name }
race-move-to = Mover { $name } para

## Races: the bar under the board

race-waiting-for-racers = Esperando participantes
race-waiting-for-host = Esperando { $name } dar a largada.
race-watching = Assistindo
race-finalists-only = Só os finalistas correm
race-you-are-ready = Você está a postos
race-are-you-ready = Tudo pronto?
race-no-rivals = Ainda sem rivais
race-invite-or-start = Convide alguém ou comece solo.
race-all-ready = Todos a postos
race-all-here-ready = Todos os presentes a postos
race-some-ready = { $count } de { $total } a postos
race-left-out = De fora, por estar offline: { $names }.
race-series-waits = A série espera você apertar Começar.
race-start-any-time = Comece quando quiser.
race-start-anyway = Você pode começar sem esperar.
race-in-next = Você está na próxima corrida
race-no-more = Não há mais corridas para entrar
race-missed = Esta começou quando você não estava.
race-result-cleared = Limpo em { $time }
race-result-place-time = { $place }º de { $total }, em { $time }
race-result-unfinished = Não terminou: { NUMBER($share, style: "percent") } limpo
race-result-place-share = { $place }º de { $total }, com { NUMBER($share, style: "percent") } limpo
race-result-no-lives = Sem vidas, com { NUMBER($share, style: "percent") } limpo
race-result-out = Fora, com { NUMBER($share, style: "percent") } limpo
race-you-were-away = Você ficou offline por um minuto e saiu da corrida.
race-you-were-late = Um rival terminou, e depois seu tempo acabou.
race-host-finished = O anfitrião encerrou a corrida.
race-racers-racing = { $count ->
    [0] { $count } participantes
    [one] { $count } participante
   *[other] { $count } participantes
  } ainda na corrida.
race-teams-racing = { $count ->
    [0] { $count } equipes
    [one] { $count } equipe
   *[other] { $count } equipes
  } ainda na corrida.
race-whose-board = Este é o tabuleiro de { $name }.

## Races: the bar's buttons

race-start = Começar
race-ready = Pronto
race-not-ready = Ainda não
race-settings = Ajustes
race-add-bot = Chamar bot
race-invite = Convidar
race-join = Participar
race-ask = Quero jogar
race-stop-asking = Desistir
race-standings = Placar
race-all-boards = Ver todos
race-full-screen = Tela cheia
race-new-round = Nova rodada
race-finish = Encerrar
race-replay = Replay
race-rematch = Revanche
race-new-series = Nova série
race-take-break = Pausar
race-next = Próxima
race-start-final = Iniciar final
race-play-your-own = Jogar o seu
race-practise = Treinar

## Races: a try at the daily board

race-try-practice = Isto é um treino
race-try-unranked = Apertar Pronto gastaria sua 1ª tentativa aqui, fora do ranking.
race-try-are-you-in = Você topa?
race-try-press-ready = Aperte Pronto para usar sua 1ª tentativa com esta equipe.
race-try-ready = Tudo pronto para correr
race-try-start = Comece quando todos chegarem.
race-try-not-all-ready = Nem todos estão a postos
race-try-one-left-out = { $name } fica de fora se você começar agora.
race-try-many-left-out = { $count } pessoas ficam de fora se você começar agora.
race-try-missed = Esta tentativa começou sem você
race-try-was-not-ready = Você não apertou Pronto, então não gastou sua tentativa.
race-try-not-spent = Ficar de fora não gasta tentativa.
race-try-practice-unranked = Treino não vale para o ranking.
race-try-played = { $count ->
    [1] { $who } já jogou este tabuleiro.
   *[other] { $who } já jogaram este tabuleiro.
  }
race-try-unknown = { $who } { $count ->
    [1] não tem
   *[other] não têm
  } perfil no servidor, o que exige um cookie.
race-try-spoilt = Por isso, esta tentativa fica fora do ranking.
race-try-cost = Ainda assim, gasta a sua 1ª tentativa.
race-try-let-them-watch = Para valer, deixe quem a impede só assistindo.
race-try-just-watch = Se você só assistir, ela vale para os outros.

## Races: under way

race-get-ready = Prepare-se
race-starts-in = A corrida começa em
race-go = Já!
race-is-starting = A corrida vai começar.
race-is-on = A corrida começou.
race-rivals = Rivais
race-place-of = { $place }º de { $total }
race-time-left = restam { $time }
race-hit-mine = { $who } explodiu uma mina
race-frozen-for = Espere { $seconds } s
race-cutoff-warning = { $name } limpou o tabuleiro. Você ainda tem { $time }.
race-finish-question = Encerrar a corrida agora?
race-finish-detail = Quem ainda está correndo para e se classifica pelo quanto avançou.
race-finish-yes = Encerrar corrida

## Races: for a screen reader

race-say-starts-in = A corrida começa em { $seconds ->
    [0] { $seconds } segundos.
    [one] { $seconds } segundo.
   *[other] { $seconds } segundos.
  }
race-say-go = Já!
race-say-frozen = Você congelou por { $seconds ->
    [one] { $seconds } segundo.
   *[other] { $seconds } segundos.
  }
race-say-thawed = Você já pode jogar.
race-say-time-left = { $seconds ->
    [0] Faltam { $seconds } segundos.
    [one] Falta { $seconds } segundo.
   *[other] Faltam { $seconds } segundos.
  }
race-say-place = Você está em { $place }º de { $total }.
race-say-done = { $name }: { $why }.
race-say-more-done = { $count ->
    [one] Mais { $count } terminou.
   *[other] Mais { $count } terminaram.
  }
race-item-finished = terminou em { $time }
race-item-frozen = congelou
race-every-board = Todos os tabuleiros

## Races: the standings

race-column-place = Pos.
race-column-name = Nome
race-column-result = Resultado
race-column-hits = Minas
race-column-wins = Vitórias
race-column-points = Pontos
race-column-time = Tempo
race-see-board = Ver o tabuleiro
race-summary = Resumo
race-hidden-daily = O desafio do dia fica oculto para quem assiste, pois outros ainda podem jogá-lo.
race-hidden = Os tabuleiros ficam ocultos até o fim da corrida.
race-hidden-by-setting = Os tabuleiros ficam ocultos até o fim da corrida, pois a Visão aberta está desativada. Para um projetor, há em Convidar um telão que não revela nada.

## Races: a series

race-number = Corrida { $race }
race-number-of = Corrida { $race } de { $races }
race-series-table = Tabela da série
race-table-so-far = A tabela até agora
race-series-result = { $title }: { $verdict }
race-series-over = A série acabou
race-series-won = { $who } venceu a série
race-series-shared = { $names } dividem o título da série
race-series-place = Você { $over ->
    [true] ficou
   *[false] está
  } em { $place }º de { $total }, com { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
  }.
race-next-by-host = { $kind ->
    [final] A final
    [ladder] A corrida { $race }
   *[heat] A corrida { $race } de { $races }
  } começa quando o anfitrião quiser.
race-next-in = { $kind ->
    [final] A final
    [ladder] A corrida { $race }
   *[heat] A corrida { $race } de { $races }
  } começa em { $time }.
race-next-soon = { $kind ->
    [final] A final
    [ladder] A corrida { $race }
   *[heat] A corrida { $race } de { $races }
  } começa em instantes.
race-next-needs-two = { $kind ->
    [ladder] A corrida { $race }
   *[heat] A corrida { $race } de { $races }
  } começa assim que houver { $teams ->
    [true] duas equipes
   *[false] dois participantes
  } online.
race-final-waits = A final espera até um minuto pelos finalistas.
race-finalists = Na final: { $names }.
race-follow-final = Você pode acompanhá-la daqui.
race-scoring = Um ponto por rival que você superar, e um por limpar o tabuleiro.
race-scoring-ladder = Na liga, vale a média de pontos por corrida.
race-scoring-final = Os { $count } melhores disputam os primeiros lugares numa final.
race-after-final = A final decidiu os primeiros lugares. Pontos, vitórias e tempos são das corridas anteriores.
race-none-scored = Nenhuma corrida foi pontuada ainda.
race-note-finalist = finalista
race-note-final-place = { $place }º na final
race-note-average = média de { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) } em { $count ->
    [0] { $count } corridas
    [one] { $count } corrida
   *[other] { $count } corridas
  }
race-results = Resultados desta corrida
race-back = Voltar
race-download = Baixar CSV
race-download-failed = Não deu para baixar a tabela. Tente de novo.
race-rerun = Essa corrida foi interrompida e será refeita.
race-stop-question = Interromper esta corrida?
race-stop-detail = Ela acaba para todos e não vale pontos.
race-stop-yes = Interromper
race-end-series-question = Encerrar a série?
race-end-series-yes = Encerrar série
race-new-series-question = Começar uma nova série?
race-new-series-yes = Começar nova série
race-stops = Esta corrida será interrompida.
race-table-goes = A tabela vai sumir para todos, então salve antes se quiser guardá-la.

## Races: the replay

race-replay-racers = Rodada { $round }, corrida com { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
  }
race-replay-teams = Rodada { $round }, corrida com { $count ->
    [one] { $count } equipe
   *[other] { $count } equipes
  }
race-replay-note = 3BV { $count }: o mínimo de cliques para limpar este tabuleiro. Cada nome leva às suas jogadas.
race-replay-position = { $time } de { $length }
race-replay-time = Tempo
race-replay-speed = Velocidade
race-replay-play = Reproduzir
race-replay-pause = Pausar

## Over the board

marker-unplayed = Não valeu
marker-point = { $who }: olha aqui
marker-blast = { $who } explodiu uma mina
card-why = Por quê?
card-retired = Não vale mais

## A world: one endless board, cut into square sectors

world-map = Mapa
world-back = Voltar
world-visit = Ir até a pessoa
world-not-found = Não deu para achar { $name } agora.
world-no-last-move = Você ainda não jogou aqui.
world-no-hint = Nenhuma jogada certa foi achada por perto. Tente “Onde jogar”.
world-no-scores = Ninguém pontuou ainda.
world-own-score = você
world-link-copied = Link copiado: { $place }.
world-link-title = Um link para este local
world-link-label = Link deste local
world-link-done = Pronto
world-cleared = { $count ->
    [1] Você limpou um setor!
   *[other] Você limpou { $count } setores!
  } Agora os vizinhos não exigem chute.

## A mistake in a world, which freezes its player for a while

world-mistake = { $mine ->
    [true] Era uma mina.
   *[false] Não era uma mina.
  }
world-mistake-cost = { $mine ->
    [true] Era uma mina
   *[false] Não era uma mina
  }: −{ $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
  }.
world-hit = Você explodiu a mina da { $place }.
world-wrong-flag = Você marcou uma casa segura na { $place }.
world-missed-mistake = Você errou uma jogada.
world-missed-mistake-log = Você errou uma jogada, e a resposta se perdeu com a conexão.
world-frozen = Descongela em { $time }
world-frozen-more = Você descongela em { $time }.
world-frozen-seconds = Você congelou por { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
  }.
world-frozen-press = Você apertou antes de descongelar.
world-thawed = Você já pode jogar.

## What a screen reader says in a world

world-sector = { $standing ->
    [cleared] Setor limpo.
    [guaranteed] Setor que não exige chute.
   *[wild] Setor que pode exigir chute.
  }
world-out-of-reach = Fora de alcance.
world-score = Você tem { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
  }. Casas abertas no mundo: { $opened }. Setores limpos: { $cleared }.

## The replay of a round

replay-title = Sweeproom · replay
replay-loading = Carregando…
replay-room = Ir à sala
replay-board = O tabuleiro neste momento da rodada
replay-play = Reproduzir
replay-pause = Pausar
replay-slider = Jogada
replay-position = Jogada { $number } de { $count }.
replay-start = Início
replay-step = { $time } { $name } { $action ->
    [flag] marcou a
    [unflag] desmarcou a
    [chord] fez acorde na
   *[reveal] abriu a
  } { $place }
replay-withheld = Outros ainda podem jogar este desafio do dia. Horário de liberação do replay: { $time }.
replay-round = Rodada { NUMBER($round, useGrouping: 0) }
replay-outcome = { $status ->
    [won] vencida em { $time }
    [lost] perdida em { $time }
   *[abandoned] abandonada após { $time }
  }
replay-facts = Quem fez o quê
replay-player = Jogador
replay-opened = Abriu
replay-flags = Marcou
replay-wrong = Errou
replay-mines = Minas
replay-hints = Dicas
replay-hits = Por que cada mina explodiu
replay-bbbv = 3BV { NUMBER($count, useGrouping: 0) }: o mínimo de cliques para limpar este tabuleiro.
replay-bbbv-left = A abertura deixou { NUMBER($count, useGrouping: 0) } por fazer.
replay-pace = A equipe fez { NUMBER($pace, minimumFractionDigits: 2, maximumFractionDigits: 2) } por segundo.
replay-whole-race = A corrida toda
replay-save = Salvar o tabuleiro como { $formats }
replay-keep-start = Só { $formats } guardam a casa inicial. Nos outros, abra primeiro a { $place }.
replay-others = Outras rodadas: { $links }

## The big screen, which shows a room or a world to an audience

screen-title = Sweeproom · telão
screen-name = Telão
screen-board = O tabuleiro
screen-qr = QR code do link
screen-scan-play = Escaneie e jogue
screen-scan-watch = Escaneie e assista
screen-password = Você vai precisar da senha do servidor.
screen-closed = { $noun ->
    [world] Este mundo está fechado
   *[room] Esta sala está fechada
  }
screen-closed-note = Ninguém novo pode entrar.
screen-more = e mais { $count }
screen-playing = { $count } jogando
screen-world = O mundo infinito
screen-won = Tabuleiro limpo!
screen-lost = As vidas acabaram
screen-progress = { NUMBER($share, style: "percent") } limpo

## The big screen in a race

screen-race = Corrida
screen-daily = Desafio do dia
screen-racers = { $count ->
    [0] { $count } participantes
    [one] { $count } participante
   *[other] { $count } participantes
  }
screen-teams = { $count ->
    [0] { $count } equipes
    [one] { $count } equipe
   *[other] { $count } equipes
  }
screen-empty = Ninguém chegou ainda
screen-waiting = Esperando participantes
screen-host-starts = O anfitrião vai iniciar a próxima corrida.
screen-ready = A postos
screen-ready-count = { $ready } de { $count }
screen-starts-in = Começa em
screen-next-in = Próxima em
screen-final-in = Final em
screen-time-left = Tempo restante
screen-go = Já!
screen-news-hit = { $name } explodiu uma mina
screen-news-won = { $name } em { $rank }º: limpou em { $time }
screen-news-out = { $name }: { $reason }
screen-winner = Vitória de
screen-cleared = Tabuleiro limpo
screen-not-cleared = Não concluído
screen-nobody-cleared = Ninguém concluiu
screen-furthest = foi mais longe, com { $share }
screen-furthest-tied = empate na liderança, com { $share }
screen-stopped = { $reason }, com { $share }
screen-replay = replay
screen-no-replay = Não há replay, pois outros ainda podem jogar este tabuleiro.
screen-places = Posições
screen-table = Tabela
screen-this-race = esta corrida
screen-unit-points = pontos
screen-unit-average = pontos por corrida
screen-finalists = Na final: { $names }
screen-standings = Classificação final
screen-final-place = { $rank }º na final
screen-points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
  }
screen-races = { $count ->
    [0] { $count } corridas
    [one] { $count } corrida
   *[other] { $count } corridas
  }
screen-races-and-final = { $count ->
    [one] { $count } corrida
   *[other] { $count } corridas
  } e uma final

## The big screen without a connection

screen-connecting = Conectando…
screen-reconnecting = A conexão caiu. Reconectando…
screen-missing = { $noun ->
    [world] Esse mundo não existe
   *[room] Essa sala não existe
  }
screen-missing-why = O link pode estar errado, ou { $noun ->
    [world] o mundo expirou ou foi excluído.
   *[room] a sala expirou ou foi excluída.
  }
screen-forbidden = Este telão não pode entrar
screen-removed = Este telão foi removido
screen-removed-why = O anfitrião o removeu { $noun ->
    [world] do mundo.
   *[room] da sala.
  }
screen-needs-password = Este servidor exige senha
screen-needs-password-why = Recarregue a página para digitá-la.
screen-disconnected = Este telão está desconectado
screen-disconnected-why = A vaga dele foi liberada.

## The form that chooses a board

setup-lives = Vidas
setup-one-life = 1 · clássico
setup-unlimited = Infinitas
setup-no-guess = Sem chutes <small>Basta a lógica</small>
setup-hints = Dicas
setup-custom = Personalizado
setup-rows = Linhas
setup-columns = Colunas
setup-mines = Minas
setup-start = Começar
setup-title = Preparar a próxima rodada
setup-mode = Modo de jogo
setup-together = Juntos
setup-race = Corrida
setup-same-mines = Repetir as minas
setup-deal = Sortear { $size }

## Settings that cannot be played

settings_side = O tabuleiro é de { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, mas cada lado deve ter de 1 a { $most } casas.
settings_cells = O tabuleiro é de { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, mas este servidor permite no máximo { $most } casas.
settings_small = Um tabuleiro aleatório precisa de mais de { $cells } casas.
settings_mines = Neste tabuleiro, o número de minas deve ser de 1 a { $most }: a abertura deixa { $cells } casas livres.
settings_no_guess_mines = Um tabuleiro sem chutes deste tamanho aceita no máximo { $most ->
    [0] { $most } minas
    [one] { $most } mina
   *[other] { $most } minas
  } ({ NUMBER($share, style: "percent") }). Use menos ou permita chutes.
settings_no_guess_cells = Um tabuleiro sem chutes tem no máximo { $most } casas. Diminua-o ou permita chutes.
settings_start_mine = A casa inicial tem uma mina. Escolha uma casa segura.
settings_all_open = O tabuleiro começaria sem nenhuma casa segura para abrir.
settings_name = O nome da sala deve ter de 3 a 40 letras (a-z, sem acentos), algarismos (0-9) e hifens.
settings_date = Escolha uma data a partir de { $first }.
settings_future = Esse dia ainda não começou em lugar nenhum. Confira a data do seu dispositivo.
settings_seen = Este tabuleiro já foi visto, e não há um aleatório equivalente. Escolha outro.
settings_one_race = Este tabuleiro só serve para uma corrida, e não há um aleatório equivalente. Para uma série, escolha outro.
settings_series_teams = As equipes não mudam durante uma série. Comece outra para mudá-las.
settings_final = Uma final precisa de pelo menos 2 equipes, e esta corrida tem no máximo { $most }.
settings_opening_wins = Com tantas minas, só a abertura já venceria a corrida. Escolha menos minas ou um tabuleiro maior.
settings_race_cells = Esta corrida precisa de { $boards } tabuleiros de { $cells } casas, mas este servidor permite { $most } casas no total. Escolha um tabuleiro menor ou menos equipes.

## A board of one's own, from a file or pasted text. A $format is a name such as mbf or stars.

own-file-says = { $name }: { $words }
own-read = { $size }, lido como { $format }.
own-read-as = Ler como { $format }
board_as_grid = Foi lido como uma grade em que { $mark } é uma mina.
board_as_game = Foi lido como um jogo em andamento.
board_as_key = Foi lido como um gabarito.
board_as_saved = Foi lido como um jogo salvo no formato { $format }.
board_as_list = Foi lido como uma lista de minas, { $order ->
    [x-y] x e depois y
   *[row-col] linha e depois coluna
  }, contando a partir de { $first }.

## Why a board cannot be read

board_at = { $unit ->
    [row] Veja a linha { $number } do tabuleiro.
   *[line] Veja a linha { $number } do texto.
  }
board_at_cell = { $unit ->
    [row] Veja a linha { $number }, coluna { $column } do tabuleiro.
   *[line] Veja a linha { $number }, coluna { $column } do texto.
  }
board_at_key = Veja “{ $key }” no JSON.
board_empty = O tabuleiro está vazio.
board_none = Nenhum tabuleiro foi achado aqui. Envie uma grade em texto, com uma fileira de casas por linha.
board_other_kind = { $kind ->
    [picture] Não dá para ler minas de uma imagem. Envie o tabuleiro em texto ou o arquivo de replay.
    [video] Não dá para ler minas de um vídeo. Envie o arquivo de replay do próprio jogo.
    [document] Isto é um documento, não um arquivo de tabuleiro. Abra-o, copie o tabuleiro e cole aqui.
    [sheet] Isto é um arquivo de escritório, não de tabuleiro. Salve a planilha como CSV, ou copie e cole as células.
    [archive] Isto é um arquivo compactado. Extraia-o e envie o arquivo do tabuleiro.
   *[data] Isto é um array salvo ou um banco de dados. Envie o tabuleiro em texto.
  }
board_too_big = Grande demais: um tabuleiro tem no máximo { $cells } casas, e { $side } por lado.
board_too_long = Grande demais: um lado tem no máximo { $side } casas.
board_several = Há mais de um tabuleiro aqui. Envie só um, sem lacunas.
board_ragged = As linhas têm números diferentes de casas: uma tem { $found }, mas a primeira tem { $first }.
board_blank_line = Há uma linha em branco no meio da grade. Envie um só tabuleiro, sem lacunas.
board_stray = “{ $mark }” não faz parte do formato { $format }, que só tem estes símbolos: { $marks }
board_not_a_cell = “{ $value }” não é uma única casa.
board_not_a_row = A lista contém algo que não é uma linha de casas, ou não foi fechada.
board_encoding = Há um caractere em codificação desconhecida. Salve o arquivo como UTF-8.
board_miscount = { $noun ->
    [row] O número de linhas informado é { $promised }, mas o tabuleiro tem { $found }.
    [column] O número de colunas informado é { $promised }, mas o tabuleiro tem { $found }.
    [cell] Para o tamanho informado, o número de casas deve ser { $promised }, não { $found }.
    [character] Para o tamanho informado, o número de caracteres deve ser { $promised }, não { $found }.
   *[mine] O número de minas informado é { $promised }, mas o arquivo traz { $found }.
  }
board_wrong_number = Uma casa mostra { $shown }, mas as minas ao redor somam { $right }. Se for um cabeçalho ou número de linha, remova-o.
board_no_mines = Este jogo salvo não contém as minas, só o que o jogador via. Salve-o com todas as minas marcadas ou envie o replay.
board_unclear_mark = “{ $mark }” pode ser uma mina ou uma casa ainda fechada. Se for mina, escreva como *.
board_frame = As barras, os traços ou os espaços ao redor da grade podem ser uma moldura ou casas. Remova a moldura, se houver, e escreva cada casa vazia como 0.
board_gap = Uma linha vazia junto a um título ou nota pode ser uma lacuna ou uma linha sem minas. Remova as palavras e, se for o caso, a lacuna.
board_one_line = O tabuleiro está numa linha só, então as quebras de linha podem ter se perdido. Ponha cada fileira de casas na própria linha.
board_one_row = Se ele tem só uma linha, leia como { $format }.
board_cut_short = Faltam casas na saída impressa. Imprima e copie o tabuleiro todo, ou salve como CSV.
board_needs_size = O tamanho do tabuleiro está ausente ou confuso. Informe-o acima do tabuleiro, em inglês, como em “16 rows, 30 columns”.
board_pairs = Informe cada mina como um par de números, como linha e coluna.
board_grid_or_list = Isto pode ser uma grade de duas colunas em que 1 é mina (bombs), ou a linha e a coluna de cada mina (row-col-0). Escolha uma opção.
board_which_order = As minas podem estar com a linha primeiro (row-col) ou a coluna primeiro (x-y), contando a partir de 0 ou de 1. Escolha uma opção.
board_bad_mine = A mina em ({ NUMBER($a, useGrouping: 0) }, { NUMBER($b, useGrouping: 0) }) está fora do tabuleiro ou repetida.
board_mines_outside = As minas não cabem no tabuleiro. Confira o tamanho.
board_start_outside = A casa inicial está fora do tabuleiro.
board_not_format = Isto não está no formato { $format }.
board_damaged = Este arquivo { $format } está corrompido, incompleto ou numa versão que não dá para ler. Salve-o de novo, ou em outro formato.
board_bad_link = Este link ou ID de { $format } está corrompido ou incompleto. Copie-o inteiro de novo.
board_json = Este JSON está corrompido ou não contém um tabuleiro. Envie só um “board” com as linhas, ou um tamanho e uma lista “mines”.
board_not_begun = Este jogo do Mines de Simon Tatham ainda não tem minas. Dê o primeiro clique lá, depois salve-o ou copie o ID em Game, Specific.
board_other_game = Este é um jogo salvo de “{ $name }”, de Simon Tatham, e não de Mines.
