# The English words that bots understand. "(a|b)" is a choice, and "(a|)" may be left out.
# Letter case, punctuation, plurals and small typos make no difference.

phrases:
  greet: [hi, hii, hello, helo, hey, heya, hiya, heyo, howdy, yo, oi, ahoy, aloha, hola, bonjour, salutations,
    greetings, well met, hail, o7, good (morning|day|afternoon|evening), morning, evening,
    (nice|pleased|good) to meet you, good to see you, wake up, (are you|anyone|anybody) (there|home|awake)]
  farewell: [bye, byebye, goodbye, good (bye|night), goodnight, gn, gn8, nite, farewell, cya, cu, bb, ttyl, gtg, g2g,
    brb, adios, ciao, cheerio, sayonara, au revoir, tootles, toodles, ta ta, so long, good talk,
    see (you|ya|u) (later|soon|around|tomorrow|next time|), (talk|speak|chat) (to|with) (you|u) (later|soon|tomorrow),
    (talk|chat) (later|soon), catch (you|ya) (later|around), later, laters, peace (out|), take care, take it easy,
    (i|) (have to|gotta|got to|must|need to|should) (go|run|leave|be going|get going) (now|),
    (im|i am) (off|out|leaving|heading out|done), (logging|signing) (off|out), safe travels, until next time,
    thats all (for now|), have a (good|nice|great) (one|day|night|evening),
    (nice|good|great|fun|pleasure|lovely|pleasant|enjoyed|enjoyable|cool|wonderful|liked|glad|thanks for) (to|our|this|the|we|we got to|to have this|) (talk|talking|talked|chat|chatting|speak|speaking|conversation|converse|catching up|seeing you),
    outta here]
  thank: [thanks, thank (you|u|ya|), thankyou, thx, thnx, tnx, ty, tyvm, tysm, cheers, ta, gracias, merci, appreciate,
    appreciated, appreciation, grateful, gratitude, thankful, much obliged, i owe you, (big|great|huge|such a) help,
    (youve|you have|you|that|you really) helped, (very|so|been) helpful,
    (glad|happy) (that|) you (did|helped|could|were|told|answered), youre a lifesaver, (kind|nice|sweet|good) of you,
    (you were|youve been) (so|very|) (kind|great), (happy|pleased) with (your|that|the), (good|great|helpful) answer]
  apologise: [sorry, sry, soz, apologies, apologise, apologize, my (bad|fault|mistake), forgive me, oops,
    didnt mean (it|that|to)]
  praise: [well (done|played|fought), (good|nice|great) (job|work|game|one|heals|healing|tanking|fight|run), gj, gg, wp,
    gz, grats, gratz, congrats, congratulations, bravo, you rock, i (like|love) you,
    (youre|you are|ur|u r|you look) (so|really|very|) (great|awesome|amazing|the best|good|nice|kind|cool|brilliant|smart|a legend|strong),
    nice (gear|armour|armor|hat|sword), awesome, impressive]
  insult: [idiot, moron, stupid, dumb, noob, n00b, nub, loser, fool, jerk, useless, worthless, pathetic, ugly, coward,
    imbecile, scrub, asshole, bastard, stfu, shut up, (screw|fuck|damn|hate) (you|u), (fuck|piss) off, get lost,
    (you|u) (suck|stink), (youre|you are|ur|u r) (so|really|) (bad|trash|garbage|terrible|awful|annoying|the worst)]
  laugh: [lol, lmao, lmfao, rofl, haha, hahaha, hahahaha, hehe, heh, xd, kek, thats (funny|hilarious)]
  "yes": ["yes", yeah, yea, yep, yup, ya, yah, aye, "y", ok, okay, k, kk, sure, alright, all right, of course,
    certainly, absolutely, definitely, indeed, exactly, affirmative, agreed, agree, accepted, approved, granted, deal,
    fine, gladly, why not, sounds (good|great|fair), go ahead, "true", correct, accurate, right, fact, facts, confirm,
    confirmed, positive, you (bet|got it), uh huh, roger, do it, lets do (it|that), i think so, ill take (it|them),
    i accept, no (problem|doubt)]
  "no": ["no", nope, nah, naw, nay, nada, "n", never, negative, negatory, no (way|thanks|thank you|deal),
    not (really|now|interested|at all|that|so|the case), "false", wrong, incorrect, untrue, invalid, inaccurate,
    erroneous, a lie, disagree, (ill|i) pass, never mind, nevermind, nvm, forget it, (i|id) rather not,
    (dont|do not) (think so|do that), cancel]
  and-you: [and (you|u|yourself), (what|how) about (you|u|yourself), wbu, hbu]

  ask-name: [tell me about yourself, (do|should) you (answer|respond) to, who (are|r) (you|u),
    (call|calls|called|address|addressed|calling|name|named) (you|u|yourself),
    (you|u) (called|named|known as|go by|known by), (refer|referring) to (you|yourself),
    (be|being) (called|addressed|referred), introduce yourself, who (am i|im|i am) (talking|speaking) (to|with),
    (know|want) the name, (what|which) (level|lvl|class|role) (are|r) (you|u), your (level|lvl|class|role),
    (are|r) (you|u) a (tank|healer|dps)]
  name: [name, names, designation, nickname, surname]
  ask-origin: [where (are|r) (you|u) from, where (do|did) (you|u) (live|come from|hail from),
    (youre|you are|you|you come|you came) (originally|) from]
  origin: [born, citizen, citizenship, whence, roots, your (family|parents|mom|mother), birth, birthplace, hometown,
    home town, homeland, origin, origins, originate, originated, original, originally, native, nationality,
    (grow|grew) up, your home, call home,
    (you|youre|you were|you are) (first|) (made|created|built|manufactured|programmed|developed|invented|designed),
    (make|made|create|created|build|built) you]
  ask-likes: [hobby, hobbies, pastime, pastimes, (free|spare|leisure|down|off) time, downtime,
    for (fun|entertainment|enjoyment), (are you|r u|youre) into, (not|arent) (working|busy)]
  liking: [(like|love|enjoy|prefer) (to do|doing|best|most), (do you|you) enjoy, what do you (like|love), favourite,
    favorite, interests, interested in, unwind, have fun, fun things, activities]
  ask-wellbeing: [how (are|r) (you|u|ya) (doing|feeling|today|), how (you|ya|u) (doing|doin|been|feeling),
    how have you been, howve you been, how do you (do|feel),
    (hows|how is|how are|how has|how was) (it|life|everything|things|your day|the day|stuff) (going|been|treating you|),
    how goes it, how (things|it) (are|is) going,
    (are|r) (you|u) (doing|feeling|) (ok|okay|alright|all right|well|good|fine|hurt), you (ok|okay|alright|good),
    (is|) (everything|all) (going|) (ok|okay|alright|good|well), (whats|what is) up, sup, wassup, whatsup, wazzup,
    hope (you are|youre) (doing|) well, (having|had) a good day, how (you are|youre|youve) (doing|feeling|been|),
    how (are things|is it) going for you]
  ask-joke: [joke, one liner, one liners, jokes, pun, puns, riddle, knock knock, make me (laugh|smile|giggle),
    (something|anything) (really|thats|that is|you have thats|) (funny|amusing|humorous|hilarious),
    funny (thing|things|story|fact), funniest, be funny, cheer me up, amuse me, crack me up, a (good|) laugh]
  ask-repeat: [repeat, repeated, reiterate, restate, come again, pardon, huh,
    (say|said|tell me|ask|ask me|hear|go over|run) (it|that|this|that by me|the question|what you said|what you just said|) (again|once more|one more time|over),
    another time, one more time, once more, what (did|was it|was that|) (you|u) (just|) (say|said|saying|ask|asked),
    what were you saying, (what|whats) (was|is|) (that|the question) (again|), say what,
    (didnt|did not|couldnt|could not|cant) (quite|) (hear|catch|get|understand) (that|you|it|what),
    i missed (that|it|what), (last|previous) (thing|message|sentence|answer|statement|question), speak up]
  ask-topics: [what (else|) can (you|u) (do|help|answer|tell me about|talk about|assist),
    what (you|u) can (do|help|answer),
    (can|may|could|should|cant|to|i can|i may|able to|allowed to) (i|) ask (you|about|the),
    (can|may|should) i (ask|say), i (should|could|can|may) ask, (use|get|ask) you (to|for), information do you,
    how (can|could) you help, what do you know, capable of, capabilities, commands,
    what (are you|youre) (good at|able to|for), (familiar|knowledgeable|knowledgable|versed) (with|in|about),
    (you|you can) (help|assist) (me|) with, (things|stuff) (can|do|are|that|) you (can|) (do|know|able|help|answer)]
  subject: [subject, subjects, topic, topics, tasks, skills, expertise, questions, knowledge, areas, categories,
    abilities, functions]
  ask-bot: [what are you,
    (is this|is that|this is) (a|an|) (real|) (bot|robot|ai|npc|computer|machine|person|human|player),
    (talking|speaking|chatting) (to|with) (a|an) (real|live|actual|) (bot|robot|ai|npc|computer|machine|person|human)]
  identity: [bot, robot, ai, npc, computer, machine, program, android, artificial, automated, human, person, real,
    alive, a player, flesh and blood]

  ask-activity: [what (are|r|) (you|u|ya) (guys|all|) (currently|) (doing|doin|up to|upto|working on|busy with|farming|hunting|fighting),
    (whatcha|watcha|wat u|what ya) (doing|doin|up to), wyd, wuu2, (are|r) (you|u) busy,
    (youre|you are) (doing|up to|busy with), what (keeps|is keeping) you busy, status, keeping you busy,
    (are|r|) (you|u) (farming|grinding|questing|fishing|mining|gathering|crafting|hunting|working), what are you at,
    (whats|what is) your (job|task|business), (you|u) busy, busy with (something|anything), (you are|youre) working on]
  ask-plan: [plan, plans, planned, planning, schedule, agenda,
    what (are you|r u|will you|you|u) (gonna|going to|) (do|doing|be doing|up to) (next|later|after|afterwards|tonight|tomorrow),
    what will you do, what (are you|r u) (gonna|going to) do, (whats|what is|what comes) next for you,
    where (are|r|will) (you|u) (going|headed|heading|off to|go), lined up, in store,
    (wat|wut|what) (you|u) (gonna|finna) do, where (you|u) (going|headed|heading|off to),
    (whats|what) (next|after) for (you|u), (doing|up to) (anything|) (later|tonight|tomorrow|after this|next),
    your next (move|step), intend, where to after]
  ask-why: [why, who (told|tells) (you|u), says who, how (do|did) (you|u) know, how come, what for, (whats|what is) the (reason|point), (what|any) reason, your reason,
    what (made|makes|brings) you, y (u|you|r u|are you|tho), what (are|r) (you|u) doing (that|this|it|here) for,
    for what (reason|purpose), the purpose, how so, what did (you|u) do (that|this|it) for,
    what are you (collecting|gathering|farming|killing|mining) (that|those|them) for, the point of]
  ask-gear: [(what|which) (sword|staff|bow|helm|boots|items) (do you|are you|is that), wearing, wielding, equipped,
    (do you|you|u) (wear|wield), your (gear|equipment|weapon|armour|armor|outfit|kit|sword|staff|bow|helm),
    (ur|what|which) (gear|equipment|weapon|armour|armor), geared, gearscore, (do you|do u|you|u) (have|got) on,
    (wep|weap) (you|u), (you|u) (usin|using|rocking|packing)]
  ask-where: [where, wheres, wher, were (is|can|do), whereabouts, which way, (way|directions|route|path|road) to,
    how (do|can|would) (i|we|you) (get to|reach|find|get into|travel to), how to (get to|reach|find), location, located,
    (cant|cannot) find, who (sells|drops|repairs), what drops, which (vendor|npc|shop|merchant|map|zone),
    (nearest|closest), loc, coords, which road, what (lair|zone|map|area|place|town|city),
    (good|best) (spot|place) (to|for) (mine|gather|farm|find|fish|buy|get), how 2 (get|find|go), point me,
    (whereabout|directions), dwell, dwells, (anyone|anybody) know (the way|a spot), how 2 get to,
    were (is|are|can|do|2), which dungeon is, help (me|us) (find|get to|locate)]
  ask-advice: [advice, advise, tip, tips, recommend, recommendation, suggest, suggestion,
    (what|where) (should|shall|do) (i|we) (do|go|hunt|level|lvl|grind|farm|train|head|be),
    where (can i|to|do i) (level|lvl|grind|hunt|train), what to do, what can i do, what (now|next), where to (go|) next,
    where to go,
    (good|best|decent) (place|spot|zone|area|map|dungeon|way) (to level|to lvl|to grind|to hunt|to train|for),
    (for|at|suits|fits) my (level|lvl), (level|lvl) (up|faster|fast), (leveling|levelling), (im|i am) (new|lost|stuck),
    (dont know|no idea|not sure) (what to do|where to go), outgrown, next for me,
    (xp|exp|experience) (spot|place|zone|farm), (best|good|fastest|more|decent) (xp|exp|experience),
    where (to|can i) (get|farm) (xp|exp|experience),
    (which|what) (zone|area|map|dungeon|place|mobs|monsters) (should|is good|is best|is right|suits|fits|next),
    any ideas, worth (doing|farming|grinding), what would you do,
    how (do|can) i (level|lvl|make money|get stronger|earn), (am i|im) (high|strong|ready|good) enough,
    (were|where|wat|what) (shud|shuld) i, ready for the, (what|which) (zone|area|map) (now|next), where next,
    no (xp|exp)]
  ask-price: [how much, price, prices, cost, costs, worth, value, pc, price check, going rate,
    (go|goes|going|sell|sells|selling) for, how (expensive|dear|many zen),
    what (would|will|do|can) (you|i|u) (pay|charge|give me|get|want) for, what do you charge, set me back,
    (whats|what is) the damage, (go|going) price, (pay|paying) for (a|an) (one|), fetch, (how|is it) (pricey|cheap),
    market (rate|value), what does it (run|take), howmuch, hm for, hw much, how many (coins|gold), expensive, how mch,
    pricing]
  ask-siege: [siege, castle (battle|war|fight), (battle|war|fight) (for|over|at) the castle,
    who (owns|holds|has|controls) the castle, next battle, when is the battle, cs,
    (whos|who is) (holding|owning|defending|attacking|in control of) the castle,
    (guild|who) (holds|owns|has|took|won|captured) the castle, castle (owner|lord)]
  ask-news: [news, gossip, rumour, rumours, rumor, rumors, (whats|what is|anything|something) (new|happening|going on),
    what (have|did) (you|i) (heard|hear|seen|see|miss), heard anything,
    (anything|what|whats) (interesting|exciting|) (happened|happen), anything (interesting|exciting), the latest,
    miss anything, whats been (happening|going on),
    (anythin|anything|whats|what is) (happenin|happening|goin on|cooking), the (word|buzz|scoop|tea),
    word (around|on the), tidings, catch me up, fill me in, (any|latest) (updates|stories),
    did (anything|something) happen, what happened, miss (anythin|something), what (did|have) i (miss|missed)]
  ask-opinion: [what (do|d|) (you|u) (think|make|reckon), opinion, thoughts, how do (you|u) (like|feel about|find|rate),
    do (you|u) (like|trust|remember|hate), your (take|view), you think (of|about), any (good|gud),
    (are|r|is) (they|it|he|she) (good|gud|worth it), how (do|would) (you|u) (see|judge), what about the,
    (you|u) (a fan|fond) of, your (impression|verdict|stance), wdyt, (you|u) like, do (you|u) rate, thoughts on,
    be honest, (honest|) take on]

  invite: [join (me|us|up), join (my|our|the) (party|group|grp|team|raid),
    (wanna|want to|care to|like to|will you|you|u) (join|party|group|team) (up|with me|me|us|), (party|group|team) up,
    (party|group|team|play) with (me|us), (wanna|want to|like to|care to) (come|tag) (along|with me|with us),
    lets (group|party|team) (up|), (come|get|hop|be) (in|into|to|) (my|our) (party|group|grp|team),
    (ill|i will|can i|let me|may i|im gonna|i) (invite|inv) (you|u), be my (tank|healer|companion),
    (want|need) (an|a) (invite|inv), (spot|room|place|slot|space) (for|if) (you|u|youre),
    (grp|pt|party|group|team) (up|) (w|with) me,
    (wanna|want to|shall we|should we|care to) (party|group|grp|team up|duo|pt), hop in, (like|love) to have you,
    join forces, join the (party|group), (hunt|travel|adventure|quest|level|grind) together,
    (travel|ride|adventure) (in my company|with me|with us), join my (company|band|fellowship),
    (ill|i will|can i|shall i|let me) send (you|u) (an|a) (invite|inv), accompany (my|our) (group|party), come with us,
    join me for, are (you|u) in]
  ask-invite: [(inv|invite|add|take) me, inv, invite (please|pls|plz),
    (can|could|may) (i|we) (please|) (join|come|tag along|get in|come along) (you|u|your party|your group|your grp|your team|the party|the group|),
    (can|could|may) i (please|) (get|have) an (invite|inv), let me (in|join), join your (party|group|grp|team|raid),
    (send|give|throw|toss) me (an|a) (party|group|) (invite|inv),
    (room|space|spot|place) (left|) for (me|one more|another), count me in,
    i (want|need|would like) (an|a) (invite|inv), (i want to|i wanna|id like to|mind if i) (join|tag along),
    (got|have|any) (room|space|a spot) for me, mind if i (come|hop in), take me (along|with you),
    (can|could) i (hop|jump) in, sign me up, (party|group) invite, (invite|inv|pt|party|grp|group) me,
    (invite|inv) (pls|plz|please)]
  ask-help: [help, halp, assist me, assistance, (lend|give|use|need) (me|us|) a hand, back me up, backup, save me,
    rescue, sos, (im|i am) (dying|in trouble|under attack|being attacked),
    (im|i am|im gettin|im getting|gettin|getting) (rekt|wrecked|killed|ganked|destroyed|overwhelmed|swarmed),
    (cant|cannot) (solo|handle|beat|kill) (this|it|the|these), (come to|to) my aid, aid me, bail me out, give me a hand,
    need (a|some) (hand|support|reinforcements), (me|us) a hand, need a hand, (mobs|monsters|adds|wolves) on me,
    come quick, some (assistance|help)]
  ask-duel: [duel, duels, 1v1, 1vs1, 1 v 1, 1 vs 1, spar, sparring, fight me,
    (wanna|want to|care to|up for a|fancy a) (fight|friendly fight|match), challenge (you|u), one on one,
    me (vs|versus|against) you, you (vs|versus|against) me, (you|u) and me (right now|outside|now),
    (see|find out) (whos|who is) (better|stronger|best), cross (swords|blades),
    (test|try) (your|my|our) (skill|skills|mettle|strength|blade), sparring match,
    (friendly|practice) (bout|fight|match), en garde, square up, pvp me, (wanna|want to) pvp, fancy a (duel|spar|bout),
    deul]
  seek-group: [lfg, lfp,
    (lf|looking for|need|seeking|searching for|seek|want|wants|seeks|to join|join) (a|any|some|) (dungeon|raid|leveling|) (group|grp|party|pt|team|raid|run),
    any (group|groups|grp|party|parties), (group|party) wanted,
    (lookin|looking|lf) (4|for|) (a|) (pty|pt|grp|party|group),
    (a|any) (party|group|grp|raid|team) (out there|that would take me|i can join|i could join|need|needs|needing|looking for|going|forming|running),
    (tired of|sick of|done) (soloing|playing alone), (find|get) (a|me a) (party|group|grp|raid|team),
    without a (group|party), (has|have|got) (space|room) for me]
  seek-members: [lfm, lf (more|members|people|ppl|players),
    (looking for|need|seeking|recruiting|want) (one|two|three|a few|some|a couple|) (more|members|people|ppl|players|mates|companions),
    (forming|making|building|starting|putting together) (a|) (group|grp|party|raid|team),
    (who|whos|anyone|anybody|any1|someone) (wants|want|wanna|is|else wants|) (to|) (join|come|in for|up for|down for|keen for|for a|run),
    (spots|slots|places|spot|slot) (open|left|free),
    (putting|getting|building|making|forming|assembling) (a|) (party|group|grp|team|raid) (together|), whos in,
    who is in, (someone|somebody|one) (who|that|to) (can|) (heal|tank|dps), need (1|2|3|4) more]
  seek: [lf, looking for, look for, searching (for|), seeking, seek, seeks, need, needs, missing, short, recruiting,
    could use, any, require, wants]
  wanted: [wanted, needed, required, sought, missing, free for, around for, up for]
  available: [available, here, ready to, free for, at your service, (has|have|got) time, offering my]

  sell: [wts, for sale, 4 sale, buy (my|from me|these|this off me), (take|taking) (them|it|these) off my hands,
    get rid of, sell (you|u), (buyer|buyers|takers|taker), up for grabs, yours for, (is|are) yours, must go,
    clearing (out|my), (on|for) (offer|sale), (im|i am) asking, asking, (make|name) (me|) (an|your) (offer|price),
    get your, (unloading|offloading|dumping|flogging|peddling|vending),
    (anyone|who|anybody|any1) (want|wants|wanna|need|needs) (to|) (buy|some), obo, getting rid of, (you|u) can have,
    (letting|let) (them|it|these|em) go, (whisper|pm|msg|pst|w) (me|) to buy, (who|anyone) needs, (letting|let) my,
    go for only]
  buy: [wtb, sell (me|to me), (give|get) me, (buy|buying) (your|ur), (seller|sellers),
    (id|i would) (like|love) (to buy|some), (ill|i will) (buy|take), (spare|lend) me, hook me up, want to buy,
    looking to buy, (prices|money|gold|zen) paid, paying (top|well|good)]
  selling: [sell, sells, selling, part with]
  buying: [buy, buys, buying, purchase, purchasing, pay, paying, pays, (ill|id) give]
  having: [have, has, got, spare, ive got]
  wanting: [want, wants, like, take, interested, after, in the market for]
  offering: [offer, offering, offers, how about, what about, make it]
  each: [each, ea, apiece, a piece, per (piece|unit|item|one|), a pop, (a|per) (bottle|flask|log|bar|unit), per, "@"]
  total: [total, in total, altogether, all together, (for|) the (lot|stack|bunch), for (all|everything|both)]
  zen: [zen, z, gold, g, coins, coin]
  for: [for, at]
  pieces: [pieces, pcs, units, of, of my, of your, stack]
  level: [level, lvl, lv]

  order-follow: [follow, following me, come (with me|along|here|on|to me|back|over here|after me|with),
    (stay|stick|keep) (close|with me|near|behind me|by me|together|to me), (on|with|to|after|behind) me, keep up,
    regroup, (gather|group|form) (up|on me|round), fall in, get over here, lets move, move out, on my heels,
    tag along behind, behind me, (stay|stick) (on|to) (me|my tail|my heels|my side), by my side,
    (walk|run|move) with me, this way, over here, catch up, stack (up|on me), rally (to|on) me, close ranks,
    (dont|do not) (lag|fall) behind, accompany me, (youre|you are) with me, come along with me,
    go (wherever|where) i go, with me, tag along, get back (over|) here]
  order-stay: [stay, wait, w8, halt, freeze, hold (on|up|here|position|it|still|this|your|the|there), hold,
    (stand|keep|sit) (still|here|there|by|tight|your ground), stay put, remain, (dont|do not|nobody|no one) move,
    stop (moving|walking|here|there|right there), hang (on|back|here), guard (this|here), (dont|do not) go (anywhere|),
    park (yourself|yourselves|it|here), (stop|pause) (for a|a) (sec|second|moment|minute),
    (dont|do not) (budge|wander off), stand guard, keep (watch|position), (stay|wait) where you are, hold the line,
    (not|dont take) (a|another) step, waiting (here|there), stay where u are]
  order-attack: [attack, attacking, atk, kill, fight, fighting, charge, engage, slay, smash, nuke, burn, destroy,
    strike, (hit|hitting) (it|him|her|them|the|that|this|my|anything|things), focus, assist, take (down|out), open fire,
    go for (it|him|them|the), pull, pulling, light (him|her|it|them|em) up, let (him|her|it|them|em) have it, shoot,
    blast, crush, smite, burst, (go|get) (after|on) (it|him|her|them|the|that|my), fire (at|away), unleash,
    dps (it|him|her|them|the|that), all out, wreck, murder, to arms, switch to, go ham,
    (finish|beat) (him|her|it|them|em|that|the) (off|up|),
    (drop|cut|bring|put|take) (him|her|it|them|em|that) (down|out), (get|at|sic|drop) (him|her|them|em), go get it,
    (take|bring) (that|the|this) (thing|mob|boss|one) (down|out), take that]
  order-passive: [passive, (hold|cease) (your|) fire, ceasefire, stand down, back off, disengage,
    (stay|keep) out of (the|this|) (fight|fights|combat|it), (be|stay|remain) (passive|peaceful),
    (weapons|swords) (down|away), (lower|sheathe|put away) your (weapon|weapons),
    leave (it|them|him|the mobs|the monsters) (alone|be),
    no (more|) (fighting|attacking|attacks|aggro|dps|pulling|combat), (dps|damage) stop, stop (dps|damage),
    (dont|do not|no) aggro, (dont|do not) (touch|provoke|start) (it|anything|them|the|a),
    (stop|quit) (shooting|casting|swinging|hitting|killing), sheathe, break off, (hands|lay) off, call off the attack,
    ease off, let (it|them|him) (be|live), ignore (the|those|all) (mobs|monsters|enemies),
    no (violence|killing|dmg|damage), nobody (hit|hits|attack|attacks|pull|pulls|touch|touches), (dps|damage|dmg) off,
    (dont|do not) (start|pick) (any|a|) (fight|fights), no (more|) pulls]
  order-lead: [lead, lead (the way|on|us|me), (take|have) (the lead|point|over), (go|walk) (first|in front|up front),
    (you go|walk|run|move) ahead, you (first|lead), show (us|me|) the way, guide (us|me),
    (i|ill|well|we|i will|we will|im) (follow|following|right behind) (you|u|), (take|taking|walk|get) (us|me) through,
    (to|take|at|in) the front, (youre|you are) (in charge|leading|up front), you know the way, set the pace, run point,
    pave the way, ahead of (us|me), take charge, go on ahead, (go|walk|stay|get) infront, taking the lead,
    (i|ill|we|well) go after you]
  order-heal: [heal, hael, heals, healing, heal (me|us|up), (need|want|use) (a|some) (heal|heals|healing),
    (patch|top|fix) (me|us|everyone) (up|off), (im|i am) (low|hurt|wounded|almost dead), low (hp|health|on health),
    hp (pls|plz|please|low), keep me alive, mend, (a little|some|more) (health|hp),
    (gimme|give me|throw me|toss me|hit me with) (a|some) (heal|heals|healing|hp|health),
    (im|i am) (bleeding|wounded|injured|about to die), (health|hp) (is|) (low|dropping), (tend|bind|mend) my wounds,
    patch up, top (up|off), cure me, (tend|see) to my wounds, throw a (mend|heal|renew) on me, healz,
    (get|have) some healing]
  order-revive: [revive, rez, res, ress, rezz, resurrect, resurrection, raise (me|him|her|them|the),
    bring (me|him|her|them|us) back, (im|i am) dead, i died, pick me up, back to life,
    (get|pick|scrape) me (up|off the floor|off the ground|back up), get me back on my feet, raise, (im|i am) down,
    ressurect, rezz me, resurect, ded, on my (corpse|body), a (revive|rez|res|rezz|ress)]
  order-rest: [rest, (take|have|need|for|want) a (short|quick|little|) (break|rest|breather|seat),
    (mana|short|quick) break, break time, breather, sit (down|), catch (our|your|my) breath, (drink|eat) up, oom,
    out of mana, regen, regenerate, recover, rest up, take (five|5|a load off|a seat),
    (get|refill|restore) (your|our|some|) (mana|strength|breath) (back|), (eat|drink) (and|n) (eat|drink), time out,
    (chill|relax) (for|here|a), make camp, mana up, recharge, recuperate, pause, (i|) need to (drink|eat|sit|med),
    (quick|short) rest]
  order-go: [(lets|can we|should we|shall we) (visit|check out),
    (go|head|move|walk|run|travel|ride|fly|return|proceed|march|get|off|onward|onwards|set off|set out|going|heading) (on|over|back|off|down|up|straight|yourself|) (to|for|towards|toward|into),
    goto, (take|bring|lead|guide|walk|escort|get) (me|us) (to|there|back to), lets go, go go, gogo, make (your|our) way,
    show me (where|there), meet me (at|in), next stop, (next|our) (stop|destination|goal|target) is,
    (make|set course) for, (we are|were) (off|headed|bound) (to|for), (hop|port|sail|journey|push on|move out) to,
    bound for, (we|) (ride|march|sail|set out|depart|leave|make) for, (move|get) (over|out) to the, (go|get|head|run) 2,
    (were|we are) (going|moving|heading|travelling|traveling) (to|for), back to,
    get (yourselves|your butts|ur butts) (over|) to]
  order-leave: [(leave|quit|exit|drop|drop from|get out of|out of|drop out of) (the|my|our|this|) (party|group|grp|team|raid),
    (you|u) (can|may) (go|leave) (home|now|), dismissed, go (away|home),
    (i|we|) (dont|do not|no longer|wont) need (you|u|your help), (youre|you are) (free to go|fired|out),
    leave (now|us|please|pls), (please|pls) leave, part ways,
    (disband|break up) (the|our|this|) (party|group|grp|team|), (im|i am) (kicking|removing|dropping) (you|u),
    (you|u) (can|may|should) leave, (you|u) are (done|no longer needed), (give up|free up) your (spot|slot|place),
    (buzz|bugger) off, begone, scram, gtfo, (take|on) your (leave|way), (go|be on) your (own|) way, drop out,
    hit the road, (services|help) (are|is) no longer, (i|) release you, (get|) outta (my|the) (party|group|grp),
    (leave|drop|quit) (pt|grp), (you|u) (have|need|got) to (leave|go), release you from, (leav|leave) (party|group),
    ask you to leave]
  leave: [leave]
  go: [go, to, onward]

  tank: [tank, tanks, tanker, tnak, tnaks, mt, ot, offtank, maintank, prot, bear, tanking, (take|soak) (the|) hits,
    meatshield, meat shield, frontliner, hold aggro]
  healer: [healer, healers, heal, heals, heler, healz, hpal, hpala, holy, disc, disco, resto, rsham, rshammy, rshaman,
    rdruid, rdudu, tree, cleric, healing, medic, healbot]
  damage: [dps, dd, dds, mdps, rdps, damage, damage dealer, dmg, deeps, melee, ranged, caster, casters, rogue, hunter,
    warlock, lock, boomy, boomkin, feral, shadow, spriest, ret, fury, ele, enh, (deal|do|deals|does) damage, nuker,
    dpser]
  all: [all, everyone, everybody, everything, guys, folks, team, lads, yall, bots, people, all roles, any role, ppl,
    peeps, gang, everyone else, evry1, every1, all of you, (you|u) lot]
  group: [group, grp, party, raid, run, pty, pt, team, squad, crew, groups, runs]

  inn: [inn, bed, place to sleep]
  tavern: [tavern, pub, bar]
  market: [market, marketplace, bazaar]
  workshop: [workshop, forge, smithy, craft, crafting]
  square: [square, plaza, town centre, town center]
  dummies: [dummies, training (ground|yard|dummy|dummies), practice, practise]
  campfire: [campfire]
  fishing: [fish, fishing]
  dungeon: [dungeon, instance]
  capital: [town, city, capital]
  vendor: [vendor, merchant, shop, store, trader, shopkeeper]
  repairs: [repair, repairs, blacksmith, smith]
  gear: [gear, equipment, armour, armor, weapon, sword, bow, staff, mace, helm, helmet, boots]

  i: [i, im, ive, id, ill, we, weve]
  me: [me, my, mine, myself, us, our]
  you: [you, u, your, ur, yours, youre, yourself, youve, youd, ya]
  anyone: [anyone, anybody, any1, someone, somebody, some1, who, whos, ne1, sum1, evry1, (someone|somebody) else]
  other: [he, she, they, hes, shes, theyre, it (is|was|will|would|can|does), its, thats, that (is|was|will|would)]
  not: [not, dont, do not, doesnt, didnt, isnt, arent, wasnt, wont, cant, cannot, couldnt, shouldnt, wouldnt, never,
    no need to, nobody, aint]
  stop: [stop, quit, cease, enough, no more]
  question: [what, whats, wat, how, hows, which, when, whens, does, did, is, are, do i, can i, should i, wats, wut,
    whos]
  request: [please, pls, plz, plox, kindly, (can|could|would|will) (you|u|someone|somebody|anyone|we), lets, let us,
    (i|id|we) (want|need|like|would like) (you|u|everyone|us) to, (we|you) (should|need to|have to|must), time (to|for),
    (i|we) (need|could use|want), would you mind, do you mind, (can|could|may) i (get|have),
    (would|could|will) you be (so kind as|kind enough|so good as) to, be so kind (as to|and),
    (i would|id) be (grateful|glad|thankful|happy) (for|if you), (i would|id) appreciate (it if you|),
    i (must|have to|need to|want to) ask you to, would you care to, i (order|command|beg|ask) you to, feel free to,
    make sure (to|you), try to, need (a|some), (you|u|everyone) (can|may) (start|now|), (gotta|must) ask you to,
    shall we]
  particle: [please, pls, plz, just, now, really, quickly, all, guys, maybe, still, actually, kindly, right, ppl, cmon,
    oh, ok, first, also, better, kinda, ffs, oi, yo]
  vacancy: [(spot|spots|slot|slots|place|places|seat|seats|room) (open|left|free|available),
    (open|free|last|one more|empty|spare) (spot|spots|slot|slots|seat|place), (have|got|theres|there is) (room|space),
    fill (in|up), (bailed|dropped|ditched), (short|down) (a|one), (only|just) (need|needs|missing), to fill,
    (were|we are) (short|down), replacement, (tank|healer|dps) (left|quit)]
  joining: [join, joining, (come|tag|go) along, come, get (in|into), hop (in|into|on), take me, have me, count me in,
    (im|i am) (in|down|up|keen|game), room for me, carry me, sign me up, (group|grp|party|raid|run|spot|slot) for me,
    fill in]
  mine: [my, our]
  yours: [your, ur]
  is-there: [is there, are there, (anyone|anybody) seen, have you seen]
  article: [the, a, an, that, this, those, these, our, my, their]
  fair-price: [(fair|good|decent|ok|reasonable|right) price, too (much|expensive|dear|cheap|little), overpriced,
    a bargain, a ripoff, a rip off]
  members: [members, players, companions, adventurers, teammates]
  filled: [(is|are) (full|covered|taken), full, covered]
  copula: [is, isnt, was, wasnt, are, arent, does, doesnt, works, seems, sucks]
  conjunction: [and, n, then, so, but, until, till, til, while, when, if, because, cause, before, after, once, or,
    as soon as]
  other-time: [yesterday, earlier, later, tomorrow, last (night|week|time), once, ago, (i|we) (lost|won|saw|had),
    someday]
  only: [only, just]
  offer: [too (much|expensive|dear|little|low|high), cheaper, (a|) (better|lower) (price|offer),
    (go|come) (lower|down|higher), (a|any) discount]
  ask-build: [spec, specs, specced, specialisation, specialisations, specialization, talent, talents, respec,
    (what|which|your|best|good) build]
  ask-boss: [tactic, tactics, strat, strats, strategy, mechanics, how (do|can|should) (i|we|you) (beat|defeat|survive),
    how to (beat|defeat|survive), what does (this|the|that|the next) boss do, (tips|advice) (for|on|against) (this|the) boss]
  ask-quest: [quest, quests, quest giver, questgiver, questline]
  filler: [a, an, the, and, or, but, so, if, then, than, as, of, in, "on", "off", up, down, out, over, under, from,
    with, without, by, about, into, onto, around, through, across, along, until, till, til, while, before, after, since,
    because, cause, be, am, was, were, been, being, do, doing, done, had, can, could, would, will, shall, should, may,
    might, must, gonna, wanna, gotta, get, gets, getting, going, come, comes, coming, came, make, made, let, put, keep,
    try, use, using, used, give, gave, find, found, know, tell, told, say, said, ask, answer, answers, response, think,
    believe, guess, mean, see, look, show, hear, heard, understand, talk, speak, share, explain, describe, wonder,
    wondering, curious, hope, feel, seem, seems, appears, vote, choose, provide, specify, list, spend, happen, start,
    starts, begin, begins, started, it, this, that, these, those, them, em, him, her, his, their, there, theres, here,
    heres, now, today, tonight, tomorrow, soon, next, last, first, again, still, just, only, also, too, very, really,
    quite, pretty, totally, completely, truly, actually, exactly, currently, usually, lately, recently, always, ever,
    already, yet, anymore, maybe, perhaps, probably, most, more, much, many, some, few, lot, lots, bit, little, couple,
    other, another, else, such, same, both, every, own, whole, whether, either, rather, something, anything, nothing,
    thing, things, stuff, kind, kinds, sort, sorts, type, types, way, time, moment, minute, minutes, min, mins, second,
    seconds, sec, secs, hour, hours, day, days, place, places, spot, area, zone, map, country, state, location, side,
    back, front, ahead, behind, away, near, nearby, close, far, left, inside, outside, entrance, door, gate, bridge,
    corner, position, good, great, nice, best, better, bad, new, old, big, small, long, quick, quickly, fast, slow,
    asap, cheap, fair, fresh, full, free, ready, safe, possible, able, certain, sure, glad, happy, friendly, honest,
    low, high, well, oh, ah, um, uh, hmm, eh, atm, rn, btw, tho, though, anyway, excuse me, friend, buddy, mate, m8,
    man, dude, bro, pal, sir, madam, stranger, guy, one, ones, target, mob, mobs, monster, monsters, enemy, enemies,
    boss, add, adds, pack, beast, mana, health, hp, life, bounty, loot, xp, exp, game, realm, world, guild, battle,
    combat, heroic, hc, normal, nm, pst, pm, whisper, msg, dm, w, info, information, statement, question, words, scout,
    check, afk, farm, mine, gather, drop, drops, spawn, spawns, live, lives, grow, grows, ai, cmon, yourselves, anythin,
    somethin, nothin, gimme, lemme, mind, would you mind, for a sec, nicely, word, town, server, interested, tired,
    honestly, basically, literally, kinda, gud, wat, wut, r, ur, im, alone, solo, together, early, late, tonite,
    afterwards, later, running, run, standing, walking, taking, showing, looking, trying, playing, play, heading,
    hunting, fighting, leveling, bag, bags, inventory, stock, extra, enough, plenty, half, hurry, careful, dear, brave,
    noble, lady, lord, traveller, traveler, adventurer, pray, thee, thy, thou, friends, ty, k, lol, tbh, imo, idk, omg,
    ugh, damn, real, super, top, quality, decent, willing, b, u, outta, service, services, company, mug, lair, off,
    pact, leads, around here, fancy, offline, week, wherever, replacement,
    (may|can|could) i ask (what|where|why|how|when), ffs, butt, ass, n, any more, nxt, camp, cross, corpse, body,
    evening, this evening, rq, real quick, 4 me, at the moment, right now, killing, dinged, smiting, standing around,
    for now, wait what, oh wait, (the|) rest of, rest in peace, wait times]

