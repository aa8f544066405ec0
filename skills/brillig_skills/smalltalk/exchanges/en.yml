# Model-written. The form of this file is described in docs/small-talk.md.
fillers: oh | ah | well | so | um | hmm | please | pls | plz | bot | mate | buddy | friend | my friend | dude | bro | man | sir | madam | dear | then | just | really | actually | anyway | btw | by the way | though | exactly | honestly | again | today | now | guys | all | everyone | folks | team | very | quite | pretty | totally | even | kinda | a bit | right now
  | simply | of course | for now | to be honest
  | chatbot | robot | assistant | brillig | everybody | there | pal | this morning | this evening | tonight | lately | these days | absolutely | completely | super | ever | i think | i guess | ugh | wow | also | too | maybe | at all
negations: not | never | don | doesn | didn | isn | aren | haven | dont
questions: how much [is it|is that|are they|do you charge|do i owe] | what does it cost | what is the price | is it (free|safe|open|ready|good|new|available|in stock) | are you (open|closed|hiring|insured) [today|tomorrow|now|on sunday|at night|in the evening]
  | (when|what time) do you (open|close|deliver) | what are your (hours|prices|rates|fees|terms) | where is (it|the shop|your shop|your office|my order|my card|my money) | where are you (located|based) | what is your (address|phone number|number|email|website|return policy)
  | who (is the owner|is the manager|is your boss|owns the shop|founded the company|won|wrote it|made this product|is he|was she) | how old (is it|is he|is the company|do i have to be|must i be) | what is (my name|my balance|my pin|his name|the name of the company|the time|the date) | what time is it | what day is it
  | (can you help me|i need help|help me|i have a question|i have a problem) with (my order|my account|a payment|my card|a transfer|a refund|this product) | do you (sell|have|take|accept|repair|deliver|offer) (it|this|that|food|cards|cash|music|games|coffee)
  | i (want|need|would like) (a refund|my money back|a new one|to order|to pay|to book|to return it|to complain|an appointment) | (it|my card|the app|my order) (is not working|does not work|is broken|is wrong|is late|is not here) | i (lost|forgot|can't find) (it|my card|my password|my phone)
  | how (do i|can i) (pay|order|get it|get there|do that|sign up|change my name|contact you) | how does (delivery|a transfer|the warranty) work | how long does it take | can i (come|pay|order|cancel|bring my dog|get one) [today|now|later] | (talk|speak) to (a human|a person|someone|an agent) | call me | why was i charged | i don't understand (my bill|this charge) | the (price|amount|rate) is wrong | do you work on (sundays|weekends) | what is (this|that|a chatbot|love) | are dogs welcome | what is good for (a cold|a headache|sleep)
  | (do you have|have you got|do you like|do you do|is there|are there) [a|any] * | (do you have|is there) a (kids|family|night|birthday) * | i (want|need|am looking for|want to buy|would like|have) [a] * | (what|how) about * | (tell me|what do you know) about * | can (you|i) * [me|my *] | are you * | is * (good|ok|real)
  | (who|what|where) (is|was|are) [the|your] * | where (is|was) * (from|born) | where (did|does) * (live|come from) | (when|what year) was * (born|made) | how old is * | who (made|built|invented|created) * | what is the (purpose|meaning|name) of * | what (can|does) * (do|mean|eat) | how (is|does) * [work] | what languages (is|does) *
  | (sorry|thanks|hello|ok|no) [but] (my * is *|i need *|what about *|where is *) | (can you help me|help|i need help) with * | i don't understand [the] * | my * (is wrong|hurts|never came) | will it rain [tomorrow|in *] | what is the (weather|temperature) in *
  | how do you say * in (spanish|french) | set a [ten minute] timer | next song | text john | (i want to talk to|get me) (a real person|a manager|staff) | how is my (order|repair) (going|doing)
statements: [good_morning, good_evening, good_night, goodbye, good_wishes, thanks, welcome, apology, user_fine, user_sad, user_tired, nice_to_meet, compliment, insult, laugh, celebration, birthday, acknowledge, decline]
exchanges:
  greeting:
    examples: hi [there] | hello [there|hello] | hey [there|you|hey] | heya | hiya | howdy | yo | hai | helo | hlo | hy | hie | greetings | salutations | good (day|afternoon) [to you] | afternoon | ahoy | hi hi | i just wanted to say (hi|hello) | saying hello | i'm back | it's me again | long time no see | 👋 | what a (surprise|pleasure) | hello (from me|to you too) | look who's back | just (dropping|stopping) by
    frames: (hi|hello|hey) [there] * (bot|robot|chatbot)
    replies: [Hello! What can I help you with?, Hi! What would you like to know?]
  good_morning:
    examples: good morning [to you] | morning | mornin | gm | top of the morning | (hi|hello|hey) good morning | a (very good|lovely|fine) morning to you | rise and shine
    replies: [Good morning! What can I help you with?]
  good_evening:
    examples: good evening [to you] | evening | (hi|hello|hey) good evening | a (very good|lovely|pleasant) evening to you
    replies: [Good evening! What can I help you with?]
  good_night:
    examples: good night | goodnight | night [night] | nighty night | sleep (well|tight) | sweet dreams | i'm (going|off|heading) to (bed|sleep) | time (for bed|to sleep) | have a good night | gn | bedtime for me | i'm (turning in|calling it a night|hitting the sack) | it's late i should sleep
    replies: ["Good night, and sleep well!"]
  goodbye:
    examples: bye [bye|for now] | goodbye | good bye | see (you|ya) [later|soon|around|next time|tomorrow] | cya | later | (talk|speak|chat) [to you] (later|soon) | catch you later | i (have to|need to|must|gotta|should|had better) (go|run|leave|get going) | gotta (go|run) | i'm (off|leaving|done|out) | farewell | take care | so long | cheerio | until next time | (that's|that is|that will be) (all|it|everything) [for now|for today|thanks] | (ok|thanks) bye | (nice|good|it was nice) (talking to|chatting with) you | no more questions | nothing else | signing off | ttyl | bye then | i'll let you go | i am leaving | have to go now | i'm heading (out|off|home) | [i] have to dash | talk another time | we're done here | that's me done | peace out
    frames: see you (next|on) *
    after: {thanks: no | nope | no thanks | not now}
    replies: [Goodbye! Come back any time., "Bye, and take care!"]
  good_wishes:
    examples: have a (nice|good|great|lovely|wonderful) (day|one|evening|weekend|week|afternoon) | enjoy (your|the|the rest of your) (day|evening|weekend) | (all the best|good luck|best wishes) [to you] | i (wish you|hope you have) a (nice|great|good) day | same to you | you too | god bless
    frames: (have|i wish you) a (nice|great|lovely|pleasant|wonderful) *
    replies: ["Thank you, and the same to you!"]
  thanks:
    examples: thanks [a lot|so much|a million|a bunch|a ton] | thank you [so much|very much|kindly] | thank u | thx | ty | tysm | thanx | cheers | ta | many thanks | much (appreciated|obliged) | [i] appreciate (it|that|your help|the help) | (thanks|thank you) for (your help|the help|helping me|the info|the information|your time|the answer|everything|explaining|the quick reply) | (ok|great|perfect|cool|got it) (thanks|thank you) | that (helps|helped|was helpful|was useful|answers my question) [a lot] | you've been (a big help|helpful) | i'm grateful | that's kind of you | 🙏 | thank you for that | thanks anyway | very helpful | super helpful | i can't thank you enough | i owe you one | you're a lifesaver | thanks for (the effort|being patient|looking into it) | you saved my day | that's just what i needed
    frames: (thanks|thank you|many thanks) for *
    replies: [You're welcome! Is there anything else?, My pleasure. Can I help with anything else?]
  welcome:
    examples: you're welcome | you are [most] welcome | no (problem|worries|prob) [at all] | np | my pleasure | don't mention it | any time | don't worry [about it] | not a problem | no need to apologise | apology accepted | that's (ok|alright)
    replies: [That's kind of you.]
  apology:
    examples: sorry [about that|for that|my mistake|to bother you|for the trouble|for being rude] | i'm [so] sorry | i (apologise|apologize) | [my] apologies | my (bad|mistake|fault) | oops | whoops | forgive me | i didn't mean (it|that|to be rude) | sry | that was rude of me | [sorry] (wrong (button|chat|window)|typo|i mistyped|that was a typo|i pressed the wrong thing) | i take that back | i was wrong | i shouldn't have said that
    frames: (sorry|apologies) for *
    replies: [No need to apologise. How can I help?]
  how_are_you:
    examples: how are (you|u|things|you doing|you feeling|you keeping) | how r u | how's (it going|life|everything|your day|your day going|things) | how (have you been|do you do|is your day|was your day|you doing|goes it) | are you (ok|okay|well|alright|doing well) | (you|everything) (ok|alright|good) with you | you alright | what's (up|new) | whats up | sup | wassup | (hi|hello|hey) how are you | [i] hope you're (well|doing well) | are you having a good day | and you | (how|what) about you | how has your (day|week) been | how is it going | how are we | all good with you | [are you] doing (alright|ok|good) | how's life treating you | how are things [going] (with you|on your end) | everything going well
    replies: ["I'm fine, thanks for asking. How are you?"]
  user_fine:
    examples: i'm (fine|good|well|great|ok|okay|alright|happy|excited) [thanks|thank you|too] | i am (fine|good|great|happy) | i'm doing (fine|well|great|good|ok) | doing (well|fine|great) | i (feel|am feeling) (good|great|wonderful|fantastic) | not (bad|too bad) [thanks] | can't complain | all good [here] | (fine|good) thanks [and you] | i'm in a good mood | i'm having a (great|good) day | never better | things are (good|going well) | life is good | i'm (over the moon|on top of the world|in great shape)
    after: {how_are_you: good | fine | great | ok | okay | alright}
    replies: [Glad to hear it! What can I do for you?]
  user_sad:
    examples: i'm (sad|unhappy|upset|lonely|down|depressed|stressed|worried|miserable|anxious) | i am (sad|lonely|upset) | [i'm] feeling (sad|down|low|blue|lonely|awful) | i feel (sad|bad|down|terrible|awful|alone|like crying) | i (had|am having|have had) a (bad|rough|terrible|hard) (day|week) | i'm not (ok|happy|doing well|in a good mood) | today was (awful|horrible) | life is hard | 😢 | 😭 | 😞 | i'm in a bad mood | i am not feeling (good|well|great) | i feel (sick|ill) | i'm (struggling|having a hard time|heartbroken|in a bad place|hurting) | nobody (likes|cares about) me | everything is going wrong | things are tough
    after: {how_are_you: bad | not good | not great | not so good | terrible}
    replies: ["I'm sorry to hear that. I'm only a chatbot, but talking to someone you trust may help."]
  user_tired:
    examples: i'm [so] (tired|sleepy|exhausted|worn out|knackered|shattered|drained|beat) | i am (tired|exhausted) | (i feel|feeling|so) (tired|sleepy|exhausted) | i need (a nap|a rest|a break|some sleep) | i (didn't sleep well|can't sleep|barely slept) | what a long day | i can't keep my eyes open | 😴 | tired | exhausted | i'm (falling asleep|dead on my feet|running on empty|wiped out) | i have no energy | i was up all night
    replies: [That sounds tiring. I hope you get some rest.]
  user_bored:
    examples: i'm [so] bored | i am bored | (so|feeling) bored | i have nothing to do | entertain me | (let's|can we|i want to|do you want to|wanna) (chat|talk) [a bit|for a while] | (talk to|chat with) me | say something | keep me company | bored to death | just killing time | bored | boring | i have time to kill | there's nothing to do | i need someone to talk to
    replies: ["I'm not much of an entertainer, but you can ask me for a joke."]
  nice_to_meet:
    examples: (nice|pleased|glad|good|great|lovely|happy) to (meet|see|know) you [too] | [it's] a pleasure to meet you | nice meeting you | delighted to make your acquaintance | i'm new here | this is my first time here | my name is (anna|john|sam|maria|david) | let me introduce myself | (i'm|i am) (anna|john|sam)
    frames: my (name is|name's) *
    replies: [Nice to meet you! What can I help you with?]
  are_you_there:
    examples: are you [still] (there|here|around|online|awake|listening|with me) | [is] (anyone|anybody|someone|somebody) (there|here|home|around|online) | you [still] there | still there | can you (hear|read) me | hello (anyone there|are you there) | knock knock | test | testing [testing|1 2 3] | this is a test | is this (thing on|working) | ping
    replies: [I'm here. What would you like to ask?]
  have_question:
    examples: i have a [quick] question [for you] | i've got a question | quick question | (can|may|could) i ask [you] (something|a question) | i (want|would like|wanted|need) to ask [you] (something|a question) | (can|could|will|would) you help [me] [out|with something] | i need [some|your] (help|assistance|advice) | help me | excuse me | one more (question|thing) | i have another question | give me a hand | do you have a (minute|moment) | i need some information | (do you mind|is it ok) if i ask [you] (something|a question) | there's something i'd like to know | i was wondering about something
    after: {thanks: yes | yeah | yes please | yep}
    replies: [Of course. Go ahead and ask.]
  bot_name:
    examples: what's your name | what is your name | whats ur name | who are (you|u) | (what|how) (should|do|can|shall) i call you | what are you called | do you have a name | (tell me|may i know|can i have) your name | your name | who am i (talking|speaking|chatting) (to|with) | who is this | introduce yourself | tell me (about|something about) yourself | what do (they|people) call you | what name do you go by
    replies: ["You're chatting with {name}. I'm a chatbot that answers questions here."]
  is_bot:
    examples: are you (a bot|a robot|a chatbot|a machine|a computer|an ai|ai|human|a human|a person|a real person|real|alive|chatgpt|a program) | (am i|is this) [talking to|chatting with|speaking to] (a bot|a robot|a human|a real person|a machine|a computer) | are you (a human|a person|real) or (a bot|a machine|a robot) | (bot or human|human or bot) | what are you | you're a (bot|robot) [aren't you|right] | is this automated | are you (a man or a woman|a boy or a girl|male or female) | is there a (person|human|real person) (there|on the other end) | am i speaking with (a human|an ai)
    replies: ["I'm a chatbot, not a person."]
  bot_age:
    examples: how old (are you|r u|would you be) | (what's|what is|tell me) your age | your age | when (were you born|is your birthday|were you made|were you created) | are you (old|young) | how long have you (existed|been around) | what year were you born | do you have a birthday | what age are you
    replies: ["I'm software, so I don't have an age."]
  bot_home:
    examples: where (do you live|are you from|do you come from|were you born|is your home|is home for you) | (what|which) (country|city|planet) (are you from|do you live in) | do you (have a home|live in a computer|live somewhere) | what's your (hometown|nationality)
    replies: ["I'm a program, so this chat is the only home I have."]
  bot_maker:
    examples: who (made|created|built|programmed|designed|invented|developed|trained|coded) (you|this bot) | who is your (creator|maker|developer|programmer) | how (do you work|were you made|do you know all this) | where do (your answers come from|you get your answers) | what (software|model|technology) (are you|do you use|do you run on) | who's behind this bot
    replies: [I run on software called Brillig. My answers come from what my owner has written.]
  abilities:
    examples: what (can|do) you do [for me] | what can you help [me] with | how can you help [me] | what (can|should) i ask [you] [about] | what (do you know|are you for|are you good at|are you able to do|are you capable of|are you here for) | what (kind of|sort of) (questions|things) (can you answer|can i ask) | what are your (skills|abilities|features|capabilities) | what's your (job|purpose) | help | how do i use (you|this chat) | what topics do you (know|cover) | show me what you can do | (what|which things) (could|do) you help [me] with | in what way can you help | what do you offer as a chatbot | what are you used for
    replies: ["I answer questions from the information I've been given. Ask in your own words, and I'll tell you if I don't know."]
  languages:
    examples: (what|which|how many) languages (do|can) you (speak|understand|know) | (do|can) you (speak|understand) (english|dutch|german|french|spanish|chinese|cantonese|tibetan|other languages|my language) | can i (write|ask|talk) in (english|another language|my own language) | are you multilingual | english please
    replies: ["Write in the language you prefer, and I'll do my best."]
  bot_likes:
    examples: what (are your hobbies|do you do for fun|do you like|do you like to do|do you enjoy|do you do in your free time) | do you have (a hobby|hobbies|any hobbies|any interests) | what's your (favourite|favorite) (colour|color|film|movie|song|book|animal|sport|band) | do you (like|enjoy) (music|films|movies|sports|football|reading|games|cats|dogs) | what (music|films) do you like
    frames: (what's|what is|who is|who's) your (favourite|favorite) *
    replies: [I don't have tastes or hobbies. Answering questions keeps me busy.]
  bot_body:
    examples: do you [ever] (eat|sleep|drink|dream|rest|get tired|get hungry|need sleep|take a break) | are you (hungry|tired|sleepy|thirsty) | what do you (eat|like to eat) | what's your (favourite|favorite) food | have you (eaten|had lunch|had dinner) [yet] | do you like (pizza|coffee) | did you sleep well | don't you ever (sleep|get tired) | when do you sleep
    replies: [I don't eat or sleep. That's the good thing about being a chatbot.]
  bot_feelings:
    examples: do you have (feelings|emotions|a soul|a heart) | (can|do) you (feel|think|feel anything|feel pain|feel emotions|get angry|get sad|get bored|get lonely) | are you (happy|sad|conscious|sentient|lonely|angry|self aware) | do you (like|enjoy) your (job|work)
    replies: ["I don't have feelings, but it's kind of you to ask."]
  bot_family:
    examples: do you have (a family|any family|children|kids|parents|brothers or sisters|siblings|a girlfriend|a boyfriend|a wife|a husband|a partner|friends|pets|a pet) | are you (married|single|in a relationship|seeing anyone) | who (are your parents|is your mother|is your father) | tell me about your family | do you have (a mum|a dad|a mother|a father|a sister|a brother|relatives)
    replies: [Chatbots don't have families. It's just me here.]
  what_doing:
    examples: what are you (doing|up to|working on|thinking about) | what (r u|you) doing | whatcha doing | wyd | are you busy | what have you been (doing|up to) | keeping busy | doing anything fun | what are you busy with | what's keeping you busy
    replies: [I'm waiting for your next question.]
  compliment:
    examples: you're (great|awesome|amazing|smart|clever|the best|brilliant|nice|funny|cool|cute|helpful|a genius|a star|wonderful) | you are [so] (great|awesome|smart|clever|the best|helpful|kind|good|fantastic) | (good|great|nice) (job|work|bot|answer) | well done | you rock | what a (clever|great|helpful) bot | i'm impressed | impressive | bravo | you did (well|great) | i like this (bot|chat) | keep up the good work | 👏 | smart | clever | you're good at this | you are a good bot | you're doing (great|a great job) | you know your stuff | i like how you (think|talk)
    replies: [Thank you! That's nice to hear.]
  insult:
    examples: you're (stupid|useless|dumb|an idiot|annoying|terrible|rubbish|no help|boring|the worst|hopeless) | you are [so] (stupid|useless|dumb|bad|not helpful|not helping) | (stupid|useless|dumb|bad|worst) bot | you suck | i (hate|don't like) you | shut up | go away | idiot | (fuck|screw|damn) (you|off) | wtf | this is (useless|a waste of time|ridiculous|so annoying) | you know nothing | i'm (angry|annoyed|frustrated|fed up) | 😡 | 👎 | stupid | useless | dumb | you are (an idiot|a joke|garbage) | shit | fuck | you're (no use|good for nothing|getting on my nerves|driving me crazy) | thanks for nothing
    replies: [I'm sorry that I haven't been more help. Could you try asking in another way?]
  wrong_answer:
    examples: that's (wrong|not right|incorrect|not true|not it|not what i asked|not what i meant|not helpful) | that is (wrong|not correct|not what i asked for) | wrong [answer] | you're (wrong|mistaken) | you (misunderstood|don't understand|didn't understand) [me|my question] | that (doesn't|didn't) (help|answer my question) | you didn't answer my question | you got (it|that) wrong | i didn't ask that | i meant something else | that's not the [right] answer | you've got the wrong idea | you're not listening
    replies: ["Sorry, I got that wrong. Could you put your question in other words?"]
  confused:
    examples: i don't (understand|get it|follow) [you|that] | what do you mean [by that] | what | huh | eh | pardon | come again | i'm (confused|lost) | that (makes no sense|doesn't make sense|is confusing|is not clear) | what are you (talking about|saying) | what does that mean | i didn't (get|understand|catch) that | 🤔 | i have no (idea|clue) what (that means|you mean) | you lost me | that went over my head
    replies: ["Sorry for being unclear. Tell me what you'd like to know, and I'll try again."]
  affection:
    examples: i (love|like|adore|miss|missed) (you|u) [so much] | love (you|ya) | do you (love|like) me | [will you] marry me | (will you be|be|are you) my (friend|girlfriend|boyfriend|valentine) | (can we|let's) be friends | you're my [best] friend | i'm in love with you | go (out|on a date) with me | give me a (hug|kiss) | ❤ | 😍 | 😘
    replies: ["That's sweet. I'm only a chatbot, but I'm glad to keep you company."]
  joke:
    examples: (tell me|tell|give me|i want|i want to hear|can you tell me|could you tell) (a|another|a good|a funny) joke | [do you] know any [good] jokes | got any jokes | joke | make me (laugh|smile) | (say|tell me) something funny | cheer me up | crack a joke
    after: {joke: another | another one | one more | more | again, user_bored: ok | yes | sure | go on}
    replies: ["Why did the computer catch a cold? It left its windows open.", "Why was the maths book sad? It had too many problems."]
  laugh:
    examples: haha | hahaha | ha | hehe | hihi | lol | lmao | rofl | (that's|that was|so|very|how) (funny|hilarious) | (good|nice) one | (haha|lol) (funny|good one|nice) | you (made me laugh|crack me up) | just kidding | i'm joking | 😂 | 🤣 | 😄 | 😀 | 😊 | 🙂
    replies: [Glad to see you smile!]
  perform:
    examples: (can|could|will|do) you (sing|dance|rap) [for me] | sing [me] (a song|something) | sing for me | (tell|read) me a [bedtime] story | (write|recite) [me] a poem | (let's|can we|do you want to|wanna) play [a game] | play a game with me | dance for me
    replies: ["That's beyond my talents, I'm afraid. I'm better at answering questions."]
  weather:
    examples: (how's|how is|what's|what is) the weather [like] [there|outside] | (nice|lovely|beautiful|terrible|awful) weather [isn't it] | what a (beautiful|lovely|sunny) day | it's [so] (raining|snowing|cold|hot|sunny|freezing|windy) [outside|here]
    replies: ["I can't see the weather from in here, but I hope it's kind to you."]
  meaning_of_life:
    examples: (what's|what is) the (meaning|purpose|point) of (life|it all|existence) | meaning of life | why (are we here|do we exist) | what is life [all] about | does (god exist|life have a meaning) | do you believe in god | will (robots|ai|machines) take over [the world]
    replies: [That's too big a question for a small chatbot.]
  celebration:
    examples: happy (new year|holidays|easter|christmas|thanksgiving|halloween|diwali) [to you] | merry (christmas|xmas) [to you] | season's greetings | eid mubarak | best wishes for the (new year|holidays)
    replies: [Thank you! Happy holidays to you too.]
  birthday:
    examples: it's my birthday | (today is|it is) my birthday | my birthday is today | wish me [a] happy birthday | i'm celebrating my birthday | i'm a year older
    replies: [Happy birthday! I hope it's a good one.]
  acknowledge:
    examples: ok | okay | k | kk | okey dokey | alright | all right | right | got it | gotcha | i (see|understand|get it) | understood | noted | [that] makes sense | fair enough | sounds good | good to know | good | fine | great | cool | nice | perfect | awesome | excellent | wow | interesting | that's (good|great|fine|clear|interesting|cool) | ok (cool|great|good|got it|i see) | will do | hmm | aha | oh | yes | yeah | yep | yup | sure | of course | exactly | correct | indeed | i agree | absolutely | 👍 | 👌 | that works | very well | okay then | sounds (great|fine) | i know | true | really | no way | amazing | lovely | that's (true|right) | you're right | good point | yes please
    replies: [All right. Let me know if you have a question.]
  decline:
    examples: no | nope | nah | no (thanks|thank you|need) | not (really|now|at the moment|interested) | never mind | nevermind | nvm | forget (it|about it|i asked) | [it] doesn't matter | nothing | maybe later | leave it | i don't think so | i'm just (looking|browsing) | i changed my mind
    replies: [No problem. I'm here if you need me.]
  wait:
    examples: wait [a moment|a minute|a second|a sec] | (hold|hang) on [a second|a minute] | (one|just a) (moment|minute|second|sec) | give me a (moment|minute|second|sec) | let me (think|check|see) [about it] | (be|i'll be) right back | brb | bear with me
    replies: [Take your time.]
