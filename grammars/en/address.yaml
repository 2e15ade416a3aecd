# The words around callouts. They apply to every English grammar that does not bring its own.
language: en
address:
  # She acts on a callout that starts with a name or ends with a closing.
  names: [iris]
  closings: [over, done, over and out]

  # What seems to stop at one of these is likely to go on, so she waits longer: for "next turn",
  # "right thruster repaired" or "hundred and fifty".
  unfinished: [next, right thrusters, hundred done, thousand done]

  # Before the first callout, on either side of her name.
  openers:
    - okay
    - so
    - right
    - all right
    - alright
    - well
    - and
    - then
    - now
    - also
    - hey
    - hi
    - hello
    - oh
    - oh no
    - oh dear
    - uh oh
    - "yes"
    - yeah
    - yep
    - yay
    - great
    - good
    - nice
    - cool
    - wow
    - phew
    - oops
    - ouch
    - ugh
    - damn
    - got it
    - got him
    - sorry
    - wait
    - no wait
    - no no
    - actually
    - listen
    - finally
    - anyway
    - boom
    - awesome
    - excellent
    - perfect
    - gotcha
    - got one
    - there
    - yikes
    - oh man
    - good news
    - bad news
    - attention
    - excuse me
    - reporting
    - record
    - report
    - damage report
    - everyone
    - everybody
    - guys
    - folks
    - ha
    - take that
    - nice one
    - that's it
    - looks like
    - it looks like
    - unfortunately
    - i'm afraid

  # Between two callouts. So may her name or a closing, or nothing at all.
  joiners: [and, then, also, plus]

  # Anywhere.
  fillers:
    - uh
    - um
    - er
    - ah
    - hmm
    - okay
    - like
    - please
    - thanks
    - thank you
    - you know
    - let me see
    - let's see
    - let me think
    - hang on
    - hold on

  # What follows one of these replaces some or all of the callout before it.
  corrections:
    - "no"
    - nope
    - oh no
    - sorry
    - wait
    - oops
    - actually
    - i mean
    - i meant
    - make that
    - make it
    - or rather
    - rather
    - correction
    - scratch that
    - cancel that
    - undo that
    - no it was
    - no that was
    - sorry that was
    - no it's
    - no that's
    - oh wait
    - sorry it was
    - wait it was
    - wait it's
    - i should say
    - that should be
    - my mistake
    - my bad

  # No near word is mended in a line that has one of these.
  negations: ["no", not, never, nothing, don't, didn't, doesn't, isn't, wasn't, hasn't, can't, won't]

  # A line with one of these may end in a question mark and still be a request.
  questions: [what, what's, which, who, where, when, why, how, how's, is, are, can, could, will, would, do, does, did]

  # After her name and no comma, these make a line talk about her. They are shell patterns.
  about_her:
    - "*[!su']s"
    - "??*[!e]ed"
    - hit the
    - "can [!iwy]*"
    - "could [!iwy]*"
    - "*n't"
    - "*ly"
    - said
    - told
    - heard
    - thought
    - got
    - had
    - did
    - took
    - shot
    - gave
    - made
    - went
    - knew
    - will
    - would
    - should
    - might
    - must
    - cannot
    - just
    - never
    - already
    - still
    - and
    - or

  # Those of them that can also begin a whole callout, which she then asks about.
  tales: ["*ed the", "just *ed", hit the, shot down]

  # Tried on a word that the grammar does not have, such as "red's".
  contractions:
    "'s": [is, has]

  # How else a recognizer, or a person, may write a word.
  spellings:
    one: [won]
    two: [to, too]
    four: [for, fore]
    eight: [ate]
    gray: [grey]
    blue: [blew]
    red: [read]
    right: [write]
    new: [knew]
    armor: [armour]
    armory: [armoury]
    color: [colour]
    neutralize: [neutralise]
    neutralized: [neutralised]
    maneuver: [manoeuvre]
    offense: [offence]
    okay: [ok]
    uh: [uhh, eh]
    um: [umm, uhm, erm, em]
    er: [err]
    ah: [ahh, aha, aw]
    hmm: [hm, mm, hmmm]
    oh: [ooh]
    oops: [whoops]
    ugh: [argh, oof, ow]
    damn: [darn, dang]
    boom: [bang, bam]
    yay: [hooray, woohoo, woo]
