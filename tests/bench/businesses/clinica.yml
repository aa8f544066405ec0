# An invented business and its visitors' messages, all model-written and model-labelled.
topics:
- heading: Horario
  question: ¿Cuál es el horario de la clínica?
  answer: Abrimos de lunes a viernes de 9:00 a 20:00 y los sábados de 10:00 a 14:00. En agosto cerramos
    por las tardes.
  asked: [a que hora abren, 'abrís los sábados?', horarios, 'When are you open?']
- heading: Citas
  question: ¿Cómo pido una cita?
  answer: Puede reservar en nuestra web o llamando al 910 000 000. Normalmente hay hueco en la misma
    semana.
  asked: [quiero reservar hora con el dentista, cuál es vuestro teléfono, necesito una cita, I'd like
      to book an appointment]
- heading: Anulaciones
  question: ¿Puedo cancelar o cambiar mi cita?
  answer: Sí, avisando con 24 horas de antelación. Si no acude sin avisar, cobramos 20 euros.
  asked: [no puedo ir mañana a mi cita, qué pasa si no me presento, anular cita]
- heading: Urgencias
  question: ¿Atienden urgencias?
  answer: Reservamos huecos cada día para dolor agudo y dientes rotos. Fuera del horario, llame al
    600 000 000.
  asked: [se me ha roto un diente, me duele muchísimo una muela y es urgente, número de emergencias,
    'Do you handle emergencies?']
- heading: Primera visita
  question: ¿Cuánto cuesta la primera visita?
  answer: La primera consulta es gratuita e incluye una radiografía y un presupuesto por escrito.
  asked: ['la primera consulta es gratis?', me hacéis un presupuesto sin pagar, cobran por la revisión
      inicial]
- heading: Seguros
  question: ¿Trabajan con seguros?
  answer: Tenemos convenio con Sanitas, Adeslas y DKV. Con otras aseguradoras le damos la factura
    para que pida el reembolso.
  asked: [tengo adeslas, aceptan mi seguro médico, trabajáis con mapfre u otras aseguradoras, 'Accettate
      assicurazioni?']
- heading: Financiación
  question: ¿Puedo pagar a plazos?
  answer: Los tratamientos de más de 300 euros se pueden financiar hasta en 24 meses sin intereses.
  asked: [hay financiación, puedo pagar poco a poco cada mes, cobráis intereses]
- heading: Limpieza
  question: ¿Cuánto cuesta una limpieza dental?
  answer: La limpieza cuesta 55 euros y dura unos 40 minutos. Recomendamos una al año.
  asked: [precio limpieza, cuánto tarda una limpieza de boca, cada cuánto debo hacerme una limpieza]
- heading: Blanqueamiento
  question: ¿Hacen blanqueamientos?
  answer: Sí, con lámpara LED en una sola sesión, por 280 euros. No se recomienda durante el embarazo.
  asked: [quiero los dientes más blancos, precio del blanqueamiento, puedo blanquearme los dientes
      estando embarazada, 'How much is teeth whitening?']
- heading: Ortodoncia
  question: ¿Ofrecen ortodoncia para adultos?
  answer: Ponemos brackets metálicos y alineadores invisibles. El tratamiento suele durar entre 12
    y 24 meses.
  asked: [ponéis brackets, cuánto dura la ortodoncia, tienen alineadores transparentes]
- heading: Implantes
  question: ¿Qué garantía tienen los implantes?
  answer: Nuestros implantes de titanio tienen diez años de garantía si acude a las revisiones anuales.
  asked: [de qué material son los implantes, cuántos años cubre la garantía del implante]
- heading: Niños
  question: ¿Atienden a niños?
  answer: Nuestra odontopediatra ve a niños a partir de los tres años, los martes y los jueves.
  asked: [puedo llevar a mi hijo de 5 años, tenéis dentista infantil, 'Behandeln Sie auch Kinder?']
- heading: Miedo al dentista
  question: Tengo miedo al dentista. ¿Qué puedo hacer?
  answer: Ofrecemos sedación consciente con óxido nitroso. Díganoslo al pedir la cita.
  asked: [me da pánico ir, hacéis sedación, me pongo muy nervioso en el dentista]
- heading: Dirección
  question: ¿Dónde están?
  answer: En la calle del Olmo 14, junto al metro Antón Martín. Hay un aparcamiento público a 100
    metros.
  asked: [cuál es la dirección, qué metro queda cerca, dónde puedo aparcar, 'Où êtes-vous situés ?']
- heading: Después de una extracción
  question: ¿Qué hago después de una extracción?
  answer: Muerda la gasa durante media hora, no se enjuague ni fume ese día y tome comida blanda y
    fría.
  asked: [me han sacado una muela qué puedo comer, puedo fumar tras la extracción, cuidados después
      de sacar un diente]
- heading: Idiomas
  question: ¿Hablan otros idiomas?
  answer: Le podemos atender en inglés y en francés.
  asked: [algún dentista habla inglés, 'Do you speak English?']
unanswered: [cuánto cuesta un empaste, hacéis endodoncias, ponéis carillas, qué pasta de dientes recomendáis,
  tenéis wifi, buscáis personal, quién es el director de la clínica, vendéis cepillos eléctricos,
  hacéis férulas para el bruxismo, por qué me sangran las encías, tenéis clínica en Barcelona, me
    podéis recetar antibióticos, hay descuento para jubilados, cómo pongo una reclamación, hacéis
    prótesis removibles, puedo llevar a mi perro, tratáis el mal aliento, quiero una copia de mi historial,
  qué tiempo hace hoy, hola, gracias, receta de tortilla, dientes, 'How much is a filling?', 'Do you
    sell toothbrushes?', 你们做根管治疗吗, '¿Cuánto cuesta una corona?', '¿Hacen injertos de hueso?', '¿Hacen
    botox?', '¿Atienden a domicilio?', '¿Ofrecen logopedia?', '¿Cómo pido un certificado?', '¿Trabajan
    con algún laboratorio?', '¿Qué hago antes de una operación?', '¿Cuál es el CIF de la clínica?',
  cuánto cuesta un puente dental, '¿Tienen ascensor?', 'Verkaufen Sie auch Zahnseide?']
