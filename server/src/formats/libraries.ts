// Few puzzles need these, and setting them all up would take a tenth of a small file's `nloop check`.
/* eslint-disable @typescript-eslint/no-require-imports -- the only way to load on demand without `await` */
export const compression = (): typeof import('fflate/browser') => require('fflate/browser');
export const bases = (): typeof import('@scure/base') => require('@scure/base');
export const csv = (): typeof import('papaparse') => require('papaparse');
export const xmlParser = (): typeof import('@rgrove/parse-xml') => require('@rgrove/parse-xml');
