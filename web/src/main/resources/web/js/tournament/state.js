/** @import { Message, Pairing, Tournament, TournamentStanding } from '../api/types.js' */

import { subscribe } from '../api/connection.js';

import { onPlayerMessage } from '../api/player-stream.js';

import { repeat } from '../ui/timers.js';

const PAGE = 20;
const RETRY_MS = 5000;

/** What a tournament's page shows, kept up to date by the server while the page is in view. */
export class LiveTournament {
  /** @type {TournamentStanding[] | null} one page and the user's own line; null until they come */
  standings = null;
  /** @type {Pairing[]} */
  own = [];
  /** @type {Pairing[]} */
  playing = [];
  page = 0;
  outOfDate = false;
  /** When `tournament` was received, on the `performance` clock. */
  readAt = performance.now();
  onChange = () => {};

  #subscription = new AbortController();

  /**
   * @param {Tournament} tournament
   * @param {AbortSignal} signal
   */
  constructor(tournament, signal) {
    this.tournament = tournament;
    if (signal.aborted) return;
    this.#follow();
    signal.addEventListener('abort', () => this.#subscription.abort());
    document.addEventListener('visibilitychange', () => this.#follow(), { signal });
    repeat(() => this.outOfDate && this.#follow(), RETRY_MS, signal);
    onPlayerMessage((message) => {
      if (message.type === 'tournament' && message.tournament.id === tournament.id) {
        this.#apply(message.tournament);
        this.onChange();
      }
    }, signal);
  }

  get hasNextPage() {
    return (this.page + 1) * PAGE < this.tournament.players;
  }

  /** @param {number} page from 0 */
  turnTo(page) {
    this.page = page;
    this.#follow();
  }

  #follow() {
    const earlier = this.#subscription;
    this.#subscription = new AbortController();
    if (!document.hidden) {
      const listener = {
        receive: (/** @type {Message} */ message) => this.#receive(message),
        onDisconnect: () => this.#markOutOfDate(),
      };
      const subject = { tournamentId: this.tournament.id, page: this.page };
      subscribe(subject, listener, this.#subscription.signal);
    }
    earlier.abort();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === 'error') this.#markOutOfDate();
    if (message.type !== 'standings' || message.page !== this.page) return;
    const { tournament, entry, top, own, playing, ownPairings } = message;
    this.#apply({ ...tournament, entry });
    const listed = !own || top.some(({ rank }) => rank === own.rank);
    this.standings = listed ? top : [...top, own].sort((a, b) => a.rank - b.rank);
    this.playing = playing;
    this.own = ownPairings ?? (own ? this.own : []);
    this.outOfDate = false;
    if (!top.length && this.page > 0) this.turnTo(this.page - 1);
    this.onChange();
  }

  /** @param {Tournament} tournament */
  #apply(tournament) {
    if (tournament.version < this.tournament.version) return;
    this.tournament = tournament;
    this.readAt = performance.now();
  }

  #markOutOfDate() {
    this.outOfDate = true;
    this.onChange();
  }
}
