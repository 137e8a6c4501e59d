### Sweeproom's page in Russian. It is model-translated, and the comments are in en.ftl.
###
### The reader is «вы». Other players' deeds are in the present tense, which has no gender.
### Minesweeper: «Сапёр»; board: поле; daily board: поле дня; cell: клетка; mine: мина; flag: флаг;
### number: цифра; dig: открыть; chord: аккорд; point: указать; hit a mine: подорваться, взрыв;
### clear: пройти (a board), очистить (a sector); no-guess: без угадывания; hint: подсказка;
### seed: сид; life: жизнь; streak: серия; freeze: заморозка; replay: запись; ranked: в зачёт;
### room: комната; world: мир; sector: сектор; round: раунд; race: гонка; series: турнир;
### ladder: лига; host: ведущий; seat: место; spectator: зритель; player (the profile): профиль;
### locked: по заявкам; closed: закрыт; ban: бан; mute: выключить звук, запретить чат.

## The language itself

language-locale = ru
language-direction = ltr
language-space = {" "}
language-comma = {", "}

## Everywhere

you = Вы
someone = Кто-то
place = строка { NUMBER($row, useGrouping: 0) }, столбец { NUMBER($col, useGrouping: 0) }
preset-beginner = Новичок
preset-intermediate = Любитель
preset-expert = Профессионал
preset-big-team = Для компании
board-size = { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, { $mines ->
    [one] { $mines } мина
    [few] { $mines } мины
   *[other] { $mines } мин
  }
count-mines = { $count ->
    [one] { $count } мина
    [few] { $count } мины
   *[other] { $count } мин
  }
count-lives = { $count ->
    [one] { $count } жизнь
    [few] { $count } жизни
   *[other] { $count } жизней
  }
unlimited-lives = бесконечные жизни
language = Язык
browser-language = Как в браузере
button-cancel = Отмена
button-close = Закрыть

## Before the server lets a visitor in

gate-needs-password = Для этого сервера нужен пароль. Спросите у того, кто вас пригласил.
gate-password = Пароль
gate-enter = Войти
gate-wrong = Неверный пароль.
gate-too-many = Слишком много неверных попыток. Повторите через минуту.
gate-no-answer = Сервер не ответил. Попробуйте ещё раз.
gate-needs-javascript = Для Sweeproom нужен JavaScript.
gate-log-in = Сначала войдите на этот сайт.
gate-login-failed = Сайт не смог проверить ваш вход. Повторите чуть позже.

## The front page: starting a game

front-description = «Сапёр» для всей компании: вместе, наперегонки или на бескрайнем поле.
front-tagline = «Сапёр» для всей компании.
front-otter = Выдра
front-wren = Чиж
front-play = Играть
front-as = как
front-name = Играть как
front-history = История
front-history-about = Ваши игры и устройства
front-forgotten = Сервер больше не узнаёт профиль этого браузера. Можно играть с новым профилем или снова <link>привязать устройство</link>.
front-no-script = Для игры нужен JavaScript.
front-modes = Режим игры
front-coop = Вместе
front-race = Гонка
front-world = Без края
front-coop-about = Выберите поле и позовите друзей.
front-race-about = Поле у всех одно. Кто быстрее?
front-world-about = Бескрайнее поле без угадывания.
front-race-options = Команды и время
front-list-world = Открыть новый мир для всех
front-join-titled = Войти в «{ $title }»
front-join-world = Войти в открытый мир
front-there-now = Сейчас там { $count ->
    [one] { $count } человек
    [few] { $count } человека
   *[other] { $count } человек
  }
front-own-world = Вернуться в свой мир
front-new-world = Создать новый мир
front-new-world-about = Он сохранится, и вы сможете вернуться
front-link = Выбрать ссылку
front-link-example = klub-saperov
front-link-name = Название ссылки
front-link-about = Для компании, которой нужна постоянная ссылка. Войти сможет любой, кто её угадает.
front-link-taken = Эта ссылка занята. <link>Перейдите в { $id }</link>, если она ваша, или выберите другую.
front-own = Своё поле
front-own-about = Вставьте поле или ссылку на него либо перетащите файл на эту страницу.
front-own-file = Файл с полем
front-own-start = Играть на этом поле
front-password-title = Чтобы начать здесь игру, нужен пароль
front-password = Пароль
front-password-start = Начать
front-password-wrong = Пароль не подходит.
front-password-other = Это пароль для входа. Чтобы начать игру, нужен другой.
front-docs = Играть из скрипта

## The front page: today's board

front-daily = Поле дня
front-daily-about = Одно для всех: «Любитель», три жизни, без угадывания и подсказок.
front-daily-play = Сыграть
front-daily-friends = С друзьями
finish-copy = Копировать итог
front-daily-table = Лучшее время сегодня
front-daily-rule = В зачёт идёт только первая попытка.
front-daily-earlier = Прошлые поля
front-daily-date = Дата поля
front-daily-practise-day = Потренироваться
front-daily-practise = Тренировка
front-copied = Скопировано
front-not-copied = Не скопировано
front-daily-team = { $names } и ещё { $count }
front-daily-hits = { $count ->
    [one] { $count } взрыв
    [few] { $count } взрыва
   *[other] { $count } взрывов
  }
front-daily-none = Сегодня зачётных побед ещё нет.
finish-table-failed = Таблица не загрузилась.
front-next-minutes = Новое через { $minutes } мин
front-next-hours = Новое через { $hours } ч
front-streak = Серия: { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
  }
front-no-streak = Пройдите его и начните серию.
front-try = Первая попытка сегодня: { $time }
front-try-failed = Первая попытка сегодня: не пройдено
front-resume = Вернуться к своей попытке
front-resume-day = Вернуться к попытке за { $day }

## The front page: open games, and what was played

front-lobby = Открытые игры
front-lobby-none = Открытых игр сейчас нет. Чтобы добавить свою, нажмите в ней «Позвать».
front-lobby-ready = скоро начнётся
front-lobby-playing = идёт игра
front-lobby-ended = между раундами
front-lobby-here = { $count } чел.
front-lobby-gone = Уже нет
front-lobby-stale = Список устарел
front-lobby-people = { $count ->
    [one] Играет { $count } человек
    [few] Играют { $count } человека
   *[other] Играют { $count } человек
  }
front-bests = Ваши рекорды
front-recent = Недавние комнаты
front-density = { NUMBER($density, style: "percent") } мин
front-recent-daily = Поле дня
front-recent-room = Комната
front-recent-host = Вы ведущий
front-recent-gone = В прошлый раз не найдена
front-forget = Убрать
front-forget-room = Убрать: { $room }
front-show-all = Показать все ({ $count })

## The end of a round: figures and personal bests

finish-time = Время
finish-efficiency = КПД
finish-speed = 3BV/с
finish-speed-about = Минимум кликов для этого поля после старта: { $digs }. Здесь это число поделено на время.
finish-efficiency-about = Минимум кликов ({ $digs }) по отношению к сделанным ходам ({ $moves }).
finish-pace = { $speed } 3BV/с · КПД { $efficiency }
finish-unaided = в одиночку и без помощи
finish-helped = с { $help }
finish-help-others = напарниками
finish-help-hints = подсказками
finish-help-lives = запасными жизнями
finish-no-best-daily = Рекорд не засчитан: поле дня могут знать другие.
finish-no-best-given = Рекорд не засчитан: поле задано вручную.
finish-no-best-seeded = Рекорд не засчитан: поле создано по сиду.
finish-best = Ваш рекорд на уровне «{ $preset }» { $how }: { $time }.
finish-new-best = Новый рекорд на уровне «{ $preset }» { $how }.
finish-new-best-by = Новый рекорд на уровне «{ $preset }» { $how }: быстрее на { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } с.

## The end of a daily board

finish-place = Место
finish-streak = Серия
finish-rank = { $rank }-е
finish-days = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
  }
finish-table-hidden = Этот сервер не показывает таблицу.
finish-table-lacks = Этого результата в таблице нет.
finish-copied = Скопировано. Текст не выдаёт, где мины.
finish-unranked = { $reason ->
    [practice] Попытка не идёт в зачёт: это тренировка.
    [second_try] Попытка не идёт в зачёт: вы уже играли на этом поле.
    [team_second_try] Попытка не идёт в зачёт: кто-то из команды уже играл на этом поле.
    [no_player] Попытка не идёт в зачёт: у вас нет профиля на сервере, для него нужны cookie.
    [team_no_player] Попытка не идёт в зачёт: не у всех в команде есть профиль на сервере.
    [late] Попытка не идёт в зачёт: день этого поля закончился во всём мире раньше неё.
    [too_fast] Попытка не идёт в зачёт: человек не может играть так быстро.
   *[other] Попытка не идёт в зачёт.
  }
finish-share = Sweeproom, поле дня { $date }
finish-share-cleared = пройдено { NUMBER($share, style: "percent") }
finish-share-team = в команде: { $count }
finish-share-unranked = { $reason ->
    [second_try] не первая попытка
    [practice] тренировка
   *[other] вне зачёта
  }
finish-share-streak = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
  } подряд

## The player's own page. A “player” is a profile with no sign-up, kept by a cookie

me-page-title = Sweeproom · ваши игры
me-title = Ваши игры
me-play = Играть
me-no-script = Для этой страницы нужен JavaScript.
me-retry = Повторить
me-name = Ваше имя
me-rename = Изменить
me-name-fixed = Оно взято из вашей учётной записи на этом сайте.
me-name-blank = В имени нужен хотя бы один видимый символ.
me-renamed = Теперь вы играете как { $name }.
me-played = Сыграно
me-won = Выиграно
me-streak = Серия дней
me-longest-streak = Лучшая серия
me-new = Здесь пока пусто
me-new-about = Сыграйте, и здесь появятся ваши результаты, серия и записи игр. Регистрация не нужна.
me-lost = Сервер больше не узнаёт этот браузер
me-lost-about = Его отвязали, пропали cookie или удалён профиль. Играть по-прежнему можно, но с новым профилем.
me-link-back = Если вы играете на другом устройстве, откройте там эту страницу и выберите «Привязать устройство».
me-unlinked = Это устройство отвязано
me-unlinked-about = Ваши игры остались на других ваших устройствах. Если сыграете здесь снова, появится новый профиль.
me-deleted = Ваш профиль удалён
me-deleted-about = Ваши игры, рекорды и серия удалены. Если сыграете снова, появится новый профиль.
me-failed = Ваши игры не загрузились
me-data = Ваши данные
me-data-about = Эту страницу видите только вы. Идентификатор вашего профиля: { $id }.
me-download = Скачать CSV
me-delete = Удалить профиль
me-delete-title = Удалить профиль?
me-delete-about = Профиль { $name } будет удалён на всех устройствах, а с ним { $games ->
    [one] { $games } игра
    [few] { $games } игры
   *[other] { $games } игр
  }, рекорды и серия. Имя исчезнет из таблиц поля дня.
me-delete-warning = Отменить это нельзя. Чтобы сохранить копию, сначала скачайте CSV.
me-delete-confirm = Удалить навсегда

## The player's own page: records and games

me-dailies = Поля дня
me-calendar = Дни, поля которых вы прошли
me-month = { $month }: { $count ->
    [0] ничего не пройдено
    [one] пройдено { $count } поле ({ $days })
    [few] пройдено { $count } поля ({ $days })
   *[other] пройдено { $count } полей ({ $days })
  }
