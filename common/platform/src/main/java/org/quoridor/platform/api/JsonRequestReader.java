package org.quoridor.platform.api;

import jakarta.annotation.Priority;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.Arrays;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Sends every request body through {@link StrictJsonParser}. */
@Provider
@Priority(1)
@Consumes(MediaType.APPLICATION_JSON)
public class JsonRequestReader implements MessageBodyReader<JsonRequest> {
  private final StrictJsonParser bodies;

  JsonRequestReader(StrictJsonParser bodies) {
    this.bodies = bodies;
  }

  record NoFields() {}

  @Override
  public boolean isReadable(
      Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
    return JsonRequest.class.isAssignableFrom(type);
  }

  @Override
  public JsonRequest readFrom(
      Class<JsonRequest> type,
      Type generic,
      Annotation[] annotations,
      MediaType media,
      MultivaluedMap<String, String> headers,
      InputStream body)
      throws IOException {
    return bodies.read(body.readNBytes(StrictJsonParser.MAX_BYTES + 1), type);
  }

  /** A route that needs no body accepts none, or an empty object. */
  @ServerRequestFilter
  void refuseFieldsThatNothingReads(ContainerRequestContext request, ResourceInfo route)
      throws IOException {
    boolean takesBody =
        Arrays.stream(route.getResourceMethod().getParameterTypes())
            .anyMatch(
                type -> JsonRequest.class.isAssignableFrom(type) || type == InputStream.class);
    if (!takesBody
        && request.getUriInfo().getPath().startsWith("/api/")
        && !request.getMethod().equals("GET")
        && !request.getMethod().equals("HEAD")) {
      bodies.read(
          request.getEntityStream().readNBytes(StrictJsonParser.MAX_BYTES + 1), NoFields.class);
    }
  }
}
