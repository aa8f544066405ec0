# Run with: brillig test DIR
- name: __skill__ asks for what is missing
  steps:
    - say: /__skill__
      expect: How many dice?
    - say: three
      expect: Rolling 3 dice.
      skill: __skill__
