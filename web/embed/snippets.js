// The text that an author pastes: for each way in, on each kind of site.

export const WAYS = ['iframe', 'script', 'npm', 'file'];
export const SITES = ['plain', 'vitepress', 'quartz'];

const TARBALL = 'instancing-lab-1.0.0.tgz';
/** The height of a frame for each layout. The compact one is exactly this tall. */
const HEIGHTS = { compact: 560, canvas: 430, full: 800 };

/**
 * @typedef {object} Recipe
 * @property {string} way
 * @property {string} site
 * @property {string} folder the address at which the files of dist/ are published
 * @property {string} base what a folder that is not a full address is relative to
 * @property {keyof typeof HEIGHTS} ui
 * @property {[string, string][]} settings all but ui
 * @property {string} title a frame's name, for screen readers
 */

/** @typedef {{ place: string, code: string }} Step its place is worded by the text `embed.place.<place>` */

/**
 * @param {Recipe} recipe
 * @returns {Step[]}
 */
export function stepsFor(recipe) {
  const { way, site } = recipe;
  const folder = folderOf(recipe);
  const inArticle = (/** @type {string} */ code) => ({ place: site === 'plain' ? 'body' : 'article', code });
  if (way === 'iframe' || way === 'file') {
    return [inArticle(frame(folder + (way === 'file' ? 'instancing.html' : 'index.html'), recipe))];
  }
  const setUp = way === 'npm' ? byPackage(site, folder) : [byScript(site, folder)];
  return [...setUp, inArticle(element(recipe))];
}

/** @param {Recipe} recipe */
function folderOf({ folder, base, site }) {
  const typed = folder
    .trim()
    .replace(/[?#].*/, '')
    .replace(/[^/]*\.html$/, '')
    .replace(/[^/]$/, '$&/');
  // Quartz wrecks the query of any address but a full one.
  return site === 'quartz' && URL.canParse(typed, base) ? new URL(typed, base).href : typed;
}

/** @type {(page: string, recipe: Recipe) => string} */
function frame(page, { settings, ui, title }) {
  const query = new URLSearchParams([...settings, ['ui', ui]]);
  // Attributes and no style, which a Content-Security-Policy may forbid.
  return tag('iframe', [
    ['src', `${page}?${query}`],
    ['title', title],
    ['width', '100%'],
    ['height', String(HEIGHTS[ui])],
    ['loading', 'lazy'],
    ['frameborder', '0'],
  ]);
}

/** @param {Recipe} recipe */
function element({ settings, ui }) {
  return tag('instancing-lab', ui === 'compact' ? settings : [...settings, ['ui', ui]]);
}

/** @type {(site: string, folder: string) => Step} */
function byScript(site, folder) {
  const [style, script] = [`${folder}instancing-lab.css`, `${folder}instancing-lab.js`];
  if (site === 'vitepress') {
    return vitePressConfig([
      'head: [',
      `  ['link', { rel: 'stylesheet', href: ${literal(style)} }],`,
      `  ['script', { type: 'module', src: ${literal(script)} }],`,
      '],',
    ]);
  }
  // At each navigation Quartz empties the head of all that is not marked to stay.
  const [place, mark, end] = site === 'quartz' ? ['quartzHead', ' data-persist="true"', ' />'] : ['head', '', '>'];
  return step(place, [
    `<link rel="stylesheet" href="${escapeAttribute(style)}"${mark}${end}`,
    `<script type="module" src="${escapeAttribute(script)}"${mark}></script>`,
  ]);
}

/** @type {(site: string, folder: string) => Step[]} */
function byPackage(site, folder) {
  const install = `npm install ./${TARBALL}`;
  const imports = ["import 'instancing-lab';", "import 'instancing-lab/instancing-lab.css';"];
  // Vite's development server would move the script away from its wasm.
  const exclude = "optimizeDeps: { exclude: ['instancing-lab'] }";
  if (site === 'quartz') {
    // Quartz's bundler carries no wasm, so the files are published as they are.
    const copy = ['mkdir -p quartz/static/lab', 'cp node_modules/instancing-lab/dist/* quartz/static/lab/'];
    return [step('quartzInstall', [install, ...copy]), byScript(site, folder)];
  }
  if (site === 'vitepress') {
    return [
      step('install', [install]),
      vitePressConfig([`vite: { ${exclude} },`]),
      step('theme', [...imports, '', "export { default } from 'vitepress/theme';"]),
    ];
  }
  return [step('install', [install]), step('entry', imports), step('vite', [`export default { ${exclude} };`])];
}

/** @param {string[]} lines */
function vitePressConfig(lines) {
  const options = [
    ...lines,
    'vue: {',
    '  template: {',
    "    compilerOptions: { isCustomElement: (tag) => tag === 'instancing-lab' },",
    '  },',
    '},',
  ];
  return step('config', ['export default {', ...options.map((line) => `  ${line}`), '};']);
}

/** @type {(place: string, lines: string[]) => Step} */
function step(place, lines) {
  return { place, code: lines.join('\n') };
}

/** @type {(name: string, attributes: string[][]) => string} */
function tag(name, attributes) {
  return `<${name}${attributes.map(([key, value]) => ` ${key}="${escapeAttribute(value)}"`).join('')}></${name}>`;
}

/** @param {string} text */
function escapeAttribute(text) {
  return text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** @param {string} text */
function literal(text) {
  return `'${text.replace(/[\\']/g, '\\$&')}'`;
}
