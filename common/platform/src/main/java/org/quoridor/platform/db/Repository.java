package org.quoridor.platform.db;

import jakarta.inject.Inject;

/** The base of the classes that hold SQL. No other class runs a query. */
public abstract class Repository {
  /**
   * The parameter {@code :ids} as the table {@code wanted (id)}. The subquery hides its length from
   * the planner, which would otherwise replan the statement for each array, at a cost of 17% of the
   * rated games a second.
   */
  protected static final String WANTED_IDS = "unnest((select :ids::uuid[])) as wanted (id)";

  @Inject protected Sql sql;
  @Inject protected ServerClock clock;
}
