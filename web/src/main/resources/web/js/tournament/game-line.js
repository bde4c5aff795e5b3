/** @import { List, Pairing, Tournament, TournamentStanding } from '../api/types.js' */
/** @import { LiveGame } from '../game/live-game.js' */
import { isOver } from '../activity/tournaments.js';
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { onPlayerMessage } from '../api/player-stream.js';
import { me } from '../api/session.js';
import { clockText, joinParts } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { patch } from '../ui/dom.js';
import { repeat, throttled } from '../ui/timers.js';

const TICK_MS = 500;
const PAUSE_MS = 5000;

/**
 * Shows a player, during their game, an arena's time and their score, or that the game no longer
 * counts. A score cannot change during its game, so the standings are not followed.
 *
 * @param {HTMLElement} line
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 */
export function showTournament(line, live, signal) {
  const { id, tournamentId } = live.game;
  const path = url`/tournaments/${tournamentId ?? ''}`;
  const own = url`?player=${me()?.id ?? ''}`;
  /** @type {number | null} an arena's end, on the `performance` clock */
  let endsAt = null;
  /** @type {number | undefined} */
  let score;
  let counts = true;

  async function read() {
    /** @type {Tournament} */
    const tournament = await get(path);
    const { system, countdownMs } = tournament;
    endsAt = system === 'arena' && countdownMs !== null ? performance.now() + countdownMs : null;
    if (system === 'arena') {
      /** @type {List<TournamentStanding>} */
      const { items } = await get(`${path}/standings${own}`);
      score = items[0]?.score;
    }
    const stillOn = !isOver(tournament) && (system !== 'roundRobin' || (await isPlaying()));
    // A game that has just ended may have ended its tournament too.
    if (!live.over) counts = stillOn;
    draw();
  }

  /** In a round robin, a game stops counting when either player leaves. */
  async function isPlaying() {
    /** @type {List<Pairing>} */
    const { items } = await get(`${path}/pairings${own}`);
    return !items.some(
      ({ gameId, status }) => gameId === id && ['forfeit', 'uncounted'].includes(status),
    );
  }

  const refresh = throttled(read, PAUSE_MS, signal);

  function draw() {
    const left = endsAt === null || live.over ? null : endsAt - performance.now();
    line.classList.toggle('uncounted', !counts);
    if (!counts) patch(line, t('tournament.noLongerCounts'));
    else {
      patch(
        line,
        left !== null &&
          joinParts(
            t('tournament.endsIn', { time: clockText(left) }),
            score !== undefined && t('tournament.ownScore', { score }),
          ),
      );
    }
    // An outage may have moved the end.
    if (left !== null && left <= 0) refresh();
  }

  refresh();
  repeat(draw, TICK_MS, signal);
  onPlayerMessage((message) => {
    const news = message.type === 'tournament' && message.tournament.id === tournamentId;
    if ((news || message.type === 'ready') && !live.over) refresh();
  }, signal);
}
