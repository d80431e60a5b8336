language-name = Indonesia

settings-group =
    ⚙️ <b>Pengaturan grup ini</b>
    Bahasa di bawah berlaku untuk grup dan kartu semua pemain. Yang sudah memilih bahasa lain di <b>Pengaturanku</b> tetap memakai pilihannya.
settings-friends = ⚙️ <b>Meja yang kamu buka untuk teman</b>
settings-mentions-at-once = Pemain kuberi tahu gilirannya <b>langsung</b>.
settings-mentions-soon = Pemain kuberi tahu gilirannya <b>setelah 8 detik</b>.
settings-mentions-late = Pemain kuberi tahu gilirannya <b>hanya menjelang waktu habis</b>.
button-mentions-at-once = Kabari giliran langsung
button-mentions-soon = Kabari setelah 8 detik
button-mentions-late = Kabari menjelang waktu habis
button-language-automatic = Otomatis
button-friends-settings = Mejaku dengan teman
settings-stand-in-on = Komputer menggantikan pemain yang sedang pergi.
settings-stand-in-off = Giliran pemain yang sedang pergi dilewati saja.
settings-zone = <b>Permainan santai</b> mengikuti waktu { $zone }, yang sekarang pukul { $time }.
settings-quiet = Dari pukul { $start }:00 sampai { $end }:00, tidak ada yang diingatkan atau kehabisan waktu.
settings-no-quiet = Tidak ada jam tenang.
settings-zones = Pilih kota yang zona waktunya sama dengan grup ini, atau kirim seperti ini: <code>/settings@{ $bot } Makassar</code>
settings-personal =
    ⚙️ <b>Pengaturanmu</b>
    Pilih bahasamu, tempat kartumu dibuka saat main di grup, dan apakah pengingatnya juga dikirim ke sini. <b>Otomatis</b> mengikuti bahasa grup di meja grup, dan aplikasimu di tempat lain.

    /forgetme menghapus nama dan pengaturanmu.
button-stand-in = Digantikan komputer
button-zone = Zona waktu
button-quiet = Jam tenang
button-quiet-from = Dari { $start }:00
button-quiet-until = Sampai { $end }:00
button-my-settings = Pengaturanku
button-o-hand-0 = Kartu di grup
button-o-hand-1 = Kartu di japri
button-o-messages-0 = Ingatkan di grup
button-o-messages-1 = Ingatkan di sini juga
refusal-unknown-zone = Aku tidak tahu zona waktu “{ $place }”. Coba kota besar terdekat, atau nama seperti Asia/Jakarta.

stats-stood-in = 🤖 Digantikan komputer selama { rounds-played }
