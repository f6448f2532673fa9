import { describe, expect, it } from 'vitest';
import { camp, groundWith, PACK, Scenario } from '../../../game/test-support.ts';

function hunt(kind, level) {
  const play = new Scenario({ content: groundWith({ spawns: [camp(kind, level, 30, 32)] }) });
  const [monster] = play.monsters();
  const hunter = (name, casting) => play.human(name, { level: 85, x: 29, y: 32, ...casting });
  const attack = (who) => play.as(who, { type: 'attack', target: monster.id });
  const downTo = (share) => play.until(() => monster.health <= monster.maxHealth * share, 300);
  const earners = () => monster.spoils.map(({ owner }) => play.engine.find(owner).name).sort();
  return { play, monster, hunter, attack, downTo, earners };
}

describe('a share of a world boss', () => {
  it('goes to whoever fought from the start, though they died or left, and not for a last blow', () => {
    const { play, monster, hunter, attack, downTo, earners } = hunt('star-eater', 20);
    const [dead, gone] = ['Dead', 'Gone', 'Stays'].map((name) => hunter(name)).filter(attack);
    downTo(0.11);
    play.stage(dead, { type: 'kill' });
    play.as(dead, { type: 'release' });
    play.send({ type: 'logout', who: gone });
    downTo(0.02);
    attack(hunter('Late'));
    downTo(0);
    expect(earners()).toEqual(['Dead', 'Gone', 'Stays']);
    play.wait(30);
    play.place(dead, monster);
    play.stage(dead, { type: 'revive' });
    expect(play.as(dead, { type: 'loot', target: monster.id })).toBe('ok');
    expect(play.body(dead).bag).toContainEqual({ item: 'jewel-of-guardian', count: 1 });
  });

  it('goes to a tank and a healer who struck no blow, and not to a member who only watched', () => {
    const { play, monster, hunter, attack, downTo, earners } = hunt('star-eater', 20);
    const tank = hunter('Tank', { level: 24 });
    const [healer, idle] = ['Healer', 'Idle'].map((name) => hunter(name, { class: 'priest', level: 60, x: 22 }));
    play.until(() => monster.target === tank);
    for (let casts = 0; casts < 20; casts++) {
      play.wait(3);
      play.as(healer, { type: 'ability', ability: 'mend', target: tank });
      monster.foes.find(({ id }) => id === tank).threat = 1e5;
    }
    const strikers = ['A', 'B', 'C', 'D'].map((name) => hunter(`Striker${name}`));
    play.party(strikers[0], idle);
    for (const striker of strikers) attack(striker);
    downTo(0);
    expect(earners()).toEqual(['Healer', 'StrikerA', 'StrikerB', 'StrikerC', 'StrikerD', 'Tank']);
  });

  it('is forgotten when the boss gives up and heals', () => {
    const { play, monster, hunter, attack, downTo, earners } = hunt('star-eater', 5);
    const first = hunter('First');
    attack(first);
    downTo(0.5);
    play.stage(first, { type: 'kill' });
    play.until(() => monster.health === monster.maxHealth);
    attack(hunter('Second'));
    downTo(0);
    expect(earners()).toEqual(['Second']);
  });
});

it('an ordinary monster rewards one who died fighting it', () => {
  const { play, hunter, attack, downTo, earners } = hunt('young-wolf', 20);
  const [ann] = ['Ann', 'Bo'].map((name) => hunter(name, { level: 20 })).filter(attack);
  downTo(0.4);
  play.stage(ann, { type: 'kill' });
  downTo(0);
  expect(earners()).toEqual(['Ann', 'Bo']);
  expect(play.body(ann).experience).toBeGreaterThan(0);
});

it("a dungeon's boss has a share, and the lockout, for one who is kicked just before it falls", () => {
  const play = new Scenario();
  const people = ['Ann', 'Bo', 'Cy'].map((name) => play.human(name, { level: 85 }));
  const [ann, , cy] = people;
  const map = [...PACK.maps.values()].find(({ difficulties }) => difficulties.some(({ grade }) => grade === 'heroic'));
  play.party(...people);
  play.as(ann, { type: 'difficulty', grade: 'heroic', players: 5 });
  for (const who of people) play.place(who, map.entry, map.id);
  const boss = play.monsters(map.id).find(({ monster }) => PACK.monsters.get(monster).rank === 'boss');
  for (const monster of play.monsters(map.id)) monster.power = 1;
  for (const who of people) {
    play.place(who, boss);
    play.as(who, { type: 'attack', target: boss.id });
  }
  play.wait(6);
  play.as(ann, { type: 'kick', name: 'Cy' });
  play.until(() => play.body(cy).map !== map.id);
  boss.health = 1;
  play.until(() => play.events('BOSS_KILLED').length > 0);
  play.wait(0.2);
  expect(boss.spoils.map(({ owner }) => owner).sort()).toEqual(people);
  expect(play.engine.view(cy).self.lockouts).toHaveLength(1);
});
