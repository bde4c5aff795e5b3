package org.quoridor.platform.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NameListTest {
  private static List<String> read(String pasted) {
    return NameList.parse(List.of(pasted)).lines().stream()
        .map(line -> line.number() + " " + line.name())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ada L\nOmid",
        "\ufeffAda\u00a0L \r\nOmid\r\n\r\n",
        "1. Ada L\n2) Omid",
        "1\tAda\tL\n2\tOmid",
        "۱. Ada  L\n۲- Omid",
        "- Ada L\n•Omid",
        "\"Ada L\",\n«Omid».",
        "Ada L, Omid",
        "Ada L؛ Omid\n",
        "1,Ada L\r2;Omid"
      })
  void aListGivesTheSameNamesHoweverItWasCopied(String pasted) {
    assertThat(read(pasted)).containsExactly("1 Ada_L", "2 Omid");
  }

  @Test
  void emptyLinesCountAndDigitsInANameStay() {
    assertThat(read("\n007bond\n\n7-a\n42")).containsExactly("2 007bond", "4 7-a", "5 42");
  }

  @Test
  void aListThatIsEmptyOrTooLongIsRefused() {
    assertThatThrownBy(() -> read(" \n,")).hasMessageContaining("it has 0");
    assertThatThrownBy(() -> read("ada\n".repeat(101))).hasMessageContaining("it has 101");
  }
}
