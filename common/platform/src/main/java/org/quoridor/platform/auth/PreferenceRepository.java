package org.quoridor.platform.auth;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Preferences;
import org.quoridor.platform.db.Repository;

/** This service's copy of the players' preferences. */
@Singleton
public class PreferenceRepository extends Repository {
  private final ObjectMapper json;

  PreferenceRepository(ObjectMapper json) {
    this.json = json;
  }

  /** Runs before the service's own observers, so that they read the new state. */
  void on(@Observes @Priority(1) Event.PreferencesChanged event) {
    Preferences preferences = event.preferences();
    sql.statement(
            """
            insert into preferences as stored values (:player, :version, :settings::jsonb)
            on conflict (player_id) do update set version = excluded.version, settings = excluded.settings
            where stored.version < excluded.version
            """)
        .bind("player", preferences.playerId())
        .bind("version", preferences.version())
        .bind("settings", json.valueToTree(preferences).toString())
        .run();
  }

  public Preferences of(UUID player) {
    return ofAll(List.of(player)).get(0);
  }

  /** The players' preferences, in the same order, with one query. */
  public List<Preferences> ofAll(List<UUID> players) {
    Map<UUID, Preferences> stored =
        sql
            .statement("select settings from preferences where player_id = any(:ids)")
            .bindIds(players)
            .list(String.class)
            .stream()
            .map(settings -> Uncheck.get(() -> json.readValue(settings, Preferences.class)))
            .collect(Collectors.toMap(Preferences::playerId, Function.identity()));
    return players.stream()
        .map(player -> stored.getOrDefault(player, Preferences.defaults(player, 0)))
        .toList();
  }
}
