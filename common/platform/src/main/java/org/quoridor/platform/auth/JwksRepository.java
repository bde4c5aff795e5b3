package org.quoridor.platform.auth;

import jakarta.inject.Singleton;
import java.util.Optional;
import org.quoridor.platform.db.Repository;

/** Stores the last JWKS that rating-service gave. */
@Singleton
class JwksRepository extends Repository {
  private static final String STORE =
      "insert into trusted_keys (jwks) values (:jwks) on conflict (single) do update set jwks ="
          + " excluded.jwks";

  Optional<String> find() {
    return sql.statement("select jwks from trusted_keys").first(String.class);
  }

  void store(String jwks) {
    sql.statement(STORE).bind("jwks", jwks).run();
  }

  /** Does nothing if another JWKS than {@code expected} is stored. */
  void replace(String expected, String jwks) {
    sql.statement(STORE + " where trusted_keys.jwks = :expected")
        .bind("jwks", jwks)
        .bind("expected", expected)
        .run();
  }
}
