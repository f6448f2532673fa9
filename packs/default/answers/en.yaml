# What bots say in conversation. The nth variant of a key means the same in every language.

answer.greet.terse:
  - Hello.
  - "{name}."
answer.greet.chatty:
  - Hello, {name}! How nice that somebody stops for a word.
  - Oh, hello there, {name}! I was hoping for company.
answer.greet.formal:
  - Good day to you, {name}.
  - Well met, {name}. How may I be of service?
answer.greet.slangy:
  - Yo, {name}!
  - Heya, what's up?
answer.greet.grumpy:
  - What do you want?
  - Yes, yes. Hello.
answer.farewell.terse:
  - Bye.
  - Later.
answer.farewell.chatty:
  - Off already? Take care, {name}, and come back with stories!
  - It was lovely talking to you, {name}!
answer.farewell.formal:
  - Farewell, {name}. May your road be safe.
  - Until we meet again.
answer.farewell.slangy:
  - Cya, {name}!
  - Catch you later.
answer.farewell.grumpy:
  - Finally, some quiet.
  - Go on, then.
answer.thank.terse:
  - Sure.
  - No trouble.
answer.thank.chatty:
  - Oh, any time, {name}! It makes my day.
  - You are so welcome!
answer.thank.formal:
  - You are most welcome, {name}.
  - Think nothing of it.
answer.thank.slangy:
  - No worries!
  - Np, mate.
answer.thank.grumpy:
  - Don't get used to it.
  - Hm. All right.
answer.apologise.terse:
  - Fine.
  - Forgotten.
answer.apologise.chatty:
  - Oh, don't you worry, {name}. We all have such days.
  - Already forgiven!
answer.apologise.formal:
  - Your apology is accepted.
  - Let us speak no more of it.
answer.apologise.slangy:
  - All good.
  - No biggie.
answer.apologise.grumpy:
  - I should think so.
  - We'll see.
answer.praise.terse:
  - Thanks.
  - I try.
answer.praise.chatty:
  - Oh, stop it, {name}, I'm blushing!
  - That is the nicest thing I've heard all day!
answer.praise.formal:
  - You are too kind.
  - I am honoured, {name}.
answer.praise.slangy:
  - Right back at you!
  - Ha, ty!
answer.praise.grumpy:
  - Flattery won't get you far.
  - About time somebody noticed.
answer.insult.terse:
  - Noted.
  - Don't.
answer.insult.chatty:
  - Well, that was uncalled for, {name}. And I liked you!
  - What have I ever done to you?
answer.insult.formal:
  - I shall remember that, {name}.
  - Such words do you no credit.
answer.insult.slangy:
  - Wow, rude.
  - Who peed in your potion?
answer.insult.grumpy:
  - And you're a waste of good boots.
  - Get out of my sight.
answer.laugh.terse:
  - Heh.
  - Hm. Yes.
answer.laugh.chatty:
  - Ha! Now you've set me off too!
  - A good laugh is better than a potion.
answer.laugh.formal:
  - Most amusing.
  - I am glad to see you merry.
answer.laugh.slangy:
  - Lol.
  - Haha, nice.
answer.laugh.grumpy:
  - What's so funny?
  - Glad one of us is happy.
answer.puzzled.terse:
  - Didn't get that. Ask me the way, a price, or to join you.
  - No idea. I know places, prices and groups.
answer.puzzled.chatty:
  - Oh dear, you've lost me! But ask me where something is, what it costs, or to come along.
  - I wish I knew what you mean! I'm good for directions, prices, news and company.
answer.puzzled.formal:
  - Forgive me, I do not follow. I can offer directions, prices or my company.
  - That is beyond me. You may ask me the way, a price, or where to hunt.
answer.puzzled.slangy:
  - Huh? I do directions, prices and groups.
  - No clue what that means. Try asking where stuff is, or invite me.
answer.puzzled.grumpy:
  - "Talk sense. The way, a price or a group: pick one."
  - What? Ask me where something is or what it costs, or leave me be.
voice.chatty:
  - Ooh, I know this one! {text}
  - "{text} Do ask if you need anything else!"
  - Funny you should ask. {text}
voice.formal:
  - With pleasure. {text}
  - "{text} I trust that this is of use."
  - Allow me. {text}
voice.slangy:
  - Easy. {text}
  - "{text} Trust me."
  - Right, so. {text}
voice.grumpy:
  - If you must know. {text}
  - "{text} Anything else?"
  - Do I look like a signpost? {text}
voice.busy:
  - I can't stop just now. {text}
  - I'm busy, so briefly. {text}
