### Sweeproom's page in Korean. It is model-translated, and the comments are in en.ftl.
###
### 해요체. No particle may depend on a value's last sound: put 님, a counter or a noun between them,
### or use 의, 에 or 도. A name that may be a team's takes no 님.
### Minesweeper 지뢰찾기, mine 지뢰, flag 깃발, cell 칸, hidden 닫힌, dig 열기, chord 주변 열기,
### guess 찍기, no-guess 찍기 없음, point 핑, move 조작 (수 in reasoning), board 보드,
### daily board 일일 보드, try 도전, clear 클리어, Beginner/Intermediate/Expert 초급/중급/고급,
### room 방, world 월드, sector 구역, round 라운드, race 레이스 (경기 within a series), racer 선수,
### series 시리즈, host 방장, seat 자리, spectator 관전자, hint 힌트, seed 시드, life 목숨,
### streak 연속 기록, freeze 얼음, lock 잠그기, close 입장 마감, remove 내보내기, ban 차단,
### mute sound 음소거, mute chat 채팅 금지.

## The language itself

language-locale = ko
language-direction = ltr
language-space = {" "}
language-comma = {", "}

## Everywhere

you = 나
someone = 익명
place = { NUMBER($row, useGrouping: 0) }행 { NUMBER($col, useGrouping: 0) }열
preset-beginner = 초급
preset-intermediate = 중급
preset-expert = 고급
preset-big-team = 대규모 팀
board-size = { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }, 지뢰 { $mines }개
count-mines = 지뢰 { $count }개
count-lives = 목숨 { $count }개
unlimited-lives = 목숨 무제한
language = 언어
browser-language = 브라우저와 같게
button-cancel = 취소
button-close = 닫기

## Before the server lets a visitor in

gate-needs-password = 이 서버는 비밀번호가 필요해요. 초대한 사람에게 물어보세요.
gate-password = 비밀번호
gate-enter = 입장
gate-wrong = 비밀번호가 틀렸어요.
gate-too-many = 너무 여러 번 틀렸어요. 1분 뒤에 다시 시도하세요.
gate-no-answer = 서버가 응답하지 않아요. 다시 시도하세요.
gate-needs-javascript = Sweeproom을 하려면 JavaScript가 필요해요.
gate-log-in = 먼저 이 사이트에 로그인하세요.
gate-login-failed = 로그인을 확인하지 못했어요. 잠시 후 다시 시도하세요.

## The front page: starting a game

front-description = 다 같이 즐기는 지뢰찾기. 힘을 합치거나, 속도를 겨루거나, 끝없는 보드를 누벼 보세요.
front-tagline = 다 같이 즐기는 지뢰찾기.
front-otter = 수달
front-wren = 참새
front-play = 플레이
front-as = 이름
front-name = 플레이할 이름
front-history = 내 기록
front-history-about = 내 게임과 기기
front-forgotten = 서버에 이 브라우저의 플레이어 정보가 없어요. 새 플레이어로 계속하거나 다시 <link>이 기기를 연결</link>하세요.
front-no-script = 게임을 하려면 JavaScript가 필요해요.
front-modes = 게임 모드
front-coop = 협동
front-race = 레이스
front-world = 무한
front-coop-about = 보드를 고르고 친구를 초대하세요.
front-race-about = 모두 같은 보드에서, 가장 빠르면 우승!
front-world-about = 끝도 없고 찍을 일도 없는 보드예요.
front-race-options = 팀과 시간 설정
front-list-world = 누구나 참가하도록 새 월드 공개
front-join-titled = ‘{ $title }’ 참가
front-join-world = 공개 월드 참가
front-there-now = 지금 { $count }명 접속 중
front-own-world = 내 월드로 돌아가기
front-new-world = 새 월드 만들기
front-new-world-about = 저장되니까 나중에 이어서 할 수 있어요
front-link = 링크 직접 정하기
front-link-example = friday-club
front-link-name = 링크 이름
front-link-about = 링크 하나를 계속 쓰고 싶은 모임에 좋아요. 링크를 알아맞히면 누구나 들어올 수 있어요.
front-link-taken = 이미 쓰고 있는 링크예요. 우리 모임의 링크라면 <link>{ $id }에 입장</link>하고, 아니라면 다른 이름을 고르세요.
front-own = 내 보드 불러오기
front-own-about = 보드나 링크를 붙여 넣거나, 이 페이지 아무 데나 파일을 끌어다 놓으세요.
front-own-file = 보드 파일
front-own-start = 이 보드로 플레이
front-password-title = 게임을 만들려면 비밀번호가 필요해요
front-password = 비밀번호
front-password-start = 시작
front-password-wrong = 비밀번호가 틀렸어요.
front-password-other = 참가용 비밀번호예요. 게임을 만드는 비밀번호는 따로 있어요.
front-docs = 스크립트로 플레이

## The front page: today's board

front-daily = 오늘의 보드
front-daily-about = 모두에게 같은 보드: 중급, 목숨 3개, 찍기 없음, 힌트 없음.
front-daily-play = 바로 도전
front-daily-friends = 친구와 함께
finish-copy = 결과 복사
front-daily-table = 오늘의 최고 기록
front-daily-rule = 첫 도전만 순위에 올라가요.
front-daily-earlier = 지난 보드
front-daily-date = 보드 날짜
front-daily-practise-day = 이날 보드 연습
front-daily-practise = 연습하기
front-copied = 복사됨
front-not-copied = 복사 실패
front-daily-team = { $names } 외 { $count }명
front-daily-hits = 폭발 { $count }
front-daily-none = 오늘은 아직 순위에 오른 기록이 없어요.
finish-table-failed = 순위표를 불러오지 못했어요.
front-next-minutes = 다음까지 { $minutes }분
front-next-hours = 다음까지 { $hours }시간
front-streak = { $days }일 연속
front-no-streak = 클리어하고 연속 기록을 시작하세요.
front-try = 오늘 첫 도전: { $time }
front-try-failed = 오늘 첫 도전: 실패
front-resume = 도전 이어 하기
front-resume-day = { $day } 도전 이어 하기

## The front page: open games, and what was played

front-lobby = 공개 게임
front-lobby-none = 지금은 공개된 게임이 없어요. 내 게임을 공개하려면 게임 안에서 ‘초대’를 누르세요.
front-lobby-ready = 곧 시작
front-lobby-playing = 진행 중
front-lobby-ended = 다음 라운드 대기
front-lobby-here = { $count }명
front-lobby-gone = 없어짐
front-lobby-stale = 최신 목록 아님
front-lobby-people = { $count }명 플레이 중
front-bests = 내 최고 기록
front-recent = 최근에 들어간 방
front-density = 지뢰 { NUMBER($density, style: "percent") }
front-recent-daily = 일일 보드
front-recent-room = 방
front-recent-host = 내가 방장
front-recent-gone = 지난번에 찾지 못함
front-forget = 지우기
front-forget-room = 목록에서 { $room } 지우기
front-show-all = { $count }개 모두 보기

## The end of a round: figures and personal bests

finish-time = 시간
finish-efficiency = 효율
finish-speed = 3BV/s
finish-speed-about = 이 보드는 시작한 뒤 최소 { $digs }번 열어야 했어요. 그 횟수를 시간으로 나눈 값이에요.
finish-efficiency-about = 최소 횟수 { $digs }번을 실제로 조작한 { $moves }번과 비교한 값이에요.
finish-pace = { $speed } 3BV/s · 효율 { $efficiency }
finish-unaided = 도움 없이 혼자
finish-helped = { $help } 도움
finish-help-others = 팀원
finish-help-hints = 힌트
finish-help-lives = 추가 목숨
finish-no-best-daily = 일일 보드는 다른 사람이 알 수도 있어서 최고 기록에 남지 않아요.
finish-no-best-given = 불러온 보드라서 최고 기록에 남지 않아요.
finish-no-best-seeded = 시드로 만든 보드라서 최고 기록에 남지 않아요.
finish-best = { $preset } 최고 기록({ $how }): { $time }.
finish-new-best = { $preset } 신기록({ $how })!
finish-new-best-by = { $preset } 신기록({ $how })! { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) }초 줄였어요.

## The end of a daily board

finish-place = 순위
finish-streak = 연속 기록
finish-rank = { $rank }위
finish-days = { $days }일
finish-table-hidden = 이 서버는 순위표를 보여 주지 않아요.
finish-table-lacks = 이 결과는 순위표에 나오지 않아요.
finish-copied = 복사했어요. 보드 내용은 드러나지 않아요.
finish-unranked = { $reason ->
    [practice] 연습이라서 순위에 오르지 않아요.
    [second_try] 이 보드의 첫 도전이 아니라서 순위에 오르지 않아요.
    [team_second_try] 이 보드를 이미 해 본 팀원이 있어서 순위에 오르지 않아요.
    [no_player] 서버가 플레이어를 확인하지 못해 순위에 오르지 않아요. 쿠키가 필요해요.
    [team_no_player] 서버가 플레이어로 확인하지 못한 팀원이 있어서 순위에 오르지 않아요.
    [late] 끝내기 전에 전 세계에서 이 보드의 날짜가 지나 순위에 오르지 않아요.
    [too_fast] 사람이 낼 수 없는 속도라서 순위에 오르지 않아요.
   *[other] 이번 도전은 순위에 오르지 않아요.
  }
finish-share = Sweeproom 일일 보드 { $date }
finish-share-cleared = { NUMBER($share, style: "percent") } 클리어
finish-share-team = { $count }인 팀
finish-share-unranked = { $reason ->
    [second_try] 첫 도전 아님
    [practice] 연습
   *[other] 순위 제외
  }
finish-share-streak = { $days }일 연속

## The player's own page. A “player” is a profile with no sign-up, kept by a cookie

me-page-title = Sweeproom · 내 게임
me-title = 내 게임
me-play = 플레이
me-no-script = 이 페이지는 JavaScript가 필요해요.
me-retry = 다시 시도
me-name = 내 이름
me-rename = 이름 변경
me-name-fixed = 이 사이트의 로그인 계정에서 가져온 이름이에요.
me-name-blank = 이름에는 보이는 글자가 있어야 해요.
me-renamed = 이제 { $name } 님으로 플레이해요.
me-played = 플레이
me-won = 승리
me-streak = 연속 일수
me-longest-streak = 최장 연속
me-new = 아직 기록이 없어요
me-new-about = 게임을 하면 가입하지 않아도 시간, 연속 기록, 리플레이가 여기에 남아요.
me-lost = 서버에 이 브라우저 정보가 없어요
me-lost-about = 연결이 해제됐거나, 쿠키가 지워졌거나, 플레이어가 삭제됐어요. 새 플레이어로 계속할 수 있어요.
me-link-back = 다른 기기에서도 플레이한다면 그 기기에서 이 페이지를 열고 ‘다른 기기 연결’을 누르세요.
me-unlinked = 이 기기의 연결을 해제했어요
me-unlinked-about = 게임 기록은 다른 기기에 그대로 있어요. 여기서 다시 하면 새 플레이어로 시작해요.
me-deleted = 플레이어를 삭제했어요
me-deleted-about = 게임, 최고 기록, 연속 기록이 모두 지워졌어요. 다시 하면 새 플레이어로 시작해요.
me-failed = 게임 기록을 불러오지 못했어요
me-data = 내 데이터
me-data-about = 이 페이지는 나만 볼 수 있어요. 플레이어 ID: { $id }
me-download = CSV 다운로드
me-delete = 내 플레이어 삭제
me-delete-title = 플레이어를 삭제할까요?
me-delete-about = 모든 기기에서 { $name } 님과 게임 { $games }개, 최고 기록, 연속 기록이 삭제돼요. 일일 순위표에서도 이름이 빠져요.
me-delete-warning = 되돌릴 수 없어요. 사본을 남기려면 먼저 CSV를 다운로드하세요.
me-delete-confirm = 영구 삭제

