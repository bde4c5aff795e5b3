package org.quoridor.testing;

import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.quoridor.platform.db.NamedStatement;
import org.quoridor.platform.db.Repository;

/** SQL for a test's set-up and checks, with {@code ?} for each value. */
@Singleton
public class TestSql extends Repository {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\?");

  public int run(String command, Object... values) {
    return statement(command, values).run();
  }

  public boolean exists(String query, Object... values) {
    return statement(query, values).exists();
  }

  public long number(String query, Object... values) {
    return Objects.requireNonNullElse(list(query, Long.class, values).get(0), 0L);
  }

  public <T> List<T> list(String query, Class<T> type, Object... values) {
    return statement(query, values).list(type);
  }

  private NamedStatement statement(String text, Object... values) {
    Map<String, Object> named = new HashMap<>();
    return sql.statement(
            PLACEHOLDER
                .matcher(text)
                .replaceAll(
                    found -> {
                      String name = "value" + named.size();
                      named.put(name, values[named.size()]);
                      return ":" + name;
                    }))
        .bindAll(named);
  }
}
