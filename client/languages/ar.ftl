### Sweeproom's page in Arabic. It is model-translated, and the comments are in en.ftl.
###
### Minesweeper كاسحة الألغام · board لوحة · cell خانة · mine لغم · flag علم · dig, open كشف
### chord كشف الجوار · point إشارة · clear إكمال · no-guess بلا تخمين · hint تلميح · seed بذرة
### life روح · streak سلسلة · freeze تجميد · try محاولة · ranked مصنّفة · replay إعادة العرض
### room غرفة · world عالم · sector قطاع · round جولة · race سباق · series بطولة · ladder دوري
### host المضيف · admin المشرف · seat مقعد · spectator متفرج · player (a profile) ملف اللاعب
### lock قفل · close إغلاق · remove إخراج · ban حظر · mute sound كتم الصوت · mute chat منع من الدردشة
###
### Buttons are verbal nouns, and a name is never a verb's subject, as its gender is unknown.
### What reads left to right stands between \u2066 and \u2069. Left and right are the board's own.

## The language itself

language-locale = ar-u-nu-latn
language-direction = rtl
language-space = {" "}
language-comma = {"، "}

## Everywhere

you = أنت
someone = شخص ما
place = الصف {"\u2066"}{ NUMBER($row, useGrouping: 0) }{"\u2069"}، العمود {"\u2066"}{ NUMBER($col, useGrouping: 0) }{"\u2069"}
preset-beginner = مبتدئ
preset-intermediate = متوسط
preset-expert = خبير
preset-big-team = فريق كبير
board-size = {"\u2066"}{ NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }{"\u2069"}، { $mines ->
    [zero] { $mines } لغم
    [one] لغم واحد
    [two] لغمان
    [few] { $mines } ألغام
    [many] { $mines } لغمًا
   *[other] { $mines } لغم
  }
count-mines = { $count ->
    [zero] { $count } لغم
    [one] لغم واحد
    [two] لغمان
    [few] { $count } ألغام
    [many] { $count } لغمًا
   *[other] { $count } لغم
  }
count-lives = { $count ->
    [zero] { $count } روح
    [one] روح واحدة
    [two] روحان
    [few] { $count } أرواح
    [many] { $count } روحًا
   *[other] { $count } روح
  }
unlimited-lives = أرواح بلا حد
language = اللغة
browser-language = لغة المتصفح
button-cancel = إلغاء
button-close = إغلاق

## Before the server lets a visitor in

gate-needs-password = يتطلب هذا الخادم كلمة مرور. اطلبها ممن دعاك.
gate-password = كلمة المرور
gate-enter = دخول
gate-wrong = كلمة المرور غير صحيحة.
gate-too-many = محاولات خاطئة كثيرة. حاول مجددًا بعد دقيقة.
gate-no-answer = لم يستجب الخادم. حاول مجددًا.
gate-needs-javascript = تحتاج لعبة Sweeproom إلى JavaScript.
gate-log-in = سجّل الدخول إلى هذا الموقع أولًا.
gate-login-failed = تعذّر على الموقع التحقق من تسجيل دخولك. حاول مجددًا بعد قليل.

## The front page: starting a game

front-description = كاسحة الألغام لكل الأصدقاء: معًا، أو في سباق، أو على لوحة بلا حدود.
front-tagline = كاسحة الألغام لكل الأصدقاء.
front-otter = غزال
front-wren = بلبل
front-play = العب
front-as = باسم
front-name = العب باسم
front-history = السجل
front-history-about = ألعابك وأجهزتك
front-forgotten = لم يعد الخادم يعرف لاعب هذا المتصفح. يمكنك المتابعة بملف لاعب جديد، أو <link>ربط هذا الجهاز</link> مجددًا.
front-no-script = تحتاج اللعبة إلى JavaScript.
front-modes = نمط اللعب
front-coop = معًا
front-race = سباق
front-world = بلا نهاية
front-coop-about = اختر لوحة وادعُ الآخرين.
front-race-about = اللوحة نفسها للجميع، والفوز للأسرع.
front-world-about = لوحة بلا حدود، ولا حاجة إلى التخمين.
front-race-options = الفرق والتوقيت
front-list-world = إدراج العالم الجديد لينضم إليه من يشاء
front-join-titled = الانضمام إلى «{"\u2068"}{ $title }{"\u2069"}»
front-join-world = الانضمام إلى العالم المفتوح
front-there-now = هناك الآن { $count ->
    [zero] { $count } شخص
    [one] شخص واحد
    [two] شخصان
    [few] { $count } أشخاص
    [many] { $count } شخصًا
   *[other] { $count } شخص
  }
front-own-world = العودة إلى عالمك
front-new-world = إنشاء عالم جديد
front-new-world-about = يبقى محفوظًا لتعود إليه
front-link = اختيار الرابط
front-link-example = nadi-aljumua
front-link-name = اسم الرابط
front-link-about = لمجموعة تريد رابطًا ثابتًا. يمكن لكل من يخمّنه أن يدخل.
front-link-taken = هذا الرابط محجوز. <link>انتقل إلى {"\u2066"}{ $id }{"\u2069"}</link> إن كان لمجموعتك، أو اختر غيره.
front-own = لوحتك الخاصة
front-own-about = الصق لوحة أو رابطها، أو أفلت ملفًا في أي مكان من الصفحة.
front-own-file = ملف اللوحة
front-own-start = لعب هذه اللوحة
front-password-title = بدء لعبة هنا يتطلب كلمة مرور
front-password = كلمة المرور
front-password-start = بدء
front-password-wrong = كلمة المرور غير صحيحة.
front-password-other = هذه كلمة مرور الانضمام. للبدء كلمة أخرى.
front-docs = اللعب برمجيًا

## The front page: today's board

front-daily = لوحة اليوم
front-daily-about = واحدة للجميع: مستوى متوسط، ثلاث أرواح، بلا تخمين ولا تلميحات.
front-daily-play = اللعب الآن
front-daily-friends = مع الأصدقاء
finish-copy = نسخ النتيجة
front-daily-table = أفضل أزمنة اليوم
front-daily-rule = تُصنَّف المحاولة الأولى فقط لكل لاعب.
front-daily-earlier = لوحات سابقة
front-daily-date = تاريخ اللوحة
front-daily-practise-day = التدرب عليها
front-daily-practise = التدرب عليها
front-copied = تم النسخ
front-not-copied = تعذّر النسخ
front-daily-team = { $names } و{ $count ->
    [zero] { $count } غيرهم
    [one] شخص آخر
    [two] اثنان آخران
    [few] { $count } آخرون
    [many] { $count } غيرهم
   *[other] { $count } غيرهم
  }
front-daily-hits = { $count ->
    [zero] بلا إصابات
    [one] إصابة
    [two] إصابتان
    [few] { $count } إصابات
    [many] { $count } إصابة
   *[other] { $count } إصابة
  }
front-daily-none = لا فوز مصنّف اليوم بعد.
finish-table-failed = تعذّر تحميل الترتيب.
front-next-minutes = التالية بعد { $minutes ->
    [zero] { $minutes } دقيقة
    [one] دقيقة
    [two] دقيقتين
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
  }
front-next-hours = التالية بعد { $hours ->
    [zero] { $hours } ساعة
    [one] ساعة
    [two] ساعتين
    [few] { $hours } ساعات
    [many] { $hours } ساعة
   *[other] { $hours } ساعة
  }
front-streak = السلسلة: { $days ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
  }
front-no-streak = أكملها لتبدأ سلسلة.
front-try = أول محاولة اليوم: { $time }
front-try-failed = أول محاولة اليوم: لم تكتمل
front-resume = العودة إلى محاولتك
front-resume-day = العودة إلى محاولة { $day }

## The front page: open games, and what was played

front-lobby = ألعاب مفتوحة
front-lobby-none = لا ألعاب مدرجة الآن. لإدراج لعبتك، اضغط «دعوة» بعد دخولها.
front-lobby-ready = توشك أن تبدأ
front-lobby-playing = جارية
front-lobby-ended = بين جولتين
front-lobby-here = الحضور: { $count }
front-lobby-gone = لم تعد متاحة
front-lobby-stale = غير محدّثة
front-lobby-people = يلعب { $count ->
    [zero] { $count } شخص
    [one] شخص واحد
    [two] شخصان
    [few] { $count } أشخاص
    [many] { $count } شخصًا
   *[other] { $count } شخص
  }
front-bests = أفضل أزمنتك
front-recent = غرفك الأخيرة
front-density = نسبة الألغام { NUMBER($density, style: "percent") }
front-recent-daily = اللوحة اليومية
front-recent-room = غرفة
front-recent-host = باستضافتك
front-recent-gone = لم يُعثر عليها آخر مرة
front-forget = إزالة
front-forget-room = إزالة { $room } من القائمة
front-show-all = عرض الكل ({ $count })

## The end of a round: figures and personal bests

finish-time = الزمن
finish-efficiency = الكفاءة
finish-speed = {"\u2066"}3BV/s{"\u2069"}
finish-speed-about = احتاجت اللوحة منذ بدايتها إلى { $digs ->
    [zero] { $digs } نقرة
    [one] نقرة واحدة
    [two] نقرتين
    [few] { $digs } نقرات
    [many] { $digs } نقرة
   *[other] { $digs } نقرة
  } على الأقل. وهذا ناتج قسمة ذلك العدد على الزمن.
finish-efficiency-about = نسبة النقرات اللازمة ({ $digs }) إلى الحركات التي لُعبت ({ $moves }).
finish-pace = {"\u2066"}{ $speed } 3BV/s{"\u2069"} · الكفاءة { $efficiency }
finish-unaided = بمفردك وبلا مساعدة
finish-helped = بمساعدة { $help }
finish-help-others = الآخرين
finish-help-hints = التلميحات
finish-help-lives = الأرواح الإضافية
finish-no-best-daily = لا يُحتسب رقم شخصي، فقد يعرف غيرك اللوحة اليومية.
finish-no-best-given = لا يُحتسب رقم شخصي، فاللوحة معدّة مسبقًا.
finish-no-best-seeded = لا يُحتسب رقم شخصي، فاللوحة مولّدة من بذرة.
finish-best = أفضل زمن لك في مستوى «{ $preset }»، { $how }: { $time }.
finish-new-best = رقم شخصي جديد في مستوى «{ $preset }»، { $how }.
finish-new-best-by = رقم شخصي جديد في مستوى «{ $preset }»، { $how }، بفارق { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } ث.

## The end of a daily board

finish-place = المركز
finish-streak = السلسلة
finish-rank = {"\u2066"}#{ $rank }{"\u2069"}
finish-days = { $days ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
  }
finish-table-hidden = لا يعرض هذا الخادم الترتيب.
finish-table-lacks = لا تظهر هذه النتيجة في الترتيب.
finish-copied = تم النسخ، دون كشف شيء من اللوحة.
finish-unranked = { $reason ->
    [practice] هذه المحاولة غير مصنّفة، لأنها تدريب.
    [second_try] هذه المحاولة غير مصنّفة، لأنها ليست الأولى لك على هذه اللوحة.
    [team_second_try] هذه المحاولة غير مصنّفة، لأن في الفريق من لعب هذه اللوحة من قبل.
    [no_player] هذه المحاولة غير مصنّفة، لأن الخادم لا يعرف لك ملف لاعب، وذلك يتطلب ملف تعريف ارتباط.
    [team_no_player] هذه المحاولة غير مصنّفة، لأن في الفريق من لا يعرف له الخادم ملف لاعب.
    [late] هذه المحاولة غير مصنّفة، لأن يوم هذه اللوحة انقضى في العالم كله قبل انتهائها.
    [too_fast] هذه المحاولة غير مصنّفة، لأنها أسرع مما يقدر عليه إنسان.
   *[other] هذه المحاولة غير مصنّفة.
  }
finish-share = لوحة Sweeproom اليومية {"\u2068"}{ $date }{"\u2069"}
finish-share-cleared = اكتمل { NUMBER($share, style: "percent") }
finish-share-team = فريق من { $count ->
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبين
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
  }
finish-share-unranked = { $reason ->
    [second_try] ليست المحاولة الأولى
    [practice] تدريب
   *[other] غير مصنّفة
  }
finish-share-streak = { $days ->
    [zero] { $days } يوم على التوالي
    [one] يوم واحد
    [two] يومان على التوالي
    [few] { $days } أيام على التوالي
    [many] { $days } يومًا على التوالي
   *[other] { $days } يوم على التوالي
  }

## The player's own page. A “player” is a profile with no sign-up, kept by a cookie

me-page-title = Sweeproom · ألعابك
me-title = ألعابك
me-play = إلى اللعب
me-no-script = تحتاج هذه الصفحة إلى JavaScript.
me-retry = إعادة المحاولة
me-name = اسمك
me-rename = تغيير الاسم
me-name-fixed = مأخوذ من حسابك في هذا الموقع.
me-name-blank = يجب أن يضم الاسم حرفًا مرئيًا.
me-renamed = اسمك في اللعب الآن { $name }.
me-played = الألعاب
me-won = الانتصارات
me-streak = سلسلة الأيام
me-longest-streak = أطول سلسلة
me-new = لا شيء هنا بعد
me-new-about = العب لعبة، وستحفظ هذه الصفحة أزمنتك وسلسلتك وإعادات العرض، دون إنشاء حساب.
me-lost = لم يعد الخادم يعرف هذا المتصفح
me-lost-about = أُلغي ربطه، أو فُقد ملف تعريف الارتباط، أو حُذف ملف لاعبه. ما زال بإمكانك اللعب بملف جديد.
me-link-back = إن كنت تلعب على جهاز آخر، فافتح هذه الصفحة عليه واختر «ربط جهاز آخر».
me-unlinked = أُلغي ربط هذا الجهاز
me-unlinked-about = ما زالت ألعابك على أجهزتك الأخرى. وإن لعبت هنا مجددًا فبملف لاعب جديد.
me-deleted = حُذف ملف اللاعب
me-deleted-about = حُذفت ألعابك وأرقامك وسلسلتك. وإن لعبت مجددًا فبملف لاعب جديد.
me-failed = تعذّر تحميل ألعابك
me-data = بياناتك
me-data-about = لا يرى هذه الصفحة غيرك. معرّف ملفك هو { $id }.
me-download = تنزيل CSV
me-delete = حذف ملف اللاعب
me-delete-title = حذف ملف اللاعب؟
me-delete-about = سيُحذف ملف { $name } من كل الأجهزة، مع { $games ->
    [zero] { $games } لعبة
    [one] لعبة واحدة
    [two] لعبتين
    [few] { $games } ألعاب
    [many] { $games } لعبة
   *[other] { $games } لعبة
  } وأفضل الأزمنة والسلسلة. ويُزال الاسم من الترتيب اليومي.
