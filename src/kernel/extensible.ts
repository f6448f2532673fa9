// Schemas that features add fields or options to.
import { z } from 'zod';

type Schema = z.core.SomeType;
type Core = z.ZodObject | z.ZodUnion;

const cores = new WeakMap<Schema, Core>();

/** Stands in other schemas for `core` with all its additions. It accepts nothing until a `SchemaComposer` completes it. */
export function extensible<T>(core: Core): z.ZodType<T> {
  const slot = z.custom<T>(() => false, 'has not been completed with the features');
  cores.set(slot, core);
  return slot;
}

/** What an extensible schema has before any addition. */
export function coreOf(slot: Schema): Core | undefined {
  return cores.get(slot);
}

/** By extensible schema: objects whose fields it gains, or options of its union. */
export type Additions = ReadonlyMap<Schema, readonly Schema[]>;

export class SchemaComposer {
  readonly #additions: Additions;
  readonly #completed = new Map<Schema, Schema>();

  constructor(additions: Additions) {
    this.#additions = additions;
  }

  /** The schema, with every extensible one in it completed. The same argument gives the same result. */
  complete<T>(schema: z.ZodType<T>): z.ZodType<T> {
    // The type of an extensible schema already has the additions.
    return this.#complete(schema) as z.ZodType<T>;
  }

  #complete(schema: Schema): Schema {
    const known = this.#completed.get(schema);
    if (known) return known;
    const rebuilt = this.#rebuild(this.#withAdditions(schema));
    const { description } = asType(schema);
    const completed = description && rebuilt !== schema ? asType(rebuilt).describe(description) : rebuilt;
    this.#completed.set(schema, completed);
    return completed;
  }

  #withAdditions(schema: Schema): Schema {
    const [core, additions = []] = [cores.get(schema), this.#additions.get(schema)];
    if (!core) return schema;
    if (core instanceof z.ZodUnion)
      return core.clone({ ...core.def, options: [...core.options, ...additions.map(asType)] });
    const shapes = additions.map((addition) => (addition instanceof z.ZodObject ? addition.shape : {}));
    return core.extend(Object.assign({}, ...shapes));
  }

  #rebuild(schema: Schema): Schema {
    const inner = (each: Schema): z.ZodType => asType(this.#complete(each));
    if (schema instanceof z.ZodObject)
      return schema.extend(Object.fromEntries(Object.entries(schema.shape).map(([key, each]) => [key, inner(each)])));
    if (schema instanceof z.ZodUnion) return schema.clone({ ...schema.def, options: schema.options.map(inner) });
    if (schema instanceof z.ZodArray) return schema.clone({ ...schema.def, element: inner(schema.element) });
    if (schema instanceof z.ZodOptional) return inner(schema.unwrap()).optional();
    if (schema instanceof z.ZodNullable) return inner(schema.unwrap()).nullable();
    return schema;
  }
}

function asType(schema: Schema): z.ZodType {
  if (schema instanceof z.ZodType) return schema;
  throw new TypeError('Only schemas of Zod itself can be completed.');
}

/** The record, with the fields that features give it. Together they must give all, which the schemas check in tests. */
export function withFields<Record extends object, Fields>(
  record: Record,
  parts: readonly Partial<Fields>[],
): Record & Fields {
  return Object.assign(record, ...parts);
}

export function entriesOf<T extends object>(table: T): [keyof T, T[keyof T]][] {
  const entries: [keyof T, T[keyof T]][] = [];
  for (const key in table) entries.push([key, table[key]]);
  return entries;
}

/** The values of `type` that a completed union takes. */
export function typesOf(schema: Schema): string[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(typesOf);
  const tag: unknown = schema instanceof z.ZodObject ? schema.shape.type : undefined;
  return tag instanceof z.ZodLiteral ? [...tag.values].map(String) : [];
}
