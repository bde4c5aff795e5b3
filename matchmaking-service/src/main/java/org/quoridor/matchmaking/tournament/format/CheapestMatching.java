package org.quoridor.matchmaking.tournament.format;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.alg.matching.blossom.v5.ObjectiveSense;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * Pairs up the places of a sorted list at the least total cost, as a weighted matching. It first
 * allows only places that are near each other, which is far quicker, and looks further if that
 * leaves someone out.
 */
final class CheapestMatching {
  /** The cost of a pair that is not allowed. */
  static final double FORBIDDEN = Double.POSITIVE_INFINITY;

  private CheapestMatching() {}

  /**
   * Two places, the lower first. With an odd count, one place is paired with the count itself, and
   * sits out.
   */
  record Pair(int low, int high) {}

  /** Gives the cost of each pair, sitting out included. */
  interface Costs {
    double of(int low, int high);
  }

  /** The pairs in order of their lower places; empty if the allowed pairs cannot cover everyone. */
  static Optional<List<Pair>> find(int count, int reach, Costs costs) {
    if (count == 0) {
      return Optional.of(List.of());
    }
    Graph<Integer, DefaultWeightedEdge> graph =
        new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    IntStream.range(0, count + count % 2).forEach(graph::addVertex);
    for (int low = 0; low < count; low++) {
      for (int high = low + 1; high < Math.min(count, low + 1 + reach); high++) {
        allow(graph, low, high, costs);
      }
      if (count % 2 == 1) {
        allow(graph, low, count, costs);
      }
    }
    if (!new SparseEdmondsMaximumCardinalityMatching<>(graph).getMatching().isPerfect()) {
      return reach >= count ? Optional.empty() : find(count, 2 * reach, costs);
    }
    return Optional.of(
        new KolmogorovWeightedPerfectMatching<>(graph, ObjectiveSense.MINIMIZE)
            .getMatching().getEdges().stream()
                .map(edge -> new Pair(graph.getEdgeSource(edge), graph.getEdgeTarget(edge)))
                .sorted(Comparator.comparingInt(Pair::low))
                .toList());
  }

  private static void allow(
      Graph<Integer, DefaultWeightedEdge> graph, int low, int high, Costs costs) {
    double cost = costs.of(low, high);
    if (cost < FORBIDDEN) {
      graph.setEdgeWeight(graph.addEdge(low, high), cost);
    }
  }
}
