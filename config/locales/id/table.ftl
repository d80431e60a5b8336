button-join = Ikut
button-leave = Keluar
button-start = Mulai
button-more = Lainnya…
button-hand = Kartuku
button-uno = UNO!
button-nudge = Colek
button-private = Di japri
button-group = Di grup
button-rules = Aturan
button-next = Ronde berikutnya
button-rematch = Main lagi
button-end = Akhiri
button-keep = Lanjut main
button-ask-leave = Keluar…
button-ask-remove = Coret pemain…
button-ask-end = Akhiri…
button-back = ‹ Kembali
button-back-again = Aku hadir lagi
button-draw = Cangkul
button-take = Ambil { $count }
button-pass = Lewat
button-challenge = Tantang
button-just =
    { $count ->
        [1] { $card } ini saja
       *[other] { $count } ini saja, { $card } di atas
    }
button-all = Semua ({ $count }), { $card } di atas
button-seconds = { $count } dtk
button-relaxed = Santai
button-house = Aturan rumah
button-add-computer = + Komputer
button-drop-computer = Kurangi satu komputer
button-jump = ⚡ Serobot pakai { $card }
button-setup = Pengaturan
button-remove = Keluarkan
button-confirm = Ya
button-let-in = Izinkan { $name } lagi
button-fill-seat = + Komputer
button-new-rules = Ganti aturan
button-untimed = Tanpa batas waktu
button-show-here = Buka kartuku di sini
button-draw-to-color = Cangkul sampai { $color }

pace = { $count } detik per giliran
pace-relaxed = 12 jam per giliran
pace-untimed = tanpa batas waktu giliran
length-round = Satu ronde
length-match = Sampai { $target }
lobby-setup =
    <b>UNO · { $rules }</b>
    { $length } · { $pace }
lobby-host = • { $name } (tuan rumah)
lobby-player = • { $name }
level-easy = Mudah
level-hard = Sulit
lobby-computer = • { $name } ({ $level })
lobby-house-rules = 🏠 { $rules }
lobby-round-clock = ⏱ Setelah { $minutes } menit, nilai kartu terkecil menang.
lobby-partners = { $first } melawan { $second }.
lobby-waiting = Ketuk <b>Ikut</b> untuk main. Minimal berdua, boleh dengan komputer.
lobby-ready = Ketuk <b>Ikut</b> untuk main. Kalau sudah lengkap, { $host } mengetuk <b>Mulai</b>.
lobby-host-starts = Ketuk <b>Mulai</b> kalau kamu sudah siap.
lobby-busy = 🐢 Aku sedang sibuk sekali, jadi kartu mungkin lambat muncul. Waktumu baru berjalan setelah kartumu muncul.
lobby-closed = Meja ini ditutup sebelum permainan dimulai.
dealer-draw = <b>Undian bandar:</b> angka tertinggi jadi bandar.
dealer-draw-again = Seri! Mereka cangkul lagi.
dealer-drew = { $name } dapat { $card }
dealer-is = <b>{ $name } jadi bandar.</b>

board-title = <b>UNO · { $rules }</b>
board-title-match = <b>UNO · { $rules } · ronde { $round }</b>
top-card = Kartu teratas <b>{ $card }</b> { $direction }
cards-held = { $count } kartu
cards-held-of = { $share } kartu
board-seat = ▫️ { $name } · { $held }
side-light = ☀️ sisi terang
side-dark = 🌙 sisi gelap
board-mover = ▶️ <b>{ $name }</b> · { $held }
board-uno = <b>UNO!</b>
board-owes = <b>kena +{ $count }</b>
board-away = 💤 sedang pergi
board-stand-in = 💤 digantikan 🤖
board-out = 🏁 Urutan yang habis: { $names }
computer-thinking = 🤖 Lagi mikir…
board-next = <i>berikutnya</i>
board-latecomers = Ikut mulai ronde berikutnya: { $names }
board-dealt = 🃏 Kartu baru! Ketuk <b>Kartuku</b> untuk melihat punyamu.
board-paused = ⏸ <b>Dijeda.</b> Pemain mana pun bisa mengetuk <b>Kartuku</b> untuk lanjut.
turn-clock = ⏳ Waktu habis { $when }
turn-seconds = ⏳ Giliran ini { $count } detik
turn-hours = ⏳ Giliran ini { $count } jam
board-waiting = 👉 <b>{ $name }</b>, ketuk <b>Kartuku</b> untuk jalan.
board-knocked-out = 💀 Gugur: { $names }
board-owes-color = <b>harus cangkul sampai warnanya</b>
board-names-color = <b>memilih warna</b>
round-clock = ⏱ Ronde tersisa sekitar { $left }
round-clock-stopped = ⏱ Berhenti di { $left }
in-seconds = { $count } detik lagi
in-minutes = { $count } menit lagi
in-hours = { $count } jam lagi

