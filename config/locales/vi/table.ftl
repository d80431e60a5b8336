button-join = Tham gia
button-leave = Rời bàn
button-start = Bắt đầu
button-more = Khác…
button-hand = Xem bài
button-uno = UNO!
button-nudge = Nhắc lượt
button-private = Chat riêng
button-group = Trong nhóm
button-rules = Luật chơi
button-next = Ván tiếp
button-rematch = Trận mới
button-end = Kết thúc trận
button-keep = Chơi tiếp
button-ask-leave = Rời bàn…
button-ask-remove = Mời ra…
button-ask-end = Kết thúc…
button-back = ‹ Quay lại
button-back-again = Tôi đây rồi
button-draw = Bốc bài
button-take = Bốc { $count } lá
button-pass = Bỏ qua
button-challenge = Thách thức
button-just =
    { $count ->
        [1] Chỉ lá { $card }
       *[other] Chỉ { $count } lá, { $card } ở trên
    }
button-all = Cả { $count } lá, { $card } ở trên
button-seconds = { $count } giây
button-relaxed = Thư thả
button-house = Luật nhà
button-add-computer = Thêm máy
button-drop-computer = Bớt một máy chơi
button-jump = ⚡ Cướp lượt: { $card }
button-setup = Cài đặt
button-remove = Mời rời bàn
button-confirm = Đồng ý
button-let-in = Cho { $name } vào lại
button-fill-seat = Thêm máy
button-new-rules = Đổi luật
button-untimed = Không tính giờ
button-show-here = Xem bài ở đây
button-draw-to-color = Bốc tới { $color }

pace = { $count } giây mỗi lượt
pace-relaxed = 12 tiếng mỗi lượt
pace-untimed = không tính giờ mỗi lượt
length-round = Một ván
length-match = Đến { $target } điểm
lobby-setup =
    <b>UNO · { $rules }</b>
    { $length } · { $pace }
lobby-host = • { $name } (chủ bàn)
lobby-player = • { $name }
level-easy = Dễ
level-hard = Khó
lobby-computer = • { $name } ({ $level })
lobby-house-rules = 🏠 { $rules }
lobby-round-clock = ⏱ Sau { $minutes } phút, ai ít điểm trên tay nhất thắng.
lobby-partners = { $first } đấu với { $second }.
lobby-waiting = Bấm <b>Tham gia</b> để chơi. Cần ít nhất hai người, thiếu thì thêm máy cũng được.
lobby-ready = Bấm <b>Tham gia</b> để chơi. Đủ người rồi thì { $host } bấm <b>Bắt đầu</b>.
lobby-host-starts = Sẵn sàng rồi thì bạn bấm <b>Bắt đầu</b> nhé.
lobby-busy = 🐢 Mình đang rất bận nên bài có thể hiện chậm. Đồng hồ chỉ chạy khi bài của bạn đã hiện.
lobby-closed = Bàn này đã đóng khi chưa kịp chơi.
dealer-draw = <b>Bốc chọn người chia:</b> ai có số lớn nhất thì chia.
dealer-draw-again = Bằng nhau! Bốc lại nào.
dealer-drew = { $name } bốc được { $card }
dealer-is = <b>{ $name } chia bài.</b>

board-title = <b>UNO · { $rules }</b>
board-title-match = <b>UNO · { $rules } · ván { $round }</b>
top-card = Lá trên bàn <b>{ $card }</b> { $direction }
cards-held = { $count } lá
cards-held-of = { $share } lá
board-seat = ▫️ { $name } · { $held }
side-light = ☀️ mặt sáng
side-dark = 🌙 mặt tối
board-mover = ▶️ <b>{ $name }</b> · { $held }
board-uno = <b>UNO!</b>
board-owes = <b>đang bị +{ $count }</b>
board-away = 💤 vắng mặt
board-stand-in = 💤 🤖 đánh thay
board-out = 🏁 Đã hết bài, theo thứ tự: { $names }
computer-thinking = 🤖 Đang nghĩ…
board-next = <i>kế tiếp</i>
board-latecomers = Vào chơi từ ván sau: { $names }
board-dealt = 🃏 Bài mới! Bấm <b>Xem bài</b> để xem bài của bạn.
board-paused = ⏸ <b>Đang tạm dừng.</b> Ai trong bàn bấm <b>Xem bài</b> là chơi tiếp.
turn-clock = ⏳ Hết lượt { $when }
turn-seconds = ⏳ Lượt này có { $count } giây
turn-hours = ⏳ Lượt này có { $count } tiếng
board-waiting = 👉 <b>{ $name }</b> ơi, bấm <b>Xem bài</b> để đánh.
board-knocked-out = 💀 Bị loại: { $names }
board-owes-color = <b>phải bốc tới khi ra màu</b>
board-names-color = <b>đang chọn màu</b>
round-clock = ⏱ Ván còn khoảng { $left }
round-clock-stopped = ⏱ Đồng hồ dừng ở { $left }
in-seconds = sau { $count } giây
in-minutes = sau { $count } phút
in-hours = sau { $count } tiếng

