"""What `brillig test` runs: labelled questions and scripted conversations."""
