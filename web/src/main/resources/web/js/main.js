import { drawActivityBar, startActivityBar } from './activity/bar.js';
import { openGamesAsTheyStart } from './activity/open-game.js';
import { connectPlayerStream } from './api/player-stream.js';
import { checkRecoveryCode } from './api/recovery-code.js';
import { onSessionChange } from './api/session.js';
import { gamePage } from './game/page.js';
import { loadLanguage } from './i18n/i18n.js';
import { lobbyPage } from './lobby/page.js';
import { saveLanguage } from './notifications/language.js';
import { syncPush } from './notifications/push-state.js';
import { forgetUnread, markWhatIsShown, watchUnread } from './notifications/unread.js';
import { registerServiceWorker } from './offline.js';
import { tablePage } from './pages/table.js';
import { onDemand, redraw, startRouter } from './router.js';
import { suppressDoubleClicks } from './ui/double-click.js';
import { drawUnreadCount, renderHeader } from './ui/header.js';
import { enableSound } from './ui/sound.js';
import { applyTheme } from './ui/theme.js';
import { trackWindowHeight } from './ui/window-height.js';

// WebRoutes, in game-service, lists the same paths.
/** @type {Parameters<typeof startRouter>[0]} */
const ROUTES = [
  [/^\/$/, lobbyPage],
  [/^\/t\/([^/]+)$/, tablePage],
  [/^\/game\/([^/]+)(\/review)?$/, gamePage],
  [/^\/player\/([^/]+)$/, onDemand(async () => (await import('./pages/profile.js')).profilePage)],
  [
    /^\/challenge\/([^/]+)$/,
    onDemand(async () => (await import('./challenge/page.js')).challengePage),
  ],
  [
    /^\/tournaments$/,
    onDemand(async () => (await import('./tournament/list-page.js')).tournamentListPage),
  ],
  [
    /^\/tournaments\/new$/,
    onDemand(async () => (await import('./tournament/create-page.js')).createTournamentPage),
  ],
  [
    /^\/tournament\/([^/]+)$/,
    onDemand(async () => (await import('./tournament/page.js')).tournamentPage),
  ],
  [
    /^\/analysis(?:\/([^/]+))?$/,
    onDemand(async () => (await import('./analysis/page.js')).analysisPage),
  ],
  [
    /^\/puzzles(?:\/([^/]+))?$/,
    onDemand(async () => (await import('./training/puzzle-page.js')).puzzlePage),
  ],
  [
    /^\/game\/([^/]+)\/retry$/,
    onDemand(async () => (await import('./training/retry-page.js')).retryPage),
  ],
  [
    /^\/game\/([^/]+)\/try$/,
    onDemand(async () => (await import('./analysis/trial-page.js')).trialPage),
  ],
  [
    /^\/tournament\/([^/]+)\/boards$/,
    onDemand(async () => (await import('./tournament/boards-page.js')).boardsPage),
  ],
  [/^\/inbox$/, onDemand(async () => (await import('./notifications/inbox-page.js')).inboxPage)],
  [
    /^\/seek\/(rated|casual)-(\w+)-(\d)-(\d)-(\d+)-(\d+)$/,
    onDemand(async () => (await import('./notifications/seek-page.js')).seekPage),
  ],
  [/^\/recover$/, onDemand(async () => (await import('./pages/login.js')).recoverPage)],
  [
    /^\/leaderboard(?:\/(bots|small|daily))?$/,
    onDemand(async () => (await import('./pages/leaderboard.js')).leaderboardPage),
  ],
  [/^\/rules$/, onDemand(async () => (await import('./pages/rules.js')).rulesPage)],
  [/^\/login$/, onDemand(async () => (await import('./pages/login.js')).loginPage)],
  [/^\/signup$/, onDemand(async () => (await import('./pages/login.js')).signupPage)],
  [/^\/account$/, onDemand(async () => (await import('./pages/account.js')).accountPage)],
];

applyTheme();
suppressDoubleClicks();
enableSound();
trackWindowHeight();
loadLanguage().then(() => {
  renderHeader();
  registerServiceWorker();
  onSessionChange((inOtherTab) => {
    forgetUnread();

    renderHeader();
    connectPlayerStream();
    drawActivityBar();
    checkRecoveryCode();
    if (inOtherTab) redraw();
    else {
      saveLanguage();
      syncPush();
    }
  });
  startActivityBar();
  watchUnread(drawUnreadCount);
  saveLanguage();
  syncPush();
  openGamesAsTheyStart();
  connectPlayerStream();
  startRouter(ROUTES, () => {
    drawActivityBar();
    markWhatIsShown();
  });
});
