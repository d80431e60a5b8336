# For someone who taps or writes faster than anyone plays.

refusal-too-fast = Nhanh quá! Lần bấm đó không được tính. Chờ một chút nhé.
refusal-too-many = Nhanh quá, { $name }! Mình đã bỏ qua một số tin bạn gửi. Chờ một chút rồi gửi lại nhé.
