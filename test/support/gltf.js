// glTF files for tests and benchmarks, made from nothing.

const COMPONENT_TYPES = { Uint8Array: 5121, Uint32Array: 5125, Float32Array: 5126 };
const WIDTHS = { POSITION: 3, NORMAL: 3, TEXCOORD_0: 2, COLOR_0: 3 };

const padded = (bytes, filler) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filler)]);

/**
 * One primitive as { json, binary }. An image is a file's content, and `more`
 * has other members of the root.
 */
export function gltfOf({ indices, ...attributes }, { material = {}, image, sampler = {}, more } = {}) {
  const [chunks, bufferViews, accessors] = [[], [], []];
  let byteOffset = 0;
  const addView = (values) => {
    const bytes = Buffer.from(values.buffer, values.byteOffset, values.byteLength);
    bufferViews.push({ buffer: 0, byteOffset, byteLength: bytes.length });
    chunks.push(padded(bytes, 0));
    byteOffset += chunks.at(-1).length;
    return bufferViews.length - 1;
  };
  const addAccessor = (values, width) => {
    const [type, componentType] = [width > 1 ? `VEC${width}` : 'SCALAR', COMPONENT_TYPES[values.constructor.name]];
    return accessors.push({ bufferView: addView(values), count: values.length / width, type, componentType }) - 1;
  };
  const named = Object.entries(attributes).map(([name, values]) => [name, addAccessor(values, WIDTHS[name])]);
  const primitive = { attributes: Object.fromEntries(named), indices: addAccessor(indices, 1), material: 0 };
  const json = {
    asset: { version: '2.0' },
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [primitive] }],
    materials: [material],
    ...(image && {
      images: [{ bufferView: addView(image) }],
      textures: [{ source: 0, sampler: 0 }],
      samplers: [sampler],
    }),
    accessors,
    bufferViews,
    buffers: [{ byteLength: byteOffset }],
    ...more,
  };
  return { json, binary: Buffer.concat(chunks) };
}

export function glbOf(...args) {
  const { json, binary } = gltfOf(...args);
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const text = padded(Buffer.from(JSON.stringify(json)), ' ');
  const chunks = Buffer.concat([
    words(text.length),
    Buffer.from('JSON'),
    text,
    words(binary.length),
    Buffer.from('BIN\0'),
    binary,
  ]);
  return Buffer.concat([Buffer.from('glTF'), words(2, 12 + chunks.length), chunks]);
}

/** The mesh of models.js's sheet(), which faces +z. */
export function sheetMesh(side) {
  const [positions, normals, uvs, indices] = [[], [], [], []];
  for (let at = 0; at < (side + 1) ** 2; at++) {
    const [u, v] = [(at % (side + 1)) / side, Math.floor(at / (side + 1)) / side];
    positions.push(u, v, 0.1 * Math.sin(9 * u) * Math.cos(7 * v));
    normals.push(0, 0, 1);
    uvs.push(u, 1 - v);
  }
  for (let cell = 0; cell < side * side; cell++) {
    const at = cell + Math.floor(cell / side);
    indices.push(at, at + 1, at + side + 2, at, at + side + 2, at + side + 1);
  }
  const [POSITION, NORMAL, TEXCOORD_0] = [positions, normals, uvs].map((values) => Float32Array.from(values));
  return { POSITION, NORMAL, TEXCOORD_0, indices: Uint32Array.from(indices) };
}

/** A material that shows the image. */
export function textured(more = {}, transform = {}) {
  const baseColorTexture = { index: 0, extensions: { KHR_texture_transform: transform } };
  return { pbrMetallicRoughness: { baseColorTexture }, ...more };
}
