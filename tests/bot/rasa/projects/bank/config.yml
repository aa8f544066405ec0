language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: DIETClassifier
  - name: DucklingEntityExtractor
    url: http://localhost:8000
    dimensions: [amount-of-money, time, number, email, ordinal]
  - name: addons.Shouting
