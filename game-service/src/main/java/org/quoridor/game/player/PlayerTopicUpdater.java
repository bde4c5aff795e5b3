package org.quoridor.game.player;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.quoridor.game.domain.GameEvent;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.ReplicaNotifier;
import org.quoridor.game.live.GameConnections;
import org.quoridor.game.store.GameCommitted;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.OnlineRepository;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.game.store.PresenceRepository;
import org.quoridor.game.store.RematchOfferRepository;
import org.quoridor.game.view.GameViews;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Brings players' topics up to date, in batches on one thread: with this replica's commits as they
 * happen, and from the database when another replica reports a change. In case a notification is
 * lost, each topic is also read again every ten seconds.
 */
@Singleton
class PlayerTopicUpdater {
  private static final int BATCH = 500;
  private static final int SLICES = 10;

  private final BlockingQueue<GameState> committed = new LinkedBlockingQueue<>();
  private final Set<UUID> toRead = ConcurrentHashMap.newKeySet();

  /** The players whom this replica has stored as online. */
  private final Set<UUID> storedOnline = new HashSet<>();

  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private int slice;
  private final Hub hub;
  private final ReplicaNotifier replicas;
  private final GameConnections connections;
  private final GameRepository games;
  private final ParticipantRepository participants;
  private final PresenceRepository presence;
  private final OnlineRepository online;
  private final NoticeRepository notices;
  private final GameViews views;
  private final ServerClock clock;
  private final RematchOfferRepository rematchOffers;

  PlayerTopicUpdater(
      Hub hub,
      ReplicaNotifier replicas,
      GameConnections connections,
      GameRepository games,
      ParticipantRepository participants,
      PresenceRepository presence,
      OnlineRepository online,
      NoticeRepository notices,
      GameViews views,
      ServerClock clock,
      RematchOfferRepository rematchOffers) {
    this.hub = hub;
    this.replicas = replicas;
    this.connections = connections;
    this.games = games;
    this.participants = participants;
    this.presence = presence;
    this.online = online;
    this.notices = notices;
    this.views = views;
    this.clock = clock;
    this.rematchOffers = rematchOffers;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start(
        "player-topics", LoopTiming.every(Duration.ofSeconds(1)), this::updateBatch, trigger);
  }

  /** Reads the player's state again, and stores whether they are online. */
  void refresh(UUID player) {
    if (toRead.add(player)) {
      trigger.fire();
    }
  }

  void deliver(Notice notice) {
    hub.publish(
        PlayerTopic.class, PlayerTopic.PREFIX + notice.player(), topic -> topic.advance(notice));
    tellOtherReplicas(notice.player());
  }

  /** Other replicas hear of moves through the game's own topic. */
  void on(@Observes GameCommitted change) {
    GameState game = change.game();
    boolean onlyMoves = change.events().size() == 1 && change.events().contains(GameEvent.MOVED);
    List<UUID> players = game.players();
    if (players.stream()
        .anyMatch(player -> onlyMoves ? awayFrom(game, player) : topic(player).isPresent())) {
      committed.add(game);
      trigger.fire();
    }
    if (!onlyMoves) {
      players.forEach(this::tellOtherReplicas);
    }
  }

  void on(@Observes PresenceRepository.PresenceChanged change) {
    change
        .visits()
        .forEach(
            visit -> {
              refreshIfHere(visit.player());
              tellOtherReplicas(visit.player());
            });
  }

  void on(@Observes ReplicaNotifier.TopicsChanged changed) {
    changed.withPrefix(PlayerTopic.PREFIX).keySet().forEach(this::refreshIfHere);
    // Every game that a topic here follows is cached, because each refresh reads it.
    GameConnections.gamesIn(changed).stream()
        .flatMap(id -> games.cached(id).stream())
        .forEach(
            game ->
                game.players().stream()
                    .filter(player -> awayFrom(game, player))
                    .forEach(this::refresh));
  }

