/** @type {import('../../ui/types.js').Comments} */
export default {
  "Package divisor shows what an attribute's divisor does.": 'divisor 包演示顶点属性的 divisor 有什么作用。',
  'Experiment shows how often an attribute advances to its next element.':
    'Experiment 演示顶点属性多久前进到下一个元素。',
  "elementsHeld covers divisor 0 too, where each of a quad's vertices reads one.":
    'elementsHeld 也照顾到 divisor 为 0 的情况：那时方块的每个顶点各读一个元素。',
  'Instances that share an offset would hide one another, so each is drawn smaller than the one before.':
    '共用一个偏移量的实例会互相遮挡，所以每个都画得比前一个小一点。',
  "strip is what the page's strip of buffer elements shows, besides the divisors that the calls set.":
    'strip 是页面上那条缓冲元素要显示的内容；divisor 则来自实际发出的调用。',
};
