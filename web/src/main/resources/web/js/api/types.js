// The parts of the API's responses that this client reads. /q/openapi describes them in full.

/**
 * @typedef {'classic' | 'center' | 'race'} Mode
 * @typedef {'top' | 'bottom' | 'left' | 'right' | 'center'} Goal
 * @typedef {{ mode: Mode, size: number, players: number }} Setup
 * @typedef {{ initialSeconds: number, incrementSeconds: number, daysPerMove?: number }} TimeControl
 * @typedef {'live' | 'small' | 'daily'} Category
 * @typedef {'goal' | 'timeout' | 'resignation' | 'abandonment' | 'move_limit' | 'adjudication'
 *   | 'no_show' | 'cancelled'} Reason
 */

/**
 * @typedef {object} Seat
 * @property {string | null} playerId
 * @property {string | null} username
 * @property {string | null} name the one in an import's record
 * @property {number | null} botLevel
 * @property {boolean} guest
 * @property {boolean} bot
 * @property {number | null} rating
 * @property {boolean | null} provisional
 * @property {number | null} ratingChange
 * @property {Goal} goal
 * @property {number | null} clockMs
 * @property {number | null} reserveMs
 * @property {boolean} out
 * @property {'banned' | 'erased' | null} removed
 * @property {boolean} connected
 * @property {number | null} claimableInMs
 */

/**
 * @typedef {object} GameSummary
 * @property {string} id
 * @property {'waiting' | 'playing' | 'finished' | 'aborted'} status
 * @property {string} kind
 * @property {string | null} tournamentId
 * @property {Mode} mode
 * @property {number} size
 * @property {boolean} rated
 * @property {string | null} code
 * @property {TimeControl | null} clock
 * @property {boolean} clockRunning
 * @property {boolean} paused
 * @property {number | null} firstMoveInMs
 * @property {Seat[]} seats
 * @property {number | null} hostSeat
 * @property {string} position
 * @property {number} ply
 * @property {number | null} turn
 * @property {number | null} winner
 * @property {Reason | null} reason
 * @property {number | null} endedBy
 * @property {boolean} voided
 * @property {number | null} rematchDeclinedBy
 * @property {number[]} rematchOffers
 * @property {boolean} rematchRated
 * @property {string | null} rematchGameId
 * @property {string | null} title
 * @property {string | null} playedOn
 * @property {string | null} importerId
 * @property {string} createdAt
 * @property {number} version
 *
 * @typedef {{ playing: GameSummary[], recent: GameSummary[], gamesThisWeek: number }} Highlights
 */

/**
 * @typedef {GameSummary & { moves: string[], legalMoves: string[], startPosition: string,
 *   departures: { seat: number, ply: number, reason: Reason }[], moveClocksMs: number[],
 *   takebacks: number,
 *   takebackOffer: { ply: number, seats: number[], declined: boolean } | null }} Game
 */

/**
 * @typedef {{ type: 'move', firstMoveInMs?: number, version: number, ply: number, seat: number, move: string,
 *   turn: number | null,
 *   clocksMs: (number | null)[], legalMoves: string[] }} MoveMessage
 * @typedef {{ type: 'paused' | 'resumed', clocksMs: (number | null)[],
 *   firstMoveInMs: number | null }} PauseMessage
 * @typedef {MoveMessage
 *   | PauseMessage
 *   | { type: 'snapshot' | 'end', game: Game }
 *   | { type: 'presence', seat: number, connected: boolean, claimableInMs: number | null }
 *   | { type: 'error', code: string, detail: string, ref?: number }
 *   | StandingsMessage
 *   | PlayerMessage
 *   | { type: 'authenticated' }
 *   | { type: 'tournament', tournament: Tournament }
 *   | { type: 'ping' }} Message
 */

/**
 * @typedef {'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder'} Label
 * @typedef {{ ply: number, seat: number, move: string, score: number, best: string,
 *   distances: (number | null)[], label: Label, explanation: Explanation | null }} ReviewedMove
 * @typedef {'count_paths' | 'wait_with_walls' | 'pair_walls' | 'stay_open' | 'keep_last_walls'} Tip
 * @typedef {{ path: number, rivalPath: number, walls: number, rivalWalls: number }} Tally
 * @typedef {{ moves: string[], after: Tally }} CountedLine
 * @typedef {{ kind: string, tip: Tip | null, rival: number, before: Tally, played: CountedLine,
 *   best: CountedLine }} Explanation
 * @typedef {{ status: 'pending' | 'ready', movesDone: number, movesTotal: number,
 *   moves: ReviewedMove[] }} Review
 */

