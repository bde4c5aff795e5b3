package org.quoridor.game.preview;

import com.ibm.icu.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Player;

/** Words previews in a language, from the {@code previews_*.properties} files. */
final class PreviewWording {

  private final Locale locale;
  private final ResourceBundle texts;

  PreviewWording(String language) {
    locale = Locale.forLanguageTag(language);
    texts = ResourceBundle.getBundle("previews", locale);
  }

  String text(String key, Object... values) {
    return new MessageFormat(texts.getString(key), locale).format(values);
  }

  String name(Player player) {
    String name = player.username();
    if (player.status() == Player.Status.ERASED) {
      return text("erased");
    }
    return player.guest() ? text("guest", name.substring(name.indexOf('-') + 1)) : name;
  }

  String terms(Facts.Terms terms) {
    ClockSpec clock = terms.clock();
    Integer days = clock == null ? null : clock.daysPerMove();
    String time =
        clock == null
            ? text("untimed")
            : days == null
                ? text("clock", clock.initialSeconds() / 60.0, clock.incrementSeconds())
                : text("daily", days);
    return text("terms", String.valueOf(terms.rated()), terms.setup().size(), time);
  }
}