event-played = { $name } menurunkan { $cards }
event-named-color = { $name } memilih { $color }
event-drew =
    { $count ->
        [0] { $name } tidak kebagian kartu cangkulan
        [1] { $name } mencangkul satu kartu
       *[other] { $name } mencangkul { $count } kartu
    }
event-took = { $name } mengambil { cards-held }
event-passed = { $name } lewat
event-skipped = { $name } kena skip
event-timed-out = { $name } kehabisan waktu
event-timed-out-and-drew = { $name } kehabisan waktu, lalu mencangkul
event-challenge-won = { $name } menantang: { $other } cuma menggertak!
event-challenge-lost = { $name } menantang, tapi { $other } main jujur
event-called-uno = { $name } bilang <b>UNO!</b>
event-caught = { $name } menangkap { $other } yang lupa bilang UNO!
event-left = { $name } keluar dari permainan
event-removed = { $name } dikeluarkan dari permainan
seating-joined = 👋 { $name } ikut main
seating-left = 🚪 { $name } keluar
seating-removed = 🚪 { $name } dikeluarkan
seating-absent = 💤 { $name } tidak menjawab, dan bisa ikut lagi
seating-host = 👑 { $name } sekarang tuan rumah
event-jumped-in = ⚡ { $name } menyerobot!
event-swapped = { $name } tukar kartu dengan { $other }
event-passed-hands = Semua pemain mengoper kartunya
event-went-out = 🏁 { $name } habis, urutan ke-{ $count }
event-skipped-all = { $name } men-skip semua
event-discarded = { $name } ikut membuang { $cards }
event-flipped = 🔄 Semua dibalik, dan muncul { $cards }
event-turned-up = { $name } membuka dan mengambil { $count }: { $cards }
event-knocked-out = 💀 { $name } memegang { $count } kartu, dan gugur
event-shuffled-hands = Semua kartu di tangan dikocok dan dibagi lagi

notice-your-turn = { $name }, giliranmu.
notice-reminder = ⏰ { $name }, masih giliranmu, lho.
notice-first-reminder = ⏰ { $name }, giliranmu.
notice-nudge = 👋 { $name }, { $by } menunggu kamu jalan.
notice-warning = ⏱ <b>Ayo cepat!</b> Ronde selesai { $when }, dan nilai kartu terkecil menang.
note-left = Kamu sudah keluar dari permainan ini.
note-removed = Kamu dikeluarkan dari permainan ini. Kamu bisa ikut lagi kalau tuan rumah mengizinkan.
note-let-back-in = Tuan rumah mengizinkanmu lagi, jadi kamu bisa ikut.
note-absent = Yang lain lanjut main tanpa kamu. Kamu bisa ikut lagi, dan poinmu tetap.
note-moved = Sekarang kartumu dibuka di grup. Buka grupnya, lalu ketuk <b>Kartuku</b>.

panel-opening = Membuka kartumu… Kalau tidak muncul, ketuk di bawah.
panel-lobby = Kamu sudah ikut. Kartumu muncul di sini begitu permainan dimulai.
panel-lobby-host = Kamu tuan rumahnya. Ketuk <b>Mulai</b> kalau sudah lengkap, lalu kartumu muncul di sini.
panel-between-rounds = Ronde selesai. Siap untuk yang berikutnya?
panel-finished = Permainan selesai. Main lagi?
panel-away = 💤 <b>Kamu dianggap sedang pergi</b> karena dua kali kehabisan waktu. Giliranmu cepat berlalu sampai kamu mengetuk tombol.
panel-stand-in = 💤 <b>Kamu dianggap sedang pergi</b> karena dua kali kehabisan waktu. Komputer menggantikanmu sampai kamu mengetuk tombol.
panel-nudged = 👋 { $by } menunggu kamu jalan.
panel-late = Kamu ikut mulai ronde berikutnya. Kartumu nanti muncul di sini.
panel-paused = ⏸ <b>Permainan sedang dijeda.</b>
panel-out = 🏁 <b>Kartumu habis, urutan ke-{ $place }.</b>
panel-your-turn = 👉 <b>Giliranmu</b>
panel-their-turn = Giliran { $name }
panel-wait = ⏳ Belum giliranmu. Lihat jalannya permainan di papan grup.
panel-news = Perubahan terakhir kartumu:
panel-say-uno = <b>Tinggal satu kartu. Ketuk UNO! sebelum keduluan.</b>
panel-race = <b>Kartu { $name } tinggal satu…</b>
panel-you = kamu
panel-your-cards = Kartumu:
panel-cannot-go = Kartumu yang lain:
panel-knocked-out = 💀 <b>Kamu gugur</b> dengan { $count } kartu.
panel-backs = <i>Di punggung kartu mereka:</i>
panel-pile = Tumpukan

