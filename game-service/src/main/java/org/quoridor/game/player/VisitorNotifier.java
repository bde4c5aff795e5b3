package org.quoridor.game.player;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.auth.PreferenceRepository;

/** Tells the maker of a live table or challenge who came while they were away. */
@Singleton
public class VisitorNotifier {
  private static final String KEY = "visitor:";

  private final NoticeService notices;
  private final PreferenceRepository preferences;

  VisitorNotifier(NoticeService notices, PreferenceRepository preferences) {
    this.notices = notices;
    this.preferences = preferences;
  }

  public void cameToTable(UUID host, UUID game, Player visitor) {
    tell(
        host,
        game,
        visitor,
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
        new PlayerMessage.VisitorMessage(
            null,
            visit.challengeId().toString(),
            visitor.id().toString(),
            visitor.username(),
            visitor.guest(),
            visitor.bot()));
  }

  /** A visitor who tries again and again is told of once. */
  private void tell(UUID maker, UUID offer, Player visitor, StreamMessage message) {
    if (!preferences.of(maker).blocked().contains(visitor.id())) {
      notices.keepFor(maker, KEY + visitor.id() + ":" + offer, message);
    }
  }

  /** The messages hold the visitor's name. */
  void on(@Observes Event.PlayerChanged event, NoticeRepository stored) {
    if (event.player().status() != Player.Status.ACTIVE) {
      stored.deleteWithKeyPrefix(KEY + event.player().id());
    }
  }
}
