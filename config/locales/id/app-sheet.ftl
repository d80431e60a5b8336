## In the chat

button-open-sheet = 📱 Buka catatan
welcome-to-sheet = Ketuk di bawah untuk membuka catatan skor.
seat-free-again = 🪑 Kursi <b>{ $name }</b> sempat dipilih, dan kini kosong lagi.

## The page gets these, so they can have no variables. The chat uses the first two as well.

page-score-who-went-out = Siapa yang habis?
page-score-which-side = Ronde ini berakhir di sisi mana?
page-score-title = { sheet-name }
page-score-round = { heading-round }
page-score-total = { heading-total }
page-score-start = { heading-start }
page-score-time-up = { button-time-ran-out }
page-score-light = { button-side-light }
page-score-dark = { button-side-dark }
page-score-mark-out = { held-out }
page-score-mark-sat-out = { held-sat-out }
page-score-mark-ko = gugur
page-score-sat-out = { button-sat-out }
page-score-ko = { button-knocked-out }
page-score-other = { button-others }
page-score-done = { button-done }
page-score-undo = { button-s-undo }
page-score-keep-theirs = { button-keep-theirs }
page-score-use-mine = { button-use-mine }
page-score-draw-for-us = { button-draw-for-us }
page-score-no-draw = { button-no-draw }
page-score-timer = { button-page-timer }
page-score-out = Habis
page-score-chart = Grafik
page-score-cards = Kartu
page-score-next = Lanjut
page-score-save = Simpan
page-score-erase = Hapus
page-score-take-out = Keluarkan
page-score-tap-total = Ketuk poinnya
page-score-tap-cards = Ketuk tiap kartu
page-score-any-color = Warnanya tidak berpengaruh.
page-score-held = di tangan
page-score-empty = belum diisi
page-score-unsent = belum tersimpan
page-score-leads = memimpin
page-score-drawn = Kartu undian bandar
page-score-missing = Kartu siapa berikutnya?
page-score-saving = Menyimpan ronde…
page-score-kept-here = Isiannya aman di HP ini sampai tersimpan.
page-score-on-sheet = Di catatan
page-score-yours = Isianmu
page-score-just-entered = Orang lain mengisi
page-score-moved-on = Catatan sudah melewati ronde ini.
page-score-which-to-keep = Mana yang benar?
page-score-a-lot = Itu banyak sekali untuk satu orang.
page-score-change-it = Ubah
page-score-is-right = Sudah benar
page-score-from-hands = kartunya habis, jadi skor ini dihitung dari kartu pemain lain. Untuk meralatnya, ketuk salah satu dari mereka.
page-score-someone-else = Orang lain yang habis
page-score-not-saved = Ini belum tersimpan
page-score-discard = Buang saja
page-score-is-for = Masukkan isianku ke ronde
page-score-correct = Ralat skor
page-score-tap-to-correct = Ketuk skor untuk meralatnya.
page-score-earlier = Ronde sebelumnya
page-score-later = Ronde berikutnya
page-score-go-to = Buka ronde

## Plain text that the server puts in a view. The chat uses the first five as well.

sheet-name = Catatan skor
sheet-who-plays = Siapa saja yang main?
sheet-is-it-right = Sudah benar?
sheet-which-is-you = Kamu yang mana?
sheet-claim-why = Kalau sudah memilih kursi, kamu bisa mengisi kartumu dari HP sendiri.
sheet-in-order = Tambahkan sesuai urutan duduk.
sheet-name-field = Nama
sheet-add = Tambah
sheet-check = Kalau belum, ketuk isiannya untuk mengubah.
sheet-chat-is-asking = Di chat ada pertanyaan tentang kartu yang diketik di sana.
sheet-looking = Kamu menonton
sheet-no-free-seat = Semua kursi sudah dipilih. Pembuat catatan bisa melepas satu, atau menambahkanmu.
sheet-kept = Catatan skor ini sudah ditutup.
sheet-to-next = Buka catatan berikutnya
sheet-ask-claim = Apa kamu { $name }?
sheet-ask-undo = Urungkan ini? { $what }
sheet-marks = Cara membaca catatan
sheet-marks-explained = Angka besar adalah skor. Angka dalam kurung adalah sisa kartu yang masuk ke pemenang ronde, yang kotaknya berwarna emas. Sudut emas menandai bandar. ⏱ berarti waktu habis, sedangkan ○ dan ● adalah sisi terang dan gelap Flip.
sheet-ask-clear = Kosongkan semua isian ronde ini? Urungkan bisa mengembalikannya.
sheet-ask-strike = Hapus ronde { $round }? Urungkan bisa mengembalikannya.
sheet-edition = Edisi
sheet-method = Cara hitung
sheet-target = Target
sheet-points = Poin
sheet-other-length = Durasi lain, misalnya 4 atau 2:30

## Refusals. One that starts with "app-" takes the place of the chat's.

refusal-no-such-sheet = Catatan skor itu sudah tidak ada.
refusal-someone-was-first = Orang lain sudah lebih dulu mengisi yang berbeda.
refusal-round-moved-on = Rondenya sudah berubah sebelum isian ini sampai.
refusal-other-side = Ronde ini berisi kartu dari sisi yang lain.
refusal-hand-does-not-fit = Pemain atau edisinya sudah berubah sejak ini diketuk.
refusal-sheet-moved-on = Catatan skor sudah berubah sebelum ketukan itu sampai.
app-refusal-not-your-sheet = Hanya pemain, pembuat catatan skor dan admin yang bisa mengubahnya. Kalau kamu ikut main, pilih kursimu.
app-refusal-sheet-put-away = { sheet-kept }
app-refusal-sheet-in-use = Di chat ini ada permainan lain yang sedang dicatat. Selesaikan atau akhiri dulu.
app-problem-side-differs = { refusal-other-side }
app-toast-reopened = Catatan skornya dibuka lagi.
