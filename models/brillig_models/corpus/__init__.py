"""Streaming steps that turn raw conversations into a set of question-answer pairs."""
