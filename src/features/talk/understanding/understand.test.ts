import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadPack } from '../../../content/pack/load-pack.ts';
import { folderWith } from '../../../content/pack/test-support.ts';
import { PACK } from '../../../game/test-support.ts';
import { understandingSchema } from '../protocol.ts';
import { understand } from './understand.ts';

const findName = (typed) => ['Bo', 'Korg', 'Cy3'].find((name) => name.toLowerCase() === typed.toLowerCase());
const taken = (text, content = PACK) => understand(content, text, { findName }).understanding;

const MEANT = {
  'order-follow':
    'follow me|come with me guys|stick close to me please|on me!|folow me|everyone follow|can you follow me?|keep up with me|get over here|folgt mir|komm mit|bleib bitte dicht hinter mir|mir nach!|kommt alle zu mir|könnt ihr mir bitte folgen|flogt mir|lauf mir einfach hinterher|stop, follow me',
  'order-stay':
    "wait here|Wait here, I'll be right back|stay put|hold this position until i return|don't follow me|stop following me|stop|dont move|stya here|w8 a sec|wartet hier|bleib stehen|warte kurz, bin gleich wieder da|folg mir nicht|nicht bewegen|bitte hier warten|haltet die stellung|rühr dich nicht vom fleck|stopp",
  'order-attack':
    'attack!|kill it|attack my target|atack the wolf|take that boar down|go get him|everyone focus the boss|kill the hedge spider pls|greift an|angriff!|greif mein ziel an|macht den wolf platt|tötet das vieh|hau drauf|alle auf mein ziel|kill den mob',
  'order-passive':
    "don't attack|stop attacking|do not fight anything|hold your fire|stay passive|no fighting please|dont atack|stand down|greif nicht an|nicht angreifen|hört auf zu kämpfen|bleib passiv|greift bitte niemanden an|halt dich aus dem kampf raus|nix angreifen|keinen kampf anfangen",
  'order-lead':
    "lead the way|you go first|take the lead, i'll follow|lead on|go ahead, I'll follow you|geh du vor|führ uns|übernimm die führung|zeig uns den weg|lauf voraus, ich folge dir|geht voran",
  'order-heal':
    "heal me|heal pls|i need a heal|need heals!|can you heal me?|top me off|hael me|patch me up please|heal me, I'm dying|heil mich|ich brauche heilung|kannst du mich bitte heilen|heal plz bin fast tot|heilung!",
  'order-revive':
    "rez me|res pls|i'm dead, revive me|can someone resurrect me|bring me back to life|belebe mich wieder|rezz mich bitte|bin tot, bitte wiederbeleben|kannst du mich wiederbeleben?",
  'order-rest':
    "let's rest|take a break|sit down and rest a bit|i need a mana break|time for a quick breather|oom|kurze pause|lasst uns rasten|ruht euch aus|setz dich hin und ruh dich aus|wir machen eine pause|erstmal reggen",
  'order-go':
    "go to Larkmead|let's go to the undertow|head to tollhaven|take me to the inn|goto highmorn|lead us to Hartwood|we're going to wispfen|geh nach Lerchenau|auf nach Zollhafen!|bring mich zur gluthuette|lasst uns nach hirschwald gehen|wir gehen zum Untersog|ab in den hirschwald|lauf bitte rüber nach Hochmorgen|führ mich zum Apotheker",
  'order-leave':
    "leave the party|please leave my group|you can go now, thanks|you're dismissed|i don't need you anymore|get out of my party|verlass die gruppe|du kannst jetzt gehen|geh bitte aus der gruppe|ich brauche dich nicht mehr|bitte die gruppe verlassen",
  'ask-where':
    'Where can I buy potions?|can you help me find the inn?|where is the inn|wheres larkmead|how do i get to the ember foundry|where do hedge spiders spawn|which way to tollhaven|where can i find copper ore|where?|where can i repair|do you know where the undertow is|wo finde ich kupfererz|wie komme ich nach Zollhafen?|wo gibt es tränke|wo ist die nächste taverne|wo gehts zum hirschwald|weißt du wo die Heckenspinnen sind',
  'ask-advice':
    "where should i level?|what should I do next|any tips for a level 20|where to go at my level|what's a good place to hunt for me|which dungeon fits my level|wo soll ich leveln|was soll ich jetzt machen|hast du einen tipp für mich|wo kann ich mit stufe 12 gut leveln|welches gebiet empfiehlst du mir",
  'ask-price':
    'how much is a healing potion|what does bread cost|price check iron ore|pc starwort|what is a moon pearl worth?|how much?|what do oak logs go for|was kostet ein heiltrank|wie viel ist eisenerz wert|wie teuer ist die fluglizenz|preis für silbererz?|wieviel zahlt man für birkenstämme',
  'ask-siege':
    'when is the siege|when does the castle battle start?|who owns the castle|is there a seige tonight|wann ist die belagerung|wann geht der kampf um die burg los|wem gehört die burg gerade',
  'ask-activity':
    'what are you doing|whatcha up to|wyd|what r u doing right now|was machst du gerade|was treibst du so|womit bist du beschäftigt',
  'ask-plan':
    'what are your plans for today|what will you do next|what are you doing later|got any plans?|was hast du heute noch vor|was machst du danach|was ist dein plan',
  'ask-why':
    'why?|why are you doing that|why did you stop|how come you are here|warum machst du das|wieso bist du hier|weshalb?',
  'ask-gear':
    "what are you wearing|what weapon do you use|show me your gear|how's your equipment|was trägst du|welche waffe hast du|was für ausrüstung hast du an",
  'ask-news':
    "any news?|what's new|heard any rumours lately|did i miss anything|gibt es neuigkeiten|was gibts neues|irgendwas passiert?",
  'ask-opinion':
    'what do you think of me|how do you like Highmorn|whats your opinion on mages|was hältst du von mir|wie findest du zollhafen|was denkst du über die Gluthütte',
  'ask-help':
    'help!|can you help me|i need some help here|give me a hand with these wolves|hlep me pls|hilfe|kannst du mir helfen|hilf mir mal bitte|ich brauche unterstützung',
  'ask-duel':
    'duel?|wanna duel|1v1 me|i challenge you to a duel|fight me|lust auf ein duell?|ich fordere dich heraus|kämpf gegen mich|lass uns duellieren',
  invite:
    'join my party|want to join me?|wanna group up|come join us|would you like to team up with me|komm in meine gruppe|willst du mitkommen?|schließ dich uns an|magst du meiner gruppe beitreten|hast du lust mit mir in eine gruppe zu gehen',
  'ask-invite':
    'inv me please|inv|can i join your group?|invite me|got room for me?|add me to your party|lad mich ein|kann ich bei euch mitmachen|nimm mich bitte in deine gruppe auf|kannst du mich einladen',
  sell: 'wts copper ore|selling 20 iron ore for 50 each|anyone want to buy my pelts, thick hide x4|i have 5 oak logs, do you want them?|would you buy 3 moon pearls|who needs starwort|i want to sell a rustic sword|verkaufe 10 kupfererz|vk heiltrank|willst du mir 5 eisenerz abkaufen|biete 20 wiesenminze für je 5|ich möchte 3 bachforellen verkaufen|braucht jemand silbererz?|hab 4 eichenstämme abzugeben|kaufst du dicke haut',
  buy: 'wtb healing potion|i need 5 potions|can i buy some bread from you|anyone selling iron ore?|do you have a potion for sale|sell me a potion|buying 10 oak logs 60 ea|ill pay 20 for a potion|looking for silver ore|kaufe eisenerz|suche 5 heiltränke|verkaufst du mir ein brot|hast du einen trank für mich|ich möchte 10 quellwasser kaufen|zahle 30 pro stück für kupfererz|biete 500 für eine mondperle|verkauft jemand silbererz|hat jemand braten zu verkaufen',
  'seek-members':
    'lfm undertow|lf tank and healer|need a tank for blackseam|lf2m need heal and dps|looking for a healer|we need one more dps|any tanks for the undertow?|tank wanted|lf heal|forming a group for ember foundry|suche tank und heiler|heiler gesucht für gluthütte|brauchen noch 2 dds|sfm untersog|uns fehlt noch ein tank|suchen noch leute für schwarzflöz|gruppe sucht heiler',
  'seek-group':
    'lfg|tank lfg undertow|healer looking for a group|lf group for blackseam mine|anyone need a tank?|dps lf undertow|lvl 20 mage seeks party|any group need a healer?|suche gruppe|heiler sucht gruppe für untersog|sfg gluthütte|tank sucht anschluss|braucht jemand noch einen dd?|bin magier und suche eine gruppe',
  insult: 'you are an idiot|noob|du bist ein trottel|shut up',
  greet: 'hi|Hello Bo!|moin|Bo',
  yes: 'ok|yes please|ja gerne|deal',
  no: 'no|no thanks|nein|that is not true',
  offer: '15|how about 12?|18 zen|wie wärs mit 10',
  'and-you': 'and you?|und du?',
  none: "a good puller makes such a difference|kill stealing was way worse|the stairs lead to the top|who was the lead singer|saw two clerics duel once, it took an hour|is the moon made of cheese|ich habe gestern ein Duell verloren|I sold my copper ore yesterday|my friend is an idiot|you are not very helpful|i will wait for the patch|he attacked me yesterday|how do i attack?|don't leave the party|don't heal me|i don't want a duel|ich will kein duell|dont invite me|the weather in Paris is lovely|er greift nie an|i followed the recipe",
};