numbers: { two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12, fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, hundred: 100, thousand: 1000, one: 1 }

# Besides their own names, and any word that only one name has.
names:
  items:
    healing-potion: [potion, pot, pots, health potion, hp pot, hp potion, heal pot, heal potion, healing pot, health pot]
    bread: [bread, food, something to eat, loaf]
    roast-meat: [meat, roast]
    spring-water: [water, something to drink]
    ale: [ale, beer]
    sky-drake: [mount, drake, flying mount]
    flying-licence: [licence, license, flying license]
    jewel-of-guardian: [jewel, jog, guardian jewel]
    ore-1: [copper, ore]
    ore-2: [iron]
    ore-3: [silver]
    ore-4: [cobalt]
    herb-1: [herb, mint]
    timber-1: [wood, timber, log, birch]
  places:
    castle: [castle, crownhold]
    undertow: [ut, sewers]
    blackseam-mine: [bsm, the mine, the mines]
    tomb-of-the-noon-king: [tomb, noon king, tnk]
    hollowfrost-caverns: [hfc, caverns]
    ember-foundry: [ef]
    weeping-catacombs: [wc, cata, catas]
    necropolis-of-kings: [necro, nok]
    wyrmfire-deep: [wfd]
    free-city: [free city]
  npcs:
    bounty-board: [board, bounties, notice board]
    armourer: [armorer]
    flight-keeper: [flight master, flightmaster]
