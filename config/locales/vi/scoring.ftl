card-skip = Cấm
card-reverse = Đổi chiều
card-wild = Đổi màu
card-wild-2 = +2 đen
card-wild-4 = +4 đen
card-wild-6 = +6 đen
card-wild-10 = +10 đen
card-reverse-4 = +4 đen đổi chiều
card-reverse-6 = +6 đen đổi chiều
card-blank = Trắng
card-swap = Đổi bài
card-shuffle = Xáo bài
card-custom = Tùy chỉnh
card-flip = Lật
card-skip-all = Cấm tất cả
card-discard-all = Bỏ hết
card-draw-color = Rút màu
card-roulette = Vòng quay màu
card-ko = Bị loại

edition-classic = Cổ điển
edition-indonesia = Indonesia
edition-vietnam = Việt Nam
edition-classic-112 = 112 lá
edition-flip = Flip
edition-no-mercy = No Mercy

method-winner = Thắng ăn điểm
method-lowest = Ít điểm thắng
method-elimination = Loại dần
method-minus = Trừ điểm
method-winner-explained = Ai hết bài thì ăn điểm bài của mọi người; ai đạt mốc trước thì thắng.
method-lowest-explained = Mỗi người tính điểm bài còn trên tay. Khi có người chạm mốc, ai có tổng thấp nhất thắng.
method-elimination-explained = Mỗi người tính điểm bài còn trên tay. Chạm mốc là bị loại; ai trụ lại cuối cùng thắng.
method-minus-explained = Mỗi người bị trừ điểm bài còn trên tay. Khi dừng chơi, ai có tổng gần 0 nhất thắng.
to-target = mốc { $target }
played-online = Chơi online
played-at-table = Bài thật

sheet-title =
    📝 <b>{ sheet-name }</b>
    { $setup }
who-plays = <b>{ sheet-who-plays }</b> Bấm <b>Gõ tên</b> rồi ghi theo thứ tự ngồi, hoặc mỗi người tự bấm <b>Tôi chơi</b>.
last-table = Lần trước: { $names }
one-name-or-several = 👉 <b>“{ $names }” là một người hay { $count } người?</b>
ask-new-sheet = { $players } đang chơi dở, đã được { rounds-played }. Cất vào /history@{ $bot } và mở bảng mới cho { $names }?
ask-new-sheet-unsaved = { $players } vừa mở một bảng điểm. Bỏ bảng đó và mở bảng mới cho { $names }?
claim-announced = 🪑 { $by } đã nhận chỗ của <b>{ $name }</b> và giờ sửa được điểm. Người tạo bảng có thể hủy việc này.
sheet-rules =
    📝 <b>Cách tính điểm của bảng này</b>
    { $setup }
sheet-rules-time = Nếu hết giờ, ai ít điểm trên tay nhất thắng ván đó.
sheet-rules-numbers = Lá số tính theo số trên lá, còn các lá khác:
sheet-rules-flip-light = <b>Mặt sáng</b>
sheet-rules-flip-dark = <b>Mặt tối</b>
draw-explained = <b>Bốc chọn người chia.</b> Mỗi người bốc một lá, ai có số lớn nhất thì chia.
draw-tie = Bằng nhau! Chỉ { $names } bốc lại.
draw-whose = 👉 <b>{ $name } bốc được lá gì?</b>
drew = Đã bốc: { $cards }
drew-again = Bốc lại: { $cards }
coming-round = Ván { $round }: <b>{ $dealer }</b> chia, { $starter } đi trước.
timer-running = ⏱ Hết giờ { $when }.
who-went-out = 👉 <b>{ page-score-who-went-out }</b>
round-title =
    { $count ->
        [0] <b>Ván { $round }</b>
       *[other] <b>Ván { $round }</b>: { $names } thắng
    }
round-time-up = Đã hết giờ.
round-light = Kết thúc ở mặt sáng.
round-dark = Kết thúc ở mặt tối.
held-out = hết bài
held-total = tổng { $points }
held-ko = bị loại = { $points }
held-sat-out = nghỉ
held-sat-out-for = nghỉ = { $points }
sheet-standings = <b>Thứ hạng</b>
standing-left = đã rời bàn
standing-eliminated = bị loại ở ván { $round }
standing-to-go = còn thiếu { $points }
standing-to-spare = cách mốc { $points }
wins =
    { $count ->
        [1] thắng
       *[other] cùng thắng
    }