me-cleared-today = Сегодняшнее поле вы уже прошли.
me-keep-streak = Пройдите поле дня, чтобы продолжить серию.
me-begin-streak = Пройдите поле дня, чтобы начать серию.
me-bests = Рекорды
me-board = Поле
me-unaided = В одиночку, без помощи
me-helped = С помощью
me-rates = Доля побед
me-daily = Поле дня
me-other-sizes = Другие размеры
me-won-of = { $won } из { $played }
me-times = Время
me-plot-dot = { $time }, { $day }
me-plot = Пройдено { $count ->
    [one] { $count } поле
    [few] { $count } поля
   *[other] { $count } полей
  }, лучшее время — { $time }.
me-plot-trend = Линия — медиана по { $count ->
    [one] { $count } игре
    [few] { $count } играм
   *[other] { $count } играм
  } подряд: было { $first }, стало { $last }.
me-games = Игры
me-newer = Новее
me-older = Старее
me-replays-note = Игра остаётся здесь, даже когда её записи уже нет.
me-game-daily = Поле дня, { $day }
me-game = { $mode ->
    [race] { $board }, гонка
   *[other] { $board }, { $mode }
  }
me-game-with = { $more ->
    [0] с вами: { $names }
   *[other] с вами: { $names } и ещё { $more }
  }
me-result = { $status ->
    [won] Победа
    [lost] Поражение
   *[abandoned] Не окончена
  }
me-result-in = { $status ->
    [won] Победа за { $time }
    [lost] Поражение, { $time }
   *[abandoned] Не окончена, { $time }
  }
me-place-in = { $place } место, { $time }
me-unranked = вне зачёта
me-replay = Запись
me-replay-of = Запись: { $game }, { $when }
me-no-games = Игр пока нет. Здесь появится каждый законченный вами раунд и его запись.
me-games-shown = { $first }–{ $last } из { $all }

## The player's own page: devices

me-devices = Устройства
me-devices-about = У привязанных устройств общие имя, серия и игры. Пароля нет, поэтому только так можно вернуть профиль, если данные этого браузера сотрутся.
me-link-another = Привязать устройство
me-enter-code = Ввести код
me-this-device = Это устройство
me-device-used = Последний вход: { $day }
me-device-added = добавлено { $day }
me-unlink = Отвязать
me-unlink-device = { $current ->
    [true] Отвязать это устройство
   *[false] Отвязать { $device }
  }
me-unlink-title = { $current ->
    [true] Отвязать это устройство?
   *[false] Отвязать { $device }?
  }
me-unlink-about = Оно больше не увидит ваши игры и не войдёт в новые комнаты от вашего имени. Уже занятые места за ним останутся. Игры не удаляются.
me-unlink-done = Устройство отвязано.
me-device = { $browser } на { $system }
me-device-script = Терминал или скрипт
me-code-about = Отсканируйте код на другом устройстве или откройте там ссылку. Кто это сделает, получит ваш профиль, так что никому их не показывайте.
me-code-life = Код одноразовый и действует пять минут.
me-code-qr = QR-код ссылки ниже
me-code-link = Ссылка для другого устройства
me-code-paste = Или выберите там «Ввести код» и вставьте это: { $code }
me-code-expired = Срок действия кода истёк.
me-code-renew = Создать новый код
me-link-title = Привязать это устройство?
me-link-how = На другом устройстве откройте эту страницу и выберите «Привязать устройство».
me-link-field = Код или ссылка
me-link-about = Это устройство перейдёт в профиль, где создан код, с его именем, серией и играми.
me-merge-about = Сейчас на этом устройстве профиль { $name }, в нём { $games ->
    [one] { $games } игра
    [few] { $games } игры
   *[other] { $games } игр
  }. Его игры, рекорды и устройства перейдут в профиль, где создан код. Отменить это нельзя.
me-link-warning = Продолжайте, только если вы сами создали этот код.
me-link = Привязать
me-merge = Привязать и объединить
me-code-spent = Код истёк, уже использован или введён с ошибкой. Создайте новый на другом устройстве.
me-linked = Готово. Теперь на этом устройстве вы играете как { $name }.
me-link-needless = Ваша учётная запись — ваш профиль на всех устройствах, привязывать ничего не нужно.

## The page of a room or a world

room-description = Давайте вместе пройдём поле в «Сапёре».
room-world-description = Давайте вместе разминируем бескрайнее поле в «Сапёре».
room-title = играем вместе
room-world-title = без края
room-mines = Мины
room-safe-left = Осталось
room-lives = Жизни
room-cleared = Пройдено
room-time = Время
room-score = Ваш счёт
room-cells-open = Открыто
room-sectors = Секторы
room-place = Где вы
room-place-tip = Копировать ссылку на это место (L)
room-mute = Выключить звук
room-mute-tip = Выключить звук (M)
room-help = Как играть
room-help-tip = Как играть (?)
room-people = Люди
room-new-chat = новые сообщения
room-invite = Позвать
room-no-script = Для игры нужен JavaScript.
room-retry = Повторить
room-clear-seed = Убрать сид
room-world-seeded = Задан сид: автор может знать, где мины.
room-world-intro = Бескрайнее поле. На синем гадать не нужно.
room-world-wrong-flag = За неверный флаг штраф как за мину.
room-key = Цвета секторов
room-key-sure = Без угадывания
room-key-wild = Как повезёт
room-key-done = Очищен
room-board = Поле «Сапёра»
room-world-board = Бескрайнее поле «Сапёра»
room-keys = Стрелки — перемещение, пробел — открыть, F — флаг, S — прочитать соседей. Все клавиши: ?
room-world-keys = Стрелки — перемещение, пробел — открыть, F — флаг, S — прочитать соседей, U — найти ход. Все клавиши: ?

## The bar below the board

bar-tools = Что делает касание или клик
bar-dig = Открыть
bar-flag = Флаг
bar-point = Указать
bar-join = Вступить в игру
bar-hint = Подсказка
bar-hint-tip = Подсказка (H)
bar-next = Далее
bar-next-tip = К незаконченному участку (U)
bar-fit = Обзор
bar-fit-tip = Показать всё поле
bar-new-round = Заново
bar-find-work = Найти ход
bar-find-work-tip = К участку с безопасным ходом (U)
bar-my-move = Мой ход
bar-my-move-tip = К вашему последнему ходу (B)
bar-map = Карта
bar-map-tip = На карту и обратно (0)
bar-zoom-out = Отдалить
bar-zoom-in = Приблизить
bar-summary = Итоги
bar-replay = Запись
bar-again = Ещё раз
bar-round-over = Этот раунд окончен.
bar-nothing-open = Пока ничего не открыто.
bar-unfinished = Не закончено
bar-new-round-ask = Начать новый раунд?
bar-new-round-cost = Этот раунд ещё идёт. Он закончится для всех в комнате.
bar-given = { $who ->
    [you] Это поле задали вы.
   *[other] Автор поля — { $who }.
  }
bar-given-rounds = { $who ->
    [you] Это поле задали вы
   *[other] Автор поля — { $who }
  }: мины каждый раунд те же.
bar-seeded = { $who ->
    [you] Вы задали сид и можете
   *[other] { $who } задаёт сид и может
  } знать, где мины.

## The side panel

panel-label = Команда и чат
panel-world-label = Очки, команда и чат
panel-top-scores = Лидеры
panel-scoring = +1 клетка · +10 сектор · −50 ошибка
panel-players = Игроки
panel-name = Ваше имя
panel-history = История
panel-history-tip = Ваши игры и устройства
panel-settings = Настройки
panel-add-bot = Добавить бота
panel-rules = Правила
panel-controls = Управление
panel-watch = В зрители
panel-lock = По заявкам
panel-lock-about = Новые гости только смотрят
panel-earlier = Прошлые раунды
panel-round = Раунд { $round }
panel-round-end = { $status ->
    [won] победа за { $time }
    [lost] поражение, { $time }
   *[abandoned] прерван, { $time }
  }
panel-no-rounds = Сыгранных раундов пока нет.
panel-new-round = Начался новый раунд.
panel-go = Перейти
people-you = вы
people-host = ведущий
people-bot = бот
people-admin = админ
people-asking = хочет играть
people-watching = смотрит
people-muted = без чата
people-away = не в сети
people-here = { $count } в сети
people-closed = вход закрыт
people-locked = по заявкам
people-asks = { $name } хочет играть.
people-admit = Пустить
people-admit-name = Пустить: { $name }
people-refuse = Отказать
people-refuse-name = Отказать: { $name }
people-ask = Хочу играть
people-stop-asking = Отозвать заявку
people-ask-later = Заявка считается сообщением, а чат здесь медленный. Повторите позже.
people-you-watch = Вы зритель
people-you-watch-demoted = Вы зритель: решение ведущего
people-you-watch-locked = Вы зритель: { $noun ->
    [world] мир
   *[room] комната
  } по заявкам
people-empty-name = В имени нужен видимый символ.
bots-about = Он играет вместе с вами и видит только то же, что и вы.
bots-about-race = Он видит только поле своей команды.
bots-teammate = Напарник
bots-slow = Медленный соперник
bots-medium = Средний соперник
bots-fast = Быстрый соперник

## Chat

chat-title = Чат
chat-message = Сообщение
chat-placeholder = Сообщение…
chat-send = Отправить
chat-said = { $name }: { $text }
chat-sending = отправка…
chat-empty = В сообщении нужен текст.

## A round's result and summary

summary-won = Поле пройдено!
summary-lost = Жизни кончились
summary-won-in = За { $time }, { $count ->
    [0] без единого взрыва
    [one] с { $count } взрывом
    [few] с { $count } взрывами
   *[other] с { $count } взрывами
  }.
summary-share = Пройдено { NUMBER($share, style: "percent") }.
summary-loading = Загрузка…
summary-retrying = Ответа пока нет. Пробуем снова…
summary-title = Этот раунд
summary-players = Кто что сделал
summary-hits = Причины взрывов
summary-close = Назад к полю
summary-key-hit = Взрыв
summary-key-missed = Мина не найдена
summary-key-wrong = Неверный флаг
summary-before = Поле перед взрывом
summary-cells = { $count ->
    [one] { $count } клетка
    [few] { $count } клетки
   *[other] { $count } клеток
  }
summary-flags = { $count ->
    [one] { $count } флаг
    [few] { $count } флага
   *[other] { $count } флагов
  }
summary-mines = { $count ->
    [one] { $count } взрыв
    [few] { $count } взрыва
   *[other] { $count } взрывов
  }
summary-hints = { $count ->
    [one] { $count } подсказка
    [few] { $count } подсказки
   *[other] { $count } подсказок
  }

## Dialogs

dialog-done = Готово

## Inviting

invite-title = Позвать друзей
invite-effect = Любой, у кого есть { $needs ->
    [password] эта ссылка и пароль сервера
    [login] эта ссылка и учётная запись на сайте
    [both] эта ссылка, пароль сервера и учётная запись на сайте
   *[link] эта ссылка
  }, { $effect ->
    [watch] сможет смотреть.
    [race] сможет вступить в гонку.
    [next] сможет вступить в следующую гонку.
    [play] сможет играть.
   *[board] сразу попадёт на поле.
  }
invite-locked = В { $noun ->
    [world] этом мире
   *[room] этой комнате
  } играют по заявкам: сначала гостя должны пустить.
