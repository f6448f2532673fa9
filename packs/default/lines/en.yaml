# What bots say. The nth variant of a key means the same in every language.

talk.square:
  - Busy today, isn't it?
  - I only came for bread. That was an hour ago.
  - Has that fountain always leaned like that?
  - Good to have cobbles underfoot again.
  - My friend said five minutes. I have aged.
  - Somebody here smells of swamp. It may be me.
  - I like this town. Nothing in it tries to eat me.
  - Hello, everyone!
  - Do the guards ever blink?
  - One day they'll put up a statue of me. A small one would do.
  - I threw a coin in the well and wished I had it back.
  - So many new faces lately.
  - I had a plan for today. It was a good one, too.
  - Why does everyone run everywhere?
  - My mother wanted me to be a baker.
  - They say the roads are getting worse.
  - That is a lot of armour for a trip to the grocer.
  - I got lost on the way here. I was born here.
  - Whoever lights all these lamps deserves a raise.
  - Best spot in town for watching people.
  - My knee says rain. My knee is usually wrong.
  - I remember when a single wolf scared me.
  - Is it just me, or have repairs got dearer?
  - Back in one piece. Mostly.
  - I should write home more often.
  - Every hero in the realm, and nobody sweeps the square.
  - There's a stone in my boot. We've been through a lot together.
  - Something smells delicious.
  - I'm not idle. I'm between adventures.
  - I heard someone fished up a pearl as big as an egg.
  - Do you think the other side has a nicer square?
  - A priest told me to take it easy. Then he charged an ogre.
  - Never lend money to a mage. It vanishes.
  - A ranger's wolf just ate my lunch.
  - What does a knight do about an itch?
  - I'm saving up for a house. So far I can afford the doorknob.
  - The banners look fine in this wind.
  - I flew in. My stomach is arriving later.
  - Wave at a stranger. It costs nothing.
  - I came here for something. What was it?
  - My bag is nine parts teeth by now.
  - Nothing beats coming home with a full purse.
  - Who do you reckon will hold the castle next?
  - I've been told this helmet makes me look wise.
  - Grandmother did all this without potions, and uphill.
  - If anyone asks, I'm out slaying something.
  - The pigeons here fear nothing.
  - I could stand here all day. I have, in fact.
  - Mind your purses, it's getting crowded.
  - "First rule of the wilds: it is never just one spider."
  - Tomorrow I'll get up early. This time I mean it.
  - I know a shortcut. It takes a bit longer.
  - Does the smith ever stop hammering?
  - You meet everyone here sooner or later.
  - I can't get that tavern song out of my head.
  - They never mention all the walking in the ballads.
  - A whole day without dying. I'm proud of that.
  - Where do boars keep their coins? No, don't tell me.
  - Safe roads to all who are heading out.
  - It's not a bad life, all told.

talk.tavern:
  - Another round!
  - To absent friends.
  - It was this big, I swear.
  - Just the one, and then I'm off.
  - What's in the stew? Actually, never mind.
  - Put it on my slate.
  - My mug has a hole in it. At the top.
  - There were ten of them. Well, three. Big ones, though.
  - Somebody sing something. Not you.
  - This table has wobbled since I was level one.
  - Here's to the healers!
  - I didn't run away. I was luring it.
  - Best ale this side of the ferry.
  - Never play dice with a ranger. The wolf helps.
  - At last my feet are warm.
  - Whose round is it? I only know it isn't mine.
  - This scar? A drake. This one? A tin of biscuits.
  - The barkeep knows everything and tells nothing.
  - I'm drinking to restore my mana. It's medicinal.
  - A skeleton walks into a tavern and orders an ale and a mop.
  - Cheers, all!
  - You could shoe a horse with this bread.
  - One day I'll open a tavern of my own.
  - The bard left out the part where I saved everyone.
  - Shut the door, there's a draught!
  - I love you all. I mean it.
  - They say the cellar goes deeper than the well.
  - I once arm-wrestled an ogre. Ask me how the arm is.
  - Is the floor moving, or am I still on the ferry?
  - No shop talk today. So, what did everyone loot?
  - To full bags and short walks home!
  - Water? I've seen what lives in it.
  - Every good plan I've had began at this table. The bad ones too.
  - Who ordered the roast? Too late.
  - Mages, please stop chilling other people's soup.
  - Stop me if you've heard this one.
  - I'll regret this in the morning.
  - It's quieter in a goblin camp.
  - My cousin saw a wraith once. Married it, nearly.
  - Move up, there's room for one more.
  - I earned this one.
  - The ale gets better with every mug.
  - I'd dance, but this armour takes a while to stop.
  - Someone carved my name into this bench. Misspelt.
  - Half my Zen goes on ale. The rest I waste.
  - To those who stood in front!
  - Last time I sat here I woke up on a boat.
  - Good company, bad chairs.
  - And then the chest bit me.
  - The monsters will keep till tomorrow.

