package org.quoridor.rating.fairplay;

/** What a player is reported for. */
enum ReportReason {
  ENGINE,
  BOOSTING,
  STALLING,
  NAME,
  OTHER
}
