package org.quoridor.game.player;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The notices that a player's connections have been told of, so that none is told twice or out of
 * order.
 */
final class ToldNotices {
  /**
   * Notices are timestamped before they commit, so the first read also covers the last few seconds.
   */
  private static final Duration OVERLAP = Duration.ofSeconds(10);

  private static final Duration CLOSED_KEPT_FOR = Duration.ofSeconds(30);

  private final Map<String, Notice> notices = new ConcurrentHashMap<>(4);
  private volatile Instant horizon;

  ToldNotices(Instant now) {
    horizon = now.minus(OVERLAP);
  }

  /** A closed notice that was stored by this time is no news. */
  Instant horizon() {
    return horizon;
  }

  /** Records the notice if it is news, and returns whether it is. */
  boolean add(Notice notice) {
    Notice known = notices.get(notice.key());
    boolean news =
        known == null
            ? notice.open() || notice.unread() || notice.storedAt().isAfter(horizon)
            : known.version() < notice.version();
    if (news) {
      notices.put(notice.key(), notice);
    }
    return news;
  }

  /** The latest notice about the subject of this one. */
  Notice latest(Notice notice) {
    return notices.getOrDefault(notice.key(), notice);
  }

  boolean anyOpen() {
    return notices.values().stream().anyMatch(Notice::open);
  }

  /** What a new connection is sent, oldest first. */
  List<Notice> toReplay() {
    return notices.values().stream()
        .filter(notice -> notice.open() || notice.unread())
        .sorted(Comparator.comparing(Notice::sentAt))
        .toList();
  }

  void markRead() {
    notices.replaceAll((key, notice) -> notice.read());
  }

  void forgetOld(Instant now) {
    Instant old = now.minus(CLOSED_KEPT_FOR);
    if (notices
        .values()
        .removeIf(
            notice -> !notice.open() && !notice.unread() && !notice.storedAt().isAfter(old))) {
      horizon = old;
    }
  }
}
