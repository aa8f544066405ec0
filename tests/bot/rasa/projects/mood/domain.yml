version: "3.1"
intents: [hello, farewell, agree, disagree, cheerful, gloomy, ask_time]
responses:
  utter_time: [{text: Tea time.}]
  utter_ask_mood: [{text: "Hello! How is your day?"}]
  utter_comfort: [{text: Have a kitten., image: "https://example.com/kitten.png"}]
  utter_ask_better: [{text: "Any better?"}]
  utter_glad: [{text: Splendid.}]
  utter_farewell: [{text: So long.}]
