ask-forget = Xóa tên và cài đặt của bạn nhé?
ask-forget-in-group = { $who } ơi, xóa tên và cài đặt của bạn nhé?
forget-explained =
    Bạn sẽ rời mọi bàn đang chơi. Trong các nhóm, điểm của bạn vẫn còn, dưới tên “{ former-player }”.
    Mọi trận và bảng điểm trong cuộc trò chuyện riêng với mình sẽ bị xóa, kể cả điểm của mọi người trong đó. Muốn giữ lại thì bạn xuất tệp từ /history ở đó trước nhé.
    Xóa rồi thì không hoàn tác được.
button-forget = Xóa tên tôi
forgotten = Xong. Mình đã xóa tên và cài đặt của bạn.
not-forgotten = Đã hủy. Mình chưa xóa gì cả.
former-player = Người chơi cũ
refusal-forget-anonymous = Bạn đang ẩn danh nên mình không biết bạn là ai. Bạn nhắn riêng /forgetme cho mình nhé.
