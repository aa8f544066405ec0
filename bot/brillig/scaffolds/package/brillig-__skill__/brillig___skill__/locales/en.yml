intents:
  roll:
    examples: [roll some dice, "roll {count} dice"]
    ask:
      count: How many dice?
replies:
  rolling: Rolling {count} dice.
