// A hook is a place where the core, or a feature, lets features that it does not know have a say.

/** For each hook, the features' functions in the order of the list. */
export type HookLists<Hooks> = { readonly [Name in keyof Hooks]?: readonly NonNullable<Hooks[Name]>[] };

type Listeners<Args extends unknown[], Result> = readonly ((...args: Args) => Result)[] | undefined;

export function hookListsOf<Hooks>(tables: readonly (Partial<Hooks> | undefined)[]): HookLists<Hooks> {
  const lists: { [Name in keyof Hooks]?: NonNullable<Hooks[Name]>[] } = {};
  for (const table of tables) {
    for (const name in table) {
      const hook: Hooks[typeof name] | undefined = table[name];
      if (hook) lists[name] = [...(lists[name] ?? []), hook];
    }
  }
  // A copy, as V8 keeps an object that has gained many keys as a slow dictionary.
  return { ...lists };
}

/** Calls them all. */
export function notify<Args extends unknown[]>(hooks: Listeners<Args, unknown>, ...args: NoInfer<Args>): void {
  if (hooks) for (const hook of hooks) hook(...args);
}

/** The first answer that is not undefined. */
export function ask<Args extends unknown[], Result>(
  hooks: Listeners<Args, Result | undefined>,
  ...args: NoInfer<Args>
): Result | undefined {
  if (!hooks) return undefined;
  for (const hook of hooks) {
    const answer = hook(...args);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

/** Whether any says yes. */
export function askAny<Args extends unknown[]>(hooks: Listeners<Args, boolean>, ...args: NoInfer<Args>): boolean {
  if (hooks) for (const hook of hooks) if (hook(...args)) return true;
  return false;
}

/** Every answer. */
export function askAll<Args extends unknown[], Result>(
  hooks: Listeners<Args, Result>,
  ...args: NoInfer<Args>
): Result[] {
  return hooks?.map((hook) => hook(...args)) ?? [];
}

/** Work that an owner does by itself: in each tick whose number, plus `offset`, is a multiple of `everyTicks`. */
export interface Job<Owner> {
  everyTicks: number;
  offset: number;
  run(owner: Owner): void;
}

export function runJobs<Owner>(jobs: readonly Job<Owner>[], owner: Owner, tick: number): void {
  for (const job of jobs) if ((tick + job.offset) % job.everyTicks === 0) job.run(owner);
}
