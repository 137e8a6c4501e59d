### Sweeproom's page in Japanese. It is model-translated. The comments on the messages are in en.ftl.
###
### Minesweeper マインスイーパー, board 盤面, mine 地雷 (hit: 踏む), cell マス (hidden: 閉じた), flag 旗, dig 開く,
### chord まとめ開き, point ピン, no-guess 運ゲーなし, guess 運任せ, hint ヒント, seed シード, life ライフ,
### freeze 行動不能, room ルーム, world ワールド, sector エリア, round ラウンド, race レース, racer 選手,
### series シリーズ, ladder ラダー, daily デイリー, try 挑戦, streak 連続記録, host ホスト, seat 席, spectator 観戦者,
### lock ロック, close 締め切り, mute (sound) 消音, mute (chat) 発言禁止, remove キック, ban BAN, list 公開募集,
### device 端末, link (a device) 連携. Sentences are in です・ます. A character is about two Latin letters wide.

## The language itself

language-locale = ja-JP
language-direction = ltr
language-space = {""}
language-comma = 、

## Everywhere

you = あなた
someone = だれか
place = { NUMBER($row, useGrouping: 0) }行{ NUMBER($col, useGrouping: 0) }列
preset-beginner = 初級
preset-intermediate = 中級
preset-expert = 上級
preset-big-team = 大人数
board-size = { NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }、地雷{ $mines }個
count-mines = 地雷{ $count }個
count-lives = ライフ{ $count }
unlimited-lives = ライフ無制限
language = 言語
browser-language = ブラウザに合わせる
button-cancel = キャンセル
button-close = 閉じる

## Before the server lets a visitor in

gate-needs-password = このサーバーにはパスワードが必要です。招待してくれた人に聞いてください。
gate-password = パスワード
gate-enter = 入る
gate-wrong = パスワードが違います。
gate-too-many = 間違えた回数が多すぎます。1分後にもう一度お試しください。
gate-no-answer = サーバーが応答しません。もう一度お試しください。
gate-needs-javascript = SweeproomにはJavaScriptが必要です。
gate-log-in = 先にこのサイトにログインしてください。
gate-login-failed = ログインを確認できませんでした。少し待ってからお試しください。

## The front page: starting a game

front-description = みんなで遊べるマインスイーパー。協力プレイも、レースも、果てのない盤面も。
front-tagline = みんなで遊べるマインスイーパー
front-otter = ラッコ
front-wren = スズメ
front-play = プレイ
front-as = 名前：
front-name = プレイヤー名
front-history = 履歴
front-history-about = プレイ履歴と端末
front-forgotten = このブラウザのプレイヤーがサーバーに見つかりません。新しいプレイヤーとして続けるか、もう一度<link>この端末を連携</link>してください。
front-no-script = このゲームにはJavaScriptが必要です。
front-modes = モード
front-coop = 協力
front-race = レース
front-world = 無限
front-coop-about = 盤面を選んで、みんなを招待しましょう。
front-race-about = 同じ盤面で、速さを競います。
front-world-about = 果てのない盤面。運ゲーもありません。
front-race-options = チームと時間
front-list-world = 新しいワールドで参加者を公開募集する
front-join-titled = 「{ $title }」に参加
front-join-world = 公開ワールドに参加
front-there-now = 現在{ $count }人が参加中
front-own-world = 自分のワールドに戻る
front-new-world = 新しいワールドを作る
front-new-world-about = 保存されるので、続きから遊べます
front-link = リンク名を決める
front-link-example = kinyou-club
front-link-name = リンク名
front-link-about = いつも同じリンクを使いたいグループ向けです。リンク名を当てれば、だれでも入れます。
front-link-taken = そのリンクは使用中です。自分のグループのものなら<link>{ $id }へ移動</link>し、違うなら別の名前にしてください。
front-own = 自分の盤面
front-own-about = 盤面かそのリンクを貼り付けるか、このページにファイルをドロップしてください。
front-own-file = 盤面ファイル
front-own-start = この盤面で遊ぶ
front-password-title = ゲームの作成にはパスワードが必要です
front-password = パスワード
front-password-start = スタート
front-password-wrong = パスワードが違います。
front-password-other = それは参加用のパスワードです。作成用は別にあります。
front-docs = スクリプトで遊ぶ（英語）

## The front page: today's board

front-daily = 今日の盤面
front-daily-about = 全員が同じ盤面に挑戦します。中級、ライフ3、運ゲーなし、ヒントなし。
front-daily-play = 今すぐ挑戦
front-daily-friends = 友だちと
finish-copy = 結果をコピー
front-daily-table = 今日のランキング
front-daily-rule = ランキングの対象は初回の挑戦だけです。
front-daily-earlier = 過去の盤面
front-daily-date = 盤面の日付
front-daily-practise-day = この日を練習
front-daily-practise = 練習する
front-copied = コピー済み
front-not-copied = コピー失敗
front-daily-team = { $names }、ほか{ $count }人
front-daily-hits = ミス{ $count }
front-daily-none = 今日のランクインはまだありません。
finish-table-failed = ランキングを読み込めませんでした。
front-next-minutes = 更新まで{ $minutes }分
front-next-hours = 更新まで{ $hours }時間
front-streak = { $days }日連続クリア
front-no-streak = クリアで連続記録が始まります。
front-try = 今日の初回：{ $time }
front-try-failed = 今日の初回：クリアならず
front-resume = 挑戦に戻る
front-resume-day = { $day }の挑戦に戻る

## The front page: open games, and what was played

front-lobby = 募集中のゲーム
front-lobby-none = 募集中のゲームはありません。募集するには、ゲームに入って「招待」を押してください。
front-lobby-ready = まもなく開始
front-lobby-playing = 進行中
front-lobby-ended = 次のラウンド待ち
front-lobby-here = { $count }人
front-lobby-gone = 募集終了
front-lobby-stale = 最新ではありません
front-lobby-people = { $count }人がプレイ中
front-bests = 自己ベスト
front-recent = 最近のルーム
front-density = 地雷{ NUMBER($density, style: "percent") }
front-recent-daily = デイリー
front-recent-room = ルーム
front-recent-host = あなたがホスト
front-recent-gone = 前回は見つからず
front-forget = 消す
front-forget-room = { $room }を一覧から消す
front-show-all = { $count }件すべて表示

## The end of a round: figures and personal bests

finish-time = タイム
finish-efficiency = 効率
finish-speed = 3BV/s
finish-speed-about = この盤面は、開始時点から最短{ $digs }手でクリアできました。その手数をタイムで割った値です。
finish-efficiency-about = 実際の{ $moves }手に対する、最短{ $digs }手の割合です。
finish-pace = { $speed } 3BV/s · 効率{ $efficiency }
finish-unaided = ソロ・補助なし
finish-helped = { $help }あり
finish-help-others = 仲間
finish-help-hints = ヒント
finish-help-lives = 予備ライフ
finish-no-best-daily = デイリーは答えを知る人がいるため、自己ベストの対象外です。
finish-no-best-given = 持ち込みの盤面のため、自己ベストの対象外です。
finish-no-best-seeded = シード指定の盤面のため、自己ベストの対象外です。
finish-best = { $preset }（{ $how }）の自己ベストは{ $time }です。
finish-new-best = { $preset }（{ $how }）の自己ベスト更新！
finish-new-best-by = { $preset }（{ $how }）の自己ベストを{ NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) }秒更新！

## The end of a daily board

finish-place = 順位
finish-streak = 連続記録
finish-rank = { $rank }位
finish-days = { $days }日
finish-table-hidden = このサーバーはランキングを表示しません。
finish-table-lacks = この結果はランキングに載っていません。
finish-copied = コピーしました。盤面のネタバレはありません。
finish-unranked = { $reason ->
    [practice] 練習のため、ランキング対象外です。
    [second_try] この盤面への初回の挑戦ではないため、ランキング対象外です。
    [team_second_try] この盤面をプレイ済みの人がチームにいるため、ランキング対象外です。
    [no_player] プレイヤーとして認識されていないため、ランキング対象外です（Cookieが必要です）。
    [team_no_player] プレイヤーとして認識されていない人がチームにいるため、ランキング対象外です。
    [late] 終了前に世界中でこの盤面の日付が過ぎたため、ランキング対象外です。
    [too_fast] 人間には不可能な速さのため、ランキング対象外です。
   *[other] この挑戦はランキング対象外です。
  }
finish-share = Sweeproom デイリー { $date }
finish-share-cleared = 進捗{ NUMBER($share, style: "percent") }
finish-share-team = { $count }人チーム
finish-share-unranked = { $reason ->
    [second_try] 再挑戦
    [practice] 練習
   *[other] ランキング対象外
  }
finish-share-streak = { $days }日連続

## The player's own page. A “player” is a profile with no sign-up, kept by a cookie

me-page-title = Sweeproom · プレイ履歴
me-title = プレイ履歴
me-play = 遊ぶ
me-no-script = このページにはJavaScriptが必要です。
me-retry = 再試行
me-name = 名前
me-rename = 名前を変更
me-name-fixed = このサイトのログイン名を使っています。
me-name-blank = 名前には、見える文字が1つ以上必要です。
me-renamed = 名前を「{ $name }」に変更しました。
me-played = プレイ数
me-won = 勝利数
me-streak = 連続日数
me-longest-streak = 最長記録
me-new = まだ記録がありません
me-new-about = 遊ぶと、タイム、連続記録、リプレイがここに残ります。登録は不要です。
me-lost = このブラウザの記録が見つかりません
me-lost-about = 連携が解除されたか、Cookieが消えたか、プレイヤーが削除されました。新しいプレイヤーとしてなら遊べます。
me-link-back = ほかの端末でも遊んでいる場合は、その端末でこのページを開き、「別の端末を連携」を選んでください。
me-unlinked = この端末の連携を解除しました
me-unlinked-about = 履歴はほかの端末に残っています。この端末で次に遊ぶときは、新しいプレイヤーになります。
me-deleted = プレイヤーを削除しました
me-deleted-about = 履歴、自己ベスト、連続記録は消去されました。次に遊ぶときは、新しいプレイヤーになります。
me-failed = 履歴を読み込めませんでした
me-data = あなたのデータ
me-data-about = このページはあなたにしか見えません。プレイヤーIDは { $id } です。
me-download = CSVを保存
me-delete = プレイヤーを削除
me-delete-title = プレイヤーを削除しますか？
me-delete-about = すべての端末から「{ $name }」を削除します。{ $games }件の履歴、自己ベスト、連続記録も消え、デイリーのランキングからも名前が消えます。
me-delete-warning = 元には戻せません。記録を残すには、先にCSVを保存してください。
me-delete-confirm = 完全に削除

