package org.quoridor.rating.site;

import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.SiteSettings;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.PlainText;
import org.quoridor.platform.api.QueryParameters;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.NameKey;
import org.quoridor.rating.notification.inbox.Language;

/** Checks a change of the settings, and applies it. */
final class SiteRules {
  static final List<String> LINK_SCHEMES = List.of("https", "http", "mailto", "tel", "tg");

  private static final Duration ANNOUNCEMENT_LASTS = Duration.ofDays(7);
  private static final int MAX_WORDS = 500;

  private enum SignUp {
    OPEN,
    INVITATION
  }

  private SiteRules() {}

  static SiteSettings apply(SiteRequest change, SiteSettings old, Instant now) {
    return new SiteSettings(
        old.revision() + 1,
        change.name() == null ? old.name() : text("name", change.name(), 1, 40),
        change.tagline() == null ? old.tagline() : text("tagline", change.tagline(), 0, 120),
        change.language() == null
            ? old.language()
            : WireFormat.of(Language.parse("language", change.language())),
        change.contact() == null ? old.contact() : contact(change.contact()),
        change.links() == null
            ? old.links()
            : change.links().stream()
                .map(
                    it ->
                        new SiteSettings.SiteLink(
                            text("links.title", it.title(), 1, 40), link("links.url", it.url())))
                .toList(),
        change.announcement() == null
            ? old.announcement()
            : announcement(change.announcement(), now),
        access(change, old.access()),
        change.forbiddenWords() == null ? old.forbiddenWords() : words(change.forbiddenWords()),
        change.apps() == null ? old.apps() : apps(change.apps()),
        old.logo(),
        old.pages());
  }

  private static SiteSettings.Access access(SiteRequest change, SiteSettings.Access old) {
    SignUp signUp = WireFormat.parseNullable(SignUp.class, "signUp", change.signUp());
    boolean membersOnly = Objects.requireNonNullElse(change.membersOnly(), old.membersOnly());
    if (membersOnly && (signUp == SignUp.OPEN || Boolean.TRUE.equals(change.guests()))) {
      throw CommonError.BAD_REQUEST.because(
          "With \"membersOnly\", sign-up is by invitation and there are no guests. Turn it off to"
              + " change those.");
    }
    boolean closes = membersOnly && !old.membersOnly();
    return new SiteSettings.Access(
        signUp == null ? old.invitationOnly() : signUp == SignUp.INVITATION,
        Objects.requireNonNullElse(change.guests(), old.guests()),
        membersOnly,
        Objects.requireNonNullElse(change.groupPosts(), old.groupPosts() && !closes));
  }

  private static String text(String field, String typed, int min, int max) {
    String clean = PlainText.line(typed);
    int length = clean.matches("[\\p{Cf} ]*") ? 0 : clean.codePointCount(0, clean.length());
    if (length < min || length > max) {
      throw CommonError.BAD_REQUEST.because(
          "\"%s\" must have %d to %d characters; it has %d.".formatted(field, min, max, length));
    }
    return length == 0 ? "" : clean;
  }

  private static @Nullable String contact(String typed) {
    return PlainText.line(typed).isEmpty() ? null : link("contact", typed);
  }

  /** Completes an e-mail address, a Telegram name, a phone number, or a link without its scheme. */
  private static String link(String field, String typed) {
    String url =
        text(field, typed, 1, 300)
            .replaceFirst("^@(?=\\w+$)", "https://t.me/")
            .replaceFirst("^(?=[^:/@ ]+@[^:/@ ]+$)", "mailto:")
            .replaceFirst("^(?=[\\p{L}\\d-]+(\\.[\\p{L}\\d-]+)+(/|$))", "https://");
    if (url.matches("\\+[\\d ()-]+")) {
      return "tel:+" + url.replaceAll("\\D", "");
    }
    ApiException refusal =
        CommonError.BAD_REQUEST
            .because(
                "\"%s\" must be a link such as https://example.org, an e-mail address, or a Telegram @name."
                    .formatted(field))
            .with("rule", "link");
    try {
      if (LINK_SCHEMES.contains(
          String.valueOf(new URI(url).getScheme()).toLowerCase(Locale.ROOT))) {
        return url;
      }
    } catch (URISyntaxException e) {
      throw refusal;
    }
    throw refusal;
  }

  private static SiteSettings.@Nullable Announcement announcement(
      SiteRequest.AnnouncementRequest request, Instant now) {
    String text = text("announcement.text", request.text(), 0, 300);
    if (text.isEmpty()) {
      return null;
    }
    Instant endsAt =
        request.endsAt() == null
            ? now.plus(ANNOUNCEMENT_LASTS)
            : QueryParameters.instant("announcement.endsAt", request.endsAt());
    if (!endsAt.isAfter(now)) {
      throw CommonError.BAD_REQUEST.because("\"announcement.endsAt\" has passed.");
    }
    return new SiteSettings.Announcement(text, endsAt);
  }

  private static List<String> words(List<String> pasted) {
    List<String> words =
        pasted.stream()
            .flatMap(part -> Stream.of(part.split("[,;،؛\\t]|\\R")))
            .map(PlainText::line)
            .filter(word -> !word.isEmpty())
            .distinct()
            .toList();
    if (words.size() > MAX_WORDS) {
      throw CommonError.BAD_REQUEST.because(
          "\"forbiddenWords\" holds at most " + MAX_WORDS + " words.");
    }
    for (String word : words) {
      if (NameKey.of(word).codePoints().filter(Character::isLetterOrDigit).count() < 2
          || word.length() > 40) {
        throw CommonError.BAD_REQUEST.because(
            "Each of \"forbiddenWords\" has 2 to 40 letters, but \"%s\" has not.".formatted(word));
      }
    }
    return words;
  }

  private static SiteSettings.NativeApps apps(SiteRequest.AppsRequest apps) {
    return new SiteSettings.NativeApps(
        Stream.ofNullable(apps.android())
            .flatMap(List::stream)
            .map(
                app ->
                    new SiteSettings.AndroidApp(
                        matching(
                            "packageName",
                            app.packageName(),
                            "\\w{1,60}(\\.\\w{1,60}){1,9}",
                            "org.example.app"),
                        app.fingerprints().stream().map(SiteRules::fingerprint).toList()))
            .toList(),
        Stream.ofNullable(apps.apple())
            .flatMap(List::stream)
            .map(
                id ->
                    matching(
                        "apple", id, "[A-Z\\d]{10}\\.[\\w.-]{1,155}", "ABCDE12345.org.example.app"))
            .toList());
  }

  /** Android wants capitals, with a colon between bytes. */
  private static String fingerprint(String typed) {
    String digits =
        matching(
            "fingerprints", typed.replaceAll("[:\\s]", ""), "\\p{XDigit}{64}", "32 bytes in hex");
    return HexFormat.ofDelimiter(":").withUpperCase().formatHex(HexFormat.of().parseHex(digits));
  }

  private static String matching(String field, String typed, String pattern, String example) {
    String clean = PlainText.line(typed);
    if (!clean.matches(pattern)) {
      throw CommonError.BAD_REQUEST.because("\"%s\" must be such as %s.".formatted(field, example));
    }
    return clean;
  }
}
