setup =
    ⚙️ <b>Pengaturan</b>
    { $rules } · { $length } · { $pace }
    Pemain: { $players }
setup-rule-sets = <b>Pilih jenis aturan.</b>
setup-unsaved = Aturan rumahmu belum disimpan sebagai racikan, dan akan hilang kalau kamu memilih jenis aturan.
setup-partners = <b>Siapa pasangan { $name }?</b> Dua yang lain jadi satu tim.
button-page-rule-sets = Jenis aturan
button-page-partners = Pilih pasangan
button-table-settings = Pengingat dan jam tenang
button-drop-rules = Buang, pakai
