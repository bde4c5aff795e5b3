package org.quoridor.platform.auth;

import io.quarkus.arc.DefaultBean;
import jakarta.inject.Singleton;
import org.quoridor.contracts.Player;

/**
 * Decides whose tokens may be checked against the cached account, which can lag by a second. A
 * service may supply its own.
 */
public interface AccountCachePolicy {
  boolean mayUse(Player cached);

  /** Everyone's but the staff's. */
  @DefaultBean
  @Singleton
  final class Default implements AccountCachePolicy {
    @Override
    public boolean mayUse(Player cached) {
      return !cached.staff();
    }
  }
}