talk.reply:
  - True enough.
  - Ha!
  - You don't say.
  - I was just thinking that.
  - If you say so.
  - Tell me about it.
  - Well said.
  - Hm. Maybe.
  - You said that yesterday.
  - I'll drink to that.
  - Really?
  - That's the spirit.
  - Never change.
  - I've heard stranger things.
  - Same here.
  - Don't get me started.
  - Someone should write that down.
  - My aunt always says that.
  - Fair point.
  - Sorry, I wasn't listening.
  - Such is life.
  - Not so loud!
  - You and your stories.
  - Can't argue with that.
  - Oh, here we go.
  - I'll have to think about that.
  - Heh. Good one.
  - That explains a lot.
  - Who knows?
  - You may be on to something.
  - I'll pretend I didn't hear that.
  - Quite so.
  - There are worse things.
  - Spoken like a true adventurer.
  - Is that so?
  - You too, eh?
  - Put that in a song.
  - Well, well.
  - I like the way you think.
  - Let's leave it at that.

talk.rest:
  - Just five more minutes.
  - My feet have resigned.
  - Wake me if anything catches fire.
  - Ah. Sitting.
  - I'm only resting my eyes.
  - Even my bruises have bruises.
  - The realm can save itself for an hour.
  - I could sleep for a week.
  - Boots off. Sorry, everyone.
  - Peace and quiet at last.
  - I dreamt I was sorting my bag again.
  - A helmet makes a poor pillow.
  - I'm not getting up. Ever.
  - Who is snoring?
  - Doing nothing, and doing it well.
  - That was a long day.
  - Something in my back just went click.
  - Resting is half the training.
  - I'd kill for a hot bath. I've killed for less.
  - Counting sheep. They keep dropping loot.
  - Don't mind me.
  - I should darn these socks. Later.
  - Nowhere to be. Lovely.
  - Was that a yawn or a bear?
  - A nap, and then heroics.

talk.campfire:
  - Put another log on.
  - Why does the smoke always follow me?
  - Everything tastes better outdoors.
  - Did you hear that? Probably nothing.
  - Anyone know a ghost story?
  - Roasted in front, frozen behind.
  - I could watch the flames for hours.
  - It's not burnt, it's well done.
  - Come, sit. The fire is free.
  - Who takes first watch?
  - Next time the mage lights it from further away.
  - My socks are steaming.
  - This reminds me of home.
  - I wonder who lit this fire first.
  - The midges have found me.
  - All we need now is a lute.
  - Careful, sparks.
  - Nobody is a stranger at a fire.
  - Did anyone bring salt?
  - Out here you can hear yourself think.

talk.sight:
  - "So this is it: {spot}."
  - "{spot}. Worth every blister."
  - "{spot}! I thought it would be bigger."
  - I wish I could paint.
  - "{spot}, just as Grandfather described it."
  - I never get tired of this view.
  - "One more off my list: {spot}."
  - Imagine the stories this place could tell.
  - "{spot}. Who comes up with these names?"
  - Everyone runs past. Nobody looks.
  - I'd build a cottage right here.
  - "{spot}. They'll never believe me at home."
  - The light is just right.
  - It makes you feel small, in a good way.
  - "Note for my diary: {spot}, very fine."
  - I came here as a child.
  - "{spot}. The ballad doesn't do it justice."
  - A good place for a picnic.
  - I took a wrong turn, and I'm glad.
  - "{spot}. I'll be back."

talk.fishing:
  - Shh. You'll scare them.
  - Not a nibble.
  - The one that got away was enormous.
  - One more boot and I'll have a pair.
  - I think they're laughing at me.
  - It isn't about the fish.
  - Something's tugging!
  - The secret is in the worm.
  - They were biting yesterday.
  - Come on, supper.
  - Last cast. Really.
  - There's an old carp in here that knows my name.
  - Weeds again.
  - A bad day's fishing beats a good day's dying.
  - I'm really just feeding them.

talk.market:
  - How much? For that?
  - Just looking, thanks.
  - They pay a quarter and smile about it.
  - What do they do with all the teeth?
  - I can see the bottom of my bag again!
  - Bread, water, potions. What did I forget?
  - It was cheaper last week.
  - I don't need it. I want it.
  - Rich for a whole minute.
  - The repairs cost more than the trip brought in.
  - Barely used. The last owner was a skeleton.
  - I tried haggling. The price went up.
  - Is this the end of the queue?
  - Never shop hungry.
  - You can't have too many potions.
  - Does it come in green?
  - I should have been a merchant.
  - Buy cheap, die twice.
  - A pleasure doing business.
  - My purse is getting nervous.