## The player's own page: records and games

me-dailies = デイリー
me-calendar = デイリーをクリアした日
me-month = { $count ->
    [0] { $month }：クリアなし
   *[other] { $month }：{ $count }日分クリア（{ $days }）
  }
me-cleared-today = 今日の盤面はクリア済みです。
me-keep-streak = 今日の盤面のクリアで連続記録が伸びます。
me-begin-streak = 今日の盤面のクリアで連続記録が始まります。
me-bests = 自己ベスト
me-board = 盤面
me-unaided = ソロ・補助なし
me-helped = 補助あり
me-rates = 勝率
me-daily = デイリー
me-other-sizes = その他
me-won-of = { $played }戦{ $won }勝
me-times = タイムの推移
me-plot-dot = { $day }：{ $time }
me-plot = クリア{ $count }回、最速は{ $time }です。
me-plot-trend = 線は連続する{ $count }回の中央値で、{ $first }から{ $last }になりました。
me-games = 履歴
me-newer = 新しい方へ
me-older = 古い方へ
me-replays-note = リプレイが消えても、履歴はここに残ります。
me-game-daily = { $day }のデイリー
me-game = { $mode ->
    [race] { $board }レース
   *[other] { $board } { $mode }
  }
me-game-with = { $more ->
    [0] { $names }と
   *[other] { $names }、ほか{ $more }人と
  }
me-result = { $status ->
    [won] 勝ち
    [lost] 負け
   *[abandoned] 中断
  }
me-result-in = { $status ->
    [won] 勝ち（{ $time }）
    [lost] 負け（{ $time }）
   *[abandoned] 中断（{ $time }）
  }
me-place-in = { $place }（{ $time }）
me-unranked = ランキング対象外
me-replay = リプレイ
me-replay-of = { $game }（{ $when }）のリプレイ
me-no-games = まだ履歴がありません。終えたラウンドが、リプレイ付きでここに並びます。
me-games-shown = { $first }〜{ $last } / { $all }件

## The player's own page: devices

me-devices = 端末
me-devices-about = 連携した端末では、名前、連続記録、履歴が共有されます。パスワードはないので、このブラウザのデータが消えた場合、復元できるのは連携した端末からだけです。
me-link-another = 別の端末を連携
me-enter-code = コードを入力
me-this-device = この端末
me-device-used = 最終使用：{ $day }
me-device-added = 追加：{ $day }
me-unlink = 解除
me-unlink-device = { $current ->
    [true] この端末の連携を解除
   *[false] { $device }の連携を解除
  }
me-unlink-title = { $current ->
    [true] この端末の連携を解除しますか？
   *[false] { $device }の連携を解除しますか？
  }
me-unlink-about = その端末では、履歴を見たり、あなたとして新しいルームに入ったりできなくなります。今ある席はそのままで、履歴も削除されません。
me-unlink-done = 端末の連携を解除しました。
me-device = { $system }の{ $browser }
me-device-script = ターミナルまたはスクリプト
me-code-about = もう一方の端末で読み取るか、リンクを開いてください。開いた人はあなたとして扱われるので、他人には見せないでください。
me-code-life = 5分以内に1回だけ使えます。
me-code-qr = 下のリンクのQRコード
me-code-link = もう一方の端末用のリンク
me-code-paste = または、その端末で「コードを入力」を選び、これを貼り付けてください：{ $code }
me-code-expired = このコードは期限切れです。
me-code-renew = コードを再発行
me-link-title = この端末を連携しますか？
me-link-how = もう一方の端末でこのページを開き、「別の端末を連携」を選んでください。
me-link-field = コードまたはリンク
me-link-about = この端末は、コードを発行したプレイヤーの名前、連続記録、履歴を使うようになります。
me-merge-about = この端末には「{ $name }」としての履歴が{ $games }件あります。その履歴、自己ベスト、端末は、コードを発行したプレイヤーに統合されます。元には戻せません。
me-link-warning = 自分で発行したコードの場合だけ、先に進んでください。
me-link = 連携
me-merge = 連携して統合
me-code-spent = コードが期限切れか、使用済みか、間違っています。もう一方の端末で再発行してください。
me-linked = 連携しました。この端末では「{ $name }」として遊べます。
me-link-needless = ログインすればどの端末でも同じプレイヤーになるので、連携は不要です。

## The page of a room or a world

room-description = いっしょにマインスイーパーをクリアしませんか？
room-world-description = いっしょに無限マインスイーパーで遊びませんか？
room-title = みんなでプレイ
room-world-title = 無限
room-mines = 地雷
room-safe-left = 残りマス
room-lives = ライフ
room-cleared = 進捗
room-time = タイム
room-score = スコア
room-cells-open = 開いた数
room-sectors = エリア
room-place = 現在地
room-place-tip = この場所へのリンクをコピー (L)
room-mute = 消音
room-mute-tip = 消音 (M)
room-help = 遊び方
room-help-tip = 遊び方 (?)
room-people = 参加者
room-new-chat = 新着メッセージ
room-invite = 招待
room-no-script = このゲームにはJavaScriptが必要です。
room-retry = 再試行
room-clear-seed = シードを解除
room-world-seeded = シード指定：作成者は地雷の位置を調べられます。
room-world-intro = 果てのない盤面です。青は運ゲーなし。
room-world-wrong-flag = 旗の間違いも地雷と同じミスです。
room-key = エリアの色
room-key-sure = 運ゲーなし
room-key-wild = 運も必要かも
room-key-done = クリア済み
room-board = マインスイーパーの盤面
room-world-board = 無限マインスイーパーの盤面
room-keys = 矢印キーで移動、スペースで開く、Fで旗、Sで周囲を読み上げます。キーの一覧は ? で表示します。
room-world-keys = 矢印キーで移動、スペースで開く、Fで旗、Sで周囲を読み上げ、Uで解ける場所を探します。キーの一覧は ? で表示します。

## The bar below the board

bar-tools = タップやクリックの動作
bar-dig = 開く
bar-flag = 旗
bar-point = ピン
bar-join = ゲームに参加
bar-hint = ヒント
bar-hint-tip = ヒント (H)
bar-next = 次へ
bar-next-tip = 残っている場所へ移動 (U)
bar-fit = 全体
bar-fit-tip = 盤面全体を表示
bar-new-round = 新ラウンド
bar-find-work = 手を探す
bar-find-work-tip = 安全な手がある場所へ移動 (U)
bar-my-move = 前の手
bar-my-move-tip = 自分の最後の手へ移動 (B)
bar-map = 地図
bar-map-tip = 地図と盤面を切り替え (0)
bar-zoom-out = 縮小
bar-zoom-in = 拡大
bar-summary = 結果
bar-replay = リプレイ
bar-again = もう一度
bar-round-over = このラウンドは終了しました。
bar-nothing-open = まだどこも開いていません。
bar-unfinished = ここが残り
bar-new-round-ask = 新しいラウンドを始めますか？
bar-new-round-cost = このラウンドはまだプレイ中です。ルームの全員のプレイが終了します。
bar-given = { $who }が持ち込んだ盤面です。
bar-given-rounds = { $who }が持ち込んだ盤面です（毎回同じ配置）。
bar-seeded = シードを指定した{ $who }は、地雷の位置を調べられます。

## The side panel

panel-label = チームとチャット
panel-world-label = スコア、チーム、チャット
panel-top-scores = ハイスコア
panel-scoring = マス +1 · エリア +10 · ミス −50
panel-players = プレイヤー
panel-name = 名前
panel-history = 履歴
panel-history-tip = プレイ履歴と端末
panel-settings = 設定
panel-add-bot = ボット追加
panel-rules = ルール
panel-controls = 操作設定
panel-watch = 観戦する
panel-lock = ロック
panel-lock-about = 新しく来た人は観戦のみ
panel-earlier = 過去のラウンド
panel-round = ラウンド{ $round }
panel-round-end = { $status ->
    [won] { $time }でクリア
    [lost] { $time }で失敗
   *[abandoned] { $time }で中断
  }
panel-no-rounds = プレイしたラウンドはまだありません。
panel-new-round = 新しいラウンドが始まりました。
panel-go = 盤面へ
people-you = あなた
people-host = ホスト
people-bot = ボット
people-admin = 管理者
people-asking = 参加希望
people-watching = 観戦中
people-muted = 発言禁止
people-away = 離席中
people-here = { $count }人が接続中
people-closed = 締め切り中
people-locked = ロック中
people-asks = { $name }が参加を希望しています。
people-admit = 許可
people-admit-name = { $name }の参加を許可
people-refuse = 断る
people-refuse-name = { $name }の参加を断る
people-ask = 参加を申請
people-stop-asking = 申請を取消
people-ask-later = 申請も低速チャットの対象です。少し待ってからお試しください。
people-you-watch = 観戦中
people-you-watch-demoted = 観戦中（ホストの指定）
people-you-watch-locked = { $noun ->
    [world] 観戦中（ワールドはロック中）
   *[room] 観戦中（ルームはロック中）
  }
people-empty-name = 名前には、見える文字が必要です。
bots-about = いっしょにプレイします。見えている情報はあなたと同じです。
bots-about-race = ボットには自分のチームの盤面しか見えません。
bots-teammate = 味方
bots-slow = 遅いライバル
bots-medium = ふつうのライバル
bots-fast = 速いライバル

## Chat

chat-title = チャット
chat-message = メッセージ
chat-placeholder = メッセージを入力…
chat-send = 送信
chat-said = { $name }：{ $text }
chat-sending = 送信中…
chat-empty = メッセージを入力してください。

## A round's result and summary

summary-won = クリア！
summary-lost = ゲームオーバー
summary-won-in = { $count ->
    [0] タイムは{ $time }、ノーミスです。
   *[other] タイムは{ $time }、踏んだ地雷は{ $count }個です。
  }
summary-share = 進捗は{ NUMBER($share, style: "percent") }でした。
summary-loading = 読み込み中…
summary-retrying = 応答がありません。再試行中…
summary-title = このラウンド
summary-players = みんなの活躍
summary-hits = 地雷を踏んだ原因
summary-close = 盤面に戻る
summary-key-hit = 踏んだ地雷
summary-key-missed = 未発見の地雷
summary-key-wrong = 間違った旗
summary-before = 直前の盤面
summary-cells = { $count }マス
summary-flags = 旗{ $count }本
summary-mines = ミス{ $count }回
summary-hints = ヒント{ $count }回

## Dialogs

dialog-done = 完了

## Inviting

