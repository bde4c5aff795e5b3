package org.quoridor.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.quoridor.postgres.Cluster;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;
import org.quoridor.testing.Answer;
import org.quoridor.workbench.client.DatabaseClient;

/** What the first release stored, from the records in {@code release-1}. */
final class ReleaseData {
  private static final String RECORDED_ON = "2026-12-26";

  /** The records are moved to yesterday, so that they are equally old whenever the test runs. */
  private final String day = LocalDate.now(ZoneOffset.UTC).minusDays(1).toString();

  private final ReleaseSecrets secrets = new ReleaseSecrets();
  private final Map<String, String> accessTokens = new HashMap<>();

  static String file(String name) throws IOException {
    try (InputStream in = ReleaseData.class.getResourceAsStream("/release-1/" + name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** The password of every registered account. */
  String password() {
    return secrets.password();
  }

  String accessToken(String username) {
    return accessTokens.get(username);
  }

  String refreshToken(String username) {
    return secrets.refreshToken(username);
  }

  /** What the release answered an admin, by path, without the fields that change with time. */
  JsonNode answers() throws IOException {
    return Answer.parse(file("answers.json").replace(RECORDED_ON, day));
  }

  /** Makes a data directory, and lets the caller use its database before that is stopped. */
  void write(Path directory, Consumer<Login> whileRunning) throws Exception {
    Cluster cluster = new Cluster(Files.createDirectories(directory), Processes.freePort());
    Process server = cluster.startAndWait(directory.resolve("first.log"));
    try {
      Login owner = cluster.login();
      // The release's directories have these names.
      assertThat(directory.resolve("postgres/PG_VERSION")).exists();
      assertThat(directory.resolve("postgres.password")).hasContent(owner.password());
      DatabaseClient tables = new DatabaseClient(owner);
      assertThat(tables.rows("select current_user, current_database()"))
          .containsExactly(List.of("quoridor", "postgres"));
      tables.run(file("schema.sql"));
      tables.run(file("rows.sql").replace(RECORDED_ON, day));
      addSecrets(tables);
      whileRunning.accept(owner);
    } finally {
      Processes.stop(server.toHandle(), Cluster.STOP_SIGNAL, Duration.ofSeconds(30));
    }
  }

  private void addSecrets(DatabaseClient tables) throws Exception {

    tables.run(
        """
        insert into rating.signing_keys (id, jwk) values ('%1$s', '%2$s');
        insert into game.trusted_keys (jwks) values ('%3$s');
        insert into matchmaking.trusted_keys (jwks) values ('%3$s');
        update rating.accounts set password_hash = '%4$s' where username not like 'guest-%%'
        """
            .formatted(
                secrets.keyId(),
                secrets.privateKey(),
                secrets.publicKeys(),
                secrets.passwordHash()));
    accessTokens.putAll(secrets.accessTokens(tables));
    for (List<String> player : tables.rows("select id, username from rating.known_players")) {
      tables.run(
          ("insert into rating.refresh_tokens (hash, family, account_id, expires_at)"
                  + " values ('%s', gen_random_uuid(), '%s', now() + interval '89 days')")
              .formatted(ReleaseSecrets.digest(refreshToken(player.get(1))), player.get(0)));
    }
  }
}
