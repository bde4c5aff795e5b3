package org.quoridor.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.dns.DatagramDnsQuery;
import io.netty.handler.codec.dns.DatagramDnsQueryDecoder;
import io.netty.handler.codec.dns.DatagramDnsResponse;
import io.netty.handler.codec.dns.DatagramDnsResponseEncoder;
import io.netty.handler.codec.dns.DefaultDnsRawRecord;
import io.netty.handler.codec.dns.DnsRecord;
import io.netty.handler.codec.dns.DnsRecordType;
import io.netty.handler.codec.dns.DnsSection;
import io.netty.util.NetUtil;
import io.vertx.core.dns.AddressResolverOptions;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DnsTest {
  private static final int DOCKERS_TTL = 600;

  private final EventLoopGroup threads = new NioEventLoopGroup(1);

  /** The first answer is an address at which nothing listens, and every later one the replica's. */
  private final AtomicReference<String> address = new AtomicReference<>("127.0.0.2");

  @AfterEach
  void stop() {
    threads.shutdownGracefully();
  }

  @Test
  void aServiceThatHasMovedIsFoundLongBeforeItsOldAddressExpires() throws Exception {
    AddressResolverOptions dns =
        new AddressResolverOptions()
            .addServer("127.0.0.1:" + startNameServer())
            .setSearchDomains(List.of());
    try (ScriptedReplica replica = new ScriptedReplica();
        GatewayFixture fixture =
            new GatewayFixture(
                dns, URI.create("http://game.test:" + replica.address().getPort()))) {
      fixture.awaitReady();

      RawConnection client = fixture.send("GET /api/v1/games HTTP/1.1\r\nHost: a\r\n\r\n");
      replica.nextRequest().send(ScriptedReplica.head(200));
      assertThat(client.readHead()).startsWith("HTTP/1.1 200");
    }
  }

  private int startNameServer() throws InterruptedException {
    Channel server =
        new Bootstrap()
            .group(threads)
            .channel(NioDatagramChannel.class)
            .handler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    channel
                        .pipeline()
                        .addLast(
                            new DatagramDnsQueryDecoder(),
                            new DatagramDnsResponseEncoder(),
                            new NameServer());
                  }
                })
            .bind("127.0.0.1", 0)
            .sync()
            .channel();
    return ((InetSocketAddress) server.localAddress()).getPort();
  }

  private final class NameServer extends SimpleChannelInboundHandler<DatagramDnsQuery> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, DatagramDnsQuery query) {
      DnsRecord question = query.recordAt(DnsSection.QUESTION);
      DatagramDnsResponse answer =
          new DatagramDnsResponse(query.recipient(), query.sender(), query.id())
              .addRecord(DnsSection.QUESTION, question);
      if (question.type().equals(DnsRecordType.A)) {
        byte[] bytes = NetUtil.createByteArrayFromIpAddressString(address.getAndSet("127.0.0.1"));
        answer.addRecord(
            DnsSection.ANSWER,
            new DefaultDnsRawRecord(
                question.name(), DnsRecordType.A, DOCKERS_TTL, Unpooled.wrappedBuffer(bytes)));
      }
      context.writeAndFlush(answer);
    }
  }
}
