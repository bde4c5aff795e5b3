package org.quoridor.rating.site;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import io.vertx.core.http.HttpServerResponse;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Costly;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.site.OpenToVisitors;
import org.quoridor.platform.site.SiteRepository;
import org.quoridor.platform.site.SiteView;
import org.quoridor.rating.notification.inbox.Language;

/** The site's name, pages and logo. */
@Path("/api/v1/site")
@Tag(name = "Site", description = "The server's name, its pages, and who may use it.")
@PermitAll
public class SiteResource {
  private static final String PNG = "image/png";

  private final SiteRepository site;
  private final SiteContentRepository content;
  private final ServerClock clock;

  SiteResource(SiteRepository site, SiteContentRepository content, ServerClock clock) {
    this.site = site;
    this.content = content;
    this.clock = clock;
  }

  /** A QR code, without its margin. */
  public record QrCode(
      @Schema(description = "From the top. A 1 is a dark module.") List<String> rows) {}

  @GET
  @OpenToVisitors
  @Operation(summary = "Get the site's name, links and announcement, and who may use it")
  public SiteView getSite() {
    return SiteView.of(site.stored(), clock.now());
  }

  @GET
  @Path("pages/{name}")
  @OpenToVisitors
  @Costly
  @Operation(
      summary = "Get the page about, terms or privacy",
      description = "If it has not been written in that language, you get another.")
  public SitePage getSitePage(
      @PathParam("name") @Parameter(example = "about") String name,
      @QueryParam("language") @Schema(enumeration = {"en", "ru", "fa"}) @Nullable String language) {
    SitePage.Name page = SitePage.Name.of(name);
    Language own = Language.parse("language", site.current().language());
    return content
        .page(page, language == null ? own : Language.parse("language", language), own)
        .map(text -> SitePage.of(page, text.language(), text.markdown()))
        .orElseThrow(() -> CommonError.NOT_FOUND.because("This page has not been written."));
  }

  @GET
  @Path("logo")
  @OpenToVisitors
  @Produces(PNG)
  @Operation(summary = "Get the site's own logo")
  @APIResponse(
      responseCode = "200",
      description = "A square picture.",
      content =
          @Content(mediaType = PNG, schema = @Schema(type = SchemaType.STRING, format = "binary")))
  @Extension(name = ERRORS, value = "not_found")
  public byte[] getLogo(
      @QueryParam("size") @DefaultValue("512") @Parameter(description = "192 or 512.") Integer size,
      @QueryParam("digest")
          @Parameter(description = "As in the site's `logo`. With it, the answer can be cached.")
          @Nullable String digest,
      @Context HttpServerResponse response) {
    if (size != Logo.SMALL && size != Logo.LARGE) {
      throw CommonError.BAD_REQUEST.because("Parameter \"size\" must be 192 or 512.");
    }
    byte[] png =
        content
            .logo(size)
            .orElseThrow(() -> CommonError.NOT_FOUND.because("This site has the built-in logo."));
    if (digest != null && digest.equals(site.stored().logo())) {
      response.putHeader("Cache-Control", "public, max-age=31536000, immutable");
    }
    return png;
  }

  @GET
  @Path("qr")
  @Costly
  @Operation(summary = "Get the QR code of a link")
  public QrCode getQrCode(
      @QueryParam("text")
          @DefaultValue("")
          @Size(min = 1, max = 300)
          @Parameter(example = "https://example.org")
          String text)
      throws WriterException {
    ByteMatrix modules =
        Encoder.encode(text, ErrorCorrectionLevel.M, Map.of(EncodeHintType.CHARACTER_SET, "UTF-8"))
            .getMatrix();
    return new QrCode(
        IntStream.range(0, modules.getHeight())
            .mapToObj(
                y ->
                    IntStream.range(0, modules.getWidth())
                        .mapToObj(x -> String.valueOf(modules.get(x, y)))
                        .collect(Collectors.joining()))
            .toList());
  }
}
