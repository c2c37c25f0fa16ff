// The dialog's part for `ui=figure`: the choice of a topic, and the figure as readers will see it.
import { make } from '../ui/dom.js';

/** @typedef {{ id: string, settings: Record<string, string> }} Topic */

/**
 * @param {import('../ui/text.js').Text} text
 * @param {Topic[]} topics
 * @param {string | undefined} chosen a topic's id
 */
export function createTopicMenu(text, topics, chosen) {
  const options = topics.map(({ id }) => make('option', { value: id, selected: id === chosen }, text(`topic.${id}`)));
  return make('select', { name: 'topic' }, make('option', { value: '' }, text('embed.topic.none')), ...options);
}

/**
 * @param {import('../ui/text.js').Text} text
 * @param {URL | undefined} page the Lab's own, if it is on a server
 */
export function createSample(text, page) {
  const frame = make('iframe', { class: 'sample', title: text('embed.sample') });
  const element = make('div', { class: 'sampled', hidden: true }, frame, make('p', {}, text('embed.sample.note')));
  return {
    element,
    /** @param {Record<string, string> | undefined} settings none hides it */
    show(settings) {
      element.hidden = !settings || !page;
      if (settings && page) {
        // The frame follows this attribute without loading again.
        frame.dataset.query = String(new URLSearchParams(settings));
        frame.src ||= page.origin + page.pathname;
      }
    },
  };
}
