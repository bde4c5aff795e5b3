package org.quoridor.rating.account;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.Optional;

/** The settings for accounts. */
@ConfigMapping(prefix = "quoridor")
public interface AccountConfig {
  /** The operator's password for {@code admin}. It replaces the stored one at every start. */
  Optional<String> adminPassword();

  /** The launcher's random password for {@code admin}, used only to create the account. */
  Optional<String> firstAdminPassword();

  @WithDefault("10")
  int bcryptCost();
}
