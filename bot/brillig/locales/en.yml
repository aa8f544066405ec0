# The router's own phrases, and the words that it listens for. All locales are model-written.
replies:
  unknown: I'm sorry, I don't know the answer to that.
  unknown_part: "I don't know the answer to this one: {question}"
  contact: "You can ask us directly: {contact}"
  nearest: "These are the nearest topics I have:"
  did_you_mean: Did you mean one of these?
  related: "I'm not sure that this answers your question, but it may be related:"
  which_sense: Which do you mean?
  error: Sorry, something went wrong on my side. Please try again.
  no_such_button: That button or command isn't available. Please type your question instead.
  cancelled: All right, I've cancelled that.
  gave_up: Sorry, I couldn't get that right. Let's leave it for now; you can start again whenever you like.
  resume: "Back to where we were: {question}"
  ask: What is the {slot}?
  agree: "Yes"
  refuse: "No"
  not_understood: Sorry, I didn't understand that.
  not_accepted: Sorry, that won't work.
  not_a_number: Sorry, I need one number here.
  not_a_date: Sorry, I need one date here.
  not_an_email: Sorry, that doesn't look like an e-mail address.
  not_a_phone: Sorry, that doesn't look like a phone number.
  start: Hello! This is {name}. Ask me a question, in your own language.
  help: Type your question, and I'll look up the answer for you.
  help_title: What I can do
  only_text: Sorry, I can only read text. Please type your question.
  too_long: Sorry, that message is too long for me. Please keep it to {limit} characters.
words:
  greeting: [hi, hi there, hello, hello there, hey, hey there, hiya, good morning, good afternoon, good evening, good day, greetings, excuse me, thanks, thank you, ok thanks]
  agree: ["yes", y, yeah, yep, yup, sure, ok, okay, correct, right, that's right, that is right, that's correct, yes that's right, yes correct, confirm, yes confirm, go ahead, yes go ahead, do it, yes do it, sounds good, fine, that's fine, great, good, all good, looks good, alright, all right, absolutely, exactly, book it, perfect, of course, yes it is, yes i do]
  refuse: ["no", n, nope, nah, not really, wrong, that's wrong, no that's wrong, don't, no don't, not now]
  cancel: [cancel, cancel that, cancel it, cancel this, stop, never mind, nevermind, forget it, forget about it, quit, abort, no cancel, i changed my mind, i want to cancel, i want to stop, actually cancel, actually never mind]
  filler: [please, thanks, thank, you, just, oh]
  correction: ["no", sorry, actually, wait, oops, i mean, i meant, make it, make that, change it to, change that to, rather]
  not: [not, except, instead of, anything but, any day but, rather than, can't do, cannot do]
  not_after: [doesn't work, does not work, won't work, is no good]
  clock_before: [at]
  clock_after: [a.m., p.m., pm, o'clock]
  question_start: [what, what's, whats, where, where's, when, who, why, how, which, do you, do i, does, can i, can you, can we, could, is it, is there, is the, are you, are there, will you, may i]
  and: [and, and also, also]
  follow_up_start: [and, what about, how about, and also, but, same for]
  pronoun: [it, its, that, this, they, them, those, these, there]
  minor: [a, an, the, for, to, in, on, at, of, with, by, from, if, i, my, me, we, you, your, is, are, do, can, have, much, many, long, take, too, also]
