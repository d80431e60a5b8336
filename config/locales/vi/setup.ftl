setup =
    ⚙️ <b>Cài đặt</b>
    { $rules } · { $length } · { $pace }
    Số người chơi: { $players }
setup-rule-sets = <b>Chọn bộ luật.</b>
setup-unsaved = Luật nhà của bạn chưa được lưu, chọn một bộ luật là sẽ mất.
setup-partners = <b>Ai cùng đội với { $name }?</b> Hai người còn lại là một đội.
button-page-rule-sets = Bộ luật
button-page-partners = Chọn đồng đội
button-table-settings = Nhắc lượt, giờ yên tĩnh
button-drop-rules = Bỏ và dùng