sheet-won = 🏆 <b>{ $names } { wins } trận này!</b>
sheet-decided-earlier = Kết quả đã ngã ngũ từ ván { $round }.
sheet-put-away = <i>Đã cất trong</i> /history@{ $bot }
sheet-deleted = 🗑 Bảng điểm này đã bị xóa.

entry-title = 📝 <b>Ván { $round }</b>
entry-correcting = ✏️ <b>Đang sửa ván { $round }</b>
entry-missing = Còn thiếu bài của: <b>{ $names }</b>
entry-check = 👉 <b>{ sheet-is-it-right }</b> Nếu chưa, bấm tên hoặc Hoàn tác.
which-reading = 👉 <b>{ $name } còn những lá nào?</b> “{ $hand }” có thể hiểu theo nhiều cách.
panel-coming = Chờ chút…
keypad-title = 🧮 Ván { $round } · bàn phím của { $owner }
keypad-correcting = 🧮 Đang sửa ván { $round } · bàn phím của { $owner }
keypad-how = <b>Bạn muốn ghi bài của { $name } thế nào?</b> Mình sẽ nhớ cho lần sau.
keypad-total = Bấm <b>tổng điểm</b> của { $name } rồi bấm Xong.
keypad-cards = Bấm <b>từng lá</b> của { $name } rồi bấm Xong.
keypad-replaces = Sẽ thay cho: { $hand }
keypad-others = <b>{ $name }</b> không chơi ván này? Hoặc bấm tên để ghi bài của người khác.
keypad-replace =
    Người khác vừa ghi <b>{ $name }: { $theirs }</b>
    Bạn ghi <b>{ $yours }</b>
entry-advice = Bấm tên để ghi bài của người đó.
entry-change = Bấm tên để sửa bài của người đó.
which-side = 👉 <b>{ page-score-which-side }</b>
who-is = 👉 <b>“{ $name }” là ai</b> (bài: { $hand })?
whose-hand = 👉 <b>“{ $hand }” là bài của ai?</b>
too-many = Vậy là có { $count } lá “{ $card }”, mà một bộ chỉ có { $pack } lá.
hand-reminder = ⏰ { $names } ơi, cả bàn đang chờ ghi bài.
alarm-warning = ⏱ <b>Nhanh lên!</b> Hết giờ { $when }.
alarm-time-up = ⏰ <b>Hết giờ!</b> Mọi người hạ bài, đếm điểm nào.

ask-hint = Gõ vào đây
ask-names = { $who } ơi, trả lời tin này bằng tên mọi người theo thứ tự ngồi, cách nhau bằng dấu phẩy.
ask-cancel = Hoặc /cancel@{ $bot }
ask-newcomer = { $who } ơi, trả lời tin này bằng tên người chơi mới.
timer-stop-words = dừng, tắt, hủy
ask-draws = { $who } ơi, trả lời tin này bằng các lá đã bốc, ví dụ <code>{ $first } 7; { $second } cấm</code>
ask-round = { $who } ơi, trả lời tin này bằng bài của từng người, ví dụ <code>{ $first } hết bài; { $second } 5 +2 đổi màu</code>. Chỉ ghi tổng, như 34, cũng được.
ask-hand = { $who } ơi, trả lời tin này bằng bài của { $name }, ví dụ <code>5 +2 đổi màu</code>, hoặc chỉ ghi tổng.
ask-rename = { $who } ơi, trả lời tin này bằng tên mới cho { $name }.
ask-start = { $who } ơi, trả lời tin này bằng điểm ban đầu của { $name }.
ask-target = { $who } ơi, trả lời tin này bằng mốc điểm, hoặc 0 nếu không đặt mốc.
ask-value = { $who } ơi, trả lời tin này bằng số điểm của lá “{ $card }”.
ask-timer = { $who } ơi, trả lời tin này bằng thời gian, ví dụ <code>4</code> (phút) hoặc <code>2:30</code>.