## The player's own page: records and games

me-dailies = 일일 보드
me-calendar = 일일 보드를 클리어한 날
me-month = { $count ->
    [0] { $month }: 클리어한 날 없음
   *[other] { $month }: 총 { $count }일 클리어({ $days })
  }
me-cleared-today = 오늘의 보드를 클리어했어요.
me-keep-streak = 오늘의 보드를 클리어하고 연속 기록을 이어 가세요.
me-begin-streak = 오늘의 보드를 클리어하고 연속 기록을 시작하세요.
me-bests = 최고 기록
me-board = 보드
me-unaided = 도움 없이 혼자
me-helped = 도움받음
me-rates = 승률
me-daily = 일일
me-other-sizes = 기타 크기
me-won-of = { $played }전 { $won }승
me-times = 걸린 시간
me-plot-dot = { $day }, { $time }
me-plot = 클리어한 보드 { $count }개, 최고 기록 { $time }.
me-plot-trend = 선은 연속한 게임 { $count }개의 중앙값으로, { $first }에서 { $last }까지 변했어요.
me-games = 게임
me-newer = 더 최근
me-older = 더 이전
me-replays-note = 리플레이가 없어져도 게임 기록은 여기에 남아요.
me-game-daily = 일일 보드, { $day }
me-game = { $mode ->
    [race] { $board } 레이스
   *[other] { $board } { $mode }
  }
me-game-with = { $more ->
    [0] { $names } 님과 함께
   *[other] { $names } 님 외 { $more }명과 함께
  }
me-result = { $status ->
    [won] 승리
    [lost] 패배
   *[abandoned] 미완료
  }
me-result-in = { $status ->
    [won] { $time } 만에 승리
    [lost] { $time } 만에 패배
   *[abandoned] { $time } 만에 중단
  }
me-place-in = { $place }, { $time }
me-unranked = 순위 제외
me-replay = 리플레이
me-replay-of = { $game } 리플레이, { $when }
me-no-games = 아직 게임이 없어요. 라운드를 마칠 때마다 리플레이와 함께 여기에 남아요.
me-games-shown = { $all }개 중 { $first }~{ $last }

## The player's own page: devices

me-devices = 기기
me-devices-about = 연결된 기기끼리는 이름, 연속 기록, 게임을 공유해요. 비밀번호가 없어서, 이 브라우저의 데이터가 지워지면 연결된 기기로만 기록을 되찾을 수 있어요.
me-link-another = 다른 기기 연결
me-enter-code = 코드 입력
me-this-device = 이 기기
me-device-used = 최근 사용 { $day }
me-device-added = { $day } 추가
me-unlink = 연결 해제
me-unlink-device = { $current ->
    [true] 이 기기 연결 해제
   *[false] { $device } 연결 해제
  }
me-unlink-title = { $current ->
    [true] 이 기기의 연결을 해제할까요?
   *[false] { $device } 연결을 해제할까요?
  }
me-unlink-about = 해제한 기기에서는 내 게임을 보거나 내 플레이어로 새 방에 들어갈 수 없어요. 이미 있는 자리는 유지되고, 게임도 삭제되지 않아요.
me-unlink-done = 기기 연결을 해제했어요.
me-device = { $system }의 { $browser }
me-device-script = 터미널 또는 스크립트
me-code-about = 다른 기기에서 스캔하거나 링크를 여세요. 여는 사람은 누구든 내 플레이어가 되니 남에게 보여 주지 마세요.
me-code-life = 5분 안에 한 번만 쓸 수 있어요.
me-code-qr = 아래 링크의 QR 코드
me-code-link = 다른 기기에서 열 링크
me-code-paste = 또는 그 기기에서 ‘코드 입력’을 누르고 붙여 넣으세요: { $code }
me-code-expired = 만료된 코드예요.
me-code-renew = 새 코드 만들기
me-link-title = 이 기기를 연결할까요?
me-link-how = 다른 기기에서 이 페이지를 열고 ‘다른 기기 연결’을 누르세요.
me-link-field = 코드 또는 링크
me-link-about = 이 기기는 코드를 만든 플레이어의 이름, 연속 기록, 게임을 함께 쓰게 돼요.
me-merge-about = 이 기기는 지금까지 { $name } 님으로 게임을 { $games }번 했어요. 그 게임과 최고 기록, 기기가 코드를 만든 플레이어에게 합쳐져요. 되돌릴 수 없어요.
me-link-warning = 직접 만든 코드일 때만 계속하세요.
me-link = 연결
me-merge = 연결하고 합치기
me-code-spent = 만료됐거나, 이미 썼거나, 잘못 입력한 코드예요. 다른 기기에서 새로 만드세요.
me-linked = 연결했어요. 이제 이 기기는 { $name } 님으로 플레이해요.
me-link-needless = 로그인하면 어느 기기에서나 같은 플레이어라서 연결할 필요가 없어요.

## The page of a room or a world

room-description = 우리랑 같이 지뢰찾기 한 판 해요.
room-world-description = 우리랑 같이 끝없는 지뢰찾기 해요.
room-title = 함께 플레이
room-world-title = 무한
room-mines = 지뢰
room-safe-left = 남은 칸
room-lives = 목숨
room-cleared = 진행률
room-time = 시간
room-score = 내 점수
room-cells-open = 열린 칸
room-sectors = 구역
room-place = 위치
room-place-tip = 이 위치의 링크 복사 (L)
room-mute = 음소거
room-mute-tip = 음소거 (M)
room-help = 게임 방법
room-help-tip = 게임 방법 (?)
room-people = 참가자
room-new-chat = 새 채팅
room-invite = 초대
room-no-script = 게임을 하려면 JavaScript가 필요해요.
room-retry = 다시 시도
room-clear-seed = 시드 지우기
room-world-seeded = 시드 사용: 만든 사람은 지뢰를 알 수 있어요.
room-world-intro = 끝없는 보드. 파란 구역은 안 찍어도 돼요.
room-world-wrong-flag = 틀린 깃발도 지뢰만큼 손해예요.
room-key = 구역 색상
room-key-sure = 찍기 없음
room-key-wild = 찍어야 할 수도
room-key-done = 클리어
room-board = 지뢰찾기 보드
room-world-board = 무한 지뢰찾기 보드
room-keys = 방향키로 이동, 스페이스로 열기, F로 깃발, S로 주변 칸 읽기. 모든 키를 보려면 ? 키를 누르세요.
room-world-keys = 방향키로 이동, 스페이스로 열기, F로 깃발, S로 주변 칸 읽기, U로 풀 곳 찾기. 모든 키를 보려면 ? 키를 누르세요.

## The bar below the board

bar-tools = 탭하거나 클릭할 때의 동작
bar-dig = 열기
bar-flag = 깃발
bar-point = 핑
bar-join = 게임 참가
bar-hint = 힌트
bar-hint-tip = 힌트 (H)
bar-next = 다음
bar-next-tip = 덜 푼 곳으로 이동 (U)
bar-fit = 맞춤
bar-fit-tip = 보드 전체 보기
bar-new-round = 새 라운드
bar-find-work = 풀 곳 찾기
bar-find-work-tip = 안전한 수가 있는 곳으로 이동 (U)
bar-my-move = 하던 곳
bar-my-move-tip = 마지막으로 조작한 곳으로 이동 (B)
bar-map = 지도
bar-map-tip = 지도 보기, 돌아오기 (0)
bar-zoom-out = 축소
bar-zoom-in = 확대
bar-summary = 요약
bar-replay = 리플레이
bar-again = 한 판 더
bar-round-over = 이번 라운드는 끝났어요.
bar-nothing-open = 아직 열린 칸이 없어요.
bar-unfinished = 덜 푼 곳
bar-new-round-ask = 새 라운드를 시작할까요?
bar-new-round-cost = 아직 진행 중인 라운드예요. 방에 있는 모두의 라운드가 끝나요.
bar-given = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 불러온 보드예요.
bar-given-rounds = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 불러온 보드예요. 매 라운드 지뢰가 같아요.
bar-seeded = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 시드를 정해서 지뢰 위치를 알 수 있어요.

## The side panel

panel-label = 팀과 채팅
panel-world-label = 점수, 팀, 채팅
panel-top-scores = 점수 순위
panel-scoring = 칸 +1 · 구역 +10 · 실수 −50
panel-players = 플레이어
panel-name = 내 이름
panel-history = 내 기록
panel-history-tip = 내 게임과 기기
panel-settings = 설정
panel-add-bot = 봇 추가
panel-rules = 규칙
panel-controls = 조작 설정
panel-watch = 관전하기
panel-lock = 잠그기
panel-lock-about = 새로 온 사람은 관전만
panel-earlier = 지난 라운드
panel-round = { $round }라운드
panel-round-end = { $status ->
    [won] { $time } 만에 승리
    [lost] { $time } 만에 패배
   *[abandoned] { $time } 만에 중단
  }
panel-no-rounds = 아직 플레이한 라운드가 없어요.
panel-new-round = 새 라운드가 시작됐어요.
panel-go = 보러 가기
people-you = 나
people-host = 방장
people-bot = 봇
people-admin = 관리자
people-asking = 참가 요청 중
people-watching = 관전 중
people-muted = 채팅 금지
people-away = 자리 비움
people-here = { $count }명 접속 중
people-closed = 입장 마감
people-locked = 잠김
people-asks = { $name } 님이 참가를 요청했어요.
people-admit = 수락
people-admit-name = { $name } 님 수락
people-refuse = 거절
people-refuse-name = { $name } 님 거절
people-ask = 참가 요청
people-stop-asking = 요청 취소
people-ask-later = 요청에도 채팅 간격 제한이 적용돼요. 잠시 후 다시 시도하세요.
people-you-watch = 관전 중
people-you-watch-demoted = 관전 중: 방장이 지정함
people-you-watch-locked = 관전 중: { $noun ->
    [world] 월드
   *[room] 방
  } 잠김
people-empty-name = 이름에는 보이는 글자가 있어야 해요.
bots-about = 봇은 나와 같은 것만 보면서 함께 플레이해요.
bots-about-race = 봇은 자기 팀의 보드만 봐요.
bots-teammate = 팀원
bots-slow = 느린 상대
bots-medium = 보통 상대
bots-fast = 빠른 상대

## Chat

chat-title = 채팅
chat-message = 메시지
chat-placeholder = 메시지 입력…
chat-send = 전송
chat-said = { $name }: { $text }
chat-sending = 보내는 중…
chat-empty = 메시지 내용을 입력하세요.

## A round's result and summary

summary-won = 보드 클리어!
summary-lost = 목숨을 다 썼어요
summary-won-in = { $count ->
    [0] 기록 { $time }, 지뢰를 하나도 안 밟았어요.
   *[other] 기록 { $time }, 지뢰를 { $count }개 밟았어요.
  }
summary-share = { NUMBER($share, style: "percent") } 클리어.
summary-loading = 불러오는 중…
summary-retrying = 아직 응답이 없어요. 다시 시도 중…
summary-title = 이번 라운드
summary-players = 각자의 활약
summary-hits = 지뢰를 밟은 이유
summary-close = 보드로 돌아가기
summary-key-hit = 밟은 지뢰
summary-key-missed = 못 찾은 지뢰
summary-key-wrong = 틀린 깃발
summary-before = 밟기 직전의 보드
summary-cells = { $count }칸
summary-flags = 깃발 { $count }개
summary-mines = 폭발 { $count }번
summary-hints = 힌트 { $count }번

## Dialogs

dialog-done = 완료

## Inviting

invite-title = 친구 초대
invite-effect = { $needs ->
    [password] 이 링크와 서버 비밀번호가 있으면
    [login] 이 링크와 사이트 계정이 있으면
    [both] 이 링크와 서버 비밀번호, 사이트 계정이 있으면
   *[link] 이 링크만 있으면
  } 누구나 { $effect ->
    [watch] 관전할 수 있어요.
    [race] 레이스에 참가할 수 있어요.
    [next] 다음 레이스에 참가할 수 있어요.
    [play] 플레이할 수 있어요.
   *[board] 바로 보드에 들어와요.
  }
