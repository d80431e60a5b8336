language-name = Tiếng Việt

settings-group =
    ⚙️ <b>Cài đặt của nhóm</b>
    Ngôn ngữ bên dưới dùng cho nhóm và bài của mọi người. Ai đã chọn ngôn ngữ khác trong <b>Cài đặt của tôi</b> thì vẫn giữ nguyên.
settings-friends = ⚙️ <b>Các bàn bạn mở cho bạn bè</b>
settings-mentions-at-once = Mình báo đến lượt <b>ngay lập tức</b>.
settings-mentions-soon = Mình báo đến lượt <b>sau 8 giây</b>.
settings-mentions-late = Mình chỉ báo đến lượt <b>khi sắp hết giờ</b>.
button-mentions-at-once = Báo đến lượt ngay
button-mentions-soon = Báo đến lượt sau 8 giây
button-mentions-late = Chỉ báo khi sắp hết giờ
button-language-automatic = Tự động
button-friends-settings = Bàn của tôi với bạn bè
settings-stand-in-on = Ai vắng mặt thì máy đánh thay.
settings-stand-in-off = Ai vắng mặt thì lượt của người đó tự trôi qua.
settings-zone = <b>Các trận Thư thả</b> tính theo giờ { $zone }, bây giờ là { $time }.
settings-quiet = Từ { $start }:00 đến { $end }:00, không ai bị nhắc hay bị tính hết giờ.
settings-no-quiet = Chưa đặt giờ yên tĩnh.
settings-zones = Chọn một thành phố cùng múi giờ với nhóm, hoặc gửi tên thành phố như sau: <code>/settings@{ $bot } Madrid</code>
settings-personal =
    ⚙️ <b>Cài đặt của bạn</b>
    Chọn ngôn ngữ, nơi mở bài khi chơi trong nhóm, và có nhắc cả ở đây không. <b>Tự động</b> là theo ngôn ngữ của nhóm khi chơi trong nhóm, còn lại theo ứng dụng của bạn.

    Gửi /forgetme để xóa tên và cài đặt của bạn.
button-stand-in = Máy đánh thay
button-zone = Múi giờ
button-quiet = Giờ yên tĩnh
button-quiet-from = Từ { $start }:00
button-quiet-until = Đến { $end }:00
button-my-settings = Cài đặt của tôi
button-o-hand-0 = Bài trong nhóm
button-o-hand-1 = Bài ở chat riêng
button-o-messages-0 = Nhắc trong nhóm
button-o-messages-1 = Nhắc cả ở đây
refusal-unknown-zone = Mình không biết múi giờ của “{ $place }”. Bạn thử thành phố lớn gần nhất, hoặc tên kiểu Asia/Ho_Chi_Minh nhé.

stats-stood-in = 🤖 Máy đã đánh thay { rounds-played }
