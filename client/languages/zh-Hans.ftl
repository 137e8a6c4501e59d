### Sweeproom's page in Simplified Chinese. It is model-translated; the comments are in en.ftl.
###
### Minesweeper 扫雷, mine 雷, flag 旗/插旗, cell 格子, board 棋盘, open/dig 翻开, chord 连开 (players
### also say 双击, which reads as a double click), point 指点, no-guess 无猜, hit a mine 踩雷,
### clear 通关 (a board) or 扫清 (a sector, a share), Beginner/Intermediate/Expert 初级/中级/高级,
### daily board 每日挑战, room 房间, world 世界, sector 区块, round 局, race 竞速 (the mode) or
### 比赛/场 (one race), series 系列赛, ladder 天梯, host 房主, seat 席位, spectator 观众, watch 观战,
### hint 提示, seed 种子, life 生命/命, streak 连胜, freeze 冻结, lock 锁定, close 封闭, remove 移出,
### ban 封禁, mute 静音 (sound) or 禁言 (chat), player (the profile) 玩家档案, link a device 关联.
### Digits and Latin words have a space on each side; names have none, as a name may be 你.

## The language itself

language-locale = zh-Hans
language-direction = ltr
language-space = {""}
language-comma = ，

## Everywhere

you = 你
someone = 有人
place = 第 { NUMBER($row, useGrouping: 0) } 行第 { NUMBER($col, useGrouping: 0) } 列
preset-beginner = 初级
preset-intermediate = 中级
preset-expert = 高级
preset-big-team = 大团队
board-size = { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }，{ $mines } 雷
count-mines = { $count } 颗雷
count-lives = { $count } 条命
unlimited-lives = 无限生命
language = 语言
browser-language = 跟随浏览器
button-cancel = 取消
button-close = 关闭

## Before the server lets a visitor in

gate-needs-password = 此服务器需要密码，请问问邀请你的人。
gate-password = 密码
gate-enter = 进入
gate-wrong = 密码不对。
gate-too-many = 输错次数过多，请一分钟后再试。
gate-no-answer = 服务器没有响应，请重试。
gate-needs-javascript = Sweeproom 需要启用 JavaScript。
gate-log-in = 请先登录本站。
gate-login-failed = 网站无法验证你的登录状态，请稍后再试。

## The front page: starting a game

front-description = 大家一起玩的扫雷：可以合作，可以竞速，还有无边无际的棋盘。
front-tagline = 叫上大家，一起扫雷。
front-otter = 水獭
front-wren = 云雀
front-play = 开始游戏
front-as = 昵称
front-name = 游戏昵称
front-history = 战绩
front-history-about = 你的对局和设备
front-forgotten = 服务器已无法识别此浏览器的玩家。你可以作为新玩家继续，或重新<link>关联此设备</link>。
front-no-script = 游戏需要启用 JavaScript。
front-modes = 游戏模式
front-coop = 合作
front-race = 竞速
front-world = 无尽
front-coop-about = 选个棋盘，邀请朋友一起扫。
front-race-about = 同一棋盘，快者胜。
front-world-about = 棋盘无边无际，全程无猜。
front-race-options = 队伍与计时
front-list-world = 公开新世界，任何人都能加入
front-join-titled = 加入“{ $title }”
front-join-world = 加入公开世界
front-there-now = 当前 { $count } 人在线
front-own-world = 回到你的世界
front-new-world = 创建新世界
front-new-world-about = 进度会保留，可以回来接着玩
front-link = 自定义链接
front-link-example = zhouwu-saolei
front-link-name = 链接名称
front-link-about = 适合想用固定链接的小组。猜中链接就能进来。
front-link-taken = 此链接已被占用。如果是你们的，可<link>前往 { $id }</link>，否则请换一个。
front-own = 导入棋盘
front-own-about = 粘贴棋盘或其链接，或把文件拖到本页任意位置。
front-own-file = 棋盘文件
front-own-start = 玩这个棋盘
front-password-title = 在这里创建游戏需要密码
front-password = 密码
front-password-start = 开始
front-password-wrong = 密码不对。
front-password-other = 这是加入游戏的密码，创建游戏另有密码。
front-docs = 用脚本玩

## The front page: today's board

front-daily = 今日挑战
front-daily-about = 人人同一盘：中级，3 条命，无猜，无提示。
front-daily-play = 立即挑战
front-daily-friends = 和朋友一起
finish-copy = 复制成绩
front-daily-table = 今日排行榜
front-daily-rule = 只有首次挑战计入排名。
front-daily-earlier = 往期挑战
front-daily-date = 挑战日期
front-daily-practise-day = 练习这一期
front-daily-practise = 练习
front-copied = 已复制
front-not-copied = 复制失败
front-daily-team = { $names }及另外 { $count } 人
front-daily-hits = 踩雷 { $count }
front-daily-none = 今天还没有人上榜。
finish-table-failed = 排行榜加载失败。
front-next-minutes = { $minutes } 分钟后更新
front-next-hours = { $hours } 小时后更新
front-streak = 连胜 { $days } 天
front-no-streak = 通关即可开启连胜。
front-try = 今日首次挑战：{ $time }
front-try-failed = 今日首次挑战：未通关
front-resume = 继续挑战
front-resume-day = 继续{ $day }的挑战

## The front page: open games, and what was played

front-lobby = 公开游戏
front-lobby-none = 暂时没有公开的游戏。想公开你的游戏，进入后点“邀请”即可。
front-lobby-ready = 即将开始
front-lobby-playing = 进行中
front-lobby-ended = 等待下一局
front-lobby-here = { $count } 人
front-lobby-gone = 已撤下
front-lobby-stale = 列表未更新
front-lobby-people = { $count } 人在玩
front-bests = 你的最佳成绩
front-recent = 最近的房间
front-density = 雷密度 { NUMBER($density, style: "percent") }
front-recent-daily = 每日挑战
front-recent-room = 房间
front-recent-host = 你是房主
front-recent-gone = 上次未找到
front-forget = 移除
front-forget-room = 从列表移除{ $room }
front-show-all = 显示全部 { $count } 个

## The end of a round: figures and personal bests

finish-time = 用时
finish-efficiency = 效率
finish-speed = 3BV/s
finish-speed-about = 从开局算起，这盘至少要翻 { $digs } 次。用它除以用时，就是此数值。
finish-efficiency-about = 最少所需的 { $digs } 次与实际操作的 { $moves } 次之比。
finish-pace = { $speed } 3BV/s · 效率 { $efficiency }
finish-unaided = 单人无辅助
finish-helped = 借助{ $help }
finish-help-others = 队友
finish-help-hints = 提示
finish-help-lives = 额外生命
finish-no-best-daily = 每日挑战的棋盘可能已有人知道，不计入个人纪录。
finish-no-best-given = 棋盘是导入的，不计入个人纪录。
finish-no-best-seeded = 棋盘由种子生成，不计入个人纪录。
finish-best = 你的{ $preset }纪录（{ $how }）：{ $time }。
finish-new-best = { $preset }新纪录（{ $how }）！
finish-new-best-by = { $preset }新纪录（{ $how }），快了 { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } 秒！

## The end of a daily board

finish-place = 名次
finish-streak = 连胜
finish-rank = 第 { $rank } 名
finish-days = { $days } 天
finish-table-hidden = 此服务器不显示排行榜。
finish-table-lacks = 排行榜上没有显示这次成绩。
finish-copied = 已复制，不会泄露棋盘内容。
finish-unranked = { $reason ->
    [practice] 本次是练习，不计入排名。
    [second_try] 这不是你首次挑战此棋盘，不计入排名。
    [team_second_try] 队伍中有人玩过此棋盘，本次不计入排名。
    [no_player] 服务器没有你的玩家档案（需要 Cookie），本次不计入排名。
    [team_no_player] 队伍中有人没有玩家档案，本次不计入排名。
    [late] 结束时全球各地都已过了挑战当天，本次不计入排名。
    [too_fast] 速度超出了人类极限，本次不计入排名。
   *[other] 本次不计入排名。
  }
finish-share = Sweeproom 每日挑战 { $date }
finish-share-cleared = 已扫清 { NUMBER($share, style: "percent") }
finish-share-team = { $count } 人组队
finish-share-unranked = { $reason ->
    [second_try] 非首次挑战
    [practice] 练习
   *[other] 不计排名
  }
finish-share-streak = 连胜 { $days } 天

## The player's own page. A “player” is a profile with no sign-up, kept by a cookie

me-page-title = Sweeproom · 你的战绩
me-title = 你的战绩
me-play = 去玩
me-no-script = 此页面需要启用 JavaScript。
me-retry = 重试
me-name = 你的昵称
me-rename = 改名
me-name-fixed = 昵称来自你在本站登录的账号。
me-name-blank = 昵称至少要有一个可见字符。
me-renamed = 你的昵称已改为{ $name }。
me-played = 局数
me-won = 胜局
me-streak = 连胜天数
me-longest-streak = 最长连胜
me-new = 还没有记录
me-new-about = 玩一局吧，这里会保存你的成绩、连胜和回放，无需注册。
me-lost = 服务器已无法识别此浏览器
me-lost-about = 可能是关联已解除、Cookie 已丢失，或玩家档案已删除。你仍可作为新玩家继续玩。
me-link-back = 如果你也在其他设备上玩，请在那里打开本页，选择“关联其他设备”。
me-unlinked = 此设备已解除关联
me-unlinked-about = 你的对局仍保留在其他设备上。在这里再玩时，你将是新玩家。
me-deleted = 你的玩家档案已删除
me-deleted-about = 你的对局、纪录和连胜都已清除。再玩时，你将是新玩家。
me-failed = 战绩加载失败
me-data = 你的数据
me-data-about = 此页面仅你可见。你的玩家 ID 是 { $id }。
me-download = 下载 CSV
me-delete = 删除我的档案
me-delete-title = 删除你的玩家档案？
me-delete-about = 这会在所有设备上删除“{ $name }”的档案，包括 { $games } 局游戏、最佳纪录和连胜。昵称也会从每日排行榜中移除。
me-delete-warning = 此操作无法撤销。如需备份，请先下载 CSV。
me-delete-confirm = 永久删除

