/** @type {import('./index.js').Entries} */
export default {};
