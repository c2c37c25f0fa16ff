// Site generators that publish the Lab's files as they are, and need a little set-up.

import { literal } from './address.js';

/** @import { Step } from './snippets.js' */

/**
 * @typedef {object} Generator
 * @property {string} files the folder whose contents the site publishes unchanged
 * @property {(name: string) => Step[]} always for every way in, given the name of the Lab's folder
 * @property {(tags: string[]) => Step[]} head puts the script and its styles on the page
 */

/** @type {Record<string, Generator>} */
export const GENERATORS = {
  hexo: {
    files: 'source',
    // Hexo would put the Lab's own pages inside the theme.
    always: (name) => [{ place: 'hexoConfig', code: `skip_render:\n  - "${name}/**"` }],
    // A theme with pjax runs no script that stands in a post.
    head: (tags) => [
      {
        place: 'hexoScript',
        code: tags.map((tag) => `hexo.extend.injector.register('head_end', ${literal(tag)});`).join('\n'),
      },
    ],
  },
  hugo: {
    files: 'static',
    // Hugo would drop any HTML from an article.
    always: () => [{ place: 'hugoConfig', code: '[markup.goldmark.renderer]\nunsafe = true' }],
    // Each theme has its head in another file.
    head: (tags) => [{ place: 'articleOnce', code: tags.join('\n') }],
  },
  mkdocs: {
    files: 'docs',
    always: () => [],
    head: (tags) => [
      { place: 'mkdocsConfig', code: 'theme:\n  name: material\n  custom_dir: overrides' },
      {
        place: 'mkdocsHead',
        code: ['{% extends "base.html" %}', '{% block extrahead %}', ...tags, '{% endblock %}'].join('\n'),
      },
    ],
  },
};

/** @param {string} folder an address that ends in a slash */
export const nameOfFolder = (folder) => folder.replace(/^(https?:)?\/\/[^/]*/, '').match(/([\w.-]+)\/$/)?.[1] ?? 'lab';
