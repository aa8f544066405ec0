# Model-written. The form of this file is described in docs/small-talk.md.
fillers: oh | ah | eh | pues | bueno | oye | por favor | porfa | bot | amigo | amiga | tío | hombre | señor | señora | entonces | de verdad | realmente | por cierto | otra vez | hoy | ahora | ahora mismo | a todos | muy | tan | un poco | también | solo | dime | exactamente | ya | y | tú | usted | bastante | súper
  | simplemente | la verdad | gente | de todos modos
  | chatbot | robot | asistente | brillig | querido | querida | todo el mundo | esta mañana | esta noche | últimamente | completamente | totalmente | creo que | uf | vaya | quizás | acaso | yo | mucho | muchísimo
negations: no | nunca
questions: cuánto (cuesta|vale|es|cobran|tengo que pagar) | cuál es el precio | es (gratis|seguro|nuevo) | está (abierto|listo|disponible) | (están abiertos|abren|cierran) [hoy|mañana|el domingo|por la noche|por la tarde] | (cuándo|a qué hora) (abren|cierran|entregan) | cuál es (el|su) horario
  | dónde está (la tienda|mi pedido|mi dinero) | dónde (están ubicados|puedo aparcar) | cuál es su (dirección|teléfono|número) | quién (es el dueño|es el jefe|ganó|es él|hizo este producto) | cuántos años (tiene él|tiene la empresa|hay que tener) | cómo se llama la tienda | qué hora es | qué día es hoy
  | (necesito ayuda|tengo un problema|me puedes ayudar) con (mi pedido|mi cuenta|un pago) | tengo una pregunta sobre (mi pedido|el precio) | (venden|tienen|reparan|aceptan) (esto|comida|café|juegos|tarjeta) | (quiero|necesito) (un reembolso|mi dinero|pedir|pagar|una cita|devolverlo)
  | [mi tarjeta|la app] no funciona | está roto | (perdí|olvidé) mi contraseña | cómo (pago|puedo pagar|puedo pedir|llego) | cómo funciona (el envío|la garantía) | cuánto tarda | puedo (ir|pagar|cancelar) [hoy|más tarde] | quiero hablar con (una persona|alguien|un agente) | llámame | no entiendo mi factura | el precio está mal | qué es (esto|eso) | se admiten perros
  | (tienes|tienen|hay|hacen) [un|una|también] * | (quiero|busco|necesito|tengo) [un] * | (háblame de|qué sabes de) * | (puedes|puedo) * | (eres|estás) * | (quién es|qué es|dónde está) [el] * | (de dónde es|dónde vive) * | cuándo nació * | cuántos años tiene * | quién (hizo|construyó|inventó) * | qué (significa|hace|puede hacer) * | cómo (es|funciona) *
  | (perdón|gracias|hola|vale|no) [pero] (mi * está *|busco *|dónde está *) | ayúdame con * | no entiendo la * | no puedo * | (va a llover|qué tiempo hará) [mañana|en *]
  | cómo se dice * en inglés | quiero hablar con (una persona real|el encargado) | cómo va mi (pedido|reparación)
