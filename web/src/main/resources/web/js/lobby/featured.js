/** @import { GameSummary, Highlights, Puzzle } from '../api/types.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { me } from '../api/session.js';
import { Board } from '../board/board.js';
import { sideOf } from '../board/geometry.js';
import { parsePosition } from '../board/notation.js';
import { pawnIcon } from '../board/pawn.js';
import { smallBoard } from '../board/small-board.js';
import { LiveGame } from '../game/live-game.js';
import { ratingText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { h, patch, setChildren } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { seatName } from '../ui/names.js';

/** The front page's board: the best game in play, else a recent one, else the daily puzzle. */
export class FeaturedBoard {
  #label = h('h2');
  #board = h('div', { class: 'featured-board' });
  #caption = h('p', { class: 'featured-caption' });
  #another = button(icon('forward'), () => this.#show(this.#following()), {
    class: 'plain',
    hidden: true,
    'aria-label': t('lobby.anotherGame'),
    title: t('lobby.anotherGame'),
  });
  element = h(
    'section',
    { class: 'card featured' },
    h('div', { class: 'row spread' }, this.#label, this.#another),
    this.#board,
    this.#caption,
  );
  /** @type {GameSummary[]} */
  #playing = [];
  /** @type {string | null} the id of the game, or `puzzle` */
  #shown = null;
  #life = new AbortController();
  #page;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#page = signal;
    signal.addEventListener('abort', () => this.#life.abort());
  }

  /** @param {Pick<Highlights, 'playing' | 'recent'>} highlights */
  async update({ playing, recent }) {
    // Following a game of one's own would count as being at its board.
    this.#playing = playing.filter(({ seats }) =>
      seats.every(({ playerId }) => playerId !== me()?.id),
    );
    this.#another.hidden = this.#playing.length < 2;
    await this.#show(
      this.#playing.find(({ id }) => id === this.#shown) ?? this.#playing[0] ?? recent[0],
    );
  }

  #following() {
    const at = this.#playing.findIndex(({ id }) => id === this.#shown);
    return this.#playing[(at + 1) % this.#playing.length];
  }

  /** @param {GameSummary | undefined} summary */
  async #show(summary) {
    const id = summary?.id ?? 'puzzle';
    if (id === this.#shown) return;
    const loaded = await get(summary ? url`/games/${id}` : '/puzzles/daily');
    if (this.#page.aborted) return;
    this.#shown = id;
    this.#life.abort();
    this.#life = new AbortController();
    if (summary) this.#showGame(new LiveGame(loaded, this.#life.signal));
    else this.#showPuzzle(loaded);
  }

  /** @param {LiveGame} live */
  #showGame(live) {
    const { id, size, seats } = live.game;
    const board = new Board(
      size,
      seats.map(({ goal }) => goal),
      0,
    );
    live.onChange = () => {
      const { game, frames, over } = live;
      board.show(frames[frames.length - 1]);
      patch(
        this.#label,
        !over
          ? t('lobby.watch')
          : game.winner === null
            ? t('status.aborted')
            : t('status.won', { name: seatName(game, game.winner) }),
      );
      this.element.classList.toggle('live', !over);
      patch(
        this.#caption,
        game.seats.map(({ rating, provisional }, seat) =>
          h(
            'span',
            {},
            pawnIcon(seat),
            h('bdi', {}, seatName(game, seat)),
            rating !== null && h('small', {}, ratingText(rating, !!provisional)),
          ),
        ),
      );
    };
    live.onChange();
    this.#link(
      url`/game/${id}`,
      seats.map((_, seat) => seatName(live.game, seat)).join(' – '),
      board,
    );
  }

  /** @param {Puzzle} puzzle */
  #showPuzzle({ position, solvedWith }) {
    const { turn } = parsePosition(position);
    const board = smallBoard(position, {
      size: 9,
      goals: ['top', 'bottom'],
      side: sideOf('classic', 2, turn),
    });
    this.element.classList.remove('live');
    patch(this.#label, t('puzzle.daily'));
    patch(
      this.#caption,
      h('span', {}, pawnIcon(turn), t(solvedWith ? 'puzzle.solved' : 'puzzle.task')),
    );
    this.#link('/puzzles/daily', t('puzzle.daily'), board);
  }

  /**
   * @param {string} href
   * @param {string} label
   * @param {Board} board
   */
  #link(href, label, board) {
    setChildren(this.#board, h('a', { href, 'aria-label': label }, board.element));
  }
}
