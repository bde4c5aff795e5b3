package org.quoridor.rating.site;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.quoridor.contracts.Png;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;

/**
 * Redraws an uploaded image as square PNGs, so that nothing of the file but its pixels is ever
 * served.
 */
final class Logo {
  static final int SMALL = 192;
  static final int LARGE = 512;
  static final int MAX_BYTES = 1024 * 1024;

  /** A small file can hold a huge image. */
  private static final int MAX_SIDE = 2048;

  private Logo() {}

  /** By their width. */
  static Map<Integer, byte[]> pictures(byte[] file) {
    if (file.length > MAX_BYTES) {
      throw CommonError.TOO_LARGE.because("A logo is at most 1 MiB.").with("rule", "logo");
    }
    BufferedImage image = read(file);
    return Map.of(SMALL, Png.encode(fit(image, SMALL)), LARGE, Png.encode(fit(image, LARGE)));
  }

  private static BufferedImage read(byte[] file) {
    ApiException notAnImage =
        CommonError.BAD_REQUEST
            .because(
                "The body must be a whole PNG, JPEG or GIF file, sent as it is. SVG and WebP are"
                    + " not read.")
            .with("rule", "logo");
    try (ImageInputStream stream =
        new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
      if (!readers.hasNext()) {
        throw notAnImage;
      }
      ImageReader reader = readers.next();
      reader.setInput(stream, true, true);
      if (Math.max(reader.getWidth(0), reader.getHeight(0)) > MAX_SIDE) {
        throw CommonError.TOO_LARGE
            .because(
                "A logo is at most %d pixels each way; this one is %d×%d."
                    .formatted(MAX_SIDE, reader.getWidth(0), reader.getHeight(0)))
            .with("rule", "logo");
      }
      return reader.read(0);
    } catch (IOException | RuntimeException e) {
      // The readers throw many kinds of exception at a damaged file.
      throw e instanceof ApiException refusal ? refusal : notAnImage;
    }
  }

  private static BufferedImage fit(BufferedImage image, int side) {
    double scale = (double) side / Math.max(image.getWidth(), image.getHeight());
    int width = Math.max(1, (int) Math.round(scale * image.getWidth()));
    int height = Math.max(1, (int) Math.round(scale * image.getHeight()));
    BufferedImage square = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
    Graphics2D pen = square.createGraphics();
    pen.drawImage(
        image.getScaledInstance(width, height, Image.SCALE_SMOOTH),
        (side - width) / 2,
        (side - height) / 2,
        null);
    pen.dispose();
    return square;
  }
}
