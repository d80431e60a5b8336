ask-forget = Hapus nama dan pengaturanmu?
ask-forget-in-group = { $who }, hapus nama dan pengaturanmu?
forget-explained =
    Kamu akan keluar dari semua permainan yang kamu ikuti. Di grup, skormu tetap ada, atas nama “{ former-player }”.
    Semua permainan dan catatan skor di chat pribadimu denganku akan dihapus, termasuk skor semua orang di dalamnya. Kalau mau menyimpannya, ekspor dulu dari /history di sana.
    Ini tidak bisa dibatalkan.
button-forget = Lupakan aku
forgotten = Beres. Nama dan pengaturanmu sudah kuhapus.
not-forgotten = Dibatalkan. Tidak ada yang dihapus.
former-player = Mantan pemain
refusal-forget-anonymous = Aku tidak tahu kamu siapa selama kamu anonim. Kirim /forgetme di chat pribadi denganku, ya.
