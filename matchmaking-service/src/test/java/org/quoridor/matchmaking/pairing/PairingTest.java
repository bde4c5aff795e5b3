package org.quoridor.matchmaking.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PairingTest {
  private static final double SOME = new Traffic(10).fairGap();

  @Test
  void theBusierThePoolTheCloserAnOpponentMustBe() {
    List<Seeker> pool = List.of(seeker(1500, 0), seeker(1600, 0));

    assertThat(Pairing.games(pool, 2, SOME)).hasSize(1);
    assertThat(Pairing.games(pool, 2, new Traffic(600).fairGap())).isEmpty();
    assertThat(Pairing.games(List.of(seeker(1100, 0), seeker(1900, 0)), 2, Traffic.NONE.fairGap()))
        .hasSize(1);
  }

  private static Seeker seeker(int rating, int deviation, int seconds, Integer maxGap, UUID last) {
    return new Seeker(
        UUID.randomUUID(),
        UUID.randomUUID(),
        rating,
        deviation,
        Duration.ofSeconds(seconds),
        maxGap,
        last);
  }

  private static Seeker seeker(int rating, int seconds) {
    return seeker(rating, 50, seconds, null, null);
  }

  private static List<List<Seeker>> pairs(Seeker... pool) {
    return Pairing.games(List.of(pool), 2, SOME);
  }

  @Test
  void theLongestWaitGetsTheClosestOpponent() {
    Seeker first = seeker(1500, 3);
    Seeker close = seeker(1480, 0);
    assertThat(pairs(seeker(1560, 2), close, first)).containsExactly(List.of(first, close));
  }

  @Test
  void theGapWidensWithWaitingAndWithDeviation() {
    assertThat(pairs(seeker(1500, 0), seeker(1800, 0))).isEmpty();
    assertThat(pairs(seeker(1500, 25), seeker(1800, 25))).hasSize(1);
    assertThat(pairs(seeker(1500, 300, 0, null, null), seeker(1800, 300, 0, null, null)))
        .hasSize(1);
  }

  @Test
  void anyTwoArePairedInTimeUnlessOneSetALimit() {
    assertThat(pairs(seeker(100, 27), seeker(4000, 0))).hasSize(1);
    assertThat(pairs(seeker(1500, 600), seeker(1601, 50, 600, 100, null))).isEmpty();
    assertThat(pairs(seeker(1500, 600), seeker(1600, 50, 600, 100, null))).hasSize(1);
  }

  @Test
  void theLastOpponentIsAvoidedOnlyWhenAnotherIsAsGood() {
    Seeker last = seeker(1500, 1);
    Seeker first = seeker(1500, 50, 9, null, last.player());
    Seeker other = seeker(1520, 0);
    assertThat(pairs(first, last, other)).containsExactly(List.of(first, other));
    assertThat(pairs(first, last, seeker(1650, 0))).containsExactly(List.of(first, last));
  }

  @Test
  void nobodyIsPairedWithThemselves() {
    Seeker tab = seeker(1500, 60);
    Seeker otherTab =
        new Seeker(UUID.randomUUID(), tab.player(), 1500, 50, tab.waited(), null, null);
    assertThat(pairs(tab, otherTab)).isEmpty();
  }

  @Test
  void strictPlayersDoNotKeepTheRestFromATableOfThree() {
    List<Seeker> pool = new ArrayList<>();
    for (int rating : new int[] {1200, 1500, 1800}) {
      pool.addAll(List.of(seeker(rating, 30), seeker(rating, 50, 30, 0, null)));
    }
    assertThat(Pairing.games(pool, 3, SOME)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void inRandomPoolsEveryGameIsFullAndFairAndNobodyOverdueIsLeft(int players) {
    Random random = new Random(players);
    for (int round = 0; round < 200; round++) {
      List<Seeker> pool =
          new ArrayList<>(
              IntStream.range(0, random.nextInt(40))
                  .mapToObj(
                      i ->
                          seeker(
                              800 + random.nextInt(1500),
                              45 + random.nextInt(300),
                              random.nextInt(40),
                              random.nextBoolean() ? null : random.nextInt(200),
                              null))
                  .toList());
      List<List<Seeker>> games = Pairing.games(pool, players, SOME);
      Collections.shuffle(pool, random);
      assertThat(Pairing.games(pool, players, SOME)).isEqualTo(games);
      assertThat(games.stream().flatMap(List::stream)).doesNotHaveDuplicates();
      for (List<Seeker> game : games) {
        assertThat(game)
            .hasSize(players)
            .allMatch(a -> game.stream().allMatch(b -> a.gapTo(b) <= a.limit()));
        pool.removeAll(game);
      }
      assertThat(pool.stream().filter(it -> it.maxGap() == null && it.waited().toSeconds() >= 27))
          .hasSizeLessThan(players);
    }
  }
}