invite-title = 友だちを招待
invite-effect = { $needs ->
    [password] このリンクとサーバーのパスワード
    [login] このリンクとサイトのアカウント
    [both] このリンク、サーバーのパスワード、サイトのアカウント
   *[link] このリンク
  }があれば、だれでも{ $effect ->
    [watch] 観戦できます。
    [race] レースに参加できます。
    [next] 次のレースに参加できます。
    [play] プレイできます。
   *[board] すぐに盤面に入れます。
  }
invite-locked = { $noun ->
    [world] ワールドはロック中なので、プレイには許可が必要です。
   *[room] ルームはロック中なので、プレイには許可が必要です。
  }
invite-closed = { $noun ->
    [world] ワールドは締め切り中なので、このリンクから新しい人は入れません。
   *[room] ルームは締め切り中なので、このリンクから新しい人は入れません。
  }
invite-qr = リンクのQRコード
invite-link = 招待リンク
invite-share = 共有
invite-share-text = いっしょにマインスイーパーで遊びませんか？
invite-copy = コピー
invite-copied = リンクをコピーしました。
invite-not-copied = リンクを手動でコピーしてください。
invite-local = このアドレスは、このパソコンでしか使えません。ほかの端末から入るには、{ $option } を付けてサーバーを起動し、表示されたアドレスを開いてください。
invite-screen = 大画面
invite-screen-about = プロジェクター用です。プレイを追いかけて映します。
invite-screen-race = プロジェクター用です。盤面のネタバレなしでレースを映します。
invite-list = トップページで公開募集する
invite-list-about = このサイトを開いた人なら、だれでも参加できます。
invite-no-lobby = このサーバーでは公開募集できません。
invite-list-title = タイトル
invite-list-example = タイトル（例：初心者歓迎）
invite-list-empty = タイトルを入力してください。

## Notifications, and the title of a hidden tab

notify-switch = 通知を受け取る
notify-about = 別のタブにいる間に、友だちの入室やレースの開始を知らせます。
notify-on = 通知はオンです。
notify-blocked = ブラウザの設定で、このサイトの通知がブロックされています。
notify-impossible = このブラウザは通知に対応していません。
notify-race-starting = まもなくレース開始
notify-race-on = レースが始まりました
notify-new-race = 次のレースの準備ができました
notify-new-round = 新しいラウンドが始まりました
notify-asks = { $name }が参加を希望しています
notify-come = { $name }が来ました
notify-many-come = { $count }人が来ました

## The menu behind a name

menu-admit = 参加を許可
menu-refuse = 参加を断る
menu-show-chat = 発言を自分の画面に表示
menu-hide-chat = 発言を自分の画面で非表示
menu-mute = 発言禁止にする
menu-unmute = 発言禁止を解除
menu-demote = 観戦者にする
menu-host = ホストにする
menu-host-ask = { $name }をホストにしますか？
menu-host-cost = ホストの権限は、相手が返さない限り戻りません。
menu-host-yes = ホストにする
menu-remove = キック…
menu-ban = サーバーからBAN…
menu-become-host = ホストになる
menu-move = 別の端末に移る
menu-watch-ask = 観戦に切り替えますか？
menu-watch-cost = { $noun ->
    [world] ワールドはロック中なので、プレイに戻るには申請が必要です。
   *[room] ルームはロック中なので、プレイに戻るには申請が必要です。
  }
menu-watch-yes = 観戦する
menu-leave = { $noun ->
    [world] ワールドから退出
   *[room] ルームから退出
  }
menu-leave-ask = { $noun ->
    [world] ワールドから退出しますか？
   *[room] ルームから退出しますか？
  }
menu-leave-seat = あなたの席はなくなります。
menu-leave-host = ホストがいなくなると、どのプレイヤーでもホストになれます。
menu-leave-unlocks = { $noun ->
    [world] ホストがいなくなると、どのプレイヤーでもホストになれ、ワールドのロックも解除されます。
   *[room] ホストがいなくなると、どのプレイヤーでもホストになれ、ルームのロックも解除されます。
  }
menu-leave-score = { $count }点のスコアは消え、元には戻せません。スコアを残すには、そのままタブを閉じてください。
menu-leave-heir = { $name }をホストにして退出
menu-leave-yes = 退出

## The host's rules

rules-title = { $noun ->
    [world] ワールドのルール
   *[room] ルームのルール
  }
rules-closed = 締め切り
rules-closed-about = 新しく来た人は観戦もできません。
rules-strict = ホスト固定
rules-strict-about = 離席中も、ホストは交代されません。
rules-slow = 低速チャット
rules-slow-about = 1人が発言できる間隔です。
rules-slow-wait = { $count ->
    [0] オフ
   *[other] { $count }秒
  }
rules-unban = { $count }件のBANを解除
rules-departed = 退出した人の発言削除・BAN…

## Removing someone

remove-ask = { $name }をキックしますか？
remove-open = BANしなければ、リンクからまた入れます。
remove-locked = BANしなければ、観戦者としてまた入れます。
remove-closed = { $noun ->
    [world] ワールドは締め切り中なので、再入室はできません。
   *[room] ルームは締め切り中なので、再入室はできません。
  }
remove-score = この人のスコアは消えます。
remove-yes = キック
remove-gone = この人はすでに退出しています。
remove-departed = 退出した人を選択
remove-quote = { $name }「{ $text }」
remove-left = { $name }は退出済みです
remove-left-about = この人がここで使ったすべての席が対象です。
remove-apply = 実行
remove-purge = 発言を削除
remove-purge-about = この人の発言をすべて、全員の画面から消します。
remove-ban = BANする
remove-ban-address = IPアドレスは家族全員で共用している場合があります。
remove-ban-devices = { $noun ->
    [world] この人は、どの端末からもこのワールドに入れなくなります。
   *[room] この人は、どの端末からもこのルームに入れなくなります。
  }
remove-ban-newcomers = 同じIPアドレスから初めて来る人も入れません。このサイトで遊んだことがある人は入れます。
remove-ban-unknown = IPアドレスが不明なため、BANできません。
remove-ban-own = この人はあなたと同じIPアドレスです。あなたのネットワークから初めてこのサイトに来る人は、参加できなくなります。
remove-server-ask = { $name }をサーバーからBANしますか？
remove-server-about = この人と、同じIPアドレスから初めて来る人は、どのルームやワールドにも入れなくなります。管理ページで解除できます。
remove-server-yes = BANする
remove-server-done = { $name }をサーバーからBANしました。

## Moving a seat to another device

transfer-about = 移り先の端末で読み取ってください。開いた人があなたの席を引き継ぐので、他人には見せないでください。
transfer-qr = 下のリンクのQRコード
transfer-link = あなたの席へのリンク
transfer-time = 1回だけ使えます（残り{ $time }）。
transfer-expired = このコードは期限切れです。
transfer-renew = コードを再発行
transfer-failed = 席を引き継げませんでした
transfer-spent = コードが期限切れか、使用済みです。元の端末で再発行してください。
transfer-retry = 再試行
transfer-skip = 引き継がずに入る

## News, above the board and between the lines of chat

news-tip = 最初のマスは、どこを開いても安全です。
news-tip-no-guess = 運ゲーにはなりません。
news-hit = { $who ->
    [you] { $place }で地雷を踏みました。
   *[other] { $who }が{ $place }で地雷を踏みました。
  }
news-lives = 残りライフは{ $count }です。
news-round = { $who }がラウンド{ $round }を始めました。
news-dug-first = { $who }が先に開きました。
news-laying = 運ゲーなしの盤面を作成中…
news-not-laid = { $name }が始めようとしましたが、盤面を作れませんでした。
news-opened = { $who }が最初のマスを開きました。
news-unplayed = { $action ->
    [flag] { $place }の旗は反映されませんでした。
    [chord] { $place }のまとめ開きは反映されませんでした。
   *[dig] { $place }は開けませんでした。
  }
news-maybe-unplayed = { $action ->
    [flag] { $place }の旗は未反映かもしれません。
    [chord] { $place }のまとめ開きは未反映かもしれません。
   *[dig] { $place }は開いていないかもしれません。
  }
news-unplayed-count = { $count }手が反映されませんでした。
news-maybe-unplayed-count = { $count }手が未反映かもしれません。
news-host-left = ホストが退出しました。どのプレイヤーでもホストになれます。
news-notice = サーバーより：{ $text }
news-no-storage = ブラウザにデータを保存できないため、タブを閉じると席を失います。
news-forgotten = このブラウザのプレイヤーが見つかりません。席はそのままで、続けて遊べます。
news-not-loaded = 読み込めませんでした。もう一度お試しください。
news-race-not-loaded = レースを読み込めません。再試行中…
news-became-host = { $who }がホストになりました。
news-you-host = { $name }があなたをホストにしました。
news-made-host = { $who }が{ $name }をホストにしました。
news-closed = { $noun ->
    [world] { $who }がワールドを締め切りました。
   *[room] { $who }がルームを締め切りました。
  }
news-locked = { $noun ->
    [world] { $who }がワールドをロックしました。
   *[room] { $who }がルームをロックしました。
  }
news-unlocked = { $noun ->
    [world] { $who }がワールドのロックを解除しました。
   *[room] { $who }がルームのロックを解除しました。
  }
news-reopened = { $noun ->
    [world] { $who }がワールドを観戦者に開放しました。
   *[room] { $who }がルームを観戦者に開放しました。
  }
news-strict-on = { $who }が「ホスト固定」をオンにしました。
news-strict-off = { $who }が「ホスト固定」をオフにしました。
news-slow = { $who }が低速チャットを{ $count }秒にしました。
news-listed = { $noun ->
    [world] { $who }がワールドの公開募集を始めました。
   *[room] { $who }がルームの公開募集を始めました。
  }
news-unlisted = { $noun ->
    [world] { $who }がワールドの公開募集をやめました。
   *[room] { $who }がルームの公開募集をやめました。
  }
news-unbanned = { $who }がBANを解除しました。
news-admitted = { $name }があなたの参加を許可しました。
news-demoted = { $name }があなたを観戦者にしました。
news-muted = { $name }があなたを発言禁止にしました。
news-unmuted = { $name }があなたの発言禁止を解除しました。
news-refused = { $name }が今回の申請を見送りました。

## What happened while the connection was lost

missed = 切断中のできごと：{ $changes }。
missed-round = ラウンド{ $round }開始
missed-lobby = 新しいレースの準備
missed-race = 新しいレース開始
missed-cells = { $count }マス開放
missed-undone = サーバーの巻き戻り
missed-mines = 地雷{ $count }個が爆発
missed-flags = 旗の変更
missed-race-end = レース終了
missed-won = ラウンドクリア
missed-lost = ゲームオーバー
missed-host = ホスト交代
missed-locked = ルームのロック
missed-unlocked = ルームのロック解除

