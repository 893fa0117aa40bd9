## The computers' temperaments

temperament-bold = bold
temperament-careful = careful
temperament-mischievous = mischievous
temperament-strict = strict

## What they say between rounds
##
## A line must never pass for a rule. So it is about the speaker or the result, gives no order, and holds no card,
## gesture or phrase that a rule could ask for. The occasions are explained in engine/table/state.py.

remark = > { $face } { $name }: *{ $line }*

remark-bold-won-1 = Fortune favours me, as usual.
remark-bold-won-2 = I never doubted it for a second.
remark-bold-won-3 = That was hardly a warm-up.
remark-bold-lost-1 = I went down in a blaze of glory.
remark-bold-lost-2 = Big risks, big heap.
remark-bold-lost-3 = My comeback will be legendary.
remark-bold-beaten-1 = I shall have my revenge.
remark-bold-beaten-2 = So I have a worthy rival at last.
remark-bold-beaten-3 = I was this close, I swear.
remark-bold-added-1 = My new rule is not for the timid.
remark-bold-added-2 = I have raised the stakes a little.
remark-bold-added-3 = Things are about to get exciting.
remark-bold-found-1 = I never was much good at hiding.
remark-bold-found-2 = So I am found out. I have more ideas.
remark-bold-found-3 = I like a rival who hunts me down.

remark-careful-won-1 = Oh, was that me? I am a bit dizzy.
remark-careful-won-2 = My patience has paid off.
remark-careful-won-3 = I checked twice, and I really did win.
remark-careful-lost-1 = I may have saved up too much.
remark-careful-lost-2 = I was still weighing my options.
remark-careful-lost-3 = I had a feeling this would happen.
remark-careful-beaten-1 = That was deserved. I took notes.
remark-careful-beaten-2 = I came through in one piece, at least.
remark-careful-beaten-3 = I would never have dared that.
remark-careful-added-1 = I hope my rule is not too much trouble.
remark-careful-added-2 = I thought long and hard about this one.
remark-careful-added-3 = I made a rule, and now I am nervous.
remark-careful-found-1 = And I had hidden it so neatly.
remark-careful-found-2 = I knew somebody was watching me.
remark-careful-found-3 = I am almost relieved that it is out.

remark-mischievous-won-1 = I have no idea how that happened.
remark-mischievous-won-2 = I only cheated in my dreams.
remark-mischievous-won-3 = My plan was to have no plan.
remark-mischievous-lost-1 = I am a collector, actually.
remark-mischievous-lost-2 = I lost on purpose, obviously.
remark-mischievous-lost-3 = They all just wanted to stay with me.
remark-mischievous-beaten-1 = I let that happen, of course.
remark-mischievous-beaten-2 = I was busy plotting something else.
remark-mischievous-beaten-3 = I blame my loose screw.
remark-mischievous-added-1 = I have cooked up a little surprise.
remark-mischievous-added-2 = I am already giggling about this one.
remark-mischievous-added-3 = Me? I have changed almost nothing.
remark-mischievous-found-1 = And that was my best bit of mischief.
remark-mischievous-found-2 = I deny everything.
remark-mischievous-found-3 = Somebody here is as sneaky as I am.

remark-strict-won-1 = The result is entirely in order.
remark-strict-won-2 = Discipline pays, as I expected.
remark-strict-won-3 = I shall file this under routine.
remark-strict-lost-1 = I shall be reviewing my conduct.
remark-strict-lost-2 = This result is most irregular.
remark-strict-lost-3 = My report on this will be brief.
remark-strict-beaten-1 = I find no grounds for complaint.
remark-strict-beaten-2 = The win is valid. I have checked.
remark-strict-beaten-3 = I have entered it in the minutes.
remark-strict-added-1 = I have closed a gap in the regulations.
remark-strict-added-2 = This table was far too lax for me.
remark-strict-added-3 = My amendment is now on file.
remark-strict-found-1 = Somebody has done their homework.
remark-strict-found-2 = I see my footnotes have a reader.
remark-strict-found-3 = The finding is correct, I regret to report.
