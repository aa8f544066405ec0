# The widget's labels, all model-written. An owner overrides them in [channels.web.labels.LANG].
en:
  greeting: Hello! How can I help you?
  open: Open chat
  close: Close chat
  input: Type a message
  send: Send
  typing: Typing…
  you: You
  staff: Team member
  sources: Sources
  image: Image
  helpful: Helpful
  unhelpful: Not helpful
  unread: Unread messages
  erase: Erase conversation
  erase_question: Erase this conversation for good?
  erase_yes: Erase
  erase_no: Cancel
  failed: Not sent.
  retry: Try again
  offline: No connection. Reconnecting…
  too_long: This message is too long.
  too_fast: Too many messages. Please wait a moment.
  expired: Your sign-in has expired. Please reload the page.
nl:
  greeting: Hallo! Waarmee kan ik je helpen?
  open: Chat openen
  close: Chat sluiten
  input: Typ een bericht
  send: Versturen
  typing: Aan het typen…
  you: Jij
  staff: Medewerker
  sources: Bronnen
  image: Afbeelding
  helpful: Nuttig
  unhelpful: Niet nuttig
  unread: Ongelezen berichten
  erase: Gesprek wissen
  erase_question: Dit gesprek definitief wissen?
  erase_yes: Wissen
  erase_no: Annuleren
  failed: Niet verstuurd.
  retry: Opnieuw proberen
  offline: Geen verbinding. Opnieuw verbinden…
  too_long: Dit bericht is te lang.
  too_fast: Te veel berichten. Wacht even.
  expired: Je aanmelding is verlopen. Laad de pagina opnieuw.
de:
  greeting: Hallo! Wie kann ich Ihnen helfen?
  open: Chat öffnen
  close: Chat schließen
  input: Nachricht schreiben
  send: Senden
  typing: Schreibt…
  you: Sie
  staff: Teammitglied
  sources: Quellen
  image: Bild
  helpful: Hilfreich
  unhelpful: Nicht hilfreich
  unread: Ungelesene Nachrichten
  erase: Unterhaltung löschen
  erase_question: Diese Unterhaltung endgültig löschen?
  erase_yes: Löschen
  erase_no: Abbrechen
  failed: Nicht gesendet.
  retry: Erneut versuchen
  offline: Keine Verbindung. Neuer Versuch…
  too_long: Diese Nachricht ist zu lang.
  too_fast: Zu viele Nachrichten. Bitte warten Sie kurz.
  expired: Ihre Anmeldung ist abgelaufen. Bitte laden Sie die Seite neu.
fr:
  greeting: Bonjour ! Comment puis-je vous aider ?
  open: Ouvrir le chat
  close: Fermer le chat
  input: Écrivez un message
  send: Envoyer
  typing: En train d’écrire…
  you: Vous
  staff: Membre de l’équipe
  sources: Sources
  image: Image
  helpful: Utile
  unhelpful: Pas utile
  unread: Messages non lus
  erase: Effacer la conversation
  erase_question: Effacer définitivement cette conversation ?
  erase_yes: Effacer
  erase_no: Annuler
  failed: Non envoyé.
  retry: Réessayer
  offline: Pas de connexion. Reconnexion…
  too_long: Ce message est trop long.
  too_fast: Trop de messages. Veuillez patienter un instant.
  expired: Votre session a expiré. Veuillez recharger la page.
es:
  greeting: ¡Hola! ¿En qué puedo ayudarte?
  open: Abrir el chat
  close: Cerrar el chat
  input: Escribe un mensaje
  send: Enviar
  typing: Escribiendo…
  you: Tú
  staff: Miembro del equipo
  sources: Fuentes
  image: Imagen
  helpful: Útil
  unhelpful: No es útil
  unread: Mensajes sin leer
  erase: Borrar la conversación
  erase_question: ¿Borrar esta conversación para siempre?
  erase_yes: Borrar
  erase_no: Cancelar
  failed: No enviado.
  retry: Reintentar
  offline: Sin conexión. Reconectando…
  too_long: Este mensaje es demasiado largo.
  too_fast: Demasiados mensajes. Espera un momento.
  expired: Tu sesión ha caducado. Vuelve a cargar la página.
