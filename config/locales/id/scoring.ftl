card-skip = Skip
card-reverse = Reverse
card-wild = Wild
card-wild-2 = Wild +2
card-wild-4 = Wild +4
card-wild-6 = Wild +6
card-wild-10 = Wild +10
card-reverse-4 = Wild Reverse +4
card-reverse-6 = Wild Reverse +6
card-blank = Blank
card-swap = Tukar Kartu
card-shuffle = Kocok Kartu
card-custom = Kustom
card-flip = Flip
card-skip-all = Skip Semua
card-discard-all = Buang Semua
card-draw-color = Ambil Warna
card-roulette = Rolet Warna
card-ko = Gugur

edition-classic = Klasik
edition-indonesia = Indonesia
edition-vietnam = Vietnam
edition-classic-112 = 112 kartu
edition-flip = Flip
edition-no-mercy = No Mercy

method-winner = Poin pemenang
method-lowest = Terkecil menang
method-elimination = Eliminasi
method-minus = Poin minus
method-winner-explained = Yang habis dapat poin dari sisa kartu pemain lain, dan yang duluan mencapai target menang.
method-lowest-explained = Sisa kartu sendiri jadi poin. Begitu ada yang mencapai target, total terkecil menang.
method-elimination-explained = Sisa kartu sendiri jadi poin. Yang mencapai target tersingkir; yang bertahan terakhir menang.
method-minus-explained = Sisa kartu sendiri jadi poin minus. Saat kalian berhenti, total yang paling dekat ke nol menang.
to-target = sampai { $target }
played-online = Main di chat
played-at-table = Kartu asli

sheet-title =
    📝 <b>Catatan skor</b>
    { $setup }
who-plays = <b>Siapa saja yang main?</b> Ketik nama sesuai urutan duduk, atau masing-masing ketuk <b>Aku ikut</b>.
last-table = Terakhir kali: { $names }
draw-explained = <b>Undian bandar.</b> Semua mencangkul satu kartu, dan angka tertinggi jadi bandar.
draw-tie = Seri! Hanya { $names } yang cangkul lagi.
draw-whose = 👉 <b>{ $name } dapat kartu apa?</b>
drew = Hasil undian: { $cards }
drew-again = Undian ulang: { $cards }
coming-round = Ronde { $round }: <b>{ $dealer }</b> jadi bandar, dan { $starter } jalan duluan.
timer-running = ⏱ Waktu habis { $when }.
who-went-out = 👉 <b>Siapa yang habis?</b>
round-title =
    { $count ->
        [0] <b>Ronde { $round }</b>
       *[other] <b>Ronde { $round }</b> dimenangkan { $names }
    }
round-time-up = Waktu habis.
round-light = Berakhir di sisi terang.
round-dark = Berakhir di sisi gelap.
held-out = habis
held-total = total { $points }
held-ko = gugur = { $points }
held-sat-out = tidak ikut
held-sat-out-for = tidak ikut = { $points }
sheet-standings = <b>Klasemen</b>
standing-left = keluar
standing-eliminated = tersingkir di ronde { $round }
standing-to-go = kurang { $points }
standing-to-spare = { $points } lagi ke batas
wins =
    { $count ->
        [1] memenangkan
       *[other] sama-sama memenangkan
    }
sheet-won = 🏆 <b>{ $names } { wins } permainan!</b>
sheet-decided-earlier = Hasilnya sudah pasti sejak ronde { $round }.
sheet-put-away = <i>Tersimpan di</i> /history@{ $bot }
sheet-deleted = 🗑 Catatan skor ini sudah dihapus.

entry-title = 📝 <b>Ronde { $round }</b>
entry-correcting = ✏️ <b>Meralat ronde { $round }</b>
entry-missing = Belum diisi: <b>{ $names }</b>
entry-advice = Ketuk tiap kartu, lalu <b>Selesai</b>. Ketuk nama untuk mengisi kartu pemain lain.
entry-change = Untuk mengubah kartu pemain, ketuk namanya, lalu kartunya dan <b>Selesai</b>.
draft-empty = { $name }: ketuk kartunya
which-side = 👉 <b>Ronde ini berakhir di sisi mana?</b>
who-is = 👉 <b>Siapa “{ $name }”</b>, yang kartunya { $hand }?
whose-hand = 👉 <b>“{ $hand }” itu kartu siapa?</b>
too-many = Kartu “{ $card }” jadi ada { $count }, padahal satu pak isinya { $pack }.
hand-reminder = ⏰ { $names }: yang lain menunggu sisa kartumu.
alarm-warning = ⏱ <b>Ayo cepat!</b> Waktu habis { $when }.
alarm-time-up = ⏰ <b>Waktu habis!</b> Berhenti main, dan hitung sisa kartu masing-masing.

