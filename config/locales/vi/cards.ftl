color-red = Đỏ
color-yellow = Vàng
color-green = Xanh lá
color-blue = Xanh dương
color-pink = Hồng
color-teal = Xanh ngọc
color-orange = Cam
color-purple = Tím

face-wild-4 = +4
face-reverse-4 = +4 đổi chiều
face-wild-6 = +6
face-reverse-6 = +6 đổi chiều
