// The parts of the API's responses that this client reads. /q/openapi describes them in full.

/**
 * @typedef {'classic' | 'center' | 'race'} Mode
 * @typedef {'top' | 'bottom' | 'left' | 'right' | 'center'} Goal
 * @typedef {{ mode: Mode, size: number, players: number }} Setup
 * @typedef {{ initialSeconds: number, incrementSeconds: number }} TimeControl
 * @typedef {'goal' | 'timeout' | 'resignation' | 'abandonment' | 'move_limit' | 'adjudication'
 *   | 'no_show' | 'cancelled'} Reason
 */

/**
 * @typedef {object} Seat
 * @property {string | null} playerId
 * @property {string | null} username
 * @property {number | null} botLevel
 * @property {Goal} goal
 * @property {number | null} clockMs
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
 * @property {Mode} mode
 * @property {number} size
 * @property {boolean} rated
 * @property {string | null} code
 * @property {TimeControl | null} clock
 * @property {boolean} clockRunning
 * @property {boolean} paused
 * @property {number | null} firstMoveInMs
 * @property {Seat[]} seats
 * @property {number} ply
 * @property {number | null} turn
 * @property {number | null} winner
 * @property {Reason | null} reason
 * @property {number | null} endedBy
 * @property {boolean} voided
 * @property {number | null} rematchDeclinedBy
 * @property {number[]} rematchOffers
 * @property {string | null} rematchGameId
 * @property {string} createdAt
 * @property {number} version
 */

/**
 * @typedef {GameSummary & { moves: string[], legalMoves: string[], startPosition: string,
 *   departures: { seat: number, ply: number, reason: Reason }[], moveClocksMs: number[],
 *   takebacks: number,
 *   takebackOffer: { ply: number, seats: number[], declined: boolean } | null }} Game
 */

/**
 * @typedef {{ type: 'move', version: number, ply: number, seat: number, move: string,
 *   turn: number | null,
 *   clocksMs: (number | null)[], legalMoves: string[] }} MoveMessage
 * @typedef {{ type: 'paused' | 'resumed', clocksMs: (number | null)[],
 *   firstMoveInMs: number | null }} PauseMessage
 * @typedef {MoveMessage
 *   | PauseMessage
 *   | { type: 'snapshot' | 'end', game: Game }
 *   | { type: 'presence', seat: number, connected: boolean, claimableInMs: number | null }
 *   | { type: 'error', code: string, detail: string }
 *   | { type: 'authenticated' }
 *   | { type: 'ping' }} Message
 */

/**
 * @typedef {'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder'} Label
 * @typedef {{ ply: number, seat: number, move: string, score: number, best: string,
 *   distances: (number | null)[], label: Label }} ReviewedMove
 * @typedef {{ status: 'pending' | 'ready', movesDone: number, movesTotal: number,
 *   moves: ReviewedMove[] }} Review
 */

/**
 * @typedef {{ id: string, username: string, guest: boolean }} Player
 * @typedef {{ accessToken: string, refreshToken: string, expiresInSeconds: number,
 *   player: Player, deviceToken: string | null }} Tokens
 * @typedef {Player & { banned: boolean, rating: { value: number, provisional: boolean,
 *   games: number, wins: number, rank: number | null } }} Profile
 * @typedef {{ gameId: string, before: number, after: number, at: string,
 *   refund: boolean }} RatingChange
 * @typedef {{ rank: number, username: string, rating: number, provisional: boolean,
 *   games: number }} Standing
 */

/**
 * @typedef {Setup & { id: string, status: 'searching' | 'matched' | 'cancelled' | 'expired',
 *   gameId: string | null, waitedMs: number, rated: boolean }} Ticket
 * @typedef {Setup & { rated: boolean, waiting: number, typicalWaitMs: number | null }} Pool
 */

/**
 * @typedef {{ code: string, detail?: string, gameId?: string, retryAfterSeconds?: number,
 *   rule?: string, limit?: number, character?: string }} Problem
 */

/**
 * @template T
 * @typedef {{ items: T[], next: string | null }} List
 */

export {};
