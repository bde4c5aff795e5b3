import { drawActivityBar, startActivityBar } from './activity/bar.js';
import { openGamesAsTheyStart, shownGame } from './activity/open-game.js';
import { setExpanded } from './activity/toggle.js';
import { connectPlayerStream } from './api/player-stream.js';
import { checkRecoveryCode, codeState } from './api/recovery-code.js';
import { me, onSessionChange } from './api/session.js';
import { site, watchSite } from './api/site.js';
import { loadLanguage, t } from './i18n/i18n.js';
import { sendProgress } from './learn/progress.js';
import { saveLanguage } from './notifications/language.js';
import { syncPush } from './notifications/push-state.js';
import { forgetUnread, markWhatIsShown, watchUnread } from './notifications/unread.js';
import { registerServiceWorker } from './offline.js';
import { redraw, startRouter } from './router.js';
import { ROUTES } from './routes.js';
import { suppressDoubleClicks } from './ui/double-click.js';
import { forgetDrafts, restoreDrafts, watchDrafts } from './ui/drafts.js';
import { drawUnreadCount, renderHeader } from './ui/header.js';
import { toast } from './ui/notifications.js';
import { enableSound } from './ui/sound.js';
import { applyTheme } from './ui/theme.js';
import { trackWindowHeight } from './ui/window-height.js';

applyTheme();
suppressDoubleClicks();
enableSound();
watchDrafts();
trackWindowHeight();
watchSite(onSiteChange);

let player = me();
let closed = site().membersOnly;

function onSiteChange() {
  if (closed !== site().membersOnly || player?.id !== me()?.id) redraw();
  closed = site().membersOnly;
  player = me();
  renderHeader();
  connectPlayerStream();
  drawActivityBar();
}

/** @param {boolean} inOtherTab */
function onUserChange(inOtherTab) {
  const before = player;
  player = me();
  const changedByStaff = !!player && before?.id === player.id && !before.guest;
  if (player && changedByStaff && before.username !== player.username) {
    toast(t('error.invalid_credentials.renamed', { username: player.username }));
  }
  if (!changedByStaff) forgetUnread();
  if (before && before.id !== player?.id) forgetDrafts();
  renderHeader();
  connectPlayerStream();
  drawActivityBar();
  checkRecoveryCode();
  if (!inOtherTab) sendProgress();
  if (inOtherTab || changedByStaff || (closed && !player)) redraw();
  else {
    saveLanguage();
    syncPush();
  }
}

loadLanguage().then(() => {
  renderHeader();
  registerServiceWorker();
  onSessionChange(onUserChange);
  startActivityBar();
  watchUnread(drawUnreadCount);
  saveLanguage();
  syncPush();
  openGamesAsTheyStart();
  connectPlayerStream();
  startRouter(ROUTES, () => {
    restoreDrafts(); // A new recovery code must be seen.
    setExpanded(codeState()?.kind === 'unsaved' && !shownGame());
    drawActivityBar();
    markWhatIsShown();
  });
});