invite-locked = { $noun ->
    [world] 월드가
   *[room] 방이
  } 잠겨 있어서 수락을 받아야 플레이할 수 있어요.
invite-closed = { $noun ->
    [world] 월드
   *[room] 방
  } 입장이 마감되어 이 링크로 새로 들어올 수 없어요.
invite-qr = 링크의 QR 코드
invite-link = 초대 링크
invite-share = 공유
invite-share-text = 같이 지뢰찾기 해요!
invite-copy = 복사
invite-copied = 링크를 복사했어요.
invite-not-copied = 링크를 직접 복사하세요.
invite-local = 이 주소는 이 컴퓨터에서만 열려요. 다른 기기에서 접속하려면 { $option } 옵션으로 서버를 시작하고, 출력되는 주소를 여세요.
invite-screen = 대형 화면
invite-screen-about = 프로젝터용이에요. 플레이를 따라가며 보여 줘요.
invite-screen-race = 프로젝터용이에요. 보드는 숨기고 레이스만 보여 줘요.
invite-list = 첫 화면에 공개
invite-list-about = 이 사이트에 온 사람은 누구나 참가할 수 있어요.
invite-no-lobby = 이 서버에는 공개 게임 목록이 없어요.
invite-list-title = 제목
invite-list-example = 제목 (예: 초보 환영)
invite-list-empty = 제목을 입력하세요.

## Notifications, and the title of a hidden tab

notify-switch = 알림 받기
notify-about = 다른 탭을 보는 동안 친구가 오거나 레이스가 시작되면 알려 줘요.
notify-on = 알림을 켰어요.
notify-blocked = 브라우저 설정에서 이 사이트의 알림이 차단돼 있어요.
notify-impossible = 이 브라우저는 알림을 지원하지 않아요.
notify-race-starting = 레이스가 곧 시작돼요
notify-race-on = 레이스가 시작됐어요
notify-new-race = 새 레이스가 준비됐어요
notify-new-round = 새 라운드가 시작됐어요
notify-asks = { $name } 님이 참가를 요청했어요
notify-come = { $name } 님이 왔어요
notify-many-come = { $count }명이 왔어요

## The menu behind a name

menu-admit = 참가 수락
menu-refuse = 요청 거절
menu-show-chat = 이 사람의 채팅 다시 보기
menu-hide-chat = 이 사람의 채팅 안 보기
menu-mute = 채팅 금지
menu-unmute = 채팅 금지 해제
menu-demote = 관전자로 바꾸기
menu-host = 방장 넘기기
menu-host-ask = { $name } 님에게 방장을 넘길까요?
menu-host-cost = 새 방장이 넘겨줘야만 돌려받을 수 있어요.
menu-host-yes = 방장 넘기기
menu-remove = 내보내기…
menu-ban = 서버에서 차단…
menu-become-host = 방장 맡기
menu-move = 다른 기기로 옮기기
menu-watch-ask = 관전만 할까요?
menu-watch-cost = { $noun ->
    [world] 월드가
   *[room] 방이
  } 잠겨 있어서 다시 플레이하려면 참가를 요청해야 해요.
menu-watch-yes = 관전
menu-leave = { $noun ->
    [world] 월드
   *[room] 방
  } 나가기
menu-leave-ask = { $noun ->
    [world] 월드에서
   *[room] 방에서
  } 나갈까요?
menu-leave-seat = 내 자리가 없어져요.
menu-leave-host = 방장이 없으면 플레이어 누구나 방장을 맡을 수 있어요.
menu-leave-unlocks = 방장이 없으면 플레이어 누구나 방장을 맡을 수 있고 { $noun ->
    [world] 월드
   *[room] 방
  } 잠금도 풀려요.
menu-leave-score = 내 점수 { $count }점이 영영 사라져요. 점수를 지키려면 탭만 닫으세요.
menu-leave-heir = { $name } 님에게 방장을 넘기고 나가기
menu-leave-yes = 나가기

## The host's rules

rules-title = { $noun ->
    [world] 월드
   *[room] 방
  } 규칙
rules-closed = 입장 마감
rules-closed-about = 새로 온 사람은 관전도 할 수 없어요.
rules-strict = 엄격 모드
rules-strict-about = 자리를 비워도 아무도 방장을 대신하지 못해요.
rules-slow = 채팅 간격
rules-slow-about = 한 사람이 다음 메시지까지 기다리는 시간이에요.
rules-slow-wait = { $count ->
    [0] 제한 없음
   *[other] { $count }초
  }
rules-unban = 차단 { $count }건 해제
rules-departed = 나간 사람의 채팅 삭제 또는 차단…

## Removing someone

remove-ask = { $name } 님을 내보낼까요?
remove-open = 차단하지 않으면 링크로 다시 들어올 수 있어요.
remove-locked = 차단하지 않으면 다시 들어와 관전할 수 있어요.
remove-closed = { $noun ->
    [world] 월드
   *[room] 방
  } 입장이 마감되어 다시 들어올 수 없어요.
remove-score = 이 사람의 점수는 사라져요.
remove-yes = 내보내기
remove-gone = 이미 나갔어요.
remove-departed = 누가 나갔나요?
remove-quote = { $name }: “{ $text }”
remove-left = { $name } 님은 나갔어요
remove-left-about = 이 사람이 여기서 썼던 모든 자리에 적용돼요.
remove-apply = 적용
remove-purge = 채팅 삭제
remove-purge-about = 이 사람의 채팅을 모두의 화면에서 전부 지워요.
remove-ban = 차단
remove-ban-address = 한집 식구가 모두 같은 IP 주소를 쓸 수도 있어요.
remove-ban-devices = 이 사람은 어느 기기로도 이 { $noun ->
    [world] 월드에
   *[room] 방에
  } 들어올 수 없어요.
remove-ban-newcomers = 같은 IP 주소에서 새로 오는 사람도 막히지만, 이 사이트에서 플레이한 적이 있으면 괜찮아요.
remove-ban-unknown = IP 주소를 몰라서 차단할 수 없어요.
remove-ban-own = 나와 IP 주소가 같아요. 내 네트워크에서 이 사이트에 처음 오는 사람은 참가할 수 없게 돼요.
remove-server-ask = { $name } 님을 서버에서 차단할까요?
remove-server-about = 이 사람과, 같은 IP 주소에서 새로 오는 사람은 어느 방과 월드에도 들어올 수 없어요. 관리자 페이지에서 해제할 수 있어요.
remove-server-yes = 차단
remove-server-done = { $name } 님을 서버에서 차단했어요.

## Moving a seat to another device

transfer-about = 다른 기기에서 스캔하세요. 여는 사람이 내 자리를 가져가니 남에게 보여 주지 마세요.
transfer-qr = 아래 링크의 QR 코드
transfer-link = 내 자리 링크
transfer-time = { $time } 안에 한 번만 쓸 수 있어요.
transfer-expired = 만료된 코드예요.
transfer-renew = 새 코드 만들기
transfer-failed = 자리를 옮기지 못했어요
transfer-spent = 만료됐거나 이미 쓴 코드예요. 다른 기기에서 새로 만드세요.
transfer-retry = 다시 시도
transfer-skip = 옮기지 않고 입장

## News, above the board and between the lines of chat

news-tip = 아무 데나 열어 보세요. 첫 칸은 항상 안전해요.
news-tip-no-guess = 찍을 일은 없어요.
news-hit = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } { $place }에서 지뢰를 밟았어요.
news-lives = 남은 목숨 { $count }개.
news-round = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } { $round }라운드를 시작했어요.
news-dug-first = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 먼저 열었어요.
news-laying = 찍기 없는 보드를 만드는 중…
news-not-laid = { $name } 님이 시작하려 했지만 보드를 만들지 못했어요.
news-opened = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 첫 칸을 열었어요.
news-unplayed = { $place } { $action ->
    [flag] 깃발이
    [chord] 주변 열기가
   *[dig] 열기가
  } 반영되지 않았어요.
news-maybe-unplayed = { $place } { $action ->
    [flag] 깃발이
    [chord] 주변 열기가
   *[dig] 열기가
  } 반영되지 않았을 수 있어요.
news-unplayed-count = 조작 { $count }개가 반영되지 않았어요.
news-maybe-unplayed-count = 조작 { $count }개가 반영되지 않았을 수 있어요.
news-host-left = 방장이 나갔어요. 플레이어 누구나 방장을 맡을 수 있어요.
news-notice = 서버 공지: { $text }
news-no-storage = 브라우저가 저장소를 막고 있어서 이 탭을 닫으면 자리를 잃어요.
news-forgotten = 서버에 이 브라우저의 플레이어 정보가 없어요. 자리는 그대로라 계속할 수 있어요.
news-not-loaded = 불러오지 못했어요. 다시 시도하세요.
news-race-not-loaded = 레이스를 불러오지 못했어요. 다시 시도 중…
news-became-host = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 방장이 됐어요.
news-you-host = { $name } 님이 나에게 방장을 넘겼어요.
news-made-host = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } { $name } 님에게 방장을 넘겼어요.
news-closed = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } { $noun ->
    [world] 월드
   *[room] 방
  } 입장을 마감했어요.
news-locked = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } { $noun ->
    [world] 월드를
   *[room] 방을
  } 잠갔어요.
news-unlocked = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } { $noun ->
    [world] 월드
   *[room] 방
  } 잠금을 풀었어요.
news-reopened = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } { $noun ->
    [world] 월드
   *[room] 방
  } 관전을 허용했어요.
news-strict-on = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 엄격 모드를 켰어요.
news-strict-off = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 엄격 모드를 껐어요.
news-slow = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 채팅 간격을 { $count }초로 정했어요.
news-listed = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } { $noun ->
    [world] 월드를
   *[room] 방을
  } 첫 화면에 공개했어요.
news-unlisted = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } { $noun ->
    [world] 월드를
   *[room] 방을
  } 첫 화면에서 내렸어요.
news-unbanned = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 차단을 모두 해제했어요.
news-admitted = { $name } 님이 참가를 수락했어요.
news-demoted = { $name } 님이 나를 관전자로 바꿨어요.
news-muted = { $name } 님이 내 채팅을 금지했어요.
news-unmuted = { $name } 님이 내 채팅 금지를 풀었어요.
news-refused = { $name } 님이 이번에는 거절했어요.

## What happened while the connection was lost

missed = 연결이 끊긴 동안: { $changes }.
missed-round = { $round }라운드 시작
missed-lobby = 새 레이스 준비
missed-race = 새 레이스 시작
missed-cells = { $count }칸 열림
missed-undone = 서버가 이전 상태로 돌아감
missed-mines = 지뢰 { $count }개 폭발
missed-flags = 깃발 변경
missed-race-end = 레이스 종료
missed-won = 라운드 승리
missed-lost = 라운드 패배
missed-host = 방장 변경
missed-locked = 방 잠김
missed-unlocked = 방 잠금 해제

## The connection

status-connecting = 연결 중…
status-online = 연결됨
status-reconnecting = 재연결 중…
status-ended = 연결 끊김
status-unreachable = 지금은 서버에 연결할 수 없어요.
status-lost = 연결이 끊겼어요. { $count ->
    [0] 다시 연결되면 조작을 전송해요.
   *[other] 다시 연결되면 조작 { $count }개를 전송해요.
  }
status-upgraded = 서버가 새 버전으로 바뀌었어요.
status-reload = 새로고침
status-gone = 없어진 { $noun ->
    [world] 월드예요
   *[room] 방이에요
  }
status-gone-why = 링크가 잘못됐거나 { $noun ->
    [world] 월드가
   *[room] 방이
  } 만료 또는 삭제됐어요. 복구되면 내 자리도 돌아와요.
