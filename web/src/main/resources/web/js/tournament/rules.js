// A tournament's rules in words.
/** @import { Tournament } from '../api/types.js' */
import { isDaily } from '../api/pace.js';
import { unitText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';

/** @param {Pick<Tournament, 'system' | 'clock' | 'manualRounds'>} tournament */
export const isAllAtOnce = (tournament) =>
  tournament.system === 'roundRobin' && isDaily(tournament) && !tournament.manualRounds;

/** @param {Pick<Tournament, 'system' | 'clock' | 'manualRounds'>} tournament */
export const systemRules = (tournament) =>
  [t(`tournament.${tournament.system}Rules`), isAllAtOnce(tournament) && t('tournament.allAtOnce')]
    .filter(Boolean)
    .join(' ');

/** @param {number} seconds */
export const firstMoveText = (seconds) =>
  seconds % 60 ? unitText(seconds, 'second') : unitText(seconds / 60, 'minute');

/** @param {Tournament} tournament */
export function rulesText(tournament) {
  const { clock, firstMoveSeconds, system } = tournament;
  const time = clock.daysPerMove
    ? unitText(clock.daysPerMove, 'day')
    : firstMoveText(firstMoveSeconds);
  return [
    systemRules(tournament),
    t('tournament.forfeitRule', { time }),
    system === 'roundRobin' && t('tournament.leaverRule'),
  ]
    .filter(Boolean)
    .join(' ');
}
