# For someone who taps or writes faster than anyone plays.

refusal-too-fast = Terlalu cepat! Ketukan itu diabaikan. Tunggu sebentar.
refusal-too-many = Terlalu cepat, { $name }! Sebagian kirimanmu kulewati. Tunggu sebentar, lalu kirim lagi.
