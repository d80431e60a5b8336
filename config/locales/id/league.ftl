## /stats

stats-leaderboard = 🏅 Peringkat
stats-rivals = ⚔️ Satu lawan satu
stats-record = 🏅 Prestasimu
stats-rivals-explained = Berapa kali tiap pemain mengakhiri permainan di atas lawannya.
stats-games =
    { $count ->
        [0] belum ada yang selesai
       *[other] { $count } permainan
    }{ $unfinished ->
        [0] {""}
       *[other] {" "}· { $unfinished } belum selesai
    }
stats-none-selected = Tidak ada permainan untuk pilihan ini.
stats-no-record = Kamu belum punya permainan. Mainlah sekali, atau pilih kursimu di catatan skor, dan hasilnya akan muncul di sini.
stats-wins = Menang { $percent }% · { $won } dari { $count } permainan
stats-none-finished = Belum ada permainan yang selesai
stats-rounds = Menang ronde: { $won } dari { $count }
stats-average = Rata-rata nilai sisa kartu: { $points }
stats-rating-online = 📈 Rating online
stats-rating-real = 📈 Rating dengan kartu asli
stats-rating-explained = Semua mulai dari 1000. Rating naik kalau selesai di atas pemain lain, dan turun kalau di bawahnya.
stats-rivals-own = Berapa kali kamu selesai di atas tiap pemain, dan berapa kali di bawahnya.
stats-ties = { $count } seri
stats-words-tonight = malam ini, hari ini
stats-words-month = bulan, bulan ini
stats-unrated = Permainan dengan pemain komputer tidak masuk rating.
stats-friends = Dengan teman
stats-computers = Melawan komputer
stats-own-sheets = Di chat pribadimu
record-best-round = ⭐ Ronde terbaik: { $names }, meraup { $count } poin
record-round-streak = 🔥 Menang ronde beruntun: { $names }, { $count } kali
record-game-streak = 👑 Menang permainan beruntun: { $names }, { $count } kali
button-stats-tonight = Malam ini
button-stats-month = Bulan ini
button-stats-all-time = Sejak awal
button-stats-all = Semua
button-stats-real = Kartu asli
button-stats-online = Online
button-charts = 📊 Grafik dan tayangan ulang

## In the app

stats-to-app = Ketuk di bawah untuk membuka statistik.
stats-title = 📊 Statistik
stats-of-player = Prestasi { $name }
stats-rivals-of = Berapa kali { $name } selesai di atas tiap pemain, dan berapa kali di bawahnya.
stats-no-replays = Ronde yang kamu mainkan online akan muncul di sini. Hanya pemainnya yang bisa memutar ulang.
stats-places = Tempatmu bermain
stats-percent-chart = Permainan yang dimenangkan sejauh ini, dalam %
stats-records = Rekor
stats-replays = 🎬 Tayangan ulang
stats-replay-won = { $names } menang
button-replay = 🎬 Putar ulang
replay-title = Tayangan ulang
replay-deals = { $name } membagi kartu
replay-earlier = Ronde sebelumnya
replay-later = Ronde berikutnya
refusal-no-replay = Ronde itu tidak bisa diputar ulang. Kamu bisa memutar ulang ronde yang kamu ikuti, setelah ronde itu selesai.
refusal-replay-incomplete = Catatan ronde itu kurang lengkap untuk diputar ulang.
refusal-members-only = Hanya anggota chat itu yang bisa melihat ini.
page-to-turn = Giliranmu! Kembali ke meja
page-replay-start = Ke pembagian kartu
page-replay-back = Mundur satu langkah
page-replay-play = Putar
page-replay-pause = Jeda
page-replay-on = Maju satu langkah
page-replay-end = Ke akhir
page-replay-move = Langkah
