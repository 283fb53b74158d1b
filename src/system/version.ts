/** The same as in package.json; a test keeps the two in step. */
export const VERSION = '1.0.0';