invite-closed = { $noun ->
    [world] Мир закрыт
   *[room] Комната закрыта
  }, поэтому новые гости по ссылке не войдут.
invite-qr = QR-код ссылки
invite-link = Ссылка-приглашение
invite-share = Поделиться
invite-share-text = Сыграем вместе в «Сапёра»?
invite-copy = Копировать
invite-copied = Ссылка скопирована.
invite-not-copied = Скопируйте ссылку вручную.
invite-local = Этот адрес работает только на этом компьютере. Для других устройств запустите сервер с { $option } и откройте адрес, который он выведет.
invite-screen = Большой экран
invite-screen-about = Для проектора. Следит за игрой.
invite-screen-race = Для проектора. Показывает гонку, не раскрывая полей.
invite-list = Показывать на главной
invite-list-about = Войти сможет любой посетитель сайта.
invite-no-lobby = На этом сервере нет списка открытых игр.
invite-list-title = Название
invite-list-example = Например, «Рады новичкам»
invite-list-empty = В названии нужен текст.

## Notifications, and the title of a hidden tab

notify-switch = Уведомлять меня
notify-about = Если придёт друг или начнётся гонка, пока я в другой вкладке.
notify-on = Уведомления включены.
notify-blocked = В настройках браузера они запрещены для этого сайта.
notify-impossible = Этот браузер не умеет их показывать.
notify-race-starting = Гонка начинается
notify-race-on = Гонка идёт
notify-new-race = Готовится новая гонка
notify-new-round = Начался новый раунд
notify-asks = { $name } хочет играть
notify-come = { $name } уже здесь
notify-many-come = { $count ->
    [one] Пришёл { $count } человек
    [few] Пришли { $count } человека
   *[other] Пришли { $count } человек
  }

## The menu behind a name

menu-admit = Пустить в игру
menu-refuse = Отклонить заявку
menu-show-chat = Показывать мне сообщения
menu-hide-chat = Скрыть от меня сообщения
menu-mute = Запретить чат
menu-unmute = Разрешить чат
menu-demote = Сделать зрителем
menu-host = Сделать ведущим
menu-host-ask = Сделать игрока { $name } ведущим?
menu-host-cost = Вернуть вам роль сможет только этот игрок.
menu-host-yes = Передать роль
menu-remove = Исключить…
menu-ban = Забанить на сервере…
menu-become-host = Стать ведущим
menu-move = Перейти на другое устройство
menu-watch-ask = Перейти в зрители?
menu-watch-cost = В { $noun ->
    [world] этом мире
   *[room] этой комнате
  } играют по заявкам: чтобы вернуться, придётся подать заявку.
menu-watch-yes = В зрители
menu-leave = Покинуть { $noun ->
    [world] мир
   *[room] комнату
  }
menu-leave-ask = Покинуть { $noun ->
    [world] мир
   *[room] комнату
  }?
menu-leave-seat = Вы освободите своё место.
menu-leave-host = Без ведущего эту роль сможет занять любой игрок.
menu-leave-unlocks = Без ведущего эту роль сможет занять любой игрок, а играть в { $noun ->
    [world] мире
   *[room] комнате
  } можно будет без заявки.
menu-leave-score = Вы навсегда потеряете { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[other] { $count } очков
  }. Чтобы сохранить счёт, просто закройте вкладку.
menu-leave-heir = Передать роль игроку { $name } и выйти
menu-leave-yes = Выйти

## The host's rules

rules-title = Правила { $noun ->
    [world] мира
   *[room] комнаты
  }
rules-closed = Вход закрыт
rules-closed-about = Новые гости не могут даже смотреть.
rules-strict = Строгий режим
rules-strict-about = Пока вас нет, никто вас не заменит.
rules-slow = Медленный чат
rules-slow-about = Пауза между сообщениями одного человека.
rules-slow-wait = { $count ->
    [0] Выкл.
    [one] { $count } секунда
    [few] { $count } секунды
   *[other] { $count } секунд
  }
rules-unban = Снять { $count ->
    [one] { $count } бан
    [few] { $count } бана
   *[other] { $count } банов
  }
rules-departed = Стереть сообщения или забанить ушедших…

## Removing someone

remove-ask = Исключить игрока { $name }?
remove-open = Без бана можно будет вернуться по ссылке.
remove-locked = Без бана можно будет вернуться зрителем.
remove-closed = { $noun ->
    [world] Мир закрыт
   *[room] Комната закрыта
  }, так что вернуться не получится.
remove-score = Игрок потеряет свои очки.
remove-yes = Исключить
remove-gone = Этого игрока здесь уже нет.
remove-departed = Кто из ушедших?
remove-quote = { $name }: «{ $text }»
remove-left = { $name } уже не здесь
remove-left-about = Это коснётся всех мест, которые здесь были у игрока.
remove-apply = Применить
remove-purge = Стереть сообщения
remove-purge-about = Все сообщения игрока, у всех.
remove-ban = Забанить
remove-ban-address = Один IP-адрес может быть у всей семьи.
remove-ban-devices = Игрок не войдёт в { $noun ->
    [world] этот мир
   *[room] эту комнату
  } ни с одного своего устройства.
remove-ban-newcomers = Не войдут и новые гости с того же адреса, кроме тех, кто уже играл на этом сайте.
remove-ban-unknown = Адрес игрока неизвестен, поэтому забанить нельзя.
remove-ban-own = У вас с этим игроком один адрес. Из вашей сети не сможет войти никто, кто на сайте впервые.
remove-server-ask = Забанить игрока { $name } на сервере?
remove-server-about = Игрок и новые гости с того же адреса не войдут ни в одну комнату и ни в один мир. Снять бан можно на странице администратора.
remove-server-yes = Забанить
remove-server-done = { $name } получает бан на сервере.

## Moving a seat to another device

transfer-about = Отсканируйте код на другом устройстве. Кто его откроет, займёт ваше место, так что никому его не показывайте.
transfer-qr = QR-код ссылки ниже
transfer-link = Ссылка на ваше место
transfer-time = Код одноразовый и действует ещё { $time }.
transfer-expired = Срок действия кода истёк.
transfer-renew = Создать новый код
transfer-failed = Место не перенесено
transfer-spent = Код истёк или уже использован. Создайте новый на другом устройстве.
transfer-retry = Повторить
transfer-skip = Войти без переноса

## News, above the board and between the lines of chat

news-tip = Начните с любой клетки: первая всегда безопасна.
news-tip-no-guess = Угадывать не придётся.
news-hit = { $who ->
    [you] Вы подорвались
   *[other] { $who } подрывается
  }: { $place }.
news-lives = { $count ->
    [one] Осталась { $count } жизнь
    [few] Осталось { $count } жизни
   *[other] Осталось { $count } жизней
  }.
news-round = { $who ->
    [you] Вы начали
   *[other] { $who } начинает
  } раунд { $round }.
news-dug-first = { $who ->
    [you] Вы сделали
   *[other] { $who } делает
  } первый ход.
news-laying = Готовим поле без угадывания…
news-not-laid = { $name } пробует начать, но расставить мины не удалось.
news-opened = { $who ->
    [you] Вы открыли
   *[other] { $who } открывает
  } поле.
news-unplayed = Ваш { $action ->
    [flag] флаг
    [chord] аккорд
   *[dig] ход
  } ({ $place }) не сработал.
news-maybe-unplayed = Ваш { $action ->
    [flag] флаг
    [chord] аккорд
   *[dig] ход
  } ({ $place }) мог не сработать.
news-unplayed-count = { $count ->
    [one] { $count } ход не сработал
    [few] { $count } хода не сработали
   *[other] { $count } ходов не сработали
  }.
news-maybe-unplayed-count = { $count ->
    [one] { $count } ход мог
    [few] { $count } хода могли
   *[other] { $count } ходов могли
  } не сработать.
news-host-left = Ведущего больше нет. Роль может занять любой игрок.
news-notice = От сервера: { $text }
news-no-storage = Браузер запрещает хранить данные: место за вами, только пока открыта вкладка.
news-forgotten = Сервер больше не узнаёт профиль этого браузера. Место за вами, можно играть дальше.
news-not-loaded = Не загрузилось. Попробуйте ещё раз.
news-race-not-loaded = Гонка не загрузилась. Пробуем снова…
news-became-host = { $who ->
    [you] Вы стали
   *[other] { $who } становится
  } ведущим.
news-you-host = { $name } передаёт вам роль ведущего.
news-made-host = { $who ->
    [you] Вы передали
   *[other] { $who } передаёт
  } роль ведущего игроку { $name }.
news-closed = { $who ->
    [you] Вы закрыли
   *[other] { $who } закрывает
  } { $noun ->
    [world] мир
   *[room] комнату
  }.
news-locked = { $who ->
    [you] Вы включили
   *[other] { $who } включает
  } в { $noun ->
    [world] мире
   *[room] комнате
  } игру по заявкам.
news-unlocked = { $who ->
    [you] Вы открыли
   *[other] { $who } открывает
  } { $noun ->
    [world] мир
   *[room] комнату
  } для игры без заявок.
news-reopened = { $who ->
    [you] Вы открыли
   *[other] { $who } открывает
  } { $noun ->
    [world] мир
   *[room] комнату
  } для зрителей.
news-strict-on = { $who ->
    [you] Вы включили
   *[other] { $who } включает
  } строгий режим.
news-strict-off = { $who ->
    [you] Вы выключили
   *[other] { $who } выключает
  } строгий режим.
news-slow = { $who ->
    [you] Вы задали
   *[other] { $who } задаёт
  } паузу в чате: { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
   *[other] { $count } секунд
  }.
news-listed = { $who ->
    [you] Вы добавили
   *[other] { $who } добавляет
  } { $noun ->
    [world] мир
   *[room] комнату
  } на главную.
news-unlisted = { $who ->
    [you] Вы убрали
   *[other] { $who } убирает
  } { $noun ->
    [world] мир
   *[room] комнату
  } с главной.
news-unbanned = { $who ->
    [you] Вы сняли
   *[other] { $who } снимает
  } баны.
news-admitted = { $name } пускает вас в игру.
news-demoted = { $name } переводит вас в зрители.
news-muted = { $name } запрещает вам писать в чат.
news-unmuted = { $name } снова разрешает вам писать в чат.
news-refused = { $name } пока отклоняет вашу заявку.

## What happened while the connection was lost

missed = Пока не было связи: { $changes }.
missed-round = начался раунд { $round }
missed-lobby = создана новая гонка
missed-race = началась новая гонка
missed-cells = { $count ->
    [one] открыта { $count } клетка
    [few] открыто { $count } клетки
   *[other] открыто { $count } клеток
  }
missed-undone = сервер вернулся к прежнему состоянию
missed-mines = { $count ->
    [one] взорвалась { $count } мина
    [few] взорвались { $count } мины
   *[other] взорвалось { $count } мин
  }
missed-flags = изменились флаги
missed-race-end = гонка закончилась
missed-won = раунд выигран
missed-lost = раунд проигран
missed-host = сменился ведущий
missed-locked = включена игра по заявкам
missed-unlocked = выключена игра по заявкам

## The connection

status-connecting = Подключение…
status-online = На связи
status-reconnecting = Ищем связь…
status-ended = Нет связи
status-unreachable = Сервер сейчас недоступен.
status-lost = Связь потеряна. Когда она вернётся, отправим { $count ->
    [0] ваши ходы
    [one] { $count } ход
    [few] { $count } хода
   *[other] { $count } ходов
  }.
