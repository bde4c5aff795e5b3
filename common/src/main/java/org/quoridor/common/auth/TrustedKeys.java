package org.quoridor.common.auth;

import java.security.PublicKey;
import java.util.Optional;

/** The keys whose signatures are believed. */
public interface TrustedKeys {
  Optional<PublicKey> find(String keyId);
}