me-delete-warning = لا يمكن التراجع عن ذلك. للاحتفاظ بنسخة، نزّل ملف CSV أولًا.
me-delete-confirm = حذف نهائي

## The player's own page: records and games

me-dailies = اللوحات اليومية
me-calendar = الأيام التي أكملت لوحتها
me-month = { $count ->
    [0] { $month }: لم تكتمل أي لوحة
   *[other] { $month }: أكملت { $count ->
        [zero] { $count } يوم
        [one] يومًا واحدًا
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
      } ({ $days })
  }
me-cleared-today = أكملت لوحة اليوم.
me-keep-streak = أكمل لوحة اليوم لتحافظ على سلسلتك.
me-begin-streak = أكمل لوحة اليوم لتبدأ سلسلة.
me-bests = أفضل الأزمنة
me-board = اللوحة
me-unaided = بمفردك وبلا مساعدة
me-helped = بمساعدة
me-rates = نسب الفوز
me-daily = اليومية
me-other-sizes = أحجام أخرى
me-won-of = { $won } من { $played }
me-times = الأزمنة
me-plot-dot = { $time } بتاريخ { $day }
me-plot = أكملت { $count ->
    [zero] { $count } لوحة
    [one] لوحة واحدة
    [two] لوحتين
    [few] { $count } لوحات
    [many] { $count } لوحة
   *[other] { $count } لوحة
  }، وأفضل زمن { $time }.
me-plot-trend = يمثّل الخط وسيط كل { $count ->
    [zero] { $count } لعبة
    [one] لعبة واحدة
    [two] لعبتين
    [few] { $count } ألعاب
    [many] { $count } لعبة
   *[other] { $count } لعبة
  } على التوالي، وقد تغيّر من { $first } إلى { $last }.
me-games = الألعاب
me-newer = الأحدث
me-older = الأقدم
me-replays-note = تبقى اللعبة هنا حتى بعد زوال إعادة عرضها.
me-game-daily = اليومية، { $day }
me-game = { $mode ->
    [race] سباق {"\u2068"}{ $board }{"\u2069"}
   *[other] {"\u2068"}{ $board }{"\u2069"} { $mode }
  }
me-game-with = { $more ->
    [0] مع { $names }
    [one] مع { $names } وشخص آخر
    [two] مع { $names } واثنين آخرين
    [few] مع { $names } و{ $more } آخرين
   *[other] مع { $names } و{ $more } غيرهم
  }
me-result = { $status ->
    [won] فوز
    [lost] خسارة
   *[abandoned] لم تكتمل
  }
me-result-in = { $status ->
    [won] فوز في { $time }
    [lost] خسارة بعد { $time }
   *[abandoned] تُركت بعد { $time }
  }
me-place-in = المركز { $place } بزمن { $time }
me-unranked = غير مصنّفة
me-replay = مشاهدة
me-replay-of = مشاهدة { $game }، { $when }
me-no-games = لا ألعاب بعد. ستظهر هنا كل جولة تنهيها، مع إعادة عرضها.
me-games-shown = { $first } إلى { $last } من { $all }

## The player's own page: devices

me-devices = الأجهزة
me-devices-about = يشاركك الجهاز المرتبط اسمك وسلسلتك وألعابك. ولأنه لا توجد كلمة مرور، فهو أيضًا سبيلك الوحيد للعودة إن مُسحت بيانات هذا المتصفح.
me-link-another = ربط جهاز آخر
me-enter-code = إدخال رمز
me-this-device = هذا الجهاز
me-device-used = آخر استخدام { $day }
me-device-added = أُضيف { $day }
me-unlink = إلغاء الربط
me-unlink-device = { $current ->
    [true] إلغاء ربط هذا الجهاز
   *[false] إلغاء ربط { $device }
  }
me-unlink-title = { $current ->
    [true] إلغاء ربط هذا الجهاز؟
   *[false] إلغاء ربط { $device }؟
  }
me-unlink-about = لن يرى ألعابك بعد الآن، ولن يدخل غرفًا جديدة باسمك، لكنه يحتفظ بمقاعده الحالية. لن تُحذف أي لعبة.
me-unlink-done = أُلغي ربط الجهاز.
me-device = {"\u2068"}{ $browser }{"\u2069"} على {"\u2068"}{ $system }{"\u2069"}
me-device-script = طرفية أو برنامج نصي
me-code-about = امسح هذا الرمز بالجهاز الآخر، أو افتح الرابط عليه. من يفعل ذلك يصبح أنت، فلا تُطلع عليه أحدًا.
me-code-life = يعمل مرة واحدة، خلال خمس دقائق.
me-code-qr = رمز QR للرابط أدناه
me-code-link = رابط للجهاز الآخر
me-code-paste = أو اختر «إدخال رمز» هناك، والصق هذا: {"\u2066"}{ $code }{"\u2069"}
me-code-expired = انتهت صلاحية هذا الرمز.
me-code-renew = إنشاء رمز جديد
me-link-title = ربط هذا الجهاز؟
me-link-how = افتح هذه الصفحة على الجهاز الآخر واختر «ربط جهاز آخر».
me-link-field = الرمز أو الرابط
me-link-about = سيلعب هذا الجهاز بملف اللاعب الذي أنشأ الرمز، باسمه وسلسلته وألعابه.
me-merge-about = لعب هذا الجهاز حتى الآن { $games ->
    [zero] { $games } لعبة
    [one] لعبة واحدة
    [two] لعبتين
    [few] { $games } ألعاب
    [many] { $games } لعبة
   *[other] { $games } لعبة
  } باسم { $name }. ستُدمج ألعاب هذا الملف وأرقامه وأجهزته في ملف اللاعب الذي أنشأ الرمز. لا يمكن التراجع عن ذلك.
me-link-warning = لا تتابع إلا إذا أنشأت الرمز بنفسك.
me-link = ربط
me-merge = ربط ودمج
me-code-spent = هذا الرمز منتهي الصلاحية أو مستخدم أو مكتوب خطأً. أنشئ رمزًا جديدًا على الجهاز الآخر.
me-linked = تم الربط. يلعب هذا الجهاز الآن باسم { $name }.
me-link-needless = حسابك هو ملفك على كل الأجهزة، فلا حاجة إلى الربط.

## The page of a room or a world

room-description = شاركنا حل لوحة من كاسحة الألغام.
room-world-description = شاركنا حل لوحة بلا نهاية من كاسحة الألغام.
room-title = العبوا معًا
room-world-title = بلا نهاية
room-mines = الألغام
room-safe-left = آمنة باقية
room-lives = الأرواح
room-cleared = المكتمل
room-time = الزمن
room-score = نقاطك
room-cells-open = المكشوف
room-sectors = القطاعات
room-place = الموضع
room-place-tip = نسخ رابط هذا الموضع (L)
room-mute = كتم الصوت
room-mute-tip = كتم الصوت (M)
room-help = طريقة اللعب
room-help-tip = طريقة اللعب (?)
room-people = الحضور
room-new-chat = رسائل جديدة
room-invite = دعوة
room-no-script = تحتاج اللعبة إلى JavaScript.
room-retry = إعادة المحاولة
room-clear-seed = إزالة البذرة
room-world-seeded = عالم من بذرة: يمكن لمنشئه معرفة الألغام.
room-world-intro = لوحة بلا نهاية. لا تخمين في الأزرق.
room-world-wrong-flag = العلم الخاطئ يكلّفك كاللغم.
room-key = ألوان القطاعات
room-key-sure = بلا تخمين
room-key-wild = قد يلزم الحظ
room-key-done = مكتمل
room-board = لوحة كاسحة الألغام
room-world-board = لوحة كاسحة ألغام بلا نهاية
room-keys = الأسهم للتنقل، والمسافة للكشف، وF لوضع علم، وS لقراءة الجوار. اضغط ? لعرض كل المفاتيح.
room-world-keys = الأسهم للتنقل، والمسافة للكشف، وF لوضع علم، وS لقراءة الجوار، وU لإيجاد حركة. اضغط ? لعرض كل المفاتيح.

## The bar below the board

bar-tools = وظيفة اللمس أو النقر
bar-dig = كشف
bar-flag = علم
bar-point = إشارة
bar-join = الانضمام إلى اللعبة
bar-hint = تلميح
bar-hint-tip = تلميح (H)
bar-next = التالي
bar-next-tip = الانتقال إلى موضع غير مكتمل (U)
bar-fit = ملاءمة
bar-fit-tip = عرض اللوحة كاملة
bar-new-round = جولة جديدة
bar-find-work = إيجاد حركة
bar-find-work-tip = الانتقال إلى موضع فيه حركة آمنة (U)
bar-my-move = حركتي
bar-my-move-tip = الانتقال إلى آخر حركة لك (B)
bar-map = الخريطة
bar-map-tip = إلى الخريطة ومنها (0)
bar-zoom-out = تصغير
bar-zoom-in = تكبير
bar-summary = الملخص
bar-replay = إعادة العرض
bar-again = اللعب مجددًا
bar-round-over = انتهت هذه الجولة.
bar-nothing-open = لم يُكشف شيء بعد.
bar-unfinished = غير مكتمل
bar-new-round-ask = بدء جولة جديدة؟
bar-new-round-cost = ما زالت هذه الجولة جارية، وستنتهي لكل من في الغرفة.
bar-given = هذه اللوحة من { $who ->
    [you] إعدادك
   *[other] إعداد { $who }
  }.
bar-given-rounds = هذه اللوحة من { $who ->
    [you] إعدادك
   *[other] إعداد { $who }
  }: الألغام نفسها في كل جولة.
bar-seeded = البذرة من { $who ->
    [you] اختيارك
   *[other] اختيار { $who }
  }، وبها تُعرف مواضع الألغام.

## The side panel

panel-label = الفريق والدردشة
panel-world-label = النقاط والفريق والدردشة
panel-top-scores = أعلى النقاط
panel-scoring = {"\u2066"}+1{"\u2069"} للخانة · {"\u2066"}+10{"\u2069"} للقطاع · {"\u2066"}−50{"\u2069"} للخطأ
panel-players = اللاعبون
panel-name = اسمك
panel-history = السجل
panel-history-tip = ألعابك وأجهزتك
panel-settings = الإعدادات
panel-add-bot = إضافة روبوت
panel-rules = القواعد
panel-controls = التحكم
panel-watch = مشاهدة فقط
panel-lock = قفل
panel-lock-about = القادمون الجدد يشاهدون فقط
panel-earlier = الجولات السابقة
panel-round = الجولة { $round }
panel-round-end = { $status ->
    [won] فوز بعد { $time }
    [lost] خسارة بعد { $time }
   *[abandoned] تُركت بعد { $time }
  }
panel-no-rounds = لم تُلعب أي جولة بعد.
panel-new-round = بدأت جولة جديدة.
panel-go = إلى اللعب
people-you = أنت
people-host = المضيف
people-bot = روبوت
people-admin = المشرف
people-asking = طلب لعب
people-watching = مشاهدة
people-muted = بلا دردشة
people-away = دون اتصال
people-here = { $count } هنا
people-closed = الدخول مغلق
people-locked = اللعب مقفل
people-asks = طلب لعب من { $name }.
people-admit = قبول
people-admit-name = قبول { $name }
people-refuse = رفض
people-refuse-name = رفض { $name }
people-ask = طلب اللعب
people-stop-asking = إلغاء الطلب
people-ask-later = يُحسب الطلب رسالة، والدردشة هنا بطيئة. حاول بعد قليل.
people-you-watch = مشاهدة فقط
people-you-watch-demoted = مشاهدة فقط: بقرار المضيف
people-you-watch-locked = { $noun ->
    [world] مشاهدة فقط: العالم مقفل
   *[room] مشاهدة فقط: الغرفة مقفلة
  }
people-empty-name = يجب أن يضم الاسم حرفًا مرئيًا.
bots-about = يلعب إلى جانبك، ولا يرى إلا ما تراه.
bots-about-race = لا يرى إلا لوحة فريقه.
bots-teammate = زميل في الفريق
bots-slow = منافس بطيء
bots-medium = منافس متوسط
bots-fast = منافس سريع

## Chat

chat-title = الدردشة
chat-message = الرسالة
chat-placeholder = اكتب شيئًا…
chat-send = إرسال
chat-said = { $name }: { $text }
chat-sending = جارٍ الإرسال…
chat-empty = لا يمكن إرسال رسالة فارغة.

## A round's result and summary

summary-won = اكتملت اللوحة!
summary-lost = نفدت الأرواح
summary-won-in = { $count ->
    [0] في { $time }، دون انفجار أي لغم.
   *[other] في { $time }، مع انفجار { $count ->
        [zero] { $count } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $count } ألغام
        [many] { $count } لغمًا
       *[other] { $count } لغم
      }.
  }
summary-share = اكتمل { NUMBER($share, style: "percent") }.
summary-loading = جارٍ التحميل…
summary-retrying = لا رد بعد. نحاول مجددًا…
summary-title = هذه الجولة
summary-players = من فعل ماذا
summary-hits = لماذا انفجر كل لغم
summary-close = العودة إلى اللوحة
summary-key-hit = لغم منفجر
summary-key-missed = لغم لم يُكتشف
summary-key-wrong = علم خاطئ
summary-before = اللوحة قبل الانفجار
summary-cells = { $count ->
    [zero] { $count } خانة
    [one] خانة واحدة
    [two] خانتان
    [few] { $count } خانات
    [many] { $count } خانة
   *[other] { $count } خانة
  }
summary-flags = { $count ->
    [zero] { $count } علم
    [one] علم واحد
    [two] علمان
    [few] { $count } أعلام
    [many] { $count } علمًا
   *[other] { $count } علم
  }
summary-mines = { $count ->
    [zero] { $count } إصابة
    [one] إصابة واحدة
    [two] إصابتان
    [few] { $count } إصابات
    [many] { $count } إصابة
   *[other] { $count } إصابة
  }
summary-hints = { $count ->
    [zero] { $count } تلميح
    [one] تلميح واحد
    [two] تلميحان
    [few] { $count } تلميحات
    [many] { $count } تلميحًا
   *[other] { $count } تلميح
  }

## Dialogs

dialog-done = تم

## Inviting

invite-title = دعوة الأصدقاء
invite-effect = كل من لديه { $needs ->
    [password] هذا الرابط وكلمة مرور الخادم
    [login] هذا الرابط وحساب في هذا الموقع
    [both] هذا الرابط وكلمة مرور الخادم وحساب في هذا الموقع
   *[link] هذا الرابط
  } { $effect ->
    [watch] يمكنه المشاهدة.
    [race] يمكنه الانضمام إلى السباق.
    [next] يمكنه الانضمام إلى السباق التالي.
    [play] يمكنه اللعب.
   *[board] يصل إلى اللوحة مباشرة.
  }
