// Mistakes as exercises: those of one game, or of all the user's games.

/** @import { Game, Patterns, Review } from '../api/types.js' */
/** @import { AsyncPage } from '../router.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { me } from '../api/session.js';
import { printPosition } from '../board/notation.js';
import { mistakesOf, ownSeat, seatsToRetry } from '../coach/own-mistakes.js';
import { framesOf } from '../game/frames.js';
import { t } from '../i18n/i18n.js';
import { markCompleted, sendProgress } from '../learn/progress.js';
import { navigate, redraw } from '../router.js';
import { mistakeExercise } from './mistake-exercise.js';

/** @type {AsyncPage} the fragment names the seat, if the user has none of their own */
export async function retryPage([id], signal) {
  /** @type {[Game, Review]} */
  const [game, review] = await Promise.all([get(url`/games/${id}`), get(url`/games/${id}/review`)]);
  const seats = seatsToRetry(game, review.moves);
  if (!seats.length) return leave(url`/game/${id}/review`, signal);
  const seat = seats.find((it) => location.hash === `#${it}`) ?? seats[0];
  const own = seat === ownSeat(game);
  const mistakes = mistakesOf(seat, review.moves);
  const at = Math.min(history.state?.mistake ?? 0, mistakes.length - 1);
  const played = mistakes[at];
  const { mode, size } = game;
  const position = printPosition(framesOf(game, game.moves)[played.ply - 1]);
  return mistakeExercise(
    {
      id: `${game.id}:${played.ply}`,
      gameId: game.id,
      mode,
      size,
      players: game.seats.length,
      position,
      played,
    },
    {
      own,
      progress: () => t('retry.count', { number: at + 1, count: mistakes.length }),
      bettered: own ? markCompleted : () => {},
      next: at + 1 < mistakes.length ? () => goTo(at + 1) : null,
    },
  );
}

/** @type {AsyncPage} a mistake that the user bettered leaves the list; any other is passed over */
export async function allMistakesPage(_, signal) {
  await sendProgress();
  /** @type {Patterns | null} */
  const patterns = me() && (await get('/learning/patterns'));
  if (!patterns?.mistakes.length) return leave('/learn', signal);
  const { mistakes, mistakesLeft } = patterns;
  const at = (history.state?.mistake ?? 0) % mistakes.length;
  let done = false;
  return mistakeExercise(mistakes[at], {
    own: true,
    progress: () => t('learn.mistakesLeft', { count: mistakesLeft - Number(done) }),
    bettered(id) {
      done = true;
      markCompleted(id);
    },
    next() {
      const following = done ? at : at + 1;
      return following < mistakes.length ? goTo(following) : navigate('/learn');
    },
  });
}

/** @param {number} mistake */
function goTo(mistake) {
  history.replaceState({ mistake }, '');
  return redraw();
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function leave(path, signal) {
  if (!signal.aborted) await navigate(path, { replace: true });
  return null;
}
