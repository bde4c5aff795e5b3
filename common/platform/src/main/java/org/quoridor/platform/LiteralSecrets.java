package org.quoridor.platform;

import io.smallrye.config.ConfigSourceInterceptor;
import io.smallrye.config.ConfigSourceInterceptorContext;
import io.smallrye.config.ConfigValue;
import io.smallrye.config.EnvConfigSource;
import io.smallrye.config.Priorities;
import io.smallrye.config.SysPropConfigSource;
import jakarta.annotation.Priority;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a {@code $} in a secret from being read as an expression. It escapes secrets from the
 * environment and from system properties just before expressions are expanded, which happens at
 * priority {@code LIBRARY + 300}. Properties files can still refer to a secret with an expression.
 */
@Priority(Priorities.LIBRARY + 290)
public class LiteralSecrets implements ConfigSourceInterceptor {
  private static final long serialVersionUID = 1;

  /** Matches both spellings of a name, such as QUORIDOR_DB_USER and quoridor.db.user. */
  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "(?i)(password|secret|token|key|headers|jaas.config|database.url|db.user|username)$");

  /** Matches values such as a JDBC URL that contains a password. */
  private static final Pattern SECRET_VALUE = Pattern.compile("(?i)password=");

  /** The replacement character, which Java substitutes for bytes that its locale cannot decode. */
  private static final char UNDECODED = '\uFFFD';

  @Override
  public @Nullable ConfigValue getValue(ConfigSourceInterceptorContext context, String name) {
    ConfigValue setting = context.proceed(name);
    if (setting == null || setting.getValue() == null || !isSecret(name, setting)) {
      return setting;
    }
    if (setting.getValue().indexOf(UNDECODED) >= 0) {
      throw new IllegalArgumentException(
          name + " has characters that Java cannot read in this locale: set LC_ALL=C.UTF-8.");
    }
    return setting.withValue(setting.getValue().replace("$", "\\$"));
  }

  private static boolean isSecret(String name, ConfigValue setting) {
    String source = String.valueOf(setting.getSourceName());
    return (source.startsWith(EnvConfigSource.NAME) || source.equals(SysPropConfigSource.NAME))
        && (SECRET_NAME.matcher(name).find() || SECRET_VALUE.matcher(setting.getValue()).find());
  }
}