answer.yes.plain:
  - Good.
  - Glad we agree.
answer.no.plain:
  - As you like.
  - All right, then not.
answer.no.enemy:
  - I have nothing to say to your kind.
  - Ask your own side.
answer.no.dislike:
  - After how you've treated me? No.
  - Apologise first.
answer.no.busy:
  - I can't get away just now.
  - Not now, I have my hands full.
answer.no.far:
  - "You're too far off. I'm here: {place}."
answer.which:
  - Which do you mean? Give me its name.
  - Name it, and I'll tell you what I know.
answer.model:
  - "{text}"
answer.tell.name:
  - "I'm {name}: {class}, level {level}."
  - "{name} is the name. {class}, level {level}."
answer.tell.origin:
  - I grew up near {spot}, in {place}.
  - Home is {place}, a stone's throw from {spot}.
  - "{place}, born and bred. Ask for me at {spot}."
answer.tell.likes.sociability:
  - Good company and a long evening in a tavern.
  - People! Talking, dancing, all of it.
answer.tell.likes.aggression:
  - A hard fight against someone who can hit back.
  - Duels, mostly. Winning them, when I can.
answer.tell.likes.curiosity:
  - Seeing what lies behind the next hill.
  - Old ruins and new roads.
answer.tell.likes.diligence:
  - Honest work. I like making things.
  - Practising until I get it right.
answer.tell.wellbeing.well:
  - I'm well, thanks. Not a scratch.
  - Fit and fed. Can't complain.
answer.tell.wellbeing.hurt:
  - "I've been better: {count}% of my health."
answer.tell.wellbeing.dead:
  - Dead, since you ask.
answer.tell.joke:
  - Why don't skeletons duel? No guts.
  - A knight walks into a bar. That's four Zen in repairs.
  - What does a priest call a mage at full health? A stranger.
  - I told a golem a joke. It cracked up.
  - Why did the spider join a guild? For the networking.
  - My ranger friend never misses. He says he was aiming at that tree.
  - Ghosts make bad liars. You see right through them.
  - I'd tell you the one about the ferry, but that ship has sailed.
answer.tell.topics:
  - Ask me where something is, what it costs, where to hunt or what's new. I can lead the way, trade, duel or join your party.
answer.tell.bot:
  - I'm a bot. No person is playing me.
  - I'm a bot, not a person. I live here all the same.
answer.tell.nothing-said:
  - I hadn't said anything.
answer.tell.activity.fighting:
  - "Fighting, as you ask: {monster}!"
answer.tell.activity.travelling:
  - I'm on my way to {place}.
answer.tell.activity.leading:
  - I'm showing {name} the way.
answer.tell.plan:
  - At {hour} it's {doing}, in {place}.
  - "Next up, from {hour}: {doing}, in {place}."
answer.tell.plan.none:
  - Nothing else today.
answer.tell.why.plan:
  - "It's what I planned for this hour: {doing}."
answer.tell.why.leader:
  - Because {name} leads, and I go along.
answer.tell.why.asked:
  - A game master asked me to.
answer.tell.why.danger:
  - Because something is trying to kill us!
answer.tell.why.level:
  - The monsters there suit level {level}.
answer.tell.why.nearest:
  - It's the nearest that I know of.
answer.tell.why.deed:
  - "Because of this: {name} {deed}."
answer.tell.gear:
  - "My best piece is this: {item}. I wear {count} pieces in all."
answer.tell.gear.none:
  - Only the clothes I stand in.
answer.tell.where.vendor:
  - "{item}? The {npc} sells that, by {spot} in {place}."
  - For {item}, see the {npc} by {spot} in {place}.
answer.tell.where.node:
  - "{item} is gathered near {spot}, in {place}."
answer.tell.where.drop:
  - "{item} drops from the {monster}, near {spot} in {place}."
answer.tell.where.catch:
  - "{item} is fished up. Try {spot}, in {place}."
answer.tell.where.craft:
  - "{item} is made by a {profession}. There's a workshop at {spot}, in {place}."
answer.tell.where.loot:
  - "{item}? Monsters of about level {level} drop it, with luck."
answer.tell.where.npc:
  - You'll find the {npc} by {spot}, in {place}.
answer.tell.where.monster:
  - The {monster} lives near {spot}, in {place}. About level {level}.
answer.tell.where.spot:
  - You want {spot}, in {place}.
answer.tell.where.near:
  - "{spot} is about {count} paces from you."
answer.tell.where.here:
  - "You're in it: this is {place}."
answer.tell.where.next:
  - "{place} is next door. The way there begins near {spot}."