sheet-menu = 📝 <b>Bảng điểm này</b>
sheet-settings = <b>Cài đặt:</b> { $setup }
sheet-values = <b>Điểm lá bài.</b> Bấm một lá để đổi điểm. Mọi ván sẽ được tính lại.
sheet-teams = <b>Chia đội.</b> Bấm tên để chuyển người đó sang đội kế tiếp. Mỗi đội tính chung một tổng điểm.
sheet-players = <b>Người chơi</b>, theo thứ tự ngồi. Bấm tên để thay đổi.
sheet-player = <b>{ $name }</b> · chỗ số { $place } · điểm ban đầu { $start } · tổng { $total }
sheet-claim = <b>{ sheet-which-is-you }</b> { sheet-claim-why }
sheet-rounds =
    { $count ->
        [0] Chưa chơi ván nào.
       *[other] <b>Các ván.</b> Bấm một ván để xem, sửa hoặc xóa.
    }
sheet-changes =
    { $count ->
        [0] Chưa có thay đổi nào.
       *[other] <b>Ai đã thay đổi gì</b>
    }
sheet-timer = <b>Hẹn giờ cho ván.</b> Chọn thời gian để bắt đầu.
sheet-end = Kết thúc trận luôn nhé? Ai đang dẫn đầu sẽ thắng.
sheet-delete = Xóa bảng điểm này? Sau đó vẫn khôi phục được.
sheet-all-claimed = Chỗ nào cũng có người nhận rồi. Người tạo bảng có thể trả chỗ ở Khác… → Người chơi.

change-entered = { $by } ghi ván { $round }
change-corrected = { $by } sửa ván { $round }: { $scores }
change-now-out = { $by } sửa ván { $round }: { $name } hết bài
change-now-time-up = { $by } sửa ván { $round }: hết giờ
change-disagreed-out = Theo { $by }, { $name } hết bài ở ván { $round }
change-disagreed-time = Theo { $by }, ván { $round } đã hết giờ
change-disagreed = { $by } đếm ván { $round } ra khác: { $scores }
change-deleted-round = { $by } xóa ván { $round }
change-ended = { $by } kết thúc trận
change-undid = { $by } hoàn tác: { $what }
change-redid = { $by } làm lại: { $what }
change-cleared = { $by } ghi lại ván { $round } từ đầu
change-went-out = { $by } ghi { $name } hết bài
change-time-up = Hết giờ
change-gave-hands = { $by } ghi bài của { $name }
change-began-round = Đã ghi một phần ván
change-drew = { $by } ghi phần bốc chọn người chia
change-skipped-draw = { $by } bỏ qua phần bốc chọn người chia
change-overtook = Ván này đã thay cho một ván ghi dở. Bấm Hoàn tác để lấy lại.
change-misnumbered = Bạn ghi là ván { $said }, nhưng đây là ván { $round }. Muốn sửa ván cũ, bấm Hoàn tác rồi dùng /fix.
change-too-many = { too-many }
change-undid-entered = { $by } hoàn tác việc ghi ván { $round }
change-undid-corrected = { $by } hoàn tác việc sửa ván { $round }
change-undid-deleted-round = { $by } khôi phục ván { $round }
change-undid-ended = { $by } hoàn tác việc kết thúc trận
change-kept-playing = { $by } chọn chơi tiếp
change-joined = { $by } xếp chỗ cho { $name }
change-left = { $by } báo { $name } đã rời bàn
change-renamed = { $by } đổi tên { $old } thành { $name }
change-moved = { $by } chuyển { $name } lên một chỗ
change-claimed = { $by } nhận chỗ của { $name }
change-unclaimed = { $by } trả chỗ của { $name }
change-start = { $by } đặt điểm ban đầu của { $name } là { $points }
change-dealer = { $by } chọn { $name } chia bài
change-edition = { $by } chọn bộ bài “{ $edition }”
change-method = { $by } chọn cách tính “{ $method }”
change-target =
    { $target ->
        [0] { $by } bỏ mốc
       *[other] { $by } đặt mốc { $target }
    }
change-value = { $by } đặt lá “{ $card }” là { $points } điểm
change-teams = { $by } chia lại đội
change-deleted = { $by } xóa bảng điểm
change-restored = { $by } khôi phục bảng điểm
change-imported = { $by } nhập tệp { $file }

rounds-played = { $count } ván

