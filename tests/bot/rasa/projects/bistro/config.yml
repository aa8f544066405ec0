language: en
pipeline: null
policies: null