ask-hint = Ketik di sini
ask-names = { $who }, balas dengan nama-nama sesuai urutan duduk, dipisah koma.
ask-draws = { $who }, balas dengan kartu hasil undian, misalnya <code>{ $first } 7; { $second } skip</code>
ask-round = { $who }, balas dengan sisa kartu tiap pemain, misalnya <code>{ $first } habis; { $second } 5 +2 wild</code>. Totalnya saja juga boleh, misalnya 34.
ask-hand = { $who }, balas dengan kartu { $name }, misalnya <code>5 +2 wild</code>, atau totalnya saja.
ask-rename = { $who }, balas dengan nama baru untuk { $name }.
ask-start = { $who }, balas dengan poin awal untuk { $name }.
ask-target = { $who }, balas dengan targetnya, atau 0 kalau tanpa target.
ask-value = { $who }, balas dengan poin untuk “{ $card }”.
ask-timer = { $who }, balas dengan durasinya, misalnya <code>4</code> untuk 4 menit, atau <code>2:30</code>.

sheet-menu = 📝 <b>Catatan skor ini</b>
sheet-settings = <b>Pengaturan:</b> { $setup }
sheet-values = <b>Nilai kartu.</b> Ketuk kartu untuk mengubah poinnya. Semua ronde dihitung ulang.
sheet-teams = <b>Tim.</b> Ketuk nama untuk memindahkannya ke tim berikutnya. Satu tim punya satu total.
sheet-players = <b>Pemain</b>, sesuai urutan duduk. Ketuk salah satu untuk mengubahnya.
sheet-player = <b>{ $name }</b> · kursi { $place } · poin awal { $start } · total { $total }
sheet-claim = <b>Kamu yang mana?</b> Kalau sudah memilih kursi, kamu bisa mengisi kartumu dari HP sendiri.
sheet-rounds =
    { $count ->
        [0] Belum ada ronde yang dimainkan.
       *[other] <b>Ronde.</b> Ketuk salah satu untuk melihat, meralat atau menghapusnya.
    }
sheet-changes =
    { $count ->
        [0] Belum ada yang diubah.
       *[other] <b>Siapa mengubah apa</b>
    }
sheet-timer = <b>Timer ronde.</b> Ketuk durasi untuk memulainya.
sheet-end = Akhiri permainan sekarang? Yang sedang unggul menang.

change-entered = { $by } mengisi ronde { $round }
change-corrected = { $by } meralat ronde { $round }: { $scores }
change-deleted-round = { $by } menghapus ronde { $round }
change-ended = { $by } mengakhiri permainan
change-undid-entered = { $by } mengurungkan ronde { $round }
change-undid-corrected = { $by } mengurungkan ralat ronde { $round }
change-undid-deleted-round = { $by } memulihkan ronde { $round }
change-undid-ended = { $by } urung mengakhiri permainan
change-kept-playing = { $by } memilih lanjut main
change-joined = { $by } menambahkan { $name }
change-left = { $by } mencatat bahwa { $name } keluar
change-renamed = { $by } mengganti nama { $old } jadi { $name }
change-moved = { $by } memajukan { $name } satu kursi
change-claimed = { $by } memilih kursi { $name }
change-unclaimed = { $by } melepas kursi { $name }
change-start = { $by } memberi { $name } poin awal { $points }
change-dealer = { $by } menjadikan { $name } bandar
change-edition = { $by } memilih edisi “{ $edition }”
change-method = { $by } memilih “{ $method }”
change-target = { $by } mengubah target jadi { $target }
change-value = { $by } mengubah nilai “{ $card }” jadi { $points }
change-teams = { $by } mengubah tim
change-deleted = { $by } menghapus catatan skor
change-restored = { $by } memulihkan catatan skor
change-imported = { $by } mengimpor { $file }

rounds-played = { $count } ronde

button-s-sit = Aku ikut
button-s-again = Pemain yang sama
button-s-ready = Siap
button-s-save = Simpan ronde
button-s-clear = Ulangi isian
button-s-undo = Urungkan
button-s-correct = Ralat
button-s-strike = Hapus ronde
button-s-end = Akhiri permainan
button-s-go-on = Lanjut main
button-s-rematch = Main lagi
button-s-delete = Hapus catatan
button-s-restore = Pulihkan
button-s-reopen = Buka lagi
button-s-claim = Itu aku
button-s-unclaim = Lepas kursi
button-s-leave = Keluar
button-s-return = Ikut lagi
button-s-up = Maju satu kursi
button-s-deals = Jadi bandar
button-page-top = Lainnya…
button-page-settings = Pengaturan
button-page-values = Nilai kartu
button-page-teams = Tim
button-page-players = Pemain
button-page-claim = Pilih kursiku
button-page-rounds = Ronde
button-page-changes = Perubahan
button-page-timer = Timer
button-page-end = Akhiri…
button-ask-names = Ketik nama
button-ask-draws = Ketik saja
button-ask-round = Ketik saja
button-ask-rename = Ganti nama
button-ask-start = Poin awal
button-ask-target = Target lain
button-ask-timer = Durasi lain
button-add-player = Tambah pemain
button-cancel = Batal
button-close = Tutup
button-erase = ⌫
button-done = Selesai
button-draw-for-us = Tolong undikan
button-no-draw = Tanpa undian
button-time-ran-out = Waktu habis
button-sat-out = Tidak ikut
button-knocked-out = Gugur
button-other-ending = Ganti yang habis
button-save-anyway = Benar, simpan
button-nobody = Abaikan saja
button-side-light = Sisi terang
button-side-dark = Sisi gelap
button-start-timer = ⏱ Mulai { $length }
button-stop-timer = Hentikan timer
button-no-target = Tanpa target
button-teams-pairs = Pasangan seberang
button-teams-none = Tanpa tim