status-removed = 퇴장 처리됐어요
status-removed-why = 방장이 나를 이 { $noun ->
    [world] 월드에서
   *[room] 방에서
  } 내보냈어요.
status-moved = 자리를 옮겼어요
status-moved-why = 내 자리는 이제 다른 기기에 있어요. 여기서 새 참가자로 들어가려면 새로고침하세요.
status-not-admin = 관리자 토큰이 거부됐어요
status-not-admin-why = 관리자 페이지를 열고 다시 입력하세요.
status-password = 서버 비밀번호가 필요해요
status-password-why = 페이지를 새로고침하고 입력하세요.
status-signed-out = 로그인되어 있지 않아요
status-signed-out-why = 페이지를 새로고침하고 로그인하세요.
status-left = { $noun ->
    [world] 월드에서
   *[room] 방에서
  } 나왔어요
status-left-why = 내 자리는 없어졌어요.
status-refused = 이 { $noun ->
    [world] 월드에
   *[room] 방에
  } 들어갈 수 없어요
status-world-ban = 방장이 나 또는 같은 네트워크의 누군가를 이 월드에서 차단했어요.
status-world-closed = 방장이 이 월드의 입장을 마감했어요.
status-new-game = 새 게임 시작

## What a screen reader says

voice-content = { $cell ->
    [H] 닫힌 칸
    [F] 깃발
    [X] 터진 지뢰
    [M] 지뢰
    [W] 틀린 깃발
    [0] 빈칸
   *[number] { $cell }
  }
voice-cell = { $content }, { $place }. 주변: { $around }.
voice-hidden = 닫힌 칸 { $count }개
voice-marked = 표시된 칸 { $count }개
voice-numbers = 숫자 { $numbers }
voice-neighbour = { $direction ->
    [up-left] 왼쪽 위
    [up] 위
    [up-right] 오른쪽 위
    [left] 왼쪽
    [right] 오른쪽
    [down-left] 왼쪽 아래
    [down] 아래
   *[down-right] 오른쪽 아래
  } { $content }
voice-opened = { $count }칸을 열었어요.
voice-pointed = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } { $place }에 핑을 보냈어요. G를 누르면 이동해요.
voice-board = { $rows }행 { $cols }열, { $status ->
    [ready] 준비됨
    [won] 승리
    [lost] 패배
   *[playing] 진행 중
  }.
voice-left = 남은 지뢰 { $mines }개, 남은 안전한 칸 { $safe }개, { $lives }.
voice-teammate = { $name }: { $deeds }, 마지막 위치 { $place }.
voice-cells = { $count }칸 열기
voice-flags = 깃발 { $count }개 변경
voice-mines = 지뢰 { $count }개 밟음
voice-others = 그 외 { $count }명도 움직였어요.

## Made-up names

made-up-name = { $mood } { $animal }
made-up-moods = 용감한, 차분한, 똑똑한, 씩씩한, 다정한, 유쾌한, 꼼꼼한, 느긋한, 명랑한, 날쌘, 조용한, 재빠른
made-up-animals = 오소리, 두루미, 다람쥐, 펭귄, 토끼, 부엉이, 호랑이, 두더지, 고래, 수달, 판다, 참새

## Presses and keys

loading-world-retrying = 월드를 불러오지 못했어요. 다시 시도 중…
press-too-soon = 방금 화면이 바뀌었어요. 다시 누르세요.
press-tap-flags = 이제 탭하면 깃발, 길게 누르면 열기예요.
keys-edge = 보드의 끝이에요.
keys-press-again = 여기를 조작하려면 한 번 더 누르세요.
question-tool = 물음표
question-word = 물음표

## Why a move did nothing

move-was-frozen = 실수해서 얼어 있었어요.
move-had-changed = 그 칸이 이미 바뀌었어요.
move-unflag-first = 먼저 깃발을 빼세요.
move-not-a-number = 주변 열기는 숫자에서만 할 수 있어요.
move-open-already = 이미 열린 칸이에요.
move-round-over = 라운드가 끝났어요.
move-could-not = 그때는 조작할 수 없었어요.
move-just-changed = 방금 팀원이 그 칸을 바꿨어요.
move-round-before = 이전 라운드의 조작이었어요.
move-flags-changed = 그 숫자 주변의 깃발이 방금 바뀌었어요. 다시 확인하세요.
move-only-first = 맨 처음 여는 칸만 안전이 보장돼요.
move-opened-first = 다른 사람이 먼저 첫 칸을 열었어요. 다시 보고 여세요.
move-new-round = 이미 새 라운드가 시작됐어요.
move-round-ended = 이미 라운드가 끝났어요.
move-watching = 관전 중에는 조작할 수 없어요.
move-beaten = 그 칸에는 다른 조작이 먼저 반영됐어요.
move-flag-gone = 그 숫자 옆의 깃발이 빠졌어요.
move-nothing-left = 여기는 더 열 칸이 없어요.
move-wrong-count = 이 { $number } 주변에는 깃발이 { $flags }개라서 열리지 않았어요.
move-out-of-reach = 닿지 않는 칸이에요. 열린 곳 옆의 볼록한 칸을 누르세요.
move-not-arrived = 월드의 그 부분은 아직 불러오는 중이에요.
move-found-already = 이미 찾은 지뢰예요.
move-flag-stays = 한번 꽂은 깃발은 뺄 수 없어요.
move-flagged = { $count }칸에 깃발을 꽂았어요.

## The dialog of a player's own controls

choices-title = 조작 설정
choices-chording = 마우스로 주변 열기
choices-chording-click = 숫자 클릭
choices-chording-buttons = 양쪽 또는 가운데 버튼
choices-flag-by-number = 숫자로 깃발 꽂기 <small>주변의 닫힌 칸이 모두 지뢰일 때 클릭하면 깃발을 꽂아요.</small>
choices-question-marks = 물음표 <small>나만 보는 메모예요.</small>
choices-hold = 길게 누르는 시간
choices-hold-short = 짧게
choices-hold-medium = 보통
choices-hold-long = 길게
choices-theme = 테마
choices-theme-system = 시스템 설정
choices-theme-light = 밝게
choices-theme-dark = 어둡게
choices-high-contrast = 고대비 숫자
choices-volume = 음량
choices-vibration = 길게 누르면 진동

## How to play

help-title = 게임 방법
help-rules = 힘을 합쳐 안전한 칸을 모두 여세요. 숫자는 맞닿은 지뢰의 개수예요. 숫자 주변에 깃발을 그만큼 꽂았다면 <em>주변 열기</em>로 나머지를 한 번에 열 수 있어요. 지뢰를 밟으면 팀의 목숨이 하나 줄어요.
help-room-keys = 키는 마우스가 가리키는 칸에, 방향키를 누른 뒤에는 테두리가 있는 칸에 적용돼요. <kbd>H</kbd>로 힌트를 받고 <kbd>Enter</kbd>로 그대로 실행해요. <kbd>G</kbd>는 마지막 핑·힌트·폭발 위치로, <kbd>U</kbd>는 다음 덜 푼 곳으로, <kbd>T</kbd>는 채팅으로 이동하고 <kbd>Esc</kbd>로 돌아와요. <kbd>N</kbd>은 새 라운드, <kbd>M</kbd>은 음소거, <kbd>O</kbd>는 조작 설정이에요. 스크린 리더에서는 <kbd>S</kbd>가 주변 칸을, <kbd>I</kbd>가 점수를 읽어 줘요.
help-race = 레이스에서는 팀마다 똑같은 보드를 받고, 먼저 클리어한 팀이 이겨요. 지뢰를 밟으면 팀이 잠시 얼어붙어요. 스크린 리더에서는 <kbd>R</kbd>이 순위를 읽어 줘요.
help-turned = 화면에 맞게 보드를 돌렸어요. 행은 세로로, 열은 가로로 놓여 있어요.
help-world-rules = 끝없는 보드 하나를 모두 함께 풀어요. 숫자는 맞닿은 지뢰의 개수예요. 깃발은 꽂는 즉시 판정되고, 맞으면 계속 남아요. 깃발을 잘못 꽂거나 지뢰를 밟으면 실수가 되어 잠시 얼어붙어요.
help-world-score = 칸을 열거나 깃발을 꽂으면 1점, 구역을 클리어하면 10점이에요. 실수하면 50점을 잃지만 0점 아래로는 내려가지 않아요. 탭을 닫아도 점수는 남아요.
help-world-blue = 파란 구역은 클리어한 구역 옆이라 찍을 일이 없어요.
help-world-grey = 회색 구역은 옆 구역을 클리어하기 전에는 찍어야 할 수도 있어요.
help-world-green = 초록 구역은 클리어한 곳이에요.
help-world-flat = 흐리고 평평한 칸은 아직 닿지 않아요. 열린 곳 옆부터 푸세요.
help-world-keys = 키는 마우스가 가리키는 칸에, 방향키를 누른 뒤에는 테두리가 있는 칸에 적용돼요. <kbd>H</kbd>로 힌트를 받고 <kbd>Enter</kbd>로 그대로 실행해요. <kbd>U</kbd>는 풀 곳 찾기, <kbd>B</kbd>는 하던 곳으로 돌아가기, <kbd>0</kbd>은 지도 보기예요. <kbd>G</kbd>는 마지막 핑·힌트·폭발 위치로, <kbd>Home</kbd>은 월드의 시작점으로, <kbd>T</kbd>는 채팅으로 이동하고 <kbd>Esc</kbd>로 돌아와요. <kbd>L</kbd>은 이 위치의 링크, <kbd>O</kbd>는 조작 설정이에요. 스크린 리더에서는 <kbd>S</kbd>가 주변 칸을, <kbd>I</kbd>가 점수를 읽어 줘요.
help-change-controls = 조작 설정 변경
help-got-it = 알겠어요

## The help's table. Its four columns must fit a phone, so use short words.

help-to = 동작
help-mouse = 마우스
help-touch = 터치
help-keys = 키보드
help-space = Space
help-enter = Enter
help-dig = 열기
help-dig-mouse = 클릭
help-dig-touch = 탭, ‘깃발’에선 길게
help-flag = 깃발
help-flag-mouse = 우클릭
help-flag-touch = 길게, ‘깃발’에선 탭
help-chord = 주변 열기
help-chord-mouse = 숫자 클릭, 가운데·양쪽 버튼
help-chord-buttons = 가운데·양쪽 버튼
help-chord-touch = 숫자 열기
help-around = 숫자로 깃발
help-around-mouse = 숫자 클릭
help-around-touch = 숫자 탭
help-question = ? 표시
help-question-mouse = 깃발 우클릭, ? 선택 후 클릭
help-question-tool = ? 선택 후 클릭
help-question-touch = ? 선택 후 탭
help-point = 핑
help-point-mouse = Shift+클릭
help-point-touch = ‘핑’ 선택 후 탭
help-move = 이동
help-move-mouse = 드래그, 트랙패드는 두 손가락
help-move-touch = 드래그
help-move-keys = 방향키, <kbd>Shift</kbd>로 점프
help-zoom = 확대·축소
help-zoom-mouse = 휠, 핀치
help-zoom-touch = 핀치

## A hint's card

hint-safe = 안전
hint-mine = 지뢰
hint-guess = 찍는다면
hint-heading = { $title }: { $place }
hint-asked = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 요청했어요.
hint-dig = 열기
hint-flag = 깃발 꽂기
hint-unflag = 깃발 빼기
hint-newer = 새 힌트가 이어져요
hint-outdated = 이미 지난 힌트예요.
hint-not-yet = 힌트가 아직 오지 않았어요.
hint-beaten = 팀이 먼저 풀었어요. 다시 요청하세요.
hint-choose = 방향키로 칸을 고르거나 H를 눌러 힌트를 받으세요.
hint_off = 이 방은 힌트가 꺼져 있어요. 새 라운드에서 켤 수 있어요.