## The connection

status-connecting = 接続中…
status-online = 接続済み
status-reconnecting = 再接続中…
status-ended = 切断
status-unreachable = 現在、サーバーに接続できません。
status-lost = 接続が切れました。{ $count ->
    [0] 操作は再接続後に送信されます。
   *[other] 再接続後に{ $count }手を送信します。
  }
status-upgraded = サーバーが更新されました。
status-reload = 再読み込み
status-gone = { $noun ->
    [world] ワールドが見つかりません
   *[room] ルームが見つかりません
  }
status-gone-why = { $noun ->
    [world] リンクが間違っているか、ワールドが期限切れになったか、削除されました。復旧すれば、席も元に戻ります。
   *[room] リンクが間違っているか、ルームが期限切れになったか、削除されました。復旧すれば、席も元に戻ります。
  }
status-removed = キックされました
status-removed-why = { $noun ->
    [world] ホストがあなたをこのワールドから退出させました。
   *[room] ホストがあなたをこのルームから退出させました。
  }
status-moved = 席を移しました
status-moved-why = 席はもう一方の端末にあります。再読み込みすると、別の参加者として入れます。
status-not-admin = 管理者トークンが拒否されました
status-not-admin-why = 管理ページを開いて、入力し直してください。
status-password = サーバーのパスワードが必要です
status-password-why = ページを再読み込みして入力してください。
status-signed-out = ログインしていません
status-signed-out-why = ページを再読み込みしてログインしてください。
status-left = { $noun ->
    [world] ワールドから退出しました
   *[room] ルームから退出しました
  }
status-left-why = あなたの席はなくなりました。
status-refused = { $noun ->
    [world] このワールドには参加できません
   *[room] このルームには参加できません
  }
status-world-ban = あなたか同じネットワークのだれかが、ホストによりこのワールドからBANされています。
status-world-closed = ホストがこのワールドへの新規参加を締め切っています。
status-new-game = 新しいゲームを始める

## What a screen reader says

voice-content = { $cell ->
    [H] 閉じたマス
    [F] 旗
    [X] 爆発した地雷
    [M] 地雷
    [W] 間違った旗
    [0] 空白
   *[number] { $cell }
  }
voice-cell = { $content }、{ $place }。周囲：{ $around }。
voice-hidden = 閉じたマス{ $count }個
voice-marked = マーク済み{ $count }個
voice-numbers = 数字 { $numbers }
voice-neighbour = { $direction ->
    [up-left] 左上は{ $content }
    [up] 上は{ $content }
    [up-right] 右上は{ $content }
    [left] 左は{ $content }
    [right] 右は{ $content }
    [down-left] 左下は{ $content }
    [down] 下は{ $content }
   *[down-right] 右下は{ $content }
  }
voice-opened = { $count }マス開きました。
voice-pointed = { $who }が{ $place }にピンを打ちました。Gで移動します。
voice-board = { $rows }行、{ $cols }列、{ $status ->
    [ready] 開始前
    [won] クリア
    [lost] ゲームオーバー
   *[playing] プレイ中
  }。
voice-left = 残りは地雷{ $mines }個、安全なマス{ $safe }個、{ $lives }。
voice-teammate = { $name }：{ $deeds }、最後の手は{ $place }。
voice-cells = { $count }マス開放
voice-flags = 旗を{ $count }本変更
voice-mines = 地雷{ $count }個が爆発
voice-others = ほかに{ $count }人が操作しました。

## Made-up names

made-up-name = { $mood }{ $animal }
made-up-moods = 勇敢な, のんびり, かしこい, はりきり, やさしい, 陽気な, 物知り, 幸運の, ごきげん, 身軽な, 静かな, すばやい
made-up-animals = タヌキ, ツル, リス, キツネ, ヤモリ, ウサギ, コアラ, モグラ, イルカ, ラッコ, パンダ, スズメ

## Presses and keys

loading-world-retrying = ワールドを読み込めません。再試行中…
press-too-soon = 直前に画面が動きました。もう一度押してください。
press-tap-flags = タップで旗を立て、長押しで開きます。
keys-edge = 盤面の端です。
keys-press-again = ここを操作するには、もう一度押してください。
question-tool = はてなマーク
question-word = はてなマーク

## Why a move did nothing

move-was-frozen = ミスで行動不能になっていました。
move-had-changed = そのマスは状態が変わっていました。
move-unflag-first = 先に旗を外してください。
move-not-a-number = まとめ開きは数字のマスだけで使えます。
move-open-already = そのマスはもう開いています。
move-round-over = ラウンドは終了しました。
move-could-not = そのときは操作できない状態でした。
move-just-changed = 味方が直前にそのマスを変更しました。
move-round-before = 前のラウンドへの操作でした。
move-flags-changed = 直前に数字の周りの旗が変わりました。確認してください。
move-only-first = 必ず安全なのは最初の1手だけです。
move-opened-first = ほかの人が先に開きました。盤面を確認してから開いてください。
move-new-round = 新しいラウンドが始まっていました。
move-round-ended = ラウンドは終了していました。
move-watching = 観戦中は操作できません。
move-beaten = そのマスには別の操作が先に入りました。
move-flag-gone = その数字の隣の旗が外されていました。
move-nothing-left = ここにはもう開くマスがありません。
move-wrong-count = この「{ $number }」の周りの旗は{ $flags }本なので、開きませんでした。
move-out-of-reach = 届きません。開いた場所の隣の、盛り上がったマスを選んでください。
move-not-arrived = その場所はまだ読み込まれていません。
move-found-already = そこは発見済みの地雷です。
move-flag-stays = 立てた旗は外せません。
move-flagged = { $count }マスに旗を立てました。

## The dialog of a player's own controls

choices-title = 操作設定
choices-chording = マウスでのまとめ開き
choices-chording-click = 数字をクリック
choices-chording-buttons = 両クリックか中クリック
choices-flag-by-number = 数字でまとめて旗 <small>周りの閉じたマスがすべて地雷なら、クリックで旗を立てます。</small>
choices-question-marks = はてなマーク <small>自分だけに見えるメモです。</small>
choices-hold = 長押しの時間
choices-hold-short = 短い
choices-hold-medium = ふつう
choices-hold-long = 長い
choices-theme = テーマ
choices-theme-system = 自動
choices-theme-light = ライト
choices-theme-dark = ダーク
choices-high-contrast = 数字のコントラストを上げる
choices-volume = 音量
choices-vibration = 長押しで振動

## How to play

help-title = 遊び方
help-rules = みんなで安全なマスをすべて開きましょう。数字は、周りにある地雷の数です。数字と同じ数の旗を周りに立てたら、<em>まとめ開き</em>で残りを一度に開けます。地雷を踏むと、チームのライフが1つ減ります。
help-room-keys = キーはマウスの下のマスを、矢印キーを押した後は枠の付いたマスを操作します。<kbd>H</kbd>でヒントを出し、続けて<kbd>Enter</kbd>でその手を実行します。<kbd>G</kbd>で最新のピン・ヒント・爆発へ、<kbd>U</kbd>で次の残っている場所へ、<kbd>T</kbd>でチャットへ移動し、<kbd>Esc</kbd>で戻ります。<kbd>N</kbd>は新ラウンド、<kbd>M</kbd>は消音、<kbd>O</kbd>は操作設定です。スクリーンリーダーでは、<kbd>S</kbd>で周りの各マスを、<kbd>I</kbd>でスコアを読み上げます。
help-race = レースでは、各チームが同じ配置の盤面を解き、最初にクリアしたチームが勝ちです。地雷を踏むと、チームはしばらく行動不能になります。スクリーンリーダーでは、<kbd>R</kbd>で順位を読み上げます。
help-turned = 画面に合わせて盤面の向きを変えています。行が縦、列が横になります。
help-world-rules = 果てのない1つの盤面を、全員で開いていきます。数字は、周りにある地雷の数です。旗はその場で判定され、正しければずっと残ります。旗を間違えたり地雷を踏んだりするとミスになり、少しの間、行動不能になります。
help-world-score = マスを開くか旗を立てるたびに1点、エリアをクリアするたびに10点が入ります。ミスは50点の減点ですが、0点より下にはなりません。タブを閉じてもスコアは残ります。
help-world-blue = 青はクリア済みエリアの隣で、運ゲーになりません。
help-world-grey = 灰色は、隣をクリアするまで運が必要なこともあります。
help-world-green = 緑はクリア済みのエリアです。
help-world-flat = 色の薄い平らなマスには届きません。開いた場所の隣から進めましょう。
help-world-keys = キーはマウスの下のマスを、矢印キーを押した後は枠の付いたマスを操作します。<kbd>H</kbd>でヒントを出し、続けて<kbd>Enter</kbd>でその手を実行します。<kbd>U</kbd>で解ける場所を探し、<kbd>B</kbd>で自分の最後の手に戻り、<kbd>0</kbd>で地図を表示します。<kbd>G</kbd>で最新のピン・ヒント・爆発へ、<kbd>Home</kbd>でワールドの開始地点へ、<kbd>T</kbd>でチャットへ移動し、<kbd>Esc</kbd>で戻ります。<kbd>L</kbd>はこの場所へのリンク、<kbd>O</kbd>は操作設定です。スクリーンリーダーでは、<kbd>S</kbd>で周りの各マスを、<kbd>I</kbd>でスコアを読み上げます。
help-change-controls = 操作設定を変更
help-got-it = OK

## The help's table. Its four columns must fit a phone, so use short words.

help-to = 操作
help-mouse = マウス
help-touch = タッチ
help-keys = キー
help-space = Space
help-enter = Enter
help-dig = 開く
help-dig-mouse = クリック
help-dig-touch = タップ、「旗」で長押し
help-flag = 旗
help-flag-mouse = 右クリック
help-flag-touch = 長押し、「旗」でタップ
help-chord = まとめ開き
help-chord-mouse = 数字をクリック、中・両クリック
help-chord-buttons = 中・両クリック
help-chord-touch = 数字を開く
help-around = まとめて旗
help-around-mouse = 数字をクリック
help-around-touch = 数字をタップ
help-question = ?を付ける
help-question-mouse = 旗を右クリック、「?」でクリック
help-question-tool = 「?」でクリック
help-question-touch = 「?」でタップ
help-point = ピン
help-point-mouse = Shift+クリック
help-point-touch = 「ピン」でタップ
help-move = 移動
help-move-mouse = ドラッグ、パッドは2本指
help-move-touch = ドラッグ
help-move-keys = 矢印、<kbd>Shift</kbd>で高速
help-zoom = 拡縮
help-zoom-mouse = ホイール、ピンチ
help-zoom-touch = ピンチ

