color-red = Merah
color-yellow = Kuning
color-green = Hijau
color-blue = Biru
color-pink = Merah muda
color-teal = Toska
color-orange = Oranye
color-purple = Ungu

face-wild-4 = Wild +4
face-reverse-4 = Reverse +4
face-wild-6 = Wild +6
face-reverse-6 = Reverse +6
