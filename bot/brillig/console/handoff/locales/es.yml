replies:
  offer_person: ¿Quieres hablar con una persona?
  offer_message: ¿Quieres dejar un mensaje a nuestro equipo?
  person_button: Hablar con una persona
  message_button: Dejar un mensaje
  waiting: He pedido a alguien que se una. Mientras esperas, puedes escribir de qué se trata.
  back_button: Volver al asistente
  back: De acuerdo. ¿En qué más puedo ayudarte?
  nobody_here: Ahora mismo no hay nadie disponible para chatear.
  nobody_came: Lo siento, nadie ha podido venir.
  person_left: Lo siento, parece que la persona que te atendía se ha ausentado.
  handed_back: Vuelves a hablar con el asistente.
  ask_message: Escribe aquí tu mensaje y lo haré llegar.
  no_button: No, gracias
  ask_contact: Nuestro equipo ya tiene tu mensaje. ¿En qué correo electrónico o teléfono pueden localizarte?
  skip_button: Omitir
  passed_on: Gracias. Tu mensaje se ha enviado.
  will_contact: Gracias. Tu mensaje y tus datos de contacto se han enviado.
intents:
  person:
    title: Hablar con una persona
words:
  person: [human, person, agent, alguien, operador, asesor, al cliente]
  patterns:
    - '\b(?:hablar|chatear|pasame|comunicame|comunicarme) con (?:una? |el )?(?:ser )?(?:humano|persona|agente|alguien|operadora?|asesora?|atencion al cliente)\b'
    - '^(?:quiero )?(?:un )?(?:humano|agente|operador|asesor|atencion al cliente)\W*(?:por favor)?\W*$'
  examples:
    - Quiero hablar con una persona
    - ¿Puedo hablar con un agente?
    - Pásame con atención al cliente
  lookalikes:
    - ¿Eres una persona real?
