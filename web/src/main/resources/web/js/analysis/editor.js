/** @import { Analysis, Goal } from '../api/types.js' */
/** @import { Frame } from '../board/notation.js' */
import { post } from '../api/client.js';
import { Board } from '../board/board.js';
import { shortestPath, wallErrorCode } from '../board/hints.js';
import { squareNear } from '../board/hit-test.js';
import { parsePosition, printPosition, wallNear } from '../board/notation.js';
import { pawnIcon } from '../board/pawn.js';
import { seatLabel } from '../board/study-board.js';
import { setupText } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { button, form, select } from '../ui/controls.js';
import { h, patch, setChildren } from '../ui/dom.js';
import { toast, toastError } from '../ui/notifications.js';
import { analysisLink } from './link.js';
import { SETUPS, wallsEach } from './setups.js';

/**
 * Sets up a position by hand. It says what is wrong with one that cannot be played.
 *
 * @param {Analysis} analysis the position to start from
 * @param {HTMLElement} previous the page that Cancel puts back
 * @returns {HTMLElement}
 */
export function positionEditor({ mode, size, goals, position }, previous) {
  const setup = { mode, size, players: goals.length };
  const frame = parsePosition(position);
  const board = new Board(size, goals, 0);

  /** @type {string | number} a wall's orientation, or a pawn's seat */
  let tool = 'h';
  /** @param {MouseEvent} event */
  const place = (event) => {
    const point = board.locate(event);
    const square = squareNear(point, size);
    if (typeof tool === 'string') toggleWall(frame, wallNear(point, tool, size), wallsEach(setup));
    else if (square && !frame.pawns.includes(square)) frame.pawns[tool] = square;
    draw();
  };
  const stocks = h('div', { class: 'row' });
  const fault = h('p', { class: 'problem', role: 'status' });
  const submit = h('button', { class: 'primary' }, t('editor.done'));
  const draw = () => {
    const why = faultOf(frame, goals, size);
    patch(fault, why);
    submit.disabled = !!why;
    board.show(frame);
    setChildren(
      stocks,
      goals.map((_, seat) => stockChoice(frame, seat, wallsEach(setup))),
    );
  };
  /** @type {(value: string | number, label: string, shown: Node | string) => Node} */
  const toolOption = (value, label, shown) =>
    h(
      'label',
      {},
      h('input', {
        type: 'radio',
        name: 'tool',
        checked: value === tool,
        'aria-label': label,
        onchange: () => (tool = value),
      }),
      h('span', {}, shown),
    );
  /** @param {string} at */
  const changeSetup = (at) =>
    post('/analysis/position', SETUPS[Number(at)]).then(
      (start) => element.replaceWith(positionEditor(start, previous)),
      toastError,
    );
  const cancel = () => {
    element.replaceWith(previous);
    scrollTo(0, 0);
  };
  const done = async () => {
    const checked = await post('/analysis/position', { ...setup, position: printPosition(frame) });
    await navigate(analysisLink({ ...setup, position: checked.position }));
  };

  const panel = form(
    'card',
    done,
    h('h1', {}, t('editor.title')),
    h(
      'div',
      { class: 'segments', role: 'radiogroup', 'aria-label': t('editor.hint') },
      toolOption('h', t('board.lying'), '━'),
      toolOption('v', t('board.standing'), '┃'),
      goals.map((_, seat) => toolOption(seat, seatLabel(seat), pawnIcon(seat))),
    ),
    h('small', {}, t('editor.hint')),
    fault,
    stocks,
    select(
      t('editor.turn'),
      goals.map((_, seat) => [`${seat}`, t('status.turn', { name: seatLabel(seat) })]),
      `${frame.turn}`,
      (seat) => (frame.turn = Number(seat)),
    ),
    select(
      t('setup.mode'),
      SETUPS.map((it, at) => [`${at}`, setupText(it)]),
      `${SETUPS.findIndex((it) => JSON.stringify(it) === JSON.stringify(setup))}`,
      changeSetup,
    ),
    h('div', { class: 'row' }, button(t('action.cancel'), cancel), submit),
  );
  const element = h(
    'div',
    { class: 'study editor' },
    h('div', { class: 'table' }, h('div', { class: 'surface', onclick: place }, board.element)),
    panel,
  );
  draw();
  return element;
}

/**
 * @param {Frame} frame
 * @param {number} seat
 * @param {number} most
 */
function stockChoice(frame, seat, most) {
  const counts = Array.from(
    { length: most + 1 },
    (_, count) => /** @type {[string, string]} */ ([`${count}`, number(count)]),
  );
  return h(
    'span',
    { class: 'stock' },
    pawnIcon(seat),
    ' ',
    select(
      t('editor.stock', { name: seatLabel(seat) }),
      counts,
      `${frame.wallsLeft[seat]}`,
      (count) => (frame.wallsLeft[seat] = Number(count)),
    ),
  );
}

/**
 * A new wall is taken from the largest stock, and a removed one goes back to the smallest.
 *
 * @param {Frame} frame
 * @param {string} wall
 * @param {number} most that a stock holds
 */
function toggleWall(frame, wall, most) {
  const clash = wallErrorCode(wall, { ...frame, wallsLeft: [1], turn: 0 });
  const largest = Math.max(...frame.wallsLeft);
  if (frame.walls.includes(wall)) {
    frame.walls = frame.walls.filter((other) => other !== wall);
    const smallest = Math.min(...frame.wallsLeft);
    frame.wallsLeft[frame.wallsLeft.indexOf(smallest)] = Math.min(most, smallest + 1);
  } else if (clash === 'wall_blocks_path') {
    // That is the code for a wall that fits.
    frame.walls.push(wall);
    frame.wallsLeft[frame.wallsLeft.indexOf(largest)] = Math.max(0, largest - 1);
  } else {
    toast(t(`error.${clash}`));
  }
}

/**
 * Why a game cannot start from the position; empty if it can.
 *
 * @param {Frame} frame
 * @param {Goal[]} goals
 * @param {number} size
 */
function faultOf({ pawns, walls }, goals, size) {
  const faults = pawns.map((pawn, seat) => {
    const squares = pawn ? shortestPath(pawn, goals[seat], walls, size).length : null;
    const fault =
      squares === null ? 'absent' : squares === 0 ? 'shutIn' : squares === 1 && 'arrived';
    return fault && t(`editor.${fault}`, { name: seatLabel(seat) });
  });
  return faults.filter(Boolean).join(' ');
}