## The player's own page: records and games

me-dailies = 每日挑战
me-calendar = 你通关的日期
me-month = { $count ->
    [0] { $month }：没有通关
   *[other] { $month }：通关 { $count } 天（{ $days }）
  }
me-cleared-today = 你已通关今日挑战。
me-keep-streak = 通关今日挑战，保持连胜。
me-begin-streak = 通关今日挑战，开启连胜。
me-bests = 最佳成绩
me-board = 棋盘
me-unaided = 单人无辅助
me-helped = 有辅助
me-rates = 胜率
me-daily = 每日
me-other-sizes = 其他尺寸
me-won-of = { $won }/{ $played }
me-times = 用时
me-plot-dot = { $day }，用时 { $time }
me-plot = 共通关 { $count } 局，最快 { $time }。
me-plot-trend = 曲线是连续 { $count } 局的中位数，从 { $first } 变为 { $last }。
me-games = 对局
me-newer = 较新
me-older = 较早
me-replays-note = 回放过期后，对局记录仍会保留在这里。
me-game-daily = 每日挑战，{ $day }
me-game = { $mode ->
    [race] { $board } · 竞速
   *[other] { $board } · { $mode }
  }
me-game-with = { $more ->
    [0] 与{ $names }同玩
   *[other] 与{ $names }及另外 { $more } 人同玩
  }
me-result = { $status ->
    [won] 胜利
    [lost] 失败
   *[abandoned] 未完成
  }
me-result-in = { $status ->
    [won] 胜利，用时 { $time }
    [lost] 失败，用时 { $time }
   *[abandoned] 未完成，用时 { $time }
  }
me-place-in = { $place }，用时 { $time }
me-unranked = 不计排名
me-replay = 回放
me-replay-of = 观看回放：{ $game }，{ $when }
me-no-games = 还没有对局。你玩完的每一局都会连同回放保存在这里。
me-games-shown = 第 { $first }–{ $last } 局，共 { $all } 局

## The player's own page: devices

me-devices = 设备
me-devices-about = 关联的设备共用你的昵称、连胜和对局。由于没有密码，此浏览器的数据被清除后，也只能靠关联设备找回。
me-link-another = 关联其他设备
me-enter-code = 输入关联码
me-this-device = 此设备
me-device-used = 上次使用：{ $day }
me-device-added = 添加于 { $day }
me-unlink = 解除关联
me-unlink-device = { $current ->
    [true] 解除关联此设备
   *[false] 解除关联：{ $device }
  }
me-unlink-title = { $current ->
    [true] 解除此设备的关联？
   *[false] 解除“{ $device }”的关联？
  }
me-unlink-about = 该设备将无法再查看你的对局，也不能以你的身份加入新房间。已有的席位会保留，对局不会被删除。
me-unlink-done = 设备已解除关联。
me-device = { $system } 上的 { $browser }
me-device-script = 终端或脚本
me-code-about = 用另一台设备扫码或打开链接。谁这样做，谁就能使用你的身份，请勿给他人看。
me-code-life = 五分钟内有效，仅限一次。
me-code-qr = 下方链接的二维码
me-code-link = 供另一台设备打开的链接
me-code-paste = 也可在那台设备上选择“输入关联码”，然后粘贴：{ $code }
me-code-expired = 此关联码已过期。
me-code-renew = 重新生成
me-link-title = 关联此设备？
me-link-how = 在另一台设备上打开本页，选择“关联其他设备”。
me-link-field = 关联码或链接
me-link-about = 此设备将使用关联码生成者的身份，共用其昵称、连胜和对局。
me-merge-about = 此设备已用{ $name }的身份玩过 { $games } 局。该玩家的对局、纪录和设备将并入关联码生成者的档案。此操作无法撤销。
me-link-warning = 请确认关联码是你本人生成的，再继续。
me-link = 关联
me-merge = 关联并合并
me-code-spent = 关联码已过期、已使用或输入有误。请在另一台设备上重新生成。
me-linked = 关联成功。此设备现在的身份是{ $name }。
me-link-needless = 在任何设备上登录都是同一份玩家档案，无需关联。

## The page of a room or a world

room-description = 来和我们一起扫雷吧。
room-world-description = 来和我们一起玩无尽扫雷吧。
room-title = 一起扫雷
room-world-title = 无尽
room-mines = 雷数
room-safe-left = 剩余安全格
room-lives = 生命
room-cleared = 进度
room-time = 用时
room-score = 你的得分
room-cells-open = 已翻格子
room-sectors = 区块
room-place = 位置
room-place-tip = 复制此位置的链接（L）
room-mute = 静音
room-mute-tip = 静音（M）
room-help = 玩法说明
room-help-tip = 玩法说明（?）
room-people = 成员
room-new-chat = 有新消息
room-invite = 邀请
room-no-script = 游戏需要启用 JavaScript。
room-retry = 重试
room-clear-seed = 清除种子
room-world-seeded = 已设种子：创建者可能知道雷的位置。
room-world-intro = 棋盘无边无际，蓝色区块无需猜雷。
room-world-wrong-flag = 插错旗和踩雷同样受罚。
room-key = 区块颜色
room-key-sure = 无猜
room-key-wild = 可能靠运气
room-key-done = 已扫清
room-board = 扫雷棋盘
room-world-board = 无尽扫雷棋盘
room-keys = 方向键移动，空格翻开，F 插旗，S 朗读周围格子。按 ? 查看全部按键。
room-world-keys = 方向键移动，空格翻开，F 插旗，S 朗读周围格子，U 找活干。按 ? 查看全部按键。

## The bar below the board

bar-tools = 点击时的操作
bar-dig = 翻开
bar-flag = 插旗
bar-point = 指点
bar-join = 加入游戏
bar-hint = 提示
bar-hint-tip = 提示（H）
bar-next = 下一处
bar-next-tip = 前往未扫完的地方（U）
bar-fit = 全图
bar-fit-tip = 显示整个棋盘
bar-new-round = 新一局
bar-find-work = 找活干
bar-find-work-tip = 前往能安全下手的地方（U）
bar-my-move = 我的位置
bar-my-move-tip = 回到你上次操作的位置（B）
bar-map = 地图
bar-map-tip = 打开或退出地图（0）
bar-zoom-out = 缩小
bar-zoom-in = 放大
bar-summary = 总结
bar-replay = 回放
bar-again = 再来一局
bar-round-over = 本局已结束。
bar-nothing-open = 还没有翻开任何格子。
bar-unfinished = 未扫完
bar-new-round-ask = 开始新一局？
bar-new-round-cost = 本局还在进行中，房间里所有人的这一局都会结束。
bar-given = 此棋盘由{ $who }导入。
bar-given-rounds = 此棋盘由{ $who }导入，每局雷的位置都相同。
bar-seeded = { $who }设置了种子，可能知道雷的位置。

## The side panel

panel-label = 队伍和聊天
panel-world-label = 得分、队伍和聊天
panel-top-scores = 得分榜
panel-scoring = 每格 +1 · 每区块 +10 · 失误 −50
panel-players = 玩家
panel-name = 你的昵称
panel-history = 战绩
panel-history-tip = 你的对局和设备
panel-settings = 游戏设置
panel-add-bot = 添加机器人
panel-rules = 规则
panel-controls = 操作设置
panel-watch = 只观战
panel-lock = 锁定
panel-lock-about = 新来的人只能观战
panel-earlier = 之前的对局
panel-round = 第 { $round } 局
panel-round-end = { $status ->
    [won] 胜利，用时 { $time }
    [lost] 失败，用时 { $time }
   *[abandoned] 已放弃，用时 { $time }
  }
panel-no-rounds = 还没有玩过任何一局。
panel-new-round = 新一局已开始。
panel-go = 前往
people-you = 你
people-host = 房主
people-bot = 机器人
people-admin = 管理员
people-asking = 申请加入
people-watching = 观战中
people-muted = 已禁言
people-away = 暂离
people-here = { $count } 人在线
people-closed = 已封闭
people-locked = 已锁定
people-asks = { $name }申请加入游戏。
people-admit = 同意
people-admit-name = 同意{ $name }加入
people-refuse = 拒绝
people-refuse-name = 拒绝{ $name }
people-ask = 申请加入
people-stop-asking = 取消申请
people-ask-later = 申请也算发言，而这里限制了发言频率。请稍后再试。
people-you-watch = 观战中
people-you-watch-demoted = 观战中：房主的安排
people-you-watch-locked = 观战中：{ $noun ->
    [world] 世界
   *[room] 房间
  }已锁定
people-empty-name = 昵称至少要有一个可见字符。
bots-about = 它和你一起玩，看到的和你一样多。
bots-about-race = 它只能看到自己队伍的棋盘。
bots-teammate = 队友
bots-slow = 慢速对手
bots-medium = 中速对手
bots-fast = 快速对手

## Chat

chat-title = 聊天
chat-message = 消息
chat-placeholder = 说点什么…
chat-send = 发送
chat-said = { $name }：{ $text }
chat-sending = 发送中…
chat-empty = 消息不能为空。

## A round's result and summary

summary-won = 扫雷成功！
summary-lost = 生命耗尽
summary-won-in = { $count ->
    [0] 用时 { $time }，没有踩雷。
   *[other] 用时 { $time }，踩雷 { $count } 次。
  }