/**
 * @typedef {{ id: string, username: string, guest: boolean, bot: boolean, admin?: boolean,
 *   moderator?: boolean }} Player
 * @typedef {{ accessToken: string, refreshToken: string, expiresInSeconds: number,
 *   player: Player, deviceToken: string | null, recoveryCode?: string | null }} Tokens
 * @typedef {{ value: number, provisional: boolean, games: number, wins: number,
 *   rank: number | null }} Rating
 * @typedef {Player & { banned: boolean, ratings: Record<Category, Rating> }} Profile
 * @typedef {{ gameId: string, before: number, after: number, at: string,
 *   refund: boolean, restored: boolean, voided: boolean }} RatingChange
 * @typedef {{ rank: number, username: string, rating: number, provisional: boolean,
 *   games: number, bot: boolean }} Standing
 */

/**
 * @typedef {Setup & { id: string, status: 'searching' | 'matched' | 'cancelled' | 'expired',
 *   gameId: string | null, waitedMs: number, rated: boolean, clock: TimeControl,
 *   paused: boolean, botLevel: number, othersCalled: boolean }} Ticket
 * @typedef {Setup & { rated: boolean, clock: TimeControl, waiting: number,
 *   typicalWaitMs: number | null, pauseReason: string | null }} Pool
 */

/**
 * @typedef {'generic' | 'later' | 'too_fast' | 'too_slow' | 'rated' | 'casual' | 'setup'} DeclineReason
 * @typedef {{ id: string, status: 'open' | 'accepted' | 'declined' | 'cancelled' | 'expired',
 *   from: string, fromId: string, fromGuest: boolean, fromBot: boolean,
 *   toBot: boolean, fromRating: number | null, to: string | null,
 *   toGuest: boolean, rated: boolean, mode: Mode, size: number, clock: TimeControl | null,
 *   seat: number | null, gameId: string | null, reason: DeclineReason | null }} Challenge
 * @typedef {'good_luck' | 'have_fun' | 'well_played' | 'oops' | 'thanks' | 'good_game'} Phrase
 * @typedef {{ username: string, online: boolean, playing: boolean, bot: boolean }} Presence
 * @typedef {{ challenges: 'everyone' | 'following' | 'nobody', hidePresence: boolean,
 *   mutePhrases: boolean, notify: Record<string, boolean> }} Preferences
 * @typedef {{ id: string, type: string, at: string, expiresAt: string, read: boolean, tag: string,
 *   challengeId: string | null, title: string, body: string, url: string }} Notice
 */

/**
 * @typedef {{ type: 'gameStart', game: GameSummary }
 *   | { type: 'gameFinish', game: GameSummary }
 *   | { type: 'yourTurn' | 'turnOver', gameId: string }
 *   | { type: 'rating', gameId: string, before: number, after: number, refund: boolean,
 *     restored: boolean }
 *   | { type: 'ticket', ticket: Ticket }
 *   | { type: 'challenge', challenge: Challenge }
 *   | { type: 'rematch', gameId: string, status: string, game: GameSummary }
 *   | { type: 'phrase', gameId: string, seat: number, phrase: Phrase }
 *   | ({ type: 'visitor' } & Visitor)
 *   | { type: 'opponentWaiting', tournamentId: string, forfeitInMs: number }
 *   | { type: 'inbox' }
 *   | { type: 'ready' }} PlayerMessage
 * @typedef {{ playerId: string, username: string, guest: boolean, bot: boolean }} Visitor
 */

/**
 * @typedef {{ code: string, detail?: string, gameId?: string, retryAfterSeconds?: number,
 *   rule?: string, limit?: number, character?: string, moveNumber?: number,
 *   line?: number, move?: string, notation?: Notation, otherNotation?: Notation,
 *   reason?: string, username?: string, name?: string, lines?: Problem[] }} Problem
 * @typedef {'standard' | 'wallsFromAbove' | 'firstPlayerOnTop' | 'qtp'} Notation
 */

/**
 * @template T
 * @typedef {{ items: T[], next: string | null }} List
 */

