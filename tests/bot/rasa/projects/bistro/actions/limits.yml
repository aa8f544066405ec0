most_guests: 8
