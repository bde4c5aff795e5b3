package org.quoridor.rating.notification.push;

import com.interaso.webpush.VapidKeys;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.db.Repository;

/**
 * The key by which push services know this server. It is made on first use, and kept, since every
 * subscription is bound to it.
 */
@Singleton
class VapidKeyRepository extends Repository {
  private volatile @Nullable VapidKeys keys;

  private record Row(String publicKey, String privateKey) {}

  /** Call it outside a transaction, so that a new key is stored for certain. */
  VapidKeys keys() {
    VapidKeys known = keys;
    if (known == null) {
      VapidKeys fresh = VapidKeys.generate();
      Row stored =
          sql.statement(
                  "insert into vapid_key values (true, :public, :private) on conflict (single) do"
                      + " update set single = true returning public_key, private_key")
              .bind("public", fresh.getX509PublicKey())
              .bind("private", fresh.getPkcs8PrivateKey())
              .one(Row.class);
      known = VapidKeys.create(stored.publicKey(), stored.privateKey());
      keys = known;
    }
    return known;
  }
}
