/** @import { Choices, Way } from './choices.js' */
/** @import { List, Pool, TimeControl } from '../api/types.js' */
import { get } from '../api/client.js';
import { me } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { openFormDialog } from '../ui/dialog.js';
import { displayName } from '../ui/names.js';
import { DAILY_CLOCKS, LIVE_CLOCKS, loadChoices, saveChoices } from './choices.js';
import { SetupForm } from './setup-form.js';
import { start } from './start.js';

const CLOCKS_ALONE = [...LIVE_CLOCKS, null];
const CLOCKS_WITH_PEOPLE = [...CLOCKS_ALONE, ...DAILY_CLOCKS];

/**
 * Asks for the options of a way to play, keeps them for the next time, and starts.
 *
 * @param {Exclude<Way, 'challenge'>} way
 * @param {() => void} onSave
 */
export async function openSetupDialog(way, onSave) {
  const choices = loadChoices(way);
  const clocks =
    way === 'queue'
      ? await queueClocks(choices)
      : way === 'friend'
        ? CLOCKS_WITH_PEOPLE
        : CLOCKS_ALONE;
  const submit = () => {
    saveChoices(choices);
    onSave();
    return start(choices);
  };
  openFormDialog(
    t(`way.${way}`),
    t(way === 'friend' ? 'way.invite' : 'way.start'),
    submit,
    ...new SetupForm(choices).fields(clocks, true),
  ).classList.add('setup');
}

/** @param {{ username: string, guest: boolean, bot: boolean }} opponent */
export function openChallengeDialog({ username, guest, bot }) {
  const choices = { ...loadChoices('challenge'), username };
  const ratable = !guest && bot === !!me()?.bot;
  const submit = () => {
    saveChoices(choices);
    return start({ ...choices, rated: choices.rated && ratable });
  };
  openFormDialog(
    t('challenge.title', { name: displayName(username, guest, bot) }),
    t('challenge.send'),
    submit,
    ...new SetupForm(choices).fields(CLOCKS_WITH_PEOPLE, ratable),
  ).classList.add('setup');
}

/**
 * The queue's clocks are a setting of the server.
 *
 * @param {Choices} choices its clock is reset if the server does not offer it
 */
async function queueClocks(choices) {
  /** @type {List<Pool>} */
  const { items } = await get('/queue');
  /** @type {Map<string, TimeControl>} */
  const clocks = new Map(items.map(({ clock }) => [JSON.stringify(clock), clock]));
  choices.clock = clocks.get(JSON.stringify(choices.clock)) ?? items[0].clock;
  return [...clocks.values()];
}
