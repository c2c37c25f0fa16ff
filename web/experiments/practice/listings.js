// Each task's starter and solution, in C++ and WebGL, with comments in English or Chinese.
import comments from './comments.js';
import cpp from './cpp.js';
import webgl from './webgl.js';

const CALLS = [
  'bindVertexArray',
  'bindBuffer',
  'bufferData',
  'bufferSubData',
  'enableVertexAttribArray',
  'vertexAttribPointer',
  'vertexAttribDivisor',
  'drawArraysInstanced',
  'drawElementsInstanced',
];
const CONSTANTS = ['ARRAY_BUFFER', 'STATIC_DRAW', 'FLOAT', 'TRIANGLES', 'UNSIGNED_INT'];
const GLSL = ['gl_InstanceID', 'aInstanceMatrix'];

/** What the editor offers to complete, besides a task's names. */
export const WORDS = {
  cpp: [
    ...CALLS.map((name) => `gl${name[0].toUpperCase()}${name.slice(1)}`),
    ...[...CONSTANTS, 'FALSE'].map((name) => `GL_${name}`),
    ...['sizeof', 'offsetof', 'glm::mat4', 'glm::vec4', 'glm::vec2', '(void*)'],
    ...GLSL,
  ],
  webgl: [...[...CALLS, ...CONSTANTS].map((name) => `gl.${name}`), ...GLSL],
};

/**
 * @param {string} task
 * @param {'starter' | 'solution'} kind
 * @param {import('./progress.js').Language} language
 * @param {'zh' | 'en'} lang
 */
export function listingOf(task, kind, language, lang) {
  // A task's two listings are one text. A line that only one of them has starts with - or +.
  const other = kind === 'starter' ? '+' : '-';
  const lines = { cpp, webgl }[language][task].trim().split('\n');
  const code = lines.flatMap((line) => (line.startsWith(other) ? [] : [line.replace(/^[-+]/, '')])).join('\n');
  return `${lang === 'zh' ? code.replace(/(?<=\/\/ ).*/g, (comment) => comments[comment] ?? comment) : code}\n`;
}