invite-locked = { $noun ->
    [world] العالم مقفل، فلن يلعب إلا بعد قبوله.
   *[room] الغرفة مقفلة، فلن يلعب إلا بعد قبوله.
  }
invite-closed = { $noun ->
    [world] العالم مغلق، فلن يدخل أحد جديد بهذا الرابط.
   *[room] الغرفة مغلقة، فلن يدخل أحد جديد بهذا الرابط.
  }
invite-qr = رمز QR للرابط
invite-link = رابط الدعوة
invite-share = مشاركة
invite-share-text = هيا نلعب كاسحة الألغام معًا.
invite-copy = نسخ
invite-copied = تم نسخ الرابط.
invite-not-copied = انسخ الرابط يدويًا.
invite-local = يعمل هذا العنوان على هذا الحاسوب فقط. للأجهزة الأخرى، شغّل الخادم مع {"\u2066"}{ $option }{"\u2069"} وافتح العنوان الذي يعرضه.
invite-screen = الشاشة الكبيرة
invite-screen-about = لجهاز العرض. تتابع مجريات اللعب.
invite-screen-race = لجهاز العرض. تعرض السباق دون كشف أي لوحة.
invite-list = الإدراج في الصفحة الرئيسية
invite-list-about = عندها يمكن لكل زائر للموقع أن ينضم.
invite-no-lobby = ليس في هذا الخادم قائمة ألعاب مفتوحة.
invite-list-title = العنوان
invite-list-example = عنوان، مثل «أهلًا بالمبتدئين»
invite-list-empty = لا يمكن ترك العنوان فارغًا.

## Notifications, and the title of a hidden tab

notify-switch = تلقي الإشعارات
notify-about = عند وصول صديق أو بدء سباق وأنا في علامة تبويب أخرى.
notify-on = الإشعارات مفعّلة.
notify-blocked = إعدادات المتصفح تحظرها لهذا الموقع.
notify-impossible = لا يستطيع هذا المتصفح عرضها.
notify-race-starting = السباق يوشك أن يبدأ
notify-race-on = انطلق السباق
notify-new-race = سباق جديد جاهز
notify-new-round = بدأت جولة جديدة
notify-asks = طلب لعب من { $name }
notify-come = معنا الآن { $name }
notify-many-come = وصل { $count ->
    [zero] { $count } شخص
    [one] شخص واحد
    [two] شخصان
    [few] { $count } أشخاص
    [many] { $count } شخصًا
   *[other] { $count } شخص
  }

## The menu behind a name

menu-admit = السماح باللعب
menu-refuse = رفض الطلب
menu-show-chat = إظهار الرسائل لي
menu-hide-chat = إخفاء الرسائل عني
menu-mute = منع من الدردشة
menu-unmute = السماح بالدردشة
menu-demote = نقل إلى المتفرجين
menu-host = تسليم الاستضافة
menu-host-ask = تسليم الاستضافة إلى { $name }؟
menu-host-cost = لن يعيدها إليك إلا من تسلّمها.
menu-host-yes = تسليم الاستضافة
menu-remove = إخراج…
menu-ban = حظر من الخادم…
menu-become-host = تولّي الاستضافة
menu-move = الانتقال إلى جهاز آخر
menu-watch-ask = الاكتفاء بالمشاهدة؟
menu-watch-cost = { $noun ->
    [world] العالم مقفل، فستحتاج إلى طلب اللعب من جديد.
   *[room] الغرفة مقفلة، فستحتاج إلى طلب اللعب من جديد.
  }
menu-watch-yes = مشاهدة
menu-leave = { $noun ->
    [world] مغادرة العالم
   *[room] مغادرة الغرفة
  }
menu-leave-ask = { $noun ->
    [world] مغادرة العالم؟
   *[room] مغادرة الغرفة؟
  }
menu-leave-seat = ستتخلى عن مقعدك.
menu-leave-host = بغياب المضيف، يمكن لأي لاعب تولّي الاستضافة.
menu-leave-unlocks = { $noun ->
    [world] بغياب المضيف، يمكن لأي لاعب تولّي الاستضافة، ويُفتح قفل العالم.
   *[room] بغياب المضيف، يمكن لأي لاعب تولّي الاستضافة، ويُفتح قفل الغرفة.
  }
menu-leave-score = ستخسر { $count ->
    [zero] { $count } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $count } نقاط
    [many] { $count } نقطة
   *[other] { $count } نقطة
  } نهائيًا. للاحتفاظ بنقاطك، يكفي إغلاق علامة التبويب.
menu-leave-heir = تسليم الاستضافة إلى { $name } والمغادرة
menu-leave-yes = مغادرة

## The host's rules

rules-title = { $noun ->
    [world] قواعد العالم
   *[room] قواعد الغرفة
  }
rules-closed = إغلاق الدخول
rules-closed-about = لا يمكن للقادمين الجدد حتى المشاهدة.
rules-strict = الوضع الصارم
rules-strict-about = لا يحل أحد محلك في غيابك.
rules-slow = الدردشة البطيئة
rules-slow-about = مدة الانتظار بين رسائل الشخص الواحد.
rules-slow-wait = { $count ->
    [0] معطّلة
   *[other] { $count ->
        [zero] { $count } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
      }
  }
rules-unban = رفع { $count ->
    [zero] { $count } حالة حظر
    [one] حظر واحد
    [two] حالتي حظر
    [few] { $count } حالات حظر
    [many] { $count } حالة حظر
   *[other] { $count } حالة حظر
  }
rules-departed = حذف رسائل من غادر أو حظره…

## Removing someone

remove-ask = إخراج { $name }؟
remove-open = دون حظر، تبقى العودة بالرابط ممكنة.
remove-locked = دون حظر، تبقى العودة للمشاهدة ممكنة.
remove-closed = { $noun ->
    [world] العالم مغلق، فالعودة غير ممكنة.
   *[room] الغرفة مغلقة، فالعودة غير ممكنة.
  }
remove-score = ستضيع نقاط هذا الشخص.
remove-yes = إخراج
remove-gone = غادر هذا الشخص بالفعل.
remove-departed = من الذي غادر؟
remove-quote = { $name }: «{ $text }»
remove-left = بعد مغادرة { $name }
remove-left-about = يشمل ذلك كل مقعد شغله هذا الشخص هنا.
remove-apply = تطبيق
remove-purge = حذف الرسائل
remove-purge-about = كل رسائل هذا الشخص، لدى الجميع.
remove-ban = حظر
remove-ban-address = قد يشترك في عنوان IP هذا منزل بأكمله.
remove-ban-devices = { $noun ->
    [world] يُمنع هذا الشخص من دخول العالم على كل أجهزته.
   *[room] يُمنع هذا الشخص من دخول الغرفة على كل أجهزته.
  }
remove-ban-newcomers = وكذلك القادمون الجدد من عنوانه، إلا من سبق له اللعب في هذا الموقع.
remove-ban-unknown = عنوان هذا الشخص غير معروف، فلا يمكن حظره.
remove-ban-own = هذا الشخص يشاركك عنوانك. لن يتمكن أي زائر جديد من شبكتك من الانضمام.
remove-server-ask = حظر { $name } من الخادم؟
remove-server-about = يُمنع هذا الشخص من كل الغرف والعوالم، وكذلك القادمون الجدد من عنوانه. يمكن رفع الحظر من صفحة المشرف.
remove-server-yes = حظر
remove-server-done = تم حظر { $name } من الخادم.

## Moving a seat to another device

transfer-about = امسح هذا الرمز بالجهاز الآخر. من يفتحه يأخذ مقعدك، فلا تُطلع عليه أحدًا.
transfer-qr = رمز QR للرابط أدناه
transfer-link = رابط مقعدك
transfer-time = يعمل مرة واحدة، خلال { $time }.
transfer-expired = انتهت صلاحية هذا الرمز.
transfer-renew = إنشاء رمز جديد
transfer-failed = لم يُنقل مقعدك
transfer-spent = هذا الرمز منتهي الصلاحية أو مستخدم. أنشئ رمزًا جديدًا على الجهاز الآخر.
transfer-retry = إعادة المحاولة
transfer-skip = الدخول بدونه

## News, above the board and between the lines of chat

news-tip = اكشف أي خانة: الأولى آمنة دائمًا.
news-tip-no-guess = لن تحتاج إلى التخمين أبدًا.
news-hit = { $who ->
    [you] أصابك لغم
   *[other] لغم أصاب { $who }
  } في { $place }.
news-lives = { $count ->
    [zero] لم تبقَ أرواح.
    [one] بقيت روح واحدة.
    [two] بقيت روحان.
    [few] بقيت { $count } أرواح.
    [many] بقيت { $count } روحًا.
   *[other] بقيت { $count } روح.
  }
news-round = بدأت الجولة { $round } { $who ->
    [you] بطلب منك
   *[other] بطلب من { $who }
  }.
news-dug-first = الكشف الأول { $who ->
    [you] كان لك
   *[other] كان من { $who }
  }.
news-laying = جارٍ إعداد لوحة بلا تخمين…
news-not-laid = تعذّر إعداد اللوحة بعد محاولة بدء من { $name }.
news-opened = { $who ->
    [you] افتتحت اللوحة.
   *[other] افتُتحت اللوحة على يد { $who }.
  }
news-unplayed = { $action ->
    [flag] لم يوضع علمك في { $place }.
    [chord] لم يُنفَّذ كشف الجوار في { $place }.
   *[dig] لم يُنفَّذ كشفك في { $place }.
  }
news-maybe-unplayed = { $action ->
    [flag] ربما لم يوضع علمك في { $place }.
    [chord] ربما لم يُنفَّذ كشف الجوار في { $place }.
   *[dig] ربما لم يُنفَّذ كشفك في { $place }.
  }
news-unplayed-count = لم تُنفَّذ { $count ->
    [zero] { $count } حركة
    [one] حركة واحدة
    [two] حركتان
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
  }.
news-maybe-unplayed-count = ربما لم تُنفَّذ { $count ->
    [zero] { $count } حركة
    [one] حركة واحدة
    [two] حركتان
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
  }.
news-host-left = غادر المضيف. يمكن لأي لاعب تولّي الاستضافة.
news-notice = من الخادم: {"\u2068"}{ $text }{"\u2069"}
news-no-storage = يحظر هذا المتصفح التخزين، فلن يبقى مقعدك بعد إغلاق علامة التبويب.
news-forgotten = لم يعد الخادم يعرف لاعب هذا المتصفح. مقعدك باقٍ، ويمكنك متابعة اللعب.
news-not-loaded = تعذّر التحميل. حاول مجددًا.
news-race-not-loaded = تعذّر تحميل السباق. نحاول مجددًا…
news-became-host = انتقلت الاستضافة { $who ->
    [you] إليك
   *[other] إلى { $who }
  }.
news-you-host = انتقلت الاستضافة إليك بقرار من { $name }.
news-made-host = انتقلت الاستضافة إلى { $name } { $who ->
    [you] بقرار منك
   *[other] بقرار من { $who }
  }.
news-closed = { $noun ->
    [world] أُغلق العالم
   *[room] أُغلقت الغرفة
  } { $who ->
    [you] بقرار منك
   *[other] بقرار من { $who }
  }.
news-locked = { $noun ->
    [world] أُقفل العالم
   *[room] أُقفلت الغرفة
  } { $who ->
    [you] بقرار منك
   *[other] بقرار من { $who }
  }.
news-unlocked = { $noun ->
    [world] فُتح قفل العالم
   *[room] فُتح قفل الغرفة
  } { $who ->
    [you] بقرار منك
   *[other] بقرار من { $who }
  }.
news-reopened = { $noun ->
    [world] فُتح العالم
   *[room] فُتحت الغرفة
  } للمتفرجين { $who ->
    [you] بقرار منك
   *[other] بقرار من { $who }
  }.
news-strict-on = فُعّل الوضع الصارم { $who ->
    [you] بقرار منك
   *[other] بقرار من { $who }
  }.
news-strict-off = أُوقف الوضع الصارم { $who ->
    [you] بقرار منك
   *[other] بقرار من { $who }
  }.
news-slow = { $count ->
    [0] أُوقفت الدردشة البطيئة
   *[other] ضُبطت الدردشة البطيئة على { $count ->
        [zero] { $count } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
      }
  } { $who ->
    [you] بقرار منك
   *[other] بقرار من { $who }
  }.
news-listed = { $noun ->
    [world] أُدرج العالم
   *[room] أُدرجت الغرفة
  } في الصفحة الرئيسية { $who ->
    [you] بقرار منك
   *[other] بقرار من { $who }
  }.
news-unlisted = { $noun ->
    [world] أُزيل العالم
   *[room] أُزيلت الغرفة
  } من الصفحة الرئيسية { $who ->
    [you] بقرار منك
   *[other] بقرار من { $who }
  }.
news-unbanned = رُفع الحظر عن الجميع { $who ->
    [you] بقرار منك
   *[other] بقرار من { $who }
  }.
news-admitted = سُمح لك باللعب بقرار من { $name }.
news-demoted = نُقلت إلى المتفرجين بقرار من { $name }.
news-muted = مُنعت من الدردشة بقرار من { $name }.
news-unmuted = سُمح لك بالدردشة بقرار من { $name }.
news-refused = رُفض طلبك حاليًا بقرار من { $name }.

## What happened while the connection was lost

missed = أثناء انقطاعك: { $changes }.
missed-round = بدأت الجولة { $round }
missed-lobby = أُعدّ سباق جديد
missed-race = بدأ سباق جديد
missed-cells = كُشفت { $count ->
    [zero] { $count } خانة
    [one] خانة واحدة
    [two] خانتان
    [few] { $count } خانات
    [many] { $count } خانة
   *[other] { $count } خانة
  }
missed-undone = عاد الخادم إلى حالة سابقة
missed-mines = انفجر { $count ->
    [zero] { $count } لغم
    [one] لغم واحد
    [two] لغمان
    [few] { $count } ألغام
    [many] { $count } لغمًا
   *[other] { $count } لغم
  }
missed-flags = تغيّرت الأعلام
missed-race-end = انتهى السباق
missed-won = انتهت الجولة بالفوز
missed-lost = انتهت الجولة بالخسارة
missed-host = تغيّر المضيف
missed-locked = أُقفلت الغرفة
missed-unlocked = فُتح قفل الغرفة

## The connection