## A hint's reasons
## $number is the digit on an open cell, as in "the 3". $side is where it lies, seen from the hinted
## cell; left and right are never mirrored. It needs $need mines besides the $found that are known.

hint_opening = 아무 데나 열어 보세요. 첫 칸은 항상 안전해요.
hint_wrong_flag = 이 깃발은 틀렸어요.
hint_unflag = 깃발을 빼세요.
hint_move = { $action ->
    [flag] 깃발을 꽂으세요.
   *[dig] 열어 보세요.
  }
hint_needs_all = 이 칸 { $side ->
    [above] 위
    [below] 아래
    [left] 왼쪽
    [right] 오른쪽
    [above-left] 왼쪽 위
    [above-right] 오른쪽 위
    [below-left] 왼쪽 아래
   *[below-right] 오른쪽 아래
  }의 { $number }에는 지뢰가 { $found ->
    [0] { $need }개
   *[other] { $need }개 더
  } 필요한데 닫힌 칸도 { $need }개뿐이에요. 그래서 이 칸은 지뢰예요.
hint_met = 이 칸 { $side ->
    [above] 위
    [below] 아래
    [left] 왼쪽
    [right] 오른쪽
    [above-left] 왼쪽 위
    [above-right] 오른쪽 위
    [below-left] 왼쪽 아래
   *[below-right] 오른쪽 아래
  }의 { $number } 주변에는 { $number ->
    [0] 지뢰가 없어요
   *[other] 이미 지뢰 { $number }개가 다 있어요
  }. 그래서 이 칸은 안전해요.
hint_one_forces = { $marked ->
    [2] 표시된 또 다른
   *[1] 표시된
  } { $number } 주변의 닫힌 칸은 모두 지뢰여야 해요.
hint_many_force = 표시된 다른 숫자들 주변의 닫힌 칸은 모두 지뢰여야 해요.
hint_filled = 그러면 이 칸 { $side ->
    [above] 위
    [below] 아래
    [left] 왼쪽
    [right] 오른쪽
    [above-left] 왼쪽 위
    [above-right] 오른쪽 위
    [below-left] 왼쪽 아래
   *[below-right] 오른쪽 아래
  }의 { $number }에 필요한 지뢰가 다 채워지니 이 칸은 안전해요.
hint_only_mines = 남은 지뢰가 { $count }개이고 닫힌 칸도 그만큼이라 이 칸은 지뢰예요.
hint_all_found = 보드의 지뢰를 모두 찾았으니 이 칸은 안전해요.
hint_every_layout = 남은 지뢰는 { $count }개예요. 그만큼을 어떻게 배치해도 이 칸은 { $kind ->
    [mine] 지뢰예요
   *[safe] 안전해요
  }.
hint_no_other_way = { $kind ->
    [mine] 이 칸이 안전하다면 지뢰를 어떻게 놓아도 { $count ->
        [0] 숫자들을
       *[other] 숫자 { $count }개를 모두
      } 맞출 수 없어요. 그래서 이 칸은 지뢰예요.
   *[safe] 이 칸이 지뢰라면 지뢰를 어떻게 놓아도 { $count ->
        [0] 숫자들을
       *[other] 숫자 { $count }개를 모두
      } 맞출 수 없어요. 그래서 이 칸은 안전해요.
  }

## A hint's reasons, from two numbers
## $a and $b are the digits on two open cells. If they are equal, $a_side and $b_side tell them apart.
## English spells out the counts, so that a digit is always one on the board. A translation may
## use digits with a noun instead, and choose by plural alone.

hint_pair_limit = { $b_side ->
    [left] 왼쪽 { $b }
    [right] 오른쪽 { $b }
    [above] 위쪽 { $b }
    [below] 아래쪽 { $b }
   *[none] 숫자 { $b }
  }에는 지뢰가 { $found ->
    [0] { $need }개만
   *[other] { $need }개만 더
  } 필요하니, { $a_side ->
    [left] 왼쪽 { $a }
    [right] 오른쪽 { $a }
    [above] 위쪽 { $a }
    [below] 아래쪽 { $a }
   *[none] 숫자 { $a }
  }에도 함께 닿은 칸들의 지뢰는 많아야 { $need }개예요.
hint_pair_mines = { $a_side ->
    [left] 왼쪽 { $a }
    [right] 오른쪽 { $a }
    [above] 위쪽 { $a }
    [below] 아래쪽 { $a }
   *[none] 숫자 { $a }
  }에는 지뢰가 { $found ->
    [0] { $need }개
   *[other] { $need }개 더
  } 필요하니, { $own ->
    [1] 하나 남은 닫힌 칸인 이 칸은 지뢰예요
   *[other] 이 칸을 포함한 나머지 닫힌 칸 { $own }개는 모두 지뢰예요
  }.
hint_pair_overflow = { $a_side ->
    [left] 왼쪽 { $a }
    [right] 오른쪽 { $a }
    [above] 위쪽 { $a }
    [below] 아래쪽 { $a }
   *[none] 숫자 { $a }
  }에는 지뢰가 { $found ->
    [0] { $need }개
   *[other] { $need }개 더
  } 필요한데, { $b_side ->
    [left] 왼쪽 { $b }
    [right] 오른쪽 { $b }
    [above] 위쪽 { $b }
    [below] 아래쪽 { $b }
   *[none] 숫자 { $b }
  }에 닿지 않는 칸에는 { $own }개만 들어가요. 그래서 { $shared }개는 두 숫자에 함께 닿은 칸에 있어요.
hint_pair_within = { $a_side ->
    [left] 왼쪽 { $a }
    [right] 오른쪽 { $a }
    [above] 위쪽 { $a }
    [below] 아래쪽 { $a }
   *[none] 숫자 { $a }
  }에는 지뢰가 { $found ->
    [0] { $need }개
   *[other] { $need }개 더
  } 필요하고, 그 주변의 닫힌 칸은 모두 { $b_side ->
    [left] 왼쪽 { $b }
    [right] 오른쪽 { $b }
    [above] 위쪽 { $b }
    [below] 아래쪽 { $b }
   *[none] 숫자 { $b }
  }에도 닿아 있어요.
hint_pair_safe = 그러면 { $b_side ->
    [left] 왼쪽 { $b }
    [right] 오른쪽 { $b }
    [above] 위쪽 { $b }
    [below] 아래쪽 { $b }
   *[none] 숫자 { $b }
  }의 지뢰가 다 채워지니, 이 칸을 포함해 그 주변의 나머지 닫힌 칸은 안전해요.

## A hint that is a guess. "It" is the hinted cell.

hint_guess = 확실히 안전한 칸이 없어서 찍어야 해요. 이 칸이 지뢰일 확률은 { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }예요.
hint_endgame = 남은 수 중에서 이길 확률이 가장 높아요.
hint_coin_toss = 다른 곳을 풀어도 알아낼 수 없으니 지금 찍는 게 나아요.
hint_progress = 가장 안전한 칸은 아니지만 다음 실마리가 나올 가능성이 더 커요.
hint_safest = 이보다 안전한 칸은 없어요.
hint_estimate = 안전한 칸을 찾지 못했지만 보드가 너무 복잡해 확실하지는 않아요. 찾은 것 중에는 이 칸이 최선이고, 지뢰일 확률은 약 { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }예요.
hint_guessed_flag = 이 칸의 깃발도 찍은 것일 뿐이니 먼저 빼세요.

## Why a mine was hit

hit-by = { $name } 님이 { $place }의 지뢰를 밟았어요.
hit_wrong_flag = 틀린 깃발 때문에 { $number }의 지뢰를 다 찾은 것처럼 보였어요.
hit-flagged-by = { $name } 님이 { $place }에 꽂은 깃발이에요.
hit_proved = 숫자로 보면 확실한 지뢰였고, 확실히 안전한 칸도 따로 있었어요.
hit_needless = 확실히 안전한 칸이 따로 있어서 찍을 필요가 없었어요.
hit_tangled = 안전한 수를 찾지 못했지만 보드가 너무 복잡해 확실하지는 않아요.
hit_unexamined = 분석하지 않았어요.
hit_forced = 안전한 칸이 없어서 찍을 수밖에 없었어요.
hit_risk = 지뢰일 확률은 { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }였어요.
hit_riskier = 지뢰일 확률은 { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }였고, 가장 낮은 칸은 { NUMBER($least, style: "percent", maximumFractionDigits: 1) }였어요.
hit_known_mine = 하지만 이 칸은 숫자로 보면 확실한 지뢰였어요. 확률이 가장 낮은 칸은 { NUMBER($least, style: "percent", maximumFractionDigits: 1) }였어요.
hit-show = 보기
hit-show-flag = 깃발 보기
hit-show-safe = 안전한 수 보기

## Refusals

refusal-barred = 서버 앞단에서 요청을 거부했어요(403). 운영자에게 문의하세요.
refusal-no-room = 서버에 없는 방이에요. 링크가 잘못됐거나 방이 만료됐을 수 있어요.
refusal-no-round = 저장되지 않은 라운드예요. 플레이한 적이 없거나 너무 오래됐어요.
refusal-not-sweeproom = 이 주소에서 게임이 아닌 다른 것이 응답했어요.
refusal-offline = 연결이 끊겨 보내지 못했어요. 잠시 후 다시 시도하세요.
refusal-password-needed = 서버 비밀번호가 필요해요.
refusal-room-full = 지금은 방이 꽉 찼어요.
refusal-round-over = 이번 라운드는 끝났어요.
refusal-round-unfinished = 아직 진행 중인 라운드예요.
refusal-sign-in = 먼저 로그인해야 해요. 페이지를 새로고침하세요.
refusal-stale = 그사이 게임이 진행됐어요. 확인하고 다시 시도하세요.
refusal-too-early = 아직 조작할 수 없어요.
refusal-too-large = 이 서버에서 처리하기엔 너무 커요.
refusal-unanswered = 응답을 받기 전에 연결이 끊겼어요.
refusal-unavailable = 지금은 서버가 처리할 수 없어요. 잠시 후 다시 시도하세요.
refusal-unidentified = 로그인되어 있지 않아요. 새로고침하고 로그인하세요.
refusal-unreachable = 서버가 응답하지 않아요. 잠시 후 다시 시도하세요.
refusal-upgrade-required = WebSocket이 막혀 있어요. 프록시가 Upgrade 헤더를 빼고 있을 수 있어요.
refusal-rate-limited = 요청이 너무 많아요. { $seconds }초 뒤에 다시 시도하세요.
refusal-other = 서버가 처리하지 못했어요.
refused_origin = 그 출처의 페이지는 이 서버를 쓸 수 없어요. 운영자가 --public-url 또는 --allow-origin 옵션으로 허용할 수 있어요.
refused_room_ban = 방장이 나 또는 같은 네트워크의 누군가를 이 방에서 차단했어요.
refused_server_ban = 나 또는 같은 네트워크의 누군가가 이 서버에서 차단됐어요.
refused_closed = 방장이 이 방의 입장을 마감했어요.
refused_locked = 방이 잠겨 있어요. 참가를 요청하면 방장이 수락할 수 있어요.
refused_demoted = 방장이 나를 관전자로 바꿨어요. 다시 참가를 요청하세요.
refused_muted = 방장이 이 방에서 내 채팅을 금지했어요.
refused_spectator = 관전자는 채팅과 관전만 할 수 있어요.
refused_host_only = 방장만 할 수 있어요.
refused_ask_host = 방장만 할 수 있어요. 방장에게 부탁하세요.
refused_strict = 엄격 모드라서 방장이 자리를 비워도 방장만 할 수 있어요.
refused_admin_seat = 관리자 자리는 관전만 해요. 플레이하려면 플레이어로 참가하세요.
refused_second_seat = 그 플레이어는 이 방에 이미 플레이 중인 자리가 있어요.
refused_own_roles = 방장과 관리자는 자기 역할을 직접 정해요.
refused_name = { $source ->
    [host] 방장이 정한 이름이라 바꿀 수 없어요.
   *[login] 로그인 계정의 이름이라 바꿀 수 없어요.
  }