advice-draw = Tidak ada yang cocok. Ketuk <b>Cangkul</b>.
advice-drawn = Kamu dapat { $card }. Turunkan, atau lewat.
advice-drawn-must = Kamu dapat { $card }. Kartunya cocok, jadi wajib diturunkan.
advice-uno = Tinggal dua kartu: ketuk <b>UNO!</b> dulu, lalu jalan.
advice-uno-set = Kalau kartumu akan tinggal satu, ketuk <b>UNO!</b> dulu.
advice-uno-said = ✓ Kamu sudah bilang UNO. Silakan jalan.
advice-name-color = <b>Pilih warna untuk { $card } kamu.</b>
advice-name-number = <b>Pilih angka untuk { $card } kamu.</b> Sesudahnya, hanya angka itu atau kartu wild yang boleh turun.
advice-set =
    <b>Akan turun: { $cards }</b>
    { $more ->
        [0] Kartu terakhir menentukan warna.
        [1] Kamu punya satu lagi yang sejenis. Kartu terakhir menentukan warna.
       *[other] Kamu punya { $more } lagi yang sejenis: turunkan semua, atau tambah sebagian dengan +. Kartu terakhir menentukan warna.
    }
advice-comes-back = Kalau tinggal dua pemain, { $card } mengenaimu sendiri.
advice-knocked-out = Kartumu bernilai { $points }. Kamu main lagi di ronde berikutnya.
advice-swap = <b>Mau tukar kartu dengan siapa?</b>
advice-no-bluff = Tadi tidak ada warna yang berlaku, jadi tantanganmu pasti gagal dan kamu cangkul { $lose }.
advice-owed = <b>Kamu kena +{ $count }.</b>
advice-stack = Tumpuk dengan kartu di bawah, atau ambil kartunya.
advice-must-stack = Kamu bisa tumpuk, jadi wajib tumpuk.
advice-challenge = Tantang kalau menurutmu dia punya kartu { $color } saat menurunkannya. Kalau benar, dia cangkul { $win } dan kamu lanjut main. Kalau salah, kamu cangkul { $lose } dan kehilangan giliran.
advice-color-then-pass = <b>Flip-mu memunculkan wild. Pilih warnanya.</b>
advice-color-then-draw = <b>Rolet Warna! Pilih warna.</b> Kamu mencangkul sampai warna itu keluar.
advice-color-then-play = <b>Kartu teratasnya wild. Pilih warnanya.</b>
advice-color-owed = <b>Kamu harus mencangkul sampai keluar { $color }.</b>
advice-challenge-color = Tantang kalau menurutmu dia punya { $color }. Kalau benar, dia yang cangkul. Kalau salah, kamu cangkul, lalu tambah { $more }.

menu = <b>Meja ini</b> · tuan rumah: { $host }
menu-scores = Skor: { $scores }
ask-leave = Keluar dari permainan ini? Kamu bisa ikut lagi di ronde lain. Kalau tidak, kamu dihitung kalah.
ask-remove = Pilih siapa yang dikeluarkan. Dia tidak bisa ikut lagi sampai diizinkan.
ask-end = Akhiri permainan ini untuk semua?
which-table-ask-leave = Mau keluar dari permainan yang mana?
which-table-ask-end = Permainan mana yang mau diakhiri?

win-or-share =
    { $who ->
        [tied] sama-sama memenangkan
       *[one] memenangkan
    }