it:
  greeting: Ciao! Come posso aiutarti?
  open: Apri la chat
  close: Chiudi la chat
  input: Scrivi un messaggio
  send: Invia
  typing: Sta scrivendo…
  you: Tu
  staff: Membro del team
  sources: Fonti
  image: Immagine
  helpful: Utile
  unhelpful: Non utile
  unread: Messaggi non letti
  erase: Elimina la conversazione
  erase_question: Eliminare definitivamente questa conversazione?
  erase_yes: Elimina
  erase_no: Annulla
  failed: Non inviato.
  retry: Riprova
  offline: Nessuna connessione. Riconnessione…
  too_long: Questo messaggio è troppo lungo.
  too_fast: Troppi messaggi. Attendi un momento.
  expired: La sessione è scaduta. Ricarica la pagina.
pt:
  greeting: Olá! Como posso ajudar?
  open: Abrir o chat
  close: Fechar o chat
  input: Escreva uma mensagem
  send: Enviar
  typing: Escrevendo…
  you: Você
  staff: Atendente
  sources: Fontes
  image: Imagem
  helpful: Útil
  unhelpful: Não foi útil
  unread: Mensagens não lidas
  erase: Apagar a conversa
  erase_question: Apagar esta conversa de vez?
  erase_yes: Apagar
  erase_no: Cancelar
  failed: Não enviada.
  retry: Tentar novamente
  offline: Sem conexão. Reconectando…
  too_long: Esta mensagem é muito longa.
  too_fast: Muitas mensagens. Aguarde um momento.
  expired: A sua sessão expirou. Recarregue a página.
zh-Hans:
  greeting: 您好！有什么可以帮您？
  open: 打开聊天
  close: 关闭聊天
  input: 输入消息
  send: 发送
  typing: 正在输入…
  you: 您
  staff: 人工客服
  sources: 来源
  image: 图片
  helpful: 有帮助
  unhelpful: 没有帮助
  unread: 未读消息
  erase: 删除对话
  erase_question: 要永久删除这段对话吗？
  erase_yes: 删除
  erase_no: 取消
  failed: 未发送。
  retry: 重试
  offline: 连接已断开，正在重新连接…
  too_long: 这条消息太长了。
  too_fast: 消息太多，请稍等片刻。
  expired: 登录已过期，请刷新页面。
zh-Hant:
  greeting: 您好！有什麼可以幫您？
  open: 開啟對話
  close: 關閉對話
  input: 輸入訊息
  send: 傳送
  typing: 正在輸入…
  you: 您
  staff: 客服人員
  sources: 來源
  image: 圖片
  helpful: 有幫助
  unhelpful: 沒有幫助
  unread: 未讀訊息
  erase: 刪除對話
  erase_question: 要永久刪除這段對話嗎？
  erase_yes: 刪除
  erase_no: 取消
  failed: 未傳送。
  retry: 重試
  offline: 連線中斷，正在重新連線…
  too_long: 這則訊息太長了。
  too_fast: 訊息太多，請稍候。
  expired: 登入已過期，請重新載入頁面。
yue:
  greeting: 你好！有咩可以幫到你？
  open: 打開對話
  close: 閂咗對話
  input: 喺度打訊息
  send: 傳送
  typing: 打緊字…
  you: 你
  staff: 客服同事
  sources: 來源
  image: 圖片
  helpful: 有用
  unhelpful: 冇用
  unread: 未睇嘅訊息
  erase: 刪除對話
  erase_question: 係咪要永久刪除呢段對話？
  erase_yes: 刪除
  erase_no: 取消
  failed: 傳送唔到。
  retry: 再試
  offline: 斷咗線，重新連緊…
  too_long: 呢個訊息太長喇。
  too_fast: 訊息太多，請等一陣。
  expired: 登入過咗期，請重新載入呢頁。
bo:
  greeting: བཀྲ་ཤིས་བདེ་ལེགས། ངས་ཁྱེད་ལ་རོགས་པ་ག་རེ་བྱེད་དགོས།
  open: ཁ་བརྡ་ཁ་ཕྱེ།
  close: ཁ་བརྡ་ཁ་རྒྱོབ།
  input: འཕྲིན་ཐུང་འབྲི་རོགས།
  send: གཏོང་།
  typing: འབྲི་བཞིན་པ།
  you: ཁྱེད་རང་།
  staff: ལས་བྱེད་པ།
  sources: འབྱུང་ཁུངས།
  image: པར་རིས།
  helpful: ཕན་ཐོགས་བྱུང་།
  unhelpful: ཕན་ཐོགས་མ་བྱུང་།
  unread: མ་བཀླགས་པའི་འཕྲིན་ཐུང་།
  erase: ཁ་བརྡ་སུབ།
  erase_question: ཁ་བརྡ་འདི་གཏན་དུ་བསུབ་དགོས་སམ།
  erase_yes: སུབ།
  erase_no: ཕྱིར་འཐེན།
  failed: གཏོང་མ་ཐུབ།
  retry: ཡང་བསྐྱར་གཏོང་།
  offline: དྲ་འབྲེལ་ཆད་སོང་། བསྐྱར་དུ་མཐུད་བཞིན་པ།
  too_long: འཕྲིན་ཐུང་འདི་རིང་དྲགས་འདུག
  too_fast: འཕྲིན་ཐུང་མང་དྲགས་འདུག ཏོག་ཙམ་སྒུག་རོགས།
  expired: ནང་འཛུལ་གྱི་དུས་ཚོད་རྫོགས་སོང་། དྲ་ངོས་བསྐྱར་དུ་ཕྱེ་རོགས།
