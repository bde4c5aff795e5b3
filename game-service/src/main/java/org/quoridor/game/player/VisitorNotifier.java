package org.quoridor.game.player;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.auth.PreferenceRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Outbox;

/** Tells the maker of a live table or challenge who came while they were away. */
@Singleton
public class VisitorNotifier {
  private static final String KEY = "visitor:";

  /** About as long as a visitor may wait. */
  private static final Duration VISIT_LASTS = Duration.ofMinutes(10);

  private final NoticeService notices;
  private final PreferenceRepository preferences;
  private final Outbox outbox;
  private final Transactions transactions;
  private final ServerClock clock;

  VisitorNotifier(
      NoticeService notices,
      PreferenceRepository preferences,
      Outbox outbox,
      Transactions transactions,
      ServerClock clock) {
    this.notices = notices;
    this.preferences = preferences;
    this.outbox = outbox;
    this.transactions = transactions;
    this.clock = clock;
  }

  public void cameToTable(UUID host, UUID game, Player visitor) {
    tell(
        host,
        game,
        visitor,
        Facts.visit(game, null, visitor.id()),
        new PlayerMessage.VisitorMessage(
            game.toString(),
            null,
            visitor.id().toString(),
            visitor.username(),
            visitor.guest(),
            visitor.bot()));
  }

  void on(@Observes Event.ChallengeVisited visit) {
    Player visitor = visit.visitor();
    tell(
        visit.maker(),
        visit.challengeId(),
        visitor,
        Facts.visit(null, visit.challengeId(), visitor.id()),
        new PlayerMessage.VisitorMessage(
            null,
            visit.challengeId().toString(),
            visitor.id().toString(),
            visitor.username(),
            visitor.guest(),
            visitor.bot()));
  }

  /** A visitor who tries again and again is told of once. */
  private void tell(UUID maker, UUID offer, Player visitor, Facts facts, StreamMessage message) {
    if (!preferences.of(maker).blocked().contains(visitor.id())) {
      String key = KEY + visitor.id() + ":" + offer;
      Happening visit =
          Happening.tell(HappeningType.CHALLENGE, maker, clock.now().plus(VISIT_LASTS), facts);
      transactions.run(
          () -> {
            notices.keepFor(maker, key, message);
            outbox.publish(new Event.Happened(Happening.subject(key), 1, List.of(visit)));
          });
    }
  }

  /** The messages hold the visitor's name. */
  void on(@Observes Event.PlayerChanged event, NoticeRepository stored) {
    if (event.player().status() != Player.Status.ACTIVE) {
      stored.deleteWithKeyPrefix(KEY + event.player().id());
    }
  }

  void on(@Observes Event.PlayerRenamed event, NoticeRepository stored) {
    stored.deleteWithKeyPrefix(KEY + event.player().id());
  }
}