status-connecting = جارٍ الاتصال…
status-online = متصل
status-reconnecting = إعادة الاتصال…
status-ended = غير متصل
status-unreachable = يتعذّر الوصول إلى الخادم الآن.
status-lost = انقطع الاتصال. { $count ->
    [0] ستُرسل حركاتك عند عودته.
   *[other] ستُرسل { $count ->
        [zero] { $count } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
      } عند عودته.
  }
status-upgraded = يتوفر إصدار جديد على الخادم.
status-reload = إعادة التحميل
status-gone = { $noun ->
    [world] هذا العالم غير موجود
   *[room] هذه الغرفة غير موجودة
  }
status-gone-why = { $noun ->
    [world] قد يكون في الرابط خطأ، أو انتهت صلاحية العالم أو حُذف. إن عاد، عاد معه مقعدك.
   *[room] قد يكون في الرابط خطأ، أو انتهت صلاحية الغرفة أو حُذفت. إن عادت، عاد معها مقعدك.
  }
status-removed = تم إخراجك
status-removed-why = { $noun ->
    [world] أخرجك المضيف من هذا العالم.
   *[room] أخرجك المضيف من هذه الغرفة.
  }
status-moved = نُقل مقعدك
status-moved-why = صار على جهازك الآخر. أعد التحميل لتنضم هنا بمقعد جديد.
status-not-admin = رُفض رمز المشرف
status-not-admin-why = افتح صفحة المشرف وأدخله مجددًا.
status-password = يتطلب هذا الخادم كلمة مروره
status-password-why = أعد تحميل الصفحة لإدخالها.
status-signed-out = لم تسجّل الدخول
status-signed-out-why = أعد تحميل الصفحة لتسجيل الدخول.
status-left = { $noun ->
    [world] غادرت هذا العالم
   *[room] غادرت هذه الغرفة
  }
status-left-why = أُخلي مقعدك.
status-refused = { $noun ->
    [world] لا يمكنك الانضمام إلى هذا العالم
   *[room] لا يمكنك الانضمام إلى هذه الغرفة
  }
status-world-ban = حظرك المضيف من هذا العالم، أو حظر شخصًا على شبكتك.
status-world-closed = أغلق المضيف هذا العالم أمام القادمين الجدد.
status-new-game = بدء لعبة جديدة

## What a screen reader says

voice-content = { $cell ->
    [H] مخفية
    [F] علم
    [X] لغم منفجر
    [M] لغم
    [W] علم خاطئ
    [0] فارغة
   *[number] { $cell }
  }
voice-cell = { $content }، { $place }. حولها: { $around }.
voice-hidden = المخفية { $count }
voice-marked = المعلَّمة { $count }
voice-numbers = الأرقام { $numbers }
voice-neighbour = { $direction ->
    [up-left] أعلى اليسار { $content }
    [up] فوق { $content }
    [up-right] أعلى اليمين { $content }
    [left] يسار { $content }
    [right] يمين { $content }
    [down-left] أسفل اليسار { $content }
    [down] تحت { $content }
   *[down-right] أسفل اليمين { $content }
  }
voice-opened = كُشفت { $count ->
    [zero] { $count } خانة
    [one] خانة واحدة
    [two] خانتان
    [few] { $count } خانات
    [many] { $count } خانة
   *[other] { $count } خانة
  }.
voice-pointed = إشارة { $who ->
    [you] منك
   *[other] من { $who }
  } إلى { $place }. اضغط G للانتقال إليها.
voice-board = { $rows ->
    [zero] { $rows } صف
    [one] صف واحد
    [two] صفان
    [few] { $rows } صفوف
    [many] { $rows } صفًا
   *[other] { $rows } صف
  }، { $cols ->
    [zero] { $cols } عمود
    [one] عمود واحد
    [two] عمودان
    [few] { $cols } أعمدة
    [many] { $cols } عمودًا
   *[other] { $cols } عمود
  }، { $status ->
    [ready] جاهزة
    [won] فوز
    [lost] خسارة
   *[playing] اللعب جارٍ
  }.
voice-left = المتبقي { $mines ->
    [zero] { $mines } لغم
    [one] لغم واحد
    [two] لغمان
    [few] { $mines } ألغام
    [many] { $mines } لغمًا
   *[other] { $mines } لغم
  } و{ $safe ->
    [zero] { $safe } خانة آمنة
    [one] خانة آمنة واحدة
    [two] خانتان آمنتان
    [few] { $safe } خانات آمنة
    [many] { $safe } خانة آمنة
   *[other] { $safe } خانة آمنة
  }، { $lives }.
voice-teammate = { $name }: { $deeds }، وآخر حركة في { $place }.
voice-cells = كُشفت { $count ->
    [zero] { $count } خانة
    [one] خانة واحدة
    [two] خانتان
    [few] { $count } خانات
    [many] { $count } خانة
   *[other] { $count } خانة
  }
voice-flags = تغيّر { $count ->
    [zero] { $count } علم
    [one] علم واحد
    [two] علمان
    [few] { $count } أعلام
    [many] { $count } علمًا
   *[other] { $count } علم
  }
voice-mines = انفجر { $count ->
    [zero] { $count } لغم
    [one] لغم واحد
    [two] لغمان
    [few] { $count } ألغام
    [many] { $count } لغمًا
   *[other] { $count } لغم
  }
voice-others = ولعب أيضًا { $count ->
    [zero] { $count } غيرهم
    [one] شخص آخر
    [two] شخصان آخران
    [few] { $count } أشخاص آخرون
    [many] { $count } شخصًا آخر
   *[other] { $count } شخص آخر
  }.

## Made-up names

made-up-name = { $animal } { $mood }
made-up-moods = شجاع, هادئ, ذكي, نشيط, لطيف, مرح, يقظ, محظوظ, سعيد, رشيق, حكيم, سريع
made-up-animals = صقر, نمر, فهد, أسد, غزال, دلفين, بلبل, هدهد, سنجاب, أرنب, نورس, بطريق

## Presses and keys

loading-world-retrying = تعذّر تحميل العالم. نحاول مجددًا…
press-too-soon = تحرّك العرض للتو. اضغط مجددًا.
press-tap-flags = الآن اللمس يضع علمًا، والضغط المطوّل يكشف.
keys-edge = حافة اللوحة.
keys-press-again = اضغط مجددًا للعب هنا.
question-tool = علامة استفهام
question-word = علامة استفهام

## Why a move did nothing

move-was-frozen = كان خطأ سابق قد جمّدك.
move-had-changed = كانت تلك الخانة قد تغيّرت.
move-unflag-first = أزل العلم أولًا.
move-not-a-number = كشف الجوار متاح للأرقام فقط.
move-open-already = هذه الخانة مكشوفة بالفعل.
move-round-over = انتهت الجولة.
move-could-not = لم يكن بإمكانك اللعب حينها.
move-just-changed = غيّر أحد زملائك هذه الخانة للتو.
move-round-before = كانت الحركة للجولة السابقة.
move-flags-changed = تغيّرت الأعلام حول هذا الرقم للتو. انظر مجددًا.
move-only-first = الكشف الأول وحده مضمون الأمان.
move-opened-first = سبقك غيرك إلى افتتاح اللوحة. انظر مجددًا قبل أن تكشف.
move-new-round = كانت جولة جديدة قد بدأت.
move-round-ended = كانت الجولة قد انتهت.
move-watching = أنت في وضع المشاهدة، فلا يمكنك اللعب.
move-beaten = سبقتك حركة أخرى إلى هذه الخانة.
move-flag-gone = كان علم بجوار هذا الرقم قد أُزيل.
move-nothing-left = لم يبقَ هنا ما يُكشف.
move-wrong-count = { $flags ->
    [0] لا أعلام حول الرقم { $number }
   *[other] حول الرقم { $number } { $flags ->
        [zero] { $flags } علم
        [one] علم واحد
        [two] علمان
        [few] { $flags } أعلام
        [many] { $flags } علمًا
       *[other] { $flags } علم
      }
  }، فلم يُكشف شيء.
move-out-of-reach = بعيدة المنال. العب خانة بارزة بجوار أرض مكشوفة.
move-not-arrived = لم يُحمَّل هذا الجزء من العالم بعد.
move-found-already = هذا لغم سبق اكتشافه.
move-flag-stays = العلم يبقى دائمًا.
move-flagged = وُضع { $count ->
    [zero] { $count } علم
    [one] علم واحد
    [two] علمان
    [few] { $count } أعلام
    [many] { $count } علمًا
   *[other] { $count } علم
  }.

## The dialog of a player's own controls

choices-title = التحكم
choices-chording = كشف الجوار بالفأرة
choices-chording-click = النقر على رقم
choices-chording-buttons = الزران معًا أو الزر الأوسط
choices-flag-by-number = أعلام حول الرقم <small>النقر عليه يضع أعلامًا على جواره المخفي، إن كان كله ألغامًا حتمًا.</small>
choices-question-marks = علامات الاستفهام <small>ملاحظات لا يراها غيرك.</small>
choices-hold = مدة الضغط المطوّل
choices-hold-short = قصيرة
choices-hold-medium = متوسطة
choices-hold-long = طويلة
choices-theme = المظهر
choices-theme-system = حسب النظام
choices-theme-light = فاتح
choices-theme-dark = داكن
choices-high-contrast = أرقام عالية التباين
choices-volume = مستوى الصوت
choices-vibration = الاهتزاز عند الضغط المطوّل

## How to play

help-title = طريقة اللعب
help-rules = اكشفوا معًا كل الخانات الآمنة. يدل الرقم على عدد الألغام الملاصقة له. وحين تحيط به أعلام بعدده، استخدم <em>كشف الجوار</em> لكشف الباقي. كل لغم يكلّف الفريق روحًا.
help-room-keys = تعمل المفاتيح على الخانة التي تحت الفأرة، أو على المحاطة بالحلقة بعد ضغط سهم. <kbd>H</kbd> يطلب تلميحًا، ثم ينفّذه <kbd>Enter</kbd>. وينقلك <kbd>G</kbd> إلى آخر إشارة أو تلميح أو انفجار، و<kbd>U</kbd> إلى الموضع التالي غير المكتمل، و<kbd>T</kbd> إلى الدردشة، و<kbd>Esc</kbd> يعيدك منها. <kbd>N</kbd> يبدأ جولة جديدة، و<kbd>M</kbd> يكتم الصوت، و<kbd>O</kbd> يفتح إعدادات التحكم. ومع قارئ الشاشة، يقرأ <kbd>S</kbd> كل خانة مجاورة، و<kbd>I</kbd> النتيجة.
help-race = في السباق، لكل فريق نسخة من اللوحة نفسها، ويفوز أول من يكملها. اللغم يجمّد فريقك بعض الوقت. <kbd>R</kbd> يقرأ الترتيب عبر قارئ الشاشة.
help-turned = أُديرت هذه اللوحة لتناسب شاشتك: صفوفها رأسية وأعمدتها أفقية.
help-world-rules = يلعب الجميع على لوحة واحدة بلا حدود. يدل الرقم على عدد الألغام الملاصقة له. يُحكم على العلم فورًا، والصحيح يبقى دائمًا. أما العلم الخاطئ أو كشف لغم فخطأ يجمّدك قليلًا.
help-world-score = تكسب نقطة عن كل خانة تكشفها أو تضع عليها علمًا، و10 نقاط عن كل قطاع تكمله. يكلّفك الخطأ 50 نقطة، لكن النقاط لا تنزل عن 0. وتبقى نقاطك محفوظة بعد إغلاق علامة التبويب.
help-world-blue = القطاعات الزرقاء تجاور المكتملة، ولا تحتاج إلى تخمين أبدًا.
help-world-grey = الرمادية قد تحتاج إليه، حتى يكتمل قطاع مجاور.
help-world-green = القطاعات الخضراء مكتملة.
help-world-flat = الخانات الباهتة المسطحة بعيدة المنال: العب بجوار أرض مكشوفة.
help-world-keys = تعمل المفاتيح على الخانة التي تحت الفأرة، أو على المحاطة بالحلقة بعد ضغط سهم. <kbd>H</kbd> يطلب تلميحًا، ثم ينفّذه <kbd>Enter</kbd>. ويجد لك <kbd>U</kbd> حركة، و<kbd>B</kbd> يعيدك إلى آخر حركة لك، و<kbd>0</kbd> يعرض الخريطة. وينقلك <kbd>G</kbd> إلى آخر إشارة أو تلميح أو انفجار، و<kbd>Home</kbd> إلى حيث بدأ العالم، و<kbd>T</kbd> إلى الدردشة، و<kbd>Esc</kbd> يعيدك منها. <kbd>L</kbd> يعطيك رابط هذا الموضع، و<kbd>O</kbd> يفتح إعدادات التحكم. ومع قارئ الشاشة، يقرأ <kbd>S</kbd> كل خانة مجاورة، و<kbd>I</kbd> النتيجة.
help-change-controls = إعدادات التحكم
help-got-it = فهمت

## The help's table. Its four columns must fit a phone, so use short words.

help-to = الإجراء
help-mouse = الفأرة
help-touch = اللمس
help-keys = المفاتيح
help-space = مسافة
help-enter = Enter
help-dig = كشف
help-dig-mouse = نقر
help-dig-touch = لمس، أو ضغط مطوّل مع «علم»
help-flag = علم
help-flag-mouse = نقر أيمن
help-flag-touch = ضغط مطوّل، أو لمس مع «علم»
help-chord = كشف الجوار
help-chord-mouse = نقر رقم؛ الزر الأوسط أو الزران
help-chord-buttons = الزر الأوسط أو الزران
help-chord-touch = كشف على رقم
help-around = أعلام حول الرقم
help-around-mouse = نقر الرقم
help-around-touch = لمس الرقم
help-question = وضع «?»
help-question-mouse = نقر أيمن على علم، أو «?» ثم نقر
help-question-tool = «?» ثم نقر
help-question-touch = «?» ثم لمس
help-point = إشارة
help-point-mouse = نقر مع Shift
help-point-touch = «إشارة» ثم لمس
help-move = تنقّل
help-move-mouse = سحب؛ إصبعان على لوحة اللمس
help-move-touch = سحب
help-move-keys = الأسهم؛ <kbd>Shift</kbd> للقفز
help-zoom = تكبير
help-zoom-mouse = العجلة؛ مباعدة إصبعين
help-zoom-touch = مباعدة إصبعين

## A hint's card

hint-safe = آمنة
hint-mine = لغم
hint-guess = أفضل تخمين
hint-heading = { $title }: { $place }
hint-asked = { $who ->
    [you] بطلب منك.
   *[other] بطلب من { $who }.
  }
