package org.quoridor.postgres;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Base64;
import java.util.Map;
import java.util.Properties;
import org.quoridor.cli.OperatorError;

/** A database, by JDBC URL, and a user of it. */
public record Login(String url, String user, String password) {
  private static final SecureRandom RANDOM = new SecureRandom();

  /** Reads {@code postgresql://user:password@host:port/database?options}. */
  public static Login parse(String setting, String text) {
    try {
      URI uri = new URI(text);
      if (text.matches("postgres(ql)?://.+") && uri.getRawAuthority().contains("@")) {
        String authority = uri.getRawAuthority();
        int at = authority.lastIndexOf('@');
        String[] credentials = authority.substring(0, at).split(":", 2);
        String query = uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery();
        return new Login(
            "jdbc:postgresql://" + authority.substring(at + 1) + uri.getRawPath() + query,
            decode(credentials[0]),
            credentials.length == 2 ? decode(credentials[1]) : "");
      }
      throw malformed(setting);
    } catch (URISyntaxException e) {
      // The cause would repeat the text, and with it the password.
      throw malformed(setting);
    }
  }

  private static OperatorError malformed(String setting) {
    return new OperatorError(
        setting
            + " must look like postgresql://user:password@host:5432/database, with special"
            + " characters in the password percent-encoded.");
  }

  private static String decode(String text) {
    return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
  }

  public static String randomPassword() {
    byte[] bytes = new byte[18];
    RANDOM.nextBytes(bytes);
    return Base64.getUrlEncoder().encodeToString(bytes);
  }

  public Connection connect() throws SQLException {
    Properties properties = new Properties();
    properties.putAll(Map.of("user", user, "password", password, "loginTimeout", "10"));
    return DriverManager.getConnection(url, properties);
  }

  /** The settings that point a service at this login. */
  public Map<String, String> asSettings() {
    return Map.of(
        "QUORIDOR_DB_URL", url, "QUORIDOR_DB_USER", user, "QUORIDOR_DB_PASSWORD", password);
  }

  @Override
  public String toString() {
    return user + " at " + url;
  }
}