summary-share = 已扫清 { NUMBER($share, style: "percent") }。
summary-loading = 加载中…
summary-retrying = 暂无响应，正在重试…
summary-title = 本局总结
summary-players = 各人表现
summary-hits = 踩雷原因
summary-close = 返回棋盘
summary-key-hit = 踩中的雷
summary-key-missed = 未找出的雷
summary-key-wrong = 插错的旗
summary-before = 踩雷前的棋盘
summary-cells = 翻开 { $count } 格
summary-flags = 插旗 { $count } 面
summary-mines = 踩雷 { $count } 次
summary-hints = 提示 { $count } 次

## Dialogs

dialog-done = 完成

## Inviting

invite-title = 邀请朋友
invite-effect = 任何人只要{ $needs ->
    [password] 有此链接和服务器密码
    [login] 有此链接并登录本站
    [both] 有此链接和服务器密码，并登录本站
   *[link] 有此链接
  }，就能{ $effect ->
    [watch] 观战。
    [race] 加入比赛。
    [next] 加入下一场比赛。
    [play] 一起玩。
   *[board] 直接进入棋盘。
  }
invite-locked = { $noun ->
    [world] 世界
   *[room] 房间
  }已锁定，获得同意后才能一起玩。
invite-closed = { $noun ->
    [world] 世界
   *[room] 房间
  }已封闭，新人无法通过此链接进入。
invite-qr = 链接的二维码
invite-link = 邀请链接
invite-share = 分享
invite-share-text = 来和我一起扫雷吧。
invite-copy = 复制
invite-copied = 链接已复制。
invite-not-copied = 请手动复制链接。
invite-local = 此地址仅在这台电脑上有效。要让其他设备访问，请用 { $option } 启动服务器，再打开它输出的地址。
invite-screen = 大屏幕
invite-screen-about = 适合投影，画面会跟随战况。
invite-screen-race = 适合投影，只展示赛况，不泄露棋盘。
invite-list = 在首页公开
invite-list-about = 打开本站的任何人都能加入。
invite-no-lobby = 此服务器没有公开游戏列表。
invite-list-title = 标题
invite-list-example = 起个标题，如“欢迎新手”
invite-list-empty = 标题不能为空。

## Notifications, and the title of a hidden tab

notify-switch = 通知我
notify-about = 切到其他标签页后，来人或开赛时提醒。
notify-on = 通知已开启。
notify-blocked = 浏览器设置屏蔽了本站的通知。
notify-impossible = 此浏览器无法显示通知。
notify-race-starting = 比赛即将开始
notify-race-on = 比赛已开始
notify-new-race = 新比赛已就绪
notify-new-round = 新一局已开始
notify-asks = { $name }申请加入游戏
notify-come = { $name }来了
notify-many-come = 来了 { $count } 个人

## The menu behind a name

menu-admit = 同意加入
menu-refuse = 拒绝申请
menu-show-chat = 显示其发言（仅对我）
menu-hide-chat = 屏蔽其发言（仅对我）
menu-mute = 禁言
menu-unmute = 解除禁言
menu-demote = 设为观众
menu-host = 设为房主
menu-host-ask = 将{ $name }设为房主？
menu-host-cost = 之后只有对方才能把房主交还给你。
menu-host-yes = 设为房主
menu-remove = 移出…
menu-ban = 全服封禁…
menu-become-host = 成为房主
menu-move = 转移到其他设备
menu-watch-ask = 改为观战？
menu-watch-cost = { $noun ->
    [world] 世界
   *[room] 房间
  }已锁定，想再玩就需要申请。
menu-watch-yes = 观战
menu-leave = 离开{ $noun ->
    [world] 世界
   *[room] 房间
  }
menu-leave-ask = 离开{ $noun ->
    [world] 世界
   *[room] 房间
  }？
menu-leave-seat = 你将放弃自己的席位。
menu-leave-host = 没有房主时，任何玩家都可以接任。
menu-leave-unlocks = 没有房主时，任何玩家都可以接任，{ $noun ->
    [world] 世界
   *[room] 房间
  }也会解锁。
menu-leave-score = 你将永久失去已得的 { $count } 分。想保留得分，直接关闭标签页即可。
menu-leave-heir = 将{ $name }设为房主并离开
menu-leave-yes = 离开

## The host's rules

rules-title = { $noun ->
    [world] 世界
   *[room] 房间
  }规则
rules-closed = 封闭
rules-closed-about = 新来的人连观战也不行。
rules-strict = 严格模式
rules-strict-about = 你不在时，没人能接管。
rules-slow = 发言间隔
rules-slow-about = 同一个人两次发言之间要等多久。
rules-slow-wait = { $count ->
    [0] 不限
   *[other] { $count } 秒
  }
rules-unban = 解除 { $count } 项封禁
rules-departed = 对已离开的人删除发言或封禁…

## Removing someone

remove-ask = 移出{ $name }？
remove-open = 若不封禁，对方仍可通过链接回来。
remove-locked = 若不封禁，对方仍可回来观战。
remove-closed = { $noun ->
    [world] 世界
   *[room] 房间
  }已封闭，对方无法再回来。
remove-score = 对方将失去得分。
remove-yes = 移出
remove-gone = 对方已经离开。
remove-departed = 选择已离开的人
remove-quote = { $name }：“{ $text }”
remove-left = { $name }已离开
remove-left-about = 对其在这里用过的所有席位生效。
remove-apply = 执行
remove-purge = 删除其发言
remove-purge-about = 全部删除，所有人都不再看到。
remove-ban = 封禁此人
remove-ban-address = 对方的 IP 地址可能是全家共用的。
remove-ban-devices = 对方的所有设备都将无法进入此{ $noun ->
    [world] 世界
   *[room] 房间
  }。
remove-ban-newcomers = 来自同一 IP 地址的新人也一样，但在本站玩过的人不受影响。
remove-ban-unknown = 对方的 IP 地址未知，无法封禁。
remove-ban-own = 对方和你的 IP 地址相同。你所在网络中初次来本站的人都将无法加入。
remove-server-ask = 全服封禁{ $name }？
remove-server-about = 对方及来自同一 IP 地址的新人将无法进入任何房间和世界。可在管理页面解除。
remove-server-yes = 封禁
remove-server-done = { $name }已被全服封禁。

## Moving a seat to another device

transfer-about = 用另一台设备扫码。打开它的人会接管你的席位，请勿给他人看。
transfer-qr = 下方链接的二维码
transfer-link = 你的席位链接
transfer-time = { $time } 内有效，仅限一次。
transfer-expired = 此二维码已过期。
transfer-renew = 重新生成
transfer-failed = 席位转移失败
transfer-spent = 二维码已过期或已使用。请在另一台设备上重新生成。
transfer-retry = 重试
transfer-skip = 不转移，直接进入

## News, above the board and between the lines of chat

news-tip = 随便翻一格：第一格一定安全。
news-tip-no-guess = 全程无需猜雷。
news-hit = { $who }在{ $place }踩雷了。
news-lives = 还剩 { $count } 条命。
news-round = { $who }开始了第 { $round } 局。
news-dug-first = { $who }抢先翻了第一格。
news-laying = 正在生成无猜棋盘…
news-not-laid = { $name }尝试开局，但棋盘生成失败。
news-opened = { $who }翻开了第一格。
news-unplayed = 你在{ $place }的{ $action ->
    [flag] 插旗
    [chord] 连开
   *[dig] 翻开操作
  }未生效。
news-maybe-unplayed = 你在{ $place }的{ $action ->
    [flag] 插旗
    [chord] 连开
   *[dig] 翻开操作
  }可能未生效。
news-unplayed-count = 有 { $count } 步操作未生效。
news-maybe-unplayed-count = 有 { $count } 步操作可能未生效。
news-host-left = 房主已离开，任何玩家都可以接任。
news-notice = 服务器通知：{ $text }
news-no-storage = 此浏览器禁用了存储，关闭标签页后席位将无法保留。
news-forgotten = 服务器已无法识别此浏览器的玩家。你的席位还在，可以继续玩。
news-not-loaded = 加载失败，请重试。
news-race-not-loaded = 比赛加载失败，正在重试…
news-became-host = { $who }成为了房主。
news-you-host = { $name }将你设为了房主。
news-made-host = { $who }将{ $name }设为了房主。
news-closed = { $who }封闭了{ $noun ->
    [world] 世界
   *[room] 房间
  }。
news-locked = { $who }锁定了{ $noun ->
    [world] 世界
   *[room] 房间
  }。
news-unlocked = { $who }解锁了{ $noun ->
    [world] 世界
   *[room] 房间
  }。
news-reopened = { $who }向观众开放了{ $noun ->
    [world] 世界
   *[room] 房间
  }。
news-strict-on = { $who }开启了严格模式。
news-strict-off = { $who }关闭了严格模式。
news-slow = { $who }将发言间隔设为 { $count } 秒。
news-listed = { $who }在首页公开了{ $noun ->
    [world] 世界
   *[room] 房间
  }。
news-unlisted = { $who }从首页撤下了{ $noun ->
    [world] 世界
   *[room] 房间
  }。
news-unbanned = { $who }解除了封禁。
news-admitted = { $name }同意了你的申请。
news-demoted = { $name }将你设为了观众。
news-muted = { $name }将你禁言了。
news-unmuted = { $name }解除了你的禁言。
news-refused = { $name }暂时拒绝了你的申请。

## What happened while the connection was lost

missed = 你掉线期间：{ $changes }。
missed-round = 第 { $round } 局已开始
missed-lobby = 新比赛已就绪
missed-race = 新比赛已开始
missed-cells = 翻开了 { $count } 格
missed-undone = 服务器回退到了较早的状态
missed-mines = 踩了 { $count } 颗雷
missed-flags = 旗子有变动
missed-race-end = 比赛已结束
missed-won = 本局已胜利
missed-lost = 本局已失败
missed-host = 房主已更换
missed-locked = 房间已锁定
missed-unlocked = 房间已解锁

## The connection

