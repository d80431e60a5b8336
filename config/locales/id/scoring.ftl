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
played-online = Main online
played-at-table = Kartu asli

sheet-title =
    📝 <b>{ sheet-name }</b>
    { $setup }
who-plays = <b>{ sheet-who-plays }</b> Ketuk <b>Ketik nama</b> lalu tulis sesuai urutan duduk, atau masing-masing ketuk <b>Aku ikut</b>.
last-table = Terakhir kali: { $names }
one-name-or-several = 👉 <b>“{ $names }” itu satu pemain, atau { $count }?</b>
ask-new-sheet = { $players } sedang main, sudah { rounds-played }. Simpan ke /history@{ $bot }, lalu mulai catatan baru untuk { $names }?
ask-new-sheet-unsaved = { $players } baru saja memulai catatan skor. Buang, lalu mulai yang baru untuk { $names }?
claim-announced = 🪑 { $by } mengambil kursi <b>{ $name }</b>, dan sekarang bisa mengubah skor. Pembuat catatan bisa membatalkannya.
sheet-rules =
    📝 <b>Cara menghitung catatan ini</b>
    { $setup }
sheet-rules-time = Kalau waktu habis, nilai kartu terkecil memenangkan ronde.
sheet-rules-numbers = Kartu angka bernilai sesuai angkanya, dan yang lain:
sheet-rules-flip-light = <b>Sisi terang</b>
sheet-rules-flip-dark = <b>Sisi gelap</b>
draw-explained = <b>Undian bandar.</b> Semua mencangkul satu kartu, dan angka tertinggi jadi bandar.
draw-tie = Seri! Hanya { $names } yang cangkul lagi.
draw-whose = 👉 <b>{ $name } dapat kartu apa?</b>
drew = Hasil undian: { $cards }
drew-again = Undian ulang: { $cards }
coming-round = Ronde { $round }: <b>{ $dealer }</b> jadi bandar, dan { $starter } jalan duluan.
timer-running = ⏱ Waktu habis { $when }.
who-went-out = 👉 <b>{ page-score-who-went-out }</b>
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
entry-check = 👉 <b>{ sheet-is-it-right }</b> Kalau belum, ketuk nama atau Urungkan.
which-reading = 👉 <b>Apa kartu { $name }?</b> “{ $hand }” bisa dibaca lebih dari satu cara.
panel-coming = Sebentar…
keypad-title = 🧮 Ronde { $round } · tombol { $owner }
keypad-correcting = 🧮 Meralat ronde { $round } · tombol { $owner }
keypad-how = <b>Kartu { $name } mau diisi bagaimana?</b> Pilihanmu kuingat.
keypad-total = Ketuk <b>total poin</b> { $name }, lalu Selesai.
keypad-cards = Ketuk <b>tiap kartu</b> milik { $name }, lalu Selesai.
keypad-replaces = Akan menggantikan: { $hand }
keypad-others = Apa <b>{ $name }</b> tidak ikut ronde ini? Atau ketuk nama untuk mengisi kartu lain.
keypad-replace =
    Orang lain baru saja mengisi <b>{ $name }: { $theirs }</b>
    Isianmu <b>{ $yours }</b>
entry-advice = Ketuk nama untuk mengisi kartunya.
entry-change = Ketuk nama untuk mengubah kartunya.
which-side = 👉 <b>{ page-score-which-side }</b>
who-is = 👉 <b>Siapa “{ $name }”</b>, yang kartunya { $hand }?
whose-hand = 👉 <b>“{ $hand }” itu kartu siapa?</b>
too-many = Kartu “{ $card }” jadi ada { $count }, padahal satu pak isinya { $pack }.
hand-reminder = ⏰ { $names }: meja masih menunggu sisa kartunya.
alarm-warning = ⏱ <b>Ayo cepat!</b> Waktu habis { $when }.
alarm-time-up = ⏰ <b>Waktu habis!</b> Berhenti main, dan hitung sisa kartu masing-masing.

ask-hint = Ketik di sini
ask-names = { $who }, balas dengan nama-nama sesuai urutan duduk, dipisah koma.
ask-cancel = Atau /cancel@{ $bot }
ask-newcomer = { $who }, balas dengan nama pemain barunya.
timer-stop-words = berhenti, setop, batal, mati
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
sheet-claim = <b>{ sheet-which-is-you }</b> { sheet-claim-why }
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
sheet-delete = Hapus catatan skor ini? Nanti masih bisa dipulihkan.
sheet-all-claimed = Semua kursi sudah ada pemiliknya. Pembuat catatan bisa melepas kursi lewat Lainnya… → Pemain.

change-entered = { $by } mengisi ronde { $round }
change-corrected = { $by } meralat ronde { $round }: { $scores }
change-now-out = { $by } mengubah ronde { $round }: { $name } yang habis
change-now-time-up = { $by } mengubah ronde { $round }: waktu habis
change-disagreed-out = Menurut { $by }, { $name } yang habis di ronde { $round }
change-disagreed-time = Menurut { $by }, waktu habis di ronde { $round }
change-disagreed = Hitungan { $by } untuk ronde { $round } berbeda: { $scores }
change-deleted-round = { $by } menghapus ronde { $round }
change-ended = { $by } mengakhiri permainan
change-undid = { $by } mengurungkan ini: { $what }
change-redid = { $by } mengulangi ini: { $what }
change-cleared = { $by } mengosongkan isian ronde { $round }
change-went-out = { $by } mencatat bahwa { $name } habis
change-time-up = Waktu habis
change-gave-hands = { $by } mengisi kartu { $name }
change-began-round = Sebagian ronde diisi
change-drew = { $by } melanjutkan undian bandar
change-skipped-draw = { $by } melewati undian bandar
change-overtook = Ronde ini menggantikan ronde yang baru terisi separuh. Urungkan untuk memulihkannya.
change-misnumbered = Kamu menulis ronde { $said }, padahal ini ronde { $round }. Untuk meralat ronde lama, ketuk Urungkan lalu pakai /fix.
change-too-many = { too-many }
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
change-target =
    { $target ->
        [0] { $by } menghapus target
       *[other] { $by } mengubah target jadi { $target }
    }
