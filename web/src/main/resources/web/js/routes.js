// The client's pages. WebRoutes, in game-service, lists the same paths.
/** @import { Route } from './router.js' */
import { me } from './api/session.js';
import { site } from './api/site.js';
import { gamePage } from './game/page.js';
import { lobbyPage } from './lobby/page.js';
import { tablePage } from './pages/table.js';
import { onDemand } from './router.js';

const login = onDemand(async () => (await import('./pages/login.js')).loginPage);

/** @type {Route[]} */
const OPEN_TO_VISITORS = [
  [/^\/login$/, login],
  [
    /^\/(?:signup|invitation\/([^/]+))$/,
    onDemand(async () => (await import('./pages/login.js')).signupPage),
  ],
  [/^\/recover$/, onDemand(async () => (await import('./pages/login.js')).recoverPage)],
  [/^\/rules$/, onDemand(async () => (await import('./pages/rules.js')).rulesPage)],
  [/^\/(about|terms|privacy)$/, onDemand(async () => (await import('./site/page.js')).sitePage)],
];

/** @type {Route[]} */
const PAGES = [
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
  [/^\/learn$/, onDemand(async () => (await import('./learn/page.js')).learnPage)],
  [
    /^\/learn\/mistakes$/,
    onDemand(async () => (await import('./training/retry-page.js')).allMistakesPage),
  ],
  [/^\/learn\/([^/]+)$/, onDemand(async () => (await import('./learn/lesson-page.js')).lessonPage)],
  [/^\/inbox$/, onDemand(async () => (await import('./notifications/inbox-page.js')).inboxPage)],
  [
    /^\/seek\/(rated|casual)-(\w+)-(\d)-(\d)-(\d+)-(\d+)$/,
    onDemand(async () => (await import('./notifications/seek-page.js')).seekPage),
  ],
  [
    /^\/leaderboard(?:\/(bots|small|daily))?$/,
    onDemand(async () => (await import('./pages/leaderboard.js')).leaderboardPage),
  ],
  [/^\/account$/, onDemand(async () => (await import('./pages/account.js')).accountPage)],
  [/^\/admin$/, onDemand(async () => (await import('./staff/admin-page.js')).adminPage)],
  [/^\/reports$/, onDemand(async () => (await import('./staff/reports-page.js')).reportsPage)],
];

/** @type {Route[]} on a site for members, a visitor gets the login form in place of any other page */
export const ROUTES = [
  ...OPEN_TO_VISITORS,
  ...PAGES.map(
    /** @returns {Route} */ ([path, page]) => [
      path,
      async (params, signal) => (site().membersOnly && !me() ? login : page)(params, signal),
    ],
  ),
];
