preset-classic = Aturan klasik
preset-classic-label = Klasik
preset-classic-blurb = <i>Seperti di kotaknya: tanpa tumpuk, dan Wild +4 boleh ditantang.</i>
preset-indonesia = Aturan Indonesia
preset-indonesia-label = Indonesia
preset-indonesia-blurb = <i>Angka yang sama boleh turun sekaligus, wajib tumpuk, dan ada dua Blank.</i>
preset-vietnam = Kilat ala Vietnam
preset-vietnam-label = Vietnam
preset-vietnam-blurb = <i>Ada Wild +6 dan Reverse +4, boleh tumpuk, dan kalau waktu habis, nilai kartu terkecil menang.</i>

rules-title = <b>UNO · { $rules }</b>
rules-goal = Habiskan kartumu paling dulu.
rules-ours = † Ketentuan kami sendiri, kalau aturan aslinya tidak menyebutkan atau kurang jelas.

rules-section-start = <b>Bagi kartu</b>
rule-dealer = Semua mencangkul satu kartu, dan angka tertinggi jadi bandar. Kartu lain bernilai 0. Yang seri mencangkul lagi, dan di ronde berikutnya bandar bergilir ke kiri †.
rule-deal = Tiap pemain dapat { $hand } dari { $deck } kartu. Pemain sesudah bandar jalan duluan.
rule-opening = Kalau kartu pembukanya Skip, Reverse atau +2, efeknya berlaku. Kalau Wild, pemain pertama memilih warna. Kartu wild lainnya dikembalikan.

rules-section-turn = <b>Giliranmu</b>
rule-match = Turunkan kartu yang warna, angka atau simbolnya sama dengan kartu teratas.
rule-number-sets = Beberapa kartu berangka sama boleh turun sekaligus. Yang pertama harus cocok, dan yang terakhir menentukan warna.
rule-action-sets = Beberapa Skip, Reverse atau +2 boleh turun sekaligus, dan efeknya dijumlahkan.
rule-actions-singly = Kartu aksi turun satu-satu †.
rule-may-draw = Kamu boleh memilih cangkul, walau punya kartu yang cocok.
rule-must-play = Kamu hanya boleh cangkul kalau tidak ada kartu yang cocok.
rule-draw-one = Sekali cangkul, satu kartu.
rule-draw-until-playable = Cangkul terus sampai dapat yang cocok.
rule-may-play-drawn = Kalau hasil cangkulan cocok, turunkan atau lewat.
rule-must-play-drawn = Kalau hasil cangkulan cocok, wajib diturunkan.
rule-jump-in = Kalau punya kembaran persis kartu teratas, kamu boleh serobot di luar giliran, kecuali ada yang sedang kena kartu +. Giliran berlanjut dari kamu.
rule-uno = Ketuk UNO! di giliran saat kartumu jadi tinggal satu †, atau tepat sesudahnya. Kalau keduluan orang lain sebelum ada yang jalan lagi, kamu cangkul { $caught }.
rule-auto-uno = UNO diucapkan otomatis untukmu.

rules-section-cards = <b>Kartu-kartunya</b>
rule-skip-reverse = Skip melompati pemain berikutnya. Reverse membalik arah, dan kalau main berdua sama dengan Skip.
rule-wild = Kartu wild boleh turun di atas kartu apa saja, dan kamu yang memilih warnanya.
rule-draw-cards = Sesudah +2 atau Wild +4, pemain berikutnya mengambil kartu sebanyak itu dan kehilangan giliran.
rule-seven-o = Dengan kartu 7, kamu tukar kartu dengan pemain pilihanmu. Dengan kartu 0, semua mengoper kartunya. Keduanya tidak berlaku untuk kartu terakhir.
rule-wild-sixes = Wild +6 juga begitu, tapi enam kartu.
rule-wild-reverse = Reverse +4 atau +6 termasuk wild dan membalik arah dulu, jadi yang kena adalah pemain sebelumnya †.
rule-blanks = Blank boleh turun di atas kartu apa saja, lalu kamu memilih angka. Sampai tertutup, hanya angka itu, kartu wild atau Blank lain yang boleh turun †.
rule-no-wild-on-draw-card = Tapi Wild biasa atau Blank tidak boleh turun di atas kartu +, walau kartunya sudah diambil.