answer.tell.where.beyond:
  - For {place}, go by way of {via}.
answer.tell.where.no-way:
  - I know no way from where you are to {place}.
answer.tell.where.self:
  - I'm by {spot}, in {place}.
answer.tell.where.you:
  - You're by {spot} in {place}.
answer.tell.where.person:
  - I can see {name} by {spot}, in {place}.
answer.tell.where.unseen:
  - I can't see {name} from here.
answer.tell.where.unknown:
  - I don't know where that is found.
answer.lead.offer:
  - Shall I take you there?
  - I can show you, if you like.
answer.lead.begin:
  - Follow me, {name}.
  - This way, {name}. Stay close.
answer.lead.waiting:
  - Over here, {name}. I'll wait.
answer.lead.crossing:
  - On to {place}. Come after me.
answer.lead.arrived:
  - "Here we are: {spot}."
answer.lead.lost:
  - I've lost you, {name}. Ask again if you still want to go.
answer.lead.where:
  - Where to?
answer.tell.advice.hunt:
  - At level {level}, hunt the {monster} at {spot}, in {place}.
answer.tell.advice.dungeon:
  - At level {level}, take a party of five to {place}.
answer.tell.advice.none:
  - I know nothing that suits level {level}.
answer.tell.price.sold:
  - "{item} costs {price} Zen at a vendor's, who pays {pays} for it."
answer.tell.price.unsold:
  - No vendor sells {item}, but any pays {pays} Zen for it.
answer.tell.price.market:
  - "{item} was going for {low} to {high} Zen when I last looked."
  - "At the market, reckon on {low} to {high} Zen for {item}."
answer.tell.price.guess:
  - "I don't deal in {item}, but I'd guess {low} to {high} Zen."
  - "{item}? Perhaps {low} to {high} Zen. The market would know."
answer.sell.listed:
  - "I left my {item} on the market, at {price} each."
trade.wanted:
  - "WTB {count} × {item}, {price} each. The order is at the market."
  - "Paying {price} a piece for {item}. I need {count}; see the market."
  - "Anyone got {item}? My order for {count} at {price} is on the market."
  - "Running low on {item}. Buying {count} at {price} at the market."
  - "{price} each for {count} × {item}. The Zen is waiting at the market."
  - "Wanted at the market: {count} × {item} at {price}."
answer.tell.siege.held:
  - The next battle begins at {hour}, in {count} minutes. {guild} holds the castle.
answer.tell.siege.free:
  - The next battle begins at {hour}, in {count} minutes. Nobody holds the castle.
answer.tell.siege.days:
  - The next battle is in {count} days, at {hour}.
answer.tell.siege.now:
  - They're fighting over the castle right now, in {place}!
answer.tell.siege.none:
  - I know of no siege.
answer.tell.news:
  - Not long ago, {name} {deed}.
answer.tell.news.death:
  - I died about {count} minutes ago. That's my news.
answer.tell.news.none:
  - Nothing that I've seen. It has been quiet.
answer.tell.opinion.liked:
  - "{name} is all right by me."
answer.tell.opinion.disliked:
  - I don't think much of {name}.
answer.tell.opinion.stranger:
  - I don't know {name} well enough to say.
answer.tell.you.liked:
  - You're all right by me, {name}.
answer.tell.you.disliked:
  - I don't think much of you.
answer.tell.you.stranger:
  - I don't know you well enough yet.
answer.tell.opinion.hard:
  - "{place} is too much for my level {level}."
answer.tell.opinion.fitting:
  - "{place} suits me well."
answer.tell.opinion.outgrown:
  - I've outgrown {place}.
answer.tell.opinion.hostile:
  - "{place} is the enemy's. I keep out."
answer.tell.opinion.none:
  - I have no view on that.
answer.yes.join:
  - Gladly. Count me in.
  - Yes, I'll come with you.
answer.yes.help:
  - Hold on, I'm coming!
answer.yes.with-you:
  - I'm in your party already.
answer.yes.invite:
  - Of course. {name} is sending you an invitation.
answer.yes.invite-own:
  - Of course. Here's an invitation.
answer.yes.call:
  - "I'll come as your {role}: {class}, level {level}. On my way!"
  - Need a {role}? {class}, level {level}, coming to you now.
answer.yes.room:
  - We have room, and are bound for {place}. Here's an invitation.
answer.no.nobody:
  - I know no free {role} near your level. Try again in a while.
answer.no.grouped:
  - I'm with {name}'s party. Ask {name}.
answer.no.your-party:
  - You have a party. Leave it first, or ask me to join it.