hint-dig = كشف الخانة
hint-flag = وضع علم
hint-unflag = إزالة العلم
hint-newer = يليه تلميح أحدث
hint-outdated = لم يعد هذا التلميح صالحًا.
hint-not-yet = لم يصل التلميح بعد.
hint-beaten = سبق الفريق إليها. اطلب تلميحًا آخر.
hint-choose = اختر خانة بالأسهم، أو اضغط H لطلب تلميح.
hint_off = التلميحات معطّلة في هذه الغرفة. يمكن تفعيلها في جولة جديدة.

## A hint's reasons

hint_opening = اكشف أي خانة: الأولى آمنة دائمًا.
hint_wrong_flag = هذا العلم خاطئ.
hint_unflag = أزل العلم.
hint_move = { $action ->
    [flag] ضع عليها علمًا.
   *[dig] اكشفها.
  }
hint_needs_all = الرقم { $number } الواقع { $side ->
    [above] فوق
    [below] تحت
    [left] يسار
    [right] يمين
    [above-left] أعلى يسار
    [above-right] أعلى يمين
    [below-left] أسفل يسار
   *[below-right] أسفل يمين
  } هذه الخانة يحتاج إلى { $found ->
    [0] { $need ->
        [zero] { $need } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $need } ألغام
        [many] { $need } لغمًا
       *[other] { $need } لغم
      }
   *[other] { $need ->
        [zero] { $need } لغم آخر
        [one] لغم واحد آخر
        [two] لغمين آخرين
        [few] { $need } ألغام أخرى
        [many] { $need } لغمًا آخر
       *[other] { $need } لغم آخر
      }
  }، ولم يبقَ حوله إلا { $need ->
    [zero] { $need } خانة مخفية
    [one] خانة مخفية واحدة
    [two] خانتان مخفيتان
    [few] { $need } خانات مخفية
    [many] { $need } خانة مخفية
   *[other] { $need } خانة مخفية
  }، إذن في هذه الخانة لغم.
hint_met = الرقم { $number } الواقع { $side ->
    [above] فوق
    [below] تحت
    [left] يسار
    [right] يمين
    [above-left] أعلى يسار
    [above-right] أعلى يمين
    [below-left] أسفل يسار
   *[below-right] أسفل يمين
  } هذه الخانة { $number ->
    [0] لا يلاصق أي لغم
    [1] يلاصق لغمه بالفعل
    [2] يلاصق لغميه بالفعل
   *[other] يلاصق كل ألغامه بالفعل
  }، إذن هذه الخانة آمنة.
hint_one_forces = الرقم { $number } { $marked ->
    [2] المحدَّد الآخر
   *[1] المحدَّد
  } يحتاج إلى لغم في كل خانة مخفية تلاصقه.
hint_many_force = الأرقام المحدَّدة الأخرى تحتاج إلى لغم في كل خانة مخفية تلاصقها.
hint_filled = وبذلك يستوفي الرقم { $number } الواقع { $side ->
    [above] فوق
    [below] تحت
    [left] يسار
    [right] يمين
    [above-left] أعلى يسار
    [above-right] أعلى يمين
    [below-left] أسفل يسار
   *[below-right] أسفل يمين
  } هذه الخانة { $number ->
    [1] لغمه
    [2] لغميه
   *[other] كل ألغامه
  }، إذن هذه الخانة آمنة.
hint_only_mines = بقي { $count ->
    [zero] { $count } لغم
    [one] لغم واحد
    [two] لغمان
    [few] { $count } ألغام
    [many] { $count } لغمًا
   *[other] { $count } لغم
  } وخانات مخفية بالعدد نفسه، إذن في هذه الخانة لغم.
hint_all_found = اكتُشفت كل ألغام اللوحة، إذن هذه الخانة آمنة.
hint_every_layout = بقي في اللوحة { $count ->
    [zero] { $count } لغم
    [one] لغم واحد
    [two] لغمان
    [few] { $count } ألغام
    [many] { $count } لغمًا
   *[other] { $count } لغم
  }. وفي كل توزيع ممكن لهذا العدد، { $kind ->
    [mine] يكون في هذه الخانة لغم
   *[safe] تكون هذه الخانة آمنة
  }.
hint_no_other_way = { $kind ->
    [mine] لو كانت هذه الخانة آمنة
   *[safe] لو كان في هذه الخانة لغم
  }، لما وُجد توزيع للألغام يوافق { $count ->
    [zero] الأرقام
    [one] الرقم
    [two] الرقمين معًا
    [few] الأرقام الـ{ $count } كلها
    [many] الأرقام الـ{ $count } كلها
   *[other] الأرقام الـ{ $count } كلها
  }. { $kind ->
    [mine] إذن فيها لغم.
   *[safe] إذن هي آمنة.
  }

## A hint's reasons, from two numbers

hint_pair_limit = الرقم { $b_side ->
    [left] { $b } الأيسر
    [right] { $b } الأيمن
    [above] { $b } العلوي
    [below] { $b } السفلي
   *[none] { $b }
  } يحتاج إلى { $found ->
    [0] { $need ->
        [zero] { $need } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $need } ألغام
        [many] { $need } لغمًا
       *[other] { $need } لغم
      }
   *[other] { $need ->
        [zero] { $need } لغم آخر
        [one] لغم واحد آخر
        [two] لغمين آخرين
        [few] { $need } ألغام أخرى
        [many] { $need } لغمًا آخر
       *[other] { $need } لغم آخر
      }
  } فقط، فلا تضم الخانات المشتركة بينه وبين الرقم { $a_side ->
    [left] { $a } الأيسر
    [right] { $a } الأيمن
    [above] { $a } العلوي
    [below] { $a } السفلي
   *[none] { $a }
  } أكثر من { $need ->
    [zero] { $need } لغم
    [one] لغم واحد
    [two] لغمين
    [few] { $need } ألغام
    [many] { $need } لغمًا
   *[other] { $need } لغم
  }.
hint_pair_mines = أما الرقم { $a_side ->
    [left] { $a } الأيسر
    [right] { $a } الأيمن
    [above] { $a } العلوي
    [below] { $a } السفلي
   *[none] { $a }
  } فيحتاج إلى { $found ->
    [0] { $need ->
        [zero] { $need } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $need } ألغام
        [many] { $need } لغمًا
       *[other] { $need } لغم
      }
   *[other] { $need ->
        [zero] { $need } لغم آخر
        [one] لغم واحد آخر
        [two] لغمين آخرين
        [few] { $need } ألغام أخرى
        [many] { $need } لغمًا آخر
       *[other] { $need } لغم آخر
      }
  }، إذن { $own ->
    [1] في خانته المخفية الباقية، وهي هذه، لغم
    [2] في خانتيه المخفيتين الباقيتين لغمان، وهذه إحداهما
   *[other] خاناته المخفية الـ{ $own } الباقية كلها ألغام، ومنها هذه
  }.
hint_pair_overflow = الرقم { $a_side ->
    [left] { $a } الأيسر
    [right] { $a } الأيمن
    [above] { $a } العلوي
    [below] { $a } السفلي
   *[none] { $a }
  } يحتاج إلى { $found ->
    [0] { $need ->
        [zero] { $need } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $need } ألغام
        [many] { $need } لغمًا
       *[other] { $need } لغم
      }
   *[other] { $need ->
        [zero] { $need } لغم آخر
        [one] لغم واحد آخر
        [two] لغمين آخرين
        [few] { $need } ألغام أخرى
        [many] { $need } لغمًا آخر
       *[other] { $need } لغم آخر
      }
  }، لكن خاناته التي لا تلاصق الرقم { $b_side ->
    [left] { $b } الأيسر
    [right] { $b } الأيمن
    [above] { $b } العلوي
    [below] { $b } السفلي
   *[none] { $b }
  } لا تتسع لأكثر من { $own ->
    [zero] { $own } لغم
    [one] لغم واحد
    [two] لغمين
    [few] { $own } ألغام
    [many] { $own } لغمًا
   *[other] { $own } لغم
  }. إذن في الخانات المشتركة بينهما { $shared ->
    [zero] { $shared } لغم
    [one] لغم واحد
    [two] لغمان
    [few] { $shared } ألغام
    [many] { $shared } لغمًا
   *[other] { $shared } لغم
  }.
hint_pair_within = الرقم { $a_side ->
    [left] { $a } الأيسر
    [right] { $a } الأيمن
    [above] { $a } العلوي
    [below] { $a } السفلي
   *[none] { $a }
  } يحتاج إلى { $found ->
    [0] { $need ->
        [zero] { $need } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $need } ألغام
        [many] { $need } لغمًا
       *[other] { $need } لغم
      }
   *[other] { $need ->
        [zero] { $need } لغم آخر
        [one] لغم واحد آخر
        [two] لغمين آخرين
        [few] { $need } ألغام أخرى
        [many] { $need } لغمًا آخر
       *[other] { $need } لغم آخر
      }
  }، وكل خاناته المخفية تلاصق أيضًا الرقم { $b_side ->
    [left] { $b } الأيسر
    [right] { $b } الأيمن
    [above] { $b } العلوي
    [below] { $b } السفلي
   *[none] { $b }
  }.
hint_pair_safe = وبذلك يستوفي الرقم { $b_side ->
    [left] { $b } الأيسر
    [right] { $b } الأيمن
    [above] { $b } العلوي
    [below] { $b } السفلي
   *[none] { $b }
  } حاجته، إذن بقية خاناته المخفية آمنة، ومنها هذه.

## A hint that is a guess. "It" is the hinted cell.