describe('a line', () => {
  it.each(Object.entries(MEANT))('means %s', (meaning, texts) => {
    const others = texts
      .split('|')
      .map((text) => [text, taken(text).meaning])
      .filter(([, got]) => got !== meaning);
    expect(others).toEqual([]);
  });

  it.each([
    ['WTS Copper Ore x20 5k', { item: 'ore-1', count: 20, price: 5000 }],
    ['selling 20 iron ore for 1,500', { item: 'ore-2', count: 20, price: 75 }],
    ['verkaufe 3x Mondperle für je 1.500', { item: 'moon-pearl', count: 3, price: 1500 }],
    ['wtb sky drake 1.5m', { item: 'sky-drake', price: 1_500_000 }],
    ['kaufe zehn Heiltraenke zu 20 Zen das Stück', { item: 'healing-potion', count: 10, price: 20 }],
    ['buying 5 oak logs, 300 total', { item: 'timber-2', count: 5, price: 60 }],
    ['ill pay 100 zen for 4 healing potoins', { item: 'healing-potion', count: 4, price: 25 }],
    ['vk 12 Stück Eisenerz à 60', { item: 'ore-2', count: 12, price: 60 }],
    ['wts fine steel charm 900z', { item: 'fine-steel-charm', price: 900 }],
    ['verkaufe Schwert aus Kobalt (fein)', { item: 'fine-cobalt-sword' }],
    ['was kosten alte Stiefel', { item: 'old-boot' }],
    ['where is the foundry', { place: 'ember-foundry' }],
    ['wo ist der Fruehe Vogel', { place: 'dawn-capital/inn' }],
    ['where are the white wolves', { who: 'white-wolf' }],
    [
      'lf 2 dps and a priest for tomb of the noon king',
      { roles: ['healer', 'damage'], headcounts: [1, 2], place: 'tomb-of-the-noon-king' },
    ],
    ['tank lf healer', { roles: ['healer'] }],
    ['tank, wait here', { who: 'tank' }],
    ['Magier, greif an', { who: 'mage', language: 'de' }],
    ['healer heal me', { meaning: 'order-heal', who: 'healer' }],
    ['follow me, priest', { who: 'priest' }],
    ['cy3 follow', { meaning: 'order-follow', who: 'Cy3' }],
    ['Bo, what do you think of Korg?', { meaning: 'ask-opinion', who: 'Korg' }],
  ])('has its slots: %s', (text, slots) => expect(taken(text)).toMatchObject(slots));

  it('speaks to those whom it names, but not to whom it asks about', () => {
    const addressees = (text) => understand(PACK, text, { findName }).addressees;
    expect(['Bo, where is Korg?', 'where is the inn, Bo?', 'where is Korg'].map(addressees)).toEqual([
      ['Bo'],
      ['Bo'],
      [],
    ]);
  });

  it('of any text has a meaning that can be stored, whatever its case', () => {
    const words = Object.values(MEANT).join('|').split(/[| ]/);
    const texts = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 60 }),
      fc
        .array(fc.constantFrom(...words, '9'.repeat(400), '1.2.3', '0'), { maxLength: 12 })
        .map((some) => some.join(' ')),
    );
    const holds = (text) => {
      understandingSchema.parse(taken(text));
      if (/^[ -~]*$/.test(text)) expect(taken(text.toUpperCase())).toEqual(taken(text));
    };
    fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 400 });
  });
});

describe('a pack', () => {
  const packWith = (files) => loadPack(folderWith({ 'pack.yaml': 'name: Mine\nextends: default', ...files }));

  it('has its new things understood by name, and may add phrases and short names', () => {
    const content = packWith({
      'items.yaml': '- { id: flute, name: Reed Flute, icon: bread, kind: junk, price: 9 }',
      'talk/en.yaml': 'phrases: { order-stay: ["park (it|yourself)"] }\nnames: { items: { flute: [tooter] } }',
    });
    expect(['wts reed flutes', 'wtb tooter', 'park it', 'wait'].map((text) => taken(text, content))).toMatchObject([
      { item: 'flute' },
      { item: 'flute' },
      { meaning: 'order-stay' },
      { meaning: 'order-stay' },
    ]);
  });

  it.each([
    ['phrases: { order-stya: [park] }', 'order-stya'],
    ['phrases: { greet: ["(hi|ho"] }', 'must write each choice'],
    ['names: { items: { braed: [loaf] } }', 'did you mean "bread"?'],
  ])('is told what is wrong with its words: %s', (words, cause) =>
    expect(() => packWith({ 'talk/de.yaml': words })).toThrow(cause),
  );
});
