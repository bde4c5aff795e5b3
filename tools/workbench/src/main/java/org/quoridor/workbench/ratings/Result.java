package org.quoridor.workbench.ratings;

import java.time.Instant;

/**
 * One game between two players.
 *
 * @param score the first's: 1, 0.5 or 0
 * @param neutral it is not known who moved first
 */
record Result(Instant at, String first, String second, double score, boolean neutral) {}