button-s-sit = Tôi chơi
button-s-again = Vẫn người cũ
button-s-ready = Sẵn sàng
button-s-clear = Ghi lại ván này
button-s-undo = Hoàn tác
button-s-redo = Làm lại
button-s-fix-save = Lưu ván
button-s-open-draw = Bốc người chia
button-page-delete = Xóa bảng…
button-page-fix-ending = Đổi người hết bài
button-by-cards = 🃏 Bấm từng lá
button-by-total = 🔢 Nhập tổng điểm
button-cards = 🃏 Từng lá
button-total = 🔢 Tổng điểm
button-others = Khác…
button-use-mine = Dùng của tôi
button-keep-theirs = Giữ nguyên
button-one-player = Một người
button-several-players = { $count } người
button-sheet-keep = Giữ bảng này
button-sheet-new = Mở bảng mới
button-undo-claim = Hủy nhận chỗ
button-s-correct = Sửa
button-s-strike = Xóa ván
button-s-end = Kết thúc trận
button-s-go-on = Chơi tiếp
button-s-rematch = Trận mới
button-s-delete = Xóa bảng điểm
button-delete-it = Xóa
button-s-restore = Khôi phục
button-s-reopen = Mở lại
button-s-claim = Là tôi
button-s-unclaim = Trả chỗ
button-s-leave = Rời bàn
button-s-return = Vào lại
button-s-up = Lên một chỗ
button-s-deals = Chia ván tới
button-page-top = Khác…
button-page-settings = Cài đặt
button-page-values = Điểm lá bài
button-page-teams = Chia đội
button-page-players = Người chơi
button-page-claim = Nhận chỗ
button-page-rounds = Các ván
button-page-changes = Nhật ký
button-page-timer = Hẹn giờ
button-page-end = Kết thúc sớm…
button-ask-names = Gõ tên
button-ask-draws = Gõ chữ
button-ask-round = Gõ chữ
button-ask-rename = Đổi tên
button-ask-start = Điểm ban đầu
button-ask-target = Mốc khác
button-ask-timer = Thời gian khác
button-add-player = Thêm người
button-cancel = Hủy
button-close = Đóng
button-erase = ⌫
button-done = Xong
button-draw-for-us = Bốc giúp
button-no-draw = Khỏi bốc
button-time-ran-out = Hết giờ
button-sat-out = Nghỉ ván
button-knocked-out = Bị loại
button-save-anyway = Đúng rồi, cứ lưu
button-nobody = Không tính
button-side-light = Mặt sáng
button-side-dark = Mặt tối
button-start-timer = ⏱ Hẹn { $length }
button-stop-timer = Tắt hẹn giờ
button-no-target = Không mốc
button-teams-pairs = Cặp ngồi đối diện
button-teams-none = Không chia đội

toast-draw-next = Giờ đến lá của { $name }.
toast-deals = { $name } chia bài.
toast-saved = Đã lưu ván { $round }.
toast-timer-stopped = Đã tắt hẹn giờ.
toast-no-timer = Không có hẹn giờ nào đang chạy.
toast-cancelled = Đã hủy.
toast-nothing-to-cancel = Mình không hỏi bạn gì cả.
toast-round-deleted = Đã xóa ván { $round }. Bấm Hoàn tác để lấy lại.
toast-playing-on =
    { $target ->
        [0] Chơi tiếp nào!
       *[other] Chơi tiếp đến { $target } điểm nào!
    }
toast-claimed = Bạn là { $name }.
toast-claim-first = Nếu đó là bạn, bấm Là tôi. Sau đó bạn ghi bài được.
refusal-just-appeared = Nút đó vừa mới hiện nên mình coi là bấm đúp. Nếu bạn muốn bấm thật thì bấm lại nhé.
toast-type-it = Bạn trả lời tin mình sắp gửi nhé.
toast-file = Mình gửi ngay đây.
toast-deleted = Đã xóa. Vẫn khôi phục lại được.
toast-restored = Đã khôi phục. Bạn xem trong /history nhé.
toast-reopened = Bảng điểm ở cuối đoạn chat nhé.