refused_long_round = 라운드가 너무 길어져 { $wanted ->
    [hints] 힌트를
   *[flags] 깃발을
  } 더 쓸 수 없어요. 끝내거나 새로 시작하세요.
refused_no_board = 찍기 없는 보드를 찾지 못했어요. 다른 칸이나 다른 설정으로 해 보세요.
refused_out_of_time = 보드를 만들다가 시간이 초과됐어요. 서버가 바쁠 수 있으니 다시 시도하세요.

## Refusals in the host's menus

host_stays = 방장은 내보내거나 채팅을 금지할 수 없어요. 스스로 나가거나 방장을 넘길 수는 있어요.
host_admin_stays = 관리자는 내보내거나 채팅을 금지할 수 없어요.
host_admin_decided = 관리자가 정한 일이라 관리자만 되돌릴 수 있어요.
host_not_yours = 채팅이 금지되지 않은 플레이어만 방장을 맡을 수 있어요.
host_unfit = 봇이나 공용 자리는 방장이 될 수 없어요.
host_unbannable = 관리자나 서버의 봇은 차단할 수 없어요.
host_no_address = IP 주소를 몰라서 차단할 수 없어요. 차단 없이 내보낸 뒤 입장을 마감하세요.
host_most_bans = 한 방에서 { $count }건까지만 차단할 수 있어요. 차단을 풀거나 입장을 마감하세요.
host_most_server_bans = 한 서버에서 { $count }건까지만 차단할 수 있어요. 일부를 해제하세요.

## Refusals in a race

race_none = 이번 라운드는 레이스가 아니라서 팀도 출발도 없어요.
race_nobody = 레이스할 사람이 없어요. 플레이어가 올 때까지 기다리세요.
race_no_board = 찍기 없는 보드를 찾지 못했어요. 다른 설정으로 해 보세요.
race_not_in = 이번 레이스의 선수가 아니에요. 다음 레이스에 참가할 수 있어요.
race_players_only = 자기 자리가 있는 플레이어만 레이스할 수 있어요.
race_no_team = 팀이 없어서 핑을 보내도 볼 사람이 없어요.
race_no_teams = 여기서는 고를 팀이 없어요.
race_teams_fixed = 레이스 중에는 팀을 바꿀 수 없어요. 끝날 때까지 기다리세요.
race_boards_hidden = 레이스가 끝날 때까지 보드는 그 팀만 볼 수 있어요.
race_still_playing = 내 보드를 푸는 동안에는 다른 보드를 볼 수 없어요.
race_daily_hidden = 일일 보드는 플레이한 사람만 볼 수 있어요.
race_ahead_of_time = 다음 레이스를 앞당겨 시작하는 건 방장만 할 수 있어요.
race_no_rival = 접속한 상대가 없을 때는 방장만 시작할 수 있어요.

## Refusals of a bot, a move to another device, or a change to a player

bot_race_on = 진행 중인 레이스에는 봇을 넣을 수 없어요. 끝날 때까지 기다리세요.
bot_most_cells = 봇은 { $count }칸 이하의 보드만 플레이해요.
bot_daily = 일일 보드는 링크로 들어온 사람만 할 수 있어요.
transfer_login = 내 자리는 로그인 계정을 따라가요. 다른 기기에서 링크를 여세요.
transfer_shared = 공용 자리라서 옮길 수 없어요.
player_has_login = 이름과 기기는 이 사이트의 로그인 계정을 따라가요.
player_only_device = 하나뿐인 기기라서 게임 기록을 잃게 돼요. 먼저 다른 기기를 연결하세요.
player_most_keys = 플레이어당 키는 { $count }개까지예요. 기기 하나의 연결을 해제하세요.
player_most_merged = 플레이어는 { $count }명까지만 하나로 합칠 수 있어요.

## Races: places, names and results
## In a race, $place is a rank (1 is the best), and $time is a clock's reading such as 1:23.45.
## A $who or a $name may also be "Team 2", "The team" or "Your team".

race-ordinal = { $place }위
race-ranked-name = { $place }. { $who }
race-full-stop = { $text }.
race-more-names = 그 외 { $count }명
race-team = { $number }팀
race-the-team = 도전 팀
race-your-team = 우리 팀
race-why-cleared = { $time } 클리어
race-why-mines = 목숨 소진
race-why-time = 시간 초과
race-why-cutoff = 마감 초과
race-why-left = 나감
race-why-away = 연결 끊김
race-why-ended = 중단됨
race-why-other = 탈락
race-out = 탈락
race-away = 부재중
race-over = 레이스가 끝났어요
race-tie = 무승부
race-tie-at = { $time } 동률
race-furthest = 최고 진행률: { $who }
race-not-cleared = 클리어 실패
race-won-in = { $who ->
    [you] 내가
   *[other] { $who },
  } { $time } 만에 우승
race-finished-in = { $who ->
    [you] 내가
   *[other] { $who },
  } { $time } 만에 완주

## Races: the settings

race-format = 레이스 횟수
race-single = 단판
race-format-races = { $count }경기
race-format-final = { $count }경기 + 결승
race-ladder = 무한 래더
race-custom = 시리즈 직접 설정
race-teams = 팀
race-each-alone = 개인전
race-team-count = { $count }개 팀
race-countdown = 카운트다운
race-freeze = 지뢰 밟으면 얼음
race-no-seconds = 없음
race-seconds = { $count }초
race-limit = 제한 시간
race-no-limit = 없음
race-minutes = { $count }분
race-cutoff = 첫 완주 이후
race-no-cutoff = 모두 기다리기
race-seconds-more = { $count }초 더
race-races = 경기 수
race-no-end = 무제한
race-between = 경기 사이 휴식
race-host-starts = 방장이 시작
race-final = 결승
race-no-final = 없음
race-best = { $count }위까지
race-open-view = 보드 공개
race-open-view-note = 레이스 중이 아닌 사람은 모든 보드를 볼 수 있어요. 프로젝터에는 ‘초대’의 ‘대형 화면’을 쓰세요.

## Races: the lobby

race-lobby = 같은 보드, 같은 출발
race-lobby-today = { $practice ->
    [true] 오늘의 보드(연습)
   *[false] 오늘의 보드
  }
race-lobby-day = { $practice ->
    [true] { $date } 보드(연습)
   *[false] { $date } 보드
  }
race-rule-no-guess = 찍기 없음
race-rule-freeze = 지뢰 밟으면 { $seconds }초 얼음
race-rule-limit = 제한 시간 { $time }
race-rule-cutoff = 첫 완주 { $seconds }초 뒤 종료
race-rule-hints = 힌트 허용
race-rule-open-view = 보드 공개
race-given = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 불러온 보드라서 지뢰 위치를 알 수도 있어요.
race-seeded = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 시드를 정했어요. 시드를 알거나 맞히면 지뢰 위치를 알 수 있어요.
race-your-name = 내 이름
race-racers = 선수
race-on-the-line = 출발선에 선수 { $count }명
race-count-ready = { $count }명 준비 완료
race-count-not-ready = { $count }명 준비 전
race-count-offline = { $count }명 오프라인
race-count-here = { $count }명 접속 중
race-note-you = 나
race-note-bot = 봇
race-note-ready = 준비 완료
race-note-not-ready = 준비 전
race-note-offline = 오프라인
race-note-played = 이미 도전함
race-note-unknown = 미확인
race-note-wins = { $count }승
race-join-team = 참가
race-yours = 우리 팀
race-team-button = { $label }: { $name }
race-move = 이동
race-move-name = { $name } 님 이동
race-move-to = { $name } 님을 옮길 팀

## Races: the bar under the board
## A phone has one line of ~35 characters for a heading (no full stop), and three lines for the sentences after it.

race-waiting-for-racers = 선수를 기다리는 중
race-waiting-for-host = { $name } 님의 시작을 기다리고 있어요.
race-watching = 관전 중
race-finalists-only = 결승 진출자만 겨뤄요
race-you-are-ready = 준비 완료
race-are-you-ready = 준비됐나요?
race-no-rivals = 아직 상대가 없어요
race-invite-or-start = 친구를 초대하거나 혼자 시작하세요.
race-all-ready = 모두 준비됐어요
race-all-here-ready = 접속한 사람은 모두 준비됐어요
race-some-ready = { $total }명 중 { $count }명 준비 완료
race-left-out = 오프라인이라 제외: { $names }.
race-series-waits = ‘시작’을 눌러야 시리즈가 진행돼요.
race-start-any-time = 원할 때 시작하세요.
race-start-anyway = 기다리지 않고 시작해도 돼요.
race-in-next = 다음 레이스에 참가해요
race-no-more = 남은 레이스가 없어요
race-missed = 이번 레이스는 내가 없을 때 시작됐어요.
race-result-cleared = { $time } 만에 클리어
race-result-place-time = { $place }위(전체 { $total }), 기록 { $time }
race-result-unfinished = 완주 실패, 진행률 { NUMBER($share, style: "percent") }
race-result-place-share = { $place }위(전체 { $total }), 진행률 { NUMBER($share, style: "percent") }
race-result-no-lives = { NUMBER($share, style: "percent") }에서 목숨 소진
race-result-out = { NUMBER($share, style: "percent") }에서 탈락
race-you-were-away = 1분 동안 오프라인이어서 탈락했어요.
race-you-were-late = 상대가 완주한 뒤 남은 시간이 끝났어요.
race-host-finished = 방장이 레이스를 끝냈어요.
race-racers-racing = { $count }명이 아직 레이스 중이에요.
race-teams-racing = { $count }개 팀이 아직 레이스 중이에요.
race-whose-board = { $name }의 보드예요.

## Races: the bar's buttons
## A phone shows up to four in a row, so keep each to ~12 characters.

race-start = 시작
race-ready = 준비
race-not-ready = 준비 취소
race-settings = 설정
race-add-bot = 봇 추가
race-invite = 초대
race-join = 레이스 참가
race-ask = 참가 요청
race-stop-asking = 요청 취소
race-standings = 순위
race-all-boards = 모든 보드
race-full-screen = 전체 화면
race-new-round = 새 라운드
race-finish = 끝내기
race-replay = 리플레이
race-rematch = 재대결
race-new-series = 새 시리즈
race-take-break = 잠깐 쉬기
race-next = 다음 경기
race-start-final = 결승 시작
race-play-your-own = 직접 도전
race-practise = 연습하기

## Races: a try at the daily board
## Only a player's first try of the day is ranked. "Ready" and "Start" are buttons.

race-try-practice = 연습 게임이에요
race-try-unranked = ‘준비’를 누르면 첫 도전을 순위 없이 쓰게 돼요.
race-try-are-you-in = 함께할까요?
race-try-press-ready = 이 팀과 첫 도전을 하려면 ‘준비’를 누르세요.
race-try-ready = 레이스 준비 완료
race-try-start = 모두 모이면 시작하세요.
race-try-not-all-ready = 준비 안 된 사람이 있어요
race-try-one-left-out = 지금 시작하면 { $name } 님은 빠져요.
race-try-many-left-out = 지금 시작하면 { $count }명이 빠져요.
race-try-missed = 나 없이 도전이 시작됐어요
race-try-was-not-ready = ‘준비’를 누르지 않아서 내 도전 기회는 그대로예요.
race-try-not-spent = 빠져도 도전 기회는 그대로예요.
race-try-practice-unranked = 연습은 순위에 오르지 않아요.
race-try-played = { $count ->
    [1] { $who ->
        [you] 나는
       *[other] { $who } 님은
      }
   *[other] { $who } 모두
  } 이미 이 보드를 해 봤어요.
