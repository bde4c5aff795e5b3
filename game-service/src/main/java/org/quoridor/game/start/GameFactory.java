package org.quoridor.game.start;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.contracts.Source;
import org.quoridor.engine.game.Game;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GamePolicy;
import org.quoridor.game.domain.GameSpec;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.ImportDetails;
import org.quoridor.game.domain.Origin;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.play.EngineHelpGuard;
import org.quoridor.game.presence.GamePresence;
import org.quoridor.game.store.GameWrite;
import org.quoridor.game.store.GameWriter;
import org.quoridor.game.store.KnownRatingRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Traces;

/** Creates every game, from the {@link GameSpec} that the game's source builds. */
@Singleton
class GameFactory {
  private final GameWriter writer;
  private final KnownRatingRepository ratings;
  private final RematchOfferSweeper offers;
  private final ServerClock clock;
  private final PlayClock playClock;
  private final EngineHelpGuard guard;
  private final GamePresence presence;

  GameFactory(
      GameWriter writer,
      KnownRatingRepository ratings,
      RematchOfferSweeper offers,
      ServerClock clock,
      PlayClock playClock,
      EngineHelpGuard guard,
      GamePresence presence) {
    this.writer = writer;
    this.ratings = ratings;
    this.offers = offers;
    this.clock = clock;
    this.playClock = playClock;
    this.guard = guard;
    this.presence = presence;
  }

  /** Stores the game by a group commit. It starts at once unless a seat is free. */
  GameState create(GameSpec spec) {
    return create(spec, writer::commitInGroup);
  }

  /** Like {@link #create}, in the caller's transaction. */
  GameState createInTransaction(GameSpec spec) {
    return create(spec, write -> !writer.writeInTransaction(List.of(write)).isEmpty());
  }

  private GameState create(GameSpec spec, Predicate<GameWrite> store) {
    List<Seat> seats = ratings.rate(spec.seats(), spec.category());
    while (true) {
      GameState game = build(spec, seats);
      game.players().forEach(player -> guard.check(player, game));
      // The insert fails only if another table has the same random code.
      if (store.test(GameWrite.ofNew(game))) {
        offers.afterSeating(List.of(game));
        guard.afterStart(List.of(game));
        return game;
      }
    }
  }

  /** Stores and starts games that have no free seat, in the caller's transaction. */
  void startAll(List<GameSpec> specs) {
    if (specs.isEmpty()) {
      return;
    }
    List<GameState> games = new ArrayList<>();
    specs.stream()
        .collect(Collectors.groupingBy(GameSpec::category))
        .forEach(
            (category, some) -> {
              Iterator<Seat> seats =
                  ratings
                      .rate(some.stream().flatMap(spec -> spec.seats().stream()).toList(), category)
                      .iterator();
              some.forEach(
                  spec ->
                      games.add(
                          build(
                              spec,
                              Stream.generate(seats::next).limit(spec.seats().size()).toList())));
            });
    writer.writeInTransaction(games.stream().map(GameWrite::ofNew).toList());
    offers.afterSeating(games);
    guard.afterStart(games);
  }

  /** Stores a game that was played elsewhere, in the caller's transaction. */
  GameState store(UUID id, UUID importer, List<Seat> seats, Game play, ImportDetails details) {
    Origin origin =
        new Origin(
            id, Source.IMPORT, GamePolicy.CASUAL, null, importer, clock.now(), null, null, details);
    GameState game = GameState.create(origin, seats, play).endedAt(clock.now());
    writer.writeInTransaction(List.of(GameWrite.ofNew(game)));
    return game;
  }

  private GameState build(GameSpec spec, List<Seat> seats) {
    PlayTime time = playClock.now();
    Instant now = time.instant();
    boolean table = seats.stream().anyMatch(Seat::free);
    Game waiting = Game.waiting(spec.policy().terms(spec.start(), spec.clock()), now);
    Origin origin =
        new Origin(
            spec.id(),
            spec.source(),
            spec.policy(),
            table ? TableCode.random() : null,
            spec.host(),
            clock.now(),
            Traces.current(),
            spec.tournament(),
            ImportDetails.NONE);
    List<Seat> agreed =
        seats.stream()
            .map(
                seat -> seat.player() != null && seat.agreedAt() == null ? seat.agreed(time) : seat)
            .map(seat -> presence.withContact(spec.id(), seat))
            .toList();
    return GameState.create(origin, agreed, table ? waiting : waiting.start(now));
  }
}