hint_guess = لا خانة مضمونة الأمان، فلا بد من التخمين. احتمال وجود لغم في هذه الخانة { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_endgame = وهي الأكثر تحقيقًا للفوز بين الحركات الباقية.
hint_coin_toss = لن تحسم أمرها أي حركة أخرى، فالأفضل تجربتها الآن.
hint_progress = ليست الأكثر أمانًا، لكنها الأرجح أن تفتح طريقًا.
hint_safest = لا خانة أكثر أمانًا منها.
hint_estimate = لم يُعثر على خانة آمنة، لكن اللوحة أعقد من أن يُجزم بذلك. هذا أفضل تخمين وُجد، ويُقدَّر احتمال اللغم فيه بنحو { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hint_guessed_flag = وعلمها مجرد تخمين أيضًا، فأزله أولًا.

## Why a mine was hit

hit-by = لغم أصاب { $name } في { $place }.
hit_wrong_flag = علم خاطئ جعل الرقم { $number } يبدو مستوفيًا ألغامه.
hit-flagged-by = وُضع على يد { $name } في { $place }.
hit_proved = أثبتت الأرقام أنه لغم، وكانت هناك خانة أخرى آمنة يقينًا.
hit_needless = كان تخمينًا بلا داعٍ، فقد كانت هناك خانة أخرى آمنة يقينًا.
hit_tangled = لم يُعثر على حركة آمنة، لكن اللوحة كانت أعقد من أن يُجزم بذلك.
hit_unexamined = لم يُحلَّل السبب.
hit_forced = لم تكن هناك خانة آمنة، فكان لا بد من التخمين.
hit_risk = كانت نسبة الخطر { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }.
hit_riskier = كانت نسبة الخطر { NUMBER($risk, style: "percent", maximumFractionDigits: 1) }، وأدنى نسبة متاحة { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
hit_known_mine = لكن الأرقام أثبتت أن هذا لغم، وكانت أدنى نسبة خطر متاحة { NUMBER($least, style: "percent", maximumFractionDigits: 1) }.
hit-show = عرض
hit-show-flag = عرض العلم
hit-show-safe = عرض الحركة الآمنة

## Refusals

refusal-barred = رفض وسيط أمام هذا الخادم الطلب (403). راجع من يديره.
refusal-no-room = هذه الغرفة غير موجودة على الخادم. قد يكون في الرابط خطأ، أو انتهت صلاحيتها.
refusal-no-round = هذه الجولة غير محفوظة. إما أنها لم تُلعب أو أنها قديمة جدًا.
refusal-not-sweeproom = جاء الرد على هذا العنوان من شيء غير اللعبة.
refusal-offline = لا يوجد اتصال، فتعذّر الإرسال. حاول بعد قليل.
refusal-password-needed = يتطلب هذا الخادم كلمة مروره.
refusal-room-full = الغرفة ممتلئة حاليًا.
refusal-round-over = انتهت هذه الجولة.
refusal-round-unfinished = ما زالت تلك الجولة جارية.
refusal-sign-in = يتطلب هذا الموقع تسجيل الدخول أولًا. أعد تحميل الصفحة.
refusal-stale = تغيّر وضع اللعبة للتو. انظر ثم حاول مجددًا.
refusal-too-early = لا يمكنك اللعب بعد.
refusal-too-large = هذا أكبر مما يقبله الخادم.
refusal-unanswered = انقطع الاتصال قبل وصول الرد.
refusal-unavailable = لا يستطيع الخادم فعل ذلك الآن. حاول بعد قليل.
refusal-unidentified = لم تسجّل الدخول. أعد تحميل الصفحة لتسجيله.
refusal-unreachable = لم يستجب الخادم. حاول بعد قليل.
refusal-upgrade-required = اتصال WebSocket محجوب. ربما يحذف خادم وكيل ترويسة Upgrade.
refusal-rate-limited = طلبات كثيرة دفعة واحدة. حاول بعد { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
  }.
refusal-other = تعذّر على الخادم فعل ذلك.
refused_origin = لا يُسمح لصفحات هذا المصدر باستخدام الخادم. يمكن لمشغّله إضافته في {"\u2066"}--public-url{"\u2069"} أو {"\u2066"}--allow-origin{"\u2069"}.
refused_room_ban = حظرك المضيف من هذه الغرفة، أو حظر شخصًا على شبكتك.
refused_server_ban = حُظرت من هذا الخادم، أو حُظر شخص على شبكتك.
refused_closed = أغلق المضيف هذه الغرفة أمام القادمين الجدد.
refused_locked = الغرفة مقفلة. اطلب اللعب ليتمكن المضيف من قبولك.
refused_demoted = نقلك المضيف إلى المتفرجين. اطلب اللعب من جديد.
refused_muted = منعك المضيف من الدردشة في هذه الغرفة.
refused_spectator = للمتفرجين الدردشة والمشاهدة فقط.
refused_host_only = هذا متاح للمضيف فقط.
refused_ask_host = هذا متاح للمضيف فقط، فاطلبه منه.
refused_strict = الغرفة في الوضع الصارم: هذا للمضيف فقط، حتى في غيابه.
refused_admin_seat = مقعد المشرف للمشاهدة فقط. انضم بمقعد لاعب لتلعب.
refused_second_seat = لهذا اللاعب مقعد للعب في هذه الغرفة بالفعل.
refused_own_roles = يختار المضيف والمشرفون أدوارهم بأنفسهم.
refused_name = { $source ->
    [host] اسمك يحدده المضيف، ولا يمكن تغييره.
   *[login] اسمك مأخوذ من حسابك، ولا يمكن تغييره.
  }
refused_long_round = طالت هذه الجولة فلم تعد تقبل مزيدًا من { $wanted ->
    [hints] التلميحات
   *[flags] الأعلام
  }. أكملها أو ابدأ من جديد.
refused_no_board = لم يُعثر على لوحة بلا تخمين. جرّب خانة أخرى أو إعدادات أخرى.
refused_out_of_time = نفد وقت الخادم أثناء إعداد اللوحة. قد يكون مشغولًا، فحاول مجددًا.

## Refusals in the host's menus

host_stays = لا يمكن إخراج المضيف ولا منعه من الدردشة، لكن له أن يغادر أو يسلّم الاستضافة.
host_admin_stays = لا يمكن إخراج مشرف ولا منعه من الدردشة.
host_admin_decided = هذا قرار مشرف، ولا يلغيه إلا مشرف.
host_not_yours = لا يتولى الاستضافة إلا لاعب غير ممنوع من الدردشة.
host_unfit = لا تُسلَّم الاستضافة إلى روبوت أو مقعد مشترك.
host_unbannable = لا يمكن حظر مشرف أو روبوت تابع للخادم.
host_no_address = عنوان هذا اللاعب غير معروف، فلا يمكن حظره. أخرجه دون حظر، ثم أغلق الغرفة.
host_most_bans = الحد الأقصى لحالات الحظر في الغرفة { $count }. ارفعها، أو أغلق الغرفة بدلًا من ذلك.
host_most_server_bans = الحد الأقصى لحالات الحظر في الخادم { $count }. ارفع بعضها.

## Refusals in a race

race_none = هذه الجولة ليست سباقًا، فلا فرق فيها ولا انطلاق.
race_nobody = لا أحد ليتسابق. انتظر انضمام لاعب.
race_no_board = لم يُعثر على لوحة بلا تخمين. جرّب إعدادات أخرى.
race_not_in = لست في هذا السباق. يمكنك الانضمام إلى التالي.
race_players_only = لا يتسابق إلا لاعب له مقعده الخاص.
race_no_team = لست في أي فريق، فلن يرى أحد إشارتك.
race_no_teams = لا فرق للاختيار منها هنا.
race_teams_fixed = لا يمكن تغيير الفرق أثناء السباق. انتظر حتى ينتهي.
race_boards_hidden = لوحة كل فريق خاصة به حتى ينتهي السباق.
race_still_playing = لا يمكنك مشاهدة لوحة أخرى ولوحتك قيد اللعب.
race_daily_hidden = لا يرى اللوحة اليومية إلا من لعبها.
race_ahead_of_time = للمضيف وحده بدء السباق التالي قبل موعده.
race_no_rival = للمضيف وحده بدء سباق دون منافس متصل.

## Refusals of a bot, a move to another device, or a change to a player

bot_race_on = لا يمكن لروبوت الانضمام إلى سباق جارٍ. انتظر حتى ينتهي.
bot_most_cells = لا يلعب الروبوت لوحات تزيد على { $count ->
    [zero] { $count } خانة
    [one] خانة واحدة
    [two] خانتين
    [few] { $count } خانات
    [many] { $count } خانة
   *[other] { $count } خانة
  }.
bot_daily = اللوحة اليومية للأشخاص المنضمين عبر رابطها فقط.
transfer_login = مقعدك يتبع حسابك. افتح الرابط على الجهاز الآخر.
transfer_shared = هذا المقعد مشترك، فلا يمكن نقله.
player_has_login = اسمك وأجهزتك تتبع حسابك في هذا الموقع.
player_only_device = هذا جهازك الوحيد، وستضيع ألعابك. اربط جهازًا آخر أولًا.
player_most_keys = للاعب { $count ->
    [zero] { $count } مفتاح
    [one] مفتاح واحد
    [two] مفتاحان
    [few] { $count } مفاتيح
    [many] { $count } مفتاحًا
   *[other] { $count } مفتاح
  } على الأكثر. ألغِ ربط أحد الأجهزة.
player_most_merged = لا يمكن دمج أكثر من { $count ->
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبين
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
  } في ملف واحد.

## Races: places, names and results

race-ordinal = { $place ->
    [1] الأول
    [2] الثاني
    [3] الثالث
    [4] الرابع
    [5] الخامس
    [6] السادس
    [7] السابع
    [8] الثامن
    [9] التاسع
    [10] العاشر
   *[other] الـ{ $place }
  }
race-ranked-name = { $place }. { $who }
race-full-stop = { $text }.
race-more-names = { $count ->
    [zero] { $count } غيرهم
    [one] واحد غيرهم
    [two] اثنان غيرهم
    [few] { $count } غيرهم
    [many] { $count } غيرهم
   *[other] { $count } غيرهم
  }
race-team = الفريق { $number }
race-the-team = الفريق
race-your-team = فريقك
race-why-cleared = اكتملت في { $time }
race-why-mines = نفدت الأرواح
race-why-time = نفد الوقت
race-why-cutoff = فات الأوان
race-why-left = مغادرة
race-why-away = انقطع الاتصال
race-why-ended = إيقاف
race-why-other = خروج
race-out = خروج
race-away = غياب
race-over = انتهى السباق
race-tie = تعادل
race-tie-at = تعادل بزمن { $time }
race-furthest = { $who ->
    [you] حققت أكبر تقدم
   *[other] أكبر تقدم: { $who }
  }
race-not-cleared = لم تكتمل
race-won-in = { $who ->
    [you] فزت
   *[other] فوز { $who }
  } بزمن { $time }
race-finished-in = { $who ->
    [you] أنهيت بزمن { $time }
   *[other] { $who }: اكتملت في { $time }
  }

## Races: the settings

race-format = عدد السباقات
race-single = سباق واحد
race-format-races = { $count ->
    [zero] { $count } سباق
    [one] سباق واحد
    [two] سباقان
    [few] { $count } سباقات
    [many] { $count } سباقًا
   *[other] { $count } سباق
  }
race-format-final = { $count ->
    [zero] { $count } سباق
    [one] سباق واحد
    [two] سباقان
    [few] { $count } سباقات
    [many] { $count } سباقًا
   *[other] { $count } سباق
  } + نهائي
race-ladder = دوري بلا نهاية
race-custom = بطولة مخصصة
race-teams = الفرق
race-each-alone = فردي
race-team-count = { $count ->
    [zero] { $count } فريق
    [one] فريق واحد
    [two] فريقان
    [few] { $count } فرق
    [many] { $count } فريقًا
   *[other] { $count } فريق
  }
race-countdown = العد التنازلي
race-freeze = التجميد بعد اللغم
race-no-seconds = بلا
race-seconds = { $count ->
    [zero] { $count } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $count } ثوانٍ
    [many] { $count } ثانية
   *[other] { $count } ثانية
  }
race-limit = المهلة
race-no-limit = بلا
race-minutes = { $count ->
    [zero] { $count } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتان
    [few] { $count } دقائق
    [many] { $count } دقيقة
   *[other] { $count } دقيقة
  }
race-cutoff = بعد أول إكمال
race-no-cutoff = انتظار الجميع
race-seconds-more = { $count } ث إضافية
race-races = السباقات
race-no-end = بلا نهاية
race-between = بين السباقات
race-host-starts = يبدأ المضيف
race-final = النهائي
race-no-final = بلا
race-best = أفضل { $count }
race-open-view = العرض المفتوح
race-open-view-note = يرى غير المتسابقين كل اللوحات. لجهاز العرض، استخدم «الشاشة الكبيرة» من «دعوة» بدلًا منه.

## Races: the lobby

race-lobby = لوحة واحدة وبداية واحدة
race-lobby-today = { $practice ->
    [true] لوحة اليوم، للتدريب
   *[false] لوحة اليوم
  }
race-lobby-day = { $practice ->
    [true] لوحة {"\u2068"}{ $date }{"\u2069"}، للتدريب
   *[false] لوحة {"\u2068"}{ $date }{"\u2069"}
  }
race-rule-no-guess = بلا تخمين
race-rule-freeze = اللغم يجمّدك { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
  }
race-rule-limit = المهلة { $time }
race-rule-cutoff = ينتهي بعد { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
  } من أول إكمال
race-rule-hints = تلميحات
race-rule-open-view = عرض مفتوح
race-given = هذه اللوحة من { $who ->
    [you] إعدادك
   *[other] إعداد { $who }
  }، ومن يعدّ لوحة قد يعرف مواضع ألغامها.
race-seeded = البذرة من { $who ->
    [you] اختيارك
   *[other] اختيار { $who }
  }. ومن يعرفها أو يخمّنها يمكنه معرفة الألغام.
race-your-name = اسمك
race-racers = المتسابقون
race-on-the-line = { $count ->
    [zero] { $count } متسابق
    [one] متسابق واحد
    [two] متسابقان
    [few] { $count } متسابقين
    [many] { $count } متسابقًا
   *[other] { $count } متسابق
  } على خط الانطلاق
race-count-ready = المستعدون: { $count }
race-count-not-ready = غير المستعدين: { $count }
race-count-offline = غير المتصلين: { $count }
race-count-here = الحضور: { $count }
race-note-you = أنت
race-note-bot = روبوت
race-note-ready = على استعداد
race-note-not-ready = ليس بعد
race-note-offline = دون اتصال
race-note-played = سبق اللعب
race-note-unknown = بلا ملف لاعب
race-note-wins = { $count ->
    [zero] { $count } انتصار
    [one] انتصار واحد
    [two] انتصاران
    [few] { $count } انتصارات
    [many] { $count } انتصارًا
   *[other] { $count } انتصار
  }
race-join-team = انضمام
race-yours = فريقك
race-team-button = { $label }: { $name }
race-move = نقل
race-move-name = نقل { $name }
race-move-to = نقل { $name } إلى

## Races: the bar under the board

race-waiting-for-racers = بانتظار المتسابقين
race-waiting-for-host = بانتظار إشارة البدء من { $name }.
race-watching = مشاهدة فقط
race-finalists-only = السباق للمتأهلين فقط
race-you-are-ready = أنت على استعداد
race-are-you-ready = هل أنت على استعداد؟
race-no-rivals = لا منافسين بعد
race-invite-or-start = ادعُ أحدًا، أو ابدأ بمفردك.
race-all-ready = الجميع مستعدون
race-all-here-ready = كل الحاضرين مستعدون
race-some-ready = المستعدون: { $count } من { $total }
race-left-out = خارج السباق لعدم الاتصال: { $names }.
race-series-waits = تنتظر البطولة حتى تضغط «بدء».
race-start-any-time = ابدأ متى شئت.
race-start-anyway = يمكنك البدء دون انتظار.
race-in-next = أنت في السباق التالي
race-no-more = لا سباقات أخرى للانضمام إليها
race-missed = بدأ هذا السباق في غيابك.
race-result-cleared = اكتملت في { $time }
race-result-place-time = المركز { $place } من { $total }، بزمن { $time }
race-result-unfinished = لم تكتمل، والمنجز { NUMBER($share, style: "percent") }
race-result-place-share = المركز { $place } من { $total }، بإكمال { NUMBER($share, style: "percent") }
race-result-no-lives = نفدت الأرواح عند { NUMBER($share, style: "percent") }
race-result-out = خروج عند { NUMBER($share, style: "percent") }
race-you-were-away = انقطع اتصالك دقيقة، فخرجت من السباق.
race-you-were-late = أكمل منافس لوحته، ثم نفد وقتك.
race-host-finished = أنهى المضيف السباق.
race-racers-racing = ما زال في السباق { $count ->
    [zero] { $count } متسابق
    [one] متسابق واحد
    [two] متسابقان
    [few] { $count } متسابقين
    [many] { $count } متسابقًا
   *[other] { $count } متسابق
  }.
race-teams-racing = ما زال في السباق { $count ->
    [zero] { $count } فريق
    [one] فريق واحد
    [two] فريقان
    [few] { $count } فرق
    [many] { $count } فريقًا
   *[other] { $count } فريق
  }.
race-whose-board = هذه لوحة { $name }.

## Races: the bar's buttons

race-start = بدء
race-ready = جاهز
race-not-ready = غير جاهز
race-settings = الإعدادات
race-add-bot = إضافة روبوت
race-invite = دعوة
race-join = دخول السباق
race-ask = طلب اللعب
race-stop-asking = إلغاء الطلب
race-standings = الترتيب
race-all-boards = كل اللوحات
race-full-screen = ملء الشاشة
race-new-round = جولة جديدة
race-finish = إنهاء
race-replay = إعادة العرض
race-rematch = سباق آخر
race-new-series = بطولة جديدة
race-take-break = استراحة
race-next = السباق التالي
race-start-final = بدء النهائي
race-play-your-own = لعب محاولتك
race-practise = التدرب عليها

## Races: a try at the daily board

race-try-practice = هذا تدريب
race-try-unranked = ضغط «جاهز» يستهلك محاولتك الأولى هنا، دون تصنيف.
race-try-are-you-in = هل ستشارك؟
race-try-press-ready = اضغط «جاهز» لتخوض محاولتك الأولى مع هذا الفريق.
race-try-ready = على استعداد للسباق
race-try-start = ابدأ حين يحضر الجميع.
race-try-not-all-ready = لم يستعد الجميع بعد
race-try-one-left-out = إن بدأت الآن فستكون المحاولة دون { $name }.
race-try-many-left-out = إن بدأت الآن فستكون المحاولة دون { $count ->
    [zero] { $count } شخص
    [one] شخص واحد
    [two] شخصين
    [few] { $count } أشخاص
    [many] { $count } شخصًا
   *[other] { $count } شخص
  }.
race-try-missed = بدأت هذه المحاولة من دونك
race-try-was-not-ready = لم تضغط «جاهز»، فما زالت محاولتك متاحة.
race-try-not-spent = من لا يشارك لا يخسر محاولته.
race-try-practice-unranked = التدريب لا يُصنَّف.
race-try-played = { $count ->
    [1] { $who ->
        [you] سبق لك لعب هذه اللوحة.
       *[other] سبق لعب هذه اللوحة من جانب { $who }.
      }
   *[other] ممن سبق لهم لعب هذه اللوحة: { $who }.
  }
race-try-unknown = { $count ->
    [1] { $who ->
        [you] لا يعرف لك الخادم ملف لاعب، وذلك يتطلب ملف تعريف ارتباط.
       *[other] لا يعرف الخادم ملف لاعب يخص { $who }، وذلك يتطلب ملف تعريف ارتباط.
      }
   *[other] لا يعرف الخادم ملفات لاعبين لهؤلاء: { $who }. وذلك يتطلب ملف تعريف ارتباط.
  }
race-try-spoilt = لذا لن تُصنَّف هذه المحاولة.
race-try-cost = لكنها تستهلك محاولتك الأولى.
race-try-let-them-watch = لتُصنَّف، ابدأ وهم يشاهدون فقط.
race-try-just-watch = إن اكتفيت بالمشاهدة أمكن تصنيف الآخرين.

## Races: under way

race-get-ready = استعدوا
race-starts-in = يبدأ السباق بعد
race-go = هيا
race-is-starting = السباق يوشك أن يبدأ.
race-is-on = انطلق السباق.
race-rivals = المنافسون
race-place-of = المركز { $place } من { $total }
race-time-left = بقي { $time }
race-hit-mine = { $who ->
    [you] أصابك لغم
   *[other] لغم أصاب { $who }
  }
race-frozen-for = تجميد: { $seconds }
race-cutoff-warning = اكتملت لوحة { $name }. بقي لك { $time }.
race-finish-question = إنهاء السباق الآن؟
race-finish-detail = يُوقَف كل من لا يزال يتسابق، ويُرتَّب بحسب تقدمه.
race-finish-yes = إنهاء السباق

## Races: for a screen reader

race-say-starts-in = يبدأ السباق بعد { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
  }.
race-say-go = هيا!
race-say-frozen = تجميد لمدة { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
  }.
race-say-thawed = يمكنك اللعب من جديد.
race-say-time-left = بقيت { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
  }.
race-say-place = أنت في المركز { $place } من { $total }.
race-say-done = { $name }: { $why }.
race-say-more-done = وانتهى السباق لدى { $count ->
    [zero] { $count } غيرهم
    [one] منافس آخر
    [two] منافسَين آخرَين
    [few] { $count } منافسين آخرين
    [many] { $count } منافسًا آخر
   *[other] { $count } منافس آخر
  }.
race-item-finished = اكتملت في { $time }
race-item-frozen = قيد التجميد
race-every-board = كل اللوحات

## Races: the standings

race-column-place = المركز
race-column-name = الاسم
race-column-result = النتيجة
race-column-hits = الإصابات
race-column-wins = الفوز
race-column-points = النقاط
race-column-time = الزمن
race-see-board = عرض اللوحة
race-summary = الملخص
race-hidden-daily = اللوحة اليومية مخفية عن المتفرجين، فقد يلعبها آخرون لاحقًا.
race-hidden = لوحات المتسابقين مخفية حتى ينتهي السباق.
race-hidden-by-setting = لوحات المتسابقين مخفية حتى ينتهي السباق، لأن «العرض المفتوح» معطّل. لجهاز العرض، تجد في «دعوة» شاشة كبيرة لا تكشف شيئًا.

## Races: a series

race-number = السباق { $race }
race-number-of = السباق { $race } من { $races }
race-series-table = جدول البطولة
race-table-so-far = الجدول حتى الآن
race-series-result = { $title }: { $verdict }
race-series-over = انتهت البطولة
race-series-won = { $who ->
    [you] فزت بالبطولة
   *[other] البطولة من نصيب { $who }
  }
race-series-shared = لقب البطولة مشترك: { $names }
race-series-place = { $over ->
    [true] حللت
   *[false] أنت
  } في المركز { $place } من { $total }، برصيد { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
  }.
race-next-by-host = { $kind ->
    [final] يبدأ النهائي حين يستعد المضيف.
    [ladder] يبدأ السباق { $race } حين يستعد المضيف.
   *[heat] يبدأ السباق { $race } من { $races } حين يستعد المضيف.
  }
race-next-in = { $kind ->
    [final] يبدأ النهائي بعد { $time }.
    [ladder] يبدأ السباق { $race } بعد { $time }.
   *[heat] يبدأ السباق { $race } من { $races } بعد { $time }.
  }
race-next-soon = { $kind ->
    [final] يبدأ النهائي بعد ثوانٍ.
    [ladder] يبدأ السباق { $race } بعد ثوانٍ.
   *[heat] يبدأ السباق { $race } من { $races } بعد ثوانٍ.
  }
race-next-needs-two = يبدأ { $kind ->
    [ladder] السباق { $race }
   *[heat] السباق { $race } من { $races }
  } حالما يتصل { $teams ->
    [true] فريقان
   *[false] متسابقان
  }.
race-final-waits = ينتظر النهائي متسابقيه دقيقة على الأكثر.
race-finalists = في النهائي: { $names }.
race-follow-final = يمكنك متابعته من هنا.
race-scoring = نقطة عن كل منافس تسبقه، ونقطة لإكمال اللوحة.
race-scoring-ladder = ترتيب الدوري بحسب متوسط النقاط في السباق.
race-scoring-final = يخوض أفضل { $count } نهائيًا على المراكز الأولى.
race-after-final = حسم النهائي المراكز الأولى. أما النقاط والانتصارات والأزمنة فمن السباقات التي سبقته.
race-none-scored = لم يُحتسب أي سباق بعد.
race-note-finalist = في النهائي
race-note-final-place = المركز { $place } في النهائي
race-note-average = بمعدل { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) } في { $count ->
    [zero] { $count } سباق
    [one] سباق واحد
    [two] سباقين
    [few] { $count } سباقات
    [many] { $count } سباقًا
   *[other] { $count } سباق
  }
race-results = نتائج هذا السباق
race-back = رجوع
race-download = تنزيل CSV
race-download-failed = تعذّر تنزيل الجدول. حاول مجددًا.
race-rerun = أُوقف ذلك السباق، وسيُعاد.
race-stop-question = إيقاف هذا السباق؟
race-stop-detail = سينتهي للجميع، ولن تُحتسب له نقاط.
race-stop-yes = إيقاف السباق
race-end-series-question = إنهاء البطولة؟
race-end-series-yes = إنهاء البطولة
race-new-series-question = بدء بطولة جديدة؟
race-new-series-yes = بدء بطولة جديدة
race-stops = سيتوقف هذا السباق.
race-table-goes = سيزول الجدول لدى الجميع، فاحفظه أولًا إن أردته.

## Races: the replay

race-replay-racers = الجولة { $round }، سباق بمشاركة { $count ->
    [zero] { $count } متسابق
    [one] متسابق واحد
    [two] متسابقين
    [few] { $count } متسابقين
    [many] { $count } متسابقًا
   *[other] { $count } متسابق
  }
race-replay-teams = الجولة { $round }، سباق بمشاركة { $count ->
    [zero] { $count } فريق
    [one] فريق واحد
    [two] فريقين
    [few] { $count } فرق
    [many] { $count } فريقًا
   *[other] { $count } فريق
  }
race-replay-note = {"\u2066"}3BV { $count }{"\u2069"}: أقل عدد من النقرات لإكمال هذه اللوحة. اضغط اسمًا لعرض حركاته.
race-replay-position = { $time } من { $length }
race-replay-time = الزمن
race-replay-speed = السرعة
race-replay-play = تشغيل
race-replay-pause = إيقاف مؤقت

## Over the board

marker-unplayed = لم تُنفَّذ
marker-point = { $who }: انظروا هنا
marker-blast = { $who ->
    [you] أصابك لغم
   *[other] لغم أصاب { $who }
  }
card-why = لماذا؟
card-retired = لم يعد صالحًا

## A world: one endless board, cut into square sectors

world-map = الخريطة
world-back = رجوع
world-visit = الانتقال إلى الموضع
world-not-found = يتعذّر العثور على { $name } الآن.
world-no-last-move = لم تلعب أي حركة هنا بعد.
world-no-hint = لا حركة مؤكدة بالقرب من هنا. جرّب «إيجاد حركة».
world-no-scores = لم يسجّل أحد نقاطًا بعد.
world-own-score = أنت
world-link-copied = تم نسخ رابط إلى { $place }.
world-link-title = رابط إلى هذا الموضع
world-link-label = رابط هذا الموضع
world-link-done = تم
world-cleared = { $count ->
    [1] أكملت قطاعًا!
   *[other] أكملت { $count ->
        [zero] { $count } قطاع
        [one] قطاعًا واحدًا
        [two] قطاعين
        [few] { $count } قطاعات
        [many] { $count } قطاعًا
       *[other] { $count } قطاع
      }!
  } القطاعات المجاورة صارت بلا تخمين.

## A mistake in a world, which freezes its player for a while

world-mistake = { $mine ->
    [true] كان ذلك لغمًا.
   *[false] لم يكن ذلك لغمًا.
  }
world-mistake-cost = { $mine ->
    [true] كان ذلك لغمًا
   *[false] لم يكن ذلك لغمًا
  }: خسرت { $count ->
    [zero] { $count } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $count } نقاط
    [many] { $count } نقطة
   *[other] { $count } نقطة
  }.