result-round = 🏆 <b>{ $names } { win-or-share } ronde ini!</b>
result-round-of-match = 🎉 <b>{ $names } { win-or-share } ronde { $round }!</b>
result-match = 🏆 <b>{ $names } { win-or-share } pertandingan!</b>
result-walkover = 🏆 <b>{ $names } { win-or-share } pertandingan</b>, karena yang lain sudah keluar.
ending-out = Sisa kartunya:
ending-time = Waktu habis, jadi nilai kartu terkecil menang.
ending-stuck = Tidak ada yang bisa habis, jadi nilai kartu terkecil menang.
ending-alone = Tidak ada pemain lain yang tersisa di ronde ini.
ending-last-in = Ronde berakhir karena ada yang gugur.
result-no-cards = <b>{ $name }</b>: habis
result-hand = <b>{ $name }</b>: { $cards } = <b>{ $points }</b>
totals = <b>Skor</b>
totals-winner = <b>Total</b> · dulu-duluan sampai { $target }
totals-minus = <b>Total</b> · sampai ada yang −{ $target }
totals-lowest = <b>Total</b> · terkecil menang, begitu ada yang { $target }
result-stood-in = <i>(digantikan 🤖)</i>
result-leaver = <i>(keluar dari permainan)</i>
result-not-counted = <i>(tidak dihitung)</i>
closed-play-again = Kirim /uno@{ $bot } untuk main lagi.
result-needs-two = Perlu dua pemain untuk lanjut. Orang lain bisa ikut, atau tambahkan komputer.
result-needs-four = Main berpasangan perlu empat pemain. Orang lain bisa ikut, atau tambahkan komputer.
result-points = <b>{ $name }</b>: <b>{ $points }</b>
result-knocked-out = <i>(💀 gugur)</i>
totals-line = { $rank }. { $name } <b>{ $total }</b>
an-admin = Admin
closed-ended = { $name } mengakhiri permainan.
closed-abandoned = Sudah lama tidak ada yang main, jadi meja ini ditutup.
closed-empty = Semua sudah keluar, jadi meja ini ditutup.

toast-joined = Oke, kamu ikut!
toast-already-in = Kamu sudah ikut, kok.
toast-next-deal = Kamu ikut mulai ronde berikutnya.
toast-opened = Meja sudah dibuka. Yang lain tinggal ketuk Ikut.
toast-game-on = Di sini sudah ada permainan.
toast-chosen = Beres.
toast-dealt = Kartu sudah dibagi!
toast-left = Kamu sudah keluar dari permainan.
toast-not-in = Sekarang kamu tidak ikut permainan ini.
toast-let-back-in = { $name } bisa ikut lagi.
toast-removed = { $name } sudah dikeluarkan dari permainan.
toast-ended = Permainan selesai.
toast-drew = Kamu dapat { $card }.
toast-drew-several = Kamu mencangkul { $count } kartu, yang terakhir { $card }.
toast-drew-no-go = Kamu dapat { $card }. Tidak cocok, jadi giliranmu selesai.
toast-no-cards = Tidak ada lagi kartu untuk dicangkul.
toast-uno = UNO! Kamu aman.
toast-uno-ahead = UNO! Berlaku kalau di giliran ini kartumu jadi tinggal satu.
toast-caught = Tertangkap! { $name } cangkul { $count }.
toast-busy = Diterima. Aku sedang sibuk, jadi layar agak lambat. Waktu berhenti selama menunggu.
toast-nudged = Oke, { $name } kucolek.
toast-rules = Aturannya ada di bagian bawah chat.
toast-your-turn = Sekarang giliranmu, dan kartu teratasnya { $card }.
toast-their-turn = Sekarang giliran { $name }, dan kartu teratasnya { $card }.