talk.craft:
  - Measure twice, swear once.
  - That's meant to look like that.
  - Ow. My thumb.
  - My best work yet.
  - Is it supposed to smoke?
  - Nearly there.
  - My old master would have found a flaw.
  - You can't rush good work.
  - Why is there a bit left over?
  - The recipe is more of a suggestion.
  - Who has had my tongs?
  - Nothing beats handmade.
  - Stand back a little. A little more.
  - Eyebrows grow back.
  - One more, for practice.

talk.gather:
  - There you are.
  - This is good stuff.
  - My back won't thank me for this.
  - Nobody else knows this spot. I hope.
  - Just lying around, and free!
  - A few more and I have enough.
  - Always leave a little for the next one.
  - Why is the best always next to something with claws?
  - Honest work.
  - I'll never get these nails clean.
  - Into the bag with you.
  - I can already see what I'll make of it.

talk.training:
  - Take that, straw man!
  - I think it's weakening.
  - Footwork. It's all footwork.
  - Ninety-eight, ninety-nine... where was I?
  - Undefeated against dummies.
  - It looked at me funny.
  - Again, and properly this time.
  - If only ogres held this still.
  - Did anyone see that one?
  - Sweat now, bleed less later.
  - I call this one Gerald.
  - I missed. It doesn't even move.
  - Just warming up.
  - I'll feel that tomorrow.
  - Who keeps mending these things?
  - Breathe in, strike, breathe out.
  - Getting faster.
  - Nothing personal, old friend.
  - I have straw in places I can't name.
  - Let's call it a draw.

talk.hunt:
  - "{monster} ahead. This one's mine."
  - Another {monster}. Where do they all come from?
  - Hold still, {monster}.
  - Nothing personal, {monster}.
  - Next!
  - You'd better be carrying something good.
  - "{monster}. I'll be seeing those in my sleep."
  - Over here, {monster}!
  - One more, then a break.
  - They looked smaller from the road.
  - I've lost count.
  - Bad day to be you, {monster}.
  - Good hunting here.
  - Ugh, the smell.
  - "{monster} in sight. Quietly, now."
  - One at a time, please.
  - You're paying for my supper, {monster}.
  - I'm getting the hang of this.
  - Don't bring your friends.
  - Your move, {monster}.

talk.patrol:
  - All quiet. Too quiet.
  - Fresh tracks. Not ours.
  - Eyes open.
  - They came through here yesterday.
  - Nobody gets past me.
  - Something moved over there.
  - I just threatened a bush.
  - A fine place for an ambush.
  - One more round.
  - This is our road.
  - Come out, I know you're there.
  - War is mostly walking.
  - I have a score to settle out here.
  - Watch the flanks.
  - Perhaps they heard I was coming.

talk.challenge:
  - You're a long way from home!
  - Wrong colours, friend.
  - Defend yourself!
  - This land is ours!
  - I've been waiting for you.
  - Let's see what you've got.
  - The graveyard is that way. Allow me.
  - Stand and fight!
  - That's far enough.
  - Enemy sighted!
  - This is for last time!
  - Nice armour. Shame about it.
  - You and me, now.
  - Lost, are we?
  - For the banner!

talk.flee:
  - Nope, nope, nope!
  - I've left something on the stove!
  - Tactical retreat!
  - Too many! Too many!
  - Help!
  - This was a bad idea!
  - We'll finish this later!
  - Out of my way!
  - Not today!
  - Legs, don't fail me now!

talk.revived:
  - That never happened.
  - Ow.
  - Right. Where was I?
  - Good to have a pulse again.
  - I nearly had it, too.
  - The gravedigger greets me by name now.
  - There goes the repair money.
  - Cold over there. I don't recommend it.
  - More carefully this time.
  - Back from the dead, and hungry.

talk.level-up:
  - Level {level}!
  - "{level} at last!"
  - Level {level}. I feel taller.
  - Ding! {level}.
  - Level {level}, and still in one piece.
  - "If Mother could see me now: level {level}!"
  - That's {level}. Drinks are on me.
  - Level {level}. Tremble, wildlife.
  - "{level}! That took long enough."
  - "Hard work pays: level {level}."

