ask-forget = Hapus nama dan pengaturanmu? Kamu akan keluar dari semua permainan yang kamu ikuti. Skor tetap ada, atas nama “{ former-player }”. Ini tidak bisa dibatalkan.
button-forget = Lupakan aku
forgotten = Beres. Nama dan pengaturanmu sudah kuhapus.
former-player = Mantan pemain