refusal-not-your-sheet = Chỉ người chơi, người tạo bảng điểm và quản trị viên mới sửa được. Nếu bạn đang chơi, bấm Khác… rồi Nhận chỗ nhé.
refusal-no-sheet = Ở đây chưa mở bảng điểm nào. Bạn tạo bảng mới bằng /score@{ $bot }
refusal-sheet-put-away = Bảng điểm đó đã cất rồi. Bạn có thể mở lại trong /history@{ $bot }
refusal-game-is-over = Trận này xong rồi. Bạn bấm Chơi tiếp hoặc Trận mới trên bảng điểm nhé.
refusal-names-first = Cho mình biết những ai chơi trước đã.
refusal-no-cards-yet = Bạn bấm các lá của { $name } trước đã.
refusal-no-rounds-yet = Chưa chơi ván nào.
refusal-no-such-round = Bạn ghi số của một ván đã chơi nhé. Bảng điểm này có { rounds-played }.
refusal-nothing-to-undo = Không có gì để hoàn tác.
refusal-nothing-to-redo = Không có gì để làm lại.
refusal-no-total-yet = Bạn bấm điểm của { $name } trước đã.
refusal-too-many-cards = Mỗi người tối đa { $limit } lá.
refusal-out-already = Đã ghi { $name } hết bài rồi. Nếu sai, bạn bấm Hoàn tác.
refusal-hand-entered = Người khác vừa ghi bài của { $name }.
refusal-not-your-keypad = Đó là bàn phím của người khác. Bấm tên trên bảng điểm để mở của bạn.
refusal-keypad-closed = Bài đó đã ghi rồi. Muốn ghi tiếp, bấm tên trên bảng điểm.
refusal-starter-only = Chỉ người tạo bảng hoặc quản trị viên mới làm được.
refusal-seat-yours = Bạn đã là { $name } rồi.
refusal-sheet-in-use = Ở đây đang ghi điểm một trận khác. Hãy chơi xong, hoặc kết thúc nó ở Khác…
refusal-no-draw-now = Chỉ bốc chọn người chia trước ván đầu. Muốn đổi người chia, bấm Khác… → Người chơi.
refusal-nothing-changed = Ván { $round } vốn đã như vậy nên không có gì thay đổi.
refusal-edit-ignored = Mình thấy bạn sửa tin, nhưng chưa có gì thay đổi. Hãy gửi tin mới, hoặc dùng /fix@{ $bot } cho ván đã lưu.
refusal-edit-too-late = Mình không rõ tin vừa sửa là của ván nào nên chưa thay đổi gì. Hãy dùng /fix@{ $bot } kèm số ván.
refusal-finish-round-first = Bạn ghi xong ván này trước đã.
refusal-seat-taken = Đã có người khác nhận chỗ của { $name }.

problem-too-many-players = Mỗi bảng điểm có tối đa { $limit } người chơi.
problem-too-few-players = Cần ít nhất hai người hoặc hai đội. Muốn dừng thì bạn kết thúc trận nhé.
problem-name-length = Tên phải dài từ 1 đến { $limit } ký tự.
problem-name-punctuation = Tên không được có dấu phẩy hay dấu chấm phẩy.
problem-name-taken = Đã có người tên { $name } rồi. Bạn thêm một chữ cái để phân biệt nhé.
problem-name-unknown = Mình không rõ “{ $name }” là người chơi nào.
problem-name-or-card = Không rõ “{ $text }” là tên người hay lá bài. Nếu là tên, đặt dấu chấm phẩy phía trước; nếu là lá bài, bỏ dấu phẩy phía trước.
problem-named-twice = Người này được ghi hai lần, nên mình lấy phần bài ghi trước.
problem-not-in-round = Người này không chơi ván này.
problem-player-gone = Người chơi đó không còn trong bảng điểm này.
problem-one-ending = Mỗi ván chỉ một người hết bài, còn nếu hết giờ thì không có ai.
problem-fix-whose = Hãy ghi rõ bài của ai, ví dụ: /fix 3 Minh 43. Chưa có gì thay đổi.
problem-fix-named-twice = Có người bị ghi hai lần nên chưa có gì thay đổi.
problem-fix-needs-hand = Như vậy sẽ thiếu bài của { $name } nên chưa có gì thay đổi. Hãy ghi cả bài của họ.
problem-fix-needs-ending = Như vậy không ai hết bài nên chưa có gì thay đổi. Hãy ghi ai hết bài, hoặc hết giờ.
problem-one-card-each = Mỗi người bốc đúng một lá.
problem-not-drawing = Lúc này { $name } không cần bốc.
problem-side-differs = Ván này đã có lá của mặt kia. Muốn đổi mặt, hãy ghi lại bài của mọi người.
problem-edition-lacks-cards = Bảng điểm này đã ghi những lá mà bộ bài đó không có.
problem-number-needed = Mình cần một số nguyên, tối đa { $most }.
problem-timer-length = Chỉ hẹn giờ được từ 10 giây đến 3 tiếng.
refusal-side-first = Bạn bấm chọn Mặt sáng hay Mặt tối trước đã.