talk.new-gear:
  - "{item}! And it fits!"
  - "Look at this: {item}."
  - "{item}. How do I look?"
  - Out with the old. Hello, {item}.
  - "{item}, at last!"
  - "{item}. Not a scratch yet."
  - "My lucky day: {item}."
  - "{item}. Now we're talking."
  - "{item}. I'll grow into it."
  - "{item}, and mine, all mine."

talk.depart:
  - "Next stop: {place}."
  - I'm off. {place} is calling.
  - "{place}, here I come."
  - Time to go. See you around!
  - "If anyone wants me: {place}."
  - "{place} next. Wish me luck."
  - Right, enough standing about.
  - "{place}. That's left from here, isn't it?"
  - Bags packed, boots laced. {place} it is.
  - Take care, everyone.
  - "{place} won't come to me, sadly."
  - I'm late already.
  - On the road again.
  - My plan says {place}, so off I go.
  - Save my seat.

talk.ferry:
  - I always just miss it.
  - Is that boat meant to sit so low?
  - I get seasick on the pier.
  - Smell that sea air.
  - Can anyone here swim in armour?
  - They should build a bridge.
  - Keep your eyes on the horizon.
  - Something big just swam past.
  - That gull is after my bread.
  - At least it isn't walking.

trade.offer:
  - "WTS {count} × {item}, {price} each, at the market."
  - "{item} for {price} a piece. I've put {count} on the market."
  - "Selling {item}: {count} at {price}. First come, first served."
  - "Fresh on the market: {count} × {item} at {price}."
  - "{count} × {item}, carried all the way myself. {price} each at the market."
  - "Who needs {item}? {count} on the market at {price}."
  - "{item} at {price}, and you won't see finer. {count} on offer."
  - "My bag is lighter by {count} × {item}. Yours for {price} each at the market."
  - "One careful owner: {count} × {item}, {price} each, on the market now."
  - "WTS {item} ({count}), {price} each. No haggling, it's on the market."

world.musing:
  - "{place} is lovely at this hour."
  - "Greetings, all! Today's view: {place}."
  - "{place}: good air, odd neighbours."
  - Does anyone else talk to their weapon?
  - "{place} again. I should pay rent."
  - "Reminder: repair before you leave town."
  - Whoever drew my map has never seen {place}.
  - What lies past the edge of the map, do you think?
  - "{place} grows on you. So does moss."
  - "To whoever helped me earlier: thank you!"
  - I could walk {place} blindfolded by now.
  - Good hunting, everyone.
  - "{place}, four stars out of five. Long walk."
  - Do monsters tell stories about us?
  - "Lost a sock. Last seen: {place}."
  - "To the new folk: it gets easier. Then harder."
  - "{place} was quieter in my day."
  - Eat something, drink something, stretch your legs.
  - Someone should write a song called "{place}".
  - I've decided that boars are just angry bacon.
  - "Report from {place}: nothing to report."
  - Proud to wear our colours today.
  - "{place} smells different after rain."
  - "Knight, priest, mage or ranger: who has the worst of it?"
  - "When I retire, I know where: {place}."
  - The shortcut was not a shortcut.
  - "{place} is bigger than it looks."
  - One day I'll see the castle from the inside.
  - Say what you like about {place}, it's never dull.
  - Still alive, in case anyone wondered.

answer.rest:
  - Putting my feet up. {place} is good for that.
  - Half asleep, sorry. {place}, if you're looking for me.
  - Taking a break. {place} can manage without me.
  - Resting. Ask me again after my nap.

answer.leisure:
  - Just seeing what {place} has to offer.
  - Taking it easy. {place} is nice today.
  - Nothing useful, and loving it.
  - An hour off. Where? {place}.

answer.social:
  - Catching up on gossip. {place} is full of it.
  - Out among people. {place}, come along!
  - Chatting with friends. You know how it is.
  - "{place}, good company, no plans."

answer.adventure:
  - Out hunting. {place} has plenty to go round.
  - Making {place} a little safer.
  - Monsters, loot, more monsters. The usual.
  - "Earning my keep. Today's ground: {place}."

answer.profession:
  - Working. {place} has good materials.
  - Gathering and making things. My hands are full.
  - "Plying my trade. Today's workplace: {place}."
  - Filling my bag with whatever {place} can spare.

answer.economy:
  - Running errands. {place} is bleeding me dry.
  - Selling junk, buying bread.
  - At the market. {place} has its prices, I tell you.
  - Stocking up for the next trip.

answer.training:
  - Hitting a dummy. I'm winning.
  - Training. {place} has the most patient dummies.
  - Practising. Can't stop, I'll lose count.
  - Working on my form. {place}, by the dummies.