toast-draw-next = Sekarang kartu { $name }.
toast-deals = { $name } jadi bandar.
toast-saved = Ronde { $round } sudah disimpan.
toast-correcting = Ronde { $round } sudah dibuka di catatan skor.
toast-round-deleted = Ronde { $round } dihapus. Ketuk Urungkan untuk memulihkannya.
toast-hand-undone = Isian kartu { $name } diurungkan.
toast-undone = Sudah diurungkan.
toast-playing-on =
    { $target ->
        [0] Lanjut main!
       *[other] Lanjut main, sampai { $target }!
    }
toast-claimed = Oke, kamu { $name }.
toast-type-it = Balas pesan yang kukirim, ya.
toast-file = Sedang dikirim.
toast-deleted = Sudah dihapus. Masih bisa dipulihkan.
toast-restored = Sudah dipulihkan. Ada di /history.
toast-reopened = Catatan skornya ada di bagian bawah chat.

refusal-not-your-sheet = Hanya pemain, pembuat catatan skor dan admin yang bisa mengubahnya. Kalau kamu ikut main, ketuk Lainnya… lalu Pilih kursiku.
refusal-no-sheet = Belum ada catatan skor yang terbuka di sini. Mulai dengan /score@{ $bot }
refusal-sheet-put-away = Catatan skor itu sudah ditutup. Kamu bisa membukanya lagi dari /history@{ $bot }
refusal-game-is-over = Permainan ini sudah selesai. Ketuk Lanjut main atau Main lagi di catatan skor.
refusal-names-first = Beri tahu dulu siapa saja yang main.
refusal-pick-a-name = Ketuk nama dulu.
refusal-no-cards-yet = Ketuk kartu { $name } dulu.
refusal-no-rounds-yet = Belum ada ronde yang dimainkan.
refusal-no-such-round = Sebutkan nomor ronde yang sudah dimainkan. Catatan skor ini berisi { rounds-played }.
refusal-nothing-to-undo = Tidak ada yang bisa diurungkan.
refusal-finish-round-first = Selesaikan dulu isian ronde ini.
refusal-seat-taken = Kursi { $name } sudah dipilih orang lain.

problem-too-many-players = Satu catatan skor hanya muat { $limit } pemain.
problem-too-few-players = Permainan perlu minimal dua pemain atau tim. Kalau mau berhenti, akhiri permainan.
problem-name-length = Nama harus 1 sampai { $limit } karakter.
problem-name-punctuation = Nama tidak boleh berisi koma atau titik koma.
problem-name-taken = Sudah ada yang bernama { $name }. Tambahkan inisial supaya tidak tertukar.
problem-name-unknown = Aku tidak tahu “{ $name }” itu pemain yang mana.
problem-name-or-card = “{ $text }” bisa berarti pemain atau kartu. Kalau pemain, beri titik koma di depannya. Kalau kartu, jangan beri koma di depannya.
problem-named-twice = Pemain ini disebut dua kali, jadi kupakai kartu yang pertama.
problem-not-in-round = Pemain ini tidak ikut ronde ini.
problem-player-gone = Pemain itu sudah tidak ada di catatan skor ini.
problem-one-ending = Hanya satu pemain yang bisa habis, dan tidak ada kalau waktunya habis duluan.
problem-one-card-each = Tiap pemain mencangkul satu kartu saja.
problem-not-drawing = { $name } tidak perlu cangkul sekarang.
problem-side-differs = Ronde ini sudah berisi kartu dari sisi yang lain. Ketuk Ulangi isian untuk menggantinya.
problem-edition-lacks-cards = Catatan skor ini sudah berisi kartu yang tidak ada di edisi itu.
problem-number-needed = Aku perlu angka bulat, paling besar { $most }.
problem-timer-length = Timer bisa dipasang dari 10 detik sampai 3 jam.
refusal-side-first = Ketuk dulu ronde ini berakhir di sisi mana.
