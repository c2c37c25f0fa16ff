// capture.js records one frame of a WebGL2 page, for "Your program" in the Instancing Lab.
//
//   <script src="capture.js"></script>   before the page's own scripts
//
// It adds a button that saves the next frame as instancing-capture.json, and sends nothing anywhere.
// A script can call instancingCapture(), which gives a promise of that File.
// It is under the MIT licence. The manual's page "The capture format" describes the file that it writes.
(() => {
  /**
   * @typedef {WebGL2RenderingContext} GL
   * @typedef {Record<string, unknown>} Entry a part of the file
   *
   * @typedef {object} Draw
   * @property {number} mode
   * @property {number} first a vertex, or with an indexType a byte of the index buffer
   * @property {number} count
   * @property {number} indexType
   * @property {number} instances
   * @property {string} [unrecorded]
   *
   * @typedef {object} Uniform
   * @property {string} name
   * @property {string} setter
   * @property {(WebGLUniformLocation | null)[]} locations one for each element
   * @property {WebGLUniformLocation | null} inCopy
   * @property {number} binding for a sampler, the query that gives its texture
   * @property {number[]} values
   * @property {boolean} isStale the page has set it since it was read
   * @property {boolean} isCopied
   *
   * @typedef {object} Program
   * @property {number} place in the frame's list
   * @property {WebGLProgram | null} copy it writes gl_Position to a buffer
   * @property {Set<number>} readLocations
   * @property {Map<string, Uniform>} uniforms
   */

  if (!globalThis.WebGL2RenderingContext || 'instancingCapture' in globalThis) {
    return;
  }
  const GL = WebGL2RenderingContext;

  const MOST_DRAWS = 100_000;
  const MOST_INSTANCES = 1_000_000;
  // The Lab reads 128 MiB. The rest is room for the lists that have limits of their own.
  const MOST_BYTES = 120 * 2 ** 20;
  // Positions and buffers leave this much for the state of later draws.
  const RESERVED_BYTES = 4 * 2 ** 20;
  const MOST_TEXT = 2 ** 20;
  const [MOST_ERRORS, MOST_BUILDS, MOST_UPLOADS, MOST_QUERIES, MOST_FILLED] = [32, 4, 5000, 4096, 1024];
  // Finding a call's line and its error takes time, so only a page's first calls get that unasked.
  const MOST_WATCHED_CALLS = 5000;
  // Many pages draw once and never again, so the first frames are recorded in case no other follows.
  const [EARLY_FRAMES, MOST_EARLY_DRAWS] = [3, 1000];
  const PATIENCE_MS = 2000;
  const POSITION_BYTES = 16;

  // ---- What is known of the page, whether or not a frame is being recorded ----

  /** @type {Record<'builds' | 'errors' | 'uploads' | 'filled', Entry[]>} */
  const noted = { builds: [], errors: [], uploads: [], filled: [] };
  /** @type {WeakMap<object, Record<string, any>>} of each GL object: its number, and the lines that set it up */
  const notes = new WeakMap();
  /** @type {Record<string, number>} */
  const counts = {};
  let [isInside, watchedCalls, frameNumber] = [false, 0, 1];

  /** @param {object} object */
  function about(object) {
    const kind = object.constructor.name;
    if (!notes.has(object)) {
      counts[kind] = (counts[kind] ?? 0) + 1;
      notes.set(object, { id: counts[kind] });
    }
    return /** @type {Record<string, any>} */ (notes.get(object));
  }

  const idOf = (/** @type {object | null} */ object) => (object ? about(object).id : 0);
  const base64Size = (/** @type {number} */ bytes) => 4 * Math.ceil(bytes / 3);
  /** @type {<T>(count: number, each: (index: number) => T) => T[]} */
  const times = (count, each) => Array.from({ length: count }, (_, index) => each(index));

  /** The folders of a path may say who you are, so only the file's name is kept. */
  function sitesIn(stack = '') {
    return [...stack.matchAll(/(\S+):(\d+):\d+\)?$/gm)].map(([, address, line]) => ({
      address: address.replace(/^.*?[(@]/, ''),
      site: `${
        address
          .replace(/[?#].*/, '')
          .replace(/^.*[/\\(@]/, '')
          .slice(-100) || 'index.html'
      }:${line}`,
      line: Number(line),
    }));
  }
  const [own] = sitesIn(new Error().stack);

  /** @returns {string | undefined} such as "main.js:12" */
  function callersSite() {
    // A page may have this file pasted into it, above its own script.
    return sitesIn(new Error().stack).find(({ address, line }) => address !== own?.address || line > last.line)?.site;
  }

  /**
   * Takes GL's errors, and keeps them for the page's own getError.
   * @type {(gl: GL, list: Entry[], known: Entry) => boolean}
   */
  function takeErrors(gl, list, known) {
    const codes = errorsOf(gl);
    for (const code of codes) {
      about(gl).held = new Set([...(about(gl).held ?? []), code]);
      noteError(list, { code, ...known });
    }
    return codes.length > 0;
  }

  /** @type {(list: Entry[], error: Entry) => void} */
  function noteError(list, error) {
    const isNew = !list.some(({ code, call, at }) => code === error.code && call === error.call && at === error.at);
    if (isNew && list.length < MOST_ERRORS && error.code !== GL.CONTEXT_LOST_WEBGL) {
      list.push(error);
    }
  }

  /** @param {GL} gl */
  function errorsOf(gl) {
    const codes = [];
    for (let code = gl.getError(); code && codes.length < 8; code = gl.getError()) {
      codes.push(code);
    }
    return codes;
  }

  /** @type {(gl: GL, shader: WebGLShader) => { stage: number, source: string }} */
  const describeShader = (gl, shader) => ({
    stage: gl.getShaderParameter(shader, gl.SHADER_TYPE),
    source: (gl.getShaderSource(shader) ?? '').slice(0, MOST_TEXT),
  });

  /** @type {(log: string | null, rest: Entry) => void} */
  function noteBuild(log, rest) {
    if (noted.builds.length < MOST_BUILDS) {
      noted.builds.push({ log: (log ?? '').slice(0, 4096), at: callersSite(), ...rest });
    }
  }

  /** @type {(gl: GL, target: number) => WebGLBuffer | null} */
  const boundTo = (gl, target) =>
    target === gl.ARRAY_BUFFER || target === gl.ELEMENT_ARRAY_BUFFER
      ? gl.getParameter(target === gl.ARRAY_BUFFER ? gl.ARRAY_BUFFER_BINDING : gl.ELEMENT_ARRAY_BUFFER_BINDING)
      : null;

  /** @type {(gl: GL, target: number, offset: number, given: any[], at?: string) => void} */
  function noteUpload(gl, target, offset, [data, from = 0, length = 0], at) {
    const buffer = boundTo(gl, target);
    if (!request || !buffer || !data?.byteLength || noted.uploads.length >= MOST_UPLOADS) {
      return;
    }
    const width = data.BYTES_PER_ELEMENT ?? 1;
    const start = (data.byteOffset ?? 0) + from * width;
    const bytes = new Uint8Array(data.buffer ?? data, start, length * width || data.byteLength - from * width);
    let digest = 0x811c9dc5 ^ offset;
    for (let index = 0; index < bytes.length; index++) {
      digest = Math.imul(digest ^ bytes[index], 0x01000193);
    }
    noted.uploads.push({ frame: frameNumber, buffer: idOf(buffer), bytes: bytes.length, digest: digest >>> 1, at });
  }

  /** The default vertex array has no object, so the context stands for it. */
  const arrayNotes = (/** @type {GL} */ gl) => about(gl.getParameter(gl.VERTEX_ARRAY_BINDING) ?? gl);

  // ---- Programs ----

  /** @type {Record<number, string>} */
  const SETTERS = { [GL.FLOAT]: '1fv', [GL.UNSIGNED_INT]: '1uiv' };
  for (const size of [2, 3, 4]) {
    for (const [kind, letter] of Object.entries({ FLOAT: 'f', INT: 'i', BOOL: 'i', UNSIGNED_INT: 'ui' })) {
      SETTERS[Reflect.get(GL, `${kind}_VEC${size}`)] = `${size}${letter}v`;
    }
    for (const shape of [2, 3, 4].map((rows) => (rows === size ? size : `${size}x${rows}`))) {
      SETTERS[Reflect.get(GL, `FLOAT_MAT${shape}`)] = `Matrix${shape}fv`;
    }
  }
  /** @type {Record<number, number>} */
  const TEXTURE_BINDINGS = {
    [GL.SAMPLER_2D]: GL.TEXTURE_BINDING_2D,
    [GL.SAMPLER_3D]: GL.TEXTURE_BINDING_3D,
    [GL.SAMPLER_CUBE]: GL.TEXTURE_BINDING_CUBE_MAP,
    [GL.SAMPLER_2D_ARRAY]: GL.TEXTURE_BINDING_2D_ARRAY,
  };
  const columnsOf = (/** @type {number} */ type) => Number(SETTERS[type]?.match(/Matrix(\d)/)?.[1] ?? 1);
  const baseName = (/** @type {string} */ name) => name.replace(/\[\d+\]$/, '');

  /** @type {(gl: GL, source: string, inputs: { name: string, location: number }[]) => WebGLProgram | null} */
  function linkCopy(gl, source, inputs) {
    const copy = /** @type {WebGLProgram} */ (gl.createProgram());
    const version = /^\s*#\s*version\s+300/.test(source) ? '#version 300 es\n' : '';
    for (const [stage, text] of /** @type {const} */ ([
      [gl.VERTEX_SHADER, source],
      [gl.FRAGMENT_SHADER, `${version}void main() {}`],
    ])) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(stage));
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      gl.attachShader(copy, shader);
      gl.deleteShader(shader);
    }
    for (const { name, location } of inputs) {
      gl.bindAttribLocation(copy, location, name);
    }
    gl.transformFeedbackVaryings(copy, ['gl_Position'], gl.INTERLEAVED_ATTRIBS);
    gl.linkProgram(copy);
    if (gl.getProgramParameter(copy, gl.LINK_STATUS)) {
      return copy;
    }
    gl.deleteProgram(copy);
    return null;
  }

  /** @type {(gl: GL, original: WebGLProgram, program: Program) => void} */
  function readUniforms(gl, original, program) {
    for (const uniform of program.uniforms.values()) {
      if (uniform.isStale) {
        const values = uniform.locations.map((location) => location && gl.getUniform(original, location));
        uniform.values = values.flatMap((value) => (value?.length ? [...value] : value)).map(Number);
        uniform.isStale = uniform.isCopied = false;
      }
    }
  }

  /** @type {(gl: GL, original: WebGLProgram, program: Program, copy: WebGLProgram) => void} */
  function prepareCopy(gl, original, program, copy) {
    for (const uniform of program.uniforms.values()) {
      if (uniform.inCopy && !uniform.isCopied) {
        const transpose = uniform.setter.includes('Matrix') ? [false] : [];
        Reflect.get(gl, uniform.setter).call(gl, uniform.inCopy, ...transpose, uniform.values);
        uniform.isCopied = true;
      }
    }
    about(copy).blocks ??= times(gl.getProgramParameter(copy, gl.ACTIVE_UNIFORM_BLOCKS), (block) =>
      gl.getUniformBlockIndex(original, gl.getActiveUniformBlockName(copy, block) ?? ''),
    );
    for (const [block, inOriginal] of about(copy).blocks.entries()) {
      const binding = gl.getActiveUniformBlockParameter(original, inOriginal, gl.UNIFORM_BLOCK_BINDING);
      gl.uniformBlockBinding(copy, block, binding);
    }
  }

  /** @type {(gl: GL, program: Program) => number} a digest of the textures that its samplers read */
  function texturesOf(gl, program) {
    let digest = 0;
    for (const { binding, values } of program.uniforms.values()) {
      for (const unit of binding ? values : []) {
        const active = gl.getParameter(gl.ACTIVE_TEXTURE);
        gl.activeTexture(gl.TEXTURE0 + unit);
        digest = (digest * 31 + idOf(gl.getParameter(binding))) % 2 ** 31;
        gl.activeTexture(active);
      }
    }
    return digest;
  }

  // ---- Buffers ----

  /** @type {<T>(gl: GL, buffer: WebGLBuffer | null, read: () => T) => T} */
  function reading(gl, buffer, read) {
    const bound = gl.getParameter(gl.COPY_READ_BUFFER_BINDING);
    gl.bindBuffer(gl.COPY_READ_BUFFER, buffer);
    const result = read();
    gl.bindBuffer(gl.COPY_READ_BUFFER, bound);
    return result;
  }

  /** @param {number} length @param {GL} gl */
  function readBytes(gl, length) {
    const bytes = new Uint8Array(length);
    gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, bytes);
    return bytes;
  }

  /** @param {BlobPart[]} parts @returns {Promise<string>} */
  function base64(parts) {
    return new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
      reader.onerror = () => reject(reader.error);
      reader.readAsDataURL(new Blob(parts));
    });
  }

  /** Where transform feedback writes. Reading it back after each draw would make a loop very slow. */
  class Feedback {
    used = 0;
    room = 0;

    /** @param {GL} gl @param {Uint8Array<ArrayBuffer>[]} collected */
    constructor(gl, collected) {
      this.gl = gl;
      this.collected = collected;
      this.object = gl.createTransformFeedback();
      this.buffer = gl.createBuffer();
    }

    collect() {
      const { gl, used } = this;
      if (used > 0) {
        // After a lost context, every byte says "not written".
        const read = () => readBytes(gl, used);
        this.collected.push(gl.isContextLost() ? new Uint8Array(used).fill(255) : reading(gl, this.buffer, read));
      }
      this.used = this.room = 0;
    }

    /** @param {number} bytes @param {() => void} draw */
    write(bytes, draw) {
      const { gl } = this;
      if (this.used + bytes > this.room) {
        this.collect();
        this.room = bytes + 2 ** 18;
        const unwritten = new Uint8Array(this.room).fill(255);
        reading(gl, this.buffer, () => gl.bufferData(gl.COPY_READ_BUFFER, unwritten, gl.DYNAMIC_COPY));
      }
      const [object, buffer] = [gl.TRANSFORM_FEEDBACK_BINDING, gl.TRANSFORM_FEEDBACK_BUFFER_BINDING].map((name) =>
        gl.getParameter(name),
      );
      gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, this.object);
      gl.bindBufferRange(gl.TRANSFORM_FEEDBACK_BUFFER, 0, this.buffer, this.used, bytes);
      gl.enable(gl.RASTERIZER_DISCARD);
      gl.beginTransformFeedback(gl.POINTS);
      draw();
      gl.endTransformFeedback();
      gl.disable(gl.RASTERIZER_DISCARD);
      gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, object);
      gl.bindBuffer(gl.TRANSFORM_FEEDBACK_BUFFER, buffer);
      this.used += bytes;
    }

    close() {
      this.collect();
      this.gl.deleteTransformFeedback(this.object);
      this.gl.deleteBuffer(this.buffer);
    }
  }

  // ---- One frame ----

  class Recording {
    number = frameNumber;
    /** @type {Record<'programs' | 'draws' | 'drawErrors', Entry[]>} */
    lists = { programs: [], draws: [], drawErrors: [] };
    /** @type {number[]} */
    order = [];
    /** @type {{ id: number, at?: string, bytes: number, data?: Uint8Array<ArrayBuffer> }[]} */
    buffers = [];
    /** @type {Float32Array<ArrayBuffer>[]} */
    uniforms = [];
    /** @type {Uint8Array<ArrayBuffer>[]} */
    positions = [];
    /** @type {({ gl: GL, query: WebGLQuery } | undefined)[]} */
    queries = [];
    /** @type {Map<WebGLProgram, Program>} */
    programs = new Map();
    /** @type {Map<WebGLBuffer, { place: number, writes: number }>} */
    snapshots = new Map();
    /** @type {Map<string, { place: number, isRefused: boolean }>} draws with the same state are written once */
    states = new Map();
    /** @type {(() => void)[]} */
    cleanUps = [];
    /** @type {Feedback | undefined} */
    feedback;
    renderer = '';
    bytes = 0;
    traced = 0;
    /** Counts the calls that may have changed any buffer. */
    writes = 0;
    lacksDraws = false;
    mostDraws = request ? MOST_DRAWS : MOST_EARLY_DRAWS;

    /** @type {(gl: GL, original: WebGLProgram | null) => Program | undefined} */
    program(gl, original) {
      if (!original || this.programs.has(original) || !gl.getProgramParameter(original, gl.LINK_STATUS)) {
        return original ? this.programs.get(original) : undefined;
      }
      /** @type {{ stage: number, source: string }[]} */
      const shaders = about(original).shaders ?? [];
      /** @type {(count: number, each: (index: number) => WebGLActiveInfo | null) => WebGLActiveInfo[]} */
      const active = (count, each) => times(gl.getProgramParameter(original, count), each).filter((info) => !!info);
      const inputs = active(gl.ACTIVE_ATTRIBUTES, (index) => gl.getActiveAttrib(original, index))
        .map(({ name, type, size }) => ({ name, type, size, location: gl.getAttribLocation(original, name) }))
        .filter(({ location }) => location >= 0);
      // The members of a block have no location.
      const uniforms = active(gl.ACTIVE_UNIFORMS, (index) => gl.getActiveUniform(original, index))
        .filter(({ name }) => gl.getUniformLocation(original, name))
        .map(({ name, type, size }) => ({ name: baseName(name), type, size }));
      const vertex = shaders.find(({ stage }) => stage === gl.VERTEX_SHADER);
      const copy = vertex ? linkCopy(gl, vertex.source, inputs) : null;
      this.cleanUps.push(() => gl.deleteProgram(copy));

      const entry = { id: idOf(original), shaders, inputs, uniforms };
      this.bytes += 3 * JSON.stringify(entry).length;
      /** @type {Program} */
      const program = {
        place: this.lists.programs.push(entry) - 1,
        copy,
        readLocations: new Set(inputs.flatMap(({ location, type }) => times(columnsOf(type), (nth) => location + nth))),
        uniforms: new Map(),
      };
      for (const { name, type, size } of uniforms) {
        program.uniforms.set(name, {
          name,
          setter: `uniform${SETTERS[type] ?? '1iv'}`,
          locations: times(size, (nth) => gl.getUniformLocation(original, size > 1 ? `${name}[${nth}]` : name)),
          inCopy: copy && gl.getUniformLocation(copy, name),
          binding: TEXTURE_BINDINGS[type],
          values: [],
          isStale: true,
          isCopied: false,
        });
      }
      this.programs.set(original, program);
      return program;
    }

    /** @type {(gl: GL, buffer: WebGLBuffer | null) => number} the place of its present bytes in the list, or -1 */
    buffer(gl, buffer) {
      const known = buffer && this.snapshots.get(buffer);
      if (!buffer || known?.writes === this.writes + (about(buffer).writes ?? 0)) {
        return known?.place ?? -1;
      }
      const earlier = known ? this.buffers[known.place] : undefined;
      /** @type {Recording['buffers'][number]} */
      const now = { id: idOf(buffer), at: about(buffer).at, bytes: 0 };
      const fits = () => this.bytes + base64Size(now.bytes) + RESERVED_BYTES <= MOST_BYTES;
      // A vertex array goes on reading a deleted buffer, but nothing else can.
      if (gl.isBuffer(buffer)) {
        reading(gl, buffer, () => {
          now.bytes = gl.getBufferParameter(gl.COPY_READ_BUFFER, gl.BUFFER_SIZE);
          now.data = fits() ? readBytes(gl, now.bytes) : undefined;
        });
      }
      const isSame =
        earlier?.bytes === now.bytes &&
        (now.data ? now.data.every((byte, index) => byte === earlier.data?.[index]) : !earlier.data);
      const place = known && isSame ? known.place : this.buffers.push(now) - 1;
      this.bytes += isSame ? 0 : base64Size(now.data?.length ?? 0) + 200;
      this.snapshots.set(buffer, { place, writes: this.writes + (about(buffer).writes ?? 0) });
      return place;
    }

    /** @type {(gl: GL, program: Program | undefined) => Entry[]} */
    locations(gl, program) {
      const sites = arrayNotes(gl);
      return times(16, (location) => {
        const ask = (/** @type {number} */ name) => gl.getVertexAttrib(location, name);
        const enabled = ask(gl.VERTEX_ATTRIB_ARRAY_ENABLED);
        return (
          (enabled || program?.readLocations.has(location)) && {
            location,
            enabled,
            constant: !enabled && String(ask(gl.CURRENT_VERTEX_ATTRIB)) !== '0,0,0,1',
            buffer: this.buffer(gl, ask(gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING)),
            size: ask(gl.VERTEX_ATTRIB_ARRAY_SIZE),
            type: ask(gl.VERTEX_ATTRIB_ARRAY_TYPE),
            normalized: ask(gl.VERTEX_ATTRIB_ARRAY_NORMALIZED),
            integer: ask(gl.VERTEX_ATTRIB_ARRAY_INTEGER),
            stride: ask(gl.VERTEX_ATTRIB_ARRAY_STRIDE),
            offset: gl.getVertexAttribOffset(location, gl.VERTEX_ATTRIB_ARRAY_POINTER),
            divisor: ask(gl.VERTEX_ATTRIB_ARRAY_DIVISOR),
            ...sites[location],
          }
        );
      }).filter(Boolean);
    }

    /** @type {(draw: Draw, indices: number) => number[]} the gl_VertexID of the draw's first corners */
    corners({ first, count, indexType }, indices) {
      const corners = Math.min(count, 3);
      if (!indexType) {
        return times(corners, (corner) => first + corner);
      }
      const Indices =
        indexType === GL.UNSIGNED_INT ? Uint32Array : indexType === GL.UNSIGNED_SHORT ? Uint16Array : Uint8Array;
      const data = this.buffers[indices]?.data;
      return data ? [...new Indices(data.buffer, first, corners)] : [];
    }

    /**
     * Runs the copy on the first corners of each instance, and gives the number of instances that it did.
     * @type {(gl: GL, original: WebGLProgram, program: Program, corners: number[], instances: number) => number}
     */
    trace(gl, original, program, corners, instances) {
      const room = Math.floor((MOST_BYTES - RESERVED_BYTES - this.bytes) / (4 * POSITION_BYTES));
      const traced = Math.min(instances, MOST_INSTANCES - this.traced, room);
      const { copy } = program;
      // A program that is marked as deleted would go as soon as another is used.
      const isBusy =
        about(gl).isFeeding ||
        gl.isEnabled(gl.RASTERIZER_DISCARD) ||
        gl.getQuery(gl.TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN, gl.CURRENT_QUERY) ||
        gl.getProgramParameter(original, gl.DELETE_STATUS);
      if (!copy || isBusy || traced <= 0 || corners.length === 0) {
        return 0;
      }
      if (this.feedback?.gl !== gl) {
        this.feedback?.close();
        this.feedback = new Feedback(gl, this.positions);
      }
      gl.useProgram(copy);
      prepareCopy(gl, original, program, copy);
      const bytes = traced * corners.length * POSITION_BYTES;
      // WebGL2 allows no indexed draw during transform feedback.
      this.feedback.write(bytes, () => {
        for (const vertex of corners) {
          gl.drawArraysInstanced(gl.POINTS, vertex, 1, traced);
        }
      });
      gl.useProgram(original);
      this.traced += traced;
      this.bytes += base64Size(bytes);
      return traced;
    }

    /** @type {(gl: GL, send: () => void) => void} notes whether any of the draw passes the depth test */
    query(gl, send) {
      const kinds = [gl.ANY_SAMPLES_PASSED, gl.ANY_SAMPLES_PASSED_CONSERVATIVE];
      const isFree = this.order.length < MOST_QUERIES && !kinds.some((kind) => gl.getQuery(kind, gl.CURRENT_QUERY));
      const query = isFree ? gl.createQuery() : null;
      if (query) {
        gl.beginQuery(gl.ANY_SAMPLES_PASSED, query);
      }
      send();
      if (query) {
        gl.endQuery(gl.ANY_SAMPLES_PASSED);
      }
      this.queries.push(query ? { gl, query } : undefined);
    }

    /** @type {(gl: GL, call: string, draw: Draw, send: () => void) => void} */
    draw(gl, call, draw, send) {
      if (this.order.length >= this.mostDraws || this.bytes + MOST_TEXT > MOST_BYTES || gl.isContextLost()) {
        this.lacksDraws = true;
        send();
        return;
      }
      const at = callersSite();
      const original = gl.getParameter(gl.CURRENT_PROGRAM);
      // Asking for errors waits for the GPU's process, so a loop is asked once.
      if (!this.programs.has(original)) {
        takeErrors(gl, noted.errors, { at });
      }
      const program = this.program(gl, original);
      if (program) {
        readUniforms(gl, original, program);
        this.uniforms.push(new Float32Array([...program.uniforms.values()].flatMap(({ values }) => values)));
        this.bytes += base64Size(this.uniforms[this.uniforms.length - 1].byteLength);
      }
      const [, , width, height] = gl.getParameter(gl.VIEWPORT);
      const entry = {
        call,
        at,
        ...draw,
        program: program?.place ?? -1,
        textures: program ? texturesOf(gl, program) : 0,
        array: idOf(gl.getParameter(gl.VERTEX_ARRAY_BINDING)),
        indices: draw.indexType ? this.buffer(gl, boundTo(gl, gl.ELEMENT_ARRAY_BUFFER)) : -1,
        framebuffer: idOf(gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING)),
        width,
        height,
        cull: gl.isEnabled(gl.CULL_FACE),
        blend: gl.isEnabled(gl.BLEND),
        discard: gl.isEnabled(gl.RASTERIZER_DISCARD),
        locations: this.locations(gl, program),
      };
      const state = JSON.stringify(entry);
      let known = this.states.get(state);
      if (!known) {
        takeErrors(gl, noted.errors, { at });
      }
      this.query(gl, send);
      const isRefused =
        known?.isRefused ?? takeErrors(gl, this.lists.drawErrors, { call, at, draw: this.order.length });
      const corners = isRefused ? [] : this.corners(draw, entry.indices);
      const traced = program ? this.trace(gl, original, program, corners, draw.instances) : 0;
      if (!known) {
        // These would be the recorder's own.
        errorsOf(gl);
        this.renderer ||= gl.getParameter(gl.RENDERER);
      }
      if (!known || this.lists.draws[known.place].traced !== traced) {
        known = { place: this.lists.draws.push({ ...entry, traced }) - 1, isRefused };
        this.states.set(state, known);
        this.bytes += state.length + 20;
      }
      this.order.push(known.place);
    }

    close() {
      this.feedback?.close();
      for (const cleanUp of this.cleanUps) {
        cleanUp();
      }
    }

    /** A query's result comes only after the frame. @returns {Promise<string>} a letter for each draw */
    async seen() {
      const asked = this.queries.filter((each) => !!each);
      const isReady = (/** @type {typeof asked[number]} */ { gl, query }) =>
        gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE);
      for (let tries = 0; tries < 100 && !asked.every((each) => each.gl.isContextLost() || isReady(each)); tries++) {
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      const letters = this.queries.map((each) =>
        each && !each.gl.isContextLost() && isReady(each)
          ? Number(!!each.gl.getQueryParameter(each.query, GL.QUERY_RESULT))
          : '?',
      );
      for (const { gl, query } of asked.filter((each) => !each.gl.isContextLost())) {
        gl.deleteQuery(query);
      }
      return letters.join('');
    }

    /** @param {Promise<string>} seen @param {boolean} isEarlier */
    async file(seen, isEarlier) {
      const buffers = this.buffers.map(async ({ data, ...rest }) => ({
        ...rest,
        data: data && (await base64([data])),
      }));
      const capture = {
        format: 'instancing-lab-capture',
        version: 1,
        api: 'webgl',
        renderer: this.renderer,
        frame: this.number,
        isEarlier,
        ...noted,
        filled: noted.filled.map(({ id, at, bytes }) => ({ id, at, bytes })),
        ...this.lists,
        order: this.order,
        seen: await seen,
        lacksDraws: this.lacksDraws,
        buffers: await Promise.all(buffers),
        uniforms: await base64(this.uniforms),
        positions: await base64(this.positions),
      };
      return new File([JSON.stringify(capture)], 'instancing-capture.json', { type: 'application/json' });
    }
  }

  // ---- Frames. One ends when the task that drew it has ended, or the next animation frame begins. ----

  /** @typedef {{ frame: Recording, seen: Promise<string> }} Recorded */

  /** @type {Recording | undefined} */
  let recording;
  /** @type {Recorded | undefined} the last frame that was recorded */
  let latest;
  /** @type {{ file: Promise<File>, onFrame: () => void, hasFrame: boolean } | undefined} */
  let request;
  let [isDrawing, drawingSince] = [false, document.timeline.currentTime];
  const channel = new MessageChannel();
  channel.port1.onmessage = endFrame;

  function endFrame() {
    if (!isDrawing) {
      return;
    }
    isDrawing = false;
    frameNumber++;
    if (recording) {
      const frame = recording;
      inside(() => frame.close());
      [latest, recording] = [{ frame, seen: frame.seen() }, undefined];
      if (request && frame.mostDraws === MOST_DRAWS) {
        request.hasFrame = true;
      }
    }
    request?.onFrame();
  }

  function beginDraw() {
    if (isDrawing && (recording || request) && drawingSince !== document.timeline.currentTime) {
      endFrame();
    }
    if (!isDrawing) {
      [isDrawing, drawingSince] = [true, document.timeline.currentTime];
      channel.port2.postMessage(null);
      recording = (request ? !request.hasFrame : frameNumber <= EARLY_FRAMES) ? new Recording() : undefined;
    }
  }

  /** @returns {Promise<File>} */
  function instancingCapture() {
    if (request) {
      return request.file;
    }
    noted.uploads = [];
    let onFrame = () => {};
    const ended = new Promise((resolve) => {
      let timer = 0;
      // Two more frames show whether the same bytes are uploaded again and again.
      onFrame = () => {
        clearTimeout(timer);
        timer = setTimeout(resolve, request?.hasFrame ? 200 : PATIENCE_MS);
        if (request?.hasFrame && frameNumber >= (latest?.frame.number ?? 0) + 3) {
          resolve(undefined);
        }
      };
      onFrame();
    });
    const file = ended.then(() => {
      endFrame();
      const { frame, seen } = latest ?? { frame: new Recording(), seen: Promise.resolve('') };
      const isEarlier = !request?.hasFrame && frameNumber > frame.number + 1;
      request = undefined;
      watchedCalls = frame.order.length > 0 ? MOST_WATCHED_CALLS : watchedCalls;
      return frame.file(seen, isEarlier);
    });
    request = { file, onFrame, hasFrame: false };
    return file;
  }

  // ---- The calls that the recorder sees ----

  /** @type {<T>(work: () => T) => T} */
  function inside(work) {
    const was = isInside;
    isInside = true;
    try {
      return work();
    } finally {
      isInside = was;
    }
  }

  /** @type {(name: string, after: (gl: GL, args: any[], result: any) => void) => void} */
  function follow(name, after) {
    const original = Reflect.get(GL.prototype, name);
    Reflect.set(
      GL.prototype,
      name,
      /** @this {GL} @param {any[]} args */ function (...args) {
        const result = original.apply(this, args);
        if (!isInside) {
          after(this, args, result);
        }
        return result;
      },
    );
  }

  /** @type {(name: string, note?: (gl: GL, args: any[], at?: string) => void) => void} with its line and its error */
  function watch(name, note) {
    const original = Reflect.get(GL.prototype, name);
    Reflect.set(
      GL.prototype,
      name,
      /** @this {GL} @param {any[]} args */ function (...args) {
        const isAsked = request && name.startsWith('buffer') && noted.uploads.length < MOST_UPLOADS;
        if (isInside || (watchedCalls >= MOST_WATCHED_CALLS && !isAsked) || this.isContextLost()) {
          return original.apply(this, args);
        }
        watchedCalls++;
        return inside(() => {
          const at = callersSite();
          takeErrors(this, noted.errors, { at });
          original.apply(this, args);
          if (!takeErrors(this, noted.errors, { call: `gl.${name}`, at })) {
            note?.(this, args, at);
          }
        });
      },
    );
  }

  /** @type {(owner: object, name: string, drawOf: (...args: number[]) => Draw, context?: GL) => void} */
  function record(owner, name, drawOf, context) {
    const original = Reflect.get(owner, name);
    Reflect.set(
      owner,
      name,
      /** @this {GL} @param {any[]} args */ function (...args) {
        if (!isInside) {
          beginDraw();
        }
        const frame = !isInside && recording;
        if (!frame) {
          return original.apply(this, args);
        }
        // GL takes any value for a number, and makes it an integer.
        const draw = drawOf(...times(6, (index) => (typeof args[index] === 'object' ? 0 : args[index] | 0)));
        return inside(() => frame.draw(context ?? this, `gl.${name}`, draw, () => original.apply(this, args)));
      },
    );
  }

  /** @type {(mode: number, first: number, count: number, indexType?: number, instances?: number) => Draw} */
  const drawOf = (mode, first, count, indexType = 0, instances = 1) => ({ mode, first, count, indexType, instances });
  record(GL.prototype, 'drawArrays', (mode, first, count) => drawOf(mode, first, count));
  record(GL.prototype, 'drawElements', (mode, count, type, offset) => drawOf(mode, offset, count, type));
  record(GL.prototype, 'drawRangeElements', (mode, _, __, count, type, offset) => drawOf(mode, offset, count, type));
  record(GL.prototype, 'drawArraysInstanced', (mode, first, count, copies) => drawOf(mode, first, count, 0, copies));
  record(GL.prototype, 'drawElementsInstanced', (mode, count, type, offset, copies) =>
    drawOf(mode, offset, count, type, copies),
  );
  follow('getExtension', (gl, _, extension) => {
    for (const name in extension && !notes.has(extension) ? extension : {}) {
      if (/^(multiDraw|draw(Arrays|Elements))/.test(name)) {
        about(extension);
        record(extension, name, (mode) => ({ ...drawOf(mode, 0, 0, 0, 0), unrecorded: 'multi' }), gl);
      }
    }
  });

  for (const [name, member] of Object.entries({
    vertexAttribPointer: 'pointerAt',
    vertexAttribIPointer: 'pointerAt',
    vertexAttribDivisor: 'divisorAt',
    enableVertexAttribArray: 'enableAt',
    disableVertexAttribArray: 'enableAt',
  })) {
    watch(name, (gl, [location], at) => {
      arrayNotes(gl)[location | 0] = { ...arrayNotes(gl)[location | 0], [member]: at };
    });
  }
  watch('useProgram');
  watch('bufferData', (gl, [target, data, , ...range], at) => {
    const buffer = boundTo(gl, target);
    if (buffer) {
      if (!about(buffer).bytes && noted.filled.length < MOST_FILLED) {
        noted.filled.push(about(buffer));
      }
      Object.assign(about(buffer), { at, bytes: data?.byteLength ?? data | 0 });
    }
    noteUpload(gl, target, 0, [data, ...range], at);
  });
  watch('bufferSubData', (gl, [target, offset, ...given], at) => noteUpload(gl, target, offset, given, at));

  for (const name of ['bufferData', 'bufferSubData', 'copyBufferSubData', 'endTransformFeedback', 'readPixels']) {
    follow(name, (gl, [target]) => {
      const buffer = recording && name.startsWith('buffer') && boundTo(gl, target);
      if (buffer) {
        about(buffer).writes = (about(buffer).writes ?? 0) + 1;
      } else if (recording && target !== gl.UNIFORM_BUFFER) {
        recording.writes++;
      }
    });
  }
  for (const name of ['beginTransformFeedback', 'endTransformFeedback']) {
    follow(name, (gl) => Object.assign(about(gl), { isFeeding: name.startsWith('begin') }));
  }
  for (const name of ['createBuffer', 'createVertexArray', 'createProgram']) {
    follow(name, (_, __, object) => idOf(object));
  }
  follow('compileShader', (gl, [shader]) => {
    if (gl.getShaderParameter(shader, gl.COMPILE_STATUS) === false) {
      noteBuild(gl.getShaderInfoLog(shader), describeShader(gl, shader));
    }
  });
  // Many pages delete their shaders after linking, and GL then no longer gives the source.
  follow('linkProgram', (gl, [program]) => {
    about(program).shaders = gl.getAttachedShaders(program)?.map((shader) => describeShader(gl, shader));
    recording?.programs.delete(program);
    if (gl.getProgramParameter(program, gl.LINK_STATUS) === false) {
      noteBuild(gl.getProgramInfoLog(program), {});
    }
  });

  // Reading a uniform waits for the GPU's process, so a frame reads each once and then follows the page's calls.
  /** @type {WeakMap<WebGLUniformLocation, [WebGLProgram, string]>} */
  const uniformsAt = new WeakMap();
  follow('getUniformLocation', (_, [program, name], location) => {
    if (location) {
      uniformsAt.set(location, [program, baseName(String(name))]);
    }
  });
  for (const name of Object.getOwnPropertyNames(GL.prototype).filter((each) => /^uniform(\d|Matrix)/.test(each))) {
    follow(name, (gl, [location, ...given]) => {
      const place = recording && uniformsAt.get(location);
      const uniform = place && recording?.programs.get(place[0])?.uniforms.get(place[1]);
      if (!uniform) {
        return;
      }
      // Unless the call is of the plainest kind, only GL knows what it did.
      const isWhole = uniform.setter === name.replace(/v?$/, 'v') && uniform.locations.length === 1;
      const [list, ...rest] = name.includes('Matrix') && !given[0] ? given.slice(1) : given;
      const values = name.endsWith('v') ? (rest.length === 0 ? Array.from(list ?? []) : []) : given;
      const isPlain = isWhole && values.length === uniform.values.length && !uniform.binding;
      if (isPlain && !uniform.isStale && gl.getParameter(gl.CURRENT_PROGRAM) === place[0]) {
        Object.assign(uniform, {
          values: values.map((value) => (/fv?$/.test(name) ? Number(value) : Math.trunc(value))),
          isCopied: false,
        });
      } else {
        uniform.isStale = true;
      }
    });
  }

  const { getError } = GL.prototype;
  GL.prototype.getError = function () {
    const [held] = isInside ? [] : (about(this).held ?? []);
    if (held) {
      about(this).held.delete(held);
      return held;
    }
    const code = getError.call(this);
    if (code && !isInside) {
      noteError(noted.errors, { code, at: callersSite() });
    }
    return code;
  };

  // ---- The button ----

  function addButton() {
    const isChinese = navigator.language.startsWith('zh');
    const [label, busy] = isChinese ? ['保存一帧', '正在录制…'] : ['Save a frame', 'Recording…'];
    const button = Object.assign(document.createElement('button'), { type: 'button', textContent: label });
    button.style.cssText = `all: initial; outline: revert; position: fixed; right: 12px; bottom: 12px; z-index: 2147483647;
      padding: 8px 14px; border: 1px solid #777; border-radius: 8px; background: #22252c; color: #fff;
      font: 13px system-ui, sans-serif; cursor: pointer`;
    button.addEventListener('click', async () => {
      Object.assign(button, { textContent: busy, disabled: true });
      const file = await instancingCapture().finally(() =>
        Object.assign(button, { textContent: label, disabled: false }),
      );
      const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
      link.click();
      // Safari reads the address some time after the click.
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    });
    // Outside the body, it outlasts a page that replaces the body's contents.
    document.documentElement.append(button);
  }

  Reflect.set(globalThis, 'instancingCapture', instancingCapture);
  if (document.readyState === 'loading') {
    document.addEventListener('DOMContentLoaded', addButton);
  } else {
    addButton();
  }
  const [last] = sitesIn(new Error().stack);
})();
