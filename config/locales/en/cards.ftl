color-red = Red
color-yellow = Yellow
color-green = Green
color-blue = Blue
color-pink = Pink
color-teal = Teal
color-orange = Orange
color-purple = Purple

# The other faces have their names in scoring.ftl.
face-wild-4 = Wild +4
face-reverse-4 = Reverse +4
face-wild-6 = Wild +6
face-reverse-6 = Reverse +6
