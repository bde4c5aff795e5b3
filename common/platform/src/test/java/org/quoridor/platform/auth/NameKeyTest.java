package org.quoridor.platform.auth;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NameKeyTest {
  @ParameterizedTest
  @ValueSource(strings = {"Guest 49361", " guest  49361 ", "Гость 49361", "مهمان ۴۹۳۶۱"})
  void aGuestIsFoundByTheNameThatIsShownInAnyLanguage(String shown) {
    assertThat(NameKey.of(shown))
        .isEqualTo(NameKey.of("guest-49361"))
        .isNotEqualTo(NameKey.of("guest-49362"));
  }
}
