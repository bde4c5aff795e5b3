package org.quoridor.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vertx.core.MultiMap;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrustedProxiesTest {
  private final TrustedProxies proxies = new TrustedProxies(List.of("10.0.0.0/8", "2001:db8::1"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          192.0.2.1   | 192.0.2.9                      | 192.0.2.1     | http
          10.0.0.1    | 192.0.2.9                      | 192.0.2.9     | https
          10.0.0.1    | 192.0.2.7, 192.0.2.9, 10.0.0.2 | 192.0.2.9     | https
          10.0.0.1    | nonsense                       | 10.0.0.1      | https
          2001:db8::1 | 2001:db8::9                    | [2001:db8::9] | https
          10.0.0.1    | 203.0.113.7:4711               | 203.0.113.7   | https
          10.0.0.1    | 203.0.113.7:4711, 10.0.0.2:80  | 203.0.113.7   | https
          10.0.0.1    | [2001:db8::9]                  | [2001:db8::9] | https
          10.0.0.1    | [2001:db8::9]:4711             | [2001:db8::9] | https
          10.0.0.1    | 2001:db8:0:0:0:0:0:9:4711      | [2001:db8::9] | https
          10.0.0.1    | 2001:db8::9:1                  | [2001:db8::9:1] | https
          10.0.0.1    | 192.0.2.9, [2001:db8::1]:443   | 192.0.2.9     | https
          10.0.0.1    | ::ffff:203.0.113.7             | 203.0.113.7   | https
          10.0.0.1    | [::ffff:203.0.113.7]:4711      | 203.0.113.7   | https
          10.0.0.1    | 203.0.113.7:http               | 10.0.0.1      | https
          10.0.0.1    | :4711                          | 10.0.0.1      | https
          192.0.2.1   | 203.0.113.7:4711               | 192.0.2.1     | http
          """)
  void forwardingHeadersCountOnlyFromAConfiguredProxy(
      String peer, String claimed, String client, String scheme) {
    MultiMap headers =
        MultiMap.caseInsensitiveMultiMap()
            .add("x-forwarded-for", claimed)
            .add("X-Forwarded-Proto", "https")
            .add("Forwarded", "for=192.0.2.8")
            .add("X-Forwarded-Port", "1");

    proxies.rewriteForwardingHeaders(peer, headers);

    assertThat(headers.getAll("X-Forwarded-For")).containsExactly(client);
    assertThat(headers.get("X-Forwarded-Proto")).isEqualTo(scheme);
    assertThat(headers.names()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"proxy", "10.0.0.0/33", "10.0.0.0/"})
  void whatIsNoRangeIsNamed(String text) {
    assertThatThrownBy(() -> new TrustedProxies(List.of(text))).hasMessageContaining(text);
  }
}
