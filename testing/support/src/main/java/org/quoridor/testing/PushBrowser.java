package org.quoridor.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * A browser's side of Web Push. It decrypts as RFC 8291 says, and shares no code with the library
 * that encrypts.
 */
public final class PushBrowser {
  private static final int POINT_BYTES = 65;
  private static final int SALT_BYTES = 16;
  private static final int HEADER_BYTES = SALT_BYTES + 5 + POINT_BYTES;

  private final String path = "/push/" + UUID.randomUUID();
  private final byte[] authSecret = new SecureRandom().generateSeed(16);
  private final KeyPair keys =
      crypto(
          () -> {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(256);
            return generator.generateKeyPair();
          });
  private final Receiver service;

  public PushBrowser(Receiver service) {
    this.service = service;
  }

  public String path() {
    return path;
  }

  /** Its {@code PushSubscription.toJSON()}, with single quotes. */
  public String subscription() {
    Base64.Encoder text = Base64.getUrlEncoder().withoutPadding();
    return "{'endpoint': '%s', 'expirationTime': null, 'keys': {'p256dh': '%s', 'auth': '%s'}}"
        .formatted(
            service.origin() + path, text.encodeToString(point()), text.encodeToString(authSecret));
  }

  public List<Receiver.Request> requests() {
    return service.at(path);
  }

  /** The payloads of its pushes so far. */
  public List<JsonNode> pushes() {
    return requests().stream()
        .map(request -> Answer.parse(crypto(() -> decrypt(request.body()))))
        .toList();
  }

  /** The P-256 key with this uncompressed point. An encoded key ends with its point. */
  public PublicKey keyAt(byte[] point) {
    byte[] encoded = keys.getPublic().getEncoded();
    System.arraycopy(point, 0, encoded, encoded.length - POINT_BYTES, POINT_BYTES);
    return crypto(
        () -> KeyFactory.getInstance("EC").generatePublic(new X509EncodedKeySpec(encoded)));
  }

  private byte[] point() {
    byte[] encoded = keys.getPublic().getEncoded();
    return Arrays.copyOfRange(encoded, encoded.length - POINT_BYTES, encoded.length);
  }

  private String decrypt(byte[] body) throws GeneralSecurityException {
    byte[] sender = Arrays.copyOfRange(body, HEADER_BYTES - POINT_BYTES, HEADER_BYTES);
    KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
    agreement.init(keys.getPrivate());
    agreement.doPhase(keyAt(sender), true);
    byte[] material =
        hmac(
            hmac(authSecret, agreement.generateSecret()),
            ascii("WebPush: info\0"),
            point(),
            sender,
            ascii("\1"));
    byte[] master = hmac(Arrays.copyOf(body, SALT_BYTES), material);
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(
        Cipher.DECRYPT_MODE,
        new SecretKeySpec(hmac(master, ascii("Content-Encoding: aes128gcm\0\1")), 0, 16, "AES"),
        new GCMParameterSpec(128, hmac(master, ascii("Content-Encoding: nonce\0\1")), 0, 12));
    String padded =
        new String(
            cipher.doFinal(body, HEADER_BYTES, body.length - HEADER_BYTES), StandardCharsets.UTF_8);
    return padded.substring(0, padded.lastIndexOf('\2'));
  }

  private static byte[] hmac(byte[] key, byte[]... parts) throws GeneralSecurityException {
    Mac mac = Mac.getInstance("HmacSHA256");
    mac.init(new SecretKeySpec(key, "HmacSHA256"));
    Stream.of(parts).forEach(mac::update);
    return mac.doFinal();
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  private static <T> T crypto(Callable<T> work) {
    try {
      return work.call();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
