# Words that are ambiguous in shops and help desks, each with its commonest sense first.
# The examples are model-written.
charge:
  forms: [charges, charged, charging]
  fee:
    title: A price or fee
    usual: true
    examples:
      - is there a charge for this service
      - how much do you charge per hour
      - I was charged twice for one purchase
      - there is a strange charge on my statement
      - will you charge me if I cancel
    cues: [charge for, you charge, extra charge, charge extra, service charge, delivery charge,
      shipping charge, free of charge, no charge, charge me, I * charged, charged twice, I charged, be charged for,
     
      charge a fee, additional charge, fee, card, account, pay, money, statement, price]
  battery:
    title: Charging a battery
    examples:
      - charge the battery overnight
      - how long does the phone take to charge
      - my laptop is not charging
      - it runs for ten hours on one charge
      - where can I charge my car
    cues: [full charge, fully charge, single charge, charge the battery, charge * battery,
      charge cycle, charging point, charging station, charging cable, charge for * hours,
      can I charge, you charge the battery, hold * charge, plug, socket, battery, cable]
  responsibility:
    title: Who is responsible
    examples:
      - who is in charge of the team
      - let me speak to the person in charge
      - she took charge of the project
    cues: [in charge, take charge]
order:
  forms: [orders, ordered, ordering]
  purchase:
    title: Something I ordered
    usual: true
    examples:
      - where is my order
      - I would like to order two of these
      - can I cancel the order that I placed yesterday
      - I ordered a new one last week
    cues: [my order, your order, an order, order number, ordered, ordering, I order, order a]
  sequence:
    title: The sequence
    examples:
      - in which order should I do the steps
      - the names are listed in alphabetical order
      - calls are answered in order of arrival
    cues: [what order, which order, in order of, right order, reverse order, first, sequence]
  broken:
    title: Something is not working
    examples:
      - the lift is out of order
      - is the machine in working order
      - the toilet was out of order all day
    cues: [out of order, working order]
  purpose:
    title: In order to
    examples:
      - what do I need in order to sign up
    cues: [in order to, in order for]
book:
  forms: [books, booked, booking, bookings]
  reserve:
    title: Making a booking
    examples:
      - I want to book a table for tonight
      - do I need to book in advance
      - can I change my booking
      - you are fully booked on Friday
    cues: [book a, book an, I book, to book, booked, booking, a booking, the booking]
  reading:
    title: A book to read
    examples:
      - do you have a book about gardening
      - the book has two hundred pages
      - which books do you recommend
    cues: [a book, the book, this book, book about, books, read, author, page]
return:
  forms: [returns, returned, returning]
  refund:
    title: Sending a purchase back
    usual: true
    examples:
      - I want to return these shoes
      - what is your returns policy
      - can I return an item without the receipt
      - return it within two weeks for your money back
    cues: [return policy, return label, refund, bought, buy, purchase, item, receipt, unused]
  hand_back:
    title: Bringing back something rented
    examples:
      - where do I return the hire car
      - the rented equipment must be returned by six
      - I returned the borrowed key late
    cues: [return * rental, rent, rental, hire, borrow, loan]
  journey:
    title: Coming back
    examples:
      - how much is a return ticket
      - when does the last boat return
      - I will return from holiday on Monday
    cues: [return ticket, return flight, return trip, return from, return home]
free:
  no_cost:
    title: At no cost
    usual: true
    examples:
      - is shipping free
      - the first month is free
      - children get in for free
      - do I get a free sample
    cues: [for free, free of charge, free delivery, free shipping, delivery free, shipping free,
      free trial, pay, cost]
  available:
    title: Available
    examples:
      - are you free on Thursday afternoon
      - is there a free table tonight
      - when is the doctor free
      - the room is free after three
    cues: [you free, free slot, free tomorrow, free today, free at, when is * free, appointment,
      morning, afternoon, busy]
  without:
    title: Without something
    examples:
      - is the bread gluten free
      - a sugar-free drink
      - our soap is free from perfume
    cues: [free from, gluten free, sugar free, alcohol free, dairy free, lactose free]
