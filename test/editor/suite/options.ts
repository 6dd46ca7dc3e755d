// What the harness and the suite agree on. An extension host in a browser has no environment to pass it through.

export interface SuiteOptions {
  readonly host: 'node' | 'web-worker';
  /** Runs only the tests whose title holds this. */
  readonly only: string;
}

/** Sets the suite's report apart from the editor's own chatter. */
export const LOG_PREFIX = '[suite]';
