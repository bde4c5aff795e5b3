package org.quoridor.rating.account;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.SpoofChecker;
import com.ibm.icu.text.UnicodeSet;
import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.contracts.SiteSettings;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.auth.LookAlikes;
import org.quoridor.platform.auth.NameKey;
import org.quoridor.rating.RatingError;

/** A name as it is shown: 2 to 24 letters of one script, digits, {@code _} or {@code -}. */
record Username(String text) {
  private static final int MIN_LENGTH = 2;
  private static final int MAX_LENGTH = 24;
  private static final int NON_JOINER = 0x200C;

  private static final UnicodeSet ALLOWED =
      new UnicodeSet("[[:L:][:M:]]")
          .retainAll(SpoofChecker.RECOMMENDED)
          .addAll(new UnicodeSet("[[:Nd:]_\\-]"))
          .add(NON_JOINER)
          .freeze();
  private static final SpoofChecker SCRIPTS =
      new SpoofChecker.Builder()
          .setRestrictionLevel(SpoofChecker.RestrictionLevel.SINGLE_SCRIPT_RESTRICTIVE)
          .setChecks(SpoofChecker.RESTRICTION_LEVEL)
          .build();

  /**
   * Invisible marks, apart from a non-joiner between two Arabic letters: Persian spells with it.
   */
  private static final Pattern STRAY =
      Pattern.compile(
          "[\\p{Cf}\\x{0640}&&[^\\x{200C}]]|(?<!\\p{IsArabic})\\x{200C}|\\x{200C}(?!\\p{IsArabic})");

  private static final Pattern STRAY_ACCENT = Pattern.compile("(^|[\\p{Nd}_-])\\p{M}|\\p{M}{4}");
  private static final Pattern WORD_BREAK = Pattern.compile("[_-]+|(?<=\\p{Ll})(?=\\p{Lu})");
  private static final Pattern OUTER_DIGITS = Pattern.compile("^\\p{Nd}+|\\p{Nd}+$");

  private static final Set<String> RESERVED_SKELETONS =
      skeletonsOfAll(
          "admin",
          "administrator",
          "moderator",
          "bot",
          "админ",
          "администратор",
          "модератор",
          "бот",
          "ادمین",
          "مدیر",
          "ربات",
          "بات");

  /** What the server and the browser client show in place of a name, without numbers and spaces. */
  private static final Set<String> PLACEHOLDER_SKELETONS =
      skeletonsOfAll(
          "player",
          "erased",
          "unknown",
          "freeseat",
          "deletedplayer",
          "botlevel",
          "игрок",
          "свободноеместо",
          "удалённыйигрок",
          "удаленныйигрок",
          "ботуровень",
          "بازیکن",
          "جایخالی",
          "بازیکنحذفشده",
          "رباتسطح");

  private static final Set<String> GUEST_SKELETONS = skeletonsOfAll("guest", "гость", "مهمان");

  /** Cleans a name as typed, or refuses it with the rule that it breaks. */
  static Username parse(String typed) {
    String normal = Normalizer2.getNFKCInstance().normalize(typed);
    // A non-joiner is often typed twice.
    String text = STRAY.matcher(normal.replaceAll("\\x{200C}+", "\u200c")).replaceAll("").strip();
    int length = text.codePointCount(0, text.length());
    if (length < MIN_LENGTH || length > MAX_LENGTH) {
      throw invalid(
              length < MIN_LENGTH ? "too_short" : "too_long",
              "A username is 2 to 24 characters; this one has " + length + ".")
          .with("limit", length < MIN_LENGTH ? MIN_LENGTH : MAX_LENGTH);
    }
    int span = ALLOWED.span(text, UnicodeSet.SpanCondition.SIMPLE);
    if (span < text.length()) {
      int invalid = text.codePointAt(span);
      throw invalid(
              Character.isWhitespace(invalid) ? "space" : "character",
              "A username holds letters, digits, _ and -, but not U+%04X (%s)."
                  .formatted(invalid, UCharacter.getExtendedName(invalid)))
          .with(
              "character",
              Character.getType(invalid) == Character.SURROGATE
                  ? "\ufffd"
                  : Character.toString(invalid));
    }
    if (STRAY_ACCENT.matcher(text).find()) {
      throw invalid(
          "accent", "An accent in a username must sit on a letter, and at most three on one.");
    }
    String letters = text.replaceAll("[\\p{Nd}\\p{Cf}_-]", "");
    if (SCRIPTS.failsChecks(letters)) {
      throw invalid(
          "mixed_scripts",
          "A username's letters are of one script; this mixes " + scripts(letters) + ".");
    }
    return new Username(text);
  }

  String key() {
    return NameKey.of(text);
  }

  /** The name's Unicode confusable skeletons. Two names that share one look alike. */
  Set<String> skeletons() {
    return LookAlikes.skeletons(text);
  }

  /** Like {@link #parse}, and refuses a name that nobody may take. */
  static Username parseNew(String typed, SiteSettings site) {
    Username name = parse(typed);
    if (name.reserved()) {
      throw RatingError.USERNAME_TAKEN
          .because(
              "This username is reserved: it could be taken for an admin, a bot, a guest or an"
                  + " empty seat.")
          .with("rule", "reserved");
    }
    if (LookAlikes.containsAny(name.text, site.forbiddenWords())) {
      throw invalid("forbidden", "This username holds a word that this server does not allow.");
    }
    return name;
  }

  /** Whether the name would pass for one that is shown for someone else. */
  boolean reserved() {
    return hasReservedWord() || isPlaceholder();
  }

  /**
   * A guest is shown with several digits, and a seat or a bot with one up to 6: "player12" is free.
   */
  private boolean isPlaceholder() {
    String joined = text.replaceAll("[_-]", "");
    String word = joined.replaceFirst("\\p{Nd}+$", "");
    boolean guest = !Collections.disjoint(LookAlikes.skeletons(word), GUEST_SKELETONS);
    return guest
        || Stream.of(
                joined,
                NameKey.of(joined.substring(word.length())).matches("[1-6]") ? word : joined)
            .flatMap(name -> LookAlikes.skeletons(name).stream())
            .anyMatch(PLACEHOLDER_SKELETONS::contains);
  }

  private boolean hasReservedWord() {
    return Stream.concat(WORD_BREAK.splitAsStream(text), Stream.of(text.replaceAll("[_-]", "")))
        .flatMap(word -> Stream.of(word, OUTER_DIGITS.matcher(word).replaceAll("")))
        .flatMap(word -> LookAlikes.skeletons(word).stream())
        .anyMatch(RESERVED_SKELETONS::contains);
  }

  private static Set<String> skeletonsOfAll(String... words) {
    return Stream.of(words)
        .flatMap(word -> Stream.of(word, word.toUpperCase(Locale.ROOT)))
        .flatMap(word -> LookAlikes.skeletons(word).stream())
        .collect(Collectors.toUnmodifiableSet());
  }

  private static String scripts(String letters) {
    return letters
        .codePoints()
        .filter(Character::isLetter)
        .mapToObj(letter -> UScript.getName(UScript.getScript(letter)))
        .distinct()
        .collect(Collectors.joining(" and "));
  }

  private static ApiException invalid(String rule, String detail) {
    return RatingError.INVALID_USERNAME.because(detail).with("rule", rule);
  }
}