answer.pvp:
  - On patrol. {place} won't guard itself.
  - Looking for trouble. {place} usually has some.
  - Quiet, the enemy may be near.
  - "Showing our colours. My post: {place}."

answer.travel:
  - "On the road. Right now: {place}."
  - Just passing through {place}.
  - Travelling. It's further than I remembered.
  - On my way somewhere. {place}, says the signpost.

answer.fight:
  - Bit busy! Fighting!
  - Not now, something is trying to kill me.
  - In a fight! {place}! Later!
  - One moment. Ow. One moment.

answer.dead:
  - Dead, at the moment. It'll pass.
  - Looking for my body. {place}, somewhere.
  - "{place} won this round."
  - I've been better. I've been alive, for one.

answer.party:
  - I'm with {name}'s party, in {place}.
  - Following {name} just now. Later, perhaps?
  - Can't stop, {name} is waiting.
  - Out with {name}, somewhere in {place}.

talk.greeting:
  - Safe travels!
  - May the road be kind to you.
  - Keep your boots dry.
  - Good hunting!
  - Well met.
  - Mind how you go.
  - Fair winds to you.
  - Come home in one piece.
  - A light pack and a heavy purse to you.
  - Fine cloak, that.
  - Still alive, I see. Good.
  - Don't feed the wolves.
  - Give my regards to the road.
  - May your bread stay soft.
  - Watch out for spiders.
  - Good to see a friendly face.
  - Luck go with you.
  - Don't miss the ferry.
  - Sharp blades and soft beds!
  - Until next time.

answer.greeting:
  - Well met, traveller!
  - Hello there.
  - Oh! Hello.
  - Good day to you.
  - And to you, stranger.
  - A friendly face. That makes a change.
  - Have we met? No matter. Hello!
  - Safe travels to you.
  - You look like you're going places.
  - Greetings!
  - Nice of you to notice me.
  - If you need a hand out there, just ask.

answer.friend:
  - "{name}! Good to see you again."
  - Well, if it isn't {name}.
  - Hello, {name}. Keeping out of trouble?
  - "{name}, my friend!"
  - I haven't forgotten you, {name}.
  - There you are, {name}.
  - Always a pleasure, {name}.
  - "{name}! Still in one piece?"

talk.friend:
  - "{name}! It's been a while."
  - Hello again, {name}.
  - Small world, {name}.
  - "{name}, you owe me an ale."
  - Looking well, {name}.
  - We should go out again, {name}.
  - Is that you, {name}?
  - Take care, {name}.

answer.insult:
  - Move along.
  - Charming.
  - I'll remember that face.
  - Not today.
  - Who raised you, goblins?
  - Keep your distance.
  - We are not friends.
  - Go and bother a bear.

answer.thanks:
  - Thank you, {name}!
  - That was well timed, {name}.
  - I owe you one, {name}.
  - I nearly had it. But thanks, {name}.
  - Much obliged, {name}.
  - You didn't have to, {name}. I'm glad you did.

talk.thanks:
  - Thanks, {name}.
  - Good shot, {name}.
  - Next one's on me, {name}.
  - Kind of you, {name}.
  - Two are better than one, {name}.
  - I'll return the favour, {name}.

answer.duel-won:
  - Well fought, {name}.
  - Closer than it looked, {name}.
  - Again, whenever you like.
  - No hard feelings, I hope.

answer.duel-lost:
  - I yield! Well done, {name}.
  - The sun was in my eyes.
  - Ow. You win, {name}.
  - You must teach me that one.

answer.decline.unwilling:
  - Thanks, but I'd rather go it alone today.
  - Not this time. I have plans of my own.
  - Kind of you, but I'm not in the mood for company.
  - Another day, perhaps. I like my own pace.

answer.decline.resting:
  - Sorry, I've only just sat down.
  - Not now. My feet are on strike.
  - I'm resting. Ask me when I'm awake.
  - Too tired, I'm afraid.

answer.decline.working:
  - Sorry, I have work to finish.
  - Business first, I'm afraid.
  - I can't. These errands won't run themselves.
  - Too busy just now.

answer.decline.dead:
  - You seem to be dead. See to that first.
  - I don't follow ghosts.
  - Ask me again when you're breathing.

answer.decline.hostile:
  - We're in the middle of a fight!
  - Not while you're pointing that at me.
  - Let's settle this first.

answer.decline.outmatched:
  - Against you? I'd not last a breath.
  - Pick on someone your own size.
  - No, thank you. I like my teeth.

answer.joined.tank:
  - I'll take the hits. Stay behind me.
  - Shield's ready. Where to?
  - Let me go in first.
  - If it bites, send it my way.
  - Count on me to stand in the way.