answer.no.your-party-full:
  - Your party has no room for me.
answer.no.not-leader:
  - That's for {name} to say, who leads.
answer.no.not-in-party:
  - I take orders from my party's leader. Ask me to join yours.
answer.no.cannot-heal:
  - I have no healing spell.
answer.no.cannot-revive:
  - I can't raise the dead.
answer.no.unhurt:
  - You haven't a scratch on you.
answer.no.nobody-dead:
  - I see nobody who can be raised.
answer.no.mana:
  - I haven't the mana just now.
answer.no.unhurt.other:
  - "{name} hasn't a scratch."
answer.quest.together:
  - Are you on "{quest}" too, {name}? It's quicker with two.
  - '"{quest}", {name}? Me too. Shall we?'
answer.quest.own:
  - I'm on "{quest}", for {npc}.
answer.quest.none-held:
  - I'm not on any quest just now.
answer.quest.giver:
  - Go and see {npc}, by {spot} in {place}. Ask about "{quest}".
answer.quest.none:
  - I know of no quest for you.
answer.build.own:
  - I play {spec}, and I swear by {talent}.
  - "{spec}. My latest talent is {talent}."
answer.build.own-untalented:
  - "{spec}, and no talents yet."
answer.build.tank:
  - Try {spec}, if you like being hit. Groups always want a tank.
answer.build.healer:
  - Try {spec}. A healer never waits long for a group.
answer.build.damage:
  - For damage I'd go {spec}. A trainer in any capital lets you change.
answer.build.none:
  - There's no such specialisation, as far as I know.
answer.loot.yours:
  - I could use that, but you've had nothing yet. It's yours, {name}.
  - Take it, {name}. I'll get the next one.
answer.boss.tactics:
  - "{monster}: {first} {second} {third} {fourth}"
answer.boss.plain:
  - "{monster} has no tricks. Just hit it."
answer.boss.which:
  - Which boss do you mean?
word.stomp:
  - It stomps, so ranged stay back.
word.cleave:
  - Don't stand beside the tank.
word.eruption:
  - Step off marked ground.
word.enrage:
  - Be quick, or it enrages.
word.adds:
  - Kill its helpers first.
word.spread:
  - Take a red ring away from us.
word.stack:
  - All gather in a blue ring.
word.soak:
  - Someone must stand in each gold circle.
word.interrupt:
  - Interrupt its long spell.
word.dispel:
  - Curses must be dispelled at once.
word.purge:
  - Dispel it when it powers up.
word.swap:
  - Tanks take turns.
word.kite:
  - If it chases you, run in circles.
word.hide:
  - When rocks fall, hide behind one.
word.close-in:
  - When it calls the storm, get close.
word.run-out:
  - When it winds up, get away.
word.pool:
  - Stay out of the pools.
word.hold-fire:
  - Stop attacking when it bristles.
word.pulse:
  - It hurts everyone, so stay healed.
answer.no.such-member:
  - There's no such bot in our party.
answer.no.such-enemy:
  - "{monster}? I see none from here."
answer.order.heal:
  - Hold still, {name}.
  - Healing you, {name}.
answer.order.revive:
  - Up you get, {name}.
answer.order.rest:
  - A short rest, then.
  - Gladly. My feet agree.
answer.order.leave:
  - As you wish. Good luck!
answer.yes.duel:
  - Very well, {name}. Defend yourself!
answer.sell.offer:
  - I can spare {count} × {item}, at {price} Zen each.
answer.buy.offer:
  - I'll take {count} × {item}, at {price} Zen each.
answer.offer.counter:
  - Not for that. Say {price} each?
  - Hm. I could do {price}.
answer.offer.last:
  - "{price} each, and that's my last word."
answer.yes.deal:
  - "Done: {count} × {item} for {price} Zen in all. I'm coming over."
answer.yes.confirm:
  - There's my side. Agree in the trade window, or with /barter agree.
answer.no.deal:
  - Then we have no deal.
answer.no.lacks:
  - I have no {item} to spare.
answer.no.unwanted:
  - I have no use for {item}.
answer.no.poor:
  - I can't afford {item}.
answer.no.mismatch:
  - That isn't what we agreed.
word.tank:
  - "tank"
word.healer:
  - "healer"
word.damage:
  - damage dealer
word.rest:
  - a rest
word.leisure:
  - some time off
word.social:
  - meeting people
word.adventure:
  - "hunting"
word.profession:
  - my trade
word.economy:
  - the market
word.training:
  - "training"
word.pvp:
  - a patrol
word.groupformation:
  - finding a group
word.instance:
  - a dungeon