bank:
  forms: [banks]
  money:
    title: A bank for money
    usual: true
    examples:
      - can I pay by bank transfer
      - my bank declined the payment
      - which bank do you use
    cues: [bank transfer, bank account, bank card, my bank, your bank, pay, money, account]
  river:
    title: The bank of a river
    examples:
      - a walk along the bank of the river
      - the hotel stands on the south bank
      - we fished from the canal bank
    cues: [river bank, canal bank, river, canal]
  power:
    title: A power bank
    examples:
      - a power bank for my phone
      - how much does this battery bank hold
    cues: [power bank, battery bank]
change:
  forms: [changes, changed, changing]
  alter:
    title: Changing details
    usual: true
    examples:
      - can I change my delivery address
      - how do I change my password
      - I need to change the date of my appointment
      - have your prices changed
    cues: [change * order, change * address, change * name, change * pin, change * details,
      change * booking, change my mind, cancel]
  replace:
    title: Replacing a part
    examples:
      - can you change the oil in my car
      - how often should I change the filter
      - changing a worn brake pad
    cues: [change * tyre, change * tire, change * battery, change * oil, oil change, worn]
  coins:
    title: Small money
    examples:
      - do you have change for a fifty
      - I was given the wrong change
      - the machine gives no change
    cues: [change for a, small change, give change, have change, exact change, coin, note]
service:
  forms: [services, serviced, servicing]
  help:
    title: Help from staff
    usual: true
    examples:
      - how do I reach customer service
      - which services do you offer
      - the service in your shop was excellent
    cues: [customer service, services, service desk, your service, this service]
  maintenance:
    title: Maintenance
    examples:
      - my car is due for a service
      - how often should the boiler be serviced
      - what is checked during the annual service
    cues: [serviced, servicing, full service, annual service, first service, need a service]
close:
  forms: [closes, closed, closing]
  shut:
    title: Closing time
    examples:
      - when does the shop close
      - are you closed on Sunday
      - we close at six
    cues: [do you close, close at, closing time, close on, closed on, are you closed,
      time, open]
  near:
    title: Nearby
    examples:
      - is the hotel close to the beach
      - is there a bus stop close by
      - how close is it to the centre
    cues: [close to, close by, how close, are you close, a close]
  end:
    title: Ending an account
    examples:
      - I want to close my account
      - why was my ticket closed
    cues: [close * account, account, subscription]
range:
  forms: [ranges]
  distance:
    title: How far it goes
    examples:
      - what is the range of the electric car
      - the signal has a range of fifty metres
      - cold weather cuts the battery's range
    cues: [long range, battery, km, mile]
  choice:
    title: The products on offer
    examples:
      - do you have a wide range of colours
      - this model is new in our range
      - show me your summer range
    cues: [your range, our range, product range, wide range, brand]
light:
  forms: [lights]
  lamp:
    title: A lamp
    examples:
      - the front light does not turn on
      - do you sell outdoor lights
      - a red light keeps blinking
    cues: [lights, a light on, front light, rear light, the light, dark, bulb]
  weight:
    title: Not heavy
    examples:
      - is the suitcase light
      - I need something light to carry around
      - how light is the frame
    cues: [how light, light enough, light weight, very light, heavy, carry, weigh]
fit:
  forms: [fits, fitted, fitting]
  size:
    title: The right size
    examples:
      - will this jacket fit me
      - the shoes do not fit
      - does the case fit my model
    cues: [fit me, not fit, it fit, size]
  install:
    title: Installing something
    examples:
      - can you fit the new kitchen for us
      - does the price include fitting
      - I had a tow bar fitted
    cues: [you fit, install, mount]
store:
  forms: [stores, stored, storing]
  shop:
    title: A shop
    usual: true
    examples:
      - where is your nearest store
      - can I buy it in store
      - is there a store in my town
    cues: [a store, the store, your store, in store, another store]
  keep:
    title: Keeping something
    examples:
      - how should I store it
      - can you store my luggage for a day
      - where is my data stored
    cues: [store my, I store, you store, to store, stored, storing]
deposit:
  forms: [deposits, deposited, depositing]
  paying_in:
    title: Paying money in
    examples:
      - how do I deposit a cheque
      - my cash deposit is not in my account yet
      - set up a direct deposit
    cues: [direct deposit, cash deposit, cheque, check, account, balance]
  security:
    title: Money held as security
    examples:
      - do I have to leave a deposit
      - when do I get my deposit back
      - a deposit secures your reservation
    cues: [security deposit, deposit back, rent, rental, refundable]
