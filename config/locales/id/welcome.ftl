# This Indonesian translation is model-written and has not been checked by a native speaker.

greeting =
    👋 Halo! Aku bisa membagikan kartu UNO langsung di chat ini, dan mencatat skor kalau kalian main pakai kartu asli.

    Ketuk <b>Main</b> atau kirim /uno@{ $bot } untuk membuka meja. Selebihnya ada di /help@{ $bot }.
welcome =
    👋 Halo! Aku bisa membagikan kartu UNO, dan mencatat skor kalau kamu main pakai kartu asli.

    Coba satu ronde lawan komputer sekarang, kirim tautan mejamu ke teman, atau tambahkan aku ke grup.

    Cara pakainya ada di /help, dan aturannya di /rules.
welcome-back = 👋 Kamu sedang ikut di { $count } meja. Ketuk namanya untuk melihat kartumu di sini, atau mulai yang baru.
welcome-table-gone = Permainan itu sudah selesai, tapi kamu bisa memulai yang baru.
help-private =
    <b>Di chat ini</b>
    Main lawan komputer, atau ketuk <b>Main dengan teman</b> lalu bagikan tautannya. Saat giliranmu, ketuk satu kartu. Ketik apa saja untuk memunculkan kartumu lagi.
help =
    <b>Cara main</b>
    1. Di grup, ketuk <b>Main</b> atau kirim /uno@{ $bot }.
    2. Semua mengetuk <b>Ikut</b>, lalu tuan rumah mengetuk <b>Mulai</b>.
    3. Kartumu muncul di pesan yang hanya bisa kamu lihat. Saat giliranmu, ketuk satu kartu untuk menurunkannya.

    Kartumu tidak kelihatan? Ketuk <b>Kartuku</b> di meja. Kalau tidak terbuka juga, ketuk <b>Di japri</b>.
    Kartu tinggal satu? Ketuk <b>UNO!</b> Tombol itu juga untuk menangkap pemain yang lupa.

    /uno@{ $bot } — buka meja, atau tampilkan lagi mejanya
    /friends@{ $bot } — di japri: main dengan teman lewat tautan, tanpa grup
    /rules@{ $bot } — aturan yang berlaku
    /settings@{ $bot } — bahasa, jam tenang dan lainnya
    /leave@{ $bot } — keluar dari permainan
    /end@{ $bot } — akhiri permainan (tuan rumah atau admin)
    /forgetme@{ $bot } — hapus nama dan pengaturanmu

    <b>Pakai kartu asli</b>
    <code>/score@{ $bot } Sari, Budi, Ana</code> — mulai catatan skor
    <code>/round@{ $bot } Sari habis; Budi 5 +2 wild; Ana 34</code> — satu ronde dalam satu pesan, atau pakai tombol
    <code>/fix@{ $bot } 3 Budi 43</code> — ralat ronde 3
    /undo@{ $bot } — urungkan perubahan terakhir
    <code>/timer@{ $bot } 3</code> — pasang timer ronde
    /history@{ $bot } — riwayat permainan
    /stats@{ $bot } — peringkat, rating, dan prestasimu
    /import@{ $bot } — impor tabel skor lama

command-uno = Main UNO, atau tampilkan lagi mejanya
command-friends = Main dengan teman lewat tautan
command-rules = Aturan yang berlaku
command-leave = Keluar dari permainan
command-end = Akhiri permainan (tuan rumah atau admin)
command-settings = Bahasa dan pengaturan lain
command-forgetme = Hapus nama dan pengaturanku
command-help = Cara main
command-score = Catat skor untuk kartu asli
command-round = Ketik sisa kartu satu ronde
command-history = Riwayat permainan
command-stats = Peringkat, rating, dan prestasimu
command-import = Impor tabel skor lama

button-play = Main
button-solo = Main lawan komputer
button-keep-score = Catat skor
button-add-to-group = Tambahkan ke grup

retired = <i>Pesan ini sudah tidak berlaku.</i>
