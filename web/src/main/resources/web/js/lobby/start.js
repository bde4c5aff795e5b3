/** @import { Choices } from './choices.js' */
import { openGame } from '../activity/open-game.js';
import { post } from '../api/client.js';
import { ApiError, hasCode, url } from '../api/http.js';
import { isLive } from '../api/pace.js';
import { applyResponse } from '../api/player-stream.js';
import { ensureSession } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { toast } from '../ui/notifications.js';
import { isChallenge, isRated } from './choices.js';
import { joinQueue } from './queue.js';

/**
 * Starts a game, a search or a challenge.
 *
 * @param {Choices} choices
 */
export const start = (choices) =>
  begin(choices).catch((error) => {
    if (!hasCode(error, 'session_ended', 'banned', 'guests_off')) throw error;
    return navigate('/login');
  });

/** @param {Choices} choices */
async function begin(choices) {
  await ensureSession();
  const { way, mode, size, players, clock, level, seat, position, alsoCasual } = choices;
  if (way === 'queue') {
    return joinQueue({
      mode,
      size,
      players,
      rated: isRated(choices),
      clock: clock ?? undefined,
      alsoCasual,
    });
  }
  if (isChallenge(choices)) return sendChallenge(choices);
  const game = await post('/games', {
    opponent: way,
    mode,
    size,
    players,
    clock,
    seat: seat ?? undefined,
    level: way === 'bot' ? level : undefined,
    position: position.trim() || undefined,
  });
  return navigate(url`/game/${game.id}`);
}

/** @param {Choices} choices */
async function sendChallenge(choices) {
  const { mode, size, clock, seat, listed, username } = choices;
  const challenge = await post('/challenges', {
    mode,
    size,
    clock,
    listed,
    seat: seat ?? undefined,
    rated: isRated(choices),
    username: username || undefined,
  }).catch((error) => {
    if (hasCode(error, 'bad_request')) throw new ApiError({ code: 'bad_request', rule: 'self' });
    throw hasCode(error, 'not_found') ? new ApiError({ code: 'not_found', rule: 'player' }) : error;
  });
  applyResponse({ type: 'challenge', challenge });
  if (challenge.gameId) await openGame(challenge.gameId);
  else if (!challenge.to) await navigate(url`/challenge/${challenge.id}`);
  else if (!isLive(challenge)) toast(t('challenge.waits'));
}
