/** @type {import('../../ui/text.js').Entries} */
export default {
  'setting.limit': { en: 'Limits', zh: '容量上限' },
  'choice.limit.none': { en: 'Hide', zh: '不显示' },
  'choice.limit.uniforms': { en: 'Uniform array', zh: 'uniform 数组' },
  'choice.limit.ubo': { en: 'Uniform block', zh: 'uniform 块' },
  'choice.limit.texture': { en: 'Texture', zh: '纹理' },
  'choice.limit.storage': { en: 'Storage buffer', zh: '存储缓冲' },
  'limits.title': { en: 'How many matrices fit?', zh: '能放下多少个矩阵？' },
  'limits.least': { en: 'guaranteed', zh: '规范保证' },
  'limits.here': { en: 'this device', zh: '本机' },
  'limits.unknown': { en: 'no WebGPU', zh: '没有 WebGPU' },
  'limits.scale': {
    en: 'All bars have one scale. Choose a row to fit its bars to the width.',
    zh: '各条使用同一比例。选中一行，它的长条就会占满宽度。',
  },
  'limits.past': { en: 'One too many', zh: '多放一个' },
  'limits.uniforms.tried': {
    en: 'The Lab built a shader with an array of {count} {matrix|matrices}.',
    zh: '实验室用 {count} 个矩阵的数组构建了一个着色器。',
  },
  'limits.ubo.tried': {
    en: 'The Lab built a shader with a block of {count} {matrix|matrices}.',
    zh: '实验室用 {count} 个矩阵的 uniform 块构建了一个着色器。',
  },
  'limits.texture.tried': {
    en: 'The Lab asked for a texture with one row too many.',
    zh: '实验室申请了一张多出一行的纹理。',
  },
  'limits.refused': { en: 'This device refused it:', zh: '本机拒绝了：' },
  'limits.accepted': {
    en: 'This device accepted it, but another may not.',
    zh: '本机接受了，但别的设备未必接受。',
  },
  'limits.ubo.untried': {
    en: 'The program does not link. The Lab did not try it, because so large a block can crash a driver.',
    zh: '程序会链接失败。实验室没有实际尝试，因为这么大的 uniform 块可能让驱动崩溃。',
  },
  'limits.storage.untried': {
    en: 'WebGPU refuses to bind the buffer, and nothing is drawn. This is its rule; the Lab did not try it.',
    zh: 'WebGPU 会拒绝绑定这个缓冲，于是什么都画不出来。这是它的规定，实验室没有实际尝试。',
  },
};