change-value = { $by } mengubah nilai “{ $card }” jadi { $points }
change-teams = { $by } mengubah tim
change-deleted = { $by } menghapus catatan skor
change-restored = { $by } memulihkan catatan skor
change-imported = { $by } mengimpor { $file }

rounds-played = { $count } ronde

button-s-sit = Aku ikut
button-s-again = Pemain yang sama
button-s-ready = Siap
button-s-clear = Kosongkan isian ronde
button-s-undo = Urungkan
button-s-redo = Ulangi
button-s-fix-save = Simpan ronde
button-s-open-draw = Undi bandar
button-page-delete = Hapus…
button-page-fix-ending = Ganti yang habis
button-by-cards = 🃏 Ketuk tiap kartu
button-by-total = 🔢 Isi totalnya
button-cards = 🃏 Per kartu
button-total = 🔢 Total saja
button-others = Lainnya…
button-use-mine = Pakai isianku
button-keep-theirs = Biarkan
button-one-player = Satu pemain
button-several-players = { $count } pemain
button-sheet-keep = Tetap yang ini
button-sheet-new = Mulai baru
button-undo-claim = Batalkan
button-s-correct = Ralat
button-s-strike = Hapus ronde
button-s-end = Akhiri permainan
button-s-go-on = Lanjut main
button-s-rematch = Main lagi
button-s-delete = Hapus catatan
button-delete-it = Hapus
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
toast-timer-stopped = Timer dihentikan.
toast-no-timer = Tidak ada timer yang berjalan.
toast-cancelled = Dibatalkan.
toast-nothing-to-cancel = Aku tidak sedang menanyakan apa-apa.
toast-round-deleted = Ronde { $round } dihapus. Ketuk Urungkan untuk memulihkannya.
toast-playing-on =
    { $target ->
        [0] Lanjut main!
       *[other] Lanjut main, sampai { $target }!
    }
toast-claimed = Oke, kamu { $name }.
toast-claim-first = Kalau itu kamu, ketuk Itu aku. Setelah itu kamu bisa mengisi kartu.
refusal-just-appeared = Tombol itu baru saja muncul, jadi kuanggap ketukan ganda. Ketuk lagi kalau memang itu maksudmu.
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
refusal-no-cards-yet = Ketuk kartu { $name } dulu.
refusal-no-rounds-yet = Belum ada ronde yang dimainkan.
refusal-no-such-round = Sebutkan nomor ronde yang sudah dimainkan. Catatan skor ini berisi { rounds-played }.
refusal-nothing-to-undo = Tidak ada yang bisa diurungkan.
refusal-nothing-to-redo = Tidak ada yang bisa diulangi.
refusal-no-total-yet = Ketuk dulu poin { $name }.
refusal-too-many-cards = Satu pemain paling banyak { $limit } kartu.
refusal-out-already = { $name } sudah tercatat habis. Kalau salah, ketuk Urungkan.
refusal-hand-entered = Orang lain baru saja mengisi kartu { $name }.
refusal-not-your-keypad = Itu tombol orang lain. Ketuk nama di catatan skor untuk membuka punyamu.
refusal-keypad-closed = Kartu itu sudah masuk. Untuk mengisi yang lain, ketuk namanya di catatan skor.
refusal-starter-only = Hanya pembuat catatan atau admin yang bisa.
refusal-seat-yours = Kamu sudah jadi { $name }.
refusal-sheet-in-use = Di sini ada permainan lain yang sedang dicatat. Selesaikan dulu, atau akhiri lewat Lainnya…
refusal-no-draw-now = Undian bandar hanya sebelum ronde pertama. Untuk ganti bandar, ketuk Lainnya… → Pemain.
refusal-nothing-changed = Ronde { $round } sudah begitu, jadi tidak ada yang berubah.
refusal-edit-ignored = Suntinganmu kulihat, tapi tidak mengubah apa pun. Kirim sebagai pesan baru, atau pakai /fix@{ $bot } untuk ronde yang sudah tersimpan.
refusal-edit-too-late = Aku tidak tahu suntingan itu untuk ronde yang mana, jadi tidak ada yang berubah. Pakai /fix@{ $bot } dengan nomor rondenya.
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
problem-fix-whose = Sebutkan itu kartu siapa, misalnya: /fix 3 Budi 43. Tidak ada yang berubah.
problem-fix-named-twice = Ada pemain yang disebut dua kali, jadi tidak ada yang berubah.
problem-fix-needs-hand = Kartu { $name } jadi kosong, maka tidak ada yang berubah. Sebutkan juga kartunya.
problem-fix-needs-ending = Jadi tidak ada yang habis, maka tidak ada yang berubah. Sebutkan siapa yang habis, atau bahwa waktu habis.
problem-one-card-each = Tiap pemain mencangkul satu kartu saja.
problem-not-drawing = { $name } tidak perlu cangkul sekarang.
problem-side-differs = Ronde ini sudah berisi kartu dari sisi lain. Tulis ulang semua kartunya untuk mengganti sisi.
problem-edition-lacks-cards = Catatan skor ini sudah berisi kartu yang tidak ada di edisi itu.
problem-number-needed = Aku perlu angka bulat, paling besar { $most }.
problem-timer-length = Timer bisa dipasang dari 10 detik sampai 3 jam.
refusal-side-first = Ketuk dulu ronde ini berakhir di sisi mana.
