package org.quoridor.rating.notification.inbox;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.SetupKey;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.site.SiteRepository;

/**
 * Turns stored notifications into what people get. Names are read now, so that none outlives an
 * erasure.
 */
@Singleton
public class NotificationViews {
  private final PlayerRepository players;
  private final ServerClock clock;
  private final SiteRepository site;

  NotificationViews(PlayerRepository players, ServerClock clock, SiteRepository site) {
    this.site = site;
    this.players = players;
    this.clock = clock;
  }

  public Notification of(StoredNotification stored, Language language) {
    Facts facts = stored.parseFacts();
    List<Player> named = facts.named().stream().map(players::get).toList();
    Wording wording = new Wording(language, clock.now());
    Facts.Tournament tournament = facts.tournament();
    return new Notification(
        stored.id().toString(),
        stored.type().wireName(),
        stored.at(),
        stored.expiresAt(),
        stored.read(),
        text(facts.gameId()),
        text(facts.challengeId()),
        tournament == null ? null : text(tournament.id()),
        // Push services see the tag, and a private game's id is a secret.
        Happening.subject("tag of " + stored.subject()).toString().replace("-", ""),
        wording.part("title", stored.type(), facts, named),
        wording.part("body", stored.type(), facts, named),
        path(stored.type(), facts),
        site.current().name(),
        site.current().logoPath(192).orElse(null));
  }

  private static @Nullable String text(@Nullable UUID id) {
    return id == null ? null : id.toString();
  }

  private static String path(HappeningType type, Facts facts) {
    Facts.Tournament tournament = facts.tournament();
    Facts.Terms terms = facts.terms();
    if (facts.gameId() != null) {
      return "/game/" + facts.gameId();
    }
    if (facts.challengeId() != null) {
      return "/challenge/" + facts.challengeId();
    }
    if (tournament != null) {
      return "/tournament/" + tournament.id();
    }
    if (terms != null) {
      SetupKey setup = terms.setup();
      ClockSpec time = Objects.requireNonNull(terms.clock());
      return "/seek/%s-%s-%s-%s-%s-%s"
          .formatted(
              terms.rated() ? "rated" : "casual",
              setup.mode(),
              setup.size(),
              setup.players(),
              time.initialSeconds(),
              time.incrementSeconds());
    }
    return type == HappeningType.WEEKLY_TABLE ? "/leaderboard" : "/inbox";
  }
}
