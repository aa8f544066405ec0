# Model-written. The commonest small talk of languages that have no replies of their own.
exchanges:
  greeting:
    examples: ciao | salve | olá | oi | boa tarde | hej | hei | hejsan | moi | terve | cześć | witam | dzień dobry | ahoj | dobrý den | szia | jó napot | bună | bună ziua | merhaba | selam | γεια [σου|σας] | привет | здравствуйте | добрый день | привіт | добрий день | здравей | مرحبا | أهلا | السلام عليكم | سلام | שלום | नमस्ते | namaste | নমস্কার | வணக்கம் | สวัสดี[ครับ|ค่ะ] | xin chào | chào bạn | halo | selamat siang | kumusta | jambo | こんにちは | やあ | 안녕[하세요] | tashi delek
  good_morning:
    examples: buongiorno | bom dia | god (morgon|morgen) | huomenta | günaydın | καλημέρα | доброе утро | доброго ранку | صباح الخير | בוקר טוב | selamat pagi | おはよう[ございます] | 좋은 아침
  good_evening:
    examples: buonasera | boa noite | god (kväll|aften) | dobry wieczór | iyi akşamlar | καλησπέρα | добрый вечер | مساء الخير | selamat malam | こんばんは
  good_night:
    examples: buonanotte | god (natt|nat) | dobranoc | iyi geceler | καληνύχτα | спокойной ночи | تصبح على خير | おやすみ[なさい] | 잘 자요
  goodbye:
    examples: arrivederci | tchau | adeus | até logo | hej då | farvel | ha det | näkemiin | do widzenia | na shledanou | viszlát | la revedere | hoşça kal | görüşürüz | αντίο | пока | до свидания | до побачення | مع السلامة | خداحافظ | להתראות | अलविदा | ลาก่อน | tạm biệt | sampai jumpa | さようなら | またね | 안녕히 (계세요|가세요)
  thanks:
    examples: grazie [mille] | [muito] (obrigado|obrigada) | tack [så mycket] | tak | takk | kiitos | dziękuję | dzięki | děkuji | köszönöm | mulțumesc | teşekkürler | teşekkür ederim | ευχαριστώ | [большое] спасибо | дякую | благодаря | شكرا [جزيلا] | ممنون | תודה [רבה] | धन्यवाद | शुक्रिया | ধন্যবাদ | நன்றி | ขอบคุณ[ครับ|ค่ะ] | cảm ơn [bạn] | terima kasih | salamat | asante | ありがとう[ございます] | 감사합니다 | 고마워요
  apology:
    examples: scusa | mi dispiace | desculpa | förlåt | przepraszam | özür dilerim | извините | آسف | ขอโทษ | xin lỗi | maaf | ごめんなさい | すみません | 죄송합니다
  how_are_you:
    examples: come (stai|va) | tudo bem | como vai | hur mår du | jak się masz | nasılsın | τι κάνεις | как дела | як справи | كيف حالك | מה שלומך | आप कैसे हैं | สบายดีไหม | bạn khỏe không | apa kabar | お元気ですか | 잘 지내세요
  bot_name:
    examples: chi sei | come ti chiami | quem é você | kim jesteś | sen kimsin | кто ты | как тебя зовут | من أنت | ما اسمك | あなたは誰ですか | 누구세요
