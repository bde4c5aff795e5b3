package org.quoridor.platform.auth;

import java.security.PublicKey;
import java.util.Optional;

/** The public keys that verify access tokens. */
public interface TrustedKeys {
  Optional<PublicKey> withId(String keyId);
}
