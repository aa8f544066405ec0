# Words that are ambiguous in shops and help desks. The examples are model-written.
charge:
  forms: [charges, charged, charging]
  fee:
    title: A price or fee
    examples: [is there a charge for delivery, how much do you charge, I was charged twice]
    cues: [charge for, you charge, extra charge]
  battery:
    title: Charging a battery
    examples: [charge the battery overnight, how long does it take to charge, my phone is not charging]
    cues: [full charge, charge the battery]
