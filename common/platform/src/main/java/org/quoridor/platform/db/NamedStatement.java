package org.quoridor.platform.db;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.mapper.reflect.FieldMapper;
import org.jdbi.v3.core.statement.SqlStatement;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/**
 * One SQL statement and its named parameters. It takes a connection only while it runs.
 *
 * <p>A row maps to a record or an entity by the names of its columns: {@code player_id} fills
 * {@code playerId}. A row of one column maps to a plain value.
 */
public final class NamedStatement {
  private static final ObjectMapper ROW_JSON =
      JsonMapper.builder()
          .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .addModule(new JavaTimeModule())
          .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
          .build();

  /**
   * Matching a query's columns to a type costs more than the rest of a statement, so it is done
   * once.
   */
  private static final Cache<List<Object>, RowMapper<?>> MAPPERS =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(2000).build();

  private final Map<String, Argument> values = new HashMap<>();
  private final Statements connection;
  private final String text;

  NamedStatement(Statements connection, String text) {
    this.connection = connection;
    this.text = text;
  }

  /** Binds a value or a Java array. An enum is sent as its name. */
  public NamedStatement bind(String name, @Nullable Object value) {
    Object sent =
        value instanceof Instant time
            ? time.atOffset(ZoneOffset.UTC)
            : value instanceof Enum<?> constant
                ? constant.name()
                : value instanceof Enum<?>[] constants
                    ? Stream.of(constants).map(Enum::name).toArray(String[]::new)
                    : value;
    // The driver knows all other types, and Jdbi would look each one up again for every statement.
    values.put(name, (position, statement, context) -> statement.setObject(position, sent));
    return this;
  }

  public NamedStatement bindAll(Map<String, ?> named) {
    named.forEach(this::bind);
    return this;
  }

  /** Binds the array {@code :ids}. */
  public NamedStatement bindIds(Collection<? extends UUID> ids) {
    return bind("ids", ids.toArray(UUID[]::new));
  }

  /**
   * Binds records or entities as {@code :rows}, for {@code json_populate_recordset} or {@code
   * json_to_recordset}.
   */
  public NamedStatement bindRows(Collection<?> rows) {
    return bind("rows", Uncheck.get(() -> ROW_JSON.writeValueAsString(rows)));
  }

  /** The names that {@link #bindRows} gives this row's fields. */
  public static List<String> columnsOf(Object row) {
    return ROW_JSON.valueToTree(row).propertyStream().map(Map.Entry::getKey).toList();
  }

  public <T> List<T> list(Class<T> type) {
    return connection.use(
        handle ->
            bound(handle.createQuery(text))
                .map((row, context) -> type.cast(mapper(type, row, context).map(row, context)))
                .list());
  }

  public <T> Optional<T> first(Class<T> type) {
    return list(type).stream().findFirst();
  }

  /** For a query that always gives one row. */
  public <T> T one(Class<T> type) {
    return first(type).orElseThrow();
  }

  /** Whether the query gives any row. */
  public boolean exists() {
    return connection.use(
        handle ->
            bound(handle.createQuery(text)).map((row, context) -> true).findFirst().isPresent());
  }

  /** Runs the statement, and returns how many rows it changed. */
  public int run() {
    return connection.use(handle -> bound(handle.createUpdate(text)).execute());
  }

  private <S extends SqlStatement<S>> S bound(S statement) {
    values.forEach(statement::bind);
    return statement;
  }

  private RowMapper<?> mapper(Class<?> type, ResultSet row, StatementContext context)
      throws SQLException {
    List<Object> key = List.of(text, type);
    RowMapper<?> mapper = MAPPERS.getIfPresent(key);
    if (mapper == null) {
      boolean ours = type.getPackageName().startsWith("org.quoridor");
      mapper =
          (!ours
                  ? context.findMapperFor(type).orElseThrow()
                  : type.isRecord() ? ConstructorMapper.of(type) : FieldMapper.of(type))
              .specialize(row, context);
      MAPPERS.put(key, mapper);
    }
    return mapper;
  }
}