world-hit = أصابك لغم في { $place }.
world-wrong-flag = وضعت علمًا على خانة آمنة في { $place }.
world-missed-mistake = كانت إحدى حركاتك خاطئة.
world-missed-mistake-log = كانت إحدى حركاتك خاطئة، وضاع الرد عليها مع انقطاع الاتصال.
world-frozen = تجميد: { $time }
world-frozen-more = بقي من التجميد { $time }.
world-frozen-seconds = تجميد لمدة { $count ->
    [zero] { $count } ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $count } ثوانٍ
    [many] { $count } ثانية
   *[other] { $count } ثانية
  }.
world-frozen-press = كنت قيد التجميد حين ضغطت.
world-thawed = يمكنك اللعب من جديد.

## What a screen reader says in a world

world-sector = { $standing ->
    [cleared] قطاع مكتمل.
    [guaranteed] قطاع لا يحتاج إلى تخمين.
   *[wild] قطاع قد يحتاج إلى تخمين.
  }
world-out-of-reach = بعيدة المنال.
world-score = لديك { $count ->
    [zero] { $count } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $count } نقاط
    [many] { $count } نقطة
   *[other] { $count } نقطة
  }. الخانات المكشوفة في العالم: { $opened }. القطاعات المكتملة: { $cleared }.

## The replay of a round

replay-title = Sweeproom · إعادة العرض
replay-loading = جارٍ التحميل…
replay-room = الغرفة
replay-board = اللوحة في هذه اللحظة من الجولة
replay-play = تشغيل
replay-pause = إيقاف مؤقت
replay-slider = الحركة
replay-position = الحركة { $number } من { $count }.
replay-start = البداية
replay-step = { $action ->
    [flag] { $time } { $name }: وضع علم في { $place }
    [unflag] { $time } { $name }: إزالة علم من { $place }
    [chord] { $time } { $name }: كشف الجوار في { $place }
   *[reveal] { $time } { $name }: كشف في { $place }
  }
replay-withheld = قد يلعب آخرون هذه اللوحة اليومية لاحقًا. تُتاح إعادة عرضها عند { $time }.
replay-round = الجولة { NUMBER($round, useGrouping: 0) }
replay-outcome = { $status ->
    [won] فوز في { $time }
    [lost] خسارة بعد { $time }
   *[abandoned] تُركت بعد { $time }
  }
replay-facts = من فعل ماذا
replay-player = اللاعب
replay-opened = خانات
replay-flags = أعلام
replay-wrong = خاطئة
replay-mines = ألغام
replay-hints = تلميحات
replay-hits = لماذا انفجر كل لغم
replay-bbbv = {"\u2066"}3BV { NUMBER($count, useGrouping: 0) }{"\u2069"}: أقل عدد من النقرات لإكمال هذه اللوحة.
replay-bbbv-left = بقي منها بعد الافتتاح { NUMBER($count, useGrouping: 0) }.
replay-pace = أنجز الفريق منها { NUMBER($pace, minimumFractionDigits: 2, maximumFractionDigits: 2) } في الثانية.
replay-whole-race = السباق كاملًا
replay-save = حفظ اللوحة بصيغة { $formats }
replay-keep-start = لا تُحفظ البداية إلا في { $formats }. في الصيغ الأخرى، اكشف أولًا { $place }.
replay-others = جولات أخرى: { $links }

## The big screen, which shows a room or a world to an audience

screen-title = Sweeproom · الشاشة الكبيرة
screen-name = الشاشة الكبيرة
screen-board = اللوحة
screen-qr = رمز QR للرابط
screen-scan-play = امسح الرمز لتلعب
screen-scan-watch = امسح الرمز لتشاهد
screen-password = ستحتاج إلى كلمة مرور الخادم.
screen-closed = { $noun ->
    [world] هذا العالم مغلق
   *[room] هذه الغرفة مغلقة
  }
screen-closed-note = لا يمكن لأحد جديد الانضمام.
screen-more = و{ $count ->
    [zero] { $count } غيرهم
    [one] واحد غيرهم
    [two] اثنان غيرهم
    [few] { $count } غيرهم
    [many] { $count } غيرهم
   *[other] { $count } غيرهم
  }
screen-playing = اللاعبون: { $count }
screen-world = عالم بلا نهاية
screen-won = اكتملت اللوحة!
screen-lost = نفدت الأرواح
screen-progress = اكتمل { NUMBER($share, style: "percent") }

## The big screen in a race

screen-race = سباق
screen-daily = اللوحة اليومية
screen-racers = { $count ->
    [zero] { $count } متسابق
    [one] متسابق واحد
    [two] متسابقان
    [few] { $count } متسابقين
    [many] { $count } متسابقًا
   *[other] { $count } متسابق
  }
screen-teams = { $count ->
    [zero] { $count } فريق
    [one] فريق واحد
    [two] فريقان
    [few] { $count } فرق
    [many] { $count } فريقًا
   *[other] { $count } فريق
  }
screen-empty = لا أحد هنا بعد
screen-waiting = بانتظار المتسابقين
screen-host-starts = سيبدأ المضيف السباق التالي.
screen-ready = المستعدون
screen-ready-count = { $ready } من { $count }
screen-starts-in = البدء بعد
screen-next-in = السباق التالي بعد
screen-final-in = النهائي بعد
screen-time-left = الوقت المتبقي
screen-go = هيا
screen-news-hit = لغم أصاب { $name }
screen-news-won = { $name } في المركز { $rank }: اكتملت في { $time }
screen-news-out = { $name }: { $reason }
screen-winner = المركز الأول
screen-cleared = اكتملت اللوحة
screen-not-cleared = لم تكتمل
screen-nobody-cleared = لم يكملها أحد
screen-furthest = أكبر تقدم، بنسبة { $share }
screen-furthest-tied = تعادل في الصدارة، بنسبة { $share }
screen-stopped = { $reason } عند { $share }
screen-replay = إعادة العرض
screen-no-replay = لا إعادة عرض، فقد يلعب آخرون هذه اللوحة لاحقًا.
screen-places = المراكز
screen-table = الجدول
screen-this-race = هذا السباق
screen-unit-points = النقاط
screen-unit-average = معدل النقاط
screen-finalists = في النهائي: { $names }
screen-standings = الترتيب الختامي
screen-final-place = المركز { $rank } في النهائي
screen-points = { $count ->
    [zero] { $count } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $count } نقاط
    [many] { $count } نقطة
   *[other] { $count } نقطة
  }
