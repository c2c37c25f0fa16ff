/** @returns {Promise<number>} in bytes, or 0 in a browser with no WebGPU */
export async function largestStorageBuffer() {
  const adapter = await Reflect.get(navigator, 'gpu')?.requestAdapter({ powerPreference: 'high-performance' });
  return adapter?.limits.maxStorageBufferBindingSize ?? 0;
}