word.raid:
  - a raid
word.siege:
  - the siege
word.other:
  - business of my own
word.helped:
  - helped me in a fight
word.grouped:
  - was in a party with me
word.traded:
  - traded with me
word.insulted:
  - insulted me
word.killed:
  - killed me
word.talked:
  - had a kind word for me
chat.ask.gear:
  - What's the best thing you own, {name}?
  - You look well kitted out, {name}.
  - "{name}, is that new?"
  - What do you trust most in a fight, {name}?
  - Show me your pride and joy, {name}.
  - If you could keep one piece, {name}, which?
  - I need better gear. What have you got, {name}?
  - Something on you is gleaming, {name}.
chat.tell.gear:
  - "{item}. I polish it every night."
  - "This here: {item}."
  - "{item}, and it hasn't let me down yet."
  - "{item}. Look, but don't touch."
  - Nothing I have beats my {item}.
  - "{item}. It looks better than it smells."
  - You'll mean my {item}.
  - "{item}, until I find something finer."
chat.close.gear:
  - Now I'm jealous.
  - It suits you.
  - Mind you keep it mended.
  - I'd sleep with that under my pillow.
  - Leave it to me in your will.
  - I've seen worse on a lord.
  - One day I'll have one too.
  - It's the wearer that counts, I always say.
chat.ask.hunt:
  - Where would you hunt at level {level}, {name}?
  - I'm level {level} and bored. Any ideas, {name}?
  - "{name}, know a good spot for level {level}?"
  - What can someone of level {level} take on, {name}?
  - Point me at something to fight, {name}. Level {level}.
  - I've done level {level} to death. Where next, {name}?
  - You get about, {name}. Where's the game for level {level}?
  - My purse is thin. Where does level {level} earn, {name}?
chat.tell.hunt:
  - Try {spot}, in {place}.
  - "{place}. Look for the {monster}."
  - The {monster} at {spot} would suit you.
  - "{spot}. Take bread, it's a walk."
  - In your boots I'd go to {place}.
  - There's always a {monster} at {spot}.
  - "{place}, around {spot}. One at a time, mind."
  - Ever fought a {monster}? {place} has them.
chat.close.hunt:
  - I'll mark it on my map.
  - If I die there, I'll haunt you.
  - Sounds like work. Good.
  - I owe you an ale for that.
  - Don't tell everyone, will you?
  - I was afraid you'd say that.
  - I'd better pack more potions.
  - Worth a look, thanks.
chat.ask.price:
  - What do the shops pay for {item} these days, {name}?
  - "{name}, is {item} worth carrying?"
  - I have {item} in my bag. What's it worth, {name}?
  - You know prices, {name}. {item}?
  - Guess what {item} fetches, {name}.
  - Should I sell my {item}, {name}?
  - How much for {item} over the counter, {name}?
  - I can never remember what {item} sells for.
chat.tell.price:
  - "{price} Zen, at any vendor."
  - They'll give you {price} and act hurt.
  - "{price}. Not a Zen more, I've tried."
  - Last I looked, {price} Zen.
  - "{price} apiece, wherever you go."
  - Expect {price}, and count your change.
  - The going rate is {price}.
  - "{price} Zen. A quarter of its worth, as ever."
chat.close.price:
  - Daylight robbery.
  - I'm in the wrong trade.
  - Well, it adds up.
  - So much for early retirement.
  - I'll keep it a while, then.
  - No wonder they own the nice houses.
  - More than I feared.
  - And I carried it all this way.
chat.ask.craft:
  - What's your trade, {name}?
  - Those are working hands, {name}.
  - "{name}, what do you do when you're not fighting?"
  - Did you ever learn a craft, {name}?
  - I'm thinking of changing trades. What's yours, {name}?
  - How do you pay for your bread, {name}?
  - You smell of the workshop, {name}.
  - Are you any good at making things, {name}?
chat.tell.craft:
  - "{profession}, and proud of it."
  - I'm a {profession}. It pays for the repairs.
  - "{profession}. I still have all my fingers."
  - "{profession}, between dungeons."
  - Level {level}, and a {profession} on the side.
  - They call me a {profession}. Some with a straight face.
  - "{profession}. The gathering is the hard part."
  - A {profession}, for my sins.
chat.close.craft:
  - Somebody has to.
  - I'll know whom to ask.
  - Honest work, that.
  - I'd never have the patience.
  - Make me something nice one day.
  - That explains the stains.
  - Do friends get a discount?
  - I'd have guessed something else.