event-played = { $name } đánh { $cards }
event-named-color = { $name } chọn { $color }
event-drew =
    { $count ->
        [0] { $name } không còn lá nào để bốc
        [1] { $name } bốc một lá
       *[other] { $name } bốc { $count } lá
    }
event-took = { $name } bốc { cards-held }
event-passed = { $name } bỏ qua
event-skipped = { $name } mất lượt
event-timed-out = { $name } hết giờ
event-timed-out-and-drew = { $name } hết giờ và bốc một lá
event-challenge-won = { $name } thách thức: { $other } đánh gian thật!
event-challenge-lost = { $name } thách thức, nhưng { $other } đánh đúng luật
event-called-uno = { $name } hô <b>UNO!</b>
event-caught = { $name } bắt được { $other } quên hô UNO!
event-jumped-in = ⚡ { $name } cướp lượt!
event-swapped = { $name } đổi bài với { $other }
event-passed-hands = Cả bàn chuyền bài cho người kế tiếp
event-went-out = 🏁 { $name } hết bài, xếp hạng { $count }
event-left = { $name } đã rời bàn
event-removed = { $name } bị mời rời bàn
event-skipped-all = { $name } cấm tất cả
event-discarded = { $name } bỏ theo { $cards }
event-flipped = 🔄 Cả bàn lật mặt, hiện ra { $cards }
event-turned-up = { $name } lật và bốc { $count } lá: { $cards }
event-knocked-out = 💀 { $name } cầm { $count } lá và bị loại
event-shuffled-hands = Bài của mọi người được xáo và chia lại
seating-joined = 👋 { $name } đã vào bàn
seating-left = 🚪 { $name } đã rời bàn
seating-removed = 🚪 { $name } bị mời rời bàn
seating-absent = 💤 { $name } không trả lời, và có thể tham gia lại
seating-host = 👑 { $name } là chủ bàn mới

notice-your-turn = { $name } ơi, đến lượt bạn.
notice-reminder = ⏰ { $name } ơi, vẫn đang lượt bạn đó.
notice-first-reminder = ⏰ { $name } ơi, đến lượt bạn.
notice-nudge = 👋 { $name } ơi, { $by } đang chờ bạn đánh.
notice-warning = ⏱ <b>Nhanh lên!</b> Hết ván { $when }, ai ít điểm trên tay nhất sẽ thắng.
note-left = Bạn đã rời bàn này.
note-removed = Bạn đã bị mời rời bàn. Bạn vào lại được nếu chủ bàn cho phép.
note-let-back-in = Chủ bàn đã cho phép, bạn có thể tham gia lại.
note-absent = Mọi người đang chơi tiếp. Bạn có thể tham gia lại và vẫn giữ điểm.
note-moved = Giờ bài của bạn mở trong nhóm. Bạn vào nhóm rồi bấm <b>Xem bài</b> nhé.

panel-opening = Đang mở bài của bạn… Nếu không thấy, bạn bấm nút bên dưới nhé.
panel-lobby = Bạn đã vào bàn. Khi bắt đầu, bài của bạn sẽ hiện ở đây.
panel-lobby-host = Bạn là chủ bàn. Đủ người thì bấm <b>Bắt đầu</b>, bài của bạn sẽ hiện ở đây.
panel-between-rounds = Hết ván rồi. Chơi ván tiếp nhé?
panel-finished = Hết trận rồi. Chơi nữa nhé?
panel-away = 💤 <b>Bạn đang bị coi là vắng mặt</b> vì hết giờ hai lần. Lượt của bạn sẽ trôi nhanh cho đến khi bạn bấm một nút.
panel-stand-in = 💤 <b>Bạn đang bị coi là vắng mặt</b> vì hết giờ hai lần. Máy đánh thay cho đến khi bạn bấm một nút.
panel-nudged = 👋 { $by } đang chờ bạn đánh.
panel-late = Bạn vào chơi từ ván sau. Bài của bạn sẽ hiện ở đây.
panel-paused = ⏸ <b>Trận đang tạm dừng.</b>
panel-your-turn = 👉 <b>Đến lượt bạn</b>
panel-their-turn = Lượt của { $name }
panel-wait = ⏳ Chưa đến lượt bạn. Xem diễn biến trên bàn chơi trong nhóm.
panel-news = Thay đổi gần nhất trong bài của bạn:
panel-say-uno = <b>Còn một lá. Bấm UNO! ngay kẻo bị bắt.</b>
panel-race = <b>{ $name } chỉ còn một lá…</b>
panel-out = 🏁 <b>Bạn đã hết bài, xếp hạng { $place }.</b>
panel-you = bạn
panel-your-cards = Bài của bạn:
panel-cannot-go = Các lá khác của bạn:
panel-knocked-out = 💀 <b>Bạn bị loại</b> vì cầm { $count } lá.
panel-backs = <i>Mặt sau bài của họ:</i>
panel-pile = Chồng bốc

