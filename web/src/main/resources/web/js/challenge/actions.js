/** @import { Challenge, DeclineReason } from '../api/types.js' */
import { openGame } from '../activity/open-game.js';
import { call, post } from '../api/client.js';
import { hasCode, url } from '../api/http.js';
import { applyResponse, onPlayerMessage } from '../api/player-stream.js';
import { ensureSession, me } from '../api/session.js';
import { joinParts, ratedText, setupText, timeControlText } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { returnToGame } from '../lobby/queue.js';
import { pageSignal } from '../router.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { displayName } from '../ui/names.js';

/** @type {DeclineReason[]} */
const REASONS = ['generic', 'later', 'too_fast', 'too_slow', 'rated', 'casual', 'setup'];

/** @param {Challenge} challenge */
export const isMine = ({ fromId }) => fromId === me()?.id;

/** @param {Challenge} challenge */
export function challengerText({ from, fromGuest, fromBot, fromRating }) {
  return (
    displayName(from, fromGuest, fromBot) + (fromRating === null ? '' : ` (${number(fromRating)})`)
  );
}

/** @param {Challenge} challenge */
export function challengeHeadline(challenge) {
  if (!isMine(challenge)) return t('challenge.from', { name: challengerText(challenge) });
  return challenge.to
    ? t('challenge.to', { name: displayName(challenge.to, challenge.toGuest, challenge.toBot) })
    : t('challenge.toAnyone');
}

/** @param {Challenge} challenge */
export function challengeTerms(challenge) {
  const { rated, clock, seat } = challenge;
  const first = (seat === 0) === isMine(challenge);
  return joinParts(
    ratedText(rated),
    setupText({ ...challenge, players: 2 }),
    timeControlText(clock),
    seat !== null && t(first ? 'challenge.youFirst' : 'challenge.youSecond'),
  );
}

/** @param {Challenge} challenge one that is no longer open */
export function challengeOutcome({ status, to, toGuest, toBot, reason }) {
  if (status === 'declined') {
    return t('challenge.declined', {
      name: displayName(to ?? '', toGuest, toBot),
      reason: t(`decline.${reason ?? 'generic'}`),
    });
  }
  return status === 'open' ? '' : t(`challenge.${status}`);
}

/** @param {Challenge} challenge */
export function challengeActions(challenge) {
  if (isMine(challenge)) return [button(t('action.cancel'), () => cancelChallenge(challenge))];
  return [
    button(t('challenge.accept'), () => accept(challenge).catch(returnToGame), {
      class: 'primary',
    }),
    !!challenge.to && button(t('action.decline'), () => askForReason(challenge)),
  ];
}

/** @param {Challenge} challenge */
async function accept(challenge) {
  await ensureSession();
  const attempt = async () => {
    const accepted = await post(url`/challenges/${challenge.id}/accept`);
    applyResponse({ type: 'challenge', challenge: accepted });
    await openGame(accepted.gameId);
  };
  try {
    await attempt();
  } catch (error) {
    if (!hasCode(error, 'host_away')) throw error;
    (await import('./host-away.js')).openHostAwayDialog(challenge, attempt);
  }
}

/** @param {Challenge} challenge */
export async function cancelChallenge(challenge) {
  await call('DELETE', url`/challenges/${challenge.id}`);
  applyResponse({ type: 'challenge', challenge: { ...challenge, status: 'cancelled' } });
}

/** @param {Challenge} challenge */
function askForReason({ id }) {
  const asking = new AbortController();
  const close = () => asking.abort();
  /** @param {DeclineReason} reason */
  const decline = async (reason) => {
    close();
    applyResponse({
      type: 'challenge',
      challenge: await post(url`/challenges/${id}/decline`, { reason }),
    });
  };
  pageSignal().addEventListener('abort', close);
  onPlayerMessage(
    (message) => message.type === 'challenge' && message.challenge.id === id && close(),
    asking.signal,
  );
  openDialog(
    t('action.decline'),
    asking.signal,
    close,
    ...REASONS.map((reason) => button(t(`decline.${reason}`), () => decline(reason))),
    button(t('action.cancel'), close, { class: 'plain' }),
  );
}