/**
 * @typedef {object} Tournament
 * @property {string} id
 * @property {string} name
 * @property {string} description
 * @property {'arena' | 'swiss' | 'roundRobin'} system
 * @property {'created' | 'running' | 'finished' | 'cancelled'} status
 * @property {string | null} organiser
 * @property {Mode} mode
 * @property {number} size
 * @property {TimeControl} clock
 * @property {boolean} rated
 * @property {boolean} private
 * @property {boolean} bots
 * @property {number | null} minutes
 * @property {number | null} rounds
 * @property {number} round
 * @property {boolean} manualRounds
 * @property {boolean} awaitsOrganiser
 * @property {number} firstMoveSeconds
 * @property {number} players
 * @property {boolean} joinable
 * @property {string} startsAt
 * @property {number | null} countdownMs
 * @property {'no_pairing' | 'too_few_players' | 'called_off' | 'not_continued' | null} reason
 * @property {'active' | 'paused' | 'withdrawn' | 'removed' | null} entry
 * @property {number} version
 *
 * @typedef {{ username: string, playerId: string | null, guest: boolean, bot: boolean }} Entrant
 * @typedef {Entrant & { rank: number, score: number, tieBreak: number, games: number,
 *   sonnebornBerger: number, onStreak: boolean, status: string }} TournamentStanding
 * @typedef {{ type: 'standings', tournament: Tournament, page: number,
 *   top: TournamentStanding[], playing: Pairing[], entry: Tournament['entry'],
 *   own: TournamentStanding | null, ownPairings?: Pairing[] }} StandingsMessage
 * @typedef {{ round: number, players: Entrant[], winner: number | null, gameId: string | null,
 *   status: 'scheduled' | 'starting' | 'playing' | 'played' | 'forfeit' | 'bye' | 'uncounted' }} Pairing
 * @typedef {{ opponentRank: number, round: number, status: Exclude<Pairing['status'], 'bye'>,
 *   points: number | null, gameId: string | null }} CrossTableCell
 * @typedef {{ standing: TournamentStanding, games: CrossTableCell[] }} CrossTableRow
 */

/**
 * @typedef {{ position: string, turn: number | null, legalMoves: string[],
 *   distances: (number | null)[], winner: number | null, mode: Mode, size: number, goals: Goal[],
 *   startPosition: string, moves: string[] }} Analysis
 * @typedef {{ move: string, score: number, line: string[] }} EngineLine
 * @typedef {{ id: string, position: string, rating: number, themes: Theme[],
 *   legalMoves: string[], solvedWith: string[] | null }} Puzzle
 * @typedef {'detour' | 'quiet_wall' | 'two_walls' | 'jump' | 'sidestep' | 'right_route'
 *   | 'keep_the_wall' | 'save' | 'pawn_race'} Theme
 * @typedef {{ status: 'continue' | 'solved' | 'failed', reply: string | null, legalMoves: string[],
 *   solution: string[] | null, gameId: string | null, ratingChange: number | null,
 *   refutation: string[] }} Attempt
 * @typedef {Tip | 'steps' | 'jumps' | 'side_jumps' | 'walls' | 'path_rule'} Lesson
 * @typedef {{ id: string, lesson: Lesson, steps: number, position: string, before: Tally,
 *   aim: 'nearest' | 'delay' | 'delay_safely' | 'wall_or_step' | 'win', legalMoves: string[],
 *   solution: string, completed: boolean }} Exercise
 * @typedef {Setup & { id: string, gameId: string, position: string, played: ReviewedMove }} Mistake
 * @typedef {{ games: { gameId: string, createdAt: string, accuracy: number }[],
 *   tips: { tip: Tip, count: number }[], seats: { seat: number, games: number, wins: number }[],
 *   mistakesLeft: number, mistakes: Mistake[] }} Patterns
 */

/**
 * @typedef {{ name: string, tagline: string, logo: string | null, contact: string | null,
 *   links: { title: string, url: string }[], pages: ('about' | 'terms' | 'privacy')[],
 *   announcement: { text: string, endsAt: string } | null, signUp: 'open' | 'invitation',
 *   guests: boolean, membersOnly: boolean }} Site
 * @typedef {{ username: string, reporter: string, gameId: string | null, text: string, at: string,
 *   open: boolean, reason: 'engine' | 'boosting' | 'stalling' | 'name' | 'other' }} Report
 */

export {};
