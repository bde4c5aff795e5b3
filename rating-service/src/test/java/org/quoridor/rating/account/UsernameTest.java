package org.quoridor.rating.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsernameTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "ada",
        "Иван_2000",
        "علی\u200cرضا",
        "مهدی۱۳۷۰",
        "reza۱۲",
        "José-María",
        "山田たろう",
        "अनुष्का",
        "Botvinnik",
        "badminton",
        "Работник"
      })
  void aNameInOneScriptIsKeptAsTyped(String name) {
    assertThat(Username.parse(name).text()).isEqualTo(name);
    assertThat(Username.parse(name).reserved()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "' ada ', ada",
    "\u200fعلی\u200e, علی",
    "a\u200cda, ada",
    "Jose\u0301, José",
    "ａｄａ, ada"
  })
  void whatCannotBeSeenIsDropped(String typed, String kept) {
    assertThat(Username.parse(typed).text()).isEqualTo(kept);
  }

  @ParameterizedTest
  @CsvSource({
    "a, this one has 1",
    "abcdefghijklmnopqrstuvwxy, this one has 25",
    "two words, SPACE",
    "<b>x</b>, LESS-THAN",
    "pаul, Latin and Cyrillic",
    "aliعلی, Latin and Arabic",
    "_\u0301a, accent"
  })
  void aBadNameIsRefusedWithTheRule(String typed, String cause) {
    assertThatThrownBy(() -> Username.parse(typed)).hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "Ada, aDA", "Иван, ИВАН", "José, Jose\u0301", "علی, علي", "کاوه, كاوه", "علی\u200cرضا, علیرضا",
    "رضا12, رضا۱۲", "coca, соса", "hot, НОТ", "Ivan, lvan", "bob, b0b", "علی, عَلی"
  })
  void namesThatLookAlikeShareAShape(String first, String second) {
    assertThat(Username.parse(first).skeletons())
        .containsAnyElementsOf(Username.parse(second).skeletons());
  }

  @ParameterizedTest
  @CsvSource({"ada, ada1", "mail, mall", "иван, ivan", "علی, ولی", "ada_b, adab"})
  void namesThatDifferDoNot(String first, String second) {
    assertThat(Username.parse(first).skeletons())
        .doesNotContainAnyElementsOf(Username.parse(second).skeletons());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "admin",
        "ADMIN",
        "Admin_1",
        "adm1n",
        "adrnin",
        "a-d-m-i-n",
        "TheAdmin",
        "bot",
        "Bot3",
        "bot-level-6",
        "b0t",
        "ВОТ",
        "Админ",
        "ادمين"
      })
  void nobodyPassesAsAnAdminOrABot(String name) {
    assertThat(Username.parse(name).reserved()).isTrue();
  }
}
