// Two ways to run a job on many grids: here, or on every core.
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Grid } from '../../sudoku/grid';
import { WORKER_COMMAND } from './commands';
import { type Job, type ResultOf, runJob } from './jobs';

export interface Runner<Result> {
  /** How many grids to hand over before waiting for the first. */
  readonly readAhead: number;
  /** Undefined once the runner has been stopped. */
  run(grid: Grid): Promise<Result | undefined>;
  stop(): void;
}

export function runnerInThisThread<J extends Job>(job: J, onProgress: (share: number) => void): Runner<ResultOf<J>> {
  let isStopped = false;
  return {
    readAhead: 1,
    async run(grid) {
      const search = runJob(job, grid);
      for (;;) {
        // Lets Ctrl+C in.
        await setImmediate();
        if (isStopped) return undefined;
        const next = search.next();
        if (next.done) return next.value;
        onProgress(next.value);
      }
    },
    stop() {
      isStopped = true;
    },
  };
}

/** Enough that a worker need not wait for the main thread between two grids. */
const GRIDS_AT_A_WORKER = 4;
/** Enough that one slow puzzle seldom keeps the other workers waiting. */
const READ_AHEAD_FOR_A_WORKER = 64;

/** A search holds a few megabytes. Without a cap, garbage is left to pile up on a machine with much memory. */
const WORKER_HEAP = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 128 };

interface Task<Result> {
  readonly grid: Grid;
  readonly resolve: (result: Result | undefined) => void;
}

export class WorkerPool<J extends Job> implements Runner<ResultOf<J>> {
  readonly readAhead: number;
  private readonly waiting: Task<ResultOf<J>>[] = [];
  private readonly tasksAt = new Map<Worker, Task<ResultOf<J>>[]>();

  constructor(job: J, size: number) {
    this.readAhead = size * READ_AHEAD_FOR_A_WORKER;
    while (this.tasksAt.size < size) {
      // With no listener for `error`, a worker's failure ends the command, as it would in this thread.
      const worker = new Worker(__filename, { argv: [WORKER_COMMAND], workerData: job, resourceLimits: WORKER_HEAP });
      this.tasksAt.set(worker, []);
      worker.on('message', (result: ResultOf<J>) => {
        this.tasksAt.get(worker)?.shift()?.resolve(result);
        this.handOut();
      });
    }
  }

  run(grid: Grid): Promise<ResultOf<J> | undefined> {
    if (this.tasksAt.size === 0) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      this.waiting.push({ grid, resolve });
      this.handOut();
    });
  }

  stop(): void {
    for (const task of [this.waiting.splice(0), ...this.tasksAt.values()].flat()) task.resolve(undefined);
    for (const worker of this.tasksAt.keys()) void worker.terminate();
    this.tasksAt.clear();
  }

  private handOut(): void {
    for (const [worker, tasks] of [...this.tasksAt].sort(([, a], [, b]) => a.length - b.length)) {
      const task = tasks.length < GRIDS_AT_A_WORKER && this.waiting.shift();
      if (!task) return;
      tasks.push(task);
      worker.postMessage(task.grid);
    }
  }
}
