package org.quoridor.game.history;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.engine.game.Status;
import org.quoridor.game.clock.PendingMoves;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.hub.StreamLimits;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.GameSearchRepository;
import org.quoridor.platform.admin.Gauges;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Inbox;

/** Counts games and streams, for admins and for metrics. */
@Singleton
public class GameStats {
  private final Inbox inbox;
  private final StreamLimits streams;
  private final ServerClock clock;
  private final PlayClock playClock;
  private final GameSearchRepository search;
  private final GameRepository games;
  private final WeeklyActivityRepository weeks;

  GameStats(
      Inbox inbox,
      StreamLimits streams,
      ServerClock clock,
      PlayClock playClock,
      GameSearchRepository search,
      GameRepository games,
      WeeklyActivityRepository weeks) {
    this.weeks = weeks;
    this.search = search;
    this.inbox = inbox;
    this.streams = streams;
    this.clock = clock;
    this.playClock = playClock;
    this.games = games;
  }

  /** The state of game-service. */
  public record GamesOverview(
      long playing,
      @Schema(description = "The daily games among those playing and waiting.") long daily,
      long waitingTables,
      long createdInLastHour,
      @Schema(description = "The latest first.") List<WeeklyActivityRepository.ActivityWeek> weeks,
      @Schema(description = "On the replica that answered.") int openStreams,
      @Schema(description = "Clocks stand still during an outage, and just after.") boolean paused,
      Inbox.EventBacklog events) {}

  void measure(@Observes StartupEvent event, Gauges gauges, PendingMoves pending) {
    gauges.add("quoridor.games.playing", () -> games.countWith(Status.PLAYING));
    gauges.add("quoridor.streams.open", streams::open);
    gauges.add("quoridor.moves.pending", pending::count);
  }

  GamesOverview overview() {
    return new GamesOverview(
        games.countWith(Status.PLAYING),
        games.countDaily(),
        games.countWith(Status.WAITING),
        search.countCreatedAfter(clock.now().minus(Duration.ofHours(1))),
        weeks.latest(),
        streams.open(),
        playClock.paused(),
        inbox.backlog());
  }
}
