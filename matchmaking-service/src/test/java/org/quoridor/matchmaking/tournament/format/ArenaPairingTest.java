package org.quoridor.matchmaking.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaPairingTest {
  /** Each player is a letter, then their last opponent or a dash, then the seconds waited. */
  @ParameterizedTest
  @CsvSource({
    "a-0 b-0 c-0 d-0, true, ab cd",
    "ab0 ba0 c-0 d-0, true, ac bd",
    "a-9 b-0 c-9, true, ac",
    "ab1 ba0 c-0, true, ac",
    "ab0 ba0, true, ''",
    "ab15 ba15, true, ab",
    "ab0 ba0, false, ab",
    "a-5, false, ''"
  })
  void neighboursMeetUnlessTheyJustHave(String free, boolean gamesOn, String pairs) {
    List<ArenaPairing.Waiting> waiting =
        Stream.of(free.split(" "))
            .map(
                text -> {
                  UUID id = new UUID(0, text.charAt(0));
                  List<Result> history =
                      text.charAt(1) == '-'
                          ? List.of()
                          : List.of(
                              new Result(0, id, new UUID(0, text.charAt(1)), 0, 0, id, false));
                  return new ArenaPairing.Waiting(
                      new Contestant(id, 0, 1500, history),
                      Duration.ofSeconds(Long.parseLong(text.substring(2))));
                })
            .toList();

    assertThat(
            ArenaPairing.pair(waiting, gamesOn, new Random(1)).stream()
                .map(
                    board ->
                        Stream.of(board.first(), board.second())
                            .map(it -> Character.toString((int) it.id().getLeastSignificantBits()))
                            .sorted()
                            .collect(Collectors.joining()))
                .collect(Collectors.joining(" ")))
        .isEqualTo(pairs);
  }
}
