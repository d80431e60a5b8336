# This translation is model-written and has not been checked by a native speaker.

greeting =
    👋 Chào cả nhà! Mình chia bài UNO ngay trong chat, và ghi điểm giúp khi mọi người chơi bài thật.

    Bấm <b>Chơi</b> hoặc gửi /uno@{ $bot } để mở bàn. Xem thêm hướng dẫn ở /help@{ $bot } nhé.
welcome =
    👋 Chào bạn! Mình chia bài UNO, và ghi điểm giúp khi bạn chơi bài thật.

    Bạn thử ngay một ván với máy, gửi link bàn chơi cho bạn bè, hoặc thêm mình vào nhóm.

    Xem hướng dẫn ở /help và luật chơi ở /rules nhé.
welcome-back = 👋 Bạn đang ngồi ở { $count } bàn. Bấm tên bàn để xem bài ở đây, hoặc bắt đầu trận mới.
welcome-table-gone = Trận đó đã kết thúc, nhưng bạn có thể tự mở trận mới.
help-private =
    <b>Trong chat này</b>
    Chơi với máy, hoặc bấm <b>Chơi với bạn bè</b> rồi gửi link. Đến lượt thì bấm một lá. Gõ gì cũng được để hiện lại bài của bạn.
help =
    <b>Cách chơi</b>
    1. Trong nhóm, bấm <b>Chơi</b> hoặc gửi /uno@{ $bot }.
    2. Mọi người bấm <b>Tham gia</b>, rồi chủ bàn bấm <b>Bắt đầu</b>.
    3. Bài của bạn hiện trong một tin nhắn chỉ bạn thấy. Đến lượt, bấm vào lá muốn đánh.

    Không thấy bài đâu? Bấm <b>Xem bài</b> trên bàn chơi. Nếu vẫn không thấy, bấm <b>Chat riêng</b>.
    Còn một lá? Bấm <b>UNO!</b> Nút này cũng dùng để bắt người quên hô.

    /uno@{ $bot } — mở bàn, hoặc hiện lại bàn đang chơi
    /friends@{ $bot } — trong chat riêng: chơi với bạn bè qua link, không cần nhóm
    /rules@{ $bot } — luật đang dùng
    /settings@{ $bot } — ngôn ngữ, giờ yên tĩnh và cài đặt khác
    /leave@{ $bot } — rời bàn
    /end@{ $bot } — kết thúc trận (chủ bàn hoặc quản trị viên)
    /forgetme@{ $bot } — xóa tên và cài đặt của bạn

    <b>Khi chơi bài thật</b>
    <code>/score@{ $bot } Lan, Minh, Hoa</code> — tạo bảng điểm
    <code>/round@{ $bot } Lan hết bài; Minh 5 +2 đổi màu; Hoa 34</code> — ghi cả ván bằng một tin nhắn, hoặc dùng các nút
    <code>/fix@{ $bot } 3 Minh 43</code> — sửa ván 3
    /undo@{ $bot } — hoàn tác thay đổi gần nhất
    <code>/timer@{ $bot } 3</code> — hẹn giờ cho ván
    /history@{ $bot } — các trận đã chơi
    /stats@{ $bot } — bảng xếp hạng và thành tích của bạn
    /import@{ $bot } — nhập điểm từ bảng tính cũ

command-uno = Chơi UNO, hoặc hiện lại bàn đang chơi
command-friends = Chơi với bạn bè qua link
command-rules = Luật đang dùng
command-leave = Rời bàn
command-end = Kết thúc trận (chủ bàn hoặc quản trị viên)
command-settings = Ngôn ngữ và các cài đặt khác
command-forgetme = Xóa tên và cài đặt của tôi
command-help = Cách chơi
command-score = Ghi điểm khi chơi bài thật
command-round = Ghi bài còn lại của một ván
command-history = Các trận đã chơi
command-stats = Bảng xếp hạng và thành tích của bạn
command-import = Nhập điểm từ bảng tính cũ

button-play = Chơi
button-solo = Chơi với máy
button-keep-score = Ghi điểm
button-add-to-group = Thêm vào nhóm

retired = <i>Tin nhắn này đã cũ.</i>
