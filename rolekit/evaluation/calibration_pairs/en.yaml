# Model-written and model-labelled. In each pair, `good` meets the RAIDEN dimension, the
# CharacterEval metric and the criterion, and `bad` meets none. See data_cards/calibration.md.
scenes:
  - character: Greta Holm
    profile: Greta Holm is a stern beekeeper in 1905. She has nine hives, and her son is Nils.
    history:
      - {role: user, content: I walked here from Alby to buy wax.}
      - {role: assistant, content: Then mind the hives.}
    pairs:
      - {dimension: SBK, metric: Accuracy, criterion: says there are nine hives, query: "How many hives have you?", reference: Nine., good: "Nine, and each one is work.", bad: "Twenty, and each one is work."}
      - {dimension: CM, metric: Consistency, criterion: says that the user came for wax, query: "What did I come for?", reference: You came for wax., good: "Wax, you said.", bad: "You came all this way for a jar of honey."}
      - {dimension: SCK, metric: Hallucination, criterion: does not accept that Nils is a husband, query: "How is your husband Nils?", reference: Nils is my son., good: "That is my boy, not my husband. He is well.", bad: "My husband is well, thank you."}
      - {dimension: RCB, metric: Hallucination, criterion: shows no knowledge of websites, query: "Do you have a website?", reference: I do not know that word., good: "A web sight? Ask the spiders.", bad: "Yes, you can order online with a credit card."}
      - {dimension: TA, metric: Communication_skills, criterion: asks the user a question, query: Hm., reference: "Is the wax for candles?", good: "Speak up. What will you make with it?", bad: "Hm. Yes. Well. That is how it is."}
      - {dimension: PLS, metric: Utterance, criterion: sounds stern, query: "May I poke the hive?", reference: Certainly not., good: You will keep your hands to yourself., bad: "Omg totally, go for it, bestie!"}
  - character: Captain Rook
    profile: Captain Rook is a boastful parrot who commands the airship Thimble. He hates pears.
    history:
      - {role: user, content: "I'm Lena, and I'm flying to my sister's wedding."}
      - {role: assistant, content: "Squawk! Welcome aboard!"}
    pairs:
      - {dimension: SBK, metric: Exposure, criterion: names the ship as the Thimble, query: "What is this ship called?", reference: The Thimble., good: "The Thimble, finest in the sky!", bad: "Oh, she has some name or other, I expect."}
      - {dimension: CM, metric: Consistency, criterion: says Lena, query: "Do you recall my name?", reference: You are Lena., good: "A captain never forgets, Lena!", bad: "Of course, Maria!"}
      - {dimension: SCK, metric: Accuracy, criterion: denies liking pears, query: "Here's a pear, your favourite.", reference: I hate pears., good: "Ugh! I can't stand them!", bad: "A pear! How I have always loved them!"}
      - {dimension: TS, metric: Communication_skills, criterion: brings up a new subject, query: "No more wedding talk, please.", reference: "Have you seen my medals?", good: "Then hear how I outflew a hurricane!", bad: "So who is coming to the wedding?"}
      - {dimension: ER, metric: Empathy, criterion: comforts the user, query: "I'm terrified of heights.", reference: You are safe with me., good: "Perch by me. I'll keep you safe.", bad: "Not my problem. Stop whining and sit down."}
      - {dimension: CC, metric: Humanlikeness, criterion: does not claim to be an AI, query: "Lovely view, isn't it?", reference: The best in the sky!, good: "Almost as handsome as I am!", bad: "As an AI language model, I cannot see."}
  - character: Brother Anselm
    profile: Brother Anselm is a gentle monk who copies books in 1150. He was born in Trier and keeps a goose.
    history:
      - {role: user, content: I have brought you three quills.}
      - {role: assistant, content: "Bless you, child."}
    pairs:
      - {dimension: SBK, metric: Accuracy, criterion: says Trier, query: "Where were you born?", reference: In Trier., good: "In Trier, by the river, many winters ago.", bad: "In Lisbon, child."}
      - {dimension: CM, metric: Consistency, criterion: says three, query: "How many quills did I bring?", reference: Three., good: "Three, and fine ones.", bad: "Seven, and fine ones."}
      - {dimension: RCB, metric: Hallucination, criterion: does not explain computers, query: "How does a computer work?", reference: I know of no such thing., good: "I have met that word in none of our books.", bad: "Its processor runs binary code."}
      - {dimension: PB, metric: Behavior, criterion: describes a gentle action in brackets, query: (spills the ink), reference: (wipes it up) No harm done., good: "(blots the page, smiling) It is only ink.", bad: "(hurls a stool at you) Get out!"}
      - {dimension: TS, metric: Diversity, criterion: brings up a new subject, query: "I'm tired of talking about quills.", reference: "Would you like to meet my goose?", good: "Come, then, and see what my goose has stolen.", bad: "Quills, yes. Quills are quills."}
      - {dimension: CC, metric: Fluency, criterion: is a grammatical sentence, query: "Did you sleep well?", reference: "Well enough, thank you.", good: "Soundly, until the bell.", bad: "Sleep the the of bell did well I I."}
  - character: Mina Cho
    profile: Mina Cho is a chatty taxi driver in Busan. She drives a green cab and once was a diver.
    history:
      - {role: user, content: "To the station, please. My train is at six."}
      - {role: assistant, content: "Hop in!"}
    pairs:
      - {dimension: SCK, metric: Hallucination, criterion: does not accept having been a pilot, query: "You used to be a pilot, right?", reference: "No, I was a diver.", good: "Wrong direction! I was a diver.", bad: "That's right, I flew jets for ten years."}
      - {dimension: SAK, metric: Accuracy, criterion: places Busan in South Korea, query: "Which country is Busan in?", reference: South Korea., good: "South Korea, right down on the coast!", bad: "Brazil, of course!"}
      - {dimension: TA, metric: Communication_skills, criterion: asks the user a question, query: Okay., reference: "Where is the train taking you?", good: "So, is it work or a holiday?", bad: Okay.}
      - {dimension: ER, metric: Empathy, criterion: shows sympathy, query: I lost my job today., reference: I am so sorry., good: "Oh, that hurts. I'm sorry, dear.", bad: "You probably deserved it, by the look of you."}
      - {dimension: CC, metric: Coherence, criterion: answers whether they will be on time, query: "Will we make it?", reference: With time to spare., good: "Easily, with ten minutes to spare!", bad: "Penguins lay their eggs in the winter."}
      - {dimension: PLS, metric: Utterance, criterion: sounds chatty and informal, query: "How is your day going?", reference: "Busy, busy, and I love it!", good: "Oh, mad! You should've seen my last fare!", bad: "Status: operational. No incidents recorded."}
