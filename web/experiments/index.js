// Every experiment's side of the page, under its id. Their order is Go's.
export { default as asteroids } from './asteroids/index.js';
export { default as calls } from './calls/index.js';
export { default as divisor } from './divisor/index.js';
export { default as forest } from './forest/index.js';
export { default as instanceid } from './instanceid/index.js';
export { default as matrix } from './matrix/index.js';
export { default as measure } from './measure/index.js';
export { default as millions } from './millions/index.js';
export { default as mistakes } from './mistakes/index.js';
export { default as own } from './own/index.js';
export { default as paths } from './paths/index.js';
export { default as practice } from './practice/index.js';
export { default as storage } from './storage/index.js';
