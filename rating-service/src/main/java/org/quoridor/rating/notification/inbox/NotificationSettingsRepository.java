package org.quoridor.rating.notification.inbox;

import io.vertx.core.json.Json;
import io.vertx.core.json.JsonObject;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Preferences;
import org.quoridor.platform.db.Repository;

/**
 * Stores each player's language, the types that they want, and when they were last called to a
 * game.
 */
@Singleton
public class NotificationSettingsRepository extends Repository {
  private static final Duration BETWEEN_CALLS = Duration.ofHours(1);

  /** Only one of them can have the game. */
  private static final int CALLED_AT_ONCE = 50;

  /** A player's choices, with the defaults filled in. */
  public record NotificationSettings(Language language, NotifySwitches switches) {}

  private record Row(@Nullable Language language, String switches) {}

  public NotificationSettings of(UUID player) {
    Row row =
        sql.statement(
                "select language, switches::text from notification_settings where player_id ="
                    + " :player")
            .bind("player", player)
            .first(Row.class)
            .orElse(new Row(null, "{}"));
    return new NotificationSettings(
        Objects.requireNonNullElse(row.language(), Language.EN),
        NotifySwitches.of(new JsonObject(row.switches())));
  }

  /** Sets what is not null. */
  public void change(UUID player, @Nullable Language language, @Nullable NotifyRequest switches) {
    if (language != null || switches != null) {
      sql.statement(
              """
              insert into notification_settings as stored values (:player, :language, :switches::jsonb)
              on conflict (player_id) do update set language = coalesce(excluded.language, stored.language), switches = stored.switches || excluded.switches
              """)
          .bind("player", player)
          .bind("language", language)
          .bind("switches", Json.encode(switches == null ? Map.of() : switches.changes()))
          .run();
    }
  }

  /**
   * Chooses who is told of a seeker, those who were called longest ago first, and starts their
   * hour.
   */
  public List<UUID> call(Preferences seeker, boolean rated) {
    return sql.statement(
            """
            update notification_settings set called_at = :now where player_id = any(array(
              select player_id from notification_settings called join accounts on id = player_id
              where switches @> '{"SEEKER": true}' and (called_at is null or called_at <= :calledBy)
                and status = 'ACTIVE' and (kind = 'PERSON' or (kind = 'GUEST' and not :rated)) and id <> :seeker and id <> all(:ids)
                and not exists (select from preferences where player_id = called.player_id and settings -> 'blocked' @> to_jsonb(:seeker::uuid))
              order by called_at nulls first limit %d for update of called skip locked))
            returning player_id
            """
                .formatted(CALLED_AT_ONCE))
        .bindAll(
            Map.of(
                "now",
                clock.now(),
                "calledBy",
                clock.now().minus(BETWEEN_CALLS),
                "rated",
                rated,
                "seeker",
                seeker.playerId()))
        .bindIds(seeker.blocked())
        .list(UUID.class);
  }

  void on(@Observes Event.PlayerChanged event) {
    if (event.player().status() == Player.Status.ERASED) {
      sql.statement("delete from notification_settings where player_id = :player")
          .bind("player", event.player().id())
          .run();
    }
  }
}
