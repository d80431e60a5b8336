preset-classic = Luật cổ điển
preset-classic-label = Cổ điển
preset-classic-blurb = <i>Như luật trên hộp: không cộng dồn, được thách thức lá +4.</i>
preset-indonesia = Luật Indonesia
preset-indonesia-label = Indonesia
preset-indonesia-blurb = <i>Đánh nhiều lá cùng số một lúc, bắt buộc cộng dồn, thêm hai lá Trắng.</i>
preset-vietnam = Luật nhanh Việt Nam
preset-vietnam-label = Việt Nam
preset-vietnam-blurb = <i>Có lá +6 và +4 đổi chiều, được cộng dồn, hết giờ thì ai ít điểm trên tay nhất thắng.</i>

rules-title = <b>UNO · { $rules }</b>
rules-goal = Ai đánh hết bài trước thì thắng.
rules-ours = † Do bọn mình tự đặt, ở những chỗ luật gốc không nói hoặc nói chưa rõ.

rules-section-start = <b>Chia bài</b>
rule-dealer = Mỗi người bốc một lá, ai có số lớn nhất thì chia. Các lá khác tính là 0. Ai bằng nhau thì bốc lại; các ván sau, đến lượt người bên trái chia †.
rule-deal = Bộ bài có { $deck } lá, mỗi người được chia { $hand } lá. Người ngồi kế sau người chia đi trước.
rule-opening = Lá lật đầu tiên là Cấm, Đổi chiều hay +2 thì vẫn có tác dụng; là Đổi màu thì người đi trước chọn màu. Gặp lá đen khác thì trả lại chồng bài.

rules-section-turn = <b>Đến lượt bạn</b>
rule-match = Đánh một lá cùng màu, cùng số hoặc cùng ký hiệu với lá trên bàn.
rule-number-sets = Được đánh nhiều lá cùng số một lúc. Lá đầu phải hợp với lá trên bàn, lá cuối quyết định màu.
rule-action-sets = Được đánh nhiều lá Cấm, Đổi chiều hoặc +2 một lúc, lá nào cũng có tác dụng.
rule-actions-singly = Lá chức năng chỉ đánh từng lá †.
rule-may-draw = Bạn có thể bốc thay vì đánh, kể cả khi có lá đánh được.
rule-must-play = Chỉ được bốc khi không có lá nào đánh được.
rule-draw-one = Mỗi lần bốc một lá.
rule-draw-until-playable = Đã bốc thì bốc đến khi có lá đánh được.
rule-may-play-drawn = Lá vừa bốc đánh được thì bạn đánh hay bỏ qua đều được.
rule-must-play-drawn = Lá vừa bốc đánh được thì bạn phải đánh.
rule-jump-in = Có lá giống hệt lá trên bàn thì bạn được cướp lượt, trừ khi có người đang bị cộng. Vòng chơi tiếp tục từ bạn.
rule-uno = Bấm UNO! trong lượt bạn đánh xuống còn một lá †, hoặc ngay sau đó. Nếu người khác bấm trước bạn khi chưa ai đi tiếp, bạn phải bốc { $caught } lá.
rule-auto-uno = Mình sẽ hô UNO giúp bạn.

rules-section-cards = <b>Các lá bài</b>
rule-skip-reverse = Lá Cấm làm người kế tiếp mất lượt. Lá Đổi chiều làm vòng chơi quay ngược lại; chơi hai người thì giống lá Cấm.
rule-wild = Lá đen (như Đổi màu, +4) đánh lên lá nào cũng được, và bạn được chọn màu.
rule-draw-cards = Sau lá +2 hoặc +4, người kế tiếp bốc chừng ấy lá và mất lượt.
rule-seven-o = Đánh lá 7 thì bạn chọn một người để đổi bài. Đánh lá 0 thì cả bàn chuyền bài cho người kế tiếp. Nếu đó là lá cuối cùng thì không đổi, không chuyền.
rule-wild-sixes = Lá +6 cũng vậy, nhưng bốc sáu lá.
rule-wild-reverse = Lá +4 đổi chiều và +6 đổi chiều là lá đen, đổi chiều trước rồi mới phạt, nên bài phạt bị đẩy ngược lại †.
rule-blanks = Lá Trắng đánh lên lá nào cũng được, và bạn chọn một số. Khi chưa có lá nào đè lên, chỉ được đánh số đó, lá đen hoặc lá Trắng khác †.
rule-no-wild-on-draw-card = Nhưng lá Đổi màu và lá Trắng không được đánh lên lá cộng, kể cả khi đã có người bốc phạt.

