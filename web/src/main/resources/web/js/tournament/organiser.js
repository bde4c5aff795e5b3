/** @import { Tournament } from '../api/types.js' */
import { isOver } from '../activity/tournaments.js';
import { call } from '../api/client.js';
import { url } from '../api/http.js';
import { isStaff, me } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { nameListField } from '../staff/name-list.js';
import { button, field } from '../ui/controls.js';
import { confirmDialog, openFormDialog } from '../ui/dialog.js';
import { descriptionField } from './description-field.js';

/**
 * What the organiser or the staff can do; null for anyone else. Once it is over, the staff can still edit it.
 *
 * @param {() => Tournament} current a button may outlast the version that it was made for
 * @param {AbortSignal} signal
 */
export function organiserControls(current, signal) {
  const tournament = current();
  const user = me();
  if (!isStaff() && (!user || isOver(tournament) || tournament.organiser !== user.username)) {
    return null;
  }
  /** @type {(method: string, rest: string) => Promise<unknown>} */
  const send = (method, rest) => call(method, url`/tournaments/${tournament.id}` + rest);
  const callOff = async () =>
    (await confirmDialog(t('tournament.callOffQuestion'), t('tournament.callOff'), signal)) &&
    send('POST', '/cancel');
  return {
    buttons: [
      tournament.status === 'created' &&
        button(t('tournament.startNow'), () => send('POST', '/start')),
      tournament.awaitsOrganiser &&
        button(
          t('tournament.nextRound', { round: tournament.round + 1 }),
          () => send('POST', '/next-round'),
          { class: 'primary' },
        ),
      !!user?.admin &&
        tournament.joinable &&
        button(t('tournament.enter'), () => openEntryDialog(tournament)),
      button(t('tournament.edit'), () => openEditDialog(current())),
      !isOver(tournament) && button(t('tournament.callOff'), callOff),
    ],
    /** @type {(name: string, playerId: string) => Promise<unknown>} */
    remove: async (name, playerId) =>
      (await confirmDialog(
        t('tournament.removeQuestion', { name }),
        t('tournament.remove'),
        signal,
      )) && send('DELETE', url`/players/${playerId}`),
  };
}

/** @param {Tournament} tournament */
function openEntryDialog({ id }) {
  const names = nameListField();
  openFormDialog(
    t('tournament.enter'),
    t('tournament.enter'),
    () => names.submit((body) => call('POST', url`/tournaments/${id}/players`, body)),
    names.element,
  );
}

/** @param {Tournament} tournament */
function openEditDialog({ id, name, description, status, startsAt }) {
  const start = localInput(new Date(startsAt));
  /** @param {Record<string, string>} values */
  const save = async ({ startsAt: typed, ...texts }) => {
    // The field has no seconds, so an untouched one must not move the start.
    const moved = typed && typed !== start ? { startsAt: new Date(typed).toISOString() } : {};
    await call('PATCH', url`/tournaments/${id}`, { ...texts, ...moved });
  };
  openFormDialog(
    t('tournament.edit'),
    t('tournament.save'),
    save,
    field(t('tournament.name'), { name: 'name', value: name, dir: 'auto', maxlength: 60 }),
    descriptionField(description),
    status === 'created' &&
      field(t('tournament.localTime'), {
        name: 'startsAt',
        type: 'datetime-local',
        value: start,
      }),
  );
}

/** @param {Date} time as a `datetime-local` field holds it */
const localInput = (time) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
