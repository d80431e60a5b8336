color-red = Red
color-yellow = Yellow
color-green = Green
color-blue = Blue

face-skip = Skip
face-reverse = Reverse
face-wild = Wild
face-wild-four = Wild +4
face-reverse-four = Reverse +4
face-wild-six = Wild +6
face-reverse-six = Reverse +6
face-blank = Blank
