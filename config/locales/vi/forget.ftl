ask-forget = Xóa tên và cài đặt của bạn nhé? Bạn sẽ rời mọi bàn đang chơi. Điểm vẫn còn, dưới tên “{ former-player }”. Xóa rồi thì không hoàn tác được.
button-forget = Xóa tên tôi
forgotten = Xong. Mình đã xóa tên và cài đặt của bạn.
former-player = Người chơi cũ