status-upgraded = На сервере новая версия.
status-reload = Обновить
status-gone = { $noun ->
    [world] Этого мира
   *[room] Этой комнаты
  } больше нет
status-gone-why = { $noun ->
    [world] Возможно, в ссылке опечатка либо мир устарел или удалён. Если он вернётся, вернётся и ваше место.
   *[room] Возможно, в ссылке опечатка либо комната устарела или удалена. Если она вернётся, вернётся и ваше место.
  }
status-removed = Вас исключили
status-removed-why = Вас исключили из { $noun ->
    [world] этого мира
   *[room] этой комнаты
  } по решению ведущего.
status-moved = Ваше место перенесено
status-moved-why = Теперь оно на другом вашем устройстве. Обновите страницу, чтобы войти здесь как новый игрок.
status-not-admin = Токен администратора отклонён
status-not-admin-why = Откройте страницу администратора и введите его снова.
status-password = Нужен пароль сервера
status-password-why = Обновите страницу, чтобы ввести его.
status-signed-out = Вы не вошли на сайт
status-signed-out-why = Обновите страницу, чтобы войти.
status-left = Вы покинули { $noun ->
    [world] этот мир
   *[room] эту комнату
  }
status-left-why = Ваше место освобождено.
status-refused = Вы не можете войти в { $noun ->
    [world] этот мир
   *[room] эту комнату
  }
status-world-ban = В этом мире действует бан от ведущего для вас или кого-то из вашей сети.
status-world-closed = Этот мир закрыт ведущим для новых гостей.
status-new-game = Начать новую игру

## What a screen reader says

voice-content = { $cell ->
    [H] закрыто
    [F] флаг
    [X] взорванная мина
    [M] мина
    [W] неверный флаг
    [0] пусто
   *[number] { $cell }
  }
voice-cell = { $content }, { $place }. Вокруг: { $around }.
voice-hidden = закрытых: { $count }
voice-marked = отмеченных: { $count }
voice-numbers = цифры { $numbers }
voice-neighbour = { $direction ->
    [up-left] сверху слева
    [up] сверху
    [up-right] сверху справа
    [left] слева
    [right] справа
    [down-left] снизу слева
    [down] снизу
   *[down-right] снизу справа
  } { $content }
voice-opened = { $count ->
    [one] Открыта { $count } клетка
    [few] Открыто { $count } клетки
   *[other] Открыто { $count } клеток
  }.
voice-pointed = { $who ->
    [you] Вы указали
   *[other] { $who } указывает
  } на клетку: { $place }. Нажмите G, чтобы перейти к ней.
voice-board = { $rows ->
    [one] { $rows } строка
    [few] { $rows } строки
   *[other] { $rows } строк
  }, { $cols ->
    [one] { $cols } столбец
    [few] { $cols } столбца
   *[other] { $cols } столбцов
  }, { $status ->
    [ready] можно начинать
    [won] победа
    [lost] поражение
   *[playing] идёт игра
  }.
voice-left = Осталось: { $mines ->
    [one] { $mines } мина
    [few] { $mines } мины
   *[other] { $mines } мин
  } и { $safe ->
    [one] { $safe } безопасная клетка
    [few] { $safe } безопасные клетки
   *[other] { $safe } безопасных клеток
  }, { $lives }.
voice-teammate = { $name }: { $deeds }, последний ход: { $place }.
voice-cells = { $count ->
    [one] открыта { $count } клетка
    [few] открыто { $count } клетки
   *[other] открыто { $count } клеток
  }
voice-flags = { $count ->
    [one] изменён { $count } флаг
    [few] изменено { $count } флага
   *[other] изменено { $count } флагов
  }
voice-mines = { $count ->
    [one] { $count } взрыв
    [few] { $count } взрыва
   *[other] { $count } взрывов
  }
voice-others = { $count ->
    [one] Походил ещё { $count } игрок
    [few] Походили ещё { $count } игрока
   *[other] Походили ещё { $count } игроков
  }.

## Made-up names

made-up-name = { $mood } { $animal }
made-up-moods = Бодрый, Бравый, Добрый, Зоркий, Лихой, Ловкий, Мудрый, Смелый, Тихий, Хитрый, Чуткий, Юркий
made-up-animals = Барс, Бобр, Волк, Ёж, Енот, Кит, Кот, Крот, Лев, Лис, Лось, Чиж

## Presses and keys

loading-world-retrying = Мир не загрузился. Пробуем снова…
press-too-soon = Всё как раз сдвинулось. Нажмите ещё раз.
press-tap-flags = Теперь касание ставит флаг, а удержание открывает.
keys-edge = Край поля.
keys-press-again = Нажмите ещё раз, чтобы сделать ход здесь.
question-tool = Знак вопроса
question-word = знак вопроса

## Why a move did nothing

move-was-frozen = Вас заморозило за ошибку.
move-had-changed = Клетка успела измениться.
move-unflag-first = Сначала снимите флаг.
move-not-a-number = Аккорд работает только на цифре.
move-open-already = Эта клетка уже открыта.
move-round-over = Раунд окончен.
move-could-not = В тот момент ходить было нельзя.
move-just-changed = Эту клетку только что изменил кто-то из команды.
move-round-before = Ход относился к прошлому раунду.
move-flags-changed = Флаги вокруг этой цифры изменились. Взгляните ещё раз.
move-only-first = Точно безопасен только первый ход.
move-opened-first = Кто-то открыл поле раньше. Осмотритесь перед ходом.
move-new-round = Уже начался новый раунд.
move-round-ended = Раунд уже закончился.
move-watching = Вы зритель и не можете ходить.
move-beaten = Другой ход в эту клетку успел раньше.
move-flag-gone = Рядом с этой цифрой сняли флаг.
move-nothing-left = Здесь больше нечего открывать.
move-wrong-count = Вокруг цифры { $number } { $flags ->
    [0] нет флагов
    [one] стоит { $flags } флаг
    [few] стоят { $flags } флага
   *[other] стоит { $flags } флагов
  }, поэтому ничего не открылось.
move-out-of-reach = Не достать. Выберите выпуклую клетку рядом с открытыми.
move-not-arrived = Эта часть мира ещё не загрузилась.
move-found-already = Это мина, её уже нашли.
move-flag-stays = Флаг ставится навсегда.
move-flagged = { $count ->
    [one] Поставлен { $count } флаг
    [few] Поставлено { $count } флага
   *[other] Поставлено { $count } флагов
  }.

## The dialog of a player's own controls

choices-title = Управление
choices-chording = Аккорд мышью
choices-chording-click = Кликом по цифре
choices-chording-buttons = Двумя кнопками или средней
choices-flag-by-number = Флаги по цифре <small>Клик ставит флаги на закрытых соседей, если все они точно мины.</small>
choices-question-marks = Знаки вопроса <small>Пометки, которые видите только вы.</small>
choices-hold = Удержание
choices-hold-short = Короткое
choices-hold-medium = Среднее
choices-hold-long = Долгое
choices-theme = Тема
choices-theme-system = Системная
choices-theme-light = Светлая
choices-theme-dark = Тёмная
choices-high-contrast = Контрастные цифры
choices-volume = Громкость
choices-vibration = Вибрация при удержании

## How to play

help-title = Как играть
help-rules = Вместе откройте все безопасные клетки. Цифра показывает, сколько мин вокруг неё. Когда рядом стоит столько же флагов, сделайте на ней <em>аккорд</em>, чтобы открыть остальные клетки. Мина отнимает у команды одну жизнь.
help-room-keys = Клавиши действуют на клетку под мышью, а после нажатия стрелки — на клетку в рамке. <kbd>H</kbd> даёт подсказку, а <kbd>Enter</kbd> делает по ней ход. <kbd>G</kbd> ведёт к последнему указанию, подсказке или взрыву, <kbd>U</kbd> — к следующему незаконченному участку, <kbd>T</kbd> — в чат, <kbd>Esc</kbd> — обратно. <kbd>N</kbd> начинает новый раунд, <kbd>M</kbd> выключает звук, <kbd>O</kbd> настраивает управление. В экранном дикторе <kbd>S</kbd> читает соседние клетки, а <kbd>I</kbd> — счёт.
help-race = В гонке у каждой команды своя копия одного поля, и побеждает та, что пройдёт его первой. Мина на время замораживает команду. <kbd>R</kbd> читает таблицу в экранном дикторе.
help-turned = Поле повёрнуто под ваш экран: строки идут сверху вниз, а столбцы — поперёк.
help-world-rules = Все играют на одном поле, у которого нет края. Цифра показывает, сколько мин вокруг неё. Флаг проверяется сразу, и верный остаётся навсегда. Неверный флаг или мина — это ошибка, и она ненадолго вас замораживает.
help-world-score = Вы получаете 1 очко за каждую открытую клетку или флаг и 10 за каждый очищенный сектор. Ошибка стоит 50, но ниже 0 счёт не падает. Он сохранится, даже если закрыть вкладку.
help-world-blue = Синие секторы граничат с очищенными, в них угадывать не нужно.
help-world-grey = В серых, возможно, придётся угадывать, пока не очищен соседний.
help-world-green = Зелёные секторы очищены.
help-world-flat = До бледных плоских клеток не достать: играйте рядом с открытыми.
help-world-keys = Клавиши действуют на клетку под мышью, а после нажатия стрелки — на клетку в рамке. <kbd>H</kbd> даёт подсказку, а <kbd>Enter</kbd> делает по ней ход. <kbd>U</kbd> ищет ход, <kbd>B</kbd> возвращает к вашему последнему ходу, <kbd>0</kbd> показывает карту. <kbd>G</kbd> ведёт к последнему указанию, подсказке или взрыву, <kbd>Home</kbd> — к началу мира, <kbd>T</kbd> — в чат, <kbd>Esc</kbd> — обратно. <kbd>L</kbd> даёт ссылку на это место, <kbd>O</kbd> настраивает управление. В экранном дикторе <kbd>S</kbd> читает соседние клетки, а <kbd>I</kbd> — счёт.
help-change-controls = Настроить управление
help-got-it = Понятно

## The help's table. Its four columns must fit a phone, so use short words.

help-to = Что
help-mouse = Мышь
help-touch = Палец
help-keys = Клавиши
help-space = Пробел
help-enter = Enter
help-dig = Открыть
help-dig-mouse = Клик
help-dig-touch = Нажать; с «Флагом» держать
help-flag = Флаг
help-flag-mouse = Правый клик
help-flag-touch = Держать; с «Флагом» нажать
help-chord = Аккорд
help-chord-mouse = Клик по цифре; средняя или обе кнопки
help-chord-buttons = Средняя или обе кнопки
help-chord-touch = «Открыть» цифру
help-around = Флаги по цифре
help-around-mouse = Клик по цифре
help-around-touch = Нажать цифру
help-question = Знак ?
help-question-mouse = Правый клик по флагу или ? и клик
help-question-tool = ? и клик
help-question-touch = ? и нажать
help-point = Указать
help-point-mouse = Shift + клик
help-point-touch = «Указать» и нажать
help-move = Сдвиг
help-move-mouse = Тянуть; два пальца на тачпаде
help-move-touch = Тянуть
help-move-keys = Стрелки; с <kbd>Shift</kbd> быстрее
help-zoom = Зум
help-zoom-mouse = Колесо; щипок
help-zoom-touch = Щипок

