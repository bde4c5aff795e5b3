import { h, svg } from './dom.js';

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {object} Plot
 * @property {string} label the accessible name
 * @property {number} width the greatest x; the least is 0
 * @property {[low: number, high: number]} range of y
 * @property {(y: number) => string} tick
 * @property {{ className: string, points: Point[], base?: number }[]} lines shaded down to `base`
 * @property {{ className: string, point: Point, title: string }[]} dots
 * @property {{ className: string, from: number, to: number, title: string }[]} [bands] of x
 * @property {(x: number) => void} [pick]
 */

/**
 * A line chart that stretches to its box. Its labels are HTML, so they keep their size.
 *
 * @param {Plot} plot
 */
export function chart({ label, width, range: [low, high], tick, lines, dots, bands = [], pick }) {
  /** @param {Point} point */
  const at = ([x, y]) => `${(100 * x) / width} ${(100 * (high - y)) / (high - low)}`;
  const ticks = [high, (low + high) / 2, low];
  const cursor = svg('path', { class: 'cursor' });
  const area = svg(
    'svg',
    { viewBox: '0 0 100 100', preserveAspectRatio: 'none', role: 'img', 'aria-label': label },
    bands.map(({ className, from, to, title }) =>
      svg(
        'path',
        { class: `shade band ${className}`, d: `M${at([from, high])}V100L${at([to, low])}V0Z` },
        svg('title', {}, title),
      ),
    ),
    ticks.map((y) => svg('path', { class: 'rule', d: `M${at([0, y])}H100` })),
    lines.map(({ className, points, base }) => {
      const d = `M${points.map(at).join('L')}`;
      const shade = base !== undefined && `${d}L${at([points[points.length - 1][0], base])}H0Z`;
      return svg(
        'g',
        { class: className },
        shade && svg('path', { class: 'shade', d: shade }),
        svg('path', { class: 'line', d }),
      );
    }),
    cursor,
    dots.map(({ className, point, title }) =>
      svg('path', { class: `dot ${className}`, d: `M${at(point)}h0` }, svg('title', {}, title)),
    ),
  );
  area.addEventListener('click', (event) => {
    const box = area.getBoundingClientRect();
    pick?.(Math.round((width * (event.clientX - box.left)) / box.width));
  });
  return {
    element: h(
      'div',
      { class: 'chart', dir: 'ltr' },
      h(
        'div',
        { class: 'ticks', 'aria-hidden': 'true' },
        ticks.map((y) => h('small', {}, tick(y))),
      ),
      area,
    ),
    /** @param {number} x */
    mark: (x) => cursor.setAttribute('d', `M${at([x, high])}V100`),
  };
}
