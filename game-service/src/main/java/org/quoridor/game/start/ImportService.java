package org.quoridor.game.start;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Player;
import org.quoridor.engine.game.Game;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.ImportRules;
import org.quoridor.game.domain.WrittenGame;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.Sql;

/** Stores pasted games. */
@Singleton
class ImportService {
  private final GameFactory factory;
  private final GameRepository games;
  private final PlayerDirectory players;
  private final PlayClock playClock;
  private final Sql sql;

  ImportService(
      GameFactory factory,
      GameRepository games,
      PlayerDirectory players,
      PlayClock playClock,
      Sql sql) {
    this.factory = factory;
    this.games = games;
    this.players = players;
    this.playClock = playClock;
    this.sql = sql;
  }

  /** The id follows from the player and the game, so that a repeat gives the same one. */
  @Transactional
  GameState store(Player importer, WrittenGame written) {
    Game play = ImportRules.replay(written, playClock.now().instant());
    String content =
        List.of(
                importer.id(),
                written.start().setup(),
                written.start(),
                written.record().entries(),
                String.valueOf(play.ending()))
            .toString();
    UUID id = UUID.nameUUIDFromBytes(content.getBytes(StandardCharsets.UTF_8));
    players.catchUp(importer);
    sql.lock("import " + id);
    return games.peekAll(List.of(id)).stream()
        .findFirst()
        .orElseGet(() -> factory.store(id, importer.id(), play));
  }
}
