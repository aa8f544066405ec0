# An invented business and its visitors' messages, all model-written and model-labelled.
topics:
- heading: Check-in
  question: What time is check-in?
  answer: Rooms are ready from 3 pm. If you arrive earlier, we will gladly store your luggage at reception.
  asked: [when can I get into my room, checkin time, 'we land at 10am, can we leave our bags with
      you?', 'Ab wann kann ich einchecken?']
- heading: Check-out
  question: What time is check-out?
  answer: Please leave your room by 11 am. A late check-out until 2 pm costs 25 euros, subject to
    availability.
  asked: [by when do we have to leave the room, how much is late checkout, can i stay in the room
      until 1pm on my last day, 几点退房？]
- heading: Breakfast
  question: Is breakfast included?
  answer: Breakfast costs 16 euros a person and is served from 7 to 10:30 in the garden room. There
    are vegan and gluten-free dishes.
  asked: [what time is breakfast, do you have gluten free options in the morning, breakfast price,
    'Le petit-déjeuner est-il compris ?']
- heading: Parking
  question: Do you have parking?
  answer: We have an underground garage with 30 spaces at 18 euros a night. The height limit is 2
    metres, and there are two chargers for electric cars.
  asked: [where can I leave my car, parking, can I charge my electric car, how high is the garage,
    '¿Tienen aparcamiento?']
- heading: Pets
  question: Are pets allowed?
  answer: Dogs and cats are welcome for 15 euros a stay. They may not enter the restaurant.
  asked: [can I bring my dog, is there a fee for animals, im travelling with a cat is that ok, 'Mag
      mijn hond mee?']
- heading: Cancellation
  question: What is your cancellation policy?
  answer: You can cancel free of charge until 48 hours before arrival. After that we charge the first
    night.
  asked: [I need to cancel my booking, will I get my money back if I cancel tomorrow's stay, is cancelation
      free, 'Come posso cancellare la prenotazione?']
- heading: Internet
  question: Is there Wi-Fi?
  answer: Wi-Fi is free throughout the building. The password is on your key card sleeve.
  asked: ['wifi password?', do I have to pay for internet, how do i get online]
- heading: From the airport
  question: How do I get to the hotel from the airport?
  answer: Take the S8 train to Central Station and walk five minutes north. A taxi takes about 25
    minutes and costs around 45 euros.
  asked: [how much is a taxi from the airport, which train should I take, best way to reach you after
      my flight lands, 空港からホテルまでどう行けばいいですか]
- heading: Pool and sauna
  question: Do you have a swimming pool?
  answer: The indoor pool and the sauna are open daily from 7 am to 9 pm and are free for guests.
    Children under 12 must be with an adult.
  asked: [pool hours, is there a sauna, can my kids go swimming alone, 'Gibt es ein Schwimmbad?']
- heading: Children
  question: Can children stay for free?
  answer: Children under six sleep free in their parents' room. We provide cots at no cost; an extra
    bed is 30 euros a night.
  asked: [do you have a cot for our baby, how much is an extra bed, do we pay for our 4 year old]
- heading: Payment
  question: Which payment methods do you accept?
  answer: We take Visa, Mastercard, American Express and cash. We do not accept cheques.
  asked: [do you take american express, can I pay cash, how can i pay, is paypal accepted as payment,
    可以用信用卡付款吗]
- heading: Accessibility
  question: Is the hotel wheelchair accessible?
  answer: All floors can be reached by lift, and four rooms have roll-in showers and grab rails.
  asked: [my mother uses a wheelchair, is there a lift, rooms for disabled guests]
- heading: Smoking
  question: Can I smoke in my room?
  answer: No. All rooms are non-smoking, and we charge 150 euros for cleaning if this is ignored.
    You may smoke on the terrace.
  asked: [where can I have a cigarette, do you have smoking rooms, 'Darf man rauchen?']
- heading: Reception
  question: Is reception open at night?
  answer: Reception is staffed around the clock, so you can arrive at any hour.
  asked: ['our flight gets in at 1am, will someone be there?', is the front desk 24 hours, reception
      opening times]
- heading: Laundry
  question: Do you offer a laundry service?
  answer: Hand in your clothes before 9 am and they are back the same evening. Irons are in every
    wardrobe.
  asked: [can I get my shirts washed, is there an iron in the room, laundry]
- heading: Restaurant
  question: When is the restaurant open?
  answer: Our restaurant serves dinner from Tuesday to Saturday, 6 pm to 10 pm. Booking a table is
    recommended at weekends.
  asked: [can we have dinner at the hotel on monday, do I need to reserve a table, resturant hours]
- heading: Lost property
  question: I left something behind. What now?
  answer: Write to found@example.com with your room number. We keep lost items for three months and
    can post them at your expense.
  asked: [I forgot my charger in the room, lost and found, can you mail me the jacket I left]
- heading: Invoices
  question: Can I get an invoice for my company?
  answer: Yes. Give us the company address and VAT number at check-in, and we will e-mail the invoice
    when you leave.
  asked: [I need a receipt with a VAT number, business invoice, Ich brauche eine Rechnung für meine
      Firma]
- heading: City tax
  question: Is there a tourist tax?
  answer: The city charges 3.50 euros per adult per night, which is paid at the hotel.
  asked: [how much is the city tax, are local taxes extra]
- heading: Air conditioning
  question: Do the rooms have air conditioning?
  answer: Every room has its own air conditioning and heating, and the windows open.
  asked: [is there AC, can I open the windows, does the room get hot in summer or is it cooled]
- heading: Meeting rooms
  question: Can I hold a meeting at the hotel?
  answer: We rent out two conference rooms for up to 40 people, with a projector, from 200 euros a
    day.
  asked: [conference room price, we need space for a workshop of 25 people, do you have a projector]
- heading: Contact
  question: How can I reach you?
  answer: Write to stay@example.com or ring 030 0000 0000.
  asked: [what is your phone number, email address, I'd like to get in touch with the hotel, Wie
      ist Ihre Telefonnummer]
unanswered: [is there a gym, do you rent bicycles, how much is a double room, do the rooms have a
    balcony, is there a minibar in the room, can I book a massage, do you have a loyalty programme,
  who owns the hotel, are you hiring, is there a hairdryer in the bathroom, how far is the beach,
  what museums are nearby, can I get married at the hotel, do you sell gift vouchers, how many stars
    does the hotel have, is there a safe in the room, what channels are on the TV, my shower is broken,
  is the tap water safe to drink, can I exchange currency at reception, what wines does the restaurant
    serve, is there a pharmacy near the hotel, how many rooms do you have, do you have rooms available
    in May, can I get a wake-up call, what is the weather like, tell me a joke, who won the world
    cup, I want to speak to a manager, thanks a lot, hello, room, asdf qwer, 'Gibt es einen Fitnessraum?',
  '¿Cuánto cuesta una habitación?', 酒店有健身房吗, 'Avez-vous des chambres avec vue ?', how do I reset my
    password, where is my order, 'Do you have a tennis court?', 'Do you have a spa?', is lunch included,
  is dinner included in the price, 'Do you offer a babysitting service?', do you offer a shuttle service
    to the ski slopes, how do I get to the stadium from the hotel, 'When is the bar open?', 'Do the
    rooms have a kitchen?', do the rooms have a bathtub, 'Are drones allowed?', what is your privacy
    policy, 'Is there a casino?', can I cook in my room, what time is sunset, 'Can I get a visa letter
    for my trip?', 'Kann ich bei Ihnen ein Auto mieten?', 'Hebben jullie ook een speeltuin?']