## A hint's card

hint-safe = 安全
hint-mine = 地雷
hint-guess = 賭けるなら
hint-heading = { $title }：{ $place }
hint-asked = { $who }がヒントを使いました。
hint-dig = 開く
hint-flag = 旗を立てる
hint-unflag = 旗を外す
hint-newer = 新しいヒントがあります
hint-outdated = そのヒントは古くなりました。
hint-not-yet = ヒントはまだ届いていません。
hint-beaten = 味方が先に解きました。もう一度ヒントを出してください。
hint-choose = 矢印キーでマスを選ぶか、Hでヒントを出してください。
hint_off = このルームはヒントがオフです。新しいラウンドでオンにできます。

## A hint's reasons
## $number is the digit on an open cell, as in "the 3". $side is where it lies, seen from the hinted
## cell; left and right are never mirrored. It needs $need mines besides the $found that are known.

hint_opening = 最初のマスは、どこを開いても安全です。
hint_wrong_flag = この旗は間違いです。
hint_unflag = 旗を外しましょう。
hint_move = { $action ->
    [flag] 旗を立てましょう。
   *[dig] 開きましょう。
  }
hint_needs_all = { $side ->
    [above] 上
    [below] 下
    [left] 左
    [right] 右
    [above-left] 左上
    [above-right] 右上
    [below-left] 左下
   *[below-right] 右下
  }の「{ $number }」には地雷が{ $found ->
    [0] { $need }個
   *[other] あと{ $need }個
  }必要で、周りの閉じたマスも残り{ $need }個だけなので、このマスは地雷です。
hint_met = { $side ->
    [above] 上
    [below] 下
    [left] 左
    [right] 右
    [above-left] 左上
    [above-right] 右上
    [below-left] 左下
   *[below-right] 右下
  }の「{ $number }」{ $number ->
    [0] の周りに地雷はない
   *[other] の地雷はもう{ $number }個見つかっている
  }ので、このマスは安全です。
hint_one_forces = { $marked ->
    [2] 印の付いたもう一方
   *[1] 印付き
  }の「{ $number }」は、周りの閉じたマスがすべて地雷です。
hint_many_force = 印の付いたほかの数字は、周りの閉じたマスがすべて地雷です。
hint_filled = これで{ $side ->
    [above] 上
    [below] 下
    [left] 左
    [right] 右
    [above-left] 左上
    [above-right] 右上
    [below-left] 左下
   *[below-right] 右下
  }の「{ $number }」の地雷が{ $number ->
    [1] 決まる
   *[other] すべて決まる
  }ので、このマスは安全です。
hint_only_mines = 残りの地雷は{ $count }個で、閉じたマスも同じ数なので、このマスは地雷です。
hint_all_found = 盤面の地雷はすべて見つかっているので、このマスは安全です。
hint_every_layout = 残りの地雷は{ $count }個です。その数でありえるどの配置でも、このマスは{ $kind ->
    [mine] 地雷
   *[safe] 安全
  }です。
hint_no_other_way = { $kind ->
    [mine] このマスが安全だとすると、地雷をどう置いても{ $count ->
        [0] 数字
       *[other] { $count }個の数字
      }のつじつまが合いません。つまり、このマスは地雷です。
   *[safe] このマスが地雷だとすると、地雷をどう置いても{ $count ->
        [0] 数字
       *[other] { $count }個の数字
      }のつじつまが合いません。つまり、このマスは安全です。
  }

## A hint's reasons, from two numbers
## $a and $b are the digits on two open cells. If they are equal, $a_side and $b_side tell them apart.
## English spells out the counts, so that a digit is always one on the board. A translation may
## use digits with a noun instead, and choose by plural alone.

hint_pair_limit = { $b_side ->
    [left] 左の「{ $b }」
    [right] 右の「{ $b }」
    [above] 上の「{ $b }」
    [below] 下の「{ $b }」
   *[none] 「{ $b }」
  }に必要な地雷は{ $found ->
    [0] { $need }個
   *[other] あと{ $need }個
  }だけなので、{ $a_side ->
    [left] 左の「{ $a }」
    [right] 右の「{ $a }」
    [above] 上の「{ $a }」
    [below] 下の「{ $a }」
   *[none] 「{ $a }」
  }と共通のマスにある地雷は最大{ $need }個です。
hint_pair_mines = { $a_side ->
    [left] 左の「{ $a }」
    [right] 右の「{ $a }」
    [above] 上の「{ $a }」
    [below] 下の「{ $a }」
   *[none] 「{ $a }」
  }には地雷が{ $found ->
    [0] { $need }個
   *[other] あと{ $need }個
  }必要なので、{ $own ->
    [1] ただ1つ残るこのマスは地雷です。
   *[other] このマスを含む残りの{ $own }マスはすべて地雷です。
  }
hint_pair_overflow = { $a_side ->
    [left] 左の「{ $a }」
    [right] 右の「{ $a }」
    [above] 上の「{ $a }」
    [below] 下の「{ $a }」
   *[none] 「{ $a }」
  }には地雷が{ $found ->
    [0] { $need }個
   *[other] あと{ $need }個
  }必要ですが、{ $b_side ->
    [left] 左の「{ $b }」
    [right] 右の「{ $b }」
    [above] 上の「{ $b }」
    [below] 下の「{ $b }」
   *[none] 「{ $b }」
  }に接しないマスには{ $own }個しか入りません。つまり、{ $shared }個は共通のマスにあります。
hint_pair_within = { $a_side ->
    [left] 左の「{ $a }」
    [right] 右の「{ $a }」
    [above] 上の「{ $a }」
    [below] 下の「{ $a }」
   *[none] 「{ $a }」
  }には地雷が{ $found ->
    [0] { $need }個
   *[other] あと{ $need }個
  }必要で、周りの閉じたマスはすべて{ $b_side ->
    [left] 左の「{ $b }」
    [right] 右の「{ $b }」
    [above] 上の「{ $b }」
    [below] 下の「{ $b }」
   *[none] 「{ $b }」
  }にも接しています。
hint_pair_safe = これで{ $b_side ->
    [left] 左の「{ $b }」
    [right] 右の「{ $b }」
    [above] 上の「{ $b }」
    [below] 下の「{ $b }」
   *[none] 「{ $b }」
  }の地雷は足りるので、このマスを含め、その周りの残りのマスは安全です。

## A hint that is a guess. "It" is the hinted cell.

hint_guess = 確実に安全なマスはなく、運任せになります。このマスが地雷の確率は{ NUMBER($risk, style: "percent", maximumFractionDigits: 1) }です。
hint_endgame = 残りの手の中で、勝率がいちばん高い手です。
hint_coin_toss = ほかを進めても確定しないので、今試すのが最善です。
hint_progress = 最も安全ではありませんが、次につながりやすい手です。
hint_safest = これより安全なマスはありません。
hint_estimate = 盤面が複雑で断言はできませんが、安全なマスは見つかりませんでした。調べた中ではこれが最善で、地雷の確率は推定{ NUMBER($risk, style: "percent", maximumFractionDigits: 1) }です。
hint_guessed_flag = ここの旗も確定ではないので、先に外しましょう。

## Why a mine was hit

hit-by = { $name }が{ $place }の地雷を踏みました。
hit_wrong_flag = 間違った旗のせいで、「{ $number }」の地雷がそろって見えました。
hit-flagged-by = { $name }が{ $place }に立てた旗です。
hit_proved = 数字から地雷だと確定していて、ほかに確実に安全なマスがありました。
hit_needless = ほかに確実に安全なマスがあり、運任せにする必要はありませんでした。
hit_tangled = 安全な手は見つかりませんでしたが、盤面が複雑で断言はできません。
hit_unexamined = 原因は調べていません。
hit_forced = 安全なマスがなく、運任せにするしかありませんでした。
hit_risk = 地雷の確率は{ NUMBER($risk, style: "percent", maximumFractionDigits: 1) }でした。
hit_riskier = 地雷の確率は{ NUMBER($risk, style: "percent", maximumFractionDigits: 1) }で、最も低いマスは{ NUMBER($least, style: "percent", maximumFractionDigits: 1) }でした。
hit_known_mine = ただし、このマスは数字から地雷だと確定していました。確率が最も低いマスは{ NUMBER($least, style: "percent", maximumFractionDigits: 1) }でした。
hit-show = 見る
hit-show-flag = 旗を見る
hit-show-safe = 安全な手を見る

## Refusals

refusal-barred = サーバーの手前でリクエストが拒否されました（403）。運営者にお問い合わせください。
refusal-no-room = このルームはサーバーにありません。リンクが間違っているか、期限切れです。
refusal-no-round = そのラウンドの記録はありません。未プレイか、古すぎます。
refusal-not-sweeproom = このアドレスから、ゲーム以外の応答がありました。
refusal-offline = 接続がないため送信できませんでした。少し待ってからお試しください。
refusal-password-needed = サーバーのパスワードが必要です。
refusal-room-full = ルームは現在満員です。
refusal-round-over = このラウンドは終了しました。
refusal-round-unfinished = そのラウンドはまだプレイ中です。
refusal-sign-in = 先にログインが必要です。ページを再読み込みしてください。
refusal-stale = 直前にゲームが進みました。確認してからやり直してください。
refusal-too-early = まだ操作できません。
refusal-too-large = このサーバーには大きすぎます。
refusal-unanswered = 応答が届く前に接続が切れました。
refusal-unavailable = サーバーが今は処理できません。少し待ってからお試しください。
refusal-unidentified = ログインしていません。再読み込みしてログインしてください。
refusal-unreachable = サーバーが応答しません。少し待ってからお試しください。
refusal-upgrade-required = WebSocketがブロックされています。プロキシがUpgradeヘッダーを削除している可能性があります。
refusal-rate-limited = 操作が多すぎます。{ $seconds }秒後にもう一度お試しください。
refusal-other = サーバーで処理できませんでした。
refused_origin = そのオリジンのページは、このサーバーを使えません。運営者が --public-url か --allow-origin で許可できます。
refused_room_ban = あなたか同じネットワークのだれかが、ホストによりこのルームからBANされています。
refused_server_ban = あなたか同じネットワークのだれかが、このサーバーからBANされています。
refused_closed = ホストがこのルームへの新規参加を締め切っています。
refused_locked = ルームはロック中です。参加を申請して、ホストの許可を待ってください。
refused_demoted = ホストがあなたを観戦者にしました。戻るには参加を申請してください。
refused_muted = このルームでは、ホストにより発言禁止になっています。
refused_spectator = 観戦者ができるのは、チャットと観戦だけです。
refused_host_only = ホストだけができる操作です。
refused_ask_host = ホストだけができる操作です。ホストに頼んでください。
refused_strict = 「ホスト固定」のルームでは、離席中でもホストにしかできません。
refused_admin_seat = 管理者の席は観戦専用です。遊ぶにはプレイヤーとして参加してください。
refused_second_seat = そのプレイヤーは、すでにこのルームにプレイ用の席があります。
refused_own_roles = ホストと管理者の役割は、本人しか変えられません。
refused_name = { $source ->
    [host] 名前はホストが決めたもので、変更できません。
   *[login] 名前はログイン名を使っているため、変更できません。
  }
