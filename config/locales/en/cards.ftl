color-red = Red
color-yellow = Yellow
color-green = Green
color-blue = Blue

# Each stands beside its colour's dot, for players who cannot tell the dots apart.
letter-red = R
letter-yellow = Y
letter-green = G
letter-blue = B

face-skip = Skip
face-reverse = Reverse
face-wild = Wild
face-wild-four = Wild +4
face-reverse-four = Reverse +4
face-wild-six = Wild +6
face-reverse-six = Reverse +6
face-blank = Blank
