// The text that an author pastes: for each way in, on each kind of site.
import { EMBED_ONLY } from '../ui/shown.js';
import { hostOf, quartzPath } from './address.js';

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
 * @property {string} title for screen readers
 * @property {string} caption
 * @property {string} [still] the name of a picture in the folder
 * @property {string} [model] the name of a model in the folder
 */

/** @typedef {{ place: string, code: string }} Step its place is worded by the text `embed.place.<place>` */

/**
 * @param {Recipe} recipe
 * @returns {Step[]}
 */
export function stepsFor(recipe) {
  const { way, site, folder, base } = recipe;
  const inArticle = (/** @type {string} */ code) => ({ place: site === 'plain' ? 'body' : 'article', code });
  if (isFramed(way)) {
    return [inArticle(frame(recipe))];
  }
  // Quartz does not rewrite what stands in its head, so only a full address serves every note.
  const files = site === 'quartz' && !hostOf(folder) ? new URL(base).origin + quartzPath(folder) : folder;
  const setUp = way === 'npm' ? byPackage(site, files) : [byScript(site, files)];
  return [...setUp, inArticle(element(recipe))];
}

/** @param {string} way */
export const isFramed = (way) => way === 'iframe' || way === 'file';

/**
 * Where an article finds the Lab's files.
 * @param {Pick<Recipe, 'site' | 'folder'>} recipe
 */
export const filesOf = ({ site, folder }) => (site === 'quartz' ? quartzPath(folder) : folder);

/** @param {Recipe} recipe */
const pageOf = ({ way }) => (way === 'file' ? 'instancing.html' : 'index.html');

/** @param {Recipe} recipe */
function frame(recipe) {
  const { site, settings, caption, ui, title, still } = recipe;
  const query = String(new URLSearchParams([...settings, ...(caption ? [['caption', caption]] : []), ['ui', ui]]));
  const page = filesOf(recipe) + pageOf(recipe);
  // Attributes and no style, which a Content-Security-Policy may forbid.
  const attributes = {
    // Quartz destroys the query of any address but a full one.
    ...(site === 'quartz' ? { src: page, 'data-query': query } : { src: `${page}?${query}` }),
    title,
    width: '100%',
    height: String(HEIGHTS[ui]),
    loading: 'lazy',
    frameborder: '0',
  };
  if (!still) {
    return tag('iframe', attributes);
  }
  // The two share one cell. A frame that may be of another origin could not take the still away, so it lies on top.
  const onTop = 'z-index:1;';
  const [frameOrder, stillOrder] = hostOf(page) ? [onTop, ''] : ['', onTop];
  const style = `${stillOrder}grid-area:1/1;display:grid;align-content:center;height:${HEIGHTS[ui]}px;overflow:hidden;border-radius:12px;background:#05070e`;
  const content =
    tag('iframe', { ...attributes, style: `${frameOrder}grid-area:1/1` }) +
    linkedStill(recipe, { 'data-still': '', style });
  return tag('div', { style: 'display:grid' }, content);
}

/** @param {Recipe} recipe */
function element(recipe) {
  const { settings, ui, caption, model, still } = recipe;
  const attributes = {
    ...Object.fromEntries(settings),
    ...(ui !== 'compact' && { ui }),
    ...(caption && { caption }),
    ...(model && { model: recipe.folder + encodeURIComponent(model) }),
  };
  return tag('instancing-lab', attributes, still && linkedStill(recipe));
}

/** @type {(recipe: Recipe, attributes?: Record<string, string>) => string} */
function linkedStill(recipe, attributes) {
  const { site, folder, settings, title, still } = recipe;
  const query = new URLSearchParams(settings.filter(([key]) => !EMBED_ONLY.includes(key)));
  const keepsQuery = site !== 'quartz' || hostOf(folder);
  const href = keepsQuery ? `${folder}${pageOf(recipe)}?${query}` : filesOf(recipe) + pageOf(recipe);
  const source = filesOf(recipe) + still;
  // VitePress would take a plain src for a file to bundle.
  /** @type {Record<string, string>} */
  const image = site === 'vitepress' ? { ':src': literal(source) } : { src: source };
  return tag('a', { href, target: '_blank', ...attributes }, `<img${spell({ ...image, alt: title, width: '100%' })}>`);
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
    const copy = ['mkdir -p quartz/static/lab', 'cp -r node_modules/instancing-lab/dist/* quartz/static/lab/'];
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

/** @type {(name: string, attributes: Record<string, string>, content?: string) => string} */
function tag(name, attributes, content = '') {
  return `<${name}${spell(attributes)}>${content}</${name}>`;
}

/** @param {Record<string, string>} attributes */
function spell(attributes) {
  return Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${escapeAttribute(value)}"`)
    .join('');
}

/** @param {string} text */
function escapeAttribute(text) {
  return text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** @param {string} text */
function literal(text) {
  return `'${text.replace(/[\\']/g, '\\$&')}'`;
}