race-try-unknown = { $count ->
    [1] { $who ->
        [you] 나는
       *[other] { $who } 님은
      }
   *[other] { $who } 모두
  } 서버에서 플레이어로 확인되지 않아요(쿠키 필요).
race-try-spoilt = 그래서 순위에 오르지 않아요.
race-try-cost = 그래도 내 첫 도전 기회는 사라져요.
race-try-let-them-watch = 순위에 오르려면 그 사람이 관전할 때 시작하세요.
race-try-just-watch = 내가 관전하면 나머지는 오를 수 있어요.

## Races: under way

race-get-ready = 준비하세요
race-starts-in = 레이스 시작까지
race-go = GO
race-is-starting = 레이스가 곧 시작돼요.
race-is-on = 레이스가 시작됐어요.
race-rivals = 상대
race-place-of = { $place }위 / { $total }
race-time-left = { $time } 남음
race-hit-mine = { $who ->
    [you] 내가
   *[other] { $who } 님이
  } 지뢰를 밟았어요
race-frozen-for = 얼음! { $seconds }초
race-cutoff-warning = { $name } 클리어! { $time } 남았어요.
race-finish-question = 지금 레이스를 끝낼까요?
race-finish-detail = 아직 풀고 있는 선수는 중단되고, 진행률에 따라 순위가 정해져요.
race-finish-yes = 레이스 끝내기

## Races: for a screen reader

race-say-starts-in = { $seconds }초 뒤에 레이스가 시작돼요.
race-say-go = 출발!
race-say-frozen = { $seconds }초 동안 얼어붙어요.
race-say-thawed = 다시 움직일 수 있어요.
race-say-time-left = { $seconds }초 남았어요.
race-say-place = 전체 { $total } 중 { $place }위예요.
race-say-done = { $name }: { $why }.
race-say-more-done = 그 외 { $count }명도 끝났어요.
race-item-finished = { $time } 만에 완주
race-item-frozen = 얼음 상태
race-every-board = 모든 보드

## Races: the standings
## The headings of columns have room for ~8 characters a word.

race-column-place = 순위
race-column-name = 이름
race-column-result = 결과
race-column-hits = 폭발
race-column-wins = 승
race-column-points = 점수
race-column-time = 시간
race-see-board = 보드 보기
race-summary = 요약
race-hidden-daily = 아직 도전할 사람이 있을 수 있어서 일일 보드는 관전자에게 보이지 않아요.
race-hidden = 선수들의 보드는 레이스가 끝날 때까지 보이지 않아요.
race-hidden-by-setting = ‘보드 공개’가 꺼져 있어서 선수들의 보드는 레이스가 끝날 때까지 보이지 않아요. 프로젝터에는 보드를 드러내지 않는 ‘초대’의 ‘대형 화면’을 쓰세요.

## Races: a series
## Its table gives points over several races. A ladder is a series with no end.

race-number = { $race }경기
race-number-of = 경기 { $race }/{ $races }
race-series-table = 시리즈 순위표
race-table-so-far = 중간 순위
race-series-result = { $title }: { $verdict }
race-series-over = 시리즈가 끝났어요
race-series-won = { $who ->
    [you] 내가 시리즈 우승
   *[other] 시리즈 우승: { $who }
  }
race-series-shared = 시리즈 공동 우승: { $names }
race-series-place = { $points }점으로 { $over ->
    [true] 최종
   *[false] 현재
  } { $place }위예요(전체 { $total }).
race-next-by-host = 방장이 준비되면 { $kind ->
    [final] 결승이
    [ladder] { $race }경기가
   *[heat] { $race }경기(총 { $races })가
  } 시작돼요.
race-next-in = { $time } 뒤에 { $kind ->
    [final] 결승이
    [ladder] { $race }경기가
   *[heat] { $race }경기(총 { $races })가
  } 시작돼요.
race-next-soon = 몇 초 뒤에 { $kind ->
    [final] 결승이
    [ladder] { $race }경기가
   *[heat] { $race }경기(총 { $races })가
  } 시작돼요.
race-next-needs-two = { $teams ->
    [true] 두 팀이
   *[false] 선수 두 명이
  } 접속하면 바로 { $kind ->
    [ladder] { $race }경기가
   *[heat] { $race }경기(총 { $races })가
  } 시작돼요.
race-final-waits = 결승은 선수를 최대 1분 기다려요.
race-finalists = 결승 진출: { $names }.
race-follow-final = 여기서 지켜볼 수 있어요.
race-scoring = 상대를 하나 이길 때마다 1점, 보드를 클리어하면 1점이에요.
race-scoring-ladder = 래더 순위는 경기당 평균 점수로 정해요.
race-scoring-final = { $count }위까지 결승에서 최종 순위를 가려요.
race-after-final = 상위 순위는 결승으로 정했어요. 점수, 승리, 시간은 결승 전 경기의 기록이에요.
race-none-scored = 아직 점수가 나온 경기가 없어요.
race-note-finalist = 결승 진출
race-note-final-place = 결승 { $place }위
race-note-average = { $count }경기 평균 { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) }점
race-results = 이번 경기 결과
race-back = 뒤로
race-download = CSV 다운로드
race-download-failed = 순위표를 다운로드하지 못했어요. 다시 시도하세요.
race-rerun = 중단된 경기는 다시 치러요.
race-stop-question = 이 레이스를 중단할까요?
race-stop-detail = 모두의 레이스가 끝나고 점수는 매기지 않아요.
race-stop-yes = 레이스 중단
race-end-series-question = 시리즈를 끝낼까요?
race-end-series-yes = 시리즈 끝내기
race-new-series-question = 새 시리즈를 시작할까요?
race-new-series-yes = 새 시리즈 시작
race-stops = 이번 레이스는 중단돼요.
race-table-goes = 모두에게서 순위표가 사라지니 필요하면 먼저 저장하세요.

## Races: the replay

race-replay-racers = { $round }라운드, { $count }명의 레이스
race-replay-teams = { $round }라운드, { $count }개 팀의 레이스
race-replay-note = 3BV { $count }: 이 보드를 클리어하는 최소 열기 횟수예요. 이름을 누르면 그 선수의 플레이를 볼 수 있어요.
race-replay-position = { $time } / { $length }
race-replay-time = 시간
race-replay-speed = 속도
race-replay-play = 재생
race-replay-pause = 일시 정지

## Over the board

marker-unplayed = 반영 안 됨
marker-point = { $who }: 여기 보세요
marker-blast = { $who }: 쾅!
card-why = 왜요?
card-retired = 지난 힌트

## A world: one endless board, cut into square sectors

world-map = 지도
world-back = 뒤로
world-visit = 찾아가기
world-not-found = 지금은 { $name } 님을 찾을 수 없어요.
world-no-last-move = 여기서는 아직 조작한 적이 없어요.
world-no-hint = 근처에서 확실한 수를 못 찾았어요. ‘풀 곳 찾기’를 눌러 보세요.
world-no-scores = 아직 점수를 낸 사람이 없어요.
world-own-score = 나
world-link-copied = { $place } 위치의 링크를 복사했어요.
world-link-title = 이 위치의 링크
world-link-label = 이 위치로 오는 링크
world-link-done = 완료
world-cleared = { $count ->
    [1] 구역 클리어! 이제 옆 구역은 찍을 일이 없어요.
   *[other] 구역 { $count }개 클리어! 이제 옆 구역은 찍을 일이 없어요.
  }

## A mistake in a world, which freezes its player for a while

world-mistake = { $mine ->
    [true] 지뢰였어요.
   *[false] 지뢰가 아니었어요.
  }
world-mistake-cost = { $mine ->
    [true] 지뢰였어요
   *[false] 지뢰가 아니었어요
  }: −{ $count }점.
world-hit = { $place }에서 지뢰를 밟았어요.
world-wrong-flag = { $place }의 안전한 칸에 깃발을 꽂았어요.
world-missed-mistake = 내 조작 중에 실수가 있었어요.
world-missed-mistake-log = 내 조작 중에 실수가 있었는데, 연결이 끊겨 응답을 받지 못했어요.
world-frozen = 얼음! { $time }
world-frozen-more = 얼음이 풀릴 때까지 { $time }.
world-frozen-seconds = { $count }초 동안 얼어붙어요.
world-frozen-press = 눌렀을 때는 얼어 있었어요.
world-thawed = 다시 플레이할 수 있어요.

## What a screen reader says in a world

world-sector = { $standing ->
    [cleared] 클리어한 구역.
    [guaranteed] 찍을 일이 없는 구역.
   *[wild] 찍어야 할 수도 있는 구역.
  }
world-out-of-reach = 닿지 않는 칸.
world-score = 내 점수는 { $count }점이에요. 월드에서 열린 칸: { $opened }개. 클리어한 구역: { $cleared }개.

## The replay of a round

replay-title = Sweeproom · 리플레이
replay-loading = 불러오는 중…
replay-room = 방으로
replay-board = 이 시점의 보드
replay-play = 재생
replay-pause = 일시 정지
replay-slider = 수순
replay-position = { $count }수 중 { $number }수째.
replay-start = 시작 시점
replay-step = { $time } { $name }: { $place } { $action ->
    [flag] 깃발 꽂기
    [unflag] 깃발 빼기
    [chord] 주변 열기
   *[reveal] 열기
  }
replay-withheld = 이 일일 보드는 아직 도전할 사람이 있을 수 있어요. 리플레이는 { $time }에 공개돼요.
replay-round = { NUMBER($round, useGrouping: 0) }라운드
replay-outcome = { $status ->
    [won] { $time } 만에 승리
    [lost] { $time } 만에 패배
   *[abandoned] { $time } 만에 중단
  }
replay-facts = 각자의 활약
replay-player = 플레이어
replay-opened = 연 칸
replay-flags = 깃발
replay-wrong = 틀림
replay-mines = 폭발
replay-hints = 힌트
replay-hits = 지뢰를 밟은 이유
replay-bbbv = 3BV { NUMBER($count, useGrouping: 0) }: 이 보드를 클리어하는 최소 열기 횟수예요.
replay-bbbv-left = 시작한 뒤에는 { NUMBER($count, useGrouping: 0) }번이 남았어요.
replay-pace = 팀은 초당 { NUMBER($pace, minimumFractionDigits: 2, maximumFractionDigits: 2) }번씩 풀었어요.
replay-whole-race = 레이스 전체
replay-save = 보드 저장: { $formats }
replay-keep-start = 시작 칸은 { $formats } 형식에만 저장돼요. 다른 형식에서는 { $place }부터 여세요.
replay-others = 다른 라운드: { $links }

## The big screen, which shows a room or a world to an audience

screen-title = Sweeproom · 대형 화면
screen-name = 대형 화면
screen-board = 보드
screen-qr = 링크의 QR 코드
screen-scan-play = 스캔하고 참가하세요
screen-scan-watch = 스캔하고 관전하세요
screen-password = 서버 비밀번호가 필요해요.
screen-closed = { $noun ->
    [world] 월드
   *[room] 방
  } 입장이 마감됐어요
screen-closed-note = 새로 들어올 수 없어요.
screen-more = 외 { $count }명
screen-playing = { $count }명 플레이 중
screen-world = 무한 월드
screen-won = 보드 클리어!
screen-lost = 목숨을 다 썼어요
screen-progress = { NUMBER($share, style: "percent") } 클리어

## The big screen in a race

