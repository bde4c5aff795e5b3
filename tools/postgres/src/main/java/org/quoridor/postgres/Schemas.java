package org.quoridor.postgres;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.postgresql.PGConnection;
import org.quoridor.cli.OperatorError;

/**
 * Gives each service a schema and a role that can reach only that schema and {@code events}. If the
 * owner may not create roles, or has no password to derive theirs from, the services share the
 * owner's login.
 */
public final class Schemas {
  public static final List<String> SERVICES = List.of("game", "rating", "matchmaking");
  public static final String EVENTS = "events";

  private final Login owner;
  private final boolean separateRoles;
  private final String rolePrefix;

  private Schemas(Login owner, boolean separateRoles, String rolePrefix) {
    this.owner = owner;
    this.separateRoles = separateRoles;
    this.rolePrefix = rolePrefix;
  }

  /** Creates whatever is missing. */
  public static Schemas provision(Login owner) {
    try (Connection connection = owner.connect();
        Statement sql = connection.createStatement()) {
      Schemas schemas;
      // Roles belong to the whole server, so the database's name keeps two installations apart.
      try (ResultSet row =
          sql.executeQuery(
              "select rolsuper or rolcreaterole, regexp_replace(lower(left(current_database(),"
                  + " 40)), '[^a-z0-9]', '_', 'g') from pg_roles where rolname = current_user")) {
        row.next();
        boolean separateRoles = row.getBoolean(1) && !owner.password().isEmpty();
        schemas = new Schemas(owner, separateRoles, "quoridor_" + row.getString(2) + "_");
      }
      connection.setAutoCommit(false);
      schemas.create(sql, EVENTS);
      for (String service : SERVICES) {
        schemas.create(sql, service);
        schemas.allowLogin(connection, sql, service);
      }
      connection.commit();
      return schemas;
    } catch (SQLException e) {
      throw new OperatorError(
          "Cannot prepare the database as %s: %s"
              .formatted(owner, String.valueOf(e.getMessage()).replaceAll("\\s+", " ")),
          e);
    }
  }

  private void create(Statement sql, String schema) throws SQLException {
    if (!separateRoles) {
      sql.execute("create schema if not exists " + schema);
      return;
    }
    sql.execute(
        """
        do $$ begin
          if to_regrole('%1$s') is null then
            create role %1$s;
            grant %1$s to current_user;
          end if;
        end $$;
        create schema if not exists %2$s authorization %1$s
        """
            .formatted(role(schema), schema));
  }

  private void allowLogin(Connection connection, Statement sql, String service)
      throws SQLException {
    if (separateRoles) {
      sql.execute(
          "alter role %1$s login; grant %2$s to %1$s".formatted(role(service), role(EVENTS)));
      // The driver hashes the password first, so that no server log can hold it.
      connection
          .unwrap(PGConnection.class)
          .alterUserPassword(role(service), login(service).password().toCharArray(), null);
    }
  }

  /** The role that owns a schema. */
  public String role(String schema) {
    return separateRoles ? rolePrefix + schema : owner.user();
  }

  /** A service's login. Its password is derived from the owner's, so it need not be stored. */
  public Login login(String service) {
    if (!separateRoles) {
      return owner;
    }
    String password =
        new HmacUtils(HmacAlgorithms.HMAC_SHA_256, owner.password()).hmacHex(role(service));
    return new Login(owner.url(), role(service), password);
  }
}