status-connecting = 连接中…
status-online = 已连接
status-reconnecting = 重连中…
status-ended = 已断开
status-unreachable = 暂时无法连接服务器。
status-lost = 连接已断开。{ $count ->
    [0] 恢复后会发送你的操作。
   *[other] 恢复后会发送 { $count } 步操作。
  }
status-upgraded = 服务器有新版本了。
status-reload = 刷新
status-gone = 此{ $noun ->
    [world] 世界
   *[room] 房间
  }已不存在
status-gone-why = 可能是链接有误，或{ $noun ->
    [world] 世界
   *[room] 房间
  }已过期、被删除。如果它恢复，你的席位也会恢复。
status-removed = 你已被移出
status-removed-why = 房主将你移出了此{ $noun ->
    [world] 世界
   *[room] 房间
  }。
status-moved = 你的席位已转移
status-moved-why = 席位已在你的另一台设备上。刷新后可在这里以新身份加入。
status-not-admin = 管理员令牌被拒绝
status-not-admin-why = 请打开管理页面重新输入。
status-password = 此服务器需要密码
status-password-why = 请刷新页面后输入。
status-signed-out = 你尚未登录
status-signed-out-why = 请刷新页面后登录。
status-left = 你已离开此{ $noun ->
    [world] 世界
   *[room] 房间
  }
status-left-why = 你的席位已让出。
status-refused = 你无法加入此{ $noun ->
    [world] 世界
   *[room] 房间
  }
status-world-ban = 房主已禁止你或与你同一网络的某人进入此世界。
status-world-closed = 房主已封闭此世界，新人无法进入。
status-new-game = 开始新游戏

## What a screen reader says

voice-content = { $cell ->
    [H] 未翻开
    [F] 旗
    [X] 已爆炸的雷
    [M] 雷
    [W] 插错的旗
    [0] 空白
   *[number] { $cell }
  }
voice-cell = { $content }，{ $place }。周围：{ $around }。
voice-hidden = { $count } 格未翻开
voice-marked = { $count } 格已标记
voice-numbers = 数字 { $numbers }
voice-neighbour = { $direction ->
    [up-left] 左上
    [up] 上
    [up-right] 右上
    [left] 左
    [right] 右
    [down-left] 左下
    [down] 下
   *[down-right] 右下
  }：{ $content }
voice-opened = 翻开了 { $count } 格。
voice-pointed = { $who }指向了{ $place }。按 G 前往。
voice-board = { $rows } 行，{ $cols } 列，{ $status ->
    [ready] 等待开始
    [won] 已胜利
    [lost] 已失败
   *[playing] 进行中
  }。
voice-left = 还剩 { $mines } 颗雷、{ $safe } 个安全格，{ $lives }。
voice-teammate = { $name }：{ $deeds }，最后一步在{ $place }。
voice-cells = 翻开 { $count } 格
voice-flags = 改动 { $count } 面旗
voice-mines = 踩雷 { $count } 次
voice-others = 另有 { $count } 人也进行了操作。

## Made-up names

made-up-name = { $mood }{ $animal }
made-up-moods = 勇敢的, 淡定的, 机智的, 热心的, 温柔的, 快乐的, 好奇的, 幸运的, 悠闲的, 灵巧的, 安静的, 敏捷的
made-up-animals = 熊猫, 水獭, 海豚, 企鹅, 松鼠, 刺猬, 仙鹤, 考拉, 羊驼, 水豚, 雪豹, 云雀

## Presses and keys

loading-world-retrying = 世界加载失败，正在重试…
press-too-soon = 画面刚有变动，请再按一次。
press-tap-flags = 现在轻点插旗，长按翻开。
keys-edge = 已到棋盘边缘。
keys-press-again = 再按一次即可在此操作。
question-tool = 问号
question-word = 问号

## Why a move did nothing

move-was-frozen = 你当时因失误被冻结。
move-had-changed = 那一格已经变了。
move-unflag-first = 请先拔掉旗子。
move-not-a-number = 只能对数字连开。
move-open-already = 那一格已经翻开了。
move-round-over = 本局已结束。
move-could-not = 你当时无法操作。
move-just-changed = 队友刚刚动过那一格。
move-round-before = 那是上一局的操作。
move-flags-changed = 那个数字周围的旗刚有变动，请再看看。
move-only-first = 只有第一格保证安全。
move-opened-first = 别人抢先开局了，看清楚再翻吧。
move-new-round = 新一局已经开始。
move-round-ended = 那一局已经结束。
move-watching = 你正在观战，无法操作。
move-beaten = 那一格被另一步操作抢先了。
move-flag-gone = 那个数字旁少了一面旗。
move-nothing-left = 这里没有可翻的格子了。
move-wrong-count = 这个 { $number } 周围有 { $flags } 面旗，无法连开。
move-out-of-reach = 够不着。请选紧邻已翻开区域的凸起格子。
move-not-arrived = 世界的这一部分还没加载出来。
move-found-already = 这是已经找出的雷。
move-flag-stays = 旗子插上就不能拔了。
move-flagged = 已给 { $count } 格插旗。

## The dialog of a player's own controls

choices-title = 操作设置
choices-chording = 鼠标连开方式
choices-chording-click = 单击数字
choices-chording-buttons = 左右键同按或中键
choices-flag-by-number = 点数字插旗 <small>周围剩下的必定是雷时，一键插旗。</small>
choices-question-marks = 问号标记 <small>只有你自己看得到。</small>
choices-hold = 长按时长
choices-hold-short = 短
choices-hold-medium = 中
choices-hold-long = 长
choices-theme = 外观
choices-theme-system = 跟随系统
choices-theme-light = 浅色
choices-theme-dark = 深色
choices-high-contrast = 高对比度数字
choices-volume = 音量
choices-vibration = 长按时振动

## How to play

help-title = 玩法说明
help-rules = 齐心协力，翻开所有安全格。数字表示周围有几颗雷。周围插够了旗，就能对它<em>连开</em>（俗称“双击”），一次翻开其余格子。每踩一颗雷，全队失去一条命。
help-room-keys = 按键作用于鼠标所指的格子；按过方向键后，则作用于框中的格子。<kbd>H</kbd> 请求提示，再按 <kbd>Enter</kbd> 照做。<kbd>G</kbd> 前往最近的指点、提示或爆炸处，<kbd>U</kbd> 前往下一处未扫完的地方，<kbd>T</kbd> 聊天，<kbd>Esc</kbd> 返回。<kbd>N</kbd> 开始新一局，<kbd>M</kbd> 静音，<kbd>O</kbd> 打开操作设置。使用读屏软件时，<kbd>S</kbd> 朗读周围各格，<kbd>I</kbd> 朗读战况。
help-race = 竞速时，每队各有一份相同的棋盘，最先通关者获胜。踩雷会让全队冻结片刻。按 <kbd>R</kbd> 可让读屏软件朗读排名。
help-turned = 为适应屏幕，棋盘已旋转：行是竖着的，列是横着的。
help-world-rules = 大家同扫一张无边无际的棋盘。数字表示周围有几颗雷。插旗后立即判定对错，插对的旗会永久保留。插错旗或踩雷都算失误，会让你冻结片刻。
help-world-score = 每翻开或插旗一格得 1 分，每扫清一个区块得 10 分。失误一次扣 50 分，扣到 0 为止。关闭标签页后得分仍会保留。
help-world-blue = 蓝色区块紧邻已扫清的区块，无需猜雷。
help-world-grey = 灰色区块在相邻区块扫清前，可能需要猜。
help-world-green = 绿色区块已扫清。
help-world-flat = 浅色的平坦格子还够不着，请从已翻开区域的旁边扫起。
help-world-keys = 按键作用于鼠标所指的格子；按过方向键后，则作用于框中的格子。<kbd>H</kbd> 请求提示，再按 <kbd>Enter</kbd> 照做。<kbd>U</kbd> 找活干，<kbd>B</kbd> 回到你上次操作的位置，<kbd>0</kbd> 显示地图。<kbd>G</kbd> 前往最近的指点、提示或爆炸处，<kbd>Home</kbd> 前往世界起点，<kbd>T</kbd> 聊天，<kbd>Esc</kbd> 返回。<kbd>L</kbd> 获取此位置的链接，<kbd>O</kbd> 打开操作设置。使用读屏软件时，<kbd>S</kbd> 朗读周围各格，<kbd>I</kbd> 朗读得分。
help-change-controls = 操作设置
help-got-it = 知道了

## The help's table. Its four columns must fit a phone, so use short words.

help-to = 操作
help-mouse = 鼠标
help-touch = 触屏
help-keys = 键盘
help-space = 空格
help-enter = Enter
help-dig = 翻开
help-dig-mouse = 单击
help-dig-touch = 轻点；插旗模式下长按
help-flag = 插旗
help-flag-mouse = 右键
help-flag-touch = 长按；插旗模式下轻点
help-chord = 连开
help-chord-mouse = 单击数字；中键或左右键同按
help-chord-buttons = 中键或左右键同按
help-chord-touch = 像翻开一样点数字
help-around = 点数字插旗
help-around-mouse = 单击数字
help-around-touch = 轻点数字
help-question = 标问号
help-question-mouse = 右键点旗，或选 ? 后单击
help-question-tool = 选 ? 后单击
help-question-touch = 选 ? 后轻点
help-point = 指点
help-point-mouse = Shift + 单击
help-point-touch = 选“指点”后轻点
help-move = 移动
help-move-mouse = 拖动；触控板双指滑动
help-move-touch = 拖动
help-move-keys = 方向键；<kbd>Shift</kbd> 加速
help-zoom = 缩放
help-zoom-mouse = 滚轮；捏合
help-zoom-touch = 双指捏合

## A hint's card

