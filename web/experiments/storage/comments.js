/** @type {import('../../ui/types.js').Comments} */
export default {};
