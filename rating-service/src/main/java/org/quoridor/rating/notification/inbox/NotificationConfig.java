package org.quoridor.rating.notification.inbox;

import io.smallrye.config.ConfigMapping;
import java.util.Optional;

/**
 * The operator's settings. Secrets are read as text, since a failed conversion would quote them.
 */
@ConfigMapping(prefix = "quoridor")
public interface NotificationConfig {
  /** Where players reach the server. Without it, messages outside the browser have no links. */
  Optional<String> publicUrl();

  /** Where pushes may go, beside the browsers' own push services. */
  Optional<String> pushOrigins();

  Optional<String> webhookUrl();

  Optional<String> webhookSecret();

  Optional<String> telegramToken();

  /** The group in which the bot posts announcements. */
  Optional<String> telegramChat();

  Optional<String> telegramApiUrl();

  /** The address of a page, if the server's is known. */
  default Optional<String> link(String path) {
    return publicUrl().map(base -> base.strip().replaceFirst("/+$", "") + path);
  }
}