answer.joined.healer:
  - I'll keep you on your feet.
  - Stay where I can see you.
  - Try not to bleed all at once.
  - Glad to come. Who's hurt?
  - You fight, I'll mend.

answer.joined.damage:
  - Just point me at something.
  - Glad to be along!
  - Lead on.
  - Company at last.
  - What are we hunting?
  - Right behind you.
  - Hello, all.
  - I was getting bored anyway.

answer.order.follow:
  - Right behind you.
  - Coming.
  - On your heels.

answer.order.stay:
  - We'll wait here.
  - Not moving an inch.
  - Holding.

answer.order.attack:
  - Pick one, and it's ours.
  - On your target.
  - With pleasure.

answer.order.passive:
  - Weapons down.
  - We'll start nothing.
  - Just watching, then.

answer.order.lead:
  - In a dungeon, the shield goes first.
  - Keep close, then.
  - Understood. Mind the corners.

answer.order.no-target:
  - Attack what? Pick a target first.
  - Which one? Give us a target.
  - Pick a target, and it's ours.

answer.order.you-tank:
  - "You are our tank, {name}. Go first, and we'll follow."
  - "You are the tank, {name}. After you!"

answer.order.no-guide:
  - Only a tank leads, and only in a dungeon. We'll follow you.
  - It takes a dungeon and a tank for that. After you!

party.banter:
  - So this is {place}.
  - Does anyone else hear that?
  - I'm not lost. I'm following.
  - We make a decent team.
  - Who packed the bread?
  - I could get used to company.
  - We need a name. All the good bands have one.
  - Is there a plan, or is this it?
  - I came to {place} alone once. Once.
  - Ready when you are.
  - First round's on whoever falls first.
  - Somebody is treading on my cloak.
  - This will make a good story, with some changes.
  - Quiet, isn't it? I don't trust it.
  - If we find a crown, I saw it first.
  - My boots were new this morning.

party.shut-out:
  - I can't get to where you are. I'll wait here.
  - This is as far as I can go. Fetch me on your way back.
  - The way is shut to me, so I'm staying put.

party.mana:
  - A moment, I need a drink.
  - Out of mana. Don't start anything.
  - Let me catch my breath.

party.raising:
  - Up you get, {name}.
  - No lying about, {name}.
  - Hold on, {name}. I have you.

farewell.plan:
  - I must be off. Thanks for the company!
  - That's my time up. Good luck, all.
  - I have other things to see to. It was a pleasure.
  - This is where I leave you. Until next time!
  - Duty calls. Take care.

farewell.absent:
  - You seem to be elsewhere. I'll be on my way.
  - I've waited long enough. Find me when you're back.
  - Asleep on your feet? Farewell, then.
  - Nothing is happening, so I'll go. Goodbye!

farewell.finished:
  - That was our run. Thanks, and goodbye!
  - Good run. Queue again, and we may meet once more. Goodbye!
  - Thanks for the run. Goodbye, all!
  - Back to my own day, then. Goodbye!

farewell.other:
  - Goodbye, everyone.
  - I'll take my leave.
  - That's that, then. Farewell!
  - See you on the road.

party.boss:
  - There's {monster}. Let me go first.
  - "{monster} next. Watch your feet."
  - Everyone ready? That's {monster}.
  - Deep breath. {monster} hits hard.

party.wipe:
  - Well. That could have gone better.
  - Again, and this time with less dying.
  - I blame the floor.
  - We nearly had it.

party.cleared:
  - That's {place} done!
  - Well fought, all of you.
  - And stay down.
  - They'll sing about this. Quietly, but they will.

party.giving-up:
  - Three times is enough. Let's go home.
  - Not today, friends.
  - I can't afford another repair. I'm out.

call.tank:
  - A shield is wanted for {place}, about level {level}. We promise to stand behind it.
  - Who will go first into {place}? A knight near level {level}, we hope.
  - Brave company bound for {place} seeks someone braver. Level {level} or so.
  - Thick armour and thin patience needed in {place}, level {level}.
  - LF tank for {place}, level {level}.
  - "{place}, level {level}: all we lack is someone to get hit."
  - Any knight free for {place}? Around level {level}.
  - Tank wanted, {place}, level {level}. Dents are paid in thanks.
  - We have the courage for {place}. Who has the armour? Level {level}.
  - The front row is free in {place}. Level {level}.
  - One tank short for {place}, level {level} or thereabouts.
  - Who can keep a boss busy in {place}? Level {level}.
  - Seeking a wall with legs for {place}, level {level}.
  - No tank, no {place}. Level {level}, anyone?
  - "Knights of level {level}: {place} needs you."
  - Lead us into {place}! Tank, near level {level}.