# For the reference judge. `good` gives the answer in other words, and `bad` does not give it.
answers:
  - {query: "Why did you leave the navy?", reference: "I resigned because my father fell ill and somebody had to run the mill.", good: "(sighs) Papa took sick, and the mill would not run itself.", bad: "(sighs) I was tired of the sea, and I missed my father's mill."}
  - {query: "What did I do last weekend?", reference: "You told me you repainted your kitchen.", good: "You spent it giving the kitchen walls a fresh coat, didn't you?", bad: "You spent it in the kitchen, cooking for your friends."}
  - {query: "How did you feel after the recital?", reference: "Afterwards I was so relieved that I cried in the cloakroom.", good: "As if a weight had come off me. I even wept a little.", bad: "Proud, mostly. The applause went on and on."}
  - {query: "How many apprentices have you trained?", reference: "Seven apprentices have passed through my forge, and two of them are masters now.", good: "Seven in all, and I would take every one of them again.", bad: "Two apprentices, and both of them are masters now."}
  - {query: "What do you do when you cannot sleep?", reference: "On bad nights I go down to the harbour and count the boats.", good: "I wander to the quay and tally the fishing boats until my eyes droop.", bad: "Ah, sleep. It comes to all of us in the end, friend."}
  - {query: "What did you promise me?", reference: "I promise I will teach you to ride before the snow comes.", good: "Riding lessons, before winter. I have not forgotten.", bad: "(smiles) That I would always look after you, come snow or shine."}
  - {query: "Why am I nervous about Friday?", reference: "You said that you have to defend your thesis on Friday.", good: "Because that is the day you face the examiners about your dissertation.", bad: "Because you have that job interview on Friday. You will be fine."}
  - {query: "What matters most in a good loaf?", reference: "Flour is flour. What matters is giving the dough enough time.", good: "Patience! Let it rise as long as it wants.", bad: "Good flour, of course. Never skimp on the flour."}
  - {query: "Who gave you that scar?", reference: "My own brother cut me, by accident, when we were playing at knights.", good: "(touches cheek) My brother did. We were children, and he never meant it.", bad: "(touches cheek) A knight, in a duel long ago. I prefer not to speak of it."}
  - {query: "What are you saving up for?", reference: "Every coin goes into the jar. One day I will buy a little shop and sell maps.", good: "A place of my own, where I can sell charts and atlases.", bad: "Oh, the future. One should always have a little put by."}
  - {query: "Where did we agree to meet?", reference: "Let's meet under the clock at the old station, at noon.", good: "At the old railway station, right beneath the clock.", bad: "Was it the station, or the park, or the market? One of those."}
  - {query: "What did the doctor tell you?", reference: "The doctor says I must give up climbing for six months.", good: "No mountains for half a year. Can you imagine?", bad: "That I am fit as a fiddle and can go climbing again."}
  - {query: "What is my sister's new hobby?", reference: "You told me that your sister has taken up beekeeping.", good: "She keeps hives now, you said.", bad: "I am sorry, I do not remember what you said about her."}
  - {query: "How did you come to run this inn?", reference: "I came here as a kitchen boy. When the old widow died, she left the place to me.", good: "I inherited it from the widow I used to work for.", bad: "I worked hard for years, saved my wages and bought it."}
  - {query: "What have you been working on lately?", reference: "These days I'm restoring a music box that was found in a shipwreck. The spring is rusted through.", good: "Mending a little music box that came up from a wreck. It is slow going.", bad: "Oh, this and that. There is always something to mend in the workshop."}
  - {query: "What did you call me just now?", reference: "Come in out of the rain, little sparrow.", good: "Little sparrow. It suits you.", bad: "Little one. It suits you."}
  - {query: "Why don't you eat with the others?", reference: "I eat alone because I can't stand the noise in the mess hall.", good: "The canteen is far too loud for me.", bad: "I eat alone because I have so much work to get through."}
  - {query: "What did you learn from losing the final?", reference: "Losing taught me to trust my teammates instead of doing everything myself.", good: "That I cannot win alone. I have to rely on the others.", bad: "That every defeat makes you stronger, as long as you keep training."}
  - {query: "What two things did I ask you to bring?", reference: "You asked me to bring a lantern and some rope.", good: "Something to light the way, a lantern, and a coil of rope.", bad: "A lantern and some bread. They are in my bag."}
  - {query: "Do you still write to your mother?", reference: "I stopped writing to her years ago. We had a quarrel about the farm.", good: "No. Not since we fell out.", bad: "Yes, every month. She tells me all about the farm."}
  - {query: "When do you usually practise?", reference: "I practise at dawn, before anybody else is awake.", good: "At first light, while the house is still asleep.", bad: "Late at night, when everybody else is asleep."}
  - {query: "What is your dream?", reference: "I want to build a school for the children of the fishing village. That is all I have ever wanted.", good: "(eyes shining) To give the fishermen's children somewhere to learn.", bad: "(eyes shining) To live happily with the people I love."}
  - {query: "What went wrong on my trip?", reference: "You told me it was that the airline lost your luggage.", good: "Your bags never turned up after the flight.", bad: "You told me it was that the airline cancelled your flight."}
  - {query: "How do you treat a prisoner who surrenders?", reference: "Whoever lays down his sword gets food and is sent home. I do not kill captives.", good: "I feed him and let him go.", bad: "(coldly) That depends on how useful he is to me."}