hint-safe = 安全
hint-mine = 有雷
hint-guess = 最佳猜测
hint-heading = { $title }：{ $place }
hint-asked = { $who }请求了提示。
hint-dig = 翻开
hint-flag = 插旗
hint-unflag = 拔旗
hint-newer = 后面有更新的提示
hint-outdated = 这条提示已过时。
hint-not-yet = 提示还没出来。
hint-beaten = 队友抢先了一步，请重新请求提示。
hint-choose = 用方向键选一格，或按 H 请求提示。
hint_off = 此房间已关闭提示，可在开新一局时开启。

## A hint's reasons
## $number is the digit on an open cell, as in "the 3". $side is where it lies, seen from the hinted
## cell; left and right are never mirrored. It needs $need mines besides the $found that are known.

hint_opening = 随便翻一格：第一格一定安全。
hint_wrong_flag = 这面旗插错了。
hint_unflag = 把旗拔掉吧。
hint_move = { $action ->
    [flag] 给它插旗吧。
   *[dig] 翻开它吧。
  }
hint_needs_all = 此格{ $side ->
    [above] 上方
    [below] 下方
    [left] 左边
    [right] 右边
    [above-left] 左上方
    [above-right] 右上方
    [below-left] 左下方
   *[below-right] 右下方
  }的 { $number } { $found ->
    [0] 需要
   *[other] 还差
  } { $need } 颗雷，而它周围只剩 { $need } 格未翻开，所以此格是雷。
hint_met = 此格{ $side ->
    [above] 上方
    [below] 下方
    [left] 左边
    [right] 右边
    [above-left] 左上方
    [above-right] 右上方
    [below-left] 左下方
   *[below-right] 右下方
  }的 { $number } { $number ->
    [0] 周围没有雷
   *[other] 周围已有 { $number } 颗雷
  }，所以此格安全。
hint_one_forces = { $marked ->
    [2] 圈出的另一个
   *[1] 圈出的
  } { $number } 周围，未翻开的格子必定都是雷。
hint_many_force = 圈出的其他数字周围，未翻开的格子必定都是雷。
hint_filled = 这样，此格{ $side ->
    [above] 上方
    [below] 下方
    [left] 左边
    [right] 右边
    [above-left] 左上方
    [above-right] 右上方
    [below-left] 左下方
   *[below-right] 右下方
  }的 { $number } 就凑够了雷，所以此格安全。
hint_only_mines = 还剩 { $count } 颗雷，未翻开的格子也正好这么多，所以此格是雷。
hint_all_found = 棋盘上的雷已全部找出，所以此格安全。
hint_every_layout = 棋盘上还剩 { $count } 颗雷。在符合这个雷数的每种排布中，此格都{ $kind ->
    [mine] 是雷
   *[safe] 安全
  }。
hint_no_other_way = 假如此格{ $kind ->
    [mine] 安全
   *[safe] 是雷
  }，那么无论雷怎样排布，都无法同时满足{ $count ->
    [0] 这些数字
   *[other] 这 { $count } 个数字
  }。所以此格{ $kind ->
    [mine] 是雷
   *[safe] 安全
  }。

## A hint's reasons, from two numbers
## $a and $b are the digits on two open cells. If they are equal, $a_side and $b_side tell them apart.
## English spells out the counts, so that a digit is always one on the board. A translation may
## use digits with a noun instead, and choose by plural alone.

hint_pair_limit = { $b_side ->
    [left] 左边的 { $b }
    [right] 右边的 { $b }
    [above] 上方的 { $b }
    [below] 下方的 { $b }
   *[none] 数字 { $b }
  } { $found ->
    [0] 只需要
   *[other] 只差
  } { $need } 颗雷，所以它和{ $a_side ->
    [left] 左边的 { $a }
    [right] 右边的 { $a }
    [above] 上方的 { $a }
    [below] 下方的 { $a }
   *[none] 数字 { $a }
  } 共有的格子里最多有 { $need } 颗。
hint_pair_mines = { $a_side ->
    [left] 左边的 { $a }
    [right] 右边的 { $a }
    [above] 上方的 { $a }
    [below] 下方的 { $a }
   *[none] 数字 { $a }
  } { $found ->
    [0] 需要
   *[other] 还差
  } { $need } 颗雷，所以它{ $own ->
    [1] 独有的那个未翻开格，也就是此格，必定是雷
   *[other] 独有的 { $own } 个未翻开格都是雷，此格也在其中
  }。
hint_pair_overflow = { $a_side ->
    [left] 左边的 { $a }
    [right] 右边的 { $a }
    [above] 上方的 { $a }
    [below] 下方的 { $a }
   *[none] 数字 { $a }
  } { $found ->
    [0] 需要
   *[other] 还差
  } { $need } 颗雷，但不与{ $b_side ->
    [left] 左边的 { $b }
    [right] 右边的 { $b }
    [above] 上方的 { $b }
    [below] 下方的 { $b }
   *[none] 数字 { $b }
  } 相邻的格子只放得下 { $own } 颗。所以两者共有的格子里有 { $shared } 颗。
hint_pair_within = { $a_side ->
    [left] 左边的 { $a }
    [right] 右边的 { $a }
    [above] 上方的 { $a }
    [below] 下方的 { $a }
   *[none] 数字 { $a }
  } { $found ->
    [0] 需要
   *[other] 还差
  } { $need } 颗雷，而它周围未翻开的格子都与{ $b_side ->
    [left] 左边的 { $b }
    [right] 右边的 { $b }
    [above] 上方的 { $b }
    [below] 下方的 { $b }
   *[none] 数字 { $b }
  } 相邻。
hint_pair_safe = 这样，{ $b_side ->
    [left] 左边的 { $b }
    [right] 右边的 { $b }
    [above] 上方的 { $b }
    [below] 下方的 { $b }
   *[none] 数字 { $b }
  } 就凑够了雷，所以它周围其余未翻开的格子都安全，此格也在其中。

## A hint that is a guess. "It" is the hinted cell.

hint_guess = 没有必定安全的格子，只能猜了。此格是雷的概率为 { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }。
hint_endgame = 在剩下的所有走法中，它的胜率最高。
hint_coin_toss = 其他走法都无法确定它，不如现在就试。
hint_progress = 它不是最安全的，但更有可能打开局面。
hint_safest = 没有比它更安全的格子了。
hint_estimate = 没有找到安全格，但局面太复杂，无法断定。这是目前找到的最佳猜测，是雷的概率估计为 { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }。
hint_guessed_flag = 上面的旗也只是猜的，请先拔掉。

## Why a mine was hit

hit-by = { $name }在{ $place }踩雷。
hit_wrong_flag = 一面插错的旗让 { $number } 看起来已凑够了雷。
hit-flagged-by = 那面旗是{ $name }插的，在{ $place }。
hit_proved = 从数字可以推出它是雷，而且当时另有必定安全的格子。
hit_needless = 这一步本不必猜，当时另有必定安全的格子。
hit_tangled = 没有找到安全的走法，但局面太复杂，无法断定。
hit_unexamined = 这一步未作分析。
hit_forced = 当时没有必定安全的格子，只能猜。
hit_risk = 它是雷的概率为 { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }。
hit_riskier = 它是雷的概率为 { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }，而最低的一格为 { NUMBER($least, style: "percent", maximumFractionDigits: 1) }。
hit_known_mine = 但从数字可以推出这一格是雷，而概率最低的一格为 { NUMBER($least, style: "percent", maximumFractionDigits: 1) }。
hit-show = 查看
hit-show-flag = 查看那面旗
hit-show-safe = 查看安全格

## Refusals

refusal-barred = 请求在到达服务器前被拦截（403）。请联系服务器管理员。
refusal-no-room = 服务器上没有此房间。可能是链接有误，或房间已过期。
refusal-no-round = 没有这一局的记录。可能从未进行，或时间太久。
refusal-not-sweeproom = 此地址的响应并非来自本游戏。
refusal-offline = 当前没有连接，未能发送。请稍后再试。
refusal-password-needed = 此服务器需要密码。
refusal-room-full = 房间目前已满。
refusal-round-over = 本局已结束。
refusal-round-unfinished = 那一局还在进行中。
refusal-sign-in = 本站需要先登录，请刷新页面。
refusal-stale = 局面刚有变化，请看清后重试。
refusal-too-early = 现在还不能操作。
refusal-too-large = 内容太大，超出了服务器的限制。
refusal-unanswered = 还没收到响应，连接就断开了。
refusal-unavailable = 服务器暂时无法处理，请稍后再试。
refusal-unidentified = 你尚未登录，请刷新页面后登录。
refusal-unreachable = 服务器没有响应，请稍后再试。
refusal-upgrade-required = WebSocket 被拦截，可能是代理丢弃了 Upgrade 请求头。
refusal-rate-limited = 操作太频繁，请 { $seconds } 秒后再试。
refusal-other = 服务器无法完成此操作。
refused_origin = 该来源的页面不能使用此服务器。管理员可通过 --public-url 或 --allow-origin 允许它。
refused_room_ban = 房主已禁止你或与你同一网络的某人进入此房间。
refused_server_ban = 你或与你同一网络的某人已被此服务器封禁。
refused_closed = 房主已封闭此房间，新人无法进入。
refused_locked = 房间已锁定。请申请加入，等房主同意。
refused_demoted = 房主已将你设为观众。想再玩请申请加入。
refused_muted = 你在此房间已被房主禁言。
refused_spectator = 观众只能聊天和观战。
refused_host_only = 只有房主才能这样做。
refused_ask_host = 只有房主才能这样做，请找房主帮忙。
refused_strict = 房间处于严格模式：即使房主不在，别人也不能这样做。
refused_admin_seat = 管理员席位只能观战。想玩请以玩家身份加入。
refused_second_seat = 该玩家在此房间已有游戏席位。
refused_own_roles = 房主和管理员的角色由其本人决定。
refused_name = { $source ->
    [host] 你的昵称由房主指定，无法修改。
   *[login] 你的昵称来自登录账号，无法修改。
  }
