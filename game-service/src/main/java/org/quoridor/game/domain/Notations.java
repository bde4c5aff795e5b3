package org.quoridor.game.domain;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.engine.Notation;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;

/** The notations as the API names them. */
final class Notations {
  private Notations() {}

  static Optional<Notation> find(String typed) {
    return Stream.of(Notation.values())
        .filter(notation -> name(notation).equalsIgnoreCase(typed.strip()))
        .findFirst();
  }

  static Notation parse(String typed) {
    return find(typed)
        .orElseThrow(
            () ->
                CommonError.BAD_REQUEST.because(
                    "Field \"notation\" must be standard, wallsFromAbove, firstPlayerOnTop or"
                        + " qtp."));
  }

  static String name(Notation notation) {
    return switch (notation) {
      case STANDARD -> "standard";
      case WALLS_FROM_ABOVE -> "wallsFromAbove";
      case FIRST_PLAYER_ON_TOP -> "firstPlayerOnTop";
      case QTP -> "qtp";
    };
  }

  /** Adds to a refusal the notations in which the record is legal, the likeliest first. */
  static ApiException advise(ApiException refusal, List<Notation> legal) {
    if (legal.isEmpty()) {
      return refusal;
    }
    String advice = legal.stream().map(Notations::advice).collect(Collectors.joining(", or with "));
    ApiException advised =
        refusal
            .code()
            .because(refusal.detail() + " It is legal with " + advice + ".")
            .with("notation", name(legal.get(0)));
    return legal.size() > 1 ? advised.with("otherNotation", name(legal.get(1))) : advised;
  }

  private static String advice(Notation notation) {
    return "the notation "
        + name(notation)
        + switch (notation) {
          case STANDARD -> "";
          case WALLS_FROM_ABOVE -> ", which names a wall by its upper left square";
          case FIRST_PLAYER_ON_TOP -> ", in which the first player starts on the highest rank";
          case QTP -> ", in which engines of the Quoridor Text Protocol write";
        };
  }
}
