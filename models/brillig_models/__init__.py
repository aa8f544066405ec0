"""Text in, numbers out: the language work behind Brillig, free of servers and stores."""