chat.ask.dungeon:
  - Which dungeon would take a level {level}, {name}?
  - I fancy something underground, {name}. Level {level}.
  - "{name}, where's the real loot at level {level}?"
  - If I found four friends, {name}, where would we go? Level {level}.
  - Is level {level} enough for anywhere deep, {name}?
  - Name me a boss for level {level}, {name}.
  - Wolves are dull at level {level}. What else is there, {name}?
  - Where do groups of level {level} go, {name}?
chat.tell.dungeon:
  - "{place}. Bring a healer you trust."
  - "{monster} waits at the end of {place}."
  - "{place}, if you don't mind the dark."
  - Go and see {monster}, in {place}.
  - That would be {place}.
  - "{place}. Let the tank go first."
  - "{place}, and keep off the marked ground."
  - "{place}. Give {monster} my regards."
chat.close.dungeon:
  - Now I only need a tank.
  - I'll make my will first.
  - Even the name is damp.
  - I'll ask around for a group.
  - How hard can it be?
  - You go first.
  - I'll get my boots mended.
  - That's one for a brave day.
chat.ask.people:
  - Anything happen to you lately, {name}?
  - What's new with you, {name}?
  - Met anyone, {name}?
  - Come on, {name}, give me some gossip.
  - How has the road treated you, {name}?
  - You have the look of someone with a story, {name}.
  - Who have you run into, {name}?
  - Tell me something I don't know, {name}.
chat.tell.people:
  - Well, {name} {deed}.
  - You know {name}? That one {deed}.
  - "{name} {deed}, would you believe."
  - Only that {name} {deed}.
  - "Between us: {name} {deed}."
  - Let me see. {name} {deed}.
  - I won't forget that {name} {deed}.
  - The short of it is that {name} {deed}.
chat.close.people:
  - It's a small realm.
  - I'll keep an eye out for that one.
  - You do meet all sorts.
  - And I just stood here all day.
  - My lips are sealed.
  - Things always happen to you.
  - I'll remember the name.
  - That'll make a song some day.
chat.toast:
  - Mugs up, all of you!
  - "A toast: to coming home!"
  - To sharp blades and soft beds!
  - Everyone, to the ones who didn't run!
  - "Raise them high: to the next level!"
  - Drink with me, to luck!
  - To our banner, and whoever washes it!
  - Here's to this very table!
chat.cheers:
  - Hear, hear!
  - Bottoms up!
  - Your health!
  - And many more!
  - Down it goes!
  - Well toasted!
  - To that!
  - Mind the foam!
chat.dance:
  - Come on, all together now!
  - Who knows this step?
  - On three. One, two...
  - I'm not dancing alone. Up you get!
  - Left foot first, everyone!
  - Make room, we're dancing!
  - Follow my feet!
  - This one's from my village. Join in!
chat.angling:
  - Room for one more, {name}?
  - Are they biting, {name}?
  - I'll take this side, {name}.
  - First fish buys the ale, {name}.
chat.onlooker:
  - Go on, {name}!
  - My money's on {name}.
  - Guard up, {name}!
  - That will leave a mark, {name}.
story.first-clear:
  - "{name}'s party was the first to clear {place}."
  - Nobody had cleared {place} until {name}'s party did.
story.first-heroic:
  - "{name}'s party was the first to clear {place} on heroic."
story.first-raid:
  - "{place} fell for the first time, to {count} raiders under {name}."
story.first-dungeon:
  - "{name} came through a first dungeon: {place}."
story.milestone:
  - "{name} reached level {level}, in {place}."
story.world-boss:
  - "{name} and others brought down {monster} in {place}."
story.rare-find:
  - "{name} carried a rare prize out of {place}: {item}."
  - "The dice favoured {name} in {place}, with a rare prize: {item}."
story.friendship:
  - "{name} and {other} became friends."
story.insult:
  - "{name} insulted {other} in {place}, and was not forgiven."
story.greed:
  - "{name} rolled need on {item} in {place}, with no use for it."
story.desertion:
  - "{name} walked out on {other} and the others after a wipe in {place}."
story.broken-promise:
  - "{name} had promised {other} to come to {place}, and never came."
story.revenge:
  - "{name}, whom {other} had killed more than once, took revenge in {place}."
  - "{name} settled an old score with {other} in {place}."
story.company-named:
  - After {count} clears together, {names} are known as the {company}.
  - "{names} came out of {place} with {count} clears behind them, and with a name: the {company}."
story.company-famed:
  - With {place}, the {company} have cleared {count} dungeons.
story.company-broken:
  - The {company} broke up, because {name} would no longer go with {other}.
story.company-parted:
  - After {count} clears, the {company} have drifted apart.
