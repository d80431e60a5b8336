set-aside-game = Maaf, ada permainan tersimpan di sini yang tidak bisa kubaca, jadi kusisihkan dulu supaya bisa diperbaiki pengelola bot ini. Kalian bisa main lagi dengan /uno@{ $bot }
set-aside-pad = Maaf, ada catatan skor di sini yang tidak bisa kubaca, jadi kusisihkan dulu supaya bisa diperbaiki pengelola bot ini. Mulai yang baru dengan /score@{ $bot }
set-aside-chat = Maaf, pengaturan obrolan ini tidak bisa kubaca, jadi kusisihkan dan kupakai pengaturan bawaan. Ubah lagi dengan /settings@{ $bot }
set-aside-person = Maaf, pengaturanmu tidak bisa kubaca, jadi kusisihkan dan kupakai pengaturan bawaan. Ubah lagi dengan /settings@{ $bot }
forgotten-but-set-aside = Namamu mungkin masih ada di permainan, catatan skor, atau pengaturan grup yang tidak bisa kubaca. Kalau nanti diperbaiki, namamu kuhapus sebelum ada yang melihatnya.