screen-race = 레이스
screen-daily = 일일 보드
screen-racers = 선수 { $count }명
screen-teams = { $count }개 팀
screen-empty = 아직 아무도 없어요
screen-waiting = 선수를 기다리는 중
screen-host-starts = 방장이 다음 레이스를 시작할 거예요.
screen-ready = 준비 완료
screen-ready-count = { $ready }/{ $count }
screen-starts-in = 시작까지
screen-next-in = 다음 경기까지
screen-final-in = 결승까지
screen-time-left = 남은 시간
screen-go = 출발
screen-news-hit = { $name }, 지뢰를 밟았어요
screen-news-won = { $name }, { $time } 만에 { $rank }위로 클리어
screen-news-out = { $name }: { $reason }
screen-winner = 우승
screen-cleared = 보드 클리어
screen-not-cleared = 클리어 실패
screen-nobody-cleared = 아무도 클리어하지 못했어요
screen-furthest = 최고 진행률 { $share }
screen-furthest-tied = 공동 최고 진행률 { $share }
screen-stopped = { $share }에서 { $reason }
screen-replay = 리플레이
screen-no-replay = 아직 도전할 사람이 있을 수 있어서 리플레이는 없어요.
screen-places = 순위
screen-table = 종합 순위
screen-this-race = 이번 경기
screen-unit-points = 점수
screen-unit-average = 경기당 점수
screen-finalists = 결승 진출: { $names }
screen-standings = 최종 순위
screen-final-place = 결승 { $rank }위
screen-points = { $count }점
screen-races = { $count }경기
screen-races-and-final = { $count }경기와 결승

## The big screen without a connection

screen-connecting = 연결 중…
screen-reconnecting = 연결이 끊겼어요. 재연결 중…
screen-missing = 없는 { $noun ->
    [world] 월드예요
   *[room] 방이에요
  }
screen-missing-why = 링크가 잘못됐거나 { $noun ->
    [world] 월드가
   *[room] 방이
  } 만료 또는 삭제됐어요.
screen-forbidden = 이 화면은 들어갈 수 없어요
screen-removed = 이 화면이 퇴장 처리됐어요
screen-removed-why = 방장이 이 화면을 { $noun ->
    [world] 월드에서
   *[room] 방에서
  } 내보냈어요.
screen-needs-password = 서버 비밀번호가 필요해요
screen-needs-password-why = 페이지를 새로고침하고 입력하세요.
screen-disconnected = 이 화면의 연결이 끊겼어요
screen-disconnected-why = 이 화면의 자리가 없어졌어요.

## The form that chooses a board

setup-lives = 목숨
setup-one-life = 1 · 클래식
setup-unlimited = 무제한
setup-no-guess = 찍기 없음 <small>논리만으로 풀려요</small>
setup-hints = 힌트
setup-custom = 크기 직접 설정
setup-rows = 행
setup-columns = 열
setup-mines = 지뢰
setup-start = 시작
setup-title = 다음 라운드 설정
setup-mode = 게임 모드
setup-together = 협동
setup-race = 레이스
setup-same-mines = 같은 배치로 다시
setup-deal = 새 보드: { $size }

## Settings that cannot be played

settings_side = 보드 크기가 { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }인데, 각 변은 1~{ $most }칸이어야 해요.
settings_cells = 보드 크기가 { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }인데, 이 서버는 { $most }칸까지만 허용해요.
settings_small = 무작위 보드는 { $cells }칸보다 커야 해요.
settings_mines = 이 보드의 지뢰는 1~{ $most }개여야 해요. 처음 열리는 { $cells }칸은 비워 두거든요.
settings_no_guess_mines = 이 크기의 찍기 없는 보드에는 지뢰가 { $most }개({ NUMBER($share, style: "percent") })까지만 들어가요. 지뢰를 줄이거나 ‘찍기 없음’을 끄세요.
settings_no_guess_cells = 찍기 없는 보드는 { $most }칸까지예요. 크기를 줄이거나 ‘찍기 없음’을 끄세요.
settings_start_mine = 시작 칸이 지뢰예요. 안전한 칸을 고르세요.
settings_all_open = 이대로 시작하면 열 수 있는 안전한 칸이 남지 않아요.
settings_name = 방 이름은 영문자(a-z), 숫자(0-9), 하이픈으로 3~40자여야 해요.
settings_date = 날짜는 { $first }부터 고를 수 있어요.
settings_future = 아직 어디에서도 시작되지 않은 날짜예요. 기기의 날짜를 확인하세요.
settings_seen = 이미 공개된 보드이고, 비슷한 무작위 보드도 만들 수 없어요. 다른 보드를 고르세요.
settings_one_race = 이 보드는 한 번만 레이스할 수 있고, 비슷한 무작위 보드도 만들 수 없어요. 시리즈에는 다른 보드를 고르세요.
settings_series_teams = 시리즈 중에는 팀을 바꿀 수 없어요. 바꾸려면 새 시리즈를 시작하세요.
settings_final = 결승에는 2개 팀 이상이 필요한데, 이 레이스는 최대 { $most }개 팀이에요.
settings_opening_wins = 지뢰가 너무 많아서 첫 칸만 열어도 레이스가 끝나요. 지뢰를 줄이거나 보드를 키우세요.
settings_race_cells = 이 레이스에는 { $cells }칸짜리 보드 { $boards }개가 필요한데, 이 서버는 모두 합쳐 { $most }칸까지만 허용해요. 보드나 팀 수를 줄이세요.

## A board of one's own, from a file or pasted text. A $format is a name such as mbf or stars.

own-file-says = { $name }: { $words }
own-read = { $size }. { $format } 형식으로 읽었어요.
own-read-as = { $format } 형식으로 읽기
board_as_grid = { $mark } 기호가 지뢰인 격자로 읽었어요.
board_as_game = 진행 중인 게임으로 읽었어요.
board_as_key = 정답지로 읽었어요.
board_as_saved = { $format } 형식의 저장된 게임으로 읽었어요.
board_as_list = { $order ->
    [x-y] x, y 순서로 { $first }부터 세는 지뢰 목록으로 읽었어요.
   *[row-col] 행, 열 순서로 { $first }부터 세는 지뢰 목록으로 읽었어요.
  }

## Why a board cannot be read

board_at = { $unit ->
    [row] { $number }행을 확인하세요.
   *[line] { $number }번째 줄을 확인하세요.
  }
board_at_cell = { $unit ->
    [row] { $number }행 { $column }열을 확인하세요.
   *[line] { $number }번째 줄 { $column }열을 확인하세요.
  }
board_at_key = JSON의 ‘{ $key }’ 항목을 확인하세요.
board_empty = 보드가 비어 있어요.
board_none = 보드를 찾을 수 없어요. 한 줄에 한 행씩, 격자를 텍스트로 넣어 주세요.
board_other_kind = { $kind ->
    [picture] 그림에서는 지뢰를 읽을 수 없어요. 보드를 텍스트나 리플레이 파일로 넣어 주세요.
    [video] 동영상에서는 지뢰를 읽을 수 없어요. 그 게임의 리플레이 파일을 넣어 주세요.
    [document] 보드 파일이 아니라 문서예요. 문서를 열고 보드를 복사해 붙여 넣으세요.
    [sheet] 보드 파일이 아니라 오피스 파일이에요. 시트를 CSV로 저장하거나 셀을 복사해 붙여 넣으세요.
    [archive] 압축 파일이에요. 압축을 풀고 보드 파일을 넣어 주세요.
   *[data] 저장된 배열이나 데이터베이스예요. 보드를 텍스트로 넣어 주세요.
  }
board_too_big = 너무 커요. 보드는 전체 { $cells }칸, 한 변 { $side }칸까지예요.
board_too_long = 너무 커요. 한 변은 { $side }칸까지예요.
board_several = 보드가 여러 개예요. 빈 곳 없이 하나만 넣어 주세요.
board_ragged = 행마다 칸 수가 달라요. 첫 행은 { $first }칸인데 { $found }칸인 행이 있어요.
board_blank_line = 격자 안에 빈 줄이 있어요. 빈 줄 없이 보드 하나만 넣어 주세요.
board_stray = ‘{ $mark }’ 기호는 { $format } 형식에 없어요. 쓸 수 있는 기호: { $marks }
board_not_a_cell = ‘{ $value }’ 값은 한 칸이 아니에요.
board_not_a_row = 목록에 칸의 행이 아닌 것이 들어 있거나 목록이 닫히지 않았어요.
board_encoding = 인코딩을 알 수 없는 문자가 있어요. 파일을 UTF-8로 저장하세요.
board_miscount = { $noun ->
    [row] 행이 { $promised }개라고 적혀 있는데 보드에는 { $found }개가 있어요.
    [column] 열이 { $promised }개라고 적혀 있는데 보드에는 { $found }개가 있어요.
    [cell] 적힌 크기대로라면 { $found }칸이 아니라 { $promised }칸이어야 해요.
    [character] 적힌 크기대로라면 { $found }자가 아니라 { $promised }자여야 해요.
   *[mine] 지뢰가 { $promised }개라고 적혀 있는데 파일에는 { $found }개가 있어요.
  }
board_wrong_number = 숫자가 { $shown }인 칸 주변에 지뢰가 { $right }개 있어요. 머리글이나 행 번호라면 지워 주세요.
board_no_mines = 이 저장된 게임에는 지뢰 위치가 없고 플레이어에게 보이던 것만 있어요. 지뢰를 모두 표시해 저장하거나 리플레이를 넣어 주세요.
board_unclear_mark = ‘{ $mark }’ 기호가 지뢰인지 닫힌 칸인지 알 수 없어요. 지뢰라면 * 기호로 적어 주세요.
board_frame = 격자 둘레의 세로선, 가로선, 공백이 테두리인지 칸인지 알 수 없어요. 테두리는 지우고 빈칸은 0으로 적어 주세요.
board_gap = 제목이나 메모 옆의 빈 행이 여백인지 지뢰 없는 행인지 알 수 없어요. 글을 지우고, 여백이라면 그것도 지워 주세요.
board_one_line = 보드가 한 줄뿐이에요. 줄바꿈이 사라졌을 수 있으니 한 줄에 한 행씩 적어 주세요.
board_one_row = 원래 한 행짜리라면 { $format } 형식으로 읽으세요.
board_cut_short = 출력된 내용에 빠진 칸이 있어요. 보드 전체를 출력해 복사하거나 CSV로 저장하세요.
board_needs_size = 보드 크기가 없거나 분명하지 않아요. 보드 위에 ‘16 rows, 30 columns’처럼 영어로 적어 주세요.
board_pairs = 지뢰마다 행과 열처럼 숫자 한 쌍으로 적어 주세요.
board_grid_or_list = 1이 지뢰인 2열 격자(bombs)일 수도, 지뢰마다 행과 열을 적은 목록(row-col-0)일 수도 있어요. 하나를 고르세요.
board_which_order = 지뢰 좌표가 행 먼저(row-col)인지 열 먼저(x-y)인지, 0부터 세는지 1부터 세는지 알 수 없어요. 하나를 고르세요.
board_bad_mine = ({ NUMBER($a, useGrouping: 0) }, { NUMBER($b, useGrouping: 0) })의 지뢰가 보드 밖에 있거나 두 번 적혀 있어요.
board_mines_outside = 지뢰가 보드에 다 들어가지 않아요. 크기를 확인하세요.
board_start_outside = 시작 칸이 보드 밖에 있어요.
board_not_format = { $format } 형식이 아니에요.
board_damaged = 이 { $format } 파일은 손상됐거나, 잘렸거나, 읽을 수 없는 버전이에요. 다시 저장하거나 다른 형식으로 저장하세요.
board_bad_link = 이 { $format } 링크 또는 ID는 손상됐거나 잘렸어요. 전체를 다시 복사하세요.
board_json = JSON이 손상됐거나 안에서 보드를 찾을 수 없어요. 행으로 된 ‘board’만 넣거나, 크기와 ‘mines’ 목록을 넣어 주세요.
board_not_begun = 이 Simon Tatham's Mines 게임에는 아직 지뢰가 없어요. 거기서 첫 칸을 연 뒤 저장하거나 Game, Specific 메뉴에서 ID를 복사하세요.
board_other_game = Mines가 아니라 Simon Tatham의 ‘{ $name }’ 게임을 저장한 파일이에요.
