/** @import { Tournament } from '../api/types.js' */
import { isOver } from '../activity/tournaments.js';
import { call } from '../api/client.js';
import { url } from '../api/http.js';
import { me } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { button, field, form } from '../ui/controls.js';
import { confirmDialog, openDialog } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { descriptionField } from './description-field.js';

/**
 * What the organiser or an admin can do. Null for anyone else, and once it is over.
 *
 * @param {() => Tournament} current a button may outlast the version that it was made for
 * @param {AbortSignal} signal
 */
export function organiserControls(current, signal) {
  const tournament = current();
  const user = me();
  if (!user || isOver(tournament) || (tournament.organiser !== user.username && !user.admin)) {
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
      button(t('tournament.edit'), () => openEditDialog(current(), signal)),
      button(t('tournament.callOff'), callOff),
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

/**
 * @param {Tournament} tournament
 * @param {AbortSignal} signal
 */
function openEditDialog({ id, name, description, status, startsAt }, signal) {
  const shown = new AbortController();
  const close = () => shown.abort();
  const start = localInput(new Date(startsAt));
  /** @param {Record<string, string>} values */
  const save = async ({ startsAt: typed, ...texts }) => {
    // The field has no seconds, so an untouched one must not move the start.
    const moved = typed && typed !== start ? { startsAt: new Date(typed).toISOString() } : {};
    await call('PATCH', url`/tournaments/${id}`, { ...texts, ...moved });
    close();
  };
  signal.addEventListener('abort', close);
  openDialog(
    t('tournament.edit'),
    shown.signal,
    close,
    form(
      'challenge-form stack',
      save,
      field(t('tournament.name'), { name: 'name', value: name, dir: 'auto', maxlength: 60 }),
      descriptionField(description),
      status === 'created' &&
        field(t('tournament.localTime'), {
          name: 'startsAt',
          type: 'datetime-local',
          value: start,
        }),
      h(
        'div',
        { class: 'row' },
        button(t('action.cancel'), close),
        h('button', { class: 'primary' }, t('tournament.save')),
      ),
    ),
  );
}

/** @param {Date} time as a `datetime-local` field holds it */
const localInput = (time) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