call.healer:
  - We mean to come back from {place} alive. Is there a healer near level {level}?
  - Bandages are not enough for {place}. Priest wanted, level {level}.
  - Steady hands sought for {place}, about level {level}. Gratitude assured.
  - Who mends? We march on {place} at the hour. Level {level}.
  - LF healer for {place}, level {level}.
  - "{place}, level {level}: who keeps us standing?"
  - Any priest free for {place}? Around level {level}.
  - Healer wanted, {place}, level {level}. We wait for mana.
  - We expect to bleed in {place}. Healer, level {level}?
  - One healer short for {place}, level {level} or thereabouts.
  - Potions won't get us through {place}. Level {level}.
  - The back row is free in {place}, for a healer of level {level}.
  - Good patients seek a priest for {place}, level {level}.
  - No healer, no {place}. Level {level}, anyone?
  - "Priests of level {level}: {place} needs you."
  - Save us a walk from the graveyard in {place}. Healer, level {level}.

call.damage:
  - Bows and spells wanted for {place}, about level {level}.
  - There is room at our fire, and work in {place}. Level {level} or near it.
  - Something in {place} needs killing. Level {level}? Come along.
  - We set out for {place} at the hour, a few blades short. Level {level}.
  - Fair shares of whatever lies in {place}. Level {level}.
  - LF damage for {place}, level {level}.
  - Mages and rangers, {place} awaits. Level {level}.
  - "{place}, level {level}: bring something that hurts."
  - Nearly ready for {place}. More damage, level {level}?
  - Who hits hard at level {level}? We're for {place}.
  - Free places for arrows and fireballs in {place}, level {level}.
  - The bosses of {place} won't kill themselves. Level {level}.

call.company:
  - Anyone for {place} next hour? I'm level {level} and good company.
  - The road to {place} is long for one. Level {level}.
  - Companions sought for {place}, about level {level}. I have bread.
  - Bound for {place} soon. Who else, near level {level}?
  - LFM for {place}, level {level}.
  - "{place} soon. Level {level}, all welcome."
  - Who else has {place} in mind? Level {level}.
  - "Better together: {place}, about level {level}."
  - I'm getting a group up for {place}. Level {level}.
  - Level {level}, and nothing to do? Come to {place}.
  - A few more for {place}, and we're off. Level {level}.
  - Walk with me to {place}? I'm level {level}.
  - There's strength in numbers, also in {place}. Level {level}.
  - Still room for {place}, near level {level}.
  - Fresh faces wanted for {place}, level {level}.
  - "{place} is on my list today. Yours too? Level {level}."

call.reply:
  - Count me in, {name}.
  - I was hoping someone would ask, {name}.
  - Save me a place, {name}.
  - "{name}, I'm on my way."
  - Will you have me, {name}?
  - My pack is ready, {name}.

talk.muster:
  - Has anyone here been to {place} before?
  - Bread, water, potions. What have I forgotten?
  - The waiting is the worst part. Apart from the monsters.
  - They say {place} is lovely at this time of year.
  - I've made my will. It's short.
  - We leave on the hour, ready or not.
  - Somebody check my straps.
  - I have a good feeling about {place}. I had one last time, too.
  - Has everyone been to the vendor?
  - "{place} had better be worth the wait."
  - I've counted my potions three times.
  - Waiting is the worst part of {place}.
  - Does anyone know the way, or do we just look sure?
  - My knees are ready for {place}. The rest will follow.
  - If I fall, carry my bag home.
  - Last chance to visit the privy.
  - I dreamt of {place} last night. We won.
  - Stretch now, thank me later.
  - One more look at the sky before {place}.
  - Who has the bread? Tell me somebody has the bread.
  - I always forget something. What is it this time?
  - They'll hear us coming in {place}.

answer.instance:
  - It's a dungeon day for me. I'm in {place} just now.
  - Can't talk, we have a dungeon to clear.
  - With my group, in {place}.

answer.raid:
  - Raiding! Twenty of us, and all talking at once.
  - I'm with the raid, in {place}.
  - Later. The raid won't wait.

answer.groupformation:
  - Getting a group together, in {place}.
  - Packing and looking for company. We leave on the hour.
  - Waiting in {place} for the others.

answer.decline.inside:
  - I'm deep in a dungeon. Ask me when I'm out.
  - Not from in here, sorry.

answer.decline.barred:
  - Sorry, they wouldn't let you in where we're going. Check your level and lockouts.
  - Where we're bound is closed to you, by level or lockout. Another time!

