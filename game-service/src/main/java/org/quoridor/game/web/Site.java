package org.quoridor.game.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.runtime.util.ClassPathUtils;
import io.quarkus.runtime.util.HashUtil;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The browser client, ready to serve.
 *
 * @param version a digest of every file. It is part of their URLs, so they can be cached
 *     indefinitely
 * @param html the one page, without its head, which links to this version of the rest
 * @param files by path, such as {@code js/main.js}
 */
record Site(String version, String html, Map<String, Asset> files) {
  static final String STATIC = "/static/";

  private static final String PAGE = "index.html";
  private static final int VERSION_LENGTH = 10;

  private static final String MAIN = "js/main.js";

  /** A static import. A page that is loaded when first opened has a dynamic one. */
  private static final Pattern IMPORT =
      Pattern.compile("(?:\\bfrom|\\bimport) ?[\"'](\\.[^\"']+)[\"'];");

  /** Reads the files of the {@code web} module. */
  static Site fromClassPath() {
    URL page = Thread.currentThread().getContextClassLoader().getResource("web/" + PAGE);
    return of(ClassPathUtils.processAsPath(page, path -> read(path.resolveSibling("."))));
  }

  static Site of(SortedMap<String, byte[]> contents) {
    String digests =
        contents.entrySet().stream()
            .map(file -> file.getKey() + HashUtil.sha256(file.getValue()))
            .collect(Collectors.joining());
    String version = HashUtil.sha256(digests).substring(0, VERSION_LENGTH);
    String html =
        new String(Objects.requireNonNull(contents.get(PAGE)), UTF_8)
            .replace("<!-- preloads -->", preloads(contents))
            .replace(STATIC, STATIC + version + "/");
    Map<String, Asset> files =
        contents.entrySet().stream()
            .filter(file -> !file.getKey().equals(PAGE))
            .collect(
                Collectors.toMap(
                    Map.Entry::getKey, file -> Asset.of(file.getKey(), file.getValue())));
    return new Site(version, html, files);
  }

  Asset page(String head) {
    return Asset.of(PAGE, html.replace("<!-- head -->", head).getBytes(UTF_8));
  }

  String pathOf(String file) {
    return STATIC + version + "/" + file;
  }

  /** Preload links, without which a browser would discover modules one import level at a time. */
  private static String preloads(Map<String, byte[]> contents) {
    List<String> modules = new ArrayList<>(List.of(MAIN));
    for (int index = 0; index < modules.size(); index++) {
      String module = modules.get(index);
      IMPORT
          .matcher(new String(Objects.requireNonNull(contents.get(module)), UTF_8))
          .results()
          .map(found -> URI.create(module).resolve(found.group(1)).toString())
          .filter(name -> !modules.contains(name))
          .forEach(modules::add);
    }
    return modules.stream()
        .map(name -> "<link rel=\"modulepreload\" href=\"" + STATIC + name + "\" />")
        .collect(Collectors.joining());
  }

  private static SortedMap<String, byte[]> read(Path folder) {
    Path root = folder.normalize();
    SortedMap<String, byte[]> contents = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        contents.put(root.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return contents;
  }
}
