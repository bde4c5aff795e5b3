package org.quoridor.contracts;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;

/**
 * Draws a position as a PNG, with the viewer's side at the bottom. It has no text, and so needs no
 * fonts.
 */
public final class BoardPicture {
  public static final int SQUARE = 56;
  public static final int GROOVE = 14;
  private static final int PAWN_INSET = 9;
  private static final int CORNER = 8;

  // The colours of the browser client's light theme.
  private static final Color BOARD = new Color(0xcdb287);
  private static final Color SQUARES = new Color(0xf3e6cb);
  private static final Color WALL = new Color(0x46301c);
  private static final Color LATEST = new Color(0xffd23e);
  private static final List<Color> SEATS =
      List.of(new Color(0x1c68b8), new Color(0xcc4a1c), new Color(0x28803b), new Color(0x8246b4));

  private final Facts.Picture position;
  private final Graphics2D pen;

  private BoardPicture(Facts.Picture position, Graphics2D pen) {
    this.position = position;
    this.pen = pen;
  }

  public static byte[] png(Facts.Picture position) {
    int side = position.size() * (SQUARE + GROOVE) + GROOVE;
    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    new BoardPicture(position, pen).draw(side);
    pen.dispose();
    return Png.encode(image);
  }

  private void draw(int side) {
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setColor(BOARD);
    pen.fillRect(0, 0, side, side);
    pen.rotate(quarterTurns() * Math.PI / 2, side / 2.0, side / 2.0);
    for (int index = 0; index < position.size() * position.size(); index++) {
      String square = "" + (char) ('a' + index % position.size()) + (1 + index / position.size());
      pen.setColor(square.equals(position.lastMove()) ? LATEST : SQUARES);
      pen.fillRoundRect(left(square), top(square), SQUARE, SQUARE, CORNER, CORNER);
    }
    position.walls().forEach(this::drawWall);
    for (int seat = 0; seat < position.pawns().size(); seat++) {
      String square = position.pawns().get(seat);
      if (!square.isEmpty()) {
        pen.setColor(SEATS.get(seat));
        pen.fillOval(
            left(square) + PAWN_INSET,
            top(square) + PAWN_INSET,
            SQUARE - 2 * PAWN_INSET,
            SQUARE - 2 * PAWN_INSET);
      }
    }
  }

  /** Clockwise, to bring the viewer's home to the bottom. */
  private int quarterTurns() {
    String home = position.home();
    if (home.charAt(1) == '1') {
      return 0;
    }
    if (home.charAt(1) - '0' == position.size()) {
      return 2;
    }
    return home.charAt(0) == 'a' ? 3 : 1;
  }

  /** A wall is named by the lower left of the four squares that it touches. */
  private void drawWall(String wall) {
    int length = 2 * SQUARE + GROOVE;
    Rectangle place =
        wall.endsWith("h")
            ? new Rectangle(left(wall), top(wall) - GROOVE, length, GROOVE)
            : new Rectangle(left(wall) + SQUARE, top(wall) - GROOVE - SQUARE, GROOVE, length);
    if (wall.equals(position.lastMove())) {
      pen.setColor(LATEST);
      pen.fillRoundRect(
          place.x - 4, place.y - 4, place.width + 8, place.height + 8, CORNER, CORNER);
    }
    pen.setColor(WALL);
    pen.fillRoundRect(place.x, place.y, place.width, place.height, CORNER, CORNER);
  }

  private static int left(String square) {
    return GROOVE + (square.charAt(0) - 'a') * (SQUARE + GROOVE);
  }

  private int top(String square) {
    return GROOVE + (position.size() - (square.charAt(1) - '0')) * (SQUARE + GROOVE);
  }
}