refused_long_round = ラウンドが長すぎて、{ $wanted ->
    [hints] ヒント
   *[flags] 旗
  }はもう使えません。そのまま終えるか、やり直してください。
refused_no_board = 運ゲーなしの盤面を作れませんでした。別のマスか設定でお試しください。
refused_out_of_time = 盤面の作成が時間切れになりました。混雑の可能性があります。もう一度お試しください。

## Refusals in the host's menus

host_stays = ホストはキックも発言禁止もできません。本人による退出や交代はできます。
host_admin_stays = 管理者はキックも発言禁止もできません。
host_admin_decided = 管理者の決定なので、管理者しか取り消せません。
host_not_yours = ホストを引き継げるのは、発言禁止でないプレイヤーだけです。
host_unfit = ボットや共用の席はホストになれません。
host_unbannable = 管理者やサーバーのボットはBANできません。
host_no_address = IPアドレスが不明なため、BANできません。BANせずにキックして、ルームを締め切ってください。
host_most_bans = ルームのBANは{ $count }件までです。解除するか、ルームを締め切ってください。
host_most_server_bans = サーバーのBANは{ $count }件までです。一部を解除してください。

## Refusals in a race

race_none = このラウンドはレースではないため、チームもスタートもありません。
race_nobody = 選手がいません。プレイヤーの参加をお待ちください。
race_no_board = 運ゲーなしの盤面を作れませんでした。別の設定でお試しください。
race_not_in = このレースには参加していません。次のレースから参加できます。
race_players_only = レースに出られるのは、自分の席があるプレイヤーだけです。
race_no_team = チームに入っていないため、ピンはだれにも見えません。
race_no_teams = ここには選べるチームがありません。
race_teams_fixed = レース中はチームを変更できません。終了までお待ちください。
race_boards_hidden = レースが終わるまで、ほかのチームの盤面は見られません。
race_still_playing = 自分のプレイ中は、ほかの盤面を見られません。
race_daily_hidden = デイリーの盤面は、プレイした人しか見られません。
race_ahead_of_time = 次のレースを予定より早く始められるのは、ホストだけです。
race_no_rival = ライバル不在でレースを始められるのは、ホストだけです。

## Refusals of a bot, a move to another device, or a change to a player

bot_race_on = レース中はボットを追加できません。終了までお待ちください。
bot_most_cells = ボットがプレイできる盤面は{ $count }マスまでです。
bot_daily = デイリーに参加できるのは、リンクから入った人だけです。
transfer_login = 席はログインにひも付いています。別の端末でリンクを開いてください。
transfer_shared = この席は共用のため、移せません。
player_has_login = 名前と端末は、このサイトのログインにひも付いています。
player_only_device = 唯一の端末なので、履歴が失われます。先に別の端末を連携してください。
player_most_keys = キーは1人{ $count }個までです。どれかの端末の連携を解除してください。
player_most_merged = 1つに統合できるプレイヤーは{ $count }人までです。

## Races: places, names and results
## In a race, $place is a rank (1 is the best), and $time is a clock's reading such as 1:23.45.
## A $who or a $name may also be "Team 2", "The team" or "Your team".

race-ordinal = { $place }位
race-ranked-name = { $place }. { $who }
race-full-stop = { $text }。
race-more-names = ほか{ $count }人
race-team = チーム{ $number }
race-the-team = チーム
race-your-team = あなたのチーム
race-why-cleared = { $time }でクリア
race-why-mines = ライフ切れ
race-why-time = 時間切れ
race-why-cutoff = 打ち切り
race-why-left = 退出
race-why-away = 切断
race-why-ended = 中止
race-why-other = 脱落
race-out = 脱落
race-away = 離席中
race-over = レース終了
race-tie = 引き分け
race-tie-at = { $time }で同着
race-furthest = { $who }が進捗トップ
race-not-cleared = クリアならず
race-won-in = { $who }が{ $time }で勝利
race-finished-in = { $who }が{ $time }でゴール

## Races: the settings

race-format = レース数
race-single = 1本勝負
race-format-races = { $count }戦
race-format-final = { $count }戦＋決勝
race-ladder = 無制限ラダー
race-custom = カスタム
race-teams = チーム
race-each-alone = 個人戦
race-team-count = { $count }チーム
race-countdown = カウントダウン
race-freeze = ミス後の行動不能
race-no-seconds = なし
race-seconds = { $count }秒
race-limit = 制限時間
race-no-limit = なし
race-minutes = { $count }分
race-cutoff = 1位のゴール後
race-no-cutoff = 全員を待つ
race-seconds-more = { $count }秒で終了
race-races = レース数
race-no-end = 無制限
race-between = レースの間隔
race-host-starts = ホストが開始
race-final = 決勝
race-no-final = なし
race-best = トップ{ $count }
race-open-view = 盤面公開
race-open-view-note = レース中でない人に、すべての盤面が見えます。プロジェクターには「招待」の「大画面」をお使いください。

## Races: the lobby

race-lobby = 同じ盤面で、一斉スタート
race-lobby-today = { $practice ->
    [true] 今日の盤面（練習）
   *[false] 今日の盤面
  }
race-lobby-day = { $practice ->
    [true] { $date }の盤面（練習）
   *[false] { $date }の盤面
  }
race-rule-no-guess = 運ゲーなし
race-rule-freeze = 地雷で{ $seconds }秒間行動不能
race-rule-limit = 制限時間{ $time }
race-rule-cutoff = 1位のゴールから{ $seconds }秒で終了
race-rule-hints = ヒントあり
race-rule-open-view = 盤面公開
race-given = この盤面を持ち込んだ{ $who }は、地雷の位置を知っている可能性があります。
race-seeded = { $who }がシードを指定しました。シードがわかれば、だれでも地雷の位置を調べられます。
race-your-name = 名前
race-racers = 選手
race-on-the-line = スタートラインに{ $count }人
race-count-ready = 準備OK { $count }人
race-count-not-ready = 準備中{ $count }人
race-count-offline = オフライン{ $count }人
race-count-here = 接続中{ $count }人
race-note-you = あなた
race-note-bot = ボット
race-note-ready = 準備OK
race-note-not-ready = 準備中
race-note-offline = オフライン
race-note-played = 挑戦済み
race-note-unknown = 未認識
race-note-wins = { $count }勝
race-join-team = 入る
race-yours = 所属中
race-team-button = { $label }：{ $name }
race-move = 移動
race-move-name = { $name }を移動
race-move-to = { $name }の移動先

## Races: the bar under the board
## A phone has one line of ~35 characters for a heading (no full stop), and three lines for the sentences after it.

race-waiting-for-racers = 選手を待っています
race-waiting-for-host = { $name }が開始するのを待っています。
race-watching = 観戦中
race-finalists-only = 決勝進出者だけのレースです
race-you-are-ready = 準備OKです
race-are-you-ready = 準備はいいですか？
race-no-rivals = ライバルはまだいません
race-invite-or-start = だれかを招待するか、1人で始めましょう。
race-all-ready = 全員準備OKです
race-all-here-ready = 接続中の全員が準備OKです
race-some-ready = { $total }人中{ $count }人が準備OK
race-left-out = オフラインのため不参加：{ $names }。
race-series-waits = 「スタート」を押すと、シリーズが進みます。
race-start-any-time = いつでも始められます。
race-start-anyway = 待たずに始めることもできます。
race-in-next = 次のレースから参加します
race-no-more = 参加できるレースはもうありません
race-missed = このレースは、あなたがいない間に始まりました。
race-result-cleared = { $time }でクリア
race-result-place-time = { $place }位/{ $total }、タイム{ $time }
race-result-unfinished = クリアならず、進捗{ NUMBER($share, style: "percent") }
race-result-place-share = { $place }位/{ $total }、進捗{ NUMBER($share, style: "percent") }
race-result-no-lives = 進捗{ NUMBER($share, style: "percent") }でライフ切れ
race-result-out = 進捗{ NUMBER($share, style: "percent") }で脱落
race-you-were-away = 1分間オフラインだったため、脱落しました。
race-you-were-late = ライバルのゴール後、時間切れになりました。
race-host-finished = ホストがレースを終了しました。
race-racers-racing = あと{ $count }人がレース中です。
race-teams-racing = あと{ $count }チームがレース中です。
race-whose-board = { $name }の盤面です。

## Races: the bar's buttons
## A phone shows up to four in a row, so keep each to ~12 characters.

race-start = スタート
race-ready = 準備OK
race-not-ready = 準備に戻る
race-settings = 設定
race-add-bot = ボット追加
race-invite = 招待
race-join = レースに参加
race-ask = 参加を申請
race-stop-asking = 申請を取消
race-standings = 順位表
race-all-boards = 全盤面
race-full-screen = 全画面
race-new-round = 新ラウンド
race-finish = 終了
race-replay = リプレイ
race-rematch = 再戦
race-new-series = 新シリーズ
race-take-break = 休憩
race-next = 次のレース
race-start-final = 決勝を開始
race-play-your-own = 自分も挑戦
race-practise = 練習する

## Races: a try at the daily board
## Only a player's first try of the day is ranked. "Ready" and "Start" are buttons.

race-try-practice = これは練習です
race-try-unranked = 「準備OK」を押すと、初回の挑戦をランキング対象外で使います。
race-try-are-you-in = 参加しますか？
race-try-press-ready = 「準備OK」を押すと、初回の挑戦をこのチームで使います。
race-try-ready = 準備ができました
race-try-start = 全員そろったら始めましょう。
race-try-not-all-ready = 準備中の人がいます
race-try-one-left-out = 今始めると、{ $name }は参加できません。
race-try-many-left-out = 今始めると、{ $count }人が参加できません。
race-try-missed = この挑戦には参加していません
race-try-was-not-ready = 「準備OK」を押していなかったので、あなたの挑戦は残っています。
race-try-not-spent = 不参加なら、挑戦は消費されません。
race-try-practice-unranked = 練習はランキング対象外です。
race-try-played = { $count ->
    [1] { $who }はこの盤面に挑戦済みです。
   *[other] { $who }は、いずれもこの盤面に挑戦済みです。
  }
