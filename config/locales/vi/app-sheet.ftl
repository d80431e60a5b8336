## In the chat

button-open-sheet = 📱 Mở bảng điểm
welcome-to-sheet = Bấm bên dưới để mở bảng điểm.
seat-free-again = 🪑 Chỗ của <b>{ $name }</b> đã có người nhận, và giờ lại trống.

## The page gets these, so they can have no variables. The chat uses the first two as well.

page-score-who-went-out = Ai hết bài?
page-score-which-side = Lúc hết ván, bài đang ở mặt nào?
page-score-title = { sheet-name }
page-score-round = { heading-round }
page-score-total = { heading-total }
page-score-start = { heading-start }
page-score-time-up = { button-time-ran-out }
page-score-light = { button-side-light }
page-score-dark = { button-side-dark }
page-score-mark-out = { held-out }
page-score-mark-sat-out = { held-sat-out }
page-score-mark-ko = bị loại
page-score-sat-out = { button-sat-out }
page-score-ko = { button-knocked-out }
page-score-other = { button-others }
page-score-done = { button-done }
page-score-undo = { button-s-undo }
page-score-keep-theirs = { button-keep-theirs }
page-score-use-mine = { button-use-mine }
page-score-draw-for-us = { button-draw-for-us }
page-score-no-draw = { button-no-draw }
page-score-timer = { button-page-timer }
page-score-out = Hết bài
page-score-chart = Biểu đồ
page-score-cards = Từng lá
page-score-next = Tiếp
page-score-save = Lưu
page-score-erase = Xóa
page-score-take-out = Bỏ ra
page-score-tap-total = Bấm số điểm
page-score-tap-cards = Bấm từng lá
page-score-any-color = Màu nào cũng như nhau.
page-score-held = trên tay
page-score-empty = chưa ghi
page-score-unsent = chưa lưu
page-score-leads = đang dẫn
page-score-drawn = Bài bốc chọn người chia
page-score-missing = Ghi bài của ai tiếp?
page-score-saving = Đang lưu ván…
page-score-kept-here = Điểm được giữ trên máy này cho tới khi lưu xong.
page-score-on-sheet = Trên bảng
page-score-yours = Của bạn
page-score-just-entered = Người khác đã ghi
page-score-moved-on = Bảng điểm đã qua ván này.
page-score-which-to-keep = Bên nào đúng?
page-score-a-lot = Như vậy là rất nhiều cho một người.
page-score-change-it = Sửa lại
page-score-is-right = Đúng rồi
page-score-from-hands = đã hết bài, nên điểm này tính từ bài của những người khác. Muốn sửa, hãy bấm vào ô của họ.
page-score-someone-else = Người khác hết bài
page-score-not-saved = Phần này chưa được lưu
page-score-discard = Bỏ đi
page-score-is-for = Ghi của tôi vào ván
page-score-correct = Sửa điểm
page-score-tap-to-correct = Bấm vào điểm để sửa.
page-score-earlier = Các ván trước
page-score-later = Các ván sau
page-score-go-to = Tới ván

## Plain text that the server puts in a view. The chat uses the first five as well.

sheet-name = Bảng điểm
sheet-who-plays = Những ai chơi?
sheet-is-it-right = Đúng chưa?
sheet-which-is-you = Bạn là ai trong số này?
sheet-claim-why = Nhận chỗ rồi, bạn có thể tự ghi bài trên điện thoại của bạn.
sheet-in-order = Thêm theo thứ tự ngồi.
sheet-name-field = Tên
sheet-add = Thêm
sheet-check = Nếu chưa, bấm vào ô để sửa.
sheet-chat-is-asking = Trong chat đang hỏi về một tay bài được gõ ở đó.
sheet-looking = Bạn đang xem
sheet-no-free-seat = Mọi chỗ đã có người nhận. Người tạo bảng điểm có thể trả một chỗ, hoặc thêm bạn vào.
sheet-kept = Bảng điểm này đã cất.
sheet-to-next = Mở bảng điểm tiếp theo
sheet-ask-claim = Bạn là { $name } phải không?
sheet-ask-undo = Hoàn tác việc này? { $what }
sheet-marks = Cách đọc bảng điểm
sheet-marks-explained = Số lớn là điểm. Số trong ngoặc là bài còn lại được tính cho người thắng ván, người có ô màu vàng. Góc vàng đánh dấu người chia bài. ⏱ nghĩa là hết giờ, còn ○ và ● là mặt sáng và mặt tối của Flip.
sheet-ask-clear = Xóa mọi bài đã ghi của ván này? Hoàn tác sẽ lấy lại được.
sheet-ask-strike = Xóa ván { $round }? Hoàn tác sẽ lấy lại được.
sheet-edition = Phiên bản
sheet-method = Cách tính điểm
sheet-target = Mốc điểm
sheet-points = Điểm
sheet-other-length = Thời lượng khác, ví dụ 4 hoặc 2:30

## Refusals. One that starts with "app-" takes the place of the chat's.

refusal-no-such-sheet = Bảng điểm đó không còn nữa.
refusal-someone-was-first = Người khác đã ghi khác trước bạn.
refusal-round-moved-on = Các ván đã thay đổi trước khi phần này tới.
refusal-other-side = Ván này đã có lá của mặt kia.
refusal-hand-does-not-fit = Người chơi hoặc phiên bản đã đổi sau khi bạn bấm.
refusal-sheet-moved-on = Bảng điểm đã thay đổi trước khi lần bấm đó tới.
app-refusal-not-your-sheet = Chỉ người chơi, người tạo bảng điểm và quản trị viên mới sửa được. Nếu bạn đang chơi, hãy nhận chỗ.
app-refusal-sheet-put-away = { sheet-kept }
app-refusal-sheet-in-use = Đoạn chat này đang ghi điểm một trận khác. Hãy chơi xong hoặc kết thúc nó trước.
app-problem-side-differs = { refusal-other-side }
app-toast-reopened = Bảng điểm đã mở lại.