advice-draw = Không có lá nào đánh được. Bấm <b>Bốc bài</b> nhé.
advice-drawn = Bạn bốc được { $card }. Đánh luôn hoặc bỏ qua.
advice-drawn-must = Bạn bốc được { $card }. Lá này đánh được nên bạn phải đánh.
advice-uno = Còn hai lá: bấm <b>UNO!</b> trước rồi hãy đánh.
advice-uno-set = Nếu đánh xuống còn một lá, hãy bấm <b>UNO!</b> trước.
advice-uno-said = ✓ Bạn đã hô UNO. Giờ đánh đi.
advice-name-color = <b>Chọn màu cho lá { $card }.</b>
advice-name-number = <b>Chọn số cho lá { $card }.</b> Sau đó chỉ được đánh số này hoặc lá đen.
advice-set =
    <b>Sắp đánh: { $cards }</b>
    { $more ->
        [0] Lá cuối quyết định màu.
        [1] Bạn còn một lá như vậy nữa. Lá cuối quyết định màu.
       *[other] Bạn còn { $more } lá như vậy nữa: đánh hết, hoặc bấm + để thêm từng lá. Lá cuối quyết định màu.
    }
advice-comes-back = Còn hai người thì { $card } sẽ phạt chính bạn.
advice-knocked-out = Bài của bạn tính { $points } điểm. Ván sau bạn chơi tiếp.
advice-swap = <b>Bạn đổi bài với ai?</b>
advice-no-bluff = Lúc đó trên bàn không có màu nào, nên thách thức là chắc chắn thua và bạn phải bốc { $lose } lá.
advice-owed = <b>Bạn đang bị +{ $count }.</b>
advice-stack = Cộng dồn bằng một lá bên dưới, hoặc bốc phạt.
advice-must-stack = Bạn có lá để cộng dồn nên bắt buộc phải đánh.
advice-challenge = Hãy thách thức nếu bạn nghĩ lúc đánh lá đó họ vẫn còn lá { $color }. Nếu đúng, họ bốc { $win } lá và bạn đánh tiếp. Nếu sai, bạn bốc { $lose } lá và mất lượt.
advice-color-then-pass = <b>Bạn lật ra lá đen. Hãy chọn màu.</b>
advice-color-then-draw = <b>Vòng quay màu! Hãy chọn màu.</b> Bạn bốc tới khi ra màu đó.
advice-color-then-play = <b>Lá trên cùng là lá đen. Bạn chọn màu nhé.</b>
advice-color-owed = <b>Bạn phải bốc tới khi ra { $color }.</b>
advice-challenge-color = Thách thức nếu bạn nghĩ họ có màu { $color }. Đúng thì họ bốc thay. Sai thì bạn bốc, rồi thêm { $more } lá.

menu = <b>Bàn này</b> · chủ bàn: { $host }
menu-scores = Điểm: { $scores }
ask-leave = Bạn muốn rời bàn? Bạn vẫn có thể tham gia lại ở ván sau. Nếu không, trận này tính là thua.
ask-remove = Chọn người cần mời rời bàn. Họ chỉ vào lại được khi được cho phép.
ask-end = Kết thúc trận này cho cả bàn?
which-table-ask-leave = Bạn muốn rời bàn nào?
which-table-ask-end = Bạn muốn kết thúc trận nào?

win-or-share =
    { $who ->
        [tied] đồng hạng nhất
       *[one] thắng
    }
