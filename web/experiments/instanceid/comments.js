/** @type {import('../../ui/types.js').Comments} */
export default {
  'Package instanceid shows what a shader can do with gl_InstanceID alone.':
    'instanceid 包演示着色器只靠 gl_InstanceID 能做什么。',
  'Experiment tells quads apart with no instance buffer at all.': 'Experiment 完全不用实例缓冲，也能区分各个方块。',
  'No instance buffer: the shader has only these, and its id.': '没有实例缓冲：着色器只有这两个值，以及自己的编号。',
  'the only attribute': '唯一的顶点属性',
  '0, 1, 2 ... count - 1': '依次是 0、1、2 … count - 1',
};