story.company-farewell:
  - "{name} of the {company} has left the realm."
story.first-capture:
  - "{guild}, under {name}, took the empty castle."
story.capture:
  - "{guild} took the castle from {rival}."
  - "{rival} lost the castle to {name}'s {guild}."
  - The crown passed from {rival} to {guild}.
story.feud-capture:
  - "{guild} struck a blow in its feud, and took the castle from {rival}."
  - "{rival} lost the castle to its sworn enemy, {guild}."
story.comeback:
  - After {count} lost battles, {name} led {guild} to the crown at last, against {rival}.
story.losing-streak:
  - "{guild} has lost {count} battles in a row under {name}."
story.winning-streak:
  - "{guild} has won {count} battles in a row under {name}."
story.guild-raid:
  - "{guild} cleared {place} for the first time, with {name} leading {count}."
story.bank-drawn:
  - "{name}, master of {guild}, took {count} Zen of the members' dues."
story.new-master:
  - "{name} succeeded {other} as master of {guild}."
story.guild-founded:
  - "{name} founded {guild}."
story.guild-ended:
  - "{guild} is no more. {name} was its last master."
story.guild-split:
  - "{name} broke with {other} {why}, and led {count} of {guild} into {rival}."
story.guild-joined:
  - "{name} joined {rival}, to be with {other}."
story.guild-changed:
  - "{name} left {guild} for {rival}, {why}."
story.guild-left:
  - "{name} left {guild}, {why}."
story.betrayal:
  - In the midst of their feud, {name} went over from {guild} to {rival}, {why}.
story.truce-betrayed:
  - "{name} of {guild} broke the truce with {rival}, a few steps from the throne room."
  - "{guild} turned on {rival} in the keep, though they had a truce."
story.feud-begun:
  - "{name} of {guild} has had enough of {rival}, and the two guilds are in a feud."
  - A feud broke out between {guild} and {rival}.
story.feud-settled:
  - "{name} and {other} made peace between {guild} and {rival}."
story.own.insult:
  - "{name} insulted me in {place}. I'd keep away from that one."
story.own.greed:
  - "{name} rolled need on {item} with no use for it. I was there."
story.own.desertion:
  - "{name} walked out on us after a wipe in {place}."
story.own.broken-promise:
  - "{name} promised to come to {place} with us, and left us waiting."
news.seen:
  - "I was there: {text}"
  - I saw it myself. {text}
  - You missed something. {text}
news.announced:
  - "It was cried out for all to hear: {text}"
  - "In case you were away: {text}"
news.told:
  - Have you heard? {text} {teller} told me.
  - "I have this from {teller}: {text}"
  - "{text} So {teller} says."
  - Here's news, by way of {teller}. {text}
news.rumour:
  - "Somebody told me this: {text}"
answer.news.seen:
  - "{text} I was there."
answer.news.announced:
  - "{text} It was announced."
answer.news.told:
  - "{text} {teller} told me."
  - "From {teller} I heard this: {text}"
answer.news.rumour:
  - "{text} So I was told."
answer.source.seen:
  - Nobody had to tell me. I was there.
answer.source.announced:
  - It was announced to the whole realm.
answer.source.told:
  - "{teller} told me."
answer.source.rumour:
  - Someone told me, who has since left the realm.
answer.no.grudge.insulted:
  - No. You insulted me, and I haven't forgotten.
  - After the way you insulted me? No.
answer.no.grudge.killed:
  - No. You killed me.
answer.no.grudge.greed:
  - No. You roll need on things that you have no use for.
  - So you can roll need on everything again? No.
answer.no.grudge.deserted:
  - No. You walked out on us after a wipe.
answer.no.grudge.broke-promise:
  - No. You promised to come, and left us waiting.
answer.no.grudge.hearsay:
  - No. I've heard how you treated my friend {friend}.
  - Not after what you did to {friend}. That's a friend of mine.
answer.no.grudge.other:
  - No. There's bad blood there.
answer.yes.outing:
  - "{place} at {hour}. I'll be there."
  - Count me in for {hour}.
answer.no.outing.busy:
  - Sorry, I'm spoken for around {hour}.
  - "{hour} doesn't work for me. Another hour, perhaps?"
answer.no.outing.unfit:
  - "I wouldn't fit that party for {place}: level, gear or lockout."
answer.no.outing.unwilling:
  - Thanks, but I don't feel like {place} today.
  - Not this time.
answer.welcome:
  - "{name}! Good to see you back."
  - There you are, {name}. I was wondering when you'd come.
  - Welcome back, {name}.
  - Hello again, {name}! It was quiet without you.
