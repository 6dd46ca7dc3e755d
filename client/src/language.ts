/** The language's id, which also prefixes every command and setting. */
export const LANGUAGE_ID = 'nloop';
export const PRODUCT_NAME = 'Nice Loop';
