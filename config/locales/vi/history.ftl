history = 📚 <b>Các trận đã chơi.</b> Bấm một số để mở.
history-empty = Ở đây chưa chơi trận nào.
history-game =
    <b>{ $number }.</b> { $day } · { $kind } · { rounds-played }{ $state ->
        [deleted] {" "}· <i>đã xóa</i>
        [unfinished] {" "}· <i>chưa xong</i>
       *[over] {""}
    }
stats-empty = Chưa có trận nào thuộc loại này.
stats =
    🏅 <b>Bảng xếp hạng</b> · { $count ->
        [0] chưa xong trận nào
       *[other] { $count } trận
    }{ $unfinished ->
        [0] {""}
       *[other] {" "}· { $unfinished } trận đang dở
    }
stats-player =
    <b>{ $rank }. { $name }</b>
    Thắng { $games ->
        [0] {""}
       *[other] { $games_won }/{ $games } trận ·{" "}
    }{ $rounds_won }/{ $rounds } ván
stats-average = Điểm còn trên tay trung bình: { $points }
record-best-round = ⭐ Ván thắng đậm nhất: { $names }, ăn { $count } điểm
record-round-streak = 🔥 Thắng nhiều ván liền nhất: { $names }, { $count } ván
record-game-streak = 👑 Thắng nhiều trận liền nhất: { $names }, { $count } trận
button-older = Cũ hơn
button-newer = Mới hơn
button-stats-all = Tất cả
button-stats-real = Bài thật
button-stats-online = Trong chat