refusal-old-button = Tombol itu sudah tidak berlaku.
refusal-closed = Permainan itu sudah selesai. Kirim /uno@{ $bot } untuk main lagi.
refusal-no-game = Belum ada permainan di sini. Kirim /uno@{ $bot } untuk membuka meja.
refusal-not-playing = Kamu belum ikut permainan ini. Ketuk Ikut supaya dapat kartu.
refusal-not-seated = Kamu ikut mulai ronde berikutnya.
refusal-host-only = Itu hanya bisa dilakukan tuan rumah, { $name }, atau admin grup.
refusal-host-starts = Sekarang hanya { $name }, tuan rumahnya, yang bisa memulai. Setelah sepi satu menit, siapa pun bisa.
refusal-double-tap = Warnanya sudah dipilih. Sekarang ketuk kartu.
refusal-host-alone = Hanya { $name }, tuan rumahnya, yang bisa.
refusal-removed = Kamu sudah dikeluarkan dari permainan ini. Tuan rumah bisa mengizinkanmu lagi lewat Lainnya… → Coret pemain…
refusal-join-in-group = Ketuk Ikut di grup.
refusal-not-for-you = Pertanyaan itu untuk orang lain.
refusal-said-uno = { $name } sudah aman. Tidak ada yang bisa ditangkap.
refusal-join-first = Ketuk Ikut dulu, ya.
refusal-anonymous = Aku tidak tahu kamu siapa selama kamu anonim. Pakai tombol saja, ya.
refusal-too-few = Minimal berdua. Ajak orang lain, atau tambahkan komputer.
refusal-table-full = Meja sudah penuh: paling banyak { $most } pemain.
refusal-already-gone = Dia sudah keluar.
refusal-auto-uno = Di permainan ini, UNO diucapkan otomatis untukmu.
refusal-head-start = Sabar! { $name } diberi waktu sebentar untuk bilang duluan.
refusal-race-on = Sebentar: ada yang kartunya tinggal satu.
refusal-nobody-to-nudge = Tidak ada yang sedang ditunggu.
refusal-nudge-self = Ini giliranmu sendiri! Ketuk Kartuku.
refusal-already-nudged = { $name } sudah dicolek di giliran ini.

refusal-set-aside = Maaf, { $name }, permintaanmu tidak berhasil, dan tidak ada yang berubah. Coba lagi, ya.
refusal-admins-unknown = Telegram tidak memberitahuku siapa admin di sini, jadi tidak ada yang berubah. Coba lagi, ya.
refusal-failed = Maaf, tidak berhasil. Tidak ada yang berubah.
refusal-round-over = Sekarang tidak ada ronde yang berjalan.
refusal-not-your-turn = Sekarang giliran { $name }.
refusal-not-in-hand = Kamu tidak punya kartu itu.
refusal-no-match = Kartu itu tidak cocok dengan kartu teratas.
refusal-no-wild-on-draw-card = Wild atau Blank tidak boleh turun di atas kartu +, kecuali kartu itu juga kartu +.
refusal-one-card-only = Di permainan ini, satu giliran satu kartu.
refusal-not-a-set = Hanya kartu berangka sama yang boleh turun sekaligus.
refusal-name-a-color = Pilih warna dulu.
refusal-name-a-number = Pilih angka 0 sampai 9 dulu.
refusal-nothing-to-name = Tidak ada yang perlu dipilih untuk kartu itu.
refusal-only-drawn-card = Sesudah cangkul, hanya hasil cangkulan yang boleh turun.
refusal-already-drew = Kamu sudah cangkul di giliran ini.
refusal-draw-first = Cangkul dulu, baru boleh lewat.
refusal-must-play-drawn = Hasil cangkulanmu cocok, jadi wajib diturunkan.
refusal-cards-owed = Kamu kena +{ $owed }. Bereskan itu dulu.
refusal-must-stack = Kamu bisa menumpuk +{ $owed } itu, jadi wajib tumpuk.
refusal-lower-level = +{ $level } terlalu kecil untuk menumpuk +{ $last }.
refusal-same-level-first = Turunkan dulu +{ $last } kamu, baru +{ $level }.
refusal-plain-first = Turunkan dulu +{ $level } yang biasa, baru Reverse +{ $level }.
refusal-no-challenge = Tidak ada yang bisa ditantang.
refusal-no-uno = Tidak ada yang bisa ditangkap. Bilang UNO di giliranmu sendiri, saat kartumu jadi tinggal satu.
refusal-no-catch = Sudah telat untuk menangkapnya.
refusal-same-card-only = +{ $last } ini hanya bisa ditumpuk kartu yang sejenis.
refusal-must-play = Kamu punya kartu yang cocok, jadi wajib turun.
refusal-number-finish = Kartu terakhirmu harus angka.
refusal-not-an-action-set = Hanya kartu sejenis yang boleh turun sekaligus.
refusal-name-a-player = Pilih mau tukar kartu dengan siapa.
refusal-no-swap = Kartu itu bukan untuk tukar kartu.
refusal-already-out = Kartumu sudah habis di ronde ini.
refusal-too-late-to-jump = Sudah telat untuk serobot.
refusal-own-partner = { $name } itu pasanganmu!
refusal-quiet-hours = Sekarang jam tenang di meja ini. Biarkan dia tidur.
refusal-color-owed = Kamu harus mencangkul sampai warnanya keluar.
refusal-not-a-color-here = Warna itu sedang tidak dipakai.
refusal-goes-singly = Kartu itu harus turun sendiri.
