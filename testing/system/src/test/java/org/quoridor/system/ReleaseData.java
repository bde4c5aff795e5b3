package org.quoridor.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.elytron.security.common.BcryptUtil;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.jose4j.jwk.JsonWebKey;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwk.RsaJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.lang.JoseException;
import org.quoridor.postgres.Cluster;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;
import org.quoridor.testing.Answer;
import org.quoridor.workbench.client.DatabaseClient;

/**
 * What the first release stored, from the records in {@code release-1}. The key, the password and
 * the tokens are made here, in that release's formats and without the services' code.
 */
final class ReleaseData {
  private static final String RECORDED_ON = "2026-12-26";

  /** The records are moved to yesterday, so that they are equally old whenever the test runs. */
  private final String day = LocalDate.now(ZoneOffset.UTC).minusDays(1).toString();

  private final String password = Login.randomPassword();
  private final Map<String, String> accessTokens = new HashMap<>();
  private final Map<String, String> refreshTokens = new HashMap<>();

  static String file(String name) throws IOException {
    try (InputStream in = ReleaseData.class.getResourceAsStream("/release-1/" + name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** The password of every registered account. */
  String password() {
    return password;
  }

  String accessToken(String username) {
    return accessTokens.get(username);
  }

  String refreshToken(String username) {
    return refreshTokens.get(username);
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
    RsaJsonWebKey key = RsaJwkGenerator.generateJwk(2048);
    key.setKeyId(UUID.randomUUID().toString());
    key.setAlgorithm("RS256");
    key.setUse("sig");
    tables.run(
        """
        insert into rating.signing_keys (id, jwk) values ('%1$s', '%2$s');
        insert into game.trusted_keys (jwks) values ('%3$s');
        insert into matchmaking.trusted_keys (jwks) values ('%3$s');
        update rating.accounts set password_hash = '%4$s' where username not like 'guest-%%'
        """
            .formatted(
                key.getKeyId(),
                key.toJson(JsonWebKey.OutputControlLevel.INCLUDE_PRIVATE),
                new JsonWebKeySet(key).toJson(JsonWebKey.OutputControlLevel.PUBLIC_ONLY),
                BcryptUtil.bcryptHash(digest("quoridor:" + password), 4)));
    for (String row : tables.column("select to_json(each) from rating.known_players each")) {
      JsonNode player = Answer.parse(row);
      String name = player.get("username").asText();
      accessTokens.put(name, sign(player, key));
      refreshTokens.put(name, Login.randomPassword());
      tables.run(
          ("insert into rating.refresh_tokens (hash, family, account_id, expires_at)"
                  + " values ('%s', gen_random_uuid(), '%s', now() + interval '89 days')")
              .formatted(digest(refreshToken(name)), player.get("id").asText()));
    }
  }

  private static String sign(JsonNode player, RsaJsonWebKey key) throws JoseException {
    JwtClaims claims = new JwtClaims();
    claims.setIssuer("quoridor");
    claims.setSubject(player.get("id").asText());
    claims.setIssuedAtToNow();
    claims.setExpirationTimeMinutesInTheFuture(30);
    claims.setGeneratedJwtId();
    claims.setClaim("upn", player.get("username").asText());
    claims.setClaim(
        "groups", player.get("admin").asBoolean() ? List.of("player", "admin") : List.of("player"));
    claims.setClaim("guest", player.get("guest").asBoolean());
    claims.setClaim("epoch", player.get("token_epoch").asInt());
    // The account's first version: the banned player's token is from before the ban.
    claims.setClaim("ver", 1);
    JsonWebSignature token = new JsonWebSignature();
    token.setPayload(claims.toJson());
    token.setHeader("typ", "JWT");
    token.setAlgorithmHeaderValue("RS256");
    token.setKeyIdHeaderValue(key.getKeyId());
    token.setKey(key.getPrivateKey());
    return token.getCompactSerialization();
  }

  private static String digest(String text) throws Exception {
    return Base64.getUrlEncoder()
        .withoutPadding()
        .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
  }
}