refused_long_round = 本局步数过多，不能再{ $wanted ->
    [hints] 使用提示
   *[flags] 插旗
  }了。请扫完或重新开始。
refused_no_board = 未能生成无猜棋盘。请换一格，或调整设置。
refused_out_of_time = 生成棋盘超时。服务器可能正忙，请重试。

## Refusals in the host's menus

host_stays = 房主不能被移出或禁言，但可以自行离开或转让房主。
host_admin_stays = 管理员不能被移出或禁言。
host_admin_decided = 这是管理员的决定，只有管理员才能撤销。
host_not_yours = 只有未被禁言的玩家才能接任房主。
host_unfit = 机器人或共用席位不能当房主。
host_unbannable = 不能封禁管理员或服务器自带的机器人。
host_no_address = 该玩家的 IP 地址未知，无法封禁。请直接移出，再封闭房间。
host_most_bans = 每个房间最多有 { $count } 项封禁。请先解除，或改为封闭房间。
host_most_server_bans = 服务器最多有 { $count } 项封禁，请先解除一些。

## Refusals in a race

race_none = 本局不是竞速，没有分队，也无需开赛。
race_nobody = 还没有人参赛，请等待玩家加入。
race_no_board = 未能生成无猜棋盘，请调整设置。
race_not_in = 你不在本场比赛中，可以参加下一场。
race_players_only = 只有拥有独立席位的玩家才能参赛。
race_no_team = 你不在任何队伍中，没人看得到你的指点。
race_no_teams = 这里没有队伍可选。
race_teams_fixed = 比赛中不能换队，请等比赛结束。
race_boards_hidden = 比赛结束前，各队的棋盘仅本队可见。
race_still_playing = 你还在比赛中，不能观看其他棋盘。
race_daily_hidden = 只有玩过的人才能查看每日挑战的棋盘。
race_ahead_of_time = 只有房主才能提前开始下一场。
race_no_rival = 没有对手在线时，只有房主才能开赛。

## Refusals of a bot, a move to another device, or a change to a player

bot_race_on = 机器人不能中途参赛，请等比赛结束。
bot_most_cells = 机器人最多只能玩 { $count } 格的棋盘。
bot_daily = 每日挑战仅限通过链接加入的真人玩家。
transfer_login = 席位跟随你的登录账号，在另一台设备上打开链接即可。
transfer_shared = 这是共用席位，无法转移。
player_has_login = 你的昵称和设备跟随你在本站登录的账号。
player_only_device = 这是你唯一的设备，解除后对局将丢失。请先关联其他设备。
player_most_keys = 每位玩家最多有 { $count } 个密钥，请先解除一台设备的关联。
player_most_merged = 最多只能将 { $count } 份玩家档案合并为一份。

## Races: places, names and results
## In a race, $place is a rank (1 is the best), and $time is a clock's reading such as 1:23.45.
## A $who or a $name may also be "Team 2", "The team" or "Your team".

race-ordinal = 第{ $place }名
race-ranked-name = { $place }. { $who }
race-full-stop = { $text }。
race-more-names = 另外 { $count } 人
race-team = { $number } 队
race-the-team = 全队
race-your-team = 你的队伍
race-why-cleared = { $time } 通关
race-why-mines = 生命耗尽
race-why-time = 时间到
race-why-cutoff = 未赶上
race-why-left = 已离开
race-why-away = 已掉线
race-why-ended = 已中止
race-why-other = 出局
race-out = 出局
race-away = 暂离
race-over = 比赛结束
race-tie = 平局
race-tie-at = 平局，用时 { $time }
race-furthest = { $who }进度最高
race-not-cleared = 未通关
race-won-in = { $who }获胜，用时 { $time }
race-finished-in = { $who }完赛，用时 { $time }

## Races: the settings

race-format = 赛制
race-single = 单场比赛
race-format-races = { $count } 场
race-format-final = { $count } 场 + 决赛
race-ladder = 无尽天梯
race-custom = 自定义系列赛
race-teams = 分队
race-each-alone = 个人赛
race-team-count = { $count } 支队伍
race-countdown = 倒计时
race-freeze = 踩雷后冻结
race-no-seconds = 无
race-seconds = { $count } 秒
race-limit = 限时
race-no-limit = 不限
race-minutes = { $count } 分钟
race-cutoff = 有人通关后
race-no-cutoff = 等所有人
race-seconds-more = 再等 { $count } 秒
race-races = 场数
race-no-end = 不限
race-between = 场间休息
race-host-starts = 由房主开始
race-final = 决赛
race-no-final = 无
race-best = 前 { $count } 名
race-open-view = 开放观战
race-open-view-note = 未参赛的人可以看到所有棋盘。如需投影，请改用“邀请”里的“大屏幕”。

## Races: the lobby

race-lobby = 同一棋盘，同一起点
race-lobby-today = { $practice ->
    [true] 今日挑战（练习）
   *[false] 今日挑战
  }
race-lobby-day = { $practice ->
    [true] { $date }的挑战（练习）
   *[false] { $date }的挑战
  }
race-rule-no-guess = 无猜
race-rule-freeze = 踩雷冻结 { $seconds } 秒
race-rule-limit = 限时 { $time }
race-rule-cutoff = 有人通关 { $seconds } 秒后结束
race-rule-hints = 可用提示
race-rule-open-view = 开放观战
race-given = { $who }导入了此棋盘，可能知道雷的位置。
race-seeded = { $who }设置了种子。知道或猜中种子的人都能得知雷的位置。
race-your-name = 你的昵称
race-racers = 选手
race-on-the-line = { $count } 名选手已就位
race-count-ready = { $count } 人已准备
race-count-not-ready = { $count } 人未准备
race-count-offline = { $count } 人离线
race-count-here = { $count } 人在线
race-note-you = 你
race-note-bot = 机器人
race-note-ready = 已准备
race-note-not-ready = 未准备
race-note-offline = 离线
race-note-played = 已玩过
race-note-unknown = 无档案
race-note-wins = { $count } 胜
race-join-team = 加入
race-yours = 已加入
race-team-button = { $label }：{ $name }
race-move = 换队
race-move-name = 给{ $name }换队
race-move-to = 将{ $name }换到

## Races: the bar under the board
## A phone has one line of ~35 characters for a heading (no full stop), and three lines for the sentences after it.

race-waiting-for-racers = 等待选手加入
race-waiting-for-host = 等待{ $name }开始比赛。
race-watching = 观战中
race-finalists-only = 仅限决赛选手参赛
race-you-are-ready = 你已准备
race-are-you-ready = 准备好了吗？
race-no-rivals = 还没有对手
race-invite-or-start = 邀请朋友，或独自开始。
race-all-ready = 所有人都已准备
race-all-here-ready = 在线的人都已准备
race-some-ready = { $count }/{ $total } 人已准备
race-left-out = 因离线不参赛：{ $names }。
race-series-waits = 等你按下“开始”，系列赛才会进行。
race-start-any-time = 随时可以开始。
race-start-anyway = 你也可以不等，直接开始。
race-in-next = 你将参加下一场
race-no-more = 没有可参加的比赛了
race-missed = 本场开始时你不在。
race-result-cleared = 通关，用时 { $time }
race-result-place-time = 排名 { $place }/{ $total }，用时 { $time }
race-result-unfinished = 未完赛，已扫清 { NUMBER($share, style: "percent") }
race-result-place-share = 排名 { $place }/{ $total }，已扫清 { NUMBER($share, style: "percent") }
race-result-no-lives = 生命耗尽，进度 { NUMBER($share, style: "percent") }
race-result-out = 已出局，进度 { NUMBER($share, style: "percent") }
race-you-were-away = 你离线了一分钟，因此出局。
race-you-were-late = 对手完赛后，你的时间用完了。
race-host-finished = 房主结束了比赛。
race-racers-racing = 还有 { $count } 名选手在比赛。
race-teams-racing = 还有 { $count } 支队伍在比赛。
race-whose-board = 这是{ $name }的棋盘。

## Races: the bar's buttons
## A phone shows up to four in a row, so keep each to ~12 characters.

race-start = 开始
race-ready = 准备
race-not-ready = 取消准备
race-settings = 设置
race-add-bot = 加机器人
race-invite = 邀请
race-join = 加入比赛
race-ask = 申请加入
race-stop-asking = 取消申请
race-standings = 排名
race-all-boards = 所有棋盘
race-full-screen = 全屏
race-new-round = 新一局
race-finish = 结束
race-replay = 回放
race-rematch = 再赛一场
race-new-series = 新系列赛
race-take-break = 休息一下
race-next = 下一场
race-start-final = 开始决赛
race-play-your-own = 自己挑战
race-practise = 练习

## Races: a try at the daily board
## Only a player's first try of the day is ranked. "Ready" and "Start" are buttons.

race-try-practice = 本次是练习
race-try-unranked = 按“准备”会在这里用掉你的首次挑战机会，且不计排名。
race-try-are-you-in = 要参加吗？
race-try-press-ready = 按“准备”，就会和这支队伍一起用掉你的首次挑战机会。
race-try-ready = 准备就绪
race-try-start = 人到齐了就开始吧。
race-try-not-all-ready = 还有人没准备
race-try-one-left-out = 现在开始的话，{ $name }将无法参加。
race-try-many-left-out = 现在开始的话，有 { $count } 人将无法参加。
race-try-missed = 本次挑战已开始，你未参加
race-try-was-not-ready = 你没有按“准备”，所以你的挑战机会还在。
race-try-not-spent = 未参加不会消耗挑战机会。
race-try-practice-unranked = 练习不计入排名。
race-try-played = { $who }{ $count ->
    [1] 已经
   *[other] 都已经
  }玩过此棋盘。
