color-red = Đỏ
color-yellow = Vàng
color-green = Xanh lá
color-blue = Xanh dương

face-skip = Cấm
face-reverse = Đổi chiều
face-wild = Đổi màu
face-wild-four = +4
face-reverse-four = +4 đổi chiều
face-wild-six = +6
face-reverse-six = +6 đổi chiều
face-blank = Trắng
