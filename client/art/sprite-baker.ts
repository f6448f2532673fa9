import type { BakeOrder, BakeResult } from './bake-messages.ts';
import { type Sprite, type Subject, subjectKey } from './subjects.ts';

/** `now` for what is in view and has no picture, `soon` for what lies just outside, `later` for further frames. */
export const PRIORITIES = ['now', 'soon', 'later'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** The part of a `Worker` that the sprite baker uses. */
export type BakeWorker = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

/** A worker holds a few orders, so that it does not sit idle while the main thread draws a frame. */
const ORDERS_IN_HAND = 6;

interface Job {
  subject: Subject;
  priority: Priority;
  worker: BakeWorker | null;
  promise: Promise<Sprite | null>;
  resolve: (sprite: Sprite | null) => void;
  reject: (error: Error) => void;
}

function startWorkers(): BakeWorker[] {
  const count = Math.min(3, Math.max(1, navigator.hardwareConcurrency - 1));
  return Array.from(
    { length: count },
    () => new Worker(new URL('./bake-worker.ts', import.meta.url), { type: 'module' }),
  );
}

/** Callers pass whole maps, of which a ground chunk needs little. Everything posted is copied. */
function trimmed(subject: Subject): Subject {
  if (subject.kind !== 'ground') return subject;
  const { id, width, height, theme, ground } = subject.map;
  return { ...subject, map: { id, width, height, theme, ground } };
}

function createJob(subject: Subject, priority: Priority): Job {
  let resolve: Job['resolve'] = () => undefined;
  let reject: Job['reject'] = () => undefined;
  const promise = new Promise<Sprite | null>((onBaked, onFailed) => {
    resolve = onBaked;
    reject = onFailed;
  });
  return { subject, priority, worker: null, promise, resolve, reject };
}

/** Bakes sprites off the main thread. It keeps none: the caller owns each bitmap, and closes it. */
export class SpriteBaker {
  private readonly jobs = new Map<string, Job>();
  private readonly waiting: Record<Priority, Set<string>> = { now: new Set(), soon: new Set(), later: new Set() };
  private readonly ordersInHand = new Map<BakeWorker, number>();
  private failure: Error | null = null;

  constructor(workers: BakeWorker[] = startWorkers()) {
    for (const worker of workers) {
      this.ordersInHand.set(worker, 0);
      worker.onmessage = (event: MessageEvent<BakeResult>): void => this.receive(worker, event.data);
      worker.onerror = (event): void =>
        this.fail(new Error(`The art worker failed: ${event.message ?? 'it did not load'}`));
    }
  }

  /** How many subjects are waiting or being baked. */
  get pending(): number {
    return this.jobs.size;
  }

  /**
   * Resolves to null if the request is dropped first. Asking again for a pending subject gives the same promise,
   * and may raise its priority.
   */
  request(subject: Subject, priority: Priority = 'soon'): Promise<Sprite | null> {
    if (this.failure) return Promise.reject(this.failure);
    const key = subjectKey(subject);
    const known = this.jobs.get(key);
    if (known) {
      const moreUrgent = PRIORITIES.indexOf(priority) < PRIORITIES.indexOf(known.priority);
      if (moreUrgent && this.waiting[known.priority].delete(key)) {
        known.priority = priority;
        this.waiting[priority].add(key);
      }
      return known.promise;
    }
    const job = createJob(subject, priority);
    this.jobs.set(key, job);
    this.waiting[priority].add(key);
    // Deferred, so that the requests of one frame are ranked before any is handed out.
    queueMicrotask(() => this.dispatch());
    return job.promise;
  }

  /** Forgets a waiting request. One that is already being baked still arrives. */
  drop(key: string): void {
    const job = this.jobs.get(key);
    if (!job || job.worker) return;
    this.jobs.delete(key);
    this.waiting[job.priority].delete(key);
    job.resolve(null);
  }

  dropWhere(unwanted: (key: string, subject: Subject) => boolean): void {
    for (const [key, job] of this.jobs) if (unwanted(key, job.subject)) this.drop(key);
  }

  close(): void {
    for (const job of this.jobs.values()) job.resolve(null);
    this.fail(new Error('The sprite baker is closed.'));
  }

  private dispatch(): void {
    for (const priority of PRIORITIES) {
      for (const key of this.waiting[priority]) {
        const worker = this.leastBusyWorker();
        const job = this.jobs.get(key);
        if (!worker || !job) return;
        this.waiting[priority].delete(key);
        job.worker = worker;
        this.countOrders(worker, 1);
        worker.postMessage({ key, subject: trimmed(job.subject) } satisfies BakeOrder);
      }
    }
  }

  private leastBusyWorker(): BakeWorker | null {
    let best: BakeWorker | null = null;
    let fewest = ORDERS_IN_HAND;
    for (const [worker, orders] of this.ordersInHand) {
      if (orders < fewest) [best, fewest] = [worker, orders];
    }
    return best;
  }

  private countOrders(worker: BakeWorker, change: number): void {
    this.ordersInHand.set(worker, (this.ordersInHand.get(worker) ?? 0) + change);
  }

  private receive(worker: BakeWorker, result: BakeResult): void {
    const job = this.jobs.get(result.key);
    this.jobs.delete(result.key);
    this.countOrders(worker, -1);
    if ('sprite' in result) job?.resolve(result.sprite);
    else job?.reject(new Error(`Could not bake ${result.key}: ${result.error}`));
    this.dispatch();
  }

  private fail(error: Error): void {
    this.failure = error;
    for (const worker of this.ordersInHand.keys()) worker.terminate();
    for (const job of this.jobs.values()) job.reject(error);
    this.jobs.clear();
    for (const priority of PRIORITIES) this.waiting[priority].clear();
  }
}
