replies:
  unknown: Lo siento, no sé la respuesta.
  unknown_part: "No sé la respuesta a esta pregunta: {question}"
  contact: "Puedes preguntarnos directamente: {contact}"
  nearest: "Estos son los temas más parecidos:"
  did_you_mean: ¿Te refieres a alguna de estas preguntas?
  related: "No estoy seguro de que esto responda a tu pregunta, pero quizá tenga que ver:"
  which_sense: ¿A qué te refieres exactamente?
  error: Lo siento, algo ha fallado por mi parte. Inténtalo de nuevo.
  no_such_button: Ese botón o comando no está disponible. Escribe tu pregunta, por favor.
  cancelled: De acuerdo, lo he cancelado.
  gave_up: Lo siento, no lo consigo. Dejémoslo por ahora; puedes volver a empezar cuando quieras.
  resume: "Volvamos a lo de antes: {question}"
  ask: ¿Qué pongo en {slot}?
  agree: Sí
  refuse: "No"
  not_understood: Lo siento, no lo he entendido.
  not_accepted: Lo siento, eso no es posible.
  not_a_number: Lo siento, aquí necesito un número.
  not_a_date: Lo siento, aquí necesito una fecha.
  not_an_email: Lo siento, eso no parece un correo electrónico.
  not_a_phone: Lo siento, eso no parece un número de teléfono.
  start: ¡Hola! Aquí {name}. Hazme una pregunta, en tu idioma.
  help: Escribe tu pregunta y buscaré la respuesta.
  help_title: Qué puedo hacer
  only_text: Lo siento, solo puedo leer texto. Escribe tu pregunta, por favor.
  too_long: Lo siento, ese mensaje es demasiado largo. No pases de {limit} caracteres, por favor.
words:
  greeting: [hola, ¡hola, buenos días, buenos dias, buenas tardes, buenas noches, buenas, disculpe, perdona, gracias, muchas gracias]
  agree: [sí, claro, vale, correcto, de acuerdo, exacto, eso es, perfecto, confirmo, adelante]
  refuse: ["no", para nada, incorrecto, mejor no]
  cancel: [cancelar, cancela, parar, déjalo, olvídalo]
  filler: [por, favor, gracias]
  correction: ["no", perdón, mejor, en realidad, espera, quiero decir]
  not: ["no", no el, excepto, excepto el, en vez de, en lugar de]
  clock_before: [a las]
  question_start: [qué, dónde, cuándo, quién, por qué, cómo, cuánto, cuánta, cuántos, cuál, puedo, tienen, hay]
  and: [y, y también]
  follow_up_start: [y, qué hay de, qué tal, pero]
  pronoun: [eso, esto, ese, esa, ello, lo]
  minor: [el, la, los, las, un, una, para, por, de, del, en, con, si, mi, es, son, también, tiempo, tarda]
