package org.quoridor.game.start;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Source;
import org.quoridor.engine.game.Game;
import org.quoridor.game.GameError;
import org.quoridor.game.GameLimit;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.ImportDetails;
import org.quoridor.game.domain.ImportRules;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.domain.WrittenGame;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.ImportRepository;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.replicas.ReplicaChannel;

/** Stores and deletes imported games. */
@Singleton
class ImportService {
  static final int MAX_PER_ACCOUNT = 1_000;
  static final int MAX_PER_GUEST = 50;

  private final GameFactory factory;
  private final GameRepository games;
  private final ImportRepository imports;
  private final ParticipantRepository participants;
  private final PlayerRepository players;
  private final PlayClock playClock;
  private final RateLimiter limiter;
  private final Transactions transactions;
  private final ReplicaChannel replicas;

  ImportService(
      GameFactory factory,
      GameRepository games,
      ImportRepository imports,
      ParticipantRepository participants,
      PlayerRepository players,
      PlayClock playClock,
      RateLimiter limiter,
      Transactions transactions,
      ReplicaChannel replicas) {
    this.factory = factory;
    this.games = games;
    this.imports = imports;
    this.participants = participants;
    this.players = players;
    this.playClock = playClock;
    this.limiter = limiter;
    this.transactions = transactions;
    this.replicas = replicas;
  }

  /** A repeat gives the game that is already stored, and counts against no limit on imports. */
  GameState store(Player importer, String address, ImportRequest request) {
    WrittenGame written = request.read();
    Game play = ImportRules.replay(written, playClock.now().instant());
    ImportDetails details = ImportDetails.of(written, request.title());
    List<Seat> seats = ImportRules.seats(importer.id(), request.seat(), play.terms().players());
    UUID digest = digestOf(importer, written, play, details, request.seat());
    return transactions.call(
        () -> {
          players.catchUp(importer);
          // The player's other imports, and their erasure, wait for this lock.
          participants.lock(List.of(importer.id()));
          return imports
              .find(importer.id(), digest)
              .map(games::load)
              .orElseGet(
                  () -> {
                    admit(players.stored(importer.id()), address);
                    // The id is random, because anyone who knows it can read the game.
                    GameState game =
                        factory.store(UUID.randomUUID(), importer.id(), seats, play, details);
                    imports.setDigest(game.id(), digest);
                    return game;
                  });
        });
  }

  private void admit(Player importer, String address) {
    if (importer.status() == Player.Status.ERASED) {
      throw CommonError.TOKEN_REVOKED.error();
    }
    int limit = importer.guest() ? MAX_PER_GUEST : MAX_PER_ACCOUNT;
    if (imports.countOf(importer.id()) >= limit) {
      throw GameError.TOO_MANY_IMPORTS
          .because(
              "You may keep %d imported games. Delete one first%s."
                  .formatted(limit, importer.guest() ? ", or register" : ""))
          .with("limit", limit);
    }
    limiter.consume(GameLimit.IMPORTS_BY_ADDRESS, address);
  }

  private static UUID digestOf(
      Player importer,
      WrittenGame written,
      Game play,
      ImportDetails details,
      @Nullable Integer seat) {
    List<Object> content =
        new ArrayList<>(
            List.of(
                importer.id(),
                written.start().setup(),
                written.start(),
                written.record().entries(),
                String.valueOf(play.ending())));
    if (!details.equals(ImportDetails.NONE) || seat != null) {
      content.add(details.title() + "\n" + details.playedOn() + "\n" + seat);
      content.add(new TreeMap<>(details.names()));
    }
    return UUID.nameUUIDFromBytes(content.toString().getBytes(StandardCharsets.UTF_8));
  }

  void delete(UUID id, UUID player) {
    GameState game = games.load(id);
    if (!game.players().contains(player)) {
      throw GameError.NOT_SEATED.because("Only its importer can delete a game.");
    }
    if (game.origin().source() != Source.IMPORT) {
      throw CommonError.WRONG_STATE.because("Only an imported game can be deleted.");
    }
    transactions.run(() -> imports.delete(id));
  }

  void on(@Observes PlayerChanged event) {
    if (event.player().status() == Player.Status.ERASED
        && imports.eraseDetailsOf(event.player().id())) {
      transactions.afterCommit(replicas::reportGap);
    }
  }
}