rules-section-debts = <b>Kena kartu +</b>
rule-stacking-none = Tidak ada tumpuk: kartu + tidak bisa dibalas dengan kartu +.
rule-stacking-same = Tumpuk dengan kartu + yang sejenis, warna apa saja, dan semuanya pindah ke pemain berikutnya.
rule-challenge-and-stacking = Wild +4 yang ditumpuk di atas kartu + lain tidak bisa ditantang †.
rule-stacking-higher = Tumpuk dengan kartu + yang sama atau lebih besar, warna apa saja, dan semuanya pindah ke pemain berikutnya.
rule-stacking-priority = Tumpuk dengan kartu + yang sama atau lebih besar, dan semuanya pindah ke pemain berikutnya. Kalau punya yang sama besar, itu harus turun dulu, dan yang biasa turun sebelum versi Reverse-nya †.
rule-must-stack = Kalau bisa tumpuk, wajib tumpuk.
rule-may-stack = Kamu juga boleh memilih ambil kartunya †.
rule-challenge = Wild +4 disebut gertakan kalau pemainnya masih punya warna yang sedang berlaku. Tantang saja: kalau benar gertakan, dia yang cangkul dan kamu lanjut main. Kalau bukan, kamu cangkul { $lose } dan kehilangan giliran.
rule-no-challenge = Wild +4 boleh turun apa pun kartumu, dan tidak bisa ditantang †.

rules-section-end = <b>Cara menang</b>
rule-going-out = Yang kartunya habis duluan menang. Efek kartu terakhirnya tetap berlaku.
rule-number-finish = Kartu terakhir harus angka. Kalau bukan, kamu cangkul.
rule-partners = Pasangan duduk berhadapan. Kalau salah satu habis, keduanya menang dan dapat skor yang sama.
rule-play-on = Yang lain lanjut berebut urutan, sampai tinggal satu orang.
rule-round-seconds = Satu ronde paling lama { $clock }. Sesudah itu, yang kena kartu + mengambil kartunya †, dan nilai kartu terkecil menang.
rule-stuck = Kalau tidak ada yang bisa cangkul, atau sudah 1.000 giliran, nilai kartu terkecil menang. Kalau seri, menang bersama †.
rule-scoring-winner = Pemenang dapat poin dari sisa kartu semua pemain lain.
rule-scoring-minus = Tiap pemain dapat poin minus sebesar sisa kartunya sendiri.
rule-scoring-lowest = Tiap pemain dapat poin sebesar sisa kartunya sendiri.
rule-points = Kartu angka bernilai sesuai angkanya; Skip, Reverse dan +2 bernilai 20; kartu wild 50.
rule-blank-points = Blank bernilai { $blank } †.
rule-target-winner = Pertandingan selesai saat ada yang mencapai { $target }. Total tertinggi menang.
rule-target-minus = Pertandingan selesai saat ada yang mencapai −{ $target }. Total yang paling dekat ke nol menang.
rule-target-lowest = Pertandingan selesai saat ada yang mencapai { $target }. Total terkecil menang.
rule-one-round = Mainnya satu ronde saja.

rules-section-time = <b>Waktu †</b>
rule-timeout = Waktumu { $pace }. Kalau waktu habis, kamu mengambil kartu yang sedang kena padamu, atau cangkul satu, lalu giliranmu selesai.
rule-away = Kalau begitu dua kali berturut-turut, kamu dianggap sedang pergi, dan giliranmu cepat berlalu sampai kamu mengetuk tombol apa saja.
rule-stand-in = Selama kamu pergi, komputer memainkan kartumu.
rule-quiet = Waktu berhenti selama jam tenang grup.