result-round = 🏆 <b>{ $names } { win-or-share } ván này!</b>
result-round-of-match = 🎉 <b>{ $names } { win-or-share } ván { $round }!</b>
result-match = 🏆 <b>{ $names } { win-or-share } cả trận!</b>
result-walkover = 🏆 <b>{ $names } { win-or-share } cả trận</b> vì những người khác đã rời bàn.
ending-out = Bài còn lại:
ending-time = Hết giờ nên ai ít điểm trên tay nhất thắng.
ending-stuck = Không ai hết bài được nên ai ít điểm trên tay nhất thắng.
ending-alone = Không còn ai khác trong ván.
ending-last-in = Ván kết thúc vì có người bị loại.
result-no-cards = <b>{ $name }</b>: hết bài
result-hand = <b>{ $name }</b>: { $cards } = <b>{ $points }</b>
totals = <b>Điểm</b>
totals-winner = <b>Tổng điểm</b> · ai đạt { $target } trước thì thắng
totals-minus = <b>Tổng điểm</b> · đến khi có người xuống −{ $target }
totals-lowest = <b>Tổng điểm</b> · có người chạm { $target } thì ai thấp nhất thắng
result-stood-in = <i>(🤖 đánh thay)</i>
result-leaver = <i>(đã rời bàn)</i>
result-not-counted = <i>(không tính)</i>
closed-play-again = Gửi /uno@{ $bot } để chơi tiếp.
result-needs-two = Cần hai người để chơi tiếp. Hãy chờ người khác vào, hoặc thêm máy.
result-needs-four = Đánh cặp cần bốn người. Hãy chờ người khác vào, hoặc thêm máy.
result-points = <b>{ $name }</b>: <b>{ $points }</b>
result-knocked-out = <i>(💀 bị loại)</i>
totals-line = { $rank }. { $name } <b>{ $total }</b>
an-admin = Quản trị viên
closed-ended = { $name } đã kết thúc trận.
closed-abandoned = Lâu rồi không ai chơi nên bàn này đã đóng.
closed-empty = Mọi người đã rời hết nên bàn này đã đóng.

toast-joined = Bạn đã vào bàn!
toast-already-in = Bạn ở trong bàn rồi mà.
toast-next-deal = Bạn vào chơi từ ván sau nhé.
toast-opened = Đã mở bàn. Mọi người bấm Tham gia để chơi nhé.
toast-game-on = Ở đây đang có một trận rồi.
toast-chosen = Xong.
toast-dealt = Đã chia bài!
toast-left = Bạn đã rời bàn.
toast-not-in = Bạn không còn ở bàn này.
toast-let-back-in = { $name } có thể tham gia lại.
toast-removed = { $name } đã bị mời rời bàn.
toast-ended = Trận đã kết thúc.
toast-drew = Bạn bốc được { $card }.
toast-drew-no-go = Bạn bốc được { $card }. Lá này không đánh được nên bạn hết lượt.
toast-drew-several = Bạn bốc { $count } lá, lá cuối là { $card }.
toast-no-cards = Không còn lá nào để bốc.
toast-uno = UNO! Bạn an toàn rồi.
toast-uno-ahead = UNO! Sẽ được tính nếu lượt này bạn đánh xuống còn một lá.
toast-caught = Bắt được rồi! { $name } bốc { $count } lá.
toast-busy = Đã nhận. Mình đang rất bận nên màn hình hơi chậm. Đồng hồ sẽ chờ.
toast-nudged = Để mình nhắc { $name }.
toast-rules = Luật chơi ở cuối đoạn chat nhé.
toast-your-turn = Đến lượt bạn, lá trên bàn là { $card }.
toast-their-turn = Đang lượt của { $name }, lá trên bàn là { $card }.

