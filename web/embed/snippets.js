// The text that an author pastes: for each way in, on each kind of site.
import { EMBED_ONLY } from '../ui/shown.js';
import { hostOf, literal, quartzPath } from './address.js';
import { GENERATORS, nameOfFolder } from './generators.js';

export const WAYS = ['iframe', 'script', 'npm', 'file'];
export const SITES = ['plain', 'vitepress', 'quartz', ...Object.keys(GENERATORS)];

const TARBALL = 'instancing-lab-1.0.0.tgz';
/** The height of a frame for each layout. The compact one is exactly this tall. */
const HEIGHTS = { compact: 560, figure: 380, canvas: 430, full: 800 };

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
  const always = GENERATORS[site]?.always(nameOfFolder(folder)) ?? [];
  if (isFramed(way)) {
    return [...always, inArticle(frame(recipe))];
  }
  // Quartz does not rewrite what stands in its head, so only a full address serves every note.
  const files = site === 'quartz' && !hostOf(folder) ? new URL(base).origin + quartzPath(folder) : folder;
  const setUp = way === 'npm' ? byPackage(site, files) : byScript(site, files);
  return [...always, ...setUp, inArticle(element(recipe))];
}

/** The others have no bundler that carries a wasm, so they publish the package's files as they are. */
export const bundles = (/** @type {string} */ site) => site === 'plain' || site === 'vitepress';

/**
 * Where a generator's own folder has the Lab's files, or "" for another kind of site.
 * @param {Pick<Recipe, 'site' | 'folder'>} recipe
 */
export const sourceFolderOf = ({ site, folder }) =>
  site in GENERATORS ? `${GENERATORS[site].files}/${nameOfFolder(folder)}` : '';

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
  const page = filesOf(recipe) + pageOf(recipe);
  // A frame that may be of another origin cannot reach the still. So it covers it, and shows a copy of its own.
  const covers = Boolean(hostOf(page));
  const more = Object.entries({ caption, still: covers && still, ui }).filter(([, value]) => value);
  const query = String(new URLSearchParams([...settings, .../** @type {string[][]} */ (more)]));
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
  const style =
    'position:absolute;inset:0;display:flex;flex-direction:column;justify-content:center;border-radius:12px;overflow:hidden;background:#05070e';
  // With scripts off, the noscript element has a box. It takes the one row, and so pushes the frame out of sight.
  const content =
    tag('noscript', {}) +
    tag('iframe', { ...attributes, ...(covers && { style: 'z-index:1' }) }) +
    linkedStill(recipe, { 'data-still': '', style }, { style: 'min-height:0;object-fit:contain' });
  const oneRow = `position:relative;display:grid;grid-template-rows:minmax(${HEIGHTS[ui]}px,auto);grid-auto-rows:0;overflow:clip`;
  return tag('div', { style: oneRow }, content);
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

/** @type {(recipe: Recipe, attributes?: Record<string, string>, ofImage?: Record<string, string>) => string} */
function linkedStill(recipe, attributes, ofImage) {
  const { site, folder, settings, title, caption, still } = recipe;
  const query = new URLSearchParams(settings.filter(([key]) => !EMBED_ONLY.includes(key)));
  const keepsQuery = site !== 'quartz' || hostOf(folder);
  const href = keepsQuery ? `${folder}${pageOf(recipe)}?${query}` : filesOf(recipe) + pageOf(recipe);
  const source = filesOf(recipe) + still;
  // VitePress would take a plain src for a file to bundle.
  /** @type {Record<string, string>} */
  const image = site === 'vitepress' ? { ':src': literal(source) } : { src: source };
  return tag(
    'a',
    { href, target: '_blank', ...attributes },
    `<img${formatAttributes({ ...image, alt: caption || title, width: '100%', ...ofImage })}>`,
  );
}

/** @type {(site: string, folder: string) => Step[]} */
function byScript(site, folder) {
  const style = `${folder}instancing-lab.css`;
  const scripts = ['preview.js', 'instancing-lab.js'].map((name) => folder + name);
  if (site === 'vitepress') {
    const head = [
      'head: [',
      `  ['link', { rel: 'stylesheet', href: ${literal(style)} }],`,
      ...scripts.map((script) => `  ['script', { type: 'module', src: ${literal(script)} }],`),
      '],',
    ];
    return [vitePressConfig(head)];
  }
  // At each navigation Quartz empties the head of all that is not marked to stay.
  const [place, mark, end] = site === 'quartz' ? ['quartzHead', ' data-persist="true"', ' />'] : ['head', '', '>'];
  const tags = [
    `<link rel="stylesheet" href="${escapeAttribute(style)}"${mark}${end}`,
    ...scripts.map((script) => `<script type="module" src="${escapeAttribute(script)}"${mark}></script>`),
  ];
  return GENERATORS[site]?.head(tags) ?? [step(place, tags)];
}

/** @type {(site: string, folder: string) => Step[]} */
function byPackage(site, folder) {
  const install = `npm install ./${TARBALL}`;
  const imports = ["import 'instancing-lab';", "import 'instancing-lab/instancing-lab.css';"];
  // Vite's development server would move the script away from its wasm.
  const exclude = "optimizeDeps: { exclude: ['instancing-lab'] }";
  if (!bundles(site)) {
    const files = site === 'quartz' ? 'quartz/static/lab' : sourceFolderOf({ site, folder });
    const copy = [`mkdir -p ${files}`, `cp -r node_modules/instancing-lab/dist/* ${files}/`];
    return [step(site === 'quartz' ? 'quartzInstall' : 'install', [install, ...copy]), ...byScript(site, folder)];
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
  return `<${name}${formatAttributes(attributes)}>${content}</${name}>`;
}

/** @param {Record<string, string>} attributes */
function formatAttributes(attributes) {
  return Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${escapeAttribute(value)}"`)
    .join('');
}

/** @param {string} text */
function escapeAttribute(text) {
  return text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
