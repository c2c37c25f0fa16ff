/**
 * Runs in the page before the product does. window.eyes finds what a reader could
 * press, and counts each frame's draws from outside.
 */
export function installEyes() {
  const root = () => document.querySelector('instancing-lab')?.shadowRoot;
  const CONTROLS = 'button, summary, select, textarea, input, .picture';
  // With the first two, a software renderer needs minutes for a frame. The third asks for a file.
  const AVOIDED = '.notes p:not(.edited) > button, [name=guard], .model-row button, [readonly], :disabled';

  const kindOf = (control) =>
    control.matches('.picture')
      ? 'picture'
      : control.matches('input')
        ? ({ range: 'slider', text: 'field', number: 'field' }[control.type] ?? 'button')
        : ({ SELECT: 'menu', TEXTAREA: 'editor' }[control.tagName] ?? 'button');

  const nameOf = (control) =>
    [
      kindOf(control),
      control.name,
      control.matches('[type=radio]') && control.value,
      control.dataset.focus ?? control.ariaLabel ?? (control.matches('button, summary') && control.textContent.trim()),
    ]
      .filter(Boolean)
      .join(':')
      .slice(0, 60);

  // Left to chance, the course's many buttons would never let it stay anywhere.
  const weightOf = (control) =>
    control.matches('textarea, [name=caption]')
      ? 8
      : control.matches('.picture, [data-page=shaders], dialog .heading > button')
        ? 3
        : control.closest('.course, .code')
          ? 0.3
          : 1;

  function visibleControls() {
    const scope = root()?.querySelector('dialog[open]') ?? root();
    return Array.from(scope?.querySelectorAll(CONTROLS) ?? []).filter(
      (control) => !control.matches(AVOIDED) && control.checkVisibility() && control.getBoundingClientRect().width > 0,
    );
  }

  /** Scrolls to the control of that name, or else to one picked by a number from 0 to 1. */
  function find({ target, chance }) {
    const controls = visibleControls();
    let left = chance * controls.reduce((sum, control) => sum + weightOf(control), 0);
    const control = controls.find((each) => {
      left -= weightOf(each);
      return target ? nameOf(each) === target : left < 0;
    });
    control?.scrollIntoView({ block: 'center', inline: 'nearest' });
    return control && { target: nameOf(control), kind: kindOf(control), box: control.getBoundingClientRect().toJSON() };
  }

  const frames = [];
  let frame = { draws: 0, triangles: 0 };
  function watch(owner, name, note) {
    const original = owner[name];
    owner[name] = function (...args) {
      note(...args);
      return original.apply(this, args);
    };
  }
  // Drawing into a texture, such as the forest's shadows, is part of building the scene.
  let isOffscreen = false;
  const count = (mode, vertices, instances = 1) => {
    if (!isOffscreen) {
      frame.draws++;
      frame.triangles += instances * ({ 4: Math.floor(vertices / 3), 5: Math.max(vertices - 2, 0) }[mode] ?? 0);
    }
  };
  const endFrame = () => {
    frames.splice(0, frames.length - 7);
    frames.push(frame);
    frame = { draws: 0, triangles: 0 };
  };
  const gl = WebGL2RenderingContext.prototype;
  watch(gl, 'drawArrays', (mode, _, vertices) => count(mode, vertices));
  watch(gl, 'drawElements', (mode, vertices) => count(mode, vertices));
  watch(gl, 'drawElementsInstanced', (mode, vertices, _, __, instances) => count(mode, vertices, instances));
  // One instanced point is the ring round a selected vertex, which the figures leave out.
  watch(gl, 'drawArraysInstanced', (mode, _, vertices, instances) => {
    if (mode !== 0 || vertices !== 1) {
      count(mode, vertices, instances);
    }
  });
  watch(gl, 'bindFramebuffer', (_, framebuffer) => {
    isOffscreen = Boolean(framebuffer);
  });
  watch(gl, 'fenceSync', endFrame);
  const { getExtension } = gl;
  gl.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name === 'WEBGL_multi_draw' && extension && !Object.hasOwn(extension, 'multiDrawElementsInstancedWEBGL')) {
      watch(extension, 'multiDrawElementsInstancedWEBGL', (mode, counts, at, _, __, ___, instances, from, draws) => {
        frame.draws -= draws - 1;
        for (let draw = 0; draw < draws; draw++) {
          count(mode, counts[at + draw], instances[from + draw]);
        }
      });
    }
    return extension;
  };
  if (navigator.gpu) {
    // Only the GPU knows the triangles of an indirect draw.
    for (const name of ['draw', 'drawIndexed', 'drawIndirect', 'drawIndexedIndirect']) {
      watch(GPURenderPassEncoder.prototype, name, () =>
        Object.assign(frame, { draws: frame.draws + 1, triangles: NaN }),
      );
    }
    watch(GPUQueue.prototype, 'submit', () => frame.draws > 0 && endFrame());
  }

  addEventListener('lab-error', ({ detail }) => console.error(detail.message));
  const focused = () => root()?.activeElement;
  // Two programs may have the very same shader.
  const edited = () => `${root()?.querySelector('select[name=program]')?.value} ${focused()?.value}`;
  let editedBefore = '';
  const noteEditor = () => {
    editedBefore = edited();
  };
  const wasRewritten = () => Boolean(focused()?.matches('.inspector textarea') && !edited().startsWith(editedBefore));
  window.eyes = { find, frames, focused, noteEditor, wasRewritten };
}

/** Runs in the page. Most walks lower each step's default count as they arrive, and so get much further in their time. */
export function installLightCounts() {
  let shown;
  addEventListener('lab-change', ({ target, detail: { values } }) => {
    // Only a link that is opened to compare pictures has the guard off, and it must keep its count.
    if (values.exp !== shown && values.count > 1000 && values.guard) {
      setTimeout(() => target.values.exp === values.exp && target.set({ count: 500 }));
    }
    shown = values.exp;
  });
}
