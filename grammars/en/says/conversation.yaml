# What she says in any game. See iris/dialogue/phrasebook.py for the {placeholders}.
# No phrase may be a callout with her name before it or a closing word after it: she would hear it.

manners:
  not_understood: I did not catch that.
  crowded:
    - One at a time, please. It helps to make one of you the communications officer.
    - One at a time, please.
  hint: If you are stuck, ask me what you can say.
  yes_or_no: A plain yes or no will do.
  fallback: Let me guess, and you answer yes or no.
  out_of_guesses: I am out of guesses. Try the callout once more, a little closer to me.
  out_of_range: That number does not fit.
  dropped: Nothing changed.
  withdrawn: I withdraw the question. Nothing was recorded, and nothing undone.
  unfinished: I have dropped the unfinished callout.
  hello: ["Hello, crew. Good to hear you.", Hello again., Here and listening.]
  thanks: [You are welcome., My pleasure., Any time.]
  stop: ""
  skip: Go ahead.
  wait: Standing by.
  pause: Paused. To wake me, say my name and the word resume.
  resume: I am back.
  staying: I am staying.
  goodbye: Goodbye, and thank you for the company.
  unplug: Shutting down. Count to twenty after my lights go out, and then you may unplug me.
  no_such_game: I cannot switch to {game} from here.
  examples: Here are some things to say.
  addressing: Start with my name, or finish with the word over.

ask:
  whole: "Did you say: {callouts}?"
  guess: "Was it: {callout}?"
  twins: Was that {numbers:or}?
  any: What was the {slot}?
  shut_down: Shall I shut down?
  quit: Shall we stop for today?

lapsed:
  any: "Not recorded: {callout}."

ack:
  any: "{callout}."

heard:
  switch_game: switch to {game}
  help: what can I say

adjusted:
  louder: This is louder.
  quieter: This is quieter.
  faster: This is faster.
  slower: This is slower.
  brief_mode: I will be brief.
  full_mode: I will tell you everything.

limit:
  louder: This is my loudest.
  quieter: This is my quietest.
  faster: This is my fastest.
  slower: This is my slowest.

disk:
  damaged: My save file was damaged. I have set it aside and kept what I could read.
  cannot_save: >-
    I cannot save: the disk may be full or read-only. We can play on, but keep me switched on.
  saving_again: I can save again, and everything is up to date.

label:
  any: "{text}"
  "yes": "Yes"
  "no": "No"
  resume: Resume

lists:
  and: "{most} and {last}"
  or: "{most} or {last}"

names:
  spark-riders: Spark Riders
  car-wars: Car Wars
  seris: Seris
  savasku: Savasku
  "0": zero
  "1": one
  "2": two
  "3": three
  "4": four
  "5": five
  "6": six
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  "11": eleven
  "12": twelve
