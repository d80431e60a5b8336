## /stats

stats-leaderboard = 🏅 Bảng xếp hạng
stats-rivals = ⚔️ Đối đầu
stats-record = 🏅 Thành tích của bạn
stats-rivals-explained = Số trận mỗi người xếp trên người kia.
stats-games =
    { $count ->
        [0] chưa xong trận nào
       *[other] { $count } trận
    }{ $unfinished ->
        [0] {""}
       *[other] {" "}· { $unfinished } trận đang dở
    }
stats-none-selected = Không có trận nào cho lựa chọn này.
stats-no-record = Bạn chưa có trận nào. Hãy chơi một trận, hoặc nhận chỗ của mình trên bảng điểm, rồi kết quả sẽ hiện ở đây.
stats-wins = Thắng { $percent }% · { $won }/{ $count } trận
stats-none-finished = Chưa xong trận nào
stats-rounds = Số ván thắng: { $won }/{ $count }
stats-average = Điểm còn trên tay trung bình: { $points }
stats-rating-online = 📈 Điểm xếp hạng online
stats-rating-real = 📈 Điểm xếp hạng bài thật
stats-rating-explained = Ai cũng bắt đầu từ 1000. Xếp trên người khác thì điểm tăng, xếp dưới thì điểm giảm.
stats-rivals-own = Số trận bạn xếp trên từng người, và số trận xếp dưới.
stats-ties = hòa { $count }
stats-words-tonight = tối nay, hôm nay
stats-words-month = tháng, tháng này
stats-unrated = Trận có máy chơi không tính điểm xếp hạng.
stats-friends = Với bạn bè
stats-computers = Đấu với máy
stats-own-sheets = Trong chat riêng của bạn
record-best-round = ⭐ Ván thắng đậm nhất: { $names }, ăn { $count } điểm
record-round-streak = 🔥 Thắng nhiều ván liền nhất: { $names }, { $count } ván
record-game-streak = 👑 Thắng nhiều trận liền nhất: { $names }, { $count } trận
button-stats-tonight = Tối nay
button-stats-month = Tháng này
button-stats-all-time = Từ đầu
button-stats-all = Tất cả
button-stats-real = Bài thật
button-stats-online = Online
button-charts = 📊 Biểu đồ và xem lại

## In the app

stats-to-app = Bấm nút bên dưới để mở thống kê.
stats-title = 📊 Thống kê
stats-of-player = Thành tích của { $name }
stats-rivals-of = Số trận { $name } xếp trên từng người, và số trận xếp dưới.
stats-no-replays = Các ván bạn chơi online sẽ hiện ở đây. Chỉ người chơi ván đó mới xem lại được.
stats-places = Nơi bạn chơi
stats-percent-chart = Tỉ lệ thắng đến nay, theo %
stats-records = Kỷ lục
stats-replays = 🎬 Các ván đã chơi
stats-replay-won = { $names } thắng
button-replay = 🎬 Xem lại ván
replay-title = Xem lại
replay-deals = { $name } chia bài
replay-earlier = Ván trước
replay-later = Ván sau
refusal-no-replay = Không có ván đó để xem lại. Bạn có thể xem lại những ván mình đã chơi, sau khi ván kết thúc.
refusal-replay-incomplete = Ván đó không được ghi lại đủ để xem lại.
refusal-members-only = Chỉ thành viên của nhóm chat đó mới xem được.
page-to-turn = Đến lượt bạn! Quay lại bàn
page-replay-start = Về lúc chia bài
page-replay-back = Lùi một nước
page-replay-play = Phát
page-replay-pause = Tạm dừng
page-replay-on = Tiến một nước
page-replay-end = Đến cuối
page-replay-move = Nước đi
