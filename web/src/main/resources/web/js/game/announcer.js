/** @import { LiveGame } from './live-game.js' */
import { PASS, isWall } from '../board/notation.js';
import { t } from '../i18n/i18n.js';
import { announce, toast } from '../ui/notifications.js';
import { playSound } from '../ui/sound.js';
import { endingText, departureText, headline, lastMoveText } from './text.js';

/**
 * @param {LiveGame} live
 * @returns {() => void} announces changes since its last call, by sound and to screen readers
 */
export function createAnnouncer(live) {
  let previous = live.game;
  let previousFrameCount = live.frames.length;
  return () => {
    const { game, frames } = live;
    const messages = [
      ...frames.slice(previous.ply + 1, game.ply + 1).map((frame) => lastMoveText(game, frame)),
      ...game.departures
        .slice(previous.departures.length)
        .map(({ seat, reason }) => departureText(game, seat, reason)),
    ];
    if (game.status !== previous.status || (messages.length && live.myTurn)) {
      messages.push(`${headline(live)}. ${endingText(game)}`);
    }
    if (messages.length) announce(messages.join(' '));
    if (game.takebacks > previous.takebacks) toast(t('status.takenBack'));
    // The user's own move plays its sound at once, and not again when the server confirms it.
    const move = frames.length > previousFrameCount && frames[frames.length - 1].last?.move;
    if (game.status !== previous.status) playSound(live.over ? 'end' : 'found');
    else if (move && move !== PASS) playSound(isWall(move) ? 'wall' : 'step');
    previous = game;
    previousFrameCount = frames.length;
  };
}