screen-races = { $count ->
    [zero] { $count } سباق
    [one] سباق واحد
    [two] سباقان
    [few] { $count } سباقات
    [many] { $count } سباقًا
   *[other] { $count } سباق
  }
screen-races-and-final = { $count ->
    [zero] { $count } سباق
    [one] سباق واحد
    [two] سباقان
    [few] { $count } سباقات
    [many] { $count } سباقًا
   *[other] { $count } سباق
  } ونهائي

## The big screen without a connection

screen-connecting = جارٍ الاتصال…
screen-reconnecting = انقطع الاتصال. جارٍ إعادته…
screen-missing = { $noun ->
    [world] هذا العالم غير موجود
   *[room] هذه الغرفة غير موجودة
  }
screen-missing-why = { $noun ->
    [world] قد يكون في الرابط خطأ، أو انتهت صلاحية العالم أو حُذف.
   *[room] قد يكون في الرابط خطأ، أو انتهت صلاحية الغرفة أو حُذفت.
  }
screen-forbidden = لا يمكن لهذه الشاشة الانضمام
screen-removed = أُخرجت هذه الشاشة
screen-removed-why = { $noun ->
    [world] أخرجها المضيف من العالم.
   *[room] أخرجها المضيف من الغرفة.
  }
screen-needs-password = يتطلب هذا الخادم كلمة مروره
screen-needs-password-why = أعد تحميل الصفحة لإدخالها.
screen-disconnected = هذه الشاشة غير متصلة
screen-disconnected-why = أُخلي مقعدها.

## The form that chooses a board

setup-lives = الأرواح
setup-one-life = 1 · تقليدي
setup-unlimited = بلا حد
setup-no-guess = بلا تخمين <small>المنطق يكفي</small>
setup-hints = تلميحات
setup-custom = حجم مخصص
setup-rows = الصفوف
setup-columns = الأعمدة
setup-mines = الألغام
setup-start = بدء
setup-title = إعداد الجولة التالية
setup-mode = نمط اللعب
setup-together = معًا
setup-race = سباق
setup-same-mines = الألغام نفسها مجددًا
setup-deal = لوحة جديدة: { $size }

## Settings that cannot be played

settings_side = حجم اللوحة {"\u2066"}{ NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }{"\u2069"}، لكن يجب أن يكون كل ضلع من 1 إلى { $most }.
settings_cells = حجم اللوحة {"\u2066"}{ NUMBER($cols, useGrouping: 0) }×{ NUMBER($rows, useGrouping: 0) }{"\u2069"}، لكن هذا الخادم لا يسمح بأكثر من { $most ->
    [zero] { $most } خانة
    [one] خانة واحدة
    [two] خانتين
    [few] { $most } خانات
    [many] { $most } خانة
   *[other] { $most } خانة
  }.
settings_small = تحتاج اللوحة العشوائية إلى أكثر من { $cells ->
    [zero] { $cells } خانة
    [one] خانة واحدة
    [two] خانتين
    [few] { $cells } خانات
    [many] { $cells } خانة
   *[other] { $cells } خانة
  }.
settings_mines = يجب أن يكون عدد الألغام في هذه اللوحة من 1 إلى { $most }: فالافتتاح يترك { $cells ->
    [zero] { $cells } خانة
    [one] خانة واحدة
    [two] خانتين
    [few] { $cells } خانات
    [many] { $cells } خانة
   *[other] { $cells } خانة
  } بلا ألغام.
settings_no_guess_mines = لوحة بلا تخمين بهذا الحجم لا تتسع لأكثر من { $most ->
    [zero] { $most } لغم
    [one] لغم واحد
    [two] لغمين
    [few] { $most } ألغام
    [many] { $most } لغمًا
   *[other] { $most } لغم
  } ({ NUMBER($share, style: "percent") }). قلّل الألغام، أو اسمح بالتخمين.
settings_no_guess_cells = لا تزيد اللوحة بلا تخمين على { $most ->
    [zero] { $most } خانة
    [one] خانة واحدة
    [two] خانتين
    [few] { $most } خانات
    [many] { $most } خانة
   *[other] { $most } خانة
  }. صغّرها، أو اسمح بالتخمين.
settings_start_mine = في خانة البداية لغم. اختر خانة آمنة.
settings_all_open = ستبدأ اللوحة دون أي خانة آمنة باقية للكشف.
settings_name = يجب أن يتكون اسم الغرفة من 3 إلى 40 رمزًا من الحروف اللاتينية ({"\u2066"}a-z{"\u2069"}) والأرقام ({"\u2066"}0-9{"\u2069"}) والشرطات.
settings_date = اختر تاريخًا من {"\u2066"}{ $first }{"\u2069"} فصاعدًا.
settings_future = لم يبدأ ذلك اليوم في أي مكان بعد. تحقق من تاريخ جهازك.
settings_seen = سبقت رؤية هذه اللوحة، ولا لوحة عشوائية تماثلها. اختر غيرها.
settings_one_race = تصلح هذه اللوحة لسباق واحد فقط، ولا لوحة عشوائية تماثلها. اختر غيرها للبطولة.
settings_series_teams = لا يمكن تغيير الفرق أثناء البطولة. ابدأ بطولة جديدة لتغييرها.
settings_final = يحتاج النهائي إلى فريقين على الأقل، وفي هذا السباق { $most ->
    [zero] { $most } فريق
    [one] فريق واحد
    [two] فريقان
    [few] { $most } فرق
    [many] { $most } فريقًا
   *[other] { $most } فريق
  } على الأكثر.
settings_opening_wins = بهذا العدد من الألغام، يكفي الافتتاح وحده للفوز بالسباق. اختر ألغامًا أقل أو لوحة أكبر.
settings_race_cells = يحتاج هذا السباق إلى { $boards ->
    [zero] { $boards } لوحة
    [one] لوحة واحدة
    [two] لوحتين
    [few] { $boards } لوحات
    [many] { $boards } لوحة
   *[other] { $boards } لوحة
  } بحجم { $cells ->
    [zero] { $cells } خانة
    [one] خانة واحدة
    [two] خانتين
    [few] { $cells } خانات
    [many] { $cells } خانة
   *[other] { $cells } خانة
  }، لكن الخادم لا يسمح إجمالًا بأكثر من { $most ->
    [zero] { $most } خانة
    [one] خانة واحدة
    [two] خانتين
    [few] { $most } خانات
    [many] { $most } خانة
   *[other] { $most } خانة
  }. اختر لوحة أصغر أو فرقًا أقل.

## A board of one's own, from a file or pasted text. A $format is a name such as mbf or stars.

own-file-says = { $name }: { $words }
own-read = { $size }، قُرئت بصيغة {"\u2066"}{ $format }{"\u2069"}.
own-read-as = القراءة بصيغة {"\u2066"}{ $format }{"\u2069"}
board_as_grid = قُرئت على أنها شبكة يمثّل فيها الرمز {"\u2066"}{ $mark }{"\u2069"} لغمًا.
board_as_game = قُرئت على أنها لعبة جارية.
board_as_key = قُرئت على أنها لوحة محلولة.
board_as_saved = قُرئت على أنها لعبة محفوظة بصيغة {"\u2066"}{ $format }{"\u2069"}.
board_as_list = { $order ->
    [x-y] قُرئت على أنها قائمة ألغام، x ثم y، والعد يبدأ من { $first }.
   *[row-col] قُرئت على أنها قائمة ألغام، الصف ثم العمود، والعد يبدأ من { $first }.
  }

## Why a board cannot be read

board_at = { $unit ->
    [row] انظر الصف { $number }.
   *[line] انظر السطر { $number }.
  }
board_at_cell = { $unit ->
    [row] انظر الصف { $number }، العمود { $column }.
   *[line] انظر السطر { $number }، العمود { $column }.
  }
board_at_key = انظر «{"\u2066"}{ $key }{"\u2069"}» في نص JSON.
board_empty = اللوحة فارغة.
board_none = لا توجد لوحة في هذا المحتوى. أدخل شبكة نصية، كل صف في سطر.
board_other_kind = { $kind ->
    [picture] لا يمكن قراءة الألغام من صورة. أدخل اللوحة نصًا، أو ملف إعادة عرضها.
    [video] لا يمكن قراءة الألغام من فيديو. استخدم ملف إعادة العرض الخاص باللعبة.
    [document] هذا مستند وليس ملف لوحة. افتحه وانسخ اللوحة ثم الصقها.
    [sheet] هذا ملف مكتبي وليس ملف لوحة. احفظ الجدول بصيغة CSV، أو انسخ خلاياه والصقها.
    [archive] هذا ملف مضغوط. فك ضغطه واختر ملف اللوحة.
   *[data] هذه مصفوفة محفوظة أو قاعدة بيانات. أدخل اللوحة نصًا.
  }
board_too_big = الحجم كبير جدًا: لا تزيد اللوحة على { $cells ->
    [zero] { $cells } خانة
    [one] خانة واحدة
    [two] خانتين
    [few] { $cells } خانات
    [many] { $cells } خانة
   *[other] { $cells } خانة
  }، ولا ضلعها على { $side }.
board_too_long = الحجم كبير جدًا: لا يزيد الضلع على { $side ->
    [zero] { $side } خانة
    [one] خانة واحدة
    [two] خانتين
    [few] { $side } خانات
    [many] { $side } خانة
   *[other] { $side } خانة
  }.
board_several = هنا أكثر من لوحة. أدخل واحدة فقط، دون فواصل.
board_ragged = عدد الخانات يختلف بين الصفوف: في أحدها { $found }، وفي الأول { $first }.
board_blank_line = داخل الشبكة سطر فارغ. أدخل لوحة واحدة، دون فواصل.
board_stray = الرمز «{"\u2066"}{ $mark }{"\u2069"}» ليس من صيغة {"\u2066"}{ $format }{"\u2069"}، فرموزها هذه فقط: {"\u2066"}{ $marks }{"\u2069"}
board_not_a_cell = «{"\u2068"}{ $value }{"\u2069"}» ليست خانة واحدة.
board_not_a_row = في القائمة عنصر ليس صفًا من الخانات، أو أنها غير مغلقة.
board_encoding = أحد الأحرف بترميز غير معروف. احفظ الملف بترميز UTF-8.
board_miscount = { $noun ->
    [row] عدد الصفوف المذكور { $promised }، لكن في اللوحة { $found }.
    [column] عدد الأعمدة المذكور { $promised }، لكن في اللوحة { $found }.
    [cell] بحسب الحجم المذكور، يجب أن يكون عدد الخانات { $promised } لا { $found }.
    [character] بحسب الحجم المذكور، يجب أن يكون عدد الأحرف { $promised } لا { $found }.
   *[mine] عدد الألغام المذكور { $promised }، لكن في الملف { $found }.
  }
board_wrong_number = تعرض إحدى الخانات { $shown }، لكن عدد الألغام حولها { $right }. إن كانت عنوانًا أو رقم صف فاحذفها.
board_no_mines = لا تضم هذه اللعبة المحفوظة ألغامها، بل ما كان يراه لاعبها فقط. احفظها وكل ألغامها معلَّمة، أو استخدم ملف إعادة عرضها.
board_unclear_mark = قد يعني الرمز «{"\u2066"}{ $mark }{"\u2069"}» لغمًا أو خانة ما زالت مخفية. إن كان لغمًا فاكتبه «*».
board_frame = الخطوط أو الشرطات أو المسافات حول الشبكة قد تكون إطارًا أو خانات. احذف أي إطار، واكتب 0 لكل خانة فارغة.
board_gap = الصف الفارغ بجوار عنوان أو ملاحظة قد يكون فاصلًا أو صفًا بلا ألغام. احذف الكلمات، واحذفه أيضًا إن كان فاصلًا.
board_one_line = اللوحة سطر واحد، فربما ضاعت فواصل أسطرها. ضع كل صف في سطر مستقل.
board_one_row = إن كانت صفًا واحدًا فاقرأها بصيغة {"\u2066"}{ $format }{"\u2069"}.
board_cut_short = تنقص النص المطبوع بعض الخانات. اطبع اللوحة كاملة وانسخها، أو احفظها بصيغة CSV.
board_needs_size = حجم اللوحة مفقود أو غير واضح. اكتبه فوقها بالإنجليزية، مثل «{"\u2066"}16 rows, 30 columns{"\u2069"}».
board_pairs = اكتب كل لغم زوجًا من الأرقام، كصفه وعموده.
board_grid_or_list = قد تكون هذه شبكة من عمودين يمثّل فيها 1 لغمًا ({"\u2066"}bombs{"\u2069"})، أو صفًا وعمودًا لكل لغم ({"\u2066"}row-col-0{"\u2069"}). اختر أحد الاحتمالين.
board_which_order = قد تكون الألغام مكتوبة بالصف أولًا ({"\u2066"}row-col{"\u2069"}) أو بالعمود أولًا ({"\u2066"}x-y{"\u2069"})، والعد من 0 أو من 1. اختر أحد الاحتمالات.
board_bad_mine = اللغم في {"\u2066"}({ NUMBER($a, useGrouping: 0) }, { NUMBER($b, useGrouping: 0) }){"\u2069"} خارج اللوحة أو مذكور مرتين.
board_mines_outside = لا تتسع اللوحة لهذه الألغام. تحقق من حجمها.
board_start_outside = خانة البداية خارج اللوحة.
board_not_format = هذا المحتوى ليس بصيغة {"\u2066"}{ $format }{"\u2069"}.
board_damaged = ملف {"\u2066"}{ $format }{"\u2069"} هذا تالف أو ناقص أو من إصدار لا يمكن قراءته. احفظه مجددًا، أو بصيغة أخرى.
board_bad_link = رابط {"\u2066"}{ $format }{"\u2069"} أو معرّفه تالف أو ناقص. انسخه كاملًا من جديد.
board_json = نص JSON هذا تالف، أو لا لوحة فيه. أدخل فقط «board» من صفوف، أو حجمًا وقائمة «mines».
board_not_begun = لا ألغام بعد في لعبة {"\u2066"}Simon Tatham's Mines{"\u2069"} هذه. انقر النقرة الأولى هناك، ثم احفظها أو انسخ المعرّف من Game ثم Specific.
board_other_game = هذه لعبة محفوظة من «{"\u2068"}{ $name }{"\u2069"}» لصاحبها Simon Tatham، وليست من Mines.
