import { call } from '../api/client.js';
import { me } from '../api/session.js';
import { language } from '../i18n/i18n.js';
import { readStored, writeStored } from '../storage.js';

/** Has the user's notifications worded in this page's language. The server's default is English. */
export function saveLanguage() {
  const playerId = me()?.id;
  const saved = readStored('savedLanguage');
  const current = { playerId, language: language() };
  if (!playerId || current.language === (saved?.playerId === playerId ? saved.language : 'en')) {
    return;
  }
  call('PUT', '/auth/preferences', { language: current.language }).then(
    () => writeStored('savedLanguage', current),
    () => {},
  );
}
