set-aside-game = Xin lỗi, mình không đọc được một trận đã lưu ở đây nên đã cất riêng để người quản lý bot sửa. Bạn chơi trận mới bằng /uno@{ $bot }
set-aside-pad = Xin lỗi, mình không đọc được một bảng điểm đã lưu ở đây nên đã cất riêng để người quản lý bot sửa. Bạn tạo bảng mới bằng /score@{ $bot }
set-aside-chat = Xin lỗi, mình không đọc được cài đặt của cuộc trò chuyện này nên đã cất riêng và dùng cài đặt mặc định. Bạn đổi lại bằng /settings@{ $bot }
set-aside-person = Xin lỗi, mình không đọc được cài đặt của bạn nên đã cất riêng và dùng cài đặt mặc định. Bạn đổi lại bằng /settings@{ $bot }
forgotten-but-set-aside = Tên bạn có thể vẫn còn trong một trận, bảng điểm hoặc cài đặt nhóm mà mình không đọc được. Nếu nó được sửa, mình sẽ xóa tên bạn trước khi có ai nhìn thấy.