race-try-unknown = { $count ->
   *[other] { $who }はプレイヤーとして認識されていません（Cookieが必要です）。
  }
race-try-spoilt = そのため、ランキング対象外になります。
race-try-cost = それでも、あなたの初回の挑戦は消費されます。
race-try-let-them-watch = 対象にするには、その人を観戦にして始めてください。
race-try-just-watch = あなたが観戦に回れば、ほかの人は対象になります。

## Races: under way

race-get-ready = 位置について
race-starts-in = スタートまで
race-go = GO
race-is-starting = まもなくレースが始まります。
race-is-on = レースが始まりました。
race-rivals = ライバル
race-place-of = { $place }位/{ $total }
race-time-left = 残り{ $time }
race-hit-mine = { $who }が地雷を踏みました
race-frozen-for = 行動不能 { $seconds }
race-cutoff-warning = { $name }がクリアしました。残り時間は{ $time }です。
race-finish-question = レースを今すぐ終了しますか？
race-finish-detail = レース中の選手はそこで終了となり、進捗で順位が決まります。
race-finish-yes = レースを終了

## Races: for a screen reader

race-say-starts-in = { $seconds }秒後にレースが始まります。
race-say-go = スタート！
race-say-frozen = { $seconds }秒間、行動不能です。
race-say-thawed = また動けます。
race-say-time-left = 残り{ $seconds }秒です。
race-say-place = あなたは{ $total }組中{ $place }位です。
race-say-done = { $name }：{ $why }。
race-say-more-done = ほかに{ $count }組が終了しました。
race-item-finished = { $time }でゴール
race-item-frozen = 行動不能
race-every-board = すべての盤面

## Races: the standings
## The headings of columns have room for ~8 characters a word.

race-column-place = 順位
race-column-name = 名前
race-column-result = 結果
race-column-hits = ミス
race-column-wins = 勝
race-column-points = 得点
race-column-time = タイム
race-see-board = 盤面を見る
race-summary = 詳細
race-hidden-daily = これから挑戦する人がいるため、デイリーの盤面は観戦者には見えません。
race-hidden = 選手の盤面は、レースが終わるまで見えません。
race-hidden-by-setting = 「盤面公開」がオフのため、選手の盤面はレースが終わるまで見えません。プロジェクターには、ネタバレのない「招待」の「大画面」が使えます。

## Races: a series
## Its table gives points over several races. A ladder is a series with no end.

race-number = 第{ $race }戦
race-number-of = 第{ $race }/{ $races }戦
race-series-table = 総合順位
race-table-so-far = ここまでの総合順位
race-series-result = { $title }：{ $verdict }
race-series-over = シリーズ終了
race-series-won = { $who }がシリーズ優勝
race-series-shared = { $names }が同時優勝
race-series-place = あなたは{ $points }点で、{ $over ->
    [true] 総合{ $place }位/{ $total }でした。
   *[false] 現在{ $place }位/{ $total }です。
  }
race-next-by-host = { $kind ->
    [final] 決勝
    [ladder] 第{ $race }戦
   *[heat] 第{ $race }戦（全{ $races }戦）
  }は、ホストの準備ができたら始まります。
race-next-in = { $kind ->
    [final] 決勝
    [ladder] 第{ $race }戦
   *[heat] 第{ $race }戦（全{ $races }戦）
  }まで、あと{ $time }です。
race-next-soon = { $kind ->
    [final] 決勝
    [ladder] 第{ $race }戦
   *[heat] 第{ $race }戦（全{ $races }戦）
  }がまもなく始まります。
race-next-needs-two = { $kind ->
    [ladder] 第{ $race }戦
   *[heat] 第{ $race }戦（全{ $races }戦）
  }は、{ $teams ->
    [true] 2チーム
   *[false] 選手2人
  }がオンラインになると始まります。
race-final-waits = 決勝は、選手がそろうまで最大1分待ちます。
race-finalists = 決勝進出：{ $names }。
race-follow-final = ここで観戦できます。
race-scoring = 上回ったライバルの数だけ得点し、クリアするとさらに1点です。
race-scoring-ladder = ラダーの順位は、1戦あたりの得点で決まります。
race-scoring-final = トップ{ $count }は決勝で上位を争います。
race-after-final = 上位は決勝で決まりました。得点、勝利数、タイムは決勝前までのものです。
race-none-scored = 集計済みのレースはまだありません。
race-note-finalist = 決勝進出
race-note-final-place = 決勝{ $place }位
race-note-average = 平均{ NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) }点（{ $count }戦）
race-results = このレースの結果
race-back = 戻る
race-download = CSVを保存
race-download-failed = 順位表を保存できませんでした。もう一度お試しください。
race-rerun = レースは中止され、やり直しになります。
race-stop-question = このレースを中止しますか？
race-stop-detail = 全員のレースが終わり、得点は入りません。
race-stop-yes = レースを中止
race-end-series-question = シリーズを終了しますか？
race-end-series-yes = シリーズを終了
race-new-series-question = 新しいシリーズを始めますか？
race-new-series-yes = 新シリーズを開始
race-stops = このレースは中止されます。
race-table-goes = 総合順位は全員の画面から消えます。必要なら先に保存してください。

## Races: the replay

race-replay-racers = ラウンド{ $round }、{ $count }人のレース
race-replay-teams = ラウンド{ $round }、{ $count }チームのレース
race-replay-note = 3BV { $count }：この盤面をクリアする最短の手数です。名前を押すと、その手順を見られます。
race-replay-position = { $time } / { $length }
race-replay-time = 再生位置
race-replay-speed = 速度
race-replay-play = 再生
race-replay-pause = 一時停止

## Over the board

marker-unplayed = 未反映
marker-point = { $who }：ここ見て
marker-blast = { $who ->
    [you] 地雷を踏みました
   *[other] { $who }が地雷を踏みました
  }
card-why = なぜ？
card-retired = 古いヒント

## A world: one endless board, cut into square sectors

world-map = 地図
world-back = 戻る
world-visit = この人の場所へ
world-not-found = { $name }は今は見つかりません。
world-no-last-move = ここではまだ何も操作していません。
world-no-hint = 近くに確実な手は見つかりません。「手を探す」をお試しください。
world-no-scores = まだだれも得点していません。
world-own-score = あなた
world-link-copied = { $place }へのリンクをコピーしました。
world-link-title = この場所へのリンク
world-link-label = この場所へのリンク
world-link-done = 完了
world-cleared = { $count ->
    [1] エリアをクリア！隣のエリアは運ゲーなしになりました。
   *[other] { $count }エリアをクリア！隣のエリアは運ゲーなしになりました。
  }

## A mistake in a world, which freezes its player for a while

world-mistake = { $mine ->
    [true] 地雷でした。
   *[false] 地雷ではありませんでした。
  }
world-mistake-cost = { $mine ->
    [true] 地雷でした
   *[false] 地雷ではありませんでした
  }（−{ $count }点）。
world-hit = { $place }で地雷を踏みました。
world-wrong-flag = { $place }の安全なマスに旗を立てました。
world-missed-mistake = あなたの手にミスがありました。
world-missed-mistake-log = あなたの手にミスがありましたが、切断のため詳細は届きませんでした。
world-frozen = 行動不能 { $time }
world-frozen-more = 行動不能です（残り{ $time }）。
world-frozen-seconds = { $count }秒間、行動不能です。
world-frozen-press = 押したときは行動不能でした。
world-thawed = また動けます。

## What a screen reader says in a world

world-sector = { $standing ->
    [cleared] クリア済みのエリア。
    [guaranteed] 運ゲーなしのエリア。
   *[wild] 運が必要かもしれないエリア。
  }
world-out-of-reach = 届きません。
world-score = スコアは{ $count }点です。ワールド全体で開いたマスは{ $opened }個、クリアしたエリアは{ $cleared }個です。

## The replay of a round

replay-title = Sweeproom · リプレイ
replay-loading = 読み込み中…
replay-room = ルームへ
replay-board = この時点の盤面
replay-play = 再生
replay-pause = 一時停止
replay-slider = 手数
replay-position = { $count }手中{ $number }手目。
replay-start = 開始時点
replay-step = { $action ->
    [flag] { $time } { $name }が{ $place }に旗を立てました
    [unflag] { $time } { $name }が{ $place }の旗を外しました
    [chord] { $time } { $name }が{ $place }でまとめ開きしました
   *[reveal] { $time } { $name }が{ $place }を開きました
  }
replay-withheld = このデイリーには、これから挑戦する人がいるかもしれません。リプレイは{ $time }に公開されます。
replay-round = ラウンド{ NUMBER($round, useGrouping: 0) }
replay-outcome = { $status ->
    [won] { $time }でクリア
    [lost] { $time }で失敗
   *[abandoned] { $time }で中断
  }
replay-facts = みんなの活躍
replay-player = プレイヤー
replay-opened = マス
replay-flags = 旗
replay-wrong = 旗ミス
replay-mines = 地雷
replay-hints = ヒント
replay-hits = 地雷を踏んだ原因
replay-bbbv = 3BV { NUMBER($count, useGrouping: 0) }：この盤面をクリアする最短の手数です。
replay-bbbv-left = 開始時点での残りは{ NUMBER($count, useGrouping: 0) }手でした。
replay-pace = チームのペースは毎秒{ NUMBER($pace, minimumFractionDigits: 2, maximumFractionDigits: 2) }手でした。
replay-whole-race = レース全体
replay-save = 盤面を保存：{ $formats }
replay-keep-start = 開始マスが残るのは{ $formats }だけです。ほかの形式では、最初に{ $place }を開いてください。
replay-others = ほかのラウンド：{ $links }

## The big screen, which shows a room or a world to an audience

screen-title = Sweeproom · 大画面
screen-name = 大画面
screen-board = 盤面
screen-qr = リンクのQRコード
screen-scan-play = 読み取って参加
screen-scan-watch = 読み取って観戦
screen-password = サーバーのパスワードが必要です。
screen-closed = { $noun ->
    [world] ワールドは締め切り中
   *[room] ルームは締め切り中
  }
screen-closed-note = 新しく参加することはできません。
screen-more = ほか{ $count }人
screen-playing = { $count }人がプレイ中
screen-world = 無限ワールド
screen-won = クリア！
screen-lost = ゲームオーバー
screen-progress = 進捗{ NUMBER($share, style: "percent") }

## The big screen in a race

