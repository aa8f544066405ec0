openapi: 3.1.0
info: {title: Brillig, version: "1"}
paths:
  /api/chat:
    post:
      summary: Answer a visitor's message.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string, minLength: 1, examples: ["When are you open?"]}
                session: {type: [string, "null"]}
                id: {type: [string, "null"], maxLength: 200}
                hint: {type: [string, "null"], maxLength: 100}
                user: {$ref: "#/components/schemas/SignedUser"}
      responses:
        "200":
          description: The reply.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Reply"}
        4XX: {$ref: "#/components/responses/Error"}
        "503": {$ref: "#/components/responses/Error"}
  /api/chat/start:
    post:
      summary: Start an empty conversation.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                user: {$ref: "#/components/schemas/SignedUser"}
      responses:
        "200":
          description: Its token.
          content:
            application/json:
              schema: {type: object, required: [session], properties: {session: {type: string}}}
        4XX: {$ref: "#/components/responses/Error"}
        "503": {$ref: "#/components/responses/Error"}
  /api/chat/events:
    post:
      summary: Follow a conversation from a cursor.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/InSession"
                - properties:
                    after: {type: integer, minimum: 0}
      responses:
        "200":
          description: Server-sent events.
          content:
            text/event-stream: {}
        4XX: {$ref: "#/components/responses/Error"}
        "503": {$ref: "#/components/responses/Error"}
  /api/chat/rate:
    post:
      summary: Give a reply a thumb up or down.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/InSession"
                - required: [number, up]
                  properties:
                    number: {type: integer, minimum: 1}
                    up: {type: boolean}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        4XX: {$ref: "#/components/responses/Error"}
        "503": {$ref: "#/components/responses/Error"}
  /api/chat/erase:
    post:
      summary: Erase a conversation.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/InSession"}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        4XX: {$ref: "#/components/responses/Error"}
        "503": {$ref: "#/components/responses/Error"}
  /api/chat/look:
    post:
      summary: Give the widget's name, colour and words in a visitor's language.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                languages: {type: array, maxItems: 50, items: {type: string, maxLength: 100}}
                user: {$ref: "#/components/schemas/SignedUser"}
      responses:
        "200":
          description: The look.
          content:
            application/json:
              schema:
                type: object
                required: [name, color, language, direction, labels, greeting, suggestions]
        4XX: {$ref: "#/components/responses/Error"}
  /webhooks/rest/webhook:
    post:
      summary: Answer a message in the format of Rasa's REST channel.
      security: [{apiToken: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [message]
              properties:
                message: {type: string, minLength: 1}
                sender: {type: [string, integer, "null"]}
                metadata: {type: [object, "null"]}
                input_channel: {type: [string, "null"], maxLength: 200}
                id: {type: [string, "null"], maxLength: 200}
      responses:
        "200":
          description: The reply's messages.
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  required: [recipient_id]
                  properties:
                    text: {type: string}
                    image: {type: string}
                    buttons: {type: array, items: {$ref: "#/components/schemas/Button"}}
        4XX: {$ref: "#/components/responses/Error"}
        "503": {$ref: "#/components/responses/Error"}
  /model/parse:
    post:
      summary: Read a message's intent and entities, in Rasa's format.
      security: [{apiToken: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [text], properties: {text: {type: string}}}
      responses:
        "200":
          description: What was read.
          content:
            application/json:
              schema: {type: object, required: [text, intent, intent_ranking, entities]}
        4XX: {$ref: "#/components/responses/Error"}
        "503": {$ref: "#/components/responses/Error"}
  /healthz:
    get:
      summary: Whether the process answers.
      responses:
        "200": {$ref: "#/components/responses/Done"}
  /readyz:
    get:
      summary: Whether the store answers too.
      responses:
        "200": {$ref: "#/components/responses/Done"}
        "503": {$ref: "#/components/responses/Error"}
components:
  securitySchemes:
    apiToken: {type: http, scheme: bearer}
  responses:
    Done:
      description: It worked.
      content:
        application/json:
          schema: {type: object}
    Error:
      description: The cause. 429 and 503 come with Retry-After.
      content:
        application/json:
          schema: {type: object, required: [error], properties: {error: {type: string}}}
  schemas:
    SignedUser: {type: [string, "null"], maxLength: 4096, description: A JWT from the owner's site.}
    InSession:
      type: object
      required: [session]
      properties:
        session: {type: string}
        user: {$ref: "#/components/schemas/SignedUser"}
    Button:
      type: object
      required: [title]
      properties:
        title: {type: string}
        payload: {type: string}
        url: {type: string}
    Reply:
      type: object
      required: [session, number, language, skill, outcome, messages]
      properties:
        session: {type: string}
        number: {type: integer}
        language: {type: string}
        skill: {type: string}
        outcome: {enum: [answered, clarify, asking, chat, unknown, handoff, error]}
        messages:
          type: array
          items:
            type: object
            required: [text, buttons, sources]
            properties:
              text: {type: string}
              buttons: {type: array, items: {$ref: "#/components/schemas/Button"}}
              sources:
                type: array
                items:
                  type: object
                  required: [title, ref]
                  properties:
                    title: {type: string}
                    ref: {type: string}
                    url: {type: string}
              image: {type: string}
              custom: {type: object}
              generated: {type: boolean}
