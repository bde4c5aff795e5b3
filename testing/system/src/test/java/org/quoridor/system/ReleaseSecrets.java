package org.quoridor.system;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.elytron.security.common.BcryptUtil;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.jose4j.jwk.JsonWebKey;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwk.RsaJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.lang.JoseException;
import org.quoridor.postgres.Login;
import org.quoridor.testing.Answer;
import org.quoridor.workbench.client.DatabaseClient;

/**
 * A key, a password and tokens in the formats of both releases, made without the services' code.
 * The records of a release hold no secret.
 */
final class ReleaseSecrets {
  private final String password = Login.randomPassword();
  private final RsaJsonWebKey key;

  ReleaseSecrets() {
    try {
      key = RsaJwkGenerator.generateJwk(2048);
    } catch (JoseException e) {
      throw new IllegalStateException(e);
    }
    key.setKeyId(UUID.randomUUID().toString());
    key.setAlgorithm("RS256");
    key.setUse("sig");
  }

  /** The password of every registered account. */
  String password() {
    return password;
  }

  String passwordHash() {
    return BcryptUtil.bcryptHash(digest("quoridor:" + password), 4);
  }

  String refreshToken(String username) {
    return digest(password + username);
  }

  String keyId() {
    return key.getKeyId();
  }

  String privateKey() {
    return key.toJson(JsonWebKey.OutputControlLevel.INCLUDE_PRIVATE);
  }

  String publicKeys() {
    return new JsonWebKeySet(key).toJson(JsonWebKey.OutputControlLevel.PUBLIC_ONLY);
  }

  /** An access token for each player that a database knows, by name. */
  Map<String, String> accessTokens(DatabaseClient tables) throws JoseException {
    Map<String, String> tokens = new HashMap<>();
    for (String row : tables.column("select to_json(each) from rating.known_players each")) {
      JsonNode player = Answer.parse(row);
      tokens.put(player.get("username").asText(), sign(player));
    }
    return tokens;
  }

  private String sign(JsonNode player) throws JoseException {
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
    if (player.has("bot")) {
      claims.setClaim("bot", player.get("bot").asBoolean());
    }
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

  static String digest(String text) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(DigestUtils.sha256(text));
  }
}
