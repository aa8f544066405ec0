"""Which sense an ambiguous word has, from the words and the meaning around it."""
