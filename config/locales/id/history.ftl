history = 📚 <b>Riwayat permainan.</b> Ketuk nomor untuk membukanya.
history-empty = Belum pernah ada permainan di sini.
history-game =
    <b>{ $number }.</b> { $day } · { $kind } · { rounds-played }{ $state ->
        [deleted] {" "}· <i>dihapus</i>
        [unfinished] {" "}· <i>belum selesai</i>
       *[over] {""}
    }
button-older = Lebih lama
button-newer = Lebih baru