refusal-old-button = Nút này cũ rồi, không dùng được nữa.
refusal-closed = Trận đó xong rồi. Gửi /uno@{ $bot } để chơi trận mới nhé.
refusal-no-game = Ở đây chưa có trận nào. Gửi /uno@{ $bot } để mở bàn nhé.
refusal-not-playing = Bạn chưa vào bàn. Bấm Tham gia để được chia bài nhé.
refusal-not-seated = Bạn vào chơi từ ván sau nhé.
refusal-host-only = Chỉ chủ bàn là { $name } hoặc quản trị viên nhóm mới làm được.
refusal-host-starts = Lúc này chỉ chủ bàn { $name } mới bắt đầu được. Sau một phút yên ắng thì ai cũng bấm được.
refusal-double-tap = Đã chọn màu. Giờ bạn bấm một lá nhé.
refusal-host-alone = Chỉ chủ bàn { $name } mới làm được.
refusal-removed = Bạn đã bị mời rời bàn này. Chủ bàn có thể cho bạn vào lại ở Khác… → Mời ra…
refusal-join-in-group = Bạn bấm Tham gia trong nhóm nhé.
refusal-not-for-you = Câu hỏi đó dành cho người khác.
refusal-said-uno = { $name } an toàn rồi. Không có ai để bắt.
refusal-join-first = Bạn bấm Tham gia trước đã.
refusal-anonymous = Bạn đang ẩn danh nên mình không biết bạn là ai. Bạn dùng các nút nhé.
refusal-too-few = Cần ít nhất hai người. Hãy mời thêm người, hoặc thêm máy.
refusal-table-full = Bàn đủ người rồi: tối đa { $most } người.
refusal-already-gone = Người đó rời bàn rồi.
refusal-auto-uno = Trận này mình hô UNO giúp bạn rồi.
refusal-head-start = Sớm quá! Chờ một chút cho { $name } kịp hô đã.
refusal-race-on = Chờ chút: có người chỉ còn một lá.
refusal-nobody-to-nudge = Không có ai đang để cả bàn chờ.
refusal-nudge-self = Đang lượt của bạn mà! Bấm Xem bài nhé.
refusal-already-nudged = Lượt này { $name } đã được nhắc rồi.

refusal-set-aside = Xin lỗi { $name }, mình chưa làm được yêu cầu của bạn, và mọi thứ vẫn như cũ. Bạn thử lại nhé.
refusal-admins-unknown = Telegram chưa cho mình biết ai là quản trị viên ở đây, nên mọi thứ vẫn như cũ. Bạn thử lại nhé.
refusal-failed = Xin lỗi, mình chưa làm được. Mọi thứ vẫn như cũ.
refusal-round-over = Lúc này không có ván nào đang chơi.
refusal-not-your-turn = Đang lượt của { $name }.
refusal-not-in-hand = Bạn không có lá đó.
refusal-no-match = Lá đó không hợp với lá trên bàn.
refusal-no-wild-on-draw-card = Lá đen và lá Trắng không đánh lên lá cộng được, trừ khi chính nó cũng là lá cộng.
refusal-one-card-only = Trận này mỗi lượt chỉ đánh một lá.
refusal-not-a-set = Chỉ các lá cùng số mới đánh chung được.
refusal-name-a-color = Bạn chọn màu trước đã.
refusal-name-a-number = Bạn chọn một số từ 0 đến 9 trước đã.
refusal-nothing-to-name = Lá đó không cần chọn gì cả.
refusal-only-drawn-card = Bốc rồi thì chỉ được đánh lá vừa bốc.
refusal-already-drew = Lượt này bạn bốc rồi.
refusal-draw-first = Phải bốc một lá rồi mới được bỏ qua.
refusal-must-play-drawn = Lá vừa bốc đánh được nên bạn phải đánh.
refusal-cards-owed = Bạn đang bị +{ $owed }. Giải quyết xong đã nhé.
refusal-must-stack = Bạn có lá để cộng dồn lên +{ $owed } nên bắt buộc phải đánh.
refusal-lower-level = Lá +{ $level } nhỏ hơn nên không đỡ được +{ $last }.
refusal-same-level-first = Bạn phải đánh lá +{ $last } trước lá +{ $level }.
refusal-plain-first = Bạn phải đánh lá +{ $level } thường trước lá +{ $level } đổi chiều.
refusal-no-challenge = Không có lá nào để thách thức.
refusal-no-uno = Không có ai để bắt. Hãy hô UNO trong lượt của bạn, khi đánh xuống còn một lá.
refusal-no-catch = Muộn rồi, không bắt được nữa.
refusal-same-card-only = Chỉ lá cùng loại mới đỡ được lá +{ $last } này.
refusal-must-play = Bạn có lá đánh được nên phải đánh.
refusal-number-finish = Lá cuối cùng phải là lá số.
refusal-not-an-action-set = Chỉ các lá cùng loại mới đánh chung được.
refusal-name-a-player = Bạn chọn người để đổi bài nhé.
refusal-no-swap = Lá đó không dùng để đổi bài được.
refusal-already-out = Ván này bạn hết bài rồi.
refusal-too-late-to-jump = Muộn rồi, không cướp lượt được nữa.
refusal-own-partner = { $name } cùng cặp với bạn mà!
refusal-quiet-hours = Bây giờ là giờ yên tĩnh của bàn. Để họ ngủ nhé.
refusal-color-owed = Bạn phải bốc tới khi ra màu đó.
refusal-not-a-color-here = Màu đó hiện không có trên bàn.
refusal-goes-singly = Lá đó phải đánh riêng.
