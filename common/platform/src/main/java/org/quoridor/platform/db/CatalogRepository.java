package org.quoridor.platform.db;

import jakarta.inject.Singleton;

/** What PostgreSQL's catalog says of the server's health. */
@Singleton
public class CatalogRepository extends Repository {

  /**
   * How many transactions old the oldest unfrozen row may be, in any of the server's databases.
   * PostgreSQL stops taking writes a little short of 2^31.
   */
  public long transactionIdAge() {
    return sql.statement("select max(age(datfrozenxid)) from pg_database").one(Long.class);
  }
}