answer.along.now:
  - "{name}, I'm free just now. Shall we team up?"
  - Want some company, {name}? You lead.
  - How about it, {name}, like last time?
answer.along.later:
  - "{name}, we're going to {place} at {hour}. I'm keeping a seat for you."
  - "{place} at {hour}, {name}? There's a seat for you if you want it."
answer.blame:
  - That was your doing, {name}. Were you asleep?
  - Well done, {name}. All dead.
  - One job, {name}. You had one job.
talk.aid:
  - Here, {name}. This should help.
  - Hold still, {name}.
  - For the road, {name}.
  - No charge, {name}.
farewell.guild.losing:
  - I'm tired of losing, {name}. I'm leaving.
farewell.guild.stingy:
  - I don't pay dues to fill your purse, {name}. I'm leaving.
farewell.guild.grudge:
  - I won't serve under {name} any longer.
farewell.guild.friends:
  - No hard feelings, all. I'm going where {name} is.
word.why.losing:
  - after too many lost battles
word.why.stingy:
  - over the master's hand in the bank
word.why.grudge:
  - over a quarrel with the master
word.why.friends:
  - to be with friends
word.rescued:
  - saved my life
word.cleared:
  - cleared a dungeon with me
word.kept-promise:
  - kept a promise to me
word.greed:
  - took loot from me out of greed
word.failed:
  - let our group die
word.deserted:
  - walked out on me after a wipe
word.broke-promise:
  - left me waiting
word.stingy:
  - dipped into our guild's bank
word.defected:
  - turned against my guild
word.hearsay:
  - wronged a friend of mine
word.cohort:
  - set out into the world with me
word.guildmate:
  - is an old guildmate of mine
word.rival:
  - is an old rival of mine
company.first:
  - Iron
  - Muddy
  - Merry
  - Silent
  - Wayward
  - Lucky
  - Grey
  - Stubborn
  - Hungry
  - Last
  - Copper
  - Sleepless
  - Tattered
  - Bold
company.second:
  - Lanterns
  - Badgers
  - Boots
  - Magpies
  - Kettles
  - Ravens
  - Hammers
  - Foxes
  - Candles
  - Otters
  - Thistles
  - Keys
  - Moths
  - Hounds

# A commander to its side in a siege
answer.siege.plan.rush:
  - "All squads on one gate, and no stopping."
  - "Nothing clever. Everyone on the same gate!"
answer.siege.plan.split:
  - "Spread out along the wall. They cannot brace every gate."
  - "A few squads to each gate. One of them will give."
answer.siege.plan.feint:
  - "Decoys, make a noise. The rest of you stay out of sight until I say."
  - "We draw them to one gate, and break another."
answer.siege.plan.statues:
  - "The statues first. Without them, their gates are only wood."
  - "Leave the gate for now. Bring down every statue you can reach!"
answer.siege.plan.barrage:
  - "Crews to the catapults. No shoulder stops a stone."
  - "Load the catapults, and keep them loaded!"
answer.siege.plan.lurk:
  - "Hang back. Let the others bleed for the last gate."
  - "We wait, and walk in fresh when the work is done."
answer.siege.plan.hold:
  - "We meet them where they come, and we stay there."
  - "Shoulders to the gate, the rest of you in front of it. Hold!"
answer.siege.plan.sally:
  - "Out through the posterns. Pick off whoever is alone."
  - "We are not waiting for them. Out, and hunt!"
answer.siege.plan.depth:
  - "Brace every inner gate, and fight only under the statues."
  - "Let them come deep. We hold the inner gates, all of them."
answer.siege.plan.reserve:
  - "Stay behind the wall, and run to whichever gate they try."
  - "Lookouts at every gate. The rest of you, be ready to move."
answer.siege.why.worked-before:
  - "We have fought this lot before. I know what to do here."
  - "I remember how it went last time."
answer.siege.why.stalled:
  - "This is too slow. That wall will outlast us."
  - "We are getting nowhere. New plan!"
answer.siege.why.outflanked:
  - "They are at another gate too!"
  - "They have come at us in two places."
answer.siege.why.pressed:
  - "The gate will not last like this."
  - "We are losing the wall. New plan!"
answer.siege.why.ally:
  - "Our partners have made their move, and we go with them."
  - "We do as our partners do."
answer.siege.truce.made:
  - "We have a truce with {guild}. Save your blows for the castle."
  - "Leave {guild} alone, for now."
answer.siege.truce.ended:
  - "The truce with {guild} is over. There is only one crown."
  - "{guild} is no friend of ours any more."