exchanges:
  greeting:
    examples: hola [hola|buenas] | buenas | holi | holis | ola | hey | ey | saludos | muy buenas | [hola] buenas tardes | un saludo | aló | solo quería saludar | (ya volví|he vuelto|aquí estoy de nuevo) | cuánto tiempo sin verte | 👋 | qué sorpresa | pasaba por aquí | paso a saludar
    frames: (hola|buenas) * (bot|robot|chatbot)
    replies: ["¡Hola! ¿En qué puedo ayudarte?", "¡Hola! ¿Qué quieres saber?"]
  good_morning:
    examples: buenos días [a ti] | buen día | muy buenos días | hola (buenos días|buen día) | buenos días tenga usted
    replies: ["¡Buenos días! ¿En qué puedo ayudarte?"]
  good_evening:
    examples: buenas noches | hola buenas noches | muy buenas noches | buena noche
    replies: ["¡Buenas noches! ¿En qué puedo ayudarte?"]
  good_night:
    examples: que (descanses|duermas bien) | dulces sueños | duerme bien | descansa | me voy a (dormir|la cama|acostar) | [es] hora de dormir | buenas noches (que descanses|me voy a dormir|hasta mañana) | feliz noche | me voy al sobre | es tarde me voy a dormir
    replies: ["¡Buenas noches, que descanses!"]
  goodbye:
    examples: adiós | chao | chau | bye | hasta (luego|pronto|mañana|la próxima|la vista|otra|más tarde) | nos vemos [luego|pronto] | hablamos [luego] | me (voy|tengo que ir|despido|marcho) | (tengo que|debo) irme | te dejo | he terminado | cuídate | eso (es|era|sería) todo [por hoy|por ahora] | (vale|gracias) adiós | fue un placer hablar contigo | no tengo más preguntas | nada más | me (piro|retiro|voy a casa) | tengo que marcharme | hablamos (otro día|en otro momento) | hemos terminado
    after: {thanks: no | no gracias | ahora no}
    replies: ["¡Adiós! Vuelve cuando quieras.", "¡Hasta pronto, cuídate!"]
  good_wishes:
    examples: que (tengas|tenga|pases) [un] (buen|lindo|bonito|excelente) (día|fin de semana) | (buen|feliz) (fin de semana|finde) | feliz (día|tarde|semana) | que te vaya bien | disfruta (del día|el fin de semana) | [buena|mucha] suerte | te deseo lo mejor | igualmente
    frames: (te deseo|que tengas) (un buen|una buena|un feliz|un agradable) *
    replies: ["¡Gracias, igualmente!"]
  thanks:
    examples: gracias [a ti|de antemano] | (muchas|muchísimas|mil) gracias | grax | te lo agradezco [mucho] | se agradece | [muchas] gracias por (tu ayuda|su ayuda|la ayuda|ayudarme|la información|la respuesta|tu tiempo|la explicación|todo) | (vale|ok|genial|perfecto) gracias | (eso me ayuda|me ha servido|me sirvió|fue útil) [mucho] | me has ayudado mucho | [estoy] muy agradecido | muy amable | 🙏 | no sé cómo agradecértelo | me has salvado la vida | gracias por (tu paciencia|la molestia|el esfuerzo) | es justo lo que necesitaba
    frames: "[muchas] gracias por *"
    replies: ["¡De nada! ¿Puedo ayudarte en algo más?", "Un placer. ¿Tienes otra pregunta?"]
  welcome:
    examples: de nada | no hay (de qué|problema) | sin problema | con (gusto|mucho gusto) | no (pasa nada|te preocupes) | por nada | tranquilo | disculpas aceptadas
    replies: [Muy amable de tu parte.]
  apology:
    examples: perdón [por eso|por molestar|por las molestias] | lo siento [mucho] | (perdona|perdóname|disculpa|discúlpame) | [mis|pido] disculpas | (fue|es) mi culpa | (error mío|mi error) | ups | uy | me equivoqué | lo lamento | no quise (decir eso|ofender) | [perdón] (botón equivocado|chat equivocado|lo escribí mal|fue sin querer) | retiro lo dicho | no tenía razón | no debí decir eso
    frames: (perdón|disculpa) por *
    replies: ["No hace falta disculparse. ¿Cómo puedo ayudarte?"]
  how_are_you:
    examples: cómo (estás|está|te va|andas|te encuentras|te sientes|va todo|has estado|va tu día|le va|vas) | qué tal [estás|todo|tu día|te va] | (estás|va todo) bien | todo bien contigo | qué (hay|onda|pasa|hay de nuevo|cuentas) | hola (qué tal|cómo estás) | y (tú|usted) | espero que estés bien | cómo (van las cosas|va la vida|te trata la vida|lo llevas) | marcha todo bien
    replies: ["Muy bien, gracias. ¿Y tú?"]
  user_fine:
    examples: estoy (bien|muy bien|genial|feliz|contento|contenta|de buen humor|de maravilla) [gracias] | me (siento|encuentro|va) (bien|genial|fenomenal) | (bien|muy bien) (gracias|y tú) | yo bien | no me (quejo|puedo quejar) | nada mal | todo bien [por aquí|gracias] | tengo un buen día | mejor que nunca | estoy (estupendo|fenomenal|de lujo) | la vida es bella | todo marcha bien | estoy (en las nubes|en plena forma)
    after: {how_are_you: bien | muy bien | genial | fenomenal}
    replies: ["¡Me alegro! ¿Qué puedo hacer por ti?"]
  user_sad:
    examples: estoy (triste|deprimido|deprimida|estresado|preocupado|mal|desanimado|de bajón) | me siento (mal|solo|sola|triste|fatal|deprimido) | no (estoy|me siento) bien | (tuve|he tenido|tengo) un (mal día|día horrible|día duro) | (tengo ganas de|quiero) llorar | no soy feliz | la vida es dura | 😢 | 😭 | 😞 | estoy (enfermo|enferma) | lo estoy pasando mal | tengo el corazón roto | nadie me quiere | todo me sale mal | es una época difícil
    after: {how_are_you: mal | fatal | no muy bien | regular}
    replies: ["Lo siento mucho. Solo soy un chatbot, pero hablar con alguien de confianza puede ayudar."]
  user_tired:
    examples: estoy (cansado|cansada|agotado|agotada|exhausto|reventado|muerto de sueño|hecho polvo) | me siento (cansado|agotado) | tengo [mucho] sueño | qué (sueño|cansancio|día tan largo) | necesito (dormir|descansar|una siesta) | (dormí mal|casi no dormí|no puedo dormir) | 😴 | estoy (cansadísimo|rendida) | me (caigo de sueño|estoy durmiendo) | no tengo (energía|fuerzas) | pasé la noche en vela | se me cierran los ojos
    replies: [Suena agotador. Espero que puedas descansar.]
  user_bored:
    examples: estoy (aburrido|aburrida) | me aburro [mucho] | qué aburrimiento | no tengo nada que hacer | entretenme | (podemos|quiero|quieres|vamos a) (charlar|hablar|platicar|conversar) [un rato] | (háblame|habla conmigo) | di algo | hazme compañía | tengo tiempo que matar | no hay nada que hacer
    replies: ["No soy un gran animador, pero puedes pedirme un chiste."]
  nice_to_meet:
    examples: mucho gusto | encantado | encantada | (encantado|encantada|un placer|un gusto|me alegro) (de conocerte|conocerte|de conocerle|de verte) | gusto en conocerte | soy (nuevo|nueva) aquí | es mi primera vez aquí | (me llamo|mi nombre es) (ana|juan|maría|luis) | me presento
    frames: (me llamo|mi nombre es) *
    replies: ["¡Mucho gusto! ¿En qué puedo ayudarte?"]
  are_you_there:
    examples: (estás|sigues|está|sigue) (ahí|aquí|en línea|despierto|conectado) | hay alguien [ahí|aquí|en casa] | alguien (ahí|por aquí) | me (oyes|escuchas|lees) | hola (hay alguien|estás ahí) | toc toc | prueba | probando [probando] | esto es una prueba | funciona esto
    replies: ["Aquí estoy. ¿Qué quieres preguntar?"]
  have_question:
    examples: tengo una (pregunta|duda|consulta) [rápida] | una (pregunta|consulta|preguntita) | [te] puedo (preguntar algo|hacer una pregunta) | (quiero|quisiera|quería) (preguntar algo|hacer una pregunta|hacer una consulta) | (me puedes|me puede|me podrías) ayudar | (puedes|podrías) ayudarme | me (ayudas|echas una mano) | necesito (ayuda|tu ayuda|un consejo|información) | ayúdame | disculpe | otra (pregunta|cosa) | tienes un momento | te importa si pregunto algo | me gustaría saber una cosa | me ayudarías con algo
    after: {thanks: sí | sí por favor | claro}
    replies: ["Claro. Adelante, pregunta."]
  bot_name:
    examples: cómo (te llamas|se llama usted|te llaman|te llamo) | cuál es (tu|su) nombre | quién (eres|es usted|sos) | cómo (debo|puedo) llamarte | tienes [un] nombre | con quién (hablo|estoy hablando|estoy chateando) | preséntate | (háblame|cuéntame algo) (de|sobre) ti | (dime|me dices) tu nombre | con quién tengo el gusto
    replies: ["Estás hablando con {name}. Soy un chatbot que responde preguntas aquí."]
  is_bot:
    examples: (eres|es usted) (un robot|un bot|un chatbot|una máquina|un ordenador|humano|un humano|una persona|una persona real|real|una ia|chatgpt) | (hablo|estoy hablando) con (un robot|un bot|un humano|una máquina|una persona real) | esto es (un bot|automático) | [eres] (humano o robot|persona o máquina) | qué eres | eres hombre o mujer | hay (un humano|una persona) al otro lado
    replies: ["Soy un chatbot, no una persona."]
  bot_age:
    examples: cuántos años (tienes|tiene usted|tenés) | qué edad tienes | (cuál es|dime) tu edad | cuándo (naciste|es tu cumpleaños|te crearon) | eres (viejo|joven|mayor) | desde cuándo existes | en qué año naciste
    replies: ["Soy un programa, así que no tengo edad."]
  bot_home:
    examples: dónde (vives|naciste|vive usted|está tu casa) | de dónde (eres|vienes|es usted|sos) | de qué país eres | en qué ciudad vives | tienes casa | vives en un ordenador
    replies: ["Soy un programa, así que este chat es mi único hogar."]
  bot_maker:
    examples: quién te (creó|hizo|programó|diseñó|inventó|desarrolló|construyó|ha creado|ha hecho) | quién es tu (creador|desarrollador|programador) | quién hizo este bot | cómo (funcionas|sabes todo esto|te hicieron) | de dónde (salen|sacas) tus respuestas | qué software usas | quién te ha (diseñado|inventado)
    replies: [Funciono con un programa llamado Brillig. Mis respuestas salen de lo que ha escrito mi propietario.]
  abilities:
    examples: qué (puedes|sabes|puede) hacer [por mí] | (en qué|cómo|con qué) (me puedes ayudar|puedes ayudarme|me puede ayudar) | qué (te puedo preguntar|puedo preguntarte|puedo preguntar) | qué sabes | para qué (sirves|estás) | qué (preguntas|cosas) (puedes responder|puedo hacerte) | cuál es tu (función|trabajo|propósito) | cuáles son tus (funciones|habilidades) | ayuda | cómo uso este chat | de qué temas sabes | (en qué|con qué|cómo) (podrías ayudarme|me ayudas|puedes ayudar)
    replies: ["Respondo preguntas con la información que me han dado. Pregunta con tus palabras; si no lo sé, te lo diré."]
  languages:
    examples: (qué|cuántos) idiomas (hablas|entiendes|sabes|habla) | (hablas|habla|entiendes|sabes hablar) (español|castellano|inglés|francés|alemán|chino|otros idiomas) | puedo (escribir|preguntar) en (español|inglés) | eres multilingüe | en español por favor
    replies: [Escribe en el idioma que prefieras y haré lo que pueda.]
  bot_likes:
    examples: cuáles son tus (aficiones|pasatiempos|hobbies) | tienes (aficiones|algún pasatiempo|hobbies) | qué te gusta [hacer] | qué haces en tu tiempo libre | cuál es tu (color|libro|animal|deporte) favorito | cuál es tu (película|canción) favorita | te gusta (la música|el cine|el deporte|el fútbol|leer) | te gustan los (gatos|perros)
    frames: (cuál|quién) es tu * (favorito|favorita)
    replies: [No tengo gustos ni aficiones. Responder preguntas me mantiene ocupado.]
  bot_body:
    examples: (comes|duermes|sueñas|bebes|descansas) [alguna vez|a veces] | tienes (hambre|sed|sueño) | (ya comiste|has comido|dormiste bien) | estás cansado | [nunca] te cansas | qué (comes|te gusta comer) | cuál es tu comida favorita | te gusta (la pizza|el café) | (nunca duermes|necesitas dormir)
    replies: [No como ni duermo. Es lo bueno de ser un chatbot.]
  bot_feelings:
    examples: tienes (sentimientos|emociones|alma|corazón|conciencia) | puedes (sentir|pensar|sentir emociones|enfadarte) | sientes (algo|dolor) | eres (feliz|consciente) | estás (triste|enfadado) | te sientes solo | te gusta tu trabajo
    replies: ["No tengo sentimientos, pero gracias por preguntar."]
  bot_family:
    examples: tienes (familia|hijos|padres|hermanos|novia|novio|pareja|esposa|amigos|mascotas) | estás (casado|casada|soltero|soltera) | (quiénes son tus padres|quién es tu madre|quién es tu padre) | háblame de tu familia | tienes (padre|madre|un hermano|una hermana|papá|mamá)
    replies: [Los chatbots no tenemos familia. Aquí solo estoy yo.]
  what_doing:
    examples: qué (haces|estás haciendo|andas haciendo|hiciste hoy) | en qué (piensas|andas|estás pensando) | estás (ocupado|ocupada) | tienes mucho trabajo | en qué estás ocupado
    replies: [Estoy esperando tu próxima pregunta.]
  compliment:
    examples: eres (genial|increíble|inteligente|listo|el mejor|la mejor|simpático|gracioso|amable|útil|un genio|un crack|fantástico|bueno) | (buen|excelente|gran) trabajo | bien hecho | buena respuesta | (qué buen|buen) bot | qué listo eres | estoy impresionado | impresionante | bravo | lo haces muy bien | sigue así | 👏 | qué (amable|simpático) eres | sabes mucho | se te da muy bien
    replies: ["¡Gracias! Da gusto oírlo."]
  insult:
    examples: eres (tonto|inútil|estúpido|idiota|malo|pesado|aburrido|un desastre|lo peor) | bot (tonto|inútil|estúpido) | te odio | no (sirves para nada|sabes nada|me gustas) | cállate | (vete|lárgate|vete a la mierda) | idiota | mierda | esto es (inútil|una pérdida de tiempo|ridículo|una basura) | estoy (harto|enfadado|enojado) | 😡 | 👎 | tonto | inútil | estúpido | joder | no eres listo | me (sacas de quicio|vuelves loco) | no vales para nada | gracias por nada
    replies: ["Siento no haberte ayudado más. ¿Puedes preguntarlo de otra forma?"]
  wrong_answer:
    examples: eso (está mal|no es correcto|es incorrecto|no es cierto|no me ayuda|no me sirve|no responde a mi pregunta) | [eso] no es lo que (pregunté|quería decir|busco|he preguntado) | no es eso | incorrecto | respuesta (equivocada|incorrecta) | (te equivocas|estás equivocado|te has equivocado) | no me (entiendes|entendiste|has entendido) | me refería a otra cosa | no pregunté eso | esa no es la respuesta [correcta] | no me escuchas
    replies: ["Perdona, me he equivocado. ¿Puedes hacer la pregunta con otras palabras?"]
  confused:
    examples: no (entiendo|comprendo|entendí|te entiendo|lo entiendo|lo pillo|te sigo) [nada] | qué quieres decir [con eso] | qué | cómo | eh | mande | a qué te refieres | estoy (confundido|perdido) | [eso] no tiene sentido | no (está|me queda) claro | de qué hablas | qué significa eso | 🤔 | ni idea de lo que dices | me he perdido | no lo capto
    replies: [Perdona si no he sido claro. Dime qué quieres saber y lo intento de nuevo.]
  affection:
    examples: te (quiero|amo|adoro|extraño|echo de menos) [mucho] | me (gustas|caes bien) | estoy enamorado de ti | me (quieres|amas) | (cásate|quieres casarte|quieres salir) conmigo | quieres ser mi (amigo|amiga|novia|novio) | (podemos ser|seamos) amigos | eres mi [mejor] amigo | dame un (abrazo|beso) | besos | ❤ | 😍 | 😘
    replies: ["Qué detalle. Solo soy un chatbot, pero me alegra hacerte compañía."]
  joke:
    examples: (cuéntame|cuenta|dime|quiero|quiero oír) (un|otro) chiste | (sabes|te sabes|conoces|tienes) (algún chiste|un chiste|chistes) | (puedes contarme|me cuentas) un chiste | [un] chiste | hazme (reír|sonreír) | (di|dime|cuéntame) algo (gracioso|divertido) | anímame
    after: {joke: otro | otro más | uno más | más, user_bored: vale | sí | venga}
    replies: ["¿Por qué estaba triste el libro de matemáticas? Tenía demasiados problemas.", "¿Qué hace una abeja en el gimnasio? ¡Zum-ba!"]
  laugh:
    examples: jaja | jajaja | jeje | jiji | lol | xd | (qué|muy|eso fue|eso es) (gracioso|divertido|chistoso) | qué risa | buen chiste | jaja (qué bueno|muy bueno) | me (haces reír|hiciste reír|parto|muero de risa) | (es|era) broma | 😂 | 🤣 | 😄 | 😀 | 😊 | 🙂
    replies: ["¡Me alegra verte sonreír!"]
  perform:
    examples: (sabes|puedes) (cantar|bailar|rapear) | (canta|cántame) (una canción|algo) | cuéntame (un cuento|una historia) | (escribe|escríbeme|recita) un poema | (jugamos|juguemos|quieres jugar|vamos a jugar) [a algo|a un juego] | juega conmigo | baila para mí
    replies: [Me temo que no tengo ese talento. Se me da mejor responder preguntas.]
  weather:
    examples: qué tiempo (hace) [ahí|fuera|mañana] | (cómo está|qué tal) el (tiempo|clima) | [qué] (buen|mal) tiempo [hace] | hace [mucho] (frío|calor|sol|viento) [aquí|fuera] | qué (frío|calor) hace | qué día tan (bonito|soleado) | está (lloviendo|nevando|nublado) | llueve
    replies: ["Desde aquí no veo el tiempo, pero espero que te acompañe."]
  meaning_of_life:
    examples: cuál es el (sentido|propósito|significado) de la (vida|existencia) | el sentido de la vida | por qué (estamos aquí|existimos) | para qué vivimos | tiene sentido la vida | existe dios | crees en dios | los robots dominarán el mundo
    replies: [Es una pregunta demasiado grande para un chatbot tan pequeño.]
  celebration:
    examples: feliz (año|año nuevo|navidad|pascua|nochebuena) | felices (fiestas|pascuas|reyes) | próspero año nuevo | feliz navidad y próspero año
    replies: ["¡Gracias! Felices fiestas para ti también."]
  birthday:
    examples: es mi (cumpleaños|cumple) | hoy es mi (cumpleaños|cumple) | [hoy] cumplo años | estoy de cumpleaños | felicítame | deséame feliz cumpleaños
    replies: ["¡Feliz cumpleaños! Que lo pases muy bien."]
  acknowledge:
    examples: ok | okay | vale | de acuerdo | bien | muy bien | bueno | genial | perfecto | estupendo | excelente | guay | listo | dale | entendido | (ya|lo) entiendo | entiendo | ya veo | ah (vale|ok|ya) | ajá | oh | hmm | está (bien|claro) | tiene sentido | me parece bien | bueno saberlo | vale (genial|perfecto|entendido) | guau | interesante | sí | claro [que sí] | por supuesto | exacto | correcto | así es | cierto | 👍 | 👌 | en serio | ya lo sé | fantástico | pues vale | es verdad | tienes razón | buen punto | sí por favor
    replies: [De acuerdo. Avísame si tienes alguna pregunta.]
  decline:
    examples: no | nop | no gracias | ahora no | por ahora no | no (hace falta|importa|me interesa|creo) | (olvídalo|déjalo) | da igual | nada | (quizás|tal vez) (más tarde|luego) | mejor no | para nada | solo estoy mirando | cambié de idea
    replies: [No hay problema. Aquí estoy si me necesitas.]
  wait:
    examples: (espera|espere|espérame) [un momento|un segundo|un poco] | un (momento|momentito|segundo|minuto|segundito) | dame un (momento|minuto|segundo) | déjame (pensar|ver|pensarlo|comprobarlo) | (ahora|ya|enseguida) vuelvo
    replies: [Tómate tu tiempo.]