answer.decline.full:
  - Sorry, we're full.
  - No room left, I'm afraid. Next time!

# Guilds and the siege
answer.siege:
  - "Cannot talk. We have a castle to settle at {place}."
  - "I am with my guild at {place}. Come and pick a side!"
  - "It is the siege. Find me at {place}, if I am still standing."
answer.recruit:
  - "{guild} could use another pair of hands at the castle. Will you join us?"
  - "I have heard good things of you. There is a place for you in {guild}."
  - "No guild yet? {guild} fights for the crown, and shares what it wins."
answer.guild-joined:
  - "Glad to wear the colours of {guild}."
  - "Hello, all. Where do I hang my cloak?"
  - "{guild} it is. Tell me when we march."
guild.banter:
  - "Who keeps leaving old boots in the bank?"
  - "If you find a Sign of Lord, do not sell it. We need every one."
  - "I dreamed of that inner gate again."
  - "Stock up on potions before the muster, not during it."
  - "Healers first, then the gate. Or was it the other way round?"
  - "One day I will get to sit on that throne. Briefly."
  - "Dues are paid. I expect a statue with my face on it."
  - "Remember: it takes both switches, and at the same time."
  - "Has anyone seen the price of a gate lately?"
  - "Good hunting, everyone."
siege.muster:
  - "The waiting is the worst part."
  - "Those walls look taller every time."
  - "Stay near the healers and you may see the end of it."
  - "Did anyone count them? No, do not tell me."
  - "I sharpened everything. Even the spoon."
  - "Keep your squad in sight."
  - "A fine day to change the locks."
  - "When the horn goes, do not stop to loot."
  - "Last time I spent more of it lying down than standing."
  - "Whose turn is it at the catapult?"
  - "Check your straps."
  - "See you at the crown."
siege.assault:
  - "Forward!"
  - "Bring it down!"
  - "They are wavering, keep at it!"
  - "For the crown!"
  - "Push! Push!"
  - "Watch your backs!"
  - "Get their healers!"
  - "Do not let up!"
  - "Make room, I want a swing too!"
  - "We sup in the castle tonight!"
siege.hold:
  - "Hold the line!"
  - "Not one step!"
  - "Throw them out!"
  - "Back to your tents!"
  - "Close ranks!"
  - "We paid for these walls!"
  - "Here they come again!"
  - "Stand fast!"
  - "Drive them into the moat!"
  - "The castle is ours!"
siege.upkeep:
  - "That should hold for a while."
  - "The masons will eat well this week."
  - "Better than new. It had better be, at that price."
  - "Let them try that again."
  - "One more off the list."
  - "A castle is a hole that you pour Zen into."
answer.siege.gate:
  - "Next: {place}. Break the weakest gate!"
  - "All squads on the gate. {place} lies behind it."
  - "{place} is ours once that gate falls. Go!"
answer.siege.fall-back:
  - "They are through. Fall back and hold: {place}!"
  - "The wall is lost. We make our stand here: {place}."
  - "Regroup! {place}, everyone, now!"
answer.siege.statue:
  - "The statue bars the portal. Bring it down!"
  - "We are in the keep. Everything on the statue!"
  - "No crown while that statue stands."
answer.siege.throne:
  - "The portal is open. Take both switches!"
  - "To the throne room! Hold the switches, and I will take the crown."
  - "Through the portal, and keep those switches ours!"
answer.siege.clear-switches:
  - "To the throne room! Keep them off the switches!"
  - "Everyone through the portal. Clear the switches!"
  - "If they hold both switches, we lose it all. Move!"
answer.siege.obey:
  - "Understood, {name}."
  - "You heard {name}. Move!"
  - "On our way, {name}."

# Trade and bounties
answer.barter.open:
  - "What have you got, {name}? Or lay down some Zen, and I will see what I can spare."
  - "Show me, {name}. Goods for Zen, or Zen for goods."
  - "Let us see, {name}. I pay better than the shops."
answer.barter.offer:
  - "That is what I can do."
  - "Fair, I would say."
  - "Take it or leave it."
answer.barter.pass:
  - "I have nothing to give for that."
  - "For that? I would have to call it a gift."
  - "My purse and my bag both say no."
answer.barter.done:
  - "A pleasure, {name}."
  - "Done. Use it well, {name}."
  - "Good doing business, {name}."
talk.bounty:
  - "Who draws these? That is supposed to be a wolf?"
  - "Paid by the head. My kind of arithmetic."
  - "I was going that way anyhow."
  - "The reward has not gone up since last week."
  - "Somebody has pinned a recipe over the good one."
  - "That one will pay for supper."
