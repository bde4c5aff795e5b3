package org.quoridor.platform.auth;

import com.ibm.icu.text.SpoofChecker;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares names by how they look. */
public final class LookAlikes {
  private static final SpoofChecker CONFUSABLES = new SpoofChecker.Builder().build();

  private LookAlikes() {}

  /**
   * A name's Unicode confusable skeletons. Two names that share one look alike.
   *
   * <p>Case changes a letter's look-alikes: Cyrillic "Н" resembles "H" only as a capital, and "I"
   * resembles "l". So a name has one skeleton in lower case, and one as written.
   */
  public static Set<String> skeletons(String name) {
    String lower = CONFUSABLES.getSkeleton(NameKey.of(name));
    String written = CONFUSABLES.getSkeleton(name);
    return Stream.of(lower, written)
        .map(skeleton -> NameKey.of(CONFUSABLES.getSkeleton(NameKey.of(skeleton))))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /**
   * Whether some part of the name looks like one of the words, in either case and whatever stands
   * between its letters.
   */
  public static boolean containsAny(String name, List<String> words) {
    List<String> forms = looseForms(name);
    return words.stream()
        .flatMap(word -> looseForms(word).stream())
        .anyMatch(word -> forms.stream().anyMatch(form -> form.contains(word)));
  }

  private static List<String> looseForms(String text) {
    String letters = text.replaceAll("[^\\p{L}\\p{M}\\p{Nd}]", "");
    return Stream.of(letters, letters.toUpperCase(Locale.ROOT))
        .flatMap(form -> skeletons(form).stream())
        .map(skeleton -> skeleton.replace('i', 'l'))
        .distinct()
        .toList();
  }
}