screen-race = レース
screen-daily = デイリー
screen-racers = 選手{ $count }人
screen-teams = { $count }チーム
screen-empty = まだだれもいません
screen-waiting = 選手を待っています
screen-host-starts = 次のレースはホストが開始します。
screen-ready = 準備OK
screen-ready-count = { $ready } / { $count }
screen-starts-in = スタートまで
screen-next-in = 次のレースまで
screen-final-in = 決勝まで
screen-time-left = 残り時間
screen-go = GO
screen-news-hit = { $name }が地雷を踏みました
screen-news-won = { $name }が{ $rank }位：{ $time }でクリア
screen-news-out = { $name }：{ $reason }
screen-winner = 勝者
screen-cleared = クリア
screen-not-cleared = クリアならず
screen-nobody-cleared = クリア者なし
screen-furthest = 進捗{ $share }でトップ
screen-furthest-tied = 進捗{ $share }で同率トップ
screen-stopped = 進捗{ $share }で{ $reason }
screen-replay = リプレイ
screen-no-replay = これから挑戦する人がいるため、リプレイはありません。
screen-places = 順位
screen-table = 総合順位
screen-this-race = 今回
screen-unit-points = 得点
screen-unit-average = 平均得点
screen-finalists = 決勝進出：{ $names }
screen-standings = 最終順位
screen-final-place = 決勝{ $rank }位
screen-points = { $count }点
screen-races = { $count }戦
screen-races-and-final = { $count }戦＋決勝

## The big screen without a connection

screen-connecting = 接続中…
screen-reconnecting = 接続が切れました。再接続中…
screen-missing = { $noun ->
    [world] ワールドが見つかりません
   *[room] ルームが見つかりません
  }
screen-missing-why = { $noun ->
    [world] リンクが間違っているか、ワールドが期限切れになったか、削除されました。
   *[room] リンクが間違っているか、ルームが期限切れになったか、削除されました。
  }
screen-forbidden = この画面は参加できません
screen-removed = この画面はキックされました
screen-removed-why = { $noun ->
    [world] ホストがこの画面をワールドから外しました。
   *[room] ホストがこの画面をルームから外しました。
  }
screen-needs-password = サーバーのパスワードが必要です
screen-needs-password-why = ページを再読み込みして入力してください。
screen-disconnected = この画面は切断されました
screen-disconnected-why = この画面の席はなくなりました。

## The form that chooses a board

setup-lives = ライフ
setup-one-life = 1 · 定番
setup-unlimited = 無制限
setup-no-guess = 運ゲーなし <small>論理だけで解けます</small>
setup-hints = ヒント
setup-custom = カスタム
setup-rows = 縦
setup-columns = 横
setup-mines = 地雷
setup-start = スタート
setup-title = 次のラウンドの設定
setup-mode = モード
setup-together = 協力
setup-race = レース
setup-same-mines = 同じ配置でもう一度
setup-deal = { $size }で開始

## Settings that cannot be played

settings_side = 盤面は{ NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }ですが、縦と横は1〜{ $most }にしてください。
settings_cells = 盤面は{ NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }ですが、このサーバーの上限は{ $most }マスです。
settings_small = ランダムな盤面には、{ $cells }マスより多くのマスが必要です。
settings_mines = 最初に開く{ $cells }マスには地雷を置けないため、この盤面の地雷は1〜{ $most }個にしてください。
settings_no_guess_mines = このサイズの「運ゲーなし」は、地雷{ $most }個（{ NUMBER($share, style: "percent") }）までです。地雷を減らすか、「運ゲーなし」をオフにしてください。
settings_no_guess_cells = 「運ゲーなし」の盤面は{ $most }マスまでです。小さくするか、「運ゲーなし」をオフにしてください。
settings_start_mine = 開始マスが地雷です。安全なマスを選んでください。
settings_all_open = この盤面は、開始時点で開くマスが残りません。
settings_name = ルーム名は、半角の英字（a-z）、数字（0-9）、ハイフンで3〜40文字にしてください。
settings_date = { $first }以降の日付を選んでください。
settings_future = その日は、まだ世界のどこでも始まっていません。端末の日付を確認してください。
settings_seen = この盤面はすでに見られていて、同じ条件のランダムな盤面も作れません。別の盤面を選んでください。
settings_one_race = この盤面でレースできるのは1回だけで、同じ条件のランダムな盤面も作れません。シリーズには別の盤面を選んでください。
settings_series_teams = シリーズ中はチームを変更できません。変更するには、新しいシリーズを始めてください。
settings_final = 決勝には2チーム以上が必要ですが、このレースは最大{ $most }チームです。
settings_opening_wins = 地雷が多すぎて、最初に開くマスだけでクリアになります。地雷を減らすか、盤面を大きくしてください。
settings_race_cells = このレースには{ $cells }マスの盤面が{ $boards }面必要ですが、サーバーの上限は合計{ $most }マスです。盤面を小さくするか、チームを減らしてください。

## A board of one's own, from a file or pasted text. A $format is a name such as mbf or stars.

own-file-says = { $name }：{ $words }
own-read = { $size }（{ $format }形式）。
own-read-as = { $format }形式で読む
board_as_grid = 「{ $mark }」を地雷とするマス目として読み込みました。
board_as_game = プレイ途中のゲームとして読み込みました。
board_as_key = 解答図として読み込みました。
board_as_saved = { $format }形式のセーブデータとして読み込みました。
board_as_list = { $order ->
    [x-y] 地雷のリスト（x、yの順、{ $first }始まり）として読み込みました。
   *[row-col] 地雷のリスト（行、列の順、{ $first }始まり）として読み込みました。
  }

## Why a board cannot be read

board_at = { $unit ->
    [row] 盤面の{ $number }行目を確認してください。
   *[line] テキストの{ $number }行目を確認してください。
  }
board_at_cell = { $unit ->
    [row] 盤面の{ $number }行{ $column }列を確認してください。
   *[line] テキストの{ $number }行{ $column }列を確認してください。
  }
board_at_key = JSONの「{ $key }」を確認してください。
board_empty = 盤面が空です。
board_none = 盤面が見つかりません。マス目を1行ずつテキストで入力してください。
board_other_kind = { $kind ->
    [picture] 画像から地雷は読み取れません。盤面のテキストか、リプレイファイルを使ってください。
    [video] 動画から地雷は読み取れません。そのゲームのリプレイファイルを使ってください。
    [document] これは文書で、盤面ファイルではありません。開いて盤面をコピーし、貼り付けてください。
    [sheet] これはオフィスソフトのファイルで、盤面ファイルではありません。シートをCSVで保存するか、セルをコピーして貼り付けてください。
    [archive] これは圧縮ファイルです。展開して、中の盤面ファイルを使ってください。
   *[data] これは配列データかデータベースです。盤面をテキストで入力してください。
  }
board_too_big = 大きすぎます。盤面は{ $cells }マス、1辺は{ $side }マスまでです。
board_too_long = 大きすぎます。1辺は{ $side }マスまでです。
board_several = 盤面が複数あります。間を空けずに、1つだけ入力してください。
board_ragged = 行によってマスの数が違います。最初の行は{ $first }マスですが、{ $found }マスの行があります。
board_blank_line = マス目の途中に空行があります。間を空けずに、盤面を1つ入力してください。
board_stray = 「{ $mark }」は{ $format }形式では使えません。使える文字：{ $marks }
board_not_a_cell = 「{ $value }」は1つのマスとして読めません。
board_not_a_row = リストにマスの行でないものが含まれているか、リストが閉じていません。
board_encoding = 文字コードが不明な文字があります。ファイルをUTF-8で保存してください。
board_miscount = { $noun ->
    [row] 行数は{ $promised }と書かれていますが、盤面は{ $found }行です。
    [column] 列数は{ $promised }と書かれていますが、盤面は{ $found }列です。
    [cell] 書かれたサイズでは{ $promised }マスのはずですが、{ $found }マスあります。
    [character] 書かれたサイズでは{ $promised }文字のはずですが、{ $found }文字あります。
   *[mine] 地雷は{ $promised }個と書かれていますが、ファイルには{ $found }個あります。
  }
board_wrong_number = 「{ $shown }」のマスがありますが、周りの地雷は{ $right }個です。見出しや行番号なら、削除してください。
board_no_mines = このセーブデータには、プレイヤーに見えていた情報しかなく、地雷の位置がありません。すべての地雷に印を付けて保存するか、リプレイを使ってください。
board_unclear_mark = 「{ $mark }」が地雷か、閉じたマスかを判別できません。地雷なら * と書いてください。
board_frame = マス目の周りの縦線、横線、空白が、枠なのかマスなのかを判別できません。枠は削除し、空のマスは0と書いてください。
board_gap = タイトルや注記の隣の空行が、区切りなのか地雷のない行なのかを判別できません。文を削除し、区切りならその行も削除してください。
board_one_line = 盤面が1行しかなく、改行が失われた可能性があります。行ごとに改行してください。
board_one_row = 1行だけの盤面なら、{ $format }形式で読み込んでください。
board_cut_short = 出力の一部のマスが欠けています。盤面全体を出力してコピーするか、CSVで保存してください。
board_needs_size = 盤面のサイズがないか、不明確です。盤面の上に、英語で「16 rows, 30 columns」のように書いてください。
board_pairs = 地雷は1個ずつ、行と列など2つの数の組で書いてください。
board_grid_or_list = 1を地雷とする2列のマス目（bombs）とも、各地雷の行と列（row-col-0）とも読めます。どちらかを選んでください。
board_which_order = 地雷の位置は、行が先（row-col）とも列が先（x-y）とも、0始まりとも1始まりとも読めます。1つ選んでください。
board_bad_mine = ({ NUMBER($a, useGrouping: 0) }, { NUMBER($b, useGrouping: 0) })の地雷は、盤面の外にあるか、重複しています。
board_mines_outside = 地雷が盤面に収まりません。サイズを確認してください。
board_start_outside = 開始マスが盤面の外にあります。
board_not_format = これは{ $format }形式ではありません。
board_damaged = この{ $format }ファイルは、壊れているか、途中で切れているか、未対応のバージョンです。保存し直すか、別の形式で保存してください。
board_bad_link = この{ $format }のリンクまたはIDは、壊れているか、途中で切れています。全体をコピーし直してください。
board_json = このJSONは壊れているか、盤面を含んでいません。行を並べた「board」だけにするか、サイズと「mines」のリストにしてください。
board_not_begun = このSimon Tatham's Minesのゲームには、まだ地雷がありません。そちらで最初のクリックをしてから、保存するか、「Game」の「Specific」にあるIDをコピーしてください。
board_other_game = これはSimon Tathamの「{ $name }」のセーブデータで、Minesのものではありません。
