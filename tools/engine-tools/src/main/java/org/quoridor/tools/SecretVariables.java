package org.quoridor.tools;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Keeps secrets out of an outside program's environment. The other variables stay, because engines
 * need their own, such as {@code LD_LIBRARY_PATH}.
 */
final class SecretVariables {
  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "(?i)password|passwd|passphrase|secret|credential|webhook|token(?!iz)"
              + "|(?:^|_)(?:(?:api)?keys?|pass|pat|auth|jaas|dsn|cookie)(?:_|$)|_pwd$");

  /** A URL with a password, a connection string, or a Java option that sets a secret. */
  private static final Pattern SECRET_VALUE =
      Pattern.compile("(?i)://[^/@\\s]*:[^/@\\s]+@|(?:password|secret|token)=");

  /** A shorter value, such as {@code true}, may be part of another by chance. */
  private static final int MIN_SECRET_LENGTH = 16;

  private SecretVariables() {}

  /** Removes the variables that hold a secret, and those that hold a copy of one. */
  static void removeFrom(Map<String, String> environment) {
    List<String> secrets =
        environment.entrySet().stream()
            .filter(SecretVariables::isSecret)
            .map(variable -> variable.getValue().strip())
            // The path of a file of secrets is not itself one, and may be part of PATH.
            .filter(value -> value.length() >= MIN_SECRET_LENGTH && !value.startsWith("/"))
            .toList();
    environment
        .entrySet()
        .removeIf(it -> isSecret(it) || secrets.stream().anyMatch(it.getValue()::contains));
  }

  private static boolean isSecret(Map.Entry<String, String> variable) {
    return SECRET_NAME.matcher(variable.getKey()).find()
        || SECRET_VALUE.matcher(variable.getValue()).find();
  }
}
