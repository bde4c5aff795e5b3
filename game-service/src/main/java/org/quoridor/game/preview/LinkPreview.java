package org.quoridor.game.preview;

/**
 * What a messenger shows of a link. Its texts are plain.
 *
 * @param picture the path of an image
 */
public record LinkPreview(String title, String description, String picture) {}
