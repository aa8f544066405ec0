"""Grouping by k-means, started from agglomerative clusters.

`topics` groups sentence vectors, `texts` plain text, and `counts` the rows of a table of counts.
"""
