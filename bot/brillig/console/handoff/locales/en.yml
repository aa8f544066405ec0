# All locales are model-written.
replies:
  offer_person: Would you like to talk to a person?
  offer_message: Would you like to leave a message for our team?
  person_button: Talk to a person
  message_button: Leave a message
  waiting: I've asked someone to join us. While you wait, feel free to write what it's about.
  back_button: Back to the assistant
  back: All right. What else can I help with?
  nobody_here: Nobody is available to chat right now.
  nobody_came: Sorry, nobody could come just now.
  person_left: Sorry, our colleague seems to have stepped away.
  handed_back: You're chatting with the assistant again.
  ask_message: Write your message here, and I'll pass it on.
  no_button: No, thanks
  ask_contact: Your message is with our team. At which e-mail address or phone number can they reach you?
  skip_button: Skip
  passed_on: Thank you. Your message has been passed on.
  will_contact: Thank you. Your message and contact details have been passed on.
intents:
  person:
    command: human
    title: Talk to a person
words:
  # The patterns are tried only on a message that holds one of these.
  person: [human, person, agent, someone, somebody, operator, representative, staff, manager, employee, advis, customer, support, supervisor]
  # Searched for in the folded message: lower case, no accents, Simplified Chinese.
  patterns:
    - '(?<!not want to )(?<!n.t want to )\b(?:talk|speak|chat|connect me|transfer me|put me through)(?: \w+)? (?:to|with) (?:an? |the |your |some |one of your )?(?:real |live |actual |human |support |customer )*(?:human|person|agent|someone|somebody|operator|representative|staff|manager|employee|advis[eo]r|supervisor|support|customer (?:service|care))\b'
    - '^(?:(?:please |i )?(?:want|need|get me|give me) )?(?:an? )?(?:real |live |actual |human )*(?:human(?: being)?|person|agent|operator|representative|customer (?:service|support|care))(?: support| help)?\W*(?:please|pls|(?:right )?now)?\W*$'
    - '\b(?:want|need|get me) an? (?:(?:real|live|actual) (?:human|person)|human(?=\W*$|,))\b'
  examples:
    - I want to talk to a human
    - Can I speak to a real person?
    - Connect me with an agent
    - Put me through to customer service
    - I'd like to chat with a member of staff
    - Is there a real person I can talk to?
    - I don't want to talk to a bot, get me a human
    - Let me speak to the manager
    - I need help from a real person
    - Live chat with support, please
    - I'd like to leave a message for your team
    - I want to leave you a message
    - Can someone from your team call me back?
    - Hand this over to your support team
    - Escalate this, I want a supervisor
    - I prefer dealing with a human being
    - Is there anybody there? I need someone
  # Near the examples, but not asking for a person.
  lookalikes:
    - Are you a real person?
    - Are you a human or a bot?
    - Am I talking to a human?
    - Am I speaking with a real person?
    - Can I talk to you?
    - I feel like a chat
    - I need help
    - Can you help me?
    - Who am I speaking to?
    - Call my mother
    - I have to phone my colleague
    - Call me by my first name
    - Who is your boss?
    - It was nice speaking with you
    - Let's talk about you
    - Send a message to my friend
    - What is your phone number?
    - How can I contact you?
    - I want to transfer money to another person
    - Can someone else pick it up for me?
    - Speak more slowly
    - Can we speak in another language?
    - I want to book a meeting
    - I want to work for you
    - Connect to my phone