rules-section-debts = <b>Khi bị cộng</b>
rule-stacking-none = Không cộng dồn: bạn không được đỡ bằng lá cộng của bạn.
rule-stacking-same = Đỡ bằng lá cộng cùng loại, màu nào cũng được, để cộng dồn hết sang người kế tiếp.
rule-challenge-and-stacking = Lá +4 dùng để đỡ lá cộng khác thì không bị thách thức †.
rule-stacking-higher = Đỡ bằng lá cộng bằng hoặc lớn hơn, màu nào cũng được, để cộng dồn hết sang người kế tiếp.
rule-stacking-priority = Đỡ bằng lá cộng bằng hoặc lớn hơn để cộng dồn hết sang người kế tiếp. Có lá bằng thì phải đánh lá đó trước, và lá cộng thường phải đánh trước lá cộng đổi chiều cùng mức †.
rule-must-stack = Đỡ được thì bắt buộc phải đỡ.
rule-may-stack = Bạn cũng có thể không đỡ mà bốc phạt †.
rule-challenge = Đánh +4 khi vẫn còn lá cùng màu đang chơi là đánh gian. Bạn được thách thức: nếu họ gian thật, họ bốc phạt còn bạn đánh tiếp. Nếu không, bạn bốc { $lose } lá và mất lượt.
rule-no-challenge = Trên tay có bài gì cũng được đánh +4, và không ai được thách thức †.

rules-section-end = <b>Thắng thua</b>
rule-going-out = Ai hết bài trước thì thắng. Lá cuối cùng vẫn có tác dụng.
rule-number-finish = Lá cuối cùng phải là lá số. Nếu không phải, bạn phải bốc.
rule-partners = Hai người cùng cặp ngồi đối diện. Một người hết bài là cả cặp thắng và được điểm như nhau.
rule-play-on = Những người còn lại chơi tiếp để phân hạng, đến khi chỉ còn một người.
rule-round-seconds = Mỗi ván dài tối đa { $clock }. Hết giờ, ai đang bị cộng phải bốc phạt †, rồi ai ít điểm trên tay nhất thắng.
rule-stuck = Khi không ai bốc được nữa, hoặc sau 1.000 lượt, ai ít điểm trên tay nhất thắng. Bằng điểm thì cùng thắng †.
rule-scoring-winner = Người thắng ăn điểm các lá còn trên tay mọi người.
rule-scoring-minus = Mỗi người bị trừ điểm các lá còn trên tay.
rule-scoring-lowest = Mỗi người tính điểm các lá còn trên tay.
rule-points = Lá số tính theo số trên lá; Cấm, Đổi chiều và +2 tính 20 điểm; lá đen 50 điểm.
rule-blank-points = Lá Trắng tính { $blank } điểm †.
rule-target-winner = Trận kết thúc khi có người đạt { $target } điểm. Ai có tổng cao nhất thắng.
rule-target-minus = Trận kết thúc khi có người xuống tới −{ $target } điểm. Ai có tổng gần 0 nhất thắng.
rule-target-lowest = Trận kết thúc khi có người chạm { $target } điểm. Ai có tổng thấp nhất thắng.
rule-one-round = Mỗi trận chỉ có một ván.

rules-section-time = <b>Thời gian †</b>
rule-timeout = Bạn có { $pace }. Hết giờ, bạn bốc phạt nếu đang bị cộng, không thì bốc một lá, rồi hết lượt.
rule-away = Hết giờ hai lượt liền, bạn bị coi là vắng mặt và lượt của bạn sẽ trôi nhanh, cho đến khi bạn bấm một nút bất kỳ.
rule-stand-in = Khi bạn vắng mặt, máy sẽ đánh thay.
rule-quiet = Đồng hồ dừng trong giờ yên tĩnh của nhóm.