## A hint's card

hint-safe = Безопасно
hint-mine = Мина
hint-guess = Лучший шанс
hint-heading = { $title }: { $place }
hint-asked = { $who ->
    [you] Вы взяли
   *[other] { $who } берёт
  } подсказку.
hint-dig = Открыть
hint-flag = Поставить флаг
hint-unflag = Снять флаг
hint-newer = Ниже есть подсказка новее
hint-outdated = Эта подсказка устарела.
hint-not-yet = Подсказка ещё не пришла.
hint-beaten = Команда успела раньше. Спросите ещё раз.
hint-choose = Выберите клетку стрелками или нажмите H для подсказки.
hint_off = В этой комнате подсказки выключены. Их можно включить в новом раунде.

## A hint's reasons
## $number is the digit on an open cell, as in "the 3". $side is where it lies, seen from the hinted
## cell; left and right are never mirrored. It needs $need mines besides the $found that are known.

hint_opening = Начните с любой клетки: первая всегда безопасна.
hint_wrong_flag = Этот флаг неверный.
hint_unflag = Снимите флаг.
hint_move = { $action ->
    [flag] Поставьте флаг.
   *[dig] Откройте её.
  }
hint_needs_all = Цифре { $number } { $side ->
    [above] сверху
    [below] снизу
    [left] слева
    [right] справа
    [above-left] сверху слева
    [above-right] сверху справа
    [below-left] снизу слева
   *[below-right] снизу справа
  } от этой клетки { $found ->
    [0] { $need ->
        [one] нужна { $need } мина
        [few] нужны { $need } мины
       *[other] нужно { $need } мин
      }
   *[other] { $need ->
        [one] нужна ещё { $need } мина
        [few] нужны ещё { $need } мины
       *[other] нужно ещё { $need } мин
      }
  }, а закрытых клеток у неё ровно столько же. Значит, здесь мина.
hint_met = У цифры { $number } { $side ->
    [above] сверху
    [below] снизу
    [left] слева
    [right] справа
    [above-left] сверху слева
    [above-right] сверху справа
    [below-left] снизу слева
   *[below-right] снизу справа
  } от этой клетки { $number ->
    [0] нет мин рядом
    [1] мина уже найдена
   *[other] все мины уже найдены
  }. Значит, клетка безопасна.
hint_one_forces = { $marked ->
    [2] Другой выделенной
   *[1] Выделенной
  } цифре { $number } нужна мина в каждой закрытой клетке рядом с ней.
hint_many_force = Другим выделенным цифрам нужна мина в каждой закрытой клетке рядом с ними.
hint_filled = Тогда цифра { $number } { $side ->
    [above] сверху
    [below] снизу
    [left] слева
    [right] справа
    [above-left] сверху слева
    [above-right] сверху справа
    [below-left] снизу слева
   *[below-right] снизу справа
  } от этой клетки получает { $number ->
    [1] свою мину
   *[other] все свои мины
  }. Значит, клетка безопасна.
hint_only_mines = Осталось найти { $count ->
    [one] { $count } мину
    [few] { $count } мины
   *[other] { $count } мин
  }, и закрытых клеток столько же. Значит, здесь мина.
hint_all_found = Все мины на поле найдены. Значит, эта клетка безопасна.
hint_every_layout = На поле осталось найти { $count ->
    [one] { $count } мину
    [few] { $count } мины
   *[other] { $count } мин
  }. При любой расстановке с таким числом мин { $kind ->
    [mine] в этой клетке мина
   *[safe] эта клетка безопасна
  }.
hint_no_other_way = { $kind ->
    [mine] Будь эта клетка безопасна
   *[safe] Будь в этой клетке мина
  }, никакая расстановка мин не сошлась бы { $count ->
    [0] с цифрами
   *[other] сразу с { $count } цифрами
  }. Значит, { $kind ->
    [mine] здесь мина
   *[safe] клетка безопасна
  }.

## A hint's reasons, from two numbers
## $a and $b are the digits on two open cells. If they are equal, $a_side and $b_side tell them apart.
## English spells out the counts, so that a digit is always one on the board. A translation may
## use digits with a noun instead, and choose by plural alone.

hint_pair_limit = Цифре { $b_side ->
    [left] { $b } слева
    [right] { $b } справа
    [above] { $b } сверху
    [below] { $b } снизу
   *[none] { $b }
  } { $found ->
    [0] { $need ->
        [one] нужна { $need } мина
        [few] нужны { $need } мины
       *[other] нужно { $need } мин
      }
   *[other] { $need ->
        [one] нужна ещё { $need } мина
        [few] нужны ещё { $need } мины
       *[other] нужно ещё { $need } мин
      }
  }, поэтому в клетках, общих с цифрой { $a_side ->
    [left] { $a } слева
    [right] { $a } справа
    [above] { $a } сверху
    [below] { $a } снизу
   *[none] { $a }
  }, мин не больше { $need ->
    [1] одной
    [2] двух
    [3] трёх
    [4] четырёх
   *[other] { $need }
  }.
hint_pair_mines = Цифре { $a_side ->
    [left] { $a } слева
    [right] { $a } справа
    [above] { $a } сверху
    [below] { $a } снизу
   *[none] { $a }
  } { $found ->
    [0] { $need ->
        [one] нужна { $need } мина
        [few] нужны { $need } мины
       *[other] нужно { $need } мин
      }
   *[other] { $need ->
        [one] нужна ещё { $need } мина
        [few] нужны ещё { $need } мины
       *[other] нужно ещё { $need } мин
      }
  }, значит, { $own ->
    [1] в её единственной другой закрытой клетке — этой — мина
    [2] в обеих других её закрытых клетках мины, включая эту клетку
   *[other] во всех { $own } других её закрытых клетках мины, включая эту клетку
  }.
hint_pair_overflow = Цифре { $a_side ->
    [left] { $a } слева
    [right] { $a } справа
    [above] { $a } сверху
    [below] { $a } снизу
   *[none] { $a }
  } { $found ->
    [0] { $need ->
        [one] нужна { $need } мина
        [few] нужны { $need } мины
       *[other] нужно { $need } мин
      }
   *[other] { $need ->
        [one] нужна ещё { $need } мина
        [few] нужны ещё { $need } мины
       *[other] нужно ещё { $need } мин
      }
  }, но там, куда не достаёт цифра { $b_side ->
    [left] { $b } слева
    [right] { $b } справа
    [above] { $b } сверху
    [below] { $b } снизу
   *[none] { $b }
  }, поместится только { $own ->
    [1] одна
    [2] две
    [3] три
    [4] четыре
    [5] пять
    [6] шесть
    [7] семь
   *[other] { $own }
  }. Значит, в их общих клетках { $shared ->
    [one] { $shared } мина
    [few] { $shared } мины
   *[other] { $shared } мин
  }.
hint_pair_within = Цифре { $a_side ->
    [left] { $a } слева
    [right] { $a } справа
    [above] { $a } сверху
    [below] { $a } снизу
   *[none] { $a }
  } { $found ->
    [0] { $need ->
        [one] нужна { $need } мина
        [few] нужны { $need } мины
       *[other] нужно { $need } мин
      }
   *[other] { $need ->
        [one] нужна ещё { $need } мина
        [few] нужны ещё { $need } мины
       *[other] нужно ещё { $need } мин
      }
  }, и все её закрытые клетки касаются также цифры { $b_side ->
    [left] { $b } слева
    [right] { $b } справа
    [above] { $b } сверху
    [below] { $b } снизу
   *[none] { $b }
  }.
hint_pair_safe = Тогда цифре { $b_side ->
    [left] { $b } слева
    [right] { $b } справа
    [above] { $b } сверху
    [below] { $b } снизу
   *[none] { $b }
  } мин уже хватает, и остальные её закрытые клетки безопасны, включая эту.

## A hint that is a guess. "It" is the hinted cell.