race-try-unknown = { $who }在服务器上{ $count ->
    [1] 没有
   *[other] 都没有
  }玩家档案（需要 Cookie）。
race-try-spoilt = 因此本次挑战不计入排名。
race-try-cost = 但仍会用掉你的首次挑战机会。
race-try-let-them-watch = 想计入排名，请让对方改为观战后再开始。
race-try-just-watch = 如果你只观战，其他人就能计入排名。

## Races: under way

race-get-ready = 各就各位
race-starts-in = 距离比赛开始
race-go = 冲
race-is-starting = 比赛即将开始。
race-is-on = 比赛已开始。
race-rivals = 对手
race-place-of = 排名 { $place }/{ $total }
race-time-left = 剩 { $time }
race-hit-mine = { $who }踩雷了
race-frozen-for = 冻结 { $seconds } 秒
race-cutoff-warning = { $name }已通关，你还剩 { $time }。
race-finish-question = 现在结束比赛？
race-finish-detail = 尚未完赛的选手将停止比赛，按当前进度排名。
race-finish-yes = 结束比赛

## Races: for a screen reader

race-say-starts-in = 比赛将在 { $seconds } 秒后开始。
race-say-go = 开始！
race-say-frozen = 冻结 { $seconds } 秒。
race-say-thawed = 可以继续操作了。
race-say-time-left = 还剩 { $seconds } 秒。
race-say-place = 你排第 { $place } 名，共 { $total } 名。
race-say-done = { $name }：{ $why }。
race-say-more-done = 另有 { $count } 名结束了比赛。
race-item-finished = { $time } 完赛
race-item-frozen = 冻结中
race-every-board = 所有棋盘

## Races: the standings
## The headings of columns have room for ~8 characters a word.

race-column-place = 名次
race-column-name = 昵称
race-column-result = 成绩
race-column-hits = 踩雷
race-column-wins = 胜
race-column-points = 积分
race-column-time = 用时
race-see-board = 查看棋盘
race-summary = 总结
race-hidden-daily = 其他人可能还要玩，所以每日挑战的棋盘对观众隐藏。
race-hidden = 比赛结束前，选手的棋盘不可见。
race-hidden-by-setting = 未开启“开放观战”，比赛结束前选手的棋盘不可见。如需投影，可用“邀请”里的“大屏幕”，它不会泄露棋盘。

## Races: a series
## Its table gives points over several races. A ladder is a series with no end.

race-number = 第 { $race } 场
race-number-of = 第 { $race }/{ $races } 场
race-series-table = 积分榜
race-table-so-far = 当前积分榜
race-series-result = { $title }：{ $verdict }
race-series-over = 系列赛结束
race-series-won = { $who }赢得了系列赛
race-series-shared = { $names }并列系列赛冠军
race-series-place = 你{ $over ->
    [true] 最终
   *[false] 目前
  }排名 { $place }/{ $total }，积 { $points } 分。
race-next-by-host = { $kind ->
    [final] 决赛
    [ladder] 第 { $race } 场
   *[heat] 第 { $race }/{ $races } 场
  }将在房主准备好后开始。
race-next-in = { $kind ->
    [final] 决赛
    [ladder] 第 { $race } 场
   *[heat] 第 { $race }/{ $races } 场
  }将在 { $time } 后开始。
race-next-soon = { $kind ->
    [final] 决赛
    [ladder] 第 { $race } 场
   *[heat] 第 { $race }/{ $races } 场
  }将在几秒后开始。
race-next-needs-two = 只要有{ $teams ->
    [true] 两支队伍
   *[false] 两名选手
  }在线，{ $kind ->
    [ladder] 第 { $race } 场
   *[heat] 第 { $race }/{ $races } 场
  }就会开始。
race-final-waits = 决赛最多等待选手一分钟。
race-finalists = 晋级决赛：{ $names }。
race-follow-final = 你可以在这里观看决赛。
race-scoring = 每胜过一个对手得 1 分，通关再得 1 分。
race-scoring-ladder = 天梯按场均积分排名。
race-scoring-final = 前 { $count } 名进入决赛，争夺最终名次。
race-after-final = 前几名由决赛决出。积分、胜场和用时来自决赛前的各场比赛。
race-none-scored = 还没有已计分的比赛。
race-note-finalist = 决赛选手
race-note-final-place = 决赛第 { $place } 名
race-note-average = { $count } 场，场均 { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) } 分
race-results = 本场成绩
race-back = 返回
race-download = 下载 CSV
race-download-failed = 积分榜下载失败，请重试。
race-rerun = 那场比赛已中止，将会重赛。
race-stop-question = 中止本场比赛？
race-stop-detail = 所有人的比赛都会结束，且不计分。
race-stop-yes = 中止比赛
race-end-series-question = 结束系列赛？
race-end-series-yes = 结束系列赛
race-new-series-question = 开始新的系列赛？
race-new-series-yes = 开始新系列赛
race-stops = 本场比赛将中止。
race-table-goes = 所有人都将看不到此积分榜，如有需要请先保存。

## Races: the replay

race-replay-racers = 第 { $round } 局，{ $count } 名选手竞速
race-replay-teams = 第 { $round } 局，{ $count } 支队伍竞速
race-replay-note = 3BV { $count }：通关此棋盘最少要翻的次数。点击名字可查看其操作。
race-replay-position = { $time } / { $length }
race-replay-time = 时间
race-replay-speed = 倍速
race-replay-play = 播放
race-replay-pause = 暂停

## Over the board

marker-unplayed = 未生效
marker-point = { $who }：看这里
marker-blast = { $who }踩雷了
card-why = 为什么？
card-retired = 已过时

## A world: one endless board, cut into square sectors

world-map = 地图
world-back = 返回
world-visit = 前往其位置
world-not-found = 暂时找不到{ $name }。
world-no-last-move = 你还没有在这里操作过。
world-no-hint = 附近没找到能确定的格子，试试“找活干”。
world-no-scores = 还没有人得分。
world-own-score = 你
world-link-copied = 已复制链接：{ $place }。
world-link-title = 此位置的链接
world-link-label = 此位置的链接
world-link-done = 完成
world-cleared = { $count ->
    [1] 你扫清了一个区块！相邻区块已变为无猜。
   *[other] 你扫清了 { $count } 个区块！相邻区块已变为无猜。
  }

## A mistake in a world, which freezes its player for a while

world-mistake = { $mine ->
    [true] 踩雷了。
   *[false] 那不是雷。
  }
world-mistake-cost = { $mine ->
    [true] 踩雷了
   *[false] 那不是雷
  }，扣 { $count } 分。
world-hit = 你在{ $place }踩雷了。
world-wrong-flag = 你在{ $place }的安全格上插了旗。
world-missed-mistake = 你有一步操作失误了。
world-missed-mistake-log = 你有一步操作失误了，其结果因掉线而丢失。
world-frozen = 冻结中 { $time }
world-frozen-more = 解冻倒计时：{ $time }。
world-frozen-seconds = 冻结 { $count } 秒。
world-frozen-press = 按下时你正被冻结。
world-thawed = 可以继续玩了。

## What a screen reader says in a world

world-sector = { $standing ->
    [cleared] 已扫清的区块。
    [guaranteed] 无猜区块。
   *[wild] 可能需要猜的区块。
  }
world-out-of-reach = 够不着。
world-score = 你有 { $count } 分。全世界已翻开 { $opened } 格，扫清 { $cleared } 个区块。

## The replay of a round

replay-title = Sweeproom · 回放
replay-loading = 加载中…
replay-room = 回房间
replay-board = 本局此刻的棋盘
replay-play = 播放
replay-pause = 暂停
replay-slider = 步数
replay-position = 第 { $number } 步，共 { $count } 步。
replay-start = 开局
replay-step = { $time } { $name }{ $action ->
    [flag] 在{ $place }插旗
    [unflag] 在{ $place }拔旗
    [chord] 在{ $place }连开
   *[reveal] 翻开{ $place }
  }
replay-withheld = 其他人可能还要玩这期每日挑战，回放将于 { $time } 开放。
replay-round = 第 { NUMBER($round, useGrouping: 0) } 局
replay-outcome = { $status ->
    [won] 胜利，用时 { $time }
    [lost] 失败，用时 { $time }
   *[abandoned] 已放弃，用时 { $time }
  }
replay-facts = 各人表现
replay-player = 玩家
replay-opened = 翻开
replay-flags = 插旗
replay-wrong = 错旗
replay-mines = 踩雷
replay-hints = 提示
replay-hits = 踩雷原因
replay-bbbv = 3BV { NUMBER($count, useGrouping: 0) }：通关此棋盘最少要翻的次数。
replay-bbbv-left = 开局后还剩 { NUMBER($count, useGrouping: 0) } 次。
replay-pace = 全队每秒完成 { NUMBER($pace, minimumFractionDigits: 2, maximumFractionDigits: 2) } 次。
replay-whole-race = 整场比赛
replay-save = 将棋盘保存为 { $formats }
replay-keep-start = 只有 { $formats } 会保留起始格。用其他格式时，请先翻开{ $place }。
replay-others = 其他对局：{ $links }

## The big screen, which shows a room or a world to an audience

screen-title = Sweeproom · 大屏幕
screen-name = 大屏幕
screen-board = 棋盘
screen-qr = 链接的二维码
screen-scan-play = 扫码加入
screen-scan-watch = 扫码观战
screen-password = 需要输入服务器密码。
screen-closed = 此{ $noun ->
    [world] 世界
   *[room] 房间
  }已封闭
screen-closed-note = 新人无法加入。
screen-more = 及另外 { $count } 人
screen-playing = { $count } 人在玩
screen-world = 无尽世界
screen-won = 扫雷成功！
screen-lost = 生命耗尽
screen-progress = 已扫清 { NUMBER($share, style: "percent") }

## The big screen in a race

