/** @type {import('../../ui/types.js').Comments} */
export default {
  'Package instanceid shows what a shader can do with gl_InstanceID alone.':
    'instanceid 包演示着色器只靠 gl_InstanceID 能做什么。',
  'Experiment tells quads apart with no instance buffer at all.': 'Experiment 完全不用实例缓冲，也能区分各个方块。',
  'No instance buffer: the shader has only these, and its id.': '没有实例缓冲：着色器只有这两个值，以及自己的编号。',
  'With apart at 0, every instance lands in the same place.': 'apart 为 0 时，所有实例都落在同一个位置。',
  'the only attribute': '唯一的顶点属性',
  '0, 1, 2 ... count - 1': '依次是 0、1、2 … count - 1',
  'The view moves closer to the heap, which would be a dot.': '视野向这一堆靠近，否则它只有一个点那么大。',
};