  @Scheduled(identity = "player-topic-checks", every = "1s", concurrentExecution = SKIP)
  void refreshSlice() {
    slice = (slice + 1) % SLICES;
    hub.topics(PlayerTopic.class)
        .map(topic -> topic.player)
        .filter(player -> Math.floorMod(player.hashCode(), SLICES) == slice)
        .forEach(toRead::add);
    trigger.fire();
  }

  private Loop.Due updateBatch() {
    List<GameState> changed = new ArrayList<>();
    committed.drainTo(changed, BATCH);
    List<UUID> players = toRead.stream().limit(BATCH).toList();
    players.forEach(toRead::remove);
    try {
      storeOnline(players);
      update(changed, players.stream().flatMap(player -> topic(player).stream()).toList());
    } catch (RuntimeException e) {
      toRead.addAll(players);
      changed.forEach(game -> toRead.addAll(game.players()));
      throw e;
    }
    return committed.isEmpty() && toRead.isEmpty() ? Loop.Due.LATER : Loop.Due.NOW;
  }

  private void storeOnline(List<UUID> players) {
    List<UUID> arrived =
        players.stream()
            .filter(player -> topic(player).isPresent() && !storedOnline.contains(player))
            .toList();
    List<UUID> left =
        players.stream()
            .filter(player -> topic(player).isEmpty() && storedOnline.contains(player))
            .toList();
    if (!arrived.isEmpty() || !left.isEmpty()) {
      online.set(arrived, left);
      storedOnline.addAll(arrived);
      left.forEach(storedOnline::remove);
    }
  }

  private void update(List<GameState> changed, List<PlayerTopic> topics) {
    if (changed.isEmpty() && topics.isEmpty()) {
      return;
    }
    Instant now = clock.now();
    List<UUID> players = topics.stream().map(topic -> topic.player).toList();
    List<Notice> stored =
        topics.stream()
            .map(PlayerTopic::noticesSince)
            .min(Comparator.naturalOrder())
            .map(since -> notices.of(players, since))
            .orElse(List.of());
    List<GameState> all =
        Stream.concat(
                changed.stream(),
                topics.isEmpty() ? Stream.empty() : gamesOf(topics, players).stream())
            .toList();
    views.preloadPlayers(all);
    Map<UUID, PresenceSnapshot> seen =
        presence.current(all.stream().map(GameState::id).distinct().toList());
    hub.execute(
        () -> {
          stored.forEach(
              notice -> topic(notice.player()).ifPresent(topic -> topic.advance(notice)));
          for (GameState game : all) {
            game.players().stream()
                .flatMap(player -> topic(player).stream())
                .forEach(
                    topic -> topic.advance(game, Objects.requireNonNull(seen.get(game.id())), now));
          }
          topics.forEach(topic -> topic.refreshed(now));
        });
    stored.stream().filter(Notice::unread).forEach(notices::markRead);
  }

  /**
   * The games that are open or have a rematch on offer, and those that the topics last saw so.
   * Oldest first.
   */
  private List<GameState> gamesOf(List<PlayerTopic> topics, List<UUID> players) {
    Set<UUID> ids = new HashSet<>(participants.openGamesOfAny(players));
    ids.addAll(rematchOffers.gamesOf(players));
    topics.forEach(topic -> ids.addAll(topic.gameIds()));
    return ids.isEmpty()
        ? List.of()
        : games.atLeast(games.versions(ids)).stream()
            .sorted(Comparator.comparing(game -> game.origin().createdAt()))
            .toList();
  }

  /** Whether the player has a stream here, but no connection here to the game. */
  private boolean awayFrom(GameState game, UUID player) {
    return topic(player).isPresent() && !connections.isConnectedHere(game.id(), player);
  }

  private void refreshIfHere(UUID player) {
    if (topic(player).isPresent()) {
      refresh(player);
    }
  }

  private void tellOtherReplicas(UUID player) {
    if (!presence.onlyReplica()) {
      replicas.changed(PlayerTopic.PREFIX + player, 0);
    }
  }

  private Optional<PlayerTopic> topic(UUID player) {
    return hub.topic(PlayerTopic.class, PlayerTopic.PREFIX + player);
  }
}
