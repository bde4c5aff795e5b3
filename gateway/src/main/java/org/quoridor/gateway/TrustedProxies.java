package org.quoridor.gateway;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import io.vertx.core.MultiMap;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The reverse proxies whose {@code X-Forwarded-*} headers the gateway trusts. */
public final class TrustedProxies {
  private static final String FOR = "X-Forwarded-For";
  private static final String HOST = "X-Forwarded-Host";
  private static final String PROTO = "X-Forwarded-Proto";
  private static final Pattern PORT = Pattern.compile(":\\d{1,5}$");
  private static final Pattern AUTHORITY =
      Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:.]+])(:\\d{1,5})?");

  private final List<IpSubnetFilterRule> trusted;

  /** Takes addresses and CIDR ranges, and throws IllegalArgumentException for anything else. */
  public TrustedProxies(List<String> ranges) {
    trusted = ranges.stream().map(TrustedProxies::range).toList();
  }

  private static IpSubnetFilterRule range(String text) {
    String[] parts = text.split("/", 2);
    InetAddress address = NetUtil.createInetAddressFromIpAddressString(parts[0]);
    int bits = address == null ? 0 : address.getAddress().length * Byte.SIZE;
    if (address == null
        || (parts.length == 2
            && (!parts[1].matches("\\d{1,3}") || Integer.parseInt(parts[1]) > bits))) {
      throw new IllegalArgumentException(text + " is not an address or a range such as 10.0.0.0/8");
    }
    return new IpSubnetFilterRule(
        address, parts.length == 2 ? Integer.parseInt(parts[1]) : bits, IpFilterRuleType.ACCEPT);
  }

  /** Replaces all forwarding headers with values from the peer's address or a trusted proxy. */
  void rewriteForwardingHeaders(String peer, MultiMap headers) {
    InetAddress client = address(peer).orElseGet(InetAddress::getLoopbackAddress);
    boolean proxied = trusts(client);
    List<String> hops = List.of(String.join(",", headers.getAll(FOR)).split(",", -1));
    // Each proxy appends its peer, so entries left of the first untrusted address may be forged.
    for (int hop = hops.size() - 1; hop >= 0 && trusts(client); hop--) {
      Optional<InetAddress> earlier = address(hops.get(hop));
      if (earlier.isEmpty()) {
        break;
      }
      client = earlier.get();
    }
    String host = proxied && headers.contains(HOST) ? headers.get(HOST) : headers.get("Host");
    boolean secure = proxied && "https".equalsIgnoreCase(headers.get(PROTO));
    headers.names().stream()
        .filter(name -> name.matches("(?i)forwarded|x-forwarded-.*"))
        .toList()
        .forEach(headers::remove);
    String text = NetUtil.toAddressString(client);
    headers
        .set(FOR, text.contains(":") ? "[" + text + "]" : text)
        .set(PROTO, secure ? "https" : "http");
    if (host != null && AUTHORITY.matcher(host).matches()) {
      headers.set(HOST, host);
    }
  }

  /** Some load balancers write a port after the address. IPv6 may be in brackets. */
  private static Optional<InetAddress> address(String text) {
    return Stream.of(text.strip(), PORT.matcher(text.strip()).replaceFirst(""))
        .map(NetUtil::createInetAddressFromIpAddressString)
        .filter(Objects::nonNull)
        .findFirst();
  }

  private boolean trusts(InetAddress address) {
    return trusted.stream().anyMatch(range -> range.matches(new InetSocketAddress(address, 0)));
  }
}