screen-race = 竞速
screen-daily = 每日挑战
screen-racers = { $count } 名选手
screen-teams = { $count } 支队伍
screen-empty = 还没有人来
screen-waiting = 等待选手加入
screen-host-starts = 下一场将由房主开始。
screen-ready = 已准备
screen-ready-count = { $ready }/{ $count }
screen-starts-in = 距离开始
screen-next-in = 距离下一场
screen-final-in = 距离决赛
screen-time-left = 剩余时间
screen-go = 开始
screen-news-hit = { $name }踩雷了
screen-news-won = { $name }获得第 { $rank } 名，用时 { $time }
screen-news-out = { $name }：{ $reason }
screen-winner = 获胜者
screen-cleared = 扫雷成功
screen-not-cleared = 未通关
screen-nobody-cleared = 无人通关
screen-furthest = 进度最高，达到 { $share }
screen-furthest-tied = 进度并列最高，达到 { $share }
screen-stopped = { $reason }，进度 { $share }
screen-replay = 回放
screen-no-replay = 其他人可能还要玩此棋盘，因此没有回放。
screen-places = 名次
screen-table = 积分榜
screen-this-race = 本场
screen-unit-points = 积分
screen-unit-average = 场均积分
screen-finalists = 晋级决赛：{ $names }
screen-standings = 最终排名
screen-final-place = 决赛第 { $rank } 名
screen-points = { $count } 分
screen-races = { $count } 场
screen-races-and-final = { $count } 场加决赛

## The big screen without a connection

screen-connecting = 连接中…
screen-reconnecting = 连接已断开，正在重连…
screen-missing = 没有这个{ $noun ->
    [world] 世界
   *[room] 房间
  }
screen-missing-why = 可能是链接有误，或{ $noun ->
    [world] 世界
   *[room] 房间
  }已过期、被删除。
screen-forbidden = 此屏幕无法加入
screen-removed = 此屏幕已被移出
screen-removed-why = 房主已将它移出{ $noun ->
    [world] 世界
   *[room] 房间
  }。
screen-needs-password = 此服务器需要密码
screen-needs-password-why = 请刷新页面后输入。
screen-disconnected = 此屏幕已断开连接
screen-disconnected-why = 它的席位已让出。

## The form that chooses a board

setup-lives = 生命
setup-one-life = 1 · 经典
setup-unlimited = 无限
setup-no-guess = 无猜 <small>全靠推理</small>
setup-hints = 提示
setup-custom = 自定义尺寸
setup-rows = 行数
setup-columns = 列数
setup-mines = 雷数
setup-start = 开始
setup-title = 设置下一局
setup-mode = 游戏模式
setup-together = 合作
setup-race = 竞速
setup-same-mines = 重玩同一盘
setup-deal = 开新盘：{ $size }

## Settings that cannot be played

settings_side = 棋盘为 { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }，但每边须在 1 到 { $most } 格之间。
settings_cells = 棋盘为 { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }，但此服务器最多允许 { $most } 格。
settings_small = 随机棋盘须多于 { $cells } 格。
settings_mines = 此棋盘的雷数须在 1 到 { $most } 之间：开局要留出 { $cells } 个无雷格。
settings_no_guess_mines = 此尺寸的无猜棋盘最多放 { $most } 颗雷（{ NUMBER($share, style: "percent") }）。请减少雷数，或关闭“无猜”。
settings_no_guess_cells = 无猜棋盘最多 { $most } 格。请缩小棋盘，或关闭“无猜”。
settings_start_mine = 起始格是雷，请选一个安全格。
settings_all_open = 此棋盘一开局就没有可翻的安全格了。
settings_name = 房间名须为 3 到 40 个字符，只能用字母（a-z）、数字（0-9）和连字符。
settings_date = 请选择 { $first } 或之后的日期。
settings_future = 全球各地都还没到那一天，请检查设备上的日期。
settings_seen = 此棋盘已被看过，也无法随机生成同类棋盘。请另选一个。
settings_one_race = 此棋盘只能比一场，也无法随机生成同类棋盘。系列赛请另选一个。
settings_series_teams = 系列赛期间不能更改分队。如需更改，请开始新的系列赛。
settings_final = 决赛至少需要 2 支队伍，而本场比赛最多有 { $most } 支。
settings_opening_wins = 雷太多了，一开局就会直接获胜。请减少雷数或加大棋盘。
settings_race_cells = 本场比赛需要 { $boards } 个 { $cells } 格的棋盘，但此服务器总共只允许 { $most } 格。请缩小棋盘或减少队伍。

## A board of one's own, from a file or pasted text. A $format is a name such as mbf or stars.

own-file-says = { $name }：{ $words }
own-read = { $size }，已按 { $format } 格式读取。
own-read-as = 按 { $format } 读取
board_as_grid = 已按网格读取，其中 { $mark } 表示雷。
board_as_game = 已按进行中的对局读取。
board_as_key = 已按完整答案读取。
board_as_saved = 已按 { $format } 格式的存档读取。
board_as_list = 已按雷的坐标列表读取，{ $order ->
    [x-y] 先 x 后 y
   *[row-col] 先行后列
  }，从 { $first } 开始计数。

## Why a board cannot be read

board_at = { $unit ->
    [row] 见棋盘第 { $number } 行。
   *[line] 见文本第 { $number } 行。
  }
board_at_cell = { $unit ->
    [row] 见棋盘第 { $number } 行第 { $column } 列。
   *[line] 见文本第 { $number } 行第 { $column } 列。
  }
board_at_key = 见 JSON 中的“{ $key }”。
board_empty = 棋盘是空的。
board_none = 没有找到棋盘。请提供文本网格，每行文本对应棋盘的一行。
board_other_kind = { $kind ->
    [picture] 无法从图片中读取雷的位置。请提供棋盘文本或录像文件。
    [video] 无法从视频中读取雷的位置。请提供游戏自己的录像文件。
    [document] 这是文档，不是棋盘文件。请打开它，复制棋盘后粘贴。
    [sheet] 这是办公文件，不是棋盘文件。请将表格另存为 CSV，或复制单元格后粘贴。
    [archive] 这是压缩包。请解压后提供棋盘文件。
   *[data] 这是保存的数组或数据库。请提供棋盘文本。
  }
board_too_big = 太大了：棋盘最多 { $cells } 格，每边最多 { $side } 格。
board_too_long = 太大了：每边最多 { $side } 格。
board_several = 这里不止一个棋盘。请只提供一个，中间不要留空。
board_ragged = 各行的格数不一致：有一行是 { $found } 格，而第一行是 { $first } 格。
board_blank_line = 网格中有空行。请只提供一个棋盘，中间不要留空。
board_stray = “{ $mark }”不属于 { $format } 格式，该格式只有这些字符：{ $marks }
board_not_a_cell = “{ $value }”不是单个格子。
board_not_a_row = 列表中有不是一行格子的内容，或列表没有闭合。
board_encoding = 有字符的编码无法识别。请将文件保存为 UTF-8。
board_miscount = { $noun ->
    [row] 标明的行数是 { $promised }，但棋盘有 { $found } 行。
    [column] 标明的列数是 { $promised }，但棋盘有 { $found } 列。
    [cell] 按标明的尺寸，格数应为 { $promised }，而不是 { $found }。
    [character] 按标明的尺寸，字符数应为 { $promised }，而不是 { $found }。
   *[mine] 标明的雷数是 { $promised }，但文件中有 { $found } 颗。
  }
board_wrong_number = 有一格显示 { $shown }，但它周围有 { $right } 颗雷。如果那是表头或行号，请删掉。
board_no_mines = 此存档只有玩家看得到的内容，不含雷的位置。请标出所有雷后再保存，或提供录像。
board_unclear_mark = “{ $mark }”可能表示雷，也可能表示未翻开的格子。如果是雷，请写成 *。
board_frame = 网格周围的竖线、横线或空格可能是边框，也可能是格子。请去掉边框，并把空白格写成 0。
board_gap = 标题或备注旁的空行可能是间隔，也可能是没有雷的一行。请删掉文字；若是间隔，也一并删掉。
board_one_line = 棋盘只有一行文本，换行符可能丢失了。请让每行格子各占一行。
board_one_row = 如果确实只有一行，请按 { $format } 读取。
board_cut_short = 输出的内容缺少部分格子。请输出并复制整个棋盘，或保存为 CSV。
board_needs_size = 棋盘尺寸缺失或不明确。请在棋盘上方用英文注明，如“16 rows, 30 columns”。
board_pairs = 请用一对数字表示每颗雷，例如行号和列号。
board_grid_or_list = 这可能是一个两列的网格，其中 1 表示雷（bombs），也可能是每颗雷的行号和列号（row-col-0）。请选择一种。
board_which_order = 雷的坐标可能是先行后列（row-col）或先列后行（x-y），可能从 0 或 1 开始计数。请选择一种。
board_bad_mine = 位于 ({ NUMBER($a, useGrouping: 0) }, { NUMBER($b, useGrouping: 0) }) 的雷超出了棋盘，或重复出现。
board_mines_outside = 雷的位置超出了棋盘，请检查尺寸。
board_start_outside = 起始格在棋盘之外。
board_not_format = 这不是 { $format } 格式。
board_damaged = 此 { $format } 文件已损坏、不完整，或版本不受支持。请重新保存，或换一种格式。
board_bad_link = 此 { $format } 链接或 ID 已损坏或不完整，请重新完整复制。
board_json = 此 JSON 已损坏，或其中找不到棋盘。请只提供由各行组成的“board”，或尺寸加“mines”列表。
board_not_begun = 这局 Simon Tatham's Mines 还没有布雷。请先在那里点第一下，再保存，或从 Game 菜单的 Specific 中复制 ID。
board_other_game = 这是 Simon Tatham 的“{ $name }”的存档，不是 Mines 的。
