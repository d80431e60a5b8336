history = 📚 <b>Các trận đã chơi.</b> Bấm một số để mở.
history-empty = Ở đây chưa chơi trận nào.
history-game =
    <b>{ $number }.</b> { $day } · { $kind } · { rounds-played }{ $state ->
        [deleted] {" "}· <i>đã xóa</i>
        [unfinished] {" "}· <i>chưa xong</i>
       *[over] {""}
    }
button-older = Cũ hơn
button-newer = Mới hơn
