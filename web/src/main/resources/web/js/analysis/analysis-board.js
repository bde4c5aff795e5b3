/** @import { Analysis } from '../api/types.js' */
/** @import { Frame } from '../board/notation.js' */
/** @import { MoveNode } from './move-tree.js' */
import { post } from '../api/client.js';
import { isTransient } from '../api/http.js';
import { parsePosition } from '../board/notation.js';
import { StudyBoard, seatLabel } from '../board/study-board.js';
import { browseControls } from '../game/browse-controls.js';

import { errorText, number, t } from '../i18n/i18n.js';
import { h, patch, setChildren } from '../ui/dom.js';
import { sleep, urlSaver } from '../ui/timers.js';
import { EnginePanel } from './engine-panel.js';
import { analysisLink, originOf } from './link.js';
import { frameAfter, roundsOf } from './move-numbers.js';
import { allNodes, childOf, endOfLine, inRecordOrder, pathTo, printTree } from './move-tree.js';

const RETRY_MS = 2000;

/** The state of the analysis board: a tree of moves, and the one that is shown. */
export class AnalysisBoard {
  status = h('div', { class: 'status', role: 'status' });
  moveList = h('div', {
    class: 'variations',
    role: 'group',
    dir: 'ltr',
    'aria-label': t('moves.label'),
  });

  /** @type {() => void} */
  onDraw = () => {};

  /** @type {WeakMap<MoveNode, Analysis>} */
  #analyses = new WeakMap();

  /** @type {WeakMap<MoveNode, string>} why the server refused a move of a link */
  #problems = new WeakMap();
  #loading = false;
  #saveUrlSoon;
  #viewpoint = 0;
  #start;
  #signal;
  #plain;

  /**
   * @param {Analysis} start
   * @param {MoveNode} root
   * @param {AbortSignal} signal
   * @param {boolean} [plain] without the engine and the paths, and with no URL of its own
   */
  constructor(start, root, signal, plain = false) {
    this.#plain = plain;
    this.#start = start;
    this.#signal = signal;
    this.#saveUrlSoon = urlSaver(() => this.saveUrl(), signal);
    this.#analyses.set(root, start);
    this.origin = originOf(start);
    this.root = this.node = root;
    const play = (/** @type {string} */ move) => this.play(move);
    this.board = new StudyBoard(start, play);
    this.engine = new EnginePanel(this.origin, { play, changed: () => this.draw() }, signal);
  }

  /** What the server has said of the position that is shown. */
  get analysis() {
    return this.#analyses.get(this.node);
  }

  get moves() {
    return pathTo(this.node).map(({ move }) => move);
  }

  get link() {
    const at = allNodes(this.root).indexOf(this.node);
    return analysisLink(this.origin, printTree(this.root), at, this.#viewpoint);
  }

  /** @param {string} move as it was typed, if it is not one of the legal moves */
  async play(move) {
    const { node } = this;
    const legal = this.analysis?.legalMoves.includes(move);
    const checked = legal
      ? null
      : await post('/analysis/position', { ...this.origin, moves: [...this.moves, move] });
    this.goTo(
      checked
        ? checked.moves.slice(pathTo(node).length).reduce(childOf, node)
        : childOf(node, move),
    );
  }

  /** @param {MoveNode | null | undefined} node */
  goTo(node) {
    if (!node) return;
    this.node = node;
    this.#drawMoves();
    this.draw();
    this.#saveUrlSoon();
  }

  /** @param {number} seat whose side is at the bottom, until the board is turned */
  controls(seat) {
    this.board.face((this.#viewpoint = seat));
    return browseControls(
      {
        turn: () => {
          this.board.face((this.#viewpoint = (this.#viewpoint + 1) % this.origin.players));
          this.draw();
        },
        first: () => this.goTo(this.root),
        back: () => this.goTo(this.node.parent),
        forward: () => this.goTo(this.node.children[0]),
        last: () => this.goTo(endOfLine(this.node)),
      },
      this.#signal,
    );
  }

  saveUrl() {
    if (!this.#signal.aborted && !this.#plain) history.replaceState(null, '', this.link);
  }

  draw() {
    const { analysis, node } = this;
    const frame = this.#frameOf(node);
    const better = this.#plain ? undefined : this.engine.show(analysis);
    this.board.show(
      frame,
      analysis?.legalMoves ?? [],
      this.#plain || this.engine.refused ? {} : { better, distances: analysis?.distances ?? [] },
    );
    const winner = analysis?.winner ?? null;
    patch(
      this.status,
      h(
        'h1',
        {},
        winner === null
          ? t('status.turn', { name: seatLabel(frame.turn) })
          : t('status.won', { name: seatLabel(winner) }),
      ),
      this.#problems.has(node) && h('p', { class: 'problem' }, this.#problems.get(node)),
    );
    this.onDraw();
    this.#load();
  }

  /**
   * Until the server answers, the position is worked out here, without the rules.
   *
   * @param {MoveNode} node
   * @returns {Frame}
   */
  #frameOf(node) {
    const position = this.#analyses.get(node)?.position;
    if (!node.parent) return parsePosition(this.#start.position);
    const before = this.#frameOf(node.parent);
    if (this.#problems.has(node)) return before;
    return { ...frameAfter(before, node.move), ...(position && parsePosition(position)) };
  }

  /** Makes one request at a time, for the position that is shown by then. */
  async #load() {
    const { node } = this;
    if (this.#loading || this.analysis || this.#problems.has(node) || this.#signal.aborted) return;
    this.#loading = true;
    try {
      this.#analyses.set(
        node,
        await post('/analysis/position', { ...this.origin, moves: this.moves }),
      );
    } catch (error) {
      if (isTransient(error)) {
        this.status.append(h('p', { class: 'problem' }, errorText(error)));
        await sleep(RETRY_MS);
      } else this.#problems.set(node, errorText(error));
    }
    this.#loading = false;
    this.draw();
  }

  #drawMoves() {
    const hadFocus = this.moveList.contains(document.activeElement);
    const rounds = roundsOf(this.root, parsePosition(this.#start.position));
    /** @type {(node: MoveNode, resumes: boolean) => Node | false} */
    const roundLabel = (node, resumes) => {
      const { round = 0, opens = false } = rounds.get(node) ?? {};
      return (opens || resumes) && h('small', {}, `${number(round)}${opens ? '.' : '…'}`);
    };
    setChildren(
      this.moveList,
      inRecordOrder(this.root).map((item, at, items) =>
        typeof item === 'string'
          ? h('span', {}, item)
          : h(
              'button',
              {
                type: 'button',
                'aria-current': String(item === this.node),
                onclick: () => this.goTo(item),
              },
              roundLabel(item, typeof items[at - 1] !== 'object'),
              item.move,
            ),
      ),
    );
    const current = this.moveList.querySelector('[aria-current=true]');
    if (!(current instanceof HTMLElement)) return;
    if (hadFocus) current.focus({ preventScroll: true });
    // When the page opens, the list is not on it yet.
    requestAnimationFrame(
      () => (this.moveList.scrollTop = current.offsetTop - this.moveList.clientHeight / 2),
    );
  }
}