ja:
  greeting: こんにちは。ご用件をどうぞ。
  open: チャットを開く
  close: チャットを閉じる
  input: メッセージを入力
  send: 送信
  typing: 入力中…
  you: あなた
  staff: スタッフ
  sources: 出典
  image: 画像
  helpful: 役に立った
  unhelpful: 役に立たなかった
  unread: 未読メッセージ
  erase: 会話を削除
  erase_question: この会話を完全に削除しますか？
  erase_yes: 削除
  erase_no: キャンセル
  failed: 送信できませんでした。
  retry: 再試行
  offline: 接続が切れました。再接続しています…
  too_long: メッセージが長すぎます。
  too_fast: メッセージが多すぎます。少しお待ちください。
  expired: ログインの有効期限が切れました。ページを再読み込みしてください。
ko:
  greeting: 안녕하세요! 무엇을 도와드릴까요?
  open: 채팅 열기
  close: 채팅 닫기
  input: 메시지 입력
  send: 보내기
  typing: 입력 중…
  you: 나
  staff: 상담원
  sources: 출처
  image: 이미지
  helpful: 도움이 됨
  unhelpful: 도움이 안 됨
  unread: 읽지 않은 메시지
  erase: 대화 삭제
  erase_question: 이 대화를 영구 삭제할까요?
  erase_yes: 삭제
  erase_no: 취소
  failed: 전송되지 않았습니다.
  retry: 다시 시도
  offline: 연결이 끊겼습니다. 다시 연결하는 중…
  too_long: 메시지가 너무 깁니다.
  too_fast: 메시지가 너무 많습니다. 잠시 기다려 주세요.
  expired: 로그인이 만료되었습니다. 페이지를 새로 고쳐 주세요.
ar:
  greeting: مرحبًا! كيف يمكنني مساعدتك؟
  open: فتح المحادثة
  close: إغلاق المحادثة
  input: اكتب رسالة
  send: إرسال
  typing: جارٍ الكتابة…
  you: أنت
  staff: أحد أعضاء الفريق
  sources: المصادر
  image: صورة
  helpful: مفيد
  unhelpful: غير مفيد
  unread: رسائل غير مقروءة
  erase: حذف المحادثة
  erase_question: هل تريد حذف هذه المحادثة نهائيًا؟
  erase_yes: حذف
  erase_no: إلغاء
  failed: لم يتم الإرسال.
  retry: إعادة المحاولة
  offline: لا يوجد اتصال. جارٍ إعادة الاتصال…
  too_long: هذه الرسالة طويلة جدًا.
  too_fast: رسائل كثيرة جدًا. يرجى الانتظار قليلًا.
  expired: انتهت صلاحية تسجيل الدخول. يرجى إعادة تحميل الصفحة.
he:
  greeting: שלום! איך אפשר לעזור?
  open: פתיחת הצ׳אט
  close: סגירת הצ׳אט
  input: כתבו הודעה
  send: שליחה
  typing: בהקלדה…
  you: אני
  staff: נציג שירות
  sources: מקורות
  image: תמונה
  helpful: מועיל
  unhelpful: לא מועיל
  unread: הודעות שלא נקראו
  erase: מחיקת השיחה
  erase_question: למחוק את השיחה לצמיתות?
  erase_yes: מחיקה
  erase_no: ביטול
  failed: לא נשלח.
  retry: ניסיון נוסף
  offline: אין חיבור. מתחברים מחדש…
  too_long: ההודעה ארוכה מדי.
  too_fast: יותר מדי הודעות. נא להמתין רגע.
  expired: תוקף ההתחברות פג. נא לטעון מחדש את הדף.
