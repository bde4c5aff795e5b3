package org.quoridor.rating.notification.inbox;

import com.ibm.icu.text.MessageFormat;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.HappeningType;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.SetupKey;
import org.quoridor.platform.api.WireFormat;

/** Words facts in a language, from the {@code notifications_*.properties} files. */
public final class Wording {
  public static final char NAME_START = '\u2068';
  public static final char NAME_END = '\u2069';

  /** Controls, and the marks that change the direction of text. */
  private static final Pattern NOT_IN_NAMES =
      Pattern.compile("[\\p{Cc}\\u2028-\\u202e\\u2066-\\u2069]");

  private final Locale locale;
  private final ResourceBundle texts;
  private final Instant now;

  Wording(Language language, Instant now) {
    locale = Locale.forLanguageTag(WireFormat.of(language));
    texts = ResourceBundle.getBundle("notifications", locale);
    this.now = now;
  }

  /** A text that needs no facts but a player's name. */
  public static String sentence(Language language, String key, Optional<Player> about) {
    Wording wording = new Wording(language, Instant.EPOCH);
    return wording.text(key, Map.of("name", about.map(wording::name).orElse("")));
  }

  /** Takes {@code title} or {@code body}, and the accounts that the facts name. */
  String part(String part, HappeningType type, Facts facts, List<Player> named) {
    Facts.Variant variant = facts.variant();
    String own =
        type.wireName() + "." + (variant == null ? "" : WireFormat.of(variant)) + "." + part;
    return text(texts.containsKey(own) ? own : type.wireName() + "." + part, values(facts, named));
  }

  private Map<String, Object> values(Facts facts, List<Player> named) {
    Map<String, Object> values = new HashMap<>();
    values.put(
        "name",
        named.stream().map(this::name).collect(Collectors.joining(text("comma", Map.of()))));
    values.put("named", named.size());
    values.put(
        "table",
        IntStream.range(0, named.size())
            .mapToObj(
                index ->
                    text(
                        facts.numbers().isEmpty() ? "place" : "placeWithWins",
                        Map.of(
                            "rank",
                            index + 1,
                            "name",
                            name(named.get(index)),
                            "wins",
                            facts.numbers().isEmpty() ? 0 : facts.numbers().get(index))))
            .collect(Collectors.joining("\n")));
    if (named.isEmpty() && !facts.numbers().isEmpty()) {
      values.putAll(Map.of("before", facts.numbers().get(0), "after", facts.numbers().get(1)));
    }
    Optional.ofNullable(facts.terms()).ifPresent(terms -> values.put("terms", terms(terms)));
    Optional.ofNullable(facts.tournament())
        .ifPresent(
            it -> values.putAll(Map.of("tournament", isolate(it.name()), "round", it.round())));
    Optional.ofNullable(facts.dueAt())
        .ifPresent(
            at -> {
              long minutes = Math.max(0, Math.round(Duration.between(now, at).toSeconds() / 60.0));
              values.put("minutesLeft", minutes);
              values.put(
                  "time",
                  minutes < 120
                      ? text("minutes", Map.of("count", minutes))
                      : text("hours", Map.of("count", Math.round(minutes / 60.0))));
            });
    return values;
  }

  private String terms(Facts.Terms terms) {
    SetupKey setup = terms.setup();
    List<String> parts =
        new ArrayList<>(List.of(text(terms.rated() ? "rated" : "casual", Map.of())));
    if (!setup.equals(SetupKey.STANDARD)) {
      parts.add(
          text(
              "setup",
              Map.of("mode", setup.mode(), "size", setup.size(), "players", setup.players())));
    }
    parts.add(clock(terms.clock()));
    return String.join(text("separator", Map.of()), parts);
  }

  private String clock(@Nullable ClockSpec clock) {
    if (clock == null) {
      return text("untimed", Map.of());
    }
    Integer days = clock.daysPerMove();
    return days == null
        ? text(
            "clock",
            Map.of("minutes", clock.initialSeconds() / 60.0, "seconds", clock.incrementSeconds()))
        : text("daily", Map.of("count", days));
  }

  private String name(Player player) {
    if (player.status() == Player.Status.ERASED) {
      return text("erased", Map.of());
    }
    return player.guest() ? text("guest", Map.of()) : isolate(player.username());
  }

  public static String isolate(String name) {
    return NAME_START + NOT_IN_NAMES.matcher(name).replaceAll(" ") + NAME_END;
  }

  private String text(String key, Map<String, Object> values) {
    return new MessageFormat(texts.getString(key), locale).format(values);
  }
}
