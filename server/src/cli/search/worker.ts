import { parentPort, workerData } from 'node:worker_threads';
import { finish } from '../../search/finder/work';
import type { Grid } from '../../sudoku/grid';
import { type Job, runJob } from './jobs';

/** Answers each grid in turn, until the main thread ends the worker. */
export function serveJobs(): void {
  parentPort?.on('message', (grid: Grid) => parentPort?.postMessage(finish(runJob(workerData as Job, grid))));
}
