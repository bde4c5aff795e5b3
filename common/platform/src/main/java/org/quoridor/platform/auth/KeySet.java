package org.quoridor.platform.auth;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.security.PublicKey;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jose4j.json.JsonUtil;
import org.jose4j.jwk.JsonWebKey;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.lang.JoseException;
import org.quoridor.platform.api.CommonError;

/**
 * A JSON Web Key Set. Beside the usual {@code keys}, its member {@code revoked} lists the ids of
 * keys that have been replaced.
 */
public record KeySet(String json, Map<String, PublicKey> keys, Set<String> revoked) {
  static final KeySet EMPTY = parse("{\"keys\": []}");
  private static final String REVOKED = "revoked";

  /** The set's JSON, with only the public part of the key. */
  public static String toJson(JsonWebKey current, List<String> revoked) {
    return JsonUtil.toJson(
        new TreeMap<>(
            Map.of(
                "keys",
                List.of(current.toParams(JsonWebKey.OutputControlLevel.PUBLIC_ONLY)),
                REVOKED,
                revoked)));
  }

  static KeySet parse(String json) {
    try {
      return new KeySet(
          json,
          new JsonWebKeySet(json)
              .getJsonWebKeys().stream()
                  .collect(Collectors.toMap(JsonWebKey::getKeyId, key -> (PublicKey) key.getKey())),
          new JsonObject(json)
              .getJsonArray(REVOKED, JsonArray.of()).stream()
                  .map(String::valueOf)
                  .collect(Collectors.toSet()));
    } catch (JoseException e) {
      throw new IllegalStateException("The JWKS cannot be read", e);
    }
  }

  boolean knows(String keyId) {
    return keys.containsKey(keyId) || revoked.contains(keyId);
  }

  /** The key that verifies a token, or the 401 that the token gets. */
  PublicKey require(String keyId) {
    if (revoked.contains(keyId)) {
      throw CommonError.TOKEN_REVOKED.error();
    }
    return Optional.ofNullable(keys.get(keyId)).orElseThrow(CommonError.INVALID_TOKEN::error);
  }
}
