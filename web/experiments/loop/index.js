// For every experiment that has a loop of draws among its methods.

/** @type {import('../../ui/text.js').Entries} */
export const loopText = {
  'choice.method.instanced': { en: 'Instanced', zh: '实例化' },
  'choice.method.loop': { en: 'Loop', zh: '逐个绘制' },
  driverRemark: {
    en: 'A browser runs the driver in another process, so the whole cost of a draw shows only in the frame time. A native program’s times differ again.',
    zh: '浏览器在另一个进程里运行驱动，所以一次绘制的全部开销要看帧耗时。原生程序的耗时又会不同。',
  },
  toMeasure: { en: 'Measure this device', zh: '实测这台设备' },
};

/** @type {import('../../ui/types.js').Remark} */
export const remark = { method: 'loop', sentence: 'driverRemark', action: 'toMeasure', leadsTo: 'measure' };
