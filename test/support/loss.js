/** Runs in the page: loses an element's context or device, and waits until it is restored. */
export async function loseAndRestoreInPage(element = document.querySelector('instancing-lab')) {
  const canvas = element.shadowRoot.querySelector('.picture canvas');
  const device = canvas.getContext('webgpu')?.getConfiguration().device;
  if (device) {
    device.destroy();
    await device.lost;
    await element.capture();
    return;
  }
  const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  const event = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
  extension.loseContext();
  await event('webglcontextlost');
  await new Promise((resolve) => setTimeout(resolve));
  extension.restoreContext();
  await event('webglcontextrestored');
  await element.capture();
}