hint_guess = Точно безопасных клеток нет, придётся угадывать. Вероятность мины в этой клетке — { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_endgame = Из всех оставшихся ходов этот чаще всего ведёт к победе.
hint_coin_toss = Никакой другой ход её не прояснит, так что лучше рискнуть сейчас.
hint_progress = Она не самая безопасная, зато скорее поможет продвинуться.
hint_safest = Безопаснее клетки нет.
hint_estimate = Безопасных клеток не нашлось, хотя поле слишком запутано, чтобы знать наверняка. Это лучший из найденных вариантов. Вероятность мины — примерно { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_guessed_flag = Флаг на ней — тоже лишь догадка; сначала снимите его.

## Why a mine was hit

hit-by = { $name }: взрыв ({ $place }).
hit_wrong_flag = Из-за неверного флага казалось, что у цифры { $number } найдены все мины.
hit-flagged-by = Чей флаг: { $name } ({ $place }).
hit_proved = По цифрам здесь точно была мина, а другая клетка была точно безопасна.
hit_needless = Угадывать было незачем: другая клетка была точно безопасна.
hit_tangled = Безопасного хода не нашлось, но поле было слишком запутано, чтобы знать наверняка.
hit_unexamined = Этот ход не разбирался.
hit_forced = Безопасных клеток не было, пришлось угадывать.
hit_risk = Риск составлял { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hit_riskier = Риск составлял { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }, а наименьший — { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
hit_known_mine = Но по цифрам здесь точно была мина; наименьший риск — { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
hit-show = Показать
hit-show-flag = Показать флаг
hit-show-safe = Показать верный ход

## Refusals

refusal-barred = Запрос отклонён на пути к серверу (403). Обратитесь к его владельцу.
refusal-no-room = Такой комнаты на сервере нет. Возможно, в ссылке опечатка или комната устарела.
refusal-no-round = Этот раунд не сохранён. Его не играли, или он слишком старый.
refusal-not-sweeproom = По этому адресу ответила не игра, а что-то другое.
refusal-offline = Нет связи, отправить не удалось. Повторите чуть позже.
refusal-password-needed = Нужен пароль сервера.
refusal-room-full = В комнате сейчас нет мест.
refusal-round-over = Этот раунд окончен.
refusal-round-unfinished = Этот раунд ещё идёт.
refusal-sign-in = Сначала нужно войти на сайт. Обновите страницу.
refusal-stale = Игра как раз ушла вперёд. Осмотритесь и повторите.
refusal-too-early = Ходить пока нельзя.
refusal-too-large = Это слишком много для этого сервера.
refusal-unanswered = Связь оборвалась раньше, чем пришёл ответ.
refusal-unavailable = Сейчас сервер не может это сделать. Повторите чуть позже.
refusal-unidentified = Вы не вошли на сайт. Обновите страницу, чтобы войти.
refusal-unreachable = Сервер не ответил. Повторите чуть позже.
refusal-upgrade-required = WebSocket заблокирован. Возможно, прокси отбрасывает заголовок Upgrade.
refusal-rate-limited = Слишком часто. Повторите через { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
  }.
refusal-other = Сервер не смог это сделать.
refused_origin = Страницам с этого адреса сервер недоступен. Владелец может указать адрес в --public-url или --allow-origin.
refused_room_ban = В этой комнате действует бан от ведущего для вас или кого-то из вашей сети.
refused_server_ban = Вас или кого-то из вашей сети забанили на этом сервере.
refused_closed = Эта комната закрыта ведущим для новых гостей.
refused_locked = Здесь играют по заявкам. Нажмите «Хочу играть», и ведущий сможет вас пустить.
refused_demoted = Вы зритель по решению ведущего. Подайте заявку, чтобы играть снова.
refused_muted = В этой комнате вам запрещён чат по решению ведущего.
refused_spectator = Зрители могут только смотреть и писать в чат.
refused_host_only = Это может только ведущий.
refused_ask_host = Это может только ведущий. Попросите об этом.
refused_strict = Здесь строгий режим: это может только ведущий, даже если он не в сети.
refused_admin_seat = С места администратора можно только смотреть. Чтобы играть, войдите как игрок.
refused_second_seat = У этого игрока уже есть игровое место в этой комнате.
refused_own_roles = Ведущий и администраторы сами выбирают свои роли.
refused_name = Ваше имя { $source ->
    [host] задано ведущим
   *[login] взято из учётной записи
  }, его нельзя изменить.
refused_long_round = Раунд слишком затянулся: { $wanted ->
    [hints] подсказки
   *[flags] флаги
  } больше недоступны. Доиграйте или начните заново.
refused_no_board = Поле без угадывания не нашлось. Попробуйте другую клетку или другие настройки.
refused_out_of_time = Сервер не успел расставить мины. Возможно, он занят; попробуйте ещё раз.

## Refusals in the host's menus

host_stays = Ведущего нельзя исключить или лишить чата, но он может уйти или передать роль.
host_admin_stays = Администратора нельзя исключить или лишить чата.
host_admin_decided = Это решение администратора, и отменить его может только администратор.
host_not_yours = Стать ведущим может только игрок, которому не запрещён чат.
host_unfit = Бот или общее место не может быть ведущим.
host_unbannable = Администратора и серверного бота забанить нельзя.
host_no_address = Адрес игрока неизвестен, поэтому забанить нельзя. Исключите без бана и закройте комнату.
host_most_bans = В комнате может быть не больше { $count ->
    [one] { $count } бана
    [few] { $count } банов
   *[other] { $count } банов
  }. Снимите их или закройте комнату.
host_most_server_bans = На сервере может быть не больше { $count ->
    [one] { $count } бана
    [few] { $count } банов
   *[other] { $count } банов
  }. Снимите часть.

## Refusals in a race

race_none = Этот раунд — не гонка, в нём нет ни команд, ни старта.
race_nobody = Соревноваться не с кем. Дождитесь игроков.
race_no_board = Поле без угадывания не нашлось. Попробуйте другие настройки.
race_not_in = Вы не участвуете в этой гонке. Можно вступить в следующую.
race_players_only = Участвовать в гонке может только игрок с собственным местом.
race_no_team = Вы не в команде, поэтому указывать некому.
race_no_teams = Здесь нет команд на выбор.
race_teams_fixed = Во время гонки команды менять нельзя. Дождитесь её конца.
race_boards_hidden = До конца гонки каждая команда видит только своё поле.
race_still_playing = Нельзя смотреть чужое поле, пока вы играете на своём.
race_daily_hidden = Поле дня видят только те, кто на нём уже играл.
race_ahead_of_time = Начать следующую гонку досрочно может только ведущий.
race_no_rival = Начать гонку без соперников в сети может только ведущий.

## Refusals of a bot, a move to another device, or a change to a player

bot_race_on = Бот не может вступить в идущую гонку. Дождитесь её конца.
bot_most_cells = Бот играет на полях не больше { $count ->
    [one] { $count } клетки
    [few] { $count } клеток
   *[other] { $count } клеток
  }.
bot_daily = Поле дня — только для людей, пришедших по ссылке.
transfer_login = Место привязано к вашей учётной записи. Откройте ссылку на другом устройстве.
transfer_shared = Это место общее, его нельзя перенести.
player_has_login = Ваше имя и устройства привязаны к учётной записи на этом сайте.
player_only_device = Это ваше единственное устройство, и игры пропадут. Сначала привяжите другое.
player_most_keys = У профиля может быть не больше { $count ->
    [one] { $count } ключа
    [few] { $count } ключей
   *[other] { $count } ключей
  }. Отвяжите одно из устройств.
player_most_merged = Объединить можно не больше { $count ->
    [one] { $count } профиля
    [few] { $count } профилей
   *[other] { $count } профилей
  }.

## Races: places, names and results
## In a race, $place is a rank (1 is the best), and $time is a clock's reading such as 1:23.45.
## A $who or a $name may also be "Team 2", "The team" or "Your team".

race-ordinal = { $place }-е
race-ranked-name = { $place }. { $who }
race-full-stop = { $text }.
race-more-names = ещё { $count }
race-team = Команда { $number }
race-the-team = Команда
race-your-team = Ваша команда
race-why-cleared = пройдено за { $time }
race-why-mines = нет жизней
race-why-time = время вышло
race-why-cutoff = опоздание
race-why-left = выход
race-why-away = нет связи
race-why-ended = прервано
race-why-other = вне игры
race-out = Вне игры
race-away = офлайн
race-over = Гонка окончена
race-tie = Ничья
race-tie-at = Ничья: { $time }
race-furthest = { $who ->
    [you] Вы прошли
   *[other] { $who } проходит
  } дальше всех
race-not-cleared = Не пройдено
race-won-in = { $who ->
    [you] Вы победили
   *[other] { $who } побеждает
  } за { $time }
race-finished-in = { $who ->
    [you] Вы финишировали
   *[other] { $who } финиширует
  } за { $time }

## Races: the settings

race-format = Сколько гонок
race-single = Одна гонка
race-format-races = { $count ->
    [one] { $count } гонка
    [few] { $count } гонки
   *[other] { $count } гонок
  }
race-format-final = { $count ->
    [one] { $count } гонка
    [few] { $count } гонки
   *[other] { $count } гонок
  } + финал
race-ladder = Лига без конца
race-custom = Свой турнир
race-teams = Команды
race-each-alone = Без команд
race-team-count = { $count ->
    [one] { $count } команда
    [few] { $count } команды
   *[other] { $count } команд
  }
race-countdown = Отсчёт
race-freeze = Заморозка за мину
race-no-seconds = Нет
race-seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
   *[other] { $count } секунд
  }
race-limit = Лимит времени
race-no-limit = Нет
race-minutes = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
   *[other] { $count } минут
  }
race-cutoff = После первого финиша
race-no-cutoff = Ждать всех
race-seconds-more = Ещё { $count } с
race-races = Гонки
race-no-end = Без конца
race-between = Между гонками
race-host-starts = Вручную
race-final = Финал
race-no-final = Нет
race-best = Топ-{ $count }
race-open-view = Открытый просмотр
race-open-view-note = Кто не участвует, видит все поля. Для проектора лучше «Большой экран» в окне «Позвать».

## Races: the lobby

race-lobby = Одно поле, общий старт
race-lobby-today = { $practice ->
    [true] Поле дня, тренировка
   *[false] Поле дня
  }
race-lobby-day = { $practice ->
    [true] Поле за { $date }, тренировка
   *[false] Поле за { $date }
  }
race-rule-no-guess = без угадывания
race-rule-freeze = мина замораживает на { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
  }
race-rule-limit = лимит { $time }
race-rule-cutoff = конец через { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
  } после первого финиша
race-rule-hints = подсказки
race-rule-open-view = открытый просмотр
race-given = { $who ->
    [you] Вы задали это поле и можете
   *[other] { $who } — автор этого поля и может
  } знать, где мины.
race-seeded = { $who ->
    [you] Вы задали
   *[other] { $who } задаёт
  } сид. Кто его знает или угадает, может узнать, где мины.
race-your-name = Ваше имя
race-racers = Участники
race-on-the-line = На старте { $count ->
    [one] { $count } участник
    [few] { $count } участника
   *[other] { $count } участников
  }
race-count-ready = готовы: { $count }
race-count-not-ready = не готовы: { $count }
race-count-offline = не в сети: { $count }
race-count-here = в сети: { $count }
race-note-you = вы
race-note-bot = бот
race-note-ready = наготове
race-note-not-ready = готовится
race-note-offline = не в сети
race-note-played = уже сыграно
race-note-unknown = без профиля
race-note-wins = { $count ->
    [one] { $count } победа
    [few] { $count } победы
   *[other] { $count } побед
  }
race-join-team = Вступить
race-yours = Ваша
race-team-button = { $label }: { $name }
race-move = Перевести
race-move-name = Перевести: { $name }
race-move-to = Куда перевести игрока { $name }

## Races: the bar under the board
## A phone has one line of ~35 characters for a heading (no full stop), and three lines for the sentences after it.

race-waiting-for-racers = Ждём участников
race-waiting-for-host = Ждём, когда { $name } даст старт.
race-watching = Вы зритель
race-finalists-only = Играют только финалисты
race-you-are-ready = Вы готовы
race-are-you-ready = Готовы?
race-no-rivals = Соперников пока нет
race-invite-or-start = Позовите кого-нибудь или начните в одиночку.
race-all-ready = Все готовы
race-all-here-ready = Все, кто в сети, готовы
race-some-ready = Готовы: { $count } из { $total }
race-left-out = Не в сети и не участвуют: { $names }.
race-series-waits = Турнир ждёт, пока вы нажмёте «Старт».
race-start-any-time = Начинайте, когда захотите.
race-start-anyway = Можно начать, не дожидаясь.
race-in-next = Вы в следующей гонке
race-no-more = Больше гонок не будет
race-missed = Эта началась, пока вас не было.
race-result-cleared = Пройдено за { $time }
race-result-place-time = { $place }-е место из { $total }, за { $time }
race-result-unfinished = Без финиша, пройдено { NUMBER($share, style: "percent") }
race-result-place-share = { $place }-е место из { $total }, пройдено { NUMBER($share, style: "percent") }
race-result-no-lives = Жизни кончились на { NUMBER($share, style: "percent") }
race-result-out = Вы выбыли на { NUMBER($share, style: "percent") }
race-you-were-away = Вы минуту были не в сети и поэтому выбыли.
race-you-were-late = После финиша соперника ваше время вышло.
race-host-finished = Гонка завершена ведущим.
race-racers-racing = В гонке ещё { $count ->
    [one] { $count } участник
    [few] { $count } участника
   *[other] { $count } участников
  }.
race-teams-racing = В гонке ещё { $count ->
    [one] { $count } команда
    [few] { $count } команды
   *[other] { $count } команд
  }.
race-whose-board = На этом поле играет { $name }.

## Races: the bar's buttons
## A phone shows up to four in a row, so keep each to ~12 characters.

race-start = Старт
race-ready = Готово
race-not-ready = Не готово
race-settings = Настройки
race-add-bot = + Бот
race-invite = Позвать
race-join = Участвовать
race-ask = Хочу играть
race-stop-asking = Снять заявку
race-standings = Таблица
race-all-boards = Все поля
race-full-screen = Весь экран
race-new-round = Новый раунд
race-finish = Завершить
race-replay = Запись
race-rematch = Реванш
race-new-series = Новый турнир
race-take-break = Перерыв
race-next = Дальше
race-start-final = Начать финал
race-play-your-own = Моя попытка
race-practise = Тренировка

## Races: a try at the daily board
## Only a player's first try of the day is ranked. "Ready" and "Start" are buttons.

race-try-practice = Это тренировка
race-try-unranked = Нажав «Готово», вы потратите первую попытку вне зачёта.
race-try-are-you-in = Участвуете?
race-try-press-ready = Нажмите «Готово», чтобы сыграть первую попытку с этой командой.
race-try-ready = Можно начинать
race-try-start = Нажмите «Старт», когда все соберутся.
race-try-not-all-ready = Готовы не все
race-try-one-left-out = Если начать сейчас, { $name } не сыграет.
race-try-many-left-out = Если начать сейчас, { $count ->
    [one] { $count } человек не сыграет
    [few] { $count } человека не сыграют
   *[other] { $count } человек не сыграют
  }.
race-try-missed = Попытка началась без вас
race-try-was-not-ready = Вы не нажали «Готово», так что ваша попытка не потрачена.
race-try-not-spent = Кто не играет, попытку не тратит.
race-try-practice-unranked = Тренировка не идёт в зачёт.
race-try-played = { $count ->
    [1] { $who ->
        [you] Вы уже играли на этом поле.
       *[other] { $who } играет на этом поле не впервые.
      }
   *[other] { $who } уже играли на этом поле.
  }
race-try-unknown = { $count ->
    [1] { $who ->
        [you] Вы играете
       *[other] { $who } играет
      }
   *[other] { $who } играют
  } без профиля: для него нужны cookie.
race-try-spoilt = Поэтому попытка не пойдёт в зачёт.
race-try-cost = Ваша первая попытка всё равно потратится.
race-try-let-them-watch = Для зачёта начните, когда они будут в зрителях.
race-try-just-watch = Уйдите в зрители, и остальные сыграют в зачёт.

## Races: under way

race-get-ready = Приготовьтесь
race-starts-in = До старта гонки
race-go = Го!
race-is-starting = Гонка начинается.
race-is-on = Гонка идёт.
race-rivals = Соперники
race-place-of = { $place }-е из { $total }
race-time-left = ещё { $time }
race-hit-mine = { $who ->
    [you] Вы подорвались
   *[other] { $who } подрывается
  }
race-frozen-for = Заморозка: { $seconds }
race-cutoff-warning = { $name } на финише. У вас осталось { $time }.
race-finish-question = Завершить гонку сейчас?
race-finish-detail = Все, кто ещё играет, остановятся и получат места по тому, сколько успели пройти.
race-finish-yes = Завершить гонку

## Races: for a screen reader

race-say-starts-in = Гонка начнётся через { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
  }.
race-say-go = Старт!
race-say-frozen = Заморозка на { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
  }.
race-say-thawed = Снова можно ходить.
race-say-time-left = { $seconds ->
    [one] Осталась { $seconds } секунда
    [few] Осталось { $seconds } секунды
   *[other] Осталось { $seconds } секунд
  }.
race-say-place = Вы на { $place }-м месте из { $total }.
race-say-done = { $name }: { $why }.
race-say-more-done = Ещё { $count ->
    [one] { $count } закончил
    [few] { $count } закончили
   *[other] { $count } закончили
  }.
race-item-finished = финиш за { $time }
race-item-frozen = заморозка
race-every-board = Все поля

## Races: the standings
## The headings of columns have room for ~8 characters a word.

race-column-place = Место
race-column-name = Имя
race-column-result = Итог
race-column-hits = Взрывы
race-column-wins = Победы
race-column-points = Очки
race-column-time = Время
race-see-board = Смотреть поле
race-summary = Итоги
race-hidden-daily = Поле дня скрыто от зрителей: на нём ещё могут играть другие.
race-hidden = Поля участников скрыты до конца гонки.
race-hidden-by-setting = Поля участников скрыты до конца гонки, потому что «Открытый просмотр» выключен. Для проектора в окне «Позвать» есть большой экран, который ничего не раскрывает.

## Races: a series
## Its table gives points over several races. A ladder is a series with no end.

race-number = Гонка { $race }
race-number-of = Гонка { $race } из { $races }
race-series-table = Таблица турнира
race-table-so-far = Текущая таблица
race-series-result = { $title }: { $verdict }
race-series-over = Турнир окончен
race-series-won = { $who ->
    [you] Вы выиграли
   *[other] { $who } выигрывает
  } турнир
race-series-shared = { $names } делят победу в турнире
race-series-place = Вы { $over ->
    [true] заняли
   *[false] занимаете
  } { $place }-е место из { $total }, у вас { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[other] { $points } очков
  }.
race-next-by-host = { $kind ->
    [final] Финал
    [ladder] Гонка { $race }
   *[heat] Гонка { $race } из { $races }
  } начнётся по команде ведущего.
race-next-in = { $kind ->
    [final] Финал
    [ladder] Гонка { $race }
   *[heat] Гонка { $race } из { $races }
  } начнётся через { $time }.
race-next-soon = { $kind ->
    [final] Финал
    [ladder] Гонка { $race }
   *[heat] Гонка { $race } из { $races }
  } начнётся через несколько секунд.
race-next-needs-two = { $kind ->
    [ladder] Гонка { $race }
   *[heat] Гонка { $race } из { $races }
  } начнётся, как только в сети будут { $teams ->
    [true] две команды
   *[false] два участника
  }.
race-final-waits = Финал ждёт участников не дольше минуты.
race-finalists = В финале: { $names }.
race-follow-final = За ним можно следить отсюда.
race-scoring = По очку за каждого обойдённого соперника и ещё одно за пройденное поле.
race-scoring-ladder = Место в лиге зависит от средних очков за гонку.
race-scoring-final = Топ-{ $count } разыграют первые места в финале.
race-after-final = Первые места определил финал. Очки, победы и время — из гонок до него.
race-none-scored = Засчитанных гонок пока нет.
race-note-finalist = в финале
race-note-final-place = { $place }-е в финале
race-note-average = в среднем { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) } за { $count ->
    [one] { $count } гонку
    [few] { $count } гонки
   *[other] { $count } гонок
  }
race-results = Итоги этой гонки
race-back = Назад
race-download = Скачать CSV
race-download-failed = Таблица не скачалась. Попробуйте ещё раз.
race-rerun = Гонка остановлена и будет переиграна.
race-stop-question = Остановить эту гонку?
race-stop-detail = Она закончится для всех и не принесёт очков.
race-stop-yes = Остановить гонку
race-end-series-question = Завершить турнир?
race-end-series-yes = Завершить турнир
race-new-series-question = Начать новый турнир?
race-new-series-yes = Начать новый турнир
race-stops = Эта гонка остановится.
race-table-goes = Таблица исчезнет у всех. Если она нужна, сначала сохраните её.

## Races: the replay

race-replay-racers = Раунд { $round }, гонка: { $count ->
    [one] { $count } участник
    [few] { $count } участника
   *[other] { $count } участников
  }
race-replay-teams = Раунд { $round }, гонка: { $count ->
    [one] { $count } команда
    [few] { $count } команды
   *[other] { $count } команд
  }
race-replay-note = 3BV { $count }: минимум кликов, чтобы пройти это поле. Нажмите на имя, чтобы увидеть ходы.
race-replay-position = { $time } из { $length }
race-replay-time = Время
race-replay-speed = Скорость
race-replay-play = Смотреть
race-replay-pause = Пауза

## Over the board

marker-unplayed = Ход не дошёл
marker-point = { $who }: смотрите сюда
marker-blast = { $who ->
    [you] Вы подорвались
   *[other] { $who }: взрыв
  }
card-why = Почему?
card-retired = Устарела

## A world: one endless board, cut into square sectors

world-map = Карта
world-back = Назад
world-visit = Перейти к игроку
world-not-found = Игрока { $name } сейчас не найти.
world-no-last-move = Вы здесь ещё не ходили.
world-no-hint = Поблизости нет верного хода. Нажмите «Найти ход».
world-no-scores = Очков пока ни у кого нет.
world-own-score = вы
world-link-copied = Ссылка скопирована: { $place }.
world-link-title = Ссылка на это место
world-link-label = Ссылка на это место
world-link-done = Готово
world-cleared = { $count ->
    [1] Вы очистили сектор!
   *[other] Вы очистили { $count ->
        [one] { $count } сектор
        [few] { $count } сектора
       *[other] { $count } секторов
      }!
  } В соседних теперь гадать не нужно.

## A mistake in a world, which freezes its player for a while

world-mistake = { $mine ->
    [true] Там была мина.
   *[false] Там не было мины.
  }
world-mistake-cost = { $mine ->
    [true] Там была мина
   *[false] Там не было мины
  }: −{ $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[other] { $count } очков
  }.
world-hit = Вы подорвались: { $place }.
world-wrong-flag = Вы поставили флаг на безопасную клетку: { $place }.
world-missed-mistake = Один из ваших ходов был ошибкой.
world-missed-mistake-log = Один из ваших ходов был ошибкой, но ответ на него потерялся при обрыве связи.
world-frozen = Заморозка: { $time }
world-frozen-more = До конца заморозки: { $time }.
world-frozen-seconds = Заморозка на { $count ->
    [one] { $count } секунду
    [few] { $count } секунды
   *[other] { $count } секунд
  }.
world-frozen-press = Вы нажали во время заморозки.
world-thawed = Снова можно играть.

## What a screen reader says in a world

world-sector = { $standing ->
    [cleared] Очищенный сектор.
    [guaranteed] Сектор без угадывания.
   *[wild] Сектор, где, возможно, придётся угадывать.
  }
world-out-of-reach = Не достать.
world-score = У вас { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[other] { $count } очков
  }. Открыто клеток в мире: { $opened }. Очищено секторов: { $cleared }.

## The replay of a round

replay-title = Sweeproom · запись
replay-loading = Загрузка…
replay-room = В комнату
replay-board = Поле в этот момент раунда
replay-play = Смотреть
replay-pause = Пауза
replay-slider = Ход
replay-position = Ход { $number } из { $count }.
replay-start = Начало
replay-step = { $time } { $name } { $action ->
    [flag] ставит флаг
    [unflag] снимает флаг
    [chord] делает аккорд
   *[reveal] открывает
  }: { $place }
replay-withheld = На этом поле дня ещё могут играть другие. Запись откроется в { $time }.
replay-round = Раунд { NUMBER($round, useGrouping: 0) }
replay-outcome = { $status ->
    [won] победа за { $time }
    [lost] поражение через { $time }
   *[abandoned] прерван через { $time }
  }
replay-facts = Кто что сделал
replay-player = Игрок
replay-opened = Клетки
replay-flags = Флаги
replay-wrong = Мимо
replay-mines = Мины
replay-hints = Подск.
replay-hits = Причины взрывов
replay-bbbv = 3BV { NUMBER($count, useGrouping: 0) }: минимум кликов, чтобы пройти это поле.
replay-bbbv-left = После старта оставалось { NUMBER($count, useGrouping: 0) }.
replay-pace = Команда делала { NUMBER($pace, minimumFractionDigits: 2, maximumFractionDigits: 2) } в секунду.
replay-whole-race = Вся гонка
replay-save = Сохранить поле как { $formats }
replay-keep-start = Старт сохраняют только { $formats }. В остальных начните с клетки: { $place }.
replay-others = Другие раунды: { $links }

## The big screen, which shows a room or a world to an audience

screen-title = Sweeproom · большой экран
screen-name = Большой экран
screen-board = Поле
screen-qr = QR-код ссылки
screen-scan-play = Сканируйте и играйте
screen-scan-watch = QR-код для зрителей
screen-password = Понадобится пароль сервера.
screen-closed = { $noun ->
    [world] Этот мир закрыт
   *[room] Эта комната закрыта
  }
screen-closed-note = Новые гости войти не могут.
screen-more = и ещё { $count }
screen-playing = В игре: { $count }
screen-world = Бескрайний мир
screen-won = Поле пройдено!
screen-lost = Жизни кончились
screen-progress = Пройдено { NUMBER($share, style: "percent") }

## The big screen in a race

screen-race = Гонка
screen-daily = Поле дня
screen-racers = { $count ->
    [one] { $count } участник
    [few] { $count } участника
   *[other] { $count } участников
  }
screen-teams = { $count ->
    [one] { $count } команда
    [few] { $count } команды
   *[other] { $count } команд
  }
screen-empty = Пока никого нет
screen-waiting = Ждём участников
screen-host-starts = Следующую гонку запустит ведущий.
screen-ready = Готовы
screen-ready-count = { $ready } из { $count }
screen-starts-in = До старта
screen-next-in = До новой гонки
screen-final-in = До финала
screen-time-left = Осталось
screen-go = Старт
screen-news-hit = { $name } подрывается на мине
screen-news-won = { $name } — { $rank }-е место: пройдено за { $time }
screen-news-out = { $name }: { $reason }
screen-winner = Побеждает
screen-cleared = Поле пройдено
screen-not-cleared = Не пройдено
screen-nobody-cleared = Никто не прошёл поле
screen-furthest = дальше всех: { $share }
screen-furthest-tied = делит первенство: { $share }
screen-stopped = { $reason }, пройдено { $share }
screen-replay = повтор
screen-no-replay = Повтора не будет: на этом поле ещё могут играть другие.
screen-places = Места
screen-table = Таблица
screen-this-race = эта гонка
screen-unit-points = очки
screen-unit-average = очки за гонку
screen-finalists = В финале: { $names }
screen-standings = Итоговая таблица
screen-final-place = { $rank }-е в финале
screen-points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[other] { $count } очков
  }
screen-races = { $count ->
    [one] { $count } гонка
    [few] { $count } гонки
   *[other] { $count } гонок
  }
screen-races-and-final = { $count ->
    [one] { $count } гонка
    [few] { $count } гонки
   *[other] { $count } гонок
  } и финал

## The big screen without a connection

screen-connecting = Подключение…
screen-reconnecting = Связь потеряна. Подключаемся снова…
screen-missing = { $noun ->
    [world] Такого мира
   *[room] Такой комнаты
  } нет
screen-missing-why = Возможно, в ссылке опечатка либо { $noun ->
    [world] мир устарел или удалён
   *[room] комната устарела или удалена
  }.
screen-forbidden = Этот экран не может подключиться
screen-removed = Этот экран исключён
screen-removed-why = Он исключён из { $noun ->
    [world] мира
   *[room] комнаты
  } по решению ведущего.
screen-needs-password = Нужен пароль сервера
screen-needs-password-why = Обновите страницу, чтобы ввести его.
screen-disconnected = Этот экран отключён
screen-disconnected-why = Его место освобождено.

## The form that chooses a board

setup-lives = Жизни
setup-one-life = 1 · классика
setup-unlimited = Безлимит
setup-no-guess = Без угадывания <small>Хватит логики</small>
setup-hints = Подсказки
setup-custom = Свой размер
setup-rows = Строки
setup-columns = Столбцы
setup-mines = Мины
setup-start = Начать
setup-title = Следующий раунд
setup-mode = Режим игры
setup-together = Вместе
setup-race = Гонка
setup-same-mines = С теми же минами
setup-deal = Начать: { $size }

## Settings that cannot be played

settings_side = Размер поля — { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, но каждая сторона должна быть от 1 до { $most }.
settings_cells = Размер поля — { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, но сервер допускает не больше { $most ->
    [one] { $most } клетки
    [few] { $most } клеток
   *[other] { $most } клеток
  }.
settings_small = В случайном поле должно быть больше { $cells } клеток.
settings_mines = На этом поле число мин должно быть от 1 до { $most }: { $cells } клеток остаются свободными для первого хода.
settings_no_guess_mines = Поле без угадывания такого размера вмещает не больше { $most ->
    [one] { $most } мины
    [few] { $most } мин
   *[other] { $most } мин
  } ({ NUMBER($share, style: "percent") }). Уберите часть или разрешите угадывание.
settings_no_guess_cells = В поле без угадывания может быть не больше { $most ->
    [one] { $most } клетки
    [few] { $most } клеток
   *[other] { $most } клеток
  }. Уменьшите его или разрешите угадывание.
settings_start_mine = В стартовой клетке мина. Выберите безопасную.
settings_all_open = На поле с самого начала было бы нечего открывать.
settings_name = В названии комнаты должно быть от 3 до 40 символов: латинские буквы (a-z), цифры (0-9) и дефисы.
settings_date = Выберите дату не раньше { $first }.
settings_future = Этот день ещё нигде не наступил. Проверьте дату на устройстве.
settings_seen = Это поле уже видели, а похожее случайное создать нельзя. Выберите другое.
settings_one_race = Это поле годится лишь для одной гонки, а похожее случайное создать нельзя. Для турнира выберите другое.
settings_series_teams = Во время турнира команды менять нельзя. Для этого начните новый.
settings_final = Для финала нужны хотя бы 2 команды, а в этой гонке их не больше { $most }.
settings_opening_wins = При таком числе мин гонка закончится с первого же хода. Уменьшите число мин или увеличьте поле.
settings_race_cells = Для этой гонки нужно { $boards ->
    [one] { $boards } поле
    [few] { $boards } поля
   *[other] { $boards } полей
  } по { $cells ->
    [one] { $cells } клетке
    [few] { $cells } клетки
   *[other] { $cells } клеток
  }, но сервер допускает всего { $most ->
    [one] { $most } клетку
    [few] { $most } клетки
   *[other] { $most } клеток
  }. Уменьшите поле или число команд.

## A board of one's own, from a file or pasted text. A $format is a name such as mbf or stars.

own-file-says = { $name }: { $words }
own-read = { $size }, прочитано как { $format }.
own-read-as = Прочитать как { $format }
board_as_grid = Прочитано как сетка, где { $mark } — мина.
board_as_game = Прочитано как начатая игра.
board_as_key = Прочитано как решённое поле.
board_as_saved = Прочитано как сохранённая игра в формате { $format }.
board_as_list = Прочитано как список мин: { $order ->
    [x-y] сначала x, затем y
   *[row-col] сначала строка, затем столбец
  }, отсчёт с { $first }.

## Why a board cannot be read

board_at = См. строку { $number } { $unit ->
    [row] поля
   *[line] текста
  }.
board_at_cell = См. строку { $number } { $unit ->
    [row] поля
   *[line] текста
  }, столбец { $column }.
board_at_key = См. «{ $key }» в JSON.
board_empty = Поле пустое.
board_none = Поле здесь не найдено. Нужна сетка в виде текста, каждая строка поля — с новой строки.
board_other_kind = { $kind ->
    [picture] Из картинки мины прочитать нельзя. Нужно поле в виде текста или файл записи игры.
    [video] Из видео мины прочитать нельзя. Нужен файл записи из самой игры.
    [document] Это документ, а не файл с полем. Откройте его, скопируйте поле и вставьте сюда.
    [sheet] Это офисный файл, а не файл с полем. Сохраните лист как CSV или скопируйте и вставьте его ячейки.
    [archive] Это архив. Распакуйте его и выберите файл с полем.
   *[data] Это сохранённый массив или база данных. Нужно поле в виде текста.
  }
board_too_big = Поле слишком большое: всего допустимо не больше { $cells ->
    [one] { $cells } клетки
    [few] { $cells } клеток
   *[other] { $cells } клеток
  }, а по стороне — не больше { $side }.
board_too_long = Поле слишком большое: по стороне допустимо не больше { $side ->
    [one] { $side } клетки
    [few] { $side } клеток
   *[other] { $side } клеток
  }.
board_several = Здесь несколько полей. Оставьте одно, без пропусков.
board_ragged = В строках разное число клеток: в одной — { $found }, а в первой — { $first }.
board_blank_line = Внутри сетки есть пустая строка. Нужно одно поле, без пропусков.
board_stray = Символа «{ $mark }» нет в формате { $format }. В нём есть только такие: { $marks }
board_not_a_cell = «{ $value }» — это не одна клетка.
board_not_a_row = В списке есть что-то кроме строк клеток, или он не закрыт.
board_encoding = Есть символ в неизвестной кодировке. Сохраните файл в UTF-8.
board_miscount = { $noun ->
    [row] Указанное число строк — { $promised }, а в поле их { $found }.
    [column] Указанное число столбцов — { $promised }, а в поле их { $found }.
    [cell] При указанном размере клеток должно быть { $promised }, а не { $found }.
    [character] При указанном размере символов должно быть { $promised }, а не { $found }.
   *[mine] Указанное число мин — { $promised }, а в файле их { $found }.
  }
board_wrong_number = В клетке стоит { $shown }, но мин вокруг неё — { $right }. Если это заголовок или номер строки, уберите его.
board_no_mines = В этом сохранении нет мин, только то, что видел игрок. Сохраните игру, отметив все мины, или выберите её запись.
board_unclear_mark = «{ $mark }» может означать и мину, и закрытую клетку. Если это мина, обозначьте её как *.
board_frame = Черты, дефисы или пробелы вокруг сетки могут быть и рамкой, и клетками. Уберите рамку, а пустые клетки обозначьте как 0.
board_gap = Пустая строка рядом с заголовком или примечанием может быть и отступом, и строкой без мин. Уберите слова, а если это отступ, то и его.
board_one_line = Всё поле записано в одну строку: возможно, пропали переносы. Начните каждую строку поля с новой строки.
board_one_row = Если в нём и правда одна строка, прочитайте его как { $format }.
board_cut_short = В выводе не хватает части клеток. Выведите и скопируйте поле целиком или сохраните его как CSV.
board_needs_size = Размер поля не указан или неясен. Напишите его над полем по-английски, например «16 rows, 30 columns».
board_pairs = Задайте каждую мину парой чисел, например строкой и столбцом.
board_grid_or_list = Это может быть сетка из двух столбцов, где 1 — мина (bombs), или строка и столбец каждой мины (row-col-0). Выберите вариант.
board_which_order = У мин первой может идти строка (row-col) или столбец (x-y), с отсчётом от 0 или от 1. Выберите вариант.
board_bad_mine = Мина ({ NUMBER($a, useGrouping: 0) }, { NUMBER($b, useGrouping: 0) }) лежит за пределами поля или указана дважды.
board_mines_outside = Мины не помещаются на поле. Проверьте его размер.
board_start_outside = Стартовая клетка лежит за пределами поля.
board_not_format = Это не формат { $format }.
board_damaged = Этот файл { $format } повреждён, обрезан или имеет неподдерживаемую версию. Сохраните его заново или в другом формате.
board_bad_link = Ссылка или идентификатор { $format } повреждены или обрезаны. Скопируйте их заново целиком.
board_json = Этот JSON повреждён, или в нём не найдено поле. Оставьте только «board» со строками либо размер и список «mines».
board_not_begun = В этой игре Mines Саймона Тэтхема ещё нет мин. Сделайте там первый клик, затем сохраните игру или скопируйте её идентификатор в меню Game, Specific.
board_other_game = Это сохранение игры Саймона Тэтхема «{ $name }», а не Mines.
