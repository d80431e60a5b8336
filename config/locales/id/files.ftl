problem-file-empty = File ini kosong.
problem-file-too-big = File ini terlalu besar: aku hanya bisa membaca sampai { $megabytes } MB.
problem-file-too-much-inside = Isi file ini terlalu banyak untuk kubaca. Salin skornya saja ke file baru.
problem-file-too-many-rows = Tabel ini lebih dari { $limit } baris. Salin skornya saja ke file baru.
problem-file-too-many-columns = Tabel ini lebih dari { $limit } kolom. Salin skornya saja ke file baru.
problem-file-old-excel = Ini file Office lama, atau dikunci kata sandi. Simpan sebagai .xlsx atau CSV, tanpa kata sandi.
problem-file-pdf = Aku tidak bisa membaca skor dari PDF. Simpan tabelnya sebagai .xlsx atau CSV.
problem-file-picture = Aku tidak bisa membaca skor dari gambar. Simpan tabelnya sebagai .xlsx atau CSV.
problem-file-not-a-sheet = Aku tidak bisa membaca file jenis ini. Simpan sebagai .xlsx atau CSV.
problem-file-damaged = File ini rusak dan tidak bisa kubuka. Coba simpan ulang sebagai .xlsx atau CSV.
problem-file-stray-quote = Di baris { $row } ada tanda kutip (") yang salah tempat. Hapus tanda itu, atau simpan ulang tabelnya.
problem-file-too-slow = File ini terlalu lama untuk kubaca. Salin skornya saja ke file baru, atau simpan sebagai CSV.
problem-file-too-much-memory = File ini butuh terlalu banyak memori untuk kubaca. Salin skornya saja ke file baru.
problem-file-busy = Aku sedang sibuk membaca file lain. Kirim lagi file ini semenit lagi, ya.
problem-file-not-read = Ada gangguan di pihakku saat membaca file ini. Coba lagi, ya.

problem-sheet-no-table = Aku tidak menemukan skornya. Aku perlu nama dua pemain atau lebih, di baris atas atau di kolom samping, dan skor mereka di tiap ronde.
problem-sheet-no-rounds = Pemainnya ketemu, tapi tidak ada ronde di bawah nama mereka.
problem-sheet-several = Ada lebih dari satu tab yang berisi skor: { $names }.
problem-sheet-no-such-column = Tidak ada kolom skor yang bernama “{ $name }”. Yang ada: { $names }.
problem-sheet-no-such-tab = Tidak ada tab berisi skor yang bernama “{ $name }”. Yang ada: { $names }.
problem-sheet-second-table = Sepertinya ada tabel lain mulai baris { $row }, dengan pemain atau urutan berbeda. Simpan tiap tabel sebagai file tersendiri.
problem-sheet-too-many-rounds = Tabel ini lebih dari { $limit } ronde. Pecah jadi beberapa tabel yang lebih kecil.
problem-sheet-same-name = Ada dua pemain bernama “{ $name }”. Beri tiap pemain nama yang berbeda.
problem-sheet-named-twice = { $name } punya dua skor di ronde pada baris { $row }. Hapus salah satu, atau beri nomor ronde lain.
problem-sheet-no-name = Kolom { $column } berisi angka, tapi tidak ada namanya di baris { $row }. Tulis nama pemain di situ, atau “Catatan” supaya tidak dihitung.
problem-sheet-no-name-in-row = Baris { $row } berisi skor tanpa nama. Tulis nama pemainnya, atau hapus baris itu.
problem-sheet-bad-cell = Aku tidak bisa membaca “{ $content }” di baris { $row }, kolom { $column } ({ $player }). Skor harus angka bulat, misalnya 45 atau -45.
problem-sheet-unsaved-formula = Baris { $row }, kolom { $column } ({ $player }) berisi rumus “{ $content }” tanpa hasilnya. Ketik angkanya di situ, atau buka tabelnya lalu simpan sebagai .xlsx.
problem-sheet-unclear-number = “{ $content }” di baris { $row }, kolom { $column } ({ $player }) bisa berarti ribuan atau desimal. Tulis skor tanpa titik atau koma.
problem-sheet-unclear-column = Aku tidak yakin apakah “{ $name }” itu pemain.
problem-sheet-unclear-row = Apakah baris { $row } itu ronde? Kalau ya, beri nomor seperti yang lain. Kalau bukan, namai “Jumlah” atau hapus saja.
problem-sheet-unclear-round = Aku tidak yakin apakah kolom { $column } itu ronde. Kalau ya, beri nomor seperti yang lain. Kalau bukan, beri judul “Jumlah” atau hapus.
problem-sheet-countdown = Semua kolom hanya menurun, jadi ini tampak seperti hitung mundur, yang tidak bisa kujumlahkan. Tulis poin tiap ronde. Kalau ini memang poin tiap ronde, tambahkan baris “Jumlah” berisi jumlahnya.
problem-sheet-running-or-per-round = Angka-angka ini hampir selalu menjauh dari nol. Apakah ini total berjalan, atau skor tiap ronde?

sheet-which-option = Pilih dengan --running atau --per-round.
sheet-tab-option = Pilih satu dengan --tab NAMA.
sheet-column-option = Tentukan dengan --keep NAMA atau --drop NAMA.
sheet-both-options = Pilih salah satu saja: --running atau --per-round.
sheet-round-count = { $count } ronde
sheet-left-out = Kolom yang tidak dihitung: { $headers }
sheet-disagreement = Di baris total, { $player } tertulis { $written }, padahal jumlah semua rondenya { $summed }.

ask-all-names = { $who }, balas dengan semua nama sesuai urutan yang tampil, dipisah koma.
ask-file = { $who }, balas dengan file CSV, xlsx atau JSON, paling besar 2 MB. Tabelnya harus berisi nama pemain dan skor mereka di tiap ronde.
ask-file-hint = Lampirkan filenya
import-read = 📄 Aku menemukan <b>{ rounds-played }</b> di { $file }.
import-which-tab = 📄 { $file } berisi skor di lebih dari satu tab. <b>Mana yang kubaca?</b>
import-unread = Yang tidak terbaca: { $names }. Kirim tab itu sebagai file tersendiri, nanti kuberi tahu sebabnya.
import-is-player = <b>Apakah “{ $name }” itu pemain?</b> Angka-angka pertamanya { $numbers }.
import-joined = ikut sejak ronde { $round }, mulai dari { $start }
import-missed = absen { rounds-played }, dihitung { $points }
import-left = berhenti setelah ronde { $round }
import-never-played = tidak ikut ronde mana pun
import-running =
    { $games ->
        [1] Dibaca sebagai total berjalan.
       *[other] Dibaca sebagai total berjalan dari { $games } permainan, lalu dijumlahkan.
    }
import-empty-zero = Sel kosong kuanggap 0 poin.
import-empty-absent = Sel kosong kuanggap berarti pemainnya absen.
import-unfinished = Permainan ini belum selesai.
import-already-there = ⚠️ <b>Ini mirip permainan nomor { $number } di /history.</b> Kalau diimpor, akan terhitung dua kali.
import-check = Periksa nama dan cara hitungnya. Belum ada yang disimpan sampai kamu mengetuk <b>Impor</b>.
import-adjust = Yang bercentang adalah pemain. Ketuk nama untuk mengeluarkannya, atau memasukkannya lagi.
import-dropped = Tidak ada yang diimpor.
heading-round = Ronde
heading-start = Awal
heading-total = Jumlah
heading-details = Keterangan
chart-title = Kejar-kejaran skor
chart-target = Target { $target }
button-s-import = Impor
button-s-adjust = Kolom dan total…
button-s-tab = Tab lain
button-ask-all-names = Ganti nama-nama
button-running = Total berjalan
button-per-round = Skor tiap ronde
button-a-player = Ya, pemain
button-not-a-player = Bukan, abaikan
button-empty-zero = Kosong = 0
button-empty-absent = Kosong = absen
button-file-png = Grafik
button-file-csv = CSV
button-file-xlsx = Excel
button-file-json = JSON
toast-imported = Sudah diimpor.
toast-already-there = Belum diimpor: permainan ini sepertinya sudah ada di /history.
problem-names-count = Aku perlu { $count } nama.
problem-file-not-fetched = File itu gagal kuambil dari Telegram. Tolong kirim lagi, ya.
problem-import-players = Catatan skor harus berisi { $least } sampai { $most } pemain, sedangkan yang ini { $count }.
problem-import-tabs = File ini berisi skor di lebih dari { $limit } tab. Salin tab yang kamu mau ke file baru.
problem-json-foreign = File JSON ini bukan hasil eksporku.
problem-json-newer = File ini diekspor oleh UNO Table versi yang lebih baru.
problem-json-damaged = File ekspor ini rusak, di bagian: { $place }
export-too-big = ⚠️ File ini lebih dari { $megabytes } MB, jadi tidak bisa kuimpor lagi. Untuk diimpor, ekspor sebagai CSV atau Excel.
