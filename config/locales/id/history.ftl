history = 📚 <b>Riwayat permainan.</b> Ketuk nomor untuk membukanya.
history-empty = Belum pernah ada permainan di sini.
history-game =
    <b>{ $number }.</b> { $day } · { $kind } · { rounds-played }{ $state ->
        [deleted] {" "}· <i>dihapus</i>
        [unfinished] {" "}· <i>belum selesai</i>
       *[over] {""}
    }
stats-empty = Belum ada permainan seperti itu.
stats =
    🏅 <b>Peringkat</b> · { $count ->
        [0] belum ada yang selesai
       *[other] { $count } permainan
    }{ $unfinished ->
        [0] {""}
       *[other] {" "}· { $unfinished } belum selesai
    }
stats-player =
    <b>{ $rank }. { $name }</b>
    Menang { $games ->
        [0] {""}
       *[other] { $games_won } dari { $games } permainan ·{" "}
    }{ $rounds_won } dari { $rounds } ronde
stats-average = Rata-rata nilai sisa kartu: { $points }
record-best-round = ⭐ Ronde terbaik: { $names }, meraup { $count } poin
record-round-streak = 🔥 Menang ronde beruntun: { $names }, { $count } kali
record-game-streak = 👑 Menang permainan beruntun: { $names }, { $count } kali
button-older = Lebih lama
button-newer = Lebih baru
button-stats-all = Semua
button-stats-real = Kartu asli
button-stats-online = Di chat
