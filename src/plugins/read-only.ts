const views = new WeakMap<object, object>();

function refuse(_target: object, key: string | symbol): never {
  throw new TypeError(
    `"${String(key)}" is read-only here. A plug-in changes only its own state, and only while it acts.`,
  );
}

const HANDLER: ProxyHandler<object> = {
  get: (target, key) => readOnly(Reflect.get(target, key)),
  set: refuse,
  defineProperty: refuse,
  deleteProperty: refuse,
};

/** A live view of plain data that throws at any attempt to change it. The same object always has the same view. */
export function readOnly<T>(value: T): T;
export function readOnly(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const view = views.get(value) ?? new Proxy(value, HANDLER);
  views.set(value, view).set(view, view);
  return view;
}
